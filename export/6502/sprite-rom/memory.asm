;-------------------------------------------------------------------------------
; Data in ROM, and variables
;-------------------------------------------------------------------------------

FLIP_H      = 1
FLIP_V      = 2

; A clip is a list of steps. Each shows the frame whose record is at an address
; in a bank, for some TV frames:  STEP hold, flags, bank, record
; The flags are its flips and these.
LAST        = $20   ; it ends a pass of its clip
LOOPS       = $40   ; and no other clip follows
LAUNCH      = $80   ; a fireball can leave, and a LAUNCH_AT comes next
BANK_BITS   = $1C
STEP_SIZE   = 4
    MAC STEP
        .byte {1}, [{2}] | [{3}] << 2
        .word {4}
    ENDM

; A hold of 0 means "go on at another step". That is how clips loop, stop and
; follow each other, and how a long one fills gaps:  GO_TO flags, bank, step
; At ClipStarts, the flag LAUNCH marks the clips that have a launch point.
    MAC GO_TO
        STEP 0, {0}
    ENDM

; Where the fireball starts, as drawn and flipped: two numbers to add to spriteX,
; and two to add to linesAbove.  LAUNCH_AT x, mirrored x, y, upside-down y
    MAC LAUNCH_AT
        .byte {0}
    ENDM

; The bits of "inputs". 1 is pressed, or at A.
IN_RIGHT    = $80
IN_LEFT     = $40
IN_DOWN     = $20
IN_UP       = $10
IN_LEFT_A   = $08
IN_FIRE     = $04
IN_SELECT   = $02
IN_RESET    = $01

FIRING      = $80

    SEG.U Variables
    ORG $80

; What lasts from one TV frame to the next.
spriteX     ds 1    ; the origin's colour clock, 0 to 159
spriteY     ds 1    ; and its scanline
flips       ds 1    ; FLIP_H when facing left, FLIP_V when upside down
paused      ds 1    ; not 0 stops the clip; for an editor or a debugger to set
clock       ds 1    ; counts TV frames; bit 0 picks the field
clip        ds 1    ; the last one chosen with SELECT
step        ds 2    ; the step that is showing
stepBank    ds 1
age         ds 1    ; TV frames for which it has been shown
inputs      ds 1
aim         ds 1    ; while fire's clip plays: FIRING, direction * 4, and FLIP_V if upward
ballX       ds 1    ; the fireball's left column
ballY       ds 1    ; BALL_TOP + its top scanline, or 0 if there is none
fractions   ds 1
velocity    ds 1

; What each TV frame works out afresh.
changes     ds 1    ; the inputs that differ from last time
orientation ds 1    ; flips, with the step's own applied
linesAbove  ds 1
linesBelow  ds 1
record      ds 2
ballLines   ds 1    ; until the fireball's last
temp        ds 1

; A frame's record holds a picture for each field, and with WIDTHS for each
; orientation of each field. The one to show is copied here. Its tables are all
; in one bank, hold the bottom row first, and cross no page. The kernel lists
; them, and may use the RAM that follows; the stack needs the last 9 bytes.
picture
tableBank   ds 1

