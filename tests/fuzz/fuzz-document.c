/* Whatever opens must save as something that opens the same, and must export or be refused. */
#include "export/wyrm-export.h"
#include "model/wyrm-file.h"
#include "tests/fuzz/wyrm-fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new_static (data, size);
  g_autoptr (WyrmDocument) document = wyrm_document_from_bytes (input, "fuzz", NULL);

  if (document == NULL)
    return 0;

  g_autoptr (GBytes) saved = wyrm_document_to_bytes (document);
  g_autoptr (WyrmDocument) reopened = wyrm_document_from_bytes (saved, "saved", NULL);
  const WyrmExportOptions options = { .format = size % WYRM_N_FORMATS, .tv = document->tv };
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) exported = wyrm_export (document, &options, &error);

  g_assert_true (wyrm_document_equal (document, reopened));
  g_assert_true ((exported == NULL) == (error != NULL));
  return 0;
}
