/* An invasion. The placed invaders are one formation that strides sideways, drops a row at each
 * wall, and quickens as it thins and with each wave. */
#include "sim/invasion.h"

#include <stdlib.h>

enum {
    MUSTER_TICKS = 60,   /* a new wave stands still for this long */
    RESPITE_TICKS = 100, /* between waves */
    STRIDE_TICKS_MIN = 3,
    BOMB_TICKS = 80,
    BOMB_TICKS_MIN = 36,
    BOMB_TICKS_PER_WAVE = 12,
};

typedef struct {
    Entity *members[ENTITIES_MAX];
    int count;
} Formation;

static void formation_gather(const Sim *sim, Formation *formation) {
    formation->count = 0;
    for (int i = 0; i < sim->world->entity_count; i++) {
        Entity *entity = &sim->world->entities[i];
        if (entity->kind == ENTITY_INVADER && entity->placement != NO_PLACEMENT &&
            !(entity->flags & ENTITY_IS_DEAD))
            formation->members[formation->count++] = entity;
    }
}

/* Moves every member, or none if any is blocked. */
static bool formation_shift(const Sim *sim, const Formation *formation, int dx, int dy) {
    for (int i = 0; i < formation->count; i++) {
        const Body *body = &formation->members[i]->body;
        if (probe_blocked(sim, body, box_moved(body->box, dx, dy)))
            return false;
    }
    for (int i = 0; i < formation->count; i++)
        formation->members[i]->body.box = box_moved(formation->members[i]->body.box, dx, dy);
    return true;
}

static void formation_stride(Sim *sim, const Formation *formation) {
    Invasion *invasion = &sim->world->invasion;
    if (!formation_shift(sim, formation, invasion->heading, 0)) {
        invasion->heading = -invasion->heading;
        if (!formation_shift(sim, formation, 0, 1))
            sim->world->outcome = OUTCOME_DIED;
    }
    invasion->timer = STRIDE_TICKS_MIN + formation->count / 4;
}

static void invasion_begin_wave(Sim *sim) {
    Invasion *invasion = &sim->world->invasion;
    invasion->wave++;
    invasion->remaining = 0;
    for (int i = 0; i < sim->level->placement_count; i++) {
        if (sim->level->placements[i].kind != ENTITY_INVADER)
            continue;
        if (invasion->wave > 1)
            sleep_revive(sim, i);
        invasion->remaining++;
    }
    invasion->heading = invasion->wave % 2 ? 1 : -1;
    invasion->timer = invasion->bomb_timer = MUSTER_TICKS;
    sim_emit(sim, EVENT_WAVE, sim_target(sim)->body.box, invasion->wave);
}

void invasion_step(Sim *sim) {
    Invasion *invasion = &sim->world->invasion;
    if (sim->world->victory_ticks || sim_target(sim)->state == HERO_DYING)
        return;
    invasion->timer--;
    if (!invasion->remaining) {
        if (invasion->timer <= 0)
            invasion_begin_wave(sim);
        return;
    }
    Formation formation;
    formation_gather(sim, &formation);
    invasion->remaining = formation.count;
    if (!formation.count) {
        invasion->timer = RESPITE_TICKS;
        if (invasion->wave >= sim->level->waves)
            sim_win_fight(sim);
        return;
    }
    if (invasion->timer <= 0)
        formation_stride(sim, &formation);
    if (--invasion->bomb_timer <= 0) {
        invader_take_aim(sim, formation.members[sim_random(sim, formation.count)]);
        invasion->bomb_timer =
            int_max(BOMB_TICKS - BOMB_TICKS_PER_WAVE * invasion->wave, BOMB_TICKS_MIN);
    }
}
