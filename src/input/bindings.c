#include "input/bindings.h"

#include <string.h>

static const struct {
    const char *name, *title;
} actions[ACTION_COUNT] = {
    [ACTION_LEFT] = {"left", "Move left"},
    [ACTION_RIGHT] = {"right", "Move right"},
    [ACTION_UP] = {"up", "Climb"},
    [ACTION_DOWN] = {"down", "Crouch, drop"},
    [ACTION_JUMP] = {"jump", "Jump"},
    [ACTION_FIRE] = {"fire", "Fire ahead"},
    [ACTION_FIRE_UP] = {"fire-up", "Fire upward"},
    [ACTION_PAUSE] = {"pause", "Pause"},
    [ACTION_RESTART] = {"restart", "Restart"},
    [ACTION_HELP] = {"help", "Help"},
    [ACTION_QUIT] = {"quit", "Quit"},
};

/* An action that a preset leaves out keeps its default keys. */
static const KeyCode presets[PRESET_COUNT][ACTION_COUNT][KEYS_PER_ACTION] = {
    [PRESET_DEFAULT][ACTION_LEFT] = {KEYCODE_LEFT, 'a'},
    [PRESET_DEFAULT][ACTION_RIGHT] = {KEYCODE_RIGHT, 'd'},
    [PRESET_DEFAULT][ACTION_UP] = {KEYCODE_UP, 'w'},
    [PRESET_DEFAULT][ACTION_DOWN] = {KEYCODE_DOWN, 's'},
    [PRESET_DEFAULT][ACTION_JUMP] = {' ', 'z'},
    [PRESET_DEFAULT][ACTION_FIRE] = {'x', 'f'},
    [PRESET_DEFAULT][ACTION_FIRE_UP] = {'c', 'e'},
    [PRESET_DEFAULT][ACTION_PAUSE] = {'p', KEYCODE_ESCAPE},
    [PRESET_DEFAULT][ACTION_RESTART] = {'r'},
    [PRESET_DEFAULT][ACTION_HELP] = {'?'},
    [PRESET_DEFAULT][ACTION_QUIT] = {'q'},

    [PRESET_ARROWS][ACTION_LEFT] = {KEYCODE_LEFT},
    [PRESET_ARROWS][ACTION_RIGHT] = {KEYCODE_RIGHT},
    [PRESET_ARROWS][ACTION_UP] = {KEYCODE_UP},
    [PRESET_ARROWS][ACTION_DOWN] = {KEYCODE_DOWN},
    [PRESET_ARROWS][ACTION_FIRE] = {'x'},
    [PRESET_ARROWS][ACTION_FIRE_UP] = {'c'},

    /* The right hand jumps and fires. */
    [PRESET_WASD][ACTION_LEFT] = {'a'},
    [PRESET_WASD][ACTION_RIGHT] = {'d'},
    [PRESET_WASD][ACTION_UP] = {'w'},
    [PRESET_WASD][ACTION_DOWN] = {'s'},
    [PRESET_WASD][ACTION_JUMP] = {' ', 'k'},
    [PRESET_WASD][ACTION_FIRE] = {'j', 'f'},
    [PRESET_WASD][ACTION_FIRE_UP] = {'i', 'e'},

    [PRESET_VI][ACTION_LEFT] = {'h'},
    [PRESET_VI][ACTION_RIGHT] = {'l'},
    [PRESET_VI][ACTION_UP] = {'k'},
    [PRESET_VI][ACTION_DOWN] = {'j'},
    [PRESET_VI][ACTION_FIRE] = {'f', 'x'},
    [PRESET_VI][ACTION_FIRE_UP] = {'d', 'c'},
};

const char *action_name(Action action) {
    return actions[action].name;
}

const char *action_title(Action action) {
    return actions[action].title;
}

Bindings bindings_preset(Preset preset) {
    Bindings bindings = {0};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Preset source = presets[preset][action][0] ? preset : PRESET_DEFAULT;
        for (int i = 0; i < KEYS_PER_ACTION; i++)
            bindings.keys[action][i].code = presets[source][action][i];
    }
    return bindings;
}

static Key key_unshifted(Key key) {
    return (Key){key.code, key.modifiers & ~(unsigned)MODIFIER_SHIFT};
}

/* Returns the key's place among those of the action, or -1. */
static int bindings_place(const Bindings *bindings, Action action, Key key) {
    for (int i = 0; i < bindings_count(bindings, action); i++)
        if (key_equals(bindings->keys[action][i], key_unshifted(key)))
            return i;
    return -1;
}

static Action bindings_owner(const Bindings *bindings, Key key) {
    Action action = 0;
    while (action < ACTION_COUNT && bindings_place(bindings, action, key) < 0)
        action++;
    return action;
}

Action bindings_lookup(const Bindings *bindings, KeyEvent event) {
    const Action action = bindings_owner(bindings, event.key);
    if (action != ACTION_NONE || event.key.code <= '~')
        return action;
    return bindings_owner(bindings, (Key){event.base, event.key.modifiers});
}

int bindings_count(const Bindings *bindings, Action action) {
    int count = 0;
    while (count < KEYS_PER_ACTION && bindings->keys[action][count].code != KEYCODE_NONE)
        count++;
    return count;
}

bool bindings_allow(Key key) {
    const bool reserved = key.code == 'c' || key.code == 'l' || key.code == 'z';
    return key.code != KEYCODE_NONE && !(reserved && key.modifiers & MODIFIER_CTRL);
}

static void bindings_remove(Bindings *bindings, Action action, Key key) {
    Key *keys = bindings->keys[action];
    for (int i = bindings_place(bindings, action, key); i < KEYS_PER_ACTION - 1; i++)
        keys[i] = keys[i + 1];
    keys[KEYS_PER_ACTION - 1] = (Key){0};
}

bool bindings_add(Bindings *bindings, Action action, Key key) {
    const Action owner = bindings_owner(bindings, key);
    if (owner == action)
        return true;
    const int count = bindings_count(bindings, action);
    if (count == KEYS_PER_ACTION)
        return false;
    if (owner != ACTION_NONE)
        bindings_remove(bindings, owner, key);
    bindings->keys[action][count] = key_unshifted(key);
    return true;
}

void bindings_clear(Bindings *bindings, Action action) {
    memset(bindings->keys[action], 0, sizeof bindings->keys[action]);
}
