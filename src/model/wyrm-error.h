/* The error domain for everything that Wyrm refuses. Messages name the place, then the cause. */
#pragma once

#include <glib.h>

#define WYRM_ERROR (wyrm_error_quark ())

typedef enum {
  WYRM_ERROR_MALFORMED,  /* the input is damaged, or is not what it claims to be */
  WYRM_ERROR_TOO_NEW,    /* a later release wrote it */
  WYRM_ERROR_LIMIT,      /* it is beyond one of wyrm-limits.h, or a cartridge's size */
  WYRM_ERROR_IMPOSSIBLE, /* the hardware, or the chosen target, cannot show it */
  WYRM_ERROR_NOT_FOUND,  /* a name or id refers to nothing */
} WyrmErrorCode;

GQuark wyrm_error_quark (void);

/* Sets error and returns FALSE, for `return wyrm_fail (...)`. */
gboolean wyrm_fail (GError **error, WyrmErrorCode code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
