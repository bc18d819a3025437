;-------------------------------------------------------------------------------
; The players' tables and places
;-------------------------------------------------------------------------------

; The rest of a picture. A sprite of one player has only the first part, whichever
; PLAYER draws it.
bits0       ds 2    ; GRP0 for each row
color0      ds 2    ; COLUP0
  IF WIDTHS
move0       ds 2    ; the row's NUSIZ0, and the next row's HMP0
start0      ds 1    ; from the origin to the first row drawn, modulo 160
  ELSE
shift0      ds 2    ; the HMP0 that leads to each row from the row above
mirrored0   ds 2    ; the same, negated
start0      ds 4    ; from the origin to the first row drawn, by orientation
size0       ds 1    ; NUSIZ0
  ENDIF
PLAYER_SIZE = . - bits0
  IF PLAYERS == 2
            ds PLAYER_SIZE
  ENDIF
PICTURE_SIZE = . - picture

bits1       = bits0 + PLAYER_SIZE
color1      = color0 + PLAYER_SIZE
start1      = start0 + PLAYER_SIZE
  IF WIDTHS
move1       = move0 + PLAYER_SIZE
  ELSE
shift1      = shift0 + PLAYER_SIZE
mirrored1   = mirrored0 + PLAYER_SIZE
size1       = size0 + PLAYER_SIZE
  ENDIF

FreeRam

    MAC PLACE
; Adds the origin's column to A, modulo 160.
FromOrigin
        clc
        adc spriteX
        bcs .wrap
        cmp #160
        bcc .done
.wrap   sbc #160
.done   rts

; Puts player X at the origin plus A. Keeps Y.
Place   jsr FromOrigin
PlaceAt sec
        sta WSYNC
Divide  sbc #15             ; each time round takes 15 colour clocks
        bcs Divide
        SAME_PAGE Divide
        eor #7              ; the remainder becomes a shift for HMOVE
        asl
        asl
        asl
        asl
        sta.wx HMP0,x
        sta RESP0,x
        rts

FinishPlacing
        lda orientation
        asl
        asl
        asl                 ; REFP reads bit 3, which is now FLIP_H
        sta WSYNC
        sta HMOVE           ; the fine part of Place
        sta REFP0
        sta REFP1
        sta WSYNC
        sta HMCLR
        rts
    ENDM

; With WIDTHS: gives the players their first row's size, and places them.
    MAC PLACE_BY_MOVES
        ldy #LAST_ROW
        lda (move0),y
        sta NUSIZ0 + PLAYER
        lda start0
        ldx #PLAYER
        jsr Place
      IF PLAYERS == 2
        lda (move1),y
        sta NUSIZ1
        lda start1
        ldx #1
        jsr Place
      ENDIF
    ENDM

