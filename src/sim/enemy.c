#include "sim/enemy.h"

#include <stdlib.h>

enum { LOB_TICKS = 66, LONG_FALL_TICKS = 20 };

bool enemy_senses(const Sim *sim, const Entity *self, int columns, int rows) {
    const Point to = entity_to_hero(sim, self);
    return abs(to.x) <= columns + self->body.box.w / 2 && abs(to.y) <= rows &&
           entity_in_sight(sim, self);
}

Box enemy_home(const Sim *sim, const Entity *self) {
    return self->placement == NO_PLACEMENT ? self->body.box
                                           : sim->level->placements[self->placement].box;
}

void enemy_set_hidden(Entity *self, bool hidden) {
    const unsigned presence = ENTITY_IS_COLLIDABLE | ENTITY_IS_SHOOTABLE;
    self->flags = hidden ? self->flags & ~presence : self->flags | presence;
}

void enemy_patrol(const Sim *sim, Entity *self, int speed) {
    if (!entity_walk(sim, self, enemy_limit(speed)))
        self->facing = -self->facing;
}

void enemy_stand(const Sim *sim, Entity *self) {
    self->body.vx = 0;
    body_fall(sim, &self->body);
}

bool enemy_fly(const Sim *sim, Entity *self, int vx, int vy) {
    Body *body = &self->body;
    body->grounded = false;
    body->vx = enemy_limit(vx);
    body->vy = enemy_limit(vy);
    const bool clear = body_move_x(sim, body);
    return body_move_y(sim, body) && clear;
}

void enemy_leap(const Sim *sim, Entity *self, int columns, int ticks) {
    self->body.vx = enemy_limit(columns * UNITS_PER_CELL / ticks);
    self->body.vy = -sim->rules->gravity * ticks / 2;
    self->body.grounded = false;
}

bool enemy_soar(const Sim *sim, Entity *self) {
    body_move_x(sim, &self->body);
    body_fall(sim, &self->body);
    return !self->body.grounded;
}

Body enemy_foresee_leap(const Sim *sim, const Entity *self, int columns, int ticks) {
    Entity trial = *self;
    enemy_leap(sim, &trial, columns, ticks);
    int patience = ticks + LONG_FALL_TICKS;
    while (patience > 0 && enemy_soar(sim, &trial))
        patience--;
    return trial.body;
}

static void enemy_launch(Sim *sim, const Entity *self, EntityId shot, Point from, Point velocity) {
    if (entity_in_sight(sim, self))
        shot_launch(sim, shot, from, velocity.x, velocity.y);
}

/* The cell beside its feet. */
static Point enemy_flank(const Entity *self, int side) {
    const Box box = self->body.box;
    return (Point){side > 0 ? box.x + box.w : box.x - 1, box_feet(box).y};
}

void enemy_fire_ahead(Sim *sim, const Entity *self, int height, int speed) {
    Point from = enemy_flank(self, self->facing);
    from.y -= int_min(height, self->body.box.h - 1);
    enemy_launch(sim, self, ENTITY_BULLET, from,
                 (Point){enemy_limit(self->facing * SPEED(speed)), 0});
}

void enemy_fire_down(Sim *sim, const Entity *self, int offset, int drift, int speed) {
    const Point feet = box_feet(self->body.box);
    enemy_launch(sim, self, ENTITY_BULLET, (Point){feet.x + offset, feet.y + 1},
                 (Point){SPEED(drift), SPEED(speed)});
}

void enemy_lob(Sim *sim, const Entity *self, int columns) {
    const Box box = self->body.box;
    const int drop = (box.h - 1) * UNITS_PER_CELL;
    const Point velocity = {enemy_limit(columns * UNITS_PER_CELL / LOB_TICKS),
                            drop / LOB_TICKS - BOMB_GRAVITY * LOB_TICKS / 2};
    enemy_launch(sim, self, ENTITY_BOMB, (Point){box_centre(box).x, box.y}, velocity);
}

void enemy_slam(Sim *sim, const Entity *self, int speed) {
    sim_emit(sim, EVENT_SLAMMED, self->body.box, 0);
    for (int side = -1; side <= 1; side += 2)
        enemy_launch(sim, self, ENTITY_SHOCKWAVE, enemy_flank(self, side),
                     (Point){side * SPEED(speed), 0});
}

bool boss_advance_phase(const Sim *sim, Entity *self, int phases) {
    const int full = entity_full_health(sim, self);
    const int phase = int_min((full - self->health) * phases / full, phases - 1);
    if (phase <= self->memo[BOSS_PHASE])
        return false;
    self->memo[BOSS_PHASE] = phase;
    self->memo[BOSS_TURN] = 0;
    sim_emit(sim, EVENT_BOSS_PHASE, self->body.box, phase + 1);
    return true;
}
