" :make checks the current ttyleap map.
if exists('current_compiler')
  finish
endif
let current_compiler = 'ttyleap'

CompilerSet makeprg=ttyleap\ check\ --\ %:S
" Columns are those of the screen, hence %v. Excerpts are dropped, and hints joined to their fault.
CompilerSet errorformat=%C%*[\ 0-9]\|%.%#,%C\ %#=\ %m,%E%f:%l:%v:\ error:\ %m,%W%f:%l:%v:\ warning:\ %m
