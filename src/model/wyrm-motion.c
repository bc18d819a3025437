#include "model/wyrm-motion.h"

#include "model/wyrm-json.h"

#include <glib/gi18n.h>

const WyrmMotion wyrm_default_motion = { { 0, 16, 32, 48, 64, 96, 128, 192 }, 6 };

WyrmMotion
wyrm_motion_read (WyrmJson *json)
{
  json_t *object = json_object_get (json->root, "motion");
  WyrmMotion motion = wyrm_default_motion;

  if (object == NULL)
    return motion;
  wyrm_json_allow (json, object, "speeds fireball");

  json_t *speeds = wyrm_json_array (json, object, "speeds", WYRM_N_SPEEDS);

  if (json_array_size (speeds) != WYRM_N_SPEEDS ||
      wyrm_json_int_at (json, speeds, 0, "speeds", 0, WYRM_MAX_SPEED) != 0)
    wyrm_json_fail (json, object, WYRM_ERROR_MALFORMED,
                    _ ("“speeds” must list %d speeds, and the first must be 0"), WYRM_N_SPEEDS);
  for (int i = 1; i < WYRM_N_SPEEDS; i++)
    motion.speeds[i] = wyrm_json_int_at (json, speeds, i, "speeds", 1, WYRM_MAX_SPEED);
  motion.fireball =
      wyrm_json_int_or (json, object, "fireball", 1, WYRM_N_SPEEDS - 1, motion.fireball);
  return motion;
}

void
wyrm_motion_write (const WyrmMotion *motion, GString *out)
{
  if (motion->fireball == wyrm_default_motion.fireball &&
      memcmp (motion->speeds, wyrm_default_motion.speeds, sizeof motion->speeds) == 0)
    return;

  g_string_append (out, ",\n \"motion\": {\"speeds\": [");
  for (int i = 0; i < WYRM_N_SPEEDS; i++)
    g_string_append_printf (out, "%s%d", i > 0 ? ", " : "", motion->speeds[i]);
  g_string_append_printf (out, "], \"fireball\": %d}", motion->fireball);
}
