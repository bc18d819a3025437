;-------------------------------------------------------------------------------
; The kernel: bits, colour, shift and width on every row
;
; One byte of a "move" table serves two registers: NUSIZ reads this row's width
; or copies in the low bits, and HMP reads the next row's shift in the high ones.
; Each orientation has its own tables, so the kernel always counts down.
;
; The columns are the cycles that an instruction takes, and the cycle of the
; scanline on which it ends.
;-------------------------------------------------------------------------------

  IF PLAYERS == 1
LINE_CYCLES = 61

; Stores the row's GRP1 again, in 8 cycles.
    MAC REPEAT_GRP1
      IF PLAYER
        lda (bits0),y
      ELSE
        lda #0
        IDLE 3
      ENDIF
        sta GRP1
    ENDM

    MAC DRAW_SPRITE
        ldy #LAST_ROW
Row     NEXT_BALL           ; 9  43
        sta ENABL           ; 3  46
        lda (color0),y      ; 5  51
        tax                 ; 2  53
        lda (bits0),y       ; 5  58
        sta WSYNC           ; 3  61
        ;------------------------------ new scanline
        sta HMOVE           ; 3   3
        sta GRP0 + PLAYER   ; 3   6
        stx COLUP0 + PLAYER ; 3   9
        lda (move0),y       ; 5  14
        sta NUSIZ0 + PLAYER ; 3  17
        ldx #0              ; 2  19
        stx GRP1 - PLAYER   ; 3  22
      IF SCANLINES == 2
        jsr SecondLine
      ELSE
        IDLE 2              ; 2  24
      ENDIF
        sta HMP0 + PLAYER   ; 3  27   no sooner: HMOVE is still reading it
        dey                 ; 2  29
        cpy #$FF            ; 2  31
        bne Row             ; 3  34
        SAME_PAGE Row
    ENDM

  ELSE
LINE_CYCLES = 75            ; and an idle one

; For two players, loads through pointers would take the whole line. So the loop
; runs in RAM, where the tables' addresses can be written into its instructions.
; It takes exactly 76 cycles and has no WSYNC.
RamRow      = FreeRam
TO_RAM      EQM RamRow - Row

    MAC REPEAT_GRP1
        lda.z NextBits1 + 1 + TO_RAM
        sta GRP1
        IDLE 2
    ENDM

    MAC DRAW_SPRITE
        ldy #LAST_ROW       ; 2  15
        IDLE 20             ;    35
        jmp RamRow          ; 3  38

Row
LoadBits0   lda $F000,y     ; 4  42
            sta GRP0        ; 3  45   VDELP0 holds it back until GRP1 is written
LoadBits1   lda $F000,y     ; 4  49
            sta.z NextBits1 + 1 + TO_RAM ; 3  52
            NEXT_BALL       ; 9  61
            sta.w ENABL     ; 4  65   the long form uses up the idle cycle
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
        PLACE_BY_MOVES
    ENDM

