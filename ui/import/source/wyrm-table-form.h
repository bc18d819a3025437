/* The settings of an import of tables, and what the current table is paired with, as the fields of
 * a form.
 *
 * It emits "changed" after any of them, and "pair-all" for its button.
 */
#pragma once

#include "ui/common/wyrm-form.h"
#include "ui/import/source/wyrm-table-item.h"

#define WYRM_TYPE_TABLE_FORM (wyrm_table_form_get_type ())
G_DECLARE_FINAL_TYPE (WyrmTableForm, wyrm_table_form, WYRM, TABLE_FORM, GObject)

/* Adds the fields. The result must not outlast the form. */
WyrmTableForm *wyrm_table_form_new (WyrmForm *form);

/* Shows an item's pairings, and from then on changes them. item may be NULL. */
void wyrm_table_form_set_item (WyrmTableForm *self, WyrmTableItem *item);

/* Sets all of a set of options but its row order. */
void wyrm_table_form_read (WyrmTableForm *self, WyrmTableImportOptions *options);
