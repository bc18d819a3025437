/* Finds which operand spells each byte of a ROM.
 *
 * dasm's listing cannot tell: it cuts lines short, and macros, REPEAT, LIST OFF and RORG hide or
 * repeat them. But a data byte may have any value without moving anything, so a copy in which each
 * operand is replaced by its own index shows where all of them land. An index takes three bytes, so
 * there are three such copies, and a fourth with a checksum that exposes the bytes that no operand
 * sets.
 */
#include "app/game/source/wyrm-build.h"

enum {
  N_PROBES = 4,
  MAX_MISPLACED = 3,
  MIN_SEARCHED = 3,
  LDA_IMMEDIATE = 0xA9,
  STA_ZERO_PAGE = 0x85
};

/* The checksum never equals the low byte, so a byte that stays the same fails it. */
static uint8_t
probe_byte (guint index, int probe)
{
  return probe == N_PROBES - 1 ? index + 1 + (index * 2654435761U >> 8) % 255 : index >> 8 * probe;
}

static GBytes *
assemble_probe (const WyrmBuild *build, int probe, WyrmProgress *progress)
{
  const WyrmGameText *text = build->text;
  g_autofree char **spellings = g_new0 (char *, text->operands->len + 1);
  g_autoptr (GPtrArray) contents = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  char numbers[256][4];

  for (int i = 0; i < 256; i++)
    g_snprintf (numbers[i], sizeof numbers[i], "$%02X", i);
  for (guint i = 0; i < text->operands->len; i++) {
    const WyrmOperandKind kind = wyrm_game_text_operand (text, (int) i)->kind;

    if (kind != WYRM_OPERAND_DEFINITION)
      spellings[i] =
          numbers[probe_byte (i, probe)] + (kind == WYRM_OPERAND_HEX || kind == WYRM_OPERAND_RAW);
  }
  for (guint i = 0; i < text->files->len; i++)
    g_ptr_array_add (contents, wyrm_game_text_replace (text, (int) i, spellings, NULL));
  return wyrm_assemble_copy (text, (GBytes **) contents->pdata, &build->setup, &build->tools,
                             progress, NULL);
}

/* For each operand, the offset of its first byte or -1. */
static int *
list_offsets (const WyrmBuild *build)
{
  int *offsets = g_new (int, build->text->operands->len + 1);

  for (guint i = 0; i <= build->text->operands->len; i++)
    offsets[i] = -1;
  for (int offset = (int) g_bytes_get_size (build->image) - 1; offset >= 0; offset--) {
    if (build->operands[offset] >= 0)
      offsets[build->operands[offset]] = offset;
  }
  return offsets;
}

/* A symbol gives a label's place in its bank, and the next operand gives the bank. */
static void
place_symbols (WyrmBuild *build, GHashTable *symbols)
{
  const WyrmGameText *text = build->text;
  const int size = (int) g_bytes_get_size (build->image);
  const int bank_size = MIN (size, WYRM_CART_BANK_SIZE);
  g_autofree int *next = list_offsets (build);
  g_autoptr (GHashTable) placed = g_hash_table_new (NULL, NULL);

  for (int i = (int) text->operands->len; i >= 0; i--) {
    if (next[i] < 0)
      next[i] = i == (int) text->operands->len ? size - 1 : next[i + 1];
  }
  for (guint i = 0; i < text->labels->len && size > 0; i++) {
    const WyrmTextLabel *label = &g_array_index (text->labels, WyrmTextLabel, i);
    const WyrmSymbol *symbol = g_hash_table_lookup (symbols, label->name);

    if (symbol == NULL || !(symbol->value & WYRM_CART_BANK_SIZE))
      continue;

    const int after = next[label->operand], in_bank = (symbol->value & 0xFFF) % bank_size;
    const int offset =
        size == bank_size ? in_bank : after - (after - in_bank + bank_size) % bank_size;
    const WyrmBuildLabel found = { label->name, offset, symbol->is_referenced };

    if (offset >= 0 && g_hash_table_add (placed, (char *) label->name))
      g_array_append_val (build->labels, found);
  }
}

/* If plain numbers are not found where the probes say, then the probes have moved something. */
static bool
read_probes (WyrmBuild *build, const uint8_t *const *probes)
{
  const WyrmGameText *text = build->text;
  gsize size;
  const uint8_t *image = g_bytes_get_data (build->image, &size);
  g_autofree int *operands = g_memdup2 (build->operands, size * sizeof (int));

  for (gsize offset = 0; offset < size; offset++) {
    guint index = 0;

    for (int probe = 0; probe < N_PROBES - 1 && probes[probe] != NULL; probe++)
      index |= (guint) probes[probe][offset] << 8 * probe;
    if (index < text->operands->len &&
        probes[N_PROBES - 1][offset] == probe_byte (index, N_PROBES - 1))
      operands[offset] = (int) index;
  }

  int n_misplaced = 0;

  for (gsize offset = 0; offset < size; offset++) {
    const int literal =
        operands[offset] >= 0 &&
                wyrm_game_text_operand (text, operands[offset])->kind == WYRM_OPERAND_DATA
            ? wyrm_literal_value (wyrm_game_text_spelling (text, operands[offset]))
            : -1;

    if (literal >= 0 && literal != image[offset]) {
      operands[offset] = -1;
      n_misplaced++;
    }
  }
  for (gsize offset = 0; offset < size && n_misplaced <= MAX_MISPLACED; offset++) {
    build->operands[offset] = operands[offset];
    if (operands[offset] >= 0)
      wyrm_game_text_operand (text, operands[offset])->value = image[offset];
  }
  return n_misplaced <= MAX_MISPLACED;
}

/* A name may be defined once for each TV standard. The definition with dasm's value counts. */
static void
choose_definitions (WyrmGameText *text, GHashTable *symbols)
{
  g_hash_table_remove_all (text->definitions);
  for (guint i = text->names->len; i-- > 0;) {
    const WyrmTextLabel *name = &g_array_index (text->names, WyrmTextLabel, i);
    const WyrmSymbol *symbol = g_hash_table_lookup (symbols, name->name);

    if (symbol != NULL &&
        (uint8_t) symbol->value == wyrm_game_text_operand (text, name->operand)->value)
      g_hash_table_insert (text->definitions, (char *) name->name, GINT_TO_POINTER (name->operand));
  }
}

gboolean
wyrm_map_by_probing (WyrmBuild *build, GHashTable *symbols, WyrmProgress *progress)
{
  const guint n_operands = build->text->operands->len;
  g_autoptr (GPtrArray) roms = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  const uint8_t *probes[N_PROBES] = { NULL };
  const gsize size = g_bytes_get_size (build->image);

  for (int probe = 0; probe < N_PROBES; probe++) {
    if (probe < N_PROBES - 1 && n_operands >> 8 * probe == 0)
      continue;

    GBytes *rom = assemble_probe (build, probe, progress);

    if (rom != NULL)
      g_ptr_array_add (roms, rom);
    if (rom == NULL || g_bytes_get_size (rom) != size)
      return FALSE;
    probes[probe] = g_bytes_get_data (rom, NULL);
  }
  if (!read_probes (build, probes))
    return FALSE;
  place_symbols (build, symbols);
  choose_definitions (build->text, symbols);
  return TRUE;
}

/* Without symbols, a label is where the operand after it is. */
static void
place_labels (WyrmBuild *build)
{
  const GArray *labels = build->text->labels;
  g_autofree int *offsets = list_offsets (build);
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < labels->len; i++) {
    const WyrmTextLabel *label = &g_array_index (labels, WyrmTextLabel, i);
    const int number = GPOINTER_TO_INT (g_hash_table_lookup (counts, label->name)) + 1;
    g_autofree char *numbered = g_strdup_printf ("%s#%d", label->name, number);
    const WyrmBuildLabel found = { number > 1 ? g_intern_string (numbered) : label->name,
                                   offsets[label->operand], true };

    g_hash_table_insert (counts, (char *) label->name, GINT_TO_POINTER (number));
    if (found.offset >= 0)
      g_array_append_val (build->labels, found);
  }
}

typedef struct {
  int first, length;
} Run;

static int
longest_first (gconstpointer first, gconstpointer second)
{
  return ((const Run *) second)->length - ((const Run *) first)->length;
}

static bool
stands_at (const WyrmBuild *build, const uint8_t *image, int size, Run run, int offset)
{
  const WyrmOperand *operands = wyrm_game_text_operand (build->text, run.first);

  for (int i = 0; i < run.length; i++) {
    if (image[offset + i] != operands[i].value || build->operands[offset + i] >= 0)
      return false;
  }
  return operands->store_to == 0 ||
         (offset > 0 && offset + 2 < size && image[offset - 1] == LDA_IMMEDIATE &&
          image[offset + 1] == STA_ZERO_PAGE && image[offset + 2] == operands->store_to);
}

static GArray *
list_runs (const WyrmGameText *text)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (Run));

  for (int i = 0, n = (int) text->operands->len; i < n;) {
    const WyrmOperand *first = wyrm_game_text_operand (text, i);
    Run run = { i++, 1 };

    for (; i < n && first->value >= 0 && first[run.length].follows && first[run.length].value >= 0;
         i++)
      run.length++;
    if (run.length >= MIN_SEARCHED || first->store_to != 0)
      g_array_append_val (runs, run);
  }
  return runs;
}

/* The first free place of a run from an offset on, or -1. */
static int
find_run (const WyrmBuild *build, Run run, int from)
{
  gsize size;
  const uint8_t *image = g_bytes_get_data (build->image, &size);

  for (int offset = from; offset + run.length <= (int) size; offset++) {
    if (stands_at (build, image, (int) size, run, offset))
      return offset;
  }
  return -1;
}

static void
place_run (WyrmBuild *build, Run run, int offset)
{
  for (int i = 0; offset >= 0 && i < run.length; i++)
    build->operands[offset + i] = run.first + i;
}

/* Runs that stand in only one place come first, a long one before a short one that may be part of
 * it. Each of the others is then taken to follow the run before it in the source. */
void
wyrm_map_by_searching (WyrmBuild *build)
{
  g_autoptr (GArray) runs = list_runs (build->text);
  g_autoptr (GArray) by_length = g_array_copy (runs);

  g_array_sort (by_length, longest_first);
  for (guint i = 0; i < by_length->len; i++) {
    const Run run = g_array_index (by_length, Run, i);
    const int offset = find_run (build, run, 0);

    if (offset >= 0 && find_run (build, run, offset + 1) < 0)
      place_run (build, run, offset);
  }

  g_autofree int *offsets = list_offsets (build);
  int ends[2] = { 0, 0 }; /* of the last table, and of the last instruction */

  for (guint i = 0; i < runs->len; i++) {
    const Run run = g_array_index (runs, Run, i);
    int *end = &ends[wyrm_game_text_operand (build->text, run.first)->store_to != 0];
    int offset = offsets[run.first] >= 0 ? offsets[run.first] : find_run (build, run, *end);

    offset = offset >= 0 ? offset : find_run (build, run, 0);
    place_run (build, run, offset);
    *end = offset >= 0 ? offset + run.length : *end;
  }
  place_labels (build);
}

void
wyrm_map_in_order (WyrmBuild *build)
{
  for (int i = 0; i < (int) build->text->operands->len; i++) {
    const WyrmOperand *operand = wyrm_game_text_operand (build->text, i);

    if (operand->value >= 0 && operand->kind != WYRM_OPERAND_DEFINITION)
      build->operands[i] = i;
  }
  place_labels (build);
}
