#include "app/message.h"

#include <stdarg.h>

enum { MESSAGE_MAX = 8192 }; /* twice the longest path */

/* The length of the printable UTF-8 character that text starts with, or 0. */
static int printable_length(const unsigned char *text) {
    if (text[0] < 0x80)
        return text[0] >= ' ' && text[0] != 0x7f;
    if (text[0] < 0xc2 || text[0] > 0xf4)
        return 0;
    const int length = text[0] < 0xe0 ? 2 : text[0] < 0xf0 ? 3 : 4;
    unsigned code = text[0] & 0x7fU >> length;
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3fU);
    }
    static const unsigned lowest[] = {[2] = 0xa0, [3] = 0x800, [4] = 0x10000};
    return code >= lowest[length] ? length : 0;
}

void message_clean(char *text) {
    while (*text) {
        const int length = printable_length((const unsigned char *)text);
        if (length)
            text += length;
        else
            *text++ = '?';
    }
}

__attribute__((format(printf, 3, 0))) static void print_line(FILE *stream, const char *prefix,
                                                             const char *format, va_list values) {
    char text[MESSAGE_MAX];
    vsnprintf(text, sizeof text, format, values);
    message_clean(text);
    fprintf(stream, "%s%s\n", prefix, text);
}

void message_error(const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_line(stderr, "ttyleap: ", format, values);
    va_end(values);
}

void message_line(FILE *stream, const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_line(stream, "", format, values);
    va_end(values);
}
