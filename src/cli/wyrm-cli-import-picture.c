#include "cli/wyrm-cli-import-picture.h"

#include "model/wyrm-palette-io.h"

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
parse_gap (const char *text, WyrmPictureOptions *options, GError **error)
{
  g_auto (GStrv) parts = split ("^(.*)x(.*)$", text);

  return wyrm_cli_number ("--gap", parts ? parts[1] : text, 0, WYRM_MAX_PICTURE_PIXELS,
                          &options->gap_x, error) &&
         wyrm_cli_number ("--gap", parts ? parts[2] : text, 0, WYRM_MAX_PICTURE_PIXELS,
                          &options->gap_y, error);
}

/* A decimal or a fraction. */
static double
read_factor (const char *text)
{
  char *end;
  const double above = g_ascii_strtod (text, &end);

  return *end == '/' ? above / g_ascii_strtod (end + 1, NULL) : above;
}

static gboolean
parse_scale (const char *text, WyrmPictureOptions *options, GError **error)
{
  g_auto (GStrv) parts = split ("^(\\d{0,3}\\.?\\d{1,9}(?:/[1-9]\\d{0,3})?)(?:x((?1)))?$", text);

  if (parts != NULL) {
    options->scale_x = read_factor (parts[1]);
    options->scale_y = parts[2] ? read_factor (parts[2]) : options->scale_x;
  }
  if (parts == NULL || options->scale_x <= 0 || options->scale_y <= 0)
    return wyrm_cli_misuse (
        error, _ ("--scale takes one or two numbers above 0, such as 0.5, 1/8 or 2x1, not “%s”"),
        text);
  return TRUE;
}

static gboolean
parse_remaps (char **texts, WyrmColorMatches *remaps, GError **error)
{
  for (; texts != NULL && *texts != NULL; texts++) {
    g_auto (GStrv) parts = split ("^(.*)=\\$?([[:xdigit:]]{2})$", *texts);
    WyrmRgb rgb;

    if (parts == NULL || !wyrm_rgb_parse (parts[1], &rgb))
      return wyrm_cli_misuse (
          error, _ ("--remap takes a colour and a TIA value, such as FCBCB0=3E, not “%s”"), *texts);
    if (remaps->n == WYRM_MAX_LISTED_COLORS)
      return wyrm_cli_misuse (error, _ ("--remap takes at most %d colours; use --palette"),
                              WYRM_MAX_LISTED_COLORS);
    remaps->each[remaps->n++] =
        (WyrmColorMatch){ rgb, (uint8_t) g_ascii_strtoull (parts[2], NULL, 16) };
  }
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
         (typed->gap == NULL || parse_gap (typed->gap, options, error)) &&
         parse_remaps (typed->remaps, &options->remaps, error) &&
         wyrm_cli_number ("--tones", typed->tones, 1, WYRM_N_TIA_COLORS, &options->tones, error) &&
         wyrm_cli_number ("--scanlines", typed->scanlines, 1,
                          wyrm_kinds[options->target.kind].max_row_scanlines,
                          &options->row_scanlines, error);
}

gboolean
wyrm_cli_picture_load_palette (const WyrmCliPicture *typed, bool has_tv,
                               WyrmPictureOptions *options, GError **error)
{
  WyrmEncoding encoding = has_tv ? wyrm_tv_info (options->tv)->encoding : WYRM_N_ENCODINGS;

  if (typed->palette != NULL &&
      !wyrm_palette_load (&options->palette, typed->palette, &encoding, error))
    return FALSE;
  while (encoding != WYRM_N_ENCODINGS && wyrm_tv_info (options->tv)->encoding != encoding)
    options->tv++;
  return TRUE;
}
