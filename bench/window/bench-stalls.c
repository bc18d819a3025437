/* The longest stall of the real window's main loop, from an action until all its work has ended.
 * A stall is the main thread's CPU time between two looks at its events, painting included. */
#include "app/workspace/wyrm-commands.h"
#include "app/workspace/wyrm-stroke.h"
#include "edit/wyrm-reshape.h"
#include "export/wyrm-export.h"
#include "model/wyrm-file.h"
#include "tests/gui/wyrm-window-driver.h"
#include "tests/support/wyrm-random.h"
#include "ui/common/wyrm-settings.h"
#include "ui/editor/wyrm-sprite-properties.h"
#include "ui/import/source/wyrm-source-dialog.h"
#include "ui/window/wyrm-export-history.h"
#include "ui/window/wyrm-open.h"
#include "ui/window/wyrm-shortcuts.h"
#include "ui/window/wyrm-welcome.h"

#include <glib/gstdio.h>

enum { STROKE_MOVES = 12, MOVE_MILLISECONDS = 16 };

static const char *only;           /* the argument: words that pick rows */
static const WyrmCommand *command; /* for command_on_all_steps */

/* Each copy of the example's sprite has other bits, so that no tables are shared. */
static WyrmDocument *
copies_of (const char *example, int count)
{
  WyrmDocument *document = wyrm_example_document (example);

  for (int i = 1; i < count; i++) {
    WyrmSprite *sprite = wyrm_sprite_copy (wyrm_document_sprite (document, 0));

    g_free (sprite->name);
    sprite->name = g_strdup_printf ("dragon %d", i);
    for (guint f = 0; f < sprite->frames->len; f++) {
      WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, f);

      for (int row = 0; row < wyrm_frame_n_rows (frame); row++)
        frame->rows[row].bits &= ~i;
    }
    wyrm_document_add_sprite (document, sprite);
  }
  return document;
}

/* The example with ten times its frames, all of them in its first clip. */
static WyrmDocument *
tenfold_frames (const char *example)
{
  WyrmDocument *document = wyrm_example_document (example);
  WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  const guint n_frames = sprite->frames->len;

  for (guint i = n_frames; i < 10 * n_frames; i++) {
    WyrmFrame *frame = wyrm_frame_copy (wyrm_sprite_frame (sprite, i % n_frames));

    wyrm_clip_add_step (wyrm_sprite_clip (sprite, 0), wyrm_sprite_add_frame (sprite, frame), 1);
  }
  return document;
}

static WyrmDocument *
tight_dragons (int count)
{
  WyrmDocument *document = copies_of ("dragon", count);

  document->layout.packing = WYRM_PACKING_TIGHT;
  return document;
}

static WyrmDocument *
random_frames (int count, int width, int height, int n_fields)
{
  return wyrm_random_document (1,
                               (WyrmRandomSpec){ { width, height, 2, n_fields, WYRM_KIND_PLAYERS },
                                                 .n_frames = count,
                                                 .row_scanlines = 1,
                                                 .pixel_width = 2 });
}

static void
activate (gpointer widget, const char *action)
{
  g_assert_true (gtk_widget_activate_action (widget, action, NULL));
}

static void
begin_timing (void)
{
  wyrm_driver_run_until_quiet ();
  wyrm_driver_take_longest_stall ();
}

static void
save_and_export (WyrmWindow *window)
{
  g_autofree char *path = g_canonicalize_filename ("tables.asm", NULL);

  g_unlink (path);
  wyrm_export_history_remember (window, &(WyrmExportOptions){ .format = WYRM_FORMAT_DASM }, path);
  wyrm_export_history_set_on_save (window, WYRM_FORMAT_DASM, true);
  begin_timing ();
  activate (window, "win.save");
  while (!g_file_test (path, G_FILE_TEST_EXISTS))
    wyrm_driver_run (MOVE_MILLISECONDS);
}

static void
show_export_dialog (WyrmWindow *window)
{
  activate (window, "win.export");
}

static void
export_from_dialog (WyrmWindow *window)
{
  show_export_dialog (window);
  begin_timing ();
  activate (wyrm_driver_top_window (), "export.run");
  g_assert_true (GTK_IS_FILE_CHOOSER (wyrm_driver_top_window ()));
}

static void
write_from_dialog (WyrmWindow *window)
{
  export_from_dialog (window);
  begin_timing ();
  wyrm_driver_choose_file (wyrm_driver_top_window (), "chosen.asm");
  while (!g_file_test ("chosen.asm", G_FILE_TEST_EXISTS))
    wyrm_driver_run (MOVE_MILLISECONDS);
}

static void
play (WyrmWindow *window)
{
  g_settings_set_string (wyrm_settings (), "stella-command", "true");
  activate (window, "win.play");
}

static void
stroke_all_steps (WyrmWindow *window)
{
  WyrmWorkspace *workspace = wyrm_window_get_workspace (window);
  WyrmEditor *editor = wyrm_window_get_editor (window);
  const WyrmShape shape = wyrm_editor_get_sprite (editor)->shape;

  wyrm_workspace_select_step (workspace, (int) wyrm_editor_get_clip (editor)->steps->len - 1, TRUE);
  begin_timing ();

  WyrmStroke *stroke = wyrm_stroke_begin (workspace, WYRM_TOOL_PENCIL, (WyrmPoint){ 4, 2 }, false);

  for (int i = 1; i <= STROKE_MOVES; i++) {
    wyrm_driver_run (MOVE_MILLISECONDS);
    wyrm_stroke_move (stroke, (WyrmPoint){ 4 + i * (shape.width - 8) / STROKE_MOVES,
                                           2 + i * (shape.height - 4) / STROKE_MOVES });
  }
  wyrm_stroke_end (stroke);
}

static void
stroke_into_one_player (WyrmWindow *window)
{
  wyrm_command_run (wyrm_command_find ("into-player"), wyrm_window_get_workspace (window), 0);
  stroke_all_steps (window);
}

static void
command_on_all_steps (WyrmWindow *window)
{
  WyrmWorkspace *workspace = wyrm_window_get_workspace (window);

  wyrm_command_run (wyrm_command_find ("select-all-frames"), workspace, 0);
  begin_timing ();
  wyrm_command_run (command, workspace, 0);
}

static void
crop_canvas (WyrmWindow *window)
{
  WyrmTransaction edit = wyrm_transaction_begin (wyrm_window_get_workspace (window), "Crop");
  WyrmReshape reshape = { edit.sprite->shape, .dx = -8 };

  reshape.shape.width -= 16;
  wyrm_reshape_sprite (edit.sprite, &reshape);
  g_assert_true (wyrm_transaction_finish (&edit));
}

/* The first widget of a type in the top window. */
static gpointer
find_widget (GType type)
{
  g_autoptr (GPtrArray) widgets = wyrm_driver_list_widgets (GTK_WIDGET (wyrm_driver_top_window ()));
  guint i = 0;

  while (i < widgets->len && !G_TYPE_CHECK_INSTANCE_TYPE (widgets->pdata[i], type))
    i++;
  g_assert_cmpuint (i, <, widgets->len);
  return widgets->pdata[i];
}

static void
accept_form (void)
{
  GtkWidget *button = gtk_window_get_default_widget (wyrm_driver_top_window ());

  while (!gtk_widget_is_sensitive (button))
    wyrm_driver_run (MOVE_MILLISECONDS);
  g_signal_emit_by_name (button, "clicked");
}

static void
show_properties (WyrmWindow *window)
{
  wyrm_prompt_sprite (GTK_WIDGET (window), wyrm_window_get_workspace (window));
}

static void
forbid_shifts (WyrmWindow *window)
{
  show_properties (window);
  begin_timing ();
  gtk_switch_set_active (find_widget (GTK_TYPE_SWITCH), FALSE);
  accept_form ();
  g_assert_false (wyrm_sprite_shifts (wyrm_editor_get_sprite (wyrm_window_get_editor (window))));
}

static void
search_shortcuts (WyrmWindow *window)
{
  wyrm_shortcuts_show (window);
  wyrm_driver_run (1000);
  begin_timing ();
  wyrm_driver_xdotool ("type frame");
}

static void
show_tables (WyrmWindow *window)
{
  g_autoptr (GBytes) text = wyrm_export (wyrm_editor_get_document (wyrm_window_get_editor (window)),
                                         &(WyrmExportOptions){ .format = WYRM_FORMAT_DASM }, NULL);

  begin_timing ();
  wyrm_source_dialog_show (window, NULL, text);
}

/* A hundred tables of 44 rows, as a game would have them. */
static void
import_tables (WyrmWindow *window)
{
  GString *source = g_string_new (NULL);

  for (int i = 0; i < 100 * 44; i++) {
    if (i % 44 == 0)
      g_string_append_printf (source, "Hero%d\n", i / 44);
    g_string_append_printf (source, "  .byte %%0%d%d11%d00\n", i % 2, i / 3 % 2, i / 7 % 2);
  }

  g_autoptr (GBytes) text = g_string_free_to_bytes (source);

  begin_timing ();
  wyrm_source_dialog_show (window, NULL, text);
  wyrm_driver_run_until_quiet ();
  g_signal_emit_by_name (find_widget (GTK_TYPE_TOGGLE_BUTTON), "clicked");
  accept_form ();
}

/* Takes the document. */
static void
measure (const char *name, WyrmDocument *document, void (*action) (WyrmWindow *))
{
  if (only != NULL && strstr (name, only) == NULL) {
    wyrm_document_free (document);
    return;
  }
  g_assert_true (wyrm_document_save (document, "stalls.wyrm", NULL));
  wyrm_document_free (document);

  WyrmWindow *window = wyrm_driver_open ("stalls.wyrm");

  begin_timing ();
  action (window);
  wyrm_driver_run_until_quiet ();
  g_print ("%-60s %5.0f ms (target 50)\n", name, wyrm_driver_take_longest_stall ());
  for (GtkWindow *top; (top = wyrm_driver_top_window ()) != NULL; wyrm_driver_run (50)) {
    if (WYRM_IS_WINDOW (top))
      wyrm_editor_mark_saved (wyrm_window_get_editor (window), TRUE);
    gtk_window_close (top);
  }
}

static void
rest (WyrmWindow *window)
{
}

int
main (int argc, char **argv)
{
  static const char *const commands[] = {
    "delete-rows", "duplicate-sprite", "duplicate-frame", "flip-h", "nudge-left",
    "clear",       "straighten",       "color-player",    "refit",
  };

  g_test_init (&argc, &argv, NULL);
  g_log_set_default_handler (g_log_default_handler, NULL);
  only = argv[1];
  wyrm_driver_start ();

  measure ("nothing, on ten dragons", copies_of ("dragon", 10), rest);
  measure ("Save and export tightly, on the dragon", tight_dragons (1), save_and_export);
  measure ("Save and export tightly, on ten dragons", tight_dragons (10), save_and_export);
  measure ("the Export dialog, on ten dragons", copies_of ("dragon", 10), show_export_dialog);
  measure ("Keyboard Shortcuts", copies_of ("dragon", 1), wyrm_shortcuts_show);
  measure ("a new window", copies_of ("dragon", 1), wyrm_open_blank);
  measure ("Export, until the file chooser is shown", tight_dragons (10), export_from_dialog);
  measure ("from the file chooser until the file is written", tight_dragons (10),
           write_from_dialog);
  measure ("Open, on ten of dragon-flicker", copies_of ("dragon-flicker", 10), wyrm_open_reload);
  measure ("Play, on dragon-flicker", copies_of ("dragon-flicker", 1), play);
  measure ("a stroke on all steps of dragon-flicker", wyrm_example_document ("dragon-flicker"),
           stroke_all_steps);
  measure ("a stroke on 200 frames of 48x44", random_frames (200, 48, 44, 1), stroke_all_steps);
  measure ("a stroke on a 160x192 frame with two fields", random_frames (1, 160, 192, 2),
           stroke_all_steps);
  measure ("a stroke into one player of tenfold dragon", tenfold_frames ("dragon"),
           stroke_into_one_player);
  measure ("a stroke into the players of tenfold dragon-layers", tenfold_frames ("dragon-layers"),
           stroke_all_steps);
  measure ("a stroke into one player of 200 frames of 48x44", random_frames (200, 48, 44, 1),
           stroke_into_one_player);
  measure ("a stroke into one player of a 160x192 frame", random_frames (1, 160, 192, 1),
           stroke_into_one_player);
  measure ("Canvas Size, on tenfold dragon-flicker", tenfold_frames ("dragon-flicker"),
           crop_canvas);
  measure ("opening Sprite Properties", copies_of ("dragon", 1), show_properties);
  measure ("a change of rules, on tenfold dragon", tenfold_frames ("dragon"), forbid_shifts);
  for (size_t i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_autofree char *name = g_strdup_printf ("command %s, on tenfold dragon-flicker", commands[i]);

    command = wyrm_command_find (commands[i]);
    measure (name, tenfold_frames ("dragon-flicker"), command_on_all_steps);
  }
  measure ("a search of Keyboard Shortcuts", copies_of ("dragon", 1), search_shortcuts);
  measure ("Templates and Examples", copies_of ("dragon", 1), wyrm_welcome_show_in_unused_window);
  measure ("Import Tables, on the export of ten dragons", copies_of ("dragon", 10), show_tables);
  measure ("Import Tables, on 100 tables", copies_of ("dragon", 1), import_tables);
  return 0;
}
