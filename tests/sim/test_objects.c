/* Blocks, moving and crumbling platforms, and barrels. */
#include "support/scenario.h"

static Box block_box(const Scenario *s) {
    return scenario_entity(s, ENTITY_BLOCK)->body.box;
}

static void test_a_block_is_stood_on_and_never_pushed(void **state) {
    Scenario *s = scenario_start(state, "      BBBB\n"
                                        " @    BBBB\n"
                                        "####################\n");
    scenario_play(s, "right 90");
    assert_int_equal(scenario_feet(s).x, 5);
    scenario_play(s, "right+jump 12, wait until landed");
    assert_int_equal(scenario_feet(s).y, -1);
    assert_int_equal(block_box(s).x, 6);
}

static void test_a_shot_slides_a_block_until_a_wall(void **state) {
    Scenario *s = scenario_start(state, " @    BB        #\n"
                                        "####################\n");
    scenario_play(s, "fire, wait 30");
    assert_int_equal(block_box(s).x, 10);
    scenario_play(s, "fire 120");
    assert_int_equal(block_box(s).x, 14);
}

static void test_a_block_stops_at_another(void **state) {
    Scenario *s = scenario_start(state, " @    BB  BB\n"
                                        "####################\n");
    scenario_play(s, "fire 120");
    assert_int_equal(s->world->entities[0].body.box.x + s->world->entities[1].body.box.x, 8 + 10);
}

static void test_a_block_drops_into_a_hole_that_fits(void **state) {
    Scenario *s = scenario_start(state, " @    BB\n"
                                        "#########  #########\n"
                                        "####################\n");
    scenario_play(s, "fire, wait 60");
    assert_int_equal(block_box(s).x, 9);
    assert_int_equal(block_box(s).y, 1);
}

static void test_a_block_crushes_enemies_beside_and_below_it(void **state) {
    Scenario *s = scenario_start(state, "legend:\n"
                                        "  y = urchin speed=0\n"
                                        "map:\n"
                                        " @    BBB y\n"
                                        "##########\n"
                                        "##########\n"
                                        "\n"
                                        "           y\n"
                                        "####################\n");
    scenario_play(s, "fire 20, wait 90");
    assert_int_equal(s->world->kills, 2);
    s = scenario_start(state, "legend:\n"
                              "  y = urchin speed=0\n"
                              "map:\n"
                              " @    BBB y\n"
                              "####################\n");
    scenario_play(s, "fire, wait 30");
    assert_int_equal(s->world->kills, 1);
}

static void test_a_block_holds_a_plate_down(void **state) {
    Scenario *s = scenario_start(state, " @    BB            G\n"
                                        "##########P############\n");
    scenario_play(s, "fire, wait 120");
    assert_int_equal(scenario_tile(s, 20, 0), TILE_OPEN_GATE);
}

static void test_a_block_comes_back_on_retry_or_from_a_pit(void **state) {
    Scenario *s = scenario_start(state, " @    BB\n"
                                        "############     ###\n");
    scenario_play(s, "fire, wait 30, retry, wait");
    assert_int_equal(block_box(s).x, 6);
    scenario_play(s, "fire 20, wait 120");
    assert_int_equal(block_box(s).x, 6);
    assert_int_equal(block_box(s).y, 0);
}

static void test_a_conveyor_carries_a_block_and_its_rider(void **state) {
    Scenario *s = scenario_start(state, "   @\n"
                                        "  BBB\n"
                                        "#>>>>>>>>###########\n");
    scenario_play(s, "wait 120");
    assert_int_equal(block_box(s).x, 9);
    assert_int_equal(scenario_feet(s).x, 10);
}

static void test_a_platform_carries_the_hero_along_its_track_and_back(void **state) {
    Scenario *s = scenario_start(state, "legend:\n"
                                        "  M = platform direction=right\n"
                                        "map:\n"
                                        "  @\n"
                                        " MMMM----------\n"
                                        "\n"
                                        "###############\n");
    scenario_play(s, "wait 90");
    assert_int_equal(scenario_feet(s).x, 12);
    scenario_play(s, "wait 115");
    assert_int_equal(scenario_feet(s).x, 2);
    assert_int_equal(scenario_feet(s).y, 0);
}

static void test_a_lift_carries_the_hero_up_and_down_without_a_bounce(void **state) {
    Scenario *s = scenario_start(state, "  |\n"
                                        "  |\n"
                                        "  |\n"
                                        "  |@\n"
                                        " MMMM\n"
                                        "\n"
                                        "######\n");
    for (int tick = 0; tick < 300; tick++) {
        scenario_step(s, 0);
        assert_int_equal(scenario_feet(s).y + 1, scenario_entity(s, ENTITY_PLATFORM)->body.box.y);
    }
    assert_int_equal(s->highest, -1);
    assert_int_equal(s->seen[EVENT_LANDED], 0);
}

static void test_a_platform_pushes_the_hero_and_crushes_against_a_wall(void **state) {
    Scenario *s = scenario_start(state, "legend:\n"
                                        "  M = platform direction=right\n"
                                        "map:\n"
                                        " MM----------#\n"
                                        " MM   @      #\n"
                                        "##############\n");
    scenario_play(s, "wait 50");
    assert_true(scenario_feet(s).x > 6);
    assert_int_equal(s->world->deaths, 0);
    scenario_play(s, "wait until hero-died");
    assert_int_equal(scenario_feet(s).x, 12);
}

static void test_a_descending_platform_crushes_an_enemy(void **state) {
    Scenario *s = scenario_start(state, "legend:\n"
                                        "  M = platform direction=down\n"
                                        "  s = snail speed=0\n"
                                        "map:\n"
                                        "        MMMMM\n"
                                        "        |\n"
                                        "        |\n"
                                        " @      | s\n"
                                        "##############\n");
    scenario_play(s, "wait until enemy-killed");
    assert_int_equal(scenario_count(s, ENTITY_SNAIL), 0);
}

static void test_a_crumbler_shakes_gives_way_and_grows_back(void **state) {
    Scenario *s = scenario_start(state, "  @\n"
                                        " ++++\n"
                                        "\n"
                                        "\n"
                                        "######\n");
    scenario_play(s, "wait 30");
    assert_int_equal(scenario_feet(s).y, 0);
    assert_int_equal(scenario_entity(s, ENTITY_CRUMBLER)->pose, POSE_WARN);
    scenario_play(s, "wait until landed");
    assert_int_equal(scenario_feet(s).y, 3);
    scenario_play(s, "wait 150, jump until landed");
    assert_int_equal(scenario_feet(s).y, 0);
}

static void test_barrels_chain_and_take_enemies_and_bricks_with_them(void **state) {
    Scenario *s = scenario_start(state, "legend:\n"
                                        "  y = urchin speed=0\n"
                                        "map:\n"
                                        " @          O     O     O   y  %          O\n"
                                        "##############################################\n");
    scenario_play(s, "fire, wait 90");
    assert_int_equal(s->seen[EVENT_EXPLODED], 3);
    assert_int_equal(scenario_count(s, ENTITY_BARREL), 1);
    assert_int_equal(s->world->kills, 1);
    assert_int_equal(scenario_tile(s, 31, 0), TILE_AIR);
    assert_int_equal(s->seen[EVENT_HERO_HURT], 0);
}

static void test_a_barrel_hurts_a_hero_who_stands_too_near(void **state) {
    Scenario *s = scenario_start(state, " @   O\n"
                                        "##########\n");
    scenario_play(s, "fire until exploded");
    assert_int_equal(s->hero->health, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scenario_test(test_a_block_is_stood_on_and_never_pushed),
        scenario_test(test_a_shot_slides_a_block_until_a_wall),
        scenario_test(test_a_block_stops_at_another),
        scenario_test(test_a_block_drops_into_a_hole_that_fits),
        scenario_test(test_a_block_crushes_enemies_beside_and_below_it),
        scenario_test(test_a_block_holds_a_plate_down),
        scenario_test(test_a_block_comes_back_on_retry_or_from_a_pit),
        scenario_test(test_a_conveyor_carries_a_block_and_its_rider),
        scenario_test(test_a_platform_carries_the_hero_along_its_track_and_back),
        scenario_test(test_a_lift_carries_the_hero_up_and_down_without_a_bounce),
        scenario_test(test_a_platform_pushes_the_hero_and_crushes_against_a_wall),
        scenario_test(test_a_descending_platform_crushes_an_enemy),
        scenario_test(test_a_crumbler_shakes_gives_way_and_grows_back),
        scenario_test(test_barrels_chain_and_take_enemies_and_bricks_with_them),
        scenario_test(test_a_barrel_hurts_a_hero_who_stands_too_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
