#include "input/pace.h"

#include "sim/box.h"

enum {
    STALL_MS = 200, /* any longer in one cell, and the hero looks stuck */
    STEP_MS = 180,  /* the next tick after this is still within STALL_MS */
    GUESSED_STEPS_MAX = 3,
    JUST_NOW_MS = 60,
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

bool pace_just_stepped(const Pace *pace, Milliseconds now) {
    return pace->direction && !pace_is_running(pace, now) &&
           now - (pace->next_step - STEP_MS) < JUST_NOW_MS;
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
