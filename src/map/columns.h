/* How many columns an editor gives a character. The answers are part of the map format, since they
 * place whatever follows a sign on its row; those of wcwidth change with the locale and the year.
 */
#ifndef MAP_COLUMNS_H
#define MAP_COLUMNS_H

#include <stdint.h>

int code_columns(int32_t code); /* 0, 1 or 2 */

#endif
