#include "ui/lab/wyrm-scene-prompts.h"

#include "ui/common/wyrm-form.h"

#include <glib/gi18n.h>
#include <math.h>

const char *
wyrm_role_name (WyrmRole role)
{
  static const char *const names[WYRM_N_ROLES] = {
    N_ ("Ship"), N_ ("Enemy"), N_ ("Bullet"), N_ ("Enemy bullet"), N_ ("Scenery"),
  };

  return _ (names[role]);
}

static void
apply_scene (gpointer lab, WyrmForm *form)
{
  WyrmTransaction edit =
      wyrm_transaction_begin (wyrm_lab_state_get_workspace (lab), _ ("Change Scene"));
  WyrmScene *scene = wyrm_transaction_scene (&edit);

  wyrm_transaction_rename (&scene->name, wyrm_form_get_text (form, "name"));
  scene->gap =
      wyrm_form_get_int (form, "own-gap") ? wyrm_form_get_int (form, "gap") : WYRM_GAP_OF_KERNEL;
  wyrm_transaction_finish (&edit);
}

void
wyrm_prompt_scene (GtkWidget *parent, WyrmLabState *lab)
{
  const WyrmScene *scene = wyrm_lab_state_get_scene (lab);
  WyrmForm *form = wyrm_form_new (parent, _ ("Scene Properties"), _ ("_Apply"), apply_scene, lab);

  wyrm_form_add_text (form, "name", _ ("Name"), scene->name);
  wyrm_form_add_switch (form, "own-gap", _ ("Own Gap"),
                        _ ("Otherwise the gap is what Wyrm’s kernel needs"),
                        scene->gap != WYRM_GAP_OF_KERNEL);
  wyrm_form_add_number (form, "gap", _ ("Scanlines to Reposition a Player"),
                        wyrm_flicker_gap (&(WyrmFlickerOptions){ .gap = scene->gap }), 0,
                        WYRM_MAX_GAP);
  gtk_window_present (GTK_WINDOW (form));
}

/* A velocity in clocks or scanlines a second, in the document's standard. */
static double
unit_speed (const WyrmDocument *document)
{
  return round (wyrm_tv_info (document->tv)->rate) / WYRM_VELOCITY_UNIT;
}

static void
add_speed (WyrmForm *form, const char *key, const char *title, const char *unit, int velocity,
           const WyrmDocument *document)
{
  const int most = (int) lround (WYRM_MAX_VELOCITY * unit_speed (document));

  wyrm_form_add_number (form, key, title, (int) lround (velocity * unit_speed (document)), -most,
                        most);
  wyrm_form_set_hint (form, key, unit);
}

/* The nearest that the console can do. */
static int
get_velocity (WyrmForm *form, const char *key, const WyrmDocument *document)
{
  return (int) lround (wyrm_form_get_int (form, key) / unit_speed (document));
}

static void
apply_object (gpointer lab, WyrmForm *form)
{
  WyrmTransaction edit =
      wyrm_transaction_begin (wyrm_lab_state_get_workspace (lab), _ ("Change Object"));
  WyrmObject *object =
      wyrm_scene_object (wyrm_transaction_scene (&edit), wyrm_lab_state_get_selected (lab));
  const WyrmSprite *sprite = wyrm_document_find_sprite (edit.document, object->sprite);

  object->clip = wyrm_sprite_clip (sprite, wyrm_form_get_int (form, "clip"))->id;
  object->favored = sprite->shape.n_players > 1 && wyrm_form_get_int (form, "favored");
  object->role = wyrm_form_get_int (form, "role");
  object->x = wyrm_form_get_int (form, "x");
  object->y = wyrm_form_get_int (form, "y");
  object->vx = get_velocity (form, "vx", edit.document);
  object->vy = get_velocity (form, "vy", edit.document);
  wyrm_transaction_finish (&edit);
}

void
wyrm_prompt_object (GtkWidget *parent, WyrmLabState *lab)
{
  const WyrmObject *object =
      wyrm_scene_object (wyrm_lab_state_get_scene (lab), wyrm_lab_state_get_selected (lab));
  const WyrmDocument *document = wyrm_editor_get_document (wyrm_lab_state_get_editor (lab));
  const WyrmSprite *sprite = wyrm_document_find_sprite (document, object->sprite);
  g_autofree const char **clips = g_new0 (const char *, sprite->clips->len + 1);
  const char *roles[WYRM_N_ROLES + 1] = { NULL };
  WyrmForm *form = wyrm_form_new (parent, _ ("Object Properties"), _ ("_Apply"), apply_object, lab);
  guint clip = 0;

  for (guint i = 0; i < sprite->clips->len; i++)
    clips[i] = wyrm_sprite_clip (sprite, i)->name;
  for (WyrmRole role = 0; role < WYRM_N_ROLES; role++)
    roles[role] = wyrm_role_name (role);
  g_ptr_array_find (sprite->clips, wyrm_sprite_find_clip (sprite, object->clip), &clip);

  wyrm_form_add_number (form, "x", _ ("Clock"), object->x, 0, WYRM_SCREEN_WIDTH - 1);
  wyrm_form_add_number (form, "y", _ ("Scanline"), object->y, 0, WYRM_MAX_SCANLINES - 1);
  add_speed (form, "vx", _ ("Horizontal Speed"),
             _ ("Clocks a second to the right; the screen is 160 wide"), object->vx, document);
  add_speed (form, "vy", _ ("Vertical Speed"),
             _ ("Scanlines a second downward; the screen is 192 tall"), object->vy, document);
  wyrm_form_add_choice (form, "clip", _ ("Clip"), (int) clip, clips);
  wyrm_form_add_choice (form, "role", _ ("Role"), object->role, roles);
  if (sprite->shape.n_players > 1)
    wyrm_form_add_switch (form, "favored", _ ("Favoured"),
                          _ ("It takes two frames of three from the objects beside it"),
                          object->favored);
  gtk_window_present (GTK_WINDOW (form));
}
