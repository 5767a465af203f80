/* The numbers that make the game feel as it does, one table for each rules version. A replay names
 * its version, so a released table is never edited: add another. */
#ifndef SIM_RULES_H
#define SIM_RULES_H

enum { RULES_CURRENT = 1 };

/* Speeds are in units a tick (see SPEED), accelerations in cells/s^2, times in ticks. */
typedef struct {
    int run_speed, crawl_speed, climb_speed;
    int ground_acceleration, ground_friction, air_acceleration, air_friction;
    int jump_speed, stomp_speed, spring_speed, recoil_speed;
    int gravity, apex_speed, fall_speed;
    int grace_ticks, jump_buffer_ticks, step_ticks;
    int conveyor_speed;
    int health, lives_max;
    int hurt_ticks, dying_ticks, invulnerable_ticks, star_ticks, victory_ticks;
    int overture_ticks; /* an invasion or a boss level opens with this long to look around */
    int coins_per_life;
    int coin_score, gem_score, power_up_score, brick_score, finish_score, second_score;
} Rules;

/* NULL for a version that this build does not know. */
const Rules *rules_find(int version);

#endif
