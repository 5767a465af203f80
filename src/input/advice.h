/* What Help says about the keyboard: which kind is in use, and how to get the best from it. */
#ifndef INPUT_ADVICE_H
#define INPUT_ADVICE_H

#include "input/controls.h"

enum { ADVICE_LINES_MAX = 8, ADVICE_COLUMNS_MAX = 60 };

typedef struct {
    const char *title;
    const char *lines[ADVICE_LINES_MAX];
    int count;
} Advice;

Advice advice_for(bool terminal_reports_releases, ControlOptions options);

#endif
