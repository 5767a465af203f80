#include "replay/replay.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHECK_SPACING_MIN = 5 * TICKS_PER_SECOND, FIRST_CAPACITY = 4096 };

Replay *replay_new(const char *map_text, size_t map_size, uint32_t seed, int rules_version) {
    Replay *replay = malloc(sizeof *replay);
    char *map = malloc(map_size + 1);
    if (!replay || !map) {
        free(replay);
        free(map);
        return NULL;
    }
    memcpy(map, map_text, map_size);
    map[map_size] = '\0';
    *replay = (Replay){
        .map = map,
        .map_size = map_size,
        .seed = seed,
        .rules_version = rules_version,
        .speed = REPLAY_FULL_SPEED,
    };
    return replay;
}

void replay_free(Replay *replay) {
    if (!replay)
        return;
    free(replay->map);
    free(replay->commands);
    free(replay);
}

static bool replay_grow(Replay *replay) {
    const int capacity = int_clamp(2 * replay->capacity, FIRST_CAPACITY, REPLAY_TICKS_MAX);
    Command *commands = realloc(replay->commands, (size_t)capacity * sizeof *commands);
    if (!commands)
        return false;
    replay->commands = commands;
    replay->capacity = capacity;
    return true;
}

bool replay_append(Replay *replay, Command command) {
    if (replay->ticks == REPLAY_TICKS_MAX)
        return false;
    if (replay->ticks == replay->capacity && !replay_grow(replay))
        return false;
    replay->commands[replay->ticks++] = command & COMMAND_ALL;
    return true;
}

World *replay_first_world(const Replay *replay, const Level *level) {
    World *world = world_new(level, replay->seed, replay->rules_version);
    if (world && replay->placed)
        world_place_hero(world, level, replay->start);
    return world;
}

static void add_check(Replay *replay, int tick, const Level *level, const World *world) {
    replay->checks[replay->check_count++] = (ReplayCheck){tick, world_hash(world, level)};
}

static void claim_ending(Replay *replay, const Level *level, const World *world) {
    add_check(replay, replay->ticks, level, world);
    replay->outcome = world->outcome;
    replay->score = world->score;
}

bool replay_seal(Replay *replay, const Level *level) {
    World *world = replay_first_world(replay, level);
    if (!world)
        return false;
    const int spacing = int_max(CHECK_SPACING_MIN, replay->ticks / REPLAY_CHECKS_MAX + 1);
    replay->check_count = 0;
    int tick = 0;
    for (; tick < replay->ticks && world->outcome == OUTCOME_PLAYING; tick++) {
        if (tick > 0 && tick % spacing == 0)
            add_check(replay, tick, level, world);
        world_step(world, level, replay->commands[tick], NULL);
    }
    replay->ticks = tick;
    claim_ending(replay, level, world);
    free(world);
    return true;
}

void replay_seal_at(Replay *replay, const Level *level, const World *world) {
    replay->check_count = 0;
    claim_ending(replay, level, world);
}

const char *replay_outcome_name(Outcome outcome) {
    static const char *const names[] = {
        [OUTCOME_PLAYING] = "quit",
        [OUTCOME_FINISHED] = "finished",
        [OUTCOME_DIED] = "died",
    };
    return names[outcome];
}

bool replay_fail(ReplayError *error, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error->line = line;
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}
