#include "ui/import/picture/wyrm-picture-form.h"

#include "import/picture/wyrm-frame-guess.h"
#include "model/wyrm-error.h"
#include "ui/common/wyrm-accessibility.h"

#include <glib/gi18n.h>
#include <math.h>

typedef enum { SCALE_AUTOMATIC, SCALE_FIT, SCALE_CUSTOM } ScaleMode;

struct _WyrmPictureForm {
  GtkGrid parent_instance;
  int width, height; /* of the image sequence */
  WyrmTv tv;
  gboolean is_setting; /* the changes of controls are not the user's */

  /* Template children. */
  GtkSpinButton *crop_x, *crop_y, *crop_width, *crop_height;
  GtkSpinButton *frame_width, *frame_height, *gap, *scale_x, *scale_y, *tones;
  GtkDropDown *scale_mode, *key_color, *players, *pixel_width, *fields, *scanlines;
  GtkEditable *key_entry;
};

G_DEFINE_FINAL_TYPE (WyrmPictureForm, wyrm_picture_form, GTK_TYPE_GRID)

static guint changed_signal;

static int
number_of (GtkSpinButton *spin)
{
  return gtk_spin_button_get_value_as_int (spin);
}

/* A crop whose corner moves is cut off at the picture's edge. */
static void
read_layout (WyrmPictureForm *self, WyrmPictureOptions *options)
{
  wyrm_picture_options_init (options);
  options->crop.x = number_of (self->crop_x);
  options->crop.y = number_of (self->crop_y);
  options->crop.width = MIN (number_of (self->crop_width), self->width - options->crop.x);
  options->crop.height = MIN (number_of (self->crop_height), self->height - options->crop.y);
  options->frame_width = number_of (self->frame_width);
  options->frame_height = number_of (self->frame_height);
  options->gap = number_of (self->gap);
  options->n_players = 1 + (int) gtk_drop_down_get_selected (self->players);
  options->pixel_width = 1 << gtk_drop_down_get_selected (self->pixel_width);
  options->n_fields = 1 + (int) gtk_drop_down_get_selected (self->fields);
  options->row_scanlines = 1 + (int) gtk_drop_down_get_selected (self->scanlines);
  options->tv = self->tv;
}

/* Fitting makes a frame as wide as the players side by side, and keeps its shape on a TV. */
static void
choose_scale (WyrmPictureForm *self, WyrmPictureOptions *options)
{
  const ScaleMode mode = gtk_drop_down_get_selected (self->scale_mode);
  const int width = options->frame_width > 0 ? options->frame_width : options->crop.width;
  const int height = options->frame_height > 0 ? options->frame_height : options->crop.height;

  if (mode == SCALE_CUSTOM) {
    options->scale_x = gtk_spin_button_get_value (self->scale_x);
    options->scale_y = gtk_spin_button_get_value (self->scale_y);
  } else if (mode == SCALE_FIT || width > WYRM_MAX_CANVAS_WIDTH ||
             height * options->row_scanlines > WYRM_MAX_SCANLINES) {
    const double aspect = wyrm_tv_info (self->tv)->pixel_aspect;

    options->scale_x =
        fmin ((double) wyrm_picture_reach (options) / width, WYRM_MAX_SCANLINES / aspect / height);
    options->scale_y = options->scale_x * aspect / options->row_scanlines;
  }
}

static void
changed (WyrmPictureForm *self)
{
  WyrmPictureOptions options;

  if (self->is_setting || self->width == 0)
    return;
  read_layout (self, &options);
  choose_scale (self, &options);
  self->is_setting = TRUE;
  gtk_spin_button_set_value (self->scale_x, options.scale_x);
  gtk_spin_button_set_value (self->scale_y, options.scale_y);
  self->is_setting = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static void
choose_quietly (WyrmPictureForm *self, GtkDropDown *choice, guint index)
{
  if (self->is_setting)
    return;
  self->is_setting = TRUE;
  gtk_drop_down_set_selected (choice, index);
  self->is_setting = FALSE;
  changed (self);
}

/* A spin button rounds its value as the focus leaves it, which is no choice of the user's. */
static void
scale_changed (WyrmPictureForm *self, GtkSpinButton *spin)
{
  WyrmPictureOptions options;

  read_layout (self, &options);
  choose_scale (self, &options);

  const double exact = spin == self->scale_x ? options.scale_x : options.scale_y;

  if (gtk_drop_down_get_selected (self->scale_mode) == SCALE_CUSTOM ||
      fabs (gtk_spin_button_get_value (spin) - exact) >=
          pow (0.1, gtk_spin_button_get_digits (spin)))
    choose_quietly (self, self->scale_mode, SCALE_CUSTOM);
}

static void
color_changed (WyrmPictureForm *self)
{
  choose_quietly (self, self->key_color,
                  gtk_editable_get_text (self->key_entry)[0] ? WYRM_KEY_COLOR_GIVEN
                                                             : WYRM_KEY_COLOR_GUESS);
}

static void
wyrm_picture_form_dispose (GObject *object)
{
  WYRM_PICTURE_FORM (object)->is_setting = TRUE;
  gtk_widget_dispose_template (GTK_WIDGET (object), WYRM_TYPE_PICTURE_FORM);

  G_OBJECT_CLASS (wyrm_picture_form_parent_class)->dispose (object);
}

static void
wyrm_picture_form_class_init (WyrmPictureFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_picture_form_dispose;
  changed_signal = g_signal_new ("changed", WYRM_TYPE_PICTURE_FORM, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/wyrm/Wyrm/import/picture/wyrm-picture-form.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureForm, crop_x);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureForm, crop_y);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureForm, crop_width);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureForm, crop_height);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureForm, frame_width);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureForm, frame_height);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureForm, gap);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureForm, scale_x);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureForm, scale_y);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureForm, tones);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureForm, scale_mode);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureForm, key_color);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureForm, players);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureForm, pixel_width);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureForm, fields);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureForm, scanlines);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureForm, key_entry);
  gtk_widget_class_bind_template_callback (widget_class, changed);
  gtk_widget_class_bind_template_callback (widget_class, scale_changed);
  gtk_widget_class_bind_template_callback (widget_class, color_changed);
}

static void
wyrm_picture_form_init (WyrmPictureForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* A row's label is for both of its numbers, and would hide the first one's own name. */
  GtkSpinButton *firsts[] = { self->crop_x, self->crop_width, self->frame_width, self->scale_x };

  for (guint i = 0; i < G_N_ELEMENTS (firsts); i++)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (firsts[i]), GTK_ACCESSIBLE_RELATION_LABELLED_BY);

  wyrm_set_accessible_name (self->scale_mode, _ ("Scale"));
  wyrm_set_accessible_name (self->key_color, _ ("Background"));
  wyrm_set_accessible_name (self->players, _ ("Players"));
  wyrm_set_accessible_name (self->pixel_width, _ ("Pixel Width"));
  wyrm_set_accessible_name (self->fields, _ ("Fields"));
  wyrm_set_accessible_name (self->scanlines, _ ("Row Height"));
}

void
wyrm_picture_form_prepare (WyrmPictureForm *self, const WyrmImageSequence *images, WyrmTv tv)
{
  const int width = images->width, height = images->height;
  int frame_width = 0, frame_height = 0;

  if (images->frames->len == 1 && (width > WYRM_MAX_CANVAS_WIDTH || height > WYRM_MAX_SCANLINES))
    wyrm_guess_frame_size (images, &frame_width, &frame_height);
  self->width = width;
  self->height = height;
  self->tv = tv;
  self->is_setting = TRUE;
  gtk_spin_button_set_range (self->crop_x, 0, width - 1);
  gtk_spin_button_set_range (self->crop_y, 0, height - 1);
  gtk_spin_button_set_range (self->crop_width, 1, width);
  gtk_spin_button_set_range (self->crop_height, 1, height);
  gtk_spin_button_set_range (self->frame_width, 0, width);
  gtk_spin_button_set_range (self->frame_height, 0, height);
  gtk_spin_button_set_range (self->gap, 0, MAX (width, height));
  gtk_spin_button_set_value (self->frame_width, frame_width);
  gtk_spin_button_set_value (self->frame_height, frame_height);
  wyrm_picture_form_set_crop (self, &(WyrmRect){ 0, 0, width, height });
}

void
wyrm_picture_form_set_crop (WyrmPictureForm *self, const WyrmRect *crop)
{
  self->is_setting = TRUE;
  gtk_spin_button_set_value (self->crop_x, crop->x);
  gtk_spin_button_set_value (self->crop_y, crop->y);
  gtk_spin_button_set_value (self->crop_width, crop->width);
  gtk_spin_button_set_value (self->crop_height, crop->height);
  self->is_setting = FALSE;
  changed (self);
}

void
wyrm_picture_form_set_key_color (WyrmPictureForm *self, WyrmRgb rgb)
{
  g_autofree char *text = g_strdup_printf ("#%06X", rgb);

  gtk_editable_set_text (self->key_entry, text);
  color_changed (self);
}

gboolean
wyrm_picture_form_read (WyrmPictureForm *self, WyrmPictureOptions *options, GError **error)
{
  read_layout (self, options);
  choose_scale (self, options);
  options->tones = number_of (self->tones);
  options->key_color = gtk_drop_down_get_selected (self->key_color);
  if (options->key_color == WYRM_KEY_COLOR_GIVEN &&
      !wyrm_rgb_parse (gtk_editable_get_text (self->key_entry), &options->key_color_rgb))
    return wyrm_fail (error, WYRM_ERROR_MALFORMED,
                      _ ("Type the background as #RRGGBB, or click it in the picture."));
  return TRUE;
}
