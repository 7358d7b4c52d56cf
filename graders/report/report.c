#include "report/report.h"

#include <stdio.h>

#include "report/json.h"

struct Report {
    Buf json;
    size_t count;
};

Report *report_open(Arena *arena, const Assignment *assignment, ReportOptions options, Error *error)
{
    if (options.out != NULL || options.gradebook != NULL) {
        fail(error, "--out isn't supported");
        return NULL;
    }
    Report *report = NEW(arena, Report, 1);
    report->json.arena = arena;
    json_results_head(&report->json, assignment->name, options.seed);
    return report;
}

bool report_add(Report *report, const Result *result, Error *error)
{
    (void)error;
    json_result(&report->json, result, report->count++ == 0);
    return true;
}

bool report_finish(Report *report, Error *error)
{
    (void)error;
    json_results_tail(&report->json);
    fputs(buf_text(&report->json), stdout);
    return true;
}

void report_abandon(Report *report)
{
    (void)report;
}
