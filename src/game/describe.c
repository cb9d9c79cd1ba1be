/* Inspection. The numbers come from the parts' answers, never from a second copy of a rule. */
#include "game/describe.h"

#include "base/number.h"
#include "game/difficulty.h"
#include "game/exits.h"
#include "game/hourglass.h"
#include "game/intent.h"
#include "game/lists.h"
#include "game/view.h"
#include "world/ask.h"
#include "world/build.h"
#include "world/carry.h"
#include "world/move.h"
#include "world/phrase.h"
#include "world/relic.h"

static struct phrase damage_words(int least, int most)
{
    return least < most ? sg_phrase("%d-%d damage", least, most) : sg_phrase("%d damage", most);
}

static struct phrase rating_words(const struct world *world, const struct entity *ability)
{
    struct rating_query rating = {.user = world->player};
    sg_ask_rating(world, ability, &rating);
    if (rating.most)
        return damage_words(rating.least, rating.most);
    if (rating.healing)
        return sg_phrase("heals %d%s", rating.healing, rating.recent ? " of fresh wounds" : "");
    return (struct phrase){""};
}

/* What the player's weapon does to a monster in a copy, as if it were in reach. */
static int try_blow(const struct world *world, const struct entity *weapon,
                    const struct entity *monster, enum luck luck)
{
    struct aim_query aim = {.user = world->player, .target = TARGET_CREATURE, .shape = SHAPE_SPOT};
    struct world *after = sg_world_clone(world);
    sg_rehearse(after, weapon, sg_volley(world, &aim, monster->at), luck);
    int damage = 0;
    EACH (record, after->log.records)
        if (record->event.kind == SG_EVENT_HURT && record->event.whom == monster->id.number &&
            record->event.who == world->player->id.number)
            damage += record->event.amount;
    sg_world_free(after);
    return damage;
}

static struct phrase blow_words(const struct world *world, const struct entity *weapon,
                                const struct entity *monster)
{
    int worst = try_blow(world, weapon, monster, LUCK_WORST),
        best = try_blow(world, weapon, monster, LUCK_BEST);
    return damage_words(sg_min(worst, best), sg_max(worst, best));
}

static void add_parts(const struct world *world, const struct entity *entity,
                      const struct entity *user, struct text *lines)
{
    sg_ask_describe(world, entity, &(struct describe_query){user, lines});
}

static void add_aim(const struct world *world, const struct entity *ability, struct text *lines)
{
    struct aim_query aim = sg_aim(world, world->player, ability);
    if (aim.energy)
        sg_add_line(lines, "Costs %d energy.", aim.energy);
    struct phrase area = sg_area_words(&aim);
    if (aim.target != TARGET_SELF)
        sg_add_line(lines, "Range %d%s%s.", aim.range, *area.words ? ", reaching " : "",
                    area.words);
    else if (*area.words)
        sg_add_line(lines, "Reaches %s.", area.words);
}

static void add_thing(const struct world *world, const struct entity *thing, struct text *lines)
{
    struct stow_query stow = sg_stow(world, thing);
    if (stow.stowage == STOW_SKILL || stow.slot == SG_SLOT_MELEE || stow.slot == SG_SLOT_RANGED ||
        (stow.usable && stow.stowage == STOW_PACK))
        add_aim(world, thing, lines);
    add_parts(world, thing, stow.stowage == STOW_NEVER ? thing : world->player, lines);
}

static void add_comparison(const struct world *world, const struct entity *thing,
                           struct text *lines)
{
    enum sg_slot slot = sg_stow(world, thing).slot;
    const struct entity *worn = slot ? sg_worn(world, world->player, slot) : NULL;
    if (worn && worn != thing)
        sg_add_line(lines, "It would replace %s.", sg_gear_words(world, worn).words);
}

static int threat_of(const struct sg_view *view, const struct entity *monster)
{
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].id == monster->id.number)
            return view->things[i].threat;
    return 0;
}

/* Puts all that was added since `start` on one line. */
static void join_lines(struct text *lines, size_t start)
{
    for (size_t i = start; i + 1 < lines->length; i++)
        if (lines->bytes[i] == '\n')
            lines->bytes[i] = ' ';
}

static void add_nature(const struct world *world, const struct entity *monster, struct text *lines)
{
    size_t start = lines->length;
    add_parts(world, monster, monster, lines);
    join_lines(lines, start);
    EACH (held, monster->held) {
        start = lines->length;
        struct look_query look = sg_look(world, *held);
        if ((*held)->worn) {
            struct aim_query aim = sg_aim(world, monster, *held);
            struct phrase area = sg_area_words(&aim);
            if (look.description)
                sg_add_line(lines, "%s: %s", look.label, look.description);
            else if (sg_prototype_hears((*held)->prototype, &sg_activate_type))
                sg_add_line(lines, "Another attack%s%s:", *area.words ? ", on " : "", area.words);
            add_parts(world, *held, monster, lines);
            join_lines(lines, start);
        } else if (sg_is_precious(*held)) {
            sg_add_line(lines, "It carries %s.", sg_the(world, *held).words);
        }
    }
}

static void add_monster(const struct sg_game *game, const struct entity *monster,
                        struct text *lines)
{
    const struct world *world = game->world;
    const struct entity *player = world->player, *bow = sg_worn(world, player, SG_SLOT_RANGED);
    struct vitals_query vitals = sg_vitals(world, monster);
    struct pool words = {0};
    int threat = threat_of(sg_view_now(game), monster);
    if (vitals.max_hp)
        sg_text_add(lines, "Health %d/%d. ", vitals.hp, vitals.max_hp);
    const char *intent = sg_intent_word(world, monster, &words);
    sg_text_add(lines, "Next: %.*s", (int)strcspn(intent, "!"), intent);
    sg_text_add(lines, threat ? ", for up to %d.\n" : ".\n", threat);
    sg_pool_free(&words);
    sg_text_add(lines, "Your blow: %s.",
                blow_words(world, sg_melee_weapon(world, player), monster).words);
    if (bow)
        sg_text_add(lines, " Your shot: %s.", blow_words(world, bow, monster).words);
    sg_text_add(lines, "\n");
    add_nature(world, monster, lines);
}

static void add_entity(const struct sg_game *game, const struct entity *entity, struct text *lines)
{
    const struct world *world = game->world;
    struct look_query look = sg_look(world, entity);
    sg_add_line(lines, "%s", sg_label(world, entity).words);
    if (look.description)
        sg_add_line(lines, "%s", look.description);
    if (look.flags & SG_CREATURE && entity != world->player)
        add_monster(game, entity, lines);
    else if (entity != world->player)
        add_thing(world, entity, lines);
    add_comparison(world, entity, lines);
}

static void add_terrain(const struct terrain_spec *terrain, struct text *lines)
{
    sg_add_line(lines, "%s", terrain->label);
    if (terrain->description)
        sg_add_line(lines, "%s", terrain->description);
    if (terrain->cost != TURN && !terrain->solid && !terrain->pit)
        sg_add_line(lines, "A step here takes %d%% of a turn.", terrain->cost);
}

static void add_seen(const struct sg_game *game, struct sg_point at, struct text *lines)
{
    const struct world *world = game->world;
    const struct entity *first = sg_target_at(world, at);
    if (first)
        add_entity(game, first, lines);
    EACH_IN_CELL (thing, world, at)
        if (thing != first)
            add_entity(game, thing, lines);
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
        add_entity(game, hunter, &lines);
    } else if (sg_grid_has(&world->cells, at) &&
               (game->run.fog_lifted || sg_in_sight(world, world->player->at, at))) {
        add_seen(game, at, &lines);
        if (sg_view_now(game)->cells[sg_grid_index(&world->cells, at)].flags & SG_MARKED)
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
        add_entity(game, sg_listed(game, list, index), &lines);
    else
        sg_add_line(&lines, "Nothing");
    return sg_text_take(&lines);
}

char *sg_game_describe_relic(const struct sg_game *game, int index)
{
    struct text lines = {0};
    EACH (held, game->world->player->held)
        if (sg_is_relic(*held) && !index--)
            add_entity(game, *held, &lines);
    if (!lines.length)
        sg_add_line(&lines, "Nothing");
    return sg_text_take(&lines);
}

char *sg_describe_blueprint(struct world *world, const char *name)
{
    const struct entity *entity = sg_spawn_named(world, name);
    if (!entity)
        return NULL;
    struct look_query look = sg_look(world, entity);
    struct text lines = {0};
    sg_add_line(&lines, "%s", sg_label(world, entity).words);
    if (look.description)
        sg_add_line(&lines, "%s", look.description);
    if (sg_is_creature(entity) && sg_vitals(world, entity).max_hp)
        sg_add_line(&lines, "Drawn as %c. Health %d.", look.glyph, sg_vitals(world, entity).max_hp);
    if (sg_is_creature(entity))
        add_nature(world, entity, &lines);
    else
        add_thing(world, entity, &lines);
    return sg_text_take(&lines);
}

char *sg_game_describe_pile(const struct sg_game *game, int index)
{
    struct text lines = {0};
    if (sg_in_pile(game->world, index))
        add_entity(game, sg_in_pile(game->world, index), &lines);
    else
        sg_add_line(&lines, "Nothing");
    return sg_text_take(&lines);
}

static void add_possession(const struct world *world, const struct entity *item, struct text *lines)
{
    struct stow_query stow = sg_stow(world, item);
    struct look_query look = sg_look(world, item);
    struct phrase blow = rating_words(world, item);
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
    sg_add_line(&lines, "Health %s, armour %d",
                vitals.sand_ms
                    ? sg_phrase("is sand, at %s a point", sg_seconds(vitals.sand_ms).words).words
                    : sg_phrase("%d/%d", hp, vitals.max_hp).words,
                sg_stat(world, player, STAT_ARMOUR, 0));
    sg_add_line(&lines, "Energy %d/%d; it returns at %d in 100 turns", vitals.energy,
                vitals.max_energy, sg_max(recovery, 0));
    sg_add_line(&lines, "Roll: %s for %d energy",
                sg_count(sg_roll_cells(world, player), "cell").words,
                sg_roll_energy(world, player));
    if (!sg_worn(world, player, SG_SLOT_MELEE))
        sg_add_line(&lines, "Bare hands: %s", rating_words(world, player).words);
    EACH (item, player->held)
        if ((*item)->worn)
            add_possession(world, *item, &lines);
    return sg_text_take(&lines);
}

char *sg_game_describe_player(const struct sg_game *game)
{
    struct text lines = {0};
    char *character = sg_describe_character(game->world, game->run.preset, sg_view_now(game)->hp);
    sg_text_add(&lines, "%s", character);
    free(character);
    sg_difficulty_describe(game, &lines);
    struct phrase finale = sg_foretelling(game);
    if (*finale.words)
        sg_add_line(&lines, "%s", finale.words);
    return sg_text_take(&lines);
}
