#include "export/scene-rom/wyrm-scene-plan.h"

#include "model/wyrm-error.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT ((int) WYRM_KERNEL_GAP == (int) WYRM_SCENE_ASM_GAP);
G_STATIC_ASSERT ((int) WYRM_MAX_GAP < (int) WYRM_SCENE_ASM_FLOOR);

gboolean
wyrm_scene_plan_refuse (const WyrmScenePlan *plan, int object, GError **error, int code,
                        const char *format, ...)
{
  const WyrmId sprite = wyrm_scene_object (plan->scene, object)->sprite;
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *reason = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  return wyrm_fail (error, code, _ ("object %d (“%s”): %s"), object,
                    wyrm_document_find_sprite (plan->document, sprite)->name, reason);
}

/* Names the two objects that would follow each other most closely on one player. */
static gboolean
refuse_gap (const WyrmScenePlan *plan, GError **error)
{
  g_autofree char *reason =
      g_strdup_printf (_ ("the scene's gap is %d, but the ROM's kernel needs %d scanlines to "
                          "reposition a player; use the kernel's gap"),
                       plan->scene->gap, WYRM_KERNEL_GAP);
  int least = WYRM_KERNEL_GAP, upper = -1, lower = -1;

  for (int a = 0; a < plan->motion.n_objects; a++) {
    for (int b = 0; b < plan->motion.n_objects; b++) {
      const WyrmSpan *span = &plan->motion.objects[a].span;
      const int between = plan->motion.objects[b].span.top - span->top - span->height;

      if (between >= plan->scene->gap && between < least) {
        least = between;
        upper = a;
        lower = b;
      }
    }
  }
  if (upper < 0)
    return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE, "%s", reason);
  return wyrm_scene_plan_refuse (plan, lower, error, WYRM_ERROR_IMPOSSIBLE,
                                 _ ("it follows object %d too closely: %s"), upper, reason);
}

static gboolean
check_count (const WyrmScenePlan *plan, GError **error)
{
  const int most = SYMBOL (MAX_OBJECTS), n_objects = plan->motion.n_objects;

  if (n_objects <= most)
    return TRUE;
  return wyrm_scene_plan_refuse (
      plan, most, error, WYRM_ERROR_LIMIT,
      plan->large.object == WYRM_NO_OBJECT
          ? _ ("the console's RAM has room for %d objects, and the scene has %d; delete %d")
          : _ ("with a two-player sprite the console has room for %d objects, and the scene "
               "has %d; delete %d"),
      most, n_objects, n_objects - most);
}

/* Finds the large object, and with that the program. */
static gboolean
choose_program (WyrmScenePlan *plan, GError **error)
{
  for (int i = 0; i < plan->motion.n_objects; i++) {
    if (plan->motion.objects[i].span.n_players == 1)
      continue;
    if (plan->large.object != WYRM_NO_OBJECT)
      return wyrm_scene_plan_refuse (
          plan, i, error, WYRM_ERROR_IMPOSSIBLE,
          _ ("it takes both players, as object %d does, and a ROM has room for only one such "
             "object; delete one of them, or show a one-player sprite in its place"),
          plan->large.object);
    plan->large.object = i;
  }
  plan->program = &wyrm_scene_programs[plan->method +
                                       (plan->large.object != WYRM_NO_OBJECT ? WYRM_N_METHODS : 0)];
  return TRUE;
}

/* The first of a bank's columns that has no address and fits in some bytes, or NULL. */
static WyrmColumn *
find_unplaced (WyrmScenePlan *plan, int bank, int room)
{
  for (int id = 0; id < WYRM_SCENE_N_COLUMNS; id++) {
    WyrmColumn *column = &plan->columns[id];

    if (wyrm_scene_columns[id].bank == bank && column->address == 0 && column->length <= room)
      return column;
  }
  return NULL;
}

int
wyrm_scene_plan_place_columns (WyrmScenePlan *plan, int bank, int address)
{
  while (find_unplaced (plan, bank, WYRM_COLUMN_SIZE) != NULL) {
    WyrmColumn *column = find_unplaced (plan, bank, WYRM_COLUMN_SIZE - (address & 0xFF));

    if (column == NULL) {
      address = (address | 0xFF) + 1;
      continue;
    }
    plan->by_address[plan->n_placed++] = column - plan->columns;
    column->address = address;
    address += column->length;
  }
  return address;
}

static void
point_at_art (WyrmScenePlan *plan)
{
  for (int i = 0; i < plan->n_poses; i++) {
    const int bits = wyrm_art_end (wyrm_scene_plan_art (plan, plan->poses[i].bits));
    const int colors = wyrm_art_end (wyrm_scene_plan_art (plan, plan->poses[i].colors));

    plan->columns[WYRM_SCENE_COLUMN_PICTURE_BITS_LOW].bytes[i] = bits & 0xFF;
    plan->columns[WYRM_SCENE_COLUMN_PICTURE_BITS_HIGH].bytes[i] = bits >> 8;
    plan->columns[WYRM_SCENE_COLUMN_PICTURE_COLOR_LOW].bytes[i] = colors & 0xFF;
    plan->columns[WYRM_SCENE_COLUMN_PICTURE_COLOR_HIGH].bytes[i] = colors >> 8;
  }
}

/* The first object whose art is in a table. */
static int
user_of (const WyrmScenePlan *plan, const WyrmArt *art)
{
  int object = 0;

  while (wyrm_scene_object (plan->scene, object)->sprite != art->sprite->id)
    object++;
  return object;
}

static gboolean
place_art (WyrmScenePlan *plan, GError **error)
{
  for (int id = WYRM_SCENE_COLUMN_PICTURE_BITS_LOW; id <= WYRM_SCENE_COLUMN_PICTURE_COLOR_HIGH;
       id++)
    plan->columns[id].length = plan->n_poses;

  const int start = wyrm_scene_plan_place_columns (plan, 1, WYRM_BANK_START + WYRM_COLUMN_SIZE);
  const WyrmArt *too_much = NULL;

  plan->art_room = SYMBOL (KERNEL_START) - start;
  for (guint i = 0; i < plan->art->len; i++) {
    WyrmArt *art = wyrm_scene_plan_art (plan, i);

    art->address =
        start + plan->art_bytes + (art->kind == WYRM_TABLE_COLOR ? 0 : WYRM_SCENE_ASM_PADDING);
    plan->art_bytes = wyrm_art_end (art) - start;
    if (too_much == NULL && plan->art_bytes > plan->art_room)
      too_much = art;
  }
  if (too_much != NULL)
    return wyrm_scene_plan_refuse (
        plan, user_of (plan, too_much), error, WYRM_ERROR_LIMIT,
        _ ("there is no room for it: the scene's art takes %d bytes, and the kernel's bank has %d; "
           "use fewer frames or rows"),
        plan->art_bytes, plan->art_room);
  point_at_art (plan);
  return TRUE;
}

static gboolean
fill (WyrmScenePlan *plan, GError **error)
{
  const WyrmFlickerOptions options = { .method = plan->method, .gap = plan->scene->gap };

  if (!choose_program (plan, error) || !check_count (plan, error))
    return FALSE;

  const bool has_large = plan->large.object != WYRM_NO_OBJECT;

  plan->analysis = wyrm_analyse (&plan->motion, &options, WYRM_LAB_FRAMES);
  if (!wyrm_scene_plan_add_art (plan, error) ||
      (has_large && !wyrm_scene_plan_add_large (plan, error)))
    return FALSE;
  if (plan->scene->gap != WYRM_GAP_OF_KERNEL && plan->scene->gap < WYRM_KERNEL_GAP)
    return refuse_gap (plan, error);
  wyrm_scene_plan_tabulate (plan);
  if (has_large)
    wyrm_scene_plan_tabulate_large (plan);

  const int end = wyrm_scene_plan_place_columns (plan, 0, SYMBOL (LOGIC_END));

  /* No scene's tables there are longer than those of the most objects. */
  g_assert (end <= SYMBOL (WAKE));
  if (!place_art (plan, error) || (has_large && !wyrm_scene_plan_place_large (plan, error)))
    return FALSE;
  NUMBER (LOGIC_HOTSPOT) = plan->n_banks == 2 ? 0xF8 : plan->n_banks == 4 ? 0xF6 : 0xF4;
  NUMBER (KERNEL_HOTSPOT) = NUMBER (LOGIC_HOTSPOT) + 1;
  NUMBER (LARGE_HOTSPOT) = has_large ? NUMBER (LOGIC_HOTSPOT) + WYRM_LARGE_BANK : 0;
  return TRUE;
}

WyrmScenePlan *
wyrm_scene_plan_new (const WyrmDocument *document, const WyrmScene *scene, WyrmTv tv,
                     WyrmMethod method, GError **error)
{
  g_autoptr (WyrmScenePlan) plan = g_new0 (WyrmScenePlan, 1);

  plan->document = document;
  plan->scene = scene;
  plan->tv = tv;
  plan->method = method;
  plan->n_banks = 2;
  plan->large.object = WYRM_NO_OBJECT;
  plan->large.distinct = g_array_new (FALSE, FALSE, sizeof (WyrmArt));
  plan->large.art = g_array_new (FALSE, FALSE, sizeof (WyrmArt));
  plan->art = g_array_new (FALSE, FALSE, sizeof (WyrmArt));
  wyrm_scene_motion_init (&plan->motion, document, scene);
  if (fill (plan, error))
    return g_steal_pointer (&plan);
  g_prefix_error (error, _ ("scene “%s”: "), scene->name);
  return NULL;
}

void
wyrm_scene_plan_free (WyrmScenePlan *plan)
{
  g_array_unref (plan->art);
  g_array_unref (plan->large.distinct);
  g_array_unref (plan->large.art);
  g_free (plan->analysis);
  g_free (plan);
}
