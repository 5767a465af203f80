/* Real tmux, screen and mosh between the game and the emulator. After a run that scrolls, each must
 * show what it shows once the game has painted everything afresh. */
#include <stdlib.h>

#include "term/field.h"

static void need(const char *program) {
    const Launch look = {.program = "sh", .args = LIST("-c", "command -v \"$0\"", program)};
    if (run_program(look).status != 0)
        skip();
}

static const char *game_command(void) {
    return formatted("exec '%s' play '%s' --debug", getenv("TTYLEAP"), field_map());
}

static void play_through(Launch launch) {
    Pty *pty = pty_start((PtyOptions){.launch = launch});
    field_run(pty, 45);
    field_tap(pty, " ");
    field_run(pty, 20);
    field_tap(pty, "p");
    pty_wait_for(pty, "resume");
    pty_wait_quiet(pty, 500);
    const char *scrolled = formatted("%s", pty_screen(pty));
    assert_contains(scrolled, "post0080");

    /* The help page shows when the repaint before it has arrived. */
    pty_send(pty, "\014?");
    pty_wait_for(pty, "Help 1/3");
    pty_send(pty, "p");
    pty_wait_screen(pty, scrolled);
    pty_send(pty, PTY_CTRL_C);
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}

static void tmux_shows_a_true_picture(void **state) {
    (void)state;
    need("tmux");
    const char *config =
        scratch_write("tmux.conf", "set -g status off\nset -g exit-unattached on\n");
    play_through(
        (Launch){.program = "tmux",
                 .args = LIST("-S", scratch_path("tmux"), "-f", config, "new", game_command())});
}

static void screen_shows_a_true_picture(void **state) {
    (void)state;
    need("screen");
    const char *config = scratch_write("screenrc", "startup_message off\nautodetach off\n");
    play_through((Launch){.program = "screen",
                          .args = LIST("-c", config, "sh", "-c", game_command()),
                          .env = LIST("STY", formatted("SCREENDIR=%s", scratch_path("screen")))});
}

static void mosh_shows_a_true_picture(void **state) {
    (void)state;
    need("mosh");
    play_through((Launch){.program = "mosh",
                          .args = LIST("--local", "--bind-server=127.0.0.1", "--predict=never",
                                       "127.0.0.1", "--", "sh", "-c", game_command()),
                          .env = LIST("MOSH_SERVER_NETWORK_TMOUT=60")});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tmux_shows_a_true_picture),
        cmocka_unit_test(screen_shows_a_true_picture),
        cmocka_unit_test(mosh_shows_a_true_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
