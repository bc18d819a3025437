#if row_colors
; With a colour on each row, loads through pointers do not fit in a scanline. So
; the loop runs in RAM, and the tables' addresses are bytes of its instructions.
@color = @RAM + 3
@column0 = @RAM + 10
@column1 = @RAM + 15
@column2 = @RAM + 20
@column3 = @RAM + 25
@column4 = @RAM + 30
@column5 = @RAM + 35
@held = @RAM + 38
@line = @RAM + 48
@entry = @RAM + 12
@STRIDE = 5
@ART_SIZE = 56
#else
@column0 = @RAM                     ; the addresses of the tables, from the left
@column1 = @RAM + 2
@column2 = @RAM + 4
@column3 = @RAM + 6
@column4 = @RAM + 8
@column5 = @RAM + 10
@color = @RAM + 12
@held = @RAM + 13
@line = @RAM + 14
@STRIDE = 2
@ART_SIZE = 15
#endif
