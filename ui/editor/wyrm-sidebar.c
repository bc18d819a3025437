#include "ui/editor/wyrm-sidebar.h"

#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-cairo.h"

struct _WyrmSidebar {
  GtkBox parent_instance;
  WyrmEditor *editor;           /* owned */
  GtkListBox *sprites, *scenes; /* template children */
};

G_DEFINE_FINAL_TYPE (WyrmSidebar, wyrm_sidebar, GTK_TYPE_BOX)

static void
draw_sprite (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer sidebar)
{
  WyrmSidebar *self = sidebar;
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (area), GTK_TYPE_LIST_BOX_ROW);
  const WyrmDocument *document = wyrm_editor_get_document (self->editor);
  const guint index = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row));

  if (index < document->sprites->len) {
    const WyrmSprite *sprite = wyrm_document_sprite (document, index);

    wyrm_cairo_thumbnail (cr, self->editor, sprite,
                          wyrm_clip_step (wyrm_sprite_clip (sprite, 0), 0),
                          &GRAPHENE_RECT_INIT (0, 0, width, height));
  }
}

static GtkWidget *
new_row (WyrmSidebar *self, GtkListBox *list)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *icon = list == self->sprites ? gtk_drawing_area_new ()
                                          : gtk_image_new_from_icon_name ("view-app-grid-symbolic");

  gtk_widget_set_size_request (icon, 36, 24);
  gtk_widget_set_valign (icon, GTK_ALIGN_CENTER);
  if (list == self->sprites)
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw_sprite, self, NULL);
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  return box;
}

static void
show_row (WyrmSidebar *self, GtkListBox *list, guint index, const char *name, gboolean is_current)
{
  if (gtk_list_box_get_row_at_index (list, (int) index) == NULL)
    gtk_list_box_append (list, new_row (self, list));

  GtkListBoxRow *row = gtk_list_box_get_row_at_index (list, (int) index);
  GtkWidget *box = gtk_list_box_row_get_child (row);

  gtk_widget_queue_draw (gtk_widget_get_first_child (box));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), name);
  wyrm_set_tooltip (box, name);
  wyrm_set_accessible_name (row, name);
  if (is_current)
    gtk_list_box_select_row (list, row);
  else if (gtk_list_box_row_is_selected (row))
    gtk_list_box_unselect_row (list, row);
}

static void
trim (GtkListBox *list, guint count)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, (int) count)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

static void
refresh (WyrmSidebar *self, guint changes)
{
  const WyrmDocument *document = wyrm_editor_get_document (self->editor);
  const WyrmCursor *cursor = wyrm_editor_get_cursor (self->editor);

  if (!(changes & (WYRM_CHANGE_HISTORY | WYRM_CHANGE_CURSOR | WYRM_CHANGE_PALETTE)))
    return;
  trim (self->sprites, document->sprites->len);
  trim (self->scenes, document->scenes->len);
  /* An empty list is hidden, because Tab would still stop at it. */
  gtk_widget_set_visible (
      gtk_widget_get_ancestor (GTK_WIDGET (self->scenes), GTK_TYPE_SCROLLED_WINDOW),
      document->scenes->len > 0);
  for (guint i = 0; i < document->sprites->len; i++) {
    const WyrmSprite *sprite = wyrm_document_sprite (document, i);

    show_row (self, self->sprites, i, sprite->name,
              cursor->scene == 0 && sprite->id == cursor->sprite);
  }
  for (guint i = 0; i < document->scenes->len; i++) {
    const WyrmScene *scene = wyrm_document_scene (document, i);

    show_row (self, self->scenes, i, scene->name, scene->id == cursor->scene);
  }
}

static void
row_activated (WyrmSidebar *self, GtkListBoxRow *row, GtkListBox *list)
{
  const WyrmDocument *document = wyrm_editor_get_document (self->editor);
  const guint index = gtk_list_box_row_get_index (row);
  WyrmCursor cursor = *wyrm_editor_get_cursor (self->editor);

  cursor.scene = list == self->scenes ? wyrm_document_scene (document, index)->id : 0;
  if (list == self->sprites && wyrm_document_sprite (document, index)->id != cursor.sprite)
    cursor = (WyrmCursor){ wyrm_document_sprite (document, index)->id, .field = WYRM_ALL_FIELDS,
                           .ink = cursor.ink };
  wyrm_editor_set_cursor (self->editor, cursor);
}

static void
wyrm_sidebar_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), WYRM_TYPE_SIDEBAR);
  g_clear_object (&WYRM_SIDEBAR (object)->editor);

  G_OBJECT_CLASS (wyrm_sidebar_parent_class)->dispose (object);
}

static void
wyrm_sidebar_class_init (WyrmSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_sidebar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/editor/wyrm-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmSidebar, sprites);
  gtk_widget_class_bind_template_child (widget_class, WyrmSidebar, scenes);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
}

static void
wyrm_sidebar_init (WyrmSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
wyrm_sidebar_new (WyrmWorkspace *workspace)
{
  WyrmSidebar *self = g_object_new (WYRM_TYPE_SIDEBAR, NULL);

  self->editor = g_object_ref (wyrm_workspace_get_editor (workspace));
  wyrm_workspace_watch (workspace, G_CALLBACK (refresh), self);
  refresh (self, WYRM_CHANGE_HISTORY);
  return GTK_WIDGET (self);
}
