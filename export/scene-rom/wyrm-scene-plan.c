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
  if (plan->motion.n_objects <= WYRM_SCENE_ASM_MAX_OBJECTS)
    return TRUE;
  return wyrm_scene_plan_refuse (
      plan, WYRM_SCENE_ASM_MAX_OBJECTS, error, WYRM_ERROR_LIMIT,
      _ ("the console's RAM has room for %d objects, and the scene has %d"),
      WYRM_SCENE_ASM_MAX_OBJECTS, plan->motion.n_objects);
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

/* Gives addresses to a bank's columns, none of which may cross a page. Returns the next one. */
static int
place_columns (WyrmScenePlan *plan, int bank, int address)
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

  const int start = place_columns (plan, 1, WYRM_BANK_START + WYRM_COLUMN_SIZE);
  const WyrmArt *too_much = NULL;

  plan->art_room = WYRM_SCENE_ASM_KERNEL_START - start;
  for (guint i = 0; i < plan->art->len; i++) {
    WyrmArt *art = wyrm_scene_plan_art (plan, i);

    art->address = start + plan->art_bytes + (art->is_colors ? 0 : WYRM_SCENE_ASM_PADDING);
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
  if (!check_count (plan, error) || !wyrm_scene_plan_add_art (plan, error))
    return FALSE;
  if (plan->scene->gap != WYRM_GAP_OF_KERNEL && plan->scene->gap < WYRM_KERNEL_GAP)
    return refuse_gap (plan, error);
  wyrm_scene_plan_tabulate (plan);

  const int end = place_columns (
      plan, 0, wyrm_scene_programs[plan->method].symbols[WYRM_SCENE_SYMBOL_LOGIC_END]);

  /* No scene's tables there are longer than those of 22 objects. */
  g_assert (end <= WYRM_SCENE_ASM_WAKE);
  return place_art (plan, error);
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
  g_free (plan);
}
