/* Inspection. The numbers come from the parts' answers, never from a second copy of a rule. */
#include "game/describe.h"

#include "base/number.h"
#include "game/hourglass.h"
#include "game/intent.h"
#include "game/lists.h"
#include "world/ask.h"
#include "world/carry.h"
#include "world/messages.h"
#include "world/move.h"

static struct phrase blow_words(const struct world *world, const struct entity *user,
                                const struct entity *ability, const struct entity *target)
{
    struct forecast_query forecast = {
        .user = user, .target = target, .origin = user->at, .cell = NOWHERE};
    sg_ask_forecast(world, ability, &forecast);
    if (forecast.least < forecast.most)
        return sg_phrase("%d-%d damage", forecast.least, forecast.most);
    if (forecast.healing)
        return sg_phrase("heals %d", forecast.healing);
    return forecast.most || target ? sg_phrase("%d damage", forecast.most) : (struct phrase){""};
}

static void add_parts(const struct world *world, const struct entity *entity,
                      const struct entity *user, struct text *lines)
{
    sg_ask_describe(world, entity, &(struct describe_query){user, lines});
}

static void add_aim(const struct world *world, const struct entity *ability, struct text *lines)
{
    static const char *const shapes[] = {"",
                                         ", stopping at the first creature",
                                         ", through all in line",
                                         ", and to each side",
                                         ", and all around it",
                                         ", all around"};
    struct aim_query aim = sg_aim(world, world->player, ability);
    if (aim.energy)
        sg_add_line(lines, "Costs %d energy.", aim.energy);
    if (aim.target != TARGET_SELF)
        sg_add_line(lines, "Range %d%s.", aim.range, shapes[aim.shape]);
    else if (aim.radius && aim.shape >= SHAPE_BURST)
        sg_add_line(lines, "Reaches all within %d of you.", aim.radius);
}

static void add_thing(const struct world *world, const struct entity *thing, struct text *lines)
{
    struct stow_query stow = sg_stow(world, thing);
    if (stow.stowage == STOW_SKILL || stow.slot == SG_SLOT_MELEE || stow.slot == SG_SLOT_RANGED ||
        (stow.usable && stow.stowage == STOW_PACK))
        add_aim(world, thing, lines);
    add_parts(world, thing, stow.stowage == STOW_NEVER ? thing : world->player, lines);
}

static void add_monster(const struct world *world, const struct entity *monster, struct text *lines)
{
    const struct entity *player = world->player, *bow = sg_worn(world, player, SG_SLOT_RANGED);
    struct vitals_query vitals = sg_vitals(world, monster);
    struct pool words = {0};
    int threat = sg_threat(world, monster);
    if (vitals.max_hp)
        sg_text_add(lines, "Health %d/%d. ", vitals.hp, vitals.max_hp);
    sg_text_add(lines, "Next: %s", sg_intent_word(world, monster, &words));
    sg_text_add(lines, threat ? ", for up to %d.\n" : ".\n", threat);
    sg_pool_free(&words);
    sg_text_add(lines, "Your blow: %s.",
                blow_words(world, player, sg_melee_weapon(world, player), monster).words);
    if (bow)
        sg_text_add(lines, " Your shot: %s.", blow_words(world, player, bow, monster).words);
    sg_text_add(lines, "\n");
    add_parts(world, monster, monster, lines);
    EACH (held, monster->held) {
        struct look_query look = sg_look(world, *held);
        if ((*held)->worn) {
            sg_add_line(lines, "%s: %s", look.label, look.description ? look.description : "");
            add_parts(world, *held, monster, lines);
        } else if (sg_is_precious(*held)) {
            sg_add_line(lines, "It carries %s.", sg_the(world, *held).words);
        }
    }
}

static void add_entity(const struct world *world, const struct entity *entity, struct text *lines)
{
    struct look_query look = sg_look(world, entity);
    sg_add_line(lines, "%s", look.label);
    if (look.description)
        sg_add_line(lines, "%s", look.description);
    if (look.flags & SG_CREATURE && entity != world->player)
        add_monster(world, entity, lines);
    else if (entity != world->player)
        add_thing(world, entity, lines);
}

static void add_terrain(const struct terrain_spec *terrain, struct text *lines)
{
    sg_add_line(lines, "%s", terrain->label);
    if (terrain->description)
        sg_add_line(lines, "%s", terrain->description);
    if (terrain->cost != TURN && !terrain->solid && !terrain->pit)
        sg_add_line(lines, "A step here takes %d%% of a turn.", terrain->cost);
}

static void add_seen(const struct world *world, struct sg_point at, struct text *lines)
{
    const struct entity *first = sg_target_at(world, at);
    if (first)
        add_entity(world, first, lines);
    EACH_IN_CELL (thing, world, at)
        if (thing != first)
            add_entity(world, thing, lines);
    if (!lines->length || sg_terrain(world, at)->wet || sg_terrain(world, at)->opaque)
        add_terrain(sg_terrain(world, at), lines);
}

char *sg_game_describe_cell(const struct sg_game *game, struct sg_point at)
{
    const struct world *world = game->world;
    const struct memory *memory = &game->memory;
    struct text lines = {0};
    const struct entity *hunter = sg_find_hunter(game);
    if (hunter && sg_same_point(hunter->at, at)) {
        add_entity(world, hunter, &lines);
    } else if (sg_grid_has(&world->cells, at) &&
               (game->run.fog_lifted || sg_in_sight(world, world->player->at, at))) {
        add_seen(world, at, &lines);
        if (game->view.cells[sg_grid_index(&world->cells, at)].flags & SG_MARKED)
            sg_add_line(&lines, "A heavy attack is about to land here.");
    } else if (sg_grid_any(&memory->ways, at, WAY_UNKNOWN)) {
        sg_add_line(&lines, "Unexplored");
    } else if (sg_memory_memo(memory, at) && sg_memory_memo(memory, at)->label) {
        sg_add_line(&lines, "%s", sg_memory_memo(memory, at)->label);
        sg_add_line(&lines, "As you last saw it.");
    } else {
        add_terrain(sg_library_terrain_at(
                        game->library, memory->terrain.cells[sg_grid_index(&memory->terrain, at)]),
                    &lines);
    }
    return sg_text_take(&lines);
}

char *sg_game_describe_item(const struct sg_game *game, enum sg_list list, int index)
{
    struct text lines = {0};
    if (sg_listed(game, list, index))
        add_entity(game->world, sg_listed(game, list, index), &lines);
    else
        sg_add_line(&lines, "Nothing");
    return sg_text_take(&lines);
}

static void add_possession(const struct world *world, const struct entity *item, struct text *lines)
{
    struct stow_query stow = sg_stow(world, item);
    struct look_query look = sg_look(world, item);
    struct phrase blow = blow_words(world, world->player, item, NULL);
    const char *about = *blow.words ? blow.words : look.description;
    if (stow.stowage == STOW_SKILL)
        sg_add_line(lines, "%s (%d energy): %s", look.label,
                    sg_aim(world, world->player, item).energy, about ? about : "");
    else if (stow.stowage != STOW_INNATE)
        sg_add_line(lines, "%s%s%s", look.label, about ? ": " : "", about ? about : "");
}

char *sg_describe_character(const struct world *world, const char *title, int hp)
{
    const struct entity *player = world->player;
    struct vitals_query vitals = sg_vitals(world, player);
    int recovery = sg_stat(world, player, STAT_RECOVERY, 0);
    struct text lines = {0};
    sg_add_line(&lines, "%s", title);
    sg_add_line(&lines, "Might %d, Agility %d, Spirit %d", sg_stat(world, player, STAT_MIGHT, 0),
                sg_stat(world, player, STAT_AGILITY, 0), sg_stat(world, player, STAT_SPIRIT, 0));
    sg_add_line(&lines, "Health %d/%d, armour %d", hp, vitals.max_hp,
                sg_stat(world, player, STAT_ARMOUR, 0));
    sg_add_line(&lines, "Energy %d/%d; it returns at %d in 100 turns", vitals.energy,
                vitals.max_energy, sg_max(recovery, 0));
    sg_add_line(&lines, "Roll: %d cells for %d energy", sg_roll_cells(world, player),
                sg_roll_energy(world, player));
    if (!sg_worn(world, player, SG_SLOT_MELEE))
        sg_add_line(&lines, "Bare hands: %s", blow_words(world, player, player, NULL).words);
    EACH (item, player->held)
        if ((*item)->worn)
            add_possession(world, *item, &lines);
    return sg_text_take(&lines);
}

char *sg_game_describe_player(const struct sg_game *game)
{
    return sg_describe_character(game->world, game->run.preset, game->view.hp);
}
