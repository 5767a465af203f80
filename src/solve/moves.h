/* The choices that the search has at each turn. A move lasts a few ticks. With a keyboard that
 * reports releases it is a command held throughout; on a legacy keyboard it is one thing that a
 * finger does, and the game's own inference decides the commands. */
#ifndef SOLVE_MOVES_H
#define SOLVE_MOVES_H

#include "solve/typist.h"

enum { MOVES_MAX = 16 };

/* Everything that a move changes. */
typedef struct {
    World *world;
    Typist typist; /* idle unless the moves are legacy_moves */
    int hits;      /* times hurt so far */
} Game;

typedef enum {
    FINGER_UNUSED, /* `command` goes straight to the world */
    FINGER_TAP,
    FINGER_SHIFT_TAP,
    FINGER_HOLD,
    FINGER_STAY,
    FINGER_LIFT,
} Finger;

typedef struct {
    int ticks;
    Command command;
    Finger finger;
    Action key;
    int reluctance; /* added to the priority, so that plainer moves are followed up first */
    /* Optional. False where the move would only repeat what another does. */
    bool (*useful)(const Game *game, const Level *level);
} Move;

typedef struct {
    const Move *list;
    int count;
} Moves;

extern const Moves held_moves, legacy_moves;

bool move_is_useful(const Move *move, const Game *game, const Level *level);

/* Plays until the move, the game or the hero's life ends. Stores each tick's command at its tick's
 * index in `run`, unless that is NULL. */
void move_play(const Move *move, Game *game, const Level *level, Command *run);

#endif
