/* A rewrite never adds or removes a line, so its diff pairs lines by their numbers. */
#include "app/game/source/wyrm-rewrite.h"

#include <glib/gi18n.h>

enum { CONTEXT = 3 };

/* The WyrmText of each line, with its line end. */
static GArray *
split_lines (GBytes *contents)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (WyrmText));
  gsize size;
  const char *at = g_bytes_get_data (contents, &size), *end = at + size;

  while (at < end) {
    const char *feed = memchr (at, '\n', end - at);
    const WyrmText line = { at, feed != NULL ? feed + 1 : end };

    g_array_append_val (lines, line);
    at = line.end;
  }
  return lines;
}

static bool
differs (const GArray *old, const GArray *new, int number)
{
  const WyrmText a = g_array_index (old, WyrmText, number),
                 b = g_array_index (new, WyrmText, number);

  return wyrm_text_length (a) != wyrm_text_length (b) ||
         memcmp (a.start, b.start, wyrm_text_length (a)) != 0;
}

static void
add_lines (GString *diff, char mark, const GArray *lines, int first, int end)
{
  for (int i = first; i < end; i++) {
    const WyrmText line = g_array_index (lines, WyrmText, i);

    g_string_append_c (diff, mark);
    g_string_append_len (diff, line.start, wyrm_text_length (line));
    if (line.end[-1] != '\n')
      g_string_append (diff, "\n\\ No newline at end of file\n");
  }
}

static void
add_hunk (GString *diff, const GArray *old, const GArray *new, int first, int end)
{
  g_string_append_printf (diff, "@@ -%d,%d +%d,%d @@\n", first + 1, end - first, first + 1,
                          end - first);
  for (int i = first, stop = first; i < end; i = stop) {
    const bool changed = differs (old, new, i);

    while (stop < end && differs (old, new, stop) == changed)
      stop++;
    add_lines (diff, changed ? '-' : ' ', old, i, stop);
    if (changed)
      add_lines (diff, '+', new, i, stop);
  }
}

static void
add_text (GString *diff, const char *name, GBytes *before, GBytes *after)
{
  g_autoptr (GArray) old = split_lines (before);
  g_autoptr (GArray) new = split_lines (after);
  const int n = (int) old->len;
  const char *end = strchr (name, ' ') != NULL ? "\t" : "";

  g_string_append_printf (diff, "--- %s%s\n+++ %s%s\n", name, end, name, end);
  for (int i = 0; i < n; i++) {
    const int first = i;
    int last = i;

    if (!differs (old, new, i))
      continue;
    for (; i + 1 < n && i < last + 2 * CONTEXT + 1; i++)
      last = differs (old, new, i + 1) ? i + 1 : last;
    add_hunk (diff, old, new, MAX (first - CONTEXT, 0), MIN (last + CONTEXT + 1, n));
  }
}

static void
add_binary (GString *diff, const char *name, GBytes *before, GBytes *after)
{
  gsize size;
  const uint8_t *old = g_bytes_get_data (before, &size), *new = g_bytes_get_data (after, NULL);

  for (gsize i = 0; i < size; i++) {
    if (old[i] != new[i])
      g_string_append_printf (diff, _ ("%s: offset $%04X: $%02X becomes $%02X\n"), name, (guint) i,
                              old[i], new[i]);
  }
}

static bool
is_binary (const WyrmGameText *text, int file)
{
  for (guint i = 0; i < text->operands->len; i++) {
    if (wyrm_game_text_operand (text, (int) i)->file == file)
      return wyrm_game_text_operand (text, (int) i)->kind == WYRM_OPERAND_RAW;
  }
  return false;
}

GBytes *
wyrm_rewrite_diff (const WyrmRewrite *rewrite, const char *folder)
{
  const WyrmBuild *build = rewrite->build;
  g_autofree char *inside = g_build_filename (folder, "diff", NULL);
  GString *diff = g_string_new (NULL);

  if (build->kind == WYRM_BUILD_ROM)
    add_binary (diff, wyrm_path_relative (build->path, inside), build->image, rewrite->image);
  for (guint i = 0; i < rewrite->contents->len; i++) {
    const WyrmGameFile *file = wyrm_game_text_file (build->text, (int) i);

    if (!g_bytes_equal (file->contents, rewrite->contents->pdata[i]))
      (is_binary (build->text, (int) i) ? add_binary
                                        : add_text) (diff, wyrm_path_relative (file->path, inside),
                                                     file->contents, rewrite->contents->pdata[i]);
  }
  return g_string_free_to_bytes (diff);
}
