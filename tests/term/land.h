/* An endless map to paint, with sky, long runs of one character, and texture in every style. */
#ifndef TERM_LAND_H
#define TERM_LAND_H

#include "view/grid.h"

/* Replaces the grid by a frame that looks at `origin`, between two fixed rows. */
void land_draw(Grid *grid, Point origin);

/* The same numbers always give the same result. */
uint32_t land_noise(int a, int b);
Style land_style(uint32_t noise);

#endif
