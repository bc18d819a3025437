/* A picture or an animation, decoded to whole RGBA frames of one size.
 *
 *   g_autoptr (WyrmImageSequence) images =
 *       wyrm_image_sequence_read (contents, path, wyrm_fetch_file, NULL, &error);
 *   const WyrmPixel *pixels = wyrm_image_sequence_pixels (images, frame);
 *
 * Each decoder checks the limits before it spends memory. A finished image sequence never changes,
 * so threads may share it.
 */
#pragma once

#include "import/wyrm-import.h"

enum { WYRM_MAX_IMAGE_FRAMES = 16 * WYRM_MAX_FRAMES }; /* before repeats are merged */

/* The alpha is not premultiplied: this is GDK_MEMORY_R8G8B8A8. */
typedef struct {
  uint8_t r, g, b, a;
} WyrmPixel;

static inline bool
wyrm_pixel_is_opaque (WyrmPixel pixel)
{
  return pixel.a >= 128;
}

static inline WyrmRgb
wyrm_pixel_rgb (WyrmPixel pixel)
{
  return pixel.r << 16 | pixel.g << 8 | pixel.b;
}

/* Lays a pixel over another. opacity runs from 0 to 255. */
void wyrm_pixel_blend (WyrmPixel *under, WyrmPixel over, int opacity);

typedef struct {
  GBytes *pixels;   /* width x height WyrmPixel, top row first; equal frames share one */
  int milliseconds; /* 0 where the file gives no time */
} WyrmImageFrame;

/* A named range of frames, which becomes a clip. */
typedef struct {
  char *name;
  int first, last; /* both included; first is the greater where it plays backwards */
  bool ping_pong;
  int repeats; /* times that it plays, where each way of a ping-pong is one; 0 is for ever */
} WyrmImageTag;

typedef struct {
  char *path; /* for messages, and to name the sprite */
  int width, height;
  GArray *frames;       /* of WyrmImageFrame; at least one */
  GArray *tags;         /* of WyrmImageTag */
  GHashTable *distinct; /* the set of the frames' pixels */
  GPtrArray *notes;     /* of sentences about what the decoder left out or guessed */
  bool is_from_stella;
  bool is_own; /* Wyrm exported it, so no opaque colour is a key colour */
} WyrmImageSequence;

/* The extensions of the files that can be read, ending in NULL. */
extern const char *const wyrm_image_sequence_suffixes[];

/* Whether a file is a picture, by its first bytes or its name. It may yet be refused. */
bool wyrm_image_sequence_recognise (GBytes *contents, const char *path);

/* A picture, or the JSON of an Aseprite sheet. */
WyrmImageSequence *wyrm_image_sequence_read (GBytes *contents, const char *path, WyrmFetch fetch,
                                             WyrmProgress *progress, GError **error);

/* The frames of several files in turn, on a canvas that holds the largest. paths ends in NULL. */
WyrmImageSequence *wyrm_image_sequence_read_files (const char *const *paths, WyrmFetch fetch,
                                                   WyrmProgress *progress, GError **error);

/* The unbroken run of files that a path such as walk2.png is in, in order. It has at least that
 * path. */
GStrv wyrm_numbered_files (const char *path);

/* A PNG, a GIF, a BMP or an Aseprite file, whichever the bytes are. */
WyrmImageSequence *wyrm_image_sequence_decode (GBytes *contents, const char *path,
                                               WyrmProgress *progress, GError **error);

WyrmImageSequence *wyrm_png_decode (GBytes *contents, const char *path, WyrmProgress *progress,
                                    GError **error);
WyrmImageSequence *wyrm_bmp_decode (GBytes *contents, const char *path, WyrmProgress *progress,
                                    GError **error);
WyrmImageSequence *wyrm_aseprite_file_decode (GBytes *contents, const char *path,
                                              WyrmProgress *progress, GError **error);
WyrmImageSequence *wyrm_gif_decode (GBytes *contents, const char *path, WyrmProgress *progress,
                                    GError **error);

/* Takes the JSON of an Aseprite sheet, and fetches the picture that it names. */
WyrmImageSequence *wyrm_aseprite_sheet_decode (GBytes *contents, const char *path, WyrmFetch fetch,
                                               GError **error);

WyrmImageSequence *wyrm_image_sequence_ref (WyrmImageSequence *images);
void wyrm_image_sequence_unref (WyrmImageSequence *images);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmImageSequence, wyrm_image_sequence_unref)

static inline const WyrmImageFrame *
wyrm_image_sequence_frame (const WyrmImageSequence *images, guint index)
{
  return &g_array_index (images->frames, WyrmImageFrame, index);
}

static inline const WyrmPixel *
wyrm_image_sequence_pixels (const WyrmImageSequence *images, guint index)
{
  return g_bytes_get_data (wyrm_image_sequence_frame (images, index)->pixels, NULL);
}

/* For decoders: an empty image sequence, or an error if n_frames of this size are beyond the
 * limits. */
WyrmImageSequence *wyrm_image_sequence_new (const char *path, gint64 width, gint64 height,
                                            gint64 n_frames, GError **error);

/* For decoders: appends a copy of width x height pixels, or says that memory is short. */
gboolean wyrm_image_sequence_add (WyrmImageSequence *images, const WyrmPixel *pixels,
                                  int milliseconds, GError **error);

/* For decoders: appends a tag. direction is Aseprite's: forward, reverse, ping-pong, or both. */
void wyrm_image_sequence_add_tag (WyrmImageSequence *images, const char *name, int from, int to,
                                  int direction, int repeats);

/* For decoders: width x height new transparent pixels, or NULL where memory is short. */
WyrmPixel *wyrm_image_sequence_blank (const WyrmImageSequence *images, GError **error);
void wyrm_image_sequence_lacks_memory (const WyrmImageSequence *images, GError **error);
