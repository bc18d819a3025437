; What differs from one scene to the next. An exported source has its own values here, and the
; linker writes the same values into the program's image. So the program may use each number only as
; a whole byte, and each table only as an address; assemble.py checks that.
OBJECTS            = 0 ; the last part of the ship
LAST_ENEMY         = 0 ; their bullets follow them
LAST_FOE           = 0 ; enemies and their bullets
LAST_SCENERY       = 0 ; the friends follow it
LAST_BULLET        = 0 ; of the ship's
FIRST_SHIP         = 0 ; follows the bullets
FIRST_FRIEND       = 0 ; for Sweep, or 0 if there are none
FIRST_MODE         = 0 ; a still scene waits for the joystick before anything is hit
SHIP_LEFT          = 0 ; the least objectX from which the last part may go left
SHIP_RIGHT         = 0 ; the least from which it may not go right
SHIP_LOW           = 0 ; the least objectY from which it may go down
SHIP_HIGH          = 0 ; the least from which it may not go up
BACKGROUND         = 0 ; COLUBK
FLASH_COLOR        = 0 ; COLUBK when the ship is hit
VBLANK_TIME        = 0 ; TIM64T above the picture
VBLANK_END         = 0 ; INTIM as the picture begins
OVERSCAN_END       = 0 ; INTIM as VSYNC begins
LOGIC_HOTSPOT      = 0 ; the low byte of the address that selects bank 0
KERNEL_HOTSPOT     = 0 ; and bank 1
LARGE_HOTSPOT      = 0 ; and bank 2. This and the rest serve only the large sprite
LARGE              = 0 ; its number
LARGE_ROWS         = 0 ; its lines
LARGE_HOLD         = 0 ; the frames of its first step + 1
LARGE_END          = 0 ; INTIM as PlaceLarge must begin above the picture
FAVORED            = 0 ; its turns for each one of those beside it, or 0 for an equal share
TURNING            = 0 ; the bits of the stick that turn it
FIRE_STEP          = 0 ; the first step of its launch clip, or 0 if it throws nothing
BELOW_FIREBALLS    = 0 ; the bullets that follow this object are its fireballs

StepsX           ; bank 0: for each of eight steps in turn, the clocks that each object moves right
StepsY           ; bank 0: and the lines that it moves up
StartX           ; bank 0: each object's first objectX
StartY           ; bank 0: and objectY
StartOrder       ; bank 0: the objects from bottom to top
Roster           ; bank 0: the objects in the scene's order, from index 0
Reach            ; bank 0: its lines + GAP - 1
ReachLess        ; bank 0: one less, to subtract with carry clear
Lowest           ; bank 0: its objectY when it stands on the floor
Laps             ; bank 0: how far it jumps when it wraps
Width            ; bank 0: the clocks that it lights, less 1
Top              ; bank 0: the first of its lines that it lights
Bottom           ; bank 0: and the last
PairRow          ; bank 0: where a friend's part of Ranges begins
MuzzleX          ; bank 0: for a new bullet, from the last part of the ship, 0 to 159
MuzzleY          ; bank 0: and upward
Owner            ; bank 0: the enemy that fires it, or 0
FirstStep        ; bank 0: of each rhythm
FirstHold        ; bank 0: its frames + 1, since Frame animates before it draws
NextStep         ; bank 1: for each step, the one that follows
NextHold         ; bank 1: and that one's frames
OverscanTime     ; bank 1: TIM64T if the picture ends so many lines early, or 0 if it may not
Rows             ; bank 1: each object's lines
Rhythm           ; bank 1: the rhythm of its clip
FirstPicture     ; bank 1: added to that rhythm's step, it gives the picture
PictureSize      ; bank 1: each picture's NUSIZx
PictureOffset    ; bank 1: from objectX to the player's position, + BIAS
PictureBitsLow   ; bank 1: the address just past its top row
PictureBitsHigh  ; bank 1: likewise
PictureColorLow  ; bank 1: the address just past that row's colour
PictureColorHigh ; bank 1: likewise
LargeNext        ; bank 2: for each step of the large sprite, the one that follows
LargeHold        ; bank 2: each step's frames
LargePose        ; bank 2: and its first POSE
PoseOffset       ; bank 2: added to that, by FACES_LEFT and FIRST_FIELD
ThrowY           ; bank 2: 1 + the lines from its top down to a new fireball's, or 0 for none
ThrowRight       ; bank 2: the clocks from its objectX to the fireball's, facing right
ThrowLeft        ; bank 2: and facing left
LargeReach       ; bank 2: a copy of Reach
LargeLowest      ; bank 2: and of Lowest
