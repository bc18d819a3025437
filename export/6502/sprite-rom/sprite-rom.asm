;-------------------------------------------------------------------------------
; The program, which every bank begins with
;
; The kernel above gives it the macros PREPARE, DRAW_SCREEN, AFTER_FRAME and RESTART.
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
        DRAW_SCREEN

        lda #2
        sta WSYNC
        sta VBLANK
        lda #OVERSCAN_TIME
        sta TIM64T
        jsr Animate
        ldx #0
        SELECT_BANK
        jsr Steer
        AFTER_FRAME
.overscan
        lda INTIM
        bne .overscan
        jmp Frame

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

; Gets the TIA and the kernel ready for the picture in RAM.
Prepare SUBROUTINE
        lda #BACKGROUND
        sta COLUBK
        PREPARE

        CLIP_PLAYER
ProgramEnd
    ENDM

