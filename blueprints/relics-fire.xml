<blueprints>
  <!-- Fire: set foes ablaze, and then profit by it. -->
  <entity name="FireRelic" inherits="Relic" abstract="true">
    <Look color="fire"/>
    <Relic family="fire"/>
  </entity>

  <entity name="FlintEdge" inherits="FireRelic">
    <Look label="flint edge" description="Every other blow sets a foe ablaze."/>
    <Relic counts="relics, blazes"/>
    <rule on="strike" at="target" every="2" quiet="true">
      <if of="target" side="enemy" by="melee"/>
      <Afflict status="Ablaze"/>
    </rule>
  </entity>
  <entity name="PitchPot" inherits="FireRelic">
    <Look label="pitch pot" description="Your shots and your fire set foes ablaze."/>
    <Relic needs="shots" counts="relics, blazes"/>
    <rule on="strike" at="target" quiet="true">
      <if of="target" side="enemy" harm="ranged"/>
      <Afflict status="Ablaze"/>
    </rule>
    <rule on="strike" at="target" quiet="true">
      <if of="target" side="enemy" harm="fire"/>
      <Afflict status="Ablaze"/>
    </rule>
  </entity>
  <entity name="EmberHeel" inherits="FireRelic">
    <Look label="ember heel" description="Rolls leave embers, which set foes ablaze."/>
    <Item price="30"/>
    <Relic family="fire, motion" counts="relics, blazes"/>
    <rule on="roll" at="target">
      <Area shape="burst" radius="1"/>
      <Spawn entity="Ember"/>
    </rule>
  </entity>
  <entity name="SunDisc" inherits="FireRelic">
    <Look label="sun disc" description="When you wait, the foes within three cells are set ablaze."/>
    <Relic counts="relics, blazes"/>
    <rule on="wait" quiet="true">
      <Area shape="ring" radius="3" side="enemy"/>
      <Afflict status="Ablaze"/>
    </rule>
  </entity>
  <entity name="SalamanderSkin" inherits="FireRelic">
    <Look label="salamander skin"
          description="Fire cannot hurt you, and what bites you is set ablaze."/>
    <Relic counts="relics, blazes"/>
    <Immune harm="fire"/>
    <rule on="melee" at="target" quiet="true"><Afflict status="Ablaze"/></rule>
  </entity>
  <entity name="Kindling" inherits="FireRelic">
    <Look label="kindling" description="Foes that are ablaze take double from you."/>
    <Item price="30"/>
    <Relic needs="blazes"/>
    <rule>
      <if of="target" has="Ablaze"/>
      <Bonus damage="100"/>
    </rule>
  </entity>
  <entity name="Pyre" inherits="FireRelic">
    <Look label="pyre" description="A foe that dies ablaze bursts, and lights those near it."/>
    <Item price="30"/>
    <Relic needs="blazes"/>
    <rule on="death" at="target">
      <if of="target" has="Ablaze"/>
      <Area shape="ring" radius="2" side="enemy"/>
      <Damage min="2" max="3" harm="fire" verb="scorch" per="fire" percent="50"/>
      <Afflict status="Ablaze"/>
    </rule>
  </entity>
  <entity name="Hearthstone" inherits="FireRelic">
    <Look label="hearthstone" description="When a foe dies ablaze, you heal 2."/>
    <Item price="30"/>
    <Relic needs="blazes"/>
    <rule on="death">
      <if of="target" has="Ablaze"/>
      <if of="target" is="summoned" not="true"/>
      <Heal amount="2"/>
    </rule>
  </entity>
  <entity name="Bellows" inherits="FireRelic">
    <Look label="bellows" description="Each hit on a foe that is ablaze gives you energy."/>
    <Item price="20"/>
    <Relic needs="blazes"/>
    <rule on="strike">
      <if of="target" has="Ablaze"/>
      <Heal energy="1"/>
    </rule>
    <rule on="kill"> <!-- by the time of a killing strike, the dead have no status -->
      <if of="target" has="Ablaze"/>
      <Heal energy="1"/>
    </rule>
  </entity>
  <entity name="SmokeVeil" inherits="FireRelic">
    <Look label="smoke veil" description="Foes that are ablaze deal you half."/>
    <Item price="20"/>
    <Relic needs="blazes"/>
    <rule>
      <if of="target" has="Ablaze"/>
      <Bonus frailty="-50"/>
    </rule>
  </entity>
  <entity name="Censer" inherits="FireRelic">
    <Look label="censer" description="Each skill or item scorches and lights the foes around you."/>
    <Relic counts="relics, blazes"/>
    <rule on="use">
      <Area shape="ring" radius="2" side="enemy"/>
      <Damage min="1" max="1" harm="fire" verb="scorch" per="fire" percent="50"/>
      <Afflict status="Ablaze"/>
    </rule>
  </entity>
  <entity name="Naphtha" inherits="FireRelic">
    <Look label="naphtha"
          description="Venom catches fire: envenomed foes that you hit are set ablaze."/>
    <Item price="30"/>
    <Relic family="fire, venom" counts="relics, blazes" needs="doses"/>
    <rule on="strike" at="target">
      <if of="target" has="Envenomed"/>
      <Damage min="1" max="1" harm="fire" verb="scorch" per="fire" percent="50"/>
      <Afflict status="Ablaze"/>
    </rule>
  </entity>

  <entity name="Ablaze" inherits="Passing">
    <Look label="ablaze" color="fire" description="it burns each turn, until it finds water."/>
    <Lifetime turns="4"/>
    <rule on="turn"><Damage harm="fire" verb="burn"/></rule>
    <rule on="step">
      <if terrain="wet"/>
      <Become quiet="true"/>
    </rule>
  </entity>
  <entity name="Ember">
    <Look glyph="," color="fire" label="embers" description="They light monsters, and spare you."/>
    <Lifetime turns="6"/>
    <rule on="turn">
      <Area shape="spot" side="ally"/>
      <Afflict status="Ablaze"/>
    </rule>
  </entity>

  <table name="FireRelics">
    <entry entity="FlintEdge"/>
    <entry entity="PitchPot"/>
    <entry entity="EmberHeel"/>
    <entry entity="SunDisc"/>
    <entry entity="SalamanderSkin"/>
    <entry entity="Kindling"/>
    <entry entity="Pyre"/>
    <entry entity="Hearthstone"/>
    <entry entity="Bellows"/>
    <entry entity="SmokeVeil"/>
    <entry entity="Censer"/>
    <entry entity="Naphtha"/>
  </table>
</blueprints>
