<blueprints>
  <!-- Servants: let others take the blows. -->
  <entity name="ServantRelic" inherits="Relic" abstract="true">
    <Look color="bone"/>
    <Relic family="servants"/>
  </entity>

  <entity name="JackalWhistle" inherits="ServantRelic">
    <Look label="jackal whistle"
          description="A jackal follows you, and each crystal replaces a lost one."/>
    <Item price="40"/>
    <Relic counts="relics, followers"/>
    <rule on="take"><Spawn entity="ServantJackal" most="1" alike="true"/></rule>
    <rule on="arrive"><Spawn entity="ServantJackal" most="1" alike="true"/></rule>
    <rule on="crystal"><Spawn entity="ServantJackal" most="1" alike="true"/></rule>
  </entity>
  <entity name="FalconHood" inherits="ServantRelic">
    <Look label="falcon hood" description="A falcon follows you, and stoops on foes from afar."/>
    <Item price="40"/>
    <Relic counts="relics, followers"/>
    <rule on="take"><Spawn entity="ServantFalcon" most="1" alike="true"/></rule>
    <rule on="arrive"><Spawn entity="ServantFalcon" most="1" alike="true"/></rule>
    <rule on="crystal"><Spawn entity="ServantFalcon" most="1" alike="true"/></rule>
  </entity>
  <entity name="ShabtiBox" inherits="ServantRelic">
    <Look label="shabti box" description="Each floor and each crystal wakes a clay servant."/>
    <Item price="30"/>
    <Relic counts="relics, followers"/>
    <rule on="crystal"><Spawn entity="ServantShabti" most="3" alike="true"/></rule>
    <rule on="arrive"><Spawn entity="ServantShabti" most="3" alike="true"/></rule>
  </entity>
  <entity name="BoneFlute" inherits="ServantRelic">
    <Look label="bone flute"
          description="Every third foe that dies rises to serve you for a while."/>
    <Item price="20"/>
    <Relic counts="relics, followers"/>
    <rule on="death" at="target" every="3">
      <if of="target" side="enemy"/>
      <if of="target" is="summoned" not="true"/>
      <Spawn entity="ServantBones" most="3" alike="true"/>
    </rule>
  </entity>
  <entity name="Scapegoat" inherits="ServantRelic">
    <Look label="scapegoat"
          description="Twice a floor, a wound under 2/3 health calls clay servants."/>
    <Item price="30"/>
    <Relic counts="relics, followers"/>
    <rule on="hurt" times="2" renews="true">
      <if health_below="66"/>
      <Area shape="ring"/>
      <Spawn entity="ServantShabti" most="4" alike="true"/>
    </rule>
  </entity>
  <entity name="SharedCup" inherits="ServantRelic">
    <Look label="shared cup" description="Servants share your fire, venom and force, and kills heal you."/>
    <Item price="30"/>
    <Relic needs="followers"/>
    <rule on="turn">
      <if near="ally" within="2"/>
      <Area shape="ring" radius="2" side="ally"/>
      <Share families="fire, venom, force"/>
    </rule>
    <rule on="death">
      <if of="target" side="enemy"/>
      <if of="target" is="summoned" not="true"/>
      <if near="ally" within="3"/>
      <Heal amount="2"/>
    </rule>
  </entity>
  <entity name="WarDrum" inherits="ServantRelic">
    <Look label="war drum" description="In a fight, the servants near you are fierce and hard."/>
    <Item price="40"/>
    <Relic needs="followers"/>
    <rule on="turn" quiet="true">
      <if near="enemy"/>
      <if near="ally"/>
      <Area shape="ring" radius="4" side="ally"/>
      <Afflict status="Rallied"/>
    </rule>
  </entity>
  <entity name="Crook" inherits="ServantRelic">
    <Look label="crook"
          description="With a servant in sight you deal more for each servant relic."/>
    <Item price="40"/>
    <Relic needs="followers"/>
    <rule>
      <if near="ally"/>
      <Bonus damage="40" per="servants" percent="1000"/>
    </rule>
  </entity>
  <entity name="ShortLeash" inherits="ServantRelic">
    <Look label="short leash" description="Servants near you mend, and swap with you for free if you stand."/>
    <Item price="20"/>
    <Relic family="servants, motion" needs="followers"/>
    <rule>
      <if of="target" side="ally"/>
      <if after="step" not="true"/> <!-- or two could swap for ever, and stop the clock -->
      <Bonus step="-100"/>
    </rule>
    <rule on="turn" every="2" quiet="true">
      <if near="ally" within="2"/>
      <Area shape="ring" radius="2" side="ally"/>
      <Heal amount="1" per="servants" percent="50"/>
    </rule>
  </entity>
  <entity name="CanopicLid" inherits="ServantRelic">
    <Look label="canopic lid" description="A servant that dies heals you, and bursts into flame."/>
    <Item price="40"/>
    <Relic family="servants, fire" counts="relics, blazes" needs="followers"/>
    <rule on="death">
      <if of="target" side="ally"/>
      <Heal amount="2" per="servants"/>
    </rule>
    <rule on="death" at="target">
      <if of="target" side="ally"/>
      <Area shape="ring" radius="2" side="enemy"/>
      <Damage min="3" max="4" harm="fire" verb="scorch" per="servants" percent="200"/>
      <Afflict status="Ablaze"/>
    </rule>
  </entity>
  <entity name="BodyguardsOath" inherits="ServantRelic">
    <Look label="bodyguard's oath" description="With a servant within two cells, you take half."/>
    <Item price="30"/>
    <Relic needs="followers"/>
    <rule>
      <if near="ally" within="2"/>
      <Bonus frailty="-50"/>
    </rule>
  </entity>

  <entity name="Servant" abstract="true">
    <Look color="magic"/>
    <Mind/>
    <Hunter/>
    <Health/>
    <Damage verb="bite"/>
    <Tactic word="bites"/>
    <Tags are="servant"/>
    <Bonus charmed="1" follows="1"/>
  </entity>
  <entity name="ServantJackal" inherits="Servant">
    <Look glyph="j" label="tame jackal" description="It licks its wounds after each kill."/>
    <Health max="16"/>
    <Damage min="3" max="4"/>
    <rule on="death"><Heal amount="2"/></rule>
  </entity>
  <entity name="ServantFalcon" inherits="Servant">
    <Look glyph="w" label="tame falcon" description="It stoops, and then needs to climb again."/>
    <Health max="10"/>
    <Aim range="4"/>
    <Reload turns="2"/>
    <Damage min="2" max="3" harm="ranged" verb="stoop on"/>
    <Tactic word="stoops"/>
  </entity>
  <entity name="ServantShabti" inherits="Servant">
    <Look glyph="u" label="clay servant" description="Slow to break, but it dries and crumbles."/>
    <Health max="10"/>
    <Damage min="2" max="3" verb="hit"/>
    <Tactic word="hits"/>
    <Immune harm="poison"/>
    <Lifetime turns="100"/>
  </entity>
  <entity name="ServantBones" inherits="Servant">
    <Look glyph="z" label="bone dancer" description="It lasts as long as the tune."/>
    <Health max="6"/>
    <Damage min="2" max="3" verb="hit"/>
    <Tactic word="hits"/>
    <Lifetime turns="25"/>
  </entity>
  <entity name="ServantAsp" inherits="Servant">
    <Look glyph="a" label="hatchling" description="Its bite envenoms."/>
    <Health max="4"/>
    <Venom status="Envenomed"/>
    <Lifetime turns="60"/>
  </entity>
  <entity name="ServantEcho" inherits="Servant">
    <Look glyph="Q" label="echo" description="You, a moment ago."/>
    <Health max="10"/>
    <Damage min="4" max="6" verb="hit"/>
    <Tactic word="hits"/>
    <Lifetime turns="15"/>
  </entity>
  <entity name="Rallied" inherits="Innate">
    <Look label="rallied" description="it fights to the drum."/>
    <Lifetime turns="2"/>
    <Bonus melee="2" ranged="2" armour="1"/>
  </entity>

  <table name="ServantRelics">
    <entry entity="JackalWhistle"/>
    <entry entity="FalconHood"/>
    <entry entity="ShabtiBox"/>
    <entry entity="BoneFlute"/>
    <entry entity="Scapegoat"/>
    <entry entity="SharedCup"/>
    <entry entity="WarDrum"/>
    <entry entity="Crook"/>
    <entry entity="ShortLeash"/>
    <entry entity="CanopicLid"/>
    <entry entity="BodyguardsOath"/>
  </table>
</blueprints>
