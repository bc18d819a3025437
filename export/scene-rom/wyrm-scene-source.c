/* A plan as one file, which dasm turns into the linker's bytes. */
#include "export/asm/wyrm-asm-names.h"
#include "export/asm/wyrm-listing.h"
#include "export/rom/wyrm-stella-guess.h"
#include "export/scene-rom/wyrm-scene-plan.h"

enum { BYTES_A_LINE = 16 };

static void
write_introduction (WyrmListing *listing, const WyrmScenePlan *plan)
{
  g_autofree char *name = wyrm_name_for_comment (plan->scene->name);

  wyrm_listing_printf (
      listing,
      "; An Atari 2600 game made of the scene %s, exported by Wyrm.\n"
      "; All of it, program and tables, is yours to use, with no conditions.\n"
      ";\n"
      ";   dasm THIS-FILE -f3 -oscene.bin\n"
      ";   stella -format %s -bs %s -bc JOYSTICK -pp YES scene.bin\n"
      ";\n"
      "; The joystick moves the ship, fire shoots, SELECT changes weapon and RESET starts\n"
      "; again. The two players are shared among the objects by the method \"%s\".\n"
      ";\n"
      "; The program is made of macros, which the banks at the end put in place.\n"
      "; To follow it, start at MAC LOGIC. To make it your own game, start at Control\n"
      "; (the ship), Move (everything else), Revive (new foes) and Hit (collisions).\n"
      "; A sprite that takes both players has its own logic, in MAC LARGE_LOGIC.\n\n"
      "    processor 6502\n",
      name, wyrm_tv_info (plan->tv)->name, wyrm_cart_name (plan->n_banks),
      wyrm_method_ids[plan->method]);
}

static void
write_settings (WyrmListing *listing, const WyrmScenePlan *plan)
{
  wyrm_listing_heading (listing, "Settings");
  for (int number = 1; number <= plan->motion.n_objects; number++) {
    const int index = plan->object_at[number];
    g_autofree char *name = wyrm_name_for_comment (plan->clips[plan->clip_of[index]].sprite->name);

    wyrm_listing_printf (listing, "; Object %2d: %s, %s\n", number, name,
                         wyrm_role_ids[wyrm_scene_object (plan->scene, index)->role]);
  }
  for (int id = 0;
       id < (plan->large.n_steps > 0 ? WYRM_SCENE_N_SETTINGS : WYRM_SCENE_SETTING_LARGE_HOTSPOT);
       id++) {
    wyrm_listing_printf (listing, "%-15s = ", wyrm_scene_settings[id].name);
    if (id == WYRM_SCENE_SETTING_BACKGROUND)
      wyrm_listing_printf (listing, "%s_COLOR_Background", listing->word);
    else
      wyrm_listing_printf (listing,
                           id == WYRM_SCENE_SETTING_FLASH_COLOR ||
                                   strstr (wyrm_scene_settings[id].name, "HOTSPOT")
                               ? "$%02X"
                               : "%3d",
                           plan->numbers[id]);
    wyrm_listing_printf (listing, " ; %s\n", wyrm_scene_settings[id].comment);
  }
  wyrm_listing_printf (listing, "\n");
}

static void
write_bytes (WyrmListing *listing, const uint8_t *bytes, int length, int a_line, bool is_signed)
{
  for (int i = 0; i < length; i++)
    wyrm_listing_printf (listing, "%s%d%s", i % a_line == 0 ? "    .byte " : ", ",
                         is_signed ? (int8_t) bytes[i] : bytes[i],
                         i % a_line == a_line - 1 || i == length - 1 ? "\n" : "");
}

static void
write_art_label (WyrmListing *listing, const GArray *tables, int index)
{
  static const char *const kinds[] = { "Bits", "Color", "Shift" };
  const WyrmArt *art = &g_array_index (tables, WyrmArt, index);
  int n = 0;

  for (int i = 0; i < index; i++) {
    const WyrmArt *other = &g_array_index (tables, WyrmArt, i);

    n += other->sprite == art->sprite && other->kind == art->kind;
  }
  wyrm_listing_set_sprite (listing, art->sprite);
  wyrm_listing_printf (listing, "%s_%s%d", listing->word, kinds[art->kind], n);
}

static void
write_pointers (WyrmListing *listing, const WyrmScenePlan *plan, int id)
{
  const bool low =
      id == WYRM_SCENE_COLUMN_PICTURE_BITS_LOW || id == WYRM_SCENE_COLUMN_PICTURE_COLOR_LOW;

  for (int i = 0; i < plan->n_poses; i++) {
    wyrm_listing_printf (listing, "    .byte %c", low ? '<' : '>');
    write_art_label (listing, plan->art,
                     id < WYRM_SCENE_COLUMN_PICTURE_COLOR_LOW ? plan->poses[i].bits
                                                              : plan->poses[i].colors);
    wyrm_listing_printf (listing, "_End\n");
  }
}

static void
write_columns (WyrmListing *listing, const WyrmScenePlan *plan, int bank)
{
  for (int i = 0; i < plan->n_placed; i++) {
    const int id = plan->by_address[i];
    const WyrmColumn *column = &plan->columns[id];

    if (wyrm_scene_columns[id].bank != bank)
      continue;
    wyrm_listing_printf (listing, "\n    ON_ONE_PAGE %d\n%s ; %s\n", column->length,
                         wyrm_scene_columns[id].name, wyrm_scene_columns[id].comment);
    if (id >= WYRM_SCENE_COLUMN_PICTURE_BITS_LOW && id <= WYRM_SCENE_COLUMN_PICTURE_COLOR_HIGH)
      write_pointers (listing, plan, id);
    else
      write_bytes (listing, column->bytes, column->length, SYMBOL (MAX_OBJECTS) + 1,
                   id == WYRM_SCENE_COLUMN_STEPS_X || id == WYRM_SCENE_COLUMN_STEPS_Y);
  }
}

static void
write_bitmap_row (WyrmListing *listing, int bits)
{
  char digits[WYRM_PLAYER_BITS + 1] = "", pixels[WYRM_PLAYER_BITS + 1] = "";

  for (int i = 0; i < WYRM_PLAYER_BITS; i++) {
    digits[i] = bits & 0x80 >> i ? '1' : '0';
    pixels[i] = bits & 0x80 >> i ? 'X' : ' ';
  }
  wyrm_listing_printf (listing, "    .byte %%%s ; |%s|\n", digits, pixels);
}

static void
write_table (WyrmListing *listing, const GArray *tables, int index)
{
  const WyrmArt *art = &g_array_index (tables, WyrmArt, index);

  write_art_label (listing, tables, index);
  wyrm_listing_printf (listing, "\n");
  for (int i = 0; i < art->length; i++) {
    if (art->kind == WYRM_TABLE_COLOR)
      wyrm_listing_printf (listing, "    .byte %s\n",
                           listing->colors[art->entries[i] - WYRM_ENTRY_SWATCH]);
    else if (art->kind == WYRM_TABLE_SHIFT)
      wyrm_listing_printf (listing, "    .byte $%02X\n", art->entries[i]);
    else
      write_bitmap_row (listing, art->entries[i]);
  }
}

static void
write_art (WyrmListing *listing, const WyrmScenePlan *plan)
{
  wyrm_listing_printf (
      listing, "\n; The art, bottom row first. The program points at the end of each table.\n");
  for (int index = 0; index < (int) plan->art->len; index++) {
    const WyrmArt *art = wyrm_scene_plan_art (plan, index);

    wyrm_listing_printf (listing, "\n%s",
                         art->kind == WYRM_TABLE_COLOR ? "" : "    ds PADDING, 0\n");
    write_table (listing, plan->art, index);
    write_art_label (listing, plan->art, index);
    wyrm_listing_printf (listing, "_End\n");
  }
}

/* One player's part of a pose. */
typedef struct {
  const WyrmSceneClip *scene_clip;
  const GArray *art;
  int frame, field, player;
  int bits, colors; /* indexes in art */
  bool flip_v, mirrored;
  WyrmRow top_row;
} Track;

/* Begins a comment for import that lists a track's tables, the entry of its top row, the entries
 * from row to row, whether the bits are mirrored, and that row's left edge, pixel width and copies.
 */
static void
begin_track (WyrmListing *listing, const WyrmScenePlan *plan, const Track *track)
{
  const WyrmSprite *sprite = track->scene_clip->sprite;
  const WyrmMovingObject *moving = &plan->motion.objects[track->scene_clip->object];
  const int above = sprite->origin_y * sprite->row_scanlines;

  wyrm_listing_set_sprite (listing, sprite);
  wyrm_listing_printf (listing, "; wyrm-frame %s frame%d.%d%s=", listing->word, track->frame,
                       track->field, track->player > 0 ? ".1" : "");
  write_art_label (listing, track->art, track->bits);
  wyrm_listing_printf (listing, ",");
  write_art_label (listing, track->art, track->colors);
  wyrm_listing_printf (listing, ",%d,%d,%d,%d,%d",
                       moving->span.height - moving->origin + (track->flip_v ? -above : above - 1),
                       track->flip_v ? sprite->row_scanlines : -sprite->row_scanlines,
                       track->mirrored, track->top_row.left, track->top_row.width);
  if (track->top_row.copies != WYRM_COPIES_ONE || sprite->shape.n_players > 1)
    wyrm_listing_printf (listing, ",%d", track->top_row.copies);
}

static void
write_frames (WyrmListing *listing, const WyrmScenePlan *plan, const WyrmSceneClip *scene_clip)
{
  const bool is_last = scene_clip + 1 == plan->clips + plan->n_clips;

  for (int i = scene_clip->first_pose; i < (is_last ? plan->n_poses : scene_clip[1].first_pose);
       i++) {
    const WyrmPose *pose = &plan->poses[i];

    begin_track (listing, plan,
                 &(Track){ scene_clip, plan->art,
                           wyrm_sprite_frame_index (scene_clip->sprite, pose->step->frame),
                           pose->field, 0, pose->bits, pose->colors, pose->step->flip_v,
                           pose->step->flip_h, pose->anchor });
    wyrm_listing_printf (listing, "\n");
  }
}

/* These comments end with the sign that turns HMPx into a step down the frame, and that table. */
static void
write_large_frames (WyrmListing *listing, const WyrmScenePlan *plan,
                    const WyrmSceneClip *scene_clip)
{
  for (int i = 0; i < plan->large.n_poses * WYRM_MAX_PLAYERS; i++) {
    const WyrmLargePose *pose = &plan->large.poses[i / WYRM_MAX_PLAYERS];
    const int player = i % WYRM_MAX_PLAYERS;
    const int *tables = &pose->tables[(gsize) player * WYRM_N_LARGE_TABLES];

    begin_track (listing, plan,
                 &(Track){ scene_clip, plan->large.art, pose->frame, pose->field, player,
                           tables[WYRM_TABLE_BITS], tables[WYRM_TABLE_COLOR], pose->flip_v,
                           .top_row = pose->top_rows[player] });
    wyrm_listing_printf (listing, ",%d,", pose->flip_h != pose->flip_v ? 1 : -1);
    write_art_label (listing, plan->large.art, tables[WYRM_TABLE_SHIFT]);
    wyrm_listing_printf (listing, "\n");
  }
}

/* For import, which cannot tell the sprites from the program's tables. */
static void
write_sprites (WyrmListing *listing, const WyrmScenePlan *plan)
{
  wyrm_listing_heading (listing, "How Wyrm imports the art again");
  for (int i = 0; i < plan->motion.n_objects; i++) {
    const WyrmSceneClip *scene_clip = &plan->clips[plan->clip_of[i]];

    if (scene_clip->object != i)
      continue;
    wyrm_listing_set_sprite (listing, scene_clip->sprite);
    wyrm_listing_canvas (listing, scene_clip->sprite, "scene", plan->tv);
    (i == plan->large.object ? write_large_frames : write_frames) (listing, plan, scene_clip);
  }
}

static void
write_banks (WyrmListing *listing, const WyrmScenePlan *plan)
{
  wyrm_listing_heading (listing, "Bank 0: the game. Tables by object begin with a byte for nobody");
  wyrm_listing_printf (listing, "    SEG Logic\n    ORG $0000\n    RORG $F000\n"
                                "Ranges ; for each pair of a friend and a foe; see Sweep\n");
  write_bytes (listing, plan->ranges, sizeof plan->ranges, BYTES_A_LINE, false);
  wyrm_listing_printf (listing, "\n    LOGIC\n");
  write_columns (listing, plan, 0);
  wyrm_listing_printf (listing, "\n    BANK_END 0\n");

  wyrm_listing_heading (listing, "Bank 1: the picture");
  wyrm_listing_printf (listing, "    SEG Art\n    ORG $1000\n    RORG $F000\n    POSITIONS\n");
  write_columns (listing, plan, 1);
  write_art (listing, plan);
  wyrm_listing_printf (listing, "\n    ART_END\n    FRAME\n    KERNEL\n    BANK_END 1\n");
}

static void
write_large_poses (WyrmListing *listing, const WyrmScenePlan *plan)
{
  for (int i = 0; i < plan->large.n_poses; i++) {
    const WyrmLargePose *pose = &plan->large.poses[i];

    wyrm_listing_printf (listing, "    ; %d: frame %d, field %d%s%s\n    POSE ", i, pose->frame + 1,
                         pose->field + 1, pose->flip_h ? ", mirrored" : "",
                         pose->flip_v ? ", upside down" : "");
    for (gsize n = 0; n < G_N_ELEMENTS (pose->tables); n++) {
      write_art_label (listing, plan->large.art, pose->tables[n]);
      wyrm_listing_printf (listing, ", ");
    }
    wyrm_listing_printf (listing, "%d, %d, %d\n", wyrm_large_pose_offset (plan, pose, 0),
                         wyrm_large_pose_offset (plan, pose, 1), pose->bank);
  }
}

static void
write_large_bank (WyrmListing *listing, const WyrmScenePlan *plan, int bank)
{
  g_autofree char *title = g_strdup_printf ("Bank %d: the large sprite, bottom row first", bank);

  wyrm_listing_heading (listing, title);
  wyrm_listing_printf (listing, "    SEG Large%d\n    ORG $%d000\n    RORG $F000\n    DRAW_LARGE\n",
                       bank, bank);
  if (bank == WYRM_LARGE_BANK) {
    wyrm_listing_printf (listing, "    LARGE_LOGIC\n");
    write_large_poses (listing, plan);
    write_columns (listing, plan, bank);
  }
  for (guint i = 0; i < plan->large.art->len; i++) {
    if (g_array_index (plan->large.art, WyrmArt, i).bank == bank) {
      wyrm_listing_printf (listing, "\n");
      write_table (listing, plan->large.art, (int) i);
    }
  }
  wyrm_listing_printf (listing, "\n    BANK_END %d\n", bank);
}

GBytes *
wyrm_scene_source_write (const WyrmDocument *document, const WyrmScene *scene, WyrmTv tv,
                         WyrmMethod method, GError **error)
{
  g_autoptr (WyrmScenePlan) plan = wyrm_scene_plan_new (document, scene, tv, method, error);
  g_auto (WyrmListing) listing = { 0 };

  if (plan == NULL)
    return NULL;
  wyrm_listing_init (&listing, document);
  listing.word = "Scene";
  write_introduction (&listing, plan);
  wyrm_listing_colors (&listing, tv, false);
  write_settings (&listing, plan);
  wyrm_program_append_source (plan->program, listing.text);
  write_banks (&listing, plan);
  for (int bank = WYRM_LARGE_BANK; bank < plan->n_banks; bank++)
    write_large_bank (&listing, plan, bank);
  write_sprites (&listing, plan);
  return wyrm_listing_finish (&listing);
}
