/* A grid of glyphs on its way to being an imported map, and the repairs that make it playable.
 * Private to src/map. */
#ifndef MAP_CANVAS_H
#define MAP_CANVAS_H

#include "map/legend.h"

typedef struct {
    const Legend *legend;
    int width, height;
    char *glyphs; /* row by row, with spaces for air */
} Canvas;

static inline char *canvas_at(const Canvas *canvas, int x, int y) {
    return &canvas->glyphs[(size_t)y * (size_t)canvas->width + (size_t)x];
}

/* Erases enemies that are wider here than the gap that they were put in. */
void canvas_drop_cramped(Canvas *canvas);
/* Leaves one start and one exit, each on the ground: where the level marks them, or else at its two
 * ends. Returns false if there is no ground for them. */
bool canvas_settle_ends(Canvas *canvas);

#endif
