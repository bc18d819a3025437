/* The part of "wyrm-cli import" that reads tables from source files. */
#pragma once

#include "cli/wyrm-cli.h"
#include "import/source/wyrm-table-import.h"

/* The options that only source files have, as they were typed. */
typedef struct {
  char **labels[WYRM_MAX_PLAYERS][WYRM_N_TABLE_ROLES];
  char **definitions, **folders;
  char *order, *packing, *shift_row, *distance;
  gboolean list;
} WyrmCliSource;

#define WYRM_CLI_SOURCE_OPTIONS(typed)                                                             \
  { "list", 0, 0, G_OPTION_ARG_NONE, &(typed).list, N_ ("List a source file's tables"), NULL },    \
      WYRM_CLI_LIST_OPTION (                                                                       \
          "label", 0, &(typed).labels[0][WYRM_SOURCE_BITMAP],                                      \
          N_ ("A bitmap to import, or a pattern such as Walk*; repeat it for more frames"),        \
          N_ ("NAME")),                                                                            \
      WYRM_CLI_LIST_OPTION ("colors", 0, &(typed).labels[0][WYRM_SOURCE_COLORS],                   \
                            N_ ("The colour table of every bitmap or of each, or none"),           \
                            N_ ("NAME")),                                                          \
      WYRM_CLI_LIST_OPTION ("shifts", 0, &(typed).labels[0][WYRM_SOURCE_SHIFTS],                   \
                            N_ ("The shift table, likewise"), N_ ("NAME")),                        \
      WYRM_CLI_LIST_OPTION ("second", 0, &(typed).labels[1][WYRM_SOURCE_BITMAP],                   \
                            N_ ("The second player's bitmap, likewise"), N_ ("NAME")),             \
      WYRM_CLI_LIST_OPTION ("second-colors", 0, &(typed).labels[1][WYRM_SOURCE_COLORS],            \
                            N_ ("The second player's colour table"), N_ ("NAME")),                 \
      WYRM_CLI_LIST_OPTION ("second-shifts", 0, &(typed).labels[1][WYRM_SOURCE_SHIFTS],            \
                            N_ ("The second player's shift table"), N_ ("NAME")),                  \
      WYRM_CLI_OPTION ("distance", &(typed).distance,                                              \
                       N_ ("Clocks from the first player to the second"), N_ ("N")),               \
      WYRM_CLI_OPTION ("order", &(typed).order, N_ ("The row that comes first: top or bottom"),    \
                       N_ ("ORDER")),                                                              \
      WYRM_CLI_OPTION ("packing", &(typed).packing,                                                \
                       N_ ("How shifts are stored: table, nibbles or nusiz"), N_ ("PACKING")),     \
      WYRM_CLI_OPTION ("shift-row", &(typed).shift_row,                                            \
                       N_ ("The row that a shift moves: this or next"), N_ ("ROW")),               \
      WYRM_CLI_LIST_OPTION ("define", 'D', &(typed).definitions,                                   \
                            N_ ("Define a name, as dasm's -D does"), N_ ("NAME=VALUE")),           \
      WYRM_CLI_LIST_OPTION ("include-dir", 'I', &(typed).folders,                                  \
                            N_ ("Look for includes in this folder too"), N_ ("DIR"))

extern const char *const wyrm_cli_label_options[WYRM_MAX_PLAYERS][WYRM_N_TABLE_ROLES];

/* Whether any of them was typed. */
bool wyrm_cli_source_is_used (const WyrmCliSource *typed);

/* Changes options as typed asks. Any error is one of usage. */
gboolean wyrm_cli_source_parse (const WyrmCliSource *typed, WyrmTableImportOptions *settings,
                                GError **error);

WyrmSource *wyrm_cli_source_read (const WyrmCliSource *typed, const char *file, GBytes *contents,
                                  WyrmFetch fetch, GError **error);

/* Prints a line for each table, likely sprites first. */
void wyrm_cli_source_list (const WyrmSource *source);

/* With in_pairs, and no --second, the bitmaps are P0 and P1 by turns. */
WyrmImport *wyrm_cli_source_import (const WyrmCliSource *typed, const WyrmSource *source,
                                    WyrmTableImportOptions settings, bool in_pairs, GError **error);
