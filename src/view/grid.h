/* A grid is one frame of the screen, as plain data: everything in src/view draws on one, and
 * src/term paints it. All drawing is clipped, so any position is safe on a grid of any size.
 *
 * Two rules always hold. A cell that shows nothing equals GRID_BLANK, so cells that look the same
 * compare equal. A double-width character is followed by a GRID_WIDE_TAIL cell in the same row. */
#ifndef VIEW_GRID_H
#define VIEW_GRID_H

#include <stddef.h>
#include <stdint.h>

#include "sim/box.h"
#include "sim/look.h"

/* An Ink, with any of the flags below: INK_RED | STYLE_BOLD. */
typedef unsigned Style;

enum {
    STYLE_INK = 0x1f, /* the mask of the Ink */
    STYLE_BOLD = 1 << 5,
    STYLE_REVERSE = 1 << 6,
};

enum { GRID_WIDE_TAIL = 0 };

/* It has no padding, so rows can be compared with memcmp. */
typedef struct {
    uint32_t code; /* a printable character in the current locale, or GRID_WIDE_TAIL */
    Style style;
} GridCell;

#define GRID_BLANK ((GridCell){' ', INK_DEFAULT})

/* Where a frame looks at a map. If the origin moved by (dx, dy) between two frames, what these
 * rows show moved by (-dx, -dy). It is only a hint: the cells alone say what to paint. */
typedef struct {
    int top, rows; /* rows is 0 if nothing scrolls */
    Point origin;
} GridScroll;

/* A zeroed Grid is a valid one of 0 by 0. */
typedef struct {
    int width, height;
    GridCell *cells; /* row by row */
    GridScroll scroll;
} Grid;

/* Leaves it blank. Returns false, with the grid as it was, if memory runs out. */
bool grid_resize(Grid *grid, int width, int height);
void grid_free(Grid *grid);

/* Blanks every cell and drops the scroll hint. */
void grid_clear(Grid *grid);

/* `glyph` is printable ASCII. */
void grid_put(Grid *grid, int x, int y, char glyph, Style style);
void grid_fill(Grid *grid, Box box, char glyph, Style style);

/* Text is in the locale's encoding; whatever cannot be printed shows as '?'. Each of these returns
 * the column after the text. */
int grid_text(Grid *grid, int x, int y, const char *text, Style style);
/* Draws at most `length` bytes, and at most `columns` columns. */
int grid_text_part(Grid *grid, int x, int y, const char *text, size_t length, int columns,
                   Style style);
/* Ends the text with ".." if it needs more than `columns`. */
int grid_text_fitted(Grid *grid, int x, int y, const char *text, int columns, Style style);
/* In the middle of the row, fitted to the grid. */
int grid_text_centred(Grid *grid, int y, const char *text, Style style);

static inline bool grid_contains(const Grid *grid, int x, int y) {
    return x >= 0 && x < grid->width && y >= 0 && y < grid->height;
}

/* The cell must be inside the grid. */
static inline GridCell *grid_cell(const Grid *grid, int x, int y) {
    return &grid->cells[(size_t)y * (size_t)grid->width + (size_t)x];
}

static inline bool grid_cells_equal(GridCell a, GridCell b) {
    return a.code == b.code && a.style == b.style;
}

static inline Ink style_ink(Style style) {
    return (Ink)(style & STYLE_INK);
}

#endif
