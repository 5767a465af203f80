#include "app/subcommand.h"

static int run(const Arguments *arguments) {
    return arguments_refuse(arguments, "not available in this build");
}

const Subcommand cmd_play = {
    .name = "play",
    .summary = "play a map, or a folder of maps",
    .operands_max = OPERANDS_UNLIMITED,
    .run = run,
};
