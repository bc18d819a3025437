;-------------------------------------------------------------------------------
; The console
;-------------------------------------------------------------------------------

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
REFP1   = $0C
PF0     = $0D
PF1     = $0E
PF2     = $0F
RESP0   = $10
RESBL   = $14
GRP0    = $1B
GRP1    = $1C
ENABL   = $1F
HMP0    = $20
HMP1    = $21
VDELP0  = $25
VDELBL  = $27
HMOVE   = $2A
HMCLR   = $2B
CXCLR   = $2C
INPT4   = $0C
SWCHA   = $280
SWACNT  = $281
SWCHB   = $282
SWBCNT  = $283
INTIM   = $284
TIM64T  = $296

; Lets {1} cycles go by, at least 2. It may change the flags.
    MAC IDLE
      IF [{1}] & 1
        bit $80
        REPEAT [[{1}] - 3] / 2
        nop
        REPEND
      ELSE
        REPEAT [{1}] / 2
        nop
        REPEND
      ENDIF
    ENDM

; Put this after a timed loop that starts at {1}. It stops the assembly if the loop
; crosses a page, because its branch would then take one more cycle.
    MAC SAME_PAGE
      IF [{1} ^ .] & $FF00
        ECHO "The loop at", {1}, "crosses a page. Move it."
        ERR
      ENDIF
    ENDM

; Switches to the bank in X. Every bank has the same code at the same addresses,
; so the program runs on and only the data changes. A 4K cartridge ignores it.
    MAC SELECT_BANK
        lda $FF00 + FIRST_HOTSPOT,x
    ENDM

; Ends a bank. The console may wake up in any of them.
    MAC VECTORS
      IF . > $FFF4
        ECHO "A bank is", [. - $FFF4]d, "bytes too full."
        ERR
      ELSE
        ds $FFFC - ., 0
      ENDIF
        .word PowerOn, PowerOn
    ENDM

