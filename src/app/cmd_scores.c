#include "app/subcommand.h"

static int run(const Arguments *arguments) {
    return arguments_refuse(arguments, "not available in this build");
}

const Subcommand cmd_scores = {
    .name = "scores",
    .summary = "print the score tables",
    .operands_max = OPERANDS_UNLIMITED,
    .run = run,
};
