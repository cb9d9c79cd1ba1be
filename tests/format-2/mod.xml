<!-- A mod as release 2 takes it: a short run with goals, powers, a loan and two wings. -->
<blueprints>
  <entity name="Runner">
    <Look glyph="@" label="you" proper="true"/>
    <Player/>
    <Health max="20"/>
    <Energy max="8"/>
    <Inventory slots="6" skills="4"/>
    <Damage min="1" max="9"/>
  </entity>
  <entity name="Pebble">
    <Look glyph="!" label="pebble"/>
    <Item/>
  </entity>
  <preset name="runner" entity="Runner" might="2" agility="2" spirit="2">
    <holds entity="Pebble"/>
  </preset>

  <entity name="Rewind">
    <Look label="Rewind" proper="true" description="As you were."/>
    <Power seconds="8" turns_back="3"/>
  </entity>
  <entity name="Freeze">
    <Look label="Freeze" proper="true" description="Nothing stirs."/>
    <Power seconds="6" time="0"/>
    <Standstill turns="2"/>
  </entity>
  <entity name="Burrow">
    <Look label="Burrow" proper="true" description="Stone gives way."/>
    <Power seconds="5"/>
    <Dig cells="3"/>
  </entity>

  <entity name="Post">
    <Look glyph="p" label="post"/>
    <Obstacle/>
    <Health max="500"/>
  </entity>
  <entity name="Ogre">
    <Look glyph="o" label="Grom" proper="true"/>
    <Mind/>
    <Health max="500"/>
    <Damage min="8" max="8"/>
    <Tactic word="thumps"/>
    <Hunter/>
  </entity>
  <entity name="Stench">
    <Look label="stench" description="it stinks here."/>
    <Status/>
  </entity>
  <entity name="Steps">
    <Look glyph=">" label="stairs"/>
    <Stairs/>
  </entity>
  <entity name="Advance">
    <Look glyph="_" label="advance"/>
    <Item stowage="pocket" price="-20"/>
    <rule on="take">
      <Debt seconds="25"/>
      <Become quiet="true"/>
    </rule>
  </entity>
  <entity name="Bank">
    <Look glyph="_" label="bank"/>
    <Shop/>
    <Rumour/>
    <holds entity="Advance"/>
  </entity>
  <entity name="Bailiff">
    <Look glyph="V" label="bailiff"/>
    <Nemesis offering="6"/>
  </entity>

  <floor name="Porch" title="The Porch" layout="fixed" crystals="2" crystals_needed="1">
    <legend char="*" entity="Crystal"/>
    <legend char=">" entity="Steps"/>
    <legend char="p" entity="Post"/>
    <legend char="_" entity="Bank"/>
    <map>
      ######################
      #@......*.......>....#
      #p##################.#
      #........*....._.....#
      ######################
    </map>
  </floor>
  <floor name="Cellar" title="The Cellar" layout="fixed" crystals="1" crystals_needed="1"
         seconds="45" danger="damp" reward="wine">
    <legend char="*" entity="Crystal"/>
    <map>
      ######
      #@..*#
      ######
    </map>
  </floor>
  <floor name="Den" title="The Ogre's Den" layout="fixed" crystals="1" crystals_needed="1"
         seconds="90" danger="an ogre" reward="bones">
    <legend char="*" entity="Crystal"/>
    <legend char="o" entity="Ogre"/>
    <gives entity="Stench" to="player"/>
    <map>
      ##################
      #@....o.........*#
      ##################
    </map>
  </floor>
  <mode name="race" floors="Porch, Cellar" goals="true" powers="Rewind, Freeze, Burrow"
        start_seconds="100" turn_ms="500" par_percent="200" scored="true" one_life="true"
        hunter="Bailiff" opening="Go." victory="Done." defeat="Undone.">
    <wing floor="Den" depth="2"/>
  </mode>
  <entity name="Flash">
    <Look label="Flash" proper="true" description="A glimpse of the plan."/>
    <Power seconds="1"/>
    <Say text="It flashes."/>
  </entity>
  <entity name="Spark" inherits="Flash">
    <Look label="Spark"/>
    <Say text="It sparks."/>
  </entity>
  <mode name="gifted" inherits="race" powers="Rewind, Freeze, Burrow, Flash, Spark"/>
  <mode name="broke" inherits="race" start_seconds="8"/>
</blueprints>
