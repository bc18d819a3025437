#include "tests/support/wyrm-small-rom.h"

GBytes *
wyrm_kernel_rom (const char *setup, const char *line)
{
  g_autoptr (GString) source = g_string_new (" processor 6502\n");
  g_autoptr (GError) error = NULL;

  for (unsigned reg = 0; wyrm_trace_register_name (reg) != NULL; reg++)
    g_string_append_printf (source, "%s = %u\n", wyrm_trace_register_name (reg), reg);
  g_string_append_printf (source,
                          " org $F000\n"
                          "Frame lda #2\n sta VSYNC\n sta WSYNC\n lda #0\n sta VSYNC\n sta WSYNC\n"
                          "%s"
                          " ldy #39\n"
                          "Above sta WSYNC\n dey\n bne Above\n ldy #20\n"
                          "Line sta WSYNC\n"
                          "%s"
                          " dey\n bne Line\n jmp Frame\n"
                          " org $FFFC\n .word Frame, Frame\n",
                          setup, line);

  GBytes *rom = wyrm_oracle_assemble (source->str, NULL, &error);

  g_assert_no_error (error);
  return rom;
}

WyrmConsole *
wyrm_kernel_console (const char *setup, const char *line, WyrmTrace *trace)
{
  g_autoptr (GBytes) rom = wyrm_kernel_rom (setup, line);
  WyrmConsole *console = g_new (WyrmConsole, 1);

  g_assert_cmpint (
      wyrm_console_load (console, g_bytes_get_data (rom, NULL), g_bytes_get_size (rom), NULL), ==,
      WYRM_ROM_OK);
  while (console->frame.number < 3)
    wyrm_console_run_frame (console, trace);
  return console;
}
