#include "ui/import/source/wyrm-table-list.h"

#include "ui/common/wyrm-accessibility.h"

#include <glib/gi18n.h>

enum { PICTURE_WIDTH = 84, PICTURE_HEIGHT = 52, ROWS_A_FRAME = 15, MOST_ROW_WIDGETS = 200 };

struct _WyrmTableList {
  GtkBox parent_instance;
  WyrmTableLook look;

  /* Template children. */
  GListStore *items;
  GtkSliceListModel *listed; /* of the items that the search finds */
  GtkSingleSelection *selection;
  GtkListView *view;
};

G_DEFINE_FINAL_TYPE (WyrmTableList, wyrm_table_list, GTK_TYPE_BOX)

static WyrmTableItem *
item_at (gpointer model, guint index)
{
  WyrmTableItem *item = g_list_model_get_item (model, index);

  /* The store keeps it alive. */
  if (item != NULL)
    g_object_unref (item);
  return item;
}

static void
draw_row (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer row)
{
  const WyrmTableItem *item = gtk_list_item_get_item (row);
  const WyrmTableList *self =
      WYRM_TABLE_LIST (gtk_widget_get_ancestor (GTK_WIDGET (area), WYRM_TYPE_TABLE_LIST));

  if (item != NULL)
    wyrm_table_item_draw (item, &self->look, cr, width, height);
}

static void
row_toggled (GtkCheckButton *check, GtkListItem *row)
{
  WyrmTableItem *item = gtk_list_item_get_item (row);
  WyrmTableList *self =
      (WyrmTableList *) gtk_widget_get_ancestor (GTK_WIDGET (check), WYRM_TYPE_TABLE_LIST);

  if (self == NULL || item == NULL || item->chosen == gtk_check_button_get_active (check))
    return;
  item->chosen = !item->chosen;
  gtk_single_selection_set_selected (self->selection, gtk_list_item_get_position (row));
  g_signal_emit_by_name (self, "changed");
}

static GtkWidget *
add_label (GtkWidget *box, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                    "css-classes", (const char *[]){ style, NULL }, NULL);

  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static void
set_up_row (WyrmTableList *self, GtkListItem *row)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8), *check = gtk_check_button_new ();
  GtkWidget *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH, "content-height",
                    PICTURE_HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);

  add_label (words, "heading");
  add_label (words, "dim-label");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_row, row, NULL);
  g_signal_connect_object (self, "restyled", G_CALLBACK (gtk_widget_queue_draw), picture,
                           G_CONNECT_SWAPPED);
  gtk_expression_bind (
      gtk_property_expression_new (WYRM_TYPE_TABLE_ITEM,
                                   gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item"),
                                   "chosen"),
      check, "active", row);
  g_signal_connect_object (check, "toggled", G_CALLBACK (row_toggled), row, 0);
  gtk_box_append (GTK_BOX (box), check);
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), words);
  gtk_list_item_set_child (row, box);
}

static void
bind_row (WyrmTableList *self, GtkListItem *row)
{
  WyrmTableItem *item = gtk_list_item_get_item (row);
  const WyrmSourceTable *table = wyrm_table_item_table (item);
  GtkWidget *box = gtk_list_item_get_child (row), *check = gtk_widget_get_first_child (box);
  GtkWidget *words = gtk_widget_get_last_child (box);
  g_autofree char *size = wyrm_source_table_size (table);
  g_autofree char *about = g_strconcat (size, " · ", wyrm_source_table_describe (table), NULL);

  gtk_widget_set_sensitive (check, table->fault == NULL || item->chosen);
  gtk_widget_set_tooltip_text (words, table->fault != NULL ? table->fault : table->name);
  wyrm_set_accessible_name (check, table->name);
  wyrm_set_accessible_name (gtk_widget_get_parent (box), table->name);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (words)), table->name);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (words)), about);
  gtk_widget_queue_draw (gtk_widget_get_next_sibling (check));
}

static void
row_activated (WyrmTableList *self, guint position)
{
  WyrmTableItem *item = item_at (self->selection, position);

  g_object_set (item, "chosen", !item->chosen && wyrm_table_item_table (item)->fault == NULL, NULL);
  g_signal_emit_by_name (self, "changed");
}

static void
selection_changed (WyrmTableList *self)
{
  g_signal_emit_by_name (self, "selected");
}

/* Of the tables that the search finds. */
static void
tick_likely (WyrmTableList *self)
{
  GListModel *found = gtk_slice_list_model_get_model (self->listed);
  WyrmTableItem *item;

  for (guint i = 0; (item = item_at (found, i)) != NULL; i++) {
    if (wyrm_source_table_is_likely (wyrm_table_item_table (item)))
      g_object_set (item, "chosen", TRUE, NULL);
  }
  g_signal_emit_by_name (self, "changed");
}

static void
tick_none (WyrmTableList *self)
{
  WyrmTableItem *item;

  for (guint i = 0; (item = item_at (self->items, i)) != NULL; i++) {
    if (item->chosen)
      g_object_set (item, "chosen", FALSE, NULL);
  }
  g_signal_emit_by_name (self, "changed");
}

static void
wyrm_table_list_dispose (GObject *object)
{
  WyrmTableList *self = WYRM_TABLE_LIST (object);

  if (self->selection != NULL)
    g_signal_handlers_disconnect_by_data (self->selection, self);
  if (self->view != NULL)
    gtk_list_view_set_model (self->view, NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), WYRM_TYPE_TABLE_LIST);

  G_OBJECT_CLASS (wyrm_table_list_parent_class)->dispose (object);
}

static void
wyrm_table_list_class_init (WyrmTableListClass *klass)
{
  static const char *const signals[] = { "changed", "selected", "restyled" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_table_list_dispose;
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], WYRM_TYPE_TABLE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 0);

  g_type_ensure (WYRM_TYPE_TABLE_ITEM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/import/source/wyrm-table-list.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmTableList, items);
  gtk_widget_class_bind_template_child (widget_class, WyrmTableList, listed);
  gtk_widget_class_bind_template_child (widget_class, WyrmTableList, selection);
  gtk_widget_class_bind_template_child (widget_class, WyrmTableList, view);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_bind_template_callback (widget_class, selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, tick_likely);
  gtk_widget_class_bind_template_callback (widget_class, tick_none);
}

static void
wyrm_table_list_init (WyrmTableList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* A list view makes the widgets of its first 200 rows at once, which would hold the main thread. */
static gboolean
list_more (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GtkSliceListModel *listed = WYRM_TABLE_LIST (widget)->listed;
  const guint size = gtk_slice_list_model_get_size (listed);

  gtk_slice_list_model_set_size (listed, size < MOST_ROW_WIDGETS ? size + ROWS_A_FRAME : G_MAXINT);
  return size < MOST_ROW_WIDGETS;
}

void
wyrm_table_list_set_source (WyrmTableList *self, WyrmSource *source)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GArray) likely = wyrm_picks_likely (source);
  g_autoptr (GHashTable) earlier = g_hash_table_new (g_str_hash, g_str_equal);
  WyrmTableItem *old;

  for (guint i = 0; (old = item_at (self->items, i)) != NULL; i++)
    g_hash_table_insert (earlier, (char *) wyrm_table_item_table (old)->name, old);

  /* Both are in the order of rank. */
  for (guint i = 0, next = 0; i < source->ranked->len; i++) {
    WyrmTableItem *item = wyrm_table_item_new (source, source->ranked->pdata[i]);

    item->chosen = item->was_chosen =
        next < likely->len &&
        g_array_index (likely, WyrmPick, next).tables[0][0] == source->ranked->pdata[i];
    next += item->chosen;
    old = g_hash_table_lookup (earlier, wyrm_table_item_table (item)->name);
    if (old != NULL)
      wyrm_table_item_inherit (item, old);
    g_ptr_array_add (items, item);
  }
  gtk_slice_list_model_set_size (self->listed, ROWS_A_FRAME);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), list_more, NULL, NULL);
  g_list_store_splice (self->items, 0, g_list_model_get_n_items (G_LIST_MODEL (self->items)),
                       items->pdata, items->len);
  g_signal_emit_by_name (self, "changed");
}

void
wyrm_table_list_set_look (WyrmTableList *self, const WyrmTableLook *look)
{
  self->look = *look;
  g_signal_emit_by_name (self, "restyled");
}

WyrmTableItem *
wyrm_table_list_get_current (WyrmTableList *self)
{
  return gtk_single_selection_get_selected_item (self->selection);
}

void
wyrm_table_list_pair_all (WyrmTableList *self)
{
  const WyrmTableItem *model = wyrm_table_list_get_current (self);
  WyrmTableItem *item;

  for (guint i = 0; model != NULL && (item = item_at (self->items, i)) != NULL; i++) {
    for (int player = 0; item->chosen && player < WYRM_MAX_PLAYERS; player++) {
      for (int role = WYRM_SOURCE_COLORS; role < WYRM_N_TABLE_ROLES; role++) {
        if (item->pick.tables[player][WYRM_SOURCE_BITMAP] != NULL)
          item->pick.tables[player][role] = model->pick.tables[player][role];
      }
    }
  }
  g_signal_emit_by_name (self, "changed");
}

/* A table that is another's second player is no sprite of its own, even if it is ticked. */
GArray *
wyrm_table_list_dup_picks (WyrmTableList *self)
{
  g_autoptr (GHashTable) partners = g_hash_table_new (NULL, NULL);
  GArray *picks = g_array_new (FALSE, FALSE, sizeof (WyrmPick));
  WyrmTableItem *item;

  for (guint i = 0; (item = item_at (self->items, i)) != NULL; i++) {
    if (item->chosen && item->pick.tables[1][0] != item->pick.tables[0][0])
      g_hash_table_add (partners, (gpointer) item->pick.tables[1][0]);
  }
  for (guint i = 0; (item = item_at (self->items, i)) != NULL; i++) {
    if (item->chosen && (item->pick.tables[1][0] != NULL ||
                         !g_hash_table_contains (partners, wyrm_table_item_table (item))))
      g_array_append_val (picks, item->pick);
  }
  return picks;
}
