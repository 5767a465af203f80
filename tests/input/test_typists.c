/* Every trial keeps its bounds on every keyboard, both at the first key and after practice. */
#include "input/trials.h"
#include "support/run.h"

static void check_trials(bool practised) {
    for (const Trial *trial = trials; trial < trials + trial_count; trial++) {
        const Figures figures = trial_measure(trial, practised, 2);
        if (figures.misses > 0)
            give_up("%s: %d..%d, not %d..%d; delay %d, interval %d, jitter %d", trial->name,
                    figures.least, figures.most, trial->least, trial->most, figures.missed_on.delay,
                    figures.missed_on.interval, figures.missed_on.jitter);
    }
}

static void test_before_anything_is_learnt(void **state) {
    (void)state;
    check_trials(false);
}

static void test_after_practice(void **state) {
    (void)state;
    check_trials(true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_before_anything_is_learnt),
        cmocka_unit_test(test_after_practice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
