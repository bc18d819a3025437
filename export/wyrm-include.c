#include "export/wyrm-include.h"

#include "export/wyrm-labels.h"
#include "export/wyrm-listing.h"
#include "model/wyrm-playback.h"

enum {
  BATCH = 128, /* tables that the packer chooses among */
  NUMBERS_A_LINE = 12,
};

static const char *const introduction =
    "; Sprite tables for dasm, exported by Wyrm. They are yours to use, with no\n"
    "; conditions. Include this file at any address, outside any loop or macro.\n"
    ";\n"
    "; Each table of a frame has a byte for each row, bottom row first, and crosses\n"
    "; no page. Tables that match share their bytes, so edit the document, not this.\n"
    ";\n"
    ";   Bits    GRPx. To face left, set REFPx and use the Left tables.\n"
    ";   Color   COLUPx.\n"
    ";   Shift   The HMPx that leads to the row from the row above.\n"
    ";   Move    NUSIZx for the row, and the HMPx that leads to the row below.\n"
    ";   Start   Clocks from the origin to the position of the first row drawn.\n"
    ";   Size    NUSIZx.\n"
    ";\n"
    "; \"Up\" is upside down. Labels ending in Lo and Hi are pointers, by frame.\n";

/* Skips to the next page if this many bytes would cross into it. */
static void
keep_in_page (WyrmListing *listing, int size)
{
  if (size > 1 && size <= WYRM_PAGE_SIZE)
    wyrm_listing_printf (listing, "    IF [. & $FF] + %d > 256\n    ALIGN 256\n    ENDIF\n", size);
}

/* The rest of a table whose label has just been written. */
static void
write_numbers (WyrmListing *listing, const int *numbers, int n)
{
  for (int i = 0; i < n; i++)
    wyrm_listing_printf (listing, "%s%d", i % NUMBERS_A_LINE == 0 ? "\n    .byte " : ", ",
                         numbers[i]);
  wyrm_listing_printf (listing, "\n");
}

static void
write_constants (WyrmListing *listing)
{
  const WyrmSprite *sprite = listing->sprite;
  const struct {
    const char *name;
    int value;
  } constants[] = {
    { "WIDTH", sprite->shape.width },       { "HEIGHT", sprite->shape.height },
    { "SCANLINES", sprite->row_scanlines }, { "ORIGIN_X", sprite->origin_x },
    { "ORIGIN_Y", sprite->origin_y },       { "PLAYERS", sprite->shape.n_players },
    { "FIELDS", sprite->shape.n_fields },   { "FRAMES", (int) sprite->frames->len },
    { "CLIPS", (int) sprite->clips->len },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (constants); i++)
    wyrm_listing_printf (listing, "%s_%s = %d\n", listing->word, constants[i].name,
                         constants[i].value);
}

static void
write_packed_tables (WyrmListing *listing, const WyrmTables *tables)
{
  g_autoptr (WyrmPacker) packer = wyrm_packer_new (0, G_MAXINT);
  g_autoptr (GPtrArray) all = g_ptr_array_new ();

  for (guint i = 0; i < tables->pictures->len; i++) {
    WyrmPicture *picture = wyrm_tables_picture (tables, i);

    for (int n = 0; n < picture->n_tables; n++)
      g_ptr_array_add (all, &picture->tables[n]);
  }
  for (guint i = 0; i < all->len; i += BATCH)
    wyrm_packer_add (packer, (WyrmTable **) &all->pdata[i], MIN (BATCH, all->len - i));

  wyrm_listing_printf (listing, "\n; The frames' tables: %d bytes.\n",
                       wyrm_packer_table_bytes (packer));
  wyrm_listing_sort (packer);
  for (int i = 0; i < (int) packer->pages->len; i++) {
    keep_in_page (listing, wyrm_page_length (wyrm_packer_page (packer, i)));
    wyrm_listing_page (listing, packer, i);
  }
}

/* Begins a table with an entry for each frame, up to the part of its label that says what of. */
static void
begin_frame_table (WyrmListing *listing, int field)
{
  const char *const fields[] = { "A_", "B_" };

  keep_in_page (listing, (int) listing->sprite->frames->len);
  wyrm_listing_printf (listing, "%s_%s", listing->word,
                       listing->sprite->shape.n_fields > 1 ? fields[field] : "");
}

/* The picture of a frame that has the same field and orientation as the first frame's at index. */
static const WyrmPicture *
picture_of (const WyrmTables *tables, int frame, int index)
{
  return wyrm_tables_picture (tables, frame * wyrm_tables_pictures_per_frame (tables) + index);
}

static void
write_pointers (WyrmListing *listing, const WyrmTables *tables, int index)
{
  const WyrmPicture *first = picture_of (tables, 0, index);

  for (int n = 0; n < 2 * first->n_tables; n++) {
    const bool high = n % 2;

    begin_frame_table (listing, first->tables->field);
    wyrm_listing_table_role (listing, &first->tables[n / 2]);
    wyrm_listing_printf (listing, "%s\n", high ? "Hi" : "Lo");
    for (int frame = 0; frame < (int) tables->sprite->frames->len; frame++) {
      wyrm_listing_printf (listing, "    .byte %c", high ? '>' : '<');
      wyrm_listing_table_label (listing, &picture_of (tables, frame, index)->tables[n / 2]);
      wyrm_listing_printf (listing, "\n");
    }
  }
}

static void
write_starts (WyrmListing *listing, const WyrmTables *tables, int index, int player)
{
  const WyrmTable *like = picture_of (tables, 0, index)->tables;
  const int n_frames = (int) tables->sprite->frames->len;
  const int first = tables->widths ? like->orientation : WYRM_UNFLIPPED;
  const int count = tables->widths || !tables->flips ? 1 : WYRM_N_ORIENTATIONS;
  g_autofree int *numbers = g_new (int, n_frames);

  for (int orientation = first; orientation < first + count; orientation++) {
    for (int frame = 0; frame < n_frames; frame++)
      numbers[frame] = picture_of (tables, frame, index)->start[player][orientation];
    begin_frame_table (listing, like->field);
    wyrm_listing_printf (listing, "P%dStart%s", player, wyrm_orientation_suffix (orientation));
    write_numbers (listing, numbers, n_frames);
  }
  if (tables->widths)
    return;
  for (int frame = 0; frame < n_frames; frame++)
    numbers[frame] = picture_of (tables, frame, index)->size[player];
  begin_frame_table (listing, like->field);
  wyrm_listing_printf (listing, "P%dSize", player);
  write_numbers (listing, numbers, n_frames);
}

enum { FRAMES, FRAMES_HI, HOLDS, HOLDS_50, FLIPS, N_COLUMNS };

static void
write_sequence (WyrmListing *listing, const WyrmClip *clip, const char *word, GHashTable *indexes)
{
  static const char *const names[] = { "Frames", "FramesHi", "Holds", "Holds50", "Flips" };
  const int length = wyrm_clip_length (clip);
  g_autofree int *numbers = g_new (int, length);

  for (int column = 0; column < N_COLUMNS; column++) {
    if (column == FRAMES_HI && listing->sprite->frames->len <= 256)
      continue;
    for (int at = 0; at < length; at++) {
      const WyrmStep *step = wyrm_clip_step (clip, wyrm_clip_step_index (clip, at));
      const int frame =
          GPOINTER_TO_INT (g_hash_table_lookup (indexes, GUINT_TO_POINTER (step->frame)));
      const int values[N_COLUMNS] = { frame & 0xFF, frame >> 8, wyrm_step_hold (step, WYRM_TV_NTSC),
                                      wyrm_step_hold (step, WYRM_TV_PAL),
                                      (int) wyrm_step_orientation (step) };

      numbers[at] = values[column];
    }
    keep_in_page (listing, length);
    wyrm_listing_printf (listing, "%s_Clip_%s_%s", listing->word, word, names[column]);
    write_numbers (listing, numbers, length);
  }
}

static void
write_clips (WyrmListing *listing)
{
  const WyrmSprite *sprite = listing->sprite;
  g_autoptr (GHashTable) indexes = wyrm_frame_indexes_new (sprite);
  g_auto (GStrv) words = wyrm_clip_words (sprite);

  for (guint i = 0; i < sprite->clips->len; i++) {
    const WyrmClip *clip = wyrm_sprite_clip (sprite, i);
    g_autofree char *name = wyrm_name_for_comment (clip->name);
    g_autofree char *label = g_strdup_printf ("%s_Clip_%s", listing->word, words[i]);
    guint next = clip->mode == WYRM_CLIP_ONCE ? WYRM_MAX_CLIPS : i;

    if (clip->mode == WYRM_CLIP_NEXT)
      g_ptr_array_find (sprite->clips, wyrm_sprite_find_clip (sprite, clip->next), &next);
    wyrm_listing_printf (listing, "\n; Clip %s: %s.\n%s = %u\n%s_LENGTH = %d\n%s_NEXT = %u\n", name,
                         wyrm_clip_mode_ids[clip->mode], label, i, label, wyrm_clip_length (clip),
                         label, next);
    write_sequence (listing, clip, words[i], indexes);
  }
}

static gboolean
write_sprite (WyrmListing *listing, GError **error)
{
  const WyrmSprite *sprite = listing->sprite;
  g_autoptr (WyrmTables) tables = wyrm_tables_new (sprite, !sprite->never_flipped);
  g_autofree char *name = wyrm_name_for_comment (sprite->name);
  g_autofree char *title = g_strconcat ("Sprite ", name, NULL);

  for (int frame = 0; frame < (int) sprite->frames->len; frame++) {
    if (!wyrm_tables_add_frame (tables, frame, error))
      return FALSE;
  }
  wyrm_listing_heading (listing, title);
  write_constants (listing);
  write_packed_tables (listing, tables);

  wyrm_listing_printf (listing, "\n; Tables with a byte for each frame.\n");
  for (int index = 0; index < wyrm_tables_pictures_per_frame (tables); index++) {
    write_pointers (listing, tables, index);
    for (int player = 0; player < sprite->shape.n_players; player++)
      write_starts (listing, tables, index, player);
  }
  write_clips (listing);
  return TRUE;
}

GBytes *
wyrm_include_write (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  g_auto (WyrmListing) listing;

  wyrm_listing_init (&listing, document);
  g_string_append (listing.text, introduction);
  wyrm_listing_set_sprite (&listing, wyrm_export_sprite (document, options));
  wyrm_listing_colors (&listing, options->tv, true);

  for (guint i = 0; i < document->sprites->len; i++) {
    const WyrmSprite *sprite = wyrm_document_sprite (document, i);

    if (options->sprite != 0 && sprite->id != options->sprite)
      continue;
    wyrm_listing_set_sprite (&listing, sprite);
    if (!write_sprite (&listing, error))
      return NULL;
  }
  return wyrm_listing_finish (&listing);
}
