#include "build/crash.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "build/diagnostics.h"

typedef enum {
    FAULT_OTHER,
    FAULT_BOUNDS,
    FAULT_MEMORY
} FaultKind;

typedef struct {
    const char *signs; // phrases of a report, separated by '|'
    FaultKind kind;
    const char *what; // follows "The program "
    const char *hint;
} Fault;

#define BOUNDS_HINT                                                                                \
    "An array of N elements has indexes 0 to N - 1. Check its size against the smallest and "      \
    "largest index, and each loop's < or <=."
#define POINTER_HINT                                                                               \
    "Check that each scanf argument has its &, that pointers are set before use, and that fopen "  \
    "and malloc didn't return NULL."

// The first that fits is taken, and the last fits anything.
static const Fault faults[] = {
    {"bad_alloc|OutOfMemory|out-of-memory|out of memory|allocation-size-too-big|requested "
     "allocation size|rss-limit",
     FAULT_MEMORY, "ran out of memory",
     "Count the results in a small array instead of keeping each one, and check the sizes that "
     "you ask for."},
    {"basic_string::substr|_M_range_check|::at: |array::at|out_of_range: vector|out of bounds|"
     "buffer-overflow|buffer-underflow|insufficient space|OutOfBounds|IndexOutOfRange|Index was "
     "out of range|stack smashing|buffer overflow",
     FAULT_BOUNDS, "went outside an array", BOUNDS_HINT},
    {"stack-overflow|StackOverflow", FAULT_OTHER, "ran out of stack",
     "Look for a function that calls itself without end, or a very large local array."},
    {"division by zero|FPE|by zero", FAULT_OTHER, "divided by zero",
     "Check what the divisor of / or % can be. Whole-number division gives 0 for a small "
     "quotient."},
    {"signed integer overflow|negation of", FAULT_OTHER,
     "worked out a number too large for its type",
     "Use long long or double for the product or sum, and give each variable a starting value."},
    {"use-after-", FAULT_OTHER, "used memory that was no longer its own",
     "Don't use memory after freeing it, or a local variable after its block has ended."},
    {"double-free|double free|attempting free|bad-free|alloc-dealloc-mismatch|new-delete-type|"
     "free(): ",
     FAULT_OTHER, "freed memory wrongly",
     "Free each block once: malloc with free, new with delete, and new[] with delete[]."},
    {"null pointer|NullPointer|NullReference", FAULT_OTHER, "used a null pointer or reference",
     "Check that it is set before this line, and that opening or allocating it succeeded."},
    {"SEGV|BUS|misaligned address", FAULT_OTHER, "used memory that isn't its own", POINTER_HINT},
    {"without returning a value", FAULT_OTHER, "reached the end of a function that has to return",
     "Return a value on every path, or make the function void."},
    {"variable length array bound|NegativeArraySize|bad_array_new_length|length_error", FAULT_OTHER,
     "made an array of an impossible size", "Read and check the size before making the array."},
    {"stoi|stol|stod|stof|stou|FormatException|InputMismatch", FAULT_OTHER,
     "took text for a number that it couldn't convert",
     "Check the text before converting it, or catch the exception."},
    {"Assertion", FAULT_OTHER, "failed an assertion", "Work out how the condition can be false."},
    {"Exception|terminat", FAULT_OTHER, "threw an exception that nothing caught",
     "Prevent what the exception complains of, or catch it."},
    {"ABRT", FAULT_OTHER, "aborted", "End by returning from main, not with abort()."},
    {"", FAULT_OTHER, "did something that the language leaves undefined",
     "It may seem to work on one machine and fail on the next. Check the values on this line."},
};

static const Fault *fault_in(Str words)
{
    for (size_t i = 0; i + 1 < COUNT_OF(faults); i++) {
        Str signs = str(faults[i].signs), sign;
        while (str_next(&signs, '|', &sign)) {
            if (str_find(words, sign) != NOT_FOUND) {
                return &faults[i];
            }
        }
    }
    return &faults[COUNT_OF(faults) - 1];
}

// `evidence` chooses the fault, and `quoted` is what the student is shown of the report.
static bool describe(Arena *arena, Str evidence, Str quoted, Finding *crash)
{
    const Fault *fault = fault_in(evidence);
    crash->code = fault->kind == FAULT_MEMORY ? "memory-limit" : "crash";
    crash->cause = fault->kind == FAULT_BOUNDS ? "out-of-bounds" : NULL;
    crash->hint = fault->hint;
    const char *words = diagnostics_tidy(arena, quoted);
    crash->message = format(arena, "The program %s%s%s%s", fault->what, *words != '\0' ? ": " : "",
                            words, str_ends(str(words), ".") ? "" : ".");
    return true;
}

// What stands between `open` and the next `close`, or the end; empty without `open`.
static Str between(Str text, const char *open, const char *close)
{
    size_t at = str_find(text, str(open));
    Str rest = str_slice(text, at == NOT_FOUND ? at : at + strlen(open), SIZE_MAX);
    return str_slice(rest, 0, str_find(rest, str(close)));
}

// Cuts the output at `start`, and returns what was cut.
static Str cut(ProcessEvent *last, size_t start)
{
    Str report = str_slice(last->output, start, SIZE_MAX);
    last->output = str_slice(last->output, 0, start);
    return report;
}

// The innermost frame that is in the student's own files.
static void locate(Arena *arena, Units units, Str report, Finding *crash)
{
    Str line;
    while (crash->file == NULL && str_next(&report, '\n', &line)) {
        Place place = diagnostics_place(arena, units, line);
        if (place.unit != NULL) {
            unit_locate(arena, place.unit, place.line, place.column, crash);
        }
    }
}

// A report may begin on the line of the program's last words. It opens with a path.
static size_t path_start(Str output, size_t end)
{
    size_t start = end;
    while (start > 0 && output.ptr[start - 1] != '\n') {
        start--;
    }
    Str line = str_slice(output, start, end);
    size_t at = str_find(line, str(UNIT_FOLDER));
    at = at != NOT_FOUND ? at : str_find(line, str("/usr/"));
    return at != NOT_FOUND ? start + at : start;
}

static bool undefined_behaviour(Arena *arena, Units units, ProcessEvent *last, Finding *crash)
{
    size_t at = str_find(last->output, str(": runtime error: "));
    if (at == NOT_FOUND) {
        return false;
    }
    Str report = cut(last, path_start(last->output, at));
    Str words = between(report, ": runtime error: ", "\n");
    locate(arena, units, report, crash);
    long size = strtol(str_copy(arena, between(words, "[", "]")), NULL, 10);
    if (str_starts(words, "index ") && size > 0) {
        return describe(arena, words,
                        str(format(arena, "it used index %.*s, where only 0 to %ld exist",
                                   STR_ARG(between(words, "index ", " ")), size - 1)),
                        crash);
    }
    bool adds_nothing = str_is(words, "division by zero") || str_has(words, "without returning");
    return describe(arena, words, adds_nothing ? str("") : words, crash);
}

static Str bad_access(Arena *arena, Str report)
{
    // Between two globals, the report places it both after the one and before the other.
    bool after = str_has(report, "bytes to the right of") || str_has(report, "bytes after");
    bool before = !after && (str_has(report, "bytes to the left of") ||
                             str_has(report, "bytes before") || str_has(report, "underflows"));
    return str(format(arena, "it %s %s", str_has(report, "\nWRITE of size") ? "wrote" : "read",
                      before ? "before the start" : "past the end"));
}

static bool bad_address(Arena *arena, Units units, ProcessEvent *last, Finding *crash)
{
    size_t at = str_find(last->output, str("ERROR: AddressSanitizer: "));
    if (at == NOT_FOUND) {
        return false;
    }
    size_t rule = str_find(last->output, str("================================================="
                                             "================\n=="));
    size_t signalled = str_find(last->output, str("AddressSanitizer:DEADLYSIGNAL"));
    Str report = cut(last, signalled < at ? signalled : rule < at ? rule : at);
    Str kind = between(report, "ERROR: AddressSanitizer: ", " on ");
    kind = str_slice(kind, 0, str_find(kind, str("\n")));
    locate(arena, units, report, crash);
    bool outside = fault_in(kind)->kind == FAULT_BOUNDS;
    return describe(arena, kind, outside ? bad_access(arena, report) : str(""), crash);
}

static bool uncaught_in_cpp(Arena *arena, ProcessEvent *last, Finding *crash)
{
    size_t gnu = str_find(last->output, str("terminate called "));
    size_t llvm = str_find(last->output, str("libc++abi"));
    if (gnu == NOT_FOUND && llvm == NOT_FOUND) {
        return false;
    }
    Str report = cut(last, gnu < llvm ? gnu : llvm);
    Str type = between(report, "instance of '", "'"), what = between(report, "what():  ", "\n");
    Str words =
        gnu < llvm
            ? str(format(arena, "%.*s%s%.*s", STR_ARG(type), what.len ? ", " : "", STR_ARG(what)))
            : between(report, "of type ", "\n");
    return describe(arena, report, words, crash);
}

// What the C library says as it aborts.
static bool library_complaint(Arena *arena, Units units, ProcessEvent *last, Finding *crash)
{
    static const char *const openings[] = {"*** stack smashing", "*** buffer overflow",
                                           "free(): ", "double free", "Assertion failed: "};
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        size_t at = str_find(last->output, str(openings[i]));
        if (at != NOT_FOUND) {
            return describe(arena, cut(last, at), str(""), crash);
        }
    }
    size_t at = str_find(last->output, str(": Assertion "));
    if (at == NOT_FOUND) {
        return false;
    }
    size_t start = path_start(last->output, at);
    size_t name = str_find(str_slice(last->output, 0, start), str("program: "));
    Str report = cut(last, name < start ? name : start);
    locate(arena, units, report, crash);
    return describe(arena, str("Assertion"), between(report, ": Assertion ", " failed"), crash);
}

bool crash_native(Arena *arena, Units units, ProcessEvent *last, Finding *crash)
{
    bool reported =
        last->state == PROCESS_EXITED && last->code == SANITIZER_STATUS &&
        (undefined_behaviour(arena, units, last, crash) || bad_address(arena, units, last, crash));
    // The sanitizer knows where an abort happened, and the words before its report say why.
    bool aborted = reported ? same(crash->hint, fault_in(str("ABRT"))->hint)
                            : last->state == PROCESS_SIGNALLED && last->code == SIGABRT;
    return (aborted && (uncaught_in_cpp(arena, last, crash) ||
                        library_complaint(arena, units, last, crash))) ||
           reported;
}

// A frame reads `at Dice.main(Dice.java:12)`, without the file's folder.
static void locate_in_java(Arena *arena, Units units, Str report, Finding *crash)
{
    Str line;
    while (crash->file == NULL && str_next(&report, '\n', &line)) {
        Str file = between(line, "(", ":");
        bool is_library = str_has(between(line, "\tat ", "("), "/");
        FOR_EACH (const Unit, unit, units) {
            if (str_starts(line, "\tat ") && !is_library &&
                str_equal(path_name(unit->path), file)) {
                long number = strtol(str_copy(arena, between(line, ".java:", ")")), NULL, 10);
                unit_locate(arena, unit, (int)number, 0, crash);
            }
        }
    }
}

bool crash_java(Arena *arena, Units units, ProcessEvent *last, Finding *crash)
{
    size_t at = str_find(last->output, str("Exception in thread \"main\" "));
    if (at == NOT_FOUND) {
        return false;
    }
    Str report = cut(last, at);
    Str cause = between(report, "\nCaused by: ", "\n");
    Str words = cause.len > 0 ? cause : between(report, "\" ", "\n");
    locate_in_java(arena, units, report, crash);
    crash->needs_review = str_has(words, "HeadlessException"); // it may work where it has a screen
    return describe(arena, str(format(arena, "Exception %.*s", STR_ARG(words))), words, crash);
}

bool crash_csharp(Arena *arena, Units units, ProcessEvent *last, Finding *crash)
{
    size_t at = str_find(last->output, str("\nUnhandled Exception:"));
    size_t overflow = str_find(last->output, str("Stack overflow"));
    if (at == NOT_FOUND && overflow == NOT_FOUND) {
        return false;
    }
    Str report = cut(last, overflow < at ? overflow : at);
    if (overflow < at) {
        return describe(arena, str("StackOverflow"), str(""), crash);
    }
    Str words = between(report, "Exception:\n", "\n");
    locate(arena, units, report, crash);
    return describe(arena, str(format(arena, "Exception %.*s", STR_ARG(words))), words, crash);
}

bool crash_signal(Arena *arena, const ProcessEvent *last, Finding *crash)
{
    static const struct {
        int number;
        const char *sign, *name;
    } signals[] = {{SIGSEGV, "SEGV", "a segmentation fault"},
                   {SIGBUS, "BUS", "a bus error"},
                   {SIGFPE, "FPE", ""},
                   {SIGABRT, "ABRT", ""},
                   {SIGILL, "", "an illegal instruction"},
                   {SIGTRAP, "", "a trap"}};
    if (last->state != PROCESS_SIGNALLED) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        if (signals[i].number == last->code) {
            return describe(arena, str(signals[i].sign), str(signals[i].name), crash);
        }
    }
    crash->message = format(arena, "The program was ended by signal %d.", last->code);
    crash->hint = "End by returning from main.";
    return true;
}
