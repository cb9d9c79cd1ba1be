/* The subcommands, and what they share. To add one, declare it here and give it a row in
 * commands.c. */
#ifndef SG_CLI_CLI_H
#define SG_CLI_CLI_H

#include <sandglass/blueprints.h>

#include "base/text.h"
#include "cli/options.h"

enum status { STATUS_DONE, STATUS_FAILED, STATUS_USAGE };

#define COMMON_OPTIONS (TAKES(RULES) | TAKES(BLUEPRINTS) | TAKES(HELP) | TAKES(VERSION))

struct cli_command {
    const char *name;     /* "" for playing */
    const char *operands; /* as --help shows them */
    int least, most;      /* how many operands it takes */
    uint64_t options;     /* besides COMMON_OPTIONS */
    enum status (*run)(const struct options *options);
    const char *help;
};

/* Ends with a row whose name is NULL. */
extern const struct cli_command cli_commands[];

enum status cli_play(const struct options *options);
enum status cli_script(const struct options *options);
enum status cli_scores(const struct options *options);
enum status cli_replay(const struct options *options);
enum status cli_watch(const struct options *options);
enum status cli_morgue(const struct options *options);
enum status cli_serve(const struct options *options);
enum status cli_site(const struct options *options);
enum status cli_admin(const struct options *options);
enum status cli_map(const struct options *options);
enum status cli_check(const struct options *options);
enum status cli_show(const struct options *options);
enum status cli_schema(const struct options *options);
enum status cli_simulate(const struct options *options);

/* Prints the tasks of admin, for its --help. */
void cli_admin_help(void);

/* The stock blueprints of --rules, then the user's mod folder if there is one (never when hosted),
 * then each
 * --blueprints. NULL, after printing the faults, if any is wrong. */
struct sg_blueprints *cli_load_blueprints(const struct options *options);

/* The same, with these paths as the only mods. */
struct sg_blueprints *cli_load_paths(const struct options *options, const char *const *paths,
                                     int count);

/* Prints "sandglass: MESSAGE" on standard error, as plain text, and returns STATUS_FAILED. */
enum status cli_fail(const char *format, ...) PRINTF_LIKE(1, 2);

/* Prints each fault as cli_fail() does, and frees the list. STATUS_DONE if there was none. */
enum status cli_report(struct sg_faults *faults);

#endif
