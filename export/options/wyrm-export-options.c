#include "export/options/wyrm-export-options.h"

void
wyrm_export_warn (const WyrmExportOptions *options, const char *format, ...)
{
  va_list arguments;

  if (options->warnings == NULL)
    return;
  va_start (arguments, format);
  g_ptr_array_add (options->warnings, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}
