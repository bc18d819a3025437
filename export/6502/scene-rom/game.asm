;-------------------------------------------------------------------------------
; The game: moving, steering, firing and coming back
;-------------------------------------------------------------------------------

SHIP_SPEED  = 2             ; clocks or lines a step. A step is two frames
WEAPONS     = 3
FLASH_STEPS = 8             ; for which the background shows that the ship is hit
VISITS_DEAD = 2             ; of Revive, before a foe comes back
SPREAD      = 2             ; the weapon whose bullets fan out

; Gives the stick in bits 7-4, fire in bit 3, SELECT in bit 1 and RESET in bit 0,
; each 0 while it is pressed. With -DINPUT_SCRIPT=seed, a table plays instead.
    MAC READ_INPUTS
      IFCONST INPUT_SCRIPT
        lda clock
        lsr
        lsr
        lsr
        tax
        lda InputScript,x
      ELSE
        lda SWCHA
        ora #$0F
        bit INPT4
        bmi .loose
        and #%11110111
.loose  sta scratch
        lda SWCHB
        ora #%11111100
        and scratch
      ENDIF
    ENDM

; Puts object X on the screen, with A as its objectY.
    MAC PLACE
        sta objectY,x
        lda #NEW_FLAGS
        sta link,x
        UNSORT_ONE
    ENDM

    MAC GAME
; Puts everything where the scene has it.
Restart SUBROUTINE
        lda #0
        ldx #uncleared - step - 1
.clear  sta step,x
        dex
        bpl .clear
        lda #FIRST_MODE
        sta mode
        lda #LAST_BULLET
        sta gun
        lda #FIRST_FRIEND
        sta friend
      IF HAS_LARGE
        lda #LARGE_HOLD
        sta largeHold
      ENDIF
        ldx #RHYTHMS - 1
.rhythm lda FirstStep,x
        sta step,x
        lda FirstHold,x
        sta hold,x
        dex
        bpl .rhythm
        ldx #MAX_OBJECTS
.object lda StartX,x
        sta objectX,x
        lda StartY,x
        sta objectY,x
        lda StartOrder,x
        sta order,x
        lda #FIRST_FLAGS
        sta link,x
        dex
        bne .object
        rts

; Moves everything but the ship by one step. A velocity is a table of eight whole
; distances, used in turn, so fractions need no RAM.
Move SUBROUTINE
        ldx #LAST_BULLET
        bit mode
        bvc .drift
        jsr Fly
.drift  txa
        beq .done
        lda clock
        and #%00001110
        tay
        txa
        clc
        adc .phases,y
        tay
.object lda objectY,x       ; carry is clear
        beq .next
        adc StepsY,y
        cmp Lowest,x
        bcc .under
        cmp #CEILING + 1
        bcs .over
.setY   sta objectY,x
.moveX  lda objectX,x
        adc StepsX,y
        cmp #160
        bcs .side
.setX   sta objectX,x
.next   dey
        dex
        bne .object
.done   rts

.side   sbc #160
        cmp #48
        bcc .setX
        sbc #256 - 64       ; it left by the other side
        bcc .setX
.over   sbc Laps,x
        clc
        bcc .wrap
.under  adc Laps,x
.wrap   sta objectY,x
        lda Owner,x
        beq .moveX
        bit mode            ; once shots are fired, an enemy's do not come round again
        bvc .moveX
        lda #0
        sta objectY,x
        lda #1
        bne .setX

.phases                     ; where each step begins in StepsX and StepsY
.phase  SET 0
      REPEAT 8
        .word .phase * [MAX_OBJECTS + 1]
.phase  SET .phase + 1
      REPEND

; Moves the ship's bullets up, until they leave the screen. Leaves X = LAST_SCENERY.
Fly SUBROUTINE
      IF HAS_LARGE
        ldx #LAST_SCENERY
        lda #FIRE_STEP
        bne .done           ; they are fireballs
      ENDIF
        lda mode
        and #WEAPON
        tay
        ldx #LAST_BULLET
.bullet lda objectY,x
        beq .next
        clc
        adc WeaponSpeed,y
        cmp #CEILING + 1
        bcs .gone
        sta objectY,x
        cpy #SPREAD
        bcc .next
        lda objectX,x
        adc Fan,x
        sta objectX,x
        cmp #160
        bcc .next
.gone   lda #0
        sta objectY,x
.next   dex
        cpx #LAST_SCENERY
        bne .bullet
.done   rts

WeaponSpeed  .byte 4, 6, 5  ; lines a step
WeaponReload .byte 10, 4, 3 ; steps
Fan                         ; clocks a step, less the carry that Fly adds
      REPEAT 8
        .byte -1, -2, 0
      REPEND

; Moves the ship as the inputs in A say. Its limits are those of its last part.
Steer SUBROUTINE
.stick  = scratch
.dx     = scratch + 1
.dy     = scratch + 2
        cmp #%11110000
        bcs .done
        ldx #OBJECTS
        cpx #LAST_BULLET
        beq .done           ; the scene has no ship
        sta .stick
        ldy #0
        lda objectX,x
        bit .stick
        bmi .left
        cmp #SHIP_RIGHT
        bcs .left
        ldy #SHIP_SPEED
.left   bvs .across
        cmp #SHIP_LEFT
        bcc .across
        ldy #-SHIP_SPEED
.across sty .dx
        ldy #0
        lda .stick
        and #%00100000
        bne .up
        lda objectY,x
        cmp #SHIP_LOW
        bcc .along
        ldy #-SHIP_SPEED
        bne .along
.up     lda .stick
        and #%00010000
        bne .along
        lda objectY,x
        cmp #SHIP_HIGH
        bcs .along
        ldy #SHIP_SPEED
.along  sty .dy
.part   lda objectX,x
        clc
        adc .dx
        sta objectX,x
        lda objectY,x
        clc
        adc .dy
        sta objectY,x
        dex
        cpx #LAST_BULLET
        bne .part
.done   rts

; Acts on the buttons in A, and goes on into Fire.
Control SUBROUTINE
.inputs = scratch
        sta .inputs
        ldx flash
        beq .select
        dec flash
.select and #%00000010
        cmp #1
        lda mode
        and #~SELECTING & $FF
        bcs .mode
        cmp mode
        ora #SELECTING
        bcc .mode           ; it was down already
        adc #0              ; and the carry
        tay
        and #WEAPON
        cmp #WEAPONS
        tya
        bcc .mode
        and #~WEAPON & $FF
.mode   ldx .inputs
        cpx #%11111000
        bcs .idle
        ora #PLAYING
.idle   sta mode
      IF HAS_LARGE
        lda #FIRE_STEP
        bne .done           ; Throw fires instead
      ENDIF
        ldy #OBJECTS
        cpy #LAST_BULLET
        bne Fire
.done   rts

; Expects the number of the ship's last part in Y.
Fire SUBROUTINE
        dec reload
        bpl .done
        inc reload
        lda scratch
        and #%00001000
        bne .done
        ldx gun
        cpx #LAST_SCENERY
        beq .done           ; the scene has no bullets
        bit mode
        bvc .launch         ; the first shot takes one wherever it is
        lda objectY,x
        bne .turn
.launch lda mode
        ora #ARMED
        sta mode
        lda objectX,y
        clc
        adc MuzzleX,x
        bcs .wrap
        cmp #160
        bcc .column
.wrap   sbc #160
.column sta objectX,x
        lda objectY,y
        clc
        adc MuzzleY,x
        bcs .top
        cmp #CEILING
        bcc .low
.top    lda #CEILING
.low    cmp Lowest,x
        bcs .place
        lda Lowest,x
.place  PLACE
        lda mode
        and #WEAPON
        tay
        lda WeaponReload,y
        sta reload
.turn   dex
        cpx #LAST_SCENERY
        bne .gun
        ldx #LAST_BULLET
.gun    stx gun
.done   rts

; Looks at one foe on each step of the game.
; A dead enemy starts again, and a dead bullet is fired again by its Owner.
Revive SUBROUTINE
        lda clock
        lsr
        and #NUMBER
        cmp #LAST_FOE
        bcs .done
        tax
        inx
        lda objectY,x
        bne .done
        dec objectX,x
        bne .done
        ldy Owner,x
        bne .shoot
        lda StartX,x
        sta objectX,x
        lda StartY,x
        bne .place
.shoot  inc objectX,x
        lda objectY,y
        cmp Lowest,x
        bcc .done
        lda objectX,y
        sta objectX,x
        lda objectY,y
.place  PLACE
.done   rts

      IFCONST INPUT_SCRIPT
InputScript
.random SET INPUT_SCRIPT
        REPEAT 32
.random SET [.random * 75 + 74] % 65537
        .byte [.random & %11111010] | %00000101
        REPEND
      ENDIF
    ENDM

