#include "ui/game/wyrm-game-widgets.h"

#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/common/wyrm-menus.h"
#include "ui/common/wyrm-style.h"

#include <glib/gi18n.h>

#define WYRM_TYPE_GAME_BAR (wyrm_game_bar_get_type ())
G_DECLARE_FINAL_TYPE (WyrmGameBar, wyrm_game_bar, WYRM, GAME_BAR, GtkBox)

struct _WyrmGameBar {
  GtkBox parent_instance;
  WyrmGame *game; /* owned */
  GAction *page;  /* owned */

  /* NULL until the document first has a game. */
  GtkLabel *name, *state, *first_note, *all_notes;
  GtkWidget *notes, *sharers, *write_back;
};

G_DEFINE_FINAL_TYPE (WyrmGameBar, wyrm_game_bar, GTK_TYPE_BOX)

static GtkWidget *
page_button_new (const char *label, const char *hint, gboolean is_game)
{
  return g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "tooltip-text", hint,
                       "action-target", g_variant_new_boolean (is_game), "action-name",
                       "win.game-page", "focus-on-click", FALSE, NULL);
}

static GtkLabel *
line_new (const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0F,
                       "css-classes", (const char *[]){ style, NULL }, NULL);
}

static void
add_notes (WyrmGameBar *self)
{
  enum { COLUMNS = 70, MOST_HEIGHT = 400 };

  self->first_note = line_new (NULL);
  self->all_notes = wyrm_game_label_new ("", NULL);
  gtk_label_set_max_width_chars (self->all_notes, COLUMNS);

  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->all_notes, "hscrollbar-policy",
                    GTK_POLICY_NEVER, "propagate-natural-width", TRUE, "propagate-natural-height",
                    TRUE, "max-content-height", MOST_HEIGHT, NULL);

  self->notes = g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->first_note, "has-frame", FALSE,
                              "always-show-arrow", TRUE, "halign", GTK_ALIGN_START, "popover",
                              g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL), NULL);
  gtk_widget_add_css_class (self->notes, "notes");
  wyrm_set_accessible_name (self->notes, _ ("Notes on the Game"));
  gtk_box_append (GTK_BOX (self),
                  g_object_new (ADW_TYPE_BIN, "child", self->notes, "hexpand", TRUE, NULL));
}

static void
add_children (WyrmGameBar *self)
{
  GtkBox *box = GTK_BOX (self);
  GtkBox *pages = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));

  gtk_widget_add_css_class (GTK_WIDGET (pages), "linked");
  gtk_box_append (pages, page_button_new (_ ("Play"), _ ("The Game and Its Art (F8)"), TRUE));
  gtk_box_append (pages, page_button_new (_ ("Paint"), _ ("The Sprite Editor (F8)"), FALSE));
  gtk_box_append (box, GTK_WIDGET (pages));
  self->name = line_new ("heading");
  gtk_box_append (box, GTK_WIDGET (self->name));
  self->state = line_new ("dim-label");
  gtk_box_append (box, GTK_WIDGET (self->state));
  add_notes (self);
  self->sharers = wyrm_game_sharers_new (self->game);
  gtk_box_append (box, self->sharers);
  self->write_back = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Write Back…"), "action-name",
                                   "win.write-back", "focus-on-click", FALSE, "tooltip-text",
                                   _ ("Put the Edits into the Game (Ctrl+B)"), NULL);
  gtk_box_append (box, self->write_back);
  gtk_box_append (box, g_object_new (WYRM_TYPE_MENU_BUTTON, "menu", "game", NULL));
}

static char *
describe_state (WyrmGame *game)
{
  const WyrmPatch *patch = wyrm_game_get_patch (game);
  const int n_bytes = patch != NULL ? patch->n_bytes : 0;

  if (wyrm_game_get_state (game) == WYRM_GAME_BUILDING)
    return g_strdup (_ ("Building…"));
  if (wyrm_game_get_state (game) == WYRM_GAME_FAILED)
    return g_strdup (_ ("The build failed"));
  if (n_bytes > 0)
    return g_strdup_printf (ngettext ("%d byte edited", "%d bytes edited", n_bytes), n_bytes);
  if (wyrm_game_get_state (game) == WYRM_GAME_SURVEYING)
    return g_strdup (_ ("Looking for art…"));
  return g_strdup (_ ("No edits"));
}

static void
set_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

static void
set_style (GtkWidget *widget, const char *style, bool on)
{
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, style);
}

/* Without the line above them, which says only that the build failed. */
static const char *
complaints_of (const GError *problem)
{
  const char *end = strchr (problem->message, '\n');

  return end != NULL && end[1] != '\0' ? end + 1 : problem->message;
}

/* The gravest comes first. The game's page has its own place for the build's problem. */
static void
refresh_notes (WyrmGameBar *self, bool is_on_page)
{
  const bool has_failed = wyrm_game_get_state (self->game) == WYRM_GAME_FAILED;
  const GError *problem = has_failed && !is_on_page ? wyrm_game_get_problem (self->game) : NULL;
  const WyrmPatch *patch = wyrm_game_get_patch (self->game);
  g_autoptr (GString) notes = g_string_new (problem != NULL ? complaints_of (problem) : "");

  if (patch != NULL) {
    wyrm_game_append_lines (notes, patch->conflicts);
    wyrm_game_append_lines (notes, patch->problems);
  }
  set_style (GTK_WIDGET (self->first_note), "warning", notes->len > 0);
  if (!is_on_page && wyrm_editor_get_sprite (wyrm_game_get_editor (self->game))->link != NULL) {
    g_autoptr (GPtrArray) locks = wyrm_game_list_locks (self->game);

    wyrm_game_append_lines (notes, locks);
  }

  g_autofree char *all = wyrm_dialog_shorten (notes->str);
  g_autofree char *first = g_strndup (all, strcspn (all, "\n"));

  set_text (self->first_note, first);
  set_text (self->all_notes, all);
  gtk_widget_set_visible (self->notes, *all != '\0');
}

static void
refresh (WyrmGameBar *self)
{
  const char *path = wyrm_editor_get_document (wyrm_game_get_editor (self->game))->game;

  gtk_widget_set_visible (GTK_WIDGET (self), path != NULL);
  if (path == NULL)
    return;
  if (self->name == NULL)
    add_children (self);

  const WyrmPatch *patch = wyrm_game_get_patch (self->game);
  g_autoptr (GVariant) is_on_page = g_action_get_state (self->page);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *place = g_filename_display_name (path);
  g_autofree char *state = describe_state (self->game);

  set_text (self->name, name);
  wyrm_set_tooltip (GTK_WIDGET (self->name), place);
  set_text (self->state, state);
  refresh_notes (self, g_variant_get_boolean (is_on_page));
  gtk_widget_set_visible (self->sharers, !g_variant_get_boolean (is_on_page));
  set_style (self->write_back, "suggested-action", patch != NULL && patch->n_bytes > 0);
}

static void
editor_changed (WyrmGameBar *self, guint changes)
{
  if (changes & WYRM_CHANGE_CURSOR)
    refresh (self);
}

static void
wyrm_game_bar_finalize (GObject *object)
{
  g_object_unref (WYRM_GAME_BAR (object)->game);
  g_object_unref (WYRM_GAME_BAR (object)->page);

  G_OBJECT_CLASS (wyrm_game_bar_parent_class)->finalize (object);
}

static void
wyrm_game_bar_class_init (WyrmGameBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wyrm_game_bar_finalize;
  wyrm_style_load ("/org/wyrm/Wyrm/game/game.css");
}

static void
wyrm_game_bar_init (WyrmGameBar *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "game-bar");
}

GtkWidget *
wyrm_game_bar_new (WyrmGame *game, GAction *page)
{
  WyrmGameBar *self = g_object_new (WYRM_TYPE_GAME_BAR, "spacing", 9, NULL);

  self->game = g_object_ref (game);
  self->page = g_object_ref (page);
  g_signal_connect_object (game, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "patched", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "notify::state", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (wyrm_game_get_editor (game), "changed", G_CALLBACK (editor_changed),
                           self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
