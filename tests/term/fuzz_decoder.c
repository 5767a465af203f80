/* libFuzzer target for the key decoder. The byte 0xff, which is never part of a key, stands for a
 * silence. */
#include <stdlib.h>
#include <string.h>

#include "term/decoder.h"
#include "term/key_name.h"

/* A key must have its one spelling, and a name. */
static void require_sound(Message message) {
    const Key key = message.key.key;
    if (message.kind != MESSAGE_KEY || message.key.stroke == STROKE_FOCUS_LOST)
        return;
    char name[KEY_NAME_SIZE];
    key_format(key, name, sizeof name);
    if (key.code < ' ' || key.code > KEYCODE_F35 || message.key.base > KEYCODE_F35 || !name[0] ||
        !key_equals(key, key_make(key.code, key.modifiers)))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const terminals[] = {"xterm-256color", "linux", "screen", "vt100"};
    Decoder *decoder = decoder_new(terminals[size % 4]);
    for (const char *byte = size / 4 % 2 ? "\033[?15u" : ""; *byte; byte++)
        decoder_feed(decoder, *byte);
    for (size_t i = 0; i < size; i++)
        require_sound(data[i] == 0xff ? decoder_expire(decoder)
                                      : decoder_feed(decoder, (char)data[i]));

    /* Whatever came before, Ctrl-C gets through. */
    if (!key_event_is_ctrl(decoder_feed(decoder, '\003').key, 'c'))
        abort();
    decoder_free(decoder);
    return 0;
}
