/* Any text is read or refused, and its likely sprites import as a document that can be saved. */
#include "import/source/wyrm-table-import.h"
#include "model/wyrm-file.h"
#include "tests/fuzz/wyrm-fuzz.h"

static GBytes *input;

/* A name of even length is the input again, and any other is missing. */
static GBytes *
fetch (const char *path, GError **error)
{
  return strlen (path) % 2 == 0 ? g_bytes_ref (input) : NULL;
}

static void
try_import (const WyrmSource *source, const GArray *picks, const WyrmTableImportOptions *settings)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WyrmImport) import = wyrm_import_tables (settings, source, picks, &error);

  g_assert_true ((import == NULL) == (error != NULL));
  g_assert_true (error == NULL || g_utf8_validate (error->message, -1, NULL));
  if (import == NULL)
    return;
  for (guint i = 0; i < import->notes->len; i++)
    g_assert_true (g_utf8_validate (import->notes->pdata[i], -1, NULL));

  g_autoptr (GBytes) saved = wyrm_document_to_bytes (import->document);
  g_autoptr (WyrmDocument) reopened = wyrm_document_from_bytes (saved, "saved", &error);

  g_assert_no_error (error);
  g_assert_cmpuint (wyrm_document_n_frames (reopened), ==,
                    wyrm_document_n_frames (import->document));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) contents = input = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (WyrmSource) source =
      wyrm_source_read (contents, "fuzz", &(WyrmSourceOptions){ .fetch = fetch }, &error);

  g_assert_true ((source == NULL) == (error != NULL));
  if (source == NULL)
    return 0;

  g_autoptr (GArray) picks = wyrm_picks_likely (source);

  try_import (source, picks, &(WyrmTableImportOptions){ 0 });
  if (picks->len == 0)
    return 0;

  const WyrmSourceTable **slots = g_array_index (picks, WyrmPick, 0).tables[size % 2];

  /* And with tables in parts that they were never meant for. */
  for (int role = size % 2 == 0; role < WYRM_N_TABLE_ROLES; role++)
    slots[role] = source->tables->pdata[(size / 2 + role) % source->tables->len];
  try_import (source, picks,
              &(WyrmTableImportOptions){ .frame_height = (int) size % 7,
                                         .pixel_width = 1 << size % 3,
                                         .packing = size / 3 % 4,
                                         .one_sprite = size % 5 == 0,
                                         .target = { .has_kind = size % 11 < WYRM_N_KINDS,
                                                     .kind = size % 11 % WYRM_N_KINDS } });
  return 0;
}
