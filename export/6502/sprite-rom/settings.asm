; The numbers that differ from one test ROM to the next. An exported source has its own values
; here, and the linker writes the same values into the program's image. So the program may use
; each only as a whole byte, never in arithmetic; assemble.py checks that.
HEIGHT          = 0 ; rows
LAST_ROW        = 0 ; rows - 1
ROW_LINES       = 0 ; scanlines for each row
LAST_LINE       = 0 ; scanlines - 1
ORIGIN_LINES    = 0 ; scanlines of the sprite above its origin
ORIGIN_LINES_UP = 0 ; the same, upside down
MAX_TOP         = 0 ; scanlines of the screen that the sprite leaves free
FIRST_X         = 0 ; where the origin starts: a colour clock
FIRST_Y         = 0 ; and a scanline
CLIPS           = 0 ; how many there are
FLIP_MASK       = 0 ; the flips that the tables allow
FIELD_MASK      = 0 ; 1 if two fields alternate
FIELD_SIZE      = 0 ; bytes of a frame record for each field
BACKGROUND      = 0 ; COLUBK
REFLECT         = 0 ; CTRLPF for a playfield: 1 mirrors the right half
VBLANK_TIME     = 0 ; TIM64T above the picture
OVERSCAN_TIME   = 0 ; TIM64T below it
FIRST_HOTSPOT   = 0 ; low byte of the address that selects bank 0
LAUNCHES        = 0 ; 1 if a step has a launch point, and bank 0 has FIREBALL
FIRE_CLIP       = 0 ; the first clip that has one
BALL_COLOR      = 0 ; COLUPF
BALL_SPEED      = 0 ; one of the 8, times 32
BALL_FLOOR      = 0 ; the first ballY that is too low
