/* Runs the real program without a terminal, and keeps files in a folder that is removed when the
 * test program exits. Anything that goes wrong in here fails the running test.
 *
 *     const char *map = scratch_write("pit.leap", "@ E\n###\n");
 *     Run run = RUN("check", map);
 *     assert_int_equal(run.status, 0);
 *     assert_contains(run.err, "warning:");
 *
 * Every string that is returned lives until the test program exits: nothing needs freeing. */
#ifndef SUPPORT_RUN_H
#define SUPPORT_RUN_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* A NULL-terminated list, for arguments and environments. */
#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

/* How long anything is waited for before the test fails. */
enum { PATIENCE_SECONDS = 30 };

typedef struct {
    const char *program;     /* looked up on PATH; NULL means $TTYLEAP */
    const char *const *args; /* without the program's name */
    const char *const *env;  /* "NAME=value" sets, "NAME" unsets */
    const char *folder;      /* the working folder; NULL keeps ours */
    const char *input;       /* text on standard input; NULL means none */
} Launch;

typedef struct {
    int status; /* the exit status, or 128 plus the signal that ended it */
    const char *out, *err;
} Run;

Run run_program(Launch launch);
#define RUN(...) run_program((Launch){.args = LIST(__VA_ARGS__)})

/* Replaces a forked child by the program. Unless `env` says otherwise HOME is scratch_home(), the
 * XDG folders are their defaults under it, TERM is xterm-256color and the locale is C.UTF-8. */
_Noreturn void launch_exec(const Launch *launch);

/* A status from waitpid() in the form of Run.status. */
int launch_status(int wait_status);

/* The path of `name` in the scratch folder. Its parent folders are made; the file is not. */
const char *scratch_path(const char *name);
const char *scratch_write(const char *name, const char *text);
const char *scratch_write_bytes(const char *name, const void *bytes, size_t size);

/* The HOME that programs get, which is scratch_path("home"); and a way to empty it, which has the
 * shape of a cmocka set-up function. */
const char *scratch_home(void);
int scratch_reset_home(void **state);

/* The path of a file of the source tree, such as "maps/examples". */
const char *source_path(const char *name);

/* A whole file with a NUL after it. `size` may be NULL. */
const char *file_read(const char *path, size_t *size);
bool file_exists(const char *path);

/* printf into a new string. */
const char *formatted(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* A new string with every `old` turned into `new`. Fails the running test if there is none. */
const char *replaced(const char *text, const char *old, const char *new);
int count_of(const char *text, const char *part);

#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);

/* Fails the running test, or ends a benchmark, with a message. */
_Noreturn void give_up(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
