#include <errno.h>
#include <stdio.h>

#include <sandglass/basics.h>

#include "base/faults.h"
#include "base/names.h"
#include "cli/cli.h"
#include "os/signals.h"

static uint64_t options_of(const struct cli_command *command)
{
    return command->options | COMMON_OPTIONS;
}

static void print_help(const struct cli_command *command)
{
    printf("Usage: sandglass%s%s [OPTIONS]%s\n%s.\n", *command->name ? " " : "", command->name,
           command->operands, command->help);
    if (!*command->name) {
        printf("\nOther commands, each with its own --help:\n");
        for (const struct cli_command *other = command + 1; other->name; other++)
            printf("  %s%-*s %s\n", other->name, 17 - (int)strlen(other->name), other->operands,
                   other->help);
    }
    if (command->run == cli_admin)
        cli_admin_help();
    printf("\nOptions:\n");
    for (int i = 0; i < OPTIONS; i++) {
        const struct option_row *row = &option_table[i];
        if (options_of(command) & OPTION_BIT(i))
            printf("  --%s %-*s %s\n", row->name, 23 - (int)strlen(row->name),
                   row->value ? row->value : "", row->help);
    }
    printf("\nThe manual is sandglass(6).\n");
}

/* Takes the command's name off the operands. */
static const struct cli_command *find_command(struct options *options, struct sg_faults *faults)
{
    if (!options->operands.count)
        return &cli_commands[0];
    struct guess guess = {.wrong = options->operands.items[0]};
    VEC_REMOVE(options->operands, 0);
    for (const struct cli_command *command = cli_commands + 1; command->name; command++) {
        if (sg_same_name(command->name, guess.wrong))
            return command;
        sg_guess_offer(&guess, command->name);
    }
    struct text hint = {0};
    sg_guess_tell(&guess, &hint);
    sg_fault(faults, NO_ORIGIN, "unknown command \"%s\"%s", guess.wrong,
             guess.best ? hint.bytes : "; --help lists them");
    sg_text_free(&hint);
    return NULL;
}

static bool check_usage(const struct cli_command *command, const struct options *options,
                        struct sg_faults *faults)
{
    const char *name = *command->name ? command->name : "play";
    for (int i = 0; i < OPTIONS; i++)
        if (options->given & ~options_of(command) & OPTION_BIT(i)) {
            sg_fault(faults, NO_ORIGIN, "--%s does not go with %s", option_table[i].name, name);
            return false;
        }
    if ((options->given & TAKES(IDLE)) && !options->host && command->run != cli_serve)
        sg_fault(faults, NO_ORIGIN, "--idle needs --host");
    else if (options->operands.count > command->most)
        sg_fault(faults, NO_ORIGIN, "\"%s\" is one argument too many for %s",
                 options->operands.items[command->most], name);
    else if (options->operands.count < command->least)
        sg_fault(faults, NO_ORIGIN, "%s needs%s", name, command->operands);
    return !sg_faults_count(faults);
}

/* Reports output that could not be written, unless the reader has simply gone away. */
static enum status check_output(void)
{
    if (fflush(stdout) != 0 && errno != EIO && errno != EPIPE)
        return cli_fail("cannot write the output: %s", strerror(errno));
    bool lost = ferror(stdout) && signals_leave() == LEAVE_NOT && errno != EIO && errno != EPIPE;
    return lost ? cli_fail("cannot write all of the output") : STATUS_DONE;
}

int main(int argc, char **argv)
{
    struct options options;
    struct sg_faults *faults = sg_faults_new();
    const struct cli_command *command = NULL;
    if (options_parse(&options, argv + (argc > 0), faults))
        command = find_command(&options, faults);
    enum status status = STATUS_DONE;
    if (command && options.help)
        print_help(command);
    else if (command && options.version)
        printf("sandglass %s\n", SG_VERSION);
    else if (command && check_usage(command, &options, faults))
        status = command->run(&options);
    if (cli_report(faults) != STATUS_DONE)
        status = STATUS_USAGE;
    if (status == STATUS_DONE)
        status = check_output();
    options_free(&options);
    return (int)status;
}
