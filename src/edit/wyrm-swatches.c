#include "edit/wyrm-swatches.h"

#include <glib/gi18n.h>
#include <math.h>

static WyrmRgb
look_of (const WyrmColor *color, WyrmEncoding encoding)
{
  return wyrm_palette_rgb (wyrm_palette_default (), encoding, color->value[encoding]);
}

static WyrmSwatchId
most_similar (const WyrmDocument *document, const WyrmSwatch *swatch)
{
  const WyrmEncoding encoding = wyrm_tv_info (document->tv)->encoding;
  const WyrmLab look = wyrm_rgb_to_lab (look_of (&swatch->color, encoding));
  WyrmSwatchId nearest = 0;
  float least = INFINITY;

  for (guint i = 0; i < document->swatches->len; i++) {
    const WyrmSwatch *other = wyrm_document_swatch (document, i);
    const float distance =
        wyrm_lab_distance (look, wyrm_rgb_to_lab (look_of (&other->color, encoding)));

    if (other != swatch && distance < least) {
      least = distance;
      nearest = other->id;
    }
  }
  return nearest;
}

static WyrmFrame *
recolored (const WyrmFrame *frame, WyrmSwatchId from, WyrmSwatchId to)
{
  WyrmFrame *copy = wyrm_frame_copy (frame);

  for (int i = 0; i < wyrm_frame_n_rows (copy); i++) {
    if (copy->rows[i].swatch == from)
      copy->rows[i].swatch = to;
  }
  for (int i = 0; copy->sketch != NULL && i < copy->shape.width * copy->shape.height; i++) {
    const WyrmCell cell = copy->sketch[i];

    copy->sketch[i] = wyrm_cell (cell.a == from ? to : cell.a, cell.b == from ? to : cell.b);
  }
  return copy;
}

void
wyrm_swatches_delete (WyrmDocument *document, WyrmSwatchId id)
{
  g_return_if_fail (document->swatches->len > 1);

  WyrmSwatch *swatch = wyrm_document_find_swatch (document, id);
  const WyrmSwatchId heir = most_similar (document, swatch);

  for (guint s = 0; s < document->sprites->len; s++) {
    WyrmSprite *sprite = wyrm_document_sprite (document, s);

    for (guint i = 0; i < sprite->frames->len; i++) {
      g_autoptr (WyrmFrame) frame = recolored (wyrm_sprite_frame (sprite, i), id, heir);

      if (!wyrm_frame_equal (frame, wyrm_sprite_frame (sprite, i)))
        wyrm_sprite_replace_frame (sprite, i, g_steal_pointer (&frame));
    }
  }
  g_ptr_array_remove (document->swatches, swatch);
}

uint8_t
wyrm_swatches_ramp (WyrmEncoding encoding, uint8_t from, uint8_t to, int index, int count)
{
  const WyrmPalette *palette = wyrm_palette_default ();
  const float along = count > 1 ? (float) index / (float) (count - 1) : 0;
  WyrmRgb rgb = 0;

  if (index == 0 || index == count - 1)
    return index == 0 ? from : to;
  if (from >> 4 == to >> 4)
    return from + 2 * lroundf (along * (float) (to - from) / 2);

  for (int shift = 0; shift < 24; shift += 8) {
    const float start = (float) (wyrm_palette_rgb (palette, encoding, from) >> shift & 0xFF);
    const float end = (float) (wyrm_palette_rgb (palette, encoding, to) >> shift & 0xFF);

    rgb |= (WyrmRgb) lroundf (start + along * (end - start)) << shift;
  }
  return wyrm_palette_nearest (palette, encoding, rgb, false);
}

char *
wyrm_swatches_describe_clash (const WyrmDocument *document, const WyrmSwatch *swatch,
                              WyrmEncoding encoding)
{
  const char *standard = wyrm_tv_info (wyrm_tv_from_encoding (encoding))->name;
  const WyrmRgb look = look_of (&swatch->color, encoding);

  if (look == look_of (&document->background, encoding))
    return g_strdup_printf (_ ("In %s it looks the same as the background."), standard);
  for (guint i = 0; i < document->swatches->len; i++) {
    const WyrmSwatch *other = wyrm_document_swatch (document, i);

    if (other != swatch && look == look_of (&other->color, encoding))
      return g_strdup_printf (_ ("In %s it looks the same as “%s”."), standard, other->name);
  }
  return NULL;
}
