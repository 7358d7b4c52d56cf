// junit.xml, as continuous-integration servers read it.
#include "report/markup.h"
#include "report/tables.h"
#include "report/view.h"

typedef struct {
    Buf cases;
    size_t tests, failures, errors, skipped;
} Suite;

static void open_case(Suite *suite, const Result *result, const Result *part, const char *name)
{
    suite->tests++;
    markup(&suite->cases, "    <testcase classname=\"%s.%s\" name=\"%s\">", result->name,
           part->assignment, name);
}

static void add_check(Suite *suite, const Result *result, const Result *part,
                      const CheckResult *check)
{
    Buf *out = &suite->cases;
    const char *said = view_check(out->arena, result, part, check);
    // As with the exit status, only lost points are a failure.
    bool lost = !check->extra_credit && check->earned < check->points;
    open_case(suite, result, part, check->name);
    if (lost) {
        suite->failures++;
        markup(out, "<failure type=\"%s\" message=\"%s: %g of %g\">%s</failure>",
               check_status_name(check->status), check->title, check->earned, check->points, said);
    } else if (check->status != CHECK_PASSED && check->status != CHECK_FAILED) {
        suite->skipped++;
        markup(out, "<skipped message=\"%s\"/>",
               check->reason != NULL ? check->reason : check_status_name(check->status));
    } else if (said[0] != '\0') {
        markup(out, "<system-out>%s</system-out>", said);
    }
    markup(out, "</testcase>\n");
}

// Findings that belong to no check, such as a missing file.
static void add_others(Suite *suite, const Result *result, const Result *part)
{
    Buf *out = &suite->cases;
    const char *said = view_check(out->arena, result, part, NULL);
    bool costs = false;
    FOR_EACH (const Finding, finding, part->findings) {
        costs = costs || (finding->check == NULL && finding->points_lost > 0);
    }
    if (said[0] != '\0') {
        open_case(suite, result, part, "submission");
        suite->failures += costs;
        markup(out,
               costs ? "<failure message=\"Points lost\">%s</failure></testcase>\n"
                     : "<system-out>%s</system-out></testcase>\n",
               said);
    }
}

void junit_head(Buf *out, const char *assignment)
{
    markup(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"%s\">\n",
           assignment);
}

void junit_suite(Buf *out, const Result *result)
{
    Suite suite = {.cases.arena = out->arena};
    Parts parts = view_parts(out->arena, result);
    FOR_EACH (const Result *, part, parts) {
        FOR_EACH (const CheckResult, check, (*part)->checks) {
            add_check(&suite, result, *part, check);
        }
        add_others(&suite, result, *part);
    }
    if (result->needs_review) {
        suite.errors++;
        open_case(&suite, result, result, "review");
        markup(&suite.cases, "<error message=\"Needs review\">%s</error></testcase>\n",
               strings_join(out->arena, view_review_reasons(result), "\n"));
    }
    markup(
        out,
        "  <testsuite name=\"%s\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\">\n"
        "    <properties>\n"
        "      <property name=\"score\" value=\"%g\"/>\n"
        "      <property name=\"max_score\" value=\"%g\"/>\n"
        "      <property name=\"extra_credit\" value=\"%g\"/>\n"
        "    </properties>\n",
        result->name, suite.tests, suite.failures, suite.errors, suite.skipped, result->score,
        result->max_score, result->extra_credit);
    buf_add(out, buf_str(&suite.cases));
    markup(out, "  </testsuite>\n");
}

void junit_tail(Buf *out)
{
    markup(out, "</testsuites>\n");
}
