#include "bot/tally.h"

#include <sandglass/practice.h>

#include "base/number.h"

enum { CLOSE_STEPS = 3 }; /* to pass sleeping guards so near is to have met them */

struct company bot_company(const struct sg_game *game)
{
    const struct sg_view *view = sg_game_view(game);
    struct company company = {view->depth, view->deaths, view->hp, .sand_ms = view->sand_ms};
    for (int i = 0; i < view->thing_count; i++) {
        const struct sg_thing *thing = &view->things[i];
        if (!(thing->cell.flags & SG_HOSTILE) || !thing->max_hp)
            continue;
        struct sg_role role = sg_game_role(game, thing->id);
        company.enemies++;
        company.awake += thing->awake;
        company.boss |= role.boss;
        if ((thing->awake || sg_steps_between(view->at, thing->at) <= CLOSE_STEPS) &&
            (role.boss || !company.group))
            company.group = role.boss ? thing->name : role.group;
    }
    return company;
}

/* After a death the same guards are met afresh. */
static struct note *meeting(struct bot_run *run, const struct company *company)
{
    EACH (note, run->notes)
        if (note->kind == NOTE_GUARDS && note->depth == company->depth && !note->fatal &&
            strcmp(note->name, company->group) == 0)
            return note;
    VEC_PUSH(run->notes,
             (struct note){NOTE_GUARDS, company->depth, .name = sg_copy_string(company->group)});
    return &run->notes.items[run->notes.count - 1];
}

static void charge(struct note *meeting, const struct company *before, const struct sg_view *view)
{
    if (view->deaths > before->deaths) {
        meeting->fatal = true;
        meeting->health += before->hp;
        return;
    }
    for (int i = 0; i < view->event_count; i++)
        if (view->events[i].kind == SG_EVENT_HURT && view->events[i].whom == view->id)
            meeting->health += view->events[i].amount;
    meeting->sand_ms += sg_max(before->sand_ms - view->sand_ms, 0);
}

void bot_tally(struct bot_run *run, const struct company *before, const struct sg_game *game)
{
    struct action_counts *counts = &run->actions;
    counts->alone_on_first_floor += before->depth == 1 && !before->enemies;
    if (!before->boss) {
        counts->all++;
        counts->with_one += before->awake >= 1;
        counts->with_two += before->awake >= 2;
    }
    if (before->group)
        charge(meeting(run, before), before, sg_game_view(game));
}
