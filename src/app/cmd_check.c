#include "app/subcommand.h"

static int run(const Arguments *arguments) {
    return arguments_refuse(arguments, "not available in this build");
}

const Subcommand cmd_check = {
    .name = "check",
    .summary = "report the faults in maps",
    .operands_max = OPERANDS_UNLIMITED,
    .run = run,
};
