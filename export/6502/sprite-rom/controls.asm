;-------------------------------------------------------------------------------
; The joystick, the switches and the clips
;-------------------------------------------------------------------------------

; With "dasm -DINPUT_TABLE" the ROM plays itself from these 32 bytes, for 8 TV
; frames each, so that an emulator can be tested with nobody at the controls.
    MAC INPUT_BYTES
        ds 2, IN_RIGHT | IN_UP
        ds 9, IN_RIGHT | IN_UP | IN_FIRE
        .byte IN_UP, IN_UP, IN_SELECT, 0, IN_LEFT, IN_LEFT | IN_SELECT
        ds 10, IN_LEFT | IN_DOWN | IN_LEFT_A
        .byte IN_RIGHT | IN_LEFT_A, IN_FIRE, IN_RESET, IN_DOWN, 0
    ENDM

; Only bank 0 has this part. It ends by jumping to the clips, which every bank has.
    MAC CONTROLS
; Returns the IN_ bits in A.
ReadInputs SUBROUTINE
      IFCONST INPUT_TABLE
        lda clock
        lsr
        lsr
        lsr
        tax
        lda .table,x
        rts
.table  INPUT_BYTES
      ELSE
        lda SWCHB
        eor #IN_SELECT | IN_RESET
        and #$40 | IN_SELECT | IN_RESET
        cmp #$40            ; the left difficulty switch
        bcc .atB
        eor #$40 | IN_LEFT_A
.atB    sta changes
        lda SWCHA
        eor #$FF
        and #$F0
        ora changes
        bit INPT4
        bmi .done
        ora #IN_FIRE
.done   rts
      ENDIF
        ds ReadInputs + 42 - ., 0   ; both take the same room, so no table moves

Steer SUBROUTINE
        jsr ReadInputs
        tax
        eor inputs
        sta changes
        stx inputs

        bit inputs
        bpl .notRight
        lda flips
        and #FLIP_V
        sta flips
        ldx spriteX
        inx
        cpx #160
        bcc .right
        ldx #0
.right  stx spriteX
.notRight
        bvc .notLeft
        lda flips
        ora #FLIP_H
        sta flips
        ldx spriteX
        bne .left
        ldx #160
.left   dex
        stx spriteX
.notLeft
        lda inputs          ; Orient keeps the sprite on the screen
        and #IN_DOWN
        beq .notDown
        inc spriteY
.notDown
        lda inputs
        and #IN_UP
        beq .notUp
        lda spriteY
        beq .notUp
        dec spriteY
.notUp
        lda changes
        and #IN_LEFT_A
        beq .sameWayUp
        and inputs
        lsr
        lsr                 ; now it is FLIP_V or 0
        eor flips
        and #FLIP_V
        eor flips
        sta flips
.sameWayUp
        lda changes
        and inputs          ; newly pressed
        lsr
        bcs Restart
        lsr
        bcs .select
        rts
.select ldx clip
        inx
        cpx #CLIPS
        bcc .start
        ldx #0
.start  jmp StartClip

Restart lda #FIRST_X
        sta spriteX
        lda #FIRST_Y
        sta spriteY
        lda flips
        and #FLIP_V
        sta flips
        RESTART
        ldx #0
        jmp StartClip
ClipStarts
    ENDM

    MAC CLIP_PLAYER
; Chooses the clip in X, and starts it.
StartClip SUBROUTINE
        stx clip
        lda #0
        sta aim
        jsr FindClip
; Follows each GO_TO to its target, until "step" points at a step that shows a frame.
BeginStep
        ldx stepBank
        SELECT_BANK
        ldy #0
        sty age
        lda (step),y
        bne Return
        iny
        lda (step),y
        and #BANK_BITS
        lsr
        lsr
        sta stepBank
        iny
        lda (step),y
        tax
        iny
        lda (step),y
        sta step + 1
        stx step
        jmp BeginStep

; Points "step" at the GO_TO that bank 0 has for the clip in X.
FindClip
        lda #0
        sta stepBank
        sta step + 1
        txa
        asl
        rol step + 1
        asl
        rol step + 1
        adc #<ClipStarts
        sta step
        lda step + 1
        adc #>ClipStarts
        sta step + 1
Return  rts

Animate SUBROUTINE
        inc clock
        lda paused
        bne Return
        ldx stepBank
        SELECT_BANK
        inc age
        lda age
        ldy #0
        cmp (step),y
        bcc Return
        iny
        lda (step),y
        asl                 ; LAUNCH is now the carry, and LOOPS the sign
        bpl .goOn
        ldx clip            ; fire plays its clip only once
        bit aim
        bmi StartClip
.goOn   and #LAST << 1
        beq .size
        lda #0
        sta aim
.size   lda #STEP_SIZE
        bcc .add
        lda #2 * STEP_SIZE - 1  ; the carry is set
.add    adc step
        sta step
        bcc BeginStep
        inc step + 1
        bcs BeginStep
    ENDM

