/* The CPU time and peak memory of `ttyleap solve` on each map of the campaign, or on the maps given
 * as arguments, each run in a process of its own. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/run.h"

enum { MODES = 3 };
static const char *const modes[MODES] = {"--keys=exact", "--keys=legacy", "--all-coins"};

typedef struct {
    double seconds;
    long megabytes;
    bool solved;
} Sample;

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* Peak memory is known only for all of a process's children together, so a go-between has one. */
static Sample measure(const char *map, const char *mode) {
    Sample sample = {0};
    int ends[2];
    fflush(stdout);
    if (pipe(ends) != 0)
        give_up("cannot make a pipe");
    const pid_t child = fork();
    if (child == 0) {
        struct rusage usage;
        sample.solved = RUN("solve", mode, map).status == 0;
        getrusage(RUSAGE_CHILDREN, &usage);
        sample.seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
        sample.megabytes = usage.ru_maxrss / 1024;
        _exit(write(ends[1], &sample, sizeof sample) != sizeof sample);
    }
    close(ends[1]);
    if (child < 0 || read(ends[0], &sample, sizeof sample) != sizeof sample)
        give_up("cannot measure %s", map);
    close(ends[0]);
    waitpid(child, NULL, 0);
    return sample;
}

static int by_time(const void *left, const void *right) {
    const Sample *a = left, *b = right;
    return (a->seconds > b->seconds) - (a->seconds < b->seconds);
}

static void summarise(const char *mode, Sample *samples, size_t count) {
    size_t solved = 0;
    long megabytes = 0;
    for (size_t i = 0; i < count; i++) {
        solved += samples[i].solved;
        megabytes = samples[i].megabytes > megabytes ? samples[i].megabytes : megabytes;
    }
    qsort(samples, count, sizeof *samples, by_time);
    printf("  %-14s %zu of %zu solved; median %.2f s, slowest %.2f s, at most %ld MB\n", mode,
           solved, count, (samples[(count - 1) / 2].seconds + samples[count / 2].seconds) / 2,
           samples[count - 1].seconds, megabytes);
}

static void bench(char **maps, size_t count) {
    Sample *samples = calloc(MODES * count, sizeof *samples);
    if (!samples)
        give_up("out of memory");
    printf("Solver (CPU time and peak memory; ! marks a map that was not solved)\n");
    printf("  %-30s%15s %15s %15s\n", "", modes[0], modes[1], modes[2]);
    for (size_t i = 0; i < count; i++) {
        const char *slash = strrchr(maps[i], '/');
        printf("  %-30s", slash ? slash + 1 : maps[i]);
        for (size_t mode = 0; mode < MODES; mode++) {
            const Sample sample = samples[mode * count + i] = measure(maps[i], modes[mode]);
            printf("%6.2f s %3ld MB%c", sample.seconds, sample.megabytes,
                   sample.solved ? ' ' : '!');
        }
        printf("\n");
    }
    for (size_t mode = 0; mode < MODES; mode++)
        summarise(modes[mode], samples + mode * count, count);
    printf("  (targets: a median under 1 s, none over 10 s, under 512 MB)\n");
    free(samples);
}

int main(int argc, char **argv) {
    scratch_home(); /* made here, so that it is removed at exit */
    if (argc > 1) {
        bench(argv + 1, (size_t)argc - 1);
        return 0;
    }
    glob_t found;
    if (glob(source_path("maps/*.leap"), 0, NULL, &found) != 0)
        give_up("the campaign's maps are missing");
    bench(found.gl_pathv, found.gl_pathc);
    globfree(&found);
    return 0;
}
