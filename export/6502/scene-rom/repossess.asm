;-------------------------------------------------------------------------------
; The method: repossess
;-------------------------------------------------------------------------------

; An object that was not shown recently may take a player from one that was. The
; upper player is the one that comes free first. This can starve an object.
RECENT        = %10000000   ; in link
WAS_RECENT    = %01000000   ; hidden now; it stays recent if it is above all that show
FIRST_FLAGS   = 0
NEW_FLAGS     = 0

before0     = scratch + 4   ; the object before tail0
before1     = scratch + 5
evictable0  = scratch + 6   ; in bit 7
evictable1  = scratch + 7
claimant    = scratch + 8

; Visits objects while player {1} is the upper one, and {2} the lower.
    MAC UPPER
; The lower holder moves up to the evicted one's player, unless it began earlier.
; With equal heights, the players then take the shown objects alternately.
.move   lda #WAS_RECENT
        sta link,x
        sta evictable{1}
        lda free{2}
        sta free{1}
        lda tail{2}
        sta tail{1}
        ora #RECENT
        ldx before{1}
        sta link,x
        ldx claimant
        jmp Take{2}

.upper  lda objectY,x
        stx claimant
        ldx tail{2}
        cmp objectY,x
        beq .level
        bcs .stays
.level  lda objectY,x
        ldx tail{1}
        cmp objectY,x
        bcc .move
        beq .move
.stays  ldx claimant
        bne Evict{1}

.hide   and #RECENT
        lsr
        sta link,x
Upper{1}
        dey
        beq .last
        ldx order,y
        lda objectY,x
        beq Upper{1}
        IF_BESIDE LeftOut{1}
        cmp free{1}
        lda link,x
        bcc .room
        bmi .hide
        bit evictable{2}
        bmi .lower
        bit evictable{1}
        bpl .hide
        bmi .upper

Evict{1}
        lda objectY,x
        stx claimant
        ldx tail{1}
        cmp objectY,x
        beq .evict
        bcs .unsorted
.evict  lda #WAS_RECENT
        sta link,x
        sta evictable{1}
        ldx claimant
        bne Take{1}
.lower  jmp Evict{2}
.last   jmp Repossessed
.unsorted
        ldx claimant
        lda #0
        sta link,x
        beq .which

.room   sta evictable{1}
        lda tail{1}
        sta before{1}
Take{1} lda #RECENT
        sta link,x
        stx tail{1}
        lda objectY,x
        sec
        sbc Reach,x
        sta free{1}
        txa
        ora #RECENT
        ldx before{1}
        sta link,x
.which  lda free{2}
        cmp free{1}
        bcc Upper{1}
        jmp Upper{2}
      IF HAS_LARGE
LeftOut{1}
        lda link,x
        and #RECENT
        sta link,x
        jmp Upper{1}
      ENDIF
    ENDM

    MAC SCHEDULE
        FREE_PLAYERS
        ldy #OBJECTS
        iny
        jmp Upper0
        UPPER 0, 1
        UPPER 1, 0
Repossessed
        ldy #OBJECTS
.above  ldx order,y
        lda link,x
        bmi .done
        asl
        sta link,x
        dey
        bne .above
.done
    ENDM

