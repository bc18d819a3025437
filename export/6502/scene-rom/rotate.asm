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
        beq .next
        lda next0
        bne .second
        stx next0
        beq .next
.second stx next1
        bne .done
.next   dec .tries
        bne .try
.done   sty turn
    ENDM

