;-------------------------------------------------------------------------------
; The kernel, which shares bank 1 with the art
;-------------------------------------------------------------------------------

; Each player draws its own list of objects. When one ends, SET_UP spends five
; lines on the next while the other player draws on. Both can end on the same
; line, so the methods leave a GAP of ten.
;
; Y is the line. Comments give the latest cycle on which an instruction ends.
; HMOVE on every line hides 8 clocks, so the TIA can be written until cycle 25.

RESP1       = RESP0 + 1
EARLY_LINES = 32            ; the most by which the picture ends early

bits0       = scratch       ; pointers, such that (bits0),y is this line's row
bits1       = scratch + 2
color0      = scratch + 4
color1      = scratch + 6
top0        = scratch + 8   ; the object's objectY, or 0 if there are no more
top1        = scratch + 9
end0        = scratch + 10  ; the line of its last row, or 0
end1        = scratch + 11
nextBits0   = scratch + 12
picture     = scratch + 13
temp        = scratch + 14

; With object X and carry clear, finds the picture. It clobbers Y, in 15 cycles.
    MAC FIND_PICTURE
        ldy Rhythm,x
        lda step,y
        adc FirstPicture,x
        sta picture
    ENDM

; Takes object X for player {1}. Leaves its picture in X, and its column in temp.
    MAC TAKE_OBJECT         ; 39 cycles
        lda link,x
        sta next{1}
        lda objectY,x
        sta top{1}
        sec
        sbc Rows,x
        sta end{1}
        lda objectX,x
        ldx picture
        clc
        adc PictureOffset,x
        sta temp
    ENDM

; Sets the width and the fine position, and leaves the delay for RESPx in X.
    MAC AIM                 ; 21 cycles
        lda PictureSize,x
        sta NUSIZ{1}
        ldx temp
        lda Positions,x
        sta HMP{1}
        and #$0F
        tax
    ENDM

; Sets the pointers, but for the colours' high byte, which it leaves in X.
    MAC POINT               ; 42 cycles
        ldx picture
        sec
        lda PictureBitsLow,x
        sbc top{1}
        sta bits{1}
        lda PictureBitsHigh,x
        sbc #0
        sta bits{1} + 1
        lda PictureColorLow,x
        sbc top{1}
        sta color{1}
        lda PictureColorHigh,x
        sbc #0
        tax
    ENDM

; Begins on cycle 15 of a line with an HMOVE, and strobes RESPx on cycle 23 + 5X.
    MAC STROBE
.delay  dex
        bpl .delay
        SAME_PAGE [. - 3]
        sta.w RESP{1}
    ENDM

; Begins a line on which player {1} draws and player {2} has just stopped.
    MAC LINE_AFTER_END
        lda (color{1}),y
        sta WSYNC
        sta HMOVE           ;  3
        sta COLUP{1}        ;  6
        lda #0
        sta GRP{2}          ; 11
        cpy top{1}
        bcs .above
        lda (bits{1}),y
        sta GRP{1}          ; 25
.above  dey                 ; 27
    ENDM

; Begins a line on which player {1} draws, with carry set if it is yet to start.
    MAC LINE_BY_CARRY
        sta WSYNC
        sta HMOVE           ;  3
        lda (color{1}),y
        sta COLUP{1}        ; 12
        bcs .above
        lda (bits{1}),y
        sta GRP{1}          ; 23
.above  dey                 ; 25
    ENDM

; Gives player {1} its next object. There is no time to see whether player {2}
; ends meanwhile, so that one may run on into its PADDING.
    MAC SET_UP              ; 37, with carry clear
        lda next{1}
        and #NUMBER
        beq Finished{1}
        tax
        sty temp
        FIND_PICTURE
        ldy temp            ; 67
        LINE_AFTER_END {2}, {1}
TakeNext{1}
        TAKE_OBJECT {1}     ; 66

        lda (color{2}),y
        sta WSYNC
        sta HMOVE           ;  3
        sta COLUP{2}        ;  6
        cpy top{2}
        bcs .above
        lda (bits{2}),y
        sta GRP{2}          ; 20
.above  dey
        AIM {1}             ; 43
        lda (color{2}),y
        sta temp
        lda #0
      IF {1} == 0
        sta nextBits0
      ENDIF
        cpy top{2}
        bcs .blank
        lda (bits{2}),y
.blank  dey                 ; 70

        sta WSYNC
        sta HMOVE           ;  3
        sta GRP{2}          ;  6
        lda temp
        sta COLUP{2}        ; 12
        cpy top{2}          ; 15
        STROBE {1}          ; 73

        LINE_BY_CARRY {2}
        POINT {1}           ; 67
        sta HMCLR
        cpy top{2}          ; 73

        LINE_BY_CARRY {2}
        stx color{1} + 1    ; 28
        cpy end{2}
        bcs .both
        jmp SetUp{2}        ; 36
.both   jmp DrawBoth        ; 38
    ENDM

; Player {1} has no more objects, and A is 0. Player {2} draws alone.
    MAC FINISH              ; 46
        sta top{1}
        sta end{1}
      IF {1} == 0
        sta nextBits0
      ENDIF
.line   cpy #FLOOR
        bcc .floor
        LINE_AFTER_END {2}, {1}
        cpy end{2}
        bcs .more
        jmp SetUp{2}        ; 35
.more   lda end{2}
        bne .line
      IF HAS_LARGE
        jmp ListsEnded      ; 41
      ELSE
        jmp DrawNothing     ; 41
      ENDIF
.floor  jmp PictureEnd
    ENDM

; Above the picture: gives player {1} its first object. Leaves its column in temp.
    MAC FIRST_OBJECT
        lda next{1}
        and #NUMBER
        bne .take
        sta top{1}
        sta bits{1}
        sta color{1}
      IF {1} == 0
        sta nextBits0
      ENDIF
        ldx #FLOOR          ; it draws nothing all the way down, and reads only ROM
      IF HAS_LARGE
        ldy largeTop
        beq .end
        tax                 ; or ends at once, if the large sprite is to come
.end
      ENDIF
        stx end{1}
        ldx #>Positions
        bne .done
.take   tax
        clc
        FIND_PICTURE
        TAKE_OBJECT {1}
        AIM {1}
      IF {1} == 0
        stx nextBits0       ; the delay
      ENDIF
        POINT {1}
.done   stx color{1} + 1
    ENDM

    MAC KERNEL
DrawPicture SUBROUTINE
      IF HAS_LARGE
        lda next0
        ora next1
        and #NUMBER
        bne .small
        lda largeTop
        beq .small
        jmp LargeFirst
.small
      ENDIF
        FIRST_OBJECT 0
        FIRST_OBJECT 1
        ldy #CEILING - 1
        ldx #VBLANK_END
.wait   cpx INTIM
        bcc .wait
        sta WSYNC
        sta HMOVE
        ldx nextBits0
        lda #0
        sta nextBits0
        IDLE 4
        STROBE 0

        sta WSYNC           ; no HMOVE, so that the next one serves both players
        ldx temp
        lda Positions,x
        and #$0F
        beq .left
        tax
        nop                 ; 15
        STROBE 1
.placed sta WSYNC
        sta HMOVE
        lda #0
        sta VBLANK
        IDLE 16
        sta HMCLR
        jmp DrawBoth
.left   lda Positions,x     ; 16  with no HMOVE bar, it lands five clocks further left
        sec
        sbc #$50
        sta RESP1           ; 23
        sta HMP1
        jmp .placed

Finished1
        FINISH 1, 0
ToSetUp0
        jmp SetUp0          ; 36

DrawBoth SUBROUTINE         ; 38
        cpy top0
        bcs .above0
        lda (bits0),y
        sta nextBits0
.above0 lda (color1),y
        tax
        lda #0
        cpy top1
        bcs .above1
        lda (bits1),y
.above1 sta WSYNC           ; 76
        sta HMOVE           ;  3
        sta GRP1            ;  6
        stx COLUP1          ;  9
        lda nextBits0
        sta GRP0            ; 15
        lda (color0),y
        sta COLUP0          ; 24
        dey
        cpy end0
        bcc ToSetUp0
        cpy end1
        bcs DrawBoth        ; 38
        SAME_PAGE ToSetUp0
SetUp1  SET_UP 1, 0

Finished0
        FINISH 0, 1
SetUp0  SET_UP 0, 1

; Below the last object a black background looks like VBLANK, so the picture may
; end early and leave its lines to the game.
DrawNothing SUBROUTINE      ; 41
        tya
        sec
        sbc #FLOOR - 1
        beq PictureEnd
        tax
        lda flash
        bne BlankLine
        cpx #EARLY_LINES + 1
        bcs BlankLine
        lda OverscanTime,x
        bne EndWithTime     ; 67
BlankLine
        sta WSYNC
        sta HMOVE
        dey
        bne DrawNothing

PictureEnd
        lda OverscanTime
EndWithTime
        ldx #2
        sta WSYNC
        stx VBLANK
        sta TIM64T          ;  7
        lda #0
        sta GRP0
        sta GRP1
      IF HAS_LARGE
        sta REFP0
        sta REFP1
        jmp ToLogic
        AROUND_LARGE
      ELSE
        jmp ToLogic
      ENDIF
    ENDM

; For each column plus BIAS: HMPx in the high nibble, STROBE's delay in the low.
; A delay puts the player at column 6 + 15 * delay. With none the strobe falls in
; the HMOVE bar, and so at column 11.
    MAC POSITIONS
Positions
.index  SET 0
      REPEAT 256
.column SET [.index + 155 - BIAS] % 160 + 5
.delay  SET .column / 15
        IF .delay == 0
        .byte [[11 - .column] & $0F] << 4
        ELSE
        .byte [[6 + 15 * .delay - .column] & $0F] << 4 | .delay
        ENDIF
.index  SET .index + 1
      REPEND
    ENDM

