/* The Mothership cruises overhead, so the only place to hurt it from is also the most dangerous.
 * It fires fans of shots; in its second phase it chases the hero with a beam; and in its third it
 * drops on them, and lies stranded for a moment. */
#include "sim/enemy.h"

enum { CRUISING, CHARGING, FANNING, BEAMING, DROPPING, STRANDED, RISING, RAGING };
typedef enum { FAN, BEAM, DROP } Tactic;
enum {
    PHASES = 3,
    TACTICS = 3,
    CRUISE_COLUMNS = 28, /* either side of its post */
    CRUISE_TICKS = 110,
    TELL_TICKS = 54,
    FAN_TICKS = 30,
    FAN_DRIFT = 9, /* between neighbouring shots, in columns a second */
    FAN_SPEED = 10,
    BEAM_TICKS = 130,
    BEAM_ROUND_TICKS = 3,
    BEAM_SPEED = 20,
    DROP_TICKS = 150,
    DROP_SPEED = 11,
    STRANDED_TICKS = 110,
    RAGE_TICKS = 70,
    SHOCKWAVE_SPEED = 22,
};

static const Tactic tactics[PHASES][TACTICS] = {
    {FAN, FAN, FAN},
    {BEAM, FAN, FAN},
    {DROP, BEAM, FAN},
};

static void mothership_cruise(const Sim *sim, Entity *self) {
    const int strayed = (self->body.box.x - enemy_home(sim, self).x) * self->facing;
    const int speed = entity_speed(sim, self) * (4 + self->memo[BOSS_PHASE]) / 4;
    if (strayed >= CRUISE_COLUMNS || !enemy_fly(sim, self, self->facing * speed, 0))
        self->facing = -self->facing;
    if (!self->timer && entity_in_sight(sim, self))
        entity_enter(self, CHARGING, POSE_WARN, TELL_TICKS);
}

static void mothership_attack(Sim *sim, Entity *self) {
    const Tactic tactic = tactics[self->memo[BOSS_PHASE]][self->memo[BOSS_TURN]++ % TACTICS];
    if (tactic == FAN) {
        const int wing = self->memo[BOSS_PHASE] ? 3 : 2;
        for (int i = -wing; i <= wing; i++)
            enemy_fire_down(sim, self, i, i * FAN_DRIFT, FAN_SPEED);
        entity_enter(self, FANNING, POSE_ATTACK, FAN_TICKS);
    } else if (tactic == BEAM) {
        entity_face_hero(sim, self);
        entity_enter(self, BEAMING, POSE_ATTACK, BEAM_TICKS);
    } else {
        entity_enter(self, DROPPING, POSE_AIR, DROP_TICKS);
    }
}

static void mothership_beam(Sim *sim, Entity *self) {
    enemy_fly(sim, self, self->facing * entity_speed(sim, self) * 2 / 3, 0);
    if (self->timer % BEAM_ROUND_TICKS == 0)
        enemy_fire_down(sim, self, 0, 0, BEAM_SPEED);
}

static void mothership_drop(Sim *sim, Entity *self) {
    if (enemy_fly(sim, self, 0, SPEED(DROP_SPEED)) && self->timer)
        return;
    enemy_slam(sim, self, SHOCKWAVE_SPEED);
    entity_enter(self, STRANDED, POSE_STUNNED, STRANDED_TICKS);
}

static void mothership_rise(const Sim *sim, Entity *self) {
    if (self->body.box.y <= enemy_home(sim, self).y || !enemy_fly(sim, self, 0, -SPEED(DROP_SPEED)))
        entity_enter(self, CRUISING, POSE_IDLE, CRUISE_TICKS);
}

static void mothership_act(Sim *sim, Entity *self) {
    if (boss_advance_phase(sim, self, PHASES))
        entity_enter(self, RAGING, POSE_SPECIAL, RAGE_TICKS);
    switch (self->state) {
    case CRUISING:
        mothership_cruise(sim, self);
        break;
    case CHARGING:
        if (!self->timer)
            mothership_attack(sim, self);
        break;
    case DROPPING:
        mothership_drop(sim, self);
        break;
    case RISING:
        mothership_rise(sim, self);
        break;
    default:
        if (!self->timer)
            entity_enter(self, RISING, POSE_IDLE, 0);
        else if (self->state == BEAMING)
            mothership_beam(sim, self);
    }
}

static bool mothership_struck(Sim *sim, Entity *self, Blow blow) {
    (void)sim;
    (void)blow;
    return self->state != RAGING;
}

/* clang-format off */
static const char cruise_a[] =
    "       .-\"\"\"-.       \n"
    "   ___/ (o.o) \\___   \n"
    " /=*===o===*===o===\\ \n"
    " \\___  _______  ___/ \n"
    "     \\/  \\_/  \\/     ";
static const char cruise_b[] =
    "       .-\"\"\"-.       \n"
    "   ___/ (o.o) \\___   \n"
    " /===o===*===o===*=\\ \n"
    " \\___  _______  ___/ \n"
    "     \\/  \\_/  \\/     ";
static const char charge_a[] =
    "   !   .-\"\"\"-.   !   \n"
    "   ___/ (O.O) \\___   \n"
    " /=>=>=>=>*<=<=<=<=\\ \n"
    " \\___  _______  ___/ \n"
    "     \\/  (*)  \\/     ";
static const char charge_b[] =
    "   !   .-\"\"\"-.   !   \n"
    "   ___/ (O.O) \\___   \n"
    " />=>=>=>=*=<=<=<=<\\ \n"
    " \\___  _______  ___/ \n"
    "     \\/ (*@*) \\/     ";
static const char fire[] =
    "       .-\"\"\"-.       \n"
    "   ___/ (>.<) \\___   \n"
    " /=================\\ \n"
    " \\___  _______  ___/ \n"
    "     \\/  /@\\  \\/     ";
static const char drop[] =
    " |  |  .-\"\"\"-.  |  | \n"
    "   ___/ (>o<) \\___   \n"
    " /=V=V=V=V=V=V=V=V=\\ \n"
    " \\___  _______  ___/ \n"
    "     \\/  \\_/  \\/     ";
static const char stranded[] =
    "   ( ) .-\"\"\"-. ( )   \n"
    "   ___/ (x.x) \\___   \n"
    " /==*====/ /====*==\\ \n"
    " \\___  _______  ___/ \n"
    "    _\\/_ \\_/ _\\/_    ";
/* clang-format on */

const EntityKind mothership_kind = {
    .name = "mothership",
    .title = "The Mothership",
    .glyph = '4',
    .w = 17,
    .h = 4,
    .flags = BOSS_FLAGS,
    .health = 120,
    .speed = 11,
    .score = 8000,
    .look = {.poses = {[POSE_IDLE] = {{cruise_a, cruise_b}, 20},
                       [POSE_AIR] = {{drop}, 0},
                       [POSE_WARN] = {{charge_a, charge_b}, 6},
                       [POSE_ATTACK] = {{fire}, 0},
                       [POSE_STUNNED] = {{stranded}, 0},
                       [POSE_SPECIAL] = {{stranded, fire}, 8}},
             .ink = INK_BRIGHT_MAGENTA,
             .accent_glyphs = "oO*@!xV",
             .accent_ink = INK_BRIGHT_GREEN},
    .act = mothership_act,
    .struck = mothership_struck,
};
