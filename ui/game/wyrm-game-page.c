#include "ui/game/wyrm-game-widgets.h"

#include "ui/common/wyrm-dialogs.h"
#include "ui/preview/wyrm-preview-player.h"

#include <glib/gi18n.h>

enum { SIDE_WIDTH = 460, MOST_PROBLEM_HEIGHT = 200 };

#define WYRM_TYPE_GAME_PAGE (wyrm_game_page_get_type ())
G_DECLARE_FINAL_TYPE (WyrmGamePage, wyrm_game_page, WYRM, GAME_PAGE, GtkBox)

struct _WyrmGamePage {
  GtkBox parent_instance;
  WyrmGame *game; /* owned */
  GtkStack *screen;
  GtkWidget *tv;        /* NULL until the game first runs */
  AdwStatusPage *no_tv; /* in its place while the game does not */
  GtkWidget *problem_box;
  GtkLabel *problem_title, *problem, *notes;
};

G_DEFINE_FINAL_TYPE (WyrmGamePage, wyrm_game_page, GTK_TYPE_BOX)

static const struct {
  const char *label, *hint, *action;
  bool stays; /* down, as a switch does */
} console_buttons[] = {
  { N_ ("Rewind"), N_ ("Pause, and Go Back a Second (Shift+F6)"), "win.rewind-game", false },
  { N_ ("Restart"), N_ ("Switch the Console Off and On"), "win.restart-game", false },
  { "SELECT", N_ ("Press SELECT (S)"), "preview.select", false },
  { "RESET", N_ ("Press RESET (R)"), "preview.reset", false },
  { N_ ("Left A"), N_ ("Left Difficulty at A (D)"), "preview.left-a", true },
  { N_ ("Right A"), N_ ("Right Difficulty at A"), "preview.right-a", true },
  { N_ ("B&W"), N_ ("Black and White Switch"), "preview.bw", true },
};

/* The buttons go inside the player, where its actions are. */
static void
add_tv (WyrmGamePage *self)
{
  GtkBox *buttons = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "spacing", 4, NULL);
  GtkLabel *hint = wyrm_game_label_new (
      _ ("Click a sprite to paint it. The arrow keys are the joystick, and the space bar fires."),
      "dim-label");

  for (gsize i = 0; i < G_N_ELEMENTS (console_buttons); i++)
    gtk_box_append (
        buttons,
        g_object_new (console_buttons[i].stays ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "label",
                      _ (console_buttons[i].label), "tooltip-text", _ (console_buttons[i].hint),
                      "action-name", console_buttons[i].action, "focus-on-click", FALSE, NULL));
  g_object_set (hint, "xalign", 0.5F, "justify", GTK_JUSTIFY_CENTER, "margin-top", 6, NULL);
  self->tv = wyrm_game_tv_new (self->game, _ ("Game Picture"));
  gtk_box_prepend (GTK_BOX (self->tv), GTK_WIDGET (hint));
  gtk_box_append (GTK_BOX (self->tv), GTK_WIDGET (buttons));
  gtk_stack_add_child (self->screen, self->tv);
}

static gboolean
wyrm_game_page_grab_focus (GtkWidget *widget)
{
  WyrmGamePage *self = WYRM_GAME_PAGE (widget);

  if (gtk_stack_get_visible_child (self->screen) != self->tv)
    return GTK_WIDGET_CLASS (wyrm_game_page_parent_class)->grab_focus (widget);
  return gtk_widget_grab_focus (
      GTK_WIDGET (wyrm_preview_player_get_view (WYRM_PREVIEW_PLAYER (self->tv))));
}

static void
refresh_screen (WyrmGamePage *self)
{
  const bool is_running = wyrm_game_get_preview (self->game) != NULL;
  const bool is_building = wyrm_game_get_state (self->game) == WYRM_GAME_BUILDING;

  adw_status_page_set_title (self->no_tv,
                             is_building ? _ ("Building…") : _ ("The Game Is Not Running"));
  adw_status_page_set_description (
      self->no_tv, is_building ? NULL
                   : wyrm_game_get_build (self->game) != NULL
                       ? _ ("Any art that was found in its source can still be painted and "
                            "written back.")
                       : _ ("It is built again whenever you save its source."));
  if (is_running && self->tv == NULL)
    add_tv (self);

  GtkWidget *wanted = is_running ? self->tv : GTK_WIDGET (self->no_tv);

  if (gtk_stack_get_visible_child (self->screen) == wanted)
    return;
  gtk_stack_set_visible_child (self->screen, wanted);
  if (is_running && gtk_widget_get_root (wanted) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
refresh (WyrmGamePage *self)
{
  const GError *problem = wyrm_game_get_problem (self->game);
  const WyrmGameState state = wyrm_game_get_state (self->game);
  const GPtrArray *sentences = wyrm_game_get_notes (self->game);
  g_autofree char *lines = wyrm_dialog_shorten (problem != NULL ? problem->message : "");
  g_autoptr (GString) notes = g_string_new (NULL);

  refresh_screen (self);
  gtk_widget_set_visible (self->problem_box, problem != NULL);
  gtk_label_set_text (self->problem, lines);
  if (state != WYRM_GAME_BUILDING)
    gtk_label_set_text (self->problem_title, state == WYRM_GAME_FAILED
                                                 ? _ ("The Build Failed")
                                                 : _ ("Wyrm Cannot Run This Game"));
  if (state == WYRM_GAME_SURVEYING)
    g_string_append (notes, _ ("Wyrm is playing a minute of the game to find its art."));
  else if (state == WYRM_GAME_READY && wyrm_game_get_preview (self->game) != NULL)
    g_string_append (notes, _ ("Play on, and new art is added here."));
  for (guint i = 0; i < sentences->len; i++) {
    if (problem == NULL || !g_str_has_prefix (sentences->pdata[i], problem->message))
      g_string_append_printf (notes, "%s• %s", notes->len > 0 ? "\n" : "",
                              (char *) sentences->pdata[i]);
  }
  gtk_label_set_text (self->notes, notes->str);
}

static GtkWidget *
problem_box_new (WyrmGamePage *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));

  self->problem_title = wyrm_game_label_new ("", "heading");
  self->problem = wyrm_game_label_new ("", "monospace");
  gtk_label_set_selectable (self->problem, TRUE);
  gtk_widget_set_focusable (GTK_WIDGET (self->problem), FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (box), "game-problem");
  gtk_box_append (box, GTK_WIDGET (self->problem_title));
  gtk_box_append (box,
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->problem,
                                "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height",
                                TRUE, "max-content-height", MOST_PROBLEM_HEIGHT, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_BUTTON, "label", _ ("Game Settings…"), "action-name",
                                     "win.game-settings", "halign", GTK_ALIGN_END, NULL));
  return GTK_WIDGET (box);
}

static GtkWidget *
side_new (WyrmGamePage *self)
{
  GtkBox *side =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 9,
                    "width-request", SIDE_WIDTH, "hexpand", FALSE, "margin-top", 9, NULL);
  GtkBox *scrolled = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 9));

  self->problem_box = problem_box_new (self);
  self->notes = wyrm_game_label_new ("", "dim-label");
  gtk_box_append (scrolled, wyrm_game_gallery_new (self->game));
  gtk_box_append (scrolled, GTK_WIDGET (self->notes));
  gtk_box_append (side, self->problem_box);
  gtk_box_append (side, GTK_WIDGET (wyrm_game_label_new (_ ("Art in the Game"), "title-4")));
  gtk_box_append (side,
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", scrolled, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
  return g_object_new (ADW_TYPE_CLAMP, "child", side, "maximum-size", SIDE_WIDTH,
                       "tightening-threshold", SIDE_WIDTH, NULL);
}

static void
wyrm_game_page_finalize (GObject *object)
{
  g_object_unref (WYRM_GAME_PAGE (object)->game);

  G_OBJECT_CLASS (wyrm_game_page_parent_class)->finalize (object);
}

static void
wyrm_game_page_class_init (WyrmGamePageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wyrm_game_page_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = wyrm_game_page_grab_focus;
}

static void
wyrm_game_page_init (WyrmGamePage *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "game-page");
  self->no_tv = ADW_STATUS_PAGE (adw_status_page_new ());
  self->screen = g_object_new (GTK_TYPE_STACK, "hexpand", TRUE, NULL);
  gtk_stack_add_child (self->screen, GTK_WIDGET (self->no_tv));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->screen));
}

GtkWidget *
wyrm_game_page_new (WyrmGame *game)
{
  WyrmGamePage *self = g_object_new (WYRM_TYPE_GAME_PAGE, "spacing", 12, "margin-start", 12,
                                     "margin-end", 12, "margin-bottom", 9, NULL);

  self->game = g_object_ref (game);
  gtk_box_append (GTK_BOX (self), side_new (self));
  g_signal_connect_object (game, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
