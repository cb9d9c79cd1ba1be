#include "command/lookup.h"

#include "base/number.h"
#include "base/vec.h"
#include "command/goal.h"
#include "command/scenery.h"
#include "command/target.h"
#include "grid/point.h"

static void quote(struct words words, struct text *out)
{
    for (int i = 0; i < words.count; i++)
        sg_text_add(out, "%s%s%s", i ? " " : "\"", words.at[i], i == words.count - 1 ? "\"" : "");
}

static enum likeness likeness(struct words words, int count, const char *name, const char *label)
{
    return (enum likeness)sg_max((int)words_likeness(words, count, name),
                                 (int)words_likeness(words, count, label));
}

enum { NO_ITEM = -1, AMBIGUOUS = -2 };

static int find_item(struct words words, int count, const struct sg_items *list, enum likeness like)
{
    int found = NO_ITEM;
    for (int i = 0; i < list->count; i++) {
        if (likeness(words, count, list->items[i].name, list->items[i].label) != like)
            continue;
        if (found == NO_ITEM)
            found = i;
        else if (like == LIKE_PARTLY && strcmp(list->items[found].name, list->items[i].name) != 0)
            return AMBIGUOUS;
    }
    return found;
}

static int find_in(struct words words, const struct sg_items *list, const char *where, int *index,
                   struct text *diagnostic)
{
    int found = NO_ITEM;
    if (words_number(words.at[0], index) && *index >= 1 && *index <= list->count) {
        --*index;
        return 1;
    }
    for (enum likeness like = LIKE_WHOLLY; like != LIKE_NOT && found == NO_ITEM; like--)
        for (int count = words.count; count > 0 && found == NO_ITEM; count--)
            if ((found = *index = find_item(words, count, list, like)) >= 0)
                return count;
    sg_text_add(diagnostic, found == AMBIGUOUS ? "There is more than one " : "There is no ");
    quote(words, diagnostic);
    sg_text_add(diagnostic, " %s", where);
    for (int i = 0; i < list->count; i++)
        sg_text_add(diagnostic, "%s%s", i ? ", " : ": ", list->items[i].label);
    sg_text_add(diagnostic, ".");
    return 0;
}

int lookup_item(struct words words, const struct sg_view *view, enum sg_list which, int *index,
                struct text *diagnostic)
{
    static const char *const places[SG_LISTS] = {"in your pack", "among your skills",
                                                 "among your statuses", "on offer here"};
    return find_in(words, &view->lists[which], places[which], index, diagnostic);
}

int lookup_in_pile(struct words words, const struct sg_view *view, int *index,
                   struct text *diagnostic)
{
    return find_in(words, &view->pile, "lying here", index, diagnostic);
}

int lookup_power(struct words words, const struct sg_view *view, int *index,
                 struct text *diagnostic)
{
    VEC(struct sg_item) names = {0};
    for (int i = 0; i < view->power_count; i++)
        VEC_PUSH(names, (struct sg_item){.name = view->powers[i].name, view->powers[i].label});
    int used = find_in(words, &(struct sg_items){names.items, .count = names.count},
                       "among the powers of the glass", index, diagnostic);
    VEC_FREE(names);
    return used;
}

int lookup_exit(struct words words, const struct sg_view *view, int *index, struct text *diagnostic)
{
    VEC(struct sg_item) names = {0};
    for (int i = 0; i < view->exit_count; i++)
        VEC_PUSH(names, (struct sg_item){.name = view->exits[i].name, view->exits[i].label});
    int used = find_in(words, &(struct sg_items){names.items, .count = names.count},
                       "among the ways down from here", index, diagnostic);
    VEC_FREE(names);
    return used;
}

bool lookup_goal(struct words words, const struct sg_game *game, struct sg_point *place,
                 struct text *diagnostic)
{
    const struct sg_view *view = sg_game_view(game);
    int number;
    if (!goal_count(view)) {
        sg_text_add(diagnostic, "You know of no goal here.");
        return false;
    }
    *place = view->at;
    if (words.count == 1 && words_is(words, "nearest"))
        return true;
    if (words.count != 1 || !words_number(words.at[0], &number))
        return lookup_place(words, game, place, diagnostic);
    bool listed = number >= 1 && number <= goal_count(view);
    if (listed)
        *place = goal_nth(view, number - 1)->at;
    else
        sg_text_add(diagnostic, "There is no goal %d: the last is %d.", number, goal_count(view));
    return listed;
}

static bool follow_steps(struct words words, struct sg_point *place)
{
    for (int i = 0; i < words.count; i++) {
        int steps = 1;
        enum sg_direction direction;
        if (i + 1 < words.count && words_number(words.at[i], &steps))
            i++;
        if (!words_direction(words.at[i], &direction))
            return false;
        place->x += steps * sg_offsets[direction].x;
        place->y += steps * sg_offsets[direction].y;
    }
    return true;
}

struct candidates {
    VEC(struct sg_point) places; /* nearest first */
    struct sg_point from;
};

static void offer(struct candidates *found, struct sg_point at)
{
    int index = 0;
    EACH (place, found->places) {
        if (sg_same_point(*place, at))
            return;
        index += sg_steps_between(found->from, *place) <= sg_steps_between(found->from, at);
    }
    VEC_INSERT(found->places, index, at);
}

/* "lamp" and "sun lamp" end a sun lamp's name. Mere starts of words would match half the map. */
static bool ends_name(struct words words, int count, const char *name)
{
    for (; name; name = strchr(name, ' '))
        if (words_likeness(words, count, name += strspn(name, " ")) == LIKE_WHOLLY)
            return true;
    return false;
}

static void offer_all_else(struct candidates *found, struct words words, int count,
                           const struct sg_game *game)
{
    const struct sg_view *view = sg_game_view(game);
    for (int i = 0; i < view->mark_count; i++)
        if (ends_name(words, count, view->marks[i].rumour))
            offer(found, view->marks[i].at);
    for (int i = 0; i < view->thing_count; i++)
        EACH (status, view->things[i].statuses)
            if (likeness(words, count, status->name, status->label) == LIKE_WHOLLY)
                offer(found, view->things[i].at);
    for (int i = 0; i < view->width * view->height; i++) {
        struct sg_point at = {i % view->width, i / view->width};
        char *name = view->cells[i].flags & SG_KNOWN ? scenery_name(game, at) : NULL;
        if (ends_name(words, count, name))
            offer(found, at);
        free(name);
    }
}

enum scope { LISTED_PLACES, ALL_PLACES };

static bool find_named(struct words words, const struct sg_game *game, enum scope scope,
                       struct sg_point *place)
{
    const struct sg_view *view = sg_game_view(game);
    int count = words.count, nth = 1;
    if (count > 1 && words_number(words.at[count - 1], &nth))
        count--;
    struct candidates found = {.from = view->at};
    for (int i = 0; i < view->thing_count; i++)
        if (likeness(words, count, view->things[i].name, view->things[i].label))
            offer(&found, view->things[i].at);
    for (int i = 0; i < view->landmark_count; i++)
        if (words_likeness(words, count, view->landmarks[i].label))
            offer(&found, view->landmarks[i].at);
    for (int i = 0; i < goal_count(view); i++)
        if (words_likeness(words, count, goal_label(goal_nth(view, i))))
            offer(&found, goal_nth(view, i)->at);
    if (!found.places.count && scope == ALL_PLACES)
        offer_all_else(&found, words, count, game);
    bool known = nth >= 1 && nth <= found.places.count;
    if (known)
        *place = found.places.items[nth - 1];
    VEC_FREE(found.places);
    return known;
}

static bool find_place(struct words words, const struct sg_game *game, enum scope scope,
                       struct sg_point *place, struct text *diagnostic)
{
    const struct sg_view *view = sg_game_view(game);
    if (words_is(words, "at") || words_is(words, "to"))
        words = words_after(words, 1);
    if (!words.count) {
        sg_text_add(diagnostic, "Say where: X Y, steps such as \"3 east 2 north\", or a name.");
        return false;
    }
    if (words.count == 2 && words_number(words.at[0], &place->x) &&
        words_number(words.at[1], &place->y))
        return true;
    if (words.count == 2 && words_is(words, "goal"))
        return lookup_goal(words_after(words, 1), game, place, diagnostic);
    if (words.count == 1 && words_is(words, "goal") && goal_chosen(view)) {
        *place = goal_chosen(view)->at;
        return true;
    }
    *place = view->at;
    if ((words.count == 1 && (words_is(words, "here") || words_is(words, "me"))) ||
        follow_steps(words, place) || find_named(words, game, scope, place))
        return true;
    sg_text_add(diagnostic, "You know of no ");
    quote(words, diagnostic);
    sg_text_add(diagnostic, " here. Give X Y, steps such as \"3 east 2 north\", or a name.");
    return false;
}

bool lookup_place(struct words words, const struct sg_game *game, struct sg_point *place,
                  struct text *diagnostic)
{
    return find_place(words, game, ALL_PLACES, place, diagnostic);
}

bool lookup_listed_place(struct words words, const struct sg_game *game, struct sg_point *place)
{
    struct text unheard = {0};
    bool found = find_place(words, game, LISTED_PLACES, place, &unheard);
    sg_text_free(&unheard);
    return found;
}

bool lookup_aim(struct words words, struct sg_game *game, struct sg_command *command,
                struct text *diagnostic)
{
    if (words.count)
        return lookup_place(words, game, &command->target, diagnostic);
    const char *problem = target_default(game, command);
    if (problem)
        sg_text_add(diagnostic, "%s Say where to aim.", problem);
    return !problem;
}
