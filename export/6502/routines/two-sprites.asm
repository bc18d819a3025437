; The comments give the cycles that an instruction takes, and the cycle of the
; scanline on which it ends. No table may cross a page.
@Draw:
    sta HMCLR
    sta WSYNC
    ldx #1
    ldy #10
@PlaceOne:
    lda @size0,y
    sta NUSIZ0,x
    sta REFP0,x
    lda @top0,y
    clc
    adc @height0,y
    sta @row0,y
    lda @start0,y                   ; add it to the column, modulo 160
    bpl @Add
    clc
    adc #160
@Add:
    clc
    adc @column0,y
    bcs @Wrap
    cmp #160
    bcc @Wrapped
@Wrap:
    sbc #160
@Wrapped:
    clc
    adc #3                          ; the loop below lands three clocks early
    sec
    sta WSYNC                       ;    67  at most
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
    ldy @lastRow
    sty @fieldRow
    ldy @rowLines
    iny
    sty @pairs
    dec @row1
    sta WSYNC
    sta HMOVE                       ; 3   3
    jmp @Fetch1

; Scanlines come in pairs. The playfield changes on the first and the players on
; the second, each before the beam shows, so all are exact in every column.
@Blank0:
    lda #0
    beq @Show
@Blank1:
    lda #0
    beq @Fetched1
@Pair:
#if row_backgrounds
    lda (@background),y             ; 5  71  at most
#else
    lda @background                 ; 3  69  at most
#endif
    sta WSYNC
    sta COLUBK                      ; 3   3
    lda (@color),y                  ; 5   8
    sta COLUPF                      ; 3  11
#if !narrow
    lda (@left0),y                  ; 5  16
    sta PF0                         ; 3  19  by 22
#endif
    lda (@left1),y                  ; 5  24
    sta PF1                         ; 3  27  by 27
    lda (@left2),y                  ; 5  32
    sta PF2                         ; 3  35  by 38
    dec @row1                       ; 5  40
    dec @row0                       ; 5  45
    ldy @row0                       ; 3  48
    cpy @height0                    ; 3  51
    bcs @Blank0                     ; 2  53
    lda (@color0),y                 ; 5  58
    tax                             ; 2  60
    lda (@bits0),y                  ; 5  65
@Show:
    sta WSYNC                       ; 3  68  8 cycles are free
    sta GRP0                        ; 3   3
    stx COLUP0                      ; 3   6
    lda @nextBits                   ; 3   9
    sta GRP1                        ; 3  12
    lda @nextColor                  ; 3  15
    sta COLUP1                      ; 3  18
@Fetch1:
    ldy @row1                       ; 3  21
    cpy @height1                    ; 3  24
    bcs @Blank1                     ; 2  26
    lda (@color1),y                 ; 5  31
    sta @nextColor                  ; 3  34
    lda (@bits1),y                  ; 5  39
@Fetched1:
    sta @nextBits                   ; 3  42
    ldy @fieldRow                   ; 3  45
    dec @pairs                      ; 5  50
    bne @Pair                       ; 2  52
    lda @rowLines                   ; 3  55
    sta @pairs                      ; 3  58
    dey                             ; 2  60
    sty @fieldRow                   ; 3  63
    bpl @Pair                       ; 3  66
    lda #0
    sta HMCLR
    sta WSYNC
    sta GRP0                        ; 3   3
    sta GRP1                        ; 3   6
    sta PF0                         ; 3   9
    sta PF1                         ; 3  12
    sta PF2                         ; 3  15
    rts                             ; 6  21
