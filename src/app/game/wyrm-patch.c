#include "app/game/wyrm-patch.h"

#include "app/game/watch/wyrm-seen-sprite.h"
#include "app/game/wyrm-link-bytes.h"
#include "import/wyrm-import.h"
#include "model/wyrm-rules.h"
#include "model/wyrm-validate.h"

#include <glib/gi18n.h>

/* How strongly a row has asked for a byte. A row that shows it as it was last seen still outranks
 * the colour of a blank row. */
typedef enum { CLAIM_NONE, CLAIM_HIDDEN, CLAIM_UNCHANGED, CLAIM_UNDONE, CLAIM_EDITED } Claim;

typedef struct {
  const WyrmDocument *document;
  const WyrmBuild *build;
  WyrmKeep keep;
  const bool *written;
  const uint8_t *old;
  uint8_t *image;
  uint8_t (*claims)[WYRM_N_PARTS];
  WyrmPatch *patch;
} Patcher;

/* One row of one table. */
typedef struct {
  const WyrmSprite *sprite;
  const WyrmLinkTable *table;
  int y;
  int offset; /* or -1 */
  int wanted, seen;
  bool shows;
} Cell;

static bool
has_link_shape (const WyrmSprite *sprite)
{
  return memcmp (&sprite->shape, &sprite->link->shape, sizeof sprite->shape) == 0;
}

static const char *
explain (const WyrmLinkTable *table, int wanted)
{
  if (wanted < 0)
    return _ ("one HMOVE cannot move the player that far.");
  if (table->lock == WYRM_LOCK_NONE)
    return _ ("its table is no longer in the game. Link the sprite again.");
  return wyrm_link_explain_lock (table);
}

static void
report (GPtrArray *list, const Cell *cell, const char *why)
{
  wyrm_note (list, _ ("“%s”, frame %d, row %d: %s"), cell->sprite->name,
             wyrm_sprite_frame_index (cell->sprite, cell->table->frame) + 1, cell->y + 1, why);
}

static void
report_conflict (Patcher *patcher, const Cell *cell)
{
  g_autofree char *place = wyrm_build_describe (patcher->build, cell->offset);
  g_autofree char *why =
      g_strdup_printf (_ ("it was $%02X, and is now $%02X here but $%02X at %s."), cell->seen,
                       cell->wanted, patcher->old[cell->offset], place);

  report (patcher->patch->conflicts, cell, why);
}

/* Pictures that share a byte may each change other pixels of it. */
static void
claim (Patcher *patcher, const Cell *cell, Claim strength)
{
  const uint8_t mask = wyrm_link_mask (cell->table), old = patcher->old[cell->offset];
  const WyrmLinkPart part =
      cell->table->part == WYRM_PART_BACKGROUND ? WYRM_PART_COLOR : cell->table->part;
  uint8_t *byte = &patcher->image[cell->offset], *held = &patcher->claims[cell->offset][part];

  if (strength > *held) {
    *byte = (*byte & ~mask) | ((strength == CLAIM_UNCHANGED ? old : cell->wanted) & mask);
    *held = strength;
  } else if (strength == CLAIM_EDITED && part == WYRM_PART_BITS) {
    *byte = old ^ ((*byte ^ old) | ((cell->wanted ^ old) & mask));
  } else if (strength == CLAIM_EDITED && (*byte & mask) != cell->wanted) {
    report (patcher->patch->problems, cell,
            _ ("it shares its byte with a row that has been changed differently."));
  }
}

static void
take_cell (Patcher *patcher, const Cell *cell)
{
  const uint8_t mask = wyrm_link_mask (cell->table);
  const bool is_edited = cell->wanted != (cell->seen & mask);

  if (cell->offset < 0 || cell->wanted < 0) {
    if (is_edited && cell->shows)
      report (patcher->patch->problems, cell, explain (cell->table, cell->wanted));
    return;
  }

  const int game = patcher->old[cell->offset] & mask;
  const bool is_ours = patcher->written != NULL && patcher->written[cell->offset];
  const bool is_conflict =
      is_edited && !is_ours && game != (cell->seen & mask) && game != cell->wanted;
  /* A blank row's shift still moves the rows below it. */
  const bool matters = cell->shows || cell->table->part == WYRM_PART_SHIFT;

  if (is_conflict && (patcher->keep == WYRM_KEEP_GAME || !matters))
    return;
  if (is_edited && cell->wanted != game && patcher->build->text != NULL &&
      patcher->build->operands[cell->offset] < 0) {
    if (matters)
      report (patcher->patch->problems, cell,
              _ ("its byte is not a number of its own in the source."));
    return;
  }
  if (is_conflict && patcher->keep == WYRM_KEEP_NEITHER)
    report_conflict (patcher, cell);
  if (is_edited || (is_ours && cell->wanted != game))
    claim (patcher, cell, !matters ? CLAIM_HIDDEN : is_edited ? CLAIM_EDITED : CLAIM_UNDONE);
  else if (matters)
    claim (patcher, cell, CLAIM_UNCHANGED);
}

static bool
is_linked (const WyrmLink *link, WyrmId frame)
{
  for (int i = 0; i < link->n_tables; i++) {
    if (link->tables[i].frame == frame)
      return true;
  }
  return false;
}

static void
take_sprite (Patcher *patcher, const WyrmSprite *sprite)
{
  const WyrmLink *link = sprite->link;

  if (!has_link_shape (sprite)) {
    wyrm_note (patcher->patch->problems,
               _ ("“%s” no longer has the size, players or kind that the game draws, which was %d "
                  "clocks by %d rows."),
               sprite->name, link->shape.width, link->shape.height);
    return;
  }
  for (guint i = 0; i < sprite->frames->len; i++) {
    if (!is_linked (link, wyrm_sprite_frame (sprite, i)->id))
      wyrm_note (patcher->patch->problems, _ ("“%s”, frame %u: the game has no table for it."),
                 sprite->name, i + 1);
  }
  for (const WyrmLinkTable *table = link->tables; table < link->tables + link->n_tables; table++) {
    const WyrmFrame *frame = wyrm_sprite_find_frame (sprite, table->frame);
    const int at = frame != NULL ? wyrm_link_locate (link, table, patcher->build) : -1;

    for (int i = 0; frame != NULL && i < table->length * table->span; i++) {
      const int y = table->row + i;

      take_cell (patcher,
                 &(Cell){ sprite, table, y, at < 0 ? -1 : at + i / table->span * table->step,
                          wyrm_link_get_byte (patcher->document, link, table, frame, y),
                          table->seen[i / table->span], wyrm_link_byte_shows (table, frame, y) });
    }
  }
}

WyrmPatch *
wyrm_patch_new (const WyrmDocument *document, const WyrmBuild *build, WyrmKeep keep,
                const bool *written)
{
  gsize size;
  const uint8_t *old = g_bytes_get_data (build->image, &size);
  g_autofree void *claims = g_malloc0_n (size, WYRM_N_PARTS);
  WyrmPatch *patch = g_new0 (WyrmPatch, 1);
  Patcher patcher = { document, build, keep, written, old, g_memdup2 (old, size), claims, patch };

  patch->problems = g_ptr_array_new_with_free_func (g_free);
  patch->conflicts = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < document->sprites->len; i++) {
    if (wyrm_document_sprite (document, i)->link != NULL)
      take_sprite (&patcher, wyrm_document_sprite (document, i));
  }
  for (gsize i = 0; i < size; i++)
    patch->n_bytes += patcher.image[i] != old[i];
  patch->image = g_bytes_new_take (patcher.image, size);
  return patch;
}

void
wyrm_patch_free (WyrmPatch *patch)
{
  g_bytes_unref (patch->image);
  g_ptr_array_unref (patch->problems);
  g_ptr_array_unref (patch->conflicts);
  g_free (patch);
}

/* The right half of a playfield that has no tables of its own follows the left. */
static void
copy_half (WyrmFrame *frame, int y, int halves)
{
  const int half = wyrm_shape_n_pixels (frame->shape) / 2;
  const uint64_t left = wyrm_frame_pixels (frame, y) >> half;
  uint64_t right = 0;

  for (int i = 0; i < half; i++)
    right |= (left >> i & 1) << (halves == WYRM_HALVES_MIRROR ? half - 1 - i : i);
  wyrm_frame_set_pixels (frame, y, left << half | right, frame->rows[y].swatch);
}

static void
pull_table (WyrmDocument *document, WyrmSprite *sprite, WyrmLinkTable *table, const uint8_t *bytes,
            WyrmKeep keep)
{
  const int index = wyrm_sprite_frame_index (sprite, table->frame);
  const uint8_t mask = wyrm_link_mask (table);

  for (int i = 0; i < table->length; i++) {
    const uint8_t game = bytes[i * table->step], seen = table->seen[i];
    bool is_settled = true;

    for (int y = table->row + i * table->span, n = 0; n < table->span && (game ^ seen) & mask;
         y++, n++) {
      const int own =
          wyrm_link_get_byte (document, sprite->link, table, wyrm_sprite_frame (sprite, index), y);

      if (own == (game & mask))
        continue;
      if (own != (seen & mask) && keep != WYRM_KEEP_GAME) {
        is_settled &= keep == WYRM_KEEP_DOCUMENT;
        continue;
      }

      WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, index);

      g_clear_pointer (&frame->sketch, g_free);
      frame->unfitted.is_due = false;
      wyrm_link_set_byte (document, sprite->link, table, frame, y, game);
      if (sprite->rules.halves != WYRM_HALVES_SEPARATE)
        copy_half (frame, y, sprite->rules.halves);
    }
    table->seen[i] = is_settled ? game : seen;
  }
}

static WyrmSprite *
pull_sprite (WyrmDocument *document, const WyrmSprite *old, const WyrmBuild *build,
             const uint8_t *image, WyrmKeep keep)
{
  WyrmSprite *sprite = wyrm_sprite_copy (old);
  WyrmLink *link =
      wyrm_link_new (old->link->shape, old->link->tv, old->link->tables, old->link->n_tables);

  wyrm_link_unref (sprite->link);
  sprite->link = link;
  for (int i = 0; i < link->n_tables; i++) {
    WyrmLinkTable *table = &link->tables[i];
    const int at = wyrm_link_locate (old->link, &old->link->tables[i], build);

    if (at < 0 || wyrm_sprite_find_frame (sprite, table->frame) == NULL)
      continue;

    const int lowest = at + MIN (table->step * (table->length - 1), 0);
    const WyrmBuildLabel *label = wyrm_build_label_before (build, lowest);

    table->label = label != NULL ? label->name : NULL;
    table->offset = at - (label != NULL ? label->offset : 0);
    pull_table (document, sprite, table, image + at, keep);
  }
  return sprite;
}

static bool
is_valid (const WyrmSprite *sprite)
{
  for (guint i = 0; i < sprite->frames->len; i++) {
    const WyrmFrame *frame = wyrm_sprite_frame (sprite, i);

    if (!wyrm_rules_check_frame (&sprite->rules, sprite, i, NULL) ||
        !wyrm_frame_validate (frame, wyrm_sprite_max_step (sprite), NULL))
      return false;
    for (int j = 0; j < wyrm_frame_n_rows (frame); j++) {
      if (frame->rows[j].swatch == 0)
        return false;
    }
  }
  return true;
}

/* A sprite that cannot hold the game's new rows stays as it is. */
gboolean
wyrm_patch_pull (WyrmDocument *document, const WyrmBuild *build, GBytes *image, WyrmKeep keep)
{
  gboolean changed = FALSE;

  for (guint i = 0; i < document->sprites->len; i++) {
    WyrmSprite *old = wyrm_document_sprite (document, i);

    if (old->link == NULL || !has_link_shape (old))
      continue;

    g_autoptr (WyrmSprite) sprite =
        pull_sprite (document, old, build, g_bytes_get_data (image, NULL), keep);

    if (!wyrm_link_equal (sprite->link, old->link) && is_valid (sprite)) {
      const WyrmSprite swapped = *old;

      *old = *sprite;
      *sprite = swapped;
      changed = TRUE;
    }
  }
  return changed;
}
