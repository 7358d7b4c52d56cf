// C# that a simple search gets wrong.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO; //! no-unused-include
using System.Linq; //! no-unused-include
using System.Text; //! no-unused-include
using System.Threading.Tasks; //! no-unused-include
using Clock = System.Diagnostics.Stopwatch; //! no-unused-include

namespace Game.Dice
{
    enum Kind { Fair, Loaded }

    class Modern
    {
        int size;
        public int Size
        {
            get { return size; }
            private set { if (value < 0) return; size = value; } //! no-early-return
        }
        public int Sides { get; set; } = 6;
        public int Twice => 2 * size;
        public int this[int i] { get { return i; } }

        Modern() : this(1) { } //! function-comment
        /// <summary>With a size.</summary>
        Modern(int n) { size = n; }
        int Roll() => 4; //! function-comment

        #region Don't look
        /// <summary>Above the attribute.</summary>
        [Obsolete("old")]
        static T First<T>(List<T> items) where T : class { return items[items.Count - 1]; }
        #endregion

        // Yields.
        IEnumerable<int> Faces()
        {
            yield return 1;
            if (size > 1) yield break; //! no-break
            yield return 2;
        }

        // Leaves nothing.
        static void Exit(int code) { }

        static void Main()
        {
            string path = @"C:\dice\"" break; ""
                // x = 1;
                goto";
            int @break = 1, var = Math.Max(1, 2);
            string text = $"{{goto}} {@break,5:#,0} {(var > 1 ? "continue" : "}")} {CultureInfo.InvariantCulture} break";
            var guessed = path + text + "" + Kind.Fair; //! no-inferred-type
            Func<int, int> twice = n => { return 2 * n; };
            Func<int> one = delegate { return 1; };
            Exit(1);
            switch (var) {
                case 1:
                    foreach (var c in path) break; //! no-inferred-type no-break
                    goto case 2; //! no-goto
                case 2:
                    break;
            }
#if false //! no-commented-code
            Console.Beep();
#endif
            // Console.WriteLine($"{var} rolls"); //! no-commented-code
            if (var > 1) Environment.Exit(1); //! no-exit
            System.Environment.Exit(2); //! no-exit
        }
    }
}
