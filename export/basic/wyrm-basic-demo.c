/* A whole batari Basic program, which plays a clip of one sprite while the joystick moves it. */
#include "export/basic/wyrm-basic-export.h"
#include "export/basic/wyrm-basic-kernel.h"
#include "model/wyrm-error.h"
#include "model/wyrm-playback.h"

#include <glib/gi18n.h>

enum { MOST_STEPS = 64, NUMBERS_A_LINE = 16, MIDDLE_SCANLINE = 88, PFCOLORS_ROWS = 12 };

/* A document with only the sprite, cut down to the clip, and then its backdrop if that is a
 * playfield which the kernel can draw. So no other sprite affects the kernel or its options. */
static WyrmDocument *
cut_down (const WyrmDocument *document, const WyrmExportOptions *options)
{
  const WyrmSprite *sprite = wyrm_export_sprite (document, options);
  const WyrmSprite *backdrop =
      sprite->backdrop.kind == WYRM_BACKDROP_PLAYFIELD && sprite->shape.kind == WYRM_KIND_PLAYERS
          ? wyrm_document_find_sprite (document, sprite->backdrop.playfield)
          : NULL;
  WyrmDocument *cut = wyrm_document_copy (document);
  guint clip = 0;

  g_ptr_array_find (sprite->clips, wyrm_sprite_find_clip (sprite, options->animation.clip), &clip);
  g_ptr_array_set_size (cut->sprites, 0);
  g_ptr_array_add (cut->sprites, wyrm_sprite_excerpt (sprite, clip, 1));
  if (backdrop != NULL) {
    WyrmSprite *still = wyrm_sprite_excerpt (backdrop, 0, 0);

    g_ptr_array_add (still->frames, wyrm_frame_ref (wyrm_sprite_frame (backdrop, 0)));
    g_ptr_array_add (cut->sprites, still);
  }
  return cut;
}

static bool
moves (const WyrmBasic *basic)
{
  return basic->listing.sprite->shape.kind == WYRM_KIND_PLAYERS;
}

static void
write_start (WyrmBasic *basic)
{
  WyrmListing *listing = &basic->listing;
  const WyrmTvInfo *tv = wyrm_tv_info (basic->options->tv);
  const bool dpc_plus = wyrm_basic_uses (basic, WYRM_BASIC_DPC_PLUS);
  const uint8_t background = wyrm_basic_color (listing, basic->options->tv, WYRM_ENTRY_SWATCH);
  const int rows =
      listing->sprite->shape.height * listing->sprite->row_scanlines / basic->kernel->row_scanlines;
  const int middle = MIDDLE_SCANLINE / basic->kernel->row_scanlines;

  wyrm_listing_printf (listing,
                       " rem A batari Basic program in %s colours, exported by Wyrm. It is yours "
                       "to use,\n rem with no conditions.\n\n",
                       tv->name);
  wyrm_basic_write_setup (basic, " ");
  if (tv->is_50hz && !dpc_plus)
    g_string_append (listing->text, " set tv pal\n");
  g_string_append (listing->text, " set smartbranching on\n\n");
  if (moves (basic))
    wyrm_listing_printf (listing, " dim _%s_X = a\n dim _Y = b\n", listing->word);
  g_string_append (listing->text,
                   " dim _Step = c\n dim _Age = d\n dim _Frame = e\n dim _Field = f\n\n");
  if (dpc_plus)
    g_string_append (listing->text, " goto __Start bank2\n\n bank 2\n temp1 = temp1\n\n__Start\n");
  /* playerNy is at the bottom of a player in the standard kernel, and at its top in the others. */
  if (moves (basic))
    wyrm_listing_printf (listing, " _%s_X = %d\n _Y = %d\n", listing->word, WYRM_SCREEN_WIDTH / 2,
                         dpc_plus ? MAX (middle - rows / 2, 0)
                                  : MIN (middle + rows / 2, 2 * middle - 4));
  if (basic->playfield != NULL)
    return;
  wyrm_listing_printf (listing, dpc_plus ? " bkcolors:\n $%02X\nend\n" : " COLUBK = $%02X\n",
                       background);
  if (dpc_plus || !basic->playfield_colors)
    return;
  g_string_append (listing->text, " pfcolors:\n");
  for (int i = 0; i < PFCOLORS_ROWS; i++)
    wyrm_listing_printf (listing, " $%02X\n", background);
  g_string_append (listing->text, "end\n");
}

static void
write_controls (WyrmBasic *basic)
{
  WyrmListing *listing = &basic->listing;
  const char *word = listing->word;
  const int first = wyrm_basic_first_player (basic, listing->sprite);
  const bool y_is_down = basic->kernel->y_down > 0;

  wyrm_listing_printf (listing,
                       " if joy0left && _%s_X > 0 then _%s_X = _%s_X - 1\n"
                       " if joy0right && _%s_X < 159 then _%s_X = _%s_X + 1\n"
                       " if joy0%s && _Y > 2 then _Y = _Y - 1\n"
                       " if joy0%s && _Y < %d then _Y = _Y + 1\n"
                       " player%dy = _Y\n",
                       word, word, word, word, word, word, y_is_down ? "up" : "down",
                       y_is_down ? "down" : "up",
                       2 * MIDDLE_SCANLINE / basic->kernel->row_scanlines - 4, first);
  if (listing->sprite->shape.n_players > 1)
    wyrm_listing_printf (
        listing, basic->kernel->y_offset != 0 ? " player1y = _Y - %d\n" : " player1y = _Y\n",
        -basic->kernel->y_offset);
}

static void
write_data (WyrmBasic *basic, const char *name, const int *numbers, int n)
{
  wyrm_listing_printf (&basic->listing, "\n data %s\n", name);
  for (int i = 0; i < n; i++)
    wyrm_listing_printf (&basic->listing, " %d%s", numbers[i],
                         i == n - 1 || (i + 1) % NUMBERS_A_LINE == 0 ? "\n" : ",");
  g_string_append (basic->listing.text, "end\n");
}

static void
write_clip (WyrmBasic *basic, const WyrmClip *clip)
{
  const int length = wyrm_clip_length (clip);
  int frames[MOST_STEPS] = { 0 }, holds[MOST_STEPS] = { 0 };
  bool flips = false;

  for (int at = 0; at < length; at++) {
    const WyrmStep *step = wyrm_clip_step (clip, wyrm_clip_step_index (clip, at));

    frames[at] = wyrm_sprite_frame_index (basic->listing.sprite, step->frame);
    holds[at] = wyrm_step_hold (step, basic->options->tv);
    flips |= step->flip_h || step->flip_v;
  }
  write_data (basic, "_Frames", frames, length);
  write_data (basic, "_Holds", holds, length);
  if (flips)
    wyrm_export_warn (basic->options,
                      _ ("The program shows the steps of “%s” without their flips."), clip->name);
}

static void
write_loop (WyrmBasic *basic, const WyrmClip *clip)
{
  WyrmListing *listing = &basic->listing;
  const WyrmSprite *sprite = listing->sprite;
  const int n_fields = sprite->shape.n_fields;

  g_string_append (listing->text, "\n__Main\n");
  if (moves (basic))
    write_controls (basic);
  if (moves (basic) && basic->playfield != NULL)
    wyrm_listing_printf (listing, " gosub __%s_Frame0\n", listing->sprite_words[1]);
  else if (moves (basic) && wyrm_basic_uses (basic, WYRM_BASIC_DPC_PLUS))
    g_string_append (listing->text, " DF6FRACINC = 0\n");
  g_string_append (listing->text, " _Frame = _Frames[_Step]\n");
  for (int i = 0; i < (int) sprite->frames->len * n_fields; i++)
    wyrm_listing_printf (listing, " if _Frame = %d%s then gosub __%s_Frame%d%s\n", i / n_fields,
                         n_fields == 1 ? ""
                         : i % 2 == 0  ? " && _Field = 0"
                                       : " && _Field = 1",
                         listing->word, i / n_fields, wyrm_field_letter (sprite, i % n_fields));
  wyrm_listing_printf (
      listing,
      " drawscreen\n%s _Age = _Age + 1\n if _Age < _Holds[_Step] then goto __Main\n"
      " _Age = 0\n _Step = _Step + 1\n if _Step = %d then _Step = 0\n goto __Main\n",
      n_fields > 1 ? " _Field = _Field ^ 1\n" : "", wyrm_clip_length (clip));
}

static gboolean
write_program (WyrmBasic *basic, GError **error)
{
  WyrmListing *listing = &basic->listing;
  const WyrmSprite *sprite = listing->sprite;
  const WyrmClip *clip = wyrm_sprite_clip (sprite, 0);

  if (sprite->shape.kind == WYRM_KIND_WIDE)
    return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                      _ ("batari Basic takes “%s” as a file of its own, in the format “%s”"),
                      sprite->name, wyrm_sprite_is_font (sprite) ? "bb-score" : "titlescreen");
  if (wyrm_clip_length (clip) > MOST_STEPS)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("clip “%s” has %d steps, but the program plays at most %d"), clip->name,
                      wyrm_clip_length (clip), MOST_STEPS);
  write_start (basic);
  write_loop (basic, clip);
  write_clip (basic, clip);
  if (!moves (basic))
    return wyrm_basic_write_playfield (basic, error);
  if (!wyrm_basic_write_players (basic, error))
    return FALSE;
  if (basic->playfield == NULL)
    return TRUE;
  wyrm_listing_set_sprite (listing, basic->playfield);
  return wyrm_basic_write_playfield (basic, error);
}

GBytes *
wyrm_basic_demo_write (const WyrmDocument *document, const WyrmExportOptions *options,
                       GError **error)
{
  g_autoptr (WyrmDocument) cut = cut_down (document, options);
  const WyrmExportOptions whole = { .tv = options->tv, .warnings = options->warnings };
  g_autoptr (GError) why = NULL;
  g_auto (WyrmBasic) basic;

  if (!wyrm_basic_begin (&basic, cut, &whole, error))
    return NULL;
  if (cut->sprites->len > 1 &&
      !wyrm_basic_check_playfield (basic.listing.layout.basic_kernel, wyrm_document_sprite (cut, 1),
                                   NULL, &why))
    wyrm_export_warn (options, _ ("“%s” is left out: %s."), wyrm_document_sprite (cut, 1)->name,
                      why->message);
  return write_program (&basic, error) ? wyrm_listing_finish (&basic.listing) : NULL;
}
