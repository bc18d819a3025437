#include "app/workspace/wyrm-clipboard-data.h"

#include "app/workspace/wyrm-selection.h"
#include "edit/wyrm-steps.h"

#include <glib/gi18n.h>

/* The place, the cells of each step in turn, each swatch's id, name and colour, and the holds. */
#define COPIED_TYPE "((nnnn)aya(ys(yyy)(bb))ay)"

GBytes *
wyrm_clipboard_data_copy (const WyrmTransaction *edit)
{
  const WyrmArea area = wyrm_selection_area (edit);
  const WyrmRect rect = area.box;
  const unsigned hidden = ~wyrm_workspace_get_shown_players (edit->workspace);
  g_autoptr (GByteArray) copy = g_byte_array_new ();
  GVariantBuilder swatches = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_ARRAY);
  GVariantBuilder holds = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_BYTESTRING);

  for (int i = edit->first_step; i <= edit->last_step; i++) {
    const WyrmStep *step = wyrm_clip_step (edit->clip, i);
    g_autoptr (WyrmRegion) region =
        wyrm_region_lift (wyrm_sprite_find_frame (edit->sprite, step->frame), &area, hidden);

    g_byte_array_append (copy, (guint8 *) region->cells,
                         sizeof (WyrmCell) * rect.width * rect.height);
    g_variant_builder_add (&holds, "y", step->hold);
  }
  for (guint i = 0; i < edit->document->swatches->len; i++) {
    const WyrmSwatch *swatch = wyrm_document_swatch (edit->document, i);
    const WyrmColor *color = &swatch->color;

    g_variant_builder_add (&swatches, "(ys(yyy)(bb))", swatch->id, swatch->name, color->value[0],
                           color->value[1], color->value[2], color->pinned[1], color->pinned[2]);
  }

  GVariant *cells = g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, copy->data, copy->len, 1);
  g_autoptr (GVariant) copied =
      g_variant_ref_sink (g_variant_new ("((nnnn)@aya(ys(yyy)(bb))ay)", rect.x, rect.y, rect.width,
                                         rect.height, cells, &swatches, &holds));

  return g_variant_get_data_as_bytes (copied);
}

/* The document's swatch for a copied one: of the same colour, and if possible the same id. */
static WyrmSwatchId
adopt_swatch (WyrmDocument *document, GVariant *swatches, WyrmSwatchId wanted)
{
  for (gsize i = 0; i < g_variant_n_children (swatches); i++) {
    WyrmSwatchId id, found = 0;
    const char *name;
    uint8_t ntsc, pal, secam;
    gboolean pal_pinned, secam_pinned;

    g_variant_get_child (swatches, i, "(y&s(yyy)(bb))", &id, &name, &ntsc, &pal, &secam,
                         &pal_pinned, &secam_pinned);
    if (id != wanted)
      continue;

    const WyrmColor color = { { ntsc & 0xFE, pal & 0xFE, secam & 0xFE },
                              { false, pal_pinned, secam_pinned } };

    for (guint s = 0; s < document->swatches->len; s++) {
      const WyrmSwatch *swatch = wyrm_document_swatch (document, s);

      if (memcmp (swatch->color.value, color.value, sizeof color.value) == 0 && found != id)
        found = swatch->id;
    }
    if (found == 0 && document->swatches->len < WYRM_MAX_SWATCHES)
      found = wyrm_document_add_swatch (document, name, color)->id;
    return found;
  }
  return 0;
}

static gboolean
adopt_cells (WyrmTransaction *edit, GVariant *swatches, WyrmCell *cells, int count)
{
  WyrmSwatchId adopted[WYRM_MAX_SWATCHES + 1] = { 0 };

  for (int i = 0; i < 2 * count; i++) {
    const WyrmSwatchId id = i % 2 ? cells[i / 2].b : cells[i / 2].a;

    if (id != 0 && adopted[id] == 0)
      adopted[id] = adopt_swatch (edit->document, swatches, id);
    if (id != 0 && adopted[id] == 0)
      return wyrm_fail (&edit->error, WYRM_ERROR_LIMIT, _ ("A document holds at most %d swatches"),
                        WYRM_MAX_SWATCHES);
  }
  for (int i = 0; i < count; i++)
    cells[i] = wyrm_cell (adopted[cells[i].a], adopted[cells[i].b]);
  return TRUE;
}

/* Each picture becomes a new frame after the selected steps, and these are selected instead. */
static void
insert_frames (WyrmTransaction *edit, WyrmRect place, const WyrmCell *cells, const guint8 *holds,
               int count)
{
  for (int i = 0; i < count; i++) {
    wyrm_steps_insert_blank (edit->sprite, edit->clip, edit->last_step + i);

    WyrmStep *step = wyrm_clip_step (edit->clip, edit->last_step + i + 1);
    const guint index = wyrm_sprite_frame_index (edit->sprite, step->frame);
    g_autoptr (WyrmRegion) region = wyrm_region_new (wyrm_sprite_frame (edit->sprite, index), place,
                                                     &cells[i * place.width * place.height]);

    *step = (WyrmStep){ .frame = step->frame, .hold = MAX (holds[i], 1) };
    wyrm_selection_put_down (edit, index, region);
  }
  edit->cursor.step = edit->last_step + 1;
  edit->view.other_step = edit->last_step + count;
}

void
wyrm_clipboard_data_paste (WyrmTransaction *edit, GBytes *copied)
{
  g_autoptr (GVariant) whole =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (COPIED_TYPE), copied, FALSE));
  g_autoptr (GVariant) bytes = g_variant_get_child_value (whole, 1);
  g_autoptr (GVariant) swatches = g_variant_get_child_value (whole, 2);
  g_autoptr (GVariant) holds = g_variant_get_child_value (whole, 3);
  const int count = (int) g_variant_get_size (holds);
  g_autofree WyrmCell *cells = g_memdup2 (g_variant_get_data (bytes), g_variant_get_size (bytes));
  const WyrmShape shape = edit->sprite->shape;
  gint16 x, y, width, height;

  g_variant_get_child (whole, 0, "(nnnn)", &x, &y, &width, &height);
  if (width <= 0 || height <= 0 || count == 0 || count > WYRM_MAX_STEPS ||
      g_variant_get_size (bytes) != sizeof (WyrmCell) * width * height * count) {
    wyrm_fail (&edit->error, WYRM_ERROR_MALFORMED, _ ("The cells on the clipboard are damaged"));
    return;
  }
  if (!adopt_cells (edit, swatches, cells, width * height * count))
    return;

  const WyrmRect place = { MAX (MIN (x, shape.width - width), 0),
                           MAX (MIN (y, shape.height - height), 0), width, height };

  if (count > 1) {
    insert_frames (edit, place, cells, g_variant_get_data (holds), count);
  } else {
    wyrm_selection_float (edit, place, cells);
    edit->view.tool = WYRM_TOOL_SELECT;
  }
}
