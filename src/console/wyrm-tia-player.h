/* A player: eight bits shifted out at one, two or four clocks each, in up to three copies. */
#pragma once

#include "console/wyrm-tia-counter.h"

typedef struct {
  WyrmTiaCounter counter;
  uint8_t graphics;         /* GRPx */
  uint8_t delayed_graphics; /* GRPx as it was when the other player's was last written */
  bool delayed;             /* VDELPx */
  bool reflected;           /* REFPx */
  int width;                /* clocks a pixel */
  int next_width;           /* what NUSIZx asks for, which a copy under way takes up late */
  int resize_in;            /* clocks of drawing until then, or 0 */
  int scan;                 /* the index in `shape` of the next clock; negative before the first */
  uint32_t shape;           /* a copy clock by clock, leftmost lowest */
} WyrmTiaPlayer;

void wyrm_tia_player_init (WyrmTiaPlayer *player);

/* The eight pixels after VDELPx and REFPx; bit 7 is the leftmost. */
uint8_t wyrm_tia_player_bits (const WyrmTiaPlayer *player);

/* To be called after a change to the graphics, `delayed` or `reflected`. */
void wyrm_tia_player_reshape (WyrmTiaPlayer *player);

void wyrm_tia_player_nusiz (WyrmTiaPlayer *player, uint8_t value, bool in_blank);

/* LEAD is how many clocks of the reset's own delay fall into horizontal blank, 0 to 2. */
void wyrm_tia_player_resp (WyrmTiaPlayer *player, int lead);

/* The position that RESMPx gives a missile. */
int wyrm_tia_player_center (const WyrmTiaPlayer *player);

/* Runs CLOCKS clocks, and adds what they show to MASK from column X on. */
void wyrm_tia_player_run (WyrmTiaPlayer *player, int x, int clocks, WyrmTiaMask *mask);

static inline bool
wyrm_tia_player_in_copy (const WyrmTiaPlayer *player)
{
  return player->counter.drawing && player->scan >= 0;
}

/* Whether the next clock shows a lit pixel. */
static inline bool
wyrm_tia_player_is_lit (const WyrmTiaPlayer *player)
{
  return wyrm_tia_player_in_copy (player) && (player->shape >> player->scan & 1);
}
