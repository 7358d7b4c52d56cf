// Jumps, and things that only look like them.
#include <stdio.h>
#include <stdlib.h>

#define GIVE_UP goto out //! no-goto
#define QUIT exit //! no-exit
#define DIE(why) \
    do { puts(why); abort(); } while (0) //! no-exit
#define CHECK(x) if (!(x)) return -1 //! no-early-return
#define SKIP continue //! no-continue
#define STOP break //! no-break
#define END_CASE break
#define CASE(n) case n: puts(#n); break;
#define ONCE do { break; } while (0) //! no-break
#define REPEAT(n) for (int i = 0; i < (n); i++)
#define GETTER(name) int get_##name(void) { return name; }

struct door { int exit; void (*abort)(void); int return_value, breakfast; };

// Words in strings, characters, comments and names: goto, break, continue, return, exit(1).
int words(struct door *door, struct door copy)
{
    const char *text = "goto out; \" break; // continue; /* exit(1); */";
    char quote = '"', slash = '\\';
    int continued = door->exit + copy.exit, automatic = 0, var = 1;
    door->abort();
    copy.abort();
    // a splice carries this comment on \
    to the next line, which says goto
    return *text + quote + slash + continued + automatic + var;
}

// Breaks in every position.
void breaks(int n)
{
    switch (n) {
    case 0:
        break;
    case 1: {
        if (n)
            break;
        while (n)
            if (n--)
                break; //! no-break
        break;
    }
    case 2:
        for (;;) {
            switch (n) {
            default:
                break;
            }
            break; //! no-break
        }
        do
            break; //! no-break
        while (n);
        break;
    case 3:
        while (n--);
        do n++; while (n < 0);
        for (;;)
            if (n) n++; else break; //! no-break
        if (n) while (n) n--; else break;
        REPEAT(3) { break; } //! no-break
        END_CASE;
    CASE(4)
    }
    while (n)
        switch (n) {
        case 1: continue; //! no-continue
        default: break;
        }
    while (n) <% STOP; bre\
ak; %> //! no-break -1
}

// Returns in every position.
int returns(int n)
{
    if (n)
        return 1; //! no-early-return
    else if (n < 0)
        goto out; //! no-goto
    {
        return 2; //! no-early-return
    }
    return 3; //! no-early-return
out:
    return (struct door){.exit = 4}.exit;
}

// Both of these end the function, but neither is its last statement.
int either(int n)
{
    if (n) return 1; //! no-early-return
    else return 2; //! no-early-return
}

// Nor is the body of a last loop.
int looping(int n)
{
    for (;;) return n; //! no-early-return
}

// Each platform has one last statement.
int platform(void)
{
#ifdef _WIN32
    return 1;
#elif defined(__APPLE__)
    return 2;
#else
    return 3;;
#endif
}

// Each branch opens a brace.
int lopsided(int n)
{
#ifdef _WIN32
    if (n > 1) {
#else
    if (n > 2) {
        exit(3); //! no-exit
#endif
        n++;
    }
    return n;
}

// Parameters in the old style.
int old(a, b)
int a;
char *b;
{
    return a + *b;
}

// Returns a pointer to a function.
int (*pick(int n))(void)
{
    return n ? platform : NULL;
}

int main(void)
<%
    auto int plain = 0; //! no-inferred-type
    __auto_type guessed = 1; //! no-inferred-type
    if (plain) exit (1); //! no-exit
    if (guessed) _Exit(1); //! no-exit
    if (guessed) quick_exit(1); //! no-exit
    if (guessed) (exit)(1); //! no-exit
    atexit(NULL);
    return EXIT_SUCCESS;
%>
