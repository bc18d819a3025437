/* A form whose edit shows while it is filled in, in the window and on a canvas of its own.
 * Accepting makes one undo step, and cancelling leaves nothing. */
#pragma once

#include "app/workspace/wyrm-transaction.h"
#include "ui/common/wyrm-form.h"

/* Makes the whole edit from the form's fields. It is given the unchanged document each time. */
typedef void (*WyrmLiveEdit) (WyrmTransaction *edit, WyrmForm *form);

/* parent is in a document's window. Add the fields, and then present the form. undo_name is
 * translated, and outlasts the form. */
WyrmForm *wyrm_live_form_new (GtkWidget *parent, WyrmWorkspace *workspace, const char *title,
                              const char *undo_name, WyrmLiveEdit apply);
