/* Comments that hold code, and prose that mentions it. */
#include <stdio.h>
// #include <math.h> //! no-commented-code

//#define DEBUG 1 //! no-commented-code

// #include lines go first, and #define lines after them.

#if 0 //! no-commented-code
int old(void) { goto away; }
#if 1
#else
#endif
#else
int uncommented(void) { return 0; } //! function-comment
#endif

#if 0
These are notes, which the compiler doesn't read.
#endif

#if (0) // until it works //! no-commented-code
#include <nothing.h>
#elif 0 && defined(X) //! no-commented-code
int x;
#endif

#if 0 || defined(X)
int maybe;
#endif

// Has its comment at its prototype.
int declared(int n);
int bare(int n);
int beside(void); // a comment at the side isn't above

int declared(int sides) { return sides; }
int bare(int n) { return n; } //! function-comment
int beside(void) { return 0; } //! function-comment

int global; // about the variable
int after_global(void) { return 0; } //! function-comment

// ----------------------------------------
int ruled(void) { return 0; } //! function-comment

// int stale(void); //! no-commented-code
int fresh(void) { return 0; } //! function-comment

/*
 * int roll(int sides)
 *
 * Example:
 *     int face = roll(6);
 * It returns a face; call srand() first.
 */

static unsigned long
documented(void) { return 0; }

// The same on every platform.
#ifdef _WIN32
int either(void) { return 0; }
#else
int either(void) { return 1; }
#endif

/// Markdown may show a fenced example:
///
/// ```c
/// counts[face]++;
/// ```
///
/// or an indented one.
///
///     total = first + second;

// Any comment may set an example off with an empty line and an indent.
//
//     if (ready()) {
//         roll(6);
//     }

// An indent alone is how an editor switches code off.
//    global = 3; //! no-commented-code

// This was my first attempt:
//     global = 4; //! no-commented-code

/// global = 1; //! no-commented-code

/// The old way was slower.
/// global = 2; //! no-commented-code

int main(void)
{
    int total = 0, i = 0;
    // total = total + 1; //! no-commented-code

    // printf("%d\n", total); // for debugging //! no-commented-code

    // printf("total %d\n", total) //! no-commented-code

    /* i++; */ //! no-commented-code

    // show(total); <-- remove //! no-commented-code

    // (void)total; //! no-commented-code

    // enum { LOW, HIGH }; //! no-commented-code

    // return 0; //! no-commented-code

    // break; //! no-commented-code

    // exit(1); //! no-commented-code

    // int counts[11]; //! no-commented-code

    // size_t n; //! no-commented-code

    // FILE *out; //! no-commented-code

    // unsigned long long sum = 0, *p = NULL; //! no-commented-code

    // for (i = 0; i < 10; i++) //! no-commented-code

    // if (total > 3) { //! no-commented-code
    //     goto done;
    // }

    // } else { //! no-commented-code

    // case 4: done = 1; //! no-commented-code

    // srand (time(NULL)); //! no-commented-code

    // printf("%d and %d", //! no-commented-code
    //        total,
    //        i);

    /* Old version:
    while (i < 10) { //! no-commented-code
        i++;
    }
    */

    /*
    *p = (int) x; //! no-commented-code
    */

    // void helper(int n) //! no-commented-code
    // {

    total = 1; // total = 2; //! no-commented-code

    // Call rand() once for each die; never break out of the loop.
    // return the total;
    // set total = 0;
    // Let n = 5;
    // Note: i = 0;
    // TODO: free(p);
    // percent = count / total * 100
    // rand() % 6 gives 0..5, so add 1;
    // if the roll is valid, count it;
    // for each roll (1 to 6);
    // while rolling, don't print;
    // do nothing;
    // void function;
    // O(n);
    // #define the size
    // #if needed
    // break ties;
    // continue until done;
    // long rolls are slow;
    // double the count;
    // dice (two);
    // counts[0] is unused;
    // counts[0];
    // roll(6) returns a face;
    // Copyright (c) 2020;
    // 1 = roll, 2 = quit;
    // use `total = 0;` to reset
    // https://example.com/a?b=c;
    // (see above);
    // else
    // main()
    // Input
    // it's "free";
    // P(7) = 6 / 36;
    // 掷骰子(两个);
    // The generator is seeded once, with
    // srand(time(NULL));
    while (i < 3) {
        i++;
    } // while (i < 3)
    puts("");
    return total + (int)documented();
}
