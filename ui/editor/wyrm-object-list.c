#include "ui/editor/wyrm-object-list.h"

#include "app/workspace/wyrm-commands.h"
#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-cairo.h"
#include "ui/common/wyrm-menus.h"

#include <glib/gi18n.h>

enum { ICON_WIDTH = 36, ICON_HEIGHT = 24, NO_ROW = -1 };

struct _WyrmObjectList {
  AdwBin parent_instance;
  WyrmWorkspace *workspace; /* owned */
  WyrmEditor *editor;
  gboolean of_scenes, refreshing;
  GtkWidget *view;
  GtkStringList *rows; /* only their number matters, so reordering leaves the scrolling alone */
  GtkSingleSelection *selection;
  GPtrArray *items;  /* owned: the GtkListItems that show a row */
  GHashTable *drawn; /* owned: for each of those, a reference to the frame that it last drew */
  WyrmInks inks;     /* in which the thumbnails were drawn */
  int pressed, drop;
};

G_DEFINE_FINAL_TYPE (WyrmObjectList, wyrm_object_list, ADW_TYPE_BIN)

static const WyrmDocument *
document_of (WyrmObjectList *self)
{
  return wyrm_editor_get_document (self->editor);
}

static guint
count_of (WyrmObjectList *self)
{
  return self->of_scenes ? document_of (self)->scenes->len : document_of (self)->sprites->len;
}

static const char *
name_at (WyrmObjectList *self, guint index)
{
  return self->of_scenes ? wyrm_document_scene (document_of (self), index)->name
                         : wyrm_document_sprite (document_of (self), index)->name;
}

static GtkWidget *
row_of (GtkListItem *item)
{
  return gtk_widget_get_parent (gtk_list_item_get_child (item));
}

static const WyrmSprite *
sprite_of (WyrmObjectList *self, GtkListItem *item)
{
  const guint index = gtk_list_item_get_position (item);

  return index < count_of (self) ? wyrm_document_sprite (document_of (self), index) : NULL;
}

static const WyrmStep *
first_step (const WyrmSprite *sprite)
{
  return wyrm_clip_step (wyrm_sprite_clip (sprite, 0), 0);
}

static void
draw_sprite (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer item)
{
  WyrmObjectList *self =
      WYRM_OBJECT_LIST (gtk_widget_get_ancestor (GTK_WIDGET (area), WYRM_TYPE_OBJECT_LIST));
  const WyrmSprite *sprite = sprite_of (self, item);

  if (sprite == NULL)
    return;
  wyrm_cairo_thumbnail (cr, self->editor, sprite, first_step (sprite),
                        &GRAPHENE_RECT_INIT (0, 0, width, height));
  g_hash_table_insert (
      self->drawn, item,
      wyrm_frame_ref (wyrm_sprite_find_frame (sprite, first_step (sprite)->frame)));
}

/* Draws again the thumbnails that may look different. */
static void
refresh_thumbnails (WyrmObjectList *self)
{
  const WyrmInks *inks = wyrm_editor_get_inks (self->editor);
  const bool new_inks = memcmp (inks, &self->inks, sizeof *inks) != 0;

  self->inks = *inks;
  for (guint i = 0; i < self->items->len; i++) {
    GtkListItem *item = g_ptr_array_index (self->items, i);
    const WyrmSprite *sprite = sprite_of (self, item);

    if (sprite == NULL || new_inks ||
        g_hash_table_lookup (self->drawn, item) !=
            wyrm_sprite_find_frame (sprite, first_step (sprite)->frame))
      gtk_widget_queue_draw (gtk_widget_get_first_child (gtk_list_item_get_child (item)));
  }
}

static void
set_up_item (WyrmObjectList *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *icon = self->of_scenes ? gtk_image_new_from_icon_name ("view-app-grid-symbolic")
                                    : gtk_drawing_area_new ();

  gtk_widget_set_size_request (icon, ICON_WIDTH, ICON_HEIGHT);
  gtk_widget_set_valign (icon, GTK_ALIGN_CENTER);
  if (!self->of_scenes)
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw_sprite, item, NULL);
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_list_item_set_child (item, box);
}

static void
show_name (WyrmObjectList *self, GtkListItem *item)
{
  const guint index = gtk_list_item_get_position (item);
  const char *name = index < count_of (self) ? name_at (self, index) : "";
  GtkLabel *label = GTK_LABEL (gtk_widget_get_last_child (gtk_list_item_get_child (item)));

  if (g_str_equal (name, gtk_label_get_text (label)))
    return;
  gtk_label_set_text (label, name);
  wyrm_set_accessible_name (row_of (item), name);
}

static void
bind_item (WyrmObjectList *self, GtkListItem *item)
{
  show_name (self, item);
  gtk_widget_queue_draw (gtk_widget_get_first_child (gtk_list_item_get_child (item)));
  g_ptr_array_add (self->items, item);
}

static void
unbind_item (WyrmObjectList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->items, item);
  g_hash_table_remove (self->drawn, item);
}

/* Gives the list a row for each object. */
static void
refresh_count (WyrmObjectList *self)
{
  const guint count = count_of (self), old = g_list_model_get_n_items (G_LIST_MODEL (self->rows));
  const guint kept = MIN (count, old);
  g_autofree const char **added = g_new0 (const char *, count - kept + 1);

  for (guint i = kept; i < count; i++)
    added[i - kept] = "";
  if (count != old)
    gtk_string_list_splice (self->rows, kept, old - kept, added);
}

static void
refresh (WyrmObjectList *self, guint changes)
{
  if (!(changes & (WYRM_CHANGE_HISTORY | WYRM_CHANGE_CURSOR | WYRM_CHANGE_PALETTE)))
    return;

  const WyrmTransaction at = wyrm_transaction_peek (self->workspace);
  const guint current =
      (at.cursor.scene != 0) == self->of_scenes
          ? (guint) wyrm_command_get_state (wyrm_command_find ("place-in-list"), &at)
          : GTK_INVALID_LIST_POSITION;

  self->refreshing = TRUE;
  refresh_count (self);
  for (guint i = 0; i < self->items->len; i++)
    show_name (self, g_ptr_array_index (self->items, i));
  if (current != gtk_single_selection_get_selected (self->selection)) {
    gtk_single_selection_set_selected (self->selection, current);
    if (current != GTK_INVALID_LIST_POSITION)
      gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", current);
  }
  self->refreshing = FALSE;
  if (!self->of_scenes)
    refresh_thumbnails (self);
  /* An empty list is hidden, because Tab would still stop at it. */
  gtk_widget_set_visible (GTK_WIDGET (self), count_of (self) > 0);
}

static void
open_row (WyrmObjectList *self, guint index)
{
  const WyrmDocument *document = document_of (self);
  WyrmCursor cursor = *wyrm_editor_get_cursor (self->editor);

  if (self->refreshing || index >= count_of (self))
    return;
  cursor.scene = self->of_scenes ? wyrm_document_scene (document, index)->id : 0;
  if (!self->of_scenes && wyrm_document_sprite (document, index)->id != cursor.sprite)
    cursor = (WyrmCursor){ wyrm_document_sprite (document, index)->id, .field = WYRM_ALL_FIELDS,
                           .ink = cursor.ink };
  wyrm_editor_set_cursor (self->editor, cursor);
}

static void
selection_changed (WyrmObjectList *self)
{
  open_row (self, gtk_single_selection_get_selected (self->selection));
}

/* The row at a height, or NO_ROW. */
static int
row_at (WyrmObjectList *self, double y)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *picked = gtk_widget_pick (widget, ICON_WIDTH, y, GTK_PICK_DEFAULT);

  for (guint i = 0; picked != NULL && i < self->items->len; i++) {
    GtkListItem *item = g_ptr_array_index (self->items, i);

    if (picked == row_of (item) || gtk_widget_is_ancestor (picked, row_of (item)))
      return (int) gtk_list_item_get_position (item);
  }
  return NO_ROW;
}

static void
mark_drop (WyrmObjectList *self, int drop)
{
  self->drop = drop;
  for (guint i = 0; i < self->items->len; i++) {
    GtkListItem *item = g_ptr_array_index (self->items, i);

    gtk_widget_remove_css_class (row_of (item), "drop-above");
    gtk_widget_remove_css_class (row_of (item), "drop-below");
    if ((int) gtk_list_item_get_position (item) == drop && drop != self->pressed)
      gtk_widget_add_css_class (row_of (item), drop < self->pressed ? "drop-above" : "drop-below");
  }
}

/* The list takes the pointer from its rows, so that the canvas keeps the keyboard. */
static void
drag_begin (WyrmObjectList *self, double x, double y, GtkGestureSingle *gesture)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  const gboolean in_list = picked != NULL && gtk_widget_is_ancestor (picked, self->view);

  self->drop = self->pressed = in_list ? row_at (self, y) : NO_ROW;
  gtk_gesture_set_state (GTK_GESTURE (gesture), self->pressed != NO_ROW
                                                    ? GTK_EVENT_SEQUENCE_CLAIMED
                                                    : GTK_EVENT_SEQUENCE_DENIED);
  if (self->pressed == NO_ROW)
    return;
  open_row (self, self->pressed);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-page", NULL);
  if (gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY) {
    self->pressed = NO_ROW;
    wyrm_menus_pop_up (self->of_scenes ? "scene" : "sprite", GTK_WIDGET (self), x, y);
  }
}

static void
drag_update (WyrmObjectList *self, double dx, double dy, GtkGestureDrag *gesture)
{
  const int height = gtk_widget_get_height (GTK_WIDGET (self));
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));
  double y;

  if (self->pressed == NO_ROW || !gtk_gesture_drag_get_start_point (gesture, NULL, &y))
    return;

  const double inside = CLAMP (y + dy, ICON_HEIGHT / 2.0, height - ICON_HEIGHT / 2.0);

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) + y + dy - inside);
  if (row_at (self, inside) != NO_ROW && ABS (dy) > ICON_HEIGHT / 4.0)
    mark_drop (self, row_at (self, inside));
}

static void
drag_end (WyrmObjectList *self)
{
  const int drop = self->drop;

  mark_drop (self, NO_ROW);
  if (self->pressed != NO_ROW && drop != self->pressed)
    wyrm_command_run (wyrm_command_find ("place-in-list"), self->workspace, drop);
  self->pressed = NO_ROW;
}

static void
wyrm_object_list_finalize (GObject *object)
{
  g_ptr_array_unref (WYRM_OBJECT_LIST (object)->items);
  g_hash_table_unref (WYRM_OBJECT_LIST (object)->drawn);
  g_clear_object (&WYRM_OBJECT_LIST (object)->workspace);

  G_OBJECT_CLASS (wyrm_object_list_parent_class)->finalize (object);
}

static void
wyrm_object_list_dispose (GObject *object)
{
  WYRM_OBJECT_LIST (object)->refreshing = TRUE;

  G_OBJECT_CLASS (wyrm_object_list_parent_class)->dispose (object);
}

static void
wyrm_object_list_class_init (WyrmObjectListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wyrm_object_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = wyrm_object_list_finalize;
}

static void
wyrm_object_list_init (WyrmObjectList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkGesture *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, "propagation-phase",
                                   GTK_PHASE_CAPTURE, NULL);

  self->items = g_ptr_array_new ();
  self->drawn = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) wyrm_frame_unref);
  self->pressed = NO_ROW;
  self->rows = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->rows));
  g_object_set (self->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_item), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_item), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (unbind_item), self);
  g_signal_connect_swapped (self->selection, "notify::selected", G_CALLBACK (selection_changed),
                            self);
  self->view = gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory);
  gtk_widget_add_css_class (self->view, "navigation-sidebar");
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                                   "hscrollbar-policy", GTK_POLICY_NEVER,
                                                   "propagate-natural-height", TRUE, NULL));

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}

GtkWidget *
wyrm_object_list_new (WyrmWorkspace *workspace, gboolean of_scenes)
{
  WyrmObjectList *self = g_object_new (WYRM_TYPE_OBJECT_LIST, NULL);

  self->workspace = g_object_ref (workspace);
  self->editor = wyrm_workspace_get_editor (workspace);
  self->of_scenes = of_scenes;
  wyrm_set_accessible_name (self->view, of_scenes ? _ ("Scenes") : _ ("Sprites"));
  wyrm_workspace_watch (workspace, G_CALLBACK (refresh), self);
  refresh (self, WYRM_CHANGE_HISTORY);
  return GTK_WIDGET (self);
}
