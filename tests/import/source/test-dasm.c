/* Random sources in every spelling: each table must have the bytes that the real dasm gives it. */
#include "import/source/wyrm-source.h"
#include "tests/oracle/wyrm-oracle.h"

#include <glib/gstdio.h>

enum { N_SOURCES = 120, N_TABLES = 24, N_NAMES = 6 };

typedef struct {
  GRand *random;
  GString *text;
  const char *line_end;
} Writer;

static int
below (Writer *writer, int n)
{
  return g_rand_int_range (writer->random, 0, n);
}

/* One of the choices between bars. */
static void
put_one (Writer *writer, const char *choices)
{
  g_auto (GStrv) each = g_strsplit (choices, "¦", -1);

  if (*each != NULL)
    g_string_append (writer->text, each[below (writer, (int) g_strv_length (each))]);
}

#define put(writer, ...) g_string_append_printf ((writer)->text, __VA_ARGS__)

static void
put_directive (Writer *writer, const char *choices)
{
  put_one (writer, " ¦\t¦    ");

  const gsize start = writer->text->len;

  put_one (writer, choices);
  for (gsize i = start, upper = below (writer, 3); i < writer->text->len; i++) {
    if (upper == 1 || (upper == 2 && below (writer, 2)))
      writer->text->str[i] = g_ascii_toupper (writer->text->str[i]);
  }
  put_one (writer, " ¦\t");
}

static void
end_line (Writer *writer)
{
  put_one (writer, "¦¦¦ \t¦ ; .byte 9, |XX  |¦;$1C¦ ; caf\xE9 \"it's\"¦ /* , 7 */");
  put (writer, "%s", writer->line_end);
  if (below (writer, 12) == 0)
    put (writer, below (writer, 2) ? "; .byte 1%s%s" : "/* .byte 2%s .byte 3 */%s",
         writer->line_end, writer->line_end);
}

static void
put_number (Writer *writer)
{
  static const char *const formats[] = { "$%02X", "$%x", "0x%X", "%d", "0%o", "#$%02X", "#%d" };
  const int number = below (writer, 256), form = below (writer, G_N_ELEMENTS (formats) + 3);

  if (form < (int) G_N_ELEMENTS (formats)) {
    put (writer, formats[form], number);
  } else if (form == G_N_ELEMENTS (formats)) {
    put (writer, "'%c", 'a' + number % 26);
  } else {
    put_one (writer, "%¦#%");
    for (int bit = 7; bit >= 0; bit--)
      put (writer, "%d", number >> bit & 1);
  }
}

/* Names are defined above, below, in an include, under a condition, and again and again. */
static void
put_term (Writer *writer, bool is_first)
{
  /* Later in an expression, dasm can mistake a prefix or the % of a number for an operator. */
  if (is_first && below (writer, 2) == 0)
    put_one (writer, "<¦>¦~¦-¦!");
  if (is_first && below (writer, 2) == 0) {
    put_number (writer);
  } else if (below (writer, 2) == 0) {
    put (writer, below (writer, 2) ? "$%X" : "%d", below (writer, 256));
  } else {
    put_one (writer, "Early¦LATE_¦inc_¦Maybe¦Count¦.local¦Formula");
    put (writer, "%d", below (writer, N_NAMES));
  }
}

static void
put_expression (Writer *writer)
{
  char closers[8] = "";
  int depth = 0;

  for (int most = below (writer, 5), n = most;; n--) {
    if (below (writer, 4) == 0) {
      closers[depth] = below (writer, 2) ? ')' : ']';
      put (writer, closers[depth++] == ')' ? "(" : "[");
    }
    put_term (writer, n == most);
    while (depth > 0 && (n == 0 || below (writer, 3) == 0))
      put (writer, "%c", closers[--depth]);
    if (n == 0)
      return;
    put_one (writer, "¦ ");
    put_one (writer, "+¦-¦|¦&¦^¦*¦+¦|¦/ 3 +¦% 7 |¦<< 2 |¦>> 1 + 1 ^¦<< 1 + 2 &¦>> 4 |¦==¦!=¦"
                     "< 9 +¦>= 5 |¦&&¦||¦?");
    put (writer, " ");
  }
}

static void
put_bytes (Writer *writer)
{
  put_directive (writer, ".byte¦byte¦dc.b¦dc¦.dc");
  for (int n = below (writer, 4); n >= 0; n--) {
    if (below (writer, 2)) {
      put_number (writer);
    } else {
      put_one (writer, "<[¦>[¦255 & [");
      put_expression (writer);
      put (writer, "]");
    }
    if (n > 0)
      put_one (writer, ",¦, ¦ ,\t¦,\"a, b\",");
  }
  if (below (writer, 10) == 0)
    put (writer, ",\";\",%s", writer->line_end);
  else
    end_line (writer);
}

static void
put_line (Writer *writer, const char *directives, const char *operands)
{
  put_directive (writer, directives);
  put_one (writer, operands);
  end_line (writer);
}

static void
put_data (Writer *writer)
{
  switch (below (writer, 10)) {
  case 0:
    put_line (writer, "hex¦.hex", "00ff¦1C 3e 7F¦a5\tC3D2");
    break;
  case 1:
    put_line (writer, "ds¦ds.b¦.ds¦ds.w", "2¦3, $18¦Early0 & 3 | 1,LATE_1¦1 , 'x");
    break;
  case 2:
    put_line (writer, "pair¦twice", "1, 2¦Early1 , $30|3");
    break;
  case 3:
    put_line (writer, ".word¦dc.w¦word", "$1234¦1, LATE_2 * 3");
    break;
  default:
    put_bytes (writer);
  }
}

static void
put_block (Writer *writer)
{
  const int kind = below (writer, 6);

  if (kind == 0) {
    put_line (writer, "repeat", "0¦1¦3¦Early2 & 3");
    put_data (writer);
    put (writer, "Count%d SET [Count1 + 37] & 255%s", below (writer, N_NAMES), writer->line_end);
    put_line (writer, "repend", "");
  } else if (kind <= 2) {
    if (kind == 1)
      put_line (writer, "if", "Early3 > 127¦inc_0 & 1¦Maybe1 = 2¦0¦Count2 < 99 && 1");
    else
      put_line (writer, "ifconst¦ifnconst", "Early0¦Never¦inc_1");
    put_data (writer);
    put_line (writer, "if", "0¦1");
    put_data (writer);
    put_line (writer, "endif¦eif", "");
    put_line (writer, "else", "");
    put_data (writer);
    put_line (writer, "endif", "");
  } else {
    put_data (writer);
  }
}

static void
put_names (Writer *writer, const char *stem, const char *directives)
{
  for (int i = 0; i < N_NAMES; i++) {
    put (writer, "%s%d", stem, i);
    put_directive (writer, directives);
    if (g_str_equal (directives, "eqm"))
      put (writer, "Count0 & %d + 1", below (writer, 255));
    else
      put_number (writer);
    end_line (writer);
  }
}

static void
put_table (Writer *writer, int number)
{
  put_line (writer, "subroutine", "");
  put_names (writer, ".local", "=¦equ");
  if (below (writer, 2))
    put_line (writer, "lda¦sta¦ldx", "$80¦Table0¦LATE_0");
  if (below (writer, 4) == 0)
    put_line (writer, "align", "4¦16");
  put (writer, "1$%sTable%d", writer->line_end, number);
  put_one (writer, "¦:");
  if (below (writer, 2))
    end_line (writer);
  put_bytes (writer);
  for (int n = below (writer, 5); n > 0; n--)
    put_block (writer);
  if (below (writer, 4) == 0)
    put (writer, " .byte [. - Table%d] & 255, <[End%d - Table%d]%s", number, number, number,
         writer->line_end);
  put (writer, "End%d%s", number, writer->line_end);
}

/* The ROM begins with the first and last address of each table. */
static void
put_source (Writer *writer, const char *include)
{
  put (writer, " processor 6502\n include \"%s\"\n", include);
  put (writer, " MAC pair\n.own = {2}\n .byte {1}, .own\n ENDM\n"
               " MAC twice\n pair {0}\n IF {1} != 1\n pair {2}, {1}\n ENDIF\n ENDM\n"
               " seg.u ram\n org $80\nNotArt byte\n ds 4\n seg rom\n org 0\n");
  for (int i = 0; i < N_TABLES; i++)
    put (writer, " .word Table%d, End%d\n", i, i);
  put_names (writer, "Early", "=¦equ¦.equ");
  put_names (writer, "Count", "set");
  put_names (writer, "Formula", "eqm");
  put_line (writer, "if", "Early0 & 1");
  put_names (writer, "Maybe", "=");
  put_line (writer, "else", "");
  put_names (writer, "Maybe", "=");
  put_line (writer, "endif", "");
  for (int i = 0; i < N_TABLES; i++)
    put_table (writer, i);
  put_names (writer, "LATE_", "=¦equ");
}

static void
compare (const char *text, const WyrmSource *source)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) assembled = wyrm_oracle_assemble (text, NULL, &error);

  if (error != NULL)
    fputs (text, stderr);
  g_assert_no_error (error);

  const uint8_t *rom = g_bytes_get_data (assembled, NULL);

  for (int i = 0; i < N_TABLES; i++) {
    g_autofree char *label = g_strdup_printf ("Table%d", i);
    const WyrmSourceTable *table = wyrm_source_find (source, label, &error);
    const int start = rom[4 * i] | rom[4 * i + 1] << 8, end = rom[4 * i + 2] | rom[4 * i + 3] << 8;

    g_assert_no_error (error);
    g_assert_cmpstr (table->fault, ==, NULL);
    if (table->length != end - start || memcmp (table->bytes, rom + start, table->length) != 0)
      fprintf (stderr, "%s differs in:\n%s", label, text);
    g_assert_cmpmem (table->bytes, table->length, rom + start, end - start);
  }
  g_assert_null (wyrm_source_find (source, "NotArt", NULL));
}

static void
test_bytes_are_those_of_dasm (void)
{
  g_autofree char *folder = g_dir_make_tmp ("wyrm-XXXXXX", NULL);
  g_autofree char *include = g_build_filename (folder, "names.h", NULL);

  for (int seed = 0; seed < (g_test_thorough () ? 50 : 1) * N_SOURCES; seed++) {
    Writer writer = { g_rand_new_with_seed (seed), g_string_new (NULL), seed % 2 ? "\r\n" : "\n" };
    g_autoptr (GError) error = NULL;

    put_names (&writer, "inc_", "=¦equ");
    g_assert_true (g_file_set_contents (include, writer.text->str, -1, NULL));
    g_string_truncate (writer.text, 0);
    put_source (&writer, include);

    g_autoptr (GBytes) contents = g_bytes_new (writer.text->str, writer.text->len);
    g_autoptr (WyrmSource) source = wyrm_source_read (
        contents, "made.asm", &(WyrmSourceOptions){ .fetch = wyrm_fetch_file }, &error);

    g_assert_no_error (error);
    compare (writer.text->str, source);
    g_string_free (writer.text, TRUE);
    g_rand_free (writer.random);
  }
  g_unlink (include);
  g_rmdir (folder);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/source/bytes-are-those-of-dasm", test_bytes_are_those_of_dasm);
  return g_test_run ();
}
