#include "term/thrift.h"

#define PERIOD (500 * MILLISECOND)

enum {
    STRAINED_WAIT_PERCENT = 30,
    CALM_BUSY_PERCENT = 35,
    CALM_PERIODS_TO_RECOVER = 6,
    STRAINED_PERIODS_TO_TELL = 4,
    FRAMES_PER_SECOND_WANTED = 15,
};

static void end_period(Thrift *thrift, Micros length) {
    const bool strained = thrift->waited * 100 > length * STRAINED_WAIT_PERCENT;
    const bool calm = !strained && thrift->busy * 100 < length * CALM_BUSY_PERCENT;
    const bool jerky = thrift->frames * SECOND < length * FRAMES_PER_SECOND_WANTED;
    thrift->strained_periods = strained ? thrift->strained_periods + 1 : 0;
    thrift->calm_periods = calm ? thrift->calm_periods + 1 : 0;
    if (thrift->strained_periods >= 2) { /* one may be no more than a new screen being painted */
        if (thrift->detail == DETAIL_FULL)
            thrift->detail = DETAIL_REDUCED;
        else if (jerky)
            thrift->detail = DETAIL_MINIMAL;
    } else if (thrift->calm_periods >= CALM_PERIODS_TO_RECOVER) {
        thrift->detail = thrift->detail == DETAIL_MINIMAL ? DETAIL_REDUCED : DETAIL_FULL;
        thrift->calm_periods = 0;
    }
}

void thrift_note_frame(Thrift *thrift, Micros waited, Micros cost, Micros now) {
    thrift->waited += waited;
    thrift->busy += cost;
    thrift->frames++;
    if (now - thrift->period_start < PERIOD)
        return;
    end_period(thrift, now - thrift->period_start);
    thrift->period_start = now;
    thrift->waited = thrift->busy = 0;
    thrift->frames = 0;
}

bool thrift_is_strained(const Thrift *thrift) {
    return thrift->strained_periods >= STRAINED_PERIODS_TO_TELL;
}
