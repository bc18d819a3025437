/* The TIA's registers. A write that changes nothing returns early, so that the span goes on. */
#include "console/wyrm-tia-private.h"

/* Color clocks from the end of a write to its effect. Only HMOVE's reaches past the next CPU cycle,
 * so for the others the beam simply runs that much ahead. */
static const uint8_t write_delays[64] = {
  [WYRM_VBLANK] = 1, [WYRM_REFP0] = 1, [WYRM_REFP1] = 1, [WYRM_GRP0] = 1, [WYRM_GRP1] = 1,
  [WYRM_ENAM0] = 1,  [WYRM_ENAM1] = 1, [WYRM_ENABL] = 1, [WYRM_PF0] = 2,  [WYRM_PF1] = 2,
  [WYRM_PF2] = 2,    [WYRM_HMP0] = 2,  [WYRM_HMP1] = 2,  [WYRM_HMM0] = 2, [WYRM_HMM1] = 2,
  [WYRM_HMBL] = 2,   [WYRM_HMCLR] = 2, [WYRM_HMOVE] = 6,
};

typedef struct {
  WyrmTia *tia;
  const WyrmTiaOutput *output;
  int clock; /* at which it takes effect */
  uint8_t value;
} Write;

void
wyrm_tia_init (WyrmTia *tia, WyrmVideoFrame *frame, bool fifty_hertz, bool color_loss)
{
  *tia = (WyrmTia){
    .missiles = { { .width = 1, .moving_width = 1 }, { .width = 1, .moving_width = 1 } },
    .ball = { .width = 1, .moving_width = 1 },
    .fire_latched = 3, /* until VBLANK first releases the latches */
    .blank_end = BLANK_CLOCKS,
    .column_zero = BLANK_CLOCKS,
    .hmove_at = NO_HMOVE,
  };
  wyrm_video_init (&tia->video, frame, fifty_hertz, color_loss);
  wyrm_tia_player_init (&tia->players[0]);
  wyrm_tia_player_init (&tia->players[1]);
  for (int object = 0; object < N_MOVABLE; object++) {
    wyrm_tia_counter (tia, object)->position = 4;
    wyrm_tia_counter_set_copies (wyrm_tia_counter (tia, object), 0);
  }
}

static void
catch_up (Write write)
{
  wyrm_tia_change_at (write.tia, write.output, write.clock);
}

/* Sets FLAG to the value's BIT, and returns whether that changed it. */
static bool
set_flag (Write write, bool *flag, int bit)
{
  const bool set = write.value >> bit & 1;

  if (*flag == set)
    return false;
  catch_up (write);
  *flag = set;
  return true;
}

static void
vblank (Write write)
{
  WyrmTia *tia = write.tia;

  catch_up (write);
  tia->vblank = write.value & 0x02;
  tia->fire_latching = write.value & 0x40;
  if (!tia->fire_latching)
    tia->fire_latched = 0;
}

static void
nusiz (Write write, int i)
{
  WyrmTia *tia = write.tia;

  catch_up (write);
  wyrm_tia_missile_nusiz (&tia->missiles[i], write.value);
  wyrm_tia_player_nusiz (&tia->players[i], write.value, tia->clock < tia->blank_end);
}

static void
colu (Write write, unsigned reg)
{
  WyrmTia *tia = write.tia;
  const unsigned i = reg - WYRM_COLUP0;
  const uint8_t color = write.value & 0xFE;
  const bool in_use = reg > WYRM_COLUP1 || tia->players[i].shape != 0 ||
                      wyrm_tia_missile_is_shown (&tia->missiles[i]) ||
                      tia->priority == WYRM_TIA_SCORE;

  /* Stella treats every write to COLUPF as a change, and likewise any write of a color that color
   * loss turns grey. */
  if ((in_use && color != (tia->colors[i] | tia->video.grey)) || reg == WYRM_COLUPF) {
    if (write.clock > tia->blank_end)
      catch_up (write);
    tia->quiet_lines = 0;
  }
  tia->colors[i] = color;
}

static void
ctrlpf (Write write)
{
  WyrmTia *tia = write.tia;

  catch_up (write);
  tia->playfield.reflected = write.value & 0x01;
  tia->priority = write.value & 0x04   ? WYRM_TIA_PLAYFIELD_FIRST
                  : write.value & 0x02 ? WYRM_TIA_SCORE
                                       : WYRM_TIA_NORMAL;
  tia->ball.width = 1 << (write.value >> 4 & 3);
}

static void
pf (Write write, int i)
{
  WyrmTiaPlayfield *playfield = &write.tia->playfield;
  const uint32_t cells = wyrm_tia_playfield_cells_with (playfield, i, write.value);

  if (cells != playfield->cells) {
    catch_up (write);
    playfield->cells = cells;
  }
}

static void
res (Write write, int object)
{
  WyrmTia *tia = write.tia;

  catch_up (write);

  const int blank_left = tia->blank_end - tia->clock;
  const int lead = blank_left <= 0 ? 0 : tia->clock >= BLANK_CLOCKS + BAR_CLOCKS - 3 ? 1 : 2;

  if (object <= WYRM_TIA_P1)
    wyrm_tia_player_resp (&tia->players[object], lead);
  else if (object == WYRM_TIA_BALL)
    wyrm_tia_ball_resbl (&tia->ball, lead);
  else
    wyrm_tia_missile_resm (&tia->missiles[object - WYRM_TIA_M0], lead);
}

/* Returns whether a copy is under way, whose output then follows at once. */
static bool
reshape (WyrmTiaPlayer *player)
{
  wyrm_tia_player_reshape (player);
  if (!wyrm_tia_player_in_copy (player))
    return false;
  player->counter.lit = wyrm_tia_player_is_lit (player);
  return true;
}

/* Whether PLAYER may be in a copy anywhere between the beam and the write. In horizontal blank
 * only HMOVE's pulses can bring it there. */
static bool
may_have_drawn (Write write, const WyrmTiaPlayer *player)
{
  return write.clock > BLANK_CLOCKS || player->counter.drawing ||
         wyrm_tia_counter_until_start (&player->counter) <= write.clock / PULSE_CLOCKS;
}

/* Writing one player's graphics also moves the other's, and for GRP1 the ball's, into the copy that
 * vertical delay shows. */
static void
grp (Write write, int i)
{
  WyrmTiaPlayer *player = &write.tia->players[i];
  WyrmTiaPlayer *other = &write.tia->players[1 - i];
  WyrmTiaBall *ball = &write.tia->ball;
  const bool own_changes = !player->delayed && player->graphics != write.value;
  const bool other_changes = other->delayed && other->delayed_graphics != other->graphics;
  const bool ball_changes = i == 1 && ball->delayed && ball->delayed_enabled != ball->enabled;
  bool may_collide = ball_changes;

  if (ball_changes || (own_changes && may_have_drawn (write, player)) ||
      (other_changes && may_have_drawn (write, other)))
    catch_up (write);
  else if (own_changes || other_changes)
    write.tia->quiet_lines = 0;
  player->graphics = write.value;
  other->delayed_graphics = other->graphics;
  if (i == 1)
    ball->delayed_enabled = ball->enabled;

  if (own_changes)
    may_collide |= reshape (player);
  if (other_changes)
    may_collide |= reshape (other);
  if (may_collide)
    wyrm_tia_collide_in_blank (write.tia, write.output);
}

static void
set_player_flag (Write write, WyrmTiaPlayer *player, bool *flag, int bit)
{
  if (set_flag (write, flag, bit) && reshape (player))
    wyrm_tia_collide_in_blank (write.tia, write.output);
}

static void
set_bar_flag (Write write, bool *flag, int bit)
{
  if (set_flag (write, flag, bit))
    wyrm_tia_collide_in_blank (write.tia, write.output);
}

static void
enabl (Write write)
{
  WyrmTiaBall *ball = &write.tia->ball;

  if (ball->delayed)
    ball->enabled = write.value & 0x02;
  else
    set_bar_flag (write, &ball->enabled, 1);
}

static void
resmp (Write write, int i)
{
  WyrmTiaMissile *missile = &write.tia->missiles[i];

  if (!set_flag (write, &missile->locked, 1))
    return;
  if (!missile->locked)
    missile->counter.position = wyrm_tia_player_center (&write.tia->players[i]);
  wyrm_tia_collide_in_blank (write.tia, write.output);
}

/* Sets the motion of the objects FIRST to LAST. */
static void
hm (Write write, int first, int last, uint8_t value)
{
  WyrmTia *tia = write.tia;

  /* Only the pulses need to have run, and most are over by the end of the blank. */
  if (tia->moving != 0 || tia->hmove_at != NO_HMOVE)
    wyrm_tia_draw_to (tia, write.output, wyrm_tia_min (write.clock, tia->blank_end));
  if (tia->moving != 0 || tia->hmove_at != NO_HMOVE)
    wyrm_tia_draw_to (tia, write.output, write.clock);
  for (int object = first; object <= last; object++)
    wyrm_tia_counter (tia, object)->pulses = (value >> 4) ^ 8;
}

static void
hmove (Write write)
{
  WyrmTia *tia = write.tia;

  /* A strobe that has not taken effect yet is replaced. */
  if (tia->hmove_at != NO_HMOVE)
    wyrm_tia_draw_to (tia, write.output, write.clock - write_delays[WYRM_HMOVE]);
  tia->hmove_at = write.clock;
}

static inline void
write_object (Write write, unsigned reg)
{
  WyrmTia *tia = write.tia;
  WyrmTiaPlayer *player = &tia->players[(reg - WYRM_REFP0) % 2];

  switch (reg) {
  case WYRM_NUSIZ0 ... WYRM_NUSIZ1:
    nusiz (write, reg - WYRM_NUSIZ0);
    break;
  case WYRM_COLUP0 ... WYRM_COLUBK:
    colu (write, reg);
    break;
  case WYRM_CTRLPF:
    ctrlpf (write);
    break;
  case WYRM_REFP0 ... WYRM_REFP1:
    set_player_flag (write, player, &player->reflected, 3);
    break;
  case WYRM_PF0 ... WYRM_PF2:
    pf (write, reg - WYRM_PF0);
    break;
  case WYRM_RESP0 ... WYRM_RESBL:
    res (write, reg - WYRM_RESP0);
    break;
  case WYRM_GRP0 ... WYRM_GRP1:
    grp (write, reg - WYRM_GRP0);
    break;
  case WYRM_ENAM0 ... WYRM_ENAM1:
    set_bar_flag (write, &tia->missiles[reg - WYRM_ENAM0].enabled, 1);
    break;
  case WYRM_ENABL:
    enabl (write);
    break;
  case WYRM_HMP0 ... WYRM_HMBL:
    hm (write, reg - WYRM_HMP0, reg - WYRM_HMP0, write.value);
    break;
  case WYRM_VDELP0 ... WYRM_VDELP1:
    set_player_flag (write, player, &player->delayed, 0);
    break;
  case WYRM_VDELBL:
    set_bar_flag (write, &tia->ball.delayed, 0);
    break;
  case WYRM_RESMP0 ... WYRM_RESMP1:
    resmp (write, reg - WYRM_RESMP0);
    break;
  case WYRM_HMOVE:
    hmove (write);
    break;
  case WYRM_HMCLR:
    hm (write, WYRM_TIA_P0, WYRM_TIA_BALL, 0);
    break;
  default: /* sound, and addresses with no register */
    break;
  }
}

/* A store that ends on a line's last cycle belongs to that line, although it acts on the next. */
static void
trace_write (WyrmTia *tia, const WyrmTiaOutput *output, uint64_t cycle, unsigned reg, uint8_t value)
{
  wyrm_tia_end_lines (tia, output, cycle - 1);
  wyrm_trace_add_write (output->trace, tia->video.scanline, (int) (cycle - tia->line_start), reg,
                        value);
}

static int
clock_at (WyrmTia *tia, const WyrmTiaOutput *output, uint64_t cycle)
{
  wyrm_tia_end_lines (tia, output, cycle);
  return (int) (cycle - tia->line_start) * CLOCKS_PER_CYCLE;
}

void
wyrm_tia_write (WyrmTia *tia, const WyrmTiaOutput *output, uint64_t cycle, unsigned reg,
                uint8_t value)
{
  if (output->trace != NULL)
    trace_write (tia, output, cycle, reg, value);

  const Write write = { tia, output, clock_at (tia, output, cycle) + write_delays[reg], value };

  switch (reg) {
  case WYRM_VSYNC:
    wyrm_tia_draw_to (tia, output, write.clock);
    wyrm_video_set_vsync (&tia->video, output->frame, value & 0x02);
    break;
  case WYRM_VBLANK:
    vblank (write);
    break;
  case WYRM_RSYNC:
    catch_up (write);
    wyrm_tia_cut_line (tia, output);
    break;
  case WYRM_CXCLR:
    catch_up (write);
    tia->collisions = 0;
    break;
  default:
    write_object (write, reg);
  }
}

static bool
collided (const WyrmTia *tia, const uint8_t pair[2])
{
  return tia->collisions >> (8 * pair[0] + pair[1]) & 1;
}

uint8_t
wyrm_tia_read (WyrmTia *tia, const WyrmTiaOutput *output, uint64_t cycle, unsigned reg)
{
  enum { P0, P1, M0, M1, BL, PF };
  enum { INPT0 = 0x08, INPT4 = 0x0C, INPT5 = 0x0D };
  /* Bits 7 and 6 of CXM0P to CXPPMM. */
  static const uint8_t pairs[INPT0][2][2] = {
    { { P1, M0 }, { P0, M0 } }, { { P0, M1 }, { P1, M1 } }, { { P0, PF }, { P0, BL } },
    { { P1, PF }, { P1, BL } }, { { M0, PF }, { M0, BL } }, { { M1, PF }, { M1, BL } },
    { { BL, PF }, { BL, BL } }, { { P0, P1 }, { M0, M1 } },
  };

  if (reg < INPT0) {
    wyrm_tia_draw_to (tia, output, clock_at (tia, output, cycle));
    return collided (tia, pairs[reg][0]) << 7 | collided (tia, pairs[reg][1]) << 6;
  }
  if (reg != INPT4 && reg != INPT5)
    return 0; /* with no paddles, their capacitors never charge */

  const uint8_t button = 1 << (reg - INPT4);

  if (tia->fire_latching)
    tia->fire_latched |= tia->fire & button;
  return (tia->fire_latching ? tia->fire_latched : tia->fire) & button ? 0x00 : 0x80;
}
