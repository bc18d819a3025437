#if !rows_of_four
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
    dec @row1                       ; 5  45
    ldy @row0                       ; 3  48
    dey                             ; 2  50
    dey                             ; 2  52
    sty @row0                       ; 3  55
    cpy @limit0                     ; 3  58
    bcs @Blank0                     ; 2  60
    lda (@color0),y                 ; 5  65
    tax                             ; 2  67
    lda (@bits0),y                  ; 5  72
@Show:
    sta WSYNC                       ; 3  75
    sta GRP0                        ; 3   3
    stx COLUP0                      ; 3   6
    lda @nextBits                   ; 3   9
    sta GRP1                        ; 3  12
    lda @nextColor                  ; 3  15
    sta COLUP1                      ; 3  18
@Fetch1:
    ldy @row1                       ; 3  21
    cpy @limit1                    ; 3  24
    bcs @Blank1                     ; 2  26
    lda (@color1),y                 ; 5  31
    sta @nextColor                  ; 3  34
    lda (@bits1),y                  ; 5  39
@Fetched1:
    sta @nextBits                   ; 3  42
    ldy @fieldRow                   ; 3  45
    dec @turns                      ; 5  50
    bne @Pair                       ; 2  52
    lda @rowLines                   ; 3  55
    sta @turns                      ; 3  58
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
#endif
