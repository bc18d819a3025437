#include "ui/game/wyrm-game-widgets.h"

#include "ui/common/wyrm-accessibility.h"

#include <glib/gi18n.h>

/* Sharers are looked for once the cursor has rested this long, so not during playback. */
enum { REST_MILLISECONDS = 150, MOST_SHOWN = 5, PICTURE_SIZE = 26 };

#define WYRM_TYPE_GAME_SHARERS (wyrm_game_sharers_get_type ())
G_DECLARE_FINAL_TYPE (WyrmGameSharers, wyrm_game_sharers, WYRM, GAME_SHARERS, GtkBox)

struct _WyrmGameSharers {
  GtkBox parent_instance;
  WyrmGame *game; /* owned */
  guint timer;
  GtkLabel *title;
  GtkWidget *buttons[MOST_SHOWN];
};

G_DEFINE_FINAL_TYPE (WyrmGameSharers, wyrm_game_sharers, GTK_TYPE_BOX)

/* NULL if the sprite is the document's. */
static const WyrmFind *
find_of (WyrmGame *game, const WyrmSprite *sprite)
{
  const GPtrArray *finds = wyrm_game_get_finds (game);

  for (guint i = 0; i < finds->len; i++) {
    if (wyrm_find_sprite (finds->pdata[i]) == sprite)
      return finds->pdata[i];
  }
  return NULL;
}

static int
frame_index (const WyrmSharer *sharer)
{
  int index = 0;

  while (wyrm_sprite_frame (sharer->sprite, index)->id != sharer->frame)
    index++;
  return index;
}

static void
fill_button (WyrmGameSharers *self, GtkWidget *button, const WyrmSharer *sharer)
{
  const WyrmFind *find = find_of (self->game, sharer->sprite);
  g_autofree char *name = g_strdup_printf (
      sharer->shares_pixels ? _ ("Frame %d of “%s” shares pixels with this one, and changes too.")
                            : _ ("Frame %d of “%s” shares colours with this one, and changes too."),
      frame_index (sharer) + 1, sharer->sprite->name);

  wyrm_game_picture_set (GTK_DRAWING_AREA (gtk_button_get_child (GTK_BUTTON (button))), self->game,
                         find != NULL
                             ? find->import->document
                             : wyrm_editor_get_document (wyrm_game_get_editor (self->game)),
                         sharer->sprite, frame_index (sharer), 1);
  wyrm_set_accessible_name (button, name);
  wyrm_set_tooltip (button, name);
}

static int
pixels_first (gconstpointer first, gconstpointer second)
{
  return ((const WyrmSharer *) second)->shares_pixels - ((const WyrmSharer *) first)->shares_pixels;
}

static GArray *
list_sharers (WyrmGameSharers *self)
{
  GArray *sharers = wyrm_game_list_sharers (self->game);

  g_array_sort (sharers, pixels_first);
  return sharers;
}

static void
refresh (gpointer data)
{
  WyrmGameSharers *self = data;
  g_autoptr (GArray) sharers = list_sharers (self);
  const guint count = sharers->len;
  g_autofree char *title = g_strdup_printf (
      count > 0 && g_array_index (sharers, WyrmSharer, 0).shares_pixels
          ? ngettext ("Shares bytes with %u frame", "Shares bytes with %u frames", count)
          : ngettext ("Shares colours with %u frame", "Shares colours with %u frames", count),
      count);

  self->timer = 0;
  gtk_label_set_text (self->title, count > 0 ? title : "");
  for (guint i = 0; i < MOST_SHOWN; i++) {
    gtk_widget_set_visible (self->buttons[i], i < count);
    if (i < count)
      fill_button (self, self->buttons[i], &g_array_index (sharers, WyrmSharer, i));
  }
}

static void
queue_refresh (WyrmGameSharers *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (REST_MILLISECONDS, refresh, self);
}

/* Goes to the first step that shows a frame. */
static void
go_to (WyrmEditor *editor, const WyrmSprite *sprite, WyrmId frame)
{
  WyrmCursor cursor = { .sprite = sprite->id, .ink = wyrm_editor_get_cursor (editor)->ink };

  for (guint i = 0; cursor.clip == 0 && i < sprite->clips->len; i++) {
    const WyrmClip *clip = wyrm_sprite_clip (sprite, i);

    for (guint step = 0; cursor.clip == 0 && step < clip->steps->len; step++) {
      if (wyrm_clip_step (clip, step)->frame == frame) {
        cursor.clip = clip->id;
        cursor.step = (int) step;
      }
    }
  }
  wyrm_editor_set_cursor (editor, cursor);
}

static void
clicked (WyrmGameSharers *self, GtkWidget *button)
{
  WyrmEditor *editor = wyrm_game_get_editor (self->game);
  g_autoptr (GArray) sharers = list_sharers (self);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < MIN (sharers->len, MOST_SHOWN); i++) {
    const WyrmSharer *sharer = &g_array_index (sharers, WyrmSharer, i);

    if (self->buttons[i] != button)
      continue;

    const WyrmFind *find = find_of (self->game, sharer->sprite);

    if (find == NULL)
      go_to (editor, sharer->sprite, sharer->frame);
    else if (!wyrm_game_take (self->game, find, &error))
      wyrm_editor_notice (editor, error->message);
  }
}

static void
wyrm_game_sharers_dispose (GObject *object)
{
  g_clear_handle_id (&WYRM_GAME_SHARERS (object)->timer, g_source_remove);
  g_clear_object (&WYRM_GAME_SHARERS (object)->game);

  G_OBJECT_CLASS (wyrm_game_sharers_parent_class)->dispose (object);
}

static void
wyrm_game_sharers_class_init (WyrmGameSharersClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wyrm_game_sharers_dispose;
}

static void
wyrm_game_sharers_init (WyrmGameSharers *self)
{
  self->title =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "margin-end", 4, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->title), "caption");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->title));
  for (int i = 0; i < MOST_SHOWN; i++) {
    GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIZE,
                                       "content-height", PICTURE_SIZE, NULL);

    self->buttons[i] =
        g_object_new (GTK_TYPE_BUTTON, "child", picture, "visible", FALSE, "focus-on-click", FALSE,
                      "css-classes", (const char *[]){ "flat", "sharer", NULL }, NULL);
    g_signal_connect_swapped (self->buttons[i], "clicked", G_CALLBACK (clicked), self);
    gtk_box_append (GTK_BOX (self), self->buttons[i]);
  }
}

GtkWidget *
wyrm_game_sharers_new (WyrmGame *game)
{
  WyrmGameSharers *self = g_object_new (WYRM_TYPE_GAME_SHARERS, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "finds-changed", G_CALLBACK (queue_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (wyrm_game_get_editor (game), "changed", G_CALLBACK (queue_refresh), self,
                           G_CONNECT_SWAPPED);
  queue_refresh (self);
  return GTK_WIDGET (self);
}
