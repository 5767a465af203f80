/* Writes the samples of the stored formats: make_fixtures REPLAY FOLDER-FOR-SAVES */
#include <string.h>

#include "replay/file.h"
#include "replay/sample.h"
#include "support/run.h"

static void write_replay(const char *path) {
    Sample sample = sample_start(SAMPLE_MAP);
    sample_hold(&sample, 0, 290);
    sample_hold(&sample, COMMAND_RIGHT, 14);
    sample_hold(&sample, COMMAND_RIGHT | COMMAND_JUMP, 6);
    sample_hold(&sample, COMMAND_RIGHT | COMMAND_FIRE, 1);
    sample_hold(&sample, COMMAND_RIGHT, 600);
    memcpy(sample.replay->player, "ann", sizeof "ann");
    ReplayError error = {.text = "out of memory"};
    if (!replay_seal(sample.replay, sample.map->level) || !replay_save(sample.replay, path, &error))
        give_up("%s: %s", path, error.text);
    sample_free(&sample);
}

static void finish_as(Records *records, Course course) {
    Sample sample = sample_run(SAMPLE_MAP, 0);
    course.map = sample.course.map;
    sample.course = course;
    sample_submit(records, &sample);
}

static void write_saves(const char *folder) {
    Records *records = records_open_in(folder);
    sample_finish(records, SAMPLE_MAP, 0);
    Sample sample = sample_run(SAMPLE_MAP, 600);
    sample.replay->speed = 75;
    sample_submit(records, &sample);
    finish_as(records, (Course){.kind = BOARD_ENDLESS, .title = "Endless", .stage = 1});
    finish_as(records, (Course){.kind = BOARD_DAILY, .title = "Daily 2027-01-31"});
    finish_as(records, (Course){.kind = BOARD_SEED, .title = "Seed 7", .seed = 7});

    sample = sample_start(SAMPLE_MAP);
    sample_hold(&sample, COMMAND_RIGHT, 40);
    records_checkpoint(records, &sample.course, sample.replay, sample.map->level, sample.world);
    sample_free(&sample);
    records_close(records);
}

int main(int argc, char **argv) {
    if (argc != 3)
        give_up("usage: make_fixtures REPLAY FOLDER");
    write_replay(argv[1]);
    write_saves(argv[2]);
    return 0;
}
