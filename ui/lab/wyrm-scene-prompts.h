/* The forms of the lab. Each opens over parent and returns at once. */
#pragma once

#include "app/lab/wyrm-lab-state.h"

#include <gtk/gtk.h>

void wyrm_prompt_scene (GtkWidget *parent, WyrmLabState *lab);

/* The selected object. */
void wyrm_prompt_object (GtkWidget *parent, WyrmLabState *lab);

/* Translated. */
const char *wyrm_role_name (WyrmRole role);
