/* Finds a link's tables in a game that may have changed since. */
#include "app/game/wyrm-link-bytes.h"
#include "app/game/wyrm-patch.h"

enum { CODE_REACH = 256, MIN_TELLING = 4 };

static bool
fits (const WyrmLinkTable *table, const WyrmBuild *build, int at)
{
  const gint64 last = at + (gint64) table->step * (table->length - 1);

  return MIN (at, last) >= 0 && MAX (at, last) < (gint64) g_bytes_get_size (build->image);
}

static int
count_differences (const WyrmLinkTable *table, const uint8_t *image, int at, int enough)
{
  int count = 0;

  for (int i = 0; i < table->length && count < enough; i++)
    count += image[at + i * table->step] != table->seen[i];
  return count;
}

/* Where the label and offset point, or -1. */
static int
named_place (const WyrmLinkTable *table, const WyrmBuild *build)
{
  gpointer start = NULL;

  if (table->label != NULL &&
      !g_hash_table_lookup_extended (build->offsets, table->label, NULL, &start))
    return -1;

  const int at = GPOINTER_TO_INT (start) + table->offset;

  return fits (table, build, at) ? at : -1;
}

/* The nearest instruction like the one that was seen. The code after it may have changed, or else
 * its operand, but not both. */
static int
find_instruction (const WyrmLinkTable *table, const WyrmBuild *build, int named)
{
  gsize size;
  const uint8_t *image = g_bytes_get_data (build->image, &size);
  int best = -1, best_score = 1;

  for (int i = 0; i < 2 * CODE_REACH && best_score < 4; i++) {
    const int at = named + (i % 2 ? (i + 1) / 2 : -i / 2);

    if (at < 1 || at + 2 >= (int) size || image[at - 1] != table->code[0] ||
        image[at + 1] != table->code[1])
      continue;

    const bool is_same_code = image[at + 2] == table->code[2];
    const int score =
        is_same_code && i == 0 ? 4 : 2 * is_same_code + 2 * (image[at] == table->seen[0]);

    if (score > best_score && (build->kind != WYRM_BUILD_DASM || build->operands[at] >= 0)) {
      best = at;
      best_score = score;
    }
  }
  return best;
}

static bool
is_telling (const WyrmLinkTable *table)
{
  return table->length >= MIN_TELLING &&
         memcmp (table->seen, table->seen + 1, table->length - 1) != 0;
}

static bool
is_named_by_another (const WyrmLink *link, const WyrmLinkTable *table, const WyrmBuild *build,
                     int at)
{
  for (const WyrmLinkTable *other = link->tables; other < link->tables + link->n_tables; other++) {
    if (other->lock == WYRM_LOCK_NONE && other->length == table->length &&
        memcmp (other->seen, table->seen, table->length) == 0 && named_place (other, build) == at)
      return true;
  }
  return false;
}

/* The place of the very bytes that were seen: the only one, or the nearest to the named one. */
static int
find_bytes (const WyrmLink *link, const WyrmLinkTable *table, const WyrmBuild *build, int named)
{
  gsize size;
  const uint8_t *image = g_bytes_get_data (build->image, &size);
  int best = -1;

  for (int at = 0; at < (int) size; at++) {
    if (image[at] != table->seen[0] || !fits (table, build, at) ||
        count_differences (table, image, at, 1) > 0 || is_named_by_another (link, table, build, at))
      continue;
    if (best >= 0 && named < 0)
      return -1;
    best = best < 0 || ABS (at - named) < ABS (best - named) ? at : best;
  }
  return best;
}

/* A label of dasm's is trusted unless most of its bytes are new. Other labels may be no more than
 * the number of a block, which changes when one is added above. */
int
wyrm_link_locate (const WyrmLink *link, const WyrmLinkTable *table, const WyrmBuild *build)
{
  const int named = table->lock == WYRM_LOCK_NONE ? named_place (table, build) : -1;

  if (table->lock != WYRM_LOCK_NONE)
    return -1;
  if (table->code[0] != 0)
    return named >= 0 && table->length == 1 ? find_instruction (table, build, named) : -1;

  const int tolerated = build->kind == WYRM_BUILD_DASM ? table->length / 2 : 0;
  const uint8_t *image = g_bytes_get_data (build->image, NULL);

  if (!is_telling (table) ||
      (named >= 0 && count_differences (table, image, named, tolerated + 1) <= tolerated))
    return named;

  const int found = find_bytes (link, table, build, named);

  return found >= 0 ? found : named;
}

static bool
overlaps (const WyrmLinkTable *a, int a_at, const WyrmLinkTable *b, int b_at)
{
  for (int i = 0; i < a->length && (wyrm_link_mask (a) & wyrm_link_mask (b)); i++) {
    const int apart = a_at + i * a->step - b_at;

    if (apart == 0 || (b->step != 0 && apart % b->step == 0 && apart / b->step > 0 &&
                       apart / b->step < b->length))
      return true;
  }
  return false;
}

static WyrmSharer *
sharer_for (GArray *sharers, const WyrmSprite *sprite, WyrmId frame)
{
  const WyrmSharer new = { .sprite = sprite, .frame = frame };

  for (guint i = 0; i < sharers->len; i++) {
    WyrmSharer *each = &g_array_index (sharers, WyrmSharer, i);

    if (each->sprite == sprite && each->frame == frame)
      return each;
  }
  g_array_append_val (sharers, new);
  return &g_array_index (sharers, WyrmSharer, sharers->len - 1);
}

void
wyrm_link_list_sharers (const WyrmSprite *sprite, WyrmId frame, const WyrmSprite *other,
                        const WyrmBuild *build, GArray *sharers)
{
  for (int i = 0; sprite->link != NULL && other->link != NULL && i < sprite->link->n_tables; i++) {
    const WyrmLinkTable *own = &sprite->link->tables[i];
    const int at = own->frame == frame ? wyrm_link_locate (sprite->link, own, build) : -1;

    for (int j = 0; at >= 0 && j < other->link->n_tables; j++) {
      const WyrmLinkTable *theirs = &other->link->tables[j];
      const int their_at = wyrm_link_locate (other->link, theirs, build);

      if (their_at < 0 || (other == sprite && theirs->frame == frame) ||
          !overlaps (own, at, theirs, their_at) || !wyrm_sprite_find_frame (other, theirs->frame))
        continue;

      WyrmSharer *sharer = sharer_for (sharers, other, theirs->frame);

      sharer->shares_pixels |= own->part == WYRM_PART_BITS;
      sharer->shares_colors |= own->part == WYRM_PART_COLOR || own->part == WYRM_PART_BACKGROUND;
    }
  }
}
