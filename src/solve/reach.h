/* Where the hero could possibly get to. It is a generous estimate, made without playing: no run
 * ever leaves it, so whatever lies outside is proved out of reach, while what lies inside may or
 * may not be attainable. It takes time and memory in proportion to the level's cells. */
#ifndef SOLVE_REACH_H
#define SOLVE_REACH_H

#include "sim/level.h"

typedef struct Reach Reach;

/* The level must be finished, and must outlive the result. Returns NULL if memory runs out. */
Reach *reach_new(const Level *level);
void reach_free(Reach *reach);

/* False proves that no run wins the level. Always true of an invasion or a boss fight. */
bool reach_may_finish(const Reach *reach);

/* False proves that the hero's feet are never in this cell of the level. */
bool reach_may_visit(const Reach *reach, Point feet);

/* False proves that the coin, key, other pick-up or prize block in this cell is never taken. */
bool reach_may_collect(const Reach *reach, Point cell);

#endif
