#include "ui/motion/wyrm-animation-form.h"

#include "ui/common/wyrm-form.h"
#include "ui/motion/wyrm-delivery.h"

#include <glib/gi18n.h>

static void
accepted (gpointer window, WyrmForm *form)
{
  WyrmEditor *editor = wyrm_window_get_editor (window);
  const WyrmSprite *sprite = wyrm_editor_get_sprite (editor);
  const guint index = MIN ((guint) wyrm_form_get_int (form, "clip"), sprite->clips->len - 1);
  const WyrmClip *clip = wyrm_sprite_clip (sprite, index);
  const WyrmExportOptions options = {
    .format = wyrm_form_get_int (form, "format") == 0 ? WYRM_FORMAT_GIF : WYRM_FORMAT_SHEET,
    .tv = wyrm_editor_get_document (editor)->tv,
    .sprite = sprite->id,
    .palette = wyrm_editor_get_palette (editor),
    .animation = { clip->id, wyrm_form_get_int (form, "scale"),
                   wyrm_form_get_int (form, "flicker") == 1 },
  };
  g_autofree char *ending = g_strconcat ("-", clip->name, NULL);

  wyrm_deliver (window, window, &options, ending);
}

static void
show_form (WyrmWindow *window)
{
  WyrmEditor *editor = wyrm_window_get_editor (window);
  const WyrmSprite *sprite = wyrm_editor_get_sprite (editor);
  g_autofree const char **clips = g_new0 (const char *, sprite->clips->len + 1);
  WyrmForm *form =
      wyrm_form_new (GTK_WIDGET (window), _ ("Export Animation"), _ ("_Export"), accepted, window);
  guint current = 0;

  for (guint i = 0; i < sprite->clips->len; i++)
    clips[i] = wyrm_sprite_clip (sprite, i)->name;
  g_ptr_array_find (sprite->clips, wyrm_editor_get_clip (editor), &current);

  wyrm_form_add_choice (form, "clip", _ ("Clip"), (int) current, clips);
  wyrm_form_add_choice (form, "format", _ ("Format"), 0,
                        (const char *[]){ _ ("Animated GIF"), _ ("PNG Sheet"), NULL });
  wyrm_form_add_number (form, "scale", _ ("Pixels for Each Scanline"), WYRM_USUAL_SCALE, 1,
                        WYRM_MAX_SCALE);
  wyrm_form_add_choice (form, "flicker", _ ("Flicker"), 0,
                        (const char *[]){ _ ("Mixed"), _ ("Raw"), NULL });
  gtk_window_present (GTK_WINDOW (form));
}

void
wyrm_animation_form_attach (WyrmWindow *window)
{
  wyrm_window_add_command (window, WYRM_MENU_OUTPUT, "export-animation", _ ("Export Ani_mation…"),
                           "<Control><Shift>e", show_form);
}
