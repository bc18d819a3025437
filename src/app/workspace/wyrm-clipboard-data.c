#include "app/workspace/wyrm-clipboard-data.h"

#include "app/workspace/wyrm-selection.h"
#include "edit/wyrm-reshape.h"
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

typedef struct {
  WyrmRect place;
  int count;                  /* of steps */
  GVariant *swatches, *holds; /* owned */
  WyrmCell *cells;            /* owned */
} Copied;

static void
copied_clear (Copied *copied)
{
  g_variant_unref (copied->swatches);
  g_variant_unref (copied->holds);
  g_free (copied->cells);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Copied, copied_clear)

/* The count is 0 if the bytes are damaged. */
static Copied
parse (GBytes *bytes)
{
  g_autoptr (GVariant) whole =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (COPIED_TYPE), bytes, FALSE));
  g_autoptr (GVariant) cells = g_variant_get_child_value (whole, 1);
  Copied copied = {
    .swatches = g_variant_get_child_value (whole, 2),
    .holds = g_variant_get_child_value (whole, 3),
    .cells = g_memdup2 (g_variant_get_data (cells), g_variant_get_size (cells)),
  };
  const gsize count = g_variant_get_size (copied.holds);
  gint16 x, y, width, height;

  g_variant_get_child (whole, 0, "(nnnn)", &x, &y, &width, &height);
  copied.place = (WyrmRect){ x, y, width, height };
  if (width > 0 && width <= WYRM_MAX_CANVAS_WIDTH && height > 0 && height <= WYRM_MAX_SCANLINES &&
      count <= WYRM_MAX_STEPS &&
      g_variant_get_size (cells) == sizeof (WyrmCell) * width * height * count)
    copied.count = (int) count;
  return copied;
}

static bool
is_lit_in_any_step (gconstpointer data, WyrmPoint cell)
{
  const Copied *copied = data;

  for (int i = 0; i < copied->count; i++) {
    if (copied->cells[(i * copied->place.height + cell.y) * copied->place.width + cell.x].b != 0)
      return true;
  }
  return false;
}

/* Counted from the corner of the copied cells. */
static WyrmRect
lit_part (const Copied *copied)
{
  const WyrmRect all = { 0, 0, copied->place.width, copied->place.height };

  return copied->count > 0 ? wyrm_area_where (all, is_lit_in_any_step, copied).box
                           : (WyrmRect){ 0 };
}

/* Where a span starts: all of it on the canvas, or else its lit part in the middle. */
static int
start_on_canvas (int start, int length, int lit_start, int lit_length, int canvas)
{
  return length <= canvas ? CLAMP (start, 0, canvas - length)
                          : (canvas - lit_length) / 2 - lit_start;
}

void
wyrm_clipboard_data_paste (WyrmTransaction *edit, GBytes *bytes)
{
  g_auto (Copied) copied = parse (bytes);
  const WyrmShape shape = edit->sprite->shape;
  const WyrmRect lit = lit_part (&copied);
  WyrmRect place = copied.place;

  if (copied.count == 0) {
    wyrm_fail (&edit->error, WYRM_ERROR_MALFORMED, _ ("The cells on the clipboard are damaged"));
    return;
  }
  if (!adopt_cells (edit, copied.swatches, copied.cells, place.width * place.height * copied.count))
    return;

  place.x = start_on_canvas (place.x, place.width, lit.x, lit.width, shape.width);
  place.x = wyrm_grid_snap (wyrm_selection_grid (edit), place.x + lit.x) - lit.x;
  place.y = start_on_canvas (place.y, place.height, lit.y, lit.height, shape.height);
  if (copied.count > 1) {
    insert_frames (edit, place, copied.cells, g_variant_get_data (copied.holds), copied.count);
  } else {
    wyrm_selection_float (edit, place, copied.cells);
    edit->view.tool = WYRM_TOOL_SELECT;
  }
}

bool
wyrm_clipboard_data_overflows (const WyrmTransaction *edit, GBytes *bytes, WyrmShape *wanted)
{
  g_auto (Copied) copied = parse (bytes);
  const WyrmShape shape = edit->sprite->shape;
  const WyrmRect lit = lit_part (&copied);

  *wanted = shape;
  if (lit.width > shape.width && wyrm_kind_allows_width (shape.kind, copied.place.width))
    wanted->width = copied.place.width;
  if (lit.height > shape.height)
    wanted->height = MIN (copied.place.height, WYRM_MAX_SCANLINES / edit->sprite->row_scanlines);
  return lit.width > shape.width || lit.height > shape.height;
}

void
wyrm_clipboard_data_make_room (WyrmTransaction *edit, GBytes *copied)
{
  const WyrmShape old = edit->sprite->shape;
  WyrmReshape reshape = { 0 };

  if (!wyrm_clipboard_data_overflows (edit, copied, &reshape.shape))
    return;
  reshape.dx = wyrm_grid_snap ((WyrmPixelGrid){ .log_pitch = wyrm_selection_grid (edit).log_pitch },
                               (reshape.shape.width - old.width) / 2);
  reshape.added_rows = (reshape.shape.height - old.height) / 2;
  wyrm_reshape_sprite (edit->sprite, &reshape);
}
