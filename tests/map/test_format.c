/* Format 1 is frozen. Saved records are filed under a map's identity and replays hold map text, so
 * fixtures/format-1.leap, which uses every glyph, key and parameter, must always load the same. */
#include <string.h>

#include "map/legend.h"
#include "map/map.h"
#include "support/run.h"

static Map *map;
static const Level *level;

static int load(void **state) {
    (void)state;
    map = map_read(source_path("tests/map/fixtures/format-1.leap"));
    map_print_diagnostics(map, "format-1.leap", SEVERITY_WARNING, stderr);
    level = map->level;
    return map->diagnostic_count;
}

static int unload(void **state) {
    (void)state;
    map_free(map);
    return 0;
}

static const Cell *cell_at(int line, int column) {
    Point at = map_cell_at(map, (Position){line, column});
    assert_true(level_contains(level, at.x, at.y));
    return level_cell(level, at.x, at.y);
}

static const Placement *placement_at(int line, int column) {
    Point at = map_cell_at(map, (Position){line, column});
    for (int i = 0; i < level->first_prize; i++)
        if (box_overlaps(level->placements[i].box, (Box){at.x, at.y, 1, 1}))
            return &level->placements[i];
    give_up("nothing is placed at %d:%d", line, column);
}

static void assert_box(Box box, int line, int column, int w, int h) {
    Position at = map_position_of(map, (Point){box.x, box.y});
    assert_string_equal(formatted("%d:%d %dx%d", at.line, at.column, box.w, box.h),
                        formatted("%d:%d %dx%d", line, column, w, h));
}

static void the_identity_never_changes(void **state) {
    (void)state;
    assert_int_equal(map->identity, UINT64_C(0x26A5BDC1D92CB2B5));
}

static uint64_t fold(uint64_t sum, const char *text) {
    for (; *text; text++)
        sum = sum * 1000003 + (unsigned char)*text;
    return sum;
}

/* By the names of kinds, since their numbers are free to change. Stamps are only art. */
static void every_tile_and_entity_keeps_its_place(void **state) {
    (void)state;
    uint64_t sum = 0;
    for (int i = 0; i < level->width * level->height; i++)
        if (level->cells[i].tile != TILE_AIR && level->cells[i].tile != TILE_SCENERY)
            sum = fold(sum, formatted("%d %s", i, tile_kinds[level->cells[i].tile].name));
    for (int i = 0; i < level->first_prize; i++) {
        Box box = level->placements[i].box;
        sum = fold(sum, formatted("%s %d %d", entity_kinds[level->placements[i].kind]->name,
                                  box.x + box.w / 2, box.y + box.h));
    }
    assert_int_equal(sum, UINT64_C(0x088B9A4965839B62));
}

static void the_fixture_uses_every_glyph(void **state) {
    (void)state;
    Legend legend;
    legend_init(&legend);
    for (int glyph = '!'; glyph <= '~'; glyph++)
        if (legend.of[glyph].role != ROLE_NONE)
            assert_contains(strstr(map->source, "\nmap:\n") + 5, formatted("%c", glyph));
}

static void the_header_sets_the_level(void **state) {
    (void)state;
    assert_string_equal(level->name, "Forêt d'été");
    assert_string_equal(level->author, "地図");
    assert_int_equal(level->theme, THEME_CAVES);
    assert_int_equal(level->par_seconds, 65);
    assert_int_equal(level->lives, 7);
    assert_box((Box){level->start.x, level->start.y, 1, 1}, 44, 2, 1, 1);
}

static void the_legend_sets_tiles(void **state) {
    (void)state;
    assert_int_equal(cell_at(44, 4)->tile, TILE_AIR);
    assert_int_equal(cell_at(44, 6)->tile, TILE_COIN);
    assert_int_equal(cell_at(41, 14)->variant, TILE_STAR);
    assert_int_equal(cell_at(45, 94)->glyph, '+');
    assert_int_equal(cell_at(46, 8)->variant, LOCK_RED);

    const Cell *common_gate = cell_at(46, 10), *lever = cell_at(46, 16), *gate = cell_at(46, 18);
    assert_int_equal(lever->variant, gate->variant);
    assert_int_not_equal(common_gate->variant, gate->variant);
    assert_int_equal(gate->ink, INK_CYAN);
}

static void the_legend_sets_entities(void **state) {
    (void)state;
    const Placement *crab = placement_at(44, 39);
    assert_int_equal(crab->kind, ENTITY_SNAIL);
    assert_box(crab->box, 43, 37, 4, 2);
    assert_int_equal(crab->speed, 6);
    assert_int_equal(crab->health, 4);
    assert_int_equal(crab->facing, 1);
    assert_int_equal(crab->ink, INK_BRIGHT_RED);
    assert_string_equal(level->sprites[crab->sprite].frames[0], "=oo=\n/  \\");
    assert_string_equal(level->sprites[crab->sprite].frames[1], ":oo:\n|  |");
}

static void sizes_and_tracks_are_as_drawn(void **state) {
    (void)state;
    assert_box(placement_at(42, 60)->box, 42, 60, 2, 2);
    assert_box(placement_at(42, 36)->track, 42, 34, 8, 1);
    assert_box(placement_at(42, 54)->track, 39, 54, 3, 4);
    assert_box(placement_at(42, 45)->box, 42, 45, 4, 1);
    assert_box(placement_at(42, 49)->box, 42, 49, 2, 1);
}

static void signs_and_scenery_take_the_columns_that_an_editor_shows(void **state) {
    (void)state;
    assert_int_equal(level->sign_count, 1);
    assert_string_equal(level->signs[0].text, "{jump} 跳ぶ");
    assert_box((Box){level->signs[0].at.x, level->signs[0].at.y, level->signs[0].width, 1}, 40, 3,
               13, 1);
    assert_int_equal(cell_at(40, 17)->tile, TILE_COIN);
    assert_int_equal(cell_at(38, 16)->tile, TILE_AIR);
    assert_int_equal(cell_at(38, 17)->glyph, 'a');
    assert_int_equal(cell_at(43, 43)->glyph, '>');
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_identity_never_changes),
        cmocka_unit_test(every_tile_and_entity_keeps_its_place),
        cmocka_unit_test(the_fixture_uses_every_glyph),
        cmocka_unit_test(the_header_sets_the_level),
        cmocka_unit_test(the_legend_sets_tiles),
        cmocka_unit_test(the_legend_sets_entities),
        cmocka_unit_test(sizes_and_tracks_are_as_drawn),
        cmocka_unit_test(signs_and_scenery_take_the_columns_that_an_editor_shows),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
