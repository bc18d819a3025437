/* The menus in ui/window/menus, which between them name every command.
 *
 * Each file holds the submenu of one kind of object, and a WyrmMenuButton beside that object shows
 * it; the submenu's "hint" names the button. A second submenu is never shown: it is for commands
 * that have a button of their own. An item's attributes are "label", "action", "target", its key as
 * "accel", other keys as "also", and a "hint" for tooltips and searches.
 */
#pragma once

#include <adwaita.h>

typedef struct {
  char *title; /* the label, with no mnemonic */
  char *group; /* the title of the submenu that holds it */
  char *action;
  GVariant *target;          /* or NULL */
  char *accel, *also, *hint; /* each may be NULL */
} WyrmMenuItem;

/* The items of the file NAME.ui. Like the list below, they last as long as the program. */
GMenuModel *wyrm_menus_get (const char *name);

/* Every WyrmMenuItem with an action. Those of one group are together. */
const GPtrArray *wyrm_menus_list_items (void);

/* The item's key as the user knows it, or NULL. */
char *wyrm_menu_item_dup_keys (const WyrmMenuItem *item);

/* Shows a menu at a point of a widget, as for a right click. */
void wyrm_menus_pop_up (const char *name, GtkWidget *widget, double x, double y);

/* Shows the menu that its property "menu" names, under its title or under "icon-name". */
#define WYRM_TYPE_MENU_BUTTON (wyrm_menu_button_get_type ())
G_DECLARE_FINAL_TYPE (WyrmMenuButton, wyrm_menu_button, WYRM, MENU_BUTTON, AdwBin)
