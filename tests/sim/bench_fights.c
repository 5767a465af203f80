/* How hard the campaign's invasions and bosses are for the players in fighters.h. */
#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "map/map.h"
#include "sim/fighters.h"
#include "support/run.h"

enum { BOUTS = 100 };

static int sentry_wins(const Level *level) {
    int wins = 0;
    for (int column = 0; column < level->width; column++)
        wins += sentry_fight(level, column).won;
    return wins;
}

static void report(const char *path) {
    Map *map = map_read(path);
    if (!map || !map->level)
        give_up("cannot play %s", path);
    const char *text = file_read(path, NULL);
    int wins = 0, ticks = 0, hits = 0;
    for (uint32_t seed = 1; seed <= BOUTS; seed++) {
        const Bout bout = novice_fight(text, seed);
        wins += bout.won;
        ticks += bout.won ? bout.ticks : 0;
        hits += bout.hits;
    }
    printf("  %-28s %7d%% %9.0f %8.1f %11d of %d\n", strrchr(path, '/') + 1, 100 * wins / BOUTS,
           (double)ticks / TICKS_PER_SECOND / int_max(wins, 1), (double)hits / BOUTS,
           sentry_wins(map->level), map->level->width);
    map_free(map);
}

int main(void) {
    glob_t found;
    if (glob(source_path("maps/?-[36]-*.leap"), 0, NULL, &found) != 0)
        give_up("the campaign has no fights");
    printf("%-27s %11s %9s %8s %17s\n", "Fights", "novice wins", "seconds", "hits",
           "sentry's columns");
    for (size_t i = 0; i < found.gl_pathc; i++)
        report(found.gl_pathv[i]);
    globfree(&found);
    return 0;
}
