/* An errand is a best-first search for one goal within one situation. It follows up whichever state
 * is nearest the goal by a distance field, but ever more reluctantly where it has often been, so
 * that it spreads out from a dead end instead of circling there. It runs a little at a time, and
 * hands on each state that has left its situation. */
#ifndef SOLVE_ERRAND_H
#define SOLVE_ERRAND_H

#include "solve/queue.h"
#include "solve/situation.h"

typedef struct {
    Goal goal;
    Hash name; /* keeps its counts apart from other errands' */
    Queue open;
    Field *field;        /* made when needed */
    Cost first, nearest; /* the hero's distances from the goal, with footing */
} Errand;

/* Takes the child of search->visited that has just left the situation, by this move. */
typedef void (*ErrandExit)(int move, void *context);

typedef struct {
    const Puzzle *puzzle;
    const Situation *situation;
    long nodes; /* to spend, about */
    ErrandExit on_change;
    void *context;
} Outing;

Errand errand_new(Goal goal, int number);
void errand_free(Errand *errand);

/* Saves memory until the next run. */
void errand_drop_field(Errand *errand);

/* Adds a state to start from. */
void errand_enter(Errand *errand, Search *search, NodeId node);

/* Searches on. Returns true if the hero got nearer the goal than ever. */
bool errand_run(Errand *errand, Search *search, const Outing *outing);

static inline bool errand_is_exhausted(const Errand *errand) {
    return errand->open.count == 0;
}

#endif
