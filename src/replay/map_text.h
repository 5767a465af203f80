/* A map's text without what editors add or strip: a byte order mark, carriage returns, blanks at
 * the ends of lines, and empty lines before and after. Replays hold this form, and its hash is the
 * identity that records are kept under. */
#ifndef REPLAY_MAP_TEXT_H
#define REPLAY_MAP_TEXT_H

#include <stddef.h>
#include <stdint.h>

typedef uint64_t MapId;

/* The tidied text, from malloc, with a newline after each line and then a NUL. */
char *map_text_tidy(const char *text, size_t size, size_t *tidy_size);

/* The same for any text that tidies alike. */
MapId map_text_id(const char *text, size_t size);

#endif
