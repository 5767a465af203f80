/* ttyleap check: the parser's faults, those of design, and what lies out of the hero's reach. */
#include "app/inspect_reach.h"
#include "app/subcommand.h"
#include "map/inspect.h"

static void check_design(Map *map) {
    if (inspect_start(map))
        inspect_reach(map);
    inspect_mechanisms(map);
}

static bool check(const char *path) {
    Map *map = map_read(path);
    if (!map) {
        message_error("%s: out of memory", path);
        return false;
    }
    if (map->draft)
        check_design(map);
    map_print_diagnostics(map, path, SEVERITY_WARNING, stderr);
    bool passed = map->error_count == 0;
    map_free(map);
    return passed;
}

static int run(const Arguments *arguments) {
    int status = STATUS_OK;
    for (int i = 0; i < arguments->operand_count; i++)
        if (!check(arguments->operands[i]))
            status = STATUS_FAILED;
    return status;
}

const Subcommand cmd_check = {
    .name = "check",
    .operands = "MAP...",
    .operands_min = 1,
    .operands_max = OPERANDS_UNLIMITED,
    .summary = "report the faults in maps",
    .details = "Faults go to stderr as FILE:LINE:COL, and a clean map prints nothing.\n"
               "The exit status is 1 if there is an error, and 0 if there are only warnings.\n"
               "A MAP of - is standard input. See man 5 ttyleap-map.\n",
    .run = run,
};
