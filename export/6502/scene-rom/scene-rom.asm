;-------------------------------------------------------------------------------
; The program. Start reading here
;-------------------------------------------------------------------------------

; The art ends here: the kernel reads up to 191 bytes past it.
KERNEL_START = $FBBE - HAS_LARGE * $119
SWITCHES     = $FFD8 - HAS_LARGE * $18 ; where BANK_END's code begins

; Moves animation timer {1} on by one frame, in at most 24 cycles.
    MAC ANIMATE
        dec hold + {1}
        bne .held
        ldx step + {1}
        lda NextHold,x
        sta hold + {1}
        lda NextStep,x
        sta step + {1}
.held
    ENDM

; Bank 0 holds Ranges, then this, and then the scene's tables.
    MAC LOGIC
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
        txs
.ram    sta $00,x
        dex
        bmi .ram
        jsr Restart
      IF HAS_LARGE
        lda #$FF            ; no input, and all the time that it wants
        sta TIM64T
        jsr CallLarge
      ENDIF
        jmp ToFrame

; A step of the game takes two frames: one moves the objects, and the other obeys
; the buttons. Both sort and test collisions in the time that is left, and both
; choose afresh what to show. The timer keeps the number of lines constant. Sort
; and Sweep stop once it falls below 128, which "bit INTIM" tests, and the program
; then waits for it to reach OVERSCAN_END or VBLANK_END.
Overscan SUBROUTINE
        ldx #$FF
        txs
        inc clock
        lda clock
        lsr
        bcs .control
        jsr Move
        READ_INPUTS
        jsr Steer
        UNSORT
        jmp .spare
.control
        READ_INPUTS
        lsr
        bcs .play
        jsr Restart
        jmp .spare
.play   rol
        jsr Control
        jsr Revive
.spare
      IF HAS_LARGE
        READ_INPUTS
        jsr CallLarge
      ENDIF
        sta CXCLR           ; marks in a trace where the work that cannot wait ends
        jsr Sort
        jsr Sweep
        lda #OVERSCAN_END
.wait   cmp INTIM
        bcc .wait
        jmp ToFrame

; FRAME comes back here on the last line of VSYNC.
Schedule SUBROUTINE
        lda #0
        sta WSYNC
        sta VSYNC
        lda #VBLANK_TIME
        sta TIM64T
      IF HAS_LARGE
        SCHEDULE_AROUND_LARGE
      ELSE
        SCHEDULE
      ENDIF
        sta CXCLR
        jsr Sweep
        jmp ToKernel

        SORT
        GAME
        COLLISIONS
LogicEnd
    ENDM

; In bank 1: the three lines of VSYNC, which have time to animate.
    MAC FRAME
Frame SUBROUTINE
        lda #2
        sta WSYNC
        sta VSYNC
        ANIMATE 0
        ANIMATE 1
        EMPTY_LISTS         ; 69
        sta WSYNC
        ANIMATE 2
        ANIMATE 3
        ANIMATE 4           ; 72
        sta WSYNC
        ANIMATE 5
        ANIMATE 6
        ldx #BACKGROUND
        lda flash
        beq .calm
        ldx #FLASH_COLOR
.calm   stx COLUBK
        jmp ToSchedule      ; 70 on arrival
    ENDM

; Comes before a table of {1} bytes. Reading across a page would cost a cycle.
    MAC ON_ONE_PAGE
      IF [. & $FF] + [{1}] > 256
        ALIGN 256, 0
      ENDIF
    ENDM

; Follows the art.
    MAC ART_END
      IF . > KERNEL_START
        ECHO "The art is", [. - KERNEL_START]d, "bytes too large."
        ERR
      ELSE
        ds KERNEL_START - ., 0
      ENDIF
    ENDM

; Ends bank {1}. The console may wake up in any. Reading a hotspot switches
; banks, so the instruction after it comes from the new one.
    MAC BANK_END
      IF . > SWITCHES
        ECHO "Bank", [{1}]d, "is", [. - SWITCHES]d, "bytes too full."
        ERR
      ELSE
        ds SWITCHES - ., 0
      ENDIF
      IF {1} == 0
Wake        = .
ToKernel    = . + 6
ToLogic     = . + 12
ToFrame     = . + 18
ToSchedule  = . + 24
CallLarge   = . + 30
Return      = . + 36
ToArt       = . + 40
FromArt     = . + 46
      ENDIF
        sta $1F00 + LOGIC_HOTSPOT
        jmp PowerOn
        sta $1F00 + KERNEL_HOTSPOT
        jmp DrawPicture
        sta $1F00 + LOGIC_HOTSPOT
        jmp Overscan
        sta $1F00 + KERNEL_HOTSPOT
        jmp Frame
        sta $1F00 + LOGIC_HOTSPOT
        jmp Schedule
      IF HAS_LARGE
        sta $1F00 + LARGE_HOTSPOT
        jmp Large
        sta $1F00 + LOGIC_HOTSPOT
        rts
        sta $1F00,x
        jmp DrawLarge
        sta $1F00 + KERNEL_HOTSPOT
        jmp BelowLarge
      ENDIF
        ds $FFFC - ., 0
        .word Wake, Wake
    ENDM

