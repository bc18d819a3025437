;-------------------------------------------------------------------------------
; Sub-pixel motion, in four bytes of RAM for each object
;
;   Motion_X, Motion_Y  whole colour clocks and scanlines; they wrap at 256
;   Motion_Fractions    sixteenths: of X in bits 7-4, and of Y in bits 3-0
;   Motion_Velocity     a speed in bits 7-5, of which 0 holds the object still,
;                       and one of 32 directions in bits 4-0
;
; Each is an array, with a byte for each object. All the objects share
;
;   Motion_Clock        counts TV frames
;   Motion_Temp         is needed only during a call
;
; Motion_Steps has the sixteenths to add. Its rows come in pairs, the first for
; three frames of four and the second for the fourth, which gives two more bits
; of precision for no RAM.
;-------------------------------------------------------------------------------

Motion_RIGHT = 0
Motion_UP    = 8
Motion_LEFT  = 16
Motion_DOWN  = 24

    MAC MOTION_ROUTINE
; Moves one object by one TV frame.
;   In:       X = the object, which is kept
;   Clobbers: A, Y, Motion_Temp, and 3 bytes of stack beyond the call's own
Motion_Move SUBROUTINE
        lda Motion_Clock
        and #3
        cmp #3              ; the carry is set on the fourth frame
        lda Motion_Velocity,x
        and #$E0
        bcc .row
        ora #8
.row    sta Motion_Temp

        lda Motion_Velocity,x
        and #31
        tay
        lda Motion_Fractions,x
        lsr
        lsr
        lsr
        lsr
        jsr .advance
        clc
        adc Motion_X,x
        sta Motion_X,x
        tya
        asl
        asl
        asl
        asl
        eor Motion_Fractions,x
        and #$F0
        eor Motion_Fractions,x
        sta Motion_Fractions,x

        lda Motion_Temp
        ora #16             ; the rows for Y
        sta Motion_Temp
        lda Motion_Velocity,x
        and #31
        clc
        adc #8              ; a quarter turn makes down the way forward
        tay
        lda Motion_Fractions,x
        and #$0F
        jsr .advance
        clc
        adc Motion_Y,x
        sta Motion_Y,x
        tya
        eor Motion_Fractions,x
        and #$0F
        eor Motion_Fractions,x
        sta Motion_Fractions,x
        rts

; Adds a step in direction Y to the fraction in A. Returns the whole pixels to
; move in A, and the new fraction in the low bits of Y.
.advance
        pha
        lda .folds,y
        bmi .across
        lsr                 ; the carry is set for a step backwards
        ora Motion_Temp
        tay
        pla
        bcs .back
        adc Motion_Steps,y
        tay
        lsr
        lsr
        lsr
        lsr
        rts
.back   sbc Motion_Steps,y
        tay
        bcs .stay
        lsr
        lsr
        lsr
        lsr
        ora #$F0
        rts
.across pla
        tay
.stay   lda #0
        rts

; For each direction, twice its angle from the axis, plus 1 if it goes backwards.
; $FF is at a right angle.
.folds  .byte 0, 2, 4, 6, 8, 10, 12, 14, $FF, 15, 13, 11, 9, 7, 5, 3
        .byte 1, 3, 5, 7, 9, 11, 13, 15, $FF, 14, 12, 10, 8, 6, 4, 2
        .byte 0, 2, 4, 6, 8, 10, 12, 14
    ENDM

