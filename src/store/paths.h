/* Where things are kept. Every string returned is for the caller to free. */
#ifndef SG_STORE_PATHS_H
#define SG_STORE_PATHS_H

#include <stdbool.h>

#include <sandglass/faults.h>

#include "base/vec.h"

enum { NAME_LIMIT = 32 };

/* In a player's folder, while they have a run: its snapshot, and the one before. */
#define SAVE_FILE "save.xml"
#define SAVE_BEFORE_FILE "save-before.xml"

/* While this is in a player's folder, they cannot log in to the server. Its text is the reason. */
#define BAN_FILE "banned"

/* On a server, how many levels of curse are behind the player. It saves the title screen a search
 * of the xlogfile, and is removed at each win. */
#define BEATEN_FILE "curses-beaten"

/* The folder of a server's secret seeds. A state folder that has one is a server's. */
#define DAILIES_FOLDER "dailies"
bool paths_is_server(const char *root);

/* Each is NULL if neither its XDG variable nor HOME is set. */
char *paths_state(void);    /* $XDG_STATE_HOME/sandglass */
char *paths_settings(void); /* $XDG_CONFIG_HOME/sandglass/config.xml */
char *paths_mods(void);     /* $XDG_DATA_HOME/sandglass/blueprints */

/* The login name, or "player". */
char *paths_default_name(void);

/* A name is plain text of 1 to NAME_LIMIT characters. False, with a fault, for any other. */
bool paths_check_name(const char *name, struct sg_faults *faults);

/* A file in a player's own folder, which is inside `root` whatever the name. Names that differ
 * only in ASCII letter case are one player. */
char *paths_player(const char *root, const char *name, const char *file);

struct path_names {
    char **items;
    int count, room;
};

/* Everyone who has a folder, in lower case and in no order. */
struct path_names paths_players(const char *root);

/* The ids of a player's runs that have a journal, a morgue file or both, the oldest first. */
struct path_names paths_runs(const char *root, const char *name);

void paths_free_names(struct path_names *names);

/* The journal and the morgue file of one run. */
char *paths_journal(const char *root, const char *name, const char *id);
char *paths_morgue(const char *root, const char *name, const char *id);

#endif
