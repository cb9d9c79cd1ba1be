<blueprints>
  <mode name="escape" merge="true">
    <gives entity="Feats" to="player"/>
  </mode>

  <!-- One entity has them all, so that the player wears one thing and not thirty. The counts come
       first, so that a feat sees its own occasion counted. -->
  <entity name="Feats" inherits="Innate">
    <rule on="kill"><Count counter="kills"/></rule>
    <rule on="kill">
      <if harm="fall"/>
      <Count counter="pit kills"/>
    </rule>
    <rule on="power"><Count counter="powers"/></rule>

    <rule on="arrive">
      <if counter="relics" at_least="2"/>
      <Feat name="FirstFruits" label="first fruits" description="Reach a floor with two relics."/>
    </rule>
    <rule on="arrive">
      <if counter="relics" at_least="8"/>
      <Feat name="Collector" label="collector" description="Reach a floor with eight relics."/>
    </rule>
    <rule on="arrive">
      <if counter="bargains" at_least="3"/>
      <Feat name="SmallPrint" label="small print" description="Reach a floor with three bargains."/>
    </rule>
    <rule on="kill">
      <if of="target" side="enemy" harm="fall"/>
      <Feat name="Pitfall" label="mind the step" description="Send a foe into a pit."/>
    </rule>
    <rule on="kill">
      <if counter="pit kills" at_least="5"/>
      <Feat name="Gravedigger" label="gravedigger"
            description="Send five foes into pits in one run."/>
    </rule>
    <rule on="kill">
      <if of="target" has="Stilled"/>
      <Feat name="NeverWoke" label="never woke" description="Kill a foe that is stilled."/>
    </rule>
    <rule on="kill">
      <if of="target" side="enemy"/>
      <if after="roll"/>
      <Feat name="Pounce" label="pounce" description="Kill a foe just after a roll."/>
    </rule>
    <rule on="kill">
      <if of="target" side="enemy"/>
      <if health_below="10"/>
      <Feat name="ByAThread" label="by a thread"
            description="Kill a foe with under a tenth of your health."/>
    </rule>
    <rule on="kill">
      <if near="enemy" within="1" at_least="4"/>
      <Feat name="Surrounded" label="surrounded"
            description="Kill a foe while four stand beside you."/>
    </rule>
    <rule on="kill">
      <if counter="kills" at_least="60"/>
      <Feat name="Butcher" label="butcher" description="Kill sixty foes in one run."/>
    </rule>
    <rule on="death">
      <if of="target" has="Ablaze"/>
      <if of="target" has="Envenomed"/>
      <Feat name="DoubleDose" label="belt and braces"
            description="See a foe die both ablaze and envenomed."/>
    </rule>
    <rule on="death">
      <if of="target" has="Envenomed" at_least="4"/>
      <Feat name="Overdose" label="overdose"
            description="See a foe die with four doses of venom in it."/>
    </rule>
    <rule on="collide">
      <if of="target" side="enemy"/>
      <Feat name="Billiards" label="two birds" description="Push one foe into another."/>
    </rule>
    <rule on="crystal">
      <if near="ally" at_least="4"/>
      <Feat name="Retinue" label="retinue"
            description="Take a crystal with four servants in sight."/>
    </rule>
    <rule on="crystal">
      <if near="enemy" at_least="3"/>
      <Feat name="SmashAndGrab" label="smash and grab"
            description="Take a crystal with three foes in sight."/>
    </rule>
    <rule on="crystal">
      <if sand_below="0"/>
      <Feat name="Overdrawn" label="overdrawn" description="Take a crystal in debt."/>
    </rule>
    <rule on="pass">
      <if sand_below="0"/>
      <Feat name="UnderHerNose" label="under her nose"
            description="Roll through a creature while in debt."/>
    </rule>
    <rule on="power">
      <if counter="powers" at_least="12"/>
      <Feat name="Clockmaker" label="clockmaker" description="Use twelve powers in one run."/>
    </rule>
    <rule on="win">
      <Feat name="Escaped" label="daylight" description="Escape."/>
    </rule>
    <rule on="win">
      <if counter="relics" below="1"/>
      <Feat name="Ascetic" label="empty hands" description="Escape without a relic."/>
    </rule>
    <rule on="win">
      <if counter="powers" below="1"/>
      <Feat name="Purist" label="one way forward" description="Escape without using a power."/>
    </rule>
    <rule on="win">
      <if counter="kills" below="20"/>
      <Feat name="Merciful" label="light step" description="Escape with fewer than twenty kills."/>
    </rule>
    <rule on="win">
      <if sand_below="10"/>
      <Feat name="LastGrain" label="last grain" description="Escape with under 10 s."/>
    </rule>
    <rule on="win">
      <if sand_below="240" not="true"/>
      <Feat name="TimeToSpare" label="time to spare" description="Escape with over 4:00."/>
    </rule>
    <rule on="win">
      <if counter="fire" at_least="4"/>
      <Feat name="FireMaster" label="heir of Ra" description="Escape with four fire relics."/>
    </rule>
    <rule on="win">
      <if counter="venom" at_least="4"/>
      <Feat name="VenomMaster" label="kin of Wadjet" description="Escape with four venom relics."/>
    </rule>
    <rule on="win">
      <if counter="motion" at_least="4"/>
      <Feat name="MotionMaster" label="breath of Shu"
            description="Escape with four motion relics."/>
    </rule>
    <rule on="win">
      <if counter="force" at_least="4"/>
      <Feat name="ForceMaster" label="arm of Montu" description="Escape with four force relics."/>
    </rule>
    <rule on="win">
      <if counter="servants" at_least="4"/>
      <Feat name="ServantMaster" label="lord of the house"
            description="Escape with four servant relics."/>
    </rule>
    <rule on="win">
      <if counter="sand" at_least="4"/>
      <Feat name="SandMaster" label="scribe of Thoth" description="Escape with four sand relics."/>
    </rule>
  </entity>
</blueprints>
