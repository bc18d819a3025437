#if rows_of_four
; A turn of the loop is four scanlines of exactly 76 cycles, on every path. The
; playfield changes on the first. Once in a turn, each player's addresses move on
; by four entries, or to its blank ones: P0 then reads entries 4 to 1, and P1, a
; scanline later, 3 to 0. P0's bits wait for the write to GRP1. The first scanline
; needs six writes before the beam shows, so the stack pointer carries one value.
@Done:
    ldx @stack
    txs
    lda #0
    sta HMCLR
    sta GRP0
    sta WSYNC
    sta GRP1                        ; 3   3
    sta VDELP0                      ; 3   6
    sta PF0                         ; 3   9
    sta PF1                         ; 3  12
    sta PF2                         ; 3  15
    rts                             ; 6  21
@Turn:
    ldy #1                          ; 2  39  load ahead for the next turn's first scanline
    lda (@color1),y                 ; 5  44
    sta @nextColor                  ; 3  47
    lda (@bits1),y                  ; 5  52
    sta @nextBits                   ; 3  55
    cmp @turns                      ; 3  58  to pass the time
    iny                             ; 2  60
    lda (@bits0),y                  ; 5  65
    sta GRP0                        ; 3  68
    lda (@bits1),y                  ; 5  73
    sta GRP1                        ; 3   0  the fourth scanline
    lda (@color0),y                 ; 5   5
    sta COLUP0                      ; 3   8
    lda (@color1),y                 ; 5  13
    sta COLUP1                      ; 3  16
@Enter:
    ldy #1                          ; 2  18
    lda (@bits0),y                  ; 5  23
    sta GRP0                        ; 3  26
    ldy @fieldRow                   ; 3  29
    bmi @Done                       ; 2  31
#if narrow
    lda #0                          ; 2  33
    cmp @turns                      ; 3  36  to pass the time
#else
    lda (@left0),y                  ; 5  36
#endif
    sta @nextPF0                    ; 3  39
    lda (@left1),y                  ; 5  44
    sta @nextPF1                    ; 3  47
#if row_backgrounds
    lda (@background),y             ; 5  52
#else
    lda @background                 ; 3  50
    nop                             ; 2  52
#endif
    tax                             ; 2  54
    lda (@color),y                  ; 5  59
    tay                             ; 2  61
    nop                             ; 2  63
    lda @nextPF1                    ; 3  66
    sta PF1                         ; 3  69  from 69, when a mirrored half has shown it
    lda @nextPF0                    ; 3  72
    sta PF0                         ; 3  75  from 75
    stx COLUBK                      ; 3   2  the first scanline
    sty COLUPF                      ; 3   5
    tsx                             ; 2   7
    stx COLUP0                      ; 3  10
    lda @nextColor                  ; 3  13
    sta COLUP1                      ; 3  16
    lda @nextBits                   ; 3  19
    sta GRP1                        ; 3  22  by 22
    ldy @fieldRow                   ; 3  25
    lda (@left2),y                  ; 5  30
    sta PF2                         ; 3  33  by 38
    sec                             ; 2  35
    lda @row0                       ; 3  38
    sbc #4                          ; 2  40
    sta @row0                       ; 3  43
    cmp @limit0                     ; 3  46
    bcs @Blank0                     ; 2  48
    adc @base0                      ; 3  51
    sta @bits0                      ; 3  54
    adc @toColor0                   ; 3  57
    sta @color0                     ; 3  60
@Moved0:
    ldy #4                          ; 2  62
    lda (@bits0),y                  ; 5  67
    sta GRP0                        ; 3  70
    lda (@color0),y                 ; 5  75
    sta COLUP0                      ; 3   2  the second scanline
    ldy #0                          ; 2   4
    lda (@bits1),y                  ; 5   9
    sta GRP1                        ; 3  12
    lda (@color1),y                 ; 5  17
    sta COLUP1                      ; 3  20
    sec                             ; 2  22
    lda @row1                       ; 3  25
    sbc #4                          ; 2  27
    sta @row1                       ; 3  30
    cmp @limit1                     ; 3  33
    bcs @Blank1                     ; 2  35
    adc @base1                      ; 3  38
    sta @bits1                      ; 3  41
    adc @toColor1                   ; 3  44
    sta @color1                     ; 3  47
@Moved1:
    ldy #1                          ; 2  49
    lda (@color0),y                 ; 5  54
    tax                             ; 2  56
    txs                             ; 2  58  P0's colour on the next turn's first scanline
    ldy #3                          ; 2  60
    lda (@bits0),y                  ; 5  65
    sta GRP0                        ; 3  68
    lda (@bits1),y                  ; 5  73
    sta GRP1                        ; 3   0  the third scanline
    lda (@color0),y                 ; 5   5
    sta COLUP0                      ; 3   8
    lda (@color1),y                 ; 5  13
    sta COLUP1                      ; 3  16
    dec @turns                      ; 5  21
    bne @SameRow                    ; 2  23
    lda @rowLines                   ; 3  26
    sta @turns                      ; 3  29
    dec @fieldRow                   ; 5  34
@Counted:
    jmp @Turn                       ; 3  37
@Blank0:
    lda @base0                      ; 3  52
    sta @bits0                      ; 3  55
    nop                             ; 2  57
    jmp @Moved0                     ; 3  60
@Blank1:
    lda @base1                      ; 3  39
    sta @bits1                      ; 3  42
    nop                             ; 2  44
    jmp @Moved1                     ; 3  47
@SameRow:
    nop                             ; 2  26
    nop                             ; 2  28
    cmp @turns                      ; 3  31
    jmp @Counted                    ; 3  34
#endif
