/* The hopper squats, then leaps high at the spot where the hero stood, over any shots: run under
 * it, or step back and shoot as it lands. It looks before it leaps. */
#include "sim/enemy.h"

enum { SITTING, SQUATTING, LEAPING };
enum { AIM }; /* memo: columns to the spot that it has picked */
enum { NOTICE_COLUMNS = 20, NOTICE_ROWS = 6, REST_TICKS = 45, LEAP_TICKS = 48 };

static bool hopper_can_land(const Sim *sim, const Entity *self, int columns) {
    const Body end = enemy_foresee_leap(sim, self, columns, LEAP_TICKS);
    const Point feet = box_feet(end.box);
    return probe_supported(sim, NULL, (Box){feet.x, feet.y, 1, 1}) &&
           !(probe_tile_flags(sim, end.box) & TILE_IS_HARMFUL);
}

static void hopper_aim(const Sim *sim, Entity *self) {
    const int reach = entity_speed(sim, self) * LEAP_TICKS / UNITS_PER_CELL;
    int columns = int_clamp(entity_to_hero(sim, self).x, -reach, reach);
    while (columns && !hopper_can_land(sim, self, columns))
        columns -= int_sign(columns);
    self->memo[AIM] = columns;
    entity_face_hero(sim, self);
    entity_enter(self, SQUATTING, POSE_WARN, WARN_TICKS);
}

static void hopper_act(Sim *sim, Entity *self) {
    if (self->state == LEAPING) {
        if (!enemy_soar(sim, self))
            entity_enter(self, SITTING, POSE_IDLE, REST_TICKS);
        return;
    }
    enemy_stand(sim, self);
    if (self->timer || !self->body.grounded)
        return;
    if (self->state == SQUATTING) {
        enemy_leap(sim, self, self->memo[AIM], LEAP_TICKS);
        entity_enter(self, LEAPING, POSE_AIR, 0);
    } else if (enemy_senses(sim, self, NOTICE_COLUMNS, NOTICE_ROWS)) {
        hopper_aim(sim, self);
    }
}

const EntityKind hopper_kind = {
    .name = "hopper",
    .glyph = 'n',
    .w = 3,
    .h = 2,
    .flags = ENEMY_FLAGS | ENTITY_IS_STOMPABLE,
    .health = 2,
    .speed = 15,
    .score = 200,
    .look = {.poses = {[POSE_IDLE] = {{" o_o \n<(_)>", " o_o \n<(_)>", " -_- \n<(_)>"}, 30},
                       [POSE_WARN] = {{"  !  \n<O_O>", "  !  \n=O_O="}, 6},
                       [POSE_AIR] = {{"(o_o)\n/   \\"}, 0}},
             .ink = INK_BRIGHT_GREEN,
             .accent_glyphs = "oO!",
             .accent_ink = INK_BRIGHT_RED},
    .act = hopper_act,
};
