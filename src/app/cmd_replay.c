#include "app/subcommand.h"

static int run(const Arguments *arguments) {
    return arguments_refuse(arguments, "not available in this build");
}

const Subcommand cmd_replay = {
    .name = "replay",
    .summary = "show or verify a recorded run",
    .operands_max = OPERANDS_UNLIMITED,
    .run = run,
};
