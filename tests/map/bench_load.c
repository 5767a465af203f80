/* The time and memory that loading takes, at several sizes of an ordinary level, and on the largest
 * files of the shapes that are hardest to load or to refuse. Each is read and has its faults
 * printed in a process of its own; the time is that process's CPU time. */
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "map/map.h"
#include "support/run.h"

/* A file is the head, then `rows` lines of `repeats` pieces, then the tail. */
typedef struct {
    const char *name, *head, *piece, *tail;
    int repeats, rows;
} Shape;

#define ENDS "@ E\n"
#define GRID "map:\n@ E\n###\n"
#define TERRAIN "   o o   ====    ##%%??##    s    ######"
#define BIG_ROW "`########################`\n"
#define BIG_SPRITE "sprite: a\n" BIG_ROW BIG_ROW BIG_ROW BIG_ROW BIG_ROW BIG_ROW BIG_ROW BIG_ROW

static const Shape shapes[] = {
    {"400 x 25", ENDS, TERRAIN, "", 10, 24},
    {"2,000 x 125", ENDS, TERRAIN, "", 50, 124},
    {"4,000 x 250", ENDS, TERRAIN, "", 100, 249},
    {"20,000 x 200", ENDS, TERRAIN, "", 500, 199},
    {"2,000 x 2,000", ENDS, TERRAIN, "", 50, 1999},
    {"20,000 x 400", ENDS, TERRAIN, "", 500, 399},
    {"one door of 8M cells", ENDS, "D", "", 20000, 399},
    {"8M coins", ENDS, "o", "", 20000, 399},
    {"499,000 snails", ENDS, "s", "", 1000, 499},
    {"499,000 signs", ENDS, "\"déjà vu\"", "", 1000, 499},
    {"499,000 stamps of 24 x 8", BIG_SPRITE "legend:\nT = scenery sprite=a\nmap:\n" ENDS, "T", "",
     1000, 499},
    {"499,000 cramped 24 x 8 snails", BIG_SPRITE "legend:\nT = snail sprite=a\nmap:\n" ENDS,
     "#T              ", "", 1000, 499},
    {"8M unknown glyphs", ENDS, "QZ", "", 10000, 399},
    {"8M bytes of Latin-1", ENDS, "\xE9 ", "", 10000, 399},
    {"30 MB of blank lines", ENDS, "", "", 0, 30000000},
    {"1 MB of unknown keys", "", "k: v", GRID, 1, 200000},
    {"1 MB of parameters", "legend:\nX = bat", " a=1", GRID, 250000, 1},
    {"30 MB of accents", "@ E \"", "\u0301", "", 15000000, 1},
    {"past the limit of columns", ENDS, "#", "", 30000000, 1},
    {"past the limit of cells", ENDS, "#", "", 20000, 1500},
    {"past the limit of entities", ENDS, "s", "", 20000, 399},
    {"past the limit of the header", "", "# note", GRID, 1, 4300000},
    {"past the limit of bytes", ENDS, "#", "", 20000, 2000},
};

static long write_shape(const Shape *shape, const char *path) {
    FILE *out = fopen(path, "w");
    if (!out)
        give_up("cannot write %s", path);
    fputs(shape->head, out);
    for (int row = 0; row < shape->rows; row++) {
        for (int i = 0; i < shape->repeats; i++)
            fputs(shape->piece, out);
        fputc('\n', out);
    }
    fputs(shape->tail, out);
    const long size = ftell(out);
    fclose(out);
    return size;
}

static void measure(const char *name, const char *path, long bytes) {
    FILE *nowhere = fopen("/dev/null", "w");
    Map *map = map_read(path);
    map_print_diagnostics(map, path, SEVERITY_WARNING, nowhere);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    const double ms = (double)clock() * 1000 / CLOCKS_PER_SEC;
    printf("  %-30s %9.2f %8.0f %8ld %8.1f  %s\n", name, (double)bytes / 1e6, ms,
           usage.ru_maxrss / 1024, ms * 1e6 / (double)bytes, map->level ? "loads" : "refused");
    fflush(stdout);
}

int main(void) {
    printf("Loading maps (CPU time, peak resident memory)\n");
    printf("  %-30s %9s %8s %8s %8s\n", "", "file MB", "ms", "MiB", "ns/byte");
    const char *path = scratch_path("big.leap");
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        const long bytes = write_shape(&shapes[i], path);
        fflush(stdout);
        if (fork() == 0) {
            measure(shapes[i].name, path, bytes);
            _exit(EXIT_SUCCESS);
        }
        int status;
        if (wait(&status) < 0 || status != 0)
            give_up("loading failed: %s", shapes[i].name);
    }
    return 0;
}
