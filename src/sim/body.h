/* A body is a box of whole cells with a velocity finer than a cell. Speed piles up in a remainder
 * for each axis, and the box steps one cell whenever that passes half a cell. Each step is tested
 * before it is taken, so a body stops flush against a solid and cannot tunnel. */
#ifndef SIM_BODY_H
#define SIM_BODY_H

#include "sim/box.h"

enum {
    TICKS_PER_SECOND = 60,
    /* With 60 x 60 units to the cell, an acceleration in cells/s^2 is the same number in units a
     * tick each tick, and whole speeds in cells/s are exact. */
    UNITS_PER_CELL = TICKS_PER_SECOND * TICKS_PER_SECOND,
};

/* Cells a second, as units a tick. */
#define SPEED(cells_per_second) ((cells_per_second)*TICKS_PER_SECOND)

typedef struct Sim Sim;

typedef struct {
    Box box;
    int rx, ry; /* remainders, within half a cell of 0 */
    int vx, vy; /* units a tick */
    bool grounded;
} Body;

/* Adds a tick of speed to a remainder, and takes out the whole cells now due, signed. */
static inline int remainder_advance(int *remainder, int speed) {
    const int total = *remainder + speed;
    const int cells = (total + int_sign(total) * (UNITS_PER_CELL / 2 - 1)) / UNITS_PER_CELL;
    *remainder = total - cells * UNITS_PER_CELL;
    return cells;
}

/* Takes one step sideways, following any slope. Returns false if blocked. */
bool body_step_x(const Sim *sim, Body *body, int direction);

/* Each moves by a tick of velocity. When blocked, it zeroes that velocity and returns false. */
bool body_move_x(const Sim *sim, Body *body);
bool body_move_y(const Sim *sim, Body *body);

/* A tick of gravity and of any conveyor underfoot, then body_move_y. Keeps `grounded` true. */
void body_fall(const Sim *sim, Body *body);

/* The speed of the conveyor underfoot, signed; 0 if there is none. */
int body_belt_speed(const Sim *sim, const Body *body);

#endif
