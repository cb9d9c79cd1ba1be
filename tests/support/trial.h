/* Sessions on the short game of tests/front/trial.xml. Each of these fails the test on a fault. */
#ifndef SG_TESTS_TRIAL_H
#define SG_TESTS_TRIAL_H

#include "store/session/session.h"
#include "support/folder.h"

#define TRIAL_FILE "tests/front/trial.xml"
#define TRIAL_OPTIONS "--blueprints " TRIAL_FILE " --mode trial --preset tester --seed 7"

/* The steps that win, as script lines. Blows at the dummy draw random numbers. */
#define TRIAL_SCRIPT "s\ns\ne\ne\ne\ne\ndescend\ns\ns\ne\ne\ne\n"
enum { TRIAL_STEPS = 12, TRIAL_STAIRS = 7 /* steps to the second floor */ };

extern const struct sg_setup trial_setup;

/* Loaded once. */
const struct sg_blueprints *trial_blueprints(void);

struct sg_command trial_command(int step);

/* How many of the winning steps this game has played. */
int trial_steps_to(const struct sg_game *game);

/* For the player "Tester", with the folder as the state folder. */
struct session *trial_open(const struct folder *folder);
struct session *trial_start(const struct folder *folder);
struct session *trial_resume(const struct folder *folder);

/* Plays on from wherever the run is, until so many steps are done. */
void trial_play_to(struct session *session, int steps);

void trial_close(struct session *session);

/* Plays so many steps of a new or stored run in another process, which then dies without saving. */
void trial_crash_at(const struct folder *folder, int steps);

/* All the session's notices, or all the faults, which it frees, as one string. */
const char *trial_notices(struct folder *folder, struct session *session);
const char *trial_faults(struct folder *folder, struct sg_faults *faults);

/* What verify_journal() says of the folder's one journal, be it good or bad. */
const char *trial_verify(struct folder *folder);

int trial_score_count(const struct folder *folder);

#endif
