<blueprints>
  <!-- Sand: spend the glass, and live near its end. Whatever gives sand has a limit on each floor, or
       needs something that a floor has few of. -->
  <entity name="SandRelic" inherits="Relic" abstract="true">
    <Look color="sand"/>
    <Relic family="sand"/>
  </entity>

  <entity name="DebtorsSeal" inherits="SandRelic">
    <Look label="debtor's seal" description="Powers work in debt, and cost half under 2:00."/>
    <Item price="20"/>
    <Bonus debt_powers="1"/>
    <rule>
      <if sand_below="120"/>
      <Bonus power_price="-50"/>
    </rule>
  </entity>
  <entity name="NarrowNeck" inherits="SandRelic">
    <Look label="narrow neck" description="Powers cost less for each sand relic."/>
    <Item price="20"/>
    <Bonus power_price="-25" per="sand" percent="1000"/>
  </entity>
  <entity name="LastGrains" inherits="SandRelic">
    <Look label="last grains" description="Under 2:00, you deal more for each sand relic."/>
    <Item price="30"/>
    <rule>
      <if sand_below="120"/>
      <Bonus damage="30" per="sand" percent="1000"/>
    </rule>
  </entity>
  <entity name="DuneMantle" inherits="SandRelic">
    <Look label="dune mantle" description="Under 2:00, you take half."/>
    <Item price="30"/>
    <rule>
      <if sand_below="120"/>
      <Bonus frailty="-50"/>
    </rule>
  </entity>
  <entity name="FullMeasure" inherits="SandRelic">
    <Look label="full measure"
          description="Over 2:00, every other hit scours, more with each sand relic."/>
    <Item price="40"/>
    <rule on="strike" at="target" every="2">
      <if of="target" side="enemy"/>
      <if sand_below="120" not="true"/>
      <Damage min="1" max="1" harm="force" verb="scour" per="sand" percent="150"/>
    </rule>
  </entity>
  <entity name="KaMirror" inherits="SandRelic">
    <Look label="ka mirror" description="Each power leaves an echo of you, which fights."/>
    <Item price="30"/>
    <Relic family="sand, servants" counts="relics, followers"/>
    <rule on="power" at="target"><Spawn entity="ServantEcho" most="2" alike="true"/></rule>
  </entity>
  <entity name="Khamsin" inherits="SandRelic">
    <Look label="khamsin" description="Each power scours the foes within three cells."/>
    <Item price="30"/>
    <rule on="power">
      <Area shape="ring" radius="3" side="enemy"/>
      <Damage min="4" max="5" harm="force" verb="scour" per="sand" percent="300"/>
    </rule>
  </entity>
  <entity name="WaterClock" inherits="SandRelic">
    <Look label="water clock" description="Each power restores energy, and heals for each sand relic."/>
    <Item price="30"/>
    <rule on="power"><Heal amount="3" energy="4" per="sand" percent="300"/></rule>
  </entity>
  <entity name="StoppedClock" inherits="SandRelic">
    <Look label="stopped clock"
          description="Twice a floor, a wound under half health stills all foes near."/>
    <Item price="30"/>
    <rule on="hurt" times="2" renews="true">
      <if health_below="50"/>
      <if harm="poison" not="true"/>
      <Area shape="ring" radius="4" side="enemy"/>
      <Afflict status="Stilled"/>
    </rule>
  </entity>
  <entity name="GoldLeaf" inherits="SandRelic">
    <Look label="gold leaf" description="Gold heals you, and restores energy."/>
    <Item price="30"/>
    <rule on="gold"><Heal amount="1" energy="2" per="sand" percent="75"/></rule>
  </entity>
  <entity name="QuartzLens" inherits="SandRelic">
    <Look label="quartz lens" description="Three crystals a floor give 4 s, or 10 s with three sand relics."/>
    <Item price="30"/>
    <rule on="crystal" times="3" renews="true"><Sand seconds="4"/></rule>
    <rule on="crystal" times="3" renews="true">
      <if counter="sand" at_least="3"/>
      <Sand seconds="6"/>
    </rule>
  </entity>

  <table name="SandRelics">
    <entry entity="DebtorsSeal"/>
    <entry entity="NarrowNeck"/>
    <entry entity="LastGrains"/>
    <entry entity="DuneMantle"/>
    <entry entity="FullMeasure"/>
    <entry entity="KaMirror"/>
    <entry entity="Khamsin"/>
    <entry entity="WaterClock"/>
    <entry entity="StoppedClock"/>
    <entry entity="GoldLeaf"/>
    <entry entity="QuartzLens"/>
  </table>
</blueprints>
