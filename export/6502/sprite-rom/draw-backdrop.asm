;-------------------------------------------------------------------------------
; The kernel: a plain sprite over a playfield
;
; Every bank ends with the playfield, as eight pages: one for each register that
; a scanline writes. The bottom scanline of the screen is at index 1.
;
; Beside the sprite there is time for four stores before the beam shows. Two
; players take two for their bits, and the others go either to their colours
; (ROW_COLORS) or to the playfield's. That loop takes exactly 76 cycles, and runs
; in RAM, where the tables' addresses can be written into its instructions.
;
; The columns are the cycles that an instruction takes, and the cycle of the
; scanline on which it ends.
;-------------------------------------------------------------------------------

LINE_CYCLES = 75            ; and an idle one

BACKDROP    = $F800
Left0       = BACKDROP
Left1       = BACKDROP + $100
Left2       = BACKDROP + $200
Right0      = BACKDROP + $300
Right1      = BACKDROP + $400
Right2      = BACKDROP + $500
Colors      = BACKDROP + $600
Backgrounds = BACKDROP + $700

RamRow      = FreeRam
TO_RAM      EQM RamRow - Row
BOTH_COLORS = PLAYERS == 2 && ROW_COLORS

    MAC DRAW_SCREEN
        lda linesBelow
        clc
        adc #HEIGHT
        sta temp            ; the index of the sprite's top row
        adc linesAbove
        tax
        lda Left0,x
        sta PF0
        lda Backgrounds,x
.vblank ldy INTIM
        bne .vblank
        sty VBLANK          ; the rest of this line is black anyway
        beq .first

Above   lda Left0,x         ; 4  57
        sta PF0             ; 3  60   for the next line, from 53 on
        lda Backgrounds,x   ; 4  64
.first  sta WSYNC
        ;------------------------------ new scanline
        sta COLUBK          ; 3   3
        lda Colors,x        ; 4   7
        sta COLUPF          ; 3  10
        lda Left1,x         ; 4  14
        sta PF1             ; 3  17   by 27
        lda Left2,x         ; 4  21
        sta PF2             ; 3  24   by 38
        lda Right0,x        ; 4  28
        sta PF0             ; 3  31   from 27 to 48
        lda Right1,x        ; 4  35
        sta PF1             ; 3  38   from 37 to 54
        lda Right2,x        ; 4  42
        dex                 ; 2  44
        cpx temp            ; 3  47
        sta PF2             ; 3  50   from 48 to 64
        bne Above           ; 2  52
        ldy #LAST_ROW       ; 2  54
        jmp RamRow          ; 3  57

Row
LoadLeft0   lda Left0,y     ; 4  61
            sta.w PF0       ; 4  65   the long form uses up the idle cycle
LoadSecond  ldx $F000,y     ; 4  69
LoadFirst   lda $F000,y     ; 4  73
            sta GRP0 + PLAYER ; 3  76
            ;-------------------------- new scanline
          IF PLAYERS == 2
            stx GRP1        ; 3   3
          ELSE
            stx COLUP0 + PLAYER ; 3   3
          ENDIF
          IF BOTH_COLORS
LoadThird   lda $F000,y     ; 4   7
            sta COLUP0      ; 3  10
LoadFourth  lda $F000,y     ; 4  14
            sta COLUP1      ; 3  17
          ELSE
LoadThird   lda Colors,y    ; 4   7
            sta COLUPF      ; 3  10
LoadFourth  lda Backgrounds,y ; 4  14
            sta COLUBK      ; 3  17
          ENDIF
LoadLeft1   lda Left1,y     ; 4  21
            sta PF1         ; 3  24
LoadLeft2   lda Left2,y     ; 4  28
            sta PF2         ; 3  31
LoadRight0  lda Right0,y    ; 4  35
            sta PF0         ; 3  38
LoadRight1  lda Right1,y    ; 4  42
            sta PF1         ; 3  45
LoadRight2  lda Right2,y    ; 4  49
            sta PF2         ; 3  52
            dey             ; 2  54
            bpl Row         ; 3  57
            jmp DrawBelow   ; 3  59
RowEnd

DrawBelow
        ldx linesBelow      ; 3  62
.below  lda Left0,x         ; 4  66
        sta PF0             ; 3  69
        ldy #0              ; 2  71
        sta WSYNC           ; 3  74
        ;------------------------------ new scanline
        sty GRP0            ; 3   3
        sty GRP1            ; 3   6
        lda Backgrounds,x   ; 4  10
        sta COLUBK          ; 3  13
        lda Colors,x        ; 4  17
        sta COLUPF          ; 3  20
        lda Left1,x         ; 4  24
        sta PF1             ; 3  27
        lda Left2,x         ; 4  31
        sta PF2             ; 3  34
        lda Right0,x        ; 4  38
        sta PF0             ; 3  41
        lda Right1,x        ; 4  45
        sta PF1             ; 3  48
        lda Right2,x        ; 4  52
        sta PF2             ; 3  55
        dex                 ; 2  57
        bne .below          ; 3  60
    ENDM

    MAC PREPARE
        ldx #RowEnd - Row - 1
.copy   lda Row,x
        sta RamRow,x
        dex
        bpl .copy
        ldx linesBelow      ; makes index 0 the scanline of the sprite's bottom row
        inx
        stx.z LoadLeft0 + 1 + TO_RAM
        stx.z LoadLeft1 + 1 + TO_RAM
        stx.z LoadLeft2 + 1 + TO_RAM
        stx.z LoadRight0 + 1 + TO_RAM
        stx.z LoadRight1 + 1 + TO_RAM
        stx.z LoadRight2 + 1 + TO_RAM
      IF BOTH_COLORS
        COPY_WORD color0, LoadThird + 1 + TO_RAM
        COPY_WORD color1, LoadFourth + 1 + TO_RAM
      ELSE
        stx.z LoadThird + 1 + TO_RAM
        stx.z LoadFourth + 1 + TO_RAM
      ENDIF
        COPY_WORD bits0, LoadFirst + 1 + TO_RAM
        ldy #0
        sty COLUBK
        sty COLUPF
      IF PLAYERS == 2
        COPY_WORD bits1, LoadSecond + 1 + TO_RAM
        lda (color0),y
        sta COLUP0
        lda (color1),y
        sta COLUP1
      ELSE
        COPY_WORD color0, LoadSecond + 1 + TO_RAM
      ENDIF
        PLACE_BY_MOVES
        jmp FinishPlacing
        PLACE
    ENDM

    MAC RESTART
    ENDM

    MAC AFTER_FRAME
    ENDM

