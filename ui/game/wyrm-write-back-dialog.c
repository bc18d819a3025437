#include "ui/game/wyrm-write-back-dialog.h"

#include "app/wyrm-job.h"
#include "model/wyrm-io.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/game/wyrm-game-settings.h"
#include "ui/game/wyrm-game-widgets.h"

#include <glib/gi18n.h>

#define WYRM_TYPE_WRITE_BACK_DIALOG (wyrm_write_back_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WyrmWriteBackDialog, wyrm_write_back_dialog, WYRM, WRITE_BACK_DIALOG,
                      AdwWindow)

struct _WyrmWriteBackDialog {
  AdwWindow parent_instance;
  WyrmWindow *window; /* its parent, which outlives it, as the game does */
  WyrmGame *game;
  WyrmJob *job;
  WyrmWriteBack **write; /* a counted box, since a job that was dropped may still be using it */
  bool is_applying;

  /* The user's answers so far. */
  gboolean skip_problems, replace_expressions;

  /* Template children. */
  GtkLabel *heading, *explanation, *consent_text;
  GtkTextBuffer *details;
  GtkWidget *spinner, *conflicts, *problems, *expressions, *consent;
  GtkCheckButton *agree;
  GtkButton *cancel, *accept;
};

G_DEFINE_FINAL_TYPE (WyrmWriteBackDialog, wyrm_write_back_dialog, ADW_TYPE_WINDOW)

static void
clear_write (gpointer box)
{
  wyrm_write_back_free (*(WyrmWriteBack **) box);
}

static void
release_write (gpointer box)
{
  g_atomic_rc_box_release_full (box, clear_write);
}

static void
forget_write (WyrmWriteBackDialog *self)
{
  g_clear_pointer (&self->job, wyrm_job_drop);
  g_clear_pointer (&self->write, release_write);
}

/* part is the one of the optional widgets that goes with the text, or NULL. */
static void
show (WyrmWriteBackDialog *self, const char *heading, const char *explanation, const char *details,
      GtkWidget *part)
{
  GtkWidget *const parts[] = { self->spinner, self->conflicts, self->problems, self->expressions,
                               self->consent };
  g_autofree char *text = wyrm_dialog_shorten (explanation);

  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->explanation, text);
  if (details != NULL)
    gtk_text_buffer_set_text (self->details, details, -1);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    gtk_widget_set_visible (parts[i], parts[i] == part);
  gtk_widget_set_sensitive (GTK_WIDGET (self->accept), FALSE);
}

static void
append_diff (WyrmWriteBackDialog *self, const WyrmWriteBack *write)
{
  g_autofree char *folder = g_path_get_dirname (write->build->path);
  g_autoptr (GBytes) diff = wyrm_rewrite_diff (write->rewrite, folder);
  g_autofree char *text = wyrm_io_text (diff);
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (self->details, &end);
  for (char **each = lines; *each != NULL; each++) {
    const char *line = *each;
    const char *tag = g_str_has_prefix (line, "+++ ") || g_str_has_prefix (line, "--- ") ? "file"
                      : *line == '+'                                                     ? "added"
                      : *line == '-'                                                     ? "removed"
                                                                                         : NULL;

    if (*line == '\0')
      continue;
    gtk_text_buffer_insert_with_tags_by_name (self->details, &end, line, -1, tag, NULL);
    gtk_text_buffer_insert (self->details, &end, "\n", 1);
  }
}

/* The names of the files that will change, or with whole their paths. */
static char *
name_files (const WyrmWriteBack *write, bool whole)
{
  g_auto (GStrv) paths = wyrm_rewrite_list_files (write->rewrite);

  for (char **path = paths; *path != NULL; path++) {
    g_autofree char *old = *path;

    *path = whole ? g_filename_display_name (old) : g_filename_display_basename (old);
  }
  return g_strjoinv (whole ? "\n" : ", ", paths);
}

static void
agree_toggled (WyrmWriteBackDialog *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->accept), gtk_check_button_get_active (self->agree));
}

static const char *
explain_proof (WyrmBuildKind kind)
{
  switch (kind) {
  case WYRM_BUILD_ROM:
    return _ ("A ROM has no source, so the edits go into a copy of it.");
  case WYRM_BUILD_DASM:
    return _ ("dasm has assembled a copy with these changes, and it gave exactly the edited game.");
  case WYRM_BUILD_COMMAND:
    return _ ("Your build command will then run. Unless it gives exactly the edited game, the "
              "files are put back as they were.");
  default:
    return _ ("Nothing builds this source, so Wyrm cannot check the game that it gives.");
  }
}

static void
show_diff (WyrmWriteBackDialog *self)
{
  const WyrmWriteBack *write = *self->write;
  const int count = write->rewrite->n_bytes;
  const bool is_rom = write->build->kind == WYRM_BUILD_ROM;
  const bool must_agree = !is_rom && !wyrm_game_consent_is_given (self->window);
  g_autofree char *names = is_rom ? g_strdup (write->build->name) : name_files (write, false);
  g_autofree char *paths = name_files (write, true);
  g_autofree char *heading = g_strdup_printf (
      ngettext ("%d byte of %s changes", "%d bytes of %s change", count), count, names);
  g_autoptr (GString) explanation = g_string_new (explain_proof (write->build->kind));

  wyrm_game_append_lines (explanation, write->rewrite->notes);
  show (self, heading, explanation->str, "", must_agree ? self->consent : NULL);
  append_diff (self, write);
  gtk_label_set_text (self->consent_text, paths);
  gtk_check_button_set_active (self->agree, FALSE);
  gtk_button_set_label (self->accept, is_rom ? _ ("_Save Copy…") : _ ("_Write"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->accept), !must_agree);
  gtk_widget_grab_focus (GTK_WIDGET (must_agree ? self->cancel : self->accept));
}

static void
show_obstacle (WyrmWriteBackDialog *self, const GError *error)
{
  switch (wyrm_write_back_obstacle (*self->write, error)) {
  case WYRM_OBSTACLE_CONFLICTS:
    show (self, _ ("Changed on Both Sides"),
          _ ("These bytes were edited here and in the game. Choose which to keep."), error->message,
          self->conflicts);
    break;
  case WYRM_OBSTACLE_PROBLEMS:
    show (self, _ ("The Game Cannot Take Every Edit"),
          _ ("These edits would stay in the document only."), error->message, self->problems);
    break;
  case WYRM_OBSTACLE_EXPRESSIONS:
    show (self, _ ("Some Bytes Are Expressions"),
          _ ("No name in the source has the new value, so each would become a plain number."),
          error->message, self->expressions);
    break;
  default:
    show (self, _ ("Cannot Write Back"), _ ("No file has been changed."), error->message, NULL);
  }
}

/* Neither job has a result, so each gives its input back as a sign of success. */
static gpointer
prepare (gpointer box, WyrmProgress *progress, GError **error)
{
  return wyrm_write_back_prepare (*(WyrmWriteBack **) box, progress, error)
             ? g_atomic_rc_box_acquire (box)
             : NULL;
}

static gpointer
apply (gpointer box, WyrmProgress *progress, GError **error)
{
  return wyrm_write_back_apply (*(WyrmWriteBack **) box, progress, error)
             ? g_atomic_rc_box_acquire (box)
             : NULL;
}

static void
start_job (WyrmWriteBackDialog *self, const WyrmJobKind *kind)
{
  g_clear_pointer (&self->job, wyrm_job_drop);
  self->job = wyrm_job_start (kind, g_atomic_rc_box_acquire (self->write), self);
}

static void
prepared (gpointer owner, gpointer box, const GError *error)
{
  WyrmWriteBackDialog *self = owner;

  g_clear_pointer (&box, release_write);
  if (error != NULL)
    show_obstacle (self, error);
  else if ((*self->write)->rewrite->n_bytes == 0)
    show (self, _ ("Nothing to Write"), _ ("The game has every edit that it can take."), "", NULL);
  else
    show_diff (self);
}

/* It starts again whenever the game is built anew, so the diff is always of the files on disk. */
static void
begin (WyrmWriteBackDialog *self)
{
  static const WyrmJobKind kind = { prepare, prepared, release_write, release_write };
  WyrmWriteBack *write = wyrm_game_begin_write_back (self->game);

  forget_write (self);
  if (wyrm_game_get_state (self->game) == WYRM_GAME_FAILED)
    show (self, _ ("The Build Failed"), _ ("Nothing can be written until the game builds."),
          wyrm_game_get_problem (self->game)->message, NULL);
  else
    show (self, _ ("Checking the Changes…"), "", "", self->spinner);
  if (write == NULL)
    return;
  write->skip_problems = self->skip_problems;
  write->replace_expressions = self->replace_expressions;
  self->write = g_atomic_rc_box_dup (sizeof write, &write);
  start_job (self, &kind);
}

static void
game_changed (WyrmWriteBackDialog *self)
{
  if (!self->is_applying &&
      (self->write == NULL || (*self->write)->build != wyrm_game_get_build (self->game) ||
       wyrm_game_get_state (self->game) == WYRM_GAME_FAILED))
    begin (self);
}

static void
answer_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  WyrmWriteBackDialog *self = WYRM_WRITE_BACK_DIALOG (widget);
  const char *answer = g_variant_get_string (parameter, NULL);

  self->skip_problems |= g_str_equal (answer, "skip");
  self->replace_expressions |= g_str_equal (answer, "numbers");
  if (g_str_equal (answer, "document"))
    wyrm_game_resolve (self->game, WYRM_KEEP_DOCUMENT);
  if (g_str_equal (answer, "game"))
    wyrm_game_resolve (self->game, WYRM_KEEP_GAME);
  begin (self);
}

/* is_applying stays set after a failure, or the rebuild of restored files would hide the reason. */
static void
applied (gpointer owner, gpointer box, const GError *error)
{
  WyrmWriteBackDialog *self = owner;
  const WyrmWriteBack *write = *self->write;
  const int count = write->rewrite->n_bytes;

  g_clear_pointer (&box, release_write);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "window.close", TRUE);
  if (error != NULL) {
    show (self, _ ("Could Not Write Back"), "", error->message, NULL);
    return;
  }

  g_autofree char *names = write->build->kind == WYRM_BUILD_ROM
                               ? g_filename_display_basename (write->rom_path)
                               : name_files (write, false);
  g_autofree char *notice = g_strdup_printf (
      ngettext ("Wrote %d changed byte to %s.", "Wrote %d changed bytes to %s.", count), count,
      names);

  wyrm_game_finish_write_back (self->game, write);
  wyrm_editor_notice (wyrm_game_get_editor (self->game), notice);
  gtk_window_destroy (GTK_WINDOW (self));
}

/* Only a build command can take long enough to need stopping. */
static void
start_applying (WyrmWriteBackDialog *self)
{
  static const WyrmJobKind kind = { apply, applied, release_write, release_write };

  self->is_applying = true;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "window.close",
                                 (*self->write)->build->kind == WYRM_BUILD_COMMAND);
  show (self, _ ("Writing…"), "", NULL, self->spinner);
  start_job (self, &kind);
}

static void
copy_chosen (gpointer owner, const char *path)
{
  WyrmWriteBackDialog *self = owner;

  self->is_applying = false;
  if (path == NULL) {
    game_changed (self);
    return;
  }
  g_free ((*self->write)->rom_path);
  (*self->write)->rom_path = g_strdup (path);
  start_applying (self);
}

static void
accept_clicked (WyrmWriteBackDialog *self)
{
  const WyrmWriteBack *write = *self->write;

  if (write->build->kind != WYRM_BUILD_ROM) {
    wyrm_game_consent_give (self->window);
    start_applying (self);
    return;
  }

  g_autofree char *folder = g_path_get_dirname (write->rom_path);
  g_autofree char *name = g_filename_display_basename (write->rom_path);
  const WyrmFileRequest request = { _ ("Save Patched Copy"), _ ("Atari 2600 ROMs"),
                                    (const char *const[]){ "bin", "a26", "rom", NULL }, folder,
                                    name };

  self->is_applying = true;
  wyrm_dialog_save_file (GTK_WIDGET (self), &request, copy_chosen, self);
}

/* The work must stop as soon as it is closed, whoever still holds it. */
static void
wyrm_write_back_dialog_unrealize (GtkWidget *widget)
{
  WyrmWriteBackDialog *self = WYRM_WRITE_BACK_DIALOG (widget);

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  forget_write (self);

  GTK_WIDGET_CLASS (wyrm_write_back_dialog_parent_class)->unrealize (widget);
}

static void
wyrm_write_back_dialog_class_init (WyrmWriteBackDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unrealize = wyrm_write_back_dialog_unrealize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/game/wyrm-write-back-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmWriteBackDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, WyrmWriteBackDialog, explanation);
  gtk_widget_class_bind_template_child (widget_class, WyrmWriteBackDialog, consent_text);
  gtk_widget_class_bind_template_child (widget_class, WyrmWriteBackDialog, details);
  gtk_widget_class_bind_template_child (widget_class, WyrmWriteBackDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, WyrmWriteBackDialog, conflicts);
  gtk_widget_class_bind_template_child (widget_class, WyrmWriteBackDialog, problems);
  gtk_widget_class_bind_template_child (widget_class, WyrmWriteBackDialog, expressions);
  gtk_widget_class_bind_template_child (widget_class, WyrmWriteBackDialog, consent);
  gtk_widget_class_bind_template_child (widget_class, WyrmWriteBackDialog, agree);
  gtk_widget_class_bind_template_child (widget_class, WyrmWriteBackDialog, cancel);
  gtk_widget_class_bind_template_child (widget_class, WyrmWriteBackDialog, accept);
  gtk_widget_class_bind_template_callback (widget_class, accept_clicked);
  gtk_widget_class_bind_template_callback (widget_class, agree_toggled);
  gtk_widget_class_install_action (widget_class, "write-back.answer", "s", answer_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
wyrm_write_back_dialog_init (WyrmWriteBackDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_text_buffer_create_tag (self->details, "file", "weight", PANGO_WEIGHT_BOLD, NULL);
  gtk_text_buffer_create_tag (self->details, "added", "paragraph-background",
                              "rgba(46, 194, 126, 0.25)", NULL);
  gtk_text_buffer_create_tag (self->details, "removed", "paragraph-background",
                              "rgba(224, 27, 36, 0.2)", NULL);
}

void
wyrm_write_back_dialog_show (WyrmWindow *window, WyrmGame *game)
{
  WyrmWriteBackDialog *self =
      g_object_new (WYRM_TYPE_WRITE_BACK_DIALOG, "transient-for", window, NULL);

  self->window = window;
  self->game = game;
  g_signal_connect_swapped (game, "changed", G_CALLBACK (game_changed), self);
  gtk_window_present (GTK_WINDOW (self));
  begin (self);
}
