#include "judge/judge.h"

#include "judge/checks.h"
#include "judge/golden.h"

typedef struct {
    const char *type;
    CheckFunction *judge;
    bool needs_results;
} Judge;

// It comes last, because every other check may see the program crash.
static Verdict check_runs(Evidence *evidence, const Check *check)
{
    (void)check;
    return verdict_from(evidence->faults);
}

static const Judge judges[] = {
    {"runs", check_runs, false},
    {"golden", check_golden, false},
    {"answer", check_answer, false},
    {"command", check_command, false},
    {"function", check_function, false},
    {"rows", check_rows, false},
    {"total", check_total, true},
    {"varies", check_varies, true},
    {"distribution", check_distribution, true},
    {"banner", check_banner, true},
    {"aligned", check_aligned, true},
    {"grouping", check_grouping, true},
    {"percent", check_percent, true},
    {"bars", check_bars, true},
    {"scale", check_scale, true},
    {"row-format", check_row_format, true},
    {"default", check_default, true},
    {"again", check_again, true},
    {"menu", check_menu, true},
    {"output", check_output, true},
    {"append", check_append, true},
    {"validation", check_validation, true},
    {"guard", check_guard, true},
};

static const Judge *judge_of(const Check *check)
{
    for (size_t i = 0; i < COUNT_OF(judges); i++) {
        if (same(judges[i].type, check->type)) {
            return &judges[i];
        }
    }
    return NULL;
}

bool judge_handles(const Check *check)
{
    return judge_of(check) != NULL;
}

static void run_checks(Evidence *evidence, Verdict *verdicts, bool only_runs)
{
    const Rubric *rubric = &evidence->assignment->rubric;
    for (size_t i = 0; i < rubric->checks.count; i++) {
        const Judge *judge = judge_of(&rubric->checks.items[i]);
        if (judge != NULL && (judge->judge == check_runs) == only_runs) {
            verdicts[i] = judge->needs_results && evidence->samples.count == 0
                              ? verdict_block()
                              : judge->judge(evidence, &rubric->checks.items[i]);
        }
    }
}

bool judge_program(Arena *arena, const Hearing *hearing, Verdict *verdicts, Verdict *exact,
                   Result *result, Error *error)
{
    const Rubric *rubric = &hearing->assignment->rubric;
    Runner runner = runner_make(arena, hearing->program, rubric, error);
    Evidence evidence = {
        .arena = arena,
        .assignment = hearing->assignment,
        .sources = hearing->sources,
        .talk = {.arena = arena, .runner = &runner, .rubric = rubric, .seed = hearing->seed},
    };
    evidence_gather(&evidence);
    run_checks(&evidence, verdicts, false);
    *exact = hearing->exact ? golden_decide(&evidence, (Strings){0}) : verdict_pass();
    run_checks(&evidence, verdicts, true);
    golden_compare(&evidence, result);
    result->plot = evidence.plot;
    return !runner.failed;
}
