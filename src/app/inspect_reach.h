/* Tells an author what the hero can certainly never get to, and what stands in the way. */
#ifndef APP_INSPECT_REACH_H
#define APP_INSPECT_REACH_H

#include "map/map.h"

/* Adds to the diagnostics of a map that has a draft: an error if no exit can be reached, and
 * warnings for pick-ups, prize blocks and spare exits. */
void inspect_reach(Map *map);

#endif
