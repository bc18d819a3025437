; The drawing routine. It needs the TIA's usual names, and the address of
; @RAM_SIZE bytes in the zero page, both defined above this file. Call that
; address @RAM.
;
#if two_fields
;   @A_Prepare, @B_Prepare
;       Call one in each vertical blank, by turns. It takes up to 9 scanlines.
#else
;   @Prepare
;       Call it in each vertical blank. It takes up to 9 scanlines.
#endif
;       A is the column of the origin, 0 to 159, and X is the frame.
#if flips
;       Y is 0 to face right, or 8 to face left.
#endif
;       It strobes HMOVE and then HMCLR.
;   @Draw
;       Call it by cycle 60 of a scanline. It gets ready on the next one, draws
;       the rows, and returns by cycle 21 of the scanline below them.
;
; Both change A, X and Y.
@column = @RAM
@start = @RAM + 1                   ; a byte for each player
@bits0 = @RAM + 3
@color0 = @RAM + 5
@shift0 = @RAM + 7
#if two_players
@bits1 = @RAM + 9
@color1 = @RAM + 11
@shift1 = @RAM + 13
@RAM_SIZE = 15
#else
@RAM_SIZE = 9
#endif
