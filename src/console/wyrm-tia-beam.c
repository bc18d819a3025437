/* Moves the beam along the line in spans: runs of clocks during which no register changes. */
#include "console/wyrm-tia-private.h"

enum {
  N_PULSES = 16,
  /* As in Stella, a line repeats the one above once this many have ended with no change. */
  SETTLED = 2,
};

static inline bool
is_shown (const WyrmTia *tia, int object)
{
  if (object <= WYRM_TIA_P1)
    return tia->players[object].shape != 0;
  if (object == WYRM_TIA_BALL)
    return wyrm_tia_ball_is_shown (&tia->ball);
  return wyrm_tia_missile_is_shown (&tia->missiles[object - WYRM_TIA_M0]);
}

/* How many of the next N pulses a moving object takes. It stops when the count of pulses equals its
 * own, and the count rests at 0 after 15. So if HMxx changes to a count already passed, the
 * object may never stop. */
static inline int
pulses_taken (const WyrmTia *tia, const WyrmTiaCounter *counter, int n)
{
  if (counter->pulses >= tia->pulse)
    return wyrm_tia_min (n, counter->pulses - tia->pulse);
  return counter->pulses == 0 ? wyrm_tia_min (n, N_PULSES - tia->pulse) : n;
}

/* Gives one object extra clocks, and returns its output at each. */
static inline uint32_t
move_object (WyrmTia *tia, int object, int pulses)
{
  WyrmTiaMask mask = { 0 };

  if (object <= WYRM_TIA_P1)
    wyrm_tia_player_run (&tia->players[object], 0, pulses, &mask);
  else if (object == WYRM_TIA_BALL)
    wyrm_tia_ball_move (&tia->ball, pulses, &mask);
  else
    wyrm_tia_missile_run (&tia->missiles[object - WYRM_TIA_M0], 0, pulses, true, &mask);
  return (uint32_t) mask.words[0];
}

/* Objects collide in horizontal blank too. OUTPUTS has a bit for each of N moments. */
static void
collide_outputs (WyrmTia *tia, const uint32_t outputs[N_MOVABLE], int n)
{
  WyrmTiaSpan span = { .present = tia->playfield.lit << WYRM_TIA_PLAYFIELD };

  span.masks[WYRM_TIA_PLAYFIELD].words[0] = wyrm_tia_low_bits (n);
  for (int object = 0; object < N_MOVABLE; object++) {
    span.masks[object].words[0] = outputs[object] & wyrm_tia_low_bits (n);
    span.present |= (object <= WYRM_TIA_P1 || is_shown (tia, object)) << object;
  }
  wyrm_tia_collide (tia, &span);
}

/* Runs N pulses in horizontal blank, where each is an extra clock for the objects still moving. */
static void
pulse_in_blank (WyrmTia *tia, int n)
{
  uint32_t outputs[N_MOVABLE];
  int n_lit = tia->playfield.lit;
  int longest = 0;

#pragma GCC unroll 5
  for (int object = 0; object < N_MOVABLE; object++) {
    WyrmTiaCounter *counter = wyrm_tia_counter (tia, object);
    const int taken = tia->moving >> object & 1 ? pulses_taken (tia, counter, n) : 0;
    uint32_t output = 0;

    if (taken < n)
      tia->moving &= ~(1U << object);
    if (taken > 0) {
      if (!wyrm_tia_counter_coast (counter, taken))
        output = move_object (tia, object, taken);
      counter->lit = output >> (taken - 1);
      longest = taken > longest ? taken : longest;
    }
    outputs[object] = counter->lit ? output | ~wyrm_tia_low_bits (taken) : output;
    n_lit += outputs[object] != 0;
  }

  const bool ball_moved_last = tia->moving >> WYRM_TIA_BALL & 1;

  tia->ball.pulse_position = tia->ball.counter.position - ball_moved_last;
  tia->pulse = wyrm_tia_min (tia->pulse + n, N_PULSES);
  if (n_lit > 1 && !tia->vblank)
    collide_outputs (tia, outputs, longest);
}

/* In the visible line a pulse falls together with the object's own clock, and moves nothing. */
static void
pulse_in_view (WyrmTia *tia)
{
  for (int object = 0; object < N_MOVABLE; object++)
    if (pulses_taken (tia, wyrm_tia_counter (tia, object), 1) == 0)
      tia->moving &= ~(1U << object);
  tia->ball.pulse_position = tia->ball.counter.position;
  tia->pulse = wyrm_tia_min (tia->pulse + 1, N_PULSES);
}

/* The first multiple of PULSE_CLOCKS after CLOCK. */
static inline int
next_pulse (int clock)
{
  return (clock | (PULSE_CLOCKS - 1)) + 1;
}

/* Runs horizontal blank towards END, and returns how far it got. */
static inline int
run_blank (WyrmTia *tia, int end)
{
  const int clock = tia->clock;

  /* The playfield's first two cells go by under the HMOVE bar, where they can collide. */
  if ((tia->playfield.cells & 3) != 0 || tia->playfield.lit) {
    end = wyrm_tia_min (end, clock < BLANK_CLOCKS ? BLANK_CLOCKS : next_pulse (clock));
    if (clock == BLANK_CLOCKS || clock == BLANK_CLOCKS + PULSE_CLOCKS)
      tia->playfield.lit = tia->playfield.cells >> (clock - BLANK_CLOCKS) / PULSE_CLOCKS & 1;
  }

  const int n_pulses = (next_pulse (end - 1) - next_pulse (clock - 1)) / PULSE_CLOCKS;

  if (tia->moving != 0 && n_pulses > 0)
    pulse_in_blank (tia, n_pulses);
  return end;
}

static inline void
run_object (WyrmTia *tia, int object, int x, int width, WyrmTiaMask *mask)
{
  const bool pulsed = tia->moving >> object & 1;

  if (object <= WYRM_TIA_P1)
    wyrm_tia_player_run (&tia->players[object], x, width, mask);
  else if (object == WYRM_TIA_BALL)
    wyrm_tia_ball_run (&tia->ball, x, width, pulsed, mask);
  else if (pulsed)
    wyrm_tia_missile_run_pulsed (&tia->missiles[object - WYRM_TIA_M0], x, width, tia->clock, mask);
  else
    wyrm_tia_missile_run (&tia->missiles[object - WYRM_TIA_M0], x, width, false, mask);
}

/* Draws the visible line towards END, and returns how far it got. */
static int
run_view (WyrmTia *tia, const WyrmTiaOutput *output, int end)
{
  if (tia->moving != 0 && tia->clock % PULSE_CLOCKS == 0)
    pulse_in_view (tia);
  if (tia->moving != 0)
    end = wyrm_tia_min (end, next_pulse (tia->clock));

  const int x = tia->clock - tia->column_zero;
  const int width = end - tia->clock;
  WyrmTiaSpan span;

  if (output->trace != NULL)
    wyrm_trace_add_players (output->trace, tia, x, width);

  span.present = wyrm_tia_playfield_run (&tia->playfield, x, width, &span.masks[WYRM_TIA_PLAYFIELD])
                 << WYRM_TIA_PLAYFIELD;
#pragma GCC unroll 5
  for (int object = 0; object < N_MOVABLE; object++)
    if (!wyrm_tia_counter_coast (wyrm_tia_counter (tia, object), width)) {
      span.masks[object] = (WyrmTiaMask){ 0 };
      run_object (tia, object, x, width, &span.masks[object]);
      span.present |= is_shown (tia, object) << object;
    }

  if (tia->vblank) {
    wyrm_tia_paint_black (tia, output, WYRM_TIA_BLANK, x, width);
  } else {
    wyrm_tia_collide (tia, &span);
    wyrm_tia_paint (tia, output, &span, x, width);
  }
  return end;
}

static inline void
run_to (WyrmTia *tia, const WyrmTiaOutput *output, int end)
{
  while (tia->clock < end)
    tia->clock = tia->clock < tia->blank_end ? run_blank (tia, wyrm_tia_min (end, tia->blank_end))
                                             : run_view (tia, output, end);
}

/* Runs to CLOCK, where a change ends any repeating of lines. */
static void
wake_at (WyrmTia *tia, const WyrmTiaOutput *output, int clock)
{
  const uint64_t collisions = tia->collisions;

  run_to (tia, output, clock);
  if (tia->quiet_lines == SETTLED)
    tia->collisions = collisions;
  tia->quiet_lines = 0;
}

static void
start_hmove (WyrmTia *tia, const WyrmTiaOutput *output)
{
  wake_at (tia, output, tia->hmove_at);
  tia->hmove_at = NO_HMOVE;
  tia->moving = wyrm_tia_low_bits (N_MOVABLE);
  tia->pulse = 0;

  /* The latch that lengthens the blank is cleared on a line's first clock. */
  if (tia->clock > 0 && tia->clock < BLANK_CLOCKS) {
    tia->blank_end = BLANK_CLOCKS + BAR_CLOCKS;
    wyrm_tia_paint_black (tia, output, WYRM_TIA_HMOVE_BAR, 0, BAR_CLOCKS);
  }
}

void
wyrm_tia_draw_to (WyrmTia *tia, const WyrmTiaOutput *output, int clock)
{
  if (tia->hmove_at < clock)
    start_hmove (tia, output);
  if (tia->quiet_lines < SETTLED)
    run_to (tia, output, clock);
}

void
wyrm_tia_change_at (WyrmTia *tia, const WyrmTiaOutput *output, int clock)
{
  if (tia->hmove_at < clock)
    start_hmove (tia, output);
  wake_at (tia, output, clock);
}

void
wyrm_tia_collide_in_blank (WyrmTia *tia, const WyrmTiaOutput *output)
{
  uint32_t outputs[N_MOVABLE];
  int n_lit = 0;

  if (tia->clock >= tia->blank_end || tia->vblank)
    return;

  wyrm_tia_draw_to (tia, output, tia->clock + 1);
#pragma GCC unroll 5
  for (int object = 0; object < N_MOVABLE; object++) {
    outputs[object] = wyrm_tia_counter (tia, object)->lit;
    n_lit += outputs[object];
  }
  if (n_lit + tia->playfield.lit > 1)
    collide_outputs (tia, outputs, 1);
}

void
wyrm_tia_cut_line (WyrmTia *tia, const WyrmTiaOutput *output)
{
  const int skipped = LINE_CLOCKS - CLOCKS_PER_CYCLE - tia->clock;
  const int x = tia->clock > BLANK_CLOCKS ? tia->clock - BLANK_CLOCKS : 0;

  wyrm_tia_paint_black (tia, output, WYRM_TIA_BLANK, x, WYRM_VIDEO_WIDTH - x);
  if (tia->clock < tia->blank_end)
    tia->blank_end = LINE_CLOCKS;
  if (tia->hmove_at != NO_HMOVE)
    tia->hmove_at += skipped;
  tia->clock += skipped;
  tia->column_zero += skipped;
  tia->line_start -= skipped / CLOCKS_PER_CYCLE;
}

void
wyrm_tia_end_line (WyrmTia *tia, const WyrmTiaOutput *output)
{
  wyrm_tia_draw_to (tia, output, LINE_CLOCKS);
  if (tia->quiet_lines == SETTLED)
    wyrm_tia_repeat_row (tia, output);
  else if (tia->moving == 0)
    tia->quiet_lines++;

  tia->line_start += WYRM_CYCLES_PER_LINE;
  tia->clock = 0;
  tia->blank_end = tia->column_zero = BLANK_CLOCKS;
  if (tia->hmove_at != NO_HMOVE)
    tia->hmove_at -= LINE_CLOCKS;

  for (int i = 0; i < 2; i++) {
    tia->players[i].counter.lit = wyrm_tia_player_is_lit (&tia->players[i]);
    tia->missiles[i].counter.lit = wyrm_tia_counter_in_bar (&tia->missiles[i].counter);
  }
  tia->ball.counter.lit = wyrm_tia_counter_in_bar (&tia->ball.counter);
  tia->playfield.lit = false;

  wyrm_video_next_line (&tia->video, output->frame);
  if (tia->video.phase == WYRM_VIDEO_IN_PICTURE && tia->video.row == 0)
    tia->quiet_lines = 0;
}
