#include "replay/sample.h"

#include <stdlib.h>
#include <string.h>

#include "replay/file.h"
#include "support/run.h"

enum { SAMPLE_SEED = 7, RUN_TICKS_MAX = 60 * TICKS_PER_SECOND };

Sample sample_start(const char *map_text) {
    Map *map = map_parse(map_text, strlen(map_text));
    if (!map || !map->level)
        give_up("this sample is not a good map:\n%s", map_text);
    Sample sample = {
        .map = map,
        .world = world_new(map->level, SAMPLE_SEED, RULES_CURRENT),
        .replay = replay_new(map->source, map->source_size, SAMPLE_SEED, RULES_CURRENT),
        .course = {.kind = BOARD_LEVEL, .map = map->identity},
    };
    const char *name = map->level->name;
    snprintf(sample.course.title, sizeof sample.course.title, "%s", name ? name : "Untitled");
    return sample;
}

void sample_hold(Sample *sample, Command command, int ticks) {
    for (; ticks > 0 && sample->world->outcome == OUTCOME_PLAYING; ticks--) {
        replay_append(sample->replay, command);
        world_step(sample->world, sample->map->level, command, NULL);
    }
}

Sample sample_run(const char *map_text, int idle_ticks) {
    Sample sample = sample_start(map_text);
    sample_hold(&sample, 0, idle_ticks);
    sample_hold(&sample, COMMAND_RIGHT, RUN_TICKS_MAX);
    replay_seal(sample.replay, sample.map->level);
    return sample;
}

void sample_free(Sample *sample) {
    replay_free(sample->replay);
    free(sample->world);
    map_free(sample->map);
}

Result sample_submit(Records *records, Sample *sample) {
    const Result result =
        records_finish(records, &sample->course, sample->replay, sample->map->level, sample->world);
    sample_free(sample);
    return result;
}

Result sample_finish(Records *records, const char *map_text, int idle_ticks) {
    Sample sample = sample_run(map_text, idle_ticks);
    return sample_submit(records, &sample);
}

MapId sample_map_id(const char *map_text) {
    Sample sample = sample_start(map_text);
    const MapId id = sample.course.map;
    sample_free(&sample);
    return id;
}

const char *sample_save(const char *name, const char *map_text, int idle_ticks) {
    const char *path = scratch_path(name);
    Sample sample = sample_run(map_text, idle_ticks);
    ReplayError error;
    if (!replay_save(sample.replay, path, &error))
        give_up("%s: %s", path, error.text);
    sample_free(&sample);
    return path;
}
