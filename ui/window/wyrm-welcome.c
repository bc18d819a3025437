#include "ui/window/wyrm-welcome.h"

#include "model/wyrm-file.h"
#include "ui/common/wyrm-cards.h"
#include "ui/common/wyrm-settings.h"
#include "ui/window/wyrm-open.h"

#include <glib/gi18n.h>

#define EXAMPLES "/org/wyrm/Wyrm/examples/"

enum { MAX_RECENT = 6 };

struct _WyrmWelcome {
  AdwBin parent_instance;
  WyrmWindow *window;
  GStrv example_names;     /* owned; in the order of their cards */
  GPtrArray *recent_files; /* owned; the GFile of each row */

  /* Template children. */
  GtkFlowBox *templates, *examples;
  GtkCheckButton *with_picture;
  GtkListBox *recent;
  GtkWidget *recent_section;
};

G_DEFINE_FINAL_TYPE (WyrmWelcome, wyrm_welcome, ADW_TYPE_BIN)

static WyrmDocument *
load_example (gconstpointer name)
{
  g_autofree char *path = g_strconcat (EXAMPLES, name, NULL);
  g_autoptr (GBytes) contents = g_resources_lookup_data (path, 0, NULL);

  return wyrm_document_from_bytes (contents, name, NULL);
}

static void
card_activated (WyrmWelcome *self, GtkFlowBoxChild *card, GtkFlowBox *cards)
{
  const int index = gtk_flow_box_child_get_index (card);
  g_autofree char *name = cards == self->examples ? g_strdup (self->example_names[index]) : NULL;
  WyrmDocument *document;

  if (name != NULL)
    document = load_example (name);
  else if (gtk_check_button_get_active (self->with_picture))
    document = wyrm_template_new (index);
  else
    document = wyrm_template_new_empty (index);
  wyrm_document_file_adopt (wyrm_window_get_file (self->window), document,
                            &(WyrmFileOrigin){ .name = name }, TRUE);
}

static int
compare_names (const void *first, const void *second)
{
  g_autofree char *one = g_utf8_collate_key_for_filename (*(const char *const *) first, -1);
  g_autofree char *other = g_utf8_collate_key_for_filename (*(const char *const *) second, -1);

  return strcmp (one, other);
}

static void
add_examples (WyrmWelcome *self)
{
  GStrv names = g_resources_enumerate_children (EXAMPLES, 0, NULL);

  self->example_names = names;
  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  for (char **name = names; *name != NULL; name++) {
    g_autofree char *title = g_strndup (*name, strlen (*name) - strlen (WYRM_DOCUMENT_SUFFIX));

    wyrm_cards_add (self->examples, load_example, g_intern_string (*name), title, NULL);
  }
}

static GStrv
list_recent (WyrmWindow *window)
{
  g_autoptr (GVariant) paths = g_settings_get_value (wyrm_settings (), "recent-files");

  return g_variant_dup_bytestring_array (paths, NULL);
}

static void
add_recent (WyrmWelcome *self)
{
  g_auto (GStrv) paths = list_recent (self->window);

  for (char **path = paths; *path != NULL; path++) {
    g_autofree char *name = g_filename_display_basename (*path);
    g_autofree char *place = g_filename_display_name (*path);

    if (!g_file_test (*path, G_FILE_TEST_EXISTS))
      continue;

    GtkWidget *row =
        g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

    g_object_set (row, "title", name, "subtitle", place, NULL);
    g_ptr_array_add (self->recent_files, g_file_new_for_path (*path));
    gtk_list_box_append (self->recent, row);
    gtk_widget_set_visible (self->recent_section, TRUE);
  }
}

static void
recent_activated (WyrmWelcome *self, GtkListBoxRow *row)
{
  g_autoptr (GFile) file =
      g_object_ref (self->recent_files->pdata[gtk_list_box_row_get_index (row)]);

  wyrm_open_file (self->window, file);
}

static void
editor_changed (WyrmWelcome *self, guint changes)
{
  if (changes & WYRM_CHANGE_DOCUMENT)
    wyrm_window_cover_body (self->window, NULL);
}

static void
wyrm_welcome_dispose (GObject *object)
{
  g_clear_pointer (&WYRM_WELCOME (object)->example_names, g_strfreev);
  g_clear_pointer (&WYRM_WELCOME (object)->recent_files, g_ptr_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (object), WYRM_TYPE_WELCOME);

  G_OBJECT_CLASS (wyrm_welcome_parent_class)->dispose (object);
}

static void
wyrm_welcome_class_init (WyrmWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_welcome_dispose;

  gtk_widget_class_set_css_name (widget_class, "welcome");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/window/wyrm-welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmWelcome, templates);
  gtk_widget_class_bind_template_child (widget_class, WyrmWelcome, with_picture);
  gtk_widget_class_bind_template_child (widget_class, WyrmWelcome, examples);
  gtk_widget_class_bind_template_child (widget_class, WyrmWelcome, recent);
  gtk_widget_class_bind_template_child (widget_class, WyrmWelcome, recent_section);
  gtk_widget_class_bind_template_callback (widget_class, card_activated);
  gtk_widget_class_bind_template_callback (widget_class, recent_activated);
}

static void
wyrm_welcome_init (WyrmWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
wyrm_welcome_show (WyrmWindow *window)
{
  WyrmWelcome *self = g_object_new (WYRM_TYPE_WELCOME, NULL);

  self->window = window;
  self->recent_files = g_ptr_array_new_with_free_func (g_object_unref);
  wyrm_cards_add_templates (self->templates, WYRM_N_TEMPLATES);
  add_examples (self);
  add_recent (self);
  g_signal_connect_object (wyrm_window_get_editor (window), "changed", G_CALLBACK (editor_changed),
                           self, G_CONNECT_SWAPPED);
  wyrm_window_cover_body (window, GTK_WIDGET (self));
  gtk_widget_grab_focus (GTK_WIDGET (gtk_flow_box_get_child_at_index (self->templates, 0)));
}

static void
remember_file (WyrmWindow *window)
{
  const char *newest = wyrm_document_file_get_origin (wyrm_window_get_file (window))->path;
  g_auto (GStrv) before = list_recent (window);
  const char *paths[MAX_RECENT + 1] = { newest };
  int count = 1;

  if (newest == NULL || g_strcmp0 (newest, before[0]) == 0)
    return;
  for (char **path = before; *path != NULL && count < MAX_RECENT; path++) {
    if (!g_str_equal (*path, newest))
      paths[count++] = *path;
  }
  g_settings_set (wyrm_settings (), "recent-files", "^aay", paths);
}

static gboolean
show_if_open (gpointer window)
{
  if (gtk_widget_get_visible (window) && wyrm_open_is_unused (window))
    wyrm_welcome_show (window);
  return G_SOURCE_REMOVE;
}

/* Making a window and the cards together would hold the main thread. The cards still come before
 * the window is first drawn. */
void
wyrm_welcome_show_in_unused_window (WyrmWindow *window)
{
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, show_if_open,
                   g_object_ref (wyrm_open_unused_window (window)), g_object_unref);
}

void
wyrm_welcome_attach (WyrmWindow *window)
{
  g_signal_connect_object (wyrm_window_get_file (window), "changed", G_CALLBACK (remember_file),
                           window, G_CONNECT_SWAPPED);
}
