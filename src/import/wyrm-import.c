#include "import/wyrm-import.h"

#include "model/wyrm-error.h"
#include "model/wyrm-io.h"
#include "model/wyrm-validate.h"

#include <glib/gi18n.h>

enum { MAX_NOTES = 100 };

GBytes *
wyrm_fetch_file (const char *path, GError **error)
{
  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return wyrm_io_read (path, error);

  g_autofree char *name = g_filename_display_name (path);

  wyrm_fail (error, WYRM_ERROR_NOT_FOUND, _ ("%s: there is no such file"), name);
  return NULL;
}

char *
wyrm_path_beside (const char *path, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *relative = g_strdelimit (g_strdup (name), "\\", '/');

  if (g_path_is_absolute (relative) || g_str_equal (folder, "."))
    return g_steal_pointer (&relative);
  return g_build_filename (folder, relative, NULL);
}

char *
wyrm_path_stem (const char *path)
{
  char *name = g_filename_display_basename (path);
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot != name)
    *dot = '\0';
  return name;
}

WyrmImport *
wyrm_import_new (WyrmTv tv)
{
  WyrmImport *import = g_new0 (WyrmImport, 1);

  import->document = wyrm_document_new ();
  import->document->tv = tv;
  import->notes = g_ptr_array_new_with_free_func (g_free);
  return import;
}

void
wyrm_import_free (WyrmImport *import)
{
  wyrm_document_free (import->document);
  g_ptr_array_unref (import->notes);
  g_free (import);
}

void
wyrm_note (GPtrArray *notes, const char *format, ...)
{
  va_list arguments;

  if (notes->len == MAX_NOTES)
    g_ptr_array_add (notes, g_strdup (_ ("There are more notes than can be listed.")));
  if (notes->len > MAX_NOTES)
    return;

  va_start (arguments, format);
  g_autofree char *note = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (!g_ptr_array_find_with_equal_func (notes, note, g_str_equal, NULL))
    g_ptr_array_add (notes, g_steal_pointer (&note));
}

/* There are fewer TIA colours than a document has room for. */
WyrmSwatchId
wyrm_import_swatch (WyrmImport *import, uint8_t value)
{
  return wyrm_document_ensure_swatch (import->document, import->document->tv, value & 0xFE);
}

/* Two PAL colours may suggest one NTSC colour, so the import's own standard counts too. */
static const WyrmSwatch *
find_twin (const WyrmDocument *document, const WyrmColor *color, const WyrmImport *import)
{
  const WyrmTv own_tv = import->document->tv;

  for (guint i = 0; i < document->swatches->len; i++) {
    const WyrmSwatch *swatch = wyrm_document_swatch (document, i);

    if (import->has_every_standard &&
        memcmp (swatch->color.value, color->value, sizeof color->value) != 0)
      continue;
    if (wyrm_color_value (&swatch->color, document->tv) == wyrm_color_value (color, document->tv) &&
        wyrm_color_value (&swatch->color, own_tv) == wyrm_color_value (color, own_tv))
      return swatch;
  }
  return NULL;
}

static gboolean
merge_swatches (const WyrmImport *import, WyrmDocument *into, WyrmSwatchId *ids, GError **error)
{
  const WyrmDocument *from = import->document;

  for (guint i = 0; i < from->swatches->len; i++) {
    const WyrmSwatch *swatch = wyrm_document_swatch (from, i);
    const WyrmSwatch *same = find_twin (into, &swatch->color, import);

    if (same == NULL)
      same = wyrm_document_add_swatch (into, swatch->name, swatch->color);
    if (same == NULL)
      return wyrm_fail (error, WYRM_ERROR_LIMIT,
                        _ ("The document would have more than %d swatches. Delete some, or import "
                           "fewer tones."),
                        WYRM_MAX_SWATCHES);
    ids[swatch->id] = same->id;
  }
  return TRUE;
}

static void
recolor (WyrmFrame *frame, const WyrmSwatchId *ids)
{
  for (int i = 0; i < wyrm_frame_n_rows (frame); i++)
    frame->rows[i].swatch = ids[frame->rows[i].swatch];
  for (int i = 0; frame->sketch != NULL && i < frame->shape.width * frame->shape.height; i++)
    frame->sketch[i] = wyrm_cell (ids[frame->sketch[i].a], ids[frame->sketch[i].b]);
}

static void
make_name_unique (WyrmSprite *sprite, GHashTable *names)
{
  g_autofree char *stem = g_strdup (sprite->name);

  for (int number = 2; g_hash_table_contains (names, sprite->name); number++) {
    g_free (sprite->name);
    sprite->name = g_strdup_printf ("%s %d", stem, number);
  }
  g_hash_table_add (names, sprite->name);
}

/* The sprites from `first` on came from an import, and have new ids. */
static void
relink_backdrops (const WyrmDocument *from, WyrmDocument *into, guint first)
{
  for (guint i = first; i < into->sprites->len; i++) {
    WyrmBackdrop *backdrop = &wyrm_document_sprite (into, i)->backdrop;
    guint index;

    if (backdrop->kind == WYRM_BACKDROP_PLAYFIELD &&
        g_ptr_array_find (from->sprites, wyrm_document_find_sprite (from, backdrop->playfield),
                          &index))
      backdrop->playfield = wyrm_document_sprite (into, first + index)->id;
  }
}

WyrmId
wyrm_import_merge (const WyrmImport *import, WyrmDocument *document, GError **error)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  WyrmSwatchId ids[WYRM_MAX_SWATCHES + 1] = { 0 };
  const guint first = document->sprites->len;

  if (!merge_swatches (import, document, ids, error))
    return 0;
  for (guint i = 0; i < first; i++)
    g_hash_table_add (names, wyrm_document_sprite (document, i)->name);
  for (guint i = 0; i < import->document->sprites->len; i++) {
    WyrmSprite *sprite = wyrm_sprite_copy (wyrm_document_sprite (import->document, i));

    for (guint frame = 0; frame < sprite->frames->len; frame++)
      recolor (wyrm_sprite_edit_frame (sprite, frame), ids);
    make_name_unique (sprite, names);
    wyrm_document_add_sprite (document, sprite);
  }
  relink_backdrops (import->document, document, first);
  if (!wyrm_document_validate (document, NULL, error))
    return 0;
  return wyrm_document_sprite (document, first)->id;
}

void
wyrm_import_target_apply (const WyrmImportTarget *target, WyrmRules *rules)
{
  for (WyrmRule rule = 0; rule < WYRM_N_RULES; rule++) {
    if (target->given_rules >> rule & 1)
      wyrm_rules_set (rules, rule, wyrm_rules_get (&target->rules, rule));
  }
}
