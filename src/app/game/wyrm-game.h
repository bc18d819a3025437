/* The open document's game: built, running, watched, and patched with every edit.
 *
 * It follows document->game and its setup, rebuilds when a source file changes on disk, and takes
 * changes of the source into the linked sprites as a step that can be undone. All slow work runs in
 * jobs. It never writes to the user's files; only wyrm_write_back_apply does, so a window that has
 * not had the user's consent for this document and game asks before that.
 *
 * Signals:
 * - "changed" (WyrmGame *): the state, problem, build or notes have changed.
 * - "finds-changed" (WyrmGame *): wyrm_game_get_finds will give a new list. While the game is
 *   played it comes at most once a second.
 * - "patched" (WyrmGame *): wyrm_game_get_patch has changed, and the running game with it.
 */
#pragma once

#include "app/game/wyrm-survey.h"
#include "app/game/wyrm-write-back.h"
#include "app/preview/wyrm-preview.h"

#define WYRM_TYPE_GAME (wyrm_game_get_type ())
G_DECLARE_FINAL_TYPE (WyrmGame, wyrm_game, WYRM, GAME, GObject)

typedef enum {
  WYRM_GAME_NONE,      /* the document has no game */
  WYRM_GAME_BUILDING,  /* an earlier build, if there is one, goes on running */
  WYRM_GAME_SURVEYING, /* it may be running already, while a job plays it to fill the gallery */
  WYRM_GAME_READY,
  WYRM_GAME_FAILED, /* the build; an earlier one goes on running, but cannot be written to */
} WyrmGameState;

/* The first build starts when the main loop next runs, so tools can be set before it. */
WyrmGame *wyrm_game_new (WyrmEditor *editor);
WyrmEditor *wyrm_game_get_editor (WyrmGame *self);

/* The user's dasm and build command. They are copied, and a change rebuilds. */
void wyrm_game_set_tools (WyrmGame *self, const WyrmBuildTools *tools);

/* These edit the document, each as one step. path may be NULL, which also unlinks every sprite.
 * setup has the folders, the definitions and the type that overrides detection. */
void wyrm_game_open (WyrmGame *self, const char *path);
void wyrm_game_set_setup (WyrmGame *self, const WyrmGameSetup *setup);

void wyrm_game_rebuild (WyrmGame *self);

WyrmGameState wyrm_game_get_state (WyrmGame *self);

/* Why the build failed, in the form that wyrm-assembler.h gives; or why the console cannot run it,
 * though it may still have finds from its tables; or NULL. */
const GError *wyrm_game_get_problem (WyrmGame *self);

/* The last build that succeeded, or NULL. */
const WyrmBuild *wyrm_game_get_build (WyrmGame *self);

/* The running game, or NULL while there is none; it is always the same object. Its owner runs,
 * pauses, steps and steers it like any preview. It keeps a trace. */
WyrmPreview *wyrm_game_get_preview (WyrmGame *self);

/* Switches the console off and on. */
void wyrm_game_restart (WyrmGame *self);

/* Every WyrmFind so far, which may be none. The caller may keep a reference to the array. */
GPtrArray *wyrm_game_get_finds (WyrmGame *self);

/* Sentences about the game as a whole. */
const GPtrArray *wyrm_game_get_notes (WyrmGame *self);

/* The document's sprite that is linked to a find's bytes, or NULL. */
const WyrmSprite *wyrm_game_find_linked (WyrmGame *self, const WyrmFind *find);

/* Moves the cursor to that sprite, or else adds the find's as one step. A document that holds
 * nothing but one blank sprite loses that. An error changes nothing. */
gboolean wyrm_game_take (WyrmGame *self, const WyrmFind *find, GError **error);

/* Takes what is drawn at a pixel of the preview's picture. The error says what is there instead,
 * such as a missile. */
gboolean wyrm_game_take_at (WyrmGame *self, int x, int row, GError **error);

/* The edited ROM, which Play in Stella takes, with the edits that the game cannot take and the
 * conflicts; NULL without a build. */
const WyrmPatch *wyrm_game_get_patch (WyrmGame *self);

/* A new array of WyrmSharer: the other frames, in the document or only in the gallery, that take
 * bytes of the cursor's frame. Its sprites last until the next signal of the editor or the game. */
GArray *wyrm_game_list_sharers (WyrmGame *self);

/* A new array of sentences on what cannot be edited in the cursor's sprite. */
GPtrArray *wyrm_game_list_locks (WyrmGame *self);

/* Settles all the conflicts, as one step. */
void wyrm_game_resolve (WyrmGame *self, WyrmKeep keep);

/* For a job to prepare; NULL unless the state is SURVEYING or READY. */
WyrmWriteBack *wyrm_game_begin_write_back (WyrmGame *self);

/* After it has been applied. The game goes on without a restart. */
void wyrm_game_finish_write_back (WyrmGame *self, const WyrmWriteBack *write);
