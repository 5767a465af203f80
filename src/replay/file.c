/* Replays to and from files. */
#include "replay/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "map/map.h"

enum { CHUNK_SIZE = 16384, NO_STREAM = -1 };

static bool fail_with_errno(ReplayError *error, const char *verb) {
    return replay_fail(error, 0, "cannot %s the replay: %s", verb, strerror(errno));
}

static bool write_all(int file, const char *text) {
    for (size_t left = strlen(text); left > 0;) {
        const ssize_t written = write(file, text, left);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0) {
            text += written;
            left -= (size_t)written;
        }
    }
    return true;
}

/* Closes a file after work on it, keeping the errno of the first failure. */
static bool close_after(int file, bool done) {
    const int reason = errno;
    if (close(file) != 0 && done)
        return false;
    errno = reason;
    return done;
}

/* With output redirected, /dev/stdout is a plain file, which must not be replaced. */
static int standard_stream(const struct stat *target) {
    struct stat stream;
    for (int file = STDOUT_FILENO; file <= STDERR_FILENO; file++)
        if (fstat(file, &stream) == 0 && stream.st_dev == target->st_dev &&
            stream.st_ino == target->st_ino)
            return file;
    return NO_STREAM;
}

static bool is_written_in_place(const struct stat *target) {
    return !S_ISREG(target->st_mode) || standard_stream(target) != NO_STREAM;
}

static bool write_in_place(const char *path, const struct stat *target, const char *text) {
    const int stream = standard_stream(target);
    if (stream != NO_STREAM)
        return fflush(stdout) == 0 && write_all(stream, text);
    const int file = open(path, O_WRONLY | O_NOCTTY);
    return file >= 0 && close_after(file, write_all(file, text));
}

static mode_t new_file_mode(void) {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* Sets `folder`, of PATH_MAX bytes, to that of a file, which need not exist. */
static bool find_folder(const char *path, char *folder) {
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    return realpath(dirname(copy), folder) != NULL;
}

static bool replace_file(const char *path, mode_t mode, const char *text) {
    char folder[PATH_MAX], draft[PATH_MAX + sizeof "/.ttyleap-XXXXXX"];
    if (!find_folder(path, folder))
        return false;
    snprintf(draft, sizeof draft, "%s/.ttyleap-XXXXXX", folder);
    const int file = mkstemp(draft);
    if (file < 0)
        return false;
    (void)fchmod(file, mode); /* some file systems have no modes */
    if (close_after(file, write_all(file, text) && fsync(file) == 0) && rename(draft, path) == 0)
        return true;
    const int reason = errno;
    unlink(draft);
    errno = reason;
    return false;
}

static bool save_text(const char *path, const char *text) {
    struct stat target;
    if (stat(path, &target) != 0)
        return errno == ENOENT && replace_file(path, new_file_mode(), text);
    if (is_written_in_place(&target))
        return write_in_place(path, &target, text);
    char real[PATH_MAX]; /* so that a symbolic link stays one */
    return realpath(path, real) && access(real, W_OK) == 0 &&
           replace_file(real, target.st_mode & 0777, text);
}

static const char *output_path(const char *path) {
    return strcmp(path, "-") == 0 ? "/dev/stdout" : path;
}

bool replay_save(const Replay *replay, const char *path, ReplayError *error) {
    char *text = replay_format(replay);
    const bool saved =
        (text && save_text(output_path(path), text)) || fail_with_errno(error, "write");
    free(text);
    return saved;
}

static bool folder_is_writable(const char *path) {
    char folder[PATH_MAX];
    return find_folder(path, folder) && access(folder, W_OK) == 0;
}

static bool path_is_writable(const char *path) {
    struct stat target;
    if (stat(path, &target) != 0)
        return errno == ENOENT && *path && path[strlen(path) - 1] != '/' &&
               folder_is_writable(path);
    if (S_ISDIR(target.st_mode)) {
        errno = EISDIR;
        return false;
    }
    if (is_written_in_place(&target))
        return standard_stream(&target) != NO_STREAM || access(path, W_OK) == 0;
    char real[PATH_MAX];
    return realpath(path, real) && access(real, W_OK) == 0 && folder_is_writable(real);
}

/* One slip of tab completion must not cost an author a level. */
static bool holds_map(const char *path) {
    struct stat target;
    if (stat(path, &target) != 0 || is_written_in_place(&target))
        return false;
    Map *map = map_read(path);
    const bool found = map && map->draft && !strstr(map->source, "ttyleap-replay ");
    map_free(map);
    return found;
}

bool replay_can_save(const char *path, ReplayError *error) {
    if (holds_map(output_path(path)))
        return replay_fail(error, 0, "this file is a map, and the replay would overwrite it");
    return path_is_writable(output_path(path)) || fail_with_errno(error, "write");
}

/* Stops early at binary data, which the parser will refuse anyway. */
static bool copy_text(FILE *in, FILE *out, ReplayError *error) {
    char chunk[CHUNK_SIZE];
    size_t total = 0;
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, in)) > 0;) {
        total += size;
        if (total > REPLAY_BYTES_MAX)
            return replay_fail(error, 0, "the file is larger than a replay's limit of %d MiB",
                               REPLAY_BYTES_MAX >> 20);
        if (fwrite(chunk, 1, size, out) != size || memchr(chunk, '\0', size))
            break;
    }
    return (!ferror(in) && !ferror(out) && fflush(out) == 0) || fail_with_errno(error, "read");
}

static Replay *load_stream(FILE *in, ReplayError *error) {
    char *text = NULL;
    size_t size = 0;
    FILE *buffer = open_memstream(&text, &size);
    if (!buffer) {
        fail_with_errno(error, "read");
        return NULL;
    }
    Replay *replay = copy_text(in, buffer, error) ? replay_parse(text, size, error) : NULL;
    fclose(buffer);
    free(text);
    return replay;
}

Replay *replay_load(const char *path, ReplayError *error) {
    if (strcmp(path, "-") == 0)
        return load_stream(stdin, error);
    FILE *in = fopen(path, "rb");
    if (!in) {
        fail_with_errno(error, "read");
        return NULL;
    }
    Replay *replay = load_stream(in, error);
    fclose(in);
    return replay;
}
