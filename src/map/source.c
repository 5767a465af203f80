#include "map/source.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_READ_BYTES = 16384 };

static const Position whole_file = {0};

/* Without its byte order mark, UTF-16 still shows as ASCII with a NUL beside each letter. */
static bool looks_like_utf16(const char *text, size_t size) {
    if (size >= 2 && (memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0))
        return true;
    return size >= 4 && !text[0] == !text[2] && !text[1] == !text[3] && !text[0] != !text[1];
}

static void check_is_text(Map *map) {
    const char *nul = memchr(map->source, '\0', map->source_size);
    if (looks_like_utf16(map->source, map->source_size))
        map_report(map, SEVERITY_ERROR, whole_file,
                   "save it as UTF-8, or convert it with iconv -f UTF-16 -t UTF-8",
                   "the file is UTF-16 or UTF-32 text, not UTF-8");
    else if (nul)
        map_report(map, SEVERITY_ERROR, whole_file, "a map is plain text: see man 5 ttyleap-map",
                   "this is a binary file: it has a NUL byte at offset %td", nul - map->source);
    else if (map->source_size > MAP_BYTES_MAX)
        map_report(map, SEVERITY_ERROR, whole_file, "split the map into several",
                   "the file is too large: the limit is %d MiB", MAP_BYTES_MAX >> 20);
}

/* Makes room for that many bytes and a terminator. */
static bool reserve(Map *map, size_t size) {
    char *source = realloc(map->source, size + 1);
    if (source)
        map->source = source;
    return source != NULL;
}

Map *source_copy(const char *bytes, size_t size) {
    size = size > MAP_BYTES_MAX ? MAP_BYTES_MAX + 1 : size;
    Map *map = calloc(1, sizeof *map);
    if (!map || !reserve(map, size)) {
        free(map);
        return NULL;
    }
    if (size > 0)
        memcpy(map->source, bytes, size);
    map->source[size] = '\0';
    map->source_size = size;
    check_is_text(map);
    return map;
}

/* Gives up at a NUL or past the limit, since a device or a pipe may never end. */
static bool read_stream(Map *map, FILE *file) {
    for (size_t wanted = FIRST_READ_BYTES;; wanted *= 2) {
        wanted = wanted < MAP_BYTES_MAX ? wanted : MAP_BYTES_MAX + 1;
        if (!reserve(map, wanted))
            return false;
        map->source_size +=
            fread(map->source + map->source_size, 1, wanted - map->source_size, file);
        map->source[map->source_size] = '\0';
        if (strlen(map->source) < wanted || wanted > MAP_BYTES_MAX)
            return !ferror(file);
    }
}

Map *source_read(const char *path) {
    Map *map = source_copy("", 0);
    if (!map)
        return NULL;
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (file && read_stream(map, file))
        check_is_text(map);
    else if (errno == EISDIR)
        map_report(map, SEVERITY_ERROR, whole_file, "name the maps in it, as in FOLDER/*.leap",
                   "this is a directory, not a file");
    else
        map_report(map, SEVERITY_ERROR, whole_file, NULL, "cannot read the file: %s",
                   strerror(errno));
    if (file && file != stdin)
        fclose(file);
    return map;
}
