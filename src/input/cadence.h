/* A terminal without releases sends a held key once, then nothing for a delay, then the same key
 * again at a short interval. A Cadence tells those repeats from presses, and learns the delay and
 * the interval as the player plays. Until then it assumes the slowest keyboard in common use. */
#ifndef INPUT_CADENCE_H
#define INPUT_CADENCE_H

#include "input/bindings.h"

/* Real time, whatever the game's speed, from any start at or after 0. It never runs backward. */
typedef int64_t Milliseconds;

typedef struct {
    int delay, interval; /* in milliseconds, as learnt */
    int lessons;         /* holds that they were learnt from, counted up to a few */

    Action action; /* of the last key */
    Milliseconds last;
    int streak;    /* short gaps in a row, ending at that key */
    int streak_ms; /* their sum */
    int lead_in;   /* the gap before them, or 0 if another key or a long silence came before */
    bool broken;   /* that gap interrupted a streak, so it was the network's doing */
} Cadence;

typedef enum {
    BEAT_PRESS,
    BEAT_DOUBTFUL, /* comes when the first repeat would, and so might a second press */
    BEAT_REPEAT,
} Beat;

Cadence cadence_new(void);

/* Takes every key, with ACTION_NONE for an unbound one. */
Beat cadence_note(Cadence *cadence, Action action, Milliseconds now);

/* The longest that a held key can be silent, jitter included: after a press, and after a repeat. */
int cadence_first_wait(const Cadence *cadence);
int cadence_next_wait(const Cadence *cadence);

#endif
