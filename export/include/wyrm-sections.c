#include "export/include/wyrm-sections.h"

#include "export/asm/wyrm-user-labels.h"
#include "export/rom/wyrm-program.h"
#include "model/wyrm-error.h"
#include "model/wyrm-parallel.h"

#include <glib/gi18n.h>

enum { MOST_BANKS = 64 }; /* for one sprite; the largest usual cartridges have as many */

typedef struct {
  const WyrmListing *listing;
  const WyrmExportOptions *options;
  WyrmMeasureFunc measure;
  gpointer data;
  GPtrArray *sections;
} Builder;

static void
section_free (WyrmSection *section)
{
  g_clear_pointer (&section->set, wyrm_table_set_free);
  g_clear_pointer (&section->part, wyrm_sprite_free);
  g_free (section->word);
  g_free (section);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmSection, section_free)

/* Takes the word. */
static WyrmSection *
section_new (const WyrmSprite *sprite, char *word)
{
  WyrmSection *section = g_new (WyrmSection, 1);

  *section = (WyrmSection){ sprite, .word = word, .first_frame = -1 };
  return section;
}

/* The same picture as a sprite of two scanlines a row, with one. */
static WyrmSprite *
double_rows (const WyrmSprite *sprite)
{
  WyrmSprite *doubled = wyrm_sprite_copy (sprite);

  doubled->row_scanlines = 1;
  doubled->shape.height *= 2;
  doubled->origin_y *= 2;
  g_ptr_array_set_size (doubled->frames, 0);
  for (guint i = 0; i < sprite->frames->len; i++) {
    const WyrmFrame *from = wyrm_sprite_frame (sprite, i);
    WyrmFrame *frame = wyrm_frame_new (doubled->shape, 1, 1);

    frame->id = from->id;
    for (int row = 0; row < wyrm_frame_n_rows (frame); row++)
      frame->rows[row] = from->rows[row / 2];
    g_ptr_array_add (doubled->frames, frame);
  }
  return doubled;
}

/* The routine for two sprites reads an entry for each scanline. Such a sprite is first packed as it
 * is, so that an error names the rows that the artist sees. */
static gboolean
pack (const Builder *builder, WyrmSection *section, GError **error)
{
  const WyrmLayout *layout = &builder->listing->layout;
  const WyrmSprite *sprite = section->sprite;
  const guint n_sprites = builder->listing->document->sprites->len;

  section->set = wyrm_table_set_new_packed (sprite, layout, n_sprites, error);
  if (section->set != NULL && layout->preset == WYRM_PRESET_TWO_SPRITES &&
      sprite->shape.kind == WYRM_KIND_PLAYERS && sprite->row_scanlines == 2) {
    wyrm_table_set_free (section->set);
    section->sprite = section->part = double_rows (sprite);
    section->set = wyrm_table_set_new_packed (section->sprite, layout, n_sprites, error);
  }
  return section->set != NULL;
}

static gboolean
pack_at (guint index, guint worker, gpointer data, GError **error)
{
  const Builder *builder = data;

  return pack (builder, g_ptr_array_index (builder->sections, index), error);
}

int
wyrm_bank_capacity (const WyrmLayout *layout)
{
  return WYRM_BANK_END - WYRM_BANK_START - layout->bank_reserve;
}

static bool
splits_by_clip (const Builder *builder)
{
  return builder->listing->layout.split == WYRM_SPLIT_CLIP;
}

/* A part with n of the whole's clips or frames, not yet packed. */
static WyrmSection *
part_new (const Builder *builder, const WyrmSection *whole, int number, guint first, guint n)
{
  WyrmSprite *part = wyrm_sprite_excerpt (whole->sprite, splits_by_clip (builder) ? first : 0,
                                          splits_by_clip (builder) ? n : 0);
  WyrmSection *section = section_new (part, g_strdup_printf ("%s_Part%d", whole->word, number));

  section->part = part;
  if (!splits_by_clip (builder)) {
    section->first_frame = (int) first;
    for (guint i = first; i < first + n; i++)
      g_ptr_array_add (part->frames, wyrm_frame_ref (wyrm_sprite_frame (whole->sprite, i)));
  }
  return section;
}

static void
refuse_part (const Builder *builder, const WyrmSprite *sprite, guint first, int size,
             GError **error)
{
  const int capacity = wyrm_bank_capacity (&builder->listing->layout);

  if (splits_by_clip (builder))
    wyrm_fail (error, WYRM_ERROR_LIMIT,
               _ ("sprite “%s”: clip “%s” alone takes %d bytes, but a bank has room for %d; split "
                  "by frame"),
               sprite->name, wyrm_sprite_clip (sprite, first)->name, size, capacity);
  else
    wyrm_fail (error, WYRM_ERROR_LIMIT,
               _ ("sprite “%s”: frame %u alone takes %d bytes, but a bank has room for %d"),
               sprite->name, first + 1, size, capacity);
}

/* The largest part from first on that a bank holds. The count doubles until one is too large, and
 * is then halved in between. *n is how many remain, and becomes how many the part has. */
static WyrmSection *
largest_part (const Builder *builder, const WyrmSection *whole, int number, guint first, guint *n,
              GError **error)
{
  g_autoptr (WyrmSection) best = NULL;
  guint fitting = 0, too_many = *n + 1;
  int size = 0;

  while (fitting + 1 < too_many) {
    const guint count = too_many > *n ? CLAMP (2 * fitting, 1, *n) : (fitting + too_many) / 2;
    g_autoptr (WyrmSection) part = part_new (builder, whole, number, first, count);

    if (!wyrm_progress_step (builder->options->progress, 0, 1, error) ||
        !pack (builder, part, error) || (size = builder->measure (part, builder->data, error)) < 0)
      return NULL;
    if (size > wyrm_bank_capacity (&builder->listing->layout)) {
      too_many = count;
      continue;
    }
    fitting = count;
    g_clear_pointer (&best, section_free);
    best = g_steal_pointer (&part);
  }
  if (best == NULL)
    refuse_part (builder, whole->sprite, first, size, error);
  *n = fitting;
  return g_steal_pointer (&best);
}

static void
warn_of_unused_frames (const Builder *builder, const WyrmSprite *sprite)
{
  g_autoptr (WyrmSprite) used = wyrm_sprite_excerpt (sprite, 0, sprite->clips->len);

  if (used->frames->len < sprite->frames->len)
    wyrm_export_warn (builder->options,
                      _ ("“%s” is split by clip, so the frames that no clip shows are left out."),
                      sprite->name);
}

/* Takes a section, and adds it or its parts. */
static gboolean
split (const Builder *builder, WyrmSection *section, GError **error)
{
  g_autoptr (WyrmSection) whole = section;
  const WyrmLayout *layout = &builder->listing->layout;
  const WyrmSprite *sprite = whole->sprite;
  const guint count = splits_by_clip (builder) ? sprite->clips->len : sprite->frames->len;
  const int capacity = wyrm_bank_capacity (layout);
  const int bytes = wyrm_packer_table_bytes (whole->set->packer);
  const int size = bytes > capacity ? bytes : builder->measure (whole, builder->data, error);

  if (size < 0)
    return FALSE;
  if (size <= capacity) {
    g_ptr_array_add (builder->sections, g_steal_pointer (&whole));
    return TRUE;
  }
  if (size > MOST_BANKS * capacity)
    return wyrm_fail (error, WYRM_ERROR_LIMIT, _ ("sprite “%s” would take more than %d banks"),
                      sprite->name, MOST_BANKS);
  for (guint first = 0, n = count, number = 1; first < count; first += n, n = count - first) {
    WyrmSection *part = largest_part (builder, whole, (int) number++, first, &n, error);

    if (part == NULL)
      return FALSE;
    g_ptr_array_add (builder->sections, part);
  }
  if (splits_by_clip (builder))
    warn_of_unused_frames (builder, sprite);
  else if (layout->clips == WYRM_CLIPS_LISTS) {
    g_clear_pointer (&whole->set, wyrm_table_set_free);
    g_ptr_array_add (builder->sections, g_steal_pointer (&whole));
  }
  return TRUE;
}

static gboolean
split_all (Builder *builder, GError **error)
{
  for (guint n = builder->sections->len; n > 0; n--) {
    if (!split (builder, g_ptr_array_steal_index (builder->sections, 0), error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
finish (const Builder *builder, WyrmListing *listing, GError **error)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < builder->sections->len; i++) {
    const WyrmSection *section = g_ptr_array_index (builder->sections, i);
    const WyrmTableSet *set = section->set;

    if (set == NULL)
      continue;
    if (!wyrm_user_labels_add (listing, set, section->word, taken, error))
      return FALSE;
    if (listing->layout.start == WYRM_START_AUTO && set->layout.start == WYRM_START_FRAME)
      wyrm_export_warn (builder->options,
                        _ ("No one start reaches all the frames of “%s”, so each has its own."),
                        section->sprite->name);
  }
  return TRUE;
}

GPtrArray *
wyrm_sections_new (WyrmListing *listing, const WyrmExportOptions *options, WyrmMeasureFunc measure,
                   gpointer data, GError **error)
{
  g_autoptr (GPtrArray) sections = g_ptr_array_new_with_free_func ((GDestroyNotify) section_free);
  Builder builder = { listing, options, measure, data, sections };

  for (guint i = 0; i < listing->sprites->len; i++) {
    wyrm_listing_set_sprite (listing, g_ptr_array_index (listing->sprites, i));
    g_ptr_array_add (sections, section_new (listing->sprite, g_strdup (listing->word)));
  }
  if (wyrm_parallel_for (sections->len, pack_at, &builder, options->progress, error) &&
      (listing->layout.split == WYRM_SPLIT_NONE || split_all (&builder, error)) &&
      finish (&builder, listing, error))
    return g_steal_pointer (&sections);
  wyrm_listing_blame (listing, error);
  return NULL;
}

void
wyrm_section_enter (const WyrmSection *section, WyrmListing *listing)
{
  listing->sprite = section->sprite;
  listing->word = section->word;
  if (section->set != NULL)
    listing->layout = section->set->layout;
}
