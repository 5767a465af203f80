#include "view/stage.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 300, ROWS = 90, START_X = 150 };

/* The hero starts on a shelf at row 40, 60 columns long, far above the floor. */
static Stage *shelf_start(void **state) {
    static char map[ROWS * (COLUMNS + 1) + 1];
    char(*rows)[COLUMNS + 1] = (char(*)[COLUMNS + 1]) map;
    for (int y = 0; y < ROWS; y++) {
        memset(rows[y], y == ROWS - 1 ? '#' : ' ', COLUMNS);
        rows[y][COLUMNS] = '\n';
        rows[y][0] = '#';
    }
    memset(&rows[40][START_X - 30], '#', 60);
    for (int y = 42; y < ROWS - 1; y += 3)
        memset(&rows[y][20], '=', 90);
    rows[39][START_X] = '@';
    return stage_start(state, map);
}

static Point origin(const Stage *stage) {
    return stage->grid.scroll.origin;
}

static void assert_sight(const Stage *stage) {
    const Point feet = scenario_feet(stage->s), from = origin(stage);
    assert_true(from.x <= int_max(0, feet.x - SIGHT_COLUMNS));
    assert_true(from.x + FRAME_COLUMNS > int_min(COLUMNS - 1, feet.x + SIGHT_COLUMNS));
    assert_true(from.y <= int_max(0, feet.y - SIGHT_ROWS));
    assert_true(from.y + FRAME_ROWS > int_min(ROWS - 1, feet.y + SIGHT_ROWS));
    assert_in_range(from.x, 0, COLUMNS - FRAME_COLUMNS);
    assert_in_range(from.y, 0, ROWS - FRAME_ROWS);
}

static Command random_command(unsigned *seed) {
    return (Command)(rand_r(seed) >> 8 &
                     (COMMAND_LEFT | COMMAND_RIGHT | COMMAND_JUMP | COMMAND_DOWN));
}

static void test_what_enemies_attack_from_is_always_in_view(void **state) {
    for (unsigned run = 1; run <= 4; run++) {
        Stage *stage = shelf_start(state);
        unsigned seed = run;
        Command command = run % 2 ? COMMAND_LEFT : COMMAND_RIGHT;
        for (int tick = 1; tick < 900; tick++) {
            if (tick > 150 && tick % 25 == 0)
                command = random_command(&seed);
            stage_hold(stage, command, 1);
            assert_sight(stage);
        }
    }
}

static void test_the_smallest_window_never_loses_the_hero(void **state) {
    Stage *stage = shelf_start(state);
    stage_resize(stage, 40, 12);
    stage->s->hero->grown = true;
    for (int tick = 0; tick < 500; tick++) {
        stage_hold(stage, COMMAND_LEFT | (tick % 70 < 50 ? COMMAND_JUMP : 0), 1);
        const Box box = stage->s->hero->body.box;
        const Point head = stage_on_screen(stage, (Point){box.x, box.y});
        assert_in_range(head.x, 1, 38);
        assert_in_range(head.y, 1, 11 - box.h);
    }
    assert_true(scenario_feet(stage->s).y > 40);
}

static void test_a_jump_on_level_ground_does_not_bob(void **state) {
    Stage *stage = shelf_start(state);
    const int top = origin(stage).y;
    for (int tick = 0; tick < 90; tick++) {
        stage_hold(stage, COMMAND_JUMP, 1);
        assert_int_equal(origin(stage).y, top);
    }
    assert_int_equal(stage->s->highest, 35);
}

static void test_it_steps_sideways_only_when_the_hero_does(void **state) {
    Stage *stage = shelf_start(state);
    for (int tick = 0; tick < 240; tick++) {
        const int left = origin(stage).x, x = scenario_feet(stage->s).x;
        stage_hold(stage, tick < 60 ? COMMAND_RIGHT : tick < 180 ? COMMAND_LEFT : 0, 1);
        assert_in_range(abs(origin(stage).x - left), 0, 2 * abs(scenario_feet(stage->s).x - x));
    }
    assert_true(stage_on_screen(stage, scenario_feet(stage->s)).x >= 45);
}

static void test_a_few_steps_back_do_not_scroll(void **state) {
    Stage *stage = shelf_start(state);
    stage_hold(stage, COMMAND_RIGHT, 30);
    stage_hold(stage, 0, 10);
    const int left = origin(stage).x;
    assert_true(stage_on_screen(stage, scenario_feet(stage->s)).x <= 35);
    stage_hold(stage, COMMAND_LEFT, 24);
    assert_int_equal(origin(stage).x, left);
}

static void test_crouching_looks_down(void **state) {
    Stage *stage = shelf_start(state);
    const int top = origin(stage).y;
    stage_hold(stage, COMMAND_DOWN, 90);
    assert_int_equal(origin(stage).y, top + 4);
    stage_hold(stage, 0, 30);
    assert_int_equal(origin(stage).y, top);
}

static void test_a_small_map_sits_in_a_landscape_with_its_sides_marked(void **state) {
    Stage *stage = stage_start(state, " @      \n"
                                      "###  ###\n");
    stage->options.detail = DETAIL_MINIMAL;
    stage_resize(stage, 500, 200);
    assert_int_equal(origin(stage).x, -246);
    const int last_row = origin(stage).y + 197;
    assert_int_not_equal(stage_cell(stage, 1, last_row).code, ' ');
    assert_int_equal(stage_cell(stage, 3, last_row).code, ' ');
    assert_int_equal(stage_cell(stage, -1, 0).code, ':');
    assert_int_equal(stage_cell(stage, stage->s->level->width, 0).code, ':');
    assert_int_equal(stage_cell(stage, -100, 0).code, ' ');
    assert_true(stage_cell(stage, -100, 1).style & STYLE_REVERSE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        stage_test(test_what_enemies_attack_from_is_always_in_view),
        stage_test(test_the_smallest_window_never_loses_the_hero),
        stage_test(test_a_jump_on_level_ground_does_not_bob),
        stage_test(test_it_steps_sideways_only_when_the_hero_does),
        stage_test(test_a_few_steps_back_do_not_scroll),
        stage_test(test_crouching_looks_down),
        stage_test(test_a_small_map_sits_in_a_landscape_with_its_sides_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
