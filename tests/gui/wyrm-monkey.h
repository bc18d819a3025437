/* Works the window on top at random. It finds the commands in the menus and the controls among the
 * widgets on screen, so a new one is tried without being listed anywhere. */
#pragma once

#include <gtk/gtk.h>

/* Does one thing, and returns what that was. It says so in the test's log beforehand. */
char *wyrm_monkey_step (GRand *random);
