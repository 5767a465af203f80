/* Getting hurt, dying and coming back. */
#include "sim/sim.h"

void hero_place(const Sim *sim, Hero *hero, Point feet) {
    Box box = {int_clamp(feet.x, 0, sim->level->width - 1), feet.y, 1, 1};
    while (probe_blocked(sim, NULL, box))
        box.y--;
    hero->body = (Body){.box = box, .grounded = probe_supported(sim, NULL, box)};
    hero->last_feet_y = box.y;
    hero->grace_ticks = hero->jump_buffer_ticks = 0;
    hero->launched = false;
    hero_fit(sim, hero, hero->grown ? 3 : 2);
    hero_enter(hero, HERO_IDLE);
}

void hero_respawn(Sim *sim, Hero *hero) {
    for (int i = 0; i < sim->world->entity_count; i++)
        if (sim->world->entities[i].flags & ENTITY_IS_HOSTILE)
            entity_remove(&sim->world->entities[i]);
    sleep_restore_blocks(sim);
    hero_place(sim, hero, hero->checkpoint);
    sim->must_wake = true;
    sim_emit(sim, EVENT_HERO_RESPAWNED, hero->body.box, 0);
}

void hero_kill(Sim *sim, Hero *hero) {
    if (hero->state == HERO_DYING)
        return;
    if (sim->world->victory_ticks == 0) {
        hero->lives--;
        sim->world->deaths++;
    }
    hero->body = (Body){.box = hero->body.box};
    hero->health = hero->star_ticks = 0;
    hero->grown = false;
    hero->queued_shot = 0;
    hero_enter(hero, HERO_DYING);
    sim_emit(sim, EVENT_HERO_DIED, hero->body.box, 0);
}

void hero_hurt(Sim *sim, Hero *hero, int direction) {
    if (hero->state == HERO_DYING || hero->invulnerable_ticks > 0 || hero->star_ticks > 0 ||
        sim->world->victory_ticks > 0)
        return;
    if (hero->grown) {
        hero->grown = false;
    } else if (--hero->health == 0) {
        hero_kill(sim, hero);
        return;
    }
    hero_launch(hero, sim->rules->recoil_speed);
    hero->body.vx = direction * sim->rules->run_speed;
    hero->invulnerable_ticks = sim->rules->invulnerable_ticks;
    hero_enter(hero, HERO_HURT);
    sim_emit(sim, EVENT_HERO_HURT, hero->body.box, 0);
}
