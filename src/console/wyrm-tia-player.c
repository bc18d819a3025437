#include "console/wyrm-tia-player.h"

enum {
  PIXELS = 8,
  DELAY = 5,      /* clocks from a copy's start to its first pixel, at single width */
  WIDE_DELAY = 6, /* the same at double and quad width */
};

/* Repeats each of the low 16 bits. */
static uint32_t
stretch (uint32_t bits)
{
  bits = (bits | bits << 8) & 0x00FF00FF;
  bits = (bits | bits << 4) & 0x0F0F0F0F;
  bits = (bits | bits << 2) & 0x33333333;
  bits = (bits | bits << 1) & 0x55555555;
  return bits * 3;
}

void
wyrm_tia_player_init (WyrmTiaPlayer *player)
{
  *player = (WyrmTiaPlayer){ .width = 1, .next_width = 1 };
}

uint8_t
wyrm_tia_player_bits (const WyrmTiaPlayer *player)
{
  const uint8_t bits = player->delayed ? player->delayed_graphics : player->graphics;

  return player->reflected ? wyrm_tia_reverse (bits) : bits;
}

void
wyrm_tia_player_reshape (WyrmTiaPlayer *player)
{
  uint32_t shape = wyrm_tia_reverse (wyrm_tia_player_bits (player));

  for (int width = 1; width < player->width; width *= 2)
    shape = stretch (shape);
  player->shape = shape;
}

/* For a copy that has not got past its first pixel. */
static void
set_age (WyrmTiaPlayer *player, int age)
{
  player->counter.age = age;
  player->scan = age - (player->width == 1 ? DELAY : WIDE_DELAY);
}

/* A copy keeps the pixel it has reached. The divider that times wide pixels has been running since
 * the copy's start, so it decides how much of that pixel is left. */
static void
resize (WyrmTiaPlayer *player)
{
  const int age = player->counter.age;
  const int pixel = player->scan / player->width;

  player->width = player->next_width;
  if (age < WIDE_DELAY)
    set_age (player, age);
  else
    player->scan = pixel * player->width + (age - WIDE_DELAY) % player->width;
  wyrm_tia_player_reshape (player);
}

/* How many more clocks of drawing the copy under way spends at its old width. */
static int
resize_delay (const WyrmTiaPlayer *player, bool in_blank)
{
  const int age = player->counter.age;

  if (player->width > 1 && player->next_width > 1) {
    const int into_pixel = (age - WIDE_DELAY) % player->width;
    const bool between_pixels = age < WIDE_DELAY || (in_blank && into_pixel == 0);

    return between_pixels ? 0 : player->width - into_pixel + 1;
  }

  /* The write's own delay passes without a clock in horizontal blank. */
  const int felt_at = age - in_blank;

  if (player->width == 1)
    return felt_at < 3 ? 0 : in_blank && felt_at > 3 ? 1 : 2;
  return felt_at < DELAY ? 0 : 2 - in_blank;
}

void
wyrm_tia_player_nusiz (WyrmTiaPlayer *player, uint8_t value, bool in_blank)
{
  static const int widths[8] = { 1, 1, 1, 1, 1, 2, 1, 4 };
  WyrmTiaCounter *counter = &player->counter;
  const int old_starts = counter->starts;

  wyrm_tia_counter_set_copies (counter, value);
  player->next_width = widths[value & 7];

  /* A copy's start takes two clocks to decode, and is lost if NUSIZx removes that copy
   * meanwhile. */
  if (counter->drawing && counter->age < 2 && counter->starts != old_starts) {
    WyrmTiaCounter started = *counter;

    wyrm_tia_counter_add (&started, WYRM_VIDEO_WIDTH - 1 - counter->age);
    counter->drawing = wyrm_tia_counter_until_start (&started) == 0;
  }
  if (player->next_width == player->width)
    return;

  const int delay = counter->drawing ? resize_delay (player, in_blank) : 0;

  if (delay > 0) {
    player->resize_in = delay;
    return;
  }
  /* Narrowed just before its first pixel, a copy still starts where the wide one would have. */
  if (counter->drawing && player->next_width == 1 && counter->age - in_blank >= 3)
    counter->age--;
  resize (player);
}

void
wyrm_tia_player_resp (WyrmTiaPlayer *player, int lead)
{
  /* A reset starts no copy, but one that has only just started begins again from here. */
  player->counter.position = 1 + lead;
  if (player->counter.drawing && player->counter.age < 4)
    set_age (player, lead);
}

int
wyrm_tia_player_center (const WyrmTiaPlayer *player)
{
  const int behind = player->width == 1 ? 5 : player->width == 2 ? 8 : 12;

  return (player->counter.position + WYRM_VIDEO_WIDTH - behind) % WYRM_VIDEO_WIDTH;
}

/* Continues the copy being drawn, for CLOCKS columns from X. */
static inline void
shift_out (WyrmTiaPlayer *player, int x, int clocks, WyrmTiaMask *mask)
{
  const int left = PIXELS * player->width - player->scan;
  const int run = wyrm_tia_min (clocks, left);
  const int dark = player->scan < 0 ? -player->scan : 0;

  if (run > dark)
    wyrm_tia_mask_add (mask, x + dark,
                       player->shape >> (player->scan + dark) & wyrm_tia_low_bits (run - dark));
  player->scan += run;
  player->counter.age += run;
  player->counter.drawing = run < left;
}

void
wyrm_tia_player_run (WyrmTiaPlayer *player, int x, int clocks, WyrmTiaMask *mask)
{
  WyrmTiaCounter *counter = &player->counter;

  for (const int end = x + clocks; x < end;) {
    int run = wyrm_tia_min (end - x, wyrm_tia_counter_until_start (counter));

    if (run == 0) {
      run = 1;
      wyrm_tia_mask_add (mask, x, wyrm_tia_player_is_lit (player));
      counter->drawing = true;
      set_age (player, 0);
    } else if (counter->drawing && player->resize_in > 0) {
      run = 1;
      shift_out (player, x, run, mask);
      if (player->scan >= 0 && --player->resize_in == 0)
        resize (player);
    } else if (counter->drawing) {
      shift_out (player, x, run, mask);
    }
    wyrm_tia_counter_add (counter, run);
    x += run;
  }
}
