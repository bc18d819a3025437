#include "model/wyrm-backdrop.h"

#include "model/wyrm-json.h"

#include <glib/gi18n.h>

enum { UNDERLAY_REACH = 100000 };

WyrmBackdrop
wyrm_backdrop_read (WyrmJson *json, json_t *owner)
{
  json_t *object = json_object_get (owner, "backdrop");

  if (object == NULL)
    return (WyrmBackdrop){ 0 };
  wyrm_json_allow (json, object, "playfield picture game_frame");
  if (json_object_size (object) != 1)
    wyrm_json_fail (json, object, WYRM_ERROR_MALFORMED,
                    _ ("a backdrop has one of “playfield”, “picture” and “game_frame”"));
  if (json_object_get (object, "playfield") != NULL)
    return (WyrmBackdrop){ WYRM_BACKDROP_PLAYFIELD,
                           .playfield = wyrm_json_int (json, object, "playfield", 1, WYRM_MAX_ID) };
  if (json_object_get (object, "picture") != NULL)
    return (WyrmBackdrop){ WYRM_BACKDROP_PICTURE,
                           .picture = wyrm_path (wyrm_json_string (json, object, "picture")) };
  return (WyrmBackdrop){
    WYRM_BACKDROP_GAME,
    .game_frame = wyrm_json_int (json, object, "game_frame", 0, WYRM_MAX_GAME_FRAME),
  };
}

void
wyrm_backdrop_write (const WyrmBackdrop *backdrop, GString *out)
{
  if (backdrop->kind == WYRM_BACKDROP_NONE)
    return;
  g_string_append (out, ",\n   \"backdrop\": {");
  if (backdrop->kind == WYRM_BACKDROP_PLAYFIELD)
    g_string_append_printf (out, "\"playfield\": %u", backdrop->playfield);
  else if (backdrop->kind == WYRM_BACKDROP_PICTURE)
    wyrm_json_write_string (out, "picture", backdrop->picture);
  else
    g_string_append_printf (out, "\"game_frame\": %d", backdrop->game_frame);
  g_string_append_c (out, '}');
}

WyrmUnderlay
wyrm_underlay_read (WyrmJson *json, json_t *owner)
{
  json_t *object = json_object_get (owner, "underlay");
  WyrmUnderlay underlay = { 0 };

  if (object == NULL)
    return underlay;
  wyrm_json_allow (json, object, "picture opacity left top width height columns rows first");
  underlay.picture = wyrm_path (wyrm_json_string (json, object, "picture"));
  underlay.opacity = wyrm_json_int (json, object, "opacity", 0, 100);
  underlay.left = wyrm_json_int (json, object, "left", -UNDERLAY_REACH, UNDERLAY_REACH);
  underlay.top = wyrm_json_int (json, object, "top", -UNDERLAY_REACH, UNDERLAY_REACH);
  underlay.width = wyrm_json_int (json, object, "width", 1, UNDERLAY_REACH);
  underlay.height = wyrm_json_int (json, object, "height", 1, UNDERLAY_REACH);
  underlay.columns = wyrm_json_int (json, object, "columns", 1, UNDERLAY_REACH);
  underlay.rows = wyrm_json_int (json, object, "rows", 1, UNDERLAY_REACH);
  underlay.first = wyrm_json_int (json, object, "first", 1, UNDERLAY_REACH);
  return underlay;
}

void
wyrm_underlay_write (const WyrmUnderlay *underlay, GString *out)
{
  if (underlay->picture == NULL)
    return;
  g_string_append (out, ",\n   \"underlay\": {");
  wyrm_json_write_string (out, "picture", underlay->picture);
  g_string_append_printf (out,
                          ", \"opacity\": %d, \"left\": %d, \"top\": %d, \"width\": %d,"
                          " \"height\": %d, \"columns\": %d, \"rows\": %d, \"first\": %d}",
                          underlay->opacity, underlay->left, underlay->top, underlay->width,
                          underlay->height, underlay->columns, underlay->rows, underlay->first);
}
