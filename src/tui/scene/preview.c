#include "tui/scene/preview.h"

#include "base/memory.h"
#include "command/cell.h"
#include "command/target.h"

enum { MOST_HITS_IN_FULL = 2 };

/* A path has no glyph of its own, which a monster might share: the ground keeps its, in reverse. */
static void draw_path(const struct scene *scene, struct canvas *canvas, struct sg_point cell)
{
    const unsigned notable = SG_CREATURE | SG_WALL | SG_MARKED;
    if (!(view_cell(scene->view, cell).flags & notable) && !sg_same_point(cell, scene->view->at))
        canvas_restyle(canvas, scene_place(scene, cell),
                       SG_COLOR_CRYSTAL | REVERSE | IN_HUE(canvas->medium.light ? 80 : 37));
}

void preview_draw(const struct scene *scene, struct canvas *canvas,
                  const struct sg_preview *preview)
{
    for (int i = 0; i < preview->cell_count; i++)
        draw_path(scene, canvas, preview->cells[i]);
    for (int i = 0; i < preview->hit_count; i++) {
        const struct sg_hit *hit = &preview->hits[i];
        struct sg_point lands = scene_place(scene, hit->lands);
        /* Where something would land, there is a faint likeness of it. */
        if (!sg_same_point(hit->lands, hit->at) && !sg_same_point(hit->lands, scene->view->at))
            canvas_put(canvas, lands.x, lands.y, SG_COLOR_FIRE | ITALIC | UNDERLINE,
                       view_cell(scene->view, hit->at).glyph);
        canvas_restyle(canvas, scene_place(scene, hit->at),
                       (hit->most || hit->may_die ? SG_COLOR_FIRE : SG_COLOR_PLANT) | REVERSE);
    }
}

const char *preview_label(const struct sg_view *view, struct sg_point cell)
{
    const struct sg_thing *thing = target_at(view, cell);
    for (int i = 0; !thing && i < view->landmark_count; i++)
        if (sg_same_point(view->landmarks[i].at, cell))
            return view->landmarks[i].label;
    return thing ? thing->label : NULL;
}

static void tell_range(int least, int most, struct text *out)
{
    sg_text_add(out, least == most ? "%d damage" : "%d-%d damage", least, most);
}

/* The player's damage is left to tell_danger(). */
static void tell_hit(const struct sg_thing *thing, const struct sg_hit *hit, struct text *out)
{
    struct text facts = {0};
    if (thing && hit->most) {
        sg_text_add(&facts, ", ");
        tell_range(hit->least, hit->most, &facts);
        if (!hit->may_die || hit->falls)
            sg_text_add(&facts, " of %d", thing->hp);
    }
    if (hit->healing)
        sg_text_add(&facts, ", healed by %d", hit->healing);
    if (hit->status && !hit->dies)
        sg_text_add(&facts, ", %s", hit->status);
    if (hit->falls)
        sg_text_add(&facts, ", into the pit");
    else if (!sg_same_point(hit->lands, hit->at) && !hit->dies)
        sg_text_add(&facts, ", moved %d", sg_steps_between(hit->at, hit->lands));
    if (thing && hit->may_die)
        sg_text_add(&facts, ", %s%s %s it", facts.length ? "which " : "",
                    hit->dies ? "will" : "may", thing->cell.flags & SG_CREATURE ? "kill" : "break");
    const char *list = facts.length ? facts.bytes + strlen(", ") : "no effect";
    if (thing && (facts.length || !target_is_ally(thing->cell)))
        sg_text_add(out, "%s%s: %s. ",
                    thing->proper                 ? ""
                    : target_is_ally(thing->cell) ? "Your "
                                                  : "The ",
                    thing->label, list);
    else if (facts.length)
        sg_text_add(out, "You: %s. ", list);
    sg_text_free(&facts);
}

static void tell_danger(const struct sg_preview *preview, struct text *out)
{
    if (preview->back_most) {
        sg_text_add(out, "You take ");
        tell_range(preview->back_least, preview->back_most, out);
        sg_text_add(out, ". ");
    }
    if (preview->threat > preview->back_most)
        sg_text_add(out, "You risk %d damage this turn. ", preview->threat);
}

void preview_tell_cost(const struct sg_preview *preview, struct text *out)
{
    if (preview->result == SG_REFUSED) {
        sg_text_add(out, "%s", preview->text);
        return;
    }
    int tenths = abs(preview->sand_ms) / 100;
    if (tenths)
        sg_text_add(out, "%s %d.%d s", preview->sand_ms > 0 ? "Costs" : "Gains", tenths / 10,
                    tenths % 10);
    if (preview->energy)
        sg_text_add(out, "%s %d energy",
                    !tenths                ? "Costs"
                    : preview->sand_ms > 0 ? " and"
                                           : " and costs",
                    preview->energy);
    if (tenths || preview->energy)
        sg_text_add(out, ". ");
}

static bool is_sure_kill(const struct sg_view *view, const struct sg_preview *preview, int index)
{
    const struct sg_thing *thing = target_of_hit(view, preview, &preview->hits[index]);
    return preview->hits[index].dies && thing && thing->cell.flags & SG_HOSTILE;
}

static struct text hit_words(const struct sg_view *view, const struct sg_preview *preview,
                             int index)
{
    struct text words = {0};
    tell_hit(target_of_hit(view, preview, &preview->hits[index]), &preview->hits[index], &words);
    return words;
}

/* Hits that read alike are told once, at the first of them, with their number. */
static void tell_alike(const struct sg_view *view, const struct sg_preview *preview, int index,
                       struct text *out)
{
    struct text words = hit_words(view, preview, index);
    int earlier = 0, alike = 0;
    for (int i = 0; i < preview->hit_count && words.length; i++) {
        struct text other = hit_words(view, preview, i);
        bool same = strcmp(sg_text_string(&other), words.bytes) == 0;
        alike += same;
        earlier += same && i < index;
        sg_text_free(&other);
    }
    if (alike == 1)
        sg_text_add(out, "%s", words.bytes);
    else if (alike && !earlier)
        sg_text_add(out, "%.*s (x%d). ", (int)(words.length - strlen(". ")), words.bytes, alike);
    sg_text_free(&words);
}

void preview_tell(const struct sg_view *view, const struct sg_preview *preview, struct text *out)
{
    /* There are only two rows, so what concerns the player comes before a long list of hits. */
    if (preview->in_peril)
        sg_text_add(out, "YOU COULD DIE. ");
    preview_tell_cost(preview, out);
    tell_danger(preview, out);
    int deaths = 0;
    for (int i = 0; i < preview->hit_count; i++)
        deaths += is_sure_kill(view, preview, i);
    bool crowded = preview->hit_count > MOST_HITS_IN_FULL && deaths > 1;
    if (crowded)
        sg_text_add(out, "Kills %d foes. ", deaths);
    for (int i = 0; i < preview->hit_count; i++)
        if (!crowded || !is_sure_kill(view, preview, i))
            tell_alike(view, preview, i, out);
}

/* Whole sentences are dropped from the end. The caller frees the result. */
static char *fitted(const char *words, struct rect area)
{
    char *shown = sg_copy_string(words);
    for (int end = (int)strlen(words) - 1; end > 0 && canvas_rows(shown, area.w) > area.h; end--)
        if (words[end - 1] == '.' && words[end] == ' ') {
            free(shown);
            shown = sg_format("%.*s ...", end, words);
        }
    return shown;
}

void preview_write(struct canvas *canvas, style look, const char *words)
{
    struct rect area = {0, canvas->height - canvas->log_rows, canvas->width, canvas->log_rows - 1};
    canvas_fill(canvas, area, PLAIN, ' ');
    char *shown = fitted(words, area);
    canvas_flow(&(struct flow){canvas, area, 0, 0}, look, shown);
    free(shown);
}
