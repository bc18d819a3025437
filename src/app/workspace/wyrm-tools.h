/* Private to strokes: what each tool does as the pointer moves. */
#pragma once

#include "app/workspace/wyrm-transaction.h"

typedef struct {
  WyrmPoint start, previous, now;
  WyrmRect selection; /* at the start */
  bool erase;
  WyrmMask mask;
  char *complaint; /* owned; told to the artist at the end */
} WyrmToolState;

typedef struct {
  const char *undo_name; /* to be translated; NULL if the document does not change */
  void (*apply) (WyrmTransaction *edit, WyrmToolState *state);
  bool starts_afresh; /* each move is applied to the frames as they were at the start */
} WyrmToolClass;

extern const WyrmToolClass wyrm_tool_classes[WYRM_N_TOOLS];
