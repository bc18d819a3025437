#if two_sprites
; The routine for two sprites over this playfield. It needs the TIA's usual names,
; and the address of @RAM_SIZE bytes in the zero page, as @RAM, both
; defined above this file. Each sprite's RAM must be the same address.
;
;   @Prepare
;       X is the frame. Call it once, and again to show another frame.
;   @top0, @top1
;       Set each to the scanline of the playfield on which a player's sprite
;       begins. It is cut off at the top and bottom, and counts modulo 256, so -8
;       is partly above the playfield.
#if !rows_of_four
;       This playfield's rows are no multiple of four scanlines. So the sprites
;       must have two scanlines a row, and an even top counts as the next odd one.
#endif
;   @Draw
;       Call it by cycle 64 of a scanline. It places the players on the next six,
;       strobing HMOVE, then draws the playfield's rows, and returns by cycle 21
;       of the scanline below them. So it always takes the same time.
;       The last row's background stays until you write COLUBK.
#else
; The drawing routine. It needs the TIA's usual names, and the address of
; @RAM_SIZE bytes in the zero page, as @RAM, both defined above this file.
;
;   @Prepare
;       X is the frame. Call it once, and again to show another frame. It takes
;       up to 3 scanlines, and writes CTRLPF.
;   @Draw
;       Call it by cycle 56 of a scanline. It draws the rows from the next one on,
;       and returns on cycle 15 of the scanline below them. The last row's
;       background stays until you write COLUBK.
#endif
;
; Both change A, X and Y.
#if !two_sprites
@RAM_SIZE = @ART_SIZE
#endif
@Prepare:
    lda #@CTRLPF
    sta CTRLPF
    lda #@HEIGHT-1
    sta @lastRow
#if two_sprites
#if rows_of_four
    lda #@SCANLINES/4
#else
    lda #@SCANLINES/2
#endif
#else
    lda #@SCANLINES
#endif
    sta @rowLines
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
#if row_backgrounds
    lda @BackgroundLo,x
    sta @background
    lda @BackgroundHi,x
    sta @background+1
#endif
#if frame_backgrounds
    lda @Background,x
    sta @background
#endif
#if separate
#if !narrow
    lda @PF0LeftLo,x
    sta @left0
    lda @PF0LeftHi,x
    sta @left0+1
    lda @PF0RightLo,x
    sta @right0
    lda @PF0RightHi,x
    sta @right0+1
#endif
    lda @PF1LeftLo,x
    sta @left1
    lda @PF1LeftHi,x
    sta @left1+1
    lda @PF2LeftLo,x
    sta @left2
    lda @PF2LeftHi,x
    sta @left2+1
    lda @PF1RightLo,x
    sta @right1
    lda @PF1RightHi,x
    sta @right1+1
    lda @PF2RightLo,x
    sta @right2
    lda @PF2RightHi,x
    sta @right2+1
#else
#if !narrow
    lda @PF0Lo,x
    sta @left0
    lda @PF0Hi,x
    sta @left0+1
#endif
    lda @PF1Lo,x
    sta @left1
    lda @PF1Hi,x
    sta @left1+1
    lda @PF2Lo,x
    sta @left2
    lda @PF2Hi,x
    sta @left2+1
#endif
    rts
