#include "app/game/watch/wyrm-drawn-lines.h"

#include "model/wyrm-kind.h"

#include <string.h>

enum { BLANK_CLOCKS = 68, PLAYFIELD = 2, MAX_SAMPLES = WYRM_N_COLUMNS + 2 * WYRM_MAX_DRAWN_COPIES };

/* The frame's writes, played again up to some moment. */
typedef struct {
  const WyrmTrace *trace;
  int next;
  WyrmTiaOrigins tia;
  WyrmOrigin moved[2];
} Replay;

/* A moment at which a copy or a register of the playfield is looked at. */
typedef struct {
  uint8_t x, object, index;
} Sample;

static inline void
play_to (Replay *replay, int scanline, int clock)
{
  const WyrmTrace *trace = replay->trace;

  for (; replay->next < trace->n_writes; replay->next++) {
    const WyrmTraceWrite *write = &trace->writes[replay->next];
    const WyrmOrigin *origin = &trace->origins[replay->next];

    if (write->scanline > scanline || (write->scanline == scanline && 3 * write->cycle >= clock))
      return;
    wyrm_tia_origins_write (&replay->tia, write->reg,
                            origin->value == write->value ? *origin
                                                          : (WyrmOrigin){ .value = write->value });
    if (write->reg == WYRM_HMOVE)
      memcpy (replay->moved, &replay->tia.registers[WYRM_HMP0], sizeof replay->moved);
  }
}

static int
add_sample (Sample *samples, int n, Sample sample)
{
  int i = n;

  for (; i > 0 && samples[i - 1].x > sample.x; i--)
    samples[i] = samples[i - 1];
  samples[i] = sample;
  return n + 1;
}

/* A lone player is looked at on its first lit pixel. Between copies a write may come a pixel or
 * two early or late, so those are looked at in their middle. */
static uint8_t
telling_column (const WyrmTraceCopy *copy, int n_copies)
{
  const int pixel = copy->bits != 0 && n_copies == 1 ? 8 - (int) g_bit_storage (copy->bits) : 4;

  return (copy->left + pixel * copy->width) % WYRM_VIDEO_WIDTH;
}

static inline void
look_at_player (Replay *replay, int player, const WyrmTraceCopy *copy, WyrmSeenRow *row)
{
  const WyrmOrigin *registers = replay->tia.registers;

  *row = (WyrmSeenRow){
    .bits = registers[WYRM_VDELP0 + player].value & 1 ? replay->tia.delayed[player]
                                                      : registers[WYRM_GRP0 + player],
    .color = registers[WYRM_COLUP0 + player],
    .shift = replay->moved[player],
    .size = registers[WYRM_NUSIZ0 + player],
    .left = copy->left,
    .width = copy->width,
    .reflected = registers[WYRM_REFP0 + player].value & 8,
  };
  replay->moved[player] = (WyrmOrigin){ 0 };
}

static inline void
look_at_playfield (const Replay *replay, int column, bool reflected, WyrmSeenRow *row)
{
  const WyrmOrigin *registers = replay->tia.registers;
  const bool is_score = (registers[WYRM_CTRLPF].value & 6) == 2;

  *row = (WyrmSeenRow){
    .bits = registers[WYRM_PF0 + (column < 3  ? column
                                  : reflected ? 5 - column
                                              : column - 3)],
    .color = registers[is_score ? WYRM_COLUP0 : WYRM_COLUPF],
    .background = registers[WYRM_COLUBK],
    .width = registers[WYRM_VBLANK].value & 2 ? 0 : 4,
    .reflected = reflected,
  };
}

/* Makes one row of the copies that show the same write, or else marks them as columns. */
static void
join_copies (WyrmDrawnLines *lines, int player, int y, int n_copies)
{
  WyrmSeenRow (*copies)[WYRM_VIDEO_MAX_ROWS] = lines->players[player];
  WyrmSeenRow *first = &copies[0][y];
  const int pattern = first->size.value & 7;
  bool are_alike = true;

  for (int i = 1; i < n_copies; i++)
    are_alike &= copies[i][y].bits.serial == first->bits.serial;
  if (!are_alike) {
    for (int i = 0; i < n_copies; i++)
      copies[i][y].is_column = true;
    lines->has_columns[player] = true;
    return;
  }
  if (first->width == 1 && pattern != 5 && pattern != 7)
    first->copies = pattern;

  /* Copies that wrap around the screen's edge are listed before the one that they follow. */
  for (int i = 1; i < n_copies; i++) {
    if (copies[i][y].left - copies[i - 1][y].left > WYRM_VIDEO_WIDTH / 2)
      first->left = copies[i][y].left;
    copies[i][y].width = 0;
  }
}

static void
read_row (WyrmDrawnLines *lines, Replay *replay, int scanline, int y)
{
  static const uint8_t middles[2][WYRM_N_COLUMNS] = { { 8, 32, 64, 88, 112, 144 },
                                                      { 8, 32, 64, 96, 128, 152 } };
  const WyrmTracePlayer *players = replay->trace->players[y];
  Sample samples[MAX_SAMPLES];
  int n = 0, n_copies[2];

  play_to (replay, scanline, BLANK_CLOCKS);

  const bool reflected = replay->tia.registers[WYRM_CTRLPF].value & 1;

  for (int column = 0; lines->has_playfield && column < WYRM_N_COLUMNS; column++)
    samples[n++] = (Sample){ middles[reflected][column], PLAYFIELD, column };
  for (int player = 0; player < 2; player++) {
    n_copies[player] = MIN (players[player].n_copies, WYRM_MAX_DRAWN_COPIES);
    for (int i = 0; i < WYRM_MAX_DRAWN_COPIES; i++) {
      lines->players[player][i][y].width = 0;
      if (i < n_copies[player])
        n = add_sample (
            samples, n,
            (Sample){ telling_column (&players[player].copies[i], n_copies[player]), player, i });
    }
  }
  for (const Sample *sample = samples; sample < samples + n; sample++) {
    play_to (replay, scanline, BLANK_CLOCKS + sample->x);
    if (sample->object == PLAYFIELD)
      look_at_playfield (replay, sample->index, reflected, &lines->playfield[y][sample->index]);
    else
      look_at_player (replay, sample->object, &players[sample->object].copies[sample->index],
                      &lines->players[sample->object][sample->index][y]);
  }
  for (int player = 0; player < 2; player++) {
    if (n_copies[player] > 0)
      join_copies (lines, player, y, n_copies[player]);
  }
}

void
wyrm_drawn_lines_read (WyrmDrawnLines *lines, const WyrmVideoFrame *frame, const WyrmTrace *trace)
{
  Replay replay = { .trace = trace, .tia = trace->start };

  lines->n_rows = frame->rows;
  lines->has_columns[0] = lines->has_columns[1] = lines->has_playfield = false;
  for (int i = 0; i < trace->n_writes && !lines->has_playfield; i++)
    lines->has_playfield = trace->writes[i].reg >= WYRM_PF0 && trace->writes[i].reg <= WYRM_PF2 &&
                           trace->origins[i].kind == WYRM_ORIGIN_TABLE;
  for (int y = 0; y < frame->rows; y++)
    read_row (lines, &replay, frame->row0 + y, y);
}
