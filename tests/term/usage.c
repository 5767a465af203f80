#include "term/usage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/run.h"

bool usage_is_available(void) {
    return file_exists("/proc/self/schedstat");
}

/* The number after `label`, on the first line that starts with it. */
static long long read_number(pid_t pid, const char *name, const char *label) {
    char line[256];
    snprintf(line, sizeof line, "/proc/%ld/%s", (long)pid, name);
    FILE *file = fopen(line, "r");
    while (file && fgets(line, sizeof line, file)) {
        if (strncmp(line, label, strlen(label)) == 0) {
            fclose(file);
            return strtoll(line + strlen(label), NULL, 10);
        }
    }
    give_up("cannot read %s of process %ld", name, (long)pid);
}

Usage usage_of(pid_t pid) {
    return (Usage){
        .cpu = read_number(pid, "schedstat", "") / 1000,
        .wake_ups = (long)read_number(pid, "status", "voluntary_ctxt_switches:"),
        .peak_kilobytes = (long)read_number(pid, "status", "VmHWM:"),
    };
}
