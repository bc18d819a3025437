/* One candidate in the dialog for tables: whether it is ticked, and what it is paired with. */
#pragma once

#include "import/source/wyrm-table-import.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_TABLE_ITEM (wyrm_table_item_get_type ())
G_DECLARE_FINAL_TYPE (WyrmTableItem, wyrm_table_item, WYRM, TABLE_ITEM, GObject)

/* Its properties are "name", and "chosen", which is how that member is changed. */
struct _WyrmTableItem {
  GObject parent_instance;
  WyrmSource *source; /* owned */
  WyrmPick pick;
  gboolean chosen;
  gboolean was_chosen; /* by Wyrm's guess */
};

WyrmTableItem *wyrm_table_item_new (WyrmSource *source, const WyrmSourceTable *table);

/* Takes over what the user did to the same table in an earlier reading of the source. */
void wyrm_table_item_inherit (WyrmTableItem *self, const WyrmTableItem *old);

static inline const WyrmSourceTable *
wyrm_table_item_table (const WyrmTableItem *item)
{
  return item->pick.tables[0][WYRM_SOURCE_BITMAP];
}

/* What a picture of tables depends on, beside the tables. */
typedef struct {
  WyrmTableImportOptions settings;
  WyrmPalette palette;
} WyrmTableLook;

/* Draws its first frames, or what it does to a plain bar if it is a table of colours or shifts. */
void wyrm_table_item_draw (const WyrmTableItem *item, const WyrmTableLook *look, cairo_t *cr,
                           int width, int height);

/* Draws a document's frames side by side, as many as fit. */
void wyrm_draw_frames (const WyrmDocument *document, const WyrmPalette *palette, int largest_zoom,
                       cairo_t *cr, int width, int height);
