/* Damage, Health, Heal and Energy: the numbers, and what the player is told of them. */
#include "support/observe.h"
#include "support/props.h"

#define NO_EFFECT "no effect"
#define CUT(amount) SELF_SKILL("Cut", DAMAGE(amount, "fire"))
#define URN ENTITY("Urn", "<Look label='urn'/><Obstacle/><Health max='5'/><Immune harm='poison'/>")
#define TESTER(parts) "<entity name='Tester' merge='true'>" parts "</entity>"

static struct sg_command skill(const struct arena *arena, const char *name, struct sg_point at)
{
    return COMMAND(SG_SKILL, .index = arena_find(arena, SG_SKILLS, name), .target = at);
}

/* The last command's first event of this kind, or one with no `whom`. */
static struct sg_event event_of(const struct arena *arena, enum sg_event_kind kind)
{
    for (int i = 0; i < arena->view->event_count; i++)
        if (arena->view->events[i].kind == kind)
            return arena->view->events[i];
    return (struct sg_event){.name = ""};
}

/* The damage that a skill does to the Dummy east of the player. */
static int dealt_by(struct arena *arena, const char *name)
{
    int before = arena_wounds(arena, "Dummy");
    arena_use(arena, name, AT(2, 1));
    return arena_wounds(arena, "Dummy") - before;
}

TEST(each_bonus_adds_to_its_own_kind_of_blow)
{
    STAGE("@d", .holds = "Jab Shot Spark Brand Drill",
          .xml = XML(
              AIMED_SKILL("Jab", DAMAGE(2, "melee")), AIMED_SKILL("Shot", DAMAGE(2, "ranged")),
              AIMED_SKILL("Spark", DAMAGE(2, "fire")), GEAR("Brand", "melee", DAMAGE(4, "fire")),
              TRAIT("Drill", "<Bonus melee='1' ranged='3'/>")));
    assert_int_equal(dealt_by(arena, "Jab"), 2 + 1);
    assert_int_equal(dealt_by(arena, "Shot"), 2 + 3);
    assert_int_equal(dealt_by(arena, "Spark"), 2);
    /* A weapon in the hand is a melee weapon, whatever harm it does. */
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_wounds(arena, "Dummy"), 10 + 4 + 1);
}

TEST(percentages_of_damage_add_up_and_spare_what_one_does_to_oneself)
{
    STAGE("@f", "f=Frail", "Blast Cut Fury",
          XML(HEIR("Frail", "Dummy", "<Health max='1000'/><Bonus frailty='25'/>"), CUT(60),
              AIMED_SKILL("Blast", DAMAGE(200, "fire")), TRAIT("Fury", "<Bonus damage='50'/>")));
    arena_use(arena, "Blast", AT(2, 1));
    assert_int_equal(arena_wounds(arena, "Frail"), 350);
    arena_use(arena, "Cut", SELF);
    assert_int_equal(arena_hurt(arena), 60);
}

TEST(a_blow_is_at_most_ten_times_as_strong_and_never_under_one)
{
    STAGE("@d ft", "f=Frail t=Tough", "Blast Jab Palsy",
          XML(HEIR("Frail", "Dummy", "<Health max='9000'/><Bonus frailty='1000'/>"),
              HEIR("Tough", "Dummy", "<Bonus frailty='-500'/>"),
              TRAIT("Palsy", "<Bonus melee='-9'/>"), AIMED_SKILL("Blast", DAMAGE(200, "fire")),
              AIMED_SKILL("Jab", DAMAGE(2, "melee"))));
    arena_use(arena, "Blast", AT(1, 2));
    assert_int_equal(arena_wounds(arena, "Frail"), 2000);
    arena_use(arena, "Blast", AT(2, 2));
    assert_int_equal(arena_wounds(arena, "Tough"), 1);
    assert_contains(arena_describe_item(arena, SG_SKILLS, "Jab"), "Deals 1 melee");
    /* Two weaknesses do not make a strength. */
    arena_use(arena, "Jab", AT(2, 2));
    assert_int_equal(arena_wounds(arena, "Tough"), 2);
}

TEST(armour_stops_blows_and_shots_but_for_one_point_and_a_cap_stops_anything)
{
    STAGE("@d cw", "c=Capped w=Wisp", "Jab Shot Spark Blast",
          XML("<entity name='Dummy' merge='true'><Bonus armour='3'/></entity>",
              HEIR("Capped", "Dummy", "<Health max='200' cap='99'/>"),
              HEIR("Wisp", "Dummy", "<Health max='3' cap='10'/>"),
              AIMED_SKILL("Jab", DAMAGE(2, "melee")), AIMED_SKILL("Shot", DAMAGE(7, "ranged")),
              AIMED_SKILL("Spark", DAMAGE(7, "fire")), AIMED_SKILL("Blast", DAMAGE(500, "fire"))));
    assert_int_equal(dealt_by(arena, "Jab"), 1);
    assert_int_equal(dealt_by(arena, "Shot"), 7 - 3);
    assert_int_equal(dealt_by(arena, "Spark"), 7);
    arena_use(arena, "Blast", AT(1, 2));
    assert_int_equal(arena_wounds(arena, "Capped"), 198);
    arena_use(arena, "Blast", AT(2, 2));
    assert_int_equal(arena_wounds(arena, "Wisp"), 1);
    arena_use(arena, "Blast", AT(2, 1));
    assert_said("for 500");
}

TEST(a_wound_is_told_cued_and_recorded_by_whose_it_is)
{
    STAGE("@d", .holds = "Cut Poke", .xml = CUT(3) AIMED_SKILL("Poke", "<Damage verb='poke'/>"));
    arena_use(arena, "Poke", AT(2, 1));
    assert_int_equal(arena_tone(arena, "You poke the dummy for 1"), SG_TONE_PLAIN);
    assert_int_equal(arena_cues(arena, SG_CUE_HIT), 1);
    assert_int_equal(arena_cues(arena, SG_CUE_HURT), 0);
    struct sg_event hurt = event_of(arena, SG_EVENT_HURT);
    assert_int_equal(hurt.who, arena->view->id);
    assert_int_equal(hurt.whom, arena_thing(arena, "Dummy").id);
    assert_string_equal(hurt.name, "melee");

    arena_use(arena, "Cut", SELF);
    assert_int_equal(arena_tone(arena, "You take 3 fire damage"), SG_TONE_BAD);
    assert_int_equal(arena_cues(arena, SG_CUE_HURT), 1);
    assert_int_equal(event_of(arena, SG_EVENT_HURT).amount, 3);
}

TEST(only_a_creature_is_said_to_strike_another_to_no_effect)
{
    STAGE("@tg", "t=Coals g=Ghost", "Fireproof Glow",
          XML(HEIR("Ghost", "Dummy", "<Immune harm='melee'/>"), TRAP("Coals", DAMAGE(3, "fire")),
              TRAIT("Fireproof", "<Immune harm='fire'/>"),
              TRAIT("Glow", "<Trigger on='turn'/>" DAMAGE(1, "fire"))));
    arena_move(arena, SG_E, 1);
    assert_not_said(NO_EFFECT);
    assert_not_said("damage");
    arena_move(arena, SG_E, 1);
    assert_said(NO_EFFECT);
    assert_int_equal(arena_cues(arena, SG_CUE_HIT), 0);
    assert_int_equal(event_of(arena, SG_EVENT_HURT).whom, 0);
}

TEST(a_thing_is_said_to_be_hit_only_when_the_player_dents_it)
{
    STAGE("@u. ..m", "u=Urn m=Mortar", "Gas",
          XML(URN, AIMED_SKILL("Gas", DAMAGE(3, "poison")),
              ENTITY("Mortar", "<rule on='turn' times='1'><Area shape='ring'/><Damage/></rule>")));
    arena_refused(arena, skill(arena, "Gas", AT(2, 1)), NO_EFFECT);
    arena_wait(arena, 1);
    assert_int_equal(arena_wounds(arena, "Urn"), 1);
    assert_not_said("urn");
    arena_move(arena, SG_E, 1);
    assert_said("You hit the urn for 2");
    arena_move(arena, SG_E, 1);
    assert_said("breaks");
    assert_not_said("You hit");
}

TEST(wounds_and_healing_out_of_sight_are_not_told)
{
    STAGE("@\"m", "m=Monk",
          .xml = HEIR("Monk", "Dummy",
                      "<rule on='turn'>" DAMAGE(3, "fire") "<Heal amount='1'/></rule>"));
    arena_wait(arena, 1);
    assert_string_equal(arena->said, "");
    assert_int_equal(arena->view->cue_count, 0);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_tone(arena, "takes 3 fire damage"), SG_TONE_PLAIN);
    assert_int_equal(arena_tone(arena, "regains 1 health"), SG_TONE_PLAIN);
}

TEST(rules_hear_of_hits_on_creatures_and_of_melee_wounds_but_not_of_the_players_last)
{
    STAGE("u@d", "u=Urn", "Ears Cut Stab Doom",
          XML(URN, CUT(1), SELF_SKILL("Stab", DAMAGE(1, "melee")),
              SELF_SKILL("Doom", DAMAGE(500, "melee")),
              TRAIT("Ears", "<rule on='strike'><Say text='Hit!'/></rule>"
                            "<rule on='hurt'><Say text='Ouch!'/></rule>"
                            "<rule on='melee'><Say text='Touche!'/></rule>")));
    arena_move(arena, SG_W, 1);
    assert_not_said("Hit!");
    arena_move(arena, SG_E, 1);
    assert_said("Hit!");
    arena_use(arena, "Cut", SELF);
    assert_said("Ouch!");
    assert_not_said("Touche!");
    arena_use(arena, "Stab", SELF);
    assert_said("Touche!");
    arena_use(arena, "Doom", SELF);
    assert_int_equal(arena->view->deaths, 1);
    assert_not_said("Ouch!");
}

#define BONUS_RELIC(name, bonus)                                                                   \
    ENTITY(name, "<Item/><Relic/><rule><if health_above='1'/><Bonus " bonus "/></rule>")

/* The names of the relics that are credited with the last command, run together. */
static void assert_credited(const struct arena *arena, const char *expected)
{
    char names[100] = "";
    for (int i = 0; i < arena->view->event_count; i++)
        if (arena->view->events[i].kind == SG_EVENT_RELIC)
            strncat(names, arena->view->events[i].name, sizeof names - 1 - strlen(names));
    assert_string_equal(names, expected);
}

TEST(a_relic_is_credited_with_the_blows_that_its_bonus_changes)
{
    STAGE("u@d .s. .c. p..", "u=Urn s=Spikes c=Coals p=Pounder",
          "Fury Fist Eye Hide Ward Shot Spark Cut",
          XML(BONUS_RELIC("Fury", "damage='1'") BONUS_RELIC("Fist", "melee='1'"),
              BONUS_RELIC("Eye", "ranged='1'"), BONUS_RELIC("Hide", "armour='1'"),
              BONUS_RELIC("Ward", "frailty='-1'"), URN, CUT(1),
              AIMED_SKILL("Shot", DAMAGE(1, "ranged")), AIMED_SKILL("Spark", DAMAGE(1, "fire")),
              TRAP("Spikes", DAMAGE(3, "melee")), TRAP("Coals", DAMAGE(3, "fire")),
              HEIR("Pounder", "Dummy", "<rule on='hurt'><Spawn entity='Slate'/></rule>")
                  ENTITY("Slate", "<rule on='appear'><Damage/></rule>")));
    arena_move(arena, SG_E, 1);
    assert_credited(arena, "FuryFist");
    assert_said("[Fist] [Fury] You hit");
    arena_use(arena, "Shot", AT(3, 1));
    assert_credited(arena, "FuryEye");
    arena_use(arena, "Spark", AT(3, 1));
    assert_credited(arena, "Fury");
    arena_move(arena, SG_W, 1);
    assert_credited(arena, "");
    arena_use(arena, "Cut", SELF);
    assert_credited(arena, "");
    arena_move(arena, SG_S, 1);
    assert_credited(arena, "WardHide");
    arena_move(arena, SG_S, 1);
    assert_credited(arena, "Ward");
    /* What then falls on the monster is no blow of the player's, nor at the player. */
    arena_use(arena, "Spark", AT(1, 4));
    assert_int_equal(arena_wounds(arena, "Pounder"), 2);
    assert_credited(arena, "Fury");
}

TEST(healing_is_refused_unless_it_mends_refreshes_or_cures)
{
    STAGE("@.", .holds = "Salve Tonic Cure Cut Strain Itch",
          .xml = XML(SELF_SKILL("Salve", "<Heal amount='5'/>"),
                     SELF_SKILL("Tonic", "<Heal energy='3' scaling='might'/>"),
                     SELF_SKILL("Cure", "<Heal cures='Numb, Itch'/>"), CUT(7), STATUS("Itch", ""),
                     STATUS("Numb", ""), ENTITY("Strain", "<Skill cost='10'/>"),
                     TESTER("<Energy recovery='0'/>")),
          .points = {6, 0, 0});
    arena_refused(arena, skill(arena, "Salve", SELF), NO_EFFECT);
    arena_refused(arena, skill(arena, "Tonic", SELF), NO_EFFECT);
    arena_use(arena, "Strain", SELF);
    arena_refused(arena, skill(arena, "Salve", SELF), NO_EFFECT);
    arena_use(arena, "Cut", SELF);

    arena_use(arena, "Tonic", SELF);
    assert_int_equal(arena->view->energy, 20 - 10 + 3);
    assert_int_equal(arena_hurt(arena), 7);
    assert_not_said("regain");
    assert_int_equal(event_of(arena, SG_EVENT_HEAL).whom, 0);

    arena_use(arena, "Salve", SELF);
    assert_int_equal(arena_tone(arena, "You regain 5 health"), SG_TONE_GOOD);
    arena_use(arena, "Salve", SELF);
    assert_int_equal(event_of(arena, SG_EVENT_HEAL).amount, 2);
    assert_int_equal(arena_hurt(arena), 0);

    arena_use(arena, "Cure", SELF);
    assert_false(arena_has_status(arena, "Itch"));
    arena_refused(arena, skill(arena, "Cure", SELF), NO_EFFECT);
    assert_contains(arena_describe_player(arena), "heals 5");
}

TEST(wounds_stay_fresh_for_so_many_turns_and_healing_uses_them_up)
{
    STAGE("@d.", .holds = "Stitch Cut Tonic Cure Far Itch",
          .xml = XML(SELF_SKILL("Stitch", "<Heal amount='4' recent='true'/>"), CUT(3),
                     SELF_SKILL("Tonic", "<Heal amount='4' recent='true' energy='1'/>"),
                     SELF_SKILL("Cure", "<Heal amount='4' recent='true' cures='Itch'/>"),
                     AIMED_SKILL("Far", "<Heal amount='4' recent='true'/>"), STATUS("Itch", "")));
    /* Only what can do nothing but heal its user blames the lack of wounds. */
    arena_refused(arena, skill(arena, "Stitch", SELF), "no fresh wounds");
    arena_refused(arena, skill(arena, "Tonic", SELF), NO_EFFECT);
    arena_refused(arena, skill(arena, "Far", AT(3, 1)), NO_EFFECT);
    arena_use(arena, "Cure", SELF);

    arena_use(arena, "Cut", SELF);
    arena_wait(arena, 4);
    assert_true(arena_item(arena, SG_SKILLS, "Stitch").ready);
    arena_wait(arena, 1);
    assert_false(arena_item(arena, SG_SKILLS, "Stitch").ready);

    arena_use(arena, "Cut", SELF);
    arena_use(arena, "Cut", SELF);
    arena_use(arena, "Stitch", SELF);
    assert_said("regain 4");
    arena_use(arena, "Stitch", SELF);
    assert_said("regain 2");
    assert_int_equal(arena_hurt(arena), 3);
    arena_refused(arena, skill(arena, "Stitch", SELF), "no fresh wounds");
}

TEST(losing_a_bonus_to_health_leaves_one_point_which_can_be_saved_like_any)
{
    STAGE("@", .holds = "Belt Cut Scratch Luck",
          .xml = XML(GEAR("Belt", "armour", "<Bonus health='50'/>"), CUT(120),
                     SELF_SKILL("Scratch", DAMAGE(1, "fire")),
                     TRAIT("Luck", "<rule on='die' times='1'><Heal amount='500'/></rule>")));
    arena_use(arena, "Cut", SELF);
    arena_use(arena, "Belt", SELF);
    assert_int_equal(arena->view->hp, 1);
    arena_use(arena, "Scratch", SELF);
    assert_said("regain 100");
    assert_int_equal(arena->view->hp, 100);
    assert_int_equal(arena->view->deaths, 0);
}

TEST(health_that_is_sand_spills_and_returns_by_the_point)
{
    STAGE("@s", "s=Sandman", "Cut Salve",
          XML(TESTER("<Health sand_ms='1000'/>"), CUT(10),
              SELF_SKILL("Salve", "<Heal amount='6'/>"),
              HEIR("Sandman", "Dummy", "<Health max='9' sand_ms='1000'/>")));
    assert_int_equal(arena->view->hp, 180);
    assert_contains(arena_describe_player(arena), "1 s a point");
    assert_int_equal(arena_cost(arena, skill(arena, "Cut", SELF)), 10000 + TURN_MS);
    assert_int_equal(arena->view->hp, 170); /* half a point counts as one */
    assert_int_equal(arena_hurt(arena), 10);
    assert_int_equal(arena_cost(arena, skill(arena, "Salve", SELF)), -6000 + TURN_MS);
    assert_int_equal(arena_cost(arena, skill(arena, "Salve", SELF)), -4000 + TURN_MS);
    /* A monster has no hourglass. */
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_E)), TURN_MS);
    assert_int_equal(arena_thing(arena, "Sandman").hp, 9 - 2);
}

TEST(energy_returns_by_hundredths_and_only_whole_points_count)
{
    STAGE("@", .holds = "Strain Tonic",
          .xml =
              XML(ENTITY("Strain", "<Skill cost='10'/>"),
                  SELF_SKILL("Tonic", "<Heal energy='50'/>"), TESTER("<Energy recovery='33'/>")));
    arena_use(arena, "Strain", SELF);
    arena_wait(arena, 2);
    assert_int_equal(arena->view->energy, 10); /* and 0.99 */
    arena_use(arena, "Strain", SELF);
    assert_int_equal(arena->view->energy, 1);
    arena_refused(arena, skill(arena, "Strain", SELF), "lack the energy");
    /* Nothing is kept of what would overfill it. */
    arena_use(arena, "Tonic", SELF);
    arena_wait(arena, 4);
    arena_use(arena, "Strain", SELF);
    assert_int_equal(arena->view->energy, 10);
}

TEST(attributes_give_health_energy_and_cheaper_rolls)
{
    STAGE("@", .holds = "Gift", .points = {3, 2, 1},
          .xml = XML(
              TESTER("<Player health_per_might='5' energy_per_spirit='3' recovery_per_spirit='7' "
                     "agility_per_roll='2' roll_energy='9' roll_cells='4'/>"),
              TRAIT("Gift", "<Bonus agility='3' spirit='1'/>")));
    assert_int_equal(arena->view->max_hp, 100 + 3 * 5);
    assert_int_equal(arena->view->max_energy, 20 + 2 * 3);
    const char *sheet = arena_describe_player(arena);
    assert_contains(sheet, "Might 3, Agility 5, Spirit 2");
    assert_contains(sheet, "24 in 100 turns");
    assert_contains(sheet, "4 cells for 7 energy");
}

TEST(no_bonus_takes_a_number_past_ten_thousand_either_way)
{
    STAGE("@", .holds = "Hoarder Feed",
          .xml = XML(TRAIT("Hoarder",
                           "<Bonus health='1' energy='1' armour='-1' per='meals' percent='1000'/>"),
                     SELF_SKILL("Feed", "<Count counter='meals' add='1000'/>")));
    arena_use(arena, "Feed", SELF);
    assert_int_equal(arena->view->max_hp, 10000);
    assert_int_equal(arena->view->max_energy, 10000);
    assert_contains(arena_describe_player(arena), "armour -10000\n");
}

TEST(healing_that_a_weakness_cancels_heals_nothing_and_the_slain_are_past_healing)
{
    STAGE("@d", .holds = "Cut Salve Mercy Palsy",
          .xml = XML(CUT(5), TRAIT("Palsy", "<Bonus spirit='-9'/>"),
                     SELF_SKILL("Salve", "<Heal amount='2' scaling='spirit'/>"),
                     AIMED_SKILL("Mercy", DAMAGE(500, "fire") "<Heal amount='5'/>")));
    arena_use(arena, "Cut", SELF);
    arena_refused(arena, skill(arena, "Salve", SELF), NO_EFFECT);
    arena_use(arena, "Mercy", AT(2, 1));
    assert_int_equal(arena_count(arena, "Dummy"), 0);
    assert_not_said("regain");
}

TEST(the_stairs_mend_a_share_of_plain_wounds_and_leave_none_fresh)
{
    STAGE("@v", "v=Stairs", "Cut Stitch", .mode = "twice",
          .xml = XML(CUT(60), MODE("stairs_healing='25'"),
                     SELF_SKILL("Stitch", "<Heal amount='4' recent='true'/>")));
    arena_move(arena, SG_E, 1);
    arena_use(arena, "Cut", SELF);
    arena_do(arena, COMMAND(SG_DESCEND));
    assert_int_equal(arena_hurt(arena), 60 - 25);
    arena_refused(arena, skill(arena, "Stitch", SELF), "no fresh wounds");
}

TEST(the_stairs_close_every_wound_that_spilt_sand)
{
    STAGE("@v", "v=Stairs", "Cut", .mode = "twice",
          .xml = XML(TESTER("<Health sand_ms='1000'/>"), CUT(60), MODE("stairs_healing='5'")));
    arena_move(arena, SG_E, 1);
    arena_use(arena, "Cut", SELF);
    arena_do(arena, COMMAND(SG_DESCEND));
    assert_int_equal(arena_hurt(arena), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(each_bonus_adds_to_its_own_kind_of_blow),
        ARENA_TEST(percentages_of_damage_add_up_and_spare_what_one_does_to_oneself),
        ARENA_TEST(a_blow_is_at_most_ten_times_as_strong_and_never_under_one),
        ARENA_TEST(armour_stops_blows_and_shots_but_for_one_point_and_a_cap_stops_anything),
        ARENA_TEST(a_wound_is_told_cued_and_recorded_by_whose_it_is),
        ARENA_TEST(only_a_creature_is_said_to_strike_another_to_no_effect),
        ARENA_TEST(a_thing_is_said_to_be_hit_only_when_the_player_dents_it),
        ARENA_TEST(wounds_and_healing_out_of_sight_are_not_told),
        ARENA_TEST(rules_hear_of_hits_on_creatures_and_of_melee_wounds_but_not_of_the_players_last),
        ARENA_TEST(a_relic_is_credited_with_the_blows_that_its_bonus_changes),
        ARENA_TEST(healing_is_refused_unless_it_mends_refreshes_or_cures),
        ARENA_TEST(wounds_stay_fresh_for_so_many_turns_and_healing_uses_them_up),
        ARENA_TEST(losing_a_bonus_to_health_leaves_one_point_which_can_be_saved_like_any),
        ARENA_TEST(health_that_is_sand_spills_and_returns_by_the_point),
        ARENA_TEST(energy_returns_by_hundredths_and_only_whole_points_count),
        ARENA_TEST(attributes_give_health_energy_and_cheaper_rolls),
        ARENA_TEST(no_bonus_takes_a_number_past_ten_thousand_either_way),
        ARENA_TEST(healing_that_a_weakness_cancels_heals_nothing_and_the_slain_are_past_healing),
        ARENA_TEST(the_stairs_mend_a_share_of_plain_wounds_and_leave_none_fresh),
        ARENA_TEST(the_stairs_close_every_wound_that_spilt_sand),
    };
    return cmocka_run_group_tests_name("part wounds", tests, NULL, NULL);
}
