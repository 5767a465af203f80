/* Signals, while the terminal is open. Those that ask for something are noted for the loop, and
 * wake its poll(). Those that kill give the terminal back first, and then kill as they would have.
 */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>

typedef enum {
    SIGNAL_QUIT,
    SIGNAL_RESIZE,
    SIGNAL_SUSPEND,
    SIGNAL_CONTINUE,
    SIGNAL_KINDS
} SignalKind;

/* Call it before starting ncurses, which then leaves the signals alone. */
bool signals_catch(void);
void signals_release(void);

/* Readable after a signal, until signals_drain(). */
int signals_descriptor(void);
void signals_drain(void);

/* Whether one has come since the last call. */
bool signals_take(SignalKind kind);

/* Stops until continued: this process, or its whole job as Ctrl-Z would. */
void signals_stop(bool whole_job);

#endif
