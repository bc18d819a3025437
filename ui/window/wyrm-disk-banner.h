/* A strip that says when another program has changed or removed the document's file. */
#pragma once

#include "ui/window/wyrm-window.h"

#define WYRM_TYPE_DISK_BANNER (wyrm_disk_banner_get_type ())
G_DECLARE_FINAL_TYPE (WyrmDiskBanner, wyrm_disk_banner, WYRM, DISK_BANNER, AdwBin)

void wyrm_disk_banner_attach (WyrmWindow *window);
