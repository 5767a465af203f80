#include "map/spelling.h"

#include <string.h>

#include "sim/box.h"

enum { LENGTH_MAX = 40 };

/* Levenshtein's distance, a row at a time. */
static int edit_distance(const char *typed, const char *name) {
    int length = (int)strlen(typed), row[LENGTH_MAX + 1];
    for (int i = 0; i <= length; i++)
        row[i] = i;
    for (; *name; name++) {
        int diagonal = row[0]++;
        for (int i = 1; i <= length; i++) {
            const int replaced = diagonal + (typed[i - 1] != *name);
            diagonal = row[i];
            row[i] = int_min(replaced, int_min(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

const char *spelling_nearest(const char *typed, const char *const *names, int count) {
    if (strlen(typed) > LENGTH_MAX)
        return NULL;
    const char *nearest = NULL;
    int least = strlen(typed) > 3 ? 3 : 2;
    for (int i = 0; i < count; i++) {
        const int distance = names[i] ? edit_distance(typed, names[i]) : least;
        if (distance < least) {
            least = distance;
            nearest = names[i];
        }
    }
    return nearest;
}
