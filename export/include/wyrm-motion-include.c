#include "export/include/wyrm-motion-include.h"

#include "export/rom/wyrm-program.h"

static const char introduction[] =
    "; Sub-pixel motion at 8 speeds in 32 directions, exported by Wyrm.\n"
    "; All of it, routine and tables, is yours to use, with no conditions.\n"
    ";\n"
    "; Define the six variables described below, and include this file among your code.\n"
    "; It sets no origin. Then, once a TV frame:\n"
    ";\n"
    ";       inc Motion_Clock\n"
    ";       ldx #OBJECTS - 1\n"
    "; .next jsr Motion_Move\n"
    ";       dex\n"
    ";       bpl .next\n"
    ";\n"
    "; A velocity is a speed and a direction, as in Motion_SPEED_3 | Motion_UP.\n"
    "; Change a speed that changes regularly only when Motion_Clock is a multiple of 4.\n\n"
    "; Define Motion_HZ first to choose the tables: 60 for NTSC and PAL60, or 50.\n";

void
wyrm_motion_append_table (GString *text, const WyrmMotionTable *table)
{
  g_string_append (text, "Motion_Steps ; by the angle from the axis, in steps of 11.25 degrees\n");
  for (int row = 0; row < WYRM_N_SPEEDS * 4; row++) {
    const int speed = row / 4, axis = row / 2 % 2, fourth = row % 2;

    for (int angle = 0; angle < WYRM_N_ANGLES; angle++)
      g_string_append_printf (text, "%s%3d", angle == 0 ? "    .byte " : ", ",
                              table->steps[speed][axis][fourth][angle]);
    g_string_append_printf (text, " ; speed %d, %c, %s\n", speed, "XY"[axis],
                            fourth ? "the fourth frame" : "three frames");
  }
}

static void
append_standard (GString *text, const WyrmMotion *motion, WyrmTv tv)
{
  WyrmMotionTable table;

  wyrm_motion_table_init (&table, motion, tv, true);
  wyrm_motion_append_table (text, &table);
}

GBytes *
wyrm_motion_include_write (const WyrmDocument *document, const WyrmExportOptions *options,
                           GError **error)
{
  GString *text = g_string_new (introduction);

  g_string_append_printf (text, "    IFNCONST Motion_HZ\nMotion_HZ = %d\n    ENDIF\n\n",
                          wyrm_tv_info (options->tv)->is_50hz ? 50 : 60);
  g_string_append (text, "Motion_HELD    = $00\n");
  for (int speed = 1; speed < WYRM_N_SPEEDS; speed++)
    g_string_append_printf (
        text, "Motion_SPEED_%d = $%02X ; %d/%d colour clocks a frame at 60 Hz\n", speed,
        wyrm_velocity (speed, 0), document->motion.speeds[speed], WYRM_SPEED_UNIT);
  g_string_append_printf (text, "\n%s    MOTION_ROUTINE\n\n  IF Motion_HZ == 50\n",
                          wyrm_motion_source);
  append_standard (text, &document->motion, WYRM_TV_PAL);
  g_string_append (text, "  ELSE\n");
  append_standard (text, &document->motion, WYRM_TV_NTSC);
  g_string_append (text, "  ENDIF\n");
  return g_string_free_to_bytes (text);
}
