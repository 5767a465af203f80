/* Far entities sleep, and nothing placed is ever lost. */
#include <string.h>

#include "support/scenario.h"

/* A floor of the given width under rows that start as given. */
static Scenario *start_wide(void **state, const char *rows, int width) {
    const size_t length = strlen(rows);
    char *map = test_calloc(length + (size_t)width + 1, 1);
    memcpy(map, rows, length + 1);
    memset(map + length, '#', (size_t)width);
    Scenario *s = scenario_start(state, map);
    test_free(map);
    return s;
}

static void count_sleeper(const Entity *entity, void *count) {
    (void)entity;
    ++*(int *)count;
}

static int sleepers(const Scenario *s) {
    int count = 0;
    world_visit_sleepers(s->world, s->level, (Box){0, 0, s->level->width, s->level->height},
                         count_sleeper, &count);
    return count;
}

static void test_an_enemy_sleeps_far_away_and_wakes_with_its_wounds(void **state) {
    Scenario *s = start_wide(state, "t                   @\n", 200);
    scenario_play(s, "left, fire until enemy-hit, wait 20, right+jump 40, right to 150");
    assert_int_equal(scenario_count(s, ENTITY_TURRET), 0);
    assert_int_equal(sleepers(s), 1);
    scenario_play(s, "left to 60");
    assert_in_range(scenario_entity(s, ENTITY_TURRET)->health, 3, 4);
    assert_int_equal(sleepers(s), 0);
}

static void test_the_dead_stay_dead(void **state) {
    Scenario *s = start_wide(state, "@         s\n", 200);
    scenario_play(s, "fire until enemy-killed, right to 190, left to 0");
    assert_int_equal(s->world->entity_count + sleepers(s), 0);
}

static void test_an_enemy_off_screen_still_stops_at_walls(void **state) {
    Scenario *s =
        start_wide(state, "@                                            #   y   #\n", 200);
    for (int tick = 0; tick < 600; tick++) {
        scenario_step(s, 0);
        assert_in_range(scenario_entity(s, ENTITY_URCHIN)->body.box.x, 46, 50);
    }
}

static void test_a_sleeping_block_keeps_its_plate_down(void **state) {
    Scenario *s = start_wide(state, " BB  G\n PP  G  @\n", 200);
    scenario_play(s, "right to 190");
    assert_int_equal(scenario_count(s, ENTITY_BLOCK), 0);
    assert_int_equal(scenario_tile(s, 5, 1), TILE_OPEN_GATE);
}

static void test_a_platform_keeps_to_its_timetable_while_asleep(void **state) {
    static const char rows[] = "MMM--------------\n\n\n@\n";
    Scenario *s = start_wide(state, rows, 200);
    scenario_play(s, "right 500, left 500");
    const Box revisited = scenario_entity(s, ENTITY_PLATFORM)->body.box;
    s = start_wide(state, rows, 200);
    scenario_play(s, "wait 1000");
    assert_int_equal(scenario_entity(s, ENTITY_PLATFORM)->body.box.x, revisited.x);
}

static void test_an_enemy_waits_at_the_far_end_of_the_widest_map(void **state) {
    enum { WIDTH = MAP_COLUMNS_MAX };
    static char row[WIDTH + 2];
    snprintf(row, sizeof row, "@%*s\n", WIDTH - 3, "t");
    Scenario *s = start_wide(state, row, WIDTH);
    world_place_hero(s->world, s->level, (Point){WIDTH - 20, 0});
    assert_int_equal(box_feet(scenario_entity(s, ENTITY_TURRET)->body.box).x, WIDTH - 3);
}

/* More snails than slots, in a queue, under a block that holds a mushroom. */
static Scenario *start_crowd(void **state) {
    enum { RANKS = 8 };
    char rows[1024] = "legend:\n  s = snail speed=0\nmap:\n";
    for (int rank = 0; rank < RANKS; rank++) {
        const size_t used = strlen(rows);
        snprintf(rows + used, sizeof rows - used, "%-16s%s",
                 rank == RANKS - 4   ? "  !"
                 : rank == RANKS - 1 ? "  @"
                                     : "",
                 "sssssssssssssssssssssssss\n");
    }
    return start_wide(state, rows, 50);
}

static void test_a_crowd_beyond_the_slots_is_all_met_in_the_end(void **state) {
    Scenario *s = start_crowd(state);
    assert_true(scenario_count(s, ENTITY_SNAIL) < ENTITIES_MAX);
    assert_int_equal(scenario_count(s, ENTITY_SNAIL) + sleepers(s), 200);
    scenario_play(s, "right to 8, fire 3000");
    assert_int_equal(s->world->kills, 200);
}

static void test_a_prize_released_with_no_free_slot_comes_later(void **state) {
    Scenario *s = start_crowd(state);
    const Entity snail = *scenario_entity(s, ENTITY_SNAIL);
    const int placed = s->world->entity_count;
    for (int i = placed; i < ENTITIES_MAX; i++) {
        s->world->entities[i] = snail;
        s->world->entities[i].placement = NO_PLACEMENT;
    }
    s->world->entity_count = ENTITIES_MAX;
    scenario_play(s, "fire, jump until bumped, wait 30");
    assert_int_equal(scenario_count(s, ENTITY_PRIZE), 0);
    s->world->entity_count = placed;
    scenario_play(s, "wait until picked-up");
    assert_true(s->hero->grown);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scenario_test(test_an_enemy_sleeps_far_away_and_wakes_with_its_wounds),
        scenario_test(test_the_dead_stay_dead),
        scenario_test(test_an_enemy_off_screen_still_stops_at_walls),
        scenario_test(test_a_sleeping_block_keeps_its_plate_down),
        scenario_test(test_a_platform_keeps_to_its_timetable_while_asleep),
        scenario_test(test_an_enemy_waits_at_the_far_end_of_the_widest_map),
        scenario_test(test_a_crowd_beyond_the_slots_is_all_met_in_the_end),
        scenario_test(test_a_prize_released_with_no_free_slot_comes_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
