/* The part of wyrm-table-set.h that builds and packs all of a sprite's tables for an include. */
#include "export/tables/wyrm-kind-tables.h"
#include "export/tables/wyrm-tight-packer.h"

/* Each try with a loosened start packs all the tables again, so a large document gets fewer. */
enum { MOST_TRIES = 16, LOOSENED_TABLES = 1600 };

static bool
is_constant (const WyrmTableSet *set, guint role)
{
  for (guint frame = 0; frame < set->sprite->frames->len; frame++) {
    const WyrmEntry *entries = wyrm_table_set_table (set, frame, role)->entries;

    for (int i = 1; i < set->length; i++) {
      if ((entries[i] ^ entries[0]) & ~WYRM_ENTRY_ANY)
        return false;
    }
  }
  return true;
}

static bool
can_drop (const WyrmTableSet *set, guint role)
{
  const WyrmTableKind kind = wyrm_table_set_role (set, role)->like.kind;

  return (kind == WYRM_TABLE_COLOR && set->layout.colors == WYRM_COLORS_PLAYER) ||
         (kind == WYRM_TABLE_BACKGROUND && set->sprite->rules.background == WYRM_FIXED) ||
         (kind != WYRM_TABLE_BITS && set->layout.drop_constant && is_constant (set, role));
}

static void
drop_roles (WyrmTableSet *set)
{
  for (guint i = 0; i < set->roles->len; i++) {
    wyrm_table_set_role (set, i)->dropped = can_drop (set, i);
    for (guint frame = 0; wyrm_table_set_role (set, i)->dropped && frame < set->sprite->frames->len;
         frame++)
      wyrm_table_set_table (set, frame, i)->entries[0] &= ~WYRM_ENTRY_ANY;
  }
}

/* Packs the roles from first up to end on pages of their own, frame by frame. */
static void
pack_roles (WyrmTableSet *set, guint first, guint end, guint n_sprites)
{
  g_autoptr (GPtrArray) tables = g_ptr_array_new ();

  for (guint frame = 0; frame < set->sprite->frames->len; frame++) {
    for (guint role = first; role < end; role++) {
      if (!wyrm_table_set_role (set, role)->dropped)
        g_ptr_array_add (tables, wyrm_table_set_table (set, frame, role));
    }
  }
  if (tables->len > 0)
    wyrm_pack_tightly (set->packer, tables, set->layout.packing, n_sprites);
}

static void
pack (WyrmTableSet *set, guint n_sprites)
{
  set->packer = wyrm_packer_new (0, G_MAXINT);
  if (set->layout.grouping == WYRM_GROUPING_FRAME) {
    pack_roles (set, 0, set->roles->len, n_sprites);
    return;
  }
  for (WyrmTableKind kind = 0; kind < WYRM_N_TABLE_KINDS; kind++) {
    for (guint role = 0; role < set->roles->len; role++) {
      if (wyrm_table_set_role (set, role)->like.kind == kind)
        pack_roles (set, role, role + 1, n_sprites);
    }
  }
}

/* With kept, a fixed start is loosened, and it returns NULL with no error if that fails. */
static WyrmTableSet *
build (const WyrmSprite *sprite, const WyrmTableOptions *options, guint n_sprites, int *kept,
       GError **error)
{
  g_autoptr (WyrmTableSet) set = wyrm_table_set_new (sprite, options);
  const int n_frames = (int) sprite->frames->len, n_fields = sprite->shape.n_fields;
  const bool has_starts = sprite->shape.kind == WYRM_KIND_PLAYERS;

  for (int i = 0; i < n_frames * n_fields; i++) {
    if (!wyrm_table_set_add (set, i / n_fields, i % n_fields, error))
      return NULL;
  }
  if (has_starts && set->layout.start != WYRM_START_FRAME && !wyrm_fix_starts (set, error))
    return NULL;
  drop_roles (set);
  if (kept != NULL)
    wyrm_loosen_starts (set, kept);
  pack (set, n_sprites);
  if (kept != NULL && !wyrm_restore_starts (set, kept))
    return NULL;
  wyrm_packer_settle (set->packer);
  /* The packer may have changed the shifts that cannot show. */
  for (int i = 0; has_starts && i < n_frames * n_fields; i++)
    wyrm_player_tables_find_starts (set, i / n_fields, i % n_fields);
  return g_steal_pointer (&set);
}

/* Takes a set, which may be NULL, and keeps it in *best if it is smaller. */
static void
keep_smaller (WyrmTableSet **best, WyrmTableSet *other)
{
  if (other == NULL)
    return;

  const bool is_smaller = wyrm_table_set_span (other) < wyrm_table_set_span (*best);

  wyrm_table_set_free (is_smaller ? *best : other);
  *best = is_smaller ? other : *best;
}

static WyrmTableSet *
build_loosened (const WyrmTableSet *like, guint n_sprites)
{
  const guint n_frames = like->sprite->frames->len;
  const guint n_tries = MIN (LOOSENED_TABLES / like->packer->tables->len / n_sprites, MOST_TRIES);
  g_autofree int *kept =
      g_new0 (int, (gsize) WYRM_MAX_FIELDS *WYRM_MAX_PLAYERS *WYRM_N_ORIENTATIONS *n_frames);
  WyrmTableSet *set = NULL;

  for (guint i = 0; set == NULL && i < n_tries; i++)
    set = build (like->sprite, &like->options, n_sprites, kept, NULL);
  return set;
}

WyrmTableSet *
wyrm_table_set_new_packed (const WyrmSprite *sprite, const WyrmLayout *layout, guint n_sprites,
                           GError **error)
{
  const bool tight = layout->packing == WYRM_PACKING_TIGHT;
  WyrmTableOptions options = { .layout = wyrm_layout_for_rules (layout, sprite),
                               .mark_unseen = tight };
  WyrmTableSet *best = build (sprite, &options, n_sprites, NULL, error);

  if (best == NULL || !tight || !wyrm_sprite_may_shift (sprite))
    return best;
  options.steady = true;
  options.layout.start = best->layout.start;
  keep_smaller (&best, build (sprite, &options, n_sprites, NULL, NULL));
  if (best->layout.start == WYRM_START_FIXED && !best->widths)
    keep_smaller (&best, build_loosened (best, n_sprites));
  return best;
}

int
wyrm_table_set_span (const WyrmTableSet *set)
{
  const WyrmPage *last = wyrm_packer_page (set->packer, set->packer->pages->len - 1);

  return last->address + wyrm_page_length (last);
}
