/* The inside of a Store. Private to src/store.
 *
 * Every statement takes its values as named parameters (:player, :score, ...), bound from the
 * fields of one Entry, so no text is ever pasted into SQL. */
#ifndef STORE_DATABASE_H
#define STORE_DATABASE_H

#include <sqlite3.h>

#include "store/store.h"

typedef struct Write Write;

struct Store {
    char *path;  /* NULL if it lives in memory */
    sqlite3 *db; /* NULL until it is needed */

    bool refused;   /* damaged, foreign or newer: it is never opened again */
    bool inspected; /* searched for damage */
    bool had_log;   /* a write-ahead log was there before we opened the file */
    bool congested; /* the last read timed out, so the next does not wait */

    Write *queue; /* oldest first */
    Flush last_flush;
    char problem[160];
};

/* connection.c. Results are SQLite's codes. */

/* Opens store->db if need be, creating the file, and brings its schema up to date. */
int connection_open(Store *store, int wait_ms);
/* Records what went wrong as the store's problem. Damage closes the file for good. */
void connection_fail(Store *store, int code);
void connection_close(Store *store);

/* Calls `visit` for each row of a query, or for none if the store cannot be read. */
typedef void RowVisitor(sqlite3_stmt *row, void *context);
void connection_read(Store *store, const char *sql, const Entry *values, RowVisitor *visit,
                     void *context);

/* schema.c */

/* Results that are not SQLite's own. */
enum { SCHEMA_NEWER = -1, SCHEMA_FOREIGN = -2 };

/* Fails with one of those unless the database is ours, or is empty, which is version 0. */
int schema_version(sqlite3 *db, int *version);
int schema_migrate(sqlite3 *db);

/* query.c */

/* Runs each statement in turn. `values` and `visit` may be NULL. */
int query_run(sqlite3 *db, const char *sql, const Entry *values, RowVisitor *visit, void *context);
/* Ends a transaction: commits it if `code` is SQLITE_OK, and otherwise rolls it back. */
int query_commit(sqlite3 *db, int code);
/* Values for looking something up. Either argument may be NULL. */
Entry query_key(const Board *board, const char *player);

/* queue.c */

/* Copies the values, and returns whether the write was made at once. `sql` must be static. */
bool queue_write(Store *store, const char *sql, const Entry *values);
void queue_clear(Store *store);

#endif
