/* What the play screen shows, drawn from made-up views on a canvas. */
#include "base/number.h"
#include "base/random.h"
#include "command/goal.h"
#include "support/test.h"
#include "tui/scene/effects.h"
#include "tui/scene/layout.h"
#include "tui/scene/lighting.h"
#include "tui/scene/marks.h"
#include "tui/scene/minimap.h"
#include "tui/term/hue.h"

enum { WIDTH = 120, HEIGHT = 60, MOST_THINGS = 20, PLAYER_ID = 1 };

static const struct medium rich = {.rich = true}, plain = {0}, lean = {.lean = true};

/* The player in the middle of a known, open floor. */
struct stage {
    struct sg_cell cells[WIDTH * HEIGHT];
    struct sg_thing things[MOST_THINGS];
    struct sg_view view;
    struct settings settings;
    struct history history;
    struct scene scene;
    struct canvas canvas;
    struct text screen;
};

static struct sg_point beside(int right, int down)
{
    return (struct sg_point){WIDTH / 2 + right, HEIGHT / 2 + down};
}

static struct sg_cell *cell_at(struct stage *stage, struct sg_point at)
{
    return &stage->cells[at.y * WIDTH + at.x];
}

static void clear_floor(struct stage *stage)
{
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        bool near =
            sg_distance_squared((struct sg_point){i % WIDTH, i / WIDTH}, beside(0, 0)) <= 25;
        stage->cells[i] = (struct sg_cell){'.', SG_COLOR_SAND, SG_KNOWN | (near ? SG_IN_SIGHT : 0)};
    }
    cell_at(stage, beside(0, 0))->glyph = '@';
    stage->view.thing_count = 0;
}

static struct stage *stage_new(void)
{
    struct stage *stage = sg_alloc(1, sizeof *stage);
    stage->view = (struct sg_view){.floor = "Hall",
                                   .scored = true,
                                   .depth = 1,
                                   .turn = 1,
                                   .id = PLAYER_ID,
                                   .sand_ms = 52000,
                                   .at = beside(0, 0),
                                   .width = WIDTH,
                                   .height = HEIGHT,
                                   .cells = stage->cells,
                                   .things = stage->things};
    stage->settings = settings_stock();
    stage->scene = (struct scene){
        .view = &stage->view, .history = &stage->history, .settings = &stage->settings};
    clear_floor(stage);
    return stage;
}

static void stage_free(struct stage *stage)
{
    canvas_free(&stage->canvas);
    sg_text_free(&stage->screen);
    free(stage);
}

static struct sg_thing *add_locusts(struct stage *stage, struct sg_point at, int hp)
{
    struct sg_thing *thing = &stage->things[stage->view.thing_count++];
    *cell_at(stage, at) =
        (struct sg_cell){'l', SG_COLOR_SAND, SG_KNOWN | SG_IN_SIGHT | SG_CREATURE | SG_HOSTILE};
    *thing = (struct sg_thing){"Locusts",
                               "locusts",
                               at,
                               *cell_at(stage, at),
                               hp,
                               12,
                               "comes",
                               .awake = true,
                               .id = PLAYER_ID + stage->view.thing_count};
    return thing;
}

/* Returns the screen as text. */
static const char *draw(struct stage *stage, struct medium medium)
{
    stage->canvas.medium = medium;
    canvas_reset(&stage->canvas, 80, 24);
    layout_draw(&stage->scene, &stage->canvas);
    sg_text_clear(&stage->screen);
    for (int i = 0; i < 80 * 24; i++)
        sg_text_add(&stage->screen, "%c%s", (char)stage->canvas.tiles[i].glyph,
                    i % 80 == 79 ? "\n" : "");
    return stage->screen.bytes;
}

static struct tile tile_at(const struct stage *stage, struct sg_point cell)
{
    struct sg_point place = scene_place(&stage->scene, cell);
    assert_true(place.x >= 0);
    return canvas_row(&stage->canvas, place.y)[place.x];
}

static int brightness_at(const struct stage *stage, struct sg_point cell)
{
    return hue_brightness((int)(tile_at(stage, cell).look >> 24));
}

TEST(torchlight_fades_to_its_edge_in_the_colours_of_the_floor)
{
    struct stage *stage = stage_new();
    stage->view.palette = (struct sg_palette){78, 35, 29, 237, 234, 157, 157, 60};
    for (int x = 1; x <= 7; x += 2)
        *cell_at(stage, beside(x, 0)) =
            (struct sg_cell){'#', SG_COLOR_STONE, cell_at(stage, beside(x, 0))->flags | SG_WALL};
    draw(stage, rich);
    assert_int_equal(tile_at(stage, beside(1, 0)).look & ANY_GROUND, ON_GROUND(78));
    for (int x = 1; x < 7; x += 2)
        assert_true(brightness_at(stage, beside(x, 0)) > brightness_at(stage, beside(x + 2, 0)));
    assert_true(brightness_at(stage, beside(0, 1)) > brightness_at(stage, beside(0, 5)));
    assert_false(tile_at(stage, beside(0, 6)).look & ANY_GROUND);
    draw(stage, lean);
    assert_int_equal(tile_at(stage, beside(1, 0)).look, PLAIN);
    assert_int_equal(tile_at(stage, beside(0, 6)).look, PLAIN);
    stage_free(stage);
}

TEST(on_white_no_lit_wall_is_the_colour_of_the_ground)
{
    struct sg_view view = {.palette = {223, 180, 137, 239, 236, 229, 229, 60}};
    struct lighting day = lighting_of(&view, (struct medium){.rich = true, .light = true});
    for (enum ring ring = RING_NEAR; ring <= RING_FAR; ring++)
        assert_true(hue_brightness(day.wall[ring]) + 20 < hue_brightness(day.ground[RING_NEAR]));
}

TEST(goals_show_on_the_map_or_at_its_edge_and_the_stairs_have_their_price)
{
    struct stage *stage = stage_new();
    const struct sg_goal goals[] = {{SG_GOAL_CRYSTAL, beside(9, 2), 6, "cobra", 3, true, ""},
                                    {SG_GOAL_CRYSTAL, beside(50, -25), 40, "", 0, false, ""},
                                    {SG_GOAL_STAIRS, beside(-50, 0), 37, "", 0, false, ""}};
    stage->view.goals = goals;
    stage->view.goal_count = COUNT_OF(goals);
    stage->view.marks =
        &(struct sg_goal){SG_GOAL_MARK, beside(-8, 0), .guard = "", .rumour = "gold"};
    stage->view.mark_count = 1;
    stage->view.stairs_ms = 37000;
    stage->view.owed_ms = 40000;
    const char *screen = draw(stage, plain);
    assert_contains(screen, "stairs 37 s, arrive with 0:15\n");
    assert_contains(screen, "owes 0:40");
    assert_contains(screen, "*NE|");
    assert_contains(screen, "\n>W.");
    assert_int_equal(tile_at(stage, beside(-8, 0)).glyph, MARK_RUMOUR);
    assert_int_equal(tile_at(stage, beside(9, 2)).glyph, MARK_CRYSTAL);
    assert_true(tile_at(stage, beside(9, 2)).look & REVERSE);
    stage->view.stairs_ms = 137000;
    assert_contains(draw(stage, plain), "stairs 137s arrive with -1:25\n");
    stage_free(stage);
}

TEST(the_price_of_the_stairs_counts_the_crystals_that_are_still_needed)
{
    struct stage *stage = stage_new();
    const struct sg_goal goals[] = {{SG_GOAL_STAIRS, beside(0, 8), 4, "", 0, false, ""},
                                    {SG_GOAL_CRYSTAL, beside(-40, 8), 30, "", 0, false, ""},
                                    {SG_GOAL_CRYSTAL, beside(16, 8), 12, "", 0, true, ""},
                                    {SG_GOAL_CRYSTAL, beside(48, 8), 28, "", 0, false, ""}};
    stage->view.goals = goals;
    stage->view.goal_count = COUNT_OF(goals);
    stage->view.stairs_ms = 4000;
    stage->view.crystals_needed = 2;
    assert_contains(draw(stage, plain), "2* + stairs  58s leaves -0:06\n");
    stage->view.crystals = 1;
    assert_contains(draw(stage, plain), "1* + stairs 22 s, leaves 0:30\n");
    stage->view.crystals = 2;
    assert_contains(draw(stage, plain), " 4 s, arrive with 0:48\n");
    stage_free(stage);
}

TEST(a_tour_of_many_crystals_goes_from_each_to_the_nearest)
{
    struct sg_goal goals[31] = {{SG_GOAL_STAIRS, {8 * 31, 0}, .seconds = 5 * 31}};
    for (int i = 1; i < COUNT_OF(goals); i++)
        goals[i] = (struct sg_goal){SG_GOAL_CRYSTAL, {8 * i, 0}, .seconds = 5 * i};
    struct sg_view view = {.goals = goals, .goal_count = COUNT_OF(goals), .crystals_needed = 40};
    assert_int_equal(goal_way_out_ms(&view), 5000 * 31);
}

static void remember(struct stage *stage, enum sg_tone tone, const char *text)
{
    stage->view.messages = &(struct sg_message){text, tone};
    stage->view.message_count = 1;
    history_note(&stage->history, &stage->view);
    stage->view.message_count = 0;
}

TEST(lingering_harm_to_others_takes_one_remark_and_only_until_the_next)
{
    struct stage *stage = stage_new();
    remember(stage, SG_TONE_PLAIN, "The rat takes 1 fire damage.");
    assert_contains(draw(stage, plain), "\nThe rat takes 1 fire damage.  ");
    remember(stage, SG_TONE_BAD, "You take 1 poison damage.");
    remember(stage, SG_TONE_PLAIN, "The thief takes the key.");
    stage->view.turn++;
    remember(stage, SG_TONE_PLAIN, "The asp takes 12 venom damage.");
    remember(stage, SG_TONE_BAD, "You take 2 fire damage.");
    remember(stage, SG_TONE_PLAIN, "The bat takes 1 fire damage.");
    const char *screen = draw(stage, plain);
    assert_contains(screen, "\nYou take 1 poison damage. The thief takes the key.  ");
    assert_contains(screen, "\nYou take 2 fire damage. The bat takes 1 fire damage (+1 more).  ");
    assert_int_equal(stage->history.recent.count, 6);
    history_free(&stage->history);
    stage_free(stage);
}

TEST(creatures_that_share_a_letter_are_told_apart)
{
    struct stage *stage = stage_new();
    add_locusts(stage, beside(1, -2), 7);
    assert_contains(draw(stage, plain), "l locusts 7   ");
    add_locusts(stage, beside(-3, 0), 12);
    assert_contains(draw(stage, plain), "l locusts 7 2n1e ");
    assert_contains(stage->screen.bytes, "l locusts 12 3w ");
    stage_free(stage);
}

TEST(a_crowd_takes_the_sidebar_and_still_shows_its_statuses)
{
    struct stage *stage = stage_new();
    const struct sg_item poison = {.label = "poisoned", .color = SG_COLOR_VENOM, .turns = 3};
    for (int i = 0; i < MOST_THINGS; i++)
        add_locusts(stage, beside(i % 7 - 3, 1 + i / 7), i + 1)->statuses =
            (struct sg_items){&poison, .count = 1};
    assert_contains(draw(stage, plain), "l poisoned 15 ");
    assert_contains(stage->screen.bytes, "and 5 more");
    stage_free(stage);
}

TEST(each_state_of_a_creature_has_a_look_of_its_own)
{
    const struct sg_item poison = {.color = SG_COLOR_VENOM}, fire = {.color = SG_COLOR_FIRE};
    const struct sg_cell foe = {'l', SG_COLOR_SAND, SG_CREATURE | SG_HOSTILE};
    const struct sg_thing states[] = {
        {.cell = foe},
        {.cell = foe, .awake = true},
        {.cell = foe, .awake = true, .elite = true},
        {.cell = {'l', SG_COLOR_SAND, SG_CREATURE}, .awake = true},
        {.cell = foe, .awake = true, .statuses = {&poison, .count = 1}},
        {.cell = foe, .awake = true, .statuses = {&fire, .count = 1}},
    };
    for (int a = 0; a < COUNT_OF(states); a++) {
        for (int b = 0; b < a; b++) {
            style one = lighting_creature(&states[a], plain),
                  other = lighting_creature(&states[b], plain);
            assert_true(a < 4 ? (one ^ other) & EFFECTS : one ^ other);
            assert_int_not_equal(lighting_creature(&states[a], rich),
                                 lighting_creature(&states[b], rich));
        }
    }
}

static const char *pass_turn(struct stage *stage)
{
    stage->view.turn++;
    scene_advance(&stage->scene, &stage->view);
    return draw(stage, plain);
}

TEST(an_enemy_that_vanishes_leaves_a_mark_for_a_while_unless_it_died)
{
    struct stage *stage = stage_new();
    add_locusts(stage, beside(2, 0), 7);
    struct sg_event death = {SG_EVENT_DEATH, .whom = add_locusts(stage, beside(0, 2), 7)->id,
                             .name = ""};
    pass_turn(stage);
    clear_floor(stage);
    stage->view.events = &death;
    stage->view.event_count = 1;
    assert_contains(pass_turn(stage), "last seen");
    assert_int_equal(tile_at(stage, beside(2, 0)).glyph, MARK_LAST_SEEN);
    assert_int_equal(tile_at(stage, beside(0, 2)).glyph, '.');
    for (int i = 1; i < SIGHTING_TURNS; i++)
        assert_contains(pass_turn(stage), "last seen");
    assert_null(strstr(pass_turn(stage), "last seen"));
    stage_free(stage);
}

TEST(an_elite_with_a_long_name_keeps_its_affix)
{
    struct stage *stage = stage_new();
    struct sg_thing *locusts = add_locusts(stage, beside(2, 0), 7);
    locusts->label = "burning swarm of desert locusts";
    assert_contains(draw(stage, plain), " locusts 7");
    locusts->elite = true;
    assert_contains(draw(stage, plain), "l burning sw");
    stage_free(stage);
}

TEST(the_hunter_has_her_speed_her_turns_and_a_mark_at_the_edge)
{
    struct stage *stage = stage_new();
    struct sg_thing *hunter = add_locusts(stage, beside(0, 25), 0);
    hunter->hunter = true;
    stage->view.hunter_speed = 150;
    stage->view.hunter_turns = 17;
    assert_contains(draw(stage, plain), "speed 150%, here in 17 turns");
    assert_contains(stage->screen.bytes, ".lS.");
    stage_free(stage);
}

TEST(a_relic_is_named_under_the_map_as_it_acts)
{
    struct stage *stage = stage_new();
    const struct sg_item relic = {"Censer", "censer", .glyph = '{'};
    stage->view.relics = (struct sg_items){&relic, .count = 1};
    assert_contains(draw(stage, plain), "{ censer");
    assert_null(strstr(stage->screen.bytes, "- censer "));
    stage->view.events = &(struct sg_event){SG_EVENT_RELIC, .name = "Censer"};
    stage->view.event_count = 1;
    assert_contains(draw(stage, plain), "- censer ");
    stage_free(stage);
}

TEST(a_crowded_line_under_the_map_keeps_whole_words_and_the_most_urgent)
{
    struct stage *stage = stage_new();
    const struct sg_item relic = {"Darts", "dipped darts", .glyph = '{'};
    const struct sg_item swift = {.label = "swift", .turns = 15};
    stage->view.relics = (struct sg_items){&relic, .count = 1};
    stage->view.lists[SG_STATUSES] = (struct sg_items){&swift, .count = 1};
    stage->view.events = &(struct sg_event){SG_EVENT_RELIC, .name = "Darts"};
    stage->view.event_count = 1;
    stage->view.last_life = stage->view.in_peril = true;
    sg_text_add(&stage->scene.notice, "You stop: beetle in sight.");
    assert_contains(draw(stage, plain), "- NEXT BLOW COULD KILL - swift 15 --- Last life -+");
    assert_contains(stage->screen.bytes, "You stop: beetle in sight.");
    sg_text_free(&stage->scene.notice);
    stage_free(stage);
}

TEST(a_turn_with_too_much_to_say_keeps_its_wounds_in_sight)
{
    struct stage *stage = stage_new();
    struct sg_message said[13] = {{"The asp bites you for 3.", SG_TONE_BAD}};
    for (int i = 1; i < COUNT_OF(said); i++)
        said[i].text = i % 2 ? "You bruise the asp for 1." : "The asp is thrown back.";
    stage->view.messages = said;
    stage->view.message_count = COUNT_OF(said);
    history_note(&stage->history, &stage->view);
    assert_contains(draw(stage, plain), "(p: more) The asp bites you for 3. ");
    history_free(&stage->history);
    stage_free(stage);
}

TEST(a_shot_flies_and_lands_and_no_effect_hides_a_creature)
{
    struct stage *stage = stage_new();
    assert_int_equal(effects_length(&stage->view, rich), 0);
    struct sg_thing *foe = add_locusts(stage, beside(4, 0), 7);
    const struct sg_cue cues[] = {{SG_CUE_HIT, foe->at}, {SG_CUE_TURN_BACK, beside(0, 0)}};
    stage->view.events =
        &(struct sg_event){SG_EVENT_HURT, PLAYER_ID, foe->id, 5, "ranged", foe->at};
    stage->view.event_count = 1;
    stage->view.cues = cues;
    stage->view.cue_count = COUNT_OF(cues);
    struct text film = {0};
    sg_text_add(&film, "%s", draw(stage, rich));
    for (int frame = 1; frame <= effects_length(&stage->view, rich); frame++) {
        stage->scene.effect_frame = frame;
        sg_text_add(&film, "%s", draw(stage, rich));
        assert_int_equal(tile_at(stage, foe->at).glyph, 'l');
        assert_int_equal(tile_at(stage, beside(0, 0)).glyph, '@');
    }
    const char *leaves = strstr(film.bytes, "@-..l"), *arrives = strstr(film.bytes, "@..-l");
    assert_true(leaves && arrives && leaves < arrives && strstr(arrives, "-5"));
    assert_contains(film.bytes, "'");
    sg_text_free(&film);
    stage_free(stage);
}

TEST(a_frame_that_is_skipped_looks_like_the_one_before)
{
    struct stage *stage = stage_new();
    struct sg_thing *foe = add_locusts(stage, beside(4, 0), 7);
    stage->view.events =
        &(struct sg_event){SG_EVENT_HURT, PLAYER_ID, foe->id, 5, "ranged", foe->at};
    stage->view.cues = &(struct sg_cue){SG_CUE_HIT, foe->at};
    stage->view.event_count = stage->view.cue_count = 1;
    int length = effects_length(&stage->view, rich), next = 1, skipped = 0;
    char *shown = NULL;
    for (int frame = 1; frame <= length; frame++) {
        stage->scene.effect_frame = frame;
        const char *screen = draw(stage, rich);
        if (frame == next) {
            free(shown);
            shown = sg_copy_string(screen);
            next = effects_next_frame(&stage->view, rich, frame);
        } else {
            assert_string_equal(screen, shown);
            skipped++;
        }
    }
    assert_true(skipped > 0);
    assert_int_equal(next, length + 1);
    free(shown);
    stage_free(stage);
}

TEST(a_blast_spreads_from_the_middle_of_what_it_made)
{
    struct stage *stage = stage_new();
    struct sg_event flames[3];
    for (int i = 0; i < COUNT_OF(flames); i++)
        flames[i] = (struct sg_event){SG_EVENT_APPEAR, .name = "Fire", .at = beside(i - 1, -3)};
    stage->view.events = flames;
    stage->view.event_count = COUNT_OF(flames);
    for (int radius = 1; radius <= 2; radius++) {
        stage->scene.effect_frame = radius;
        draw(stage, rich);
        assert_int_equal(tile_at(stage, beside(radius, -3)).glyph, '-');
        assert_int_equal(tile_at(stage, beside(3 - radius, -3)).glyph, '.');
    }
    stage_free(stage);
}

/* Covers a few cells with one of any kind. */
static void scribble(struct stage *stage, struct random *dice)
{
    static const uint16_t kinds[] = {0,
                                     SG_KNOWN,
                                     SG_KNOWN,
                                     SG_KNOWN | SG_IN_SIGHT,
                                     SG_KNOWN | SG_WALL,
                                     SG_KNOWN | SG_PIT,
                                     SG_OUTLINE,
                                     SG_TREASURE,
                                     SG_KNOWN | SG_STAIRS,
                                     SG_KNOWN | SG_SHOP,
                                     SG_KNOWN | SG_LOOT | SG_CLOSED,
                                     SG_KNOWN | SG_LOOT};
    struct sg_cell cell = {"#.="[sg_random_between(dice, 0, 2)],
                           (uint8_t)sg_random_between(dice, 0, SG_COLORS - 1),
                           kinds[sg_random_between(dice, 0, COUNT_OF(kinds) - 1)]};
    int length = sg_random_between(dice, 1, 4);
    int start = sg_random_between(dice, 0, stage->view.width * stage->view.height - length);
    for (int i = 0; i < length; i++)
        stage->cells[start + i] = cell;
}

TEST(a_cached_minimap_is_the_same_as_a_fresh_one_whatever_changes)
{
    const struct medium media[] = {plain,
                                   lean,
                                   rich,
                                   {.rich = true, .unicode = true},
                                   {.rich = true, .unicode = true, .light = true}};
    struct stage *stage = stage_new();
    struct sg_view *view = &stage->view;
    struct minimap_cache cache = {0};
    struct canvas fresh = {0}, *cached = &stage->canvas;
    struct rect area = {1, 1, 9, 4};
    struct random dice = {1};
    view->width = view->height = 20;
    view->palette.memory = 60;
    for (int i = 0; i < 6000; i++) {
        if (i % 100 == 0)
            clear_floor(stage);
        int *sizes[] = {&view->width, &view->height, &area.w, &area.h};
        int choice = sg_random_between(&dice, 0, 60);
        if (choice < COUNT_OF(sizes))
            *sizes[choice] = sg_random_between(&dice, 3, 24);
        else if (choice == COUNT_OF(sizes))
            fresh.medium = cached->medium = media[i % COUNT_OF(media)];
        else if (choice == COUNT_OF(sizes) + 1)
            view->palette.wall_middle = (uint8_t)sg_random_between(&dice, 16, 255);
        else
            scribble(stage, &dice);
        canvas_reset(&fresh, 24, 24);
        canvas_reset(cached, 24, 24);
        minimap_draw(view, NULL, &fresh, area);
        minimap_draw(view, &cache, cached, area);
        assert_true(canvas_same_tiles(fresh.tiles, cached->tiles, 24 * 24));
    }
    minimap_cache_free(&cache);
    canvas_free(&fresh);
    stage_free(stage);
}

TEST(a_drop_parts_rooms_on_the_minimap_as_a_wall_does)
{
    const uint16_t partitions[] = {SG_WALL, SG_PIT};
    struct stage *stage = stage_new();
    for (int i = 0; i < COUNT_OF(partitions); i++) {
        for (int y = 0; y < HEIGHT; y++)
            cell_at(stage, (struct sg_point){5, y})->flags = SG_KNOWN | partitions[i];
        canvas_reset(&stage->canvas, WIDTH / 4, HEIGHT / 4);
        minimap_draw(&stage->view, NULL, &stage->canvas,
                     (struct rect){0, 0, WIDTH / 4, HEIGHT / 4});
        for (int x = 0; x < 3; x++)
            assert_int_equal(canvas_row(&stage->canvas, 2)[x].glyph, "#.#"[x]);
    }
    stage_free(stage);
}

TEST(a_row_is_lit_as_its_cells_are_one_by_one)
{
    enum { MARGIN = 3, LENGTH = WIDTH + 2 * MARGIN };
    struct stage *stage = stage_new();
    struct random dice = {1};
    for (int i = 0; i < 1000; i++)
        scribble(stage, &dice);
    stage->view.at = beside(20, 20); /* on remembered ground, as in a damaged recording */
    struct lighting lighting = lighting_of(&stage->view, rich);
    for (int y = -1; y <= HEIGHT; y++) {
        struct tile row[LENGTH];
        lighting_row(&lighting, (struct sg_point){-MARGIN, y}, LENGTH, row);
        for (int x = 0; x < LENGTH; x++) {
            struct tile alone = lighting_tile(&lighting, (struct sg_point){x - MARGIN, y});
            assert_true(canvas_same_tiles(&row[x], &alone, 1));
        }
    }
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(torchlight_fades_to_its_edge_in_the_colours_of_the_floor),
        cmocka_unit_test(on_white_no_lit_wall_is_the_colour_of_the_ground),
        cmocka_unit_test(goals_show_on_the_map_or_at_its_edge_and_the_stairs_have_their_price),
        cmocka_unit_test(the_price_of_the_stairs_counts_the_crystals_that_are_still_needed),
        cmocka_unit_test(a_tour_of_many_crystals_goes_from_each_to_the_nearest),
        cmocka_unit_test(lingering_harm_to_others_takes_one_remark_and_only_until_the_next),
        cmocka_unit_test(creatures_that_share_a_letter_are_told_apart),
        cmocka_unit_test(a_crowd_takes_the_sidebar_and_still_shows_its_statuses),
        cmocka_unit_test(each_state_of_a_creature_has_a_look_of_its_own),
        cmocka_unit_test(an_enemy_that_vanishes_leaves_a_mark_for_a_while_unless_it_died),
        cmocka_unit_test(an_elite_with_a_long_name_keeps_its_affix),
        cmocka_unit_test(the_hunter_has_her_speed_her_turns_and_a_mark_at_the_edge),
        cmocka_unit_test(a_relic_is_named_under_the_map_as_it_acts),
        cmocka_unit_test(a_shot_flies_and_lands_and_no_effect_hides_a_creature),
        cmocka_unit_test(a_frame_that_is_skipped_looks_like_the_one_before),
        cmocka_unit_test(a_blast_spreads_from_the_middle_of_what_it_made),
        cmocka_unit_test(a_crowded_line_under_the_map_keeps_whole_words_and_the_most_urgent),
        cmocka_unit_test(a_cached_minimap_is_the_same_as_a_fresh_one_whatever_changes),
        cmocka_unit_test(a_drop_parts_rooms_on_the_minimap_as_a_wall_does),
        cmocka_unit_test(a_row_is_lit_as_its_cells_are_one_by_one),
        cmocka_unit_test(a_turn_with_too_much_to_say_keeps_its_wounds_in_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
