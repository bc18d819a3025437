;-------------------------------------------------------------------------------
; Keeping the list in order
;-------------------------------------------------------------------------------

; Sorting can take longer than a frame has, so Sort stops when time is short and
; goes on at its next call. The method is safe with a list in any order.
unsorted    = methodByte
SHIFT_TIME  = 3             ; INTIM below which no object may be moved further

; Notes that an object has moved up or down.
    MAC UNSORT
        lda #1
        sta unsorted
    ENDM

    MAC SORT
; Leaves carry clear if time ran out.
Sort SUBROUTINE
.place  = scratch
.moving = scratch + 1
        sec
        lda unsorted
        beq .done
        ldy #OBJECTS
.resume lda INTIM
        cmp ScanTime,y
        bcc .done
        ldx order,y
.load   lda objectY,x
        dey
        beq .sorted
        ldx order,y
        cmp objectY,x
        bcs .load

; X is higher than the one before it. Either may have come a long way, so X
; rises as far as it must, and then the other sinks.
        sty .place
        stx .moving
        lda objectY,x
        sbc #0
.rise   ldx INTIM
        cpx #SHIFT_TIME
        bcc .risen
        ldx order + 1,y
        cmp objectY,x
        bcc .risen
        stx order,y
        iny
        cpy #OBJECTS
        bne .rise
.risen  ldx .moving
        stx order,y
        ldy .place
        ldx order,y
        stx .moving
        lda objectY,x
.sink   dey
        beq .sunk
        ldx INTIM
        cpx #SHIFT_TIME
        bcc .sunk
        ldx order,y
        cmp objectY,x
        bcs .sunk
        stx order + 1,y
        bcc .sink
.sunk   ldx .moving
        stx order + 1,y
        ldy .place
        iny
        bne .resume
.sorted sty unsorted
.done   rts

ScanTime                    ; INTIM that it takes to check the list from each place
.places SET 0
      REPEAT MAX_OBJECTS + 1
        .byte [.places * 19 + 160] / 64 + 1
.places SET .places + 1
      REPEND
    ENDM

