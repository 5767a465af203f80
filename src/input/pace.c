#include "input/pace.h"

#include "sim/box.h"

enum {
    /* After 200 ms in one cell the hero looks stuck. Both of these leave time for a tick. */
    STALL_MS = 190,
    STEP_MS = 180,
    GUESSED_STEPS_MAX = 3,
    JUST_NOW_MS = 40,
};

void pace_step(Pace *pace, int direction) {
    *pace = (Pace){.direction = direction, .asked = true};
}

void pace_walk(Pace *pace, int direction, Milliseconds now, int wait) {
    pace_step(pace, direction);
    pace->steps_left = int_min((wait - STALL_MS + STEP_MS - 1) / STEP_MS, GUESSED_STEPS_MAX);
    pace->next_step = now + STEP_MS;
    pace->held_until = now + wait;
}

void pace_walk_on(Pace *pace, Milliseconds now, int wait) {
    const Milliseconds next_step = pace->next_step;
    const bool just_stepped =
        !pace->asked && !pace_is_running(pace, now) && now - (next_step - STEP_MS) < JUST_NOW_MS;
    pace_walk(pace, pace->direction, now, wait);
    if (just_stepped) {
        pace->asked = false;
        pace->next_step = next_step;
    }
}

void pace_run(Pace *pace, int direction, Milliseconds now, int wait) {
    pace_step(pace, direction);
    pace->run_until = pace->held_until = now + wait;
}

void pace_coast(Pace *pace, Milliseconds now, int run_ms, int steps) {
    pace->run_until = now + run_ms;
    pace->steps_left = steps;
    pace->next_step = pace->run_until + STEP_MS / 2;
    pace->held_until = pace->run_until + (Milliseconds)steps * STEP_MS;
}

Gait pace_advance(Pace *pace, Milliseconds now) {
    const bool asked = pace->asked;
    pace->asked = false;
    if (pace_is_running(pace, now))
        return GAIT_RUN;
    if (asked)
        return GAIT_STEP;
    if (pace->steps_left > 0 && now >= pace->next_step) {
        pace->steps_left--;
        pace->next_step = now + STEP_MS;
        return GAIT_STEP;
    }
    if (pace->steps_left <= 0 && now >= pace->held_until)
        *pace = (Pace){0};
    return GAIT_STAND;
}
