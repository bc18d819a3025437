/* What a command of wyrm-cli provides, and the options that several of them share.
 *
 * A command never prints its own error. One in the domain G_OPTION_ERROR is bad usage, and gives
 * status 2. Any other is bad input, gives status 1, and begins with the name of the file.
 */
#pragma once

#include "export/wyrm-export.h"
#include "model/wyrm-document.h"

#include <glib/gi18n.h>

/* Its texts are marked with N_(). */
typedef struct {
  const char *name;
  const char *arguments;   /* after the name, in the usage line */
  const char *summary;     /* one line */
  const char *description; /* under the options, or NULL */
  const GOptionEntry *options;
  bool file_is_optional;
  gboolean (*run) (const char *file, GError **error);
  gboolean (*run_several) (const char *const *files, GError **error); /* or NULL, to refuse them */
} WyrmCliCommand;

/* An option whose value stays as the bytes that were typed, whatever the locale is. */
#define WYRM_CLI_OPTION(name, variable, help, placeholder)                                         \
  {                                                                                                \
    name, 0, 0, G_OPTION_ARG_FILENAME, variable, help, placeholder                                 \
  }

/* Sets an error of usage and returns FALSE. */
gboolean wyrm_cli_misuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* These leave *value as it is if text is NULL. ids ends in NULL, and matches in any letter case. */
gboolean wyrm_cli_number (const char *option, const char *text, int least, int most, int *value,
                          GError **error);
gboolean wyrm_cli_choice (const char *option, const char *text, const char *const *ids, int *value,
                          GError **error);
gboolean wyrm_cli_tv (const char *text, WyrmTv *value, GError **error);

/* Puts the file's name before the message, and returns FALSE. */
gboolean wyrm_cli_blame (const char *file, GError **error);

/* The options that say what a ROM or an export shows. */
typedef struct {
  char *tv, *sprite, *scene, *method;
} WyrmCliSubject;

/* One that may be repeated. */
#define WYRM_CLI_LIST_OPTION(name, letter, variable, help, placeholder)                            \
  {                                                                                                \
    name, letter, 0, G_OPTION_ARG_FILENAME_ARRAY, variable, help, placeholder                      \
  }

#define WYRM_CLI_TV_OPTION(variable)                                                               \
  WYRM_CLI_OPTION ("tv", variable, N_ ("ntsc, pal, pal60 or secam"), N_ ("TV"))

#define WYRM_CLI_SUBJECT_OPTIONS(subject)                                                          \
  WYRM_CLI_TV_OPTION (&(subject).tv),                                                              \
      WYRM_CLI_OPTION ("sprite", &(subject).sprite, N_ ("Use this sprite"), N_ ("NAME")),          \
      WYRM_CLI_OPTION ("scene", &(subject).scene, N_ ("Use this scene"), N_ ("NAME")),             \
      WYRM_CLI_OPTION ("method", &(subject).method,                                                \
                       N_ ("A scene's flicker: rotate, flickersort, repossess or fair"),           \
                       N_ ("METHOD"))

/* Opens the document and fills options. Bad usage is found before the file is read. */
WyrmDocument *wyrm_cli_open (const char *file, const WyrmCliSubject *subject,
                             WyrmExportOptions *options, GError **error);

/* The same, for a file that has been read already. */
WyrmDocument *wyrm_cli_open_bytes (const char *file, GBytes *contents,
                                   const WyrmCliSubject *subject, WyrmExportOptions *options,
                                   GError **error);
