#include "ui/import/picture/wyrm-picture-form.h"

#include "model/wyrm-error.h"
#include "ui/import/report/wyrm-import-report.h"

#include <glib/gi18n.h>

enum { MOST_PIXELS = 99999 };

void
wyrm_picture_form_add (WyrmForm *form, GtkWidget *colors)
{
  const char *automatic = _ ("Automatic");

  wyrm_import_form_add_kind (form);
  wyrm_form_add_optional_number (form, "frame-width", _ ("Frame Width"), MOST_PIXELS);
  wyrm_form_add_optional_number (form, "frame-height", _ ("Frame Height"), MOST_PIXELS);
  wyrm_form_add_choice (form, "key", _ ("Background"), WYRM_KEY_COLOR_GUESS,
                        (const char *[]){ automatic, _ ("None"), _ ("Chosen Colour"), NULL });
  wyrm_form_add_widget (form, colors, _ ("Click a colour to give it another TIA value."));

  wyrm_form_add_fold (form, _ ("More Options"));
  wyrm_form_add_choice (form, "players", _ ("Players"), 0,
                        (const char *[]){ automatic, "1", "2", NULL });
  wyrm_form_add_choice (
      form, "pixel-width", _ ("Pixel Width"), 0,
      (const char *[]){ automatic, _ ("Single"), _ ("Double"), _ ("Quad"), NULL });
  wyrm_form_add_switch (form, "flicker", _ ("Flicker"),
                        _ ("Two fields give more width or more colours"), FALSE);
  wyrm_form_add_optional_number (form, "width", _ ("Width in Clocks"), WYRM_MAX_CANVAS_WIDTH);
  wyrm_form_add_optional_number (form, "height", _ ("Height in Rows"), WYRM_MAX_SCANLINES);
  wyrm_form_add_optional_number (form, "scanlines", _ ("Scanlines a Row"), WYRM_MAX_SCANLINES);
  wyrm_form_add_optional_number (form, "tones", _ ("Most Colours"), WYRM_N_TIA_COLORS);
  wyrm_form_add_text (form, "key-rgb", _ ("Background Colour"), "");
  wyrm_form_add_number (form, "crop-x", _ ("Crop Left"), 0, 0, MOST_PIXELS);
  wyrm_form_add_number (form, "crop-y", _ ("Crop Top"), 0, 0, MOST_PIXELS);
  wyrm_form_add_optional_number (form, "crop-width", _ ("Crop Width"), MOST_PIXELS);
  wyrm_form_add_optional_number (form, "crop-height", _ ("Crop Height"), MOST_PIXELS);
  wyrm_form_add_number (form, "gap-x", _ ("Gap Across"), 0, 0, MOST_PIXELS);
  wyrm_form_add_number (form, "gap-y", _ ("Gap Down"), 0, 0, MOST_PIXELS);
}

void
wyrm_picture_form_set_crop (WyrmForm *form, const WyrmRect *crop)
{
  wyrm_form_set_int (form, "crop-x", crop->x);
  wyrm_form_set_int (form, "crop-y", crop->y);
  wyrm_form_set_int (form, "crop-width", crop->width);
  wyrm_form_set_int (form, "crop-height", crop->height);
}

void
wyrm_picture_form_set_key_color (WyrmForm *form, WyrmRgb rgb)
{
  g_autofree char *text = g_strdup_printf ("#%06X", rgb);

  gtk_editable_set_text (GTK_EDITABLE (wyrm_form_get_field (form, "key-rgb")), text);
  wyrm_form_set_int (form, "key", WYRM_KEY_COLOR_GIVEN);
}

/* Where only one side is given, the other is scaled alike. */
static void
read_scale (WyrmForm *form, const WyrmImageSequence *images, WyrmPictureOptions *options)
{
  WyrmGrid grid;

  options->scale_x = options->scale_y = 0;
  if (!wyrm_grid_init (&grid, images, options, NULL))
    return;

  const double across = (double) wyrm_form_get_int (form, "width") / grid.first.width;
  const double down = (double) wyrm_form_get_int (form, "height") / grid.first.height;

  options->scale_x = across > 0 ? across : down;
  options->scale_y = down > 0 ? down : across;
}

/* A crop whose corner moves is cut off at the picture's edge. */
gboolean
wyrm_picture_form_read (WyrmForm *form, const WyrmImageSequence *images,
                        WyrmPictureOptions *options, GError **error)
{
  options->target = wyrm_import_form_get_target (form);
  options->crop.x = wyrm_form_get_int (form, "crop-x");
  options->crop.y = wyrm_form_get_int (form, "crop-y");
  options->crop.width =
      MIN (wyrm_form_get_int (form, "crop-width"), images->width - options->crop.x);
  options->crop.height =
      MIN (wyrm_form_get_int (form, "crop-height"), images->height - options->crop.y);
  options->frame_width = wyrm_form_get_int (form, "frame-width");
  options->frame_height = wyrm_form_get_int (form, "frame-height");
  options->gap_x = wyrm_form_get_int (form, "gap-x");
  options->gap_y = wyrm_form_get_int (form, "gap-y");
  options->n_players = wyrm_form_get_int (form, "players");
  options->pixel_width = (1 << wyrm_form_get_int (form, "pixel-width")) / 2;
  options->n_fields = 1 + wyrm_form_get_int (form, "flicker");
  options->row_scanlines = wyrm_form_get_int (form, "scanlines");
  options->tones = wyrm_form_get_int (form, "tones");
  options->key_color = wyrm_form_get_int (form, "key");
  read_scale (form, images, options);
  return options->key_color != WYRM_KEY_COLOR_GIVEN ||
         wyrm_rgb_parse (wyrm_form_get_text (form, "key-rgb"), &options->key_color_rgb) ||
         wyrm_fail (
             error, WYRM_ERROR_MALFORMED,
             _ ("Click the background in the picture, or type it as #RRGGBB under More Options."));
}
