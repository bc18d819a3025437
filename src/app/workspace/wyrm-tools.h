/* Private to strokes: what each tool does as the pointer moves. */
#pragma once

#include "app/workspace/wyrm-transaction.h"

enum { WYRM_MAX_PATH = 2048 };

typedef struct {
  WyrmPoint start, previous, now;
  WyrmArea selection; /* at the start */
  bool erase, adds;
  WyrmPoint path[WYRM_MAX_PATH]; /* of the lasso */
  int path_length;
  WyrmUnderlay underlay; /* at the start, once the underlay's tool has noted it */
  WyrmMask mask;
  char *complaint; /* owned; told to the artist at the end */
} WyrmToolState;

typedef struct {
  const char *undo_name; /* to be translated; NULL if the document does not change */
  void (*apply) (WyrmTransaction *edit, WyrmToolState *state);
  bool starts_afresh; /* each move is applied to the frames as they were at the start */
} WyrmToolClass;

extern const WyrmToolClass wyrm_tool_classes[WYRM_N_TOOLS];

void wyrm_tool_select (WyrmTransaction *edit, WyrmToolState *state);
void wyrm_tool_lasso (WyrmTransaction *edit, WyrmToolState *state);
void wyrm_tool_select_color (WyrmTransaction *edit, WyrmToolState *state);
void wyrm_tool_move (WyrmTransaction *edit, WyrmToolState *state);
void wyrm_tool_rotate (WyrmTransaction *edit, WyrmToolState *state);
void wyrm_tool_scale (WyrmTransaction *edit, WyrmToolState *state);

/* Adds the mirror images that symmetry asks for, and takes away what is not selected. */
void wyrm_tool_limit_mask (const WyrmTransaction *edit, WyrmMask *mask);
