/* Offers the work that a crash left behind, one document at a time. */
#pragma once

#include "ui/window/wyrm-window.h"

/* Asks over window, if there is anything to ask. */
void wyrm_recovery_offer (WyrmWindow *window);
