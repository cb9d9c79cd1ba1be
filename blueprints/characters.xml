<blueprints>
  <preset name="sandborn" order="4" entity="SandbornBody" might="2" agility="2" spirit="2"
          description="Has no health but the hourglass: wounds spill sand, and healing returns it.">
    <holds entity="Spear"/>
    <holds entity="SandVeil"/>
    <holds entity="Stillness"/>
  </preset>
  <entity name="SandbornBody" inherits="Player">
    <Look description="Sand in the shape of a thief."/>
    <Health sand_ms="1300" cap="100"/>
    <Bonus power_price="-25"/>
  </entity>

  <preset name="tamer" order="5" entity="Player" might="1" agility="2" spirit="3"
          description="Fights through others: a jackal, clay servants and charmed foes.">
    <holds entity="Staff"/>
    <holds entity="ShapeClay"/>
    <holds entity="CharmSnake"/>
    <holds entity="JackalWhistle"/>
  </preset>
</blueprints>
