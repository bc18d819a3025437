; A whole game in little: includes, RAM, macros, code, and tables of several kinds.
    processor 6502
    include "vcs.h"
    include "macro.h"
    include "game-colors.inc"

    seg.u Variables
    org $80
Lives   byte
Pointer ds 2

    MAC ROW ; a row, twice
    .byte {1}, {1}
    ENDM

    seg Code
    org $F000
Start SUBROUTINE
    CLEAN_START
.loop lda #<Walk0
    sta Pointer
    ldy #WALK_HEIGHT - 1
    bne .loop

Notes
    .byte 31, 12, 27, 5, 18, 9
Pointers
    .byte <Walk0, <Walk1

    align 256
Walk0
    .byte %01100110
    .byte %00111100 ; XXXXXXXX is stale
;   .byte %11111111
    ROW %00011000
WALK_HEIGHT = . - Walk0
Walk1:
    dc.b #%11000011, $3C
    REPEAT WALK_HEIGHT / 2
    .byte zz___XX___
    REPEND
/* Walk2
    .byte 1, 2, 3, 4 */

KiteGfx
    hex f0 e0c0
    .byte $80
KiteShifts
    .byte HMOVE_R2, HMOVE_L1, HMOVE_R3, HMOVE_0
WalkColors
    .byte RED + 2, RED + 4, BLUE | 6, BLUE | 7

    org $FFFC
    .word Start, Start
