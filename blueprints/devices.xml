<blueprints>
  <!-- The working parts of set pieces. They speak to their own room: "open" lifts its gates and
       "alarm" springs its traps. Whatever can close behind the player can be forced or has a lever
       on its inner side. -->
  <entity name="Plaque" abstract="true">
    <Look glyph="-" color="crystal" label="plaque"/>
  </entity>
  <entity name="GearPlaque" inherits="Plaque" abstract="true">
    <Rumour of="gear"/>
  </entity>
  <entity name="GoldPlaque" inherits="Plaque" abstract="true">
    <Rumour of="gold"/>
  </entity>
  <entity name="RelicPlaque" inherits="Plaque" abstract="true">
    <Rumour of="a relic"/>
  </entity>

  <entity name="Bars">
    <Look glyph="H" color="shadow" label="row of bars" description="You can see through, and no more."/>
    <Obstacle/>
  </entity>
  <entity name="Lifts" abstract="true">
    <rule on="signal" signal="open" secret="true">
      <Say text="The way grinds open." tone="good" always="true"/>
      <Become quiet="true"/>
    </rule>
  </entity>
  <entity name="BronzeGate" inherits="Lifts">
    <Look glyph="H" color="gold" label="bronze gate" description="Something in this room lifts it."/>
    <Obstacle/>
  </entity>
  <entity name="HangingGrate">
    <Look glyph="'" color="blood" label="hanging grate" description="It drops at an alarm."/>
    <rule on="signal" signal="alarm" secret="true"><Become entity="FallenGrate"/></rule>
  </entity>
  <entity name="FallenGrate" inherits="LockedDoor, Lifts">
    <Look label="fallen grate" description="It can be heaved up, given time."/>
    <Lock seconds="5"/>
  </entity>
  <entity name="WallLever">
    <Look glyph="2" color="gold" label="lever" description="Walk into it to pull it."/>
    <Obstacle/>
    <rule on="bump" secret="true"><Signal name="open" scope="room"/></rule>
  </entity>

  <entity name="StoneBlock">
    <Look glyph="3" color="bone" label="stone block"
          description="Where it will go no further, six shoves break it up."/>
    <Obstacle/>
    <Pushable fills="Floor"/>
    <rule on="bump"><Say text="The block is stuck, and cracks a little."/></rule>
    <rule on="bump" every="6">
      <Say text="It falls to pieces."/>
      <Become quiet="true"/>
    </rule>
  </entity>
  <entity name="WeightPlate">
    <Look glyph="5" color="stone" label="weight plate" description="Only a stone block is heavy enough."/>
    <rule on="enter" secret="true">
      <if of="target" entity="StoneBlock"/>
      <Say text="The plate sinks with a click." tone="good"/>
      <Count counter="weights" of="floor"/>
      <Signal name="weight" scope="room"/>
    </rule>
    <rule on="leave" secret="true">
      <if of="target" entity="StoneBlock"/>
      <Count counter="weights" of="floor" add="-1"/>
    </rule>
  </entity>

  <!-- An idol is walked into, so that exploring never sets one off. -->
  <entity name="Idol" abstract="true">
    <Look glyph="1" color="gold"/>
    <Obstacle/>
  </entity>
  <entity name="Statue">
    <Look glyph="1" color="stone" label="statue" description="It has watched worse thieves than you."/>
    <Obstacle/>
  </entity>
  <entity name="GuardStatue" inherits="Statue">
    <Look color="blood" label="statue of a guard" description="Its eyes follow you."/>
    <rule name="wakes" on="signal" signal="alarm" secret="true"><Become entity="ShieldGuard"/></rule>
  </entity>
  <entity name="ArcherStatue" inherits="GuardStatue">
    <Look label="statue of an archer"/>
    <remove rule="wakes"/>
    <rule on="signal" signal="alarm" secret="true"><Become entity="Archer"/></rule>
  </entity>

  <entity name="Purse" inherits="Coin">
    <Look label="purse of gold"/>
    <Gold seconds="5"/>
  </entity>
  <entity name="Ingot" inherits="Coin">
    <Look label="gold ingot"/>
    <Gold seconds="10"/>
  </entity>

  <!-- Spikes go round three states, a turn each, while a drum beats for them. -->
  <entity name="SpikeDrum" inherits="Idol">
    <Look color="clay" label="stone drummer" description="It beats time for the spikes."/>
    <rule on="turn" secret="true">
      <if of="player" within="7"/>
      <Signal name="beat" scope="room"/>
    </rule>
  </entity>
  <entity name="SunkSpikes">
    <Look glyph="'" color="stone" label="bed of sunk spikes" description="Safe for two turns."/>
    <rule on="signal" signal="beat" secret="true"><Become entity="StirringSpikes" quiet="true"/></rule>
  </entity>
  <entity name="StirringSpikes">
    <Look glyph="'" color="gold" label="bed of stirring spikes" description="Safe for one turn."/>
    <rule on="signal" signal="beat" secret="true"><Become entity="SetSpikes" quiet="true"/></rule>
  </entity>
  <entity name="SetSpikes">
    <Look glyph="^" color="blood" label="bed of spikes" description="It strikes at the end of this turn."/>
    <Hazard/>
    <rule on="signal" signal="beat">
      <Damage min="4" max="4" harm="ranged" verb="pierce"/>
      <Become entity="SunkSpikes" quiet="true"/>
    </rule>
  </entity>

  <entity name="Potsherds">
    <Look glyph="`" color="clay" label="litter of potsherds" description="They crunch underfoot."/>
    <rule on="enter">
      <if of="target" is="player"/>
      <Noise steps="5" text="Crunch!"/>
    </rule>
  </entity>
  <entity name="Shelf" inherits="Breakable">
    <Look glyph="&amp;" color="bone" label="shelf of scrolls" description="It hides you, and burns well."/>
    <Obstacle opaque="true"/>
    <Health max="4"/>
    <Flammable/>
  </entity>
  <entity name="Rack" inherits="Breakable">
    <Look glyph="%" color="stone" label="spear rack" description="Arrows pass through it, and you do not."/>
    <Health max="6"/>
  </entity>
  <entity name="Rubble" inherits="Breakable">
    <Look glyph="%" color="stone" label="heap of rubble" description="A few blows would clear it."/>
    <Health max="6"/>
  </entity>

  <!-- One monster that suits the depth, and walks. -->
  <table name="Lodgers">
    <entry entity="Asp" max_depth="2"/>
    <entry entity="Cobra" max_depth="3"/>
    <entry entity="Scorpion" min_depth="2" max_depth="4"/>
    <entry entity="Sidewinder" min_depth="2" max_depth="4"/>
    <entry entity="Mummy" min_depth="3"/>
    <entry entity="ShieldGuard" min_depth="4"/>
    <entry entity="CanopicHorror" min_depth="5"/>
  </table>

  <!-- The legend that all set pieces share. -->
  <prefab name="SetPiece" abstract="true" ground="Floor">
    <legend char=":" terrain="Pit"/>
    <legend char="~" terrain="Water"/>
    <legend char="r" terrain="Reeds"/>
    <legend char="+" entity="Door"/>
    <legend char="H" entity="Bars"/>
    <legend char="G" entity="BronzeGate"/>
    <legend char="g" entity="HangingGrate"/>
    <legend char="L" entity="WallLever"/>
    <legend char="B" entity="StoneBlock"/>
    <legend char="p" entity="WeightPlate"/>
    <legend char="S" entity="GuardStatue"/>
    <legend char="A" entity="ArcherStatue"/>
    <legend char="^" entity="DartPlate"/>
    <legend char="|" entity="Brazier"/>
    <legend char="," entity="Oil"/>
    <legend char="R" entity="Reliquary"/>
    <legend char="$" entity="Purse"/>
    <legend char="I" entity="Ingot"/>
    <legend char="=" entity="VaultChest"/>
    <legend char="!" table="Consumables"/>
    <legend char="m" table="Lodgers"/>
    <legend char="e" table="Escorts"/>
  </prefab>
</blueprints>
