#include "ui/editor/wyrm-sprite-properties.h"

#include "app/workspace/wyrm-transaction.h"
#include "app/wyrm-job.h"
#include "edit/wyrm-loss.h"
#include "edit/wyrm-sprite-settings.h"
#include "ui/common/wyrm-form.h"
#include "ui/common/wyrm-loss-marks.h"

#include <glib/gi18n.h>

enum { ONLY_P0, ONLY_P1, BOTH_PLAYERS };
enum { ONE_WIDTH, WIDTHS_BY_HAND, FREE_WIDTHS };

static const WyrmCopies copies_in_order[] = {
  WYRM_COPIES_ONE,         WYRM_COPIES_TWO_CLOSE,    WYRM_COPIES_TWO_MEDIUM, WYRM_COPIES_TWO_WIDE,
  WYRM_COPIES_THREE_CLOSE, WYRM_COPIES_THREE_MEDIUM, WYRM_COPIES_BY_ROW,
};

/* New settings, tried on a copy of the sprite. */
typedef struct {
  WyrmSprite *sprite;   /* owned */
  WyrmSprite *compared; /* owned; the result, with all that it loses */
  WyrmSpriteSettings settings;
  bool keeps_size;
  int n_lost, n_frames; /* cells that are lost beyond those before, and the frames they are in */
  guint shown;          /* the frame that loses most, or else the cursor's */
} Trial;

/* The form owns it. */
typedef struct {
  WyrmForm *form;
  WyrmWorkspace *workspace; /* owned */
  WyrmSprite *before;       /* owned */
  guint frame;              /* the cursor's */
  WyrmJob *job;
  Trial *trial; /* owned; NULL while nothing is changed, or the change is impossible */
  GtkWidget *pictures;
  GtkLabel *verdict;
} Properties;

static void
trial_free (gpointer data)
{
  Trial *trial = data;

  g_clear_pointer (&trial->sprite, wyrm_sprite_free);
  g_clear_pointer (&trial->compared, wyrm_sprite_free);
  g_free (trial);
}

static gpointer
run_trial (gpointer input, WyrmProgress *progress, GError **error)
{
  Trial trial = *(Trial *) input;
  const WyrmSprite *before = trial.sprite;
  g_autoptr (WyrmSprite) after = wyrm_sprite_copy (before);
  int most = 0;

  if (!wyrm_sprite_settings_apply (after, trial.settings, trial.keeps_size, &trial.compared,
                                   progress, error))
    return NULL;
  for (guint i = 0; i < after->frames->len; i++) {
    const int lost = wyrm_loss_count (wyrm_sprite_frame (trial.compared, i), NULL) -
                     wyrm_loss_count (wyrm_sprite_frame (before, i), NULL);

    trial.n_lost += MAX (lost, 0);
    trial.n_frames += lost > 0;
    trial.shown = lost > most ? i : trial.shown;
    most = MAX (most, lost);
  }
  trial.sprite = g_steal_pointer (&after);
  return g_memdup2 (&trial, sizeof trial);
}

static void
show_verdict (Properties *self, const char *text, const char *style)
{
  gtk_label_set_text (self->verdict, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict), (const char *[]){ style, NULL });
  gtk_widget_queue_draw (self->pictures);
}

static void
show_losses (Properties *self, const Trial *trial)
{
  g_autofree char *cells =
      g_strdup_printf (ngettext ("%d cell would be lost or changed.",
                                 "%d cells would be lost or changed.", trial->n_lost),
                       trial->n_lost);
  g_autofree char *frames = g_strdup_printf (
      ngettext ("This affects %d frame, shown here.",
                "This affects %d frames, of which the worst is shown.", trial->n_frames),
      trial->n_frames);
  g_autofree char *text = g_strjoin (" ", cells, frames, NULL);

  show_verdict (self, text, "warning");
}

static void
trial_done (gpointer owner, gpointer result, const GError *error)
{
  Properties *self = owner;

  g_clear_pointer (&self->job, wyrm_job_drop);
  self->trial = result;
  wyrm_form_set_ready (self->form, result != NULL);
  if (result == NULL) {
    show_verdict (self, error->message, "error");
  } else if (self->trial->n_lost > 0) {
    show_losses (self, self->trial);
  } else {
    g_autofree char *text =
        g_strdup_printf (_ ("The canvas will be %d clocks by %d rows."),
                         self->trial->sprite->shape.width, self->trial->sprite->shape.height);

    show_verdict (self, text, "dim-label");
  }
}

/* A switch that is on for a rule that leaves something to each row. */
static int
read_rule (WyrmForm *form, WyrmRule rule)
{
  return wyrm_form_get_int (form, wyrm_rules[rule].id) ? WYRM_BY_ROW : WYRM_FIXED;
}

static WyrmSpriteSettings
read_settings (WyrmForm *form, const WyrmSprite *sprite)
{
  WyrmSpriteSettings settings = wyrm_sprite_settings_get (sprite);

  settings.row_scanlines = wyrm_form_get_int (form, "scanlines");
  settings.rules.colors = read_rule (form, WYRM_RULE_COLORS);
  if (sprite->shape.kind == WYRM_KIND_PLAYFIELD) {
    settings.rules.halves = wyrm_form_get_int (form, "halves");
    settings.rules.background = read_rule (form, WYRM_RULE_BACKGROUND);
  } else if (sprite->shape.kind == WYRM_KIND_PLAYERS) {
    const int players = wyrm_form_get_int (form, "players");
    const int widths = wyrm_form_get_int (form, "widths");

    settings.n_players = players == BOTH_PLAYERS ? 2 : 1;
    settings.n_fields = wyrm_form_get_int (form, "fields") + 1;
    settings.pixel_width = 1 << wyrm_form_get_int (form, "pixel-width");
    settings.free_widths = widths == FREE_WIDTHS;
    settings.never_flipped = wyrm_form_get_int (form, "never-flipped");
    settings.rules.player = players == ONLY_P1;
    settings.rules.shifts = read_rule (form, WYRM_RULE_SHIFTS);
    settings.rules.widths = widths == ONE_WIDTH ? WYRM_FIXED : WYRM_BY_ROW;
    settings.rules.copies = copies_in_order[wyrm_form_get_int (form, "copies")];
  }
  return settings;
}

static void
start_trial (Properties *self)
{
  static const WyrmJobKind kind = { run_trial, trial_done, trial_free, trial_free };
  const Trial trial = { .sprite = wyrm_sprite_copy (self->before),
                        .settings = read_settings (self->form, self->before),
                        .keeps_size = wyrm_form_get_int (self->form, "keeps-size"),
                        .shown = self->frame };

  g_clear_pointer (&self->job, wyrm_job_drop);
  g_clear_pointer (&self->trial, trial_free);
  wyrm_form_set_ready (self->form, FALSE);
  gtk_label_set_text (self->verdict, _ ("Fitting the frames…"));
  self->job = wyrm_job_start (&kind, g_memdup2 (&trial, sizeof trial), self);
}

/* A new name needs no trial, so Enter applies it at once. */
static void
field_changed (Properties *self)
{
  if (g_signal_get_invocation_hint (self->form)->detail != g_quark_from_static_string ("name"))
    start_trial (self);
}

/* The sprite as it is and as it would be, side by side at one scale. */
static void
draw_pictures (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  enum { GAP = 40 };
  const Properties *self = data;
  WyrmEditor *editor = wyrm_workspace_get_editor (self->workspace);
  const WyrmInks *inks = wyrm_editor_get_inks (editor);
  const WyrmSprite *sprites[] = { self->before,
                                  self->trial ? self->trial->compared : self->before };
  const double aspect = wyrm_tv_info (wyrm_editor_get_document (editor)->tv)->pixel_aspect;
  double scale = G_MAXINT;

  for (int i = 0; i < 2; i++) {
    scale = MIN (scale, (width - GAP) / 2.0 / (sprites[i]->shape.width * aspect));
    scale = MIN (scale, (double) height / (sprites[i]->shape.height * sprites[i]->row_scanlines));
  }
  for (int i = 0; i < 2; i++) {
    const WyrmFrame *frame =
        wyrm_sprite_frame (sprites[i], self->trial ? self->trial->shown : self->frame);
    const int across = (int) (frame->shape.width * aspect * scale);
    const int down = (int) (frame->shape.height * sprites[i]->row_scanlines * scale);
    const int left = i == 0 ? (width - GAP) / 2 - across : (width + GAP) / 2;
    const int top = (height - down) / 2;
    const graphene_rect_t box = GRAPHENE_RECT_INIT (left, top, MAX (across, 1), MAX (down, 1));

    wyrm_cairo_fill (cr, inks->rgb[0], &box);
    wyrm_cairo_frame (cr, frame, inks, &box);
    wyrm_loss_marks_draw (cr, frame, inks, sprites[i]->pixel_width, &box);
  }
  wyrm_cairo_set_foreground (cr, GTK_WIDGET (area), 0.7);
  wyrm_cairo_text (cr, GTK_WIDGET (area), "→", 20, &GRAPHENE_RECT_INIT (0, 0, width, height));
}

static void
apply (gpointer workspace, WyrmForm *form)
{
  const Properties *self = wyrm_form_get_state (form);
  WyrmTransaction edit = wyrm_transaction_begin (workspace, _ ("Change Sprite"));
  g_autoptr (WyrmSprite) changed = self->trial ? wyrm_sprite_copy (self->trial->sprite) : NULL;

  /* The document may have been reloaded while the form was open. */
  if (edit.sprite->id != self->before->id) {
    wyrm_fail (&edit.error, WYRM_ERROR_NOT_FOUND, _ ("The sprite is no longer open."));
  } else if (changed != NULL) {
    const WyrmSprite old = *edit.sprite;

    *edit.sprite = *changed;
    *changed = old;
    edit.clip = wyrm_sprite_find_clip (edit.sprite, edit.cursor.clip);
  }
  wyrm_transaction_rename (&edit.sprite->name, wyrm_form_get_text (form, "name"));
  wyrm_transaction_finish (&edit);
}

static void
add_rule (WyrmForm *form, const WyrmSprite *sprite, WyrmRule rule, const char *title,
          const char *hint)
{
  if (wyrm_kind_has_rule (sprite->shape.kind, rule))
    wyrm_form_add_switch (form, wyrm_rules[rule].id, title, hint,
                          wyrm_rules_get (&sprite->rules, rule) == WYRM_BY_ROW);
}

static void
add_player_options (WyrmForm *form, const WyrmSprite *sprite)
{
  const char *const players[] = { _ ("P0 Alone"), _ ("P1 Alone"), _ ("Both"), NULL };
  const char *const widths[] = { _ ("All Alike"), _ ("Set by Hand"), _ ("Chosen by Wyrm"), NULL };
  const char *const copies[] = { _ ("One Copy"),
                                 _ ("Two Copies, Close"),
                                 _ ("Two Copies, Medium"),
                                 _ ("Two Copies, Wide"),
                                 _ ("Three Copies, Close"),
                                 _ ("Three Copies, Medium"),
                                 _ ("Row by Row"),
                                 NULL };
  const int by_row = sprite->free_widths ? FREE_WIDTHS : WIDTHS_BY_HAND;
  int chosen_copies = 0;

  while ((int) copies_in_order[chosen_copies] != sprite->rules.copies)
    chosen_copies++;
  wyrm_form_add_choice (form, "players", _ ("Players"),
                        sprite->shape.n_players > 1 ? BOTH_PLAYERS : sprite->rules.player, players);
  wyrm_form_add_choice (form, "copies", _ ("Copies"), chosen_copies, copies);
  wyrm_form_add_choice (form, "widths", _ ("Widths of Rows"),
                        sprite->rules.widths == WYRM_FIXED ? ONE_WIDTH : by_row, widths);
  wyrm_form_add_switch (form, "fields", _ ("Flicker"),
                        _ ("Two fields take turns, for more width or more colours"),
                        sprite->shape.n_fields > 1);
  wyrm_form_add_switch (form, "never-flipped", _ ("Never Flipped"),
                        _ ("Rows may move 8 clocks right, and there is only one facing"),
                        sprite->never_flipped);
}

static void
add_fields (WyrmForm *form, const WyrmSprite *sprite)
{
  const char *const widths[] = { _ ("Single"), _ ("Double"), _ ("Quad"), NULL };
  const char *const halves[] = { _ ("Separate"), _ ("Mirrored"), _ ("Repeated"), NULL };
  const WyrmKind kind = sprite->shape.kind;

  wyrm_form_add_text (form, "name", _ ("Name"), sprite->name);
  add_rule (form, sprite, WYRM_RULE_SHIFTS, _ ("Rows May Shift"),
            _ ("Each row slides sideways, which batari Basic cannot do"));
  add_rule (form, sprite, WYRM_RULE_COLORS, _ ("A Colour for Each Row"),
            _ ("Without it, no table of colours is needed"));
  add_rule (form, sprite, WYRM_RULE_BACKGROUND, _ ("A Background for Each Row"), "");
  if (wyrm_kind_has_rule (kind, WYRM_RULE_HALVES))
    wyrm_form_add_choice (form, "halves", _ ("Halves"), sprite->rules.halves, halves);
  if (kind == WYRM_KIND_PLAYERS)
    wyrm_form_add_choice (form, "pixel-width", _ ("Pixel Width"), sprite->pixel_width / 2, widths);
  wyrm_form_add_number (form, "scanlines", _ ("Scanlines in a Row"), sprite->row_scanlines, 1,
                        wyrm_kinds[kind].max_row_scanlines);
  wyrm_form_add_switch (form, "keeps-size", _ ("Keep the Picture’s Size"),
                        _ ("Draw it again with the new pixels, instead of keeping its bytes"),
                        kind == WYRM_KIND_PLAYFIELD);
  if (kind == WYRM_KIND_PLAYERS)
    add_player_options (form, sprite);
}

static void
properties_free (gpointer data)
{
  Properties *self = data;

  g_clear_pointer (&self->job, wyrm_job_drop);
  g_clear_pointer (&self->trial, trial_free);
  wyrm_sprite_free (self->before);
  g_object_unref (self->workspace);
  g_free (self);
}

void
wyrm_prompt_sprite (GtkWidget *parent, WyrmWorkspace *workspace)
{
  const WyrmTransaction at = wyrm_transaction_peek (workspace);
  GtkWidget *header = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 6, "margin-top", 12, "margin-start", 12,
                                    "margin-end", 12, "margin-bottom", 3, NULL);
  Properties *self = g_new0 (Properties, 1);

  self->form = wyrm_form_new (parent, _ ("Sprite Properties"), _ ("_Apply"), apply, workspace);
  self->workspace = g_object_ref (workspace);
  self->before = wyrm_sprite_copy (at.sprite);
  self->frame = wyrm_sprite_frame_index (at.sprite, wyrm_transaction_frame (&at)->id);
  self->pictures = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 132, NULL);
  self->verdict = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
  wyrm_form_set_state (self->form, self, properties_free);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->pictures), draw_pictures, self, NULL);
  gtk_box_append (GTK_BOX (header), self->pictures);
  gtk_box_append (GTK_BOX (header), GTK_WIDGET (self->verdict));
  show_verdict (self, _ ("A change shows here before it is applied."), "dim-label");
  wyrm_form_add_header (self->form, header);
  add_fields (self->form, at.sprite);
  g_signal_connect_swapped (self->form, "changed", G_CALLBACK (field_changed), self);
  gtk_window_present (GTK_WINDOW (self->form));
}
