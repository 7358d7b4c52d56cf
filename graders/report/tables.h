// Results for other programs to import: grades.csv and junit.xml.
#ifndef DICELAB_REPORT_TABLES_H
#define DICELAB_REPORT_TABLES_H

#include "base/buf.h"
#include "report/standing.h"

// An assignment in parts has a column for each.
void grades_head(Buf *out, Strings parts);
void grades_row(Buf *out, const Result *result, const Standing *student);

// A suite for each student, and a test case for each check.
void junit_head(Buf *out, const char *assignment);
void junit_suite(Buf *out, const Result *result);
void junit_tail(Buf *out);

#endif
