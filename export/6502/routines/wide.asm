; The comments give the cycles that an instruction takes, and the cycle of the
; scanline on which it ends. No table may cross a page.
;
; Puts three close copies of P0 at column 56, and of P1 at 64.
@Place:
    lda #3
    sta NUSIZ0
    sta NUSIZ1
    ldx #0
    stx REFP0
    stx REFP1
    sta HMCLR
    sta WSYNC
    jsr @Wait                       ; 12 12
    jsr @Wait                       ; 12 24
    jsr @Wait                       ; 12 36
    sta RESP0,x                     ; 4  40  column 57
    sta RESP0+1                     ; 3  43  column 66
    lda #$10
    sta HMP0
    asl
    sta HMP1
    sta WSYNC
    sta HMOVE                       ; 3   3
    jsr @Wait                       ; 12 15
    jsr @Wait                       ; 12 27  HMOVE reads the shifts until now
    sta HMCLR                       ; 3  30
@Wait:
    rts

; Both players are delayed, so a write to either GRP shows the byte that was last
; written to the other. The loop takes all 76 cycles and has no WSYNC.
@Draw:
    lda #1
    sta VDELP0
    sta VDELP0+1
    lda @line
#if tall
    lsr
#endif
    tay
#if row_colors
    lda (@color),y
    sta COLUP0
    sta COLUP1
    lda (@column0),y
    sta WSYNC
    jmp @entry                      ; 3   3

@Loop:                              ; copied to RAM, where it runs
#if tall
    lsr                             ; 2  63  two scanlines a row
#else
    nop                             ; 2  63
#endif
    tay                             ; 2  65
    lda @Loop,y                     ; 4  69  the colour
    sta COLUP0                      ; 3  72
    sta COLUP1                      ; 3  75
    lda @Loop,y                     ; 4   3  column 0
    sta GRP0                        ; 3   6  the entry
    lda @Loop,y                     ; 4  10  column 1
    sta GRP1                        ; 3  13
    lda @Loop,y                     ; 4  17  column 2
    sta GRP0                        ; 3  20
    lda @Loop,y                     ; 4  24  column 3
    sta @held                       ; 3  27
    ldx @Loop,y                     ; 4  31  column 4
    dec @line                       ; 5  36
    lda @Loop,y                     ; 4  40  column 5
    ldy #0                          ; 2  42  the byte that is held
    sty GRP1                        ; 3  45  on 44 or 45
    stx GRP0                        ; 3  48
    sta GRP1                        ; 3  51
    sta GRP0                        ; 3  54
    lda #0                          ; 2  56  the line
    cmp #$FF                        ; 2  58
    bne @Loop                       ; 3  61
    jmp @Done
#else
    lda @color
    sta COLUP0
    sta COLUP1
    lda (@column0),y
    sta GRP0
    sta WSYNC
    jmp @Second                     ; 3   3
@Loop:
#if tall
    lsr                             ; 2  69  two scanlines a row
#else
    nop                             ; 2  69
#endif
    tay                             ; 2  71
    lda (@column0),y                ; 5  76
    sta GRP0                        ; 3   3
@Second:
    lda (@column1),y                ; 5   8
    sta GRP1                        ; 3  11
    lda (@column2),y                ; 5  16
    sta GRP0                        ; 3  19
    lda (@column3),y                ; 5  24
    sta @held                       ; 3  27
    lda (@column4),y                ; 5  32
    tax                             ; 2  34
    lda (@column5),y                ; 5  39
    ldy @held                       ; 3  42
    sty GRP1                        ; 3  45  on 44 or 45
    stx GRP0                        ; 3  48
    sta GRP1                        ; 3  51
    sta GRP0                        ; 3  54
    dec @line                       ; 5  59
    lda @line                       ; 3  62
    cmp #$FF                        ; 2  64
    bne @Loop                       ; 3  67
#endif
@Done:
    lda #0
    sta GRP0
    sta GRP1
    sta GRP0
    sta VDELP0
    sta VDELP0+1
    rts
