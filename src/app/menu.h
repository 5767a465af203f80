/* What keys mean in menus. The arrows, Enter, Space, Esc and `q` always work, whatever the player
 * has bound, and so do the player's own keys for moving, jumping, pausing and quitting. */
#ifndef APP_MENU_H
#define APP_MENU_H

#include "app/app.h"
#include "view/panel.h"

typedef enum {
    MENU_NONE,
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_CHOOSE,
    MENU_BACK, /* Esc, or a pause key */
    MENU_QUIT,
    MENU_HELP,
    MENU_RESTART,
} MenuKey;

MenuKey menu_key(const App *app, KeyEvent event);

static inline bool menu_key_leaves(MenuKey key) {
    return key == MENU_BACK || key == MENU_QUIT;
}

/* The selection after a key: only MENU_UP and MENU_DOWN change it. */
int menu_move(MenuKey key, const MenuItem *items, int count, int selected);

/* The usual last row of a menu: how to move, choose and go back. */
void menu_draw_hints(Grid *grid);

#endif
