#include "ui/common/wyrm-dialogs.h"

#include <glib/gi18n.h>

enum { DETAILS_WIDTH = 420, DETAILS_MAX_HEIGHT = 220, PAGE_WIDTH = 640, LONG_PAGE_HEIGHT = 600 };

/* Whom a dialog calls with its result. */
typedef struct {
  WyrmFileChosen callback; /* or a WyrmAnswered, which has the same type */
  GWeakRef owner;
  char *suffix; /* owned, or NULL; completes the name of a file to save */
  char *path;   /* owned, or NULL; the file that the user is asked about replacing */
} Reply;

static Reply *
reply_new (WyrmFileChosen callback, gpointer owner)
{
  Reply *reply = g_new0 (Reply, 1);

  reply->callback = callback;
  g_weak_ref_init (&reply->owner, owner);
  return reply;
}

static void
reply_free (gpointer data, GClosure *closure)
{
  Reply *reply = data;

  g_weak_ref_clear (&reply->owner);
  g_free (reply->suffix);
  g_free (reply->path);
  g_free (reply);
}

static void
reply_send (Reply *reply, const char *text)
{
  g_autoptr (GObject) owner = g_weak_ref_get (&reply->owner);

  g_weak_ref_set (&reply->owner, NULL);
  if (owner != NULL)
    reply->callback (owner, text);
}

static GtkWindow *
window_of (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

static void ask (GtkWidget *parent, const char *heading, const char *body,
                 const WyrmAnswer *answers, Reply *reply);

/* The chooser never saw the completed name, so nobody has agreed to replace that file. */
static void
ask_to_replace (GtkWindow *window, Reply *original, const char *path)
{
  const WyrmAnswer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { 0 },
  };
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *body = g_strdup_printf (_ ("A file named “%s” already exists."), name);
  g_autoptr (GObject) owner = g_weak_ref_get (&original->owner);
  Reply *reply = reply_new (original->callback, owner);

  reply->path = g_strdup (path);
  ask (GTK_WIDGET (window), _ ("Replace the File?"), body, answers, reply);
}

static void
chooser_responded (GtkNativeDialog *chooser, int response, Reply *reply)
{
  g_autoptr (GtkNativeDialog) held = g_object_ref (chooser);
  GtkWindow *window = gtk_native_dialog_get_transient_for (chooser);
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (held)) : NULL;
  const char *path = file != NULL ? g_file_peek_path (file) : NULL;

  g_signal_handlers_disconnect_by_func (window, gtk_native_dialog_hide, chooser);
  if (path == NULL || reply->suffix == NULL || strchr (strrchr (path, '/'), '.') != NULL ||
      g_file_test (path, G_FILE_TEST_EXISTS)) {
    reply_send (reply, path);
    return;
  }

  g_autofree char *completed = g_strconcat (path, ".", reply->suffix, NULL);

  if (g_file_test (completed, G_FILE_TEST_EXISTS))
    ask_to_replace (window, reply, completed);
  else
    reply_send (reply, completed);
}

static void
add_filters (GtkFileChooser *chooser, const WyrmFileRequest *request)
{
  g_autoptr (GtkFileFilter) wanted = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (wanted, request->filter_name);
  for (const char *const *suffix = request->suffixes; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix (wanted, *suffix);
  gtk_file_chooser_add_filter (chooser, wanted);

  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, all);
}

static void
release_chooser (gpointer chooser, GClosure *closure)
{
  g_object_unref (chooser);
}

static void
choose_file (GtkWidget *parent, GtkFileChooserAction action, const WyrmFileRequest *request,
             Reply *reply)
{
  GtkWindow *window = window_of (parent);
  GtkFileChooserNative *native =
      gtk_file_chooser_native_new (request->title, window, action, NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (native);

  /* GTK does not own a native dialog. This handler does, until the response or the window's end. */
  g_signal_connect_data (window, "destroy", G_CALLBACK (gtk_native_dialog_hide), native,
                         release_chooser, G_CONNECT_SWAPPED);

  if (request->suffixes != NULL)
    add_filters (chooser, request);
  if (request->folder != NULL && g_file_test (request->folder, G_FILE_TEST_IS_DIR)) {
    g_autoptr (GFile) folder = g_file_new_for_path (request->folder);

    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  }
  if (action == GTK_FILE_CHOOSER_ACTION_SAVE && request->name != NULL)
    gtk_file_chooser_set_current_name (chooser, request->name);

  g_signal_connect_data (native, "response", G_CALLBACK (chooser_responded), reply, reply_free, 0);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (native), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (native));
}

void
wyrm_dialog_open_file (GtkWidget *parent, const WyrmFileRequest *request, WyrmFileChosen chosen,
                       gpointer owner)
{
  choose_file (parent, GTK_FILE_CHOOSER_ACTION_OPEN, request, reply_new (chosen, owner));
}

void
wyrm_dialog_save_file (GtkWidget *parent, const WyrmFileRequest *request, WyrmFileChosen chosen,
                       gpointer owner)
{
  Reply *reply = reply_new (chosen, owner);

  reply->suffix = request->suffixes ? g_strdup (request->suffixes[0]) : NULL;
  choose_file (parent, GTK_FILE_CHOOSER_ACTION_SAVE, request, reply);
}

char *
wyrm_dialog_shorten (const char *message)
{
  /* A quoted name, a word such as a path, and the whole message. */
  static const char *const patterns[] = { "(“[^”]{50})[^”]{20,}([^”]{20}”)",
                                          "(\\S{160})\\S{20,}(\\S{80})",
                                          "^(.{900}).{20,}(.{300})$" };
  char *text = g_utf8_make_valid (message, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++) {
    g_autoptr (GRegex) pattern = g_regex_new (patterns[i], G_REGEX_DOTALL, 0, NULL);
    g_autofree char *longer = text;

    text = g_regex_replace (pattern, longer, -1, 0, "\\1…\\2", 0, NULL);
  }
  return text;
}

static AdwMessageDialog *
message_new (GtkWidget *parent, const char *heading, const char *body, const WyrmAnswer *answers)
{
  g_autofree char *valid_body = wyrm_dialog_shorten (body);
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (window_of (parent), heading, valid_body));

  for (const WyrmAnswer *answer = answers; answer->id != NULL; answer++) {
    adw_message_dialog_add_response (dialog, answer->id, answer->label);
    adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
    if (answer->appearance == ADW_RESPONSE_SUGGESTED)
      adw_message_dialog_set_default_response (dialog, answer->id);
  }
  adw_message_dialog_set_close_response (dialog, answers->id);
  gtk_window_set_title (GTK_WINDOW (dialog), heading);
  gtk_accessible_update_property (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  -1);
  return dialog;
}

static GtkWidget *
details_new (const char *details)
{
  g_autofree char *text = g_utf8_make_valid (details, -1);
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, "monospace", TRUE,
                                  "wrap-mode", GTK_WRAP_WORD_CHAR, "top-margin", 6, "bottom-margin",
                                  6, "left-margin", 6, "right-margin", 6, NULL);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), text, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Details"), -1);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE,
                       "min-content-width", DETAILS_WIDTH, "min-content-height",
                       DETAILS_MAX_HEIGHT / 2, "max-content-height", DETAILS_MAX_HEIGHT,
                       "propagate-natural-height", TRUE, NULL);
}

void
wyrm_dialog_error (GtkWidget *parent, const char *heading, const char *message, const char *details)
{
  const WyrmAnswer answers[] = { { "close", _ ("_Close"), ADW_RESPONSE_DEFAULT }, { 0 } };
  AdwMessageDialog *dialog = message_new (parent, heading, message, answers);

  adw_message_dialog_set_default_response (dialog, "close");
  if (details != NULL && *details != '\0')
    adw_message_dialog_set_extra_child (dialog, details_new (details));
  gtk_window_present (GTK_WINDOW (dialog));
}

/* The answer may close the parent, and GTK 4.8 would leave the dialog pointing at it. */
static void
question_answered (GtkWindow *dialog, const char *id, Reply *reply)
{
  gtk_window_set_transient_for (dialog, NULL);
  if (reply->path != NULL)
    reply_send (reply, g_str_equal (id, "replace") ? reply->path : NULL);
  else
    reply_send (reply, id);
}

static void
ask (GtkWidget *parent, const char *heading, const char *body, const WyrmAnswer *answers,
     Reply *reply)
{
  AdwMessageDialog *dialog = message_new (parent, heading, body, answers);

  g_signal_connect_data (dialog, "response", G_CALLBACK (question_answered), reply, reply_free, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
wyrm_dialog_ask (GtkWidget *parent, const char *heading, const char *body,
                 const WyrmAnswer *answers, WyrmAnswered answered, gpointer owner)
{
  ask (parent, heading, body, answers, reply_new (answered, owner));
}

GtkWindow *
wyrm_dialog_page (GtkWidget *parent, const char *title, AdwPreferencesPage *page, gboolean is_long)
{
  GtkWindow *window = g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "transient-for",
                                    window_of (parent), "destroy-with-parent", TRUE, "title", title,
                                    "search-enabled", FALSE, "default-width", PAGE_WIDTH,
                                    "default-height", is_long ? LONG_PAGE_HEIGHT : -1, NULL);

  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (window), page);
  gtk_window_present (window);
  return window;
}

static gboolean
add_rest_if_shown (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  const WyrmDialogAddRest *add_rest = data;

  if (gdk_frame_clock_get_frame_counter (clock) < 2)
    return G_SOURCE_CONTINUE;
  (*add_rest) (widget);
  return G_SOURCE_REMOVE;
}

void
wyrm_dialog_add_rest_later (GtkWidget *widget, WyrmDialogAddRest add_rest)
{
  gtk_widget_add_tick_callback (widget, add_rest_if_shown, g_memdup2 (&add_rest, sizeof add_rest),
                                g_free);
}

GtkWidget *
wyrm_dialog_keys_new (const char *accelerators)
{
  return g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", accelerators, "valign",
                       GTK_ALIGN_CENTER, NULL);
}

void
wyrm_dialog_about (GtkWidget *parent)
{
  adw_show_about_window (
      window_of (parent), "application-name", "Wyrm", "application-icon", WYRM_APP_ID, "version",
      WYRM_VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
      _ ("Draw and animate sprites for the Atari 2600. What Wyrm exports, kernels included, is "
         "yours to use with no conditions."),
      NULL);
}
