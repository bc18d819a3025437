;-------------------------------------------------------------------------------
; The screen, for a kernel that keeps its columns and has no fireball
;
; The kernel is the routine that Wyrm exports for a game. Its labels begin Art_.
;-------------------------------------------------------------------------------

    MAC DRAW_SCREEN
        ldx linesAbove
.vblank lda INTIM
        bne .vblank
.above  sta WSYNC
        sta VBLANK
        dex
        bne .above
        jsr Art_Draw        ; returns on cycle 15 of the line below, or sooner
        lda #BACKGROUND
        sta COLUBK
        ldx linesBelow
        bne .count
.below  sta WSYNC
.count  dex
        bne .below
    ENDM

