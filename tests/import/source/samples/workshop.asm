Hero
    .byte 0 ; clears the register
;;{w:8,h:2,count:2,brev:1,flip:1};;
    .byte $F0, $80
    .byte $0F, $01
;;

Tints
    .byte 0
;;{pal:"vcs"};;
    hex 44 1C
;;
