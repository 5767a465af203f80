/* ttyleap solve: searches for a winning run, and reports it. */
#include <stdlib.h>
#include <strings.h>

#include "app/load_map.h"
#include "app/subcommand.h"
#include "replay/file.h"
#include "solve/solve.h"

enum { OPTION_RECORD, OPTION_KEYS, OPTION_ALL_COINS, OPTION_NO_HITS };

static bool record(const Map *map, const Solution *solution, const char *path) {
    Replay *replay = replay_new(map->source, map->source_size, 0, RULES_CURRENT);
    ReplayError error = {.text = "out of memory"};
    bool saved = replay;
    for (int tick = 0; saved && tick < solution->ticks; tick++)
        saved = replay_append(replay, solution->commands[tick]);
    saved = saved && replay_seal(replay, map->level) && replay_save(replay, path, &error);
    if (!saved)
        message_error("%s: %s", path, error.text);
    replay_free(replay);
    return saved;
}

static int run(const Arguments *arguments) {
    const char *keys = arguments->values[OPTION_KEYS], *path = arguments->values[OPTION_RECORD];
    if (keys && strcasecmp(keys, "legacy") != 0)
        return arguments_refuse(arguments, "--keys takes legacy");
    Map *map = load_map(arguments->operands[0]);
    if (!map)
        return STATUS_FAILED;
    const SolveOptions options = {.legacy_keys = keys,
                                  .all_coins = arguments->values[OPTION_ALL_COINS],
                                  .no_hits = arguments->values[OPTION_NO_HITS]};
    Solution solution = solve(map->level, &options);
    const Position end = map_position_of(map, solution.end);
    int status = STATUS_OK;
    if (solution.verdict == VERDICT_SOLVED) {
        printf("solved ticks=%d hits=%d\n", solution.ticks, solution.hits);
    } else {
        status = solution.verdict == VERDICT_UNKNOWN ? STATUS_UNKNOWN : STATUS_FAILED;
        printf("%s furthest=%d:%d\n", status == STATUS_UNKNOWN ? "unknown" : "unreachable",
               end.line, end.column);
    }
    if (path && !record(map, &solution, path))
        status = STATUS_FAILED;
    solution_free(&solution);
    map_free(map);
    return status;
}

const Subcommand cmd_solve = {
    .name = "solve",
    .operands = "MAP",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "prove that a map can be finished",
    .options =
        {
            [OPTION_RECORD] = {"record", "FILE", "save the run as a replay"},
            [OPTION_KEYS] = {"keys", "legacy", "type as on a terminal with no key releases"},
            [OPTION_ALL_COINS] = {"all-coins", NULL, "collect every coin and gem too"},
            [OPTION_NO_HITS] = {"no-hits", NULL, "never get hurt"},
        },
    .run = run,
};
