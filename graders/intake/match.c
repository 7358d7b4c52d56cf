#include "intake/match.h"

#include "base/buf.h"
#include "base/path.h"
#include "intake/names.h"

// A name as lower-case pieces with a space on both sides: `myPart_04b` is " my part 4 b ". A
// number that runs into a word ends in `+`, as in " 3+ dice ".
static Str pieces_of(Arena *arena, Str name)
{
    Buf buf = {.arena = arena};
    char previous = ' ';
    for (size_t i = 0; i < name.len; i++) {
        char c = name.ptr[i];
        bool leading_zero =
            c == '0' && !is_digit(previous) && i + 1 < name.len && is_digit(name.ptr[i + 1]);
        if (leading_zero || (!is_alpha(c) && !is_digit(c) && (unsigned char)c < 0x80)) {
            previous = ' ';
            continue;
        }
        if (is_digit(previous) && !is_digit(c)) {
            buf_puts(&buf, "+ ");
        } else if (previous == ' ' || is_digit(previous) != is_digit(c) ||
                   (to_lower(previous) == previous && to_lower(c) != c)) {
            buf_char(&buf, ' ');
        }
        buf_char(&buf, to_lower(c));
        previous = c;
    }
    buf_char(&buf, ' ');
    return buf_str(&buf);
}

static bool is_gap(char c)
{
    return c == ' ' || c == '+';
}

static Str squeezed(Arena *arena, const char *word)
{
    Str pieces = pieces_of(arena, str(word));
    Buf buf = {.arena = arena};
    for (size_t i = 0; i < pieces.len; i++) {
        buf_add(&buf, str_slice(pieces, i, i + !is_gap(pieces.ptr[i])));
    }
    return buf_str(&buf);
}

// Where the word ends if it is spelt from `at` on, or NOT_FOUND. Two numbers never join.
static size_t spelt_at(Str pieces, size_t at, Str word)
{
    for (size_t i = 0; i < word.len; i++, at++) {
        bool in_number = i > 0 && is_digit(word.ptr[i]) && is_digit(word.ptr[i - 1]);
        while (i > 0 && !in_number && at < pieces.len && is_gap(pieces.ptr[at])) {
            at++;
        }
        if (at >= pieces.len || pieces.ptr[at] != word.ptr[i]) {
            return NOT_FOUND;
        }
    }
    return at;
}

// In `hw3_4.c` and `rolls_v2.c`, neither 3 nor 2 is a part.
static bool numbers_something_else(Str pieces, size_t at)
{
    size_t start = at - 1;
    while (start > 0 && pieces.ptr[start - 1] != ' ') {
        start--;
    }
    return name_is_among(str_slice(pieces, start, at - 1),
                         "hw homework assignment lab project proj week cs v ver version rev try "
                         "attempt copy d application app");
}

static bool holds_word(Str pieces, Str word, bool is_number)
{
    enum {
        UNMISTAKABLE = 5 // letters from which a word is found even inside a longer one
    };
    for (size_t at = 1; word.len > 0 && at < pieces.len; at++) {
        size_t end = spelt_at(pieces, at, word);
        if (end == NOT_FOUND) {
            continue;
        }
        bool is_long = !is_number && word.len >= UNMISTAKABLE;
        bool starts = pieces.ptr[at - 1] == ' ' || is_long;
        bool ends = is_gap(pieces.ptr[end]) || (is_long && !is_digit(word.ptr[word.len - 1]));
        if (starts && ends &&
            !(is_number && (pieces.ptr[end] == '+' || numbers_something_else(pieces, at)))) {
            return true;
        }
    }
    return false;
}

int match_compare(Match a, Match b)
{
    // A number is worth a few letters: `part4_scaled` is part 4, and `part5_autoscale` isn't
    // part 5.
    int weights[] = {(int)a.length + 3 * a.numbered, (int)b.length + 3 * b.numbered};
    return a.strength != b.strength ? (int)a.strength - (int)b.strength : weights[0] - weights[1];
}

static Match match_name(Arena *arena, Str stem, bool is_file, Strings words)
{
    uint64_t copy = 0;
    Str plain = pieces_of(arena, name_without_copy_mark(stem, &copy));
    Str whole = str_ends(stem, ")") ? plain : pieces_of(arena, stem);
    Match best = {0};
    FOR_EACH (const char *, spelling, words) {
        Str word = squeezed(arena, *spelling);
        uint64_t number = 0;
        Match match = {MATCH_NONE, word.len, word.len > 0 && is_digit(word.ptr[word.len - 1])};
        if (!str_to_u64(word, &number)) {
            // The mark can complete a word, as in `part-4.c`.
            if (holds_word(whole, word, false)) {
                match.strength = is_file ? MATCH_FILE_WORD : MATCH_FOLDER_WORD;
            }
        } else if (holds_word(plain, word, true)) {
            match.strength = is_file ? MATCH_FILE_NUMBER : MATCH_FOLDER_NUMBER;
        } else if (holds_word(whole, word, true)) {
            match.strength = MATCH_COPY_MARK;
        }
        best = match.strength != MATCH_NONE && match_compare(match, best) > 0 ? match : best;
    }
    return best;
}

Match match_route(Arena *arena, const char *route, Strings words)
{
    Match best = {0};
    Str name;
    for (Str rest = str(route); str_next(&rest, '/', &name);) {
        const char *text = str_copy(arena, name);
        bool is_file = rest.len == 0;
        bool has_extension = is_file || str_is_nocase(path_extension(text), "zip");
        Match match = match_name(arena, has_extension ? path_stem(text) : name, is_file, words);
        best = match_compare(match, best) > 0 ? match : best;
    }
    return best;
}

bool route_is_aside(Arena *arena, const char *route)
{
    Str piece;
    for (Str rest = pieces_of(arena, str(route)); str_next(&rest, ' ', &piece);) {
        if (name_is_among(piece, "old backup bak test tests tester scratch draft starter template "
                                 "example examples sample practice")) {
            return true;
        }
    }
    return false;
}
