/* Which states count as the same. Hardly two worlds are equal to the last bit, so the search merges
 * those that differ only in what will not matter soon: fractions of a cell, small changes of speed,
 * and things far from the hero. That loses some runs, which is why a search that fails proves
 * nothing. */
#ifndef SOLVE_LIKENESS_H
#define SOLVE_LIKENESS_H

#include "solve/moves.h"
#include "solve/tally.h"

/* Of states that share this hash, only the first is followed up. */
Hash likeness_of_state(const Game *game, const Level *level);

/* Much coarser: where the hero is, and what is there to step onto. States that share this hash are
 * followed up ever more reluctantly. */
Hash likeness_of_place(const Game *game, const Level *level);

#endif
