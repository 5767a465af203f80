autocmd BufNewFile,BufRead *.leap setfiletype ttyleap
