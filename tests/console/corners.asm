; Corners of the 6507 that random programs seldom reach. The results stay in RAM.

        processor 6502

WSYNC   = $02

Left    = $80
Right   = $81
Sums    = $82           ; four bytes for each of adc, sbc and arr
Done    = $90
Results = $91
InRam   = $A0

; Adds A and the flags to the four bytes from {1}.
        mac SUM
        php
        cld
        adc {1}
        sta {1}
        adc {1}+1
        sta {1}+1
        pla
        adc {1}+2
        sta {1}+2
        adc {1}+3
        sta {1}+3
        endm

; Readies a decimal operation on Left, with the carry from bit 0 of Y.
        mac READY
        tya
        lsr
        lda Left
        sed
        endm

        org $F000
        .byte >Wrapped  ; where jmp ($F0FF) finds its high byte

Start   ldx #$FF
        txs
        jmp ($F0FF)

        org $F0FF
        .byte <Wrapped, >Start

; A zero-page pointer at $FF takes its high byte from $00, which is the TIA.
Wrapped lda #$81
        sta $FF
        lda #$5A
        sta Left+1
        ldy #0
        lda ($FF),y
        sta Results

; With the stack in the TIA, jsr and brk stop on WSYNC before their last reads.
        ldx #WSYNC+1
        txs
        jsr Called
Called  lda $284
        sta Results+1
        ldx #WSYNC+2
        txs
        brk
Broken  ldx #$FF
        txs
        lda $284
        sta Results+2

; Code in RAM: arr #Right, rts.
        lda #$6B
        sta InRam
        lda #$60
        sta InRam+2

; Decimal adc, sbc and arr for every left operand and carry, and every STEP-th right one.
Next    READY
        adc Right
        SUM Sums
        READY
        sbc Right
        SUM Sums+4
        lda Right
        sta InRam+1
        READY
        jsr InRam
        SUM Sums+8
        inc Left
        beq Row
        jmp Next
Row     iny
        tya
        lsr
        bcs Again
        lda Right
        adc #STEP
        sta Right
        bcs Finish
Again   jmp Next

Finish  inc Done
Forever jmp Forever

        org $FFFC
        .word Start, Broken
