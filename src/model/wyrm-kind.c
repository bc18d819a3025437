#include "model/wyrm-kind.h"

#include "model/wyrm-error.h"
#include "model/wyrm-limits.h"

#include <glib/gi18n.h>

const char *const wyrm_kind_ids[] = { "players", "wide", "playfield", NULL };

const WyrmKindInfo wyrm_kinds[WYRM_N_KINDS] = {
  [WYRM_KIND_PLAYERS] = { .name = N_ ("Players"),
                          .rules = 1 << WYRM_RULE_SHIFTS | 1 << WYRM_RULE_COLORS |
                                   1 << WYRM_RULE_WIDTHS | 1 << WYRM_RULE_COPIES |
                                   1 << WYRM_RULE_PLAYER,
                          .max_players = WYRM_MAX_PLAYERS,
                          .max_fields = WYRM_MAX_FIELDS,
                          .max_row_scanlines = 2,
                          .flips = true },
  [WYRM_KIND_WIDE] = { .name = N_ ("48-Pixel Picture"),
                       .rules = 1 << WYRM_RULE_COLORS,
                       .pixel_width = 1,
                       /* The narrower one is a score font. */
                       .canvas_widths = { 48, 8 },
                       .max_players = 1,
                       .max_fields = 1,
                       .max_row_scanlines = 2 },
  [WYRM_KIND_PLAYFIELD] = { .name = N_ ("Playfield"),
                            .rules = 1 << WYRM_RULE_COLORS | 1 << WYRM_RULE_HALVES |
                                     1 << WYRM_RULE_BACKGROUND,
                            .pixel_width = 4,
                            /* The narrower one leaves PF0 unused, as batari Basic does. */
                            .canvas_widths = { 160, 128 },
                            .max_players = 1,
                            .max_fields = 1,
                            .max_row_scanlines = WYRM_MAX_SCANLINES,
                            .has_background = true },
};

#define MEMBER(name) #name, offsetof(WyrmRules, name)

const WyrmRuleInfo wyrm_rules[WYRM_N_RULES] = {
  { MEMBER (shifts), { "rows", "none" } },
  { MEMBER (colors), { "rows", "player" } },
  { MEMBER (widths), { "rows", "one" } },
  { MEMBER (copies),
    { "one", "two-close", "two-medium", "three-close", "two-wide", "rows", "three-medium" } },
  { MEMBER (player), { "0", "1" } },
  { MEMBER (halves), { "separate", "mirror", "repeat" } },
  { MEMBER (background), { "rows", "one" } },
};

static gboolean
set_from_text (WyrmRules *rules, WyrmRule rule, const char *value, GError **error)
{
  const WyrmRuleInfo *info = &wyrm_rules[rule];

  for (int i = 0; info->values[i] != NULL; i++) {
    if (g_ascii_strcasecmp (info->values[i], value) == 0) {
      wyrm_rules_set (rules, rule, i);
      return TRUE;
    }
  }

  g_autofree char *choices = g_strjoinv (", ", (char **) info->values);

  return wyrm_fail (error, WYRM_ERROR_MALFORMED, _ ("“%s” must be one of: %s"), info->id, choices);
}

gboolean
wyrm_rules_parse (WyrmRules *rules, unsigned *given, const char *text, GError **error)
{
  g_auto (GStrv) settings = g_strsplit (text, ",", -1);

  for (char **setting = settings; *setting != NULL; setting++) {
    g_auto (GStrv) parts = g_strsplit (*setting, "=", 2);
    WyrmRule rule = 0;

    if (parts[0] == NULL)
      continue;
    g_strstrip (parts[0]);
    while (rule < WYRM_N_RULES && g_ascii_strcasecmp (wyrm_rules[rule].id, parts[0]) != 0)
      rule++;
    if (rule == WYRM_N_RULES)
      return wyrm_fail (error, WYRM_ERROR_NOT_FOUND,
                        _ ("there is no rule “%s”; the rules are shifts, colors, widths, copies, "
                           "player, halves and background"),
                        parts[0]);
    if (!set_from_text (rules, rule, parts[1] ? g_strstrip (parts[1]) : "", error))
      return FALSE;
    *given |= 1U << rule;
  }
  return TRUE;
}

char *
wyrm_rules_to_string (const WyrmRules *rules, WyrmKind kind)
{
  GString *text = g_string_new (NULL);

  for (WyrmRule rule = 0; rule < WYRM_N_RULES; rule++) {
    if (wyrm_kind_has_rule (kind, rule))
      g_string_append_printf (text, "%s%s=%s", text->len > 0 ? "," : "", wyrm_rules[rule].id,
                              wyrm_rules[rule].values[wyrm_rules_get (rules, rule)]);
  }
  return g_string_free (text, FALSE);
}
