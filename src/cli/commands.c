#include "cli/cli.h"

#include <limits.h>

#define SEEDS (TAKES(SEED) | TAKES(DAILY))
#define SETUP (SEEDS | TAKES(MODE) | TAKES(FLOOR) | TAKES(PRESET) | TAKES(POINTS) | TAKES(CURSE))
#define FOLDER (TAKES(NAME) | TAKES(STATE_DIR))
#define SCREEN (TAKES(COLOR) | TAKES(LOOK) | TAKES(TEXT) | TAKES(HOST) | TAKES(IDLE))
#define GAME (SETUP | FOLDER | SCREEN | TAKES(GHOST) | TAKES(NEW) | TAKES(TRACE))

const struct cli_command cli_commands[] = {
    {"", "", 0, 0, GAME, cli_play, "Play, or go on with your stored run"},
    {"script", "", 0, 0, GAME, cli_script,
     "Play by lines on standard input, with JSON for answers"},
    {"scores", "", 0, 0, FOLDER | TAKES(MODE) | TAKES(COUNT) | TAKES(DAYS) | TAKES(JSON),
     cli_scores, "Print the best runs"},
    {"morgue", " [RUN]", 0, 1, FOLDER, cli_morgue,
     "Print the account of a run, or of a player's last"},
    {"replay", " [FILE]", 0, 1,
     FOLDER | TAKES(CAST) | TAKES(COLOR) | TAKES(LOOK) | TAKES(TEXT) | TAKES(VERIFY), cli_replay,
     "Play back a journal, a run by its id, or your last run"},
    {"watch", " [NAME]", 0, 1, FOLDER | SCREEN | TAKES(JSON), cli_watch, "Watch a live game"},
    {"serve", "", 0, 0, (SETUP | SCREEN | TAKES(STATE_DIR)) & ~TAKES(HOST), cli_serve,
     "Receive a visitor from sshd; see sandglass-server(7)"},
    {"site", " OUT", 1, 1, TAKES(STATE_DIR), cli_site, "Write a server's web pages into a folder"},
    {"admin", " TASK...", 1, 3, TAKES(STATE_DIR), cli_admin,
     "Look after a server's players and limits"},
    {"map", "", 0, 0,
     SEEDS | TAKES(MODE) | TAKES(FLOOR) | TAKES(DEPTH) | TAKES(COUNT) | TAKES(COLOR) | TAKES(JSON),
     cli_map, "Print the floors of seeds S, S+1, ..."},
    {"simulate", "", 0, 0, SETUP | TAKES(COUNT) | TAKES(POLICY) | TAKES(JOBS) | TAKES(JSON),
     cli_simulate, "Let the bot play seeds S, S+1, ... and report"},
    {"check", " [PATH...]", 0, INT_MAX, 0, cli_check, "Report every fault in some blueprints"},
    {"show", " NAME", 1, 1, 0, cli_show, "Explain a blueprint: its values and its listeners"},
    {"schema", "", 0, 0, 0, cli_schema, "Print an XML Schema for blueprints"},
    {0},
};
