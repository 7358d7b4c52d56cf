"""Correct programs, for tests to change in one place each."""

from harness import codes, grade

HEADERS = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n"

TALLY = r"""
const char *commas(long n)
{
    static char text[32];
    if (n >= 1000000) sprintf(text, "%ld,%03ld,%03ld", n / 1000000, n / 1000 % 1000, n % 1000);
    else if (n >= 1000) sprintf(text, "%ld,%03ld", n / 1000, n % 1000);
    else sprintf(text, "%ld", n);
    return text;
}
int main(void)
{
    char line[99];
    srand(time(NULL));
    puts("Two dice, many times.");
    do {
        long counts[11] = {0};
        long sum = 0;
        printf("Rolls? ");
        fgets(line, 99, stdin);
        long rolls = atol(line);
        if (rolls < 1) rolls = 100000;
        for (long i = 0; i < rolls; i++) counts[rand() % 6 + rand() % 6]++;
        for (int i = 0; i < 11; i++) {
            printf("%2d %10s %7.2f%%\n", i + 2, commas(counts[i]), 100.0 * counts[i] / rolls);
            sum += counts[i];
        }
        printf("   %10s %7.0f%%\n", commas(sum), 100.0);
        printf("Again? ");
    } while (fgets(line, 99, stdin) && line[0] == 'y');
}
"""

CHART = r"""
int main(void)
{
    int rolls, most = 0, counts[19] = {0};
    srand(time(NULL));
    printf("Rolls: ");
    scanf("%d", &rolls);
    for (int i = 0; i < rolls; i++) counts[3 + rand() % 6 + rand() % 6 + rand() % 6]++;
    for (int v = 3; v <= 18; v++) most = counts[v] > most ? counts[v] : most;
    double factor = most / 50.0;
    printf("One star is %.2f rolls\n", factor);
    for (int v = 3; v <= 18; v++) {
        printf("[%d]\t", v);
        for (int i = 0; i < (int)(counts[v] / factor + 0.5); i++) putchar('*');
        printf(" %d\n", counts[v]);
    }
}
"""

DIE = r"""
int main(void)
{
    int counts[7] = {0};
    srand(time(NULL));
    printf("Dice (1-6): ");
    for (int i = 0; i < 100; i++) counts[rand() % 6 + 1]++;
    for (int v = 1; v <= 6; v++) printf("%d: %d\n", v, counts[v]);
}
"""

MENU = r"""
double weights[99];
int sides;
char name[99];
double ask(const char *prompt)
{
    char line[999];
    printf("%s", prompt);
    fgets(line, sizeof line, stdin);
    return atof(line);
}
int roll(int n, double *w)
{
    double sum = 0;
    int side = 0;
    for (int i = 0; i < n; i++) sum += w[i];
    double point = sum * (rand() / (RAND_MAX + 1.0));
    while (side < n - 1 && (point -= w[side]) >= 0) side++;
    return side + 1;
}
void enter_die(void)
{
    while ((sides = ask("Sides: ")) < 2) puts("Too few.");
    for (int i = 0; i < sides; i++) while ((weights[i] = ask("Weight: ")) <= 0) puts("Too light.");
}
void simulate(void)
{
    if (sides == 0 || name[0] == 0) { puts("Not ready."); return; }
    int counts[99] = {0};
    int rolls = ask("Rolls: ");
    if (rolls < 1) { puts("No."); return; }
    for (int i = 0; i < rolls; i++) counts[roll(sides, weights) - 1]++;
    FILE *file = fopen(name, "a");
    puts("Results");
    for (int i = 0; i < sides; i++) printf("Side %d: %d\n", i + 1, counts[i]);
    for (int i = 0; i < sides; i++) fprintf(file, "Side %d: %d\n", i + 1, counts[i]);
    fclose(file);
}
int main(void)
{
    srand(time(NULL));
    for (int choice = 0; choice != 4;) {
        choice = ask("1 die\n2 file\n3 simulate\n4 exit\nChoice: ");
        if (choice == 1) enter_die();
        if (choice == 2) { printf("File: "); fgets(name, 99, stdin); strtok(name, "\n"); }
        if (choice == 3) simulate();
    }
}
"""

ASSIGNMENT_OF = {
    TALLY: "DiceSimulator",
    CHART: "histogram-autoscale",
    DIE: "histogram-part1",
    MENU: "diceroll",
}


def grade_changed(folder, program, changes, *arguments):
    """Grade the program with each key of `changes` replaced by its value."""
    source = program
    for old, new in changes.items():
        assert old in source, old
        source = source.replace(old, new)
    path = folder / f"{ASSIGNMENT_OF[program]}.c"
    path.write_text(HEADERS + source)
    return grade(ASSIGNMENT_OF[program], path, *arguments)


def verdict(folder, program, changes):
    """The behaviour and layout findings, and `review` if a person has to look."""
    result = grade_changed(folder, program, changes)
    return codes(result) | ({"review"} if result["needs_review"] else set())
