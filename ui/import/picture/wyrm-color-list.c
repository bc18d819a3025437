#include "ui/import/picture/wyrm-color-list.h"

#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-chip.h"
#include "ui/common/wyrm-tia-palette.h"

#include <glib/gi18n.h>

enum { N_COLUMNS = 4, CHIP_HEIGHT = 22 };

struct _WyrmColorList {
  AdwBin parent_instance;
  WyrmPictureOptions *options;
  WyrmColorMatches colors;
  GtkMenuButton *buttons[WYRM_MAX_LISTED_COLORS]; /* children; those past the colours are hidden */
  int open;                                       /* the last whose palette was shown */
};

G_DEFINE_FINAL_TYPE (WyrmColorList, wyrm_color_list, ADW_TYPE_BIN)

static void
picked (WyrmColorList *self, guint value, gboolean is_final, WyrmTiaPalette *palette)
{
  WyrmColorMatches *remaps = &self->options->remaps;
  const WyrmColorMatch match = { self->colors.each[self->open].rgb, (uint8_t) value };
  int index = 0;

  wyrm_tia_palette_show (palette, &self->options->palette,
                         wyrm_tv_info (self->options->tv)->encoding, match.value);
  if (!is_final)
    return;
  while (index < MIN (remaps->n, WYRM_MAX_LISTED_COLORS - 1) &&
         remaps->each[index].rgb != match.rgb)
    index++;
  remaps->each[index] = match;
  remaps->n = MAX (remaps->n, index + 1);
  gtk_menu_button_popdown (self->buttons[self->open]);
  g_signal_emit_by_name (self, "changed");
}

static void
make_popover (GtkMenuButton *button, gpointer data)
{
  WyrmColorList *self = data;
  WyrmTiaPalette *palette =
      g_object_new (WYRM_TYPE_TIA_PALETTE, "width-request", 320, "height-request", 160, NULL);

  for (self->open = 0; self->buttons[self->open] != button;)
    self->open++;
  wyrm_tia_palette_show (palette, &self->options->palette,
                         wyrm_tv_info (self->options->tv)->encoding,
                         self->colors.each[self->open].value);
  g_signal_connect_object (palette, "picked", G_CALLBACK (picked), self, G_CONNECT_SWAPPED);
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", palette, NULL));
}

static void
show_match (WyrmColorList *self, GtkMenuButton *button, WyrmColorMatch match)
{
  GtkWidget *pair = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *before = wyrm_chip_new (CHIP_HEIGHT, CHIP_HEIGHT),
            *after = wyrm_chip_new (2 * CHIP_HEIGHT, CHIP_HEIGHT);
  g_autofree char *value = g_strdup_printf ("$%02X", match.value);
  g_autofree char *name = g_strdup_printf (_ ("#%06X becomes $%02X"), match.rgb, match.value);

  wyrm_chip_set (WYRM_CHIP (before), match.rgb, "");
  wyrm_chip_set (WYRM_CHIP (after),
                 wyrm_palette_rgb (&self->options->palette,
                                   wyrm_tv_info (self->options->tv)->encoding, match.value),
                 value);
  gtk_box_append (GTK_BOX (pair), before);
  gtk_box_append (GTK_BOX (pair), after);
  gtk_menu_button_set_child (button, pair);
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), name);
  wyrm_set_accessible_name (button, name);
}

void
wyrm_color_list_show (WyrmColorList *self, const WyrmColorMatches *colors)
{
  self->colors = *colors;
  for (int i = 0; i < WYRM_MAX_LISTED_COLORS; i++) {
    gtk_widget_set_visible (GTK_WIDGET (self->buttons[i]), i < colors->n);
    if (i < colors->n)
      show_match (self, self->buttons[i], colors->each[i]);
  }
}

static void
wyrm_color_list_class_init (WyrmColorListClass *klass)
{
  g_signal_new ("changed", WYRM_TYPE_COLOR_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
wyrm_color_list_init (WyrmColorList *self)
{
  GtkWidget *grid = gtk_grid_new ();

  for (int i = 0; i < WYRM_MAX_LISTED_COLORS; i++) {
    self->buttons[i] =
        g_object_new (GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, "visible", FALSE, NULL);
    gtk_menu_button_set_create_popup_func (self->buttons[i], make_popover, self, NULL);
    gtk_grid_attach (GTK_GRID (grid), GTK_WIDGET (self->buttons[i]), i % N_COLUMNS, i / N_COLUMNS,
                     1, 1);
  }
  adw_bin_set_child (ADW_BIN (self), grid);
}

GtkWidget *
wyrm_color_list_new (WyrmPictureOptions *options)
{
  WyrmColorList *self = g_object_new (WYRM_TYPE_COLOR_LIST, NULL);

  self->options = options;
  return GTK_WIDGET (self);
}
