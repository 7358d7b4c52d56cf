#include "batch/corrections.h"

#include <math.h>

#include "base/csv.h"
#include "report/names.h"

typedef enum {
    STUDENT,
    POINTS,
    ADJUST,
    EXTRA_CREDIT,
    COMMENT,
    ASSIGNMENT,
    COLUMN_COUNT
} Column;

static const char *const titles[COLUMN_COUNT] = {"student",      "points",  "adjust",
                                                 "extra_credit", "comment", "assignment"};

typedef struct {
    Arena *arena;
    const char *path;
    const CsvRow *header;
    size_t places[COLUMN_COUNT]; // NOT_FOUND for a column that the file doesn't have
    Error *error;
} Sheet;

// "Extra credit" and "Comments" will do.
static Column column_titled(Arena *arena, const char *title)
{
    const char *key = name_key(arena, title);
    Column column = 0;
    while (column < COLUMN_COUNT && !same(key, name_key(arena, titles[column])) &&
           !same(key, format(arena, "%ss", titles[column]))) {
        column++;
    }
    return column;
}

static bool is_header(Arena *arena, const CsvRow *row)
{
    FOR_EACH (const CsvCell, cell, row->cells) {
        if (column_titled(arena, cell->text) == STUDENT) {
            return true;
        }
    }
    return false;
}

// An unknown title is refused: it is a slip, or a later release's column that would change a mark.
static bool read_header(Sheet *sheet)
{
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        sheet->places[column] = NOT_FOUND;
    }
    for (size_t i = 0; i < sheet->header->cells.count; i++) {
        const char *title = csv_cell(sheet->header, i);
        if (title[0] == '\0' || title[0] == '#') {
            continue;
        }
        Column column = column_titled(sheet->arena, title);
        if (column == COLUMN_COUNT) {
            return fail(
                sheet->error,
                "%s:%d: there is no column `%s`; the columns are student, points, adjust, "
                "extra_credit, comment and assignment, and any of your own that start with #",
                sheet->path, sheet->header->line, title);
        }
        if (sheet->places[column] != NOT_FOUND) {
            return fail(sheet->error, "%s:%d: there are two `%s` columns", sheet->path,
                        sheet->header->line, titles[column]);
        }
        sheet->places[column] = i;
    }
    return true;
}

static const char *cell(const Sheet *sheet, const CsvRow *row, Column column)
{
    return csv_cell(row, sheet->places[column]);
}

static bool check_width(const Sheet *sheet, const CsvRow *row)
{
    for (size_t i = 0; i < row->cells.count; i++) {
        if (csv_cell(row, i)[0] != '\0' && csv_cell(sheet->header, i)[0] == '\0') {
            return fail(sheet->error,
                        "%s:%d: `%s` is in a column without a title; put quotes around a name, "
                        "number or comment that has a comma",
                        sheet->path, row->line, csv_cell(row, i));
        }
    }
    return true;
}

static bool read_amount(const Sheet *sheet, const CsvRow *row, Column column, double max_score,
                        Amount *amount)
{
    const char *text = cell(sheet, row, column);
    // Word processors and some locales write a true minus sign.
    if (str_starts(str(text), "−") || str_starts(str(text), "–")) {
        text = format(sheet->arena, "-%s", text + str("−").len);
    }
    amount->given = text[0] != '\0';
    const char *wrong = NULL;
    if (!amount->given) {
        return true;
    }
    if (!csv_number(text, &amount->value)) {
        wrong = "isn't a number";
    } else if (column != ADJUST && (text[0] == '+' || text[0] == '-')) {
        wrong = "has a sign, but this column sets the mark; to add or take away points, use a "
                "column `adjust`";
    } else if (fabs(amount->value) > max_score) {
        wrong = format(sheet->arena, "is more than the assignment's %g points%s", max_score,
                       column == POINTS ? "; a bonus goes in a column `extra_credit`" : "");
    }
    return wrong == NULL || fail(sheet->error, "%s:%d: `%s` under `%s` %s", sheet->path, row->line,
                                 text, titles[column], wrong);
}

static bool read_row(const Sheet *sheet, const CsvRow *row, double max_score,
                     Corrections *corrections)
{
    const char *comment = cell(sheet, row, COMMENT);
    Correction found = {row->line, cell(sheet, row, STUDENT),
                        .comment = comment[0] != '\0' ? comment : NULL};
    if (!check_width(sheet, row) || !read_amount(sheet, row, POINTS, max_score, &found.points) ||
        !read_amount(sheet, row, ADJUST, max_score, &found.adjust) ||
        !read_amount(sheet, row, EXTRA_CREDIT, max_score, &found.extra_credit)) {
        return false;
    }
    bool has_amount = found.points.given || found.adjust.given || found.extra_credit.given;
    if (!has_amount && found.comment == NULL) {
        return true; // a class list that was pasted in, to be filled where needed
    }
    const char *wrong =
        found.student[0] == '\0'                   ? "names no student"
        : found.points.given && found.adjust.given ? "has both `points` and `adjust`; keep one"
        : !has_amount ? "has only a comment; give `points`, or 0 under `adjust` to keep the mark"
                      : NULL;
    if (wrong != NULL) {
        return fail(sheet->error, "%s:%d: the row %s", sheet->path, row->line, wrong);
    }
    PUSH(sheet->arena, *corrections, found);
    return true;
}

// Above the header may stand a title, but nothing that looks like a correction.
static const CsvRow *find_header(Arena *arena, const Csv *csv)
{
    FOR_EACH (const CsvRow, row, csv->rows) {
        double number = 0;
        if (is_header(arena, row)) {
            return row;
        }
        if (csv_number(csv_cell(row, 1), &number)) {
            break;
        }
    }
    return NULL;
}

bool corrections_parse(Arena *arena, const char *path, Str bytes, const Assignment *assignment,
                       Strings known, Corrections *corrections, Error *error)
{
    Csv csv;
    *corrections = (Corrections){0};
    if (!csv_parse(arena, path, bytes, &csv, error)) {
        return false;
    }
    Sheet sheet = {arena, path, find_header(arena, &csv), .error = error};
    if (sheet.header == NULL) {
        return fail(error,
                    "%s:%d: the first row has to name the columns, as in "
                    "`student,points,comment`",
                    path, csv.rows.count > 0 ? csv.rows.items[0].line : 1);
    }
    double max_score = assignment->rubric.points;
    FOR_EACH (const Assignment, part, assignment->parts) {
        max_score += part->rubric.extra_credit ? 0 : part->rubric.points;
    }
    bool ok = read_header(&sheet);
    for (const CsvRow *row = sheet.header + 1; ok && row < csv.rows.items + csv.rows.count; row++) {
        const char *meant = cell(&sheet, row, ASSIGNMENT);
        if (meant[0] == '\0' || str_is_nocase(str(meant), assignment->name)) {
            ok = read_row(&sheet, row, max_score, corrections);
        } else if (!strings_contain(known, meant) ||
                   strings_contain(assignment->rubric.parts, meant)) {
            ok = fail(error, "%s:%d: `%s` is %s", path, row->line, meant,
                      strings_contain(known, meant) ? "a part; correct the mark of the whole"
                                                    : "no assignment of this course");
        }
    }
    return ok;
}

void correction_apply(Arena *arena, const Correction *correction, Result *result)
{
    result->corrected = true;
    result->score_before_correction = result->score;
    result->correction_comment = correction->comment;
    double asked = correction->points.given ? correction->points.value
                                            : result->score + correction->adjust.value;
    result->score = fmin(fmax(asked, 0), result->max_score);
    if (result->score != asked) {
        PUSH(arena, result->notes,
             format(arena, "The adjustment of %+g stops at %g points.", correction->adjust.value,
                    result->score));
    }
    if (correction->extra_credit.given) {
        PUSH(arena, result->notes,
             format(arena, "The instructor set the extra credit, which was %g.",
                    result->extra_credit));
        result->extra_credit = correction->extra_credit.value;
    }
    result->needs_review = false;
    result->review_reasons = (Strings){0};
    FOR_EACH (Result, part, result->parts) {
        part->needs_review = false;
        part->review_reasons = (Strings){0};
    }
}
