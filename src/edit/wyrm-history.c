#include "edit/wyrm-history.h"

typedef struct {
  WyrmDocument *document;
  char *name; /* of the edit that made this snapshot */
  WyrmCursor before, after;
  guint place;
} Snapshot;

struct WyrmHistory {
  GArray *snapshots;
  int current;
  guint saved; /* a place */
};

static guint n_places;

static void
clear_snapshot (gpointer data)
{
  Snapshot *snapshot = data;

  wyrm_document_free (snapshot->document);
  g_free (snapshot->name);
}

static const Snapshot *
snapshot_at (const WyrmHistory *history, int index)
{
  return &g_array_index (history->snapshots, Snapshot, index);
}

WyrmHistory *
wyrm_history_new (WyrmDocument *document)
{
  WyrmHistory *history = g_new0 (WyrmHistory, 1);
  const Snapshot first = { .document = document, .place = ++n_places };

  history->snapshots = g_array_new (FALSE, FALSE, sizeof (Snapshot));
  g_array_set_clear_func (history->snapshots, clear_snapshot);
  g_array_append_val (history->snapshots, first);
  history->saved = first.place;
  return history;
}

void
wyrm_history_free (WyrmHistory *history)
{
  g_array_unref (history->snapshots);
  g_free (history);
}

const WyrmDocument *
wyrm_history_current (const WyrmHistory *history)
{
  return snapshot_at (history, history->current)->document;
}

void
wyrm_history_push (WyrmHistory *history, WyrmDocument *document, const char *name,
                   WyrmCursor before, WyrmCursor after)
{
  const Snapshot snapshot = { document, g_strdup (name), before, after, ++n_places };

  g_array_set_size (history->snapshots, ++history->current);
  g_array_append_val (history->snapshots, snapshot);

  if (history->current > WYRM_MAX_UNDO_STEPS) {
    g_array_remove_index (history->snapshots, 0);
    history->current--;
  }
}

const char *
wyrm_history_undo_name (const WyrmHistory *history)
{
  return history->current > 0 ? snapshot_at (history, history->current)->name : NULL;
}

const char *
wyrm_history_redo_name (const WyrmHistory *history)
{
  const int next = history->current + 1;

  return next < (int) history->snapshots->len ? snapshot_at (history, next)->name : NULL;
}

/* Moves the cursor to where an edit was made, but keeps the current ink. */
static void
go_to (WyrmCursor *cursor, WyrmCursor place)
{
  place.ink = cursor->ink;
  *cursor = place;
}

bool
wyrm_history_undo (WyrmHistory *history, WyrmCursor *cursor)
{
  if (wyrm_history_undo_name (history) == NULL)
    return false;
  go_to (cursor, snapshot_at (history, history->current--)->before);
  return true;
}

bool
wyrm_history_redo (WyrmHistory *history, WyrmCursor *cursor)
{
  if (wyrm_history_redo_name (history) == NULL)
    return false;
  go_to (cursor, snapshot_at (history, ++history->current)->after);
  return true;
}

bool
wyrm_history_is_saved (const WyrmHistory *history)
{
  return history->saved == wyrm_history_place (history);
}

guint
wyrm_history_place (const WyrmHistory *history)
{
  return snapshot_at (history, history->current)->place;
}

void
wyrm_history_mark_saved (WyrmHistory *history, guint place)
{
  history->saved = place;
}
