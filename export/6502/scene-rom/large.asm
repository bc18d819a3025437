;-------------------------------------------------------------------------------
; The large sprite: its turns, its animation and its fireballs
;-------------------------------------------------------------------------------

; One object takes both players. The method never sees it. With nothing beside it,
; it is always shown. Otherwise it is shown once the objects beside it have had a
; turn each, on average, or on two frames of three if it is FAVORED. Such a frame
; is contested, and the method then leaves those objects out.
HAS_LARGE   = 1
MAX_OBJECTS = 15            ; the time above the picture allows no more

; What the kernel needs to draw one picture: each player's bits, colours and shifts,
; its clocks from objectX, and the bank with those tables.
    MAC POSE
        .word {1} - 1, {2} - 1, {3} - 1, {4} - 1, {5} - 1, {6} - 1
        .byte {7}, {8}, LOGIC_HOTSPOT + {9}, 0
    ENDM

    MAC LARGE_VARIABLES
pose                        ; a copy of the POSE on show
largeBits0   ds 2
largeColor0  ds 2
largeShift0  ds 2
largeBits1   ds 2
largeColor1  ds 2
largeShift1  ds 2
largeColumn0 ds 1
largeColumn1 ds 1
largeBank    ds 1
largeTop     ds 1           ; its objectY, or 0 if it is not to be drawn
largeHold    ds 1           ; frames for which largeStep remains
heading      = . - 1        ; of each fireball: right, left, down and up in bits 3-0
             ds FIREBALLS

; Until the method is done, an object is beside the large sprite unless its objectY
; is under besideLow, or its end is besideHigh or more. besideLow is 255 in a frame
; that is not contested. Then the two become the first objects below it.
besideLow
below0       ds 1
besideHigh
below1       ds 1
    ENDM

; Goes to {1} if object X, whose objectY is in A, must be left out. Keeps A.
    MAC IF_BESIDE
        cmp besideLow
        bcc .apart
        sbc Reach,x
        cmp besideHigh
        lda objectY,x
        bcs .apart
        jmp {1}
.apart
    ENDM

; Branches to {1} in a contested frame. It clobbers A.
    MAC IF_CONTESTED
        lda besideLow
        cmp #255
        bcc {1}
    ENDM

; Adds to Y the objects on player {1}'s list that are beside the large sprite.
    MAC COUNT_TURNS
        ldx #HEAD{1}
        sec
.next   lda link,x
        and #NUMBER
        beq .done
        tax
        lda objectY,x
        sbc Reach,x
        cmp besideHigh
        bcs .next
        lda objectY,x
        cmp besideLow
        bcc .done
        iny
        bne .next
.done
    ENDM

; Ends player {1}'s list above the large sprite, and keeps the rest for below it.
    MAC SPLIT
        ldx #HEAD{1}
.next   stx scratch
        lda link,x
        and #NUMBER
        beq .done
        tax
        lda objectY,x
        cmp largeTop
        bcs .next
        ldy scratch
        txa
        eor link,y
        sta link,y
        txa
.done   sta below{1}
    ENDM

; Runs the method, to which the large sprite looks dead.
    MAC SCHEDULE_AROUND_LARGE
        ldx #LARGE
        lda objectY,x
        pha
        bne .alive
        sta largeTop        ; it was hit after TakeTurn
.alive  lda #0
        sta objectY,x
        SCHEDULE
        ldx #LARGE
        pla
        sta objectY,x
        beq .skip
        ldy largeTop
        bne .split
        sec
        sbc Reach,x
        sta besideLow
        lda #FAVORED
        bne .earn
        COUNT_TURNS 0
        COUNT_TURNS 1
        tya
        bne .earn
        lda #1              ; it does not wait for objects that the method starves
.earn   clc
        adc credit
        sta credit
.skip   jmp .done
.split  SPLIT 0
        SPLIT 1
.done
    ENDM

; Sets the limits for objects beside the large sprite, in besideHigh and lowEnd.
    MAC FIND_BAND
        ldx #LARGE
        ldy objectY,x
        tya
        iny
        sty besideHigh
        sec
        sbc LargeReach,x
        sta lowEnd
    ENDM

; When nearly all the objects wrap on one step, fewer than {1} ticks of the timer may
; be left. The sprite then misses a frame, so that the screen does not jump.
    MAC NEED_TICKS
        lda INTIM
        sec
        sbc #OVERSCAN_END
        cmp #{1}
        bcs .time
        lda #255
        sta besideLow
        jmp Return
.time
    ENDM

; In bank 2. Overscan calls it on every frame, with the inputs in A.
    MAC LARGE_LOGIC
inputs  = scratch
lowEnd  = scratch + 1
Large SUBROUTINE
        eor #$FF
        sta inputs          ; 1 now means pressed
        ldy #255
        sty besideLow
        iny
        sty largeTop
        and #TURNING
        beq .fly
        asl
        lda mode
        and #~FACES_LEFT & $FF
        bcs .faces
        ora #FACES_LEFT
.faces  sta mode

.fly    ldx #FIRE_STEP
        beq .animate
        jsr FlyFireballs
        lda inputs
        and #%00001000
        beq .animate
        ldx #FIRE_STEP
        lda largeStep
        cmp #FIRE_STEP
        bcc .begin

.animate
        dec largeHold
        bne .turn
        ldy largeStep
        ldx LargeNext,y
.begin  stx largeStep
        lda LargeHold,x
        sta largeHold
        lda ThrowY,x
        beq .turn
        jmp Throw
.turn   jmp TakeTurn

; Moves each fireball by a step on every second frame, until it leaves the screen.
FlyFireballs SUBROUTINE
        lda clock
        lsr
        bcs .done
        bit mode
        bvc .done
        ldx #LAST_BULLET
.ball   lda objectY,x
        beq .next
        txa
        sec
        sbc #BELOW_FIREBALLS
        tay
        lda heading,y
        tay
        lda objectX,x
        clc
        adc FlightX,y
        cmp #160
        bcs .gone
        sta objectX,x
        lda objectY,x
        adc FlightY,y
        cmp LargeLowest,x
        bcc .gone
        cmp #CEILING + 1
        bcc .setY
.gone   lda #0
.setY   sta objectY,x
.next   dex
        cpx #BELOW_FIREBALLS
        bne .ball
.done   rts

FlightX .byte 0, 0, 0, 0, -4, -3, -3, -4, 4, 3, 3, 4, 0, 0, 0, 0  ; by heading
FlightY .byte 0, 6, -6, 6, 0, 4, -4, 0, 0, 4, -4, 0, 6, 6, -6, 6

; A fireball leaves from the launch point of largeStep, the way that the stick is
; held, or else the way that the sprite faces. There is then no time to count the
; objects beside the sprite, so the fireball stands for them all.
Throw SUBROUTINE
        NEED_TICKS 9
        ldx #LAST_BULLET
        cpx #LAST_SCENERY
        bne .throw
.none   jmp TakeTurn        ; the scene has no bullets
.throw  bit mode
        bvs .armed
        lda #0              ; the first throw ends their drifting
.clear  sta objectY,x
        dex
        cpx #LAST_SCENERY
        bne .clear
        lda mode
        ora #PLAYING | ARMED
        sta mode

.armed  ldx largeStep
        ldy #%1000
        lda mode
        and #FACES_LEFT
        cmp #1
        lda ThrowRight,x
        bcc .aim
        ldy #%0100
        lda ThrowLeft,x
.aim    ldx #LARGE
        clc
        adc objectX,x
        bcs .none
        cmp #160
        bcs .none
        ldx gun
        sta objectX,x
        txa
        sec
        sbc #BELOW_FIREBALLS
        tax
        lda inputs
        lsr
        lsr
        lsr
        lsr
        bne .held
        tya
.held   sta heading,x

        ldx #LARGE
        ldy largeStep
        lda objectY,x
        sec
        sbc ThrowY,y
        adc #0              ; and the carry, for the 1 in ThrowY
        ldx gun
        cmp LargeLowest,x
        bcs .place
        lda LargeLowest,x
.place  ldy objectY,x       ; one in flight keeps its place in the method's turns. A new
        bne .flies          ; one is not WAITING, or quick throws would never end a round
        sty link,x
.flies  sta objectY,x
        UNSORT
        dex
        cpx #BELOW_FIREBALLS
        bne .gun
        ldx #LAST_BULLET
.gun    stx gun
        FIND_BAND
        ldy #1
        jmp Contest

; Decides whether the next frame shows the large sprite, and if so goes on to Pose.
TakeTurn SUBROUTINE
        NEED_TICKS 9
        ldx #LARGE
        lda objectY,x
        bne .alive
        jmp Return
.alive  FIND_BAND
        ldy #-1             ; it counts the sprite itself too
.object SET 1
      REPEAT MAX_OBJECTS
.next   SET . + 16
        lda objectY + .object
        cmp lowEnd
        bcc .next
        ldx #.object
        sbc LargeReach,x
        cmp besideHigh
        bcs .next
        iny
.object SET .object + 1
      REPEND
        tya
        beq Pose

; Y objects are beside it.
Contest SUBROUTINE
.cost   = scratch
        lda #FAVORED
        beq .pay
        ldy #1
.pay    sty .cost
        lda credit
        sec
        sbc .cost
        bcs .afford
        jmp Return
.afford beq .paid
        lda #1              ; more would let it hide the others once a crowd has passed
.paid   sta credit
        lda lowEnd
        sta besideLow

; The field changes each time that the sprite is shown, so neither is ever lost.
Pose SUBROUTINE
.from   = scratch
        NEED_TICKS 7
        lda mode
        eor #FIRST_FIELD
        sta mode
        and #FACES_LEFT | FIRST_FIELD
        lsr
        lsr
        tay
        ldx largeStep
        lda LargePose,x
        adc PoseOffset,y
        tax
        asl
        asl
        asl
        asl
        clc
        adc #<LargePoses
        sta .from
        php
        txa
        lsr
        lsr
        lsr
        lsr
        plp
        adc #>LargePoses
        sta .from + 1
.at     SET 0
      REPEAT largeTop - pose
        ldy #.at
        lda (.from),y
        sta pose + .at
.at     SET .at + 1
      REPEND
        ldx #LARGE
        lda objectY,x
        sta largeTop
        ADD_COLUMN 0
        ADD_COLUMN 1
        jmp Return
LargePoses
    ENDM

    MAC ADD_COLUMN
        lda largeColumn{1}
        clc
        adc objectX,x
        bcs .wrap
        cmp #160
        bcc .column
.wrap   sbc #160
.column sta largeColumn{1}
    ENDM

