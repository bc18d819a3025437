/* Links what the table importer makes of a source. The importer says what the sprites are, and
 * each column of their bytes is then looked for in the build, either way up. */
#include "app/game/wyrm-link-bytes.h"
#include "app/game/wyrm-survey.h"

#include "import/source/wyrm-table-import.h"
#include "model/wyrm-rules.h"

typedef struct {
  const WyrmBuild *build;
  const WyrmDocument *document;
  const WyrmLink *link; /* of no tables yet */
  bool *is_taken;       /* by offset */
  GArray *tables;
  int near, step; /* the offset and direction of the last table found */
} Finder;

/* Rows first to end of a table, of which those that do not show may be anything. */
typedef struct {
  int first, end;
  int values[WYRM_MAX_SCANLINES];
} Column;

static bool
stands_at (const Finder *finder, const WyrmLinkTable *table, const Column *column, int at)
{
  gsize size;
  const uint8_t *image = g_bytes_get_data (finder->build->image, &size);

  for (int y = column->first; y < column->end; y++, at += table->step) {
    if (at < 0 || at >= (int) size || finder->build->operands[at] < 0 ||
        (column->values[y] >= 0 && (image[at] & wyrm_link_mask (table)) != column->values[y]))
      return false;
  }
  return true;
}

/* Of equal tables, one that is still free comes first, then one that begins at a label, and then
 * the nearest. */
static int
search (const Finder *finder, WyrmLinkTable *table, const Column *column, int stride)
{
  const int size = (int) g_bytes_get_size (finder->build->image), n = column->end - column->first;
  int best = -1, best_step = 1;
  gint64 least = G_MAXINT64;

  for (int i = 0; i < 2 * size; i++) {
    const int at = i / 2;

    table->step = i % 2 ? stride : -stride;
    if (!stands_at (finder, table, column, at))
      continue;

    const int lowest = MIN (at, at + table->step * (n - 1));
    const WyrmBuildLabel *label = wyrm_build_label_before (finder->build, lowest);
    const gint64 cost =
        (gint64) size * (2 * finder->is_taken[at] + (label == NULL || label->offset != lowest)) +
        ABS (lowest - finder->near);

    if (cost < least) {
      best = at;
      best_step = table->step;
      least = cost;
    }
  }
  table->step = best_step;
  return best;
}

static void
add_locked (Finder *finder, WyrmLinkTable table, const WyrmFrame *frame, int first, int end)
{
  table.lock = WYRM_LOCK_UNREAD;
  table.row = first;
  table.step = 1;
  for (table.length = 0; first + table.length < end; table.length++)
    table.seen[table.length] =
        wyrm_link_get_byte (finder->document, finder->link, &table, frame, first + table.length);
  if (table.length > 0)
    g_array_append_val (finder->tables, table);
}

static void
add_placed (Finder *finder, WyrmLinkTable table, const Column *column, int at)
{
  const uint8_t *image = g_bytes_get_data (finder->build->image, NULL);

  table.row = column->first;
  finder->step = table.step < 0 ? -1 : 1;
  table.length = column->end - column->first;
  finder->near = MIN (at, at + table.step * (table.length - 1));

  const WyrmBuildLabel *label = wyrm_build_label_before (finder->build, finder->near);

  table.label = label != NULL ? label->name : NULL;
  table.offset = at - (label != NULL ? label->offset : 0);
  for (int i = 0; i < table.length; i++) {
    table.seen[i] = image[at + i * table.step];
    finder->is_taken[at + i * table.step] = true;
  }
  g_array_append_val (finder->tables, table);
}

/* One colour proves nothing by itself, so it must be a colour table's or a colour register's. */
static bool
link_one_color (Finder *finder, WyrmLinkTable table, Column *column, int value)
{
  const WyrmBuild *build = finder->build;
  const uint8_t *image = g_bytes_get_data (build->image, NULL);
  const int height = finder->link->shape.height;
  const WyrmBuildLabel *best = NULL;

  column->first = 0;
  column->end = height;
  table.step = finder->step;
  for (guint i = 0; i < build->labels->len; i++) {
    const WyrmBuildLabel *label = &g_array_index (build->labels, WyrmBuildLabel, i);
    const WyrmOperand *operand = wyrm_build_operand_at (build, label->offset);
    const int top = label->offset + (table.step < 0 ? height - 1 : 0);

    if (operand != NULL && (image[label->offset] & 0xFE) == value &&
        (operand->store_to != 0 ||
         (g_regex_match_simple ("colou?r", label->name, G_REGEX_CASELESS, 0) &&
          stands_at (finder, &table, column, top))) &&
        (best == NULL || ABS (label->offset - finder->near) < ABS (best->offset - finder->near)))
      best = label;
  }
  if (best == NULL)
    return false;
  if (wyrm_build_operand_at (build, best->offset)->store_to != 0) {
    table.span = height;
    column->end = 1;
  }
  add_placed (finder, table, column, best->offset + (table.step < 0 ? column->end - 1 : 0));
  return true;
}

/* The importer pads a short frame with blank rows, so those are given up one by one. */
static void
link_column (Finder *finder, WyrmLinkTable table, const WyrmFrame *frame, int stride)
{
  const int height = frame->shape.height;
  const WyrmLinkTable bits = { .column = table.column, .nibble = table.nibble };
  Column column = { .end = height };
  int first_lit = height, last_lit = -1, n_values = 0, at = -1;

  for (int y = 0; y < height; y++) {
    const bool shows = wyrm_link_byte_shows (&table, frame, y);

    column.values[y] =
        shows ? wyrm_link_get_byte (finder->document, finder->link, &table, frame, y) : -1;
    if (table.part == WYRM_PART_BITS
            ? wyrm_link_get_byte (finder->document, finder->link, &bits, frame, y) != 0
            : shows) {
      n_values += last_lit < 0 || column.values[y] != column.values[last_lit];
      first_lit = MIN (first_lit, y);
      last_lit = y;
    }
  }
  for (int cut = 0; at < 0 && cut < 4 && (stride > 1 || n_values > (table.part != WYRM_PART_BITS));
       cut++) {
    column.first = cut & 1 && last_lit >= 0 ? first_lit : 0;
    column.end = cut & 2 && last_lit >= 0 ? last_lit + 1 : height;
    at = search (finder, &table, &column, stride);
  }
  if (at < 0 && table.part == WYRM_PART_COLOR && n_values == 1 &&
      link_one_color (finder, table, &column, column.values[first_lit]))
    return;
  if (at < 0) {
    add_locked (finder, table, frame, 0, height);
    return;
  }
  add_locked (finder, table, frame, 0, column.first);
  add_placed (finder, table, &column, at);
  add_locked (finder, table, frame, column.end, height);
}

static void
link_frame (Finder *finder, const WyrmFrame *frame)
{
  const WyrmShape shape = frame->shape;
  const bool is_players = shape.kind == WYRM_KIND_PLAYERS,
             is_playfield = shape.kind == WYRM_KIND_PLAYFIELD;
  const int n_columns =
      is_players ? shape.n_players : wyrm_shape_n_pixels (shape) / WYRM_PLAYER_BITS;

  for (int i = 0; i < n_columns; i++) {
    WyrmLinkTable table = { .frame = frame->id,
                            .column = is_players ? i : WYRM_PLAYER_BITS * i,
                            .span = 1 };

    /* batari Basic lists a playfield row by row, with every second byte mirrored. */
    table.mirrored = is_playfield && i % 2 == 1;
    link_column (finder, table, frame, is_playfield ? n_columns : 1);
    table.mirrored = false;
    table.part = WYRM_PART_COLOR;
    if (is_players || i == 0)
      link_column (finder, table, frame, 1);
    table.part = WYRM_PART_BACKGROUND;
    if (is_playfield && i == 0)
      add_locked (finder, table, frame, 0, shape.height);
    table.start = wyrm_row_position (wyrm_frame_rows (frame, 0, is_players ? i : 0));
    for (table.part = WYRM_PART_SHIFT; is_players && table.part <= WYRM_PART_SIZE; table.part++)
      add_locked (finder, table, frame, 0, shape.height);
  }
}

static bool
has_placed_bits (const WyrmLink *link)
{
  for (int i = 0; i < link->n_tables; i++) {
    if (link->tables[i].lock == WYRM_LOCK_NONE && link->tables[i].part == WYRM_PART_BITS)
      return true;
  }
  return false;
}

static WyrmFind *
make_find (Finder *finder, const WyrmImport *import, guint index)
{
  WyrmFind *find = g_new0 (WyrmFind, 1);
  WyrmDocument *document = wyrm_document_copy (import->document);
  WyrmSprite *sprite = g_ptr_array_steal_index (document->sprites, index);
  g_autoptr (WyrmLink) empty = wyrm_link_new (sprite->shape, document->tv, NULL, 0);

  g_ptr_array_set_size (document->sprites, 0);
  g_ptr_array_set_size (document->scenes, 0);
  g_ptr_array_add (document->sprites, sprite);
  sprite->rules = wyrm_rules_cheapest (sprite);
  finder->link = empty;
  g_array_set_size (finder->tables, 0);
  for (guint i = 0; i < sprite->frames->len && sprite->shape.n_fields == 1; i++)
    link_frame (finder, wyrm_sprite_frame (sprite, i));
  sprite->link =
      wyrm_link_new (sprite->shape, document->tv, &g_array_index (finder->tables, WyrmLinkTable, 0),
                     (int) finder->tables->len);
  find->import = wyrm_import_new (document->tv);
  wyrm_document_free (find->import->document);
  find->import->document = document;
  find->is_art = has_placed_bits (sprite->link);
  find->poses = g_array_new (FALSE, FALSE, sizeof (int));
  return find;
}

GPtrArray *
wyrm_find_in_tables (const WyrmBuild *build, WyrmTv tv, GPtrArray *notes, WyrmProgress *progress,
                     GError **error)
{
  const WyrmSourceOptions options = { .fetch = wyrm_fetch_file,
                                      .definitions = build->setup.definitions,
                                      .progress = progress,
                                      .folders = build->setup.folders };
  g_autoptr (WyrmSource) source = wyrm_source_read (wyrm_game_text_file (build->text, 0)->contents,
                                                    build->path, &options, error);
  g_autoptr (GArray) picks = source != NULL ? wyrm_picks_likely (source) : NULL;
  g_autoptr (WyrmImport) import =
      picks != NULL && picks->len > 0
          ? wyrm_import_tables (&(WyrmTableImportOptions){ .has_tv = true, .tv = tv }, source,
                                picks, error)
          : NULL;

  if (import == NULL)
    return NULL;

  GPtrArray *finds = g_ptr_array_new_with_free_func ((GDestroyNotify) wyrm_find_free);
  g_autofree bool *is_taken = g_new0 (bool, g_bytes_get_size (build->image) + 1);
  g_autoptr (GArray) tables = g_array_new (FALSE, FALSE, sizeof (WyrmLinkTable));
  Finder finder = { build, import->document, NULL, is_taken, tables, 0, 1 };

  for (guint i = 0; i < import->notes->len; i++)
    wyrm_note (notes, "%s", (char *) import->notes->pdata[i]);
  for (guint i = 0; i < import->document->sprites->len &&
                    wyrm_progress_step (progress, i, import->document->sprites->len, NULL);
       i++)
    g_ptr_array_add (finds, make_find (&finder, import, i));
  return finds;
}
