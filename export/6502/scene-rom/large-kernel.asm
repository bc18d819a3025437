;-------------------------------------------------------------------------------
; The large sprite's kernel
;-------------------------------------------------------------------------------

; The kernel for small objects draws those above the large sprite, and finds both
; lists at an end within two lines. PlaceLarge takes four more, and DrawLarge waits
; for the first row. Afterwards the small kernel needs the whole GAP again.
LARGE_LINES = 5             ; from PlaceLarge to the first row, at the least
DrawLarge   = $F000         ; in every bank from 2 on

; Sets player {1}'s fine position, and leaves the delay for RESPx in X.
    MAC AIM_LARGE           ; 14 cycles
        ldx largeColumn{1}
        lda Positions + BIAS,x
        sta HMP{1}
        and #$0F
        tax
    ENDM

    MAC NEXT_LINE
        sta WSYNC
        sta HMOVE           ;  3
        dey                 ;  5
    ENDM

; Begins the line after the last row.
    MAC LINE_AFTER_LARGE
        NEXT_LINE
        lda #0
        sta GRP0
        sta GRP1            ; 13
        sta REFP0
        sta REFP1           ; 19
    ENDM

; In bank 1, after the small kernel.
    MAC AROUND_LARGE
; Nothing is above the large sprite, which may begin on the picture's first line.
LargeFirst SUBROUTINE
        AIM_LARGE 0
        ldy #CEILING - 1 + LARGE_LINES
        lda #LARGE_END
.wait   cmp INTIM
        bcc .wait
        jmp PlaceLarge

ListsEnded SUBROUTINE       ; 41
        lda largeTop
        bne .large
        cpy #FLOOR
        bcc .floor
        jmp BlankLine
.floor  jmp PictureEnd
.large  AIM_LARGE 0         ; 62

PlaceLarge SUBROUTINE
        NEXT_LINE
        IDLE 10
        STROBE 0

        NEXT_LINE
        lda below0
        sta next0
        lda below1
        sta next1
        lda #>Positions     ; an idle player's colours must still be read from ROM
        sta color0 + 1
        sta color1 + 1      ; 25
        sta HMCLR
        lda largeTop
        sta top0
        clc
        sbc #LARGE_ROWS
        sta end0            ; the line after its last row
        lda #255
        sta end1            ; P1 has ended, and is set up after P0
        AIM_LARGE 1         ; 60

        NEXT_LINE
        lda #0
        sta largeTop
        sta top1
        nop                 ; 15
        STROBE 1

        NEXT_LINE
        ldx largeBank
        jmp ToArt           ; 19 on arrival

; This joins SET_UP 0 on its second line.
BelowLarge SUBROUTINE       ; 38
        lda next0
        beq .none
        tax
        clc
        FIND_PICTURE
        ldy end0            ; 65
        LINE_AFTER_LARGE
        jmp TakeNext0       ; 22
.none   ldy end0
        sta top0
        sta end0
        sta nextBits0
        cpy #FLOOR
        bcc .floor
        LINE_AFTER_LARGE
        clc
        jmp SetUp1          ; 24
.floor  jmp PictureEnd      ; 64
    ENDM

; Y counts the rows down to 1. Every load may cross a page, so the tables can lie
; anywhere. The top row has no shift, and that entry holds NUSIZx and REFPx.
    MAC DRAW_LARGE
        sty temp
        ldy #LARGE_ROWS
        sta HMCLR           ; 27
        lda (largeShift0),y
        sta NUSIZ0
        sta REFP0
        lda (largeShift1),y
        sta NUSIZ1
        sta REFP1
        ldy temp            ; 54
.wait   NEXT_LINE
        lda #0
        sta VBLANK
        cpy top0
        bcs .wait
        ldy #LARGE_ROWS
        bne .first

.row    lda (largeShift0),y ; 35
        sta HMP0
        lda (largeShift1),y
        sta HMP1            ; 47
.first  lda (largeColor0),y
        sta temp
        lda (largeBits1),y
        tax
        lda (largeBits0),y  ; 70
        sta WSYNC
        sta HMOVE           ;  3
        sta GRP0            ;  6
        stx GRP1            ;  9
        lda temp
        sta COLUP0          ; 15
        lda (largeColor1),y
        sta COLUP1          ; 24
        dey
        bne .row            ; 29
        jmp FromArt
    ENDM

