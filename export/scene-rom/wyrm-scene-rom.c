/* The linker: a plan's bytes. */
#include "export/scene-rom/wyrm-scene-rom.h"

#include "export/scene-rom/wyrm-scene-plan.h"
#include "flicker/wyrm-analysis.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT ((int) WYRM_SCENE_MAX_OBJECTS == (int) WYRM_ENGINE_MAX_OBJECTS);

enum { RAM_START = 0x80, FRAMES_WATCHED = 600 };

static uint8_t *
byte_at (uint8_t *rom, int bank, int address)
{
  return &rom[bank * WYRM_ENGINE_BANK_SIZE + address - WYRM_ENGINE_BANK_START];
}

static int
setting (const WyrmScenePlan *plan, int code)
{
  const int half = code - WYRM_N_NUMBERS;

  return half < 0 ? plan->numbers[code] : plan->columns[half / 2].address >> half % 2 * 8 & 0xFF;
}

static void
put_art (const WyrmScenePlan *plan, const WyrmArt *art, uint8_t *out)
{
  for (int i = 0; i < art->length; i++) {
    const int swatch = art->entries[i] - WYRM_ENTRY_SWATCH;

    out[i] = swatch < 0 ? art->entries[i]
                        : wyrm_color_value (
                              &wyrm_document_find_swatch (plan->document, swatch)->color, plan->tv);
  }
}

static GBytes *
link_bytes (const WyrmScenePlan *plan)
{
  const WyrmEngine *engine = &wyrm_engines[plan->method];
  uint8_t *rom = g_memdup2 (engine->image, WYRM_ENGINE_ROM_SIZE);

  for (int i = 0; i < engine->n_sites; i++)
    rom[engine->sites[i]] = setting (plan, rom[engine->sites[i]]);
  memcpy (rom, plan->ranges, sizeof plan->ranges);
  for (WyrmColumnId id = 0; id < WYRM_N_COLUMNS; id++) {
    const WyrmColumn *column = &plan->columns[id];

    memcpy (byte_at (rom, wyrm_engine_columns[id].bank, column->address), column->bytes,
            column->length);
  }
  for (guint i = 0; i < plan->art->len; i++) {
    const WyrmArt *art = wyrm_scene_plan_art (plan, i);

    put_art (plan, art, byte_at (rom, 1, art->address));
  }
  return g_bytes_new_take (rom, WYRM_ENGINE_ROM_SIZE);
}

static bool
flickers (const WyrmScenePlan *plan)
{
  const WyrmFlickerOptions options = { .method = plan->method, .gap = plan->scene->gap };
  const bool has_ship = plan->numbers[WYRM_NUMBER_OBJECTS] >= plan->numbers[WYRM_NUMBER_FIRST_SHIP];
  g_autofree WyrmAnalysis *analysis = wyrm_analyse (&plan->motion, &options, FRAMES_WATCHED);

  for (int i = 0; i < plan->n_clips; i++) {
    if (plan->clips[i].sprite->shape.n_fields > 1)
      return true;
  }
  return analysis->longest_absence > 0 || (has_ship && plan->motion.n_objects > 2);
}

WyrmSceneRom *
wyrm_scene_rom_link (const WyrmDocument *document, const WyrmScene *scene, WyrmTv tv,
                     WyrmMethod method, GError **error)
{
  g_return_val_if_fail (document != NULL && scene != NULL && method < WYRM_N_METHODS, NULL);

  g_autoptr (WyrmScenePlan) plan = wyrm_scene_plan_new (document, scene, tv, method, error);

  if (plan == NULL)
    return NULL;

  WyrmSceneRom *rom = g_new (WyrmSceneRom, 1);

  *rom = (WyrmSceneRom){ link_bytes (plan), flickers (plan), .n_objects = plan->motion.n_objects };
  rom->backgrounds[0] = plan->numbers[WYRM_NUMBER_BACKGROUND];
  rom->backgrounds[1] = plan->numbers[WYRM_NUMBER_FLASH_COLOR];
  for (int i = 0; i < rom->n_objects; i++) {
    const WyrmSceneClip *scene_clip = &plan->clips[plan->clip_of[i]];
    const WyrmMovingObject *moving = &plan->motion.objects[i];

    rom->numbers[i] = plan->columns[WYRM_COLUMN_ROSTER].bytes[i];
    rom->shapes[i] = (WyrmSceneObject){ .x = -scene_clip->left,
                                        .y = moving->origin,
                                        .span = { 0, moving->span.height, 1 },
                                        .top = scene_clip->top,
                                        .width = scene_clip->right + 1 - scene_clip->left,
                                        .height = scene_clip->bottom + 1 - scene_clip->top };
  }
  return rom;
}

void
wyrm_scene_rom_free (WyrmSceneRom *rom)
{
  g_bytes_unref (rom->bytes);
  g_free (rom);
}

WyrmSceneObject
wyrm_scene_rom_object (const WyrmSceneRom *rom, const uint8_t *ram, int object)
{
  g_return_val_if_fail (object >= 0 && object < rom->n_objects, (WyrmSceneObject){ 0 });

  const int height = ram[WYRM_ENGINE_OBJECT_Y + rom->numbers[object] - RAM_START];
  WyrmSceneObject state = rom->shapes[object];

  state.alive = height != 0;
  state.left = ram[WYRM_ENGINE_OBJECT_X + rom->numbers[object] - RAM_START];
  state.x = wyrm_wrap_column (state.x + state.left);
  state.span.top = WYRM_ENGINE_CEILING - height;
  state.y += state.span.top;
  state.top += state.span.top;
  return state;
}

int
wyrm_scene_rom_background (const WyrmSceneRom *rom, const uint8_t *ram)
{
  return rom->backgrounds[ram[WYRM_ENGINE_FLASH - RAM_START] != 0];
}

static bool
is_rom (WyrmFormat format)
{
  return format == WYRM_FORMAT_ROM || format == WYRM_FORMAT_ROM_SOURCE;
}

const WyrmScene *
wyrm_export_scene (const WyrmDocument *document, const WyrmExportOptions *options)
{
  if (options->scene != 0)
    return wyrm_document_find_scene (document, options->scene);
  if (options->sprite == 0 && is_rom (options->format) && document->scenes->len > 0)
    return wyrm_document_scene (document, 0);
  return NULL;
}

WyrmSceneRom *
wyrm_scene_rom_export (const WyrmDocument *document, const WyrmExportOptions *options,
                       GError **error)
{
  const WyrmScene *scene = wyrm_export_scene (document, options);

  g_return_val_if_fail (scene != NULL, NULL);

  return wyrm_scene_rom_link (document, scene, options->tv, wyrm_export_method (scene, options),
                              error);
}

GBytes *
wyrm_scene_export (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  if (!is_rom (options->format)) {
    wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
               _ ("the format “%s” cannot hold a scene; choose a sprite"),
               wyrm_format_info (options->format)->id);
    return NULL;
  }
  if (options->format == WYRM_FORMAT_ROM_SOURCE)
    return wyrm_scene_source_write (document, options, error);

  g_autoptr (WyrmSceneRom) rom = wyrm_scene_rom_export (document, options, error);

  return rom != NULL ? g_bytes_ref (rom->bytes) : NULL;
}
