#include "app/subcommand.h"

static int run(const Arguments *arguments) {
    return arguments_refuse(arguments, "not available in this build");
}

const Subcommand cmd_generate = {
    .name = "generate",
    .summary = "write a random map",
    .operands_max = OPERANDS_UNLIMITED,
    .run = run,
};
