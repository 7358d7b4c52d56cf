// The headers of C and POSIX, with the extensions that students meet on Linux, macOS and Windows.
#include "lint/standard_headers.h"

const Declarations C_HEADERS[] = {
    {"stddef.h cstddef stdio.h cstdio stdlib.h cstdlib string.h cstring time.h ctime wchar.h "
     "cwchar unistd.h",
     "NULL size_t"},
    {"locale.h clocale",
     "NULL setlocale localeconv lconv LC_* locale_t newlocale uselocale freelocale duplocale"},
    {"stddef.h cstddef",
     "ptrdiff_t wchar_t max_align_t offsetof nullptr_t byte to_integer unreachable"},
    {"assert.h cassert", "assert static_assert"},
    {"ctype.h cctype",
     "isalnum isalpha isblank iscntrl isdigit isgraph islower isprint ispunct isspace isupper "
     "isxdigit tolower toupper isascii toascii _tolower _toupper"},
    {"errno.h cerrno",
     "errno errno_t EDOM ERANGE EILSEQ EACCES EAGAIN EBADF EBUSY ECHILD EDQUOT EEXIST EFAULT "
     "EFBIG EINTR EINVAL EIO EISDIR ELOOP EMFILE ENAMETOOLONG ENFILE ENODEV ENOENT ENOMEM ENOSPC "
     "ENOSYS ENOTDIR ENOTEMPTY ENOTSUP ENOTTY EOVERFLOW EPERM EPIPE EROFS ESPIPE ESRCH ETIMEDOUT "
     "EWOULDBLOCK EXDEV"},
    {"fenv.h cfenv",
     "FE_* fenv_t fexcept_t feclearexcept feget* feset* feholdexcept feraiseexcept fetestexcept "
     "feupdateenv"},
    {"float.h cfloat", "FLT_* DBL_* LDBL_* DECIMAL_DIG"},
    {"limits.h climits",
     "CHAR_BIT CHAR_MIN CHAR_MAX SCHAR_MIN SCHAR_MAX UCHAR_MAX SHRT_MIN SHRT_MAX USHRT_MAX "
     "INT_MIN INT_MAX UINT_MAX LONG_MIN LONG_MAX ULONG_MAX LLONG_MIN LLONG_MAX ULLONG_MAX "
     "LONG_LONG_M* MB_LEN_MAX PATH_MAX NAME_MAX LINE_MAX SSIZE_MAX PIPE_BUF HOST_NAME_MAX "
     "LONG_BIT WORD_BIT _POSIX_*_MAX"},
    {"stdint.h cstdint inttypes.h cinttypes",
     "int*_t uint*_t INT8_* INT16_* INT32_* INT64_* UINT8_* UINT16_* UINT32_* UINT64_* "
     "INT_LEAST* INT_FAST* UINT_LEAST* UINT_FAST* INTMAX_* UINTMAX_* INTPTR_* UINTPTR_* "
     "PTRDIFF_M* SIZE_MAX SIG_ATOMIC_M* WCHAR_M* WINT_M*"},
    {"inttypes.h cinttypes",
     "PRId* PRIi* PRIo* PRIu* PRIx* PRIX* SCNd* SCNi* SCNo* SCNu* SCNx* imaxabs imaxdiv "
     "imaxdiv_t strtoimax strtoumax wcstoimax wcstoumax"},
    {"iso646.h", "and and_eq bitand bitor compl not not_eq or or_eq xor xor_eq"},
    {"math.h cmath tgmath.h",
     "acos acosf acosl asin asinf asinl atan atanf atanl atan2 atan2f atan2l cos cosf cosl sin "
     "sinf sinl tan tanf tanl acosh acoshf acoshl asinh asinhf asinhl atanh atanhf atanhl cosh "
     "coshf coshl sinh sinhf sinhl tanh tanhf tanhl exp expf expl exp2 exp2f exp2l expm1 expm1f "
     "expm1l frexp frexpf frexpl ilogb ilogbf ilogbl ldexp ldexpf ldexpl log logf logl log10 "
     "log10f log10l log1p log1pf log1pl log2 log2f log2l logb logbf logbl modf modff modfl "
     "scalbn scalbnf scalbnl scalbln scalblnf scalblnl cbrt cbrtf cbrtl fabs fabsf fabsl hypot "
     "hypotf hypotl pow powf powl sqrt sqrtf sqrtl erf erff erfl erfc erfcf erfcl lgamma lgammaf "
     "lgammal tgamma tgammaf tgammal ceil ceilf ceill floor floorf floorl nearbyint nearbyintf "
     "nearbyintl rint rintf rintl lrint lrintf lrintl llrint llrintf llrintl round roundf roundl "
     "lround lroundf lroundl llround llroundf llroundl trunc truncf truncl fmod fmodf fmodl "
     "remainder remainderf remainderl remquo remquof remquol copysign copysignf copysignl nan "
     "nanf nanl nextafter nextafterf nextafterl nexttoward nexttowardf nexttowardl fdim fdimf "
     "fdiml fmax fmaxf fmaxl fmin fminf fminl fma fmaf fmal fpclassify isfinite isinf isnan "
     "isnormal signbit isgreater isgreaterequal isless islessequal islessgreater isunordered "
     "float_t double_t HUGE_VAL* INFINITY NAN FP_* MATH_ERR* math_errhandling M_E M_LOG* M_LN* "
     "M_PI* M_1_PI M_2_* M_SQRT* MAXFLOAT j0 j1 jn y0 y1 yn"},
    {"setjmp.h csetjmp", "setjmp longjmp jmp_buf sigsetjmp siglongjmp sigjmp_buf"},
    {"signal.h csignal",
     "signal raise sig_atomic_t SIG_* SIGABRT SIGALRM SIGBUS SIGCHLD SIGCONT SIGFPE SIGHUP "
     "SIGILL SIGINT SIGKILL SIGPIPE SIGQUIT SIGSEGV SIGSTOP SIGTERM SIGTSTP SIGUSR* SIGWINCH "
     "SIGXCPU SIGXFSZ SA_* kill killpg sigaction sigaddset sigdelset sigemptyset sigfillset "
     "sigismember sigprocmask sigsuspend sigwait sigset_t siginfo_t pid_t"},
    {"stdalign.h", "alignas alignof"},
    {"stdarg.h cstdarg", "va_list va_start va_arg va_end va_copy"},
    {"stdatomic.h", "atomic_* ATOMIC_* memory_order* kill_dependency"},
    {"stdbool.h cstdbool", "bool true false"},
    {"stdnoreturn.h", "noreturn"},
    {"stdio.h cstdio",
     "*printf *scanf *printf_s *scanf_s FILE fpos_t EOF BUFSIZ FILENAME_MAX FOPEN_MAX L_tmpnam "
     "TMP_MAX SEEK_SET SEEK_CUR SEEK_END _IOFBF _IOLBF _IONBF stdin stdout stderr remove rename "
     "tmpfile tmpnam fclose fflush fopen freopen setbuf setvbuf fgetc fgets fputc fputs getc "
     "getchar gets putc putchar puts ungetc fread fwrite fgetpos fseek fsetpos ftell rewind "
     "clearerr feof ferror perror getline getdelim fdopen fileno popen pclose fmemopen "
     "open_memstream fseeko ftello flockfile funlockfile *_unlocked setlinebuf fpurge ssize_t "
     "off_t fopen_s freopen_s gets_s errno_t _fileno _flushall"},
    {"stdlib.h cstdlib",
     "EXIT_FAILURE EXIT_SUCCESS RAND_MAX MB_CUR_MAX div_t ldiv_t lldiv_t wchar_t atof atoi atol "
     "atoll strtod strtof strtold strtol strtoll strtoul strtoull rand srand aligned_alloc "
     "calloc free malloc realloc abort atexit at_quick_exit exit _Exit quick_exit getenv system "
     "bsearch qsort abs labs llabs div ldiv lldiv mblen mbtowc wctomb mbstowcs wcstombs random "
     "srandom srandomdev sranddev initstate setstate rand_r *rand48 seed48 lcong48 arc4random* "
     "posix_memalign reallocarray putenv setenv unsetenv mkstemp mkdtemp realpath qsort_r alloca "
     "ecvt fcvt gcvt strtonum rand_s itoa ltoa _itoa* _ltoa* _i64toa* _countof __max __min"},
    {"string.h cstring",
     "memcpy memmove memcmp memchr memset strcpy strncpy strcat strncat strcmp strcoll strncmp "
     "strxfrm strchr strcspn strpbrk strrchr strspn strstr strtok strerror strlen strdup strndup "
     "strnlen strtok_r strerror_r strsignal stpcpy stpncpy memccpy memmem strsep strlcpy strlcat "
     "strcasestr explicit_bzero str*_s mem*_s stricmp strcmpi strrev strlwr strupr _str*"},
    {"strings.h string.h cstring",
     "strcasecmp strncasecmp bzero bcopy bcmp ffs index rindex size_t"},
    {"threads.h", "thrd_* mtx_* cnd_* tss_* call_once once_flag thread_local ONCE_FLAG_INIT"},
    {"time.h ctime",
     "time time_t clock clock_t CLOCKS_PER_SEC tm timespec timespec_get TIME_UTC difftime mktime "
     "asctime ctime gmtime localtime strftime strptime asctime_* ctime_* gmtime_* localtime_* "
     "nanosleep clock_gettime clock_getres clock_nanosleep clockid_t CLOCK_* timegm tzset tzname "
     "timer_create timer_t itimerspec"},
    {"wchar.h cwchar",
     "wchar_t wint_t mbstate_t WEOF WCHAR_M* wcs* wmem* *wprintf *wscanf fgetwc fgetws fputwc "
     "fputws getwc getwchar putwc putwchar ungetwc fwide btowc wctob mbsinit mbrlen mbrtowc "
     "wcrtomb mbsrtowcs wcwidth"},
    {"wctype.h cwctype",
     "isw* towlower towupper towctrans wctrans wctype wctrans_t wctype_t wint_t WEOF"},
    {"unistd.h",
     "access alarm chdir chown close dup dup2 execl execle execlp execv execve execvp _exit fork "
     "fsync ftruncate getcwd getegid getentropy geteuid getgid gethostname getlogin getopt "
     "getpgrp getpid getppid getuid isatty link lseek nice optarg opterr optind optopt pause "
     "pipe pread pwrite read readlink rmdir setsid sleep symlink sync syscall sysconf truncate "
     "ttyname unlink usleep write ssize_t pid_t off_t uid_t gid_t useconds_t intptr_t "
     "STD*_FILENO F_OK R_OK W_OK X_OK SEEK_SET SEEK_CUR SEEK_END _SC_* _POSIX_*"},
    {"fcntl.h", "open openat creat fcntl flock O_* F_* FD_CLOEXEC AT_* mode_t off_t S_I*"},
    {"dirent.h", "DIR dirent opendir readdir closedir rewinddir scandir alphasort DT_*"},
    {"getopt.h",
     "getopt getopt_long getopt_long_only option optarg opterr optind optopt *_argument"},
    {"pthread.h", "pthread_* PTHREAD_*"},
    {"termios.h",
     "termios tcgetattr tcsetattr tcflush tcdrain cfmakeraw tcflag_t TCSA* TC*FLUSH ICANON ECHO"},
    {"sys/random.h", "getrandom getentropy GRND_*"},
    {"sys/stat.h", "stat fstat lstat mkdir mkfifo chmod fchmod umask S_I* mode_t off_t"},
    {"sys/time.h",
     "gettimeofday timeval timezone itimerval setitimer getitimer timeradd timersub timercmp "
     "utimes suseconds_t time_t select fd_set FD_*"},
    {"sys/types.h",
     "size_t ssize_t pid_t off_t mode_t uid_t gid_t dev_t ino_t id_t key_t time_t clock_t "
     "clockid_t suseconds_t useconds_t pthread_*t u_int* u_char u_short u_long uint ulong ushort "
     "int*_t"},
    {"sys/wait.h", "wait waitpid waitid WEXITSTATUS WIF* WTERMSIG WNOHANG pid_t"},
    {"conio.h",
     "getch getche kbhit putch ungetch cputs cprintf cscanf _getch _getche _kbhit _putch "
     "_ungetch _cputs _cprintf clrscr gotoxy textcolor textbackground"},
    {0},
};
