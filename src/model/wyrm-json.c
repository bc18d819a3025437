#include "model/wyrm-json.h"

#include "model/wyrm-io.h"

#include <glib/gi18n.h>

static void
fail_to_parse (WyrmJson *reader, const json_error_t *fault)
{
  g_autofree char *cause = g_utf8_make_valid (fault->text, -1);

  /* jansson gives up with no message when it cannot allocate a value. */
  if (*cause == '\0')
    wyrm_fail (&reader->error, WYRM_ERROR_LIMIT, _ ("%s: there is not enough memory to read it"),
               reader->name);
  else if (json_error_code (fault) == json_error_premature_end_of_input)
    wyrm_fail (&reader->error, WYRM_ERROR_MALFORMED,
               _ ("%s:%d: the file ends too soon; restore it from a complete copy"), reader->name,
               MAX (fault->line, 1));
  else
    wyrm_fail (&reader->error, WYRM_ERROR_MALFORMED,
               _ ("%s:%d: this is not valid JSON at column %d: %s"), reader->name, fault->line,
               fault->column, cause);
}

void
wyrm_json_init (WyrmJson *reader, GBytes *contents, const char *name)
{
  json_error_t fault;

  *reader = (WyrmJson){ .name = name, .text = wyrm_io_text (contents) };
  reader->root = json_loads (reader->text, JSON_REJECT_DUPLICATES, &fault);
  if (reader->root == NULL) {
    fail_to_parse (reader, &fault);
  } else if (!json_is_object (reader->root)) {
    wyrm_json_fail (reader, reader->root, WYRM_ERROR_MALFORMED, _ ("expected an object, in { }"));
    g_clear_pointer (&reader->root, json_decref);
  }
}

void
wyrm_json_clear (WyrmJson *reader)
{
  g_clear_pointer (&reader->text, g_free);
  g_clear_pointer (&reader->root, json_decref);
  g_clear_error (&reader->error);
}

gboolean
wyrm_json_finish (WyrmJson *reader, GError **error)
{
  if (reader->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&reader->error));
  return FALSE;
}

/* Counts the keys and values that the text has before wanted. Returns whether it was found.
 * jansson limits the depth. */
static bool
count_tokens (json_t *value, const json_t *wanted, size_t *count) /* NOLINT(misc-no-recursion) */
{
  const char *key;
  size_t index;
  json_t *child;

  if (value == wanted)
    return true;
  ++*count;
  json_array_foreach (value, index, child) {
    if (count_tokens (child, wanted, count))
      return true;
  }
  json_object_foreach (value, key, child) {
    ++*count;
    if (count_tokens (child, wanted, count))
      return true;
  }
  return false;
}

static const char *
skip_token (const char *text)
{
  if (*text == '[' || *text == '{')
    return text + 1;
  if (*text != '"')
    return text + strcspn (text, ",]} \t\r\n");
  for (text++; *text != '"'; text++)
    text += *text == '\\';
  return text + 1;
}

/* jansson keeps the order of members but not their positions, so the text is walked again. */
static int
line_of (const WyrmJson *reader, const json_t *value)
{
  size_t count = 0;
  int line = 1;

  if (!count_tokens (reader->root, value, &count))
    return line;
  for (const char *text = reader->text;; text = skip_token (text)) {
    for (; strchr (",:]} \t\r\n", *text); text++)
      line += *text == '\n';
    if (count-- == 0)
      return line;
  }
}

void
wyrm_json_fail (WyrmJson *reader, json_t *where, WyrmErrorCode code, const char *format, ...)
{
  va_list arguments;

  if (reader->error != NULL)
    return;
  va_start (arguments, format);
  reader->error = g_error_new_valist (WYRM_ERROR, code, format, arguments);
  va_end (arguments);
  g_prefix_error (&reader->error, "%s:%d: ", reader->name, line_of (reader, where));
}

/* All trues, falses and nulls are one value each, so their container stands in for them. */
static json_t *
place_of (json_t *container, json_t *value)
{
  return value == NULL || json_is_boolean (value) || json_is_null (value) ? container : value;
}

static void
fail_type (WyrmJson *reader, json_t *container, json_t *value, const char *what, const char *type)
{
  if (value == NULL)
    wyrm_json_fail (reader, container, WYRM_ERROR_MALFORMED, _ ("“%s” is missing; it must be %s"),
                    what, type);
  else
    wyrm_json_fail (reader, place_of (container, value), WYRM_ERROR_MALFORMED,
                    _ ("“%s” must be %s"), what, type);
}

void
wyrm_json_allow (WyrmJson *reader, json_t *object, const char *keys)
{
  g_auto (GStrv) allowed = g_strsplit (keys, " ", -1);
  const char *key;
  json_t *value;

  if (!json_is_object (object))
    wyrm_json_fail (reader, object, WYRM_ERROR_MALFORMED, _ ("expected an object, in { }"));
  json_object_foreach (object, key, value) {
    if (!g_strv_contains ((const char *const *) allowed, key))
      wyrm_json_fail (reader, place_of (object, value), WYRM_ERROR_MALFORMED,
                      _ ("“%s” is not known here; the keys are: %s"), key, keys);
  }
}

static int
check_int (WyrmJson *reader, json_t *container, json_t *value, const char *what, int least,
           int most)
{
  const json_int_t number = json_integer_value (value);

  if (!json_is_integer (value))
    fail_type (reader, container, value, what, _ ("a whole number"));
  else if (number < least || number > most)
    wyrm_json_fail (reader, value, WYRM_ERROR_LIMIT, _ ("“%s” is %lld, but the limit is %d to %d"),
                    what, (long long) number, least, most);
  return reader->error ? least : (int) number;
}

int
wyrm_json_int (WyrmJson *reader, json_t *object, const char *key, int least, int most)
{
  return check_int (reader, object, json_object_get (object, key), key, least, most);
}

int
wyrm_json_int_or (WyrmJson *reader, json_t *object, const char *key, int least, int most,
                  int missing)
{
  return json_object_get (object, key) ? wyrm_json_int (reader, object, key, least, most) : missing;
}

int
wyrm_json_int_at (WyrmJson *reader, json_t *array, size_t index, const char *what, int least,
                  int most)
{
  return check_int (reader, array, json_array_get (array, index), what, least, most);
}

const char *
wyrm_json_string (WyrmJson *reader, json_t *object, const char *key)
{
  json_t *value = json_object_get (object, key);

  if (!json_is_string (value))
    fail_type (reader, object, value, key, _ ("text in quotes"));
  return reader->error ? "" : json_string_value (value);
}

json_t *
wyrm_json_array (WyrmJson *reader, json_t *object, const char *key, size_t most)
{
  json_t *value = json_object_get (object, key);

  if (!json_is_array (value))
    fail_type (reader, object, value, key, _ ("a list, in [ ]"));
  else if (json_array_size (value) > most)
    wyrm_json_fail (reader, value, WYRM_ERROR_LIMIT,
                    _ ("“%s” has %zu entries, but the limit is %zu"), key, json_array_size (value),
                    most);
  return reader->error ? NULL : value;
}

int
wyrm_json_choice (WyrmJson *reader, json_t *object, const char *key, const char *const *ids)
{
  const char *text = wyrm_json_string (reader, object, key);

  for (int i = 0; ids[i] != NULL; i++) {
    if (g_ascii_strcasecmp (text, ids[i]) == 0)
      return i;
  }

  g_autofree char *choices = g_strjoinv (", ", (char **) ids);

  wyrm_json_fail (reader, json_object_get (object, key), WYRM_ERROR_MALFORMED,
                  _ ("“%s” must be one of: %s"), key, choices);
  return 0;
}

bool
wyrm_json_flag (WyrmJson *reader, json_t *object, const char *key)
{
  json_t *value = json_object_get (object, key);

  if (value != NULL && !json_is_boolean (value))
    fail_type (reader, object, value, key, _ ("true or false"));
  return json_is_true (value);
}

void
wyrm_json_write_string (GString *out, const char *key, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  json_auto_t *string = json_string (valid);
  g_autofree char *quoted = json_dumps (string, JSON_ENCODE_ANY);

  if (key != NULL)
    g_string_append_printf (out, "\"%s\": ", key);
  g_string_append (out, quoted);
}
