#include "app/subcommand.h"

static int run(const Arguments *arguments) {
    return arguments_refuse(arguments, "not available in this build");
}

const Subcommand cmd_solve = {
    .name = "solve",
    .summary = "prove that a map can be finished",
    .operands_max = OPERANDS_UNLIMITED,
    .run = run,
};
