#include "ui/import/source/wyrm-table-item.h"

#include "ui/common/wyrm-cairo.h"

#include <math.h>

enum { PROP_NAME = 1, PROP_CHOSEN };
enum { MARGIN = 4, CLOSE_UP = 12, MOST_BYTES_SHOWN = 2 * WYRM_MAX_SCANLINES };

G_DEFINE_FINAL_TYPE (WyrmTableItem, wyrm_table_item, G_TYPE_OBJECT)

static void
wyrm_table_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const WyrmTableItem *self = WYRM_TABLE_ITEM (object);

  if (id == PROP_NAME)
    g_value_set_string (value, wyrm_table_item_table (self)->name);
  else
    g_value_set_boolean (value, self->chosen);
}

static void
wyrm_table_item_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  WYRM_TABLE_ITEM (object)->chosen = g_value_get_boolean (value);
}

static void
wyrm_table_item_finalize (GObject *object)
{
  g_clear_pointer (&WYRM_TABLE_ITEM (object)->source, wyrm_source_unref);

  G_OBJECT_CLASS (wyrm_table_item_parent_class)->finalize (object);
}

static void
wyrm_table_item_class_init (WyrmTableItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = wyrm_table_item_get_property;
  object_class->set_property = wyrm_table_item_set_property;
  object_class->finalize = wyrm_table_item_finalize;
  g_object_class_install_property (object_class, PROP_NAME,
                                   g_param_spec_string ("name", NULL, NULL, "", G_PARAM_READABLE));
  g_object_class_install_property (
      object_class, PROP_CHOSEN,
      g_param_spec_boolean ("chosen", NULL, NULL, FALSE, G_PARAM_READWRITE));
}

static void
wyrm_table_item_init (WyrmTableItem *self)
{
}

WyrmTableItem *
wyrm_table_item_new (WyrmSource *source, const WyrmSourceTable *table)
{
  WyrmTableItem *self = g_object_new (WYRM_TYPE_TABLE_ITEM, NULL);

  self->source = wyrm_source_ref (source);
  self->pick = wyrm_pick_new (table);
  return self;
}

void
wyrm_table_item_inherit (WyrmTableItem *self, const WyrmTableItem *old)
{
  const WyrmPick guessed = wyrm_pick_new (wyrm_table_item_table (old));

  if (old->chosen != old->was_chosen && wyrm_table_item_table (self)->fault == NULL)
    self->chosen = old->chosen;
  for (int i = 1; i < WYRM_MAX_PLAYERS * WYRM_N_TABLE_ROLES; i++) {
    const int player = i / WYRM_N_TABLE_ROLES, role = i % WYRM_N_TABLE_ROLES;
    const WyrmSourceTable *before = old->pick.tables[player][role];
    const WyrmSourceTable *now =
        before ? g_hash_table_lookup (self->source->labels, before->name) : NULL;

    if (before != guessed.tables[player][role])
      self->pick.tables[player][role] = now != NULL && now->fault == NULL ? now : NULL;
  }
}

void
wyrm_draw_frames (const WyrmDocument *document, const WyrmPalette *palette, int largest_zoom,
                  cairo_t *cr, int width, int height)
{
  WyrmInks inks;
  double x = MARGIN;

  wyrm_inks_init (&inks, document, palette, document->tv);
  /* Not black, so that a black row shows. */
  cairo_set_source_rgb (cr, 0.16, 0.16, 0.18);
  cairo_paint (cr);
  for (guint i = 0; i < document->sprites->len; i++) {
    const WyrmSprite *sprite = wyrm_document_sprite (document, i);
    const double across = sprite->shape.width * wyrm_cell_aspect (document, sprite);
    const double zoom = fmin (largest_zoom, fmin ((width - 2.0 * MARGIN) / across,
                                                  (height - 2.0 * MARGIN) / sprite->shape.height));
    const double tall = zoom * sprite->shape.height;

    for (guint n = 0; n < sprite->frames->len && zoom > 0; n++) {
      if (x > MARGIN && x + across * zoom > width)
        return;
      wyrm_cairo_frame (cr, wyrm_sprite_frame (sprite, n), &inks,
                        &GRAPHENE_RECT_INIT (x, round ((height - tall) / 2), across * zoom, tall));
      x += ceil (across * zoom) + 2 * MARGIN;
    }
  }
}

void
wyrm_table_item_draw (const WyrmTableItem *item, const WyrmTableLook *look, cairo_t *cr, int width,
                      int height)
{
  const WyrmSourceTable *table = wyrm_table_item_table (item);
  g_autoptr (GArray) picks = g_array_new (FALSE, FALSE, sizeof (WyrmPick));
  WyrmSourceTable start = *table;
  WyrmPick pick = item->pick;
  uint8_t plain[MOST_BYTES_SHOWN];

  start.length = MIN (table->length, table->skip + MOST_BYTES_SHOWN);
  start.n_marked = MIN (table->n_marked, MOST_BYTES_SHOWN);
  if (!item->chosen && (table->kind == WYRM_SOURCE_COLORS || table->kind == WYRM_SOURCE_SHIFTS)) {
    start.length = start.reach = MIN (table->length, WYRM_MAX_SCANLINES / 2);
    start.skip = start.n_marked = 0;
    start.bytes = memset (plain, table->kind == WYRM_SOURCE_COLORS ? 0xFF : 0x18, sizeof plain);
    pick = (WyrmPick){ 0 };
    pick.tables[0][table->kind] = table;
  }
  pick.tables[0][WYRM_SOURCE_BITMAP] = &start;
  g_array_append_val (picks, pick);

  g_autoptr (WyrmImport) import = wyrm_import_tables (&look->settings, item->source, picks, NULL);

  /* A table whose shifts cannot be applied still gets a picture. */
  if (import == NULL) {
    start.bytes = table->bytes;
    g_array_index (picks, WyrmPick, 0) = (WyrmPick){ { { &start } } };
    import = wyrm_import_tables (&look->settings, item->source, picks, NULL);
  }
  if (import != NULL)
    wyrm_draw_frames (import->document, &look->palette, CLOSE_UP, cr, width, height);
}
