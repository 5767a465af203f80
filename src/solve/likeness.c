#include "solve/likeness.h"

enum { NEAR_COLUMNS = 18, NEAR_ROWS = 8, TIMER_GRAIN = 16, HOLD_TICKS_MAX = 40 };

static Hash hash_hero(const Hero *hero) {
    const Body *body = &hero->body;
    const int traits[] = {
        body->box.x,
        body->box.y,
        body->box.h,
        body->vx / SPEED(6),
        body->vy / SPEED(5),
        body->grounded ? body->rx > 0 : 2,
        hero->facing,
        hero->state == HERO_CLIMBING,
        hero->command & COMMAND_JUMP,
        hero->health + hero->grown,
        (int)hero->weapon,
    };
    Hash hash = 0;
    for (size_t i = 0; i < sizeof traits / sizeof *traits; i++)
        hash = hash * 1000003 + (Hash)traits[i];
    return hash_with(0, (int64_t)hash);
}

/* What the controls have inferred is private, but follows from the last key and its age. */
static Hash hash_typist(Hash hash, const Game *game) {
    const Typist *typist = &game->typist;
    if (typist->pressed == ACTION_NONE)
        return hash;
    const int age = int_min(game->world->tick - typist->pressed_tick, HOLD_TICKS_MAX);
    hash = hash_with(hash, typist->held == ACTION_NONE ? -1 : (int)typist->held + 16 * (age / 4));
    return hash_with(hash, game->world->hero.command);
}

/* Bricks break and hidden blocks appear. */
static Hash hash_walls(Hash hash, const World *world, const Level *level) {
    const Point feet = hero_feet(&world->hero);
    int64_t walls = 0;
    for (int y = feet.y - 3; y <= feet.y + 1; y++)
        for (int x = feet.x - 2; x <= feet.x + 2; x++)
            walls =
                2 * walls + !!(tile_kinds[world_tile(world, level, x, y)].flags & TILE_IS_SOLID);
    return hash_with(hash, walls);
}

static bool is_near(const Entity *entity, const World *world, const Level *level) {
    const Box range = entity->kind == ENTITY_PLATFORM ? level->placements[entity->placement].track
                                                      : entity->body.box;
    return box_overlaps(range, box_grown(world->hero.body.box, NEAR_COLUMNS, NEAR_ROWS));
}

static Hash hash_entity(const Entity *entity) {
    const Box box = entity->body.box;
    if (entity->flags & ENTITY_IS_SHOT && !(entity->flags & ENTITY_IS_LEDGE))
        return hash_with(hash_with(entity->kind, box.x / 4), box.y);
    const bool exact = entity->flags & (ENTITY_IS_SOLID | ENTITY_IS_LEDGE);
    Hash hash = hash_with(hash_with(entity->kind, exact ? box.x : box.x / 2), box.y);
    if (entity->kind == ENTITY_PLATFORM)
        hash = hash_with(hash, (entity->body.rx + entity->body.ry) / (UNITS_PER_CELL / 4));
    if (entity->kind != ENTITY_SPEAR)
        hash = hash_with(hash, entity->timer / TIMER_GRAIN);
    return hash_with(hash, (entity->health * 16 + entity->state) * 4 + entity->facing);
}

Hash likeness_of_state(const Game *game, const Level *level) {
    const World *world = game->world;
    Hash hash = hash_walls(hash_typist(hash_hero(&world->hero), game), world, level);
    for (int i = 0; i < world->entity_count; i++)
        if (is_near(&world->entities[i], world, level))
            hash += hash_entity(&world->entities[i]); /* a sum, since their order is no matter */
    return hash_with(hash, world->gates_open);
}

Hash likeness_of_place(const Game *game, const Level *level) {
    const World *world = game->world;
    const Point feet = hero_feet(&world->hero);
    Hash hash = hash_with(hash_with(hash_with(0, feet.x), feet.y), game->hits);
    const Entity *ride = NULL;
    int spears = 0;
    for (int i = 0; i < world->entity_count; i++) {
        const Entity *entity = &world->entities[i];
        if (!is_near(entity, world, level))
            continue;
        spears += entity->kind == ENTITY_SPEAR && entity->flags & ENTITY_IS_LEDGE;
        if (entity->kind == ENTITY_PLATFORM && !ride)
            ride = entity;
    }
    if (ride && world->hero.body.grounded)
        hash = hash_with(hash_with(hash, ride->body.box.x / 4), ride->body.box.y / 2);
    return hash_with(hash, spears);
}
