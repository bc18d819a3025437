; The comments give the cycles that an instruction takes, and the cycle of the
; scanline on which it ends. No table may cross a page.
@Draw:
    ldy @lastRow
@Row:
#if tall
    ldx @rowLines                   ; 3
#endif
#if row_backgrounds
    lda (@background),y             ; 5
#else
    lda @background                 ; 3
#endif
    sta WSYNC                       ; 3
    sta COLUBK                      ; 3   3
#if row_colors
    lda (@color),y                  ; 5   8
#else
    lda @color                      ; 3   6
    nop                             ; 2   8
#endif
    sta COLUPF                      ; 3  11
@Line:
#if narrow
    lda (@left1),y                  ; 5  16
    sta PF1                         ; 3  19  by 27
    lda (@left2),y                  ; 5  24
    sta PF2                         ; 3  27  by 38
#if separate
    lda (@right1),y                 ; 5  32
    lda (@right1),y                 ; 5  37  again, to pass the time
    sta PF1                         ; 3  40  from 37 to 59
    lda (@right2),y                 ; 5  45
    sta PF2                         ; 3  48  exactly: the beam is in the middle
#endif
#else
    lda (@left0),y                  ; 5  16
    sta PF0                         ; 3  19  by 22
    lda (@left1),y                  ; 5  24
    sta PF1                         ; 3  27  by 27
    lda (@left2),y                  ; 5  32
    sta PF2                         ; 3  35  by 38
#if separate
    lda (@right0),y                 ; 5  40
    sta PF0                         ; 3  43  from 27 to 48
    lda (@right1),y                 ; 5  48
    sta PF1                         ; 3  51  from 37 to 54
    lda (@right2),y                 ; 5  56
    sta PF2                         ; 3  59  from 48 to 64
#endif
#endif
#if tall
    dex                             ; 2
    beq @Next                       ; 2
    sta WSYNC
#if narrow
    nop                             ; 2   2
    nop                             ; 2   4
    nop                             ; 2   6
    nop                             ; 2   8
    jmp @Line                       ; 3  11
#else
    jmp @Line                       ; 3   3  so a row's other lines run 8 cycles sooner
#endif
@Next:
#endif
    dey                             ; 2
    cpy #$FF                        ; 2
    bne @Row                        ; 3
    lda #0
    sta WSYNC
    sta PF0                         ; 3   3
    sta PF1                         ; 3   6
    sta PF2                         ; 3   9
    rts                             ; 6  15
