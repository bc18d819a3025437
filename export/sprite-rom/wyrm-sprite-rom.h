/* The test ROM of one sprite, linked without an assembler, and its state in the console's RAM.
 *
 * Between two TV frames, the 128 bytes of RAM hold a state that the next frame will show. Every
 * test ROM ends its frames at the same address, so one can replace another under a running console:
 *
 *   WyrmRomState state = wyrm_rom_read_state (old, console->ram);
 *   WyrmRom *rom = wyrm_rom_link (document, sprite, &(WyrmRomOptions){ tv, &state.playhead }, &e);
 *   wyrm_console_swap_rom (console, data, size, type);
 *   wyrm_rom_write_state (rom, &state, console->ram);
 *
 * After power-on, run one frame before reading or writing the state: that frame clears RAM and
 * shows nothing.
 */
#pragma once

#include "model/wyrm-draw.h"
#include "model/wyrm-mover.h"
#include "model/wyrm-playback.h"

enum { WYRM_ROM_ALL_FRAMES = WYRM_MAX_ID + 1 }; /* the id of a clip; see all_frames */

enum { WYRM_SCORE_DIGITS = 6 };

typedef struct {
  WyrmTv tv;
  /* For a preview, which must show something whatever the sprite; NULL for an export. If the
   * sprite outgrows 32K, only the steps from here on are linked. If a frame cannot be mirrored,
   * the ROM never flips. Otherwise the bytes are those of an export. */
  const WyrmPlayhead *around;
  /* Replaces the clips by WYRM_ROM_ALL_FRAMES, whose position n is frame n. Without it, a frame
   * that no clip plays is left out. */
  bool all_frames;
} WyrmRomOptions;

typedef struct WyrmRomPlan WyrmRomPlan;

typedef struct {
  GBytes *bytes;
  const char *cart;    /* "4K", "F8", "F6" or "F4", as Stella and the console name them */
  int table_bytes;     /* of bitmaps, colours and shifts, once packed */
  int cycles_per_line; /* that the kernel needs, of 76 */
  bool flips;          /* false: it ignores facing, the difficulty switch and the steps' flips */
  GError *shortfall;   /* only with around: why an export would be refused, or NULL */
  bool has_backdrop;   /* it draws the playfield that is the sprite's backdrop */
  const char *backdrop_refusal; /* if it cannot, a translated sentence that says why */
  const char *enlarged_from;    /* a smaller cart that would do if Stella knew it, or NULL */
  WyrmRomPlan *plan;            /* private */
} WyrmRom;

/* The ROM keeps a snapshot of the sprite, and nothing of the document. */
WyrmRom *wyrm_rom_link (const WyrmDocument *document, const WyrmSprite *sprite,
                        const WyrmRomOptions *options, GError **error);
void wyrm_rom_free (WyrmRom *rom);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmRom, wyrm_rom_free)

/* Whether the ROM can play on from here. If not, link again around this playhead. It is true of
 * every playhead of a sprite that fits. */
bool wyrm_rom_covers (const WyrmRom *rom, const WyrmPlayhead *playhead);

typedef struct {
  bool flying;
  WyrmMover mover; /* x and y are its top left pixel, in the terms of WyrmPlacement */
  int beat;        /* 0 or 2; with the field, the TV frame's number modulo 4 */
  /* Fire is playing its clip. The fireball will leave in a direction, and a clip that does not go
   * on to another gives way to this one. */
  bool firing;
  int direction;
  WyrmId then;
} WyrmFireball;

typedef struct {
  int x, y;         /* of the origin, as in WyrmPlacement */
  bool facing_left; /* the joystick sets it; a step's own flip undoes it */
  bool upside_down; /* follows the left difficulty switch whenever that moves */
  WyrmPlayhead playhead;
  bool paused;           /* playhead and fireball stand still; the joystick and the fields go on */
  int field;             /* the parity of the TV frame */
  WyrmFireball fireball; /* ignored if the sprite has no launch point */
  int score;             /* 0 to 999999; ignored unless the sprite is a score font */
} WyrmRomState;

/* The state at power-on: the first clip, unflipped, in the middle of the screen. */
WyrmRomState wyrm_rom_first_state (const WyrmRom *rom);

/* ram is $80 to $FF. Writing takes any state: x wraps (only players move sideways), y is kept on
 * the screen, a position past its clip's end becomes the last, and an unknown clip becomes the
 * first. */
WyrmRomState wyrm_rom_read_state (const WyrmRom *rom, const uint8_t *ram);
void wyrm_rom_write_state (const WyrmRom *rom, const WyrmRomState *state, uint8_t *ram);

/* Returns the frame that a state shows, which the ROM owns, and fills in where it appears. */
const WyrmFrame *wyrm_rom_placement (const WyrmRom *rom, const WyrmRomState *state,
                                     WyrmPlacement *placement);

/* Draws what a state shows of the sprite alone. */
void wyrm_rom_draw_sprite (const WyrmRom *rom, const WyrmDocument *document,
                           const WyrmRomState *state, uint8_t *screen);

/* What a console must show for a state, by direct drawing: the background or the backdrop, black
 * around it and in any HMOVE bar, any fireball, and the sprite. screen takes 160 TIA values for
 * each row of the standard's picture. excused takes a flag for each row, set where a player changes
 * width or copies too near a side for the TIA to draw it exactly. */
void wyrm_rom_draw (const WyrmRom *rom, const WyrmDocument *document, const WyrmRomState *state,
                    uint8_t *screen, bool *excused);
