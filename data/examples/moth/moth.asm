; Moth: a small game for trying out Wyrm on a game's own source.
;
; Fly the moth to the lamp with the left joystick, and the lamp moves on.
; Hold the button to fold the wings. The art is in art.asm.
;
;     dasm moth.asm -f3 -omoth.bin

        processor 6502

VSYNC   = $00
VBLANK  = $01
WSYNC   = $02
NUSIZ0  = $04
NUSIZ1  = $05
COLUP0  = $06
COLUP1  = $07
COLUPF  = $08
COLUBK  = $09
CTRLPF  = $0A
REFP0   = $0B
PF0     = $0D
PF1     = $0E
PF2     = $0F
RESP0   = $10
GRP0    = $1B
GRP1    = $1C
HMP0    = $20
VDELP0  = $25
HMOVE   = $2A
CXCLR   = $2C
CXPPMM  = $07
INPT4   = $0C
SWCHA   = $280
INTIM   = $284
TIM64T  = $296

HEIGHT     = 12         ; rows of the moth and of the lamp, two scanlines each
SKY_ROWS   = 80
HEDGE_ROWS = 8          ; four scanlines each
WING_HOLD  = 6          ; TV frames

        seg.u variables
        org $80
mothX   ds 1
lampX   ds 1
mothY   ds 1            ; the row of the sky on which its top is, from the bottom
lampY   ds 1
mothRow ds 1            ; these count down while the sky is drawn
lampRow ds 1
mothPtr ds 2
lampPtr ds 2
hold    ds 1
beat    ds 1
clock   ds 1

        seg code
        org $F000

Start   sei
        cld
        ldx #0
        txa
.clear  dex
        txs
        pha
        bne .clear

        lda #40
        sta mothX
        sta mothY
        lda #110
        sta lampX
        lda #56
        sta lampY
        lda #>MothUp
        sta mothPtr+1
        sta lampPtr+1
        lda #%101       ; double width
        sta NUSIZ0
        lda #1
        sta CTRLPF
        sta VDELP0
        lda #$90
        sta COLUBK

Frame   lda #%1110
.sync   sta WSYNC
        sta VSYNC
        lsr
        bne .sync
        lda #43
        sta TIM64T

        jsr Steer
        jsr Animate
        ldx #1
.place  lda mothX,x
        sta WSYNC
        sec
.divide sbc #15
        bcs .divide
        eor #7
        asl
        asl
        asl
        asl
        sta HMP0,x
        sta RESP0,x
        dex
        bpl .place
        sta WSYNC
        sta HMOVE

        lda #SKY_ROWS+HEIGHT
        sec
        sbc mothY
        sta mothRow
        lda #SKY_ROWS+HEIGHT
        sec
        sbc lampY
        sta lampRow
.wait   lda INTIM
        bne .wait
        sta WSYNC
        sta VBLANK
        sta CXCLR

; Two scanlines a row. The moth's bits wait in the vertical delay for the lamp's.
        ldx #SKY_ROWS
Sky     lda #0
        dec mothRow
        ldy mothRow
        cpy #HEIGHT
        bcs .noMoth
        lda (mothPtr),y
.noMoth sta GRP0
        sta WSYNC
        lda #0
        dec lampRow
        ldy lampRow
        cpy #HEIGHT
        bcs .noLamp
        lda (lampPtr),y
.noLamp pha
        lda LampColors,y
        ldy mothRow
        sta WSYNC
        sta COLUP1
        lda MothColors,y
        sta COLUP0
        pla
        sta GRP1
        dex
        bne Sky

        ldy #HEDGE_ROWS-1
Ground  sta WSYNC
        lda HedgeColors,y
        sta COLUPF
        lda Hedge0,y
        sta PF0
        lda Hedge1,y
        sta PF1
        lda Hedge2,y
        sta PF2
        stx GRP0
        stx GRP1
        sta WSYNC
        sta WSYNC
        sta WSYNC
        dey
        bpl Ground

        lda #2
        sta WSYNC
        sta VBLANK
        stx PF0
        stx PF1
        stx PF2
        ldx #29
.rest   sta WSYNC
        dex
        bne .rest
        jmp Frame

Steer   subroutine
        lda SWCHA       ; right, left, down and up, from bit 7; 0 is held
        ldx mothX
        ldy mothY
        asl
        bcs .left
        cpx #135
        bcs .left
        inc mothX
        ldx #0
        stx REFP0
.left   asl
        bcs .down
        cpx #12
        bcc .down
        dec mothX
        ldx #%1000
        stx REFP0
.down   asl
        bcs .up
        cpy #HEIGHT+3
        bcc .up
        dec mothY
.up     asl
        bcs .lamp
        cpy #SKY_ROWS-1
        bcs .lamp
        inc mothY

.lamp   bit CXPPMM
        bpl .done
        lda clock
        and #31
        clc
        adc #36
        sta lampY
        lda mothX       ; to the other side
        cmp #72
        lda #124
        bcc .moved
        lda #20
.moved  sta lampX
.done   rts

Animate subroutine
        inc clock
        dec hold
        bpl .wings
        lda #WING_HOLD-1
        sta hold
        inc beat
.wings  lda beat
        and #3
        bit INPT4
        bmi .pose
        lda #4
.pose   tax
        lda MothPoses,x
        sta mothPtr

        lda clock
        and #16
        beq .dim
        lda #HEIGHT
.dim    clc
        adc #<Lamp
        sta lampPtr
        rts

MothPoses
        .byte <MothUp, <MothLevel, <MothDown, <MothLevel, <MothFolded

        align 256
        include "art.asm"

        org $FFFC
        .word Start, Start
