/* A server's first words: a new key's name, and the lobby. */
#include "text/joining.h"

#include <ctype.h>
#include <stdio.h>

#include "base/faults.h"
#include "os/lines.h"
#include "os/signals.h"
#include "server/accounts.h"
#include "server/link_code.h"
#include "server/lobby.h"

enum { TRIES = 20 };

/* Prints the first fault as a sentence, and frees the list. */
static void explain(struct sg_faults *faults)
{
    if (sg_faults_count(faults))
        printf("%c%s.\n", toupper((unsigned char)*sg_faults_at(faults, 0)),
               sg_faults_at(faults, 0) + 1);
    sg_faults_free(faults);
}

/* NULL if the visitor has left. */
static const char *ask(struct lines *input, const char *prompt)
{
    printf("%s", prompt);
    fflush(stdout);
    enum lines_event event;
    while ((event = lines_read(input, WAIT_FOR_EVER)) == LINES_NOT_YET)
        continue;
    if (event != LINES_GOT_ONE)
        return event == LINES_END ? NULL : "";
    for (size_t end = strlen(input->line); end && strchr(" \t", input->line[end - 1]);)
        input->line[--end] = '\0';
    return input->line + strspn(input->line, " \t");
}

bool joining_ask(const char *root, const char *key, const struct limits *limits,
                 struct sg_faults *faults)
{
    struct sg_faults *why = sg_faults_new();
    bool open = accounts_can_sign_up(root, limits, why);
    printf("Welcome to Sandglass. This key is new here.\n");
    explain(why);
    if (open)
        printf("Choose the name that other players will see. It needs no password.\n");
    printf("If you play here with another key, type the code from its \"Add a key\".\n\n");
    struct lines input = {.one_line = true};
    for (int i = 0; i < TRIES; i++) {
        const char *typed = ask(&input, open ? "Your name: " : "Your code, or Enter to leave: ");
        if (!typed || (!open && !link_code_is_meant(typed)))
            break;
        why = sg_faults_new();
        bool joined = link_code_is_meant(typed) ? link_code_redeem(root, typed, key, why)
                                                : accounts_sign_up(root, key, typed, limits, why);
        explain(why);
        if (joined)
            return true;
    }
    printf("\n");
    fflush(stdout);
    sg_fault(faults, NO_ORIGIN, "no account was made");
    return false;
}

void joining_tell_lobby(const char *root, const char *name)
{
    struct lobby lobby = lobby_read(root, name);
    printf("Hello, %s.\n%s%s", name, lobby.message, *lobby.message ? "\n" : "");
    for (const struct lobby_list *list = lobby.lists; list < lobby.lists + LOBBY_LISTS; list++) {
        printf("%s%s%s.\n", list->title, *list->note ? ": " : "", list->note);
        for (int i = 0; i < list->count; i++)
            printf("  %s: %s.\n", list->rows[i].name, list->rows[i].note);
    }
    printf("The race is \"new daily\": %s.\n", lobby.attempt);
    lobby_free(&lobby);
}
