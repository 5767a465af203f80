#include "app/subcommand.h"

static int run(const Arguments *arguments) {
    return arguments_refuse(arguments, "not available in this build");
}

const Subcommand cmd_import = {
    .name = "import",
    .summary = "convert a level from another format",
    .operands_max = OPERANDS_UNLIMITED,
    .run = run,
};
