;-------------------------------------------------------------------------------
; The method: fair
;-------------------------------------------------------------------------------

; Objects that share scanlines, directly or through others, form a cluster. A round
; is a run of TV frames in which each object of a cluster is shown once. Going down
; the screen, each player takes every WAITING object that fits. If the busiest line
; has k objects, k such passes show them all, and no method needs fewer. An object
; that has had its turn is a filler: it is shown if there is room, but gives way
; to a waiting object.
;
; When clusters join, an object may still be waiting as a new round begins. In each
; TV frame, up to two such objects may take another's player (Oust), so that they
; do not wait through a second round.
WAITING       = %10000000   ; in link
ROUND_IS_OVER = %01000000   ; in the link of a cluster's first object: nobody waits
ROUND_ENDS    = %00100000   ; likewise: one player can show all who wait
FIRST_FLAGS   = ROUND_IS_OVER
NEW_FLAGS     = WAITING

claim0      = scratch + 4   ; as free0, but for an object whose turn it is
claim1      = scratch + 5
before0     = scratch + 6   ; the object before tail0
before1     = scratch + 7
oustings    = scratch + 8   ; in this frame, less 1
clusterEnd  = scratch + 9
waitingEnd  = scratch + 10
first       = scratch + 11  ; of the cluster
nextRound   = scratch + 12

; At {1}, finds the cluster's next object, or else leaves for the next cluster.
; X is then the object, and A its objectY.
    MAC NEXT_OBJECT
.last   jmp LastCluster
.leave  cmp #FLOOR
        bcc {1}             ; it is dead
        jmp NewCluster
{1}     dey
        beq .last
        ldx order,y
        lda objectY,x
        cmp clusterEnd
        bcc .leave
    ENDM

; The cluster reaches at least as far as the end in A.
    MAC STRETCH
        cmp clusterEnd
        bcs .inside
        sta clusterEnd
.inside
    ENDM

; Gives object X the flags {2}, and puts it at the end of player {1}'s list.
    MAC JOIN
        lda #{2}
        sta link,x
        txa
        ldx tail{1}
        stx before{1}
        sta tail{1}
        ora link,x
        sta link,x
    ENDM

; Likewise, but in the place of the last object on that list.
    MAC REPLACE
        lda #{2}
        sta link,x
        txa
        ldx before{1}
        sta tail{1}
        eor link,x
        and #NUMBER
        eor link,x
        sta link,x
    ENDM

; Gives object X its turn on player {1} if there is room, with the flags {2}, and
; goes on at {3}. A is its objectY. Only with {4} can a filler be in the way.
    MAC TRY_TURN
      IF {4}
        cmp claim{1}
      ELSE
        cmp free{1}
      ENDIF
        bcs .no
        sbc ReachLess,x
        STRETCH
        sta claim{1}
      IF {4}
        lda objectY,x
        cmp free{1}
        lda claim{1}
        sta free{1}
        bcc .join
        REPLACE {1}, {2}
        jmp {3}
      ELSE
        sta free{1}
      ENDIF
.join   JOIN {1}, {2}
        jmp {3}
.no
    ENDM

; Shows object X on player {1} as a filler, if there is room. A is its objectY.
    MAC TRY_FILL
        cmp free{1}
        bcs .no
        sbc ReachLess,x
        STRETCH
        ldx free{1}
        stx claim{1}
        sta free{1}
        ldx order,y
        JOIN {1}, {2}
        jmp {3}
.no
    ENDM

; Tries P1 first: it takes fewer waiting objects, so a filler is safer there.
    MAC FILL
        TRY_FILL 1, {1}, {2}
        TRY_FILL 0, {1}, {2}
        sbc Reach,x
        STRETCH
        lda #{1}
        sta link,x
        jmp {2}
    ENDM

; Object X must wait. If it overlaps another that waits, they need both players.
    MAC WAIT
        cmp waitingEnd
        bcc .apart
        sbc Reach,x
        sta waitingEnd
        STRETCH
        lda #0
        sta nextRound
.wait   lda #WAITING
        sta link,x
        jmp {1}
.apart  sbc ReachLess,x
        sta waitingEnd
        STRETCH
        bit nextRound
        bvc .wait
        lsr nextRound       ; to ROUND_ENDS
        bne .wait
    ENDM

; The first object of a cluster finds player {1} free. Its end is clusterEnd.
    MAC TAKE_FIRST
        lda clusterEnd
        sta free{1}
        sta claim{1}
        JOIN {1}, {2}
        jmp {3}
    ENDM

    MAC CLOSE_CLUSTER
        ldx first
        lda nextRound
        ora link,x
        sta link,x
    ENDM

; Object X, whose objectY is in A, begins a cluster. With carry set. Leaves zero
; unless a new round begins there.
    MAC OPEN_CLUSTER
        sbc Reach,x
        sta clusterEnd
        CLOSE_CLUSTER
        ldx order,y
        stx first
        lda #ROUND_IS_OVER
        sta nextRound
        and link,x
    ENDM

; Object X takes player {1} from its last object, which must wait instead.
    MAC OUST
        lda objectY,x
        ldx tail{1}
        cmp objectY,x
        beq .oust
        bcc .oust
        bcs CannotOust      ; the list is out of order
.oust   lda #WAITING
        sta link,x
        ldx order,y
        lda objectY,x
        sec
        sbc Reach,x
        STRETCH
        sta free{1}
        sta claim{1}
        REPLACE {1}, 0
        lda #0
        sta nextRound
        rts
    ENDM

    MAC SCHEDULE
        FREE_PLAYERS
        sta claim0
        sta claim1
        sta clusterEnd
        sta waitingEnd
        sta oustings
        lda #HEAD0
        sta first
        sta before0
        lda #HEAD1
        sta before1
        lda #0
        sta nextRound
        ldy #OBJECTS
        iny
        jmp Begin

; The round goes on.
.filler lda objectY,x
        FILL 0, GoOn
        NEXT_OBJECT GoOn
        IF_BESIDE LeftOut
        lda link,x
      IF HAS_LARGE
        bmi .turn
        jmp .filler
.turn
      ELSE
        bpl .filler
      ENDIF
        lda objectY,x
        TRY_TURN 0, 0, GoOn, 1
        TRY_TURN 1, 0, GoOn, 1
MustWait
        WAIT GoOn

; An object beside the large sprite keeps its place in the round. One player cannot
; be relied on to end a round in such a frame, so that waits too.
      IF HAS_LARGE
LeftOut lda link,x
        asl
        lda objectY,x
        bcs MustWait
        sbc ReachLess,x
        STRETCH
        lda #0
        sta link,x
        jmp GoOn
FirstLeftOut
        sec
        OPEN_CLUSTER
        beq LeftOut
        jmp WaitsAnew
      ENDIF

; P1 ends the round, and P0 begins the next.
        NEXT_OBJECT Ending
        lda link,x
        asl
        lda objectY,x
        bcc .again
        TRY_TURN 1, WAITING, Ending, 1
.again  TRY_TURN 0, 0, Ending, 1
        lda link,x
        bpl .fill
        lda oustings
        cmp #1
        beq .fill
        jsr Oust
        bne .fill
        jmp Ending
.fill   lda objectY,x
        FILL WAITING, Ending

; Returns zero if object X now has a player.
Oust    inc oustings
        bne .second
        OUST 0
CannotOust
        ldx order,y
        rts
.second OUST 1

NewCluster
      IF HAS_LARGE
        IF_BESIDE FirstLeftOut
        sec
      ENDIF
        OPEN_CLUSTER
        beq .rounds
        TAKE_FIRST 0, 0, Begin
.rounds lda link,x
        and #WAITING | ROUND_ENDS
        bmi .waits
        bne .begins
Fills   lda free1           ; it has had its turn, and fills
        sta claim1
        lda clusterEnd
        sta free1
        JOIN 1, 0
        jmp GoOn
.begins IF_CONTESTED Fills
        lda #0
        sta nextRound
        TAKE_FIRST 0, 0, Ending
.waits  asl
        bne .ends
Takes   TAKE_FIRST 0, 0, GoOn
.ends   IF_CONTESTED Takes
        lda #0
        sta nextRound
        TAKE_FIRST 1, WAITING, Ending

; A new round begins.
        NEXT_OBJECT Begin
        IF_BESIDE WaitsAnew
        TRY_TURN 0, 0, Begin, 0
        TRY_TURN 1, 0, Begin, 0
        lda link,x
        bpl WaitsAnew
        lda oustings
        cmp #1
        beq WaitsAnew
        jsr Oust
        bne WaitsAnew
        jmp Begin
WaitsAnew
        lda objectY,x
        WAIT Begin

LastCluster
        CLOSE_CLUSTER
    ENDM

