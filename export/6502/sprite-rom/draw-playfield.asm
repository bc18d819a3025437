;-------------------------------------------------------------------------------
; A playfield
;-------------------------------------------------------------------------------

BIT_TABLES  = [3 - NARROW] << SEPARATE
LINE_CYCLES = 26 + 8 * BIT_TABLES + 5 * NARROW * SEPARATE ; with one scanline a row

; The rest of a picture is the addresses of its tables.
bitTables   ds 2 * BIT_TABLES   ; from the left of the screen
colors      ds 2
backgrounds ds 2
PICTURE_SIZE = . - picture
Art_RAM     = .

    MAC PREPARE
        lda #REFLECT
        sta CTRLPF
        lda #LAST_ROW
        sta Art_lastRow
        lda #ROW_LINES
        sta Art_rowLines
        COPY_WORD colors, Art_color
        COPY_WORD backgrounds, Art_background
      IF NARROW
        COPY_WORD bitTables, Art_left1
        COPY_WORD bitTables + 2, Art_left2
        IF SEPARATE
        COPY_WORD bitTables + 4, Art_right2
        COPY_WORD bitTables + 6, Art_right1
        ENDIF
      ELSE
        COPY_WORD bitTables, Art_left0
        COPY_WORD bitTables + 2, Art_left1
        COPY_WORD bitTables + 4, Art_left2
        IF SEPARATE
        COPY_WORD bitTables + 6, Art_right0
        COPY_WORD bitTables + 8, Art_right1
        COPY_WORD bitTables + 10, Art_right2
        ENDIF
      ENDIF
        rts
        ROUTINE
    ENDM

    MAC RESTART
    ENDM

    MAC AFTER_FRAME
    ENDM

