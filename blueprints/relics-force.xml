<blueprints>
  <!-- Force: push foes, and choose what they land on. Most pushes also bruise, and more with each
       force relic, or the family would be useless against what cannot be moved. -->
  <entity name="ForceRelic" inherits="Relic" abstract="true">
    <Look color="stone"/>
    <Relic family="force"/>
  </entity>

  <entity name="RamsHorn" inherits="ForceRelic">
    <Look label="ram's horn" description="A blow just after a step pushes a foe back."/>
    <Relic counts="relics, pushes"/>
    <rule on="strike" at="target">
      <if of="target" side="enemy" by="melee" after="step"/>
      <Knockback/>
    </rule>
  </entity>
  <entity name="LeadShot" inherits="ForceRelic">
    <Look label="lead shot" description="Your shots and your fire bruise a foe, and push it back."/>
    <Relic needs="shots" counts="relics, pushes"/>
    <rule on="strike" at="target">
      <if of="target" side="enemy" harm="ranged"/>
      <Damage min="1" max="1" harm="force" verb="bruise" per="force"/>
      <Knockback/>
    </rule>
    <rule on="strike" at="target">
      <if of="target" side="enemy" harm="fire"/>
      <Damage min="1" max="1" harm="force" verb="bruise" per="force"/>
      <Knockback/>
    </rule>
  </entity>
  <entity name="BullHide" inherits="ForceRelic">
    <Look label="bull hide" description="What bites you is bruised and thrown back."/>
    <Item price="30"/>
    <Relic counts="relics, pushes"/>
    <rule on="melee" at="target">
      <Damage min="1" max="1" harm="force" verb="bruise" per="force" percent="150"/>
      <Knockback distance="2"/>
    </rule>
  </entity>
  <entity name="ThunderSandal" inherits="ForceRelic">
    <Look label="thunder sandal" description="A roll bruises and throws back the foes near where you land."/>
    <Item price="30"/>
    <Relic family="force, motion" counts="relics, pushes"/>
    <rule on="roll">
      <Area shape="ring" radius="2" side="enemy"/>
      <Damage min="1" max="1" harm="force" verb="bruise" per="force" percent="150"/>
      <Knockback distance="2"/>
    </rule>
  </entity>
  <entity name="TempleGong" inherits="ForceRelic">
    <Look label="temple gong" description="Each skill or item bruises and throws back the foes beside you."/>
    <Item price="30"/>
    <Relic counts="relics, pushes"/>
    <rule on="use">
      <Area shape="ring" radius="1" side="enemy"/>
      <Damage min="1" max="1" harm="force" verb="bruise" per="force" percent="150"/>
      <Knockback distance="2"/>
    </rule>
  </entity>
  <entity name="Millstone" inherits="ForceRelic">
    <Look label="millstone" description="A foe that you push into a wall is crushed and dazed."/>
    <Item price="20"/>
    <Relic needs="pushes"/>
    <rule on="slam" at="target">
      <if of="target" side="enemy"/>
      <Damage min="3" max="4" harm="force" verb="crush" per="force" percent="200"/>
      <Afflict status="Dazed"/>
    </rule>
  </entity>
  <entity name="Nutcracker" inherits="ForceRelic">
    <Look label="nutcracker" description="A foe pushed into another hurts and stuns them both."/>
    <Item price="30"/>
    <Relic needs="pushes"/>
    <rule on="collide" at="target">
      <if of="target" side="enemy"/>
      <Damage min="3" max="4" harm="force" verb="crack" per="force" percent="200"/>
      <Afflict status="Stunned"/>
    </rule>
  </entity>
  <entity name="MasonsWage" inherits="ForceRelic">
    <Look label="mason's wage" description="A push into a wall gives 3 s, five times a floor."/>
    <Item price="30"/>
    <Relic family="force, sand" needs="pushes"/>
    <rule on="slam" times="5" renews="true">
      <if of="target" side="enemy"/>
      <Sand seconds="3"/>
    </rule>
  </entity>
  <entity name="BatteringRam" inherits="ForceRelic">
    <Look label="battering ram" description="Each push hurts, and more for each force relic."/>
    <Item price="30"/>
    <Relic needs="pushes"/>
    <rule on="push" at="target">
      <if of="target" side="enemy"/>
      <Damage min="1" max="2" harm="force" verb="batter" per="force" percent="200"/>
    </rule>
  </entity>
  <entity name="Anvil" inherits="ForceRelic">
    <Look label="anvil" description="A foe that you push takes double for three turns."/>
    <Item price="30"/>
    <Relic needs="pushes"/>
    <rule on="push" at="target" quiet="true">
      <if of="target" side="enemy"/>
      <Afflict status="Staggered"/>
    </rule>
    <rule on="slam" at="target" quiet="true">
      <if of="target" side="enemy"/>
      <Afflict status="Staggered"/>
    </rule>
  </entity>
  <entity name="Meteorite" inherits="ForceRelic">
    <Look label="meteorite" description="A foe that you push is set ablaze."/>
    <Item price="30"/>
    <Relic family="force, fire" counts="relics, blazes" needs="pushes"/>
    <rule on="push" at="target" quiet="true">
      <if of="target" side="enemy"/>
      <Afflict status="Ablaze"/>
    </rule>
    <rule on="slam" at="target" quiet="true">
      <if of="target" side="enemy"/>
      <Afflict status="Ablaze"/>
    </rule>
  </entity>

  <harm name="force"/>
  <entity name="Dazed" inherits="Stunned">
    <Look label="dazed"/>
    <Lifetime turns="1"/>
  </entity>
  <entity name="Staggered" inherits="Passing">
    <Look label="staggered" color="stone" description="every wound is doubled."/>
    <Lifetime turns="3"/>
    <Bonus frailty="100"/>
  </entity>

  <table name="ForceRelics">
    <entry entity="RamsHorn"/>
    <entry entity="LeadShot"/>
    <entry entity="BullHide"/>
    <entry entity="ThunderSandal"/>
    <entry entity="TempleGong"/>
    <entry entity="Millstone"/>
    <entry entity="Nutcracker"/>
    <entry entity="MasonsWage"/>
    <entry entity="BatteringRam"/>
    <entry entity="Anvil"/>
    <entry entity="Meteorite"/>
  </table>
</blueprints>
