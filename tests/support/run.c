#include "support/run.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct Kept {
    struct Kept *next;
    char text[];
} Kept;

static Kept *kept;
static const char *scratch;
static pid_t scratch_owner;

void give_up(const char *format, ...) {
    va_list args;
    va_start(args, format);
    vfprintf(stderr, format, args);
    va_end(args);
    fputc('\n', stderr);
    fail();
    exit(EXIT_FAILURE);
}

/* Room for `length` bytes and a NUL that stays reachable, so that it is not taken for a leak. */
static char *keep(size_t length) {
    Kept *block = calloc(1, sizeof *block + length + 1);
    if (!block)
        give_up("out of memory");
    block->next = kept;
    kept = block;
    return block->text;
}

const char *formatted(const char *format, ...) {
    va_list args;
    va_start(args, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, args);
    va_end(args);
    char *text = keep(length);
    va_start(args, format);
    vsnprintf(text, length + 1, format, args);
    va_end(args);
    return text;
}

const char *replaced(const char *text, const char *old, const char *new) {
    assert_contains(text, old);
    const char *done = "";
    for (const char *found; (found = strstr(text, old)); text = found + strlen(old))
        done = formatted("%s%.*s%s", done, (int)(found - text), text, new);
    return formatted("%s%s", done, text);
}

int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line) {
    if ((strstr(text, part) != NULL) != wanted)
        give_up("%s:%d: \"%s\" is %s:\n%s", file, line, part, wanted ? "not in" : "in", text);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

static void remove_tree(const char *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static void remove_scratch(void) {
    if (getpid() == scratch_owner)
        remove_tree(scratch);
}

static const char *scratch_folder(void) {
    static char name[] = "/tmp/ttyleap-test-XXXXXX";
    if (!scratch) {
        scratch = mkdtemp(name);
        if (!scratch)
            give_up("%s: %s", name, strerror(errno));
        scratch_owner = getpid();
        atexit(remove_scratch);
    }
    return scratch;
}

const char *scratch_path(const char *name) {
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(formatted("%s/%.*s", scratch_folder(), (int)(slash - name), name), 0700);
    return formatted("%s/%s", scratch_folder(), name);
}

const char *scratch_write_bytes(const char *name, const void *bytes, size_t size) {
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        give_up("%s: %s", path, strerror(errno));
    return path;
}

const char *scratch_write(const char *name, const char *text) {
    return scratch_write_bytes(name, text, strlen(text));
}

const char *scratch_home(void) {
    const char *home = scratch_path("home");
    mkdir(home, 0700);
    return home;
}

int scratch_reset_home(void **state) {
    (void)state;
    remove_tree(scratch_home());
    return 0;
}

static const char *required_variable(const char *name) {
    const char *value = getenv(name);
    if (!value)
        give_up("$%s is not set: run this through make", name);
    return value;
}

const char *source_path(const char *name) {
    return formatted("%s/%s", required_variable("SOURCE_DIR"), name);
}

const char *file_read(const char *path, size_t *size) {
    struct stat status;
    FILE *file = fopen(path, "rb");
    if (!file || fstat(fileno(file), &status) != 0)
        give_up("%s: %s", path, strerror(errno));
    char *text = keep((size_t)status.st_size);
    size_t length = fread(text, 1, (size_t)status.st_size, file);
    fclose(file);
    if (size)
        *size = length;
    return text;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

static void apply_environment(const char *const *settings) {
    for (; settings && *settings; settings++) {
        const char *equals = strchr(*settings, '=');
        if (equals)
            setenv(formatted("%.*s", (int)(equals - *settings), *settings), equals + 1, 1);
        else
            unsetenv(*settings);
    }
}

/* A test run in the background of a script inherits ignored signals; a player's shell does not. */
static void restore_signals(void) {
    static const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTSTP, SIGTTIN, SIGTTOU};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        signal(signals[i], SIG_DFL);
}

void launch_exec(const Launch *launch) {
    enum { ARGS_MAX = 255 };
    const char *argv[ARGS_MAX + 2] = {launch->program ? launch->program : getenv("TTYLEAP")};
    for (int i = 0; launch->args && launch->args[i] && i < ARGS_MAX; i++)
        argv[i + 1] = launch->args[i];
    setenv("HOME", scratch_home(), 1);
    apply_environment(LIST("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "NO_COLOR",
                           "COLORFGBG", "LINES", "COLUMNS", "LC_ALL", "LC_CTYPE", "LANG=C.UTF-8",
                           "SSH_CONNECTION", "SSH_TTY", "TMUX", "TTYLEAP_PAINT",
                           "TERM=xterm-256color"));
    apply_environment(launch->env);
    restore_signals();
    if (argv[0] && (!launch->folder || chdir(launch->folder) == 0))
        execvp(argv[0], (char *const *)argv);
    perror(argv[0] ? argv[0] : "$TTYLEAP is not set");
    _exit(127);
}

int launch_status(int wait_status) {
    return WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 128 + WTERMSIG(wait_status);
}

static void redirect(int descriptor, const char *path, int flags) {
    int file = open(path, flags, 0600);
    if (file < 0 || dup2(file, descriptor) < 0)
        _exit(127);
    close(file);
}

Run run_program(Launch launch) {
    const char *in = scratch_write(".stdin", launch.input ? launch.input : "");
    const char *out = scratch_path(".stdout"), *err = scratch_path(".stderr");
    pid_t child = fork();
    if (child == 0) {
        setsid(); /* so that it cannot reach the terminal that the tests run in */
        redirect(STDIN_FILENO, in, O_RDONLY);
        redirect(STDOUT_FILENO, out, O_WRONLY | O_CREAT | O_TRUNC);
        redirect(STDERR_FILENO, err, O_WRONLY | O_CREAT | O_TRUNC);
        alarm(4 * PATIENCE_SECONDS);
        launch_exec(&launch);
    }
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0)
        give_up("cannot run the program: %s", strerror(errno));
    return (Run){launch_status(status), file_read(out, NULL), file_read(err, NULL)};
}
