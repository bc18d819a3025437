#include "app/workspace/wyrm-sprite-transfer.h"

#include "import/wyrm-import.h"

static void
note_swatches (const WyrmFrame *frame, bool *is_used)
{
  for (int i = 0; i < wyrm_frame_n_rows (frame); i++)
    is_used[frame->rows[i].swatch] = true;
  for (int i = 0; frame->sketch != NULL && i < frame->shape.width * frame->shape.height; i++)
    is_used[frame->sketch[i].a] = is_used[frame->sketch[i].b] = true;
}

WyrmDocument *
wyrm_sprite_transfer_extract (const WyrmDocument *document, const WyrmSprite *sprite)
{
  WyrmDocument *extract = wyrm_document_new ();
  bool is_used[WYRM_MAX_SWATCHES + 1] = { false };

  extract->tv = document->tv;
  for (guint i = 0; i < (sprite != NULL ? 1 : document->sprites->len); i++) {
    WyrmSprite *copy = wyrm_sprite_copy (sprite ? sprite : wyrm_document_sprite (document, i));
    const WyrmBackdropKind backdrop = copy->backdrop.kind;

    g_clear_pointer (&copy->link, wyrm_link_unref);
    if (backdrop == WYRM_BACKDROP_GAME || (backdrop == WYRM_BACKDROP_PLAYFIELD && sprite != NULL))
      copy->backdrop = (WyrmBackdrop){ 0 };
    for (guint frame = 0; frame < copy->frames->len; frame++)
      note_swatches (wyrm_sprite_frame (copy, frame), is_used);
    g_ptr_array_add (extract->sprites, copy);
  }
  for (guint i = 0; i < document->swatches->len; i++) {
    const WyrmSwatch *swatch = wyrm_document_swatch (document, i);

    if (is_used[swatch->id])
      wyrm_document_add_swatch (extract, swatch->name, swatch->color)->id = swatch->id;
  }
  return extract;
}

void
wyrm_sprite_transfer_add (WyrmTransaction *edit, const WyrmDocument *extract)
{
  const WyrmImport import = { (WyrmDocument *) extract, .has_every_standard = true };
  const WyrmId first = wyrm_import_merge (&import, edit->document, &edit->error);

  edit->cursor = (WyrmCursor){ .sprite = first, .field = WYRM_ALL_FIELDS, .ink = edit->cursor.ink };
}
