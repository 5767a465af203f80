/* The save database: score tables, medals, best runs and resume points, in one SQLite file that
 * many games may share. It knows nothing of the rules: a run is just text to it.
 *
 * No call waits long or fails loudly. One that cannot do its job says so by its result, a read
 * finding nothing, and store_problem explains. A file that is damaged, or was written by a newer
 * version, is never written to. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include <stdbool.h>
#include <stdint.h>

enum { STORE_SCHEMA = 1, STORE_NAME_SIZE = 32, STORE_TITLE_SIZE = 96 };

typedef struct Store Store;

/* These values are stored, and never change. */
typedef enum { BOARD_LEVEL, BOARD_ENDLESS, BOARD_DAILY, BOARD_SEED, BOARD_KIND_COUNT } BoardKind;

/* A board is one score table. Its kind and map identify it; the title is only shown. */
typedef struct {
    BoardKind kind;
    uint64_t map; /* 0 for BOARD_ENDLESS */
    char title[STORE_TITLE_SIZE];
} Board;

typedef struct {
    char player[STORE_NAME_SIZE];
    int score, ticks;
    int speed;    /* percent; under 100 is an assisted run, which ranks below all others */
    int stage;    /* how far an endless game got; else 0 */
    int64_t time; /* seconds since 1970 */
} Score;

/* A game left at a checkpoint. */
typedef struct {
    Board board;
    char *origin; /* the caller's note of where the map came from */
    uint32_t seed;
    int stage, banked_score, banked_ticks;
    char *run;
} SavePoint;

#endif
