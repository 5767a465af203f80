/* Tiles that hurt, open, break or are picked up, and the hero's lives. */
#include "support/scenario.h"

static void test_coins_and_gems_are_taken_once_at_arms_length(void **state) {
    Scenario *s = scenario_start(state, " @   o  d\n"
                                        "############\n");
    scenario_play(s, "right to 4");
    assert_int_equal(s->world->coins, 1);
    scenario_play(s, "right 40, left 40");
    assert_int_equal(s->world->coins, 1);
    assert_int_equal(s->world->gems, 1);
    assert_int_equal(s->world->score, 1050);
    assert_int_equal(scenario_tile(s, 5, 0), TILE_AIR);
}

static void test_fifty_coins_are_a_life(void **state) {
    Scenario *s = scenario_start(state, "@ oooooooooooooooooooooooooooooooooooooooooooooooooo\n"
                                        "####################################################\n");
    scenario_play(s, "right to 49");
    assert_int_equal(s->hero->lives, 3);
    scenario_play(s, "right to 50");
    assert_int_equal(s->hero->lives, 4);
}

static void test_scenery_and_false_ground_stop_nothing(void **state) {
    Scenario *s = scenario_start(state, "    c      FF\n"
                                        " @  & Y .* FF\n"
                                        "################\n");
    scenario_play(s, "right 60");
    assert_int_equal(scenario_feet(s).x, 15);
}

static void test_the_exit_finishes_the_level_with_a_bonus_for_time(void **state) {
    Scenario *s = scenario_start(state, "par: 10\n"
                                        "map:\n"
                                        " @    E\n"
                                        "########\n");
    scenario_play(s, "right until finished");
    assert_int_equal(s->world->outcome, OUTCOME_FINISHED);
    assert_int_equal(s->world->score, 1000 + 10 * 50);
    const int tick = s->world->tick;
    scenario_play(s, "right 10");
    assert_int_equal(s->world->tick, tick);
}

static void test_spikes_hurt_once_and_then_leave_time_to_get_out(void **state) {
    Scenario *s = scenario_start(state, " @  ^^^^^^\n"
                                        "############\n");
    scenario_play(s, "right until hero-hurt");
    assert_int_equal(s->hero->state, HERO_HURT);
    scenario_play(s, "wait 70");
    assert_int_equal(s->hero->health, 2);
    scenario_play(s, "wait until hero-died");
    assert_int_equal(s->seen[EVENT_HERO_HURT], 2);
    assert_int_equal(s->hero->lives, 2);
}

static void test_lava_kills_even_a_hero_with_a_star(void **state) {
    Scenario *s = scenario_start(state, " @ i\n"
                                        "#####~~~~~~~~~##\n"
                                        "################\n");
    scenario_play(s, "right until hero-died");
    assert_int_equal(s->seen[EVENT_HERO_HURT], 0);
    assert_int_equal(s->hero->lives, 2);
}

static void test_a_pit_costs_a_life_and_the_last_ends_the_game(void **state) {
    Scenario *s = scenario_start(state, " @   C\n"
                                        "#########             #\n");
    scenario_play(s, "right until hero-died");
    const int died = s->world->tick;
    scenario_play(s, "wait until hero-respawned");
    assert_true(s->world->tick - died < TICKS_PER_SECOND);
    assert_int_equal(scenario_feet(s).x, 5);
    assert_int_equal(s->hero->health, 3);
    scenario_play(s, "right until hero-died, right until hero-died, wait 60");
    assert_int_equal(s->world->outcome, OUTCOME_DIED);
    assert_int_equal(s->seen[EVENT_CHECKPOINT], 1);
}

static void test_retry_returns_to_the_checkpoint_at_no_cost(void **state) {
    Scenario *s = scenario_start(state, " @      C\n"
                                        "####################\n");
    scenario_play(s, "right 10, right+jump until landed, retry");
    assert_int_equal(scenario_feet(s).x, 8);
    assert_int_equal(s->hero->lives, 3);
}

static void test_a_coin_block_pays_once_and_goes_dull(void **state) {
    Scenario *s = scenario_start(state, "  ?\n"
                                        "\n"
                                        "\n"
                                        "  @\n"
                                        "#####\n");
    scenario_play(s, "jump until landed, wait, jump until landed");
    assert_int_equal(s->world->coins, 1);
    assert_int_equal(scenario_tile(s, 2, 0), TILE_DULL_BLOCK);
}

static void test_a_hidden_block_is_air_until_bumped_from_below(void **state) {
    Scenario *s = scenario_start(state, "        $\n"
                                        "\n"
                                        "\n"
                                        "  @  $\n"
                                        "############\n");
    scenario_play(s, "right to 8");
    assert_int_equal(scenario_tile(s, 5, 3), TILE_HIDDEN_BLOCK);
    scenario_play(s, "jump until landed");
    assert_int_equal(scenario_tile(s, 8, 0), TILE_DULL_BLOCK);
    assert_int_equal(s->world->coins, 1);
}

static void test_a_block_gives_a_mushroom_and_then_a_flower(void **state) {
    Scenario *s = scenario_start(state, "  !         !\n"
                                        "\n"
                                        "\n"
                                        "\n"
                                        "  @\n"
                                        "####################\n");
    scenario_play(s, "jump until landed, wait until picked-up, wait");
    assert_true(s->hero->grown);
    assert_int_equal(s->hero->body.box.h, 3);
    scenario_play(s, "right to 12, jump until landed, wait until picked-up");
    assert_int_equal(s->hero->weapon, WEAPON_FIREBALL);
}

static void test_a_brick_breaks_only_over_a_grown_hero(void **state) {
    Scenario *s = scenario_start(state, "  %\n"
                                        "\n"
                                        "\n"
                                        "  @    m\n"
                                        "##########\n");
    scenario_play(s, "jump until landed");
    assert_int_equal(scenario_tile(s, 2, 0), TILE_BRICK);
    scenario_play(s, "right until picked-up, left to 2, jump until landed");
    assert_int_equal(scenario_tile(s, 2, 0), TILE_AIR);
}

static void test_a_shot_opens_a_way_through_bricks(void **state) {
    Scenario *s = scenario_start(state, "      %\n"
                                        " @    %\n"
                                        "##########\n");
    scenario_play(s, "fire, wait 10, right 40");
    assert_int_equal(scenario_feet(s).x, 9);
    assert_int_equal(s->seen[EVENT_SHATTERED], 2);
}

static void test_a_bump_kills_what_stands_on_the_block(void **state) {
    Scenario *s = scenario_start(state, "legend:\n"
                                        "  s = snail speed=0\n"
                                        "map:\n"
                                        "  s\n"
                                        " %%%\n"
                                        "\n"
                                        "\n"
                                        "  @\n"
                                        "#####\n");
    scenario_play(s, "jump until landed");
    assert_int_equal(s->world->kills, 1);
}

static void test_a_door_never_budges_and_takes_one_key_of_its_colour(void **state) {
    Scenario *s = scenario_start(state, "             DD    R    U\n"
                                        " k r u  @    DD    R    U    D\n"
                                        "################################\n");
    scenario_play(s, "right+fire 60");
    assert_int_equal(scenario_feet(s).x, 12);
    assert_true(s->seen[EVENT_DOOR_LOCKED] > 0);
    scenario_play(s, "left 60, right 120");
    assert_int_equal(s->seen[EVENT_DOOR_OPENED], 3);
    assert_int_equal(scenario_tile(s, 14, 0), TILE_AIR);
    assert_int_equal(scenario_feet(s).x, 28);
}

static void test_a_key_of_another_colour_opens_nothing(void **state) {
    Scenario *s = scenario_start(state, " @ k u   R\n"
                                        "############\n");
    scenario_play(s, "right 60");
    assert_int_equal(scenario_feet(s).x, 8);
}

static void test_a_plate_holds_its_gate_open_only_while_pressed(void **state) {
    Scenario *s = scenario_start(state, " @        G\n"
                                        "####P#########\n");
    scenario_play(s, "right to 4");
    assert_int_equal(scenario_tile(s, 10, 0), TILE_OPEN_GATE);
    scenario_play(s, "right 60");
    assert_int_equal(scenario_feet(s).x, 9);
}

static void test_a_gate_does_not_close_on_the_hero(void **state) {
    Scenario *s = scenario_start(state, " @   G\n"
                                        "####P#####\n");
    scenario_play(s, "right to 5, wait 30");
    assert_int_equal(scenario_tile(s, 5, 0), TILE_OPEN_GATE);
    scenario_play(s, "right to 7");
    assert_int_equal(scenario_tile(s, 5, 0), TILE_GATE);
}

static void test_a_shot_switch_opens_its_own_gates_for_good(void **state) {
    Scenario *s = scenario_start(state, "legend:\n"
                                        "  X = gate channel=vault\n"
                                        "map:\n"
                                        "S   @   G   X\n"
                                        "################\n");
    scenario_play(s, "left, fire 30, right 90");
    assert_int_equal(scenario_feet(s).x, 11);
}

static void test_a_mushroom_takes_one_hit(void **state) {
    Scenario *s = scenario_start(state, " @ m    ^\n"
                                        "############\n");
    scenario_play(s, "right until hero-hurt, wait");
    assert_true(!s->hero->grown);
    assert_int_equal(s->hero->health, 3);
    assert_int_equal(s->hero->body.box.h, 2);
}

static void test_a_star_kills_on_touch_until_it_runs_out(void **state) {
    Scenario *s = scenario_start(state, " @ i    y      ^\n"
                                        "####################\n");
    scenario_play(s, "right to 15, wait 300");
    assert_int_equal(s->world->kills, 1);
    assert_int_equal(s->seen[EVENT_HERO_HURT], 0);
    scenario_play(s, "wait until hero-hurt");
    assert_in_range(s->world->tick, 8 * TICKS_PER_SECOND, 9 * TICKS_PER_SECOND);
}

static void test_hearts_heal_up_to_full_and_a_life_adds_one(void **state) {
    Scenario *s = scenario_start(state, " @ ^     h  h  L\n"
                                        "##################\n");
    scenario_play(s, "right until hero-hurt, right 70");
    assert_int_equal(s->hero->health, 3);
    assert_int_equal(s->hero->lives, 4);
    assert_int_equal(s->seen[EVENT_PICKED_UP], 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scenario_test(test_coins_and_gems_are_taken_once_at_arms_length),
        scenario_test(test_fifty_coins_are_a_life),
        scenario_test(test_scenery_and_false_ground_stop_nothing),
        scenario_test(test_the_exit_finishes_the_level_with_a_bonus_for_time),
        scenario_test(test_spikes_hurt_once_and_then_leave_time_to_get_out),
        scenario_test(test_lava_kills_even_a_hero_with_a_star),
        scenario_test(test_a_pit_costs_a_life_and_the_last_ends_the_game),
        scenario_test(test_retry_returns_to_the_checkpoint_at_no_cost),
        scenario_test(test_a_coin_block_pays_once_and_goes_dull),
        scenario_test(test_a_hidden_block_is_air_until_bumped_from_below),
        scenario_test(test_a_block_gives_a_mushroom_and_then_a_flower),
        scenario_test(test_a_brick_breaks_only_over_a_grown_hero),
        scenario_test(test_a_shot_opens_a_way_through_bricks),
        scenario_test(test_a_bump_kills_what_stands_on_the_block),
        scenario_test(test_a_door_never_budges_and_takes_one_key_of_its_colour),
        scenario_test(test_a_key_of_another_colour_opens_nothing),
        scenario_test(test_a_plate_holds_its_gate_open_only_while_pressed),
        scenario_test(test_a_gate_does_not_close_on_the_hero),
        scenario_test(test_a_shot_switch_opens_its_own_gates_for_good),
        scenario_test(test_a_mushroom_takes_one_hit),
        scenario_test(test_a_star_kills_on_touch_until_it_runs_out),
        scenario_test(test_hearts_heal_up_to_full_and_a_life_adds_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
