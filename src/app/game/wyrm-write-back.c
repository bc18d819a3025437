#include "app/game/wyrm-write-back.h"

#include "model/wyrm-error.h"
#include "model/wyrm-io.h"
#include "solve/fit/wyrm-fit-sprite.h"

#include <glib/gi18n.h>

WyrmWriteBack *
wyrm_write_back_new (const WyrmDocument *document, const WyrmBuild *build, const bool *written)
{
  WyrmWriteBack *write = g_new0 (WyrmWriteBack, 1);

  write->document = wyrm_document_copy (document);
  write->build = wyrm_build_ref (build);
  write->written = g_memdup2 (written, g_bytes_get_size (build->image));
  if (build->kind == WYRM_BUILD_ROM)
    write->rom_path = wyrm_patched_copy_path (build->path);
  return write;
}

static void
forget_outcome (WyrmWriteBack *write)
{
  g_clear_pointer (&write->patch, wyrm_patch_free);
  g_clear_pointer (&write->rewrite, wyrm_rewrite_free);
}

void
wyrm_write_back_free (WyrmWriteBack *write)
{
  forget_outcome (write);
  wyrm_document_free (write->document);
  wyrm_build_unref (write->build);
  g_free (write->written);
  g_free (write->rom_path);
  g_free (write);
}

static gboolean
refuse (const GPtrArray *sentences, GError **error)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < sentences->len; i++)
    g_string_append_printf (lines, "%s%s", i > 0 ? "\n" : "", (char *) sentences->pdata[i]);
  return wyrm_fail (error, WYRM_ERROR_MALFORMED, "%s", lines->str);
}

gboolean
wyrm_write_back_prepare (WyrmWriteBack *write, WyrmProgress *progress, GError **error)
{
  forget_outcome (write);
  if (!wyrm_fit_document (write->document, progress, error))
    return FALSE;
  write->patch = wyrm_patch_new (write->document, write->build, write->keep, write->written);
  if (write->patch->conflicts->len > 0)
    return refuse (write->patch->conflicts, error);
  if (write->patch->problems->len > 0 && !write->skip_problems)
    return refuse (write->patch->problems, error);
  write->rewrite = wyrm_rewrite_new (write->build, write->patch->image, write->replace_expressions,
                                     progress, error);
  return write->rewrite != NULL;
}

WyrmObstacle
wyrm_write_back_obstacle (const WyrmWriteBack *write, const GError *error)
{
  if (write->patch == NULL)
    return WYRM_OBSTACLE_OTHER;
  if (write->patch->conflicts->len > 0)
    return WYRM_OBSTACLE_CONFLICTS;
  if (write->patch->problems->len > 0 && !write->skip_problems)
    return WYRM_OBSTACLE_PROBLEMS;
  return g_error_matches (error, WYRM_ERROR, WYRM_ERROR_IMPOSSIBLE) ? WYRM_OBSTACLE_EXPRESSIONS
                                                                    : WYRM_OBSTACLE_OTHER;
}

gboolean
wyrm_write_back_apply (const WyrmWriteBack *write, WyrmProgress *progress, GError **error)
{
  g_return_val_if_fail (write->rewrite != NULL, FALSE);

  if (write->rewrite->n_bytes == 0)
    return TRUE;
  if (write->build->kind != WYRM_BUILD_ROM)
    return wyrm_rewrite_apply (write->rewrite, progress, error);
  if (wyrm_io_is_same_file (write->rom_path, write->build->path))
    return wyrm_fail (error, WYRM_ERROR_MALFORMED,
                      _ ("%s: the patched copy needs a name other than the ROM's own."),
                      write->build->name);
  return wyrm_io_write (write->rom_path, write->rewrite->image, error);
}

gboolean
wyrm_write_back_update (const WyrmWriteBack *write, WyrmDocument *document)
{
  return write->build->kind != WYRM_BUILD_ROM &&
         wyrm_patch_pull (document, write->build, write->rewrite->image, WYRM_KEEP_GAME);
}
