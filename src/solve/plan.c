#include "solve/plan.h"

#include "solve/array.h"
#include "solve/errand.h"
#include "solve/fight.h"
#include "solve/survey.h"

enum {
    /* Points, as in survey.h. */
    POINTS_PER_HIT = 120,
    POINTS_PER_REPEAT = 12, /* for each earlier situation that was new in the same way */
    POINTS_PER_SETBACK = 6,
    POINTS_DONE = 50, /* against running an errand again once it has led somewhere */
    POINTS_FIGHT_LOST = 60,

    /* Turns lengthen with each setback, so points grow as the square root of the time wasted. */
    NODES_PER_TURN = 300,
    NODES_PER_POINT = 6,

    /* The same puzzle state counts as a new situation in each zone that the hero enters it in. */
    ZONE_COLUMNS = 24,
    ZONE_ROWS = 4,

    FIRST_BEAM_WIDTH = 4,
    BEAM_WIDTH_MAX = 1000,
    FIELDS_MAX = 64,
    FIELD_BYTES_MAX = 96 << 20,
    NO_JOB = -1,
};

/* A situation, and what the plan thinks of it. */
typedef struct {
    Situation situation;
    int points;    /* its survey's; until then, those of the one before */
    int staleness; /* points for being like others, or for coming of an errand that was stuck */
    int hits;
    int first_errand, errand_count;
} Stage;

typedef struct {
    int stage;
    bool is_survey, is_listed;
    Errand errand;
    int points, setbacks;
    int beam_width;
} Job;

typedef struct {
    Search *search;
    Puzzle puzzle;
    Stage **stages;
    int stage_count, stage_capacity;
    Job **jobs;
    int job_count, job_capacity;
    Queue agenda;
    const Job *current;
    Job *field_owners[FIELDS_MAX]; /* the latest first */
} Plan;

static void list_job(Plan *plan, int number) {
    Job *job = plan->jobs[number];
    const Stage *stage = plan->stages[job->stage];
    const int points = stage->points + stage->staleness + stage->hits * POINTS_PER_HIT +
                       job->points + job->setbacks;
    if (!job->is_listed)
        search_allocated(plan->search,
                         queue_push(&plan->agenda, (Ticket){(uint32_t)points, ~(uint32_t)number}));
    job->is_listed = true;
}

/* Returns NULL if memory runs out. */
static Job *add_job(Plan *plan, Job job) {
    Job **jobs = array_with_room(plan->jobs, plan->job_count, &plan->job_capacity, sizeof(Job *));
    if (jobs)
        plan->jobs = jobs;
    Job *added = jobs ? malloc(sizeof job) : NULL;
    if (!search_allocated(plan->search, added))
        return NULL;
    *added = job;
    jobs[plan->job_count] = added;
    list_job(plan, plan->job_count++);
    return added;
}

/* How many situations before this one were new in the same way: by the same deed, or by the same
 * block coming to the same place. Preferring the least repeated tries each block everywhere before
 * it tries their combinations. */
static int count_repeats(const Plan *plan, const Layout *layout, Hash deeds) {
    int least = (*search_count(plan->search, hash_with(deeds, -1)))++;
    for (int i = 0; i < layout->block_count; i++) {
        const Box box = layout->blocks[i];
        const Hash key = hash_with(hash_with(hash_with(deeds, i), box.x), box.y);
        least = int_min(least, (*search_count(plan->search, key))++);
    }
    return least;
}

static Hash identity_of(const Layout *layout, const Game *game, Hash deeds) {
    const Point feet = hero_feet(&game->world->hero);
    Hash hash = hash_with(hash_with(deeds, feet.x / ZONE_COLUMNS), feet.y / ZONE_ROWS);
    for (int i = 0; i < layout->block_count; i++)
        hash = hash_with(hash_with(hash, layout->blocks[i].x), layout->blocks[i].y);
    return hash_with(hash, game->hits);
}

/* Takes over the stage's situation. */
static void add_stage(Plan *plan, Stage stage) {
    Stage **stages =
        array_with_room(plan->stages, plan->stage_count, &plan->stage_capacity, sizeof(Stage *));
    if (stages)
        plan->stages = stages;
    Stage *added = stages ? malloc(sizeof stage) : NULL;
    if (!search_allocated(plan->search, added)) {
        situation_free(&stage.situation);
        return;
    }
    *added = stage;
    stages[plan->stage_count] = added;
    add_job(plan, (Job){.stage = plan->stage_count++, .is_survey = true});
}

static void reenter_stage(Plan *plan, const Stage *stage, NodeId node) {
    for (int i = stage->first_errand; i < stage->first_errand + stage->errand_count; i++) {
        errand_enter(&plan->jobs[i]->errand, plan->search, node);
        list_job(plan, i);
    }
}

/* Files a state under the situation that it is in. */
static void arrive(Plan *plan, NodeId node, const Game *game) {
    Stage stage = {.hits = game->hits};
    Situation *situation = &stage.situation;
    if (!search_allocated(plan->search,
                          situation_init(situation, &plan->puzzle, plan->search, game->world)))
        return;
    situation->entry = node;
    const Hash deeds = situation_hash_without_blocks(situation, &plan->puzzle, game->world);
    int *known = search_count(plan->search, identity_of(&situation->layout, game, deeds));
    if (*known) {
        reenter_stage(plan, plan->stages[*known - 1], node);
        situation_free(situation);
        return;
    }
    *known = plan->stage_count + 1;
    stage.staleness = POINTS_PER_REPEAT * count_repeats(plan, &situation->layout, deeds);
    if (plan->current)
        stage.points = plan->stages[plan->current->stage]->points;
    add_stage(plan, stage);
}

static void arrive_here(void *context) {
    Plan *plan = context;
    const NodeId node = search_keep(plan->search);
    if (node != NO_NODE)
        arrive(plan, node, &plan->search->game);
}

static void do_survey(Plan *plan, int number) {
    Stage *stage = plan->stages[number];
    const Survey survey = survey_situation(plan->search, &plan->puzzle, &stage->situation);
    stage->points = survey.points;
    stage->first_errand = plan->job_count;
    for (int i = 0; i < survey.prospect_count; i++) {
        const Prospect *prospect = &survey.prospects[i];
        Job *job = add_job(plan, (Job){.stage = number,
                                       .errand = errand_new(prospect->goal),
                                       .points = prospect->points,
                                       .beam_width = FIRST_BEAM_WIDTH});
        if (!job)
            return;
        errand_enter(&job->errand, plan->search, stage->situation.entry);
        stage->errand_count++;
    }
}

/* Fields are big, so only the errands that ran last keep theirs. */
static void ration_fields(Plan *plan, Job *latest) {
    Job *job = latest;
    size_t bytes = 0;
    for (int i = 0; i < FIELDS_MAX && job; i++) {
        bytes += job->errand.field ? field_bytes(job->errand.field) : 0;
        if (i > 0 && bytes > FIELD_BYTES_MAX)
            errand_drop_field(&job->errand);
        Job *older = plan->field_owners[i];
        plan->field_owners[i] = job;
        job = older == latest ? NULL : older;
    }
    if (job)
        errand_drop_field(&job->errand);
}

/* Returns whether there is more to try. */
static bool do_errand(Plan *plan, Job *job) {
    const Outing outing = {
        .puzzle = &plan->puzzle,
        .situation = &plan->stages[job->stage]->situation,
        .nodes = NODES_PER_TURN + NODES_PER_POINT * job->setbacks,
        .on_change = arrive_here,
        .context = plan,
    };
    const int stages = plan->stage_count;
    if (errand_run(&job->errand, plan->search, &outing))
        job->setbacks /= 2;
    else if (plan->stage_count > stages && job->errand.goal.kind != GOAL_EXIT)
        job->setbacks += POINTS_DONE;
    else
        job->setbacks += POINTS_PER_SETBACK;
    ration_fields(plan, job);
    return !errand_is_exhausted(&job->errand);
}

static bool do_fight(Plan *plan, Job *job) {
    const NodeId start = plan->stages[job->stage]->situation.entry;
    if (fight(plan->search, start, job->beam_width))
        arrive_here(plan);
    job->beam_width *= 3;
    job->setbacks += POINTS_FIGHT_LOST;
    return job->beam_width <= BEAM_WIDTH_MAX;
}

static void do_next_job(Plan *plan) {
    const int number = (int)~queue_pop(&plan->agenda).item;
    Job *job = plan->jobs[number];
    job->is_listed = false;
    plan->current = job;
    if (job->is_survey)
        do_survey(plan, job->stage);
    else if (job->errand.goal.kind == GOAL_FIGHT ? do_fight(plan, job) : do_errand(plan, job))
        list_job(plan, number);
}

static void plan_free(Plan *plan) {
    for (int i = 0; i < plan->job_count; i++) {
        errand_free(&plan->jobs[i]->errand);
        free(plan->jobs[i]);
    }
    for (int i = 0; i < plan->stage_count; i++) {
        situation_free(&plan->stages[i]->situation);
        free(plan->stages[i]);
    }
    free(plan->jobs);
    free(plan->stages);
    queue_free(&plan->agenda);
    puzzle_free(&plan->puzzle);
}

void plan_and_search(Search *search) {
    Plan plan = {.search = search};
    if (search_allocated(search, puzzle_init(&plan.puzzle, search))) {
        search_visit(search, ROOT_NODE);
        arrive(&plan, ROOT_NODE, &search->game);
    }
    while (search_is_running(search) && plan.agenda.count > 0)
        do_next_job(&plan);
    plan_free(&plan);
}
