/* Links a scene ROM: copies the program, and puts each table where the plan says. */
#include "export/scene-rom/wyrm-scene-rom.h"

#include "export/scene-rom/wyrm-scene-plan.h"
#include "flicker/wyrm-analysis.h"

G_STATIC_ASSERT ((int) WYRM_SCENE_MAX_OBJECTS == (int) WYRM_SCENE_ASM_MAX_OBJECTS);

enum { N_BANKS = 2, FRAMES_WATCHED = 600 };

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
  uint8_t *rom = g_malloc_n (N_BANKS, WYRM_BANK_SIZE);
  uint8_t values[WYRM_SCENE_N_SETTINGS + 2 * WYRM_SCENE_N_COLUMNS];

  memcpy (values, plan->numbers, WYRM_SCENE_N_SETTINGS);
  for (int id = 0; id < WYRM_SCENE_N_COLUMNS; id++) {
    values[WYRM_SCENE_N_SETTINGS + 2 * id] = plan->columns[id].address & 0xFF;
    values[WYRM_SCENE_N_SETTINGS + 2 * id + 1] = plan->columns[id].address >> 8;
  }
  for (int bank = 0; bank < N_BANKS; bank++)
    wyrm_program_copy (&wyrm_scene_programs[plan->method], bank, WYRM_BANK_START,
                       WYRM_BANK_START + WYRM_BANK_SIZE, values, rom, bank);
  memcpy (rom, plan->ranges, sizeof plan->ranges);
  for (int id = 0; id < WYRM_SCENE_N_COLUMNS; id++) {
    const WyrmColumn *column = &plan->columns[id];

    memcpy (wyrm_bank_byte (rom, wyrm_scene_columns[id].bank, column->address), column->bytes,
            column->length);
  }
  for (guint i = 0; i < plan->art->len; i++) {
    const WyrmArt *art = wyrm_scene_plan_art (plan, i);

    put_art (plan, art, wyrm_bank_byte (rom, 1, art->address));
  }
  return g_bytes_new_take (rom, (gsize) N_BANKS * WYRM_BANK_SIZE);
}

static bool
flickers (const WyrmScenePlan *plan)
{
  const WyrmFlickerOptions options = { .method = plan->method, .gap = plan->scene->gap };
  const bool has_ship =
      plan->numbers[WYRM_SCENE_SETTING_OBJECTS] >= plan->numbers[WYRM_SCENE_SETTING_FIRST_SHIP];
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
  rom->backgrounds[0] = plan->numbers[WYRM_SCENE_SETTING_BACKGROUND];
  rom->backgrounds[1] = plan->numbers[WYRM_SCENE_SETTING_FLASH_COLOR];
  for (int i = 0; i < rom->n_objects; i++) {
    const WyrmSceneClip *scene_clip = &plan->clips[plan->clip_of[i]];
    const WyrmMovingObject *moving = &plan->motion.objects[i];

    rom->numbers[i] = plan->columns[WYRM_SCENE_COLUMN_ROSTER].bytes[i];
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

  const int height = ram[WYRM_SCENE_RAM_OBJECT_Y + rom->numbers[object]];
  WyrmSceneObject state = rom->shapes[object];

  state.alive = height != 0;
  state.left = ram[WYRM_SCENE_RAM_OBJECT_X + rom->numbers[object]];
  state.x = wyrm_wrap_column (state.x + state.left);
  state.span.top = WYRM_SCENE_ASM_CEILING - height;
  state.y += state.span.top;
  state.top += state.span.top;
  return state;
}

int
wyrm_scene_rom_background (const WyrmSceneRom *rom, const uint8_t *ram)
{
  return rom->backgrounds[ram[WYRM_SCENE_RAM_FLASH] != 0];
}

WyrmSceneRom *
wyrm_scene_rom_export (const WyrmDocument *document, const WyrmExportOptions *options,
                       GError **error)
{
  const WyrmScene *scene = wyrm_document_find_scene (document, options->scene);

  g_return_val_if_fail (scene != NULL, NULL);

  return wyrm_scene_rom_link (document, scene, options->tv, wyrm_export_method (scene, options),
                              error);
}
