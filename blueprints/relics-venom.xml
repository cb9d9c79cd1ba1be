<blueprints>
  <!-- Venom: doses stack, and work while you keep away. -->
  <entity name="VenomRelic" inherits="Relic" abstract="true">
    <Look color="venom"/>
    <Relic family="venom"/>
  </entity>

  <entity name="AspFang" inherits="VenomRelic">
    <Look label="asp fang" description="Every other melee blow envenoms, and venom stacks."/>
    <Relic counts="relics, doses"/>
    <rule on="strike" at="target" every="2" quiet="true">
      <if of="target" side="enemy" by="melee"/>
      <Afflict status="Envenomed"/>
    </rule>
  </entity>
  <entity name="DippedDarts" inherits="VenomRelic">
    <Look label="dipped darts" description="Your shots and your fire envenom, and venom stacks."/>
    <Relic needs="shots" counts="relics, doses"/>
    <rule on="strike" at="target" quiet="true">
      <if of="target" side="enemy" harm="ranged"/>
      <Afflict status="Envenomed"/>
    </rule>
    <rule on="strike" at="target" quiet="true">
      <if of="target" side="enemy" harm="fire"/>
      <Afflict status="Envenomed"/>
    </rule>
  </entity>
  <entity name="ToadSkin" inherits="VenomRelic">
    <Look label="toad skin"
          description="Poison cannot hurt you, and what wounds you is envenomed."/>
    <Relic counts="relics, doses"/>
    <Immune harm="poison" status="Poisoned"/>
    <rule on="hurt" at="target" quiet="true">
      <if of="target" side="enemy"/>
      <Afflict status="Envenomed"/>
    </rule>
  </entity>
  <entity name="Miasma" inherits="VenomRelic">
    <Look label="miasma" description="When you wait, the foes within two cells are envenomed."/>
    <Relic counts="relics, doses"/>
    <rule on="wait" quiet="true">
      <Area shape="ring" radius="2" side="enemy"/>
      <Afflict status="Envenomed"/>
    </rule>
  </entity>
  <entity name="SerpentTrail" inherits="VenomRelic">
    <Look label="serpent trail" description="A roll envenoms the foes near where you land."/>
    <Item price="30"/>
    <Relic family="venom, motion" counts="relics, doses"/>
    <rule on="roll" quiet="true">
      <Area shape="ring" radius="3" side="enemy"/>
      <Afflict status="Envenomed"/>
    </rule>
  </entity>
  <entity name="PlagueJar" inherits="VenomRelic">
    <Look label="plague jar" description="A foe that dies envenomed infects all near it, twice."/>
    <Item price="30"/>
    <Relic needs="doses"/>
    <rule on="death" at="target" quiet="true">
      <if of="target" has="Envenomed"/>
      <Area shape="ring" radius="3" side="enemy"/>
      <Afflict status="Envenomed"/>
    </rule>
    <rule on="death" at="target" quiet="true">
      <if of="target" has="Envenomed"/>
      <Area shape="ring" radius="3" side="enemy"/>
      <Afflict status="Envenomed"/>
    </rule>
  </entity>
  <entity name="Mortar" inherits="VenomRelic">
    <Look label="mortar" description="Envenomed foes take more from you for each venom relic."/>
    <Item price="30"/>
    <Relic needs="doses"/>
    <rule>
      <if of="target" has="Envenomed"/>
      <Bonus damage="35" per="venom" percent="1000"/>
    </rule>
  </entity>
  <entity name="Leech" inherits="VenomRelic">
    <Look label="leech" description="A hit on an envenomed foe closes 1 of your fresh wounds."/>
    <Item price="30"/>
    <Relic needs="doses"/>
    <rule on="strike">
      <if of="target" has="Envenomed"/>
      <Heal amount="1" recent="true"/>
    </rule>
    <rule on="kill">
      <if of="target" has="Envenomed"/>
      <Heal amount="1" recent="true"/>
    </rule>
  </entity>
  <entity name="Mandrake" inherits="VenomRelic">
    <Look label="mandrake" description="Every third dose that finds venom in a foe dazes it."/>
    <Item price="30"/>
    <Relic family="venom, force" needs="doses"/>
    <rule on="afflict" at="target" every="3">
      <if of="target" has="Envenomed"/>
      <Afflict status="Dazed"/>
    </rule>
  </entity>
  <entity name="Sickle" inherits="VenomRelic">
    <Look label="sickle" description="A hit on an envenomed foe under half health deals 6 more."/>
    <Item price="40"/>
    <Relic needs="doses"/>
    <rule on="strike" at="target">
      <if of="target" has="Envenomed" health_below="50"/>
      <Damage min="6" max="6" harm="venom" verb="reap"/>
    </rule>
  </entity>
  <entity name="SnakeEgg" inherits="VenomRelic">
    <Look label="snake egg"
          description="A foe that dies envenomed hatches an asp that serves you."/>
    <Item price="30"/>
    <Relic family="venom, servants" needs="doses" counts="relics, followers"/>
    <rule on="death" at="target">
      <if of="target" has="Envenomed"/>
      <if of="target" is="summoned" not="true"/>
      <Spawn entity="ServantAsp" most="2" alike="true"/>
    </rule>
  </entity>

  <harm name="venom"/>
  <entity name="Envenomed" inherits="Passing">
    <Look label="envenomed" color="venom" description="each dose hurts each turn, even the dead."/>
    <Status stacks="3"/>
    <Lifetime turns="3"/>
    <rule on="turn"><Damage harm="venom" verb="sting" scaling="stacks"/></rule>
  </entity>

  <table name="VenomRelics">
    <entry entity="AspFang"/>
    <entry entity="DippedDarts"/>
    <entry entity="ToadSkin"/>
    <entry entity="Miasma"/>
    <entry entity="SerpentTrail"/>
    <entry entity="PlagueJar"/>
    <entry entity="Mortar"/>
    <entry entity="Leech"/>
    <entry entity="Mandrake"/>
    <entry entity="Sickle"/>
    <entry entity="SnakeEgg"/>
  </table>
</blueprints>
