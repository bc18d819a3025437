#include "app/game/wyrm-game-private.h"

#include "app/workspace/wyrm-transaction.h"

#include <glib/gi18n.h>

/* An editor may save a file in several steps. */
enum { SETTLE_MILLISECONDS = 150 };
enum { SIGNAL_CHANGED, SIGNAL_FINDS_CHANGED, SIGNAL_PATCHED, N_SIGNALS };

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (WyrmGame, wyrm_game, G_TYPE_OBJECT)

static void
set_state (WyrmGame *self, WyrmGameState state)
{
  self->state = state;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
wyrm_game_emit_finds_changed (WyrmGame *self)
{
  g_signal_emit (self, signals[SIGNAL_FINDS_CHANGED], 0);
}

static void
repatch (WyrmGame *self)
{
  g_clear_pointer (&self->patch, wyrm_patch_free);
  if (self->build != NULL)
    self->patch = wyrm_patch_new (wyrm_editor_get_document (self->editor), self->build,
                                  WYRM_KEEP_NEITHER, self->written);
  if (self->is_running && self->patch != NULL)
    wyrm_preview_patch_game (self->preview, self->patch->image);
  g_signal_emit (self, signals[SIGNAL_PATCHED], 0);
}

static void
pull (WyrmGame *self, GBytes *image, WyrmKeep keep, const char *name)
{
  g_autoptr (WyrmDocument) trial = wyrm_document_copy (wyrm_editor_get_document (self->editor));

  self->owes_pull = false;
  if (!wyrm_patch_pull (trial, self->build, image, keep))
    return;

  WyrmTransaction edit = wyrm_transaction_begin_for_editor (self->editor, name);

  wyrm_patch_pull (edit.document, self->build, image, keep);
  wyrm_transaction_finish (&edit);
}

static void
pull_when_idle (WyrmGame *self)
{
  self->owes_pull = wyrm_editor_get_gesture (self->editor) != 0;
  if (!self->owes_pull)
    pull (self, self->build->image, WYRM_KEEP_NEITHER, _ ("Update from Game"));
}

static gpointer
survey_build (gpointer build, WyrmProgress *progress, GError **error)
{
  return wyrm_survey_new (build, NULL, progress, error);
}

static void
surveyed (gpointer owner, gpointer survey, const GError *error)
{
  WyrmGame *self = owner;

  if (survey != NULL)
    wyrm_game_use_survey (self, survey, ((WyrmSurvey *) survey)->tv);
  set_state (self, WYRM_GAME_READY);
}

static void
start_job (WyrmGame *self, const WyrmJobKind *kind, gpointer input)
{
  g_clear_pointer (&self->job, wyrm_job_drop);
  self->job = wyrm_job_start (kind, input, self);
}

static gboolean start_build (gpointer data);

static void
build_after (WyrmGame *self, guint milliseconds)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add (milliseconds, start_build, self);
}

static void
file_changed (WyrmGame *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event != G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED)
    build_after (self, SETTLE_MILLISECONDS);
}

static void
free_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static void
watch_files (WyrmGame *self, const char *const *paths)
{
  g_ptr_array_set_size (self->monitors, 0);
  for (; *paths != NULL; paths++) {
    g_autoptr (GFile) file = g_file_new_for_path (*paths);
    GFileMonitor *monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);

    if (monitor == NULL)
      continue;
    g_signal_connect_object (monitor, "changed", G_CALLBACK (file_changed), self,
                             G_CONNECT_SWAPPED);
    g_ptr_array_add (self->monitors, monitor);
  }
}

/* The input of a job, and then its result. */
typedef struct {
  WyrmPath path;
  WyrmGameSetup setup;
  WyrmBuildTools tools;
  WyrmBuild *build;
  GError *problem; /* why there is no build, or why it does not run */
  WyrmTv tv;
  GStrv files;
} Attempt;

static void
free_attempt (gpointer data)
{
  Attempt *attempt = data;

  g_clear_pointer (&attempt->build, wyrm_build_unref);
  g_clear_error (&attempt->problem);
  g_strfreev (attempt->files);
  g_free (attempt);
}

/* The files of a source that does not build are watched too, since one of them will be mended. */
static gpointer
make_build (gpointer input, WyrmProgress *progress, GError **error)
{
  Attempt *attempt = g_memdup2 (input, sizeof (Attempt));
  g_autoptr (GStrvBuilder) files = g_strv_builder_new ();

  attempt->build =
      wyrm_build_new (attempt->path, &attempt->setup, &attempt->tools, progress, &attempt->problem);
  if (attempt->build != NULL)
    wyrm_build_check_runs (attempt->build, &attempt->tv, &attempt->problem);

  g_autoptr (WyrmGameText) broken =
      attempt->build == NULL ? wyrm_game_text_read (attempt->path, &attempt->setup, NULL, NULL)
                             : NULL;
  const WyrmGameText *text = attempt->build != NULL ? attempt->build->text : broken;

  g_strv_builder_add (files, attempt->path);
  for (guint i = 1; text != NULL && i < text->files->len; i++)
    g_strv_builder_add (files, wyrm_game_text_file (text, (int) i)->path);
  attempt->files = g_strv_builder_end (files);
  return attempt;
}

static void
forget_build (WyrmGame *self)
{
  g_clear_pointer (&self->build, wyrm_build_unref);
  g_clear_pointer (&self->expected, g_bytes_unref);
  g_clear_pointer (&self->written, g_free);
  self->is_running = self->owes_pull = false;
}

static void
switch_on (WyrmGame *self, WyrmTv tv)
{
  self->watched = 0;
  wyrm_preview_open_game (self->preview, self->patch->image, self->build->name,
                          wyrm_game_setup_cartridge (&self->build->setup), tv);
}

/* A build with the same bytes, as after a write-back or a change to a comment, goes on running
 * and keeps its gallery. */
static void
built (gpointer owner, gpointer result, const GError *error)
{
  static const WyrmJobKind surveying = { survey_build, surveyed, (GDestroyNotify) wyrm_build_unref,
                                         (GDestroyNotify) wyrm_survey_free };
  WyrmGame *self = owner;
  Attempt *attempt = result;

  g_clear_error (&self->problem);
  self->problem = g_steal_pointer (&attempt->problem);
  watch_files (self, (const char *const *) attempt->files);

  g_autoptr (WyrmBuild) build = g_steal_pointer (&attempt->build);
  const WyrmTv tv = attempt->tv;

  free_attempt (attempt);
  if (build == NULL) {
    set_state (self, WYRM_GAME_FAILED);
    return;
  }

  const bool is_same =
      self->build != NULL && self->build->setup.cartridge == build->setup.cartridge &&
      g_bytes_equal (build->image, self->expected ? self->expected : self->build->image);

  if (is_same)
    wyrm_build_unref (self->build);
  else
    forget_build (self);
  self->build = g_steal_pointer (&build);
  if (!is_same)
    wyrm_game_use_survey (self, NULL, tv);
  pull_when_idle (self);
  repatch (self);
  if (!is_same && self->problem == NULL) {
    self->is_running = true;
    switch_on (self, tv);
  }
  if (is_same && self->survey->gallery != NULL &&
      wyrm_gallery_age (self->survey->gallery) >= WYRM_BUILT_IN_PLAY_FRAMES) {
    g_clear_pointer (&self->survey->finds, g_ptr_array_unref);
    wyrm_game_emit_finds_changed (self);
    set_state (self, WYRM_GAME_READY);
  } else {
    start_job (self, &surveying, wyrm_build_ref (self->build));
    set_state (self, WYRM_GAME_SURVEYING);
  }
}

static gboolean
start_build (gpointer data)
{
  static const WyrmJobKind building = { make_build, built, g_free, free_attempt };
  WyrmGame *self = data;
  const Attempt attempt = { .path = self->path, .setup = self->setup, .tools = self->tools };

  self->timer = 0;
  start_job (self, &building, g_memdup2 (&attempt, sizeof attempt));
  set_state (self, WYRM_GAME_BUILDING);
  return G_SOURCE_REMOVE;
}

void
wyrm_game_rebuild (WyrmGame *self)
{
  g_clear_pointer (&self->job, wyrm_job_drop);
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->path != NULL)
    build_after (self, 0);
  set_state (self, self->path != NULL ? WYRM_GAME_BUILDING : WYRM_GAME_NONE);
}

static void
editor_changed (WyrmGame *self, guint changes)
{
  const WyrmDocument *document = wyrm_editor_get_document (self->editor);
  const bool is_other = document->game != self->path;

  if (is_other) {
    forget_build (self);
    g_clear_error (&self->problem);
    g_ptr_array_set_size (self->monitors, 0);
    wyrm_game_use_survey (self, NULL, document->tv);
  }
  if (is_other || (changes & WYRM_CHANGE_DOCUMENT && self->build != NULL))
    repatch (self);
  if (is_other || memcmp (&document->game_setup, &self->setup, sizeof self->setup) != 0) {
    self->path = document->game;
    self->setup = document->game_setup;
    wyrm_game_rebuild (self);
  } else if (self->owes_pull && wyrm_editor_get_gesture (self->editor) == 0) {
    self->owes_pull = false;
    build_after (self, 0);
  }
}

static void
wyrm_game_finalize (GObject *object)
{
  WyrmGame *self = WYRM_GAME (object);

  g_clear_pointer (&self->job, wyrm_job_drop);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_handle_id (&self->news_timer, g_source_remove);
  forget_build (self);
  g_clear_error (&self->problem);
  g_clear_pointer (&self->patch, wyrm_patch_free);
  wyrm_survey_free (self->survey);
  g_ptr_array_unref (self->monitors);
  g_object_unref (self->preview);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (wyrm_game_parent_class)->finalize (object);
}

static void
wyrm_game_class_init (WyrmGameClass *klass)
{
  static const char *const names[N_SIGNALS] = { "changed", "finds-changed", "patched" };

  G_OBJECT_CLASS (klass)->finalize = wyrm_game_finalize;
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], WYRM_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
wyrm_game_init (WyrmGame *self)
{
  self->monitors = g_ptr_array_new_with_free_func (free_monitor);
  wyrm_game_use_survey (self, NULL, WYRM_TV_NTSC);
}

WyrmGame *
wyrm_game_new (WyrmEditor *editor)
{
  g_return_val_if_fail (WYRM_IS_EDITOR (editor), NULL);

  WyrmGame *self = g_object_new (WYRM_TYPE_GAME, NULL);

  self->editor = g_object_ref (editor);
  self->preview = wyrm_preview_new_for_game (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "frame", G_CALLBACK (wyrm_game_watch_frame), self,
                           G_CONNECT_SWAPPED);
  editor_changed (self, 0);
  return self;
}

WyrmEditor *
wyrm_game_get_editor (WyrmGame *self)
{
  return self->editor;
}

void
wyrm_game_set_tools (WyrmGame *self, const WyrmBuildTools *tools)
{
  const WyrmBuildTools kept = { g_intern_string (tools->dasm), g_intern_string (tools->command),
                                g_intern_string (tools->rom) };

  if (memcmp (&kept, &self->tools, sizeof kept) == 0)
    return;
  self->tools = kept;
  wyrm_game_rebuild (self);
}

void
wyrm_game_open (WyrmGame *self, const char *path)
{
  g_autofree char *absolute = path != NULL ? g_canonicalize_filename (path, NULL) : NULL;
  WyrmTransaction edit = wyrm_transaction_begin_for_editor (
      self->editor, path != NULL ? _ ("Open Game") : _ ("Close Game"));

  if (edit.document->game != wyrm_path (absolute))
    edit.document->game_setup.cartridge = NULL;
  edit.document->game = wyrm_path (absolute);
  for (guint i = 0; path == NULL && i < edit.document->sprites->len; i++)
    g_clear_pointer (&wyrm_document_sprite (edit.document, i)->link, wyrm_link_unref);
  wyrm_transaction_finish (&edit);
}

void
wyrm_game_set_setup (WyrmGame *self, const WyrmGameSetup *setup)
{
  WyrmTransaction edit =
      wyrm_transaction_begin_for_editor (self->editor, _ ("Change Game Settings"));

  edit.document->game_setup = *setup;
  wyrm_transaction_finish (&edit);
}

WyrmGameState
wyrm_game_get_state (WyrmGame *self)
{
  return self->state;
}

const GError *
wyrm_game_get_problem (WyrmGame *self)
{
  return self->problem;
}

const WyrmBuild *
wyrm_game_get_build (WyrmGame *self)
{
  return self->build;
}

WyrmPreview *
wyrm_game_get_preview (WyrmGame *self)
{
  return self->is_running ? self->preview : NULL;
}

void
wyrm_game_restart (WyrmGame *self)
{
  if (self->is_running)
    switch_on (self, wyrm_preview_get_settings (self->preview).tv);
}

const WyrmPatch *
wyrm_game_get_patch (WyrmGame *self)
{
  return self->patch;
}

void
wyrm_game_resolve (WyrmGame *self, WyrmKeep keep)
{
  if (self->build != NULL)
    pull (self, self->build->image, keep, _ ("Resolve Conflicts"));
}

WyrmWriteBack *
wyrm_game_begin_write_back (WyrmGame *self)
{
  if (self->state != WYRM_GAME_SURVEYING && self->state != WYRM_GAME_READY)
    return NULL;
  return wyrm_write_back_new (wyrm_editor_get_document (self->editor), self->build, self->written);
}

/* The rebuild that follows finds the bytes that it expects, and so does not restart the game. */
void
wyrm_game_finish_write_back (WyrmGame *self, const WyrmWriteBack *write)
{
  gsize size;
  const uint8_t *old = g_bytes_get_data (write->build->image, &size);
  const uint8_t *new = g_bytes_get_data (write->rewrite->image, NULL);

  if (write->build->kind == WYRM_BUILD_ROM || self->build == NULL ||
      g_bytes_get_size (self->build->image) != size)
    return;
  if (self->written == NULL)
    self->written = g_new0 (bool, size);
  for (gsize i = 0; i < size; i++)
    self->written[i] |= old[i] != new[i];
  g_clear_pointer (&self->expected, g_bytes_unref);
  self->expected = g_bytes_ref (write->rewrite->image);
  if (write->build == self->build)
    pull (self, self->expected, WYRM_KEEP_GAME, _ ("Write Back"));
  wyrm_game_rebuild (self);
}
