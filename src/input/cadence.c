#include "input/cadence.h"

#include <stdlib.h>

#include "sim/box.h"

enum {
    JITTER_MS = 40,
    SLACK_MS = 10,      /* for the scheduler */
    DELAY_MIN_MS = 150, /* gaps outside these bounds are not a repeat delay */
    DELAY_MAX_MS = 1100,
    DELAY_ASSUMED_MS = 660, /* X11's */
    INTERVAL_MAX_MS = 85,   /* macOS's */
    SHORT_GAP_MS = INTERVAL_MAX_MS + JITTER_MS + SLACK_MS,
    LESSON_REPEATS = 4, /* enough to average the jitter out */
    LESSONS_ENOUGH = 3,
};

Cadence cadence_new(void) {
    return (Cadence){.delay = DELAY_ASSUMED_MS, .interval = INTERVAL_MAX_MS, .action = ACTION_NONE};
}

/* Too short a delay would stall the hero, while too long a one adds a column to a tap. So the
 * estimate jumps up, and only drifts down. */
static void cadence_learn_delay(Cadence *cadence, int delay) {
    if (cadence->lessons == 0 || delay > cadence->delay)
        cadence->delay = delay;
    else if (cadence->delay - delay > 2 * JITTER_MS)
        cadence->delay = (cadence->delay + delay) / 2; /* another keyboard, as after tmux attach */
    cadence->lessons = int_min(cadence->lessons + 1, LESSONS_ENOUGH);
}

static void cadence_learn(Cadence *cadence) {
    const int interval = cadence->streak_ms / cadence->streak;
    if (interval > INTERVAL_MAX_MS + JITTER_MS / LESSON_REPEATS)
        return; /* a drumming finger */
    if (cadence->broken || cadence->lead_in < DELAY_MIN_MS)
        return; /* keys that were held up arrive in a burst */
    cadence->interval = int_min(interval, INTERVAL_MAX_MS);
    if (cadence->streak == LESSON_REPEATS)
        cadence_learn_delay(cadence, cadence->lead_in);
}

static bool cadence_expects(const Cadence *cadence, int gap) {
    if (cadence->lessons == 0)
        return gap >= DELAY_MIN_MS && gap <= cadence_first_wait(cadence);
    return abs(gap - cadence->delay) <= 2 * JITTER_MS;
}

static Beat cadence_note_long_gap(Cadence *cadence, int gap) {
    cadence->broken = cadence->streak > 1;
    cadence->streak = cadence->streak_ms = 0;
    cadence->lead_in = gap;
    return cadence_expects(cadence, gap) ? BEAT_DOUBTFUL : BEAT_PRESS;
}

static Beat cadence_note_short_gap(Cadence *cadence, int gap) {
    enum { STREAK_MAX = 1000 };
    if (cadence->streak < STREAK_MAX) {
        cadence->streak++;
        cadence->streak_ms += gap;
    }
    if (cadence->streak >= LESSON_REPEATS)
        cadence_learn(cadence);
    const bool double_tap = cadence->streak == 1 && cadence->lead_in == 0;
    return double_tap ? BEAT_PRESS : BEAT_REPEAT;
}

Beat cadence_note(Cadence *cadence, Action action, Milliseconds now) {
    const Milliseconds gap = now - cadence->last;
    const bool related = action == cadence->action && gap <= DELAY_MAX_MS;
    cadence->action = action;
    cadence->last = now;
    if (!related) {
        cadence->streak = 0;
        return cadence_note_long_gap(cadence, 0);
    }
    return gap <= SHORT_GAP_MS ? cadence_note_short_gap(cadence, (int)gap)
                               : cadence_note_long_gap(cadence, (int)gap);
}

int cadence_first_wait(const Cadence *cadence) {
    /* The first few measurements may all have been short by the jitter. */
    return cadence->delay + (cadence->lessons < LESSONS_ENOUGH ? 2 * JITTER_MS : JITTER_MS);
}

int cadence_next_wait(const Cadence *cadence) {
    return int_min(cadence->interval + JITTER_MS + 2 * SLACK_MS, SHORT_GAP_MS);
}
