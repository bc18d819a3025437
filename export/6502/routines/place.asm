; From here on, the comments give the cycles that an instruction takes, and the
; cycle of the scanline on which it ends.
@Place:
    sta HMCLR
#if two_players
    ldx #1
#else
    ldx #0
#endif
@PlaceOne:
    lda @start,x                    ; add it to the column, modulo 160
    bpl @Add
    clc
    adc #160
@Add:
    clc
    adc @column
    bcs @Wrap
    cmp #160
    bcc @Wrapped
@Wrap:
    sbc #160
@Wrapped:
    clc
    adc #3                          ; the loop below lands three clocks early
    sec
    sta WSYNC
@Divide:
    sbc #15                         ; 2   2
    bcs @Divide                     ; 2   4  and 5 more for every 15 clocks
    eor #7                          ; 2   6
    asl                             ; 2   8
    asl                             ; 2  10
    asl                             ; 2  12
    asl                             ; 2  14
    sta HMP0,x                      ; 4  18
    sta RESP0,x                     ; 4  22  at most 72
    sta WSYNC
    dex
    bpl @PlaceOne
    sta WSYNC
    sta HMOVE                       ; 3   3
    jsr @Wait                       ; 12 15
    jsr @Wait                       ; 12 27  HMOVE reads the shifts until now
    sta HMCLR                       ; 3  30
@Wait:
    rts
