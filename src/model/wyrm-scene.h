/* A screenful of objects that must share the two players. */
#pragma once

#include "model/wyrm-backdrop.h"
#include "model/wyrm-const.h"

typedef enum {
  WYRM_METHOD_ROTATE,
  WYRM_METHOD_FLICKERSORT,
  WYRM_METHOD_REPOSSESS,
  WYRM_METHOD_FAIR,
  WYRM_N_METHODS,
} WyrmMethod;

typedef enum {
  WYRM_ROLE_SHIP,
  WYRM_ROLE_ENEMY,
  WYRM_ROLE_BULLET,
  WYRM_ROLE_ENEMY_BULLET,
  WYRM_ROLE_SCENERY,
  WYRM_N_ROLES,
} WyrmRole;

/* The methods and roles as files and the command line spell them, ending in NULL. */
extern const char *const wyrm_method_ids[];
extern const char *const wyrm_role_ids[];

enum {
  WYRM_GAP_OF_KERNEL = -1, /* whatever the scene ROM's kernel needs */
  WYRM_MAX_GAP = 32,
  WYRM_VELOCITY_UNIT = 16,
  WYRM_MAX_VELOCITY = 127,
};

typedef struct {
  WyrmId sprite, clip;
  int x, y;   /* of the sprite's origin: clock 0..159, and scanline 0..191 of the playfield */
  int vx, vy; /* sixteenths of a clock and of a scanline, each TV frame */
  WyrmRole role;
  bool favored; /* it takes more turns than the objects beside it */
} WyrmObject;

typedef struct {
  WyrmId id;
  char *name; /* owned */
  WyrmMethod method;
  int gap; /* scanlines in which a player is repositioned, or WYRM_GAP_OF_KERNEL */
  WyrmBackdrop backdrop;
  GArray *objects; /* of WyrmObject */
} WyrmScene;

/* An empty scene under the fair method. */
WyrmScene *wyrm_scene_new (const char *name);
WyrmScene *wyrm_scene_copy (const WyrmScene *scene);
void wyrm_scene_free (WyrmScene *scene);

#define wyrm_scene_object(scene, index)                                                            \
  WYRM_PART_OF (WyrmScene, scene, WyrmObject, &g_array_index ((scene)->objects, WyrmObject, index))
