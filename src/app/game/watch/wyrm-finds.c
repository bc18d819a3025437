/* Makes a linked sprite of each group of figures, and names and ranks them. */
#include "app/game/watch/wyrm-gallery-private.h"

#include <glib/gi18n.h>

enum { MAX_PLAYFIELDS = 32, COLUMN_DISCOUNT = 64 };

void
wyrm_find_free (WyrmFind *find)
{
  wyrm_import_free (find->import);
  g_array_unref (find->poses);
  g_free (find);
}

bool
wyrm_find_shows (const WyrmFind *find, int picked)
{
  for (guint i = 0; i < find->poses->len; i++) {
    if (g_array_index (find->poses, int, i) == picked)
      return true;
  }
  return false;
}

static int
lowest_offset (const WyrmLister *lister, int figure)
{
  const WyrmSighting *look = wyrm_part_look (lister, figure, 0);
  int lowest = G_MAXINT;

  for (int i = 0; i < look->n_columns * look->n_rows; i++) {
    if (look->rows[i].bits.kind >= (look->is_table ? WYRM_ORIGIN_TABLE : WYRM_ORIGIN_IMMEDIATE))
      lowest = MIN (lowest, look->rows[i].bits.offset);
  }
  return lowest;
}

static int
in_order_of_rom (gconstpointer first, gconstpointer second, gpointer lister)
{
  const int a = lowest_offset (lister, *(const int *) first);
  const int b = lowest_offset (lister, *(const int *) second);

  return (a > b) - (a < b);
}

/* Art has several rows that stand in the ROM as they are shown. */
static bool
is_art (const WyrmSprite *sprite)
{
  int n_placed = 0, n_locked = 0, n_of_frame = 0, most = 0;

  for (int i = 0; i < sprite->link->n_tables; i++) {
    const WyrmLinkTable *table = &sprite->link->tables[i];

    n_of_frame = i > 0 && table->frame == table[-1].frame ? n_of_frame : 0;
    for (int j = 0; table->part == WYRM_PART_BITS && j < table->length; j++) {
      *(table->lock == WYRM_LOCK_NONE ? &n_placed : &n_locked) += table->seen[j] != 0;
      n_of_frame += table->lock == WYRM_LOCK_NONE;
    }
    most = MAX (most, n_of_frame);
  }
  return most > 2 && n_placed >= 3 * n_locked;
}

/* Such as the digits of batari Basic's score, which are not in the user's source. */
static bool
is_compilers (const WyrmLister *lister, const WyrmFigureGroup *group)
{
  const int offset = lowest_offset (lister, group->figures[0]);

  return wyrm_game_is_other_language (lister->build->path) &&
         offset < (int) g_bytes_get_size (lister->build->image) - 1 &&
         wyrm_build_operand_at (lister->build, offset + 1) == NULL;
}

static char *
choose_name (const WyrmLister *lister, const WyrmFigureGroup *group)
{
  const int offset = lowest_offset (lister, group->figures[0]);
  const WyrmBuildLabel *label = wyrm_build_label_before (lister->build, offset);
  const char *kind = _ (wyrm_kinds[wyrm_figure (&lister->figures, group->figures[0])->kind].name);

  if (offset == G_MAXINT)
    return g_strdup (_ ("computed"));
  return label != NULL ? g_strdup (label->name) : g_strdup_printf ("%s $%04X", kind, offset);
}

static void
list_poses (const WyrmLister *lister, const WyrmFigureGroup *group, WyrmFind *find)
{
  g_autofree bool *is_own = g_new0 (bool, lister->gallery->poses->len);

  for (int i = 0; i < group->n; i++) {
    const WyrmFigure *figure = wyrm_figure (&lister->figures, group->figures[i]);

    find->n_seen += figure->n_by_player[0] + figure->n_by_player[1];
    for (int part = 0; part < figure->n_parts; part++)
      is_own[figure->poses[part]] = true;
  }
  for (int pose = 0; pose < (int) lister->gallery->poses->len; pose++) {
    if (lister->figures.stands_for[pose] >= 0 && is_own[lister->figures.stands_for[pose]])
      g_array_append_val (find->poses, pose);
  }
  /* A score is always on screen, but is not what the user came for. */
  if (wyrm_figure (&lister->figures, group->figures[0])->is_column)
    find->n_seen /= COLUMN_DISCOUNT;
}

static WyrmFind *
make_find (const WyrmLister *lister, WyrmFigureGroup *group, bool adds_unreached)
{
  g_autoptr (WyrmSeenSprite) seen = wyrm_lay_out (lister, group);
  g_autoptr (WyrmImport) import = wyrm_import_new (lister->tv);
  g_autofree char *name = choose_name (lister, group);
  const int n_unreached = adds_unreached
                              ? wyrm_add_unreached_frames (seen, lister->build, lister->uses,
                                                           lister->gallery->spotter.is_margin)
                              : 0;
  WyrmSprite *sprite = wyrm_seen_sprite_build (seen, import->document, lister->tv, name, NULL);

  if (sprite == NULL)
    return NULL;

  WyrmFind *find = g_new0 (WyrmFind, 1);

  sprite->link =
      wyrm_seen_sprite_link (seen, sprite, lister->tv, lister->build, lister->gallery->uses);
  wyrm_document_add_sprite (import->document, sprite);
  wyrm_link_explain_locks (sprite, import->notes);
  find->import = g_steal_pointer (&import);
  find->is_art = is_art (sprite) && !is_compilers (lister, group);
  find->n_unreached = n_unreached;
  find->poses = g_array_new (FALSE, FALSE, sizeof (int));
  list_poses (lister, group, find);
  return find;
}

/* The hero is seen much, has poses, and is mostly the first player. */
static int
prominence (const WyrmFind *find)
{
  return find->n_seen * (2 - wyrm_find_sprite (find)->rules.player) *
         MIN ((int) wyrm_find_sprite (find)->frames->len - find->n_unreached, 4);
}

static int
best_first (gconstpointer first, gconstpointer second)
{
  const WyrmFind *a = *(WyrmFind *const *) first, *b = *(WyrmFind *const *) second;
  const WyrmSprite *one = wyrm_find_sprite (a), *other = wyrm_find_sprite (b);

  return a->is_art != b->is_art                 ? b->is_art - a->is_art
         : one->shape.kind != other->shape.kind ? (int) one->shape.kind - (int) other->shape.kind
         : prominence (a) != prominence (b)     ? prominence (b) - prominence (a)
                                                : one->rules.player - other->rules.player;
}

static void
number_namesakes (GPtrArray *finds)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < finds->len; i++) {
    WyrmSprite *sprite = (WyrmSprite *) wyrm_find_sprite (finds->pdata[i]);
    char *name = sprite->name;
    const int number = GPOINTER_TO_INT (g_hash_table_lookup (counts, name)) + 1;

    sprite->name = number > 1 ? g_strdup_printf ("%s %d", name, number) : g_strdup (name);
    g_hash_table_insert (counts, name, GINT_TO_POINTER (number));
  }
}

static GPtrArray *
make_finds (WyrmLister *lister, const int *groups, int n)
{
  GPtrArray *finds = g_ptr_array_new_with_free_func ((GDestroyNotify) wyrm_find_free);

  for (int root = 0; root < n; root++) {
    const int most = wyrm_figure (&lister->figures, root)->kind == WYRM_KIND_PLAYFIELD
                         ? MAX_PLAYFIELDS
                         : WYRM_MAX_GROUP;
    g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (int));
    WyrmFigureGroup group = { 0 };

    for (int i = root; i < n && groups[root] == root; i++) {
      if (groups[i] == root)
        g_array_append_val (members, i);
    }
    g_array_sort_with_data (members, in_order_of_rom, lister);
    for (; group.n < MIN ((int) members->len, most); group.n++)
      group.figures[group.n] = g_array_index (members, int, group.n);

    WyrmFind *find = NULL;

    /* A frame that was never shown may have shifts that no canvas holds. */
    for (int attempt = 0; attempt < 2 && group.n > 0 && find == NULL; attempt++)
      find = make_find (lister, &group, attempt == 0);

    if (find == NULL)
      continue;
    /* So many playfields are one that scrolls. */
    find->is_art &= (int) members->len <= most;
    g_ptr_array_add (finds, find);
  }
  return finds;
}

GPtrArray *
wyrm_gallery_list (WyrmGallery *gallery, const WyrmBuild *build, WyrmTv tv)
{
  g_autofree uint8_t *uses = g_memdup2 (gallery->uses, sizeof gallery->uses);
  g_auto (WyrmFigures) figures = { 0 };

  wyrm_figures_init (&figures, gallery);

  const int n = (int) figures.figures->len;
  g_autoptr (GArray) successions = wyrm_list_successions (&figures);
  g_autofree int *heights = g_new0 (int, n + 1);
  g_autofree int *row_scanlines = g_new0 (int, n + 1);
  WyrmLister lister = { gallery, build, tv, figures, successions, heights, row_scanlines, uses };

  for (int i = 0; i < n; i++)
    wyrm_measure_figure (&lister, i);

  g_autofree int *groups = wyrm_group_figures (&figures, successions, heights, row_scanlines);
  GPtrArray *finds = make_finds (&lister, groups, n);

  g_ptr_array_sort (finds, best_first);
  number_namesakes (finds);
  return finds;
}
