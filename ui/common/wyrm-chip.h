/* A patch of colour with a few characters on it. */
#pragma once

#include "tv/wyrm-palette.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_CHIP (wyrm_chip_get_type ())
G_DECLARE_FINAL_TYPE (WyrmChip, wyrm_chip, WYRM, CHIP, GtkWidget)

GtkWidget *wyrm_chip_new (int width, int height);
void wyrm_chip_set (WyrmChip *self, WyrmRgb rgb, const char *text);
