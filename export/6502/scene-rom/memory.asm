;-------------------------------------------------------------------------------
; Memory
;-------------------------------------------------------------------------------

; Objects are numbered from 1, by role: enemies, their bullets, scenery, the
; ship's bullets, and the parts of the ship. 0 means no object.
RHYTHMS     = 7             ; animation timers; clips with the same timing share one
FIREBALLS   = 3             ; that a large ship can have in flight
POSE_SIZE   = 16            ; bytes for each picture of the large sprite

; Heights count up the screen, because the kernel counts its lines down. The
; lowest line is FLOOR, and an object's height is one more than its top row's.
FLOOR       = 40
CEILING     = FLOOR + 192
GAP         = 10            ; lines between two objects on one player
PADDING     = 5             ; blank rows below every bitmap; see SET_UP
BIAS        = 32            ; added to every PictureOffset, to keep it positive

NUMBER      = %00011111     ; the bits of a link that name an object
PLAYING     = %10000000     ; in mode: things can be hit
ARMED       = %01000000     ; in mode: bullets fly as the weapon says
SELECTING   = %00100000     ; in mode: SELECT is down
FACES_LEFT  = %00001000     ; in mode: the large sprite does
FIRST_FIELD = %00000100     ; in mode: it last showed that field
WEAPON      = %00000011     ; in mode

    SEG.U Variables
    ORG $80
objectX     = . - 1         ; left edge; for a dead foe, Revive's countdown
            ds MAX_OBJECTS
objectY     = . - 1         ; 0 if it is dead
            ds MAX_OBJECTS
order       = . - 1         ; numbers of objects; the highest is at order + OBJECTS
            ds MAX_OBJECTS
link        = . - 1         ; the next object on the same player, and the method's flags
            ds MAX_OBJECTS
next0       ds 1            ; each player's first object. They follow link, so that
next1       ds 1            ; an empty list can be appended to like any other
HEAD0       = next0 - link
HEAD1       = next1 - link

step        ds RHYTHMS + 1  ; of each rhythm. The last stays 0, for still pictures
hold        ds RHYTHMS      ; frames for which that step remains

clock       ds 1            ; counts frames
mode        ds 1
reload      ds 1            ; steps until the ship can fire
gun         ds 1            ; the bullet that it fires next
friend      ds 1            ; the bullet or part of the ship that Sweep tests next
flash       ds 1            ; steps for which the background shows a hit
methodByte  ds 1
largeStep   ds HAS_LARGE    ; of the large sprite's animation
credit      ds HAS_LARGE    ; turns that those beside it have had since its own
uncleared                   ; Restart clears from step up to here
    IF HAS_LARGE
        LARGE_VARIABLES
    ENDIF

; Each subroutine has its own names for these.
; The stack grows down into the last four, so only top-level code may use those.
scratch     ds 15

; Puts object X at the end of player {1}'s list, with the flags {2} in the link.
    MAC APPEND
        txa
        ldx tail{1}
        sta tail{1}
        ora {2}
        sta link,x
    ENDM

tail0       = scratch       ; the last object that a method has given each player
tail1       = scratch + 1
free0       = scratch + 2   ; the player is free for an object lower than this
free1       = scratch + 3

; Each method sets FIRST_FLAGS and NEW_FLAGS: the link of an object as the scene
; begins, and of one that is fired or comes back.

; Comes before a method's SCHEDULE.
    MAC EMPTY_LISTS         ; 18 cycles
        lda #HEAD0
        sta tail0
        lda #HEAD1
        sta tail1
        lda #0
        sta next0
        sta next1
    ENDM

; Lets any object be the first on either player. Leaves A = 255.
    MAC FREE_PLAYERS
        lda #255
        sta free0
        sta free1
    ENDM

