#include "ui/editor/colors/wyrm-colors.h"

#include "app/workspace/wyrm-transaction.h"
#include "ui/common/wyrm-tia-palette.h"
#include "ui/editor/colors/wyrm-mixes.h"
#include "ui/editor/colors/wyrm-swatch-form.h"
#include "ui/editor/colors/wyrm-swatch-row.h"

#include <glib/gi18n.h>

struct _WyrmColors {
  GtkBox parent_instance;
  WyrmWorkspace *workspace; /* owned */
  WyrmEditor *editor;

  GString *swatches; /* owned: all that the list was last made from, to compare with */
  WyrmCell ink;      /* as last shown */
  /* The swatch that the latest undo step added from the palette. Nothing uses it yet, so the next
   * click replaces it. */
  WyrmSwatchId untried;

  /* Template children. */
  GtkListBox *list;
  WyrmTiaPalette *palette;
};

G_DEFINE_FINAL_TYPE (WyrmColors, wyrm_colors, GTK_TYPE_BOX)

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

    if (gtk_list_box_get_row_at_index (self->list, i) == NULL)
      gtk_list_box_append (self->list, g_object_new (WYRM_TYPE_SWATCH_ROW, NULL));
    row = gtk_list_box_get_row_at_index (self->list, i);
    wyrm_swatch_row_show (WYRM_SWATCH_ROW (row), self->editor, swatch, is_ink);
    if (is_ink)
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

static WyrmEncoding
encoding_of (WyrmColors *self)
{
  return wyrm_tv_info (wyrm_editor_get_document (self->editor)->tv)->encoding;
}

static void
show_value (WyrmColors *self, uint8_t value)
{
  wyrm_tia_palette_show (self->palette, wyrm_editor_get_palette (self->editor), encoding_of (self),
                         value);
}

/* Returns whether the swatches differ from those of the last call. Most edits leave them alone. */
static gboolean
note_swatches (WyrmColors *self, const WyrmDocument *document)
{
  g_autoptr (GString) old = g_steal_pointer (&self->swatches);

  self->swatches = g_string_new_len ((const char *) &document->background, sizeof (WyrmColor));
  g_string_append_c (self->swatches, (char) document->tv);
  for (guint i = 0; i < document->swatches->len; i++) {
    const WyrmSwatch *swatch = wyrm_document_swatch (document, i);

    g_string_append_len (self->swatches, (const char *) &swatch->color, sizeof (WyrmColor));
    g_string_append_printf (self->swatches, "%d %s%c", swatch->id, swatch->name, '\0');
  }
  return old == NULL || !g_string_equal (old, self->swatches);
}

static void
refresh (WyrmColors *self, guint changes)
{
  const WyrmTransaction at = wyrm_transaction_peek (self->workspace);
  const gboolean new_ink = !wyrm_cell_equal (at.cursor.ink, self->ink);

  if (changes & (WYRM_CHANGE_HISTORY | WYRM_CHANGE_CURSOR))
    self->untried = 0;

  const gboolean new_swatches = changes & WYRM_CHANGE_HISTORY && note_swatches (self, at.document);

  if (!new_ink && !new_swatches && !(changes & WYRM_CHANGE_PALETTE))
    return;
  self->ink = at.cursor.ink;
  refresh_list (self, &at);
  if (new_ink)
    reveal_selected (self);
  show_value (self, wyrm_color_value (&wyrm_document_find_swatch (at.document, self->ink.b)->color,
                                      at.document->tv));
}

/* A swatch that is chosen already is opened for redefining, as is the background. */
static void
choose (WyrmColors *self, WyrmSwatchId id, WyrmEncoding encoding, gboolean may_open)
{
  WyrmCursor cursor = *wyrm_editor_get_cursor (self->editor);

  if (id == 0 || (may_open && wyrm_cell_equal (cursor.ink, wyrm_cell (id, id)))) {
    wyrm_swatch_form_show (GTK_WIDGET (self), self->workspace, id, encoding);
  } else {
    cursor.ink = wyrm_cell (id, id);
    wyrm_editor_set_cursor (self->editor, cursor);
  }
}

static void
row_activated (WyrmColors *self, GtkListBoxRow *row)
{
  const WyrmDocument *document = wyrm_editor_get_document (self->editor);
  const guint index = gtk_list_box_row_get_index (row);

  choose (self, index < document->swatches->len ? wyrm_document_swatch (document, index)->id : 0,
          encoding_of (self), FALSE);
  refresh (self, WYRM_CHANGE_PALETTE); /* the background's row does not stay selected */
}

static void
choose_action (GtkWidget *widget, const char *name, GVariant *target)
{
  int id, encoding;

  g_variant_get (target, "(ii)", &id, &encoding);
  choose (WYRM_COLORS (widget), id, encoding, TRUE);
}

/* Paints with the swatch that has the value, adding one if there is none. */
static void
picked (WyrmColors *self, guint value, gboolean is_final)
{
  if (!is_final) {
    show_value (self, value);
    return;
  }
  if (self->untried != 0)
    wyrm_editor_undo (self->editor);

  WyrmTransaction edit = wyrm_transaction_begin (self->workspace, _ ("Add Swatch"));
  const guint count = edit.document->swatches->len;
  const WyrmSwatchId id = wyrm_document_ensure_swatch (edit.document, edit.document->tv, value);
  const gboolean is_new = edit.document->swatches->len > count;

  if (id == 0)
    wyrm_fail (&edit.error, WYRM_ERROR_LIMIT, _ ("A document holds at most %d swatches"),
               WYRM_MAX_SWATCHES);
  edit.cursor.ink = wyrm_cell (id, id);
  wyrm_transaction_finish (&edit);
  refresh (self, WYRM_CHANGE_PALETTE);
  self->untried = is_new ? id : 0;
}

static void
wyrm_colors_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), WYRM_TYPE_COLORS);
  g_clear_object (&WYRM_COLORS (object)->workspace);
  if (WYRM_COLORS (object)->swatches != NULL)
    g_string_free (g_steal_pointer (&WYRM_COLORS (object)->swatches), TRUE);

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
  gtk_widget_class_bind_template_child (widget_class, WyrmColors, palette);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_bind_template_callback (widget_class, picked);
  gtk_widget_class_install_action (widget_class, "colors.choose", "(ii)", choose_action);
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
