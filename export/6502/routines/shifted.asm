; Bits, colour and shift on every row. HMOVE blacks out columns 0 to 7, and that
; hides the beam until cycle 25, so the sprite is exact in every other column.
@Draw:
    ldy #@HEIGHT-1
@Rows:
    sta WSYNC
@Row:
#if two_players
    lda (@shift0),y                 ; 5  37
    sta HMP0                        ; 3  40  not before 27: HMOVE is still reading it
    lda (@shift1),y                 ; 5  45
    sta HMP1                        ; 3  48
    lda (@bits1),y                  ; 5  53
    tax                             ; 2  55
    lda (@bits0),y                  ; 5  60
    sta WSYNC                       ; 3  63  13 cycles are free
    sta HMOVE                       ; 3   3
    sta GRP0                        ; 3   6
    stx GRP1                        ; 3   9
#if row_colors
    lda (@color0),y                 ; 5  14
    sta COLUP0                      ; 3  17
    lda (@color1),y                 ; 5  22
    sta COLUP1                      ; 3  25
#else
    jsr @Wait                       ; 12 21  passes the time
    nop                             ; 2  23
    nop                             ; 2  25
#endif
#else
    lda (@shift0),y                 ; 5  26
    sta HMP0                        ; 3  29  not before 27: HMOVE is still reading it
    lda (@bits0),y                  ; 5  34
    sta WSYNC                       ; 3  37  39 cycles are free
    sta HMOVE                       ; 3   3
    sta GRP0                        ; 3   6
#if row_colors
    lda (@color0),y                 ; 5  11
    sta COLUP0                      ; 3  14
#else
    cmp (@bits0),y                  ; 5  11  these only pass the time
    bit @column                     ; 3  14
#endif
#endif
#if two_scanlines
    jsr @Wait                       ; 12
    sta HMCLR                       ; 3
    sta WSYNC
    sta HMOVE                       ; 3   3  moves nothing, but keeps the black bar straight
    jsr @Wait                       ; 12 15
#endif
    dey                             ; 2
    cpy #$FF                        ; 2      up to 128 rows, a bpl needs no cpy
    bne @Row                        ; 3
    lda #0
    sta WSYNC
    sta GRP0                        ; 3   3
#if two_players
    sta GRP1                        ; 3   6
#endif
    sta HMCLR
    rts
