/* Puts the console's picture over a backdrop that the ROM does not draw. */
#include "app/preview/wyrm-preview-private.h"

#include <glib/gi18n.h>

void
wyrm_preview_follow_backdrop (WyrmPreview *self)
{
  const WyrmScene *scene = wyrm_editor_get_scene (self->editor);
  const WyrmRom *rom = wyrm_preview_get_rom (self, NULL);
  WyrmBackdrop backdrop =
      scene != NULL ? scene->backdrop : wyrm_editor_get_sprite (self->editor)->backdrop;

  if (self->source->follow == NULL || (rom != NULL && rom->has_backdrop))
    backdrop = (WyrmBackdrop){ 0 };
  wyrm_backdrop_loader_follow (self->backdrop, wyrm_editor_get_document (self->editor), &backdrop,
                               self->tv, wyrm_editor_get_palette (self->editor));
}

const uint8_t *
wyrm_preview_get_pixels (WyrmPreview *self)
{
  const WyrmConsole *console = wyrm_preview_get_console (self);
  const uint8_t *pixels = console != NULL ? console->frame.pixels : self->picture;
  const uint8_t *backdrop = wyrm_backdrop_loader_get_screen (self->backdrop);
  uint8_t background =
      wyrm_color_value (&wyrm_editor_get_document (self->editor)->background, self->tv);

  if (pixels == NULL || backdrop == NULL)
    return pixels;

  g_autofree uint8_t *drawn = NULL;

  if (self->source->draw_art != NULL) {
    drawn = memset (g_malloc (WYRM_MAX_SCREEN_PIXELS), WYRM_NOT_DRAWN, WYRM_MAX_SCREEN_PIXELS);
    self->source->draw_art (self, drawn);
  }
  memcpy (self->composed, pixels, sizeof self->composed);
  wyrm_backdrop_compose (self->composed, background, drawn, backdrop, self->tv);
  return self->composed;
}

char *
wyrm_preview_dup_backdrop_note (WyrmPreview *self)
{
  const GError *problem = wyrm_backdrop_loader_get_problem (self->backdrop);
  const WyrmRom *rom = wyrm_preview_get_rom (self, NULL);

  if (problem != NULL)
    return g_strdup_printf (_ ("The backdrop cannot be shown: %s"), problem->message);
  if (wyrm_backdrop_loader_get_screen (self->backdrop) == NULL)
    return NULL;
  return g_strjoin (" ", _ ("The backdrop is only a picture."),
                    rom != NULL ? rom->backdrop_refusal : NULL, NULL);
}
