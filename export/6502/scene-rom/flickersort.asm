;-------------------------------------------------------------------------------
; The method: flickersort
;-------------------------------------------------------------------------------

; The players go down the list in turn, and the same pass bubbles the list for the
; next frame. That alone can miss an object for ever, so each frame checks on one:
; if it has not been SEEN since its last check, P1 is kept free for it.
SEEN          = %10000000   ; in link
FIRST_FLAGS   = SEEN
NEW_FLAGS     = 0
turn          = methodByte  ; an index in Roster

thisY       = scratch + 4   ; the object that the bubble carries
thisEnd     = scratch + 5   ; an object lower than this can follow it
previousY   = scratch + 6   ; the one that it last left behind
previousEnd = scratch + 7
nextEnd     = scratch + 8
rescued     = scratch + 9
keptY       = scratch + 10  ; the ends of P1's objects must not be lower than this

; Visits objects until one takes player {1}.
    MAC HAND_OUT
.higher beq .same
        sbc Reach,x
        sta nextEnd
        lda thisY
        cmp nextEnd
        bcc .swap           ; it lies wholly above
        lda objectY,x
        cmp previousEnd
        bcc .keep
.near   sbc Reach,x
        sta nextEnd
        lda previousY
        cmp nextEnd
        bcc .keep
        bcs .swap           ; it overlaps the previous one
.same   sbc Reach,x
        sta nextEnd
.swap   lda order + 1,y
        sta order,y
        stx order + 1,y
        lda nextEnd
        sta previousEnd
        lda objectY,x
        sta previousY
        bne Offer{1}
.dead   sta thisY           ; the bubble carries it down past all that live
        beq Visit{1}
.last   jmp HandedOut

Visit{1}
        dey
        beq .last
        ldx order,y
        lda objectY,x
        beq .dead
        cmp thisY
        bcs .higher
        cmp previousEnd
        bcs .near
.keep   lda thisY           ; with carry clear
        sta previousY
        lda thisEnd
        sta previousEnd
        lda objectY,x
        sta thisY
        sbc ReachLess,x
        sta thisEnd
        sta nextEnd
        lda thisY

Offer{1}                    ; A is its objectY
        cpx rescued
        beq {2}
        IF_BESIDE Visit{1}
        cmp free{1}
        bcs Visit{1}
        lda nextEnd
      IF {1} == 1
        cmp keptY
        bcc Visit1
Take1
      ENDIF
        sta free{1}
        APPEND {1}, #SEEN
    ENDM

    MAC SCHEDULE
        FREE_PLAYERS
        sta previousEnd
        ldy turn
        ldx Roster,y
        lda #0
        sta previousY
      IF HAS_LARGE
        ldy besideLow       ; the checks pause in a contested frame
        iny
        bne .seen
      ENDIF
        ldy link,x
        bmi .seen
        lda objectY,x
        beq .seen
        clc
        adc #1
        bne .rescue
.seen   tax
.rescue stx rescued
        sta keptY
        ldy #OBJECTS
        ldx order,y
        lda objectY,x
        sta thisY
        beq Visit0
        sec
        sbc Reach,x
        sta thisEnd
        sta nextEnd
        lda thisY
        bne Offer0

        HAND_OUT 0, ToRescue
        bne Visit1
ToRescue
        jmp Rescue
        HAND_OUT 1, Rescue
        jmp Visit0
Rescue  lda #0
        sta keptY
        lda nextEnd
        jmp Take1

HandedOut
        lda #SEEN
        ldx tail0
        sta link,x
        ldx tail1
        sta link,x
        IF_CONTESTED Checked
        ldy turn
        ldx Roster,y
        lda link,x
        and #NUMBER
        sta link,x
        iny
        cpy #OBJECTS
        bcc .turn
        ldy #0
.turn   sty turn
Checked
    ENDM

