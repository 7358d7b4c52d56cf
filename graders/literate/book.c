#include "literate/book.h"

#include "os/files.h"

typedef VEC(Chapter) Chapters;

static bool load_chapters(Arena *arena, const Course *course, Chapters *chapters, Error *error)
{
    Strings names = course_assignments(arena, course);
    FOR_EACH (const char *, name, names) {
        Chapter chapter = {0};
        const Assignment *assignment = &chapter.assignment;
        if (!assignment_load(arena, course, *name, &chapter.assignment, error)) {
            return false;
        }
        if (same(assignment->root, course->root) &&
            file_kind(assignment->source_path) != FILE_NONE) {
            if (!document_load(arena, assignment->source_path, &chapter.document, error)) {
                return false;
            }
            PUSH(arena, *chapters, chapter);
        }
    }
    return true;
}

static bool link_chapter(Arena *arena, Chapters chapters, Chapter *chapter, Error *error)
{
    const Piece *after = chapter->document.after;
    if (after == NULL) {
        return true;
    }
    FOR_EACH (const Chapter, other, chapters) {
        if (str_is(after->text, other->assignment.name)) {
            chapter->previous = other;
            return true;
        }
    }
    return piece_fail(&chapter->document, after, error,
                      format(arena, "this course has no chapter `%.*s`", STR_ARG(after->text)));
}

static void add_followers(Arena *arena, Chapters chapters, const Chapter *previous, Book *book)
{
    FOR_EACH (const Chapter, chapter, chapters) {
        if (chapter->previous == previous) {
            PUSH(arena, *book, chapter);
            add_followers(arena, chapters, chapter, book);
        }
    }
}

bool book_load(Arena *arena, const Course *course, Book *book, Error *error)
{
    Chapters chapters = {0};
    *book = (Book){0};
    if (!load_chapters(arena, course, &chapters, error)) {
        return false;
    }
    FOR_EACH (Chapter, chapter, chapters) {
        if (!link_chapter(arena, chapters, chapter, error)) {
            return false;
        }
    }
    FOR_EACH (const Chapter, chapter, chapters) {
        const Chapter *first = chapter;
        for (size_t steps = 0; first != NULL && steps < chapters.count; steps++) {
            first = first->previous;
        }
        if (first != NULL) {
            return piece_fail(&first->document, first->document.after, error,
                              "the chapters' @after markers go round in a circle");
        }
    }
    add_followers(arena, chapters, NULL, book);
    return true;
}
