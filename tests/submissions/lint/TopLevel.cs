// A C# program of statements and local functions.
using System.Linq;
using static System.Environment;

int[] counts = [1, 2];
string raw = $$"""
    goto "" {break} {{counts.Sum()}}
    """;
var (a, b) = (1, 2); //! no-inferred-type
if (a > b) return 1; //! no-early-return
if (a > b) Exit(1); //! no-exit
return Twice(a);

// Doubles.
int Twice(int n)
{
    return Inner(n);
    int Inner(int m) => 2 * m; //! function-comment
}

class Die
{
    int Roll() { return 4; } //! function-comment
}
