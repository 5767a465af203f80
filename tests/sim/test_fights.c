/* The campaign's fights reward dodging, and can be won at a legacy keyboard over a slow link. */
#include <glob.h>

#include "map/map.h"
#include "sim/fighters.h"
#include "support/run.h"

enum { BOUTS = 12 };

static void for_every_map(const char *pattern, void (*check)(const char *path)) {
    glob_t found;
    assert_int_equal(glob(source_path(pattern), 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        check(found.gl_pathv[i]);
    globfree(&found);
}

static void check_sentry_loses(const char *path) {
    Map *map = map_read(path);
    for (int column = 2; column < map->level->width - 2; column++)
        if (sentry_fight(map->level, column).won)
            fail_msg("%s is won by standing in column %d", path, column);
    map_free(map);
}

static void check_novice_wins(const char *path) {
    int wins = 0;
    for (uint32_t seed = 1; seed <= BOUTS; seed++)
        wins += novice_fight(file_read(path, NULL), seed).won;
    if (wins < BOUTS / 4)
        fail_msg("%s is won %d times in %d", path, wins, BOUTS);
}

static void test_no_boss_falls_to_a_hero_who_stands_and_fires(void **state) {
    (void)state;
    for_every_map("maps/?-6-*.leap", check_sentry_loses);
}

static void test_a_novice_can_win_every_fight(void **state) {
    (void)state;
    for_every_map("maps/?-[36]-*.leap", check_novice_wins);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_no_boss_falls_to_a_hero_who_stands_and_fires),
        cmocka_unit_test(test_a_novice_can_win_every_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
