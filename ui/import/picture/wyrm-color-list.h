/* Each colour of a picture beside the TIA value that it becomes, which a click changes.
 *
 * It emits "changed" (WyrmColorList *) when the user has remapped one.
 */
#pragma once

#include "import/picture/wyrm-picture-import.h"

#include <adwaita.h>

#define WYRM_TYPE_COLOR_LIST (wyrm_color_list_get_type ())
G_DECLARE_FINAL_TYPE (WyrmColorList, wyrm_color_list, WYRM, COLOR_LIST, AdwBin)

/* The list changes options->remaps. The options must outlast it. */
GtkWidget *wyrm_color_list_new (WyrmPictureOptions *options);
void wyrm_color_list_show (WyrmColorList *self, const WyrmColorMatches *colors);
