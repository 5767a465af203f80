/* Growable arrays, kept by their owners as a pointer, a count and a capacity. */
#ifndef SOLVE_ARRAY_H
#define SOLVE_ARRAY_H

#include <stdlib.h>

/* Returns the array, moved if need be, with room for one more item after `count`; or NULL, leaving
 * it as it was, if memory runs out. */
static inline void *array_with_room(void *items, int count, int *capacity, size_t item_size) {
    if (count < *capacity)
        return items;
    const int wanted = *capacity ? *capacity + *capacity / 2 : 16;
    void *moved = realloc(items, (size_t)wanted * item_size);
    if (moved)
        *capacity = wanted;
    return moved;
}

#endif
