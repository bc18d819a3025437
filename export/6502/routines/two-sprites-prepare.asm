; The playfield's routine draws this sprite. Above this file, define @RAM as the
; same address as the playfield's.
;
;   @Prepare0, @Prepare1
;       Gives this sprite to that player, until the player is given another. A is
;       the column of the origin, 0 to 159, and X is the frame.
#if flips
;       Y is 0 to face right, or 8 to face left.
#endif
;       It takes up to 2 scanlines, and changes A and Y.
@Prepare1:
#if !flips
    ldy #0
#endif
    sty @size1
    ldy #10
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
    sta @start0,y
    lda @P0Size,x
    ora @size0,y
    sta @size0,y
    lda #@HEIGHT
    sta @height0,y
    lda @P0BitsLo,x
    sta @bits0,y
    lda @P0BitsHi,x
    sta @bits0+1,y
    lda @P0ColorLo,x
    sta @color0,y
    lda @P0ColorHi,x
    sta @color0+1,y
    rts
