#include "app/game/source/wyrm-build.h"

#include "import/wyrm-import.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

static void
clear (gpointer data)
{
  WyrmBuild *build = data;

  g_free (build->name);
  g_free (build->operands);
  g_bytes_unref (build->image);
  g_clear_pointer (&build->text, wyrm_game_text_free);
  g_array_unref (build->labels);
  g_hash_table_unref (build->offsets);
}

WyrmBuild *
wyrm_build_ref (const WyrmBuild *build)
{
  return g_atomic_rc_box_acquire ((WyrmBuild *) build);
}

void
wyrm_build_unref (WyrmBuild *build)
{
  g_atomic_rc_box_release_full (build, clear);
}

bool
wyrm_build_is_rom_name (const char *path)
{
  g_autofree char *name = g_ascii_strdown (path, -1);

  return g_str_has_suffix (name, ".bin") || g_str_has_suffix (name, ".a26") ||
         g_str_has_suffix (name, ".rom");
}

static bool
is_rom (const char *path, GBytes *contents)
{
  gsize size;
  const char *bytes = g_bytes_get_data (contents, &size);

  return wyrm_build_is_rom_name (path) || (size > 0 && memchr (bytes, 0, size) != NULL);
}

GBytes *
wyrm_game_text_image (const WyrmGameText *text)
{
  GString *image = g_string_new (NULL);

  for (guint i = 0; i < text->operands->len; i++)
    g_string_append_c (image, (char) MAX (wyrm_game_text_operand (text, (int) i)->value, 0));
  return g_string_free_to_bytes (image);
}

static void
take_image (WyrmBuild *build, WyrmBuildKind kind, GBytes *image)
{
  const gsize size = g_bytes_get_size (image);

  build->kind = kind;
  build->image = image;
  build->operands = g_new (int, size);
  for (gsize i = 0; i < size; i++)
    build->operands[i] = -1;
}

static gboolean
assemble (WyrmBuild *build, WyrmProgress *progress, GError **error)
{
  g_auto (WyrmAssembly) assembly = { 0 };

  if (!wyrm_assemble (build->path, &build->setup, &build->tools, &assembly, progress, error))
    return FALSE;
  g_clear_pointer (&build->text, wyrm_game_text_free);
  build->text = wyrm_game_text_read (build->path, &build->setup,
                                     (const char *const *) assembly.included, error);
  if (build->text == NULL)
    return FALSE;
  take_image (build, WYRM_BUILD_DASM, g_bytes_ref (assembly.rom));
  if (!wyrm_map_by_probing (build, assembly.symbols, progress))
    wyrm_map_by_searching (build);
  return wyrm_progress_step (progress, 0, 1, error);
}

static gboolean
build_source (WyrmBuild *build, WyrmProgress *progress, GError **error)
{
  build->text = wyrm_game_text_read (build->path, &build->setup, NULL, error);
  if (build->text == NULL)
    return FALSE;

  if (build->tools.command != NULL && *build->tools.command != '\0') {
    GBytes *rom = wyrm_run_build_command (build->path, &build->tools, progress, error);

    if (rom == NULL)
      return FALSE;
    take_image (build, WYRM_BUILD_COMMAND, rom);
    wyrm_map_by_searching (build);
  } else if (build->text->names_processor) {
    return assemble (build, progress, error);
  } else {
    take_image (build, WYRM_BUILD_TABLES, wyrm_game_text_image (build->text));
    wyrm_map_in_order (build);
  }
  return TRUE;
}

static int
compare_labels (gconstpointer first, gconstpointer second)
{
  return ((const WyrmBuildLabel *) first)->offset - ((const WyrmBuildLabel *) second)->offset;
}

static void
index_labels (WyrmBuild *build)
{
  g_array_sort (build->labels, compare_labels);
  for (guint i = 0; i < build->labels->len; i++) {
    const WyrmBuildLabel *label = &g_array_index (build->labels, WyrmBuildLabel, i);

    g_hash_table_insert (build->offsets, (char *) label->name, GINT_TO_POINTER (label->offset));
  }
}

WyrmBuild *
wyrm_build_new (const char *path, const WyrmGameSetup *setup, const WyrmBuildTools *tools,
                WyrmProgress *progress, GError **error)
{
  g_autoptr (GBytes) contents = wyrm_fetch_file (path, error);

  if (contents == NULL)
    return NULL;

  g_autoptr (WyrmBuild) build = g_atomic_rc_box_new0 (WyrmBuild);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  build->path = wyrm_path (absolute);
  build->name = g_filename_display_basename (path);
  build->setup = *setup;
  if (tools != NULL)
    build->tools =
        (WyrmBuildTools){ g_intern_string (tools->dasm), g_intern_string (tools->command),
                          g_intern_string (tools->rom) };
  build->labels = g_array_new (FALSE, FALSE, sizeof (WyrmBuildLabel));
  build->offsets = g_hash_table_new (NULL, NULL);
  if (is_rom (path, contents))
    take_image (build, WYRM_BUILD_ROM, g_steal_pointer (&contents));
  else if (!build_source (build, progress, error))
    return NULL;
  index_labels (build);
  return g_steal_pointer (&build);
}

gboolean
wyrm_build_check_program (const WyrmBuild *build, GError **error)
{
  return build->kind != WYRM_BUILD_TABLES ||
         wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                    wyrm_game_is_other_language (build->path)
                        ? _ ("%s: running it takes a build command.")
                        : _ ("%s: it names no processor, so it is not a whole program."),
                    build->name);
}

WyrmCartType
wyrm_game_setup_cartridge (const WyrmGameSetup *setup)
{
  for (WyrmCartType type = 0; type < WYRM_N_CART_TYPES && setup->cartridge != NULL; type++) {
    if (g_ascii_strcasecmp (setup->cartridge, wyrm_cart_type_name (type)) == 0)
      return type;
  }
  return WYRM_CART_AUTO;
}

const WyrmBuildLabel *
wyrm_build_label_before (const WyrmBuild *build, int offset)
{
  guint low = 0, high = build->labels->len;

  if (build->kind == WYRM_BUILD_COMMAND && (offset >= (int) g_bytes_get_size (build->image) ||
                                            offset < 0 || build->operands[offset] < 0))
    return NULL;

  while (low < high) {
    const guint middle = (low + high) / 2;

    if (g_array_index (build->labels, WyrmBuildLabel, middle).offset <= offset)
      low = middle + 1;
    else
      high = middle;
  }
  return low > 0 ? &g_array_index (build->labels, WyrmBuildLabel, low - 1) : NULL;
}

const WyrmOperand *
wyrm_build_operand_at (const WyrmBuild *build, int offset)
{
  const int index = build->operands[offset];

  return index >= 0 ? wyrm_game_text_operand (build->text, index) : NULL;
}

char *
wyrm_build_describe (const WyrmBuild *build, int offset)
{
  const WyrmOperand *operand = wyrm_build_operand_at (build, offset);
  const WyrmBuildLabel *label = wyrm_build_label_before (build, offset);

  if (operand != NULL) {
    g_autofree char *name =
        g_filename_display_basename (wyrm_game_text_file (build->text, operand->file)->path);

    return g_strdup_printf ("%s:%d", name, operand->line);
  }
  return label != NULL
             ? g_strdup_printf ("%s: %s+%d", build->name, label->name, offset - label->offset)
             : g_strdup_printf (_ ("%s: offset $%04X"), build->name, offset);
}
