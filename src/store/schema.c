/* The tables, as the list of migrations that builds them. A new database runs them all and an old
 * one runs those that it lacks, so a released migration is never edited: add another, and raise
 * STORE_SCHEMA. */
#include <stdio.h>

#include "store/database.h"

enum { APPLICATION_ID = 0x4c656170 }; /* "Leap" */

static const char *const migrations[STORE_SCHEMA] = {
    "CREATE TABLE boards (kind INTEGER, map INTEGER, title TEXT, UNIQUE (kind, map));"

    "CREATE TABLE scores (kind INTEGER, map INTEGER, player TEXT, score INTEGER, ticks INTEGER,"
    "  speed INTEGER, stage INTEGER, time INTEGER, seed INTEGER, medals INTEGER);"
    "CREATE INDEX scores_by_board ON scores (kind, map, player);"

    "CREATE TABLE runs (kind INTEGER, map INTEGER, player TEXT, score INTEGER, ticks INTEGER,"
    "  speed INTEGER, stage INTEGER, time INTEGER, run TEXT, UNIQUE (kind, map, player));"

    "CREATE TABLE resumes (kind INTEGER, map INTEGER, player TEXT, score INTEGER, ticks INTEGER,"
    "  speed INTEGER, stage INTEGER, time INTEGER, seed INTEGER, title TEXT, origin TEXT,"
    "  run TEXT, UNIQUE (player, kind, map));",
};

typedef struct {
    int application, version, table_count;
} Stamp;

static void read_stamp(sqlite3_stmt *row, void *stamp) {
    *(Stamp *)stamp = (Stamp){
        .application = sqlite3_column_int(row, 0),
        .version = sqlite3_column_int(row, 1),
        .table_count = sqlite3_column_int(row, 2),
    };
}

int schema_version(sqlite3 *db, int *version) {
    Stamp stamp = {0};
    const int code = query_run(db,
                               "SELECT *, (SELECT count(*) FROM sqlite_master)"
                               " FROM pragma_application_id, pragma_user_version",
                               NULL, read_stamp, &stamp);
    *version = stamp.version;
    if (code != SQLITE_OK || (stamp.version == 0 && stamp.table_count == 0))
        return code;
    if (stamp.application != APPLICATION_ID || stamp.version < 1)
        return SCHEMA_FOREIGN;
    return stamp.version > STORE_SCHEMA ? SCHEMA_NEWER : SQLITE_OK;
}

static int write_stamp(sqlite3 *db) {
    char sql[80];
    snprintf(sql, sizeof sql, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, STORE_SCHEMA);
    return query_run(db, sql, NULL, NULL, NULL);
}

/* With a write-ahead log, readers never wait for a writer and a commit never waits for the disk. */
int schema_migrate(sqlite3 *db) {
    int version = 0;
    int code = query_run(db, "PRAGMA journal_mode = WAL; BEGIN IMMEDIATE", NULL, NULL, NULL);
    if (code == SQLITE_OK)
        code = schema_version(db, &version); /* another game may have got here first */
    for (; code == SQLITE_OK && version < STORE_SCHEMA; version++)
        code = query_run(db, migrations[version], NULL, NULL, NULL);
    return query_commit(db, code == SQLITE_OK ? write_stamp(db) : code);
}
