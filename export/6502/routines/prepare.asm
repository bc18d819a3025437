&Prepare:
    sta @column
#if frame_colors
    lda &P0Color,x
    sta COLUP0
#if two_players
    lda &P1Color,x
    sta COLUP1
#endif
#endif
#if !widths
    lda &P0BitsLo,x
    sta @bits0
    lda &P0BitsHi,x
    sta @bits0+1
#if row_colors
    lda &P0ColorLo,x
    sta @color0
    lda &P0ColorHi,x
    sta @color0+1
#endif
    lda &P0Size,x
    sta NUSIZ0
#if two_players
    lda &P1BitsLo,x
    sta @bits1
    lda &P1BitsHi,x
    sta @bits1+1
#if row_colors
    lda &P1ColorLo,x
    sta @color1
    lda &P1ColorHi,x
    sta @color1+1
#endif
    lda &P1Size,x
    sta NUSIZ1
#endif
#endif
#if !flips
    ldy #0
#endif
    sty REFP0
#if two_players
    sty REFP1
#endif
#if flips
    tya
    bne &FaceLeft
#endif
    lda &P0StartRight,x
    sta @start
#if two_players
    lda &P1StartRight,x
    sta @start+1
#endif
#if shifted
    lda &P0ShiftRightLo,x
    sta @shift0
    lda &P0ShiftRightHi,x
    sta @shift0+1
#if two_players
    lda &P1ShiftRightLo,x
    sta @shift1
    lda &P1ShiftRightHi,x
    sta @shift1+1
#endif
#endif
#if widths
    lda &P0BitsRightLo,x
    sta @bits0
    lda &P0BitsRightHi,x
    sta @bits0+1
#if row_colors
    lda &P0ColorRightLo,x
    sta @color0
    lda &P0ColorRightHi,x
    sta @color0+1
#endif
    lda &P0MoveRightLo,x
    sta @shift0
    lda &P0MoveRightHi,x
    sta @shift0+1
#if two_players
    lda &P1BitsRightLo,x
    sta @bits1
    lda &P1BitsRightHi,x
    sta @bits1+1
#if row_colors
    lda &P1ColorRightLo,x
    sta @color1
    lda &P1ColorRightHi,x
    sta @color1+1
#endif
    lda &P1MoveRightLo,x
    sta @shift1
    lda &P1MoveRightHi,x
    sta @shift1+1
#endif
#endif
    jmp @Place
#if flips
&FaceLeft:
    lda &P0StartLeft,x
    sta @start
#if two_players
    lda &P1StartLeft,x
    sta @start+1
#endif
#if shifted
    lda &P0ShiftLeftLo,x
    sta @shift0
    lda &P0ShiftLeftHi,x
    sta @shift0+1
#if two_players
    lda &P1ShiftLeftLo,x
    sta @shift1
    lda &P1ShiftLeftHi,x
    sta @shift1+1
#endif
#endif
#if widths
    lda &P0BitsLeftLo,x
    sta @bits0
    lda &P0BitsLeftHi,x
    sta @bits0+1
#if row_colors
    lda &P0ColorLeftLo,x
    sta @color0
    lda &P0ColorLeftHi,x
    sta @color0+1
#endif
    lda &P0MoveLeftLo,x
    sta @shift0
    lda &P0MoveLeftHi,x
    sta @shift0+1
#if two_players
    lda &P1BitsLeftLo,x
    sta @bits1
    lda &P1BitsLeftHi,x
    sta @bits1+1
#if row_colors
    lda &P1ColorLeftLo,x
    sta @color1
    lda &P1ColorLeftHi,x
    sta @color1+1
#endif
    lda &P1MoveLeftLo,x
    sta @shift1
    lda &P1MoveLeftHi,x
    sta @shift1+1
#endif
#endif
    jmp @Place
#endif
