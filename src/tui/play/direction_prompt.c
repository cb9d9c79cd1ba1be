#include "tui/play/direction_prompt.h"

#include "command/cell.h"
#include "command/power.h"
#include "tui/play/act.h"
#include "tui/scene/preview.h"

static bool is_risky(const struct sg_view *view, const struct sg_preview *preview)
{
    unsigned landing = view_cell(view, preview->lands).flags;
    return preview->threat || preview->stumbles || preview->result == SG_CONFIRM ||
           landing & (SG_MARKED | SG_HAZARD) || !(landing & SG_IN_SIGHT);
}

static wchar_t key_mark(const struct play *play, enum sg_direction way)
{
    struct key_name key = keymap_key(&play->ui->settings.keymap, DO_STEP + way);
    return key.text[1] ? L'o' : key.text[0];
}

/* An arrow where the terminal has them, since a letter on open ground looks like a monster. */
static wchar_t landing_mark(const struct play *play, struct medium medium, enum sg_direction way)
{
    return medium.unicode ? L"↑↗→↘↓↙←↖"[way - SG_N] : key_mark(play, way);
}

/* Marks each landing, and stores its place on the screen. */
static void draw_landings(struct play *play, struct sg_point places[SG_DIRECTIONS])
{
    struct canvas *canvas = ui_begin(play->ui);
    const struct sg_view *view = play->scene.view;
    struct text words = {0};
    bool possible = false, any_risk = false;
    for (enum sg_direction way = SG_N; way <= SG_NW; way++) {
        const struct sg_preview *preview =
            act_preview(play, (struct sg_command){.verb = SG_ROLL, .direction = way});
        bool refused = preview->result == SG_REFUSED, risky = is_risky(view, preview);
        if (!possible) {
            sg_text_clear(&words);
            preview_tell_cost(preview, &words);
        }
        places[way] = NOWHERE;
        if (refused || sg_same_point(preview->lands, view->at))
            continue;
        places[way] = scene_place(&play->scene, preview->lands);
        canvas_put(canvas, places[way].x, places[way].y,
                   (risky ? SG_COLOR_BLOOD : SG_COLOR_PLANT) | REVERSE,
                   risky ? L'!' : landing_mark(play, canvas->medium, way));
        possible = true;
        any_risk |= risky;
    }
    if (possible)
        sg_text_add(
            &words, "Nothing can hurt you on the way.%s",
            any_risk ? " A landing marked ! is out of sight, or has a stumble, a blow or a hazard."
                     : "");
    preview_write(canvas, possible ? PLAIN : SG_COLOR_FIRE, sg_text_string(&words));
    sg_text_free(&words);
}

static bool clicked_landing(struct input input, const struct sg_point places[SG_DIRECTIONS],
                            enum sg_direction *way)
{
    for (*way = SG_N; input.key == K_CLICK && *way <= SG_NW; ++*way)
        if (sg_same_point(places[*way], input.at))
            return true;
    return false;
}

void direction_prompt_roll(struct play *play)
{
    struct sg_point places[SG_DIRECTIONS];
    struct input input;
    do {
        draw_landings(play, places);
        ui_bar(play->ui, "Roll", "{move} or a diagonal: roll that way|{cancel} back");
        input = ui_key(play->ui);
    } while (!input.key);
    enum sg_direction way;
    if (keymap_direction(input.action, &way) || clicked_landing(input, places, &way))
        act_do(play, (struct sg_command){.verb = SG_ROLL, .direction = way});
}

void direction_prompt_run(struct play *play)
{
    struct input input;
    do {
        ui_begin(play->ui);
        ui_bar(play->ui, "Run", "{move} or a diagonal: run that way|{cancel} back");
        input = ui_key(play->ui);
    } while (!input.key);
    enum sg_direction way;
    if (keymap_direction(input.action, &way))
        act_journey(play, (struct sg_command){.verb = SG_RUN, .direction = way});
}

/* Shows the tunnel, and adds the key to those that end alike. Returns the look for the key. */
static style draw_tunnel(const struct scene *scene, struct canvas *canvas, enum sg_direction way,
                         int digs, struct text keys[BREACHES])
{
    static const style looks[] = {SG_COLOR_PLANT, SG_COLOR_SHADOW, SG_COLOR_BLOOD};
    enum breach breach = power_breach(scene->view, way, digs);
    struct sg_point at = scene->view->at;
    for (int i = 0; i < digs; i++) {
        at = sg_step(at, way);
        if (breach == BREACH_OPEN)
            canvas_restyle(canvas, scene_place(scene, at), looks[breach] | REVERSE);
    }
    sg_text_add(&keys[breach], " %s", keymap_key(&scene->settings->keymap, DO_STEP + way).text);
    return looks[breach];
}

/* Marks each neighbour that the power would do something to with the key that points there. */
static void draw_power(struct play *play, int index, struct sg_point places[SG_DIRECTIONS])
{
    struct canvas *canvas = ui_begin(play->ui);
    const struct sg_view *view = play->scene.view;
    const struct sg_power *power = &view->powers[index];
    struct text keys[BREACHES] = {0}, words = {0};
    bool possible = false, digs = false;
    for (enum sg_direction way = SG_N; way <= SG_NW; way++) {
        const struct sg_preview *preview =
            act_preview(play, (struct sg_command){SG_POWER, way, .index = index});
        places[way] = NOWHERE;
        if (preview->result == SG_REFUSED)
            continue;
        style look = preview->digs ? draw_tunnel(&play->scene, canvas, way, preview->digs, keys)
                                   : SG_COLOR_SAND;
        places[way] = scene_place(&play->scene, sg_step(view->at, way));
        canvas_put(canvas, places[way].x, places[way].y, look | REVERSE, key_mark(play, way));
        possible = true;
        digs |= preview->digs > 0;
    }
    sg_text_add(&words, possible ? "Costs %d s. " : "It would do nothing from here. ",
                power_seconds(power));
    for (enum breach breach = 0; breach < BREACHES; breach++) {
        if (keys[breach].length)
            sg_text_add(&words, "%s:%s. ", power_breach_words(breach), keys[breach].bytes);
        sg_text_free(&keys[breach]);
    }
    sg_text_add(&words, "%s",
                digs ? "An unseen passage or a drawn room's wall would stop it."
                     : power->description);
    preview_write(canvas, possible ? PLAIN : SG_COLOR_FIRE, words.bytes);
    sg_text_free(&words);
    ui_bar(play->ui, power->label, "{move} or a diagonal: which way?|{cancel} back");
}

void direction_prompt_power(struct play *play, int index)
{
    struct sg_point places[SG_DIRECTIONS];
    struct input input;
    do {
        draw_power(play, index, places);
        input = ui_key(play->ui);
    } while (!input.key);
    enum sg_direction way;
    if (keymap_direction(input.action, &way) || clicked_landing(input, places, &way))
        act_do(play, (struct sg_command){SG_POWER, way, .index = index});
}
