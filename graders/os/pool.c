#ifdef __linux__
#define _GNU_SOURCE // for sched_getaffinity
#include <sched.h>
#include <sys/prctl.h>
#endif

#include "os/pool.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/confine.h"

enum {
    // Answers wait here for those before them, so workers may run only so far ahead of a slow job.
    MOST_WAITING_BYTES = 32 << 20,
    POLL_MILLISECONDS = 200 // a signal just before poll would otherwise go unnoticed
};

typedef struct {
    pid_t pid;
    int orders[2]; // the reading end stays open here too, so that an order never raises SIGPIPE
    int answers;
    size_t job; // NOT_FOUND while it is idle
} Worker;

typedef struct {
    size_t length;
    size_t failed; // then the text is the error's
} Heading;

typedef struct {
    Arena arena;
    Str text; // NULL until it arrives
} Reply;

typedef struct {
    const Pool *pool;
    Worker *workers;
    struct pollfd *watched;
    Reply *answers;
    size_t started, given, ended, taken, waiting_bytes;
} Run;

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
static struct sigaction earlier_actions[COUNT_OF(interrupts)];
static bool holding;
static volatile sig_atomic_t caught;

static void catch_interrupt(int number)
{
    caught = number;
}

void pool_hold_interrupts(void)
{
    struct sigaction action = {.sa_handler = catch_interrupt, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(interrupts); i++) {
        sigaction(interrupts[i], NULL, &earlier_actions[i]);
        if (earlier_actions[i].sa_handler != SIG_IGN) { // as under nohup
            sigaction(interrupts[i], &action, NULL);
        }
    }
    holding = true;
}

void pool_release_interrupts(void)
{
    for (size_t i = 0; holding && i < COUNT_OF(interrupts); i++) {
        sigaction(interrupts[i], &earlier_actions[i], NULL);
    }
    holding = false;
    if (caught != 0) {
        raise(caught);
    }
}

size_t pool_cores(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        count = CPU_COUNT(&allowed);
    }
#endif
    return count < 1 ? 1 : (size_t)count;
}

static bool receive(int from, void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t got = read(from, (char *)bytes + done, length - done);
        if (got == 0 || (got < 0 && errno != EINTR)) {
            return false;
        }
        done += got > 0 ? (size_t)got : 0;
    }
    return true;
}

static bool send_all(int to, const void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t put = write(to, (const char *)bytes + done, length - done);
        if (put < 0 && errno != EINTR) {
            return false;
        }
        done += put > 0 ? (size_t)put : 0;
    }
    return true;
}

static void serve(const Pool *pool, int orders, int answers)
{
    size_t job = 0;
    bool heard = true;
    while (heard && receive(orders, &job, sizeof job)) {
        Arena arena = {0};
        Error error = {""};
        Str text = str("");
        bool ok = pool->work(pool->context, job, &arena, &text, &error);
        text = ok ? text : str(error.message);
        Heading heading = {text.len, !ok};
        heard =
            send_all(answers, &heading, sizeof heading) && send_all(answers, text.ptr, text.len);
        arena_free(&arena);
    }
}

static void close_pipes(const Worker *worker)
{
    close(worker->orders[0]);
    close(worker->orders[1]);
    close(worker->answers);
}

static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

static bool start_worker(Run *run, Error *error)
{
    Worker worker = {.pid = -1, .orders = {-1, -1}, .job = NOT_FOUND};
    int answers[2] = {-1, -1};
    if (open_pipe(worker.orders) && open_pipe(answers)) {
        worker.pid = fork();
    }
    worker.answers = answers[0];
    if (worker.pid == 0) {
        for (size_t i = 0; i < run->started; i++) {
            close_pipes(&run->workers[i]);
        }
        close(worker.orders[1]);
        close(answers[0]);
        pool_release_interrupts();
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGTERM, 0, 0, 0); // elsewhere an orphan first finishes its job
#endif
        serve(run->pool, worker.orders[0], answers[1]);
        // The caller's unwritten output was copied by fork, and is the caller's to write.
        SAVE_COVERAGE();
        _exit(0);
    }
    int reason = errno;
    close(answers[1]);
    if (worker.pid < 0) {
        close_pipes(&worker);
        return fail(error, "can't start a worker: %s; try a smaller -j", strerror(reason));
    }
    run->workers[run->started++] = worker;
    return true;
}

static int wait_for(Worker *worker)
{
    int status = 0;
    while (worker->pid > 0 && waitpid(worker->pid, &status, 0) < 0 && errno == EINTR) {
    }
    worker->pid = -1;
    return status;
}

static void give_jobs(Run *run)
{
    for (size_t i = 0; i < run->started; i++) {
        Worker *worker = &run->workers[i];
        if (worker->job == NOT_FOUND && run->given < run->pool->jobs &&
            run->waiting_bytes < MOST_WAITING_BYTES) {
            worker->job = run->given++;
            send_all(worker->orders[1], &worker->job, sizeof worker->job);
        }
        run->watched[i] = (struct pollfd){.fd = worker->job == NOT_FOUND ? -1 : worker->answers,
                                          .events = POLLIN};
    }
}

static bool collect(Run *run, Worker *worker, Error *error)
{
    Reply *answer = &run->answers[worker->job];
    Heading heading;
    char *text = NULL;
    bool whole = receive(worker->answers, &heading, sizeof heading);
    if (whole) {
        text = NEW(&answer->arena, char, heading.length + 1);
        whole = receive(worker->answers, text, heading.length);
    }
    const char *job = run->pool->describe(run->pool->context, worker->job);
    if (!whole) {
        int status = wait_for(worker);
        return fail(error, "the worker for %s ended without an answer (%s)", job,
                    WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "it exited");
    }
    if (heading.failed) {
        return fail(error, "%s: %s", job, text);
    }
    answer->text = (Str){text, heading.length};
    run->waiting_bytes += heading.length;
    run->ended++;
    worker->job = NOT_FOUND;
    return true;
}

static bool take_ready(Run *run, Error *error)
{
    const Pool *pool = run->pool;
    while (run->taken < pool->jobs && run->answers[run->taken].text.ptr != NULL) {
        Reply *answer = &run->answers[run->taken];
        if (!pool->take(pool->context, run->taken++, answer->text, error)) {
            return false;
        }
        run->waiting_bytes -= answer->text.len;
        arena_free(&answer->arena);
    }
    return true;
}

static bool step(Run *run, Error *error)
{
    give_jobs(run);
    run->pool->progress(run->pool->context, run->ended);
    if (poll(run->watched, run->started, POLL_MILLISECONDS) < 0 && errno != EINTR) {
        return fail(error, "can't wait for the workers: %s", strerror(errno));
    }
    for (size_t i = 0; i < run->started; i++) {
        if (run->watched[i].revents != 0 && !collect(run, &run->workers[i], error)) {
            return false;
        }
    }
    give_jobs(run);
    return take_ready(run, error);
}

// A worker that is told to end clears away its sandbox first.
static void stop_workers(Run *run)
{
    for (size_t i = 0; i < run->started; i++) {
        Worker *worker = &run->workers[i];
        if (worker->job != NOT_FOUND && worker->pid > 0) {
            kill(worker->pid, SIGTERM);
        }
        close_pipes(worker);
    }
    for (size_t i = 0; i < run->started; i++) {
        wait_for(&run->workers[i]);
    }
}

bool pool_run(const Pool *pool, Error *error)
{
    Arena arena = {0};
    size_t count = pool->workers < pool->jobs ? pool->workers : pool->jobs;
    Run run = {.pool = pool,
               .workers = NEW(&arena, Worker, count),
               .watched = NEW(&arena, struct pollfd, count),
               .answers = NEW(&arena, Reply, pool->jobs)};
    bool ok = true;
    fflush(NULL);
    while (ok && run.started < count) {
        ok = start_worker(&run, error);
    }
    while (ok && caught == 0 && run.taken < pool->jobs) {
        ok = step(&run, error);
    }
    stop_workers(&run);
    for (size_t job = 0; job < pool->jobs; job++) {
        arena_free(&run.answers[job].arena);
    }
    arena_free(&arena);
    return caught == 0 ? ok : fail(error, "interrupted");
}
