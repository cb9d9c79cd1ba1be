/* Prints the completion script for bash or zsh, from the tables that parse the command line. */
#include <stdio.h>

#include "cli/cli.h"

static bool takes(const struct cli_command *command, enum option_id option)
{
    return (command->options | COMMON_OPTIONS) >> option & 1;
}

static bool names_a_path(const char *placeholder)
{
    return placeholder && (strstr(placeholder, "PATH") || strstr(placeholder, "FILE") ||
                           strstr(placeholder, "DIR"));
}

/* The words that an option's value may be, with spaces between, for the caller to free. */
static char *words_for(const struct sg_blueprints *stock, enum option_id option)
{
    struct text words = {0};
    struct sg_choice choice;
    for (int i = 0; (option == OPTION_MODE && sg_blueprints_mode(stock, i, &choice)) ||
                    (option == OPTION_PRESET && sg_blueprints_preset(stock, i, &choice));
         i++)
        sg_text_add(&words, "%s%s", i ? " " : "", choice.name);
    for (int rules = 1; option == OPTION_RULES && rules <= SG_NEWEST_RULES; rules++)
        sg_text_add(&words, "%s%d", rules > 1 ? " " : "", rules);
    if (option_table[option].kind == TAKES_WORD)
        for (const char *letter = option_table[option].value; letter && *letter; letter++)
            sg_text_add_bytes(&words, *letter == '|' ? " " : letter, 1);
    return sg_text_take(&words);
}

static void print_bash(const struct sg_blueprints *stock)
{
    puts("_sandglass() {\n"
         "    local word=$2 option=$3 options operands paths IFS=$' \\n'\n"
         "    [[ $option != = ]] || option=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    COMPREPLY=()\n"
         "    case $option in");
    for (enum option_id option = 0; (int)option < OPTIONS; option++) {
        const struct option_row *row = &option_table[option];
        char *words = words_for(stock, option);
        if (names_a_path(row->value))
            printf("    --%s) compopt -o default; return ;;\n", row->name);
        else if (row->value)
            printf("    --%s) COMPREPLY=($(compgen -W '%s' -- \"$word\")); return ;;\n", row->name,
                   words);
        free(words);
    }
    puts("    esac");

    for (const struct cli_command *command = cli_commands; command->name; command++) {
        if (*command->name)
            printf("    ((COMP_CWORD > 1)) || operands+=' %s'\n", command->name);
        printf("    [[ ${COMP_WORDS[1]} != %s ]] || paths=%s options='",
               *command->name ? command->name : "-*", names_a_path(command->operands) ? "yes" : "");
        for (enum option_id option = 0; (int)option < OPTIONS; option++)
            if (takes(command, option))
                printf(" --%s", option_table[option].name);
        puts("'");
    }
    puts("    [[ $word == -* ]] || options=\n"
         "    COMPREPLY=($(compgen -W \"$options $operands\" -- \"$word\"))\n"
         "    [[ -z $paths ]] || compopt -o default\n"
         "}\n"
         "complete -F _sandglass sandglass");
}

/* Escapes the help for use in single quotes, inside the brackets of zsh's _arguments. */
static void print_zsh_help(const char *help)
{
    for (; *help; help++) {
        if (*help == '\'')
            fputs("'\\''", stdout);
        else
            printf("%s%c", strchr("[]:\\", *help) ? "\\" : "", *help);
    }
}

static void print_zsh_command(const struct sg_blueprints *stock, const struct cli_command *command)
{
    printf("%s)\n    %s_arguments", *command->name ? command->name : "''",
           *command->name ? "shift words; ((CURRENT--)); " : "");
    for (enum option_id option = 0; (int)option < OPTIONS; option++) {
        const struct option_row *row = &option_table[option];
        if (!takes(command, option))
            continue;
        printf(" \\\n        '%s--%s%s[", row->kind == TAKES_PATHS ? "*" : "", row->name,
               row->value ? "=" : "");
        print_zsh_help(row->help);
        char *words = words_for(stock, option);
        if (!row->value)
            printf("]'");
        else if (*words)
            printf("]:%s:(%s)'", row->name, words);
        else
            printf("]:%s:%s'", row->name, names_a_path(row->value) ? "_files" : " ");
        free(words);
    }
    if (!*command->name)
        printf(" '1:command:{_describe command subcommands}'");
    printf("%s\n    ;;\n", names_a_path(command->operands) ? " '*:file:_files'" : "");
}

static void print_zsh(const struct sg_blueprints *stock)
{
    puts("#compdef sandglass\n\nlocal -a subcommands=(");
    for (const struct cli_command *command = cli_commands; command->name; command++) {
        if (*command->name) {
            printf("    '%s:", command->name);
            print_zsh_help(command->help);
            puts("'");
        }
    }
    puts(")\nlocal chosen\n"
         "((CURRENT == 2)) || [[ $words[2] == -* ]] || chosen=$words[2]\n"
         "case $chosen in");
    for (const struct cli_command *command = cli_commands; command->name; command++)
        print_zsh_command(stock, command);
    puts("esac");
}

int main(int argc, char **argv)
{
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *stock = sg_blueprints_load(NULL, 0, faults);
    if (stock)
        (argc > 1 && strcmp(argv[1], "zsh") == 0 ? print_zsh : print_bash)(stock);
    sg_blueprints_free(stock);
    return cli_report(faults);
}
