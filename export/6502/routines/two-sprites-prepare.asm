; The playfield's routine draws this sprite. Above this file, define @RAM as the
; same address as the playfield's.
;
;   @Prepare0, @Prepare1
;       Gives this sprite to that player, until the player is given another. A is
;       the column of the origin, 0 to 159, and X is the frame.
#if flips
;       Y is 0 to face right, or 8 to face left.
#endif
;       It takes up to 3 scanlines, and changes A and Y.
;
; The tables have an entry for each scanline, with 4 blank ones above and 5 below.
@LINES = @HEIGHT - 9
@Prepare1:
#if !flips
    ldy #0
#endif
    sty @size1
    ldy #11
    bne @Fill
@Prepare0:
#if !flips
    ldy #0
#endif
    sty @size0
    ldy #0
@Fill:
    sta @column0,y
#if flips
    lda @size0,y
    beq @FaceRight
    lda @P0StartLeft,x
    jmp @Faced
@FaceRight:
#endif
    lda @P0StartRight,x
@Faced:
    bpl @Add                        ; add the start to the column, modulo 160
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
    adc #3                          ; Draw's loop lands three clocks early
    sta @column0,y
    lda @P0Size,x
    ora @size0,y
    sta @size0,y
    lda #@LINES+5
    sta @limit0,y
    lda @P0BitsHi,x
    sta @bits0+1,y
    lda @P0ColorHi,x
    sta @color0+1,y
    lda @P0BitsLo,x
    sta @base0,y
    lda @P0ColorLo,x
    sec
    sbc @base0,y
    sta @toColor0,y
    rts
