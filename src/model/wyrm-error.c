#include "model/wyrm-error.h"

G_DEFINE_QUARK (wyrm_error, wyrm_error)

gboolean
wyrm_fail (GError **error, WyrmErrorCode code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (WYRM_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}
