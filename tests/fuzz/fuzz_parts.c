/* Whatever the loader accepts must be safe to play. The input picks parts, rules and values for a
 * few entities, and then the commands of a game among them. SHOW_MOD=1 prints the blueprints. */
#include <assert.h>
#include <stdio.h>

#include <sandglass/game.h>

#include "base/number.h"
#include "game/blueprints.h"
#include "parts/registry.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { ENTITIES = 6, MOST_PARTS = 7, MOST_RULES = 3, MOST_COMMANDS = 40 };

static const char arena[] =
    "<terrain name='Wall' glyph='#' solid='true' opaque='true'/><terrain name='Floor' glyph='.'/>"
    "<terrain name='Pit' glyph=':' pit='true'/><terrain name='Reeds' glyph='r' burns_to='Floor'/>"
    "<floor name='Arena' layout='fixed'>"
    "<legend char='1' entity='E1'/><legend char='2' entity='E2'/><legend char='3' entity='E3'/>"
    "<legend char='4' entity='E4'/><legend char='5' entity='E5' terrain='Reeds'/>"
    "<legend char=':' terrain='Pit'/><map>.1.2:\n3@4.#\n.5.1.\n2:.3.</map></floor>"
    "<mode name='m' floors='Arena, Arena' start_seconds='15' floor_seconds='70' hunter='E5' "
    "goals='true' "
    "bounty_seconds='3' par_percent='150' powers='Undo, Freeze, Bore'/>"
    "<entity name='Undo'><Power seconds='1' turns_back='3'/></entity>"
    "<entity name='Freeze'><Power seconds='1' time='0'/><Standstill/></entity>"
    "<entity name='Bore'><Power seconds='1'/><Dig/></entity>"
    "<preset name='p' entity='E0' might='2' agility='2' spirit='2'>"
    "<holds entity='E3'/><holds entity='E4'/></preset>\n"
    "<entity name='Hero' abstract='true'><Player/><Health/><Energy/><Inventory/></entity>\n";

struct input {
    const uint8_t *next, *end;
};

static int choose(struct input *input, int count)
{
    return input->next < input->end ? *input->next++ % count : 0;
}

static void add_field(const struct field *field, struct input *input, struct text *xml)
{
    if (field->state || (!field->required && choose(input, 3) != 1))
        return;
    int choices = 0;
    while (field->choices && field->choices[choices])
        choices++;
    sg_text_add(xml, " %s='", field->name);
    if (field->kind == FIELD_INT) {
        const int values[] = {field->least, field->most, sg_clamp(2, field->least, field->most)};
        sg_text_add(xml, "%d", values[choose(input, COUNT_OF(values))]);
    } else if (choices) {
        sg_text_add(xml, "%s", field->choices[choose(input, choices)]);
    } else if (field->refers && strcmp(field->refers, "terrain") == 0) {
        sg_text_add(xml, "%s", (const char *[]){"Wall", "Floor", "Pit", "Reeds"}[choose(input, 4)]);
    } else if (field->refers && strcmp(field->refers, "harm") == 0) {
        sg_text_add(xml, "%s", (const char *[]){"melee", "fire", "poison"}[choose(input, 3)]);
    } else if (field->refers && strcmp(field->refers, "entity") == 0) {
        sg_text_add(xml, "E%d", choose(input, ENTITIES));
    } else {
        sg_text_add(xml, "%s", field->kind == FIELD_BOOL ? "true" : "x");
    }
    sg_text_add(xml, "'");
}

static const struct part_type *any_part(struct input *input)
{
    return sg_registry.parts.items[choose(input, sg_registry.parts.count)];
}

static void open_part(const struct part_type *part, struct input *input, struct text *xml)
{
    sg_text_add(xml, "<%s", part->name);
    EACH (field, part->fields)
        add_field(field, input, xml);
}

static void add_part(const struct part_type *part, struct input *input, struct text *inside)
{
    char *tag = sg_format("<%s ", part->name);
    bool repeated = !part->only_in_group && strstr(sg_text_string(inside), tag);
    free(tag);
    if (repeated || part->heads)
        return;
    open_part(part, input, inside);
    sg_text_add(inside, " />");
    EACH (other, sg_registry.parts)
        if (part->needs && strcmp((*other)->name, part->needs) == 0)
            add_part(*other, input, inside);
}

static void add_rule(struct input *input, struct text *xml)
{
    struct text inside = {0};
    open_part(&sg_rule_part, input, xml);
    for (int left = choose(input, 3); left > 0; left--)
        add_part(&sg_condition_part, input, &inside);
    for (int left = 1 + choose(input, 3); left > 0; left--)
        add_part(any_part(input), input, &inside);
    sg_text_add(xml, ">%s</rule>", sg_text_string(&inside));
    sg_text_free(&inside);
}

static struct sg_blueprints *invent(struct input *input, struct sg_faults *faults)
{
    struct text xml = {0};
    sg_text_add(&xml, "<blueprints>%s", arena);
    for (int i = 0; i < ENTITIES; i++) {
        struct text inside = {0};
        for (int left = choose(input, MOST_PARTS + 1); left > 0; left--)
            add_part(any_part(input), input, &inside);
        for (int left = choose(input, MOST_RULES + 1); left > 0; left--)
            add_rule(input, &inside);
        int held = choose(input, ENTITIES);
        if (held > i)
            sg_text_add(&inside, "<holds entity='E%d'/>", held);
        bool hero = i ? choose(input, 16) == 15 : choose(input, 16) != 15;
        sg_text_add(&xml, "<entity name='E%d' inherits='%s'>%s</entity>\n", i, hero ? "Hero" : "",
                    sg_text_string(&inside));
        sg_text_free(&inside);
    }
    sg_text_add(&xml, "</blueprints>\n");
    if (getenv("SHOW_MOD"))
        fputs(xml.bytes, stderr);
    struct sources sources = {0};
    sg_sources_add(&sources, (struct source){"mod", xml.bytes, xml.length, .layer = 0});
    sg_text_free(&xml);
    return sg_blueprints_from(sources, &sg_registry, faults);
}

static void play_one(struct sg_game *game, struct input *input)
{
    struct sg_command command = {.verb = choose(input, SG_POWER + 1), .confirmed = true};
    int detail = choose(input, 256);
    command.direction = detail % SG_DIRECTIONS;
    command.index = detail / 64;
    command.target = sg_step(sg_game_view(game)->at, command.direction);
    uint64_t before = sg_game_hash(game);
    sg_game_preview(game, &command);
    free(sg_game_describe_cell(game, command.target));
    assert(sg_game_hash(game) == before && "looking changes nothing");
    if (command.verb != SG_GIVE_UP)
        sg_game_do(game, &command);
}

static void check_save(const struct sg_blueprints *blueprints, const struct sg_game *game,
                       struct sg_faults *faults)
{
    char *saved = sg_game_save(game);
    struct sg_game *restored = sg_game_restore(blueprints, saved, strlen(saved), faults);
    if (!restored)
        fprintf(stderr, "%s\n", sg_faults_at(faults, 0));
    assert(restored && sg_game_hash(restored) == sg_game_hash(game) && "what is saved, loads");
    sg_game_free(restored);
    free(saved);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = {data, data + size};
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *blueprints = invent(&input, faults);
    struct sg_game *game =
        blueprints ? sg_game_new(blueprints, &(struct sg_setup){0}, faults) : NULL;
    if (game) {
        for (int i = 0; i < MOST_COMMANDS && input.next < input.end; i++)
            play_one(game, &input);
        free(sg_game_describe_player(game));
        check_save(blueprints, game, faults);
    }
    sg_game_free(game);
    sg_blueprints_free(blueprints);
    sg_faults_free(faults);
    return 0;
}
