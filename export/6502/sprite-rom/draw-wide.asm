;-------------------------------------------------------------------------------
; A 48-pixel picture, or a score of six digits
;-------------------------------------------------------------------------------

BIT_TABLES  = 6 + 4 * FONT
LINE_CYCLES = 76

; The rest of a picture is the addresses of its tables.
bitTables   ds 2 * BIT_TABLES   ; six columns from the left, or the ten digits
colors      ds 2
PICTURE_SIZE = . - picture
Art_RAM     = .

score       = $F0           ; three bytes of two decimal digits, the highest first

; Points column {1} of the routine at its table.
    MAC CHOOSE_TABLE
      IF FONT
        lda score + {1} / 2
        IF {1} & 1
        asl
        ELSE
        lsr
        lsr
        lsr
        ENDIF
        and #$1E
        tax
      ELSE
        ldx #2 * {1}
      ENDIF
        lda bitTables,x
        sta.z Art_column{1}
        lda bitTables + 1,x
        sta.z Art_column{1} + 1
    ENDM

    MAC PREPARE
      IF ROW_COLORS
        ldx #Art_ART_SIZE - 1
.copy   lda Art_Loop,x
        sta Art_RAM,x
        dex
        bpl .copy
        COPY_WORD colors, Art_color
      ELSE
        ldy #0
        lda (colors),y
        sta Art_color
      ENDIF
        CHOOSE_TABLE 0
        CHOOSE_TABLE 1
        CHOOSE_TABLE 2
        CHOOSE_TABLE 3
        CHOOSE_TABLE 4
        CHOOSE_TABLE 5
        lda #LAST_LINE
        sta Art_line
        ROUTINE             ; which begins with Art_Place
      IF !ROW_COLORS
        SAME_PAGE Art_Loop
      ENDIF
    ENDM

    MAC RESTART
      IF FONT
        lda #$12
        sta score
        lda #$34
        sta score + 1
        lda #$56
        sta score + 2
      ENDIF
    ENDM

; The score goes up by one on every fourth TV frame.
    MAC AFTER_FRAME
      IF FONT
        lda clock
        and #3
        ora paused
        bne .scored
        sed
        sec
        ldx #2
.carry  lda score,x
        adc #0
        sta score,x
        dex
        bpl .carry
        cld
.scored
      ENDIF
    ENDM

