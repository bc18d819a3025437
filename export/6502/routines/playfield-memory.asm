#if row_colors
@color = @RAM                       ; a table's address
#else
@color = @RAM                       ; the colour itself
#endif
#if row_backgrounds
@background = @RAM + 2              ; a table's address
#else
@background = @RAM + 2              ; the colour itself
#endif
@lastRow = @RAM + 4
@rowLines = @RAM + 5
@left1 = @RAM + 6                   ; the addresses of the tables for PF0, PF1 and PF2
@left2 = @RAM + 8
#if narrow
#if separate
@right2 = @RAM + 10
@right1 = @RAM + 12
@ART_SIZE = 14
#else
@ART_SIZE = 10
#endif
#else
@left0 = @RAM + 10
#if separate
@right0 = @RAM + 12
@right1 = @RAM + 14
@right2 = @RAM + 16
@ART_SIZE = 18
#else
@ART_SIZE = 12
#endif
#endif
