/** Java that a simple search gets wrong. See {@link Deque}. */
import java.io.*; //! no-unused-include
import java.text.*;
import java.util.ArrayList; //! no-unused-include
import java.util.Deque;
import java.util.List;
import java.util.List; //! no-unused-include
import java.util.function.*;
import static java.lang.Math.abs;
import static java.lang.Math.max; //! no-unused-include

public class Modern {
    static int[] table = {1, 2};
    static IntSupplier one = () -> { return 1; };
    static { table[0] = 2; }

    interface Die {
        /** One face. */
        int roll();
    }

    enum Kind {
        FAIR(1), LOADED(2) {
            /** Differs. */
            int weight() { return 2; }
        };
        Kind(int n) {} //! function-comment
        /** The same for all. */
        int weight() { return 1; }
    }

    record Pair(int a, int b) {
        int sum() { return a + b; } //! function-comment
    }

    Modern() {} //! function-comment

    /** Above the annotation. */
    @SuppressWarnings("unchecked")
    static <T extends Comparable<T>> List<T> none() throws Exception { return null; }

    @Override
    // Below it.
    public String toString() { return NumberFormat.getInstance().format(abs(1)); }

    /** Leaves nothing. */
    void exit(int code) {}

    /** Arrows are no lambdas here. */
    int arrows(int n) {
        switch (n) {
            case 1, 2 -> { return 1; } //! no-early-return
            default -> { break; }
        }
        return switch (n) { case 1 -> 2; default -> { yield 3; } };
    }

    public static void main(String[] args) {
        String block = """
            break; "continue" \""" System.exit(1);
            // x = 1;
            """;
        int var = 1_000, auto = 2;
        var guessed = var + auto; //! no-inferred-type
        for (var word : args) continue; //! no-inferred-type no-continue
        new Modern().exit(1);
        Die die = new Die() {
            public int roll() { return 4; }
        };
        outer:
        while (var > 0) {
            switch (var) {
                case 1: break outer; //! no-break
                case 2: break;
            }
        }
        own: switch (var) { default: break own; }
        // System.out.println("total " + var); //! no-commented-code

        // Scanner in = new Scanner(System.in); //! no-commented-code

        // import java.util.Map; //! no-commented-code
        if (var > 1) System.exit(1); //! no-exit
        Runtime.getRuntime().halt(1); //! no-exit
    }
}
