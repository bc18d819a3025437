/* Finds the frames that play has not reached. They lie in the same table of pointers as those that
 * it has, or at the same stride. Their bytes must be data that the game has not read for anything
 * else. */
#include "app/game/watch/wyrm-gallery-private.h"

#include <glib/gi18n.h>

enum { MAX_UNREACHED = 64, MAX_STRIDE_PADDING = 8, MIN_ROWS = 3 };

typedef struct {
  WyrmSeenSprite *seen;
  const WyrmBuild *build;
  const uint8_t *image;
  int size;
  uint8_t *uses;
  const WyrmSeenPart *model, *other; /* the first seen frame, and one like it or NULL */
  int low, high;                     /* the model's first part lies between these offsets */
  GArray *starts;                    /* the low of each seen frame that is like the model */
  int n_added;
} Search;

static bool
find_range (const WyrmSeenPart *part, int height, int *low, int *high)
{
  *low = G_MAXINT;
  *high = -1;
  for (const WyrmSeenRow *row = part->rows; row < part->rows + height; row++) {
    if (row->bits.kind == WYRM_ORIGIN_TABLE) {
      *low = MIN (*low, row->bits.offset);
      *high = MAX (*high, row->bits.offset);
    }
  }
  return *high >= 0;
}

static char
radix_of (const WyrmBuild *build, int offset)
{
  const WyrmOperand *operand = wyrm_build_operand_at (build, offset);

  if (operand == NULL || operand->kind != WYRM_OPERAND_DATA)
    return operand == NULL ? '\0' : (char) (1 + operand->kind);

  const char first = *wyrm_game_text_spelling (build->text, build->operands[offset]).start;

  return g_ascii_isdigit (first) ? '0' : g_ascii_isalpha (first) ? 'a' : first;
}

static int
count_lit (const Search *search, int distance)
{
  int n_lit = 0;

  for (int offset = search->low + distance; offset <= search->high + distance; offset++)
    n_lit += search->image[offset] != 0;
  return n_lit;
}

/* Whether the bytes at a distance from the model's can be a frame. */
static bool
is_free (const Search *search, int distance)
{
  const int low = search->low + distance, high = search->high + distance;
  const WyrmBuildLabel *own = wyrm_build_label_before (search->build, search->low);
  bool varies = false, is_like_model = false;

  if (low < 0 || high >= search->size ||
      low / WYRM_CART_BANK_SIZE != search->low / WYRM_CART_BANK_SIZE)
    return false;
  for (const WyrmSeenRow *row = search->model->rows;
       row < search->model->rows + search->seen->height; row++) {
    const int offset = row->bits.offset + distance;

    if (row->bits.kind != WYRM_ORIGIN_TABLE)
      continue;
    if (search->uses[offset] != 0 && search->image[offset] != 0)
      return false;
    if (radix_of (search->build, offset) == '\0' &&
        radix_of (search->build, row->bits.offset) != '\0')
      return false;
    is_like_model |= search->image[offset] != 0 &&
                     radix_of (search->build, offset) == radix_of (search->build, row->bits.offset);
    varies |= search->image[offset] != search->image[low];
  }
  return varies && is_like_model && count_lit (search, distance) > 1 &&
         (wyrm_build_label_before (search->build, low) ==
              wyrm_build_label_before (search->build, high) ||
          own != wyrm_build_label_before (search->build, search->high));
}

static void
set_offset (const Search *search, WyrmOrigin *origin, int offset)
{
  if (offset < 0 || offset >= search->size || search->uses[offset] & WYRM_USE_OPCODE) {
    origin->kind = WYRM_ORIGIN_COMPUTED;
    return;
  }
  origin->offset = offset;
  origin->value = search->image[offset];
  search->uses[offset] |= WYRM_USE_READ;
}

/* The size of the entries in the table that an origin's pointer came from, or 0 if there is none.
 */
static int
entry_size (const Search *search, const WyrmOrigin *origin)
{
  const int entry = origin->pointer;

  if (origin->kind != WYRM_ORIGIN_TABLE || entry == 0 || entry + 1 >= search->size ||
      search->uses[entry - 1] & WYRM_USE_OPCODE)
    return 0;
  return 1 + ((search->image[entry + 1] & 0x1F) == (0x10 | (origin->offset >> 8 & 0x0F)) &&
              search->uses[entry + 1] != 0);
}

/* How far the table that is some entries further on lies from an origin's; G_MAXINT if the table of
 * pointers ends before that. */
static int
entry_distance (const Search *search, const WyrmOrigin *origin, int entries)
{
  const int size = entry_size (search, origin), entry = origin->pointer,
            at = entry + entries * size;
  const uint8_t *image = search->image;

  if (size == 0 || at < 0 || at + 1 >= search->size || search->uses[at] & WYRM_USE_OPCODE ||
      wyrm_build_label_before (search->build, at) != wyrm_build_label_before (search->build, entry))
    return G_MAXINT;
  return image[at] - image[entry] + (size - 1) * 0x100 * (image[at + 1] - image[entry + 1]);
}

/* Where a frame lies from the model: in bytes, and in entries if a table of pointers led to it. */
typedef struct {
  int distance, entries;
} Place;

/* Moves an origin as its own table of pointers says, or else as the second seen frame suggests. */
static void
move_origin (const Search *search, WyrmOrigin *origin, const WyrmOrigin *other, Place place)
{
  int moved = place.entries != 0 ? entry_distance (search, origin, place.entries) : G_MAXINT;

  if (origin->kind != WYRM_ORIGIN_TABLE)
    return;
  if (moved == G_MAXINT && other == NULL)
    moved = 0;
  if (moved == G_MAXINT) {
    const int per = g_array_index (search->starts, int, 1) - search->low;
    const int apart = other->kind == origin->kind ? other->offset - origin->offset : 0;

    moved = apart * place.distance % per == 0 ? apart * place.distance / per : -search->size;
  }
  set_offset (search, origin, origin->offset + moved);
}

static void
add_frame (Search *search, Place place)
{
  WyrmSeenPart *parts = wyrm_seen_sprite_add_frame (search->seen);

  memcpy (parts, search->model, search->seen->n_parts * sizeof *parts);
  for (int i = 0; i < search->seen->n_parts; i++) {
    for (int y = 0, moved = 0; y < search->seen->height; y++) {
      const WyrmSeenRow *other = search->other != NULL ? &search->other[i].rows[y] : NULL;
      WyrmSeenRow *row = &parts[i].rows[y];

      if (i > 0)
        move_origin (search, &row->bits, other != NULL ? &other->bits : NULL, place);
      else if (row->bits.kind == WYRM_ORIGIN_TABLE)
        set_offset (search, &row->bits, row->bits.offset + place.distance);
      move_origin (search, &row->color, other != NULL ? &other->color : NULL, place);
      moved -= (int8_t) row->shift.value >> 4;
      move_origin (search, &row->shift, other != NULL ? &other->shift : NULL, place);
      moved += (int8_t) row->shift.value >> 4;
      row->left -= moved;
    }
  }
  search->n_added++;
}

static bool
is_seen (const Search *search, int distance)
{
  for (guint i = 0; i < search->starts->len; i++) {
    if (g_array_index (search->starts, int, i) == search->low + distance)
      return true;
  }
  return false;
}

/* Adds a frame if it is free. Returns whether there is one at that place, new or seen. */
static bool
try_frame (Search *search, Place place)
{
  if (is_seen (search, place.distance))
    return true;
  if (search->n_added == MAX_UNREACHED || !is_free (search, place.distance))
    return false;
  add_frame (search, place);
  return true;
}

/* Whether a frame has been added there already, for a table may list one twice. */
static bool
is_added (const Search *search, int distance)
{
  const int middle = (search->low + search->high) / 2 + distance;

  return middle >= 0 && middle < search->size && search->uses[middle] == WYRM_USE_READ;
}

/* Returns whether the model's pointer came from a table with more than its own entry. */
static bool
follow_pointers (Search *search)
{
  const WyrmOrigin *bits = &search->model->rows[search->seen->height / 2].bits;
  bool found = false;

  for (int way = 1; way >= -1; way -= 2) {
    for (Place place = { .entries = way };; place.entries += way) {
      place.distance = entry_distance (search, bits, place.entries);
      if (place.distance == G_MAXINT ||
          (!is_added (search, place.distance) && !try_frame (search, place)))
        break;
      found = true;
    }
  }
  return found;
}

/* Without labels, only a likeness to the model tells a further frame from other data. */
static bool
is_similar (const Search *search, int distance)
{
  int n_both = 0, n_either = 0;

  if (search->low + distance < 0 || search->high + distance >= search->size)
    return false;
  for (const uint8_t *byte = search->image + search->low; byte <= search->image + search->high;
       byte++) {
    n_both += __builtin_popcount (byte[0] & byte[distance]);
    n_either += __builtin_popcount (byte[0] | byte[distance]);
  }
  return 2 * n_both >= n_either;
}

/* Labelled frames come each with its own label, in the same place. If the source names those that
 * were seen, it names the others too. */
static bool
has_like_label (const Search *search, int distance)
{
  const WyrmBuild *build = search->build;
  const int last = g_array_index (search->starts, int, search->starts->len - 1);
  const WyrmBuildLabel *own = wyrm_build_label_before (build, search->low);
  const WyrmBuildLabel *lasts = wyrm_build_label_before (build, last);
  const WyrmBuildLabel *label = wyrm_build_label_before (build, MAX (search->low + distance, 0));

  if (own == NULL || label == NULL)
    return own == label && search->other != NULL &&
           ((distance > 0 && search->low + distance < last) || is_similar (search, distance));
  if (label == own || own == lasts)
    return label == own;
  return search->low + distance - label->offset == search->low - own->offset &&
         label->is_referenced == (distance > 0 ? lasts : own)->is_referenced;
}

static void
follow_stride (Search *search, const bool *is_margin)
{
  const int length = search->high - search->low + 1;
  int stride = 0;

  for (guint i = 1; i < search->starts->len; i++) {
    for (int apart = g_array_index (search->starts, int, i) - search->low; apart != 0;) {
      const int rest = stride % apart;

      stride = apart;
      apart = rest;
    }
  }

  const int packed = length + (search->low > 0 && is_margin[search->low - 1]) +
                     (search->high + 1 < search->size && is_margin[search->high + 1]);

  /* Frames that were seen may have others between them. */
  if (stride == 0 || (stride % packed == 0 && is_free (search, packed)))
    stride = packed;
  if (stride < length || stride > 3 * (length + MAX_STRIDE_PADDING))
    return;
  for (int way = 1; way >= -1; way -= 2) {
    for (int distance = way * stride;
         is_seen (search, distance) ||
         (has_like_label (search, distance) && try_frame (search, (Place){ distance, 0 }));)
      distance += way * stride;
  }
}

int
wyrm_add_unreached_frames (WyrmSeenSprite *seen, const WyrmBuild *build, uint8_t *uses,
                           const bool *is_margin)
{
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (int));
  const guint n_seen = seen->frames->len;
  Search search = { .seen = seen,
                    .build = build,
                    .image = g_bytes_get_data (build->image, NULL),
                    .size = (int) g_bytes_get_size (build->image),
                    .uses = uses,
                    .model = seen->frames->pdata[0],
                    .starts = starts };

  if (seen->kind != WYRM_KIND_PLAYERS ||
      !find_range (search.model, seen->height, &search.low, &search.high) ||
      search.high - search.low + 1 < MIN_ROWS)
    return 0;
  for (guint i = 0; i < n_seen; i++) {
    int low, high;

    if (!find_range (seen->frames->pdata[i], seen->height, &low, &high) ||
        high - low != search.high - search.low || (i > 0 && low == search.low))
      continue;
    g_array_append_val (starts, low);
    search.other = starts->len == 2 ? seen->frames->pdata[i] : search.other;
  }
  if ((seen->n_parts == 1 || search.other != NULL) && !follow_pointers (&search))
    follow_stride (&search, is_margin);

  WyrmClip *clip = search.n_added > 0 ? wyrm_seen_sprite_add_clip (seen, _ ("not reached")) : NULL;

  for (int i = 0; i < search.n_added; i++)
    wyrm_clip_add_step (clip, n_seen + i + 1, WYRM_DEFAULT_HOLD);
  return search.n_added;
}
