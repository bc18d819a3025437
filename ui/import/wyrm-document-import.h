/* Adds the sprites of another document to the window's. Where it has several, it asks which. */
#pragma once

#include "ui/window/wyrm-window.h"

void wyrm_document_import (WyrmWindow *window, const char *path);
