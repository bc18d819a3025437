#include "ui/common/wyrm-menus.h"

#include "ui/common/wyrm-accessibility.h"

#define FOLDER "/org/wyrm/Wyrm/window/menus/"

/* A file's <menu id="menu">, whose items are submenus. */
static GMenuModel *
load (const char *name)
{
  static GData *loaded;

  if (g_datalist_get_data (&loaded, name) == NULL) {
    g_autofree char *path = g_strconcat (FOLDER, name, ".ui", NULL);
    g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (path);

    g_datalist_set_data (&loaded, name, g_object_ref (gtk_builder_get_object (builder, "menu")));
  }
  return g_datalist_get_data (&loaded, name);
}

GMenuModel *
wyrm_menus_get (const char *name)
{
  g_autoptr (GMenuModel) items = g_menu_model_get_item_link (load (name), 0, G_MENU_LINK_SUBMENU);

  return items; /* the loaded menu keeps a reference */
}

static char *
attribute_of (GMenuModel *menu, int index, const char *attribute)
{
  char *text = NULL;

  g_menu_model_get_item_attribute (menu, index, attribute, "s", &text);
  return text;
}

static char *
title_of (GMenuModel *menu, int index)
{
  g_autofree char *label = attribute_of (menu, index, G_MENU_ATTRIBUTE_LABEL);
  GString *title = g_string_new (label);

  g_string_replace (title, "_", "", 1);
  return g_string_free (title, FALSE);
}

static void
add_item (GPtrArray *items, GMenuModel *menu, int index, const char *group)
{
  const WyrmMenuItem item = {
    .action = attribute_of (menu, index, G_MENU_ATTRIBUTE_ACTION),
    .title = title_of (menu, index),
    .group = g_strdup (group),
    .target = g_menu_model_get_item_attribute_value (menu, index, G_MENU_ATTRIBUTE_TARGET, NULL),
    .accel = attribute_of (menu, index, "accel"),
    .also = attribute_of (menu, index, "also"),
    .hint = attribute_of (menu, index, "hint"),
  };

  g_ptr_array_add (items, g_memdup2 (&item, sizeof item));
}

/* Adds the items of a menu and of its sections. The submenus that it meets join the queue, each as
 * a GMenuItem. */
static void
add_group (GPtrArray *items, GMenuModel *menu, const char *group, GMenu *queue)
{
  g_autoptr (GPtrArray) sections = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (sections, g_object_ref (menu));
  for (guint s = 0; s < sections->len; s++) {
    GMenuModel *section = g_ptr_array_index (sections, s);

    for (int i = 0; i < g_menu_model_get_n_items (section); i++) {
      g_autoptr (GMenuItem) item = g_menu_item_new_from_model (section, i);
      g_autoptr (GMenuModel) submenu = g_menu_item_get_link (item, G_MENU_LINK_SUBMENU);
      GMenuModel *inner = g_menu_item_get_link (item, G_MENU_LINK_SECTION);

      if (inner != NULL)
        g_ptr_array_add (sections, inner);
      else if (submenu != NULL)
        g_menu_append_item (queue, item);
      else
        add_item (items, section, i, group);
    }
  }
}

static void
add_file (GPtrArray *items, const char *name)
{
  g_autoptr (GMenu) queue = g_menu_new ();

  add_group (items, load (name), NULL, queue);
  for (int i = 0; i < g_menu_model_get_n_items (G_MENU_MODEL (queue)); i++) {
    g_autofree char *group = title_of (G_MENU_MODEL (queue), i);
    g_autoptr (GMenuModel) submenu =
        g_menu_model_get_item_link (G_MENU_MODEL (queue), i, G_MENU_LINK_SUBMENU);

    add_group (items, submenu, group, queue);
  }
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

const GPtrArray *
wyrm_menus_list_items (void)
{
  static GPtrArray *items;

  if (items != NULL)
    return items;

  g_auto (GStrv) files = g_resources_enumerate_children (FOLDER, 0, NULL);

  items = g_ptr_array_new ();
  qsort (files, g_strv_length (files), sizeof *files, compare_names);
  add_file (items, "main");
  for (char **file = files; *file != NULL; file++) {
    *strrchr (*file, '.') = '\0';
    if (!g_str_equal (*file, "main"))
      add_file (items, *file);
  }
  return items;
}

char *
wyrm_menu_item_dup_keys (const WyrmMenuItem *item)
{
  GdkModifierType modifiers;
  guint key;

  if (item->accel == NULL || !gtk_accelerator_parse (item->accel, &key, &modifiers))
    return NULL;
  return gtk_accelerator_get_label (key, modifiers);
}

/* A menu that closes on a submenu goes back to its first page and takes the focus along, after
 * which no key would reach the window. */
static void
return_focus (GtkWidget *popover)
{
  gtk_widget_activate_action (popover, "win.focus-page", NULL);
}

static GtkPopover *
find_popover (GtkWidget *widget, GMenuModel *menu)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    if (GTK_IS_POPOVER_MENU (child) &&
        gtk_popover_menu_get_menu_model (GTK_POPOVER_MENU (child)) == menu)
      return GTK_POPOVER (child);
  }
  return NULL;
}

void
wyrm_menus_pop_up (const char *name, GtkWidget *widget, double x, double y)
{
  GtkPopover *popover = find_popover (widget, wyrm_menus_get (name));

  if (popover == NULL) {
    popover = GTK_POPOVER (gtk_popover_menu_new_from_model (wyrm_menus_get (name)));
    gtk_widget_set_parent (GTK_WIDGET (popover), widget);
    g_signal_connect_object (widget, "destroy", G_CALLBACK (gtk_widget_unparent), popover,
                             G_CONNECT_SWAPPED);
    g_signal_connect (popover, "closed", G_CALLBACK (return_focus), NULL);
  }
  gtk_popover_set_pointing_to (popover, &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (popover);
}

struct _WyrmMenuButton {
  AdwBin parent_instance;
  GtkMenuButton *button; /* the child */
  GMenuModel *menu;
};

enum { PROP_MENU = 1, PROP_ICON_NAME };

G_DEFINE_FINAL_TYPE (WyrmMenuButton, wyrm_menu_button, ADW_TYPE_BIN)

/* A menu's many widgets are made when it is first opened, so that the launch is quick. */
static void
build_popover (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  gtk_menu_button_set_menu_model (button, WYRM_MENU_BUTTON (self)->menu);
  g_signal_connect (gtk_menu_button_get_popover (button), "closed", G_CALLBACK (return_focus),
                    NULL);
}

static void
set_menu (WyrmMenuButton *self, const char *name)
{
  g_autofree char *title = title_of (load (name), 0);
  g_autofree char *button_name = attribute_of (load (name), 0, "hint");
  const gboolean is_main = g_str_equal (name, "main");

  self->menu = wyrm_menus_get (name);
  if (gtk_menu_button_get_icon_name (self->button) == NULL)
    gtk_menu_button_set_label (self->button, title);
  gtk_menu_button_set_primary (self->button, is_main);
  gtk_menu_button_set_has_frame (self->button, is_main);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), button_name);
  wyrm_set_accessible_name (self->button, button_name);
}

static void
wyrm_menu_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  WyrmMenuButton *self = WYRM_MENU_BUTTON (object);

  if (id == PROP_MENU)
    set_menu (self, g_value_get_string (value));
  else
    gtk_menu_button_set_icon_name (self->button, g_value_get_string (value));
}

static void
wyrm_menu_button_class_init (WyrmMenuButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = wyrm_menu_button_set_property;
  g_object_class_install_property (
      object_class, PROP_MENU, g_param_spec_string ("menu", NULL, NULL, NULL, G_PARAM_WRITABLE));
  g_object_class_install_property (
      object_class, PROP_ICON_NAME,
      g_param_spec_string ("icon-name", NULL, NULL, NULL, G_PARAM_WRITABLE));
}

static void
wyrm_menu_button_init (WyrmMenuButton *self)
{
  self->button = GTK_MENU_BUTTON (gtk_menu_button_new ());
  gtk_menu_button_set_create_popup_func (self->button, build_popover, self, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}
