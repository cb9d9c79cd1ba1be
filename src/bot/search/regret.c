/* When to turn back. The bot remembers how much health it expected to keep, at each of its last few
 * actions. If things have gone worse than that by more than the price, it goes back and tries
 * something else, since the same actions would meet the same dice. */
#include "base/number.h"
#include "bot/budget.h"
#include "bot/search/state.h"
#include "bot/search/worth.h"
#include "command/cell.h"

enum { LOST_GROUND_COST = 1500, FOE_HEALING_COST = 400, RESCUE_WORTH = 90000 };

void search_remember(struct searcher *searcher, struct sg_command command, int expected_loss)
{
    const struct sg_view *view = searcher->view;
    struct floor_notes *notes = &searcher->notes;
    memmove(notes->past + 1, notes->past, sizeof notes->past - sizeof *notes->past);
    notes->past[0] = (struct moment){view->at, view->hp, expected_loss, command};
    notes->regret -= notes->regret > 0;
}

const struct sg_command *search_regretted(const struct searcher *searcher)
{
    const struct floor_notes *notes = &searcher->notes;
    return notes->regret && sg_same_point(notes->regretted.at, searcher->view->at)
               ? &notes->regretted.command
               : NULL;
}

/* The action that cost the most health; or if death is near, the earliest that can be undone. What
 * it went for is given up. */
static void blame(struct searcher *searcher, const struct moment *earliest, bool doomed)
{
    struct floor_notes *notes = &searcher->notes;
    notes->regretted = *earliest;
    notes->regret = REMEMBERED_MOMENTS + 1;
    int hp = searcher->view->hp, most = 0;
    for (const struct moment *moment = notes->past; moment <= earliest && !doomed; moment++) {
        if (moment->hp - hp > most) {
            most = moment->hp - hp;
            notes->regretted = *moment;
        }
        hp = moment->hp;
    }
    struct sg_point ahead = sg_step(notes->regretted.at, notes->regretted.command.direction);
    if (notes->regretted.command.verb == SG_MOVE && view_has_cell(searcher->view, ahead))
        notes->browsed[cell_index(searcher->view, ahead)] = true;
}

/* Of the moments that look like the one that a power leads to, the earliest. */
static const struct moment *moment_of(const struct floor_notes *notes,
                                      const struct sg_preview *preview)
{
    for (int i = REMEMBERED_MOMENTS - 1; i >= 0; i--)
        if (sg_same_point(notes->past[i].at, preview->lands) && notes->past[i].hp == preview->hp)
            return &notes->past[i];
    return NULL;
}

/* What comes into sight would have come anyway, so only health that is already lost, and a death
 * that is near, can be won back. */
static int gain_of(const struct sg_view *view, const struct sg_preview *preview,
                   const struct moment *then, int expected_loss)
{
    int wounds = worth_of_health(preview->hp) - worth_of_health(view->hp);
    int gain = wounds + expected_loss - then->expected_loss;
    gain =
        sg_min(gain, wounds + (expected_loss < DOOM_LOSS ? -sg_min(then->expected_loss, wounds) / 2
                                                         : RESCUE_WORTH));
    for (int i = 0; i < preview->hit_count; i++)
        gain -= FOE_HEALING_COST * preview->hits[i].healing;
    return gain - bot_felt_cost(view, preview->sand_ms) - LOST_GROUND_COST;
}

bool search_turn_back(struct searcher *searcher, int expected_loss, struct sg_command *command)
{
    const struct sg_view *view = searcher->view;
    struct floor_notes *notes = &searcher->notes;
    if (!view->in_peril) /* playouts die far more often than the bot does */
        expected_loss = sg_min(expected_loss, DOOM_LOSS - 1);
    int most_hp = view->hp;
    for (int i = 0; i < REMEMBERED_MOMENTS; i++)
        most_hp = sg_max(most_hp, notes->past[i].hp);
    int hope = worth_of_health(most_hp) - worth_of_health(view->hp) +
               (expected_loss < DOOM_LOSS ? 0 : expected_loss);
    for (int i = 0; i < view->power_count; i++) {
        const struct sg_power *power = &view->powers[i];
        struct sg_command undo = {SG_POWER, .index = i, .confirmed = true};
        if (!power->undoes || !bot_may_pay_for(view, power) ||
            hope < bot_felt_cost(view, power->price_ms))
            continue;
        const struct sg_preview *preview = sg_game_preview(searcher->game, &undo);
        const struct moment *then = preview->result == SG_DONE ? moment_of(notes, preview) : NULL;
        if (!then || gain_of(view, preview, then, expected_loss) <= 0)
            continue;
        blame(searcher, then, expected_loss >= DOOM_LOSS);
        size_t kept = (size_t)(notes->past + REMEMBERED_MOMENTS - (then + 1));
        memmove(notes->past, then + 1, kept * sizeof *then);
        memset(notes->past + kept, 0, sizeof notes->past - kept * sizeof *then);
        *command = undo;
        return true;
    }
    return false;
}
