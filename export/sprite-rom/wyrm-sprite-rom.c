/* Links a sprite ROM: copies the program, and puts each table where the plan says. */
#include "export/sprite-rom/wyrm-sprite-rom-plan.h"

#include "export/rom/wyrm-stella-guess.h"

static uint8_t *
put_word (uint8_t *out, int word)
{
  out[0] = word & 0xFF;
  out[1] = word >> 8;
  return out + 2;
}

static void
put_code (const WyrmRomPlan *plan, int start, int end_symbol, uint8_t *rom, int bank)
{
  wyrm_program_copy (plan->program, 0, start, plan->program->symbols[end_symbol], plan->settings,
                     rom, bank);
}

/* Every bank begins with the same code. Only bank 0 has the controls, which end where the list of
 * clips starts, and the fireball. */
static void
put_bank (const WyrmRomPlan *plan, int bank, const uint8_t *values, uint8_t *rom)
{
  const WyrmPacker *packer = wyrm_rom_bank (plan, bank);

  put_code (plan, WYRM_BANK_START,
            bank == 0 ? WYRM_SPRITE_SYMBOL_CLIP_STARTS : WYRM_SPRITE_SYMBOL_PROGRAM_END, rom, bank);
  if (bank == 0 && plan->fire_clip >= 0) {
    memcpy (wyrm_bank_byte (rom, 0, WYRM_SPRITE_ASM_FIREBALL_TABLES), &plan->motion,
            sizeof plan->motion);
    put_code (plan, WYRM_SPRITE_ASM_FIREBALL_CODE, WYRM_SPRITE_SYMBOL_FIREBALL_END, rom, 0);
  }
  for (int table = 0; plan->backdrop != NULL && table < WYRM_BACKDROP_TABLES; table++) {
    uint8_t *out = wyrm_bank_byte (rom, bank, WYRM_SPRITE_ASM_BACKDROP + table * WYRM_PAGE_SIZE);

    for (int i = 0; i < plan->backdrop->length; i++)
      out[i] = values[plan->backdrop->tables[table][i]];
  }
  put_word (put_word (wyrm_bank_byte (rom, bank, 0xFFFC), WYRM_BANK_START), WYRM_BANK_START);

  for (guint i = 0; i < packer->pages->len; i++) {
    const WyrmPage *page = wyrm_packer_page (packer, i);
    uint8_t *out = wyrm_bank_byte (rom, bank, page->address);

    for (int at = page->first; at < page->end; at++)
      *out++ = values[page->entries[at]];
  }
}

static uint8_t *
put_group (const WyrmRomPlan *plan, const WyrmTableGroup *group, uint8_t *out)
{
  const WyrmPacker *packer = wyrm_rom_bank (plan, group->bank);

  *out++ = group->bank;
  for (int player = 0; player < plan->sprite->shape.n_players; player++) {
    const WyrmPlayerRecord record = plan->kernel->record (plan, group, player);

    for (int i = 0; i < record.n_tables; i++)
      out = put_word (out, wyrm_packer_address (packer, record.tables[i]));
    memcpy (out, record.bytes, record.n_bytes);
    out += record.n_bytes;
  }
  return out;
}

static void
put_records (const WyrmRomPlan *plan, uint8_t *rom)
{
  for (int record = 0; record < (int) plan->records->len; record++) {
    const WyrmBankAddress place = wyrm_rom_record (plan, record);
    uint8_t *out = wyrm_bank_byte (rom, place.bank, place.address);

    for (int i = 0; i < plan->groups_per_record; i++)
      out = put_group (plan, wyrm_rom_group (plan, record, i), out);
  }
}

/* Writes what the STEP macro would. With a hold of 0 it is a GO_TO, which jumps to another step. */
static uint8_t *
put_step (uint8_t *out, int hold, int flags, WyrmBankAddress target)
{
  out[0] = hold;
  out[1] = flags | target.bank << 2;
  return put_word (out + 2, target.address);
}

static void
put_clips (const WyrmRomPlan *plan, uint8_t *rom)
{
  uint8_t *out = wyrm_bank_byte (rom, 0, plan->program->symbols[WYRM_SPRITE_SYMBOL_CLIP_STARTS]);

  for (int clip = 0; clip < (int) plan->sprite->clips->len; clip++)
    out = put_step (out, 0, wyrm_rom_clip_flags (plan, clip),
                    wyrm_rom_step (plan, plan->clip_starts[clip])->place);

  for (guint i = 0; i < plan->runs->len; i++) {
    const WyrmRun run = g_array_index (plan->runs, WyrmRun, i);
    const WyrmRomStep *steps = wyrm_rom_step (plan, run.first);

    out = wyrm_bank_byte (rom, steps->place.bank, steps->place.address);
    for (int n = 0; n < run.count; n++) {
      const WyrmStep *step = wyrm_rom_step_source (plan, &steps[n]);

      out = put_step (out, wyrm_step_hold (step, plan->tv), wyrm_rom_step_flags (plan, &steps[n]),
                      wyrm_rom_record (plan, steps[n].record));
      if (wyrm_rom_step_launches (plan, step)) {
        wyrm_rom_launch_point (plan, step, out);
        out += WYRM_STEP_SIZE;
      }
    }
    put_step (out, 0, 0, wyrm_rom_step (plan, steps[run.count - 1].next)->place);
  }
}

static GBytes *
link_bytes (const WyrmRomPlan *plan, const WyrmDocument *document)
{
  uint8_t *rom = g_malloc0_n (plan->banks->len, WYRM_BANK_SIZE);
  uint8_t values[2 * WYRM_ENTRY_SWATCH] = { 0 }; /* by WyrmEntry */

  for (int byte = 0; byte < WYRM_ENTRY_SWATCH; byte++)
    values[byte] = byte;
  values[WYRM_ENTRY_SWATCH] = wyrm_color_value (&document->background, plan->tv);
  for (guint i = 0; i < document->swatches->len; i++) {
    const WyrmSwatch *swatch = wyrm_document_swatch (document, i);

    values[WYRM_ENTRY_SWATCH + swatch->id] = wyrm_color_value (&swatch->color, plan->tv);
  }
  for (int bank = 0; bank < (int) plan->banks->len; bank++)
    put_bank (plan, bank, values, rom);
  put_records (plan, rom);
  put_clips (plan, rom);
  return g_bytes_new_take (rom, plan->banks->len * WYRM_BANK_SIZE);
}

/* Stella looks for other bytes in each size of cartridge. So if it would mistake this one, a
 * larger one with empty banks may do. */
static void
enlarge_for_stella (WyrmRom *rom, const WyrmDocument *document)
{
  const guint least = rom->plan->banks->len;

  if (wyrm_stella_wrong_guess (rom->bytes) == NULL)
    return;
  for (guint n_banks = 2 * least; n_banks <= WYRM_MAX_BANKS; n_banks *= 2) {
    wyrm_rom_plan_set_banks (rom->plan, n_banks);

    g_autoptr (GBytes) larger = link_bytes (rom->plan, document);

    if (wyrm_stella_wrong_guess (larger) == NULL) {
      g_bytes_unref (rom->bytes);
      rom->bytes = g_steal_pointer (&larger);
      rom->enlarged_from = wyrm_cart_name (least);
      return;
    }
  }
  wyrm_rom_plan_set_banks (rom->plan, least);
}

WyrmRom *
wyrm_rom_link (const WyrmDocument *document, const WyrmSprite *sprite,
               const WyrmRomOptions *options, GError **error)
{
  g_return_val_if_fail (document != NULL && sprite != NULL && options != NULL, NULL);

  GError *shortfall = NULL;
  WyrmRomPlan *plan = wyrm_rom_plan_new (document, sprite, options, &shortfall, error);

  if (plan == NULL)
    return NULL;

  WyrmRom *rom = g_new (WyrmRom, 1);

  *rom = (WyrmRom){
    .bytes = link_bytes (plan, document),
    .cycles_per_line = plan->program->symbols[WYRM_SPRITE_SYMBOL_LINE_CYCLES],
    .flips = plan->flips,
    .shortfall = shortfall,
    .has_backdrop = plan->backdrop != NULL,
    .backdrop_refusal = plan->backdrop_refusal,
    .plan = plan,
  };
  enlarge_for_stella (rom, document);
  rom->cart = wyrm_cart_name (plan->banks->len);
  for (int bank = 0; bank < (int) plan->banks->len; bank++)
    rom->table_bytes += wyrm_packer_table_bytes (wyrm_rom_bank (plan, bank));
  return rom;
}

void
wyrm_rom_free (WyrmRom *rom)
{
  g_bytes_unref (rom->bytes);
  g_clear_error (&rom->shortfall);
  wyrm_rom_plan_free (rom->plan);
  g_free (rom);
}
