/* The version pins do not check .ui files, so this builds every template in the resources. */
#include <adwaita.h>

static void
test_template (gconstpointer path)
{
  g_autoptr (GBytes) contents = g_resources_lookup_data (path, 0, NULL);
  g_autoptr (GRegex) pattern = g_regex_new ("<template class=\"(\\w+)\"", 0, 0, NULL);
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GError) error = NULL;

  if (!g_regex_match (pattern, g_bytes_get_data (contents, NULL), 0, &match)) {
    gtk_builder_add_from_resource (builder, path, &error);
    g_assert_no_error (error);
    return;
  }

  g_autofree char *name = g_match_info_fetch (match, 1);
  const GType type = gtk_builder_get_type_from_name (builder, name);

  g_assert_true (g_type_is_a (type, GTK_TYPE_WIDGET));

  GtkWidget *widget = g_object_ref_sink (g_object_new (type, NULL));

  if (GTK_IS_WINDOW (widget))
    gtk_window_destroy (GTK_WINDOW (widget));
  g_assert_finalize_object (widget);
}

/* Returns how many it found. */
static int
add_tests (void)
{
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_free);
  int count = 0;

  g_ptr_array_add (folders, g_strdup ("/org/wyrm/Wyrm/"));
  for (guint i = 0; i < folders->len; i++) {
    g_auto (GStrv) names = g_resources_enumerate_children (folders->pdata[i], 0, NULL);

    for (char **name = names; *name != NULL; name++) {
      g_autofree char *path = g_strconcat (folders->pdata[i], *name, NULL);

      if (g_str_has_suffix (path, "/")) {
        g_ptr_array_add (folders, g_steal_pointer (&path));
      } else if (g_str_has_suffix (path, ".ui")) {
        g_test_add_data_func_full (path, g_strdup (path), test_template, g_free);
        count++;
      }
    }
  }
  return count;
}

int
main (int argc, char **argv)
{
  g_setenv ("GTK_A11Y", "none", TRUE);
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  g_assert_cmpint (add_tests (), >, 0);
  return g_test_run ();
}
