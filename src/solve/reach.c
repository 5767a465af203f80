#include "solve/reach.h"

#include <stdlib.h>

/* The cells are those of the level, under one row that stands for the whole sky. */
struct Reach {
    const Level *level;
    bool *visited;
    bool finishes;
};

static size_t index_of(const Level *level, Point cell) {
    return (size_t)(cell.y + 1) * (size_t)level->width + (size_t)cell.x;
}

static bool may_open(const Level *level, Point at) {
    if (at.y == -1)
        return at.x >= 0 && at.x < level->width;
    if (!level_contains(level, at.x, at.y))
        return false;
    const TileId tile = level_cell(level, at.x, at.y)->tile;
    return !(tile_kinds[tile].flags & TILE_IS_SOLID) || tile == TILE_BRICK || tile == TILE_DOOR ||
           tile == TILE_GATE;
}

Reach *reach_new(const Level *level) {
    const size_t cells = index_of(level, (Point){0, level->height});
    Reach *reach = malloc(sizeof *reach);
    bool *visited = calloc(cells, sizeof *visited);
    Point *stack = malloc(cells * sizeof *stack);
    if (!reach || !visited || !stack) {
        free(reach);
        free(visited);
        free(stack);
        return NULL;
    }
    *reach = (Reach){level, visited, level->mode != MODE_PLATFORM};
    size_t count = 0;
    stack[count++] = level->start;
    visited[index_of(level, level->start)] = true;
    while (count > 0) {
        const Point at = stack[--count];
        reach->finishes |= at.y >= 0 && level_cell(level, at.x, at.y)->tile == TILE_EXIT;
        for (int i = 0; i < 9; i++) {
            const Point next = {at.x + i % 3 - 1, at.y + i / 3 - 1};
            if (may_open(level, next) && !visited[index_of(level, next)]) {
                visited[index_of(level, next)] = true;
                stack[count++] = next;
            }
        }
    }
    free(stack);
    return reach;
}

void reach_free(Reach *reach) {
    if (reach)
        free(reach->visited);
    free(reach);
}

bool reach_may_finish(const Reach *reach) {
    return reach->finishes;
}

bool reach_may_visit(const Reach *reach, Point feet) {
    return reach->visited[index_of(reach->level, feet)];
}

bool reach_may_collect(const Reach *reach, Point cell) {
    for (Point at = {0, cell.y}; at.y <= cell.y + 2; at.y++)
        for (at.x = cell.x - 1; at.x <= cell.x + 1; at.x++)
            if (level_contains(reach->level, at.x, at.y) && reach_may_visit(reach, at))
                return true;
    return false;
}
