/* Movement along one axis that lasts for a time, since no release will end it. It runs, then walks
 * in single steps, then stands, and any of the three may be empty.
 *
 * Walking is what hides a keyboard's repeat delay. A press cannot be told from the start of a hold
 * until the first repeat is due, so the hero steps just often enough never to look stuck: a hold
 * flows into a run, and a tap comes to 4 cells at most. */
#ifndef INPUT_PACE_H
#define INPUT_PACE_H

#include "input/cadence.h"

typedef struct {
    Milliseconds run_until;
    Milliseconds next_step;
    Milliseconds held_until; /* after this, the key is taken to be up */
    int direction;           /* -1, 1, or 0 when it is over */
    int steps_left;
    bool asked; /* a key has arrived since the last tick: this tick is no guess */
} Pace;

typedef enum { GAIT_STAND, GAIT_STEP, GAIT_RUN } Gait;

/* One step, and no more. */
void pace_step(Pace *pace, int direction);
/* One step, then a walk for as long as a held key might be silent. */
void pace_walk(Pace *pace, int direction, Milliseconds now, int wait);
/* The same again, except that a step taken a moment ago serves as the first. */
void pace_walk_on(Pace *pace, Milliseconds now, int wait);
/* A run that ends dead unless it is renewed in time. */
void pace_run(Pace *pace, int direction, Milliseconds now, int wait);
/* Keeps the direction, for a run and then some steps. */
void pace_coast(Pace *pace, Milliseconds now, int run_ms, int steps);

/* Call it once for each tick. It clears `asked`. */
Gait pace_advance(Pace *pace, Milliseconds now);

static inline bool pace_is_running(const Pace *pace, Milliseconds now) {
    return now < pace->run_until;
}

#endif
