;-------------------------------------------------------------------------------
; The method: rotate
;-------------------------------------------------------------------------------

; Two objects a frame, in turn, wherever they are.
FIRST_FLAGS   = 0
NEW_FLAGS     = 0
turn          = methodByte  ; an index in Roster

    MAC SCHEDULE
.tries  = scratch + 4
        lda #OBJECTS
        sta .tries
        ldy turn
.try    ldx Roster,y
        iny
        cpy #OBJECTS
        bcc .alive
        ldy #0
.alive  lda objectY,x
        beq TryNext
        IF_BESIDE TryNext
        lda next0
        bne .second
        stx next0
        beq TryNext
.second stx next1
        bne .done
TryNext dec .tries
        bne .try
.done   IF_CONTESTED Rotated ; so that those left out lose no turn
        sty turn
Rotated
    ENDM

