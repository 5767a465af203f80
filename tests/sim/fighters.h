/* Two imperfect players, for measuring whether a one-screen fight is fair. The sentry never moves.
 * The novice dodges what it can see, at a legacy keyboard, one key at a time and over a slow link.
 * Neither looks ahead, reads an enemy's private state, or goes for a pick-up. */
#ifndef TESTS_SIM_FIGHTERS_H
#define TESTS_SIM_FIGHTERS_H

#include "sim/world.h"

enum {
    FIGHT_TICKS_MAX = 300 * TICKS_PER_SECOND,
    NOVICE_LAG_TICKS = 9,       /* 150 ms */
    NOVICE_REACTION_TICKS = 15, /* 250 ms more, for anything new */
};

typedef struct {
    bool won;
    int ticks;
    int hits; /* taken, deaths included */
} Bout;

/* Stands in one column, turns toward the first enemy, and holds fire. */
Bout sentry_fight(const Level *level, int column);
/* `map` is the text of a map no wider than FRAME_COLUMNS. */
Bout novice_fight(const char *map, uint32_t seed);

#endif
