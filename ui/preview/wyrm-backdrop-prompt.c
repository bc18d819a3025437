#include "ui/preview/wyrm-backdrop-prompt.h"

#include "app/workspace/wyrm-transaction.h"
#include "import/picture/wyrm-image-sequence.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/common/wyrm-form.h"

#include <glib/gi18n.h>

enum { FIRST_GAME_FRAME = 60 };

static const WyrmBackdrop *
current_backdrop (WyrmEditor *editor)
{
  const WyrmScene *scene = wyrm_editor_get_scene (editor);

  return scene != NULL ? &scene->backdrop : &wyrm_editor_get_sprite (editor)->backdrop;
}

static void
set_backdrop (WyrmWorkspace *workspace, WyrmBackdrop backdrop)
{
  WyrmTransaction edit = wyrm_transaction_begin (workspace, _ ("Change Backdrop"));
  WyrmScene *scene = wyrm_document_find_scene (edit.document, edit.cursor.scene);

  *(scene != NULL ? &scene->backdrop : &edit.sprite->backdrop) = backdrop;
  wyrm_transaction_finish (&edit);
}

static void
picture_chosen (gpointer workspace, const char *path)
{
  if (path != NULL)
    set_backdrop (workspace, (WyrmBackdrop){ WYRM_BACKDROP_PICTURE, .picture = wyrm_path (path) });
}

static void
apply (gpointer workspace, WyrmForm *form)
{
  const GArray *choices = wyrm_form_get_state (form);
  WyrmBackdrop backdrop = g_array_index (choices, WyrmBackdrop, wyrm_form_get_int (form, "choice"));
  const WyrmFileRequest request = { _ ("Choose a Backdrop"), _ ("Pictures"),
                                    .suffixes = wyrm_image_sequence_suffixes };

  if (backdrop.kind == WYRM_BACKDROP_GAME)
    backdrop.game_frame = wyrm_form_get_int (form, "frame");
  if (backdrop.kind == WYRM_BACKDROP_PICTURE && backdrop.picture == NULL)
    wyrm_dialog_open_file (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (form))), &request,
                           picture_chosen, workspace);
  else
    set_backdrop (workspace, backdrop);
}

typedef struct {
  GArray *backdrops;
  GStrvBuilder *names;
  const WyrmBackdrop *current;
  int chosen;
} Choices;

static void
offer (Choices *choices, const char *name, WyrmBackdrop backdrop)
{
  const WyrmBackdrop *current = choices->current;

  if (backdrop.kind == current->kind && backdrop.playfield == current->playfield &&
      backdrop.picture == current->picture)
    choices->chosen = (int) choices->backdrops->len;
  g_array_append_val (choices->backdrops, backdrop);
  g_strv_builder_add (choices->names, name);
}

void
wyrm_prompt_backdrop (GtkWidget *parent, WyrmWorkspace *workspace)
{
  WyrmEditor *editor = wyrm_workspace_get_editor (workspace);
  const WyrmDocument *document = wyrm_editor_get_document (editor);
  const WyrmBackdrop *current = current_backdrop (editor);
  const bool over_game = current->kind == WYRM_BACKDROP_GAME;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  Choices choices = { g_array_new (FALSE, FALSE, sizeof (WyrmBackdrop)), builder, current, 0 };

  offer (&choices, _ ("The Background Colour"), (WyrmBackdrop){ 0 });
  for (guint i = 0; i < document->sprites->len; i++) {
    const WyrmSprite *sprite = wyrm_document_sprite (document, i);

    if (sprite->shape.kind == WYRM_KIND_PLAYFIELD && &sprite->backdrop != current)
      offer (&choices, sprite->name,
             (WyrmBackdrop){ WYRM_BACKDROP_PLAYFIELD, .playfield = sprite->id });
  }
  if (current->kind == WYRM_BACKDROP_PICTURE) {
    g_autofree char *name = g_filename_display_basename (current->picture);

    offer (&choices, name, *current);
  }
  offer (&choices, _ ("A Picture…"), (WyrmBackdrop){ .kind = WYRM_BACKDROP_PICTURE });
  if (document->game != NULL || over_game)
    offer (&choices, _ ("A Frame of the Game"), (WyrmBackdrop){ .kind = WYRM_BACKDROP_GAME });

  g_auto (GStrv) names = g_strv_builder_end (builder);
  WyrmForm *form = wyrm_form_new (parent, _ ("Backdrop"), _ ("_Apply"), apply, workspace);

  wyrm_form_set_state (form, choices.backdrops, (GDestroyNotify) g_array_unref);
  wyrm_form_add_choice (form, "choice", _ ("Preview Over"), choices.chosen,
                        (const char *const *) names);
  if (document->game != NULL || over_game)
    wyrm_form_add_number (form, "frame", _ ("The Game’s TV Frame"),
                          over_game ? current->game_frame : FIRST_GAME_FRAME, 1,
                          WYRM_MAX_GAME_FRAME);
  gtk_window_present (GTK_WINDOW (form));
}
