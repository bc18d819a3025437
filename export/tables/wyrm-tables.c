#include "export/tables/wyrm-tables.h"

#include "model/wyrm-error.h"

#include <glib/gi18n.h>

WyrmTables *
wyrm_tables_new (const WyrmSprite *sprite, bool flips)
{
  WyrmTables *tables = g_new (WyrmTables, 1);
  const bool widths = wyrm_sprite_changes_width (sprite);

  *tables = (WyrmTables){
    .sprite = sprite,
    .widths = widths,
    .flips = flips,
    .pictures_per_field = widths && flips ? WYRM_N_ORIENTATIONS : 1,
    .tables_per_player = !widths && flips ? 4 : 3,
    .pictures = g_ptr_array_new_with_free_func (g_free),
  };
  return tables;
}

void
wyrm_tables_free (WyrmTables *tables)
{
  g_ptr_array_unref (tables->pictures);
  g_free (tables);
}

/* HMPx holds a signed nibble in which positive means left. */
static uint8_t
motion (const WyrmRow *from, const WyrmRow *to)
{
  return (unsigned) (wyrm_row_position (from) - wyrm_row_position (to)) << 4;
}

uint8_t
wyrm_row_nusiz (const WyrmRow *row)
{
  return row->width == 1 ? 0 : row->width == 2 ? 5 : 7;
}

int
wyrm_start_of (const WyrmSprite *sprite, int position)
{
  const int half = WYRM_SCREEN_WIDTH / 2;

  return wyrm_wrap_column (position - sprite->origin_x + half) - half;
}

/* A blank row's colour does not show. Taking its neighbour's gives a player of one colour the same
 * table in every frame. */
static WyrmSwatchId
first_lit_swatch (const WyrmRow *rows, int height)
{
  for (int y = 0; y < height; y++) {
    if (rows[y].bits != 0)
      return rows[y].swatch;
  }
  return rows[0].swatch;
}

void
wyrm_table_fill (WyrmTable *table, const WyrmRow *rows)
{
  const int last = table->length - 1;
  const bool reflected = table->orientation >= 0 && table->orientation & WYRM_FLIP_H;
  WyrmSwatchId swatch = first_lit_swatch (rows, table->length);

  for (int y = 0; y <= last; y++) {
    const WyrmRow *row = &rows[y];
    WyrmEntry *entry = &table->entries[last - y];

    switch (table->kind) {
    case WYRM_TABLE_BITS:
      *entry = reflected ? wyrm_row_mirror (row, 0).bits : row->bits;
      break;
    case WYRM_TABLE_COLOR:
      swatch = row->bits != 0 ? row->swatch : swatch;
      *entry = WYRM_ENTRY_SWATCH + swatch;
      break;
    case WYRM_TABLE_SHIFT:
      *entry = y > 0 ? motion (row - 1, row) : 0;
      break;
    case WYRM_TABLE_MOVE:
      *entry = wyrm_row_nusiz (row) | (y < last ? motion (row, row + 1) : 0);
      break;
    }
  }
}

/* Appends a table like this one, but of a kind. */
static void
add_table (WyrmFieldTables *picture, WyrmTable like, WyrmTableKind kind, const WyrmRow *rows)
{
  like.kind = kind;
  like.entries = &picture->entries[picture->n_tables * like.length];
  wyrm_table_fill (&like, rows);
  picture->tables[picture->n_tables++] = like;
}

static void
add_shifted_player (const WyrmTables *tables, WyrmFieldTables *picture, WyrmTable like)
{
  const WyrmSprite *sprite = tables->sprite;
  WyrmRow rows[WYRM_MAX_SCANLINES];

  for (int facing = WYRM_UNFLIPPED; facing <= (tables->flips ? WYRM_FLIP_H : 0); facing++) {
    wyrm_orient_rows (sprite, wyrm_sprite_frame (sprite, like.frame), like.field, like.player,
                      facing, rows);
    if (facing == WYRM_UNFLIPPED) {
      like.orientation = WYRM_ANY_ORIENTATION;
      add_table (picture, like, WYRM_TABLE_BITS, rows);
      add_table (picture, like, WYRM_TABLE_COLOR, rows);
    }
    like.orientation = facing;
    add_table (picture, like, WYRM_TABLE_SHIFT, rows);
    picture->start[like.player][facing] = wyrm_start_of (sprite, wyrm_row_position (&rows[0]));
    picture->start[like.player][facing | WYRM_FLIP_V] =
        wyrm_start_of (sprite, wyrm_row_position (&rows[like.length - 1]));
    picture->size[like.player] = wyrm_row_nusiz (&rows[0]);
  }
}

gboolean
wyrm_refuse_frame (const WyrmSprite *sprite, const WyrmTable *where, const char *why,
                   GError **error)
{
  if (sprite->shape.n_fields > 1)
    return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE, _ ("sprite “%s”, frame %d, field %d: %s"),
                      sprite->name, where->frame + 1, where->field + 1, why);
  return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE, _ ("sprite “%s”, frame %d: %s"), sprite->name,
                    where->frame + 1, why);
}

gboolean
wyrm_refuse_mirror (const WyrmSprite *sprite, const WyrmTable *where, int row, GError **error)
{
  g_autofree char *why = wyrm_width_warning_text (
      &(WyrmWidthWarning){ WYRM_WIDTH_NO_MIRROR, .player = where->player, .row = row });

  return wyrm_refuse_frame (sprite, where, why, error);
}

/* pictures are those of one field, by orientation. */
static gboolean
add_player_with_widths (const WyrmTables *tables, WyrmFieldTables **pictures, WyrmTable like,
                        GError **error)
{
  const WyrmSprite *sprite = tables->sprite;
  WyrmRow rows[WYRM_MAX_SCANLINES];

  for (int facing = WYRM_UNFLIPPED; facing <= (tables->flips ? WYRM_FLIP_H : 0); facing++) {
    const int stuck = wyrm_orient_rows (sprite, wyrm_sprite_frame (sprite, like.frame), like.field,
                                        like.player, facing, rows);

    if (stuck >= 0)
      return wyrm_refuse_mirror (sprite, &like, stuck, error);
    for (like.orientation = facing; like.orientation < tables->pictures_per_field;
         like.orientation += WYRM_FLIP_V) {
      WyrmFieldTables *picture = pictures[like.orientation];

      add_table (picture, like, WYRM_TABLE_BITS, rows);
      add_table (picture, like, WYRM_TABLE_COLOR, rows);
      add_table (picture, like, WYRM_TABLE_MOVE, rows);
      picture->start[like.player][like.orientation] =
          wyrm_start_of (sprite, wyrm_row_position (&rows[0]));
      wyrm_rows_turn_over (rows, like.length);
    }
  }
  return TRUE;
}

gboolean
wyrm_tables_add_frame (WyrmTables *tables, int frame, GError **error)
{
  const WyrmShape shape = tables->sprite->shape;
  const size_t size = sizeof (WyrmFieldTables) + sizeof (WyrmEntry) * shape.n_players *
                                                     tables->tables_per_player * shape.height;
  WyrmTable like = { .frame = frame, .length = shape.height };

  for (like.field = 0; like.field < shape.n_fields; like.field++) {
    const guint first = tables->pictures->len;

    for (int i = 0; i < tables->pictures_per_field; i++)
      g_ptr_array_add (tables->pictures, g_malloc0 (size));

    WyrmFieldTables **pictures = (WyrmFieldTables **) &tables->pictures->pdata[first];

    for (like.player = 0; like.player < shape.n_players; like.player++) {
      if (!tables->widths)
        add_shifted_player (tables, pictures[0], like);
      else if (!add_player_with_widths (tables, pictures, like, error))
        return FALSE;
    }
  }
  return TRUE;
}

GHashTable *
wyrm_frame_indexes_new (const WyrmSprite *sprite)
{
  GHashTable *indexes = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < sprite->frames->len; i++)
    g_hash_table_insert (indexes, GUINT_TO_POINTER (wyrm_sprite_frame (sprite, i)->id),
                         GINT_TO_POINTER (i));
  return indexes;
}
