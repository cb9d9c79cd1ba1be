<blueprints>
  <!-- A boss is one entity for each phase, and a wound turns each into the next. It carries the
       crystal of its arena. -->
  <entity name="Boss" abstract="true">
    <Mind deaf="true"/>
    <Health cap="25"/>
    <Tags are="boss"/>
    <Bonus steady="1"/>
    <Immune status="Stunned, Dizzy, Dazed, Charmed, Swayed"/>
  </entity>
  <entity name="Guardian" inherits="Boss" abstract="true">
    <holds entity="Casket"/>
    <holds entity="Hoard"/>
  </entity>
  <entity name="Reeling" inherits="Stunned">
    <Look label="reeling" description="it is wide open."/>
    <Lifetime turns="5"/>
    <Bonus armour="-3"/>
  </entity>

  <!-- Apis. Lead him into a pillar; then follow him through his fire; then dart in and out. -->
  <entity name="ApisBody" inherits="Guardian" abstract="true">
    <Look glyph="U" label="Apis" proper="true"/>
    <Health max="84"/>
    <Tactic word="butts"/>
    <Damage min="2" max="3" verb="butt"/>
  </entity>
  <entity name="Apis" inherits="ApisBody">
    <Look color="gold" description="The sacred bull, plated in gold. He charges five cells. Stand just before a pillar, and step aside."/>
    <Hunter/>
    <Bonus armour="3"/>
    <holds entity="Toss"/>
    <holds entity="GoldenCharge"/>
    <rule on="hurt">
      <if health_below="66"/>
      <Say text="The gold falls from Apis, and his hooves strike fire!" tone="milestone"/>
      <Become entity="ApisAflame" wounded="true"/>
    </rule>
  </entity>
  <entity name="Toss" inherits="Heavy">
    <Look label="toss" description="it makes room for a charge."/>
    <Tactic word="tosses"/>
    <Aim range="1"/>
    <Area shape="arc"/>
    <Reload turns="2"/>
    <Damage min="6" max="8" verb="toss"/>
    <Knockback distance="3"/>
  </entity>
  <entity name="GoldenCharge" inherits="Stampede">
    <Look description="if stone cuts his run short, he reels."/>
    <Charge crash="Reeling"/>
  </entity>
  <entity name="ApisAflame" inherits="ApisBody">
    <Look color="fire" description="He charges even from beside you, in a line of fire. Catch him while he blows."/>
    <Hunter/>
    <Immune harm="fire"/>
    <holds entity="Toss"/>
    <holds entity="BurningCharge"/>
    <rule on="hurt">
      <if health_below="33"/>
      <Say text="Apis goes lame, and stamps until the roof shakes!" tone="milestone"/>
      <Become entity="ApisLamed" wounded="true"/>
    </rule>
  </entity>
  <entity name="BurningCharge" inherits="Heavy">
    <Look label="charge" description="the ground burns behind him."/>
    <Tactic word="charges"/>
    <Aim range="4"/>
    <Area shape="line"/>
    <Reload turns="4"/>
    <Damage min="6" max="8" verb="gore"/>
    <Knockback distance="2"/>
    <Spawn entity="Fire"/>
    <Afflict status="Winded" user="true"/>
    <Charge/>
  </entity>
  <entity name="Winded" inherits="Stunned">
    <Look label="winded" description="it stands and blows."/>
    <Lifetime turns="4"/>
  </entity>
  <entity name="ApisLamed" inherits="ApisBody">
    <Look color="blood" description="He cannot walk. Get out before he stamps, and in again after."/>
    <holds entity="Rockfall"/>
    <holds entity="Stamp"/>
  </entity>
  <entity name="Rockfall" inherits="Heavy">
    <Look label="rockfall" description="for whoever keeps away."/>
    <Tactic word="bellows" min_range="3"/>
    <Reload turns="2"/>
    <Damage min="4" max="6" harm="ranged" verb="drop a stone on"/>
  </entity>
  <entity name="Stamp" inherits="Heavy">
    <Look label="stamp" description="the floor heaves around him."/>
    <Tactic word="stamps"/>
    <Aim target="self"/>
    <Area shape="ring" radius="2"/>
    <Windup turns="2"/>
    <Reload turns="4"/>
    <Damage min="7" max="9" verb="trample"/>
  </entity>
  <prefab name="ApisArena">
    <legend char="U" entity="Apis" crystal="true"/>
    <legend char="~" terrain="Water"/>
    <legend char="W" entrance="true"/>
    <map>
      #...........#
      ...#.....#...
      .............
      ......#....~~
      W.#......U.~~
      ......#....~~
      .............
      ...#.....#...
      #...........#
    </map>
  </prefab>

  <!-- Sobek. Draw him out of the water; then keep some land to stand on. -->
  <entity name="SobekBody" inherits="Guardian" abstract="true">
    <Look glyph="J" label="Sobek" proper="true"/>
    <Health max="90"/>
    <Tactic word="snaps"/>
    <Damage min="2" max="3" verb="bite"/>
    <Hunter/>
    <Bonus step="50"/>
    <holds entity="Swimming"/>
  </entity>
  <entity name="Sobek" inherits="SobekBody">
    <Look color="plant" description="The river heals him, and he drags his prey into it. Draw him onto dry land."/>
    <holds entity="Undercurrent"/>
    <holds entity="Jaws"/>
    <rule on="turn">
      <if terrain="wet"/>
      <Heal amount="1"/>
    </rule>
    <rule>
      <if terrain="wet"/>
      <Bonus armour="1"/>
    </rule>
    <rule on="hurt">
      <if health_below="60"/>
      <Say text="Sobek calls the river, and it follows him!" tone="milestone"/>
      <Become entity="SobekInFlood" wounded="true"/>
    </rule>
  </entity>
  <entity name="Jaws" inherits="Heavy">
    <Look label="jaws" description="they close on three cells."/>
    <Tactic word="gapes"/>
    <Aim range="1"/>
    <Area shape="arc"/>
    <Reload turns="1"/>
    <Damage min="7" max="9" verb="maul"/>
  </entity>
  <entity name="Undercurrent" inherits="Undertow">
    <Look label="undercurrent" description="it pulls along a line."/>
    <Reload turns="6"/>
    <Damage min="2" max="3" verb="drag"/>
  </entity>
  <entity name="SobekInFlood" inherits="SobekBody">
    <Look color="water" description="He floods the ground, and thrashes all that is in the water. Break a drain to strand him."/>
    <holds entity="Undercurrent"/>
    <holds entity="Jaws"/>
    <holds entity="DeathRoll"/>
    <rule on="turn" every="3">
      <if near="enemy"/>
      <Area shape="burst" radius="1"/>
      <Reshape terrain="Water"/>
    </rule>
    <rule on="signal" signal="drained">
      <if terrain="wet" not="true"/>
      <Afflict status="Reeling"/>
    </rule>
  </entity>
  <entity name="DeathRoll" inherits="Heavy">
    <Look label="death roll" description="the water boils."/>
    <Tactic word="thrashes"/>
    <Aim target="self"/>
    <Area shape="spread" through="wet" radius="2" side="enemy"/>
    <Windup turns="3"/>
    <Reload turns="4"/>
    <Damage min="8" max="10" verb="thrash"/>
  </entity>
  <entity name="Drain" inherits="Breakable">
    <Look glyph="7" color="water" label="stopped drain" description="Break it, and the water within four steps runs away."/>
    <rule on="die">
      <Say text="The water gurgles away." tone="good"/>
      <Area shape="burst" radius="4"/>
      <Reshape terrain="Floor" only="wet"/>
    </rule>
    <rule on="die" secret="true"><Signal name="drained" scope="room"/></rule>
  </entity>
  <prefab name="SobekArena">
    <legend char="J" entity="Sobek" terrain="Water" crystal="true"/>
    <legend char="~" terrain="Water"/>
    <legend char="7" entity="Drain"/>
    <legend char="W" entrance="true"/>
    <map>
      #....~~~~~~~#
      ..7..~~~.7~~~
      ....~~~~..~~~
      ...~~~~~~~~~~
      W....~~~J~~~~
      ...~~~~~~~~~~
      ....~~~~..~~~
      ..7..~~~.7~~~
      #....~~~~~~~#
    </map>
  </prefab>

  <!-- Serket. Make her sting miss, and break eggs while she is stuck; then hunt her down through
       whatever has hatched. -->
  <entity name="SerketBody" inherits="Guardian" abstract="true">
    <Look glyph="Q" label="Serket" proper="true"/>
    <Health max="86"/>
    <Hunter/>
    <Immune harm="poison"/>
  </entity>
  <entity name="Serket" inherits="SerketBody">
    <Look color="blood" description="The scorpion queen. Her claws guard her front, but her sting sticks in the floor."/>
    <Shield/>
    <Tactic word="pinches"/>
    <Damage min="2" max="3" verb="pinch"/>
    <holds entity="GreatSting"/>
    <rule on="hurt">
      <if health_below="50"/>
      <Say text="Serket sheds her shell, and calls to her eggs!" tone="milestone"/>
      <Signal name="hatch" scope="floor"/>
      <Become entity="SerketMoulted" wounded="true"/>
    </rule>
  </entity>
  <entity name="GreatSting" inherits="Heavy">
    <Look label="sting" description="it comes over her back."/>
    <Tactic word="stings"/>
    <Aim range="2"/>
    <Area shape="line"/>
    <Reload turns="4"/>
    <Damage min="7" max="9" harm="poison" verb="sting"/>
    <Afflict status="Stuck" user="true"/>
  </entity>
  <entity name="Stuck" inherits="OffBalance">
    <Look label="stuck"/>
    <Lifetime turns="4"/>
  </entity>
  <entity name="SerketMoulted" inherits="SerketBody">
    <Look color="venom" description="Soft now, she hides behind her young, and sprays venom. Corner her."/>
    <Tactic word="pinches"/>
    <Damage min="2" max="3" verb="pinch"/>
    <Wary when="reloading" pause="2"/>
    <holds entity="VenomSpray"/>
  </entity>
  <entity name="VenomSpray" inherits="Heavy">
    <Look label="spray" description="it leaves a cloud."/>
    <Tactic word="sprays"/>
    <Area shape="burst" radius="1"/>
    <Windup turns="2"/>
    <Reload turns="3"/>
    <Damage min="4" max="6" harm="poison" verb="spray"/>
    <Spawn entity="Gas"/>
  </entity>
  <entity name="ScorpionEgg" inherits="Breakable">
    <Look glyph="4" color="bone" label="scorpion egg" description="It will hatch when its mother is half dead, unless it is broken first."/>
    <rule on="signal" signal="hatch"><Become entity="ScorpionHatchling" quiet="true"/></rule>
  </entity>
  <entity name="ScorpionHatchling" inherits="Scorpion">
    <remove holds="RaisedSting"/>
    <Look description="Newly hatched, and with no sting yet."/>
    <Health max="5"/>
    <Damage min="1" max="2"/>
  </entity>
  <prefab name="SerketArena">
    <legend char="Q" entity="Serket" crystal="true"/>
    <legend char="4" entity="ScorpionEgg"/>
    <legend char="W" entrance="true"/>
    <map>
      ##..4...#####
      #.........4##
      ....#.......#
      .............
      W.......Q....
      .............
      ....#.......#
      #.........4##
      ##..4...#####
    </map>
  </prefab>
</blueprints>
