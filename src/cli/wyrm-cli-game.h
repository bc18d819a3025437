/* What the commands that build a game share. */
#pragma once

#include "app/game/source/wyrm-build.h"
#include "cli/wyrm-cli.h"

typedef struct {
  char *dasm, *command, *rom;
} WyrmCliTools;

#define WYRM_CLI_TOOL_OPTIONS(tools)                                                               \
  WYRM_CLI_OPTION ("dasm", &(tools).dasm, N_ ("The assembler (default dasm)"), N_ ("PROGRAM")),    \
      WYRM_CLI_OPTION ("build", &(tools).command,                                                  \
                       N_ ("Build with this command, in which $1 is the game's file"),             \
                       N_ ("COMMAND")),                                                            \
      WYRM_CLI_OPTION ("rom", &(tools).rom, N_ ("The file that the command writes"), N_ ("FILE"))

static inline WyrmBuild *
wyrm_cli_build (const char *path, const WyrmGameSetup *setup, const WyrmCliTools *tools,
                GError **error)
{
  g_autofree char *rom = tools->rom != NULL ? g_canonicalize_filename (tools->rom, NULL) : NULL;

  return wyrm_build_new (path, setup, &(WyrmBuildTools){ tools->dasm, tools->command, rom }, NULL,
                         error);
}

/* Parses --bankswitch, and leaves *type as it is if text is NULL. */
static inline gboolean
wyrm_cli_cartridge (const char *text, WyrmCartType *type, GError **error)
{
  const char *names[WYRM_N_CART_TYPES + 1] = { NULL };
  int chosen = (int) *type;

  for (WyrmCartType each = 0; each < WYRM_N_CART_TYPES; each++)
    names[each] = wyrm_cart_type_name (each);
  if (!wyrm_cli_choice ("--bankswitch", text, names, &chosen, error))
    return FALSE;
  *type = chosen;
  return TRUE;
}

#define WYRM_CLI_CARTRIDGE_OPTION(variable)                                                        \
  WYRM_CLI_OPTION ("bankswitch", variable,                                                         \
                   N_ ("AUTO, 2K, 4K, F8, F6, F4 or EF; add SC for Superchip RAM"), N_ ("TYPE"))

#define WYRM_CLI_INPUT_OPTION(variable)                                                            \
  WYRM_CLI_OPTION ("input", variable, N_ ("Play as this file says, in lines such as “120 reset”"), \
                   N_ ("FILE"))
