#include "model/wyrm-scene.h"

const char *const wyrm_method_ids[] = { "rotate", "flickersort", "repossess", "fair", NULL };
const char *const wyrm_role_ids[] = { "ship", "enemy", "bullet", "enemy-bullet", "scenery", NULL };

WyrmScene *
wyrm_scene_new (const char *name)
{
  WyrmScene *scene = g_new0 (WyrmScene, 1);

  scene->name = g_strdup (name);
  scene->method = WYRM_METHOD_FAIR;
  scene->gap = WYRM_GAP_OF_KERNEL;
  scene->objects = g_array_new (FALSE, TRUE, sizeof (WyrmObject));
  return scene;
}

WyrmScene *
wyrm_scene_copy (const WyrmScene *scene)
{
  WyrmScene *copy = g_memdup2 (scene, sizeof *scene);

  copy->name = g_strdup (scene->name);
  copy->objects = g_array_copy (scene->objects);
  return copy;
}

void
wyrm_scene_free (WyrmScene *scene)
{
  g_free (scene->name);
  g_array_unref (scene->objects);
  g_free (scene);
}
