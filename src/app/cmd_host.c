#include "app/subcommand.h"

static int run(const Arguments *arguments) {
    return arguments_refuse(arguments, "not available in this build");
}

const Subcommand cmd_host = {
    .name = "host",
    .summary = "serve the game to SSH visitors",
    .operands_max = OPERANDS_UNLIMITED,
    .run = run,
};
