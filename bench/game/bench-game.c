/* How long a stroke takes to reach the running game, and the gallery to be listed. */
#include "../wyrm-clock.h"
#include "app/game/wyrm-game.h"
#include "app/workspace/wyrm-transaction.h"
#include "edit/wyrm-template.h"

#include <stdio.h>
