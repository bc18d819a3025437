#include "cli/wyrm-cli-import-picture.h"

/* The groups of a pattern that matches the whole text, from index 1, or NULL. */
static GStrv
split (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, text, 0, &match) ? g_match_info_fetch_all (match) : NULL;
}

static gboolean
parse_frame_size (const char *text, WyrmPictureOptions *options, GError **error)
{
  g_auto (GStrv) parts = split ("^(\\d+)x(\\d+)$", text);

  if (parts == NULL)
    return wyrm_cli_misuse (error, _ ("--frame-size takes a size such as 32x24, not “%s”"), text);
  return wyrm_cli_number ("--frame-size", parts[1], 1, WYRM_MAX_PICTURE_PIXELS,
                          &options->frame_width, error) &&
         wyrm_cli_number ("--frame-size", parts[2], 1, WYRM_MAX_PICTURE_PIXELS,
                          &options->frame_height, error);
}

static gboolean
parse_crop (const char *text, WyrmRect *crop, GError **error)
{
  g_auto (GStrv) parts = split ("^(\\d+)x(\\d+)\\+(\\d+)\\+(\\d+)$", text);

  if (parts == NULL)
    return wyrm_cli_misuse (
        error, _ ("--crop takes a size and a corner such as 32x24+8+0, not “%s”"), text);
  return wyrm_cli_number ("--crop", parts[1], 1, WYRM_MAX_PICTURE_PIXELS, &crop->width, error) &&
         wyrm_cli_number ("--crop", parts[2], 1, WYRM_MAX_PICTURE_PIXELS, &crop->height, error) &&
         wyrm_cli_number ("--crop", parts[3], 0, WYRM_MAX_PICTURE_PIXELS, &crop->x, error) &&
         wyrm_cli_number ("--crop", parts[4], 0, WYRM_MAX_PICTURE_PIXELS, &crop->y, error);
}

static gboolean
parse_scale (const char *text, WyrmPictureOptions *options, GError **error)
{
  g_auto (GStrv) parts = split ("^(\\d{0,3}\\.?\\d{1,9})(?:x((?1)))?$", text);

  if (parts != NULL) {
    options->scale_x = g_ascii_strtod (parts[1], NULL);
    options->scale_y = parts[2] ? g_ascii_strtod (parts[2], NULL) : options->scale_x;
  }
  if (parts == NULL || options->scale_x <= 0 || options->scale_y <= 0)
    return wyrm_cli_misuse (
        error, _ ("--scale takes one or two numbers above 0, such as 0.5 or 2x1, not “%s”"), text);
  return TRUE;
}

static gboolean
parse_background (const char *text, WyrmPictureOptions *options, GError **error)
{
  if (g_ascii_strcasecmp (text, "auto") == 0)
    options->key_color = WYRM_KEY_COLOR_GUESS;
  else if (g_ascii_strcasecmp (text, "none") == 0)
    options->key_color = WYRM_KEY_COLOR_NONE;
  else if (wyrm_rgb_parse (text, &options->key_color_rgb))
    options->key_color = WYRM_KEY_COLOR_GIVEN;
  else
    return wyrm_cli_misuse (
        error, _ ("--background takes auto, none or a colour such as FF00FF, not “%s”"), text);
  return TRUE;
}

gboolean
wyrm_cli_picture_parse (const WyrmCliPicture *typed, WyrmPictureOptions *options, GError **error)
{
  return (typed->frame_size == NULL || parse_frame_size (typed->frame_size, options, error)) &&
         (typed->crop == NULL || parse_crop (typed->crop, &options->crop, error)) &&
         (typed->scale == NULL || parse_scale (typed->scale, options, error)) &&
         (typed->background == NULL || parse_background (typed->background, options, error)) &&
         wyrm_cli_number ("--gap", typed->gap, 0, WYRM_MAX_PICTURE_PIXELS, &options->gap, error) &&
         wyrm_cli_number ("--tones", typed->tones, 1, WYRM_N_TIA_COLORS, &options->tones, error) &&
         wyrm_cli_number ("--scanlines", typed->scanlines, 1, 2, &options->row_scanlines, error);
}

WyrmImport *
wyrm_cli_picture_import (const char *file, GBytes *contents, const WyrmPictureOptions *options,
                         GError **error)
{
  g_autoptr (WyrmImageSequence) images =
      wyrm_image_sequence_read (contents, file, wyrm_fetch_file, NULL, error);

  return images ? wyrm_import_picture (images, options, NULL, error) : NULL;
}
