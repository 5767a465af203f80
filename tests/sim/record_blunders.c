/* Records a random player, who meets the harm that the solver avoids: record_blunders MAP REPLAY */
#include "replay/file.h"
#include "sim/chaos.h"
#include "support/run.h"

enum { SEED = 1, TICKS = 90 * TICKS_PER_SECOND };

int main(int argc, char **argv) {
    Map *map = argc == 3 ? map_read(argv[1]) : NULL;
    if (!map || !map->level)
        give_up("usage: record_blunders MAP REPLAY");
    Replay *replay = replay_new(map->source, map->source_size, SEED, RULES_CURRENT);
    Chaos player = {.random = SEED};
    bool fine = replay != NULL;
    for (int tick = 0; fine && tick < TICKS; tick++)
        fine = replay_append(replay, chaos_command(&player));
    ReplayError error = {.text = "out of memory"};
    if (!fine || !replay_seal(replay, map->level) || !replay_save(replay, argv[2], &error))
        give_up("%s: %s", argv[2], error.text);
    replay_free(replay);
    map_free(map);
    return 0;
}
