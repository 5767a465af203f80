#include "term/samples.h"

#include <stdlib.h>

#include "support/run.h"

void samples_add(Samples *samples, Micros value) {
    if (samples->count == SAMPLES_MAX)
        give_up("too many samples");
    samples->values[samples->count++] = value;
}

static int smaller_first(const void *a, const void *b) {
    const Micros first = *(const Micros *)a, second = *(const Micros *)b;
    return (first > second) - (first < second);
}

double samples_percentile(Samples *samples, int percent) {
    if (samples->count == 0)
        give_up("there are no samples");
    qsort(samples->values, (size_t)samples->count, sizeof *samples->values, smaller_first);
    const int rank = (samples->count * percent + 99) / 100;
    return (double)samples->values[rank - 1] / MILLISECOND;
}
