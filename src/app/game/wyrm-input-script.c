#include "app/game/wyrm-input-script.h"

#include "console/wyrm-console.h"
#include "model/wyrm-error.h"
#include "model/wyrm-io.h"

#include <glib/gi18n.h>

enum { MAX_FRAME = 1000000 };

typedef struct {
  int frame;
  uint32_t inputs;
} Change;

static int
by_frame (gconstpointer first, gconstpointer second)
{
  return ((const Change *) first)->frame - ((const Change *) second)->frame;
}

static gboolean
read_line (GArray *script, char *line, GError **error)
{
  line[strcspn (line, "#;")] = '\0';

  g_autofree char *lower = g_ascii_strdown (g_strstrip (line), -1);
  g_auto (GStrv) words = g_strsplit_set (lower, " \t,", -1);
  guint64 frame = 0;

  if (words[0] == NULL)
    return TRUE;
  if (!g_ascii_string_to_unsigned (words[0], 10, 0, MAX_FRAME, &frame, NULL))
    return wyrm_fail (error, WYRM_ERROR_MALFORMED,
                      _ ("a line must begin with a frame from 0 to %d, as in “120 reset”"),
                      MAX_FRAME);

  Change change = { (int) frame, 0 };

  for (char **word = words + 1; *word != NULL; word++) {
    change.inputs |= wyrm_input_from_name (*word);
    if (wyrm_input_from_name (*word) == 0 && **word != '\0' && !g_str_equal (*word, "none"))
      return wyrm_fail (error, WYRM_ERROR_NOT_FOUND,
                        _ ("“%.40s” is not an input; they are reset, select, bw, left-a, right-a, "
                           "and joy0- or joy1- with up, down, left, right or fire"),
                        *word);
  }
  g_array_append_val (script, change);
  return TRUE;
}

GArray *
wyrm_input_script_load (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = wyrm_io_read (path, error);

  if (contents == NULL)
    return NULL;

  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *text = wyrm_io_text (contents);
  g_auto (GStrv) lines = g_regex_split_simple ("\r\n|\r|\n", text, 0, 0);
  g_autoptr (GArray) script = g_array_new (FALSE, FALSE, sizeof (Change));

  for (int i = 0; lines[i] != NULL; i++) {
    if (!read_line (script, lines[i], error)) {
      g_prefix_error (error, "%s:%d: ", name, i + 1);
      return NULL;
    }
  }
  g_array_sort (script, by_frame);
  return g_steal_pointer (&script);
}

GArray *
wyrm_input_script_built_in (void)
{
  enum { U = WYRM_INPUT_JOY0_UP, D = WYRM_INPUT_JOY0_DOWN, L = WYRM_INPUT_JOY0_LEFT };
  enum { R = WYRM_INPUT_JOY0_RIGHT, F = WYRM_INPUT_JOY0_FIRE, RESET = WYRM_INPUT_RESET };
  /* Each direction is followed by its opposite, so that a hero with no bounds stays in view. Here
   * a change has its length in place of its frame. */
  static const Change moves[] = {
    { 240, 0 },    { 8, RESET },  { 52, 0 },     { 8, F },      { 92, 0 },     { 72, R },
    { 12, 0 },     { 72, L },     { 12, 0 },     { 36, U },     { 36, D },     { 36, D },
    { 36, U },     { 40, 0 },     { 60, F },     { 40, 0 },     { 40, R | F }, { 40, L | F },
    { 24, U | R }, { 24, D | L }, { 24, U | L }, { 24, D | R }, { 24, U | F }, { 24, D | F },
    { 60, 0 },     { 200, L },    { 12, F },     { 300, R },    { 12, F },     { 100, L },
  };
  GArray *script = g_array_new (FALSE, FALSE, sizeof (Change));

  for (int frame = 1, i = 0; frame <= WYRM_BUILT_IN_PLAY_FRAMES; i++) {
    const Change move = moves[i % G_N_ELEMENTS (moves)];
    const uint32_t second = (move.inputs & (U | D | L | R)) / (U / WYRM_INPUT_JOY1_UP) |
                            (move.inputs & F ? WYRM_INPUT_JOY1_FIRE : 0);
    const Change change = { frame, move.inputs | second };

    g_array_append_val (script, change);
    frame += move.frame;
  }
  return script;
}

uint32_t
wyrm_input_script_at (const GArray *script, int frame)
{
  guint low = 0, high = script != NULL ? script->len : 0;

  while (low < high) {
    const guint middle = (low + high) / 2;

    if (g_array_index (script, Change, middle).frame <= frame)
      low = middle + 1;
    else
      high = middle;
  }
  return low > 0 ? g_array_index (script, Change, low - 1).inputs : 0;
}

int
wyrm_input_script_end (const GArray *script)
{
  return script->len > 0 ? g_array_index (script, Change, script->len - 1).frame : 0;
}
