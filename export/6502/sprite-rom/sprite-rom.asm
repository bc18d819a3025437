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
        sta GRP1            ; again, to clear the copies that VDELP0 and VDELBL show
        txs
.ram    sta $00,x
        dex
        bmi .ram
        ldx #0
        SELECT_BANK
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
        beq .first          ; the fireball never reaches this line

; HMOVE blacks out the first 8 clocks of its line. Strobing it on every line
; makes that a straight border, rather than a notch beside the sprite.
.above  NEXT_BALL
        sta ENABL
        lda #0
.first  sta WSYNC
        sta HMOVE
        sta VBLANK
        sta GRP1
        dex
        bne .above

        DRAW_SPRITE

DrawBelow SUBROUTINE
        ldx linesBelow
.below  NEXT_BALL
        sta ENABL
        lda #0
        sta WSYNC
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
        ldx #0
        SELECT_BANK
        jsr Steer
        jsr Shoot
.overscan
        lda INTIM
        bne .overscan
        jmp Frame

      IF SCANLINES == 2
; Shows the row again, unmoved. Returns on cycle 25, keeping A, X and Y.
SecondLine
        sta temp
        NEXT_BALL
        sta ENABL
        sta HMCLR
        sta WSYNC
        sta HMOVE           ; 3   3
        REPEAT_GRP1         ; 6   9
        lda temp            ; 3  12
        IDLE 7              ; 7  19
        rts
      ENDIF

; Copies the picture for this step, field and orientation into RAM, and switches
; to the bank that has its tables.
ChoosePicture SUBROUTINE
        jsr Orient
        ldy #3
        lda (step),y
        sta record + 1
        dey
        lda (step),y
        sta record
        dey
        lda (step),y
        and #BANK_BITS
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
        rts

; Works out which way up the sprite is, and where, and switches to the step's bank.
Orient SUBROUTINE
        ldx stepBank
        SELECT_BANK
        ldy #1
        lda aim
        and #FLIP_V
        ora flips
        eor (step),y
        and #FLIP_MASK
        sta orientation

; The whole canvas stays on the screen, with at least one line above and below.
        ldx #ORIGIN_LINES
        and #FLIP_V
        beq .upright
        ldx #ORIGIN_LINES_UP
.upright
        stx temp
        lda spriteY
        sec
        sbc temp
        bcs .notHigh
        lda #0
.notHigh
        cmp #MAX_TOP
        bcc .notLow
        lda #MAX_TOP
.notLow sta linesAbove
        clc
        adc temp
        sta spriteY
        lda #MAX_TOP
        sec
        sbc linesAbove
        sta linesBelow
        inc linesAbove
        inc linesBelow
        rts

; Adds the origin's column to A, modulo 160.
FromOrigin SUBROUTINE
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

Prepare SUBROUTINE
        lda #BACKGROUND
        sta COLUBK
        lda orientation
        asl
        asl
        asl                 ; REFP reads bit 3, which is now FLIP_H
        sta REFP0
        sta REFP1
        PREPARE_BALL
        PREPARE_SPRITE
        sta WSYNC
        sta HMOVE           ; the fine part of Place
        sta WSYNC
        sta HMCLR
        rts

        CLIP_PLAYER
        SHOOT
ProgramEnd
    ENDM

