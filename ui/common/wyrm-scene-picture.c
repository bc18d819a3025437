#include "ui/common/wyrm-scene-picture.h"

#include "flicker/wyrm-composition.h"
#include "ui/common/wyrm-cairo.h"

/* No object draws UNLIT, because TIA values are even. */
enum { N_PIXELS = WYRM_SCREEN_WIDTH * WYRM_MAX_SCANLINES, UNLIT = 0xFF };

static WyrmRgb
rgb_of (WyrmEditor *editor, uint8_t value)
{
  const WyrmEncoding encoding = wyrm_tv_info (wyrm_editor_get_document (editor)->tv)->encoding;

  return value == UNLIT ? wyrm_editor_get_inks (editor)->rgb[0]
                        : wyrm_palette_rgb (wyrm_editor_get_palette (editor), encoding, value);
}

void
wyrm_scene_picture_draw (cairo_t *cr, WyrmEditor *editor, const WyrmScene *scene,
                         const graphene_rect_t *screen)
{
  const WyrmDocument *document = wyrm_editor_get_document (editor);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WYRM_SCREEN_WIDTH, WYRM_MAX_SCANLINES);
  uint32_t *pixels = (uint32_t *) cairo_image_surface_get_data (surface);
  uint8_t fields[2][N_PIXELS];
  WyrmSceneMotion motion;
  WyrmComposition composition;

  wyrm_scene_motion_init (&motion, document, scene);
  wyrm_composition_init (&composition, document, scene, &motion, document->tv, 0);
  memset (fields, UNLIT, sizeof fields);
  for (int field = 0; field < 2; field++) {
    for (int i = 0; i < composition.n_objects; i++)
      composition.poses[i].field = field;
    wyrm_composition_draw (&composition, NULL, fields[field], WYRM_MAX_SCANLINES);
  }
  for (int i = 0; i < N_PIXELS; i++) {
    if (fields[0][i] != UNLIT || fields[1][i] != UNLIT)
      pixels[i] =
          0xFF000000 | wyrm_rgb_mix (rgb_of (editor, fields[0][i]), rgb_of (editor, fields[1][i]));
  }
  cairo_surface_mark_dirty (surface);
  wyrm_cairo_paint (cr, surface, screen, NULL);
  cairo_surface_destroy (surface);
}

void
wyrm_scene_thumbnail (cairo_t *cr, WyrmEditor *editor, const WyrmScene *scene,
                      const graphene_rect_t *screen)
{
  wyrm_cairo_fill (cr, wyrm_editor_get_inks (editor)->rgb[0], screen);
  wyrm_scene_picture_draw (cr, editor, scene, screen);
}
