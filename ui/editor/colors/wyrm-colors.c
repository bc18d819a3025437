#include "ui/editor/colors/wyrm-colors.h"

#include "app/workspace/wyrm-transaction.h"
#include "ui/editor/colors/wyrm-mixes.h"
#include "ui/editor/colors/wyrm-swatch-row.h"
#include "ui/editor/colors/wyrm-tia-palette.h"

#include <glib/gi18n.h>

struct _WyrmColors {
  GtkBox parent_instance;
  WyrmWorkspace *workspace; /* owned */
  WyrmEditor *editor;

  /* What the palette edits: the ink's swatch or the background, in one encoding. That encoding
   * goes back to the document's whenever the standard changes. */
  gboolean edits_background;
  WyrmEncoding encoding;
  WyrmTv tv;
  WyrmCell ink;
  guint gesture;

  /* Template children. */
  GtkListBox *list;
  GtkLabel *target;
  WyrmTiaPalette *palette;
};

G_DEFINE_FINAL_TYPE (WyrmColors, wyrm_colors, GTK_TYPE_BOX)

static WyrmColor *
edited_color (WyrmColors *self, const WyrmTransaction *edit)
{
  return self->edits_background
             ? &edit->document->background
             : &wyrm_document_find_swatch (edit->document, edit->cursor.ink.b)->color;
}

/* The swatches in order, and then the background. */
static void
refresh_list (WyrmColors *self, const WyrmTransaction *at)
{
  const int count = (int) at->document->swatches->len;
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, count + 1)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (int i = 0; i <= count; i++) {
    const WyrmSwatch *swatch = i < count ? wyrm_document_swatch (at->document, i) : NULL;
    const gboolean is_ink = swatch != NULL && swatch->id == at->cursor.ink.b;
    const gboolean is_edited = self->edits_background ? swatch == NULL : is_ink;

    if (gtk_list_box_get_row_at_index (self->list, i) == NULL)
      gtk_list_box_append (self->list, g_object_new (WYRM_TYPE_SWATCH_ROW, NULL));
    row = gtk_list_box_get_row_at_index (self->list, i);
    wyrm_swatch_row_show (WYRM_SWATCH_ROW (row), self->editor, swatch,
                          is_edited ? (int) self->encoding : -1);
    if (is_edited)
      gtk_list_box_select_row (self->list, row);
  }
}

/* A new row has no position until the next layout, so this works it out from the first row's
 * height. */
static void
reveal_selected (WyrmColors *self)
{
  GtkAdjustment *scroll = gtk_list_box_get_adjustment (self->list);
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  const int height =
      gtk_widget_get_allocated_height (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, 0)));

  if (row != NULL)
    gtk_adjustment_clamp_page (scroll, gtk_list_box_row_get_index (row) * height,
                               (gtk_list_box_row_get_index (row) + 1) * height);
}

static void
refresh (WyrmColors *self, guint changes)
{
  const WyrmTransaction at = wyrm_transaction_peek (self->workspace);
  const gboolean new_ink = !wyrm_cell_equal (at.cursor.ink, self->ink);
  const gboolean is_picking =
      self->gesture != 0 && self->gesture == wyrm_editor_get_gesture (self->editor);
  /* Painting uses the ink, so the list goes back to showing that. */
  const gboolean leaves_background = self->edits_background && !is_picking &&
                                     wyrm_editor_get_gesture (self->editor) != 0 &&
                                     changes & WYRM_CHANGE_DOCUMENT;

  if (!new_ink && !is_picking && !leaves_background &&
      !(changes & (WYRM_CHANGE_HISTORY | WYRM_CHANGE_PALETTE)))
    return;
  if (at.document->tv != self->tv)
    self->encoding = wyrm_tv_info (at.document->tv)->encoding;
  self->edits_background &= !new_ink && !leaves_background;
  self->tv = at.document->tv;
  self->ink = at.cursor.ink;

  const WyrmColor *color = edited_color (self, &at);
  g_autofree char *target = g_strdup_printf (
      _ ("%s in %s"),
      self->edits_background ? _ ("Background")
                             : wyrm_document_find_swatch (at.document, self->ink.b)->name,
      wyrm_tv_info (wyrm_tv_from_encoding (self->encoding))->name);

  refresh_list (self, &at);
  if (new_ink)
    reveal_selected (self);
  gtk_label_set_text (self->target, target);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "colors.suggest",
                                 color->pinned[self->encoding]);
  wyrm_tia_palette_show (self->palette, wyrm_editor_get_palette (self->editor), self->encoding,
                         color->value[self->encoding]);
}

static void
choose (WyrmColors *self, WyrmSwatchId id, WyrmEncoding encoding)
{
  WyrmCursor cursor = *wyrm_editor_get_cursor (self->editor);

  if (id != 0)
    cursor.ink = wyrm_cell (id, id);
  wyrm_editor_set_cursor (self->editor, cursor);
  self->edits_background = id == 0;
  self->encoding = encoding;
  refresh (self, WYRM_CHANGE_PALETTE);
}

static void
row_activated (WyrmColors *self, GtkListBoxRow *row)
{
  const WyrmDocument *document = wyrm_editor_get_document (self->editor);
  const guint index = gtk_list_box_row_get_index (row);

  choose (self, index < document->swatches->len ? wyrm_document_swatch (document, index)->id : 0,
          wyrm_tv_info (document->tv)->encoding);
}

static void
edit_action (GtkWidget *widget, const char *name, GVariant *target)
{
  int id, encoding;

  g_variant_get (target, "(ii)", &id, &encoding);
  choose (WYRM_COLORS (widget), id, encoding);
}

static void
suggest_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  WyrmColors *self = WYRM_COLORS (widget);
  WyrmTransaction edit = wyrm_transaction_begin (self->workspace, _ ("Suggest Colour"));

  wyrm_color_unpin (edited_color (self, &edit), self->encoding);
  wyrm_transaction_finish (&edit);
}

static void
picked (WyrmColors *self, guint value, gboolean is_final)
{
  if (self->gesture == 0 || self->gesture != wyrm_editor_get_gesture (self->editor)) {
    wyrm_transaction_begin (self->workspace, _ ("Change Colour"));
    self->gesture = wyrm_editor_get_gesture (self->editor);
  }

  WyrmTransaction edit = wyrm_transaction_peek (self->workspace);

  edit.is_draft = true;
  wyrm_color_set (edited_color (self, &edit), self->encoding, value);
  if (is_final)
    wyrm_transaction_finish (&edit);
  else
    wyrm_editor_update (self->editor);
}

static void
wyrm_colors_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), WYRM_TYPE_COLORS);
  g_clear_object (&WYRM_COLORS (object)->workspace);

  G_OBJECT_CLASS (wyrm_colors_parent_class)->dispose (object);
}

static void
wyrm_colors_class_init (WyrmColorsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_colors_dispose;

  g_type_ensure (WYRM_TYPE_TIA_PALETTE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/editor/colors/wyrm-colors.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmColors, list);
  gtk_widget_class_bind_template_child (widget_class, WyrmColors, target);
  gtk_widget_class_bind_template_child (widget_class, WyrmColors, palette);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_bind_template_callback (widget_class, picked);
  gtk_widget_class_install_action (widget_class, "colors.edit", "(ii)", edit_action);
  gtk_widget_class_install_action (widget_class, "colors.suggest", NULL, suggest_action);
}

static void
wyrm_colors_init (WyrmColors *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
wyrm_colors_new (WyrmWorkspace *workspace)
{
  WyrmColors *self = g_object_new (WYRM_TYPE_COLORS, NULL);

  self->workspace = g_object_ref (workspace);
  self->editor = wyrm_workspace_get_editor (workspace);
  gtk_box_insert_child_after (
      GTK_BOX (self), wyrm_mixes_new (workspace),
      gtk_widget_get_ancestor (GTK_WIDGET (self->list), GTK_TYPE_SCROLLED_WINDOW));
  wyrm_workspace_watch (workspace, G_CALLBACK (refresh), self);
  refresh (self, WYRM_CHANGE_HISTORY);
  g_signal_connect_object (gtk_list_box_get_adjustment (self->list), "notify::upper",
                           G_CALLBACK (reveal_selected), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
