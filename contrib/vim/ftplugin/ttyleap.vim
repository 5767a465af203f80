" Editing a ttyleap map: :make checks it, and :Play saves it and plays from the cursor.
if exists('b:did_ftplugin')
  finish
endif
let b:did_ftplugin = 1

" A map is a picture, so no row may wrap, break or be indented for us.
setlocal nowrap textwidth=0 noautoindent expandtab tabstop=8 commentstring=#\ %s
compiler ttyleap

" Any arguments, such as --debug, go to the game.
command! -buffer -nargs=* Play update | execute '!ttyleap play' <q-args>
      \ '--at' line('.') . ':' . virtcol('.') '--' shellescape(expand('%'), 1)

let b:undo_ftplugin = 'setlocal wrap< textwidth< autoindent< expandtab< tabstop< commentstring<'
      \ . ' makeprg< errorformat< | delcommand Play'
