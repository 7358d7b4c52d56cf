// Finds the student whom a correction means.
#include "batch/corrections.h"
#include "report/names.h"

typedef VEC(size_t) Indexes;

// A spreadsheet drops the zeros in front of an id.
static bool is_id(const char *typed, const char *id)
{
    uint64_t numbers[2];
    return id != NULL && (str_is_nocase(str(typed), id) ||
                          (id[0] != '\0' && str_to_u64(str(typed), &numbers[0]) &&
                           str_to_u64(str(id), &numbers[1]) && numbers[0] == numbers[1]));
}

static Indexes students_meant(Arena *arena, const char *typed, Submissions students, Strings keys)
{
    Strings spellings = name_spellings(arena, typed);
    Indexes exact = {0};
    Indexes alike = {0};
    for (size_t i = 0; i < keys.count; i++) {
        const Submission *student = &students.items[i];
        if (same(typed, student->name) || same(typed, student->path) ||
            is_id(typed, student->student_id) || is_id(typed, student->email)) {
            PUSH(arena, exact, i);
        } else if (strings_contain(spellings, keys.items[i]) || is_id(typed, student->name)) {
            PUSH(arena, alike, i);
        }
    }
    return exact.count > 0 ? exact : alike;
}

static const char *why_unclear(Arena *arena, const char *typed, Submissions students, Indexes meant)
{
    Strings names = {0};
    FOR_EACH (const size_t, index, meant) {
        const Submission *student = &students.items[*index];
        PUSH(arena, names,
             student->student_id != NULL ? student->student_id
             : student->email != NULL    ? student->email
                                         : student->path);
    }
    if (meant.count > 0) {
        return format(arena, "fits %zu students; write one of %s", meant.count,
                      strings_join(arena, names, ", "));
    }
    FOR_EACH (const Submission, student, students) {
        PUSH(arena, names, student->name);
    }
    const char *closest = strings_closest(names, typed);
    return format(arena, "is none of the students being graded; %s",
                  closest != NULL ? format(arena, "did you mean `%s`?", closest)
                                  : "write a name or an id as grades.csv has it");
}

bool corrections_assign(const char *path, Corrections corrections, Submissions students,
                        const Correction **of_student, Error *error)
{
    Arena scratch = {0};
    Strings keys = {0};
    FOR_EACH (const Submission, student, students) {
        PUSH(&scratch, keys, name_key(&scratch, student->name));
    }
    bool ok = true;
    for (size_t i = 0; ok && i < corrections.count; i++) {
        const Correction *row = &corrections.items[i];
        Indexes meant = students_meant(&scratch, row->student, students, keys);
        if (meant.count != 1) {
            ok = fail(error, "%s:%d: `%s` %s", path, row->line, row->student,
                      why_unclear(&scratch, row->student, students, meant));
        } else if (of_student[meant.items[0]] != NULL) {
            ok = fail(error, "%s:%d: `%s` already has a correction, on line %d", path, row->line,
                      row->student, of_student[meant.items[0]]->line);
        } else {
            of_student[meant.items[0]] = row;
        }
    }
    arena_free(&scratch);
    return ok;
}
