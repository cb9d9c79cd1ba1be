#include "tui/play/powers.h"

#include "base/number.h"
#include "command/cell.h"
#include "command/power.h"
#include "command/target.h"
#include "tui/play/act.h"
#include "tui/play/direction_prompt.h"
#include "tui/scene/preview.h"
#include "tui/widgets/menu.h"

static enum action key_of(int index)
{
    return index < POWER_KEYS ? DO_POWER + index : DO_POWERS;
}

/* Each creature is drawn again where it was. The player is an O, as on the minimap. */
static void draw_past(const struct scene *scene, struct canvas *canvas,
                      const struct sg_preview *past)
{
    for (int i = 0; i < past->hit_count; i++) {
        const struct sg_hit *hit = &past->hits[i];
        struct sg_point now = scene_place(scene, hit->at);
        if (!sg_same_point(hit->at, hit->lands) && !sg_same_point(hit->at, scene->view->at))
            canvas_restyle(canvas, now, FADED);
    }
    for (int i = 0; i < past->hit_count; i++) {
        const struct sg_hit *hit = &past->hits[i];
        struct sg_point then = scene_place(scene, hit->lands);
        if (!sg_same_point(hit->at, scene->view->at))
            canvas_put(canvas, then.x, then.y, SG_COLOR_MAGIC | REVERSE,
                       view_cell(scene->view, hit->at).glyph);
    }
    struct sg_point place = scene_place(scene, past->lands);
    canvas_put(canvas, place.x, place.y, SG_COLOR_CRYSTAL | REVERSE, 'O');
}

static void tell_past(const struct sg_view *view, const struct sg_power *power,
                      const struct sg_preview *past, struct text *out)
{
    if (past->in_peril)
        sg_text_add(out, "YOU COULD STILL DIE. ");
    sg_text_add(out, "Back to where the O is, with %d health", past->hp);
    if (past->hp != view->hp)
        sg_text_add(out, " (now %d)", view->hp);
    sg_text_add(out, ", for %d s", power_seconds(power));
    if (past->sand_ms > power->price_ms)
        sg_text_add(out, " and the %d s just gained",
                    sg_whole_seconds(past->sand_ms - power->price_ms));
    sg_text_add(out, ". ");
    if (past->threat && !past->in_peril)
        sg_text_add(out, "Staying there would cost up to %d. ", past->threat);
    for (int i = 0; i < past->hit_count; i++) {
        const struct sg_thing *thing = target_at(view, past->hits[i].at);
        if (thing && thing->max_hp && past->hits[i].healing)
            sg_text_add(out, "%s%s is back at %d. ", thing->proper ? "" : "The ", thing->label,
                        thing->hp + past->hits[i].healing);
    }
    sg_text_add(out, "The dice go back too.");
}

static void draw_prompt(struct play *play, struct sg_command command)
{
    const struct sg_view *view = play->scene.view;
    const struct sg_power *power = &view->powers[command.index];
    const struct sg_preview *preview = act_preview(play, command);
    play->scene.focus = &preview->lands;
    struct canvas *canvas = ui_begin(play->ui);
    play->scene.focus = NULL;
    struct text words = {0};
    if (power->undoes && preview->result != SG_REFUSED) {
        draw_past(&play->scene, canvas, preview);
        tell_past(view, power, preview, &words);
    } else {
        preview_draw(&play->scene, canvas, preview);
        preview_tell(view, preview, &words);
        sg_text_add(&words, "%s", preview->result == SG_REFUSED ? "" : power->description);
    }
    preview_write(canvas, preview->in_peril ? SG_COLOR_FIRE : PLAIN, sg_text_string(&words));
    sg_text_free(&words);
    char *keys = sg_format("{%s} or Enter: pay %d s|{cancel} back",
                           keymap_actions[key_of(command.index)].name, power_seconds(power));
    ui_bar(play->ui, power->label, keys);
    free(keys);
}

void powers_use(struct play *play, int index)
{
    const struct sg_view *view = play->scene.view;
    struct sg_command command = {.verb = SG_POWER, .index = index};
    bool ready = index < view->power_count && view->powers[index].ready;
    if (ready && view->powers[index].directed) {
        direction_prompt_power(play, index);
        return;
    }
    if (!ready || act_preview(play, command)->result == SG_REFUSED) {
        act_do(play, command); /* the game says why not */
        return;
    }
    struct input input;
    do {
        draw_prompt(play, command);
        input = ui_key(play->ui);
    } while (!input.key);
    if (input.action == key_of(index) || ui_accepts(input))
        act_do(play, command);
}

void powers_menu(struct play *play)
{
    const struct sg_view *view = play->scene.view;
    if (!view->power_count) {
        powers_use(play, 0);
        return;
    }
    struct menu menu = {.title = "Powers of the glass: each use on a floor doubles a price",
                        .name = "Powers",
                        .keys = "Up/Down read|Enter or letter: see what it would do|Esc back",
                        .width = 64};
    for (int i = 0; i < view->power_count; i++) {
        const struct sg_power *power = &view->powers[i];
        char *note =
            sg_format("%-4s%4d s",
                      i < POWER_KEYS ? keymap_key(&play->ui->settings.keymap, key_of(i)).text : "",
                      power_seconds(power));
        menu_add(&menu, (struct menu_row){menu_letter(i), power->ready ? PLAIN : FADED,
                                          power->label, note, power->description, i});
        free(note);
    }
    bool chosen = menu_choose(&menu, play->ui);
    menu_clear(&menu);
    if (chosen)
        powers_use(play, menu.at);
}

bool powers_offer(struct play *play)
{
    int index = power_to_offer(play->scene.view);
    if (index < 0)
        return false;
    const struct sg_power *power = &play->scene.view->powers[index];
    scene_say(&play->scene, "%s: see where %s leads (%d s)",
              keymap_key(&play->ui->settings.keymap, key_of(index)).text, power->label,
              power_seconds(power));
    return true;
}
