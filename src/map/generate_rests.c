/* Pieces that cannot hurt: room to breathe, and rewards. */
#include "map/generate_site.h"

static void build_coin_trail(Site *site) {
    const int coins = site_random(site, 3, 5);
    for (int i = 0; i < coins; i++)
        site_text(site, 3 + 2 * i, 2, "o");
    site_floor(site, 2 * coins + 6);
}

static void build_blocks(Site *site) {
    static const char *const rows[] = {"%%??%%??%%", "??  !!  ??", "%%%%!!%%%%", "  ??????  "};
    site_text(site, 3, 5, rows[site_random(site, 0, 3)]);
    site_text(site, 5, 2, "o    o");
    site_floor(site, 16);
}

static void slope(Site *site, int rows) {
    const int run = site_random(site, 2, 3);
    for (int i = 0; i < rows && site_shift(site, 1); i++) {
        site_floor(site, run);
        site_text(site, -run, 0, "/");
    }
    for (int i = 0; i > rows && site->ground < GROUND_LOWEST; i--) {
        site_floor(site, run);
        site_text(site, -1, 0, "\\");
        site_shift(site, -1);
    }
}

static void build_hill(Site *site) {
    site_floor(site, 2);
    slope(site, site_random(site, 2, 3));
    site_text(site, 0, 2, "o o o");
    site_floor(site, 5);
    slope(site, -site_random(site, 2, 4));
    site_floor(site, 2);
}

static void build_perches(Site *site) {
    site_text(site, 2, 3, "======");
    site_text(site, 10, 6, "=======");
    site_text(site, 11, 7, site_chance(site, 50) ? "o h o" : "o w o");
    site_floor(site, 19);
}

/* A mound with a hollow heart. The coin at its foot is the hint. */
static void build_secret(Site *site) {
    site_fill(site, 4, 1, 11, 3, '#');
    site_fill(site, 4, 1, 8, 2, 'F');
    site_text(site, 2, 1, "o");
    site_text(site, 10, 1, site_chance(site, 70) ? "d" : "L");
    site_floor(site, 18);
}

const Piece rest_pieces[] = {
    {.build = build_coin_trail, .columns = 16, .weights = {2, 2, 2, 2}},
    {.build = build_blocks, .columns = 16, .weights = {5, 4, 4, 4}},
    {.build = build_hill, .columns = 30, .weights = {5, 4, 0, 2}},
    {.build = build_perches, .columns = 19, .weights = {3, 3, 4, 4}},
    {.build = build_secret, .columns = 18, .weights = {1, 2, 1, 1}},
    {.build = NULL},
};
