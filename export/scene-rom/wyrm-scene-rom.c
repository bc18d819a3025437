/* Links a scene ROM: copies the program, and puts each table where the plan says. */
#include "export/scene-rom/wyrm-scene-rom.h"

#include "export/scene-rom/wyrm-scene-plan.h"

/* The program's image ends with a bank that serves for all the rest. */
enum { LAST_IMAGE_BANK = WYRM_LARGE_BANK + 1, RAM_START = 0x80 };

#define VARIABLE(name) (&ram[rom->symbols[WYRM_SCENE_SYMBOL_##name] - RAM_START])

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

/* As the macro POSE does. */
static void
put_pose (const WyrmScenePlan *plan, const WyrmLargePose *pose, uint8_t *out)
{
  for (gsize i = 0; i < G_N_ELEMENTS (pose->tables); i++) {
    const int pointer = g_array_index (plan->large.art, WyrmArt, pose->tables[i]).address - 1;

    *out++ = pointer & 0xFF;
    *out++ = pointer >> 8;
  }
  for (int player = 0; player < WYRM_MAX_PLAYERS; player++)
    *out++ = wyrm_large_pose_offset (plan, pose, player);
  *out = NUMBER (LOGIC_HOTSPOT) + pose->bank;
}

static void
put_large (const WyrmScenePlan *plan, uint8_t *rom)
{
  for (int i = 0; i < plan->large.n_poses; i++)
    put_pose (
        plan, &plan->large.poses[i],
        wyrm_bank_byte (rom, WYRM_LARGE_BANK, SYMBOL (LARGE_POSES) + i * WYRM_SCENE_ASM_POSE_SIZE));
  for (guint i = 0; i < plan->large.art->len; i++) {
    const WyrmArt *art = &g_array_index (plan->large.art, WyrmArt, i);

    put_art (plan, art, wyrm_bank_byte (rom, art->bank, art->address));
  }
}

static GBytes *
link_bytes (const WyrmScenePlan *plan)
{
  uint8_t *rom = g_malloc_n (plan->n_banks, WYRM_BANK_SIZE);
  uint8_t values[WYRM_SCENE_N_SETTINGS + 2 * WYRM_SCENE_N_COLUMNS];

  memcpy (values, plan->numbers, WYRM_SCENE_N_SETTINGS);
  for (int id = 0; id < WYRM_SCENE_N_COLUMNS; id++) {
    values[WYRM_SCENE_N_SETTINGS + 2 * id] = plan->columns[id].address & 0xFF;
    values[WYRM_SCENE_N_SETTINGS + 2 * id + 1] = plan->columns[id].address >> 8;
  }
  for (int bank = 0; bank < plan->n_banks; bank++)
    wyrm_program_copy (plan->program, MIN (bank, LAST_IMAGE_BANK), WYRM_BANK_START,
                       WYRM_BANK_START + WYRM_BANK_SIZE, values, rom, bank);
  memcpy (rom, plan->ranges, sizeof plan->ranges);
  for (int id = 0; id < WYRM_SCENE_N_COLUMNS; id++) {
    const WyrmColumn *column = &plan->columns[id];

    if (column->length > 0)
      memcpy (wyrm_bank_byte (rom, wyrm_scene_columns[id].bank, column->address), column->bytes,
              column->length);
  }
  for (guint i = 0; i < plan->art->len; i++) {
    const WyrmArt *art = wyrm_scene_plan_art (plan, i);

    put_art (plan, art, wyrm_bank_byte (rom, 1, art->address));
  }
  put_large (plan, rom);
  return g_bytes_new_take (rom, (gsize) plan->n_banks * WYRM_BANK_SIZE);
}

static bool
flickers (const WyrmScenePlan *plan)
{
  const bool has_ship = NUMBER (OBJECTS) >= NUMBER (FIRST_SHIP);
  int n_players = 0;

  for (int i = 0; i < plan->motion.n_objects; i++)
    n_players += plan->motion.objects[i].span.n_players;
  return wyrm_analysis_flickers (plan->analysis, &plan->motion) ||
         (has_ship && n_players > WYRM_MAX_PLAYERS);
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

  *rom = (WyrmSceneRom){ link_bytes (plan), flickers (plan), .n_objects = plan->motion.n_objects,
                         .large = plan->large.object, .symbols = plan->program->symbols };
  rom->large_is_turned = rom->large != WYRM_NO_OBJECT && plan->motion.objects[rom->large].turned;
  memcpy (rom->large_steps, plan->large.steps, sizeof rom->large_steps);
  rom->backgrounds[0] = plan->numbers[WYRM_SCENE_SETTING_BACKGROUND];
  rom->backgrounds[1] = plan->numbers[WYRM_SCENE_SETTING_FLASH_COLOR];
  for (int i = 0; i < rom->n_objects; i++) {
    const WyrmSceneClip *scene_clip = &plan->clips[plan->clip_of[i]];
    const WyrmMovingObject *moving = &plan->motion.objects[i];

    rom->field_frames[i] = plan->analysis->objects[i].field_frames;
    rom->numbers[i] = plan->columns[WYRM_SCENE_COLUMN_ROSTER].bytes[i];
    rom->shapes[i] = (WyrmSceneObject){ .x = -scene_clip->left,
                                        .y = moving->origin,
                                        .span = { 0, moving->span.height, moving->span.n_players },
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

  const int height = VARIABLE (OBJECT_Y)[rom->numbers[object]];
  WyrmSceneObject state = rom->shapes[object];

  state.alive = height != 0;
  state.left = ram[WYRM_SCENE_RAM_OBJECT_X + rom->numbers[object]];
  state.x = wyrm_wrap_column (state.x + state.left);
  state.span.top = WYRM_SCENE_ASM_CEILING - height;
  state.y += state.span.top;
  state.top += state.span.top;
  return state;
}

WyrmLargeLook
wyrm_scene_rom_large_look (const WyrmSceneRom *rom, const uint8_t *ram)
{
  const int mode = *VARIABLE (MODE);

  return (WyrmLargeLook){ rom->large_steps[*VARIABLE (LARGE_STEP)],
                          .field = !(mode & WYRM_SCENE_ASM_FIRST_FIELD),
                          .turned = rom->large_is_turned || mode & WYRM_SCENE_ASM_FACES_LEFT };
}

int
wyrm_scene_rom_background (const WyrmSceneRom *rom, const uint8_t *ram)
{
  return rom->backgrounds[*VARIABLE (FLASH) != 0];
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
