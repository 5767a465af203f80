#include "map/sketch.h"

/* An end is looked for this far in from the outermost ground, which may be the top of a wall. */
enum { END_COLUMNS = 6, NOWHERE = -1 };

static const Meaning *meaning_at(const Sketch *sketch, int x, int y) {
    bool inside = x >= 0 && x < sketch->width && y >= 0 && y < sketch->height;
    return &sketch->legend->of[inside ? *sketch_at(sketch, x, y) : ' '];
}

static unsigned tile_flags_at(const Sketch *sketch, int x, int y) {
    if (x < 0 || x >= sketch->width)
        return TILE_IS_SOLID;
    return tile_kinds[meaning_at(sketch, x, y)->cell.tile].flags;
}

static bool is_clear(const Sketch *sketch, Box box) {
    for (int y = box.y; y < box.y + box.h; y++)
        for (int x = box.x; x < box.x + box.w; x++)
            if (tile_flags_at(sketch, x, y) & TILE_IS_SOLID)
                return false;
    return true;
}

static bool has_room(const Sketch *sketch, Box box, Point feet) {
    box.y = feet.y - box.h + 1;
    for (box.x = feet.x - box.w + 1; box.x <= feet.x; box.x++)
        if (is_clear(sketch, box))
            return true;
    return false;
}

void sketch_drop_cramped(Sketch *sketch) {
    for (int y = 0; y < sketch->height; y++)
        for (int x = 0; x < sketch->width; x++) {
            const Meaning *meaning = meaning_at(sketch, x, y);
            if (meaning->role == ROLE_ENTITY &&
                !(entity_kinds[meaning->placement.kind]->flags & ENTITY_IS_SIZED) &&
                !has_room(sketch, meaning->placement.box, (Point){x, y}))
                *sketch_at(sketch, x, y) = ' ';
        }
}

static bool is_start(const Meaning *meaning) {
    return meaning->role == ROLE_START;
}

static bool is_exit(const Meaning *meaning) {
    return meaning->cell.tile == TILE_EXIT;
}

static bool can_stand(const Sketch *sketch, int x, int y) {
    const Meaning *here = meaning_at(sketch, x, y);
    bool vacant =
        here->role == ROLE_NONE || here->cell.tile == TILE_SCENERY || here->cell.tile == TILE_COIN;
    unsigned floor = tile_flags_at(sketch, x, y + 1);
    return vacant && floor & (TILE_IS_SOLID | TILE_IS_LEDGE) && !(floor & TILE_IS_HARMFUL) &&
           !(tile_flags_at(sketch, x, y - 1) & TILE_IS_SOLID);
}

/* Erases every such mark, and gives where the last of them was. */
static Point take_marks(Sketch *sketch, bool (*is_mark)(const Meaning *meaning)) {
    Point last = {NOWHERE, NOWHERE};
    for (int x = 0; x < sketch->width; x++)
        for (int y = 0; y < sketch->height; y++)
            if (is_mark(meaning_at(sketch, x, y))) {
                *sketch_at(sketch, x, y) = ' ';
                last = (Point){x, y};
            }
    return last;
}

static Point ground_under(const Sketch *sketch, Point mark) {
    for (; mark.x != NOWHERE && mark.y < sketch->height; mark.y++)
        if (can_stand(sketch, mark.x, mark.y))
            return mark;
    return (Point){NOWHERE, NOWHERE};
}

/* The lowest ground near the first that is met, going from column x by `step`. */
static Point ground_from(const Sketch *sketch, int x, int step) {
    Point lowest = {NOWHERE, NOWHERE};
    for (int left = END_COLUMNS; left > 0 && x >= 0 && x < sketch->width; x += step) {
        for (int y = lowest.y + 1; y < sketch->height; y++)
            if (can_stand(sketch, x, y))
                lowest = (Point){x, y};
        left -= lowest.x != NOWHERE;
    }
    return lowest;
}

static bool settle(Sketch *sketch, Point mark, int step, char glyph) {
    Point at = ground_under(sketch, mark);
    if (at.x == NOWHERE && mark.x != NOWHERE)
        at = ground_from(sketch, mark.x, step);
    if (at.x == NOWHERE)
        at = ground_from(sketch, step > 0 ? 0 : sketch->width - 1, step);
    if (at.x != NOWHERE)
        *sketch_at(sketch, at.x, at.y) = glyph;
    return at.x != NOWHERE;
}

bool sketch_settle_ends(Sketch *sketch) {
    Point start = take_marks(sketch, is_start), finish = take_marks(sketch, is_exit);
    return settle(sketch, start, 1, '@') && settle(sketch, finish, -1, 'E');
}
