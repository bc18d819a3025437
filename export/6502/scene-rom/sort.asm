;-------------------------------------------------------------------------------
; Keeping the list in order
;-------------------------------------------------------------------------------

; Sorting can take longer than a frame has, so Sort stops when time is short and
; goes on at its next call. The method is safe with a list in any order.
unsorted    = methodByte    ; the place from which Sort must go on, or 0

; Notes that objects have moved up or down.
    MAC UNSORT
        lda #OBJECTS
        sta unsorted
    ENDM

; Notes that only object X has moved. It was probably dead, and dead objects are
; near the bottom of the list.
    MAC UNSORT_ONE
        txa
        ldy #0
.find   iny
        cmp order,y
        bne .find
        cpy #OBJECTS
        bcs .top
        iny
.top    cpy unsorted
        bcc .noted
        sty unsorted
.noted
    ENDM

    MAC SORT
Sort SUBROUTINE
.place  = scratch
.moving = scratch + 1
        ldy unsorted
        beq .stop
.resume ldx order,y
.check  lda INTIM
        sec
        sbc #OVERSCAN_END
        cmp ScanTime,y
        bcc .stop
.load   lda objectY,x
        dey
        beq .stop
        ldx order,y
        cmp objectY,x
        bcs .load

; Object X is out of order: move it up the list to its place.
        stx .moving
        sty .place
        lda objectY,x
        sbc #0              ; and the borrow
        ldx order + 1,y
.rise   stx order,y
        iny
        cpy #OBJECTS
        beq .risen
        ldx order + 1,y
        cmp objectY,x
        bcc .risen
        bit INTIM
        bmi .rise
        ldx .moving
        stx order,y
        iny
.stop   sty unsorted
        rts
.risen  ldx .moving
        stx order,y
        ldy .place
        ldx order,y
        lda objectY,x
        dey
        beq .stop
        ldx order,y
        cmp objectY,x
        bcs .check

; The object that X passed is also lower than the next one, perhaps because it died
; or wrapped. Move it down the list to its place.
        ldx order + 1,y
        stx .moving
        ldx order,y
.sink   stx order + 1,y
        dey
        beq .sunk
        ldx order,y
        cmp objectY,x
        bcs .sunk
        bit INTIM
        bmi .sink
        sty .place
.sunk   ldx .moving
        stx order + 1,y
        ldy .place
        iny
        jmp .resume

ScanTime                    ; ticks that it takes to check the list from each place
.places SET 0
      REPEAT MAX_OBJECTS + 1
        .byte [.places * 19 + 220] / 64 + 1
.places SET .places + 1
      REPEND
    ENDM

