/* A playfield in the ROM, behind a plain sprite. draw-backdrop.asm explains the limits. */
#include "export/sprite-rom/wyrm-sprite-rom-plan.h"

#include <glib/gi18n.h>

enum {
  MOST_SCANLINES = 128, /* the loop has no cycles for a cpy, so it ends on bpl */
  MOST_FRAMES = 256,    /* more cannot fit beside the playfield */
  N_BIT_TABLES = 6,
};

/* The playfield's frame as one of 40 columns with separate halves, which can show any. */
static WyrmSprite *
widen (const WyrmSprite *playfield)
{
  const WyrmFrame *frame = wyrm_backdrop_frame (playfield);
  WyrmShape shape = playfield->shape;

  shape.width = WYRM_SCREEN_WIDTH;

  const int margin = (wyrm_shape_n_pixels (shape) - wyrm_shape_n_pixels (frame->shape)) / 2;
  WyrmSprite *wide = wyrm_sprite_new (playfield->name, shape);
  WyrmFrame *copy = wyrm_sprite_new_frame (wide, frame->rows[0].swatch);

  for (int y = 0; y < shape.height; y++) {
    wyrm_frame_set_pixels (copy, y, wyrm_frame_pixels (frame, y) << margin, frame->rows[y].swatch);
    wyrm_frame_set_background (copy, y, wyrm_frame_background (frame, y));
  }
  wyrm_sprite_add_frame (wide, copy);
  return wide;
}

static void
fill_tables (WyrmRomBackdrop *backdrop, const WyrmSprite *playfield, WyrmTv tv)
{
  g_autoptr (WyrmSprite) wide = widen (playfield);
  g_autoptr (WyrmTableSet) set = wyrm_table_set_new (wide, &(WyrmTableOptions){ 0 });
  const int tall = playfield->row_scanlines, lines = playfield->shape.height * tall;

  wyrm_table_set_add (set, 0, 0, NULL);
  backdrop->length = 1 + wyrm_flight_area (tv)->n_lines + 2;

  const int bottom = backdrop->length - 1 - wyrm_backdrop_lines_above (playfield, tv) - lines;

  for (int role = 0; role < WYRM_BACKDROP_TABLES; role++) {
    const WyrmEntry *rows = wyrm_table_set_table (set, 0, role)->entries;
    /* Beyond the playfield: no bits, any colour, and the document's background. */
    const WyrmEntry beyond = role < N_BIT_TABLES    ? 0
                             : role == N_BIT_TABLES ? rows[0]
                                                    : WYRM_ENTRY_SWATCH;

    for (int i = 0; i < backdrop->length; i++)
      backdrop->tables[role][i] =
          i >= bottom && i < bottom + lines ? rows[(i - bottom) / tall] : beyond;
  }
}

/* Whether the lines that a sprite can reach all have the same two colours. */
static bool
has_steady_colors (const WyrmRomBackdrop *backdrop)
{
  for (int role = N_BIT_TABLES; role < WYRM_BACKDROP_TABLES; role++) {
    for (int i = 2; i < backdrop->length - 1; i++) {
      if (backdrop->tables[role][i] != backdrop->tables[role][backdrop->length - 1])
        return false;
    }
  }
  return true;
}

typedef struct {
  bool is_plain, has_row_colors;
} Findings;

/* Copies a player's rows to one for each scanline, with the blank ones in line with the rest. */
static void
spread_rows (const WyrmRow *rows, int height, int tall, WyrmRow *lines, Findings *findings)
{
  const WyrmRow lit = rows[wyrm_lit_rows (rows, height).first];

  for (int line = 0; line < height * tall; line++) {
    const WyrmRow row = rows[line / tall];

    lines[line] = row.bits != 0 ? row : lit;
    lines[line].bits = row.bits;
    if (row.bits != 0) {
      findings->is_plain &=
          row.left == lit.left && row.width == lit.width && row.copies == lit.copies;
      findings->has_row_colors |= row.swatch != lit.swatch;
    }
  }
}

/* The same art with one scanline a row. It is unfinished if the sprite is not plain. */
static WyrmSprite *
spread_sprite (const WyrmSprite *sprite, Findings *findings)
{
  WyrmSprite *spread = wyrm_sprite_copy (sprite);
  const int tall = sprite->row_scanlines, height = sprite->shape.height;

  spread->shape.height *= tall;
  spread->origin_y *= tall;
  spread->row_scanlines = 1;
  for (guint i = 0; findings->is_plain && i < sprite->frames->len; i++) {
    const WyrmFrame *frame = wyrm_sprite_frame (sprite, i);
    WyrmFrame *lines = wyrm_frame_new (spread->shape, sprite->pixel_width, frame->rows[0].swatch);

    for (int first = 0; first < wyrm_frame_n_rows (frame); first += height)
      spread_rows (&frame->rows[first], height, tall, &lines->rows[first * tall], findings);
    wyrm_sprite_replace_frame (spread, i, lines);
  }
  return spread;
}

const char *
wyrm_rom_plan_add_backdrop (WyrmRomPlan *plan, const WyrmSprite *playfield)
{
  const WyrmSprite *sprite = plan->sprite;
  Findings findings = { .is_plain = true };

  if (sprite->shape.kind != WYRM_KIND_PLAYERS)
    return _ ("This kind of sprite leaves no cycles for a playfield.");
  if (sprite->shape.height * sprite->row_scanlines > MOST_SCANLINES)
    return _ ("A sprite of more than 128 scanlines leaves no cycles for a playfield.");
  if (sprite->frames->len > MOST_FRAMES)
    return _ ("The cartridge has no room for both.");

  g_autoptr (WyrmSprite) spread = spread_sprite (sprite, &findings);

  if (!findings.is_plain)
    return _ ("Rows that shift or change size leave no cycles for a playfield.");
  if (plan->fire_clip >= 0)
    return _ ("The fireball leaves no cycles for a playfield.");

  g_autofree WyrmRomBackdrop *backdrop = g_new (WyrmRomBackdrop, 1);

  fill_tables (backdrop, playfield, plan->tv);
  backdrop->row_colors = sprite->shape.n_players == 1 || findings.has_row_colors;
  if (sprite->shape.n_players == 2 && findings.has_row_colors && !has_steady_colors (backdrop))
    return _ ("Two players and a playfield cannot all change colour from row to row.");

  plan->backdrop = g_steal_pointer (&backdrop);
  wyrm_sprite_free (plan->sprite);
  plan->sprite = g_steal_pointer (&spread);
  return NULL;
}
