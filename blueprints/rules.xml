<blueprints>
  <!-- Each switch is off in rules 1, and so by default. -->
  <rules name="Rules" number="2"
         mend_rooms="true"
         fixed_floors_have_rooms="true"
         exact_hazard_warnings="true"
         crystals_buy_in_debt="true"
         triggers_act_as_rules="true"
         worn_gear_takes_no_slot="true"
         monsters_keep_the_trail="true"
         slots_kept_free="2"
         doubt_turns="20"
         most_summoned="100"/>
</blueprints>
