/* The options, lines and files are those of tests/oracle/stella-frames, so that diff can compare
 * the embedded console with Stella. */
#include "cli/wyrm-cli-game.h"

#include "app/game/wyrm-input-script.h"
#include "app/game/wyrm-patch.h"
#include "app/preview/wyrm-rom-loader.h"
#include "cli/wyrm-cli-output.h"
#include "export/image/wyrm-screen-gif.h"
#include "model/wyrm-io.h"

#include <errno.h>
#include <stdio.h>

enum { MAX_FRAME = 65535 };

static WyrmCliSubject subject;
static char *out, *first_text, *count_text, *cart_text, *input, *gif, *scale_text;
static WyrmCliTools tools;
static char **holds;
static gboolean with_ram, color_loss;

typedef struct {
  int first, count, scale;
  uint32_t inputs;
  WyrmCartType cart;
  WyrmTv tv;
} Request;

static gboolean
parse_request (Request *request, GError **error)
{
  const char *inputs[32 + 1] = { NULL };
  int n_inputs = 0;

  for (int bit = 0; bit < 32; bit++) {
    if (wyrm_input_name (1U << bit) != NULL)
      inputs[n_inputs++] = wyrm_input_name (1U << bit);
  }
  for (char **hold = holds; hold != NULL && *hold != NULL; hold++) {
    int held = 0;

    if (!wyrm_cli_choice ("--hold", *hold, inputs, &held, error))
      return FALSE;
    request->inputs |= wyrm_input_from_name (inputs[held]);
  }
  return wyrm_cli_cartridge (cart_text, &request->cart, error) &&
         wyrm_cli_number ("--first", first_text, 1, MAX_FRAME, &request->first, error) &&
         wyrm_cli_number ("--count", count_text, 1, MAX_FRAME, &request->count, error) &&
         wyrm_cli_number ("--scale", scale_text, 1, WYRM_MAX_SCALE, &request->scale, error) &&
         wyrm_cli_tv (subject.tv, &request->tv, error);
}

static gboolean
is_document (const char *file, GBytes *contents)
{
  g_autofree char *name = g_ascii_strdown (file, -1);
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);

  /* No program for the 6507 is valid UTF-8. */
  return g_str_has_suffix (name, ".wyrm") ||
         (size > 0 && g_utf8_validate_len (data, size, NULL) &&
          g_strstr_len (data, (gssize) size, "\"version\"") != NULL);
}

/* The document's game with the document's art. */
static GBytes *
edit_game (const WyrmDocument *document, Request *request, GError **error)
{
  g_autoptr (WyrmBuild) build =
      wyrm_cli_build (document->game, &document->game_setup, &tools, error);

  if (build == NULL || !wyrm_build_check_program (build, error))
    return NULL;

  g_autoptr (WyrmPatch) patch = wyrm_patch_new (document, build, WYRM_KEEP_DOCUMENT, NULL);

  for (guint i = 0; i < patch->problems->len; i++)
    wyrm_cli_warn ("%s", (char *) patch->problems->pdata[i]);
  if (request->cart == WYRM_CART_AUTO)
    request->cart = wyrm_game_setup_cartridge (&document->game_setup);
  return g_bytes_ref (patch->image);
}

static gboolean
shows_game (const WyrmDocument *document)
{
  gboolean has_link = FALSE;

  for (guint i = 0; i < document->sprites->len; i++)
    has_link |= wyrm_document_sprite (document, i)->link != NULL;
  return has_link && document->game != NULL && subject.sprite == NULL && subject.scene == NULL;
}

/* The file itself, or its ROM if it is a document, which then completes the request. */
static GBytes *
read_rom (const char *file, Request *request, GError **error)
{
  g_autoptr (GBytes) contents = wyrm_io_read (file, error);
  WyrmExportOptions options = { .format = WYRM_FORMAT_ROM };

  if (contents == NULL)
    return NULL;
  if (!is_document (file, contents)) {
    wyrm_cli_warn_of_subject (&subject, NULL, &options);
    return g_steal_pointer (&contents);
  }

  g_autoptr (WyrmDocument) document =
      wyrm_cli_open_bytes (file, contents, &subject, &options, error);

  if (document == NULL)
    return NULL;
  request->tv = options.tv;
  if (shows_game (document))
    return edit_game (document, request, error);
  wyrm_cli_warn_of_subject (&subject, document, &options);

  GBytes *rom = wyrm_export (document, &options, error);

  if (rom == NULL)
    wyrm_cli_blame (file, error);
  else if (request->cart == WYRM_CART_AUTO)
    request->cart = wyrm_rom_loader_own_cart (rom);
  return rom;
}

/* The path without "." or doubled slashes, as Python prints it. */
static char *
frame_path (uint32_t number)
{
  g_auto (GStrv) parts = g_strsplit (out ? out : "", "/", -1);
  GString *path = g_string_new (out && *out == '/' ? "/" : "");

  for (char **part = parts; *part != NULL; part++) {
    if (**part != '\0' && !g_str_equal (*part, "."))
      g_string_append_printf (path, "%s/", *part);
  }
  g_string_append_printf (path, "frame-%05u.pgm", number);
  return g_string_free (path, FALSE);
}

static gboolean
write_frame (const WyrmConsole *console, GError **error)
{
  const WyrmVideoFrame *frame = &console->frame;
  g_autofree char *path = frame_path (frame->number);
  GString *pgm = g_string_new (NULL);

  g_string_printf (pgm, "P5\n%d %d\n255\n", WYRM_VIDEO_WIDTH, frame->rows);
  g_string_append_len (pgm, (const char *) frame->pixels, WYRM_VIDEO_WIDTH * frame->rows);

  g_autoptr (GBytes) contents = g_string_free_to_bytes (pgm);

  if (!wyrm_io_write (path, contents, error))
    return FALSE;
  printf ("frame=%u scanlines=%d row0=%d rows=%d cycles=%" G_GUINT64_FORMAT, frame->number,
          frame->scanlines, frame->row0, frame->rows, frame->cycles);
  for (int i = 0; with_ram && i < WYRM_RAM_SIZE; i++)
    printf (i == 0 ? " ram=%02x" : "%02x", console->ram[i]);
  printf (" file=%s\n", path);
  return TRUE;
}

static gboolean
make_folder (GError **error)
{
  if (out == NULL || *out == '\0' || g_mkdir_with_parents (out, 0777) == 0)
    return TRUE;
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (errno),
               _ ("the folder cannot be made: %s"), g_strerror (errno));
  return wyrm_cli_blame (out, error);
}

typedef struct {
  WyrmConsole *console;
  const Request *request;
  GArray *script; /* or NULL */
  const char *name;
  int n_run;
} Run;

/* Runs the console up to one of the requested frames, counted from 0. */
static gboolean
run_to (Run *run, int frame, GError **error)
{
  while (run->n_run < run->request->first + frame) {
    run->console->inputs = run->request->inputs | wyrm_input_script_at (run->script, ++run->n_run);
    wyrm_console_run_frame (run->console, NULL);
    if (!wyrm_rom_loader_check_running (run->console, run->name, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
draw_frame (gpointer run, int frame, uint8_t *screen, GError **error)
{
  const WyrmVideoFrame *shown = &((Run *) run)->console->frame;

  if (!run_to (run, frame, error))
    return FALSE;
  memcpy (screen, shown->pixels, (gsize) shown->rows * WYRM_VIDEO_WIDTH);
  return TRUE;
}

static gboolean
write_gif (Run *run, GError **error)
{
  const WyrmExportOptions options = { .tv = run->request->tv,
                                      .animation = { .scale = run->request->scale,
                                                     .n_frames = run->request->count } };
  g_autoptr (GBytes) file = wyrm_screen_gif_write (draw_frame, run, NULL, &options, error);

  return file != NULL && wyrm_cli_write (gif, file, error);
}

static gboolean
run (const char *file, GError **error)
{
  Request request = { .first = 3, .count = gif != NULL ? WYRM_USUAL_GIF_FRAMES : 1 };

  if (gif != NULL ? out != NULL || with_ram : scale_text != NULL)
    return wyrm_cli_misuse (error,
                            _ ("--scale needs --gif, which does not go with --out or --ram"));
  if (gif != NULL && wyrm_io_is_same_file (file, gif))
    return wyrm_cli_misuse (error, _ ("The GIF would replace the file that it shows"));
  if (!parse_request (&request, error))
    return FALSE;

  g_autoptr (GArray) script = input != NULL ? wyrm_input_script_load (input, error) : NULL;

  if (input != NULL && script == NULL)
    return FALSE;

  g_autofree char *name = g_filename_display_name (file);
  g_autofree WyrmConsole *console = g_new0 (WyrmConsole, 1);
  g_autoptr (GBytes) rom = read_rom (file, &request, error);
  WyrmConsoleOptions options = wyrm_rom_loader_options (request.tv, request.cart);

  options.color_loss = color_loss && wyrm_tv_info (request.tv)->encoding == WYRM_ENCODING_PAL;
  if (rom == NULL || !wyrm_rom_loader_insert (console, rom, name, &options, error) ||
      !make_folder (error))
    return FALSE;

  Run running = { console, &request, script, .name = name };

  if (gif != NULL)
    return write_gif (&running, error);
  for (int frame = 0; frame < request.count; frame++) {
    if (!run_to (&running, frame, error) || !write_frame (console, error))
      return FALSE;
  }
  return TRUE;
}

const WyrmCliCommand wyrm_command_render = {
  .name = "render",
  .arguments = N_ ("DOC|ROM"),
  .summary = N_ ("Run a document or any ROM on the embedded console, and save exact frames"),
  .description =
      N_ ("Each frame becomes DIR/frame-NNNNN.pgm, with one TIA colour value a byte, and "
          "one line of output.\nINPUT is reset, select, bw, left-a, right-a, or joy0- "
          "or joy1- with up, down, left, right or fire."),
  .options =
      (const GOptionEntry[]){
          WYRM_CLI_OPTION ("out", &out, N_ ("The folder to write to (default .)"), N_ ("DIR")),
          WYRM_CLI_OPTION ("first", &first_text, N_ ("The first frame, from 1 (default 3)"), "N"),
          WYRM_CLI_OPTION ("count", &count_text, N_ ("How many frames (default 1)"), "N"),
          { "hold", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &holds,
            N_ ("Hold an input from power-on; may be repeated"), N_ ("INPUT") },
          { "ram", 0, 0, G_OPTION_ARG_NONE, &with_ram, N_ ("Add bytes $80 to $FF to each line"),
            NULL },
          WYRM_CLI_OPTION ("gif", &gif,
                           N_ ("Write one animated GIF instead, by default of 300 frames"),
                           N_ ("FILE")),
          WYRM_CLI_OPTION ("scale", &scale_text,
                           N_ ("Pixels for each scanline in that GIF, 1 to 16"), N_ ("N")),
          WYRM_CLI_INPUT_OPTION (&input),
          WYRM_CLI_CARTRIDGE_OPTION (&cart_text),
          { "colour-loss", 0, 0, G_OPTION_ARG_NONE, &color_loss,
            N_ ("Set bit 0 in the pixels that PAL turns grey"), NULL },
          WYRM_CLI_SUBJECT_OPTIONS (subject),
          WYRM_CLI_TOOL_OPTIONS (tools),
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
