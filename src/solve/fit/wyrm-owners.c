/* Which player each colour belongs to. */
#include "solve/fit/wyrm-score.h"

enum { N_IDS = WYRM_MAX_SWATCHES + 1 };

typedef struct {
  int lit[WYRM_MAX_PLAYERS][N_IDS]; /* rows on which a player shows a colour */
  int rows[N_IDS];                  /* that ask for it */
  int shared[N_IDS][N_IDS];         /* rows that ask for two colours */
} Census;

static void
count_row (Census *census, const WyrmFrame *frame, int y)
{
  const WyrmShape shape = frame->shape;
  bool seen[N_IDS] = { true };
  WyrmSwatchId colors[N_IDS];
  int n_colors = 0;

  for (int image = 0; image < shape.n_fields * shape.n_players; image++) {
    const WyrmRow *row = &frame->rows[image * shape.height + y];

    census->lit[image % shape.n_players][row->swatch] += row->bits != 0;
    if (row->bits != 0 && !seen[row->swatch])
      seen[colors[n_colors++] = row->swatch] = true;
  }
  for (int x = 0; frame->sketch != NULL && x < shape.width; x++) {
    const WyrmSwatchId swatch = frame->sketch[y * shape.width + x].b;

    if (!seen[swatch])
      seen[colors[n_colors++] = swatch] = true;
  }
  for (int i = 0; i < n_colors; i++) {
    census->rows[colors[i]]++;
    for (int j = 0; j < n_colors; j++)
      census->shared[colors[i]][colors[j]]++;
  }
}

/* Those that plainly belong to one player come first, and then the commonest. */
static int
compare_colors (const void *first, const void *second, void *data)
{
  const Census *census = data;
  const int a = *(const WyrmSwatchId *) first, b = *(const WyrmSwatchId *) second;
  const int plainer =
      ABS (census->lit[0][b] - census->lit[1][b]) - ABS (census->lit[0][a] - census->lit[1][a]);

  return plainer != 0 ? plainer : census->rows[b] - census->rows[a];
}

void
wyrm_owners_find (WyrmOwners *owners, const WyrmFrame *const *frames, guint n_frames)
{
  g_autofree Census *census = g_new0 (Census, 1);
  g_autoptr (GArray) colors = g_array_new (FALSE, FALSE, sizeof (WyrmSwatchId));
  int balance = 0; /* how many more colours P0 has than P1 */

  *owners = (WyrmOwners){ 0 };
  for (guint i = 0; i < n_frames; i++) {
    for (int y = 0; frames[i] != NULL && y < frames[i]->shape.height; y++)
      count_row (census, frames[i], y);
  }
  for (int id = 1; id < N_IDS; id++) {
    if (census->rows[id] > 0)
      g_array_append_vals (colors, &(WyrmSwatchId){ id }, 1);
  }
  g_array_sort_with_data (colors, compare_colors, census);

  for (guint i = 0; i < colors->len; i++) {
    const WyrmSwatchId swatch = g_array_index (colors, WyrmSwatchId, i);
    int for_p1 = 2 * (census->lit[1][swatch] - census->lit[0][swatch]);

    for (guint j = 0; j < i; j++) {
      const WyrmSwatchId earlier = g_array_index (colors, WyrmSwatchId, j);

      for_p1 += (owners->player[earlier] == 0 ? 1 : -1) * census->shared[swatch][earlier];
    }
    owners->player[swatch] = for_p1 != 0 ? for_p1 > 0 : balance > 0;
    balance += owners->player[swatch] == 0 ? 1 : -1;
  }
}

void
wyrm_owners_exchange (WyrmOwners *owners)
{
  for (int id = 0; id < N_IDS; id++)
    owners->player[id] ^= 1;
}

int
wyrm_owners_count_foreign (const WyrmOwners *owners, const WyrmFrame *frame)
{
  int count = 0;

  for (int i = 0; frame != NULL && i < wyrm_frame_n_rows (frame); i++)
    count += frame->rows[i].bits != 0 &&
             owners->player[frame->rows[i].swatch] != i / frame->shape.height % 2;
  return count;
}

int
wyrm_count_colors (const WyrmFrame *frame)
{
  bool seen[N_IDS] = { false };
  int count = 0;

  for (int i = 0; frame->sketch == NULL && i < wyrm_frame_n_rows (frame); i++)
    seen[frame->rows[i].swatch] = true;
  for (int i = 0; frame->sketch != NULL && i < frame->shape.width * frame->shape.height; i++)
    seen[frame->sketch[i].b] = true;
  for (int id = 1; id < N_IDS; id++)
    count += seen[id];
  return count;
}
