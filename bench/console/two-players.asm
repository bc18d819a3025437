; A kernel that changes the graphics, color and position of both players on all 192 lines.

        processor 6502

VSYNC   = $00
VBLANK  = $01
WSYNC   = $02
NUSIZ0  = $04
NUSIZ1  = $05
COLUP0  = $06
COLUP1  = $07
COLUBK  = $09
RESP0   = $10
RESP1   = $11
GRP0    = $1B
GRP1    = $1C
HMP0    = $20
HMP1    = $21
HMOVE   = $2A
INTIM   = $284
TIM64T  = $296

LINES   = 192

        org $F000
Start   cld
        lda #5
        sta NUSIZ0
        sta NUSIZ1
        lda #$80
        sta COLUBK

Frame   lda #2
        sta WSYNC
        sta VSYNC
        sta WSYNC
        sta WSYNC
        lda #0
        sta WSYNC
        sta VSYNC
        lda #43
        sta TIM64T
        ldx #7
Across  dex
        bne Across
        sta RESP0
        sta RESP1
Above   lda INTIM
        bne Above
        sta WSYNC
        sta VBLANK
        ldy #LINES

Row     sta WSYNC
        sta HMOVE
        sta GRP0
        stx GRP1
        lda Colors,y
        sta COLUP0
        lda Colors+9,y
        sta COLUP1
        lda Steps,y
        sta HMP0
        lda Steps+5,y
        sta HMP1
        ldx Bits+3,y
        lda Bits,y
        dey
        bne Row

        lda #2
        sta WSYNC
        sta VBLANK
        lda #36
        sta TIM64T
Below   lda INTIM
        bne Below
        jmp Frame

        align 256
Bits
N       set 0
        repeat 256
        .byte [N * 74 + N / 2] & $FF | 1
N       set N + 1
        repend

Colors
N       set 0
        repeat 256
        .byte [N * 22] & $FF
N       set N + 1
        repend

; From 7 left to 7 right, in an order that keeps the players near the middle.
Steps
N       set 0
        repeat 256
        .byte [[[N * 4] % 15 - 7] * 16] & $F0
N       set N + 1
        repend

        org $FFFC
        .word Start, Start
