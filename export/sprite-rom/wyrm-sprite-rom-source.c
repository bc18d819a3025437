#include "export/sprite-rom/wyrm-sprite-rom-source.h"

#include "export/asm/wyrm-asm-names.h"
#include "export/asm/wyrm-listing.h"
#include "export/include/wyrm-motion-include.h"
#include "export/rom/wyrm-stella-guess.h"
#include "export/sprite-rom/wyrm-sprite-rom-plan.h"

typedef struct {
  WyrmListing listing;
  const WyrmRomPlan *plan;
  GStrv clip_words;
} Source;

static void
write_introduction (Source *source)
{
  g_autofree char *name = wyrm_name_for_comment (source->plan->sprite->name);
  const char *tv = wyrm_tv_info (source->plan->tv)->name;
  const char *cart = wyrm_cart_name (source->plan->banks->len);
  const char *controls =
      source->plan->kernel->flies
          ? "; The joystick flies the sprite, SELECT steps through its clips, RESET starts\n"
            "; again, and the left difficulty switch at A turns it upside down. Fire plays\n"
            "; a clip that has a launch point, and a fireball leaves in the direction held.\n"
          : "; The joystick moves it up and down, SELECT steps through its clips, and RESET\n"
            "; starts again.\n";

  wyrm_listing_printf (
      &source->listing,
      "; An Atari 2600 ROM that flies the sprite %s, exported by Wyrm.\n"
      "; All of it, program and tables, is yours to use, with no conditions.\n"
      ";\n"
      ";   dasm THIS-FILE -f3 -osprite.bin\n"
      ";   stella -format %s -bs %s -bc JOYSTICK -pp %s sprite.bin\n"
      ";\n"
      "%s"
      ";\n"
      "; The program is made of macros, because every bank needs a copy. To follow it,\n"
      "; start at MAC PROGRAM. The art comes last, bottom row first.\n\n"
      "    processor 6502\n",
      name, tv, cart, source->plan->sprite->shape.n_fields > 1 ? "YES" : "NO", controls);
}

static void
write_settings (Source *source)
{
  WyrmListing *listing = &source->listing;
  const WyrmRomPlan *plan = source->plan;

  wyrm_listing_heading (listing, "Settings");
  wyrm_listing_canvas (listing, plan->sprite, "rom", plan->tv);
  for (int i = 0; i < WYRM_SPRITE_N_SETTINGS; i++) {
    wyrm_listing_printf (listing, "%-15s = ", wyrm_sprite_settings[i].name);
    if (i == WYRM_SPRITE_SETTING_BACKGROUND)
      wyrm_listing_printf (listing, "%s_COLOR_Background", listing->word);
    else
      wyrm_listing_printf (
          listing,
          i == WYRM_SPRITE_SETTING_FIRST_HOTSPOT || i == WYRM_SPRITE_SETTING_BALL_COLOR ? "$%02X"
                                                                                        : "%3d",
          plan->settings[i]);
    wyrm_listing_printf (listing, " ; %s\n", wyrm_sprite_settings[i].comment);
  }
  wyrm_listing_printf (listing, "\n");
}

static void
write_step_label (Source *source, const WyrmRomStep *step)
{
  wyrm_listing_printf (&source->listing, "%s_Clip_%s_Step%d", source->listing.word,
                       source->clip_words[step->clip], step->position);
}

static void
write_flags (Source *source, int flags)
{
  static const struct {
    int bit;
    const char *name;
  } names[] = {
    { WYRM_FLIP_H, "FLIP_H" },
    { WYRM_FLIP_V, "FLIP_V" },
    { WYRM_SPRITE_ASM_LAUNCH, "LAUNCH" },
    { WYRM_SPRITE_ASM_LAST, "LAST" },
    { WYRM_SPRITE_ASM_LOOPS, "LOOPS" },
  };

  if (flags == 0)
    wyrm_listing_printf (&source->listing, "0");
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    if (flags & names[i].bit) {
      flags &= ~names[i].bit;
      wyrm_listing_printf (&source->listing, "%s%s", names[i].name, flags != 0 ? " | " : "");
    }
  }
}

static void
write_go_to (Source *source, int flags, int index)
{
  const WyrmRomStep *step = wyrm_rom_step (source->plan, index);

  wyrm_listing_printf (&source->listing, "    GO_TO ");
  write_flags (source, flags);
  wyrm_listing_printf (&source->listing, ", %d, ", step->place.bank);
  write_step_label (source, step);
  wyrm_listing_printf (&source->listing, "\n");
}

static void
write_step (Source *source, const WyrmRomStep *step)
{
  WyrmListing *listing = &source->listing;
  const WyrmRomPlan *plan = source->plan;
  const WyrmStep *original = wyrm_rom_step_source (plan, step);
  uint8_t point[WYRM_STEP_SIZE];

  wyrm_listing_printf (listing, "    STEP %d, ", wyrm_step_hold (original, plan->tv));
  write_flags (source, wyrm_rom_step_flags (plan, step));
  wyrm_listing_printf (listing, ", %d, %s_Frame%d\n", wyrm_rom_record (plan, step->record).bank,
                       listing->word, wyrm_rom_group (plan, step->record, 0)->frame);
  if (wyrm_rom_step_launches (plan, original)) {
    wyrm_rom_launch_point (plan, original, point);
    wyrm_listing_printf (listing, "    LAUNCH_AT %d, %d, %d, %d\n", point[0], point[1], point[2],
                         point[3]);
  }
}

static void
write_run (Source *source, WyrmRun run)
{
  const WyrmRomPlan *plan = source->plan;

  for (int i = run.first; i < run.first + run.count; i++) {
    const WyrmRomStep *step = wyrm_rom_step (plan, i);

    /* A GO_TO leads to the start of a run or a clip, or to a step that repeats. */
    if (i == run.first || step->position == 0 || step->next == i) {
      write_step_label (source, step);
      wyrm_listing_printf (&source->listing, "\n");
    }
    write_step (source, step);
  }
  write_go_to (source, 0, wyrm_rom_step (plan, run.first + run.count - 1)->next);
}

static void
write_player (Source *source, const WyrmTableGroup *group, int player)
{
  WyrmListing *listing = &source->listing;
  const WyrmPlayerRecord record = source->plan->kernel->record (source->plan, group, player);
  const uint8_t *bytes = record.bytes;

  for (int i = 0; i < record.n_tables; i++) {
    wyrm_listing_printf (listing, "    .word ");
    wyrm_listing_table_label (listing, record.tables[i]);
    wyrm_listing_printf (listing, "\n");
  }
  if (record.n_bytes == 1)
    wyrm_listing_printf (listing, "    .byte %d ; start\n", bytes[0]);
  else if (record.n_bytes > 1)
    wyrm_listing_printf (listing, "    .byte %d, %d, %d, %d ; starts\n    .byte %d ; size\n",
                         bytes[0], bytes[1], bytes[2], bytes[3], bytes[4]);
}

static void
write_record (Source *source, int record)
{
  const WyrmRomPlan *plan = source->plan;

  wyrm_listing_printf (&source->listing, "%s_Frame%d\n", source->listing.word,
                       wyrm_rom_group (plan, record, 0)->frame);
  for (int i = 0; i < plan->groups_per_record; i++) {
    const WyrmTableGroup *group = wyrm_rom_group (plan, record, i);

    wyrm_listing_printf (&source->listing, "    .byte %d ; the bank of these tables\n",
                         group->bank);
    for (int player = 0; player < plan->sprite->shape.n_players; player++)
      write_player (source, group, player);
  }
}

static bool
lies_on (WyrmBankAddress place, int bank, const WyrmPage *page)
{
  return place.bank == bank && place.address / WYRM_PAGE_SIZE == page->address / WYRM_PAGE_SIZE;
}

/* The plan fills the gap after a page's tables with records, and then with runs, both in order. */
static void
write_gap (Source *source, int bank, const WyrmPage *page)
{
  const WyrmRomPlan *plan = source->plan;

  for (int record = 0; record < (int) plan->records->len; record++) {
    if (lies_on (wyrm_rom_record (plan, record), bank, page))
      write_record (source, record);
  }
  for (guint i = 0; i < plan->runs->len; i++) {
    const WyrmRun run = g_array_index (plan->runs, WyrmRun, i);

    if (lies_on (wyrm_rom_step (plan, run.first)->place, bank, page))
      write_run (source, run);
  }
}

static void
write_backdrop (Source *source)
{
  enum { ENTRIES_A_LINE = 4 };
  static const char *const pages[WYRM_BACKDROP_TABLES] = {
    "Left0", "Left1", "Left2", "Right0", "Right1", "Right2", "Colors", "Backgrounds",
  };
  const WyrmRomBackdrop *backdrop = source->plan->backdrop;
  WyrmListing *listing = &source->listing;

  wyrm_listing_heading (listing, "The backdrop");
  wyrm_listing_printf (listing, "    MAC BACKDROP_TABLES");
  for (int table = 0; table < WYRM_BACKDROP_TABLES; table++) {
    wyrm_listing_printf (listing, "\n    ds %s - ., 0", pages[table]);
    for (int i = 0; i < backdrop->length; i++) {
      g_string_append (listing->text, i % ENTRIES_A_LINE == 0 ? "\n    .byte " : ", ");
      wyrm_listing_entry (listing, backdrop->tables[table][i], listing->text);
    }
  }
  wyrm_listing_printf (listing, "\n    ENDM\n");
}

static void
write_bank (Source *source, int bank)
{
  WyrmListing *listing = &source->listing;
  WyrmPacker *packer = wyrm_rom_bank (source->plan, bank);
  g_autofree char *title = g_strdup_printf ("Bank %d", bank);

  wyrm_listing_heading (listing, title);
  wyrm_listing_printf (listing, "    SEG Bank%d\n    ORG $%04X\n    RORG $%04X\n    PROGRAM\n",
                       bank, bank * WYRM_BANK_SIZE, WYRM_BANK_START);
  if (bank == 0)
    wyrm_listing_printf (listing, "    CONTROLS\n");
  for (int clip = 0; bank == 0 && clip < (int) source->plan->sprite->clips->len; clip++)
    write_go_to (source, wyrm_rom_clip_flags (source->plan, clip), source->plan->clip_starts[clip]);

  wyrm_listing_sort (packer);
  for (int i = 0; i < (int) packer->pages->len; i++) {
    wyrm_listing_printf (listing, "\n%s", i > 0 ? "    ALIGN 256, 0\n" : "");
    wyrm_listing_page (listing, packer, i);
    write_gap (source, bank, wyrm_packer_page (packer, i));
  }
  if (bank == 0 && source->plan->fire_clip >= 0) {
    wyrm_listing_printf (listing, "\n    ds FIREBALL_TABLES - ., 0\n");
    wyrm_motion_append_table (listing->text, &source->plan->motion);
    wyrm_listing_printf (listing, "\n    FIREBALL\n");
  }
  if (source->plan->backdrop != NULL)
    wyrm_listing_printf (listing, "\n    BACKDROP_TABLES\n");
  wyrm_listing_printf (listing, "\n    VECTORS\n");
}

GBytes *
wyrm_rom_source_write (const WyrmDocument *document, const WyrmExportOptions *options,
                       GError **error)
{
  const WyrmSprite *sprite = wyrm_export_sprite (document, options);
  g_autoptr (WyrmRom) rom =
      wyrm_rom_link (document, sprite, &(WyrmRomOptions){ .tv = options->tv }, error);

  if (rom == NULL)
    return NULL;

  const WyrmRomPlan *plan = rom->plan;
  g_auto (GStrv) clip_words = wyrm_clip_words (sprite);
  Source source = { .plan = plan, .clip_words = clip_words };

  wyrm_stella_guess_warn (options, rom->bytes, rom->enlarged_from);
  wyrm_listing_init (&source.listing, document);
  wyrm_listing_set_sprite (&source.listing, sprite);
  source.listing.sprite = plan->sprite; /* whose rows the tables hold */
  write_introduction (&source);
  wyrm_listing_colors (&source.listing, options->tv, false);
  write_settings (&source);
  wyrm_program_append_source (plan->program, source.listing.text);
  if (plan->backdrop != NULL)
    write_backdrop (&source);
  for (int bank = 0; bank < (int) plan->banks->len; bank++)
    write_bank (&source, bank);

  GBytes *text = wyrm_listing_finish (&source.listing);

  wyrm_listing_clear (&source.listing);
  return text;
}
