/* Every write goes through a queue, and usually straight out of it. One that meets a lock or a full
 * disk stays there for a later try, so the game never waits and the order is kept. */
#include <stdlib.h>
#include <string.h>

#include "store/database.h"

enum {
    WRITE_WAIT_MS = 10, /* less than a tick */
    QUEUE_MAX = 256,
};

struct Write {
    const char *sql;
    Entry values;
    Write *next;
};

void entry_free(Entry *entry) {
    free(entry->origin);
    free(entry->run);
}

static void write_free(Write *write) {
    entry_free(&write->values);
    free(write);
}

/* Replaces a text by a copy of it. Returns false if memory runs out. */
static bool own_text(char **text) {
    return !*text || (*text = strdup(*text));
}

static Write *write_new(const char *sql, const Entry *values) {
    Write *write = malloc(sizeof *write);
    if (!write)
        return NULL;
    *write = (Write){.sql = sql, .values = *values};
    const bool has_origin = own_text(&write->values.origin);
    if (own_text(&write->values.run) && has_origin)
        return write;
    write_free(write);
    return NULL;
}

static void queue_pop(Store *store) {
    Write *first = store->queue;
    store->queue = first->next;
    write_free(first);
}

void queue_clear(Store *store) {
    while (store->queue)
        queue_pop(store);
}

static int write_commit(sqlite3 *db, const Write *write) {
    int version;
    int code = query_run(db, "BEGIN IMMEDIATE", NULL, NULL, NULL);
    if (code == SQLITE_OK)
        code = schema_version(db, &version); /* a newer ttyleap may have run since we opened it */
    if (code == SQLITE_OK)
        code = query_run(db, write->sql, &write->values, NULL, NULL);
    return query_commit(db, code);
}

static Flush queue_drain(Store *store, int wait_ms) {
    if (!store->inspected)
        store_inspect(store);
    if (store->refused)
        return FLUSH_FAILED;
    int code = connection_open(store, wait_ms);
    while (code == SQLITE_OK && store->queue) {
        code = write_commit(store->db, store->queue);
        if (code == SQLITE_OK)
            queue_pop(store);
    }
    if (code == SQLITE_OK) {
        store->problem[0] = '\0';
        return FLUSH_DONE;
    }
    if (code == SQLITE_BUSY)
        return FLUSH_BUSY;
    connection_fail(store, code);
    return FLUSH_FAILED;
}

Flush store_flush(Store *store, int wait_ms) {
    if (store->queue)
        store->last_flush = queue_drain(store, wait_ms);
    if (store->refused)
        queue_clear(store);
    return store->last_flush;
}

bool store_is_busy(const Store *store) {
    return store->last_flush == FLUSH_BUSY;
}

bool queue_write(Store *store, const char *sql, const Entry *values) {
    Write **end = &store->queue;
    int length = 0;
    for (; *end; end = &(*end)->next)
        length++;
    if (length < QUEUE_MAX)
        *end = write_new(sql, values);
    const bool queued = *end != NULL;
    const bool flushed = store_flush(store, WRITE_WAIT_MS) == FLUSH_DONE;
    if (!queued && !store_problem(store))
        connection_fail(store, length < QUEUE_MAX ? SQLITE_NOMEM : SQLITE_BUSY);
    return queued && flushed;
}
