// The packages of Java and the namespaces of C#.
#include "lint/standard_headers.h"

const Declarations JAVA_PACKAGES[] = {
    {"java.lang",
     "Object String StringBuilder StringBuffer CharSequence System Math StrictMath Integer Long "
     "Short Byte Double Float Boolean Character Number Void Class Enum Record Thread Runnable "
     "Runtime Process ProcessBuilder Iterable Comparable Cloneable AutoCloseable Appendable "
     "Override Deprecated SuppressWarnings FunctionalInterface SafeVarargs Throwable Exception "
     "Error RuntimeException ArithmeticException *IndexOutOfBoundsException ClassCastException "
     "IllegalArgumentException IllegalStateException InterruptedException "
     "NegativeArraySizeException NullPointerException NumberFormatException "
     "UnsupportedOperationException SecurityException AssertionError OutOfMemoryError "
     "StackOverflowError"},
    {"java.util",
     "Abstract* ArrayDeque ArrayList Arrays Base64 BitSet Calendar Collection Collections "
     "Comparator ConcurrentModificationException Currency Date Deque Dictionary "
     "EmptyStackException EnumMap EnumSet Enumeration Formatter GregorianCalendar HashMap "
     "HashSet Hashtable IllegalFormatException InputMismatchException *SummaryStatistics "
     "Iterator LinkedHashMap LinkedHashSet LinkedList List ListIterator Locale Map NavigableMap "
     "NavigableSet NoSuchElementException Objects Optional* PriorityQueue Properties Queue "
     "Random ResourceBundle Scanner Set SortedMap SortedSet SplittableRandom Stack StringJoiner "
     "StringTokenizer TimeZone Timer TimerTask TreeMap TreeSet UUID Vector"},
    {"java.io",
     "*Reader *Writer *InputStream *OutputStream PrintStream Closeable Console EOFException File "
     "FileDescriptor FileNotFoundException Flushable IOException RandomAccessFile Serializable "
     "StreamTokenizer UncheckedIOException UnsupportedEncodingException"},
    {"java.math", "BigDecimal BigInteger MathContext RoundingMode"},
    {"java.text",
     "*Format *FormatSymbols Collator Normalizer ParseException ParsePosition FieldPosition"},
    {"java.time",
     "Clock DayOfWeek Duration Instant LocalDate LocalDateTime LocalTime Month Offset*Time "
     "Period Year YearMonth ZoneId ZoneOffset ZonedDateTime"},
    {"java.time.format", "DateTimeFormatter* DateTimeParseException FormatStyle TextStyle"},
    {"java.security", "SecureRandom MessageDigest NoSuchAlgorithmException"},
    {"java.nio.charset", "Charset StandardCharsets"},
    {"java.nio.file",
     "Files Path Paths FileSystem* OpenOption StandardOpenOption StandardCopyOption "
     "InvalidPathException NoSuchFileException"},
    {"java.util.concurrent",
     "ThreadLocalRandom TimeUnit Callable Concurrent* CountDownLatch *Future Executor* "
     "ExecutionException ForkJoin* *BlockingQueue Semaphore"},
    {"java.util.concurrent.atomic", "Atomic* LongAdder DoubleAdder"},
    {"java.util.function", "*Function *Consumer *Supplier *Predicate *Operator"},
    {"java.util.random", "RandomGenerator*"},
    {"java.util.regex", "Pattern Matcher MatchResult PatternSyntaxException"},
    {"java.util.stream",
     "Stream IntStream LongStream DoubleStream Collector Collectors StreamSupport"},
    {"javax.swing",
     "JOptionPane JFrame JPanel JButton JLabel JTextArea JTextField JScrollPane JComponent "
     "SwingUtilities BorderFactory ImageIcon"},
    {"java.awt",
     "Color Font Graphics Graphics2D Dimension Point Rectangle *Layout Toolkit Frame Canvas"},
    {"java.net", "URL URI Socket ServerSocket InetAddress HttpURLConnection"},
    {0},
};

const Declarations CSHARP_NAMESPACES[] = {
    {"System",
     "Console Console* Math MathF Random Convert Environment String Char Boolean Byte Int16 "
     "Int32 Int64 UInt16 UInt32 UInt64 Single Double Decimal Object Array Enum Type Nullable "
     "Tuple ValueTuple Lazy Span ReadOnlySpan Memory DateTime DateTimeOffset TimeSpan Guid "
     "BitConverter Buffer GC Uri Action Func Predicate Comparison EventArgs EventHandler "
     "IComparable IDisposable IEquatable IFormatProvider IFormattable FormattableString "
     "MidpointRounding StringComparer StringComparison StringSplitOptions Exception "
     "Argument*Exception ArithmeticException DivideByZeroException FormatException "
     "IndexOutOfRangeException Invalid*Exception Not*Exception NullReferenceException "
     "OutOfMemoryException OverflowException UnauthorizedAccessException Attribute Flags "
     "Obsolete Serializable STAThread .AsSpan"},
    {"System.Collections",
     "ArrayList BitArray Hashtable Queue SortedList Stack DictionaryEntry ICollection IComparer "
     "IDictionary IEnumerable IEnumerator IList"},
    {"System.Collections.Generic",
     "List Dictionary HashSet LinkedList* Queue PriorityQueue Stack SortedDictionary SortedList "
     "SortedSet KeyValuePair KeyNotFoundException Comparer EqualityComparer ICollection "
     "IComparer IDictionary IEnumerable IEnumerator IEqualityComparer IList IReadOnly* ISet "
     ".GetValueOrDefault"},
    {"System.Linq",
     "Enumerable IGrouping ILookup IOrderedEnumerable IQueryable select orderby .Aggregate .All "
     ".Any .Append .AsEnumerable .AsParallel .Average .Cast .Chunk .Concat .Contains .Count "
     ".DefaultIfEmpty .Distinct* .ElementAt* .Except .First .FirstOrDefault .GroupBy .GroupJoin "
     ".Intersect .Join .Last .LastOrDefault .LongCount .Max .MaxBy .Min .MinBy .OfType .Order* "
     ".Prepend .Reverse .Select .SelectMany .SequenceEqual .Single .SingleOrDefault .Skip* .Sum "
     ".Take* .ThenBy* .ToArray .ToDictionary .ToHashSet .ToList .ToLookup .Union .Where .Zip"},
    {"System.Text", "StringBuilder Encoding *Encoding Encoder Decoder Rune NormalizationForm"},
    {"System.Text.RegularExpressions", "Regex RegexOptions Match MatchCollection Group Capture"},
    {"System.IO",
     "File FileAccess FileInfo FileMode FileShare Directory DirectoryInfo Path *Stream *Reader "
     "*Writer IOException *NotFoundException EndOfStreamException SeekOrigin"},
    {"System.Globalization",
     "CultureInfo NumberFormatInfo NumberStyles DateTimeFormatInfo DateTimeStyles RegionInfo "
     "TextInfo"},
    {"System.Diagnostics", "Debug Debugger* Trace Stopwatch Process ProcessStartInfo Conditional"},
    {"System.Numerics", "BigInteger Complex Vector* BitOperations"},
    {"System.Security.Cryptography", "RandomNumberGenerator RNGCryptoServiceProvider SHA* MD5"},
    {"System.Threading",
     "Thread ThreadLocal ThreadPool ThreadStart Interlocked Monitor Mutex Semaphore* Timer "
     "Timeout CancellationToken*"},
    {"System.Threading.Tasks", "Task Task* ValueTask Parallel Parallel*"},
    {0},
};
