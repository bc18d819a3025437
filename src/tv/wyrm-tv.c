#include "tv/wyrm-tv.h"

#include <glib.h>

/* A scanline is 228 colour clocks, and the picture window fills a 4:3 screen. */
#define RATE(clock, scanlines) ((clock) / 228.0 / (scanlines))
#define ASPECT(rows) (4.0 / 3.0 * (rows) / WYRM_SCREEN_WIDTH)

static const WyrmTvInfo standards[WYRM_N_TVS] = {
  { "ntsc", "NTSC", WYRM_ENCODING_NTSC, false, RATE (3579545, 262), 262, 23, 228, ASPECT (228) },
  { "pal", "PAL", WYRM_ENCODING_PAL, true, RATE (3546894, 312), 312, 32, 274, ASPECT (274) },
  { "pal60", "PAL60", WYRM_ENCODING_PAL, false, RATE (3546894, 262), 262, 23, 228, ASPECT (228) },
  { "secam", "SECAM", WYRM_ENCODING_SECAM, true, RATE (3562500, 312), 312, 32, 274, ASPECT (274) },
};

const WyrmTvInfo *
wyrm_tv_info (WyrmTv tv)
{
  g_return_val_if_fail (tv < WYRM_N_TVS, standards);

  return &standards[tv];
}

bool
wyrm_tv_from_id (const char *id, WyrmTv *tv)
{
  for (WyrmTv each = 0; each < WYRM_N_TVS; each++) {
    if (g_ascii_strcasecmp (id, standards[each].id) == 0) {
      *tv = each;
      return true;
    }
  }
  return false;
}

WyrmTv
wyrm_tv_from_encoding (WyrmEncoding encoding)
{
  static const WyrmTv first[WYRM_N_ENCODINGS] = { WYRM_TV_NTSC, WYRM_TV_PAL, WYRM_TV_SECAM };

  return first[encoding];
}
