;-------------------------------------------------------------------------------
; The fireball
;
; It is the ball, because a missile would take its player's colour and width.
; The players cover it, so it never changes the sprite's picture.
;-------------------------------------------------------------------------------

BALL_WIDTH  = 4
BALL_HEIGHT = 6
BALL_LEFT   = 8     ; the first column clear of the HMOVE bar
BALL_WALL   = 161 - BALL_WIDTH  ; the first ballX that is too far right
BALL_TOP    = 16    ; more than any step, so that ballY cannot wrap

; Only bank 0 has these, and only if the sprite has a launch point.
FIREBALL_TABLES = $FD68
FIREBALL_CODE   = FIREBALL_TABLES + 256
TO_FLY          = FIREBALL_CODE
TO_LAUNCH       = FIREBALL_CODE + 3   ; fixed, so that SHOOT assembles without them

stepCopy         = picture  ; which is free in overscan
Motion_X         = ballX
Motion_Y         = ballY
Motion_Fractions = fractions
Motion_Velocity  = velocity
Motion_Clock     = clock
Motion_Temp      = temp

; Gives the next scanline's ENABL in A, in 9 cycles and with no table. VDELBL
; holds it back until that line writes GRP1, so it can be stored at any time.
; dcp, which decrements and compares, is undocumented but works on every 6507.
    MAC NEXT_BALL
        lda #BALL_HEIGHT - 1
        dcp ballLines       ; sets the carry on the fireball's lines
        adc #0              ; 5 or 6, and ENABL reads bit 1
    ENDM

    MAC PREPARE_BALL
        lda #BALL_COLOR
        sta COLUPF
        lda #$21            ; 4 clocks wide, and delayed
        sta CTRLPF
        sta VDELBL
        lda ballY
        beq .lines          ; counting down from 0 outlasts the picture
        sec
        sbc #BALL_TOP - BALL_HEIGHT
.lines  sta ballLines
        ldx ballX
        inx                 ; the ball starts a clock sooner than a player
        txa
        ldx #RESBL - RESP0
        jsr PlaceAt
    ENDM

; The part that every bank has, because it must reach the steps.
    MAC SHOOT
Shoot SUBROUTINE
        lda #LAUNCHES
        beq .done
        ldx paused
        bne .done
        SELECT_BANK
        jsr TO_FLY
        jsr Orient
        ldy #2 * STEP_SIZE - 1
.copy   lda (step),y
        sta stepCopy,y
        dey
        bne .copy
        ldx #0
        SELECT_BANK
        jmp TO_LAUNCH
.done   rts
    ENDM

    MAC FIREBALL
        jmp Fly
; Starts a fireball if the clip that the fire button plays has
; just reached a step with a LAUNCH_AT.
Launch SUBROUTINE
        lda aim
        and stepCopy + 1    ; FIRING and LAUNCH are both the sign
        bpl .done
        lda age
        bne .done
        lda orientation
        and #FLIP_H
        tax
        lda stepCopy + STEP_SIZE,x
        jsr FromOrigin
        cmp #BALL_LEFT
        bcs .notLeft
        lda #BALL_LEFT
.notLeft
        cmp #BALL_WALL
        bcc .notRight
        lda #BALL_WALL - 1
.notRight
        sta ballX
        lda orientation
        lsr
        tax
        lda stepCopy + STEP_SIZE + 2,x
        clc
        adc linesAbove
        cmp #BALL_TOP
        bcs .notHigh
        lda #BALL_TOP
.notHigh
        tay
        cpy #BALL_FLOOR
        bcc .notLow
        ldy #BALL_FLOOR
        dey
.notLow sty ballY
        lda #$88            ; the middle of its pixel
        sta fractions
        lda aim
        lsr
        lsr
        and #31
        ora #BALL_SPEED
        sta velocity
.done   rts

; Moves any fireball, and goes on to read the fire button. X is 0.
Fly SUBROUTINE
        lda ballY
        beq Aim
        jsr Motion_Move
        lda #BALL_LEFT - 1
        cmp ballX
        bcs .side
        lda #BALL_WALL - 1
        cmp ballX
        bcs .vertical
.side
        jsr Bounce
.vertical
        inx
        lda #BALL_TOP - 1
        cmp ballY
        bcs .bounce
        ldy #BALL_FLOOR
        dey
        tya
        cmp ballY
        bcs Aim
.bounce jsr Bounce

Aim SUBROUTINE
        lda aim
        bne .steer
        lda changes
        and inputs
        and #IN_FIRE
        beq .done
        lda flips
        and #FLIP_MASK
        lsr                 ; with no direction held, it goes the way the sprite faces
        lda #FIRING | Motion_RIGHT << 2
        bcc .faces
        lda #FIRING | Motion_LEFT << 2
.faces  sta aim
        jsr .steer

        ldx clip            ; the chosen clip, if it has a launch point
        jsr FindClip
        ldy #1
        lda (step),y
        bmi .play
        ldx #FIRE_CLIP
        jsr FindClip
.play   jmp BeginStep       ; which may leave this bank, so it returns to Shoot

.steer  lda inputs
        lsr
        lsr
        lsr
        lsr
        tax
        lda .aims,x
        beq .done
        sta aim
.done   rts

; By the joystick's bits: up, down, left and right from bit 0. Opposites cancel.
AIM_UP      = FIRING | FLIP_V
.aims   .byte 0, AIM_UP | 8 << 2, FIRING | 24 << 2, 0
        .byte FIRING | 16 << 2, AIM_UP | 12 << 2, FIRING | 20 << 2, FIRING | 16 << 2
        .byte FIRING, AIM_UP | 4 << 2, FIRING | 28 << 2, FIRING
        .byte 0, AIM_UP | 8 << 2, FIRING | 24 << 2, 0

; Bounces off a wall that lies between pixel A and the next. X chooses the axis.
Bounce SUBROUTINE
        sec
        rol
        sec
        sbc ballX,x
        sta ballX,x
        lda fractions
        eor .nibble,x
        sta fractions
        lda .turn,x
        sec
        sbc velocity
        eor velocity
        and #31
        eor velocity
        sta velocity
        rts
.nibble .byte $F0, $0F
.turn   .byte Motion_LEFT, Motion_RIGHT

        MOTION_ROUTINE
    ENDM

