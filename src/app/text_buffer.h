/* Builds the text of a panel piece by piece. What does not fit is cut off. */
#ifndef APP_TEXT_BUFFER_H
#define APP_TEXT_BUFFER_H

#include "app/message.h"

/* Zeroed, it is empty. */
typedef struct {
    char text[4096];
} TextBuffer;

void text_buffer_add(TextBuffer *buffer, const char *format, ...) PRINTF_LIKE(2);

#endif
