/* What the strategies share: the tree of states, two games to try moves with, the budget, and the
 * best result so far. A strategy visits a node, tries each move from it, and keeps the children
 * that it likes:
 *
 *     search_visit(search, node);
 *     for (int move = 0; move < search->moves->count; move++)
 *         if (search_try(search, move) && looks_good(&search->child))
 *             remember(search_keep(search, move));
 */
#ifndef SOLVE_SEARCH_H
#define SOLVE_SEARCH_H

#include "solve/solve.h"
#include "solve/tally.h"
#include "solve/tree.h"

typedef struct {
    const Level *level;
    SolveOptions options; /* with the budget filled in */
    const Moves *moves;
    Tree *tree;
    NodeId visited;
    Game parent, child; /* the node visited, and the last move tried from it */

    long work, next_report;
    bool out_of_memory;
    NodeId winner; /* NO_NODE until a move wins */

    NodeId furthest;
    uint64_t least_left; /* by the strategies' own measure */
    int percent;

    Tally tally; /* for all the counting that the strategies do */
    int spare_count;
} Search;

/* Returns false if memory runs out; call search_free either way. */
bool search_init(Search *search, const Level *level, SolveOptions options);
void search_free(Search *search);

/* False once the level is won, or the budget or memory has run out. */
bool search_is_running(const Search *search);
long search_nodes_spent(const Search *search);

/* Charges other work to the budget, so that the budget bounds the time. */
void search_spend_on_cells(Search *search, long cells);

/* Passes on whether an allocation worked, and ends the search if not. */
bool search_allocated(Search *search, bool succeeded);

void search_visit(Search *search, NodeId node);

/* Plays a move from the visited node into `child`. Returns false if there is nothing to follow up:
 * the move is useless, breaks the options' terms, kills the hero, or ends the search by winning. */
bool search_try(Search *search, int move);

/* Adds the visited node's child to the tree. Returns NO_NODE if memory runs out. */
NodeId search_keep(Search *search, int move);

/* The count under a key, as tally_at gives it, but never NULL. */
int *search_count(Search *search, Hash key);

bool world_has_all_coins(const World *world, const Level *level);

/* Offers a node as the furthest yet: the one with least left to do. */
void search_note_progress(Search *search, NodeId node, uint64_t left, int percent);

#endif
