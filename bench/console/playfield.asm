; A kernel that writes all three playfield registers twice on all 192 lines, as one with
; different left and right halves does. Most of the writes fall in the visible line.

        processor 6502

VSYNC   = $00
VBLANK  = $01
WSYNC   = $02
COLUPF  = $08
PF0     = $0D
PF1     = $0E
PF2     = $0F
INTIM   = $284
TIM64T  = $296

LINES   = 192

        org $F000
Start   cld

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
Above   lda INTIM
        bne Above
        sta WSYNC
        sta VBLANK
        ldy #LINES

Row     sta WSYNC
        sty COLUPF
N       set 0
        repeat 6
        lda Bits + N * 7,y
        sta PF0 + N % 3
N       set N + 1
        repend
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
        .byte [N * 74 + N / 2] & $FF
N       set N + 1
        repend

        org $FFFC
        .word Start, Start
