/* Everything that a window can do. A feature is one function that attaches it to a new window. */
#pragma once

#include "ui/window/wyrm-window.h"

void wyrm_features_attach (WyrmWindow *window);
