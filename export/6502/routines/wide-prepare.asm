; The drawing routine. It needs the TIA's usual names, and the address of
; @RAM_SIZE bytes in the zero page, as @RAM, both defined above this file.
; Those bytes are free for other uses from the end of @Draw to the next @Prepare.
;
;   @Prepare
#if font
;       Call it in each vertical blank. A, X and Y are the score, from the left,
;       with two decimal digits in each, as the 6502's decimal mode keeps them.
#else
;       Call it in each vertical blank. X is the frame.
#endif
#if row_colors
;       It takes up to 20 scanlines, and ends with @Place.
#else
;       It takes up to 9 scanlines, and ends with @Place.
#endif
;   @Place
;       Call it again if the players have moved since. Called by cycle 48 of a
;       scanline, it returns on cycle 36 of the second below. It strobes HMOVE.
;   @Draw
;       Call it by cycle 24 of a scanline. It draws the rows from the next one on,
;       in columns 56 to 103, and returns by cycle 15 of the scanline below them.
;
; All change A, X and Y.
@RAM_SIZE = @ART_SIZE
@Prepare:
#if font
    pha
    txa
    pha
    tya
    pha
#endif
#if row_colors
    ldy #@ART_SIZE-1
@Copy:
    lda @Loop,y
    sta @RAM,y
    dey
    bpl @Copy
#endif
#if font
    ldy #5*@STRIDE
@TwoDigits:
    pla
    pha
    and #$0F
    jsr @Digit
    pla
    lsr
    lsr
    lsr
    lsr
    jsr @Digit
    bpl @TwoDigits
    ldx #0                          ; all digits have the first one's colours
#else
    lda @Column0Lo,x
    sta @column0
    lda @Column0Hi,x
    sta @column0+1
    lda @Column1Lo,x
    sta @column1
    lda @Column1Hi,x
    sta @column1+1
    lda @Column2Lo,x
    sta @column2
    lda @Column2Hi,x
    sta @column2+1
    lda @Column3Lo,x
    sta @column3
    lda @Column3Hi,x
    sta @column3+1
    lda @Column4Lo,x
    sta @column4
    lda @Column4Hi,x
    sta @column4+1
    lda @Column5Lo,x
    sta @column5
    lda @Column5Hi,x
    sta @column5+1
#endif
#if row_colors
    lda @ColorLo,x
    sta @color
    lda @ColorHi,x
    sta @color+1
#endif
#if frame_colors
    lda @Color,x
    sta @color
#endif
    lda #@HEIGHT*@SCANLINES-1
    sta @line
    jmp @Place
#if font
@Digit:                             ; shows digit A in the column that Y picks
    tax
    lda @Column0Lo,x
    sta @column0,y
    lda @Column0Hi,x
    sta @column0+1,y
    tya
    sec
    sbc #@STRIDE
    tay
    rts
#endif
