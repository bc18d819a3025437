/* What differs between the kernels of a test ROM. */
#include "export/sprite-rom/wyrm-sprite-rom-plan.h"

static char *
players_constants (const WyrmRomPlan *plan)
{
  const WyrmSprite *sprite = plan->sprite;

  return g_strdup_printf ("PLAYERS=%d PLAYER=%d SCANLINES=%d WIDTHS=%d", sprite->shape.n_players,
                          sprite->rules.player, sprite->row_scanlines, plan->tables->widths);
}

static char *
backdrop_constants (const WyrmRomPlan *plan)
{
  return g_strdup_printf ("PLAYERS=%d PLAYER=%d ROW_COLORS=%d WIDTHS=1",
                          plan->sprite->shape.n_players, plan->sprite->rules.player,
                          plan->backdrop->row_colors);
}

static char *
wide_constants (const WyrmRomPlan *plan)
{
  const WyrmSprite *sprite = plan->sprite;

  return g_strdup_printf ("FONT=%d TALL=%d ROW_COLORS=%d WIDTHS=0", wyrm_sprite_is_font (sprite),
                          sprite->row_scanlines > 1, sprite->rules.colors == WYRM_BY_ROW);
}

static char *
playfield_constants (const WyrmRomPlan *plan)
{
  const WyrmSprite *sprite = plan->sprite;

  return g_strdup_printf (
      "NARROW=%d SEPARATE=%d TALL=%d ROW_COLORS=1 ROW_BACKGROUNDS=1 WIDTHS=0",
      sprite->shape.width<WYRM_SCREEN_WIDTH, sprite->rules.halves == WYRM_HALVES_SEPARATE,
                          sprite->row_scanlines> 1);
}

static WyrmPlayerRecord
player_record (const WyrmRomPlan *plan, const WyrmTableGroup *group, int player)
{
  const WyrmTableSet *set = plan->tables;
  const WyrmPlayerSetup *setup = wyrm_table_set_setup (set, group->frame, group->field, player);
  WyrmTable where = { .frame = group->frame,
                      .field = group->field,
                      .player = player,
                      .orientation = group->orientation };
  WyrmPlayerRecord record = {
    .tables = { wyrm_table_set_find (set, &where, WYRM_TABLE_BITS),
                wyrm_table_set_find (set, &where, WYRM_TABLE_COLOR),
                wyrm_table_set_find (set, &where,
                                     set->widths ? WYRM_TABLE_MOVE : WYRM_TABLE_SHIFT) },
    .n_tables = 3,
  };

  if (set->widths) {
    record.bytes[record.n_bytes++] = wyrm_wrap_column (setup->start[group->orientation]);
    return record;
  }
  /* A sprite that never flips has no mirrored shifts, so its own fill their place. */
  where.orientation = plan->flips ? WYRM_FLIP_H : WYRM_UNFLIPPED;
  record.tables[record.n_tables++] = wyrm_table_set_find (set, &where, WYRM_TABLE_SHIFT);
  for (int orientation = 0; orientation < WYRM_N_ORIENTATIONS; orientation++)
    record.bytes[record.n_bytes++] = wyrm_wrap_column (setup->start[orientation]);
  record.bytes[record.n_bytes++] = setup->size;
  return record;
}

/* The bitmaps from the left, and then the colours. */
static WyrmPlayerRecord
every_table (const WyrmRomPlan *plan, const WyrmTableGroup *group, int player)
{
  WyrmPlayerRecord record = { .n_tables = (int) plan->tables->roles->len };

  for (int role = 0; role < record.n_tables; role++)
    record.tables[role] = wyrm_table_set_table (plan->tables, group->frame, role);
  return record;
}

/* A font of fewer than ten frames starts again. */
static guint
frame_of_digit (const WyrmSprite *font, int digit)
{
  return digit % font->frames->len;
}

static WyrmPlayerRecord
font_record (const WyrmRomPlan *plan, const WyrmTableGroup *group, int player)
{
  WyrmPlayerRecord record = { .n_tables = WYRM_N_DIGITS + 1 };

  for (int digit = 0; digit < WYRM_N_DIGITS; digit++)
    record.tables[digit] =
        wyrm_table_set_table (plan->tables, frame_of_digit (plan->sprite, digit), 0);
  record.tables[WYRM_N_DIGITS] = wyrm_table_set_table (plan->tables, 0, 1);
  return record;
}

static void
draw_frame (const WyrmRomPlan *plan, const WyrmDocument *document, const WyrmRomPicture *picture,
            uint8_t *screen)
{
  wyrm_draw_on_screen (document, plan->sprite, picture->frame, &picture->placement, screen,
                       wyrm_tv_info (plan->tv)->rows);
}

static void
draw_playfield (const WyrmRomPlan *plan, const WyrmDocument *document,
                const WyrmRomPicture *picture, uint8_t *screen)
{
  const WyrmSprite *sprite = plan->sprite;

  wyrm_screen_draw_playfield (document, sprite, picture->frame, plan->tv,
                              picture->placement.y - sprite->origin_y * sprite->row_scanlines,
                              screen);
}

static void
draw_score (const WyrmRomPlan *plan, const WyrmDocument *document, const WyrmRomPicture *picture,
            uint8_t *screen)
{
  const WyrmSprite *font = plan->sprite;
  g_autoptr (WyrmFrame) shown = wyrm_frame_copy (wyrm_sprite_frame (font, 0));
  WyrmRomPicture digit = { shown, picture->placement, picture->score };

  digit.placement.x += WYRM_SCORE_DIGITS / 2 * WYRM_PLAYER_BITS + WYRM_PLAYER_BITS / 2;
  for (int i = 0; i < WYRM_SCORE_DIGITS; i++, digit.score /= WYRM_N_DIGITS) {
    const WyrmFrame *frame =
        wyrm_sprite_frame (font, frame_of_digit (font, digit.score % WYRM_N_DIGITS));

    for (int y = 0; y < font->shape.height; y++)
      shown->rows[y].bits = frame->rows[y].bits;
    digit.placement.x -= WYRM_PLAYER_BITS;
    draw_frame (plan, document, &digit, screen);
  }
}

const WyrmKernel *
wyrm_rom_kernel (const WyrmSprite *sprite, bool over_playfield)
{
  static const WyrmKernel by_kind[WYRM_N_KINDS] = {
    [WYRM_KIND_PLAYERS] = { players_constants, player_record, draw_frame, .flies = true,
                            .shifts = true },
    [WYRM_KIND_WIDE] = { wide_constants, every_table, .draw = draw_frame },
    [WYRM_KIND_PLAYFIELD] = { playfield_constants, every_table, .draw = draw_playfield },
  };
  static const WyrmKernel score = { wide_constants, font_record, draw_score, .is_score = true };
  static const WyrmKernel backdrop = { backdrop_constants, player_record, draw_frame,
                                       .flies = true };

  return over_playfield                 ? &backdrop
         : wyrm_sprite_is_font (sprite) ? &score
                                        : &by_kind[sprite->shape.kind];
}
