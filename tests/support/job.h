/* A program run as the foreground job of a minimal shell on a new pseudo-terminal. The shell is
 * what lets it be suspended and resumed, and passes a hang-up on, as a real one would. */
#ifndef SUPPORT_JOB_H
#define SUPPORT_JOB_H

#include <sys/types.h>
#include <termios.h>

#include "support/run.h"

typedef enum { JOB_RUNNING, JOB_STOPPED, JOB_ENDED } JobState;

typedef struct {
    int master;  /* non-blocking; -1 after a hang-up */
    int slave;   /* held open, to see what the program left behind */
    int channel; /* to the shell; readable when job_update() has news */
    pid_t shell, pid;
    JobState state;
    int status;
    struct termios found;
} Job;

void job_start(Job *job, const Launch *launch, int columns, int rows);
void job_update(Job *job);
void job_resize(const Job *job, int columns, int rows);
void job_continue(Job *job, bool in_foreground);
void job_hang_up(Job *job);
void job_end(Job *job);

bool job_modes_are_as_found(const Job *job);
/* What a shell would read now, were it to ask for single keys. */
ssize_t job_read_leftovers(const Job *job, char *bytes, size_t size);

#endif
