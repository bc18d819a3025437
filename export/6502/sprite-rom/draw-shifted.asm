;-------------------------------------------------------------------------------
; The kernel: bits, colour and shift on every row
;
; The columns are the cycles that an instruction takes, and the cycle of the
; scanline on which it ends when there are two players.
;-------------------------------------------------------------------------------

  IF PLAYERS == 2
LINE_CYCLES = 75
  ELSE
LINE_CYCLES = 54
  ENDIF

    MAC LOAD_SHIFTS
        lda (shift0),y      ; 5
        sta HMP0 + PLAYER   ; 3       not before 27: HMOVE is still reading it
      IF PLAYERS == 2
        lda (shift1),y      ; 5
        sta HMP1            ; 3
      ENDIF
    ENDM

; Everything that shows must be stored by cycle 25, while the black bar that
; HMOVE leaves still hides the beam. So the bits are loaded on the line above.
; With one player, X stays 0.
    MAC DRAW_ROW
        NEXT_BALL           ; 9  57
        sta ENABL           ; 3  60
      IF PLAYERS == 2
        lda (bits1),y       ; 5  65
        tax                 ; 2  67
      ENDIF
        lda (bits0),y       ; 5  72
        sta WSYNC           ; 3  75
        ;------------------------------ new scanline
        sta HMOVE           ; 3   3
        sta GRP0 + PLAYER   ; 3   6
        stx GRP1 - PLAYER   ; 3   9
        lda (color0),y      ; 5  14
        sta COLUP0 + PLAYER ; 3  17
      IF PLAYERS == 2
        lda (color1),y      ; 5  22
        sta COLUP1          ; 3  25
      ENDIF
      IF SCANLINES == 2
        jsr SecondLine      ;    25   of the row's second scanline
      ENDIF
    ENDM

; Stores the row's GRP1 again, in 8 cycles.
    MAC REPEAT_GRP1
      IF PLAYER
        lda (bits0),y
        sta GRP1
      ELSE
        stx GRP1
        IDLE 5
      ENDIF
    ENDM

    MAC DRAW_SPRITE
        lda orientation
        and #FLIP_V
        bne .upsideDown

        ldy #LAST_ROW
        jmp .first
Down    LOAD_SHIFTS         ;    48
.first  DRAW_ROW            ;    25
        dey                 ; 2  27
        cpy #$FF            ; 2  29   up to 128 rows, a bpl needs no cpy
        bne Down            ; 3  32
        SAME_PAGE Down
        jmp DrawBelow

; Upside down needs no tables of its own. It counts the other way, and leaves
; each row by undoing the shift that leads to it, which is the mirrored shift.
.upsideDown
        ldy #0
Up      DRAW_ROW            ;    25
      IF PLAYERS == 1
        IDLE 2
      ENDIF
        LOAD_SHIFTS         ;    41
        iny                 ; 2  43
        cpy #HEIGHT         ; 2  45
        bne Up              ; 3  48
        SAME_PAGE Up
    ENDM

; Turns the picture in RAM into what DRAW_SPRITE needs, and places the players.
    MAC PREPARE_SPRITE
        ldy orientation
        beq .ready
        cpy #FLIP_H | FLIP_V    ; two flips negate the shifts twice
        beq .ready
        COPY_WORD mirrored0, shift0
      IF PLAYERS == 2
        COPY_WORD mirrored1, shift1
      ENDIF
.ready  lda size0
        sta NUSIZ0 + PLAYER
        lda start0,y
        ldx #0
        stx VDELP0
        ldx #PLAYER
        jsr Place
      IF PLAYERS == 2
        lda size1
        sta NUSIZ1
        lda start1,y
        ldx #1
        jsr Place
      ENDIF
    ENDM

