#include "solve/errand.h"

#include "solve/array.h"
#include "solve/place.h"
#include "solve/sally.h"
#include "solve/survey.h"

enum {
    /* In the steps of a Cost. */
    PENALTY_TOLL = 30,
    PENALTY_HIT = 150,
    PENALTY_AIRBORNE = 12,

    LOOK_TOLLS = 6,    /* beyond a sally's start: how far the field is spread to rank a place */
    SALLIES_MAX = 600, /* from one place */
    SALLY_TICKS_MAX = 300,
};

typedef struct Place {
    NodeId soonest; /* which makes for a brisk run */
    NodeId another; /* in case that one comes at a bad moment */
    int tick;       /* of the soonest */
    int arrivals, sallies;
    Cost cost;
    uint32_t rank; /* before any sally */
} Place;

Errand errand_new(Goal goal) {
    return (Errand){.goal = goal, .nearest = COST_MAX, .nearest_node = NO_NODE};
}

void errand_drop_field(Errand *errand) {
    field_free(errand->field);
    errand->field = NULL;
}

void errand_free(Errand *errand) {
    free(errand->places);
    tally_free(&errand->numbers);
    queue_free(&errand->open);
    queue_free(&errand->entries);
    errand_drop_field(errand);
}

void errand_enter(Errand *errand, Search *search, NodeId node) {
    search_allocated(search, queue_push(&errand->entries, (Ticket){.item = (uint32_t)node}));
}

static void add_source(Point feet, Cost awkwardness, void *field) {
    field_add_source(field, feet, awkwardness);
}

static bool make_field(Errand *errand, Search *search, const Situation *situation) {
    errand->field = survey_field(search, situation, FIELD_TO_SOURCES);
    if (errand->field)
        goal_visit_spots(&errand->goal, search->game.world, search->level, add_source,
                         errand->field);
    return errand->field;
}

static void list_place(Errand *errand, Search *search, int number) {
    const Place *place = &errand->places[number];
    const uint32_t weariness = (uint32_t)(place->sallies + place->sallies * place->sallies / 8);
    if (place->sallies < SALLIES_MAX)
        search_allocated(search, queue_push(&errand->open,
                                            (Ticket){place->rank + weariness, ~(uint32_t)number}));
}

static Place place_of_game(const Errand *errand, Search *search, Cost limit) {
    const Hero *hero = &search->game.world->hero;
    const bool airborne = !hero_has_footing(hero);
    const Cost cost = (airborne && hero->body.vy > 0 ? field_cost_falling : field_cost)(
        errand->field, hero_feet(hero), limit);
    const NodeId node = search_keep(search);
    return (Place){
        .soonest = node,
        .another = node,
        .tick = search->game.world->tick,
        .cost = cost,
        .rank = (uint32_t)(cost_tolls(cost) * PENALTY_TOLL + cost_steps(cost) +
                           search->game.hits * PENALTY_HIT + airborne * PENALTY_AIRBORNE),
    };
}

static void add_place(Errand *errand, Search *search, Place place) {
    Place *places =
        array_with_room(errand->places, errand->place_count, &errand->place_capacity, sizeof place);
    if (!search_allocated(search, places))
        return;
    errand->places = places;
    places[errand->place_count] = place;
    list_place(errand, search, errand->place_count++);
    if (place.cost < errand->nearest && hero_has_footing(&search->game.world->hero)) {
        errand->nearest = place.cost;
        errand->nearest_node = place.soonest;
    }
}

static void revisit(Place *place, Search *search) {
    const int tick = search->game.world->tick;
    if (tick < place->tick) {
        place->soonest = search_keep(search);
        place->tick = tick;
    } else if (search_roll(search, int_min(++place->arrivals, 16)) == 0) {
        place->another = search_keep(search);
    }
}

/* Files the search's game under its place, and returns that place's hash. */
static void file_game(Errand *errand, Search *search, Hash hash, Cost limit) {
    int *number = tally_at(&errand->numbers, hash);
    if (!search_allocated(search, number))
        return;
    if (*number) {
        revisit(&errand->places[*number - 1], search);
    } else {
        *number = errand->place_count + 1;
        add_place(errand, search, place_of_game(errand, search, limit));
    }
}

/* Returns true if it attained the goal, or came upon a new situation. */
static bool sally_from(Errand *errand, Search *search, const Outing *outing, Place place) {
    search_visit(search,
                 place.sallies >= 2 && search_roll(search, 2) ? place.another : place.soonest);
    Sally sally = {search, &errand->goal, errand->field, place.cost, place.sallies, .ticks = 0};
    Hash last = 0;
    while (sally.ticks < SALLY_TICKS_MAX && sally_play(&sally)) {
        const Change change =
            situation_change(outing->situation, outing->puzzle, search, &errand->goal);
        if (change == CHANGE_UNWANTED)
            break;
        if (change == CHANGE_DONE)
            return outing->on_change(outing->context) ||
                   goal_is_attained(&errand->goal, search->game.world);
        if (change == CHANGE_UNDER_WAY || !place_is_junction(search->game.world))
            continue;
        const Hash hash = place_hash(&search->game, search->level);
        const bool over = sally_is_over(&sally);
        if (hash != last || over)
            file_game(errand, search, hash, place.cost + LOOK_TOLLS * COST_TOLL);
        last = hash;
        if (over)
            break;
    }
    return false;
}

Progress errand_run(Errand *errand, Search *search, const Outing *outing) {
    if (!errand->field && !make_field(errand, search, outing->situation))
        return PROGRESS_NONE;
    const Cost was = errand->nearest;
    while (errand->entries.count > 0) {
        search_visit(search, (NodeId)queue_pop(&errand->entries).item);
        file_game(errand, search, place_hash(&search->game, search->level), COST_MAX);
    }
    const long end = search_nodes_spent(search) + outing->nodes;
    bool changed = false;
    while (!changed && !errand_is_exhausted(errand) && search_is_running(search) &&
           search_nodes_spent(search) < end) {
        const int number = (int)~queue_pop(&errand->open).item;
        changed = sally_from(errand, search, outing, errand->places[number]);
        errand->places[number].sallies++;
        list_place(errand, search, number);
    }
    search_spend_on_cells(search, field_take_work(errand->field));
    if (changed && goal_is_attained(&errand->goal, search->game.world) &&
        search->game.hits == outing->hits)
        return PROGRESS_DONE;
    return !changed && errand->nearest < was ? PROGRESS_NEARER : PROGRESS_NONE;
}
