/* Prints how the controls serve simulated players whose terminals report no releases. */
#include <stdio.h>

#include "input/trials.h"

enum { REPEATS = 25 };

static void print_figures(Figures figures) {
    printf("  %3d..%-3d %5.1f %5d", figures.least, figures.most, figures.mean, figures.misses);
}

int main(void) {
    printf("Typists with no key releases: delays of 250 to 660 ms, intervals of 15 to 85 ms,\n"
           "0 or 40 ms of jitter; %d runs for each figure\n",
           trial_measure(&trials[0], false, REPEATS).runs);
    printf("%59s  %-20s  %s\n", "", "at the first key", "after four holds");
    printf("%49s  %-8s  %s  %s\n", "", " target", "  range   mean  miss", "  range   mean  miss");
    for (const Trial *trial = trials; trial < trials + trial_count; trial++) {
        printf("%-49s  %3d..%-3d", trial->name, trial->least, trial->most);
        print_figures(trial_measure(trial, false, REPEATS));
        print_figures(trial_measure(trial, true, REPEATS));
        putchar('\n');
    }
    return 0;
}
