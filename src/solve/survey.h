/* Sizes up a situation without playing: how much still stands between the hero and the end, and
 * which goals are worth setting out for. Both are in points, and fewer is better. */
#ifndef SOLVE_SURVEY_H
#define SOLVE_SURVEY_H

#include "solve/situation.h"

enum { PROSPECTS_MAX = 24 };

typedef struct {
    Goal goal;
    int points; /* against trying it first */
} Prospect;

typedef struct {
    int points;
    Prospect prospects[PROSPECTS_MAX]; /* the best first */
    int prospect_count;
} Survey;

/* Visits the situation's entry. */
Survey survey_situation(Search *search, const Puzzle *puzzle, const Situation *situation);

/* A field over the situation, with no sources yet. Visits its entry. NULL if memory runs out. */
Field *survey_field(Search *search, const Situation *situation, FieldWay way);

#endif
