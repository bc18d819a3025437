;-------------------------------------------------------------------------------
; The kernel: bits, colour, shift and width on every row
;
; One byte of a "move" table serves two registers: NUSIZ reads this row's width
; in the low bits, and HMP reads the next row's shift in the high ones. Each
; orientation has its own tables, so the kernel always counts down.
;
; The columns are the cycles that an instruction takes, and the cycle of the
; scanline on which it ends.
;-------------------------------------------------------------------------------

  IF PLAYERS == 1
LINE_CYCLES = 49

    MAC DRAW_SPRITE
        ldy #LAST_ROW
Row     lda (color0),y      ; 5  39
        tax                 ; 2  41
        lda (bits0),y       ; 5  46
        sta WSYNC           ; 3  49
        ;------------------------------ new scanline
        sta HMOVE           ; 3   3
        sta GRP0            ; 3   6
        stx COLUP0          ; 3   9
        lda (move0),y       ; 5  14
        sta NUSIZ0          ; 3  17
      IF SCANLINES == 2
        jsr SecondLine
      ELSE
        IDLE 7              ; 7  24
      ENDIF
        sta HMP0            ; 3  27   no sooner: HMOVE is still reading it
        dey                 ; 2  29
        cpy #$FF            ; 2  31
        bne Row             ; 3  34
        SAME_PAGE Row
    ENDM

  ELSE
LINE_CYCLES = 63            ; and 13 idle ones

; For two players, loads through pointers would take the whole line. So the loop
; runs in RAM, where the tables' addresses can be written into its instructions.
; It takes exactly 76 cycles and has no WSYNC.
RamRow      = FreeRam
TO_RAM      EQM RamRow - Row

    MAC DRAW_SPRITE
        ldy #LAST_ROW       ; 2  12
        IDLE 23             ;    35
        jmp RamRow          ; 3  38

Row
LoadBits0   lda $F000,y     ; 4  42
            sta GRP0        ; 3  45   VDELP0 holds it back until GRP1 is written
LoadBits1   lda $F000,y     ; 4  49
            sta.z NextBits1 + 1 + TO_RAM ; 3  52
            IDLE 13         ;    65
LoadColor1  lda $F000,y     ; 4  69
LoadColor0  ldx $F000,y     ; 4  73
            sta COLUP1      ; 3  76
            ;-------------------------- new scanline
            sta HMOVE       ; 3   3
            stx COLUP0      ; 3   6
NextBits1   lda #0          ; 2   8
            sta GRP1        ; 3  11
LoadMove0   ldx $F000,y     ; 4  15
            stx NUSIZ0      ; 3  18
LoadMove1   lda $F000,y     ; 4  22
            sta NUSIZ1      ; 3  25   the last cycle that the HMOVE bar hides
          IF SCANLINES == 2
            jsr SecondLine  ;    25   of the row's second scanline
          ENDIF
            sta HMP1        ; 3  28
            stx HMP0        ; 3  31
            dey             ; 2  33
            cpy #$FF        ; 2  35
            bne Row         ; 3  38
            jmp DrawBelow
RowEnd
    ENDM
  ENDIF

; Turns the picture in RAM into what DRAW_SPRITE needs, and places the players.
    MAC PREPARE_SPRITE
      IF PLAYERS == 2
        ldx #RowEnd - Row - 1
.copy   lda Row,x
        sta RamRow,x
        dex
        bpl .copy
        COPY_WORD bits0, LoadBits0 + 1 + TO_RAM
        COPY_WORD bits1, LoadBits1 + 1 + TO_RAM
        COPY_WORD color0, LoadColor0 + 1 + TO_RAM
        COPY_WORD color1, LoadColor1 + 1 + TO_RAM
        COPY_WORD move0, LoadMove0 + 1 + TO_RAM
        COPY_WORD move1, LoadMove1 + 1 + TO_RAM
      ENDIF
        lda #PLAYERS - 1
        sta VDELP0
        ldy #LAST_ROW
        lda (move0),y       ; the first row's width is set in good time
        sta NUSIZ0
        lda start0
        ldx #0
        jsr Place
      IF PLAYERS == 2
        lda (move1),y
        sta NUSIZ1
        lda start1
        ldx #1
        jsr Place
      ENDIF
    ENDM

