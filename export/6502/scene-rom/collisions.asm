;-------------------------------------------------------------------------------
; Collisions
;-------------------------------------------------------------------------------

; The TIA's own latches cannot help: it never sees a hidden object. So Sweep takes
; the friends (the ship's parts and bullets) in turn, and tests the box around each
; one's lit pixels against every foe's, for as long as the frame has time to spare.
; The next Sweep goes on from there.
;
; Two boxes meet if the distance between them is less than their sizes together,
; and Ranges holds those sums, so that a miss on one axis costs 12 or 13 cycles.
; Each test begins with the axis on which the last one missed, which keeps that
; cost whether the foes stand in a row or in a column.
RangeY      = Ranges        ; + the friend's PairRow + the foe
RangeX      = Ranges + 128
MOST_FOES   = MAX_OBJECTS - 1 ; lower it to LAST_FOE to make room in bank 0
TEST_SIZE   = 38            ; bytes of code for each foe
X_TEST      = 10            ; where in them its columns are compared

rightX      = scratch       ; the friend's last lit clock
lowY        = scratch + 1   ; its last lit line, complemented
firstTest   = scratch + 2
groupEnd    = scratch + 4   ; the object below the last friend with those foes

; Prepares to test the friends from number X down to {2} + 1 against the foes from
; {1} down. If time is up, it leaves them for the next Sweep.
    MAC TEST_FROM
        stx friend
        bit INTIM
        bpl Postpone
        lda #{2}
        sta groupEnd
        ldy #{1}
        lda FoeTestLow,y
        sta firstTest
        lda FoeTestHigh,y
        sta firstTest + 1
    ENDM

    MAC COLLISIONS
Sweep SUBROUTINE
        bit INTIM
        bpl .done
        ldx friend
        beq .done           ; the scene has none
        bit mode
        bpl .done
        cpx #FIRST_SHIP
        bcs .ship
        jmp Bullets
.ship   jmp Ship
.done   rts

; With carry set, rightX in X and the friend's PairRow in Y.
.foe    SET MOST_FOES
      REPEAT MOST_FOES
.next   SET . + TEST_SIZE
        lda lowY
        adc objectY + .foe
        cmp RangeY + .foe,y
        bcs .next
        sec
        txa
        sbc objectX + .foe
        cmp RangeX + .foe,y
      IF .foe > 1
        bcs .next + X_TEST
      ELSE
        bcs .next
      ENDIF
        bit INTIM
        bpl .next - 3       ; to Touch, which stops
        sec
        lda lowY
        adc objectY + .foe
        cmp RangeY + .foe,y
        bcs .next
        lda #.foe
        jsr Touch
.foe    SET .foe - 1
      REPEND

NextFriend
        ldx friend
.skip   dex
        cpx groupEnd
        beq .group
.friend stx friend
        bit INTIM
        bpl Postpone
        lda objectY,x
        beq .skip
        eor #$FF
        clc
        adc Bottom,x        ; carry stays clear
        sta lowY
        ldy PairRow,x
        lda objectX,x
        adc Width,x
        tax
        sec
        jmp (firstTest)
Postpone
        rts

.group  cpx #LAST_SCENERY
        bne Bullets
        ldx #OBJECTS
        cpx #LAST_BULLET
        beq Bullets
Ship    TEST_FROM LAST_FOE, LAST_BULLET
        bne .friend
Bullets TEST_FROM LAST_ENEMY, LAST_SCENERY ; bullets pass each other
        bne .friend

; Foe A touches the friend, unless it is dead or only its blank top rows do.
Touch SUBROUTINE
        bit INTIM
        bpl .stop
        stx rightX
        tax
        lda objectY,x
        beq .more
        sec
        sbc Top,x
        sec
        adc lowY
        bcc .more

; Foe X and the friend have met. Scores and explosions would go here. An object may
; die at any time, since the kernel passes over one whose objectY is 0.
Hit     lda #VISITS_DEAD
        sta objectX,x
        lda #0
        sta objectY,x
        ldx friend
        cpx #FIRST_SHIP
        bcs .ship
        sta objectY,x       ; the bullet is spent
        pla
        pla
        jmp NextFriend
.ship   lda #FLASH_STEPS
        sta flash
.more   ldx rightX
        sec
        bit INTIM
        bmi .done
.stop   pla                 ; the next Sweep takes this friend again
        pla
.done   rts

FoeTestLow
.foes   SET 0
      REPEAT MOST_FOES + 1
        .byte <[NextFriend - .foes * TEST_SIZE + [.foes > 0] * X_TEST]
.foes   SET .foes + 1
      REPEND
FoeTestHigh
.foes   SET 0
      REPEAT MOST_FOES + 1
        .byte >[NextFriend - .foes * TEST_SIZE + [.foes > 0] * X_TEST]
.foes   SET .foes + 1
      REPEND
    ENDM

