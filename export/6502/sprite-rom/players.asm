;-------------------------------------------------------------------------------
; The screen, for a kernel that shifts its players and draws the fireball
;-------------------------------------------------------------------------------

    MAC DRAW_SCREEN
        ldx linesAbove
.vblank lda INTIM
        bne .vblank
        beq .first          ; the fireball never reaches this line

; HMOVE blacks out the first 8 clocks of its line. Strobing it on every line
; makes that a straight border, rather than a notch beside the sprite.
.above  NEXT_BALL
        sta ENABL
        lda #0
.first  sta WSYNC
        sta HMOVE
        sta VBLANK
        sta GRP1
        dex
        bne .above

        DRAW_SPRITE

DrawBelow
        ldx linesBelow
.below  NEXT_BALL
        sta ENABL
        lda #0
        sta WSYNC
        sta HMOVE
        sta GRP0
        sta GRP1
        dex
        bne .below
    ENDM

    MAC PREPARE
        PREPARE_BALL
        PREPARE_SPRITE
        jmp FinishPlacing
        PLACE
        SHOOT
      IF SCANLINES == 2
; Shows the row again, unmoved. Returns on cycle 25, keeping A, X and Y.
SecondLine
        sta temp
        NEXT_BALL
        sta ENABL
        sta HMCLR
        sta WSYNC
        sta HMOVE           ; 3   3
        REPEAT_GRP1         ; 8  11
        lda temp            ; 3  14
        IDLE 5              ; 5  19
        rts
      ENDIF
    ENDM

    MAC RESTART
        lda #0
        sta ballY
    ENDM

    MAC AFTER_FRAME
        jsr Shoot
    ENDM

