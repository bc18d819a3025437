/* The rows that edit the document's layout. Each change is an undo step. */
#pragma once

#include "app/workspace/wyrm-workspace.h"
#include "export/wyrm-export.h"

#include <adwaita.h>

#define WYRM_TYPE_LAYOUT_FORM (wyrm_layout_form_get_type ())
G_DECLARE_FINAL_TYPE (WyrmLayoutForm, wyrm_layout_form, WYRM, LAYOUT_FORM, AdwPreferencesGroup)

WyrmLayoutForm *wyrm_layout_form_new (WyrmWorkspace *workspace);

/* Shows only the settings that apply to a format, which may be none. */
void wyrm_layout_form_set_format (WyrmLayoutForm *self, WyrmFormat format);

/* Changes a setting of the document, as its row would. */
void wyrm_layout_form_change (WyrmLayoutForm *self, WyrmLayoutKey key, int value);
