#include "run/play.h"

Session *play_case(Runner *runner, const Case *script, SessionPlan plan)
{
    plan.launch.seed = script->seed;
    plan.arguments = script->arguments;
    Session *session = session_start(runner, plan);
    FOR_EACH (const char *, line, script->typed) {
        session_type(session, *line);
    }
    if (script->ends_input) {
        session_end_input(session);
    }
    session_stop(session);
    return session;
}
