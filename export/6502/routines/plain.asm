; Bits and colour on every row. Everything is stored by cycle 22, before the
; beam shows, so the sprite is exact in every column.
@Draw:
    ldy #@HEIGHT-1
@Rows:
    sta WSYNC
@Row:
#if two_players
    lda (@bits1),y                  ; 5  34
    tax                             ; 2  36
    lda (@bits0),y                  ; 5  41
    sta WSYNC                       ; 3  44  32 cycles are free
    sta GRP0                        ; 3   3
    stx GRP1                        ; 3   6
#if row_colors
    lda (@color0),y                 ; 5  11
    sta COLUP0                      ; 3  14
    lda (@color1),y                 ; 5  19
    sta COLUP1                      ; 3  22
#endif
#else
    lda (@bits0),y                  ; 5  23
    sta WSYNC                       ; 3  26  50 cycles are free
    sta GRP0                        ; 3   3
#if row_colors
    lda (@color0),y                 ; 5   8
    sta COLUP0                      ; 3  11
#endif
#endif
#if two_scanlines
    sta WSYNC                       ; the row's second scanline is free too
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
    rts
