/* The way to the player's screen. A frame is written to link_stream() and goes in one write; the
 * link says when the next may follow, and notices when nothing gets through. It never blocks. */
#ifndef TERM_LINK_H
#define TERM_LINK_H

#include <stdio.h>

#include "term/terminal.h"

typedef struct Link Link;

/* NULL if memory runs out. */
Link *link_new(void);
void link_free(Link *link);
FILE *link_stream(const Link *link);

/* Drops what is unsent and sends `greeting`. Only a terminal that `is_ansi` is asked anything. */
void link_start(Link *link, const char *greeting, bool is_ansi);
/* Whether a frame may be written. If not, it is taken to be waiting. */
bool link_admits_frame(Link *link);
void link_send_frame(Link *link);

/* What came from the terminal. */
void link_note_answer(Link *link);
void link_note_key(Link *link);

typedef enum {
    LINK_NO_NEWS,
    LINK_READY,   /* for the frame that was waiting */
    LINK_STALLED, /* said once for each stall */
} LinkNews;

/* Call it after reading what input there is, by link_deadline(), and when the terminal can be
 * written to if link_is_blocked(). */
LinkNews link_update(Link *link);
Micros link_deadline(const Link *link);
bool link_is_blocked(const Link *link);

LinkReport link_report(const Link *link);

#endif
