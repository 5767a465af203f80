/* How things look, as plain data. The rules never read it: it is here so that one table row
 * describes a kind of thing whole. src/view turns it into cells. */
#ifndef SIM_LOOK_H
#define SIM_LOOK_H

#include <stdbool.h>

/* The terminal's own foreground, then its 16 colours in ANSI order. Choose them for a dark
 * background: src/term substitutes what would be unreadable on a light one. */
typedef enum {
    INK_DEFAULT,
    INK_BLACK,
    INK_RED,
    INK_GREEN,
    INK_BROWN,
    INK_BLUE,
    INK_MAGENTA,
    INK_CYAN,
    INK_SILVER,
    INK_GREY,
    INK_BRIGHT_RED,
    INK_BRIGHT_GREEN,
    INK_YELLOW,
    INK_BRIGHT_BLUE,
    INK_BRIGHT_MAGENTA,
    INK_BRIGHT_CYAN,
    INK_WHITE,
    INK_COUNT,
} Ink;

enum { ANIMATION_FRAMES_MAX = 4 };

/* A frame is ASCII rows joined by '\n', facing right; spaces are see-through. It is mirrored when
 * its owner faces left, and stands centred on the bottom row of its owner's box. */
typedef struct {
    const char *frames[ANIMATION_FRAMES_MAX]; /* unused ones are NULL */
    int ticks_per_frame;                      /* 0 shows the first frame only */
} Animation;

/* What a behaviour shows of its state. A pose with no frames is drawn as POSE_IDLE. */
typedef enum {
    POSE_IDLE,
    POSE_MOVE,
    POSE_AIR,
    POSE_WARN, /* about to attack; the next three tell a boss's attacks apart */
    POSE_WARN_LEAP,
    POSE_WARN_SHOT,
    POSE_WARN_LOB,
    POSE_ATTACK,
    POSE_STUNNED,
    POSE_SPECIAL,
    POSE_HIDDEN, /* not drawn unless it has frames */
    POSE_COUNT,
} Pose;

static inline bool pose_is_warning(Pose pose) {
    return pose >= POSE_WARN && pose <= POSE_WARN_LOB;
}

typedef struct {
    Animation poses[POSE_COUNT];
    Ink ink;
    const char *accent_glyphs; /* these characters, such as eyes, are drawn in accent_ink */
    Ink accent_ink;
} Look;

#endif
