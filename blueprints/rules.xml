<blueprints>
  <!-- Each switch is off in rules 1, and so by default. -->
  <rules name="Rules" number="2"
         mend_rooms="true"
         fixed_floors_have_rooms="true"
         warn_on_every_arrival="true"
         crystals_buy_in_debt="true"
         sound_triggers="true"
         most_summoned="100"/>
</blueprints>
