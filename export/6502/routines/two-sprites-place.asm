; The comments give the cycles that an instruction takes, and the cycle of the
; scanline on which it ends. No table may cross a page.
@Draw:
    sta HMCLR
    sta WSYNC
    ldx #1
    ldy #11
@PlaceOne:
    lda @size0,y
    sta NUSIZ0,x
    sta REFP0,x
    lda @top0,y
    clc
    adc @limit0,y
    sec
    sbc #2
    sta @row0,y                     ; the index for the playfield's second scanline
#if rows_of_four
    cmp @limit0,y
    bcc @Within
#endif
    lda #0
@Within:
    clc
    adc @base0,y
    sta @bits0,y
    adc @toColor0,y
    sta @color0,y
    lda @column0,y
    sec
    sta WSYNC                       ;    75  at most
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
    ldy #0                          ; 2   2
    dex                             ; 2   4
    bpl @PlaceOne                   ; 3   7
    lda @lastRow
    sta @fieldRow
#if rows_of_four
    sty GRP0
    sty GRP1
    lda @rowLines
    sta @turns
    tsx
    stx @stack
    iny
    lda (@color0),y
    tax
    txs
    lda (@color1),y
    sta @nextColor
    lda (@bits1),y
    sta @nextBits
    sta WSYNC
    sta HMOVE                       ; 3   3
    sty VDELP0                      ; 3   6
    nop                             ; 2   8
    nop                             ; 2  10
    cmp @turns                      ; 3  13
    jmp @Enter                      ; 3  16
#else
    ldy @rowLines
    iny
    sty @turns
    inc @row0
    inc @row0
    sta WSYNC
    sta HMOVE                       ; 3   3
    jmp @Fetch1
#endif
