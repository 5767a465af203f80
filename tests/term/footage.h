/* The frames of a fixed run through a map, as the play screen draws them. The run is the solver's,
 * which is the same on every machine.
 *
 *     Footage footage = footage_new(map_read(path));
 *     while (footage_step(&footage))
 *         footage_draw(&footage, DETAIL_FULL, &grid);
 *     footage_free(&footage);
 */
#ifndef TERM_FOOTAGE_H
#define TERM_FOOTAGE_H

#include "map/map.h"
#include "solve/solve.h"
#include "view/scene.h"

typedef struct {
    Map *map;
    Solution run; /* the furthest found, if a short search finds no win */
    World *world;
    Scene *scene;
} Footage;

/* Takes the map. */
Footage footage_new(Map *map);
void footage_free(Footage *footage);

void footage_rewind(Footage *footage);
/* False once the run is over. */
bool footage_step(Footage *footage);
void footage_draw(const Footage *footage, Detail detail, Grid *grid);

#endif
