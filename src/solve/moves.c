#include "solve/moves.h"

static bool on_firm_footing(const Game *game, const Level *level) {
    (void)level;
    return game->world->hero.body.grounded || game->world->hero.state == HERO_CLIMBING;
}

static bool by_a_ladder(const Game *game, const Level *level) {
    const Box reach = hero_reach(&game->world->hero);
    for (int y = reach.y; y < reach.y + reach.h; y++)
        for (int x = reach.x; x < reach.x + reach.w; x++)
            if (world_tile(game->world, level, x, y) == TILE_LADDER)
                return true;
    return false;
}

static bool can_go_down(const Game *game, const Level *level) {
    return on_firm_footing(game, level) || by_a_ladder(game, level);
}

static bool can_fire(const Game *game, const Level *level) {
    (void)level;
    return game->world->hero.cooldown_ticks <= 1;
}

static bool can_stand_and_fire(const Game *game, const Level *level) {
    return on_firm_footing(game, level) && can_fire(game, level);
}

static bool worth_waiting(const Game *game, const Level *level) {
    return on_firm_footing(game, level) && game->world->entity_count > 0;
}

static bool holds_a_key(const Game *game, const Level *level) {
    (void)level;
    return game->typist.held != ACTION_NONE;
}

static const Move held_list[] = {
    {.ticks = 4, .command = COMMAND_RIGHT},
    {.ticks = 4, .command = COMMAND_LEFT},
    {.ticks = 4, .command = COMMAND_RIGHT | COMMAND_JUMP, .reluctance = 1},
    {.ticks = 4, .command = COMMAND_LEFT | COMMAND_JUMP, .reluctance = 1},
    {.ticks = 4, .command = COMMAND_JUMP, .reluctance = 1},
    {.ticks = 4, .reluctance = 1},
    {.ticks = 6, .command = COMMAND_UP, .useful = by_a_ladder},
    {.ticks = 6, .command = COMMAND_DOWN, .reluctance = 2, .useful = can_go_down},
    {.ticks = 4, .command = COMMAND_FIRE | COMMAND_RIGHT, .reluctance = 4, .useful = can_fire},
    {.ticks = 4, .command = COMMAND_FIRE | COMMAND_LEFT, .reluctance = 4, .useful = can_fire},
    {.ticks = 4, .command = COMMAND_FIRE_UP, .reluctance = 6, .useful = can_fire},
    {.ticks = 12, .command = COMMAND_FIRE, .reluctance = 4, .useful = can_stand_and_fire},
    {.ticks = 20, .reluctance = 3, .useful = worth_waiting},
};

/* Every press lasts TYPIST_PRESS_TICKS, so no order of moves can type too fast. */
#define PRESS(how, action) .ticks = TYPIST_PRESS_TICKS, .finger = (how), .key = (action)

static const Move legacy_list[] = {
    {.ticks = 4, .finger = FINGER_STAY},
    {.ticks = 4, .finger = FINGER_LIFT, .reluctance = 1, .useful = holds_a_key},
    {PRESS(FINGER_HOLD, ACTION_RIGHT), .reluctance = 2},
    {PRESS(FINGER_HOLD, ACTION_LEFT), .reluctance = 2},
    {PRESS(FINGER_TAP, ACTION_JUMP), .reluctance = 3},
    {PRESS(FINGER_HOLD, ACTION_UP), .reluctance = 2, .useful = by_a_ladder},
    {PRESS(FINGER_HOLD, ACTION_DOWN), .reluctance = 4},
    {PRESS(FINGER_SHIFT_TAP, ACTION_RIGHT), .reluctance = 4, .useful = on_firm_footing},
    {PRESS(FINGER_SHIFT_TAP, ACTION_LEFT), .reluctance = 4, .useful = on_firm_footing},
    {PRESS(FINGER_TAP, ACTION_FIRE), .reluctance = 7},
    {PRESS(FINGER_TAP, ACTION_FIRE_UP), .reluctance = 9},
    {.ticks = 20, .finger = FINGER_STAY, .reluctance = 3, .useful = on_firm_footing},
};

const Moves held_moves = {held_list, sizeof held_list / sizeof *held_list};
const Moves legacy_moves = {legacy_list, sizeof legacy_list / sizeof *legacy_list};

bool move_is_useful(const Move *move, const Game *game, const Level *level) {
    if (move->finger == FINGER_HOLD && move->key == game->typist.held)
        return false;
    return !move->useful || move->useful(game, level);
}

static void use_finger(const Move *move, Game *game) {
    if (move->finger == FINGER_STAY)
        return;
    if (move->finger != FINGER_LIFT)
        typist_press(&game->typist, move->key, move->finger == FINGER_SHIFT_TAP, game->world->tick);
    if (move->finger != FINGER_HOLD)
        typist_release(&game->typist);
}

/* Firing does not let go of the jump key, and fires one shot only. */
static Command command_of_move(const Move *move, const Hero *hero, int tick) {
    const Command fire = move->command & (COMMAND_FIRE | COMMAND_FIRE_UP);
    if (!fire)
        return move->command;
    return (Command)((move->command ^ (tick ? fire : 0)) | (hero->command & COMMAND_JUMP));
}

void move_play(const Move *move, Game *game, const Level *level, Command *run) {
    World *world = game->world;
    if (move->finger != FINGER_UNUSED)
        use_finger(move, game);
    for (int tick = 0; tick < move->ticks; tick++) {
        if (world->outcome != OUTCOME_PLAYING || world->hero.state == HERO_DYING)
            return;
        const Command command = move->finger == FINGER_UNUSED
                                    ? command_of_move(move, &world->hero, tick)
                                    : typist_command(&game->typist, world, level);
        if (run)
            run[world->tick] = command;
        const int was_invulnerable = world->hero.invulnerable_ticks;
        world_step(world, level, command, NULL);
        game->hits += world->hero.invulnerable_ticks > was_invulnerable;
    }
}
