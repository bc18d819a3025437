#include "ui/import/wyrm-document-import.h"

#include "app/workspace/wyrm-sprite-transfer.h"
#include "model/wyrm-file.h"
#include "ui/common/wyrm-activity.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/common/wyrm-form.h"

#include <glib/gi18n.h>

static void
add (WyrmWindow *window, const WyrmDocument *document, const WyrmSprite *sprite)
{
  g_autoptr (WyrmDocument) extract = wyrm_sprite_transfer_extract (document, sprite);
  WyrmTransaction edit = wyrm_transaction_begin (wyrm_window_get_workspace (window), _ ("Import"));

  wyrm_sprite_transfer_add (&edit, extract);
  wyrm_transaction_finish (&edit);
}

/* The first choice is all the sprites. */
static void
chosen (gpointer window, WyrmForm *form)
{
  const WyrmDocument *document = wyrm_form_get_state (form);
  const int choice = wyrm_form_get_int (form, "sprite");

  add (window, document, choice > 0 ? wyrm_document_sprite (document, choice - 1) : NULL);
}

/* Takes the document. */
static void
ask (WyrmWindow *window, WyrmDocument *document)
{
  WyrmForm *form =
      wyrm_form_new (GTK_WIDGET (window), _ ("Import Sprites"), _ ("_Import"), chosen, window);
  g_autofree const char **names = g_new0 (const char *, document->sprites->len + 2);

  names[0] = _ ("All Sprites");
  for (guint i = 0; i < document->sprites->len; i++)
    names[i + 1] = wyrm_document_sprite (document, i)->name;
  wyrm_form_add_choice (form, "sprite", _ ("Sprite"), 0, names);
  wyrm_form_set_state (form, document, (GDestroyNotify) wyrm_document_free);
  gtk_window_present (GTK_WINDOW (form));
}

static gpointer
load (gpointer path, WyrmProgress *progress, GError **error)
{
  return wyrm_document_load (path, error);
}

static void
loaded (gpointer window, gpointer result, const GError *error)
{
  g_autoptr (WyrmDocument) document = result;

  if (document != NULL && document->sprites->len > 1)
    ask (window, g_steal_pointer (&document));
  else if (document != NULL)
    add (window, document, NULL);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    wyrm_dialog_error (window, _ ("Could Not Import the Sprites"), error->message, NULL);
}

void
wyrm_document_import (WyrmWindow *window, const char *path)
{
  static const WyrmJobKind kind = { load, loaded, g_free, (GDestroyNotify) wyrm_document_free };

  wyrm_activity_run (GTK_WIDGET (window), _ ("Reading the sprites"), &kind, g_strdup (path),
                     window);
}
