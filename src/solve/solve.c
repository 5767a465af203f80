#include "solve/solve.h"

#include <stdlib.h>

#include "solve/plan.h"
#include "solve/reach.h"

enum {
    NODES_TO_EXPLORE = 40000, /* where there is no way, to show how far the hero gets */
    NODES_TO_POLISH = 150000, /* after a run with hits, to look for one without */
};

/* Plays the commands in a fresh world, trusting nothing that the search did, and fills in the rest
 * of the solution from what happens. */
static void prove(Solution *solution, const Level *level, const SolveOptions *options) {
    World *world = world_new(level, options->seed, RULES_CURRENT);
    if (!world) {
        solution->out_of_memory = true;
        return;
    }
    Events events;
    for (int tick = 0; tick < solution->ticks; tick++) {
        world_step(world, level, solution->commands[tick], &events);
        for (int i = 0; i < events.count; i++)
            solution->hits += events.list[i].type == EVENT_HERO_HURT;
    }
    solution->deaths = world->deaths;
    solution->score = world->score;
    solution->coins = world->coins;
    solution->gems = world->gems;
    solution->end = hero_feet(&world->hero);
    if (world->outcome == OUTCOME_FINISHED && !(options->no_hits && solution->hits) &&
        (!options->all_coins || world_has_all_coins(world, level)))
        solution->verdict = VERDICT_SOLVED;
    free(world);
}

static Solution attempt(const Level *level, SolveOptions options) {
    Solution solution = {.verdict = VERDICT_UNKNOWN, .end = level->start};
    Search search;
    if (search_init(&search, level, options)) {
        plan_and_search(&search);
        const NodeId last = search.winner != NO_NODE ? search.winner : search.furthest;
        solution.commands = tree_run_to(search.tree, last, &search.game);
        if (search_allocated(&search, solution.commands))
            solution.ticks = search.game.world->tick;
    }
    solution.nodes = search_nodes_spent(&search);
    solution.out_of_memory = search.out_of_memory;
    search_free(&search);
    if (solution.commands)
        prove(&solution, level, &options);
    return solution;
}

static long least_of(long a, long b) {
    return a < b ? a : b;
}

static Solution polished(Solution rough, const Level *level, SolveOptions options) {
    options.no_hits = true;
    options.node_budget = least_of(options.node_budget - rough.nodes, NODES_TO_POLISH);
    Solution clean = attempt(level, options);
    rough.nodes = clean.nodes += rough.nodes;
    const bool better = clean.verdict == VERDICT_SOLVED;
    solution_free(better ? &rough : &clean);
    return better ? clean : rough;
}

static bool may_collect_all(const Reach *reach, const Level *level) {
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            const Cell *cell = level_cell(level, at.x, at.y);
            if ((cell->tile == TILE_COIN || cell->tile == TILE_GEM) &&
                !reach_may_collect(reach, at))
                return false;
        }
    }
    return true;
}

static bool is_proved_unreachable(const Level *level, const SolveOptions *options) {
    Reach *reach = reach_new(level);
    const bool proved = reach && (!reach_may_finish(reach) ||
                                  (options->all_coins && !may_collect_all(reach, level)));
    reach_free(reach);
    return proved;
}

Solution solve(const Level *level, const SolveOptions *asked) {
    SolveOptions options = *asked;
    if (options.node_budget == 0)
        options.node_budget = SOLVE_DEFAULT_NODES;
    const bool unreachable = is_proved_unreachable(level, &options);
    if (unreachable)
        options.node_budget = least_of(options.node_budget, NODES_TO_EXPLORE);

    Solution solution = attempt(level, options);
    if (solution.verdict == VERDICT_SOLVED && solution.hits > 0)
        return polished(solution, level, options);
    if (solution.verdict != VERDICT_SOLVED && unreachable)
        solution.verdict = VERDICT_UNREACHABLE;
    return solution;
}

void solution_free(Solution *solution) {
    free(solution->commands);
    solution->commands = NULL;
    solution->ticks = 0;
}
