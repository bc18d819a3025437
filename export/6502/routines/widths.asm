; Bits, colour, shift and width on every row. One byte serves NUSIZ for this row
; and HMP for the next. A row that changes width is exact in columns 10 to 143,
; or 11 to 127 with quad width. HMOVE blacks out columns 0 to 7.
#if two_players
; With colours by row the loop takes all 76 cycles and has no WSYNC.
; It borrows the stack pointer.
@move = @start                      ; both are free once the players are placed
@stack = @start + 1
@Draw:
    ldy #@HEIGHT-1
@Rows:
    sta WSYNC
    nop                             ; 2   2
    lda (@shift0),y                 ; 5   7
    sta NUSIZ0                      ; 3  10  the first row's widths, in good time
    lda (@shift1),y                 ; 5  15
    sta NUSIZ1                      ; 3  18
    tsx                             ; 2  20
    stx @stack                      ; 3  23
    lda #1                          ; 2  25
    sta VDELP0                      ; 3  28
    sta HMCLR                       ; 3  31
    bit @stack                      ; 3  34
    nop                             ; 2  36
@Row:
    lda (@bits0),y                  ; 5  41
    sta GRP0                        ; 3  44  VDELP0 holds it back until GRP1 is written
    lda (@shift0),y                 ; 5  49
    sta @move                       ; 3  52
    lda (@bits1),y                  ; 5  57
    tax                             ; 2  59
    txs                             ; 2  61
#if row_colors
    lda (@color0),y                 ; 5  66
    tax                             ; 2  68
    lda (@color1),y                 ; 5  73
    sta COLUP1                      ; 3  76
    sta HMOVE                       ; 3   3
    stx COLUP0                      ; 3   6
#else
    sta WSYNC                       ; 3  64  12 cycles are free
    sta HMOVE                       ; 3   3
    bit @stack                      ; 3   6  passes the time
#endif
    tsx                             ; 2   8
    stx GRP1                        ; 3  11
    ldx @move                       ; 3  14
    stx NUSIZ0                      ; 3  17
    lda (@shift1),y                 ; 5  22
    sta NUSIZ1                      ; 3  25  the last cycle that the black bar hides
#if two_scanlines
    sta HMCLR                       ; 3  28
    sta WSYNC
    sta HMOVE                       ; 3   3  moves nothing, but keeps the black bar straight
    cmp (@bits0),y                  ; 5   8  these only pass the time
    cmp (@bits0),y                  ; 5  13
    cmp (@bits0),y                  ; 5  18
    cmp (@bits0),y                  ; 5  23
    nop                             ; 2  25
#endif
    sta HMP1                        ; 3  28  not before 27: HMOVE is still reading it
    stx HMP0                        ; 3  31
    dey                             ; 2  33
    bpl @Row                        ; 3  36
    ldx @stack
    txs
    lda #0
    sta GRP0
    sta WSYNC
    sta GRP1                        ; 3   3
    sta VDELP0                      ; 3   6
    rts
#else
@Draw:
    ldy #@HEIGHT-1
@Rows:
    sta WSYNC
    lda (@shift0),y
    sta NUSIZ0                      ; the first row's width, in good time
    sta HMCLR
@Row:
#if row_colors
    lda (@color0),y                 ; 5  37
    tax                             ; 2  39
#else
    cmp (@bits0),y                  ; 5  37  these only pass the time
    nop                             ; 2  39
#endif
    lda (@bits0),y                  ; 5  44
    sta WSYNC                       ; 3  47  29 cycles are free
    sta HMOVE                       ; 3   3
    sta GRP0                        ; 3   6
#if row_colors
    stx COLUP0                      ; 3   9
#else
    bit @column                     ; 3   9  passes the time
#endif
    lda (@shift0),y                 ; 5  14
    sta NUSIZ0                      ; 3  17
#if two_scanlines
    jsr @Wait                       ; 12 29
    sta HMCLR                       ; 3  32
    sta WSYNC
    sta HMOVE                       ; 3   3  moves nothing, but keeps the black bar straight
    jsr @Wait                       ; 12 15
    nop                             ; 2  17
#endif
    cmp (@shift0),y                 ; 5  22  passes the time
    dey                             ; 2  24
    sta HMP0                        ; 3  27  no sooner: HMOVE is still reading it
    cpy #$FF                        ; 2  29
    bne @Row                        ; 3  32
    lda #0
    sta WSYNC
    sta GRP0                        ; 3   3
    rts
#endif
