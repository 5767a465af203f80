#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "term/tty.h"

#define FATAL SIGNAL_KINDS

static const struct {
    int number;
    SignalKind kind;
} caught[] = {
    {SIGHUP, SIGNAL_QUIT},     {SIGINT, SIGNAL_QUIT},     {SIGTERM, SIGNAL_QUIT},
    {SIGWINCH, SIGNAL_RESIZE}, {SIGTSTP, SIGNAL_SUSPEND}, {SIGCONT, SIGNAL_CONTINUE},
    {SIGQUIT, FATAL},          {SIGABRT, FATAL},          {SIGSEGV, FATAL},
    {SIGBUS, FATAL},           {SIGFPE, FATAL},           {SIGILL, FATAL},
    {SIGTRAP, FATAL},          {SIGSYS, FATAL},           {SIGPIPE, FATAL},
    {SIGALRM, FATAL},          {SIGUSR1, FATAL},          {SIGUSR2, FATAL},
    {SIGXCPU, FATAL},          {SIGXFSZ, FATAL},
};

enum { CAUGHT_COUNT = sizeof caught / sizeof *caught };

static struct sigaction previous[CAUGHT_COUNT];
static volatile sig_atomic_t pending[SIGNAL_KINDS];
static int wake_pipe[2] = {-1, -1};

static void on_signal(int number) {
    const int saved_errno = errno;
    int i = 0;
    while (caught[i].number != number)
        i++;
    if (caught[i].kind == FATAL) {
        tty_give_back();
        sigaction(number, &previous[i], NULL);
        raise(number);
    } else {
        pending[caught[i].kind] = true;
        const ssize_t ignored = write(wake_pipe[1], "", 1); /* a full pipe wakes just as well */
        (void)ignored;
    }
    errno = saved_errno;
}

/* What is needed once and kept: the pipe, and a stack for when the crash is that of the stack. */
static bool prepare(void) {
    static char spare_stack[1 << 16];
    stack_t stack;
    if (pipe(wake_pipe) != 0)
        return false;
    for (int end = 0; end < 2; end++) {
        fcntl(wake_pipe[end], F_SETFL, O_NONBLOCK);
        fcntl(wake_pipe[end], F_SETFD, FD_CLOEXEC);
    }
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    return atexit(tty_give_back) == 0;
}

bool signals_catch(void) {
    if (wake_pipe[0] < 0 && !prepare())
        return false;
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < CAUGHT_COUNT; i++) {
        sigaction(caught[i].number, NULL, &previous[i]);
        if (caught[i].kind != FATAL || previous[i].sa_handler != SIG_IGN)
            sigaction(caught[i].number, &action, NULL);
    }
    return true;
}

/* A hang-up comes twice, from the kernel and from the shell, and must not cut the saving short. */
void signals_release(void) {
    for (int i = 0; i < CAUGHT_COUNT; i++)
        if (caught[i].number != SIGHUP)
            sigaction(caught[i].number, &previous[i], NULL);
}

int signals_descriptor(void) {
    return wake_pipe[0];
}

void signals_drain(void) {
    char bytes[64];
    while (read(wake_pipe[0], bytes, sizeof bytes) > 0)
        continue;
}

bool signals_take(SignalKind kind) {
    if (!pending[kind])
        return false;
    pending[kind] = false;
    return true;
}

void signals_stop(bool whole_job) {
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}
