/* Cards in a GtkFlowBox, each with a picture of a document and a title. */
#pragma once

#include "edit/wyrm-template.h"

#include <gtk/gtk.h>

/* Makes the document to show, on another thread. data must last as long as the program. */
typedef WyrmDocument *(*WyrmCardLoader) (gconstpointer data);

/* hint, which may be NULL, is the card's tooltip. */
void wyrm_cards_add (GtkFlowBox *cards, WyrmCardLoader load, gconstpointer data, const char *title,
                     const char *hint);

/* Adds the first count templates, so that each card's index is its WyrmTemplate. */
void wyrm_cards_add_templates (GtkFlowBox *cards, int count);
