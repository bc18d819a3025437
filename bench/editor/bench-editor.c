/* The real editor view at 1280x720, with the example dragon and then with 320 frames. Times are the
 * CPU that the main thread uses from an action until the window has been painted, by cairo, with no
 * graphics card. */
#include "app/workspace/wyrm-commands.h"
#include "app/workspace/wyrm-stroke.h"
#include "bench/wyrm-clock.h"
#include "tests/support/wyrm-random.h"
#include "ui/common/wyrm-actions.h"
#include "ui/editor/wyrm-editor-view.h"

#include <malloc.h>

enum { N_TIMES = 100, N_UNDO_STEPS = 1000, PLAY_SECONDS = 4 };

typedef struct {
  GtkWidget *window;
  WyrmWorkspace *workspace;
  WyrmStroke *stroke;
  int paints;
} Bench;

static void
count_paint (Bench *bench)
{
  bench->paints++;
}

static void
wait_for_paint (Bench *bench)
{
  gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (bench->window),
                                 GDK_FRAME_CLOCK_PHASE_PAINT);
  for (const int before = bench->paints; bench->paints == before;)
    g_main_context_iteration (NULL, TRUE);
}

static WyrmPoint
some_cell (int i)
{
  return (WyrmPoint){ 8 + i * 7 % 32, i * 5 % 44 };
}

static void
edit (Bench *bench, int i)
{
  wyrm_stroke_end (
      wyrm_stroke_begin (bench->workspace, WYRM_TOOL_PENCIL, some_cell (i), i % 3 == 0));
}

/* One move of a stroke that goes on. */
static void
drag (Bench *bench, int i)
{
  const WyrmPoint cell = { 8 + ABS (i % 64 - 32), ABS (i / 2 % 86 - 43) };

  wyrm_workspace_set_pointer (bench->workspace, &cell);
  wyrm_stroke_move (bench->stroke, cell);
}

static void
undo (Bench *bench, int i)
{
  wyrm_editor_undo (wyrm_workspace_get_editor (bench->workspace));
}

static void
scroll (Bench *bench, int i)
{
  wyrm_workspace_select_step (bench->workspace, i * 13 % 320, FALSE);
}

static void
measure (Bench *bench, const char *name, void (*action) (Bench *, int), int count, int target)
{
  const double start = wyrm_cpu_ms ();
  double acting = 0;

  for (int i = 0; i < count; i++) {
    acting -= wyrm_cpu_ms ();
    action (bench, i);
    acting += wyrm_cpu_ms ();
    wait_for_paint (bench);
  }
  g_print ("%-36s %5.1f ms, or %.1f without painting (target %d)\n", name,
           (wyrm_cpu_ms () - start) / count, acting / count, target);
}

static void
measure_history (Bench *bench)
{
  const size_t before = mallinfo2 ().uordblks;

  for (int i = 0; i < N_UNDO_STEPS; i++) {
    scroll (bench, i);
    wyrm_command_run (wyrm_command_find (i % 2 ? "flip-h" : "flip-v"), bench->workspace, 0);
  }
  g_print ("%-36s %5.1f MB (target 50)\n", "1,000 undo steps",
           (double) (mallinfo2 ().uordblks - before) / 1e6);
}

static void
measure_playback (Bench *bench)
{
  const gint64 end = g_get_monotonic_time () + PLAY_SECONDS * G_USEC_PER_SEC;
  const double start = wyrm_cpu_ms ();
  int paints = 0;

  wyrm_command_run (wyrm_command_find ("play"), bench->workspace, 0);
  bench->stroke = wyrm_stroke_begin (bench->workspace, WYRM_TOOL_PENCIL, some_cell (0), false);
  for (; g_get_monotonic_time () < end; paints++) {
    drag (bench, paints);
    wait_for_paint (bench);
  }
  wyrm_stroke_end (bench->stroke);
  wyrm_command_run (wyrm_command_find ("play"), bench->workspace, 0);
  g_print ("%-36s %5.1f ms a frame, %.0f frames a second (target 60)\n", "drawing during playback",
           (wyrm_cpu_ms () - start) / paints, (double) paints / PLAY_SECONDS);
}

/* The example dragon, with its frames repeated and each one made different. */
static WyrmDocument *
long_dragon (void)
{
  WyrmDocument *document = wyrm_example_document ("dragon");
  WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  WyrmClip *clip = wyrm_sprite_clip (sprite, 0);

  for (guint i = 0; clip->steps->len < 320; i++) {
    WyrmFrame *frame = wyrm_frame_copy (wyrm_sprite_frame (sprite, i));

    frame->rows[i % wyrm_frame_n_rows (frame)].bits = 0;
    wyrm_clip_add_step (clip, wyrm_sprite_add_frame (sprite, frame), 4);
  }
  return document;
}

/* Takes the document. */
static void
measure_document (WyrmDocument *document, bool is_long)
{
  const int target = is_long ? 8 : 6;
  g_autoptr (WyrmEditor) editor = wyrm_editor_new (document);
  g_autoptr (WyrmWorkspace) workspace = wyrm_workspace_new (editor);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkWidget *editor_view = wyrm_editor_view_new (workspace);
  Bench bench = {
    .window = g_object_new (GTK_TYPE_WINDOW, "child", editor_view, "default-width", 1280,
                            "default-height", 720, NULL),
    .workspace = workspace,
  };

  wyrm_actions_add_commands (G_ACTION_MAP (actions), workspace);
  gtk_widget_insert_action_group (bench.window, "editor", G_ACTION_GROUP (actions));
  gtk_widget_grab_focus (editor_view);
  gtk_window_present (GTK_WINDOW (bench.window));
  g_signal_connect_swapped (gtk_widget_get_frame_clock (bench.window), "after-paint",
                            G_CALLBACK (count_paint), &bench);
  for (int i = 0; i < 30; i++)
    wait_for_paint (&bench);

  g_print ("%s\n", is_long ? "320 frames:" : "The dragon:");
  measure (&bench, "an edit", edit, N_TIMES, target);
  measure (&bench, "an undo", undo, N_TIMES, 16);
  bench.stroke = wyrm_stroke_begin (workspace, WYRM_TOOL_PENCIL, some_cell (0), false);
  measure (&bench, "a move of a stroke", drag, N_TIMES, target);
  wyrm_stroke_cancel (bench.stroke);
  if (is_long) {
    measure (&bench, "a jump of the timeline by a page", scroll, N_TIMES, 16);
    measure_playback (&bench);
    measure_history (&bench);
  }
  gtk_window_destroy (GTK_WINDOW (bench.window));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_log_set_default_handler (g_log_default_handler, NULL);
  adw_init ();
  measure_document (wyrm_example_document ("dragon"), false);
  measure_document (long_dragon (), true);
  return 0;
}
