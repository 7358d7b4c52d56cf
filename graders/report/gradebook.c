// Finding the students, the column and its points in a gradebook.
#include "report/gradebook.h"

#include <string.h>

#include "base/text.h"
#include "report/names.h"

enum {
    MOST_ROWS_ABOVE_HEADS = 20
};

typedef VEC(size_t) Columns;

// A gradebook while it is being read.
typedef struct {
    Arena *arena;
    const char *path;
    Gradebook *book;
    const CsvRow *heads, *end;
    Error *error;
} Sheet;

// The first column whose head has one of these name_keys, which have a space on either side.
static size_t find_head(const Sheet *sheet, const char *keys)
{
    for (size_t i = 0; i < sheet->heads->cells.count; i++) {
        const char *key = name_key(sheet->arena, csv_cell(sheet->heads, i));
        if (strstr(keys, format(sheet->arena, " %s ", key)) != NULL) {
            return i;
        }
    }
    return NOT_FOUND;
}

static Columns find_heads(const Sheet *sheet, const char *const keys[])
{
    Columns columns = {0};
    for (; *keys != NULL; keys++) {
        size_t column = find_head(sheet, *keys);
        if (column != NOT_FOUND) {
            PUSH(sheet->arena, columns, column);
        }
    }
    return columns;
}

static Strings cells_of(const Sheet *sheet, const CsvRow *row, Columns columns)
{
    Strings cells = {0};
    FOR_EACH (const size_t, column, columns) {
        PUSH(sheet->arena, cells, csv_cell(row, *column));
    }
    return cells;
}

static Str final_digits(Str text)
{
    size_t start = text.len;
    while (start > 0 && is_digit(text.ptr[start - 1])) {
        start--;
    }
    return str_slice(text, start, text.len);
}

// The point or comma of a number where it can only be the decimal mark, else 0: "1,000" could be
// one or a thousand.
static char decimal_mark(const char *cell)
{
    double value;
    Str text = str(cell);
    size_t places = final_digits(text).len;
    if (places == 3 || places == text.len || !csv_number(cell, &value)) {
        return 0;
    }
    char mark = cell[text.len - places - 1];
    return mark == '.' || mark == ',' ? mark : 0;
}

// Goes by the numbers from the marks' column on. Where they are all whole, a semicolon between
// cells is the sign of a spreadsheet that needs the comma for numbers.
static bool uses_decimal_comma(const Sheet *sheet)
{
    for (const CsvRow *row = sheet->heads + 1; row < sheet->end; row++) {
        for (size_t i = sheet->book->column; i < row->cells.count; i++) {
            char mark = decimal_mark(csv_cell(row, i));
            if (mark != 0) {
                return mark == ',';
            }
        }
    }
    return sheet->book->csv.separator == ';';
}

static bool read_most(const Sheet *sheet, const CsvRow *row, size_t column, double *most)
{
    const char *cell = csv_cell(row, column);
    const char *shown = text_printable(sheet->arena, str(cell));
    if (!csv_number(cell, most) || *most < 0 || *most > 1e9) {
        return fail(sheet->error,
                    "%s:%d: the column `%s` is out of `%s`, which is no number of points",
                    sheet->path, row->line, sheet->book->column_head, shown);
    }
    if (decimal_mark(cell) == 0 && strchr(cell, sheet->book->decimal_comma ? '.' : ',') != NULL) {
        return fail(sheet->error,
                    "%s:%d: can't tell what number `%s` is; write the points possible without a "
                    "mark between the thousands",
                    sheet->path, row->line, shown);
    }
    return true;
}

// Canvas heads an assignment's column with its title and its id: "Dice (1234)".
static Str assignment_id(const char *head)
{
    Str inside = str_slice(str(head), 0, strlen(head) - 1);
    Str id = final_digits(inside);
    bool has_id =
        str_ends(str(head), ")") && str_ends(str_slice(inside, 0, inside.len - id.len), "(");
    return has_id ? id : str("");
}

static const char *title_key(Arena *arena, const char *head)
{
    size_t id_length = assignment_id(head).len;
    size_t length = strlen(head) - (id_length > 0 ? id_length + 2 : 0);
    return name_key(arena, str_copy(arena, (Str){head, length}));
}

static Columns columns_called(const Sheet *sheet, Columns among, const char *wanted)
{
    Columns exact = {0};
    Columns alike = {0};
    const char *key = name_key(sheet->arena, wanted);
    FOR_EACH (const size_t, column, among) {
        const char *head = csv_cell(sheet->heads, *column);
        if (same(head, wanted)) {
            PUSH(sheet->arena, exact, *column);
        } else if (key[0] != '\0' &&
                   (same(title_key(sheet->arena, head), key) || str_is(assignment_id(head), key) ||
                    same(name_key(sheet->arena, head), key))) {
            PUSH(sheet->arena, alike, *column);
        }
    }
    return exact.count > 0 ? exact : alike;
}

static const char *list_heads(const Sheet *sheet, Columns columns)
{
    const char *heads = strings_join(sheet->arena, cells_of(sheet, sheet->heads, columns), "\n  ");
    return text_printable(sheet->arena, str(heads));
}

static void use_column(const Sheet *sheet, size_t column)
{
    sheet->book->column = column;
    sheet->book->column_head = text_printable(sheet->arena, str(csv_cell(sheet->heads, column)));
    sheet->book->decimal_comma = uses_decimal_comma(sheet);
}

static bool choose_column(const Sheet *sheet, Columns among, Strings titles)
{
    FOR_EACH (const char *, title, titles) {
        Columns found = columns_called(sheet, among, *title);
        if (found.count == 1) {
            use_column(sheet, found.items[0]);
            return true;
        }
        if (found.count > 1) {
            return fail(sheet->error,
                        "%s has %zu columns called `%s`; give --column one's whole head:\n  %s",
                        sheet->path, found.count, *title, list_heads(sheet, found));
        }
    }
    if (among.count == 0) {
        return fail(sheet->error,
                    "%s has no column for marks; make the assignment, then export "
                    "the gradebook again",
                    sheet->path);
    }
    return fail(sheet->error, "%s has no column called `%s`; choose one with --column:\n  %s",
                sheet->path, titles.count > 0 ? titles.items[0] : "", list_heads(sheet, among));
}

// Canvas

static const char *const CANVAS_IDS[] = {" id ", " sisuserid ", " sisloginid ", " integrationid ",
                                         NULL};

static bool is_canvas(const Sheet *sheet)
{
    return find_head(sheet, " student lastname ") != NOT_FOUND &&
           find_head(sheet, " id sisuserid sisloginid ") != NOT_FOUND;
}

static const char *canvas_name(const Sheet *sheet, const CsvRow *row)
{
    const char *name = csv_cell(row, find_head(sheet, " student lastname "));
    const char *first = csv_cell(row, find_head(sheet, " firstname "));
    return first[0] == '\0' ? name : format(sheet->arena, "%s, %s", name, first);
}

static bool has_id(const Sheet *sheet, const CsvRow *row, Columns ids)
{
    return strings_join(sheet->arena, cells_of(sheet, row, ids), "")[0] != '\0';
}

// The row that says so, or in another language the first with a name and no id. NULL if none.
static const CsvRow *canvas_points_row(const Sheet *sheet, Columns ids)
{
    const CsvRow *row = sheet->heads + 1;
    for (; row < sheet->end; row++) {
        if (same(name_key(sheet->arena, canvas_name(sheet, row)), "pointspossible")) {
            return row;
        }
    }
    for (row = sheet->heads + 1; row < sheet->end && !has_id(sheet, row, ids); row++) {
        if (canvas_name(sheet, row)[0] != '\0') {
            return row;
        }
    }
    return NULL;
}

// Assignments that have an id, and new ones that the instructor has added with their points.
static Columns canvas_assignments(const Sheet *sheet, const CsvRow *points)
{
    Columns columns = {0};
    for (size_t i = 0; i < sheet->heads->cells.count; i++) {
        double most;
        if (assignment_id(csv_cell(sheet->heads, i)).len > 0 ||
            (points != NULL ? csv_number(csv_cell(points, i), &most)
                            : i > find_head(sheet, " section "))) {
            PUSH(sheet->arena, columns, i);
        }
    }
    return columns;
}

static const char *canvas_kept(Str cell)
{
    if (str_is_nocase(cell, "EX") || str_is_nocase(cell, "excused")) {
        return "excused";
    }
    return str_is_nocase(cell, "N/A") ? "not assigned" : NULL;
}

static bool read_canvas(const Sheet *sheet, Strings titles)
{
    Gradebook *book = sheet->book;
    Columns ids = find_heads(sheet, CANVAS_IDS);
    const CsvRow *points = canvas_points_row(sheet, ids);
    double most = 0;
    if (!choose_column(sheet, canvas_assignments(sheet, points), titles) ||
        (points != NULL && csv_cell(points, book->column)[0] != '\0' &&
         !read_most(sheet, points, book->column, &most))) {
        return false;
    }
    book->takes_extra_credit = true;
    for (const CsvRow *row = sheet->heads + 1; row < sheet->end; row++) {
        const char *name = canvas_name(sheet, row);
        if (row != points && (name[0] != '\0' || has_id(sheet, row, ids))) {
            PUSH(sheet->arena, book->students,
                 (Enrolled){row, name, cells_of(sheet, row, ids), most,
                            canvas_kept(str(csv_cell(row, book->column)))});
        }
    }
    return true;
}

// Moodle, whose heads are in the site's language. In any of them the identifier comes first, then
// the name, and the grade stands just before its maximum.

// The number in "Participant 123", or nothing.
static Str participant_number(const CsvRow *row, size_t column)
{
    Str cell = str(csv_cell(row, column));
    Str number = final_digits(cell);
    return strcspn(cell.ptr, "0123456789") == cell.len - number.len && number.len < cell.len
               ? number
               : str("");
}

static size_t moodle_identifier(const Sheet *sheet)
{
    size_t column = find_head(sheet, " identifier ");
    return column != NOT_FOUND ? column : 0;
}

static bool is_moodle(const Sheet *sheet)
{
    return find_head(sheet, " identifier ") != NOT_FOUND ||
           (sheet->heads->cells.count >= 5 && sheet->heads + 1 < sheet->end &&
            participant_number(sheet->heads + 1, 0).len > 0);
}

// Whether every student's cell is empty or a number, and the next one the same number for all.
static bool stands_before_maximum(const Sheet *sheet, size_t column)
{
    size_t identifier = moodle_identifier(sheet);
    double maximum = 0;
    for (const CsvRow *row = sheet->heads + 1; row < sheet->end; row++) {
        double grade;
        double most;
        const char *cell = csv_cell(row, column);
        if (participant_number(row, identifier).len == 0) {
            continue;
        }
        if (!csv_number(csv_cell(row, column + 1), &most) || (maximum > 0 && most != maximum) ||
            (cell[0] != '\0' && (!csv_number(cell, &grade) || grade > most))) {
            return false;
        }
        maximum = most;
    }
    return maximum > 0;
}

static bool choose_moodle_column(const Sheet *sheet, const char *chosen)
{
    size_t grade = find_head(sheet, " grade ");
    Columns all = {0};
    Columns likely = {0};
    for (size_t i = 1; i < sheet->heads->cells.count; i++) {
        PUSH(sheet->arena, all, i);
        if (grade != NOT_FOUND ? i == grade : stands_before_maximum(sheet, i)) {
            PUSH(sheet->arena, likely, i);
        }
    }
    if (chosen != NULL) {
        return choose_column(sheet, likely.count > 0 ? likely : all, (Strings){&chosen, 1, 1});
    }
    if (likely.count != 1) {
        return fail(
            sheet->error,
            "can't tell which column of %s takes the grade; choose one with --column:\n  %s",
            sheet->path, list_heads(sheet, likely.count > 0 ? likely : all));
    }
    use_column(sheet, likely.items[0]);
    return true;
}

// Emails are known by their look, in the columns that no student writes in.
static Columns moodle_ids(const Sheet *sheet)
{
    Columns columns = find_heads(sheet, (const char *const[]){" idnumber ", " username ", NULL});
    for (size_t i = 0; i < sheet->book->column; i++) {
        const CsvRow *row = sheet->heads + 1;
        while (row < sheet->end && strchr(csv_cell(row, i), '@') == NULL) {
            row++;
        }
        if (row < sheet->end) {
            PUSH(sheet->arena, columns, i);
        }
    }
    return columns;
}

static bool read_moodle(const Sheet *sheet, const char *chosen)
{
    if (!choose_moodle_column(sheet, chosen)) {
        return false;
    }
    size_t identifier = moodle_identifier(sheet);
    size_t name = find_head(sheet, " fullname ");
    size_t maximum = find_head(sheet, " maximumgrade ");
    size_t can_change = find_head(sheet, " gradecanbechanged ");
    Columns ids = moodle_ids(sheet);
    // With marking blind there is no name, and the status comes next.
    name = name == NOT_FOUND && find_head(sheet, " status ") != 1 ? 1 : name;
    maximum = maximum != NOT_FOUND ? maximum : sheet->book->column + 1;
    for (const CsvRow *row = sheet->heads + 1; row < sheet->end; row++) {
        Str number = participant_number(row, identifier);
        if (number.len == 0) {
            continue;
        }
        Enrolled student = {.row = row,
                            .name = csv_cell(row, name != NOT_FOUND ? name : identifier),
                            .ids = cells_of(sheet, row, ids)};
        PUSH(sheet->arena, student.ids, str_copy(sheet->arena, number));
        student.kept = str_is_nocase(str(csv_cell(row, can_change)), "No") ? "locked" : NULL;
        if (!read_most(sheet, row, maximum, &student.most)) {
            return false;
        }
        PUSH(sheet->arena, sheet->book->students, student);
    }
    return true;
}

// Looks down the first rows, as a title may stand above the heads.
static bool find_head_row(Sheet *sheet, bool (*is_platform)(const Sheet *))
{
    const Csv *csv = &sheet->book->csv;
    for (size_t i = 0; i < csv->rows.count && i < MOST_ROWS_ABOVE_HEADS; i++) {
        sheet->heads = &csv->rows.items[i];
        sheet->end = csv->rows.items + csv->rows.count;
        if (is_platform(sheet)) {
            return true;
        }
    }
    return false;
}

bool gradebook_parse(Arena *arena, const char *path, Str bytes, Strings titles, const char *chosen,
                     Gradebook *book, Error *error)
{
    *book = (Gradebook){0};
    Sheet sheet = {.arena = arena, .path = path, .book = book, .error = error};
    bool ok = csv_parse(arena, path, bytes, &book->csv, error);
    if (ok && find_head_row(&sheet, is_canvas)) {
        ok = read_canvas(&sheet, chosen != NULL ? (Strings){&chosen, 1, 1} : titles);
    } else if (ok && find_head_row(&sheet, is_moodle)) {
        ok = read_moodle(&sheet, chosen);
    } else if (ok) {
        ok = fail(error,
                  "%s is neither Canvas's gradebook export, with the columns Student and ID, nor "
                  "Moodle's offline grading worksheet, with Identifier and Grade",
                  path);
    }
    return ok && (book->students.count > 0 || fail(error, "%s lists no students", path));
}
