/* Cards in a GtkFlowBox, each with a picture of a document and a title. */
#pragma once

#include "edit/wyrm-template.h"

#include <gtk/gtk.h>

/* Takes the document. hint, which may be NULL, is the card's tooltip. */
void wyrm_cards_add (GtkFlowBox *cards, WyrmDocument *document, const char *title,
                     const char *hint);

/* Adds the first count templates, so that each card's index is its WyrmTemplate. */
void wyrm_cards_add_templates (GtkFlowBox *cards, int count);
