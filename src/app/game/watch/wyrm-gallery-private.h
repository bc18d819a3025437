/* The steps from a gallery's record to its finds. */
#pragma once

#include "app/game/watch/wyrm-gallery.h"
#include "app/game/watch/wyrm-seen-sprite.h"
#include "app/game/watch/wyrm-sighting.h"

enum { WYRM_MAX_LOOKS = 8 };

/* One way in which a pose has been drawn: with certain colours, shifts and sizes. */
typedef struct {
  guint64 key;
  int weight;            /* grows with each sighting, and faster if more of it came from the ROM */
  WyrmSighting sighting; /* owns its rows, in which a value that is not the ROM's is computed */
} WyrmLook;

/* One run of bytes, as one player or the playfield draws it. */
typedef struct {
  guint64 key;
  int count;
  int n_offsets;
  uint16_t *offsets; /* of a player's table, sorted */
  int n_looks;
  WyrmLook looks[WYRM_MAX_LOOKS];
} WyrmPose;

typedef struct {
  int time; /* TV frames since the gallery began */
  uint16_t pose;
  uint8_t left, player;
  uint16_t top, n_lines;
  bool reflected;
} WyrmShowing;

struct WyrmGallery {
  GPtrArray *poses;
  GHashTable *by_key; /* to a pose's index */
  GArray *showings;   /* of WyrmShowing, by time */
  GArray *recent;     /* the same for the last few frames, even when showings is full */
  int time, last_new_time;
  int n_of_sort[3]; /* poses from tables, from elsewhere, and of the playfield */
  bool has_news;
  bool shows_bars;    /* a missile or the ball */
  const uint8_t *rom; /* during a watch */
  uint8_t uses[WYRM_CART_MAX_SIZE];
  WyrmSpotter spotter;
  WyrmDrawnLines lines;
};

static inline WyrmPose *
wyrm_gallery_pose (const WyrmGallery *gallery, int index)
{
  return g_ptr_array_index (gallery->poses, index);
}

/* The pose as it is drawn best. */
const WyrmSighting *wyrm_pose_look (const WyrmPose *pose);

/* How often a pose must be shown to be more than a glitch. */
int wyrm_gallery_least_count (const WyrmGallery *gallery, WyrmKind kind);

/* wyrm-figures.c */

/* What is drawn together: one pose, both players, or the six columns of a 48-pixel picture. */
typedef struct {
  WyrmKind kind;
  bool is_column; /* one of a row of copies that differ, such as a digit */
  int n_parts;
  int poses[WYRM_N_COLUMNS];
  bool is_turned; /* the second player faces the other way */
  /* From the first player to the second, by whether the first was reflected. */
  bool was_seen[2];
  int dx[2], dy;
  int sway; /* clocks between its leftmost row and its rightmost, if they shift */
  int n_by_player[2];
  int n_after_gap; /* showings after a TV frame without it */
} WyrmFigure;

typedef struct {
  int time, figure, player;
  int left, top, n_lines;
  bool reflected;
} WyrmFigureShowing;

typedef struct {
  int *stands_for;  /* for each pose, the one that it is the same as or a part of; or -1 */
  GArray *figures;  /* of WyrmFigure */
  GArray *showings; /* of WyrmFigureShowing, by time */
} WyrmFigures;

void wyrm_figures_init (WyrmFigures *figures, const WyrmGallery *gallery);
void wyrm_figures_clear (WyrmFigures *figures);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WyrmFigures, wyrm_figures_clear)

static inline WyrmFigure *
wyrm_figure (const WyrmFigures *figures, int index)
{
  return &g_array_index (figures->figures, WyrmFigure, index);
}

/* wyrm-sequences.c */

/* A figure that was replaced by another in the same place. */
typedef struct {
  int before, figure, after; /* before is -1 if it is unknown, and then hold is only a least */
  int hold;
  int dx, dy;      /* from figure's first row to after's; dx is less the object's own speed */
  int n_reflected; /* of the two showings */
} WyrmSuccession;

/* Also counts n_after_gap. */
GArray *wyrm_list_successions (WyrmFigures *figures);

/* For each figure, the lowest one of its sprite. */
int *wyrm_group_figures (const WyrmFigures *figures, const GArray *successions, const int *heights,
                         const int *row_scanlines);

/* Adds the clips of a sprite whose frames are these figures. */
void wyrm_add_seen_clips (WyrmSeenSprite *seen, const GArray *successions, const int *figures,
                          int n_figures);

/* wyrm-lay-out.c */

enum { WYRM_MAX_GROUP = 256 };

/* What is known while a gallery is listed. */
typedef struct {
  const WyrmGallery *gallery;
  const WyrmBuild *build;
  WyrmTv tv;
  WyrmFigures figures;
  GArray *successions;
  int *heights; /* by figure, in scanlines */
  int *row_scanlines;
  uint8_t *uses; /* the gallery's, and the bytes of the frames that were added */
} WyrmLister;

/* The figures of one sprite. */
typedef struct {
  int n;
  int figures[WYRM_MAX_GROUP];
  int tops[WYRM_MAX_GROUP];   /* in scanlines from the canvas's top */
  int starts[WYRM_MAX_GROUP]; /* the first player's position before its first row's shift */
  bool is_mirrored;           /* the game never drew it unreflected */
} WyrmFigureGroup;

static inline const WyrmSighting *
wyrm_part_look (const WyrmLister *lister, int figure, int part)
{
  return wyrm_pose_look (
      wyrm_gallery_pose (lister->gallery, wyrm_figure (&lister->figures, figure)->poses[part]));
}

/* Fills a figure's entries in heights and row_scanlines. */
void wyrm_measure_figure (WyrmLister *lister, int figure);

/* Also fills the group's tops, starts and is_mirrored. */
WyrmSeenSprite *wyrm_lay_out (const WyrmLister *lister, WyrmFigureGroup *group);

/* wyrm-unreached.c */

/* Appends the frames that lie beside the seen ones, in a clip of their own, and marks their bytes
 * as read in uses. Returns how many. */
int wyrm_add_unreached_frames (WyrmSeenSprite *seen, const WyrmBuild *build, uint8_t *uses,
                               const bool *is_margin);
