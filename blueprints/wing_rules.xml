<!-- The one rule of each wing. The player wears it while there, so that it is listed and can be
     inspected; where it binds monsters too, they wear a hidden twin. -->
<blueprints>
  <entity name="WingRule" abstract="true">
    <Status/>
    <Look color="crystal"/>
  </entity>

  <entity name="Foraging" inherits="WingRule">
    <Look label="foraging" description="here one monster in three carries supplies."/>
    <rule on="arrive"><Say tone="hint" text="Here one monster in three carries supplies."/></rule>
  </entity>

  <entity name="Parched" inherits="WingRule">
    <Look label="parched" description="all is tinder here: each burn does 2 more, to you and to them."/>
    <rule on="arrive"><Say tone="hint" text="All is tinder here: each burn does 2 more, to you and to them."/></rule>
    <rule on="hurt">
      <if harm="fire"/>
      <Damage min="2" max="2" harm="fire" verb="scorch"/>
    </rule>
  </entity>
  <entity name="Tinder" inherits="Innate">
    <Look label="tinder" description="each burn does 2 more."/>
    <rule on="hurt">
      <if harm="fire"/>
      <Damage min="2" max="2" harm="fire" verb="scorch"/>
    </rule>
  </entity>

  <entity name="Wading" inherits="WingRule">
    <Look label="flooded halls" description="the water slows every step, but carries a roll: one costs 1 energy less."/>
    <rule on="arrive"><Say tone="hint" text="The water slows every step, but carries a roll: one costs 1 energy less."/></rule>
    <rule>
      <if terrain="Water"/>
      <Bonus roll_energy="-1"/>
    </rule>
  </entity>

  <entity name="Footloose" inherits="WingRule">
    <Look label="on scree" description="the footing is loose: every second melee blow pushes, yours and theirs."/>
    <rule on="arrive"><Say tone="hint" text="The footing is loose: every second melee blow pushes, yours and theirs."/></rule>
    <rule on="strike" at="target" every="2">
      <if by="melee"/>
      <Knockback/>
    </rule>
  </entity>
  <entity name="Scree" inherits="Innate">
    <Look label="scree" description="every second blow pushes."/>
    <rule on="strike" at="target" every="2">
      <if by="melee"/>
      <Knockback/>
    </rule>
  </entity>

  <entity name="Plundering" inherits="WingRule">
    <Look label="plundering" description="the robbers never left: every second monster here carries a purse."/>
    <rule on="arrive"><Say tone="hint" text="The robbers never left: every second monster here carries a purse."/></rule>
  </entity>

  <entity name="Fanged" inherits="WingRule">
    <Look label="among fangs" description="venom coats everything here: each melee wound poisons, yours and theirs."/>
    <rule on="arrive"><Say tone="hint" text="Venom coats everything here: each melee wound poisons, yours and theirs."/></rule>
    <rule on="strike" at="target">
      <if by="melee"/>
      <Afflict status="Poisoned"/>
    </rule>
  </entity>
  <entity name="Dripping" inherits="Innate">
    <Look label="venom" description="its melee blows poison."/>
    <rule on="strike" at="target">
      <if by="melee"/>
      <Afflict status="Poisoned"/>
    </rule>
  </entity>

  <entity name="Sweltering" inherits="WingRule">
    <Look label="sweltering" description="the slain leave a cinder here, which bursts into flame two turns later."/>
    <rule on="arrive"><Say tone="hint" text="The slain leave a cinder here, which bursts into flame two turns later."/></rule>
  </entity>
  <entity name="Smouldering" inherits="Innate">
    <Look label="smouldering" description="it leaves a cinder that bursts into flame."/>
    <rule on="die">
      <if tag="boss" not="true"/> <!-- it would hide the crystal -->
      <Spawn entity="KilnCinder"/>
    </rule>
  </entity>
  <entity name="KilnCinder">
    <Look glyph="/" color="gold" label="cinder" description="Stand two steps off."/>
    <Hazard/>
    <Lifetime turns="3"/>
    <rule on="end">
      <Area shape="burst" radius="1"/>
      <Spawn entity="Fire"/>
    </rule>
  </entity>

  <entity name="Haunted" inherits="WingRule">
    <Look label="haunted" description="the slain rise again as mummies here, unless you tread on their bones."/>
    <rule on="arrive"><Say tone="hint" text="The slain rise again as mummies here, unless you tread on their bones."/></rule>
  </entity>
  <entity name="Unquiet" inherits="Innate">
    <Look label="unquiet" description="it leaves bones that rise as a mummy."/>
    <rule on="die">
      <if is="summoned" not="true"/>
      <if has="Undying" not="true"/>
      <Spawn entity="UnquietBones"/>
    </rule>
  </entity>
  <entity name="UnquietBones">
    <Look glyph="5" color="blood" label="heap of unquiet bones" description="Tread on them, or be elsewhere."/>
    <Lifetime turns="6" becomes="RisenMummy"/>
    <rule on="enter">
      <if of="target" is="player"/>
      <Say text="You scatter the bones."/>
      <Become quiet="true"/>
    </rule>
  </entity>

  <entity name="Embalmed" inherits="WingRule">
    <Look label="in natron" description="the air preserves: monsters here mend 1 health every second turn."/>
    <rule on="arrive"><Say tone="hint" text="The air preserves: monsters here mend 1 health every second turn."/></rule>
  </entity>
  <entity name="Preserved" inherits="Innate">
    <Look label="preserved" description="it mends as you watch."/>
    <rule on="turn" every="2">
      <if entity="Locusts" not="true"/> <!-- a swarm that both splits and mends would never end -->
      <Heal amount="1"/>
    </rule>
  </entity>

  <entity name="Hushed" inherits="WingRule">
    <Look label="hushed" description="monsters here see you 3 steps later, but each blow is heard 9 steps away."/>
    <rule on="arrive"><Say tone="hint" text="Monsters here see you 3 steps later, but each blow is heard 9 steps away."/></rule>
    <Bonus stealth="3"/>
    <rule on="strike"><Noise steps="9"/></rule>
  </entity>

  <entity name="Outnumbered" inherits="WingRule">
    <Look label="outdrilled" description="monsters here have 2 more armour while side by side. Part them."/>
    <rule on="arrive"><Say tone="hint" text="Monsters here have 2 more armour while side by side. Part them."/></rule>
  </entity>
  <entity name="Drilled" inherits="Innate">
    <Look label="drilled" description="it is harder to hurt beside an ally."/>
    <rule>
      <if near="ally" within="1"/>
      <Bonus armour="2"/>
    </rule>
  </entity>

  <entity name="Sifting" inherits="WingRule">
    <Look label="sifting" description="all that lives here is made of sand: each kill gives you 3 s."/>
    <rule on="arrive"><Say tone="hint" text="All that lives here is made of sand: each kill gives you 3 s."/></rule>
    <rule on="kill"><Sand seconds="3"/></rule>
  </entity>

  <entity name="Exposed" inherits="WingRule">
    <Look label="exposed" description="the halls are long and bright: every shot does 2 more, yours and theirs."/>
    <rule on="arrive"><Say tone="hint" text="The halls are long and bright: every shot does 2 more, yours and theirs."/></rule>
    <Bonus ranged="2"/>
  </entity>
  <entity name="ClearShot" inherits="Innate">
    <Look label="clear shot" description="its shots do 2 more."/>
    <Bonus ranged="2"/>
  </entity>

  <entity name="Giddy" inherits="WingRule">
    <Look label="giddy" description="there are no walls here, only the drop. Every third blow of yours pushes."/>
    <rule on="arrive"><Say tone="hint" text="There are no walls here, only the drop. Every third blow of yours pushes."/></rule>
    <rule on="strike" at="target" every="3"><Knockback/></rule>
  </entity>

  <entity name="Taxed" inherits="WingRule">
    <Look label="taxed" description="gold buys double here, and every wound costs 2 s."/>
    <rule on="arrive"><Say tone="hint" text="Gold buys double here, and every wound costs 2 s."/></rule>
    <Bonus gold="100"/>
    <rule on="hurt"><Sand seconds="-2"/></rule>
  </entity>

  <entity name="Hurried" inherits="WingRule">
    <Look label="hurried" description="the stars hurry here: every step takes a third less time, yours and theirs."/>
    <rule on="arrive"><Say tone="hint" text="The stars hurry here: every step takes a third less time, yours and theirs."/></rule>
    <Bonus step="-33"/>
  </entity>
  <entity name="Starlit" inherits="Innate">
    <Look label="starlit" description="it steps faster."/>
    <Bonus step="-33"/>
  </entity>

  <entity name="Trespassing" inherits="WingRule">
    <Look label="trespassing" description="each crystal that you lift here is heard 20 steps away."/>
    <rule on="arrive"><Say tone="hint" text="Each crystal that you lift here is heard 20 steps away."/></rule>
    <rule on="crystal"><Noise steps="20" text="Horns sound through the chambers."/></rule>
  </entity>

  <entity name="Anointed" inherits="WingRule">
    <Look label="anointed" description="these are the first waters: each turn in them gives you 1 energy."/>
    <rule on="arrive"><Say tone="hint" text="These are the first waters: each turn in them gives you 1 energy."/></rule>
    <rule on="turn">
      <if terrain="Water"/>
      <Heal energy="1"/>
    </rule>
  </entity>

  <entity name="Awaited" inherits="WingRule">
    <Look label="awaited" description="the glass is nearly out: each crystal that you lift here gives 20 s."/>
    <rule on="arrive"><Say tone="hint" text="The glass is nearly out: each crystal that you lift here gives 20 s."/></rule>
    <rule on="crystal" times="3"><Sand seconds="20"/></rule>
  </entity>
</blueprints>
