#include "export/basic/wyrm-basic-export.h"

#include "export/basic/wyrm-basic-kernel.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

static gboolean
check_kind (const WyrmBasic *basic, const WyrmSprite *sprite, GError **error)
{
  if (sprite->shape.kind == WYRM_KIND_PLAYFIELD)
    return wyrm_basic_check_playfield (basic->listing.layout.basic_kernel, sprite, basic->playfield,
                                       error);
  return sprite->shape.kind == WYRM_KIND_PLAYERS ||
         wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                    _ ("batari Basic takes “%s” as a file of its own, in the format “%s”"),
                    sprite->name, wyrm_sprite_is_font (sprite) ? "bb-score" : "titlescreen");
}

/* A document may hold titles and playfields for other kernels beside its players. Those are left
 * out with a warning, unless nothing else is asked for. */
static gboolean
leave_out_other_kinds (WyrmBasic *basic, GError **error)
{
  GPtrArray *sprites = basic->listing.sprites;
  g_autoptr (GPtrArray) asked = g_ptr_array_copy (sprites, NULL, NULL);

  g_ptr_array_set_size (sprites, 0);
  for (guint i = 0; i < asked->len; i++) {
    g_autoptr (GError) why = NULL;

    if (check_kind (basic, asked->pdata[i], &why))
      g_ptr_array_add (sprites, asked->pdata[i]);
    else
      wyrm_export_warn (basic->options, _ ("“%s” is left out: %s."),
                        ((const WyrmSprite *) asked->pdata[i])->name, why->message);
  }
  return sprites->len > 0 || check_kind (basic, asked->pdata[0], error);
}

static gboolean
write_sprite (gpointer data, GError **error)
{
  WyrmBasic *basic = data;

  return basic->listing.sprite->shape.kind == WYRM_KIND_PLAYERS
             ? wyrm_basic_write_players (basic, error)
             : wyrm_basic_write_playfield (basic, error);
}

static void
write_introduction (WyrmBasic *basic)
{
  WyrmListing *listing = &basic->listing;
  static const char begin[] = " rem Begin your program with:\n";

  wyrm_listing_printf (
      listing,
      " rem Sprites for batari Basic in %s colours, exported by Wyrm. They are yours to use,\n"
      " rem with no conditions. Put this after your main loop, and gosub a frame before\n"
      " rem every drawscreen.\n%s",
      wyrm_tv_info (basic->options->tv)->name, begin);

  const gsize length = listing->text->len;

  wyrm_basic_write_setup (basic, " rem   ");
  if (listing->text->len == length)
    g_string_truncate (listing->text, length - strlen (begin));
  if (wyrm_basic_uses (basic, WYRM_BASIC_STANDARD) && basic->playfield_colors &&
      basic->playfield == NULL)
    g_string_append (listing->text, " rem The compiler takes playercolors only with pfcolors, so "
                                    "colour your playfield\n rem with a table too.\n");
}

GBytes *
wyrm_basic_write (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  g_auto (WyrmBasic) basic;

  if (!wyrm_basic_begin (&basic, document, options, error) ||
      !leave_out_other_kinds (&basic, error))
    return NULL;
  write_introduction (&basic);
  if (!wyrm_listing_each_sprite (&basic.listing, write_sprite, &basic, error))
    return NULL;
  return wyrm_listing_finish (&basic.listing);
}
