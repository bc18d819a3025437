;-------------------------------------------------------------------------------
; The program, which every bank begins with
;-------------------------------------------------------------------------------

    MAC COPY_WORD
        lda {1}
        sta.z {2}
        lda {1} + 1
        sta.z {2} + 1
    ENDM

    MAC PROGRAM
; Nothing can be assumed at power-on: RAM, registers and the TIA hold anything.
PowerOn SUBROUTINE
        sei
        cld
        lda #2
        sta VBLANK
        lda #0
        sta SWACNT
        sta SWBCNT
        ldx #CXCLR - NUSIZ0
.tia    sta NUSIZ0,x
        dex
        bpl .tia
        sta GRP1            ; again, to clear the copy of GRP0 that VDELP0 shows
        txs
.ram    sta $00,x
        dex
        bmi .ram
        jsr Restart

; One TV frame. The timer measures the blank lines, so the work done in them
; cannot change how many there are.
Frame SUBROUTINE
        lda #2
        sta WSYNC
        sta VSYNC
        sta WSYNC
        sta WSYNC
        sta WSYNC
        lda #0
        sta VSYNC
        lda #VBLANK_TIME
        sta TIM64T
        jsr ChoosePicture
        jsr Prepare
        ldx linesAbove
.vblank lda INTIM
        bne .vblank

; HMOVE blacks out the first 8 clocks of its line. Strobing it on every line
; makes that a straight border, rather than a notch beside the sprite.
.above  sta WSYNC
        sta HMOVE
        sta VBLANK
        dex
        bne .above

        DRAW_SPRITE

DrawBelow SUBROUTINE
        ldx linesBelow
        lda #0
.below  sta WSYNC
        sta HMOVE
        sta GRP0
        sta GRP1
        dex
        bne .below

        lda #2
        sta WSYNC
        sta VBLANK
        lda #OVERSCAN_TIME
        sta TIM64T
        jsr Animate
        jsr Steer
.overscan
        lda INTIM
        bne .overscan
        jmp Frame

; Puts player X at the origin plus A. Keeps Y.
Place SUBROUTINE
        clc
        adc spriteX
        bcs .wrap
        cmp #160
        bcc .placed
.wrap   sbc #160
.placed sec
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

      IF SCANLINES == 2
; Shows the row again, unmoved. Returns on cycle 25, keeping A, X and Y.
SecondLine
        IDLE 4
        sta HMCLR
        sta WSYNC
        sta HMOVE
        IDLE 16
        rts
      ENDIF

; Copies the picture for this step, field and orientation into RAM, and switches
; to the bank that has its tables.
ChoosePicture SUBROUTINE
        ldx stepBank
        SELECT_BANK
        ldy #3
        lda (step),y
        sta record + 1
        dey
        lda (step),y
        sta record
        dey
        lda (step),y
        eor flips
        and #FLIP_MASK
        sta orientation
        lda (step),y
        lsr
        lsr
        tax
        SELECT_BANK

        lda clock
        and #FIELD_MASK
        beq .field
        lda #FIELD_SIZE
.field
      IF WIDTHS
        ldx orientation
        clc
.skip   dex
        bmi .found
        adc #PICTURE_SIZE
        bcc .skip
.found
      ENDIF
        tay
        ldx #0
.copy   lda (record),y
        sta picture,x
        iny
        inx
        cpx #PICTURE_SIZE
        bne .copy
        ldx tableBank
        SELECT_BANK

; The whole canvas stays on the screen, with at least one line above and below.
        ldx #ORIGIN_LINES
        lda orientation
        and #FLIP_V
        beq .upright
        ldx #ORIGIN_LINES_UP
.upright
        stx record
        lda spriteY
        sec
        sbc record
        bcs .notHigh
        lda #0
.notHigh
        cmp #MAX_TOP
        bcc .notLow
        lda #MAX_TOP
.notLow sta linesAbove
        clc
        adc record
        sta spriteY
        lda #MAX_TOP
        sec
        sbc linesAbove
        sta linesBelow
        inc linesAbove
        inc linesBelow
        rts

Prepare SUBROUTINE
        lda #BACKGROUND
        sta COLUBK
        lda orientation
        asl
        asl
        asl                 ; REFP reads bit 3, which is now FLIP_H
        sta REFP0
        sta REFP1
        PREPARE_SPRITE
        sta WSYNC
        sta HMOVE           ; the fine part of Place
        sta WSYNC
        sta HMCLR
        rts

        CONTROLS
ClipStarts
    ENDM

