// The two processes behind a sandbox, and what they say to dicelab. Private to this stage.
//
//     dicelab -> keeper -> spawner -> one program at a time
//
// The spawner is confined once, and each program inherits that, so a run costs little more than
// its exec. The keeper stays unconfined and out of reach of Ctrl-C, to clear up when the spawner
// ends, which it does as soon as dicelab's end of the channel closes for any reason.
#ifndef DICELAB_OS_SPAWNER_H
#define DICELAB_OS_SPAWNER_H

#include "os/confine.h"

// The descriptors that the two are started with. They close all others.
enum {
    SPAWNER_CHANNEL = 3,
    SPAWNER_TERMINAL,
    SPAWNER_PIPE, // for the output of programs that aren't interactive
    SPAWNER_FILES_END
};

// The first message. If `ok`, the scratch folder's descriptor follows, and then any listener's.
typedef struct {
    bool ok;
    Error error;
    Confinement confinement;
    uid_t user;
    gid_t group;
    char folder[1024];
} Greeting;

typedef enum {
    REQUEST_START, // followed by `size` bytes: the folder, argv and the environment, as C strings
    REQUEST_STOP,
    REQUEST_INTERRUPT,
    REQUEST_FOREGROUND, // job control: let it read
    REQUEST_BACKGROUND, // job control: its next read, or the one that it is in, stops it
} RequestKind;

typedef struct {
    RequestKind kind;
    bool interactive, random_addresses;
    double cpu_seconds;
    size_t argument_count, size;
} Request;

// Every start leads to one REPORT_ENDED, and by then all of the run's processes are gone.
typedef struct {
    enum {
        REPORT_READING, // job control has stopped it
        REPORT_ENDED,
    } kind;
    int start_errno;
    int status; // as from waitpid
    double cpu_seconds;
    size_t peak_bytes; // 0 if unknown
    size_t processes;  // that were left at the end
} Report;

// Becomes the keeper, in a new child of dicelab. A `plan.folder` is where to make the folder.
_Noreturn void keeper_main(Plan plan, int channel);

// Becomes the spawner, in a new child of the keeper.
void spawner_main(const Plan *plan);

#endif
