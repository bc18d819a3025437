#include "export/sprite-rom/wyrm-sprite-rom-plan.h"

#include "model/wyrm-error.h"

#include <glib/gi18n.h>

enum { PREVIEW_STEPS = 32 }; /* of a sprite that outgrows the cartridge */

static void
add_bank (WyrmRomPlan *plan)
{
  const bool first = plan->banks->len == 0;
  const int clip_starts = WYRM_STEP_SIZE * (int) plan->sprite->clips->len;
  const int start = first ? plan->program->symbols[WYRM_SPRITE_SYMBOL_CLIP_STARTS] + clip_starts
                          : plan->program->symbols[WYRM_SPRITE_SYMBOL_PROGRAM_END];
  const int end = plan->backdrop != NULL          ? WYRM_SPRITE_ASM_BACKDROP
                  : first && plan->fire_clip >= 0 ? WYRM_SPRITE_ASM_FIREBALL_TABLES
                                                  : WYRM_BANK_END;

  g_ptr_array_add (plan->banks, wyrm_packer_new (start, end));
}

void
wyrm_rom_plan_set_banks (WyrmRomPlan *plan, guint n_banks)
{
  while (plan->banks->len < n_banks)
    add_bank (plan);
  g_ptr_array_set_size (plan->banks, (int) n_banks);
  plan->settings[WYRM_SPRITE_SETTING_FIRST_HOTSPOT] = n_banks == 2   ? 0xF8
                                                      : n_banks == 4 ? 0xF6
                                                                     : 0xF4;
}

static void
clear_places (WyrmRomPlan *plan)
{
  g_array_set_size (plan->steps, 0);
  g_array_set_size (plan->groups, 0);
  g_array_set_size (plan->records, 0);
  g_array_set_size (plan->runs, 0);
  g_ptr_array_set_size (plan->banks, 0);
  g_clear_pointer (&plan->tables, wyrm_table_set_free);
}

void
wyrm_rom_plan_free (WyrmRomPlan *plan)
{
  clear_places (plan);
  g_array_unref (plan->steps);
  g_array_unref (plan->groups);
  g_array_unref (plan->records);
  g_array_unref (plan->runs);
  g_ptr_array_unref (plan->banks);
  wyrm_sprite_free (plan->sprite);
  g_free (plan->backdrop);
  g_free (plan);
}

static void
place_group (WyrmRomPlan *plan, WyrmTableGroup group)
{
  g_autoptr (GPtrArray) tables = g_ptr_array_new ();

  for (int player = 0; player < plan->sprite->shape.n_players; player++) {
    const WyrmPlayerRecord record = plan->kernel->record (plan, &group, player);

    for (int i = 0; i < record.n_tables; i++) {
      if (!g_ptr_array_find (tables, record.tables[i], NULL))
        g_ptr_array_add (tables, record.tables[i]);
    }
  }
  while (!wyrm_packer_add (wyrm_rom_bank (plan, plan->banks->len - 1), (WyrmTable **) tables->pdata,
                           (int) tables->len))
    add_bank (plan);
  group.bank = (int) plan->banks->len - 1;
  g_array_append_val (plan->groups, group);
}

static int
groups_per_field (const WyrmRomPlan *plan)
{
  return plan->tables->widths ? plan->tables->n_orientations : 1;
}

/* Places the tables of the frames that the steps show. A preview stops once they overflow. */
static gboolean
place_tables (WyrmRomPlan *plan, bool preview, GError **error)
{
  g_autoptr (GHashTable) indexes = wyrm_frame_indexes_new (plan->sprite);
  g_autofree int *records = g_new0 (int, plan->sprite->frames->len); /* from 1 */
  const int n_digits = plan->kernel->is_score ? MIN (WYRM_N_DIGITS, plan->sprite->frames->len) : 0;

  for (int digit = 0; digit < n_digits; digit++) {
    if (!wyrm_table_set_add (plan->tables, digit, 0, error))
      return FALSE;
  }
  for (guint i = 0; i < plan->steps->len && !(preview && plan->banks->len > WYRM_MAX_BANKS); i++) {
    WyrmRomStep *step = wyrm_rom_step (plan, i);
    const WyrmId id = wyrm_rom_step_source (plan, step)->frame;
    const int frame = plan->kernel->is_score
                          ? 0
                          : GPOINTER_TO_INT (g_hash_table_lookup (indexes, GUINT_TO_POINTER (id)));

    if (records[frame] == 0) {
      for (int field = 0; field < plan->sprite->shape.n_fields; field++) {
        if (!wyrm_table_set_add (plan->tables, frame, field, error))
          return FALSE;
        for (int orientation = 0; orientation < groups_per_field (plan); orientation++)
          place_group (plan, (WyrmTableGroup){ frame, field, .orientation = orientation });
      }
      g_array_set_size (plan->records, plan->records->len + 1);
      records[frame] = (int) plan->records->len;
    }
    step->record = records[frame] - 1;
  }
  return TRUE;
}

/* Moves place on to the next gap, as wyrm_packer_reserve finds them. */
static void
reserve (WyrmRomPlan *plan, WyrmBankAddress *place, int least, int unit, int *size)
{
  for (;; place->bank++) {
    if (place->bank == (int) plan->banks->len)
      add_bank (plan);
    place->address = wyrm_packer_reserve (wyrm_rom_bank (plan, place->bank), least, unit, size);
    if (place->address >= 0)
      return;
  }
}

static int
field_size (const WyrmRomPlan *plan)
{
  return groups_per_field (plan) * plan->program->symbols[WYRM_SPRITE_SYMBOL_PICTURE_SIZE];
}

static void
place_records (WyrmRomPlan *plan)
{
  int size = field_size (plan) * plan->sprite->shape.n_fields;
  WyrmBankAddress place = { 0 };

  for (guint i = 0; i < plan->records->len; i++) {
    reserve (plan, &place, size, size, &size);
    g_array_index (plan->records, WyrmBankAddress, i) = place;
  }
}

/* How many steps, from the first on, follow each other and fit in room with a GO_TO. */
static int
count_run (const WyrmRomPlan *plan, int first, int room, int *size)
{
  int count = 0;

  *size = WYRM_STEP_SIZE;
  while (count == 0 || wyrm_rom_step (plan, first + count - 1)->next == first + count) {
    const int more = wyrm_rom_step_size (plan, wyrm_rom_step (plan, first + count));

    if (*size + more > room)
      break;
    *size += more;
    count++;
  }
  return count;
}

static void
place_steps (WyrmRomPlan *plan)
{
  WyrmBankAddress place = { 0 };

  for (WyrmRun run = { 0 }; run.first < (int) plan->steps->len; run.first += run.count) {
    const int least = wyrm_rom_step_size (plan, wyrm_rom_step (plan, run.first)) + WYRM_STEP_SIZE;
    int size;

    count_run (plan, run.first, WYRM_PAGE_SIZE, &size);
    reserve (plan, &place, least, WYRM_STEP_SIZE, &size);
    run.count = count_run (plan, run.first, size, &size);
    g_array_append_val (plan->runs, run);
    for (int i = run.first; i < run.first + run.count; i++) {
      wyrm_rom_step (plan, i)->place = place;
      place.address += wyrm_rom_step_size (plan, wyrm_rom_step (plan, i));
    }
  }
}

static gboolean
refuse_size (const WyrmRomPlan *plan, GError **error)
{
  int excess = 0;

  for (guint i = WYRM_MAX_BANKS; i < plan->banks->len; i++)
    excess += wyrm_packer_table_bytes (wyrm_rom_bank (plan, i)) +
              wyrm_packer_reserved_bytes (wyrm_rom_bank (plan, i));
  return wyrm_fail (error, WYRM_ERROR_LIMIT,
                    ngettext ("sprite “%s” has %d byte too many for a 32K cartridge; take frames "
                              "out of its clips, or split it into several sprites",
                              "sprite “%s” has %d bytes too many for a 32K cartridge; take frames "
                              "out of its clips, or split it into several sprites",
                              excess),
                    plan->sprite->name, excess);
}

static const WyrmProgram *
find_program (const WyrmRomPlan *plan)
{
  g_autofree char *constants = plan->kernel->constants (plan);

  for (gsize i = 0; i < G_N_ELEMENTS (wyrm_sprite_programs); i++) {
    if (g_str_equal (wyrm_sprite_programs[i].constants, constants))
      return &wyrm_sprite_programs[i];
  }
  g_assert_not_reached ();
}

/* Lays out every step, or else n_steps from a playhead. A preview that is too big fails early,
 * without counting by how much. */
static gboolean
lay_out (WyrmRomPlan *plan, bool flips, const WyrmPlayhead *from, int n_steps, bool preview,
         GError **error)
{
  const WyrmTableOptions options = {
    .layout.facings = flips ? WYRM_FACINGS_ALL : WYRM_FACINGS_RIGHT,
    /* Beside a playfield the kernel cannot count upwards, so each orientation needs its tables. */
    .layout.shifts = plan->backdrop != NULL ? WYRM_SHIFTS_NUSIZ : WYRM_SHIFTS_AUTO,
  };

  clear_places (plan);
  plan->tables = wyrm_table_set_new (plan->sprite, &options);
  plan->flips = plan->tables->n_orientations > 1;
  plan->groups_per_record = plan->sprite->shape.n_fields * groups_per_field (plan);
  plan->program = find_program (plan);
  if (from != NULL)
    wyrm_rom_list_steps_from (plan, from, n_steps);
  else
    wyrm_rom_list_all_steps (plan);

  add_bank (plan);
  if (!place_tables (plan, preview, error))
    return FALSE;
  if (preview && plan->banks->len > WYRM_MAX_BANKS)
    return wyrm_fail (error, WYRM_ERROR_LIMIT, _ ("sprite “%s” is too big for a 32K cartridge"),
                      plan->sprite->name);
  place_records (plan);
  place_steps (plan);
  return plan->banks->len <= WYRM_MAX_BANKS || refuse_size (plan, error);
}

/* Leaves out flips, or more and more steps, until the rest fits. One step always fits. */
static void
lay_out_preview (WyrmRomPlan *plan, const WyrmPlayhead *around, GError **shortfall)
{
  bool flips = !plan->sprite->never_flipped;
  const WyrmPlayhead *from = NULL;
  GError *error = NULL;

  for (int n_steps = 2 * PREVIEW_STEPS; !lay_out (plan, flips, from, n_steps, true, &error);) {
    if (g_error_matches (error, WYRM_ERROR, WYRM_ERROR_IMPOSSIBLE)) {
      flips = false;
    } else {
      from = around;
      n_steps /= 2;
    }
    if (*shortfall == NULL)
      *shortfall = g_steal_pointer (&error);
    g_clear_error (&error);
  }
}

/* Flame yellow, or a deep red where the background is light. */
static uint8_t
ball_color (const WyrmDocument *document, WyrmTv tv)
{
  static const uint8_t flames[2][WYRM_N_ENCODINGS] = { { 0x2C, 0x2C, 0x0C }, { 0x42, 0x62, 0x04 } };

  return flames[(wyrm_color_value (&document->background, tv) & 0x0E) >= 0x08]
               [wyrm_tv_info (tv)->encoding];
}

static void
choose_settings (WyrmRomPlan *plan, const WyrmDocument *document)
{
  const WyrmSprite *sprite = plan->sprite;
  const WyrmFlightArea *area = wyrm_flight_area (plan->tv);
  const int lines = sprite->shape.height * sprite->row_scanlines;
  const int origin_lines = sprite->origin_y * sprite->row_scanlines;
  const int left = (WYRM_SCREEN_WIDTH - sprite->shape.width) / 2;
  const uint8_t settings[WYRM_SPRITE_N_SETTINGS] = {
    [WYRM_SPRITE_SETTING_HEIGHT] = sprite->shape.height,
    [WYRM_SPRITE_SETTING_LAST_ROW] = sprite->shape.height - 1,
    [WYRM_SPRITE_SETTING_ROW_LINES] = sprite->row_scanlines,
    [WYRM_SPRITE_SETTING_LAST_LINE] = lines - 1,
    [WYRM_SPRITE_SETTING_ORIGIN_LINES] = origin_lines,
    [WYRM_SPRITE_SETTING_ORIGIN_LINES_UP] = lines - origin_lines,
    [WYRM_SPRITE_SETTING_MAX_TOP] = area->n_lines - lines,
    [WYRM_SPRITE_SETTING_FIRST_X] = wyrm_wrap_column (left + sprite->origin_x),
    [WYRM_SPRITE_SETTING_FIRST_Y] = (area->n_lines - lines) / 2 + origin_lines,
    [WYRM_SPRITE_SETTING_CLIPS] = sprite->clips->len,
    [WYRM_SPRITE_SETTING_FLIP_MASK] = plan->flips ? WYRM_FLIP_H | WYRM_FLIP_V : 0,
    [WYRM_SPRITE_SETTING_FIELD_MASK] = sprite->shape.n_fields - 1,
    [WYRM_SPRITE_SETTING_FIELD_SIZE] = field_size (plan),
    [WYRM_SPRITE_SETTING_BACKGROUND] = wyrm_color_value (&document->background, plan->tv),
    [WYRM_SPRITE_SETTING_REFLECT] =
        sprite->shape.kind == WYRM_KIND_PLAYFIELD && wyrm_playfield_is_reflected (sprite),
    [WYRM_SPRITE_SETTING_VBLANK_TIME] = area->vblank_time,
    [WYRM_SPRITE_SETTING_OVERSCAN_TIME] = area->overscan_time,
    [WYRM_SPRITE_SETTING_LAUNCHES] = plan->fire_clip >= 0,
    [WYRM_SPRITE_SETTING_FIRE_CLIP] = MAX (plan->fire_clip, 0),
    [WYRM_SPRITE_SETTING_BALL_COLOR] = ball_color (document, plan->tv),
    [WYRM_SPRITE_SETTING_BALL_SPEED] = wyrm_velocity (document->motion.fireball, 0),
    [WYRM_SPRITE_SETTING_BALL_FLOOR] =
        WYRM_SPRITE_ASM_BALL_TOP + area->n_lines - WYRM_SPRITE_ASM_BALL_HEIGHT + 1,
  };

  memcpy (plan->settings, settings, sizeof settings);
}

static void
play_all_frames (WyrmSprite *sprite)
{
  WyrmClip *clip = wyrm_clip_new (WYRM_ROM_ALL_FRAMES, "all frames");

  for (guint i = 0; i < sprite->frames->len; i++)
    wyrm_clip_add_step (clip, wyrm_sprite_frame (sprite, i)->id, 1);
  g_ptr_array_set_size (sprite->clips, 0);
  g_ptr_array_add (sprite->clips, clip);
}

/* Returns whether the whole sprite is laid out over the playfield. If not, says why in the plan. */
static bool
lay_out_over (WyrmRomPlan *plan, const WyrmSprite *playfield)
{
  g_autoptr (WyrmSprite) alone = wyrm_sprite_copy (plan->sprite);

  plan->backdrop_refusal = wyrm_rom_plan_add_backdrop (plan, playfield);
  if (plan->backdrop == NULL)
    return false;
  plan->kernel = wyrm_rom_kernel (plan->sprite, true);
  if (lay_out (plan, !alone->never_flipped, NULL, 0, true, NULL))
    return true;

  clear_places (plan);
  g_clear_pointer (&plan->backdrop, g_free);
  wyrm_sprite_free (plan->sprite);
  plan->sprite = g_steal_pointer (&alone);
  plan->kernel = wyrm_rom_kernel (plan->sprite, false);
  plan->backdrop_refusal = _ ("The cartridge has no room for both.");
  return false;
}

WyrmRomPlan *
wyrm_rom_plan_new (const WyrmDocument *document, const WyrmSprite *sprite,
                   const WyrmRomOptions *options, GError **shortfall, GError **error)
{
  g_autoptr (WyrmRomPlan) plan = g_new0 (WyrmRomPlan, 1);

  plan->sprite = wyrm_sprite_copy (sprite);
  plan->tv = options->tv;
  plan->kernel = wyrm_rom_kernel (sprite, false);
  plan->steps = g_array_new (FALSE, FALSE, sizeof (WyrmRomStep));
  plan->groups = g_array_new (FALSE, FALSE, sizeof (WyrmTableGroup));
  plan->records = g_array_new (FALSE, TRUE, sizeof (WyrmBankAddress));
  plan->runs = g_array_new (FALSE, FALSE, sizeof (WyrmRun));
  plan->banks = g_ptr_array_new_with_free_func ((GDestroyNotify) wyrm_packer_free);
  if (options->all_frames)
    play_all_frames (plan->sprite);
  plan->fire_clip = -1;
  for (int clip = (int) plan->sprite->clips->len - 1; clip >= 0; clip--) {
    if (wyrm_rom_clip_flags (plan, clip) != 0)
      plan->fire_clip = clip;
  }
  wyrm_motion_table_init (&plan->motion, &document->motion, plan->tv, true);

  if (sprite->backdrop.kind != WYRM_BACKDROP_PLAYFIELD ||
      !lay_out_over (plan, wyrm_document_find_sprite (document, sprite->backdrop.playfield))) {
    if (options->around != NULL)
      lay_out_preview (plan, options->around, shortfall);
    else if (!lay_out (plan, !sprite->never_flipped, NULL, 0, false, error))
      return NULL;
  }
  choose_settings (plan, document);
  wyrm_rom_plan_set_banks (plan,
                           plan->banks->len == 1 ? 1 : 1U << g_bit_storage (plan->banks->len - 1));
  return g_steal_pointer (&plan);
}
