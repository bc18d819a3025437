#include "app/game/source/wyrm-rewrite.h"

#include "app/game/source/wyrm-spelling.h"
#include "import/wyrm-import.h"
#include "model/wyrm-error.h"
#include "model/wyrm-io.h"

#include <glib/gi18n.h>

typedef struct {
  WyrmRewrite *rewrite;
  const WyrmGameText *text;
  bool replaces_expressions;
  int *wanted;                 /* by operand: its new value, or -1 */
  char **spellings, **redrawn; /* by operand */
  GPtrArray *faults;
  bool only_expressions; /* are at fault */
} Edit;

static void
fault_at (Edit *edit, int offset, const char *why)
{
  g_autofree char *place = wyrm_build_describe (edit->rewrite->build, offset);

  wyrm_note (edit->faults, "%s: %s", place, why);
  edit->only_expressions = false;
}

static void
list_wanted (Edit *edit)
{
  const WyrmBuild *build = edit->rewrite->build;
  gsize size;
  const uint8_t *old = g_bytes_get_data (build->image, &size);
  const uint8_t *new = g_bytes_get_data (edit->rewrite->image, NULL);

  for (guint i = 0; i < edit->text->operands->len; i++)
    edit->wanted[i] = -1;
  for (int offset = 0; offset < (int) size; offset++) {
    if (old[offset] != new[offset] && build->operands[offset] >= 0)
      edit->wanted[build->operands[offset]] = new[offset];
    else if (old[offset] != new[offset])
      fault_at (
          edit, offset,
          _ ("this byte is not a number of its own in the source, so Wyrm cannot change it."));
  }
  for (int offset = 0; offset < (int) size; offset++) {
    const int wanted = build->operands[offset] >= 0 ? edit->wanted[build->operands[offset]] : -1;

    if (wanted >= 0 && wanted != new[offset])
      fault_at (edit, offset,
                _ ("this number is assembled more than once, and the edit needs its copies to "
                   "differ."));
  }
}

static int
count_word (const WyrmGameText *text, const char *word)
{
  const size_t length = strlen (word);
  int count = 0;

  for (guint i = 0; i < text->files->len; i++) {
    g_autofree char *clean =
        wyrm_game_text_clean (wyrm_game_text_file (text, (int) i), WYRM_COMMENTS_DASM);

    for (const char *at = clean; *at != '\0'; at += *at == ';' ? strcspn (at, "\n") : 1)
      count += strncmp (at, word, length) == 0 && !wyrm_is_name_char (at[length]) &&
               (at == clean || !wyrm_is_name_char (at[-1]));
  }
  return count;
}

/* A name such as HERO_COLOR keeps its place, and gets the new value where it is defined, if every
 * use of it is to change alike. */
static bool
redefine (Edit *edit, int operand, const char *name)
{
  const WyrmGameText *text = edit->text;
  const int value = edit->wanted[operand];
  gpointer index;
  int n_changing = 0;

  if (!g_hash_table_lookup_extended (text->definitions, name, NULL, &index) ||
      wyrm_name_tells_value (wyrm_text (name), wyrm_game_text_operand (text, operand)->value))
    return false;
  for (guint i = 0; i < text->operands->len; i++)
    n_changing +=
        edit->wanted[i] == value && wyrm_text_is (wyrm_game_text_spelling (text, (int) i), name);
  if (count_word (text, name) != n_changing + 1)
    return false;

  const int definition = GPOINTER_TO_INT (index);

  g_free (edit->spellings[definition]);
  edit->spellings[definition] = wyrm_spell_alike (text, definition, value);
  return true;
}

static void
respell_expression (Edit *edit, int operand, int offset)
{
  const WyrmText spelling = wyrm_game_text_spelling (edit->text, operand);
  g_autofree char *old = g_utf8_make_valid (spelling.start, wyrm_text_length (spelling));
  g_autofree char *place = wyrm_build_describe (edit->rewrite->build, offset);
  const int value = edit->wanted[operand];
  const bool is_picture =
      wyrm_name_is_picture (spelling, wyrm_game_text_operand (edit->text, operand)->value);
  char bits[] = "%00000000";

  edit->spellings[operand] = wyrm_spell_by_name (edit->text, operand, value);
  if (edit->spellings[operand] != NULL || redefine (edit, operand, old))
    return;
  if (!is_picture && !edit->replaces_expressions) {
    wyrm_note (edit->faults, _ ("%s: “%s” is an expression, which would have to become $%02X."),
               place, old, value);
    return;
  }
  for (int i = 0; i < 8; i++)
    bits[8 - i] = (char) ('0' + (value >> i & 1));
  edit->spellings[operand] = is_picture ? g_strdup (bits) : g_strdup_printf ("$%02X", value);
  wyrm_note (edit->rewrite->notes, _ ("%s: “%s” becomes %s, since no name has that value."), place,
             old, edit->spellings[operand]);
}

/* The last operand on a line that changes holds the line's comment. */
static void
redraw (Edit *edit, int operand)
{
  const WyrmOperand *own = wyrm_game_text_operand (edit->text, operand);
  g_autofree char *comment = NULL;

  for (int i = 1; i <= operand && own[-i].line == own->line && own[-i].file == own->file; i++) {
    if (edit->redrawn[operand - i] != NULL)
      comment = g_steal_pointer (&edit->redrawn[operand - i]);
  }

  char *redrawn = wyrm_redraw_comment (edit->text, operand, edit->wanted[operand], comment);

  edit->redrawn[operand] = redrawn != NULL ? redrawn : g_steal_pointer (&comment);
}

static void
respell (Edit *edit)
{
  const WyrmBuild *build = edit->rewrite->build;

  for (int operand = 0; operand < (int) edit->text->operands->len; operand++) {
    int offset = 0;

    if (edit->wanted[operand] < 0)
      continue;
    while (build->operands[offset] != operand)
      offset++;
    edit->spellings[operand] = wyrm_spell_alike (edit->text, operand, edit->wanted[operand]);
    if (edit->spellings[operand] == NULL)
      respell_expression (edit, operand, offset);
    redraw (edit, operand);
  }
}

static gboolean
change_text (WyrmRewrite *rewrite, bool replace_expressions, GError **error)
{
  const WyrmGameText *text = rewrite->build->text;
  const guint n = text->operands->len;
  g_autofree int *wanted = g_new (int, n);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) faults = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_set_size (strings, (int) (2 * n + 1));

  char **spellings = (char **) strings->pdata;
  Edit edit = {
    rewrite, text, replace_expressions, wanted, spellings, spellings + n, faults, true
  };

  list_wanted (&edit);
  respell (&edit);
  if (faults->len > 0) {
    g_ptr_array_add (faults, NULL);

    g_autofree char *lines = g_strjoinv ("\n", (char **) faults->pdata);

    return wyrm_fail (error, edit.only_expressions ? WYRM_ERROR_IMPOSSIBLE : WYRM_ERROR_NOT_FOUND,
                      "%s", lines);
  }
  for (guint i = 0; i < text->files->len; i++)
    g_ptr_array_add (rewrite->contents,
                     wyrm_game_text_replace (text, (int) i, edit.spellings, edit.redrawn));
  return TRUE;
}

/* Takes what the changed source built to, which is NULL if error is set. */
static gboolean
check_result (const WyrmRewrite *rewrite, GBytes *result, GError **error)
{
  g_autoptr (GBytes) rom = result;
  gsize size, wanted_size, offset = 0;

  if (rom == NULL || g_bytes_equal (rom, rewrite->image))
    return rom != NULL;

  const uint8_t *built = g_bytes_get_data (rom, &size);
  const uint8_t *wanted = g_bytes_get_data (rewrite->image, &wanted_size);

  while (offset + 1 < MIN (size, wanted_size) && built[offset] == wanted[offset])
    offset++;

  g_autofree char *place = wyrm_build_describe (rewrite->build, (int) offset);

  return wyrm_fail (error, WYRM_ERROR_MALFORMED,
                    _ ("%s: the changed source builds to a ROM that differs here from the edited "
                       "one."),
                    place);
}

WyrmRewrite *
wyrm_rewrite_new (const WyrmBuild *build, GBytes *image, gboolean replace_expressions,
                  WyrmProgress *progress, GError **error)
{
  g_return_val_if_fail (g_bytes_get_size (image) == g_bytes_get_size (build->image), NULL);

  g_autoptr (WyrmRewrite) rewrite = g_new0 (WyrmRewrite, 1);
  const uint8_t *old = g_bytes_get_data (build->image, NULL), *new = g_bytes_get_data (image, NULL);

  rewrite->build = wyrm_build_ref (build);
  rewrite->image = g_bytes_ref (image);
  rewrite->contents = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  rewrite->notes = g_ptr_array_new_with_free_func (g_free);
  for (gsize i = 0; i < g_bytes_get_size (image); i++)
    rewrite->n_bytes += old[i] != new[i];
  if (build->text == NULL || rewrite->n_bytes == 0)
    return g_steal_pointer (&rewrite);

  if (!change_text (rewrite, replace_expressions, error))
    return NULL;
  if (build->kind == WYRM_BUILD_DASM &&
      !check_result (rewrite,
                     wyrm_assemble_copy (build->text, (GBytes **) rewrite->contents->pdata,
                                         &build->setup, &build->tools, progress, error),
                     error))
    return NULL;
  return g_steal_pointer (&rewrite);
}

void
wyrm_rewrite_free (WyrmRewrite *rewrite)
{
  wyrm_build_unref (rewrite->build);
  g_bytes_unref (rewrite->image);
  g_ptr_array_unref (rewrite->contents);
  g_ptr_array_unref (rewrite->notes);
  g_free (rewrite);
}

/* The WyrmWrites that make the change, or that take it back. */
static GArray *
list_writes (const WyrmRewrite *rewrite, bool restores)
{
  GArray *writes = g_array_new (FALSE, FALSE, sizeof (WyrmWrite));

  for (guint i = 0; i < rewrite->contents->len; i++) {
    const WyrmGameFile *file = wyrm_game_text_file (rewrite->build->text, (int) i);
    const WyrmWrite write = { file->path, restores ? file->contents : rewrite->contents->pdata[i] };

    if (!g_bytes_equal (file->contents, rewrite->contents->pdata[i]))
      g_array_append_val (writes, write);
  }
  return writes;
}

GStrv
wyrm_rewrite_list_files (const WyrmRewrite *rewrite)
{
  g_autoptr (GArray) writes = list_writes (rewrite, false);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; i < writes->len; i++)
    g_strv_builder_add (paths, g_array_index (writes, WyrmWrite, i).path);
  return g_strv_builder_end (paths);
}

static gboolean
write_files (const WyrmRewrite *rewrite, bool restores, GError **error)
{
  g_autoptr (GArray) writes = list_writes (rewrite, restores);

  return wyrm_io_write_all (&g_array_index (writes, WyrmWrite, 0), writes->len, error);
}

static gboolean
check_unchanged (const WyrmGameFile *file, GError **error)
{
  g_autoptr (GBytes) now = wyrm_fetch_file (file->path, error);
  g_autofree char *name = g_filename_display_basename (file->path);

  return now != NULL &&
         (g_bytes_equal (now, file->contents) ||
          wyrm_fail (error, WYRM_ERROR_MALFORMED,
                     _ ("%s: the file has changed since the game was built. Try again."), name));
}

gboolean
wyrm_rewrite_apply (const WyrmRewrite *rewrite, WyrmProgress *progress, GError **error)
{
  const WyrmBuild *build = rewrite->build;
  g_autoptr (GError) mismatch = NULL;

  if (rewrite->contents->len == 0)
    return TRUE;
  for (guint i = 0; i < build->text->files->len; i++) {
    if (!check_unchanged (wyrm_game_text_file (build->text, (int) i), error))
      return FALSE;
  }
  if (!write_files (rewrite, false, error))
    return FALSE;
  if (build->kind != WYRM_BUILD_COMMAND ||
      check_result (rewrite,
                    wyrm_run_build_command (build->path, &build->tools, progress, &mismatch),
                    &mismatch))
    return TRUE;
  if (!write_files (rewrite, true, error))
    return FALSE;

  /* What the command wrote has to agree with the source again. */
  g_bytes_unref (wyrm_run_build_command (build->path, &build->tools, NULL, NULL));
  g_propagate_error (error, g_steal_pointer (&mismatch));
  return FALSE;
}

char *
wyrm_patched_copy_path (const char *path)
{
  const char *dot = strrchr (path, '.');
  const int stem =
      (int) (dot != NULL && strchr (dot, '/') == NULL ? (size_t) (dot - path) : strlen (path));

  return g_strdup_printf ("%.*s-edited%s", stem, path, path + stem);
}
