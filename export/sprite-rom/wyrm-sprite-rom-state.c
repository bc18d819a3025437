/* A test ROM's state: in the console's RAM, and as a picture. */
#include "export/sprite-rom/wyrm-sprite-rom-plan.h"

enum { SCORE_BYTES = 3, FIRST_SCORE = 123456 };

/* The row of the picture that is line 0 to the program. */
static int
first_row (const WyrmRomPlan *plan)
{
  return wyrm_flight_area (plan->tv)->first_row;
}

static const WyrmRomStep *
step_to_show (const WyrmRomPlan *plan, const WyrmPlayhead *playhead)
{
  const int index = wyrm_rom_find_step (plan, playhead);

  return wyrm_rom_step (plan, MAX (index, 0));
}

static WyrmPlayhead
playhead_of (const WyrmRomPlan *plan, const WyrmRomStep *step, int age)
{
  return (WyrmPlayhead){ wyrm_sprite_clip (plan->sprite, step->clip)->id, step->position, age };
}

bool
wyrm_rom_covers (const WyrmRom *rom, const WyrmPlayhead *playhead)
{
  const int index = wyrm_rom_find_step (rom->plan, playhead);

  return index >= 0 && !wyrm_rom_step (rom->plan, index)->stranded;
}

WyrmRomState
wyrm_rom_first_state (const WyrmRom *rom)
{
  const WyrmRomPlan *plan = rom->plan;

  return (WyrmRomState){
    .x = plan->settings[WYRM_SPRITE_SETTING_FIRST_X],
    .y = plan->settings[WYRM_SPRITE_SETTING_FIRST_Y] + first_row (plan),
    .playhead = playhead_of (plan, wyrm_rom_step (plan, plan->clip_starts[0]), 0),
    .score = FIRST_SCORE,
  };
}

static WyrmFireball
read_fireball (const WyrmRomPlan *plan, const uint8_t *ram)
{
  const WyrmMover mover = {
    .x = ram[WYRM_SPRITE_RAM_BALL_X],
    .y = ram[WYRM_SPRITE_RAM_BALL_Y] - WYRM_SPRITE_ASM_BALL_TOP + first_row (plan),
    .fractions = ram[WYRM_SPRITE_RAM_FRACTIONS],
    .velocity = ram[WYRM_SPRITE_RAM_VELOCITY],
  };
  const guint clip = MIN (ram[WYRM_SPRITE_RAM_CLIP], plan->sprite->clips->len - 1);

  return (WyrmFireball){
    .flying = ram[WYRM_SPRITE_RAM_BALL_Y] != 0,
    .mover = mover,
    .beat = ram[WYRM_SPRITE_RAM_CLOCK] & 2,
    .firing = ram[WYRM_SPRITE_RAM_AIM] != 0,
    .direction = (ram[WYRM_SPRITE_RAM_AIM] >> 2) % WYRM_N_DIRECTIONS,
    .then = wyrm_sprite_clip (plan->sprite, clip)->id,
  };
}

/* A state's fireball as this ROM can have it: on the screen, and fired only by a clip that can. */
static WyrmFireball
fireball_of (const WyrmRomPlan *plan, const WyrmRomState *state)
{
  const int lowest =
      first_row (plan) + wyrm_flight_area (plan->tv)->n_lines - WYRM_SPRITE_ASM_BALL_HEIGHT;
  WyrmFireball ball = state->fireball;

  ball.flying = ball.flying && plan->fire_clip >= 0;
  ball.firing =
      ball.firing && wyrm_rom_clip_flags (plan, step_to_show (plan, &state->playhead)->clip) != 0;
  ball.direction &= WYRM_N_DIRECTIONS - 1;
  ball.mover.x = CLAMP (ball.mover.x, WYRM_SPRITE_ASM_BALL_LEFT,
                        WYRM_SCREEN_WIDTH - WYRM_SPRITE_ASM_BALL_WIDTH);
  ball.mover.y = CLAMP (ball.mover.y, first_row (plan), lowest);
  return ball;
}

/* WYRM_FLIP_V while a fireball is aimed upward. */
static WyrmOrientation
flips_to_aim (const WyrmFireball *ball)
{
  return ball->firing && ball->direction > 0 && ball->direction < WYRM_N_DIRECTIONS / 2
             ? WYRM_FLIP_V
             : 0;
}

static void
write_fireball (const WyrmRomPlan *plan, const WyrmRomState *state, uint8_t *ram)
{
  const WyrmFireball ball = fireball_of (plan, state);
  guint then = 0;

  ram[WYRM_SPRITE_RAM_BALL_X] = ball.mover.x;
  ram[WYRM_SPRITE_RAM_BALL_Y] =
      ball.flying ? ball.mover.y - first_row (plan) + WYRM_SPRITE_ASM_BALL_TOP : 0;
  ram[WYRM_SPRITE_RAM_FRACTIONS] = ball.mover.fractions;
  ram[WYRM_SPRITE_RAM_VELOCITY] = ball.mover.velocity;
  ram[WYRM_SPRITE_RAM_AIM] = 0;
  if (ball.firing) {
    g_ptr_array_find (plan->sprite->clips, wyrm_sprite_find_clip (plan->sprite, ball.then), &then);
    ram[WYRM_SPRITE_RAM_AIM] = WYRM_SPRITE_ASM_FIRING | ball.direction << 2 | flips_to_aim (&ball);
    ram[WYRM_SPRITE_RAM_CLIP] = then;
  }
}

static int
read_score (const uint8_t *bytes)
{
  int score = 0;

  for (int i = 0; i < SCORE_BYTES; i++)
    score = score * 100 + (bytes[i] >> 4) * 10 + (bytes[i] & 0x0F);
  return score;
}

static void
write_score (int score, uint8_t *bytes)
{
  for (int i = SCORE_BYTES - 1; i >= 0; i--, score /= 100)
    bytes[i] = score / 10 % 10 << 4 | score % 10;
}

WyrmRomState
wyrm_rom_read_state (const WyrmRom *rom, const uint8_t *ram)
{
  const WyrmRomPlan *plan = rom->plan;
  const int address = ram[WYRM_SPRITE_RAM_STEP] | ram[WYRM_SPRITE_RAM_STEP + 1] << 8;
  int index = (int) plan->steps->len - 1;

  while (index > 0 && (wyrm_rom_step (plan, index)->place.address != address ||
                       wyrm_rom_step (plan, index)->place.bank != ram[WYRM_SPRITE_RAM_STEP_BANK]))
    index--;

  return (WyrmRomState){
    .x = ram[WYRM_SPRITE_RAM_SPRITE_X],
    .y = ram[WYRM_SPRITE_RAM_SPRITE_Y] + first_row (plan),
    .facing_left = ram[WYRM_SPRITE_RAM_FLIPS] & WYRM_FLIP_H,
    .upside_down = ram[WYRM_SPRITE_RAM_FLIPS] & WYRM_FLIP_V,
    .playhead = playhead_of (plan, wyrm_rom_step (plan, index), ram[WYRM_SPRITE_RAM_AGE]),
    .paused = ram[WYRM_SPRITE_RAM_PAUSED] != 0,
    .field = ram[WYRM_SPRITE_RAM_CLOCK] & 1,
    .fireball = read_fireball (plan, ram),
    .score = plan->kernel->is_score ? read_score (&ram[WYRM_SPRITE_RAM_SCORE]) : FIRST_SCORE,
  };
}

static WyrmOrientation
flips_of (const WyrmRomState *state)
{
  return (state->facing_left ? WYRM_FLIP_H : 0) | (state->upside_down ? WYRM_FLIP_V : 0);
}

void
wyrm_rom_write_state (const WyrmRom *rom, const WyrmRomState *state, uint8_t *ram)
{
  const WyrmRomPlan *plan = rom->plan;
  const WyrmRomStep *step = step_to_show (plan, &state->playhead);

  ram[WYRM_SPRITE_RAM_SPRITE_X] = wyrm_wrap_column (state->x);
  ram[WYRM_SPRITE_RAM_SPRITE_Y] =
      CLAMP (state->y - first_row (plan), 0, wyrm_flight_area (plan->tv)->n_lines);
  ram[WYRM_SPRITE_RAM_FLIPS] = flips_of (state);
  ram[WYRM_SPRITE_RAM_PAUSED] = state->paused;
  ram[WYRM_SPRITE_RAM_CLOCK] =
      (ram[WYRM_SPRITE_RAM_CLOCK] & ~3) | (state->fireball.beat & 2) | (state->field & 1);
  ram[WYRM_SPRITE_RAM_CLIP] = step->clip;
  ram[WYRM_SPRITE_RAM_STEP] = step->place.address & 0xFF;
  ram[WYRM_SPRITE_RAM_STEP + 1] = step->place.address >> 8;
  ram[WYRM_SPRITE_RAM_STEP_BANK] = step->place.bank;
  ram[WYRM_SPRITE_RAM_AGE] = CLAMP (state->playhead.age, 0, WYRM_MAX_HOLD - 1);
  write_fireball (plan, state, ram);
  if (plan->kernel->is_score)
    write_score (state->score, &ram[WYRM_SPRITE_RAM_SCORE]);
}

static int
lines_above_origin (const WyrmRomPlan *plan, bool flip_v)
{
  return plan
      ->settings[flip_v ? WYRM_SPRITE_SETTING_ORIGIN_LINES_UP : WYRM_SPRITE_SETTING_ORIGIN_LINES];
}

const WyrmFrame *
wyrm_rom_placement (const WyrmRom *rom, const WyrmRomState *state, WyrmPlacement *placement)
{
  const WyrmRomPlan *plan = rom->plan;
  const WyrmStep *step = wyrm_rom_step_source (plan, step_to_show (plan, &state->playhead));
  const WyrmFireball ball = fireball_of (plan, state);
  const WyrmOrientation wanted = flips_of (state) | flips_to_aim (&ball);
  const WyrmOrientation flips = rom->flips ? wanted ^ wyrm_step_orientation (step) : 0;
  const int highest = first_row (plan) + lines_above_origin (plan, flips & WYRM_FLIP_V);

  *placement = (WyrmPlacement){
    .tv = plan->tv,
    .field = state->field & plan->settings[WYRM_SPRITE_SETTING_FIELD_MASK],
    .x = plan->kernel->flies ? wyrm_wrap_column (state->x)
                             : plan->settings[WYRM_SPRITE_SETTING_FIRST_X],
    .y = CLAMP (state->y, highest, highest + plan->settings[WYRM_SPRITE_SETTING_MAX_TOP]),
    .flip_h = flips & WYRM_FLIP_H,
    .flip_v = flips & WYRM_FLIP_V,
  };
  return wyrm_sprite_find_frame (plan->sprite, step->frame);
}

static void
excuse_rows (const WyrmRomPlan *plan, const WyrmFrame *frame, const WyrmPlacement *placement,
             bool *excused)
{
  const WyrmSprite *sprite = plan->sprite;
  const int top = placement->y - lines_above_origin (plan, placement->flip_v);
  const WyrmOrientation orientation =
      (placement->flip_h ? WYRM_FLIP_H : 0) | (placement->flip_v ? WYRM_FLIP_V : 0);
  WyrmRow rows[WYRM_MAX_SCANLINES];

  for (int player = 0; player < sprite->shape.n_players; player++) {
    wyrm_orient_rows (sprite, frame, placement->field, player, orientation, rows);
    for (int y = 1; y < sprite->shape.height; y++) {
      if (!wyrm_row_is_exact_at (&rows[y], &rows[y - 1], placement->x - sprite->origin_x))
        excused[top + y * sprite->row_scanlines] = true;
    }
  }
}

void
wyrm_rom_draw_sprite (const WyrmRom *rom, const WyrmDocument *document, const WyrmRomState *state,
                      uint8_t *screen)
{
  WyrmRomPicture picture = { .score = state->score };

  picture.frame = wyrm_rom_placement (rom, state, &picture.placement);
  rom->plan->kernel->draw (rom->plan, document, &picture, screen);
}

void
wyrm_rom_draw (const WyrmRom *rom, const WyrmDocument *document, const WyrmRomState *state,
               uint8_t *screen, bool *excused)
{
  const WyrmRomPlan *plan = rom->plan;
  const int n_rows = wyrm_tv_info (plan->tv)->rows;
  const WyrmFireball ball = fireball_of (plan, state);
  WyrmPlacement placement;
  const WyrmFrame *frame = wyrm_rom_placement (rom, state, &placement);

  if (plan->backdrop != NULL)
    wyrm_backdrop_draw_playfield (
        document, wyrm_document_find_sprite (document, plan->sprite->backdrop.playfield), plan->tv,
        screen);
  else
    wyrm_screen_clear (document, plan->tv, screen);
  for (int line = 0; ball.flying && line < WYRM_SPRITE_ASM_BALL_HEIGHT; line++)
    memset (&screen[(ball.mover.y + line) * WYRM_SCREEN_WIDTH + ball.mover.x],
            plan->settings[WYRM_SPRITE_SETTING_BALL_COLOR], WYRM_SPRITE_ASM_BALL_WIDTH);
  wyrm_rom_draw_sprite (rom, document, state, screen);
  for (int row = 0; plan->kernel->shifts && row < n_rows; row++)
    memset (&screen[row * WYRM_SCREEN_WIDTH], 0, WYRM_HMOVE_BAR);

  memset (excused, false, n_rows * sizeof *excused);
  if (plan->tables->widths)
    excuse_rows (plan, frame, &placement, excused);
}
