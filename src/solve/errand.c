#include "solve/errand.h"

#include "solve/likeness.h"
#include "solve/survey.h"

/* In the units of a Cost. */
enum {
    PENALTY_HIT = 150,
    GAIN_PER_TICK = 2,  /* the most that a hero in mid-air is believed to gain on the goal */
    LOSS_PER_MOVE = 60, /* and to lose */
};

Errand errand_new(Goal goal, int number) {
    return (Errand){.goal = goal, .name = hash_with(-1U, number), .nearest = COST_MAX};
}

void errand_drop_field(Errand *errand) {
    field_free(errand->field);
    errand->field = NULL;
}

void errand_free(Errand *errand) {
    queue_free(&errand->open);
    errand_drop_field(errand);
}

/* Among equals the newest comes first, which saves playing moves again. */
static void push(Errand *errand, Search *search, NodeId node, Cost priority) {
    if (node != NO_NODE)
        search_allocated(search, queue_push(&errand->open, (Ticket){priority, ~(uint32_t)node}));
}

void errand_enter(Errand *errand, Search *search, NodeId node) {
    push(errand, search, node, errand->first);
}

static void add_source(Point feet, Cost awkwardness, void *field) {
    field_add_source(field, feet, awkwardness);
}

static bool make_field(Errand *errand, Search *search, const Situation *situation) {
    errand->field = survey_field(search, situation, FIELD_TO_SOURCES);
    if (!errand->field)
        return false;
    const World *world = search->parent.world;
    goal_visit_spots(&errand->goal, world, search->level, add_source, errand->field);
    errand->first = field_cost(errand->field, hero_feet(&world->hero), COST_MAX);
    return true;
}

static Cost cost_less(Cost cost, int amount) {
    return cost > (Cost)amount ? cost - (Cost)amount : 0;
}

/* The field takes a hero in mid-air to have all the jump left that the cell could use, so there it
 * is trusted only a little further than for the state before. */
static Cost estimate(const Errand *errand, const Hero *hero, Cost before, int ticks) {
    const Point feet = hero_feet(hero);
    if (hero_has_footing(hero))
        return field_cost(errand->field, feet, COST_MAX);
    const Cost most = before + LOSS_PER_MOVE, least = cost_less(before, GAIN_PER_TICK * ticks);
    const Cost cost = hero->body.vy > 0 && hero->grace_ticks == 0
                          ? field_cost_falling(errand->field, feet, most)
                          : field_cost(errand->field, feet, most);
    return cost > least ? cost : least;
}

/* A little against a hero who is not running toward the goal. */
static Cost heading_penalty(const Errand *errand, const Hero *hero, Cost here) {
    const Point feet = hero_feet(hero);
    const Point ahead = {feet.x + int_sign(hero->body.vx), feet.y};
    const bool gaining = hero->body.vx && field_cost(errand->field, ahead, here) < here;
    return gaining ? 0 : 2;
}

static Cost visit_penalty(int visits) {
    visits = int_min(visits, 20000);
    return (Cost)(visits + visits * visits / 8);
}

static void note_progress(Errand *errand, Search *search, NodeId node, Cost cost) {
    errand->nearest = cost;
    if (errand->goal.kind != GOAL_EXIT && errand->goal.kind != GOAL_BOSS)
        return;
    const Level *level = search->level;
    const int whole = int_max(cost_steps(errand->first), 2 * level->width);
    const uint64_t bosses = (uint64_t)search->child.world->bosses_left;
    search_note_progress(search, node, (2 * bosses + 1) << 32 | cost,
                         100 - 100 * cost_steps(cost) / whole);
}

/* Files the move last tried, and returns the key that counts visits to where it leads. */
static Hash file_child(Errand *errand, Search *search, int move, Cost before, Change change) {
    const Game *child = &search->child;
    const Hero *hero = &child->world->hero;
    const Move *played = &search->moves->list[move];
    const NodeId node = search_keep(search, move);
    if (node == NO_NODE)
        return 0;
    /* Once a change has begun, the goal is to see it through. */
    const Cost cost = change == CHANGE_UNDER_WAY ? cost_less(before, played->ticks)
                                                 : estimate(errand, hero, before, played->ticks);
    *tree_note(search->tree, node) = cost;
    if (change == CHANGE_NONE && hero_has_footing(hero) && cost < errand->nearest)
        note_progress(errand, search, node, cost);

    const Hash place = hash_with(errand->name ^ likeness_of_place(child, search->level), change);
    const Cost penalty = visit_penalty(*search_count(search, place)) +
                         heading_penalty(errand, hero, cost) + (Cost)played->reluctance +
                         (Cost)(child->hits * PENALTY_HIT);
    push(errand, search, node, cost + penalty + (change == CHANGE_NONE ? 8 : 0));
    return place;
}

/* Returns true if a move left the situation. */
static bool expand(Errand *errand, Search *search, const Outing *outing, NodeId node) {
    search_visit(search, node);
    const Hero *hero = &search->parent.world->hero;
    Cost before = *tree_note(search->tree, node);
    if (before == UINT32_MAX)
        before = field_cost(errand->field, hero_feet(hero), COST_MAX);

    Hash places[MOVES_MAX];
    int place_count = 0;
    bool changed = false;
    for (int move = 0; move < search->moves->count; move++) {
        if (!search_try(search, move) ||
            (*search_count(search,
                           errand->name ^ likeness_of_state(&search->child, search->level)))++)
            continue;
        const Change change =
            situation_change(outing->situation, outing->puzzle, search, &errand->goal);
        if (change != CHANGE_DONE)
            places[place_count++] = file_child(errand, search, move, before, change);
        else if (!changed)
            outing->on_change(move, outing->context);
        changed |= change == CHANGE_DONE;
    }
    /* Counted only now, so that the order of the moves favours none. */
    while (place_count > 0)
        ++*search_count(search, places[--place_count]);
    return changed;
}

bool errand_run(Errand *errand, Search *search, const Outing *outing) {
    if (!errand->field && !make_field(errand, search, outing->situation))
        return false;
    const Cost was = errand->nearest;
    const long end = search_nodes_spent(search) + outing->nodes;
    bool changed = false;
    while (!changed && !errand_is_exhausted(errand) && search_is_running(search) &&
           search_nodes_spent(search) < end)
        changed = expand(errand, search, outing, (NodeId)~queue_pop(&errand->open).item);
    search_spend_on_cells(search, field_take_work(errand->field));
    return !changed && errand->nearest < was;
}
