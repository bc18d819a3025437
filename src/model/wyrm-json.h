/* Reads typed values out of JSON, with errors that name the file and the line.
 *
 * The first fault sticks. After it, every getter returns a harmless value inside the range that
 * was asked for, so a caller reads on and checks reader->error only before spending memory.
 */
#pragma once

#include "model/wyrm-error.h"

#include <jansson.h>
#include <stdbool.h>

typedef struct WyrmJson {
  const char *name; /* of the file, for messages */
  char *text;
  json_t *root;  /* an object, or NULL after a fault */
  GError *error; /* owned */
} WyrmJson;

void wyrm_json_init (WyrmJson *reader, GBytes *contents, const char *name);
void wyrm_json_clear (WyrmJson *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WyrmJson, wyrm_json_clear)

/* Hands over the fault, if there was one. Returns whether all was well. */
gboolean wyrm_json_finish (WyrmJson *reader, GError **error);

/* Records a fault on the line where a value starts. */
void wyrm_json_fail (WyrmJson *reader, json_t *where, WyrmErrorCode code, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Requires an object with no other keys than those in a list with spaces between them. */
void wyrm_json_allow (WyrmJson *reader, json_t *object, const char *keys);

/* Members that must be there. */
int wyrm_json_int (WyrmJson *reader, json_t *object, const char *key, int least, int most);
const char *wyrm_json_string (WyrmJson *reader, json_t *object, const char *key);
json_t *wyrm_json_array (WyrmJson *reader, json_t *object, const char *key, size_t most);

/* The index of a string member in a list that ends in NULL, in any letter case. */
int wyrm_json_choice (WyrmJson *reader, json_t *object, const char *key, const char *const *ids);

/* Members that may be missing. */
bool wyrm_json_flag (WyrmJson *reader, json_t *object, const char *key);
int wyrm_json_int_or (WyrmJson *reader, json_t *object, const char *key, int least, int most,
                      int missing);

/* A number in an array; what names it in messages. */
int wyrm_json_int_at (WyrmJson *reader, json_t *array, size_t index, const char *what, int least,
                      int most);

/* Appends "key": "text", or only the text if key is NULL. A path's bytes that are not UTF-8 are
 * replaced. */
void wyrm_json_write_string (GString *out, const char *key, const char *text);
