<blueprints>
  <!-- The Pharaoh. Break his jars under fire; then duel; then run him down before the sand goes. -->
  <entity name="PharaohBody" inherits="Boss" abstract="true">
    <Look glyph="K" label="Pharaoh" kin="king"/>
    <Health max="135"/>
    <holds entity="Wrath"/>
  </entity>
  <entity name="Wrath" inherits="Innate">
    <Look label="wrath" description="he gains a power with each crystal taken."/>
    <Trigger on="crystal"/>
    <Afflict status="Spit, RoyalChant"/>
  </entity>
  <entity name="RoyalChant" inherits="Chant"> <!-- if wounds broke it, he would do nothing else -->
    <Look description="it raises a mummy, and no wound breaks it."/>
    <Windup turns="2" fragile="false"/>
    <Reload turns="10" uses="2"/>
  </entity>
  <entity name="Pharaoh" inherits="PharaohBody">
    <Look color="gold" description="He does not rise for a thief. His jars ward him, and each other crystal that you take gives him a new power."/>
    <holds entity="Decree"/>
    <holds entity="Flail"/>
    <rule on="hurt">
      <if health_below="70"/>
      <Say text="The Pharaoh rises from his throne!" tone="milestone"/>
      <Signal name="lids" scope="room"/>
      <Become entity="PharaohRisen" wounded="true"/>
    </rule>
  </entity>
  <entity name="Decree" inherits="Heavy">
    <Look label="decree" description="a line of sunlight, which spares nothing."/>
    <Tactic word="points"/>
    <Area shape="line"/>
    <Reload turns="1"/>
    <Damage min="6" max="8" harm="fire" verb="sear"/>
  </entity>
  <entity name="Flail" inherits="Heavy">
    <Look label="flail" description="a swing at all around him."/>
    <Tactic word="swings"/>
    <Aim target="self"/>
    <Area shape="ring" radius="1"/>
    <Reload turns="3"/>
    <Damage min="7" max="9" verb="flail"/>
    <Knockback distance="2"/>
  </entity>
  <entity name="RoyalJar" inherits="Lurker">
    <Look glyph="4" color="water" label="royal jar" description="While it sees you and the Pharaoh, he takes half harm."/>
    <Health max="10"/>
    <Bonus steady="1"/>
    <remove part="Damage"/>
    <Tactic word="wards"/>
    <Aim target="self"/>
    <Area shape="ring" radius="5" side="ally"/>
    <Afflict status="JarWard" kin="king"/>
  </entity>
  <entity name="JarWard" inherits="Passing">
    <Look label="warded" color="water" description="his life is in his jars."/>
    <Lifetime turns="3"/>
    <Bonus frailty="-50"/>
  </entity>
  <entity name="PharaohRisen" inherits="PharaohBody">
    <Look color="blood" description="His crook brings you to his flail. Keep off the line, and out of the ring."/>
    <Hunter/>
    <Tactic word="smites"/>
    <Damage min="3" max="4" verb="smite"/>
    <holds entity="RoyalCrook"/>
    <holds entity="Flail"/>
    <rule on="hurt">
      <if health_below="35"/>
      <Say text="The body falls, and the Pharaoh's spirit reaches for your glass!" tone="milestone"/>
      <Become entity="PharaohSpirit" wounded="true"/>
    </rule>
  </entity>
  <entity name="RoyalCrook" inherits="Undertow">
    <Look label="crook" description="it hooks along a line."/>
    <Tactic word="hooks"/>
    <Reload turns="3"/>
    <Damage min="3" max="4" verb="hook"/>
  </entity>
  <entity name="PharaohSpirit" inherits="PharaohBody">
    <Look color="crystal" description="He flees, and drinks your sand. He stands still only to call down the sun."/>
    <Hunter/>
    <Wary when="reloading" pause="2"/>
    <holds entity="Sunfall"/>
    <rule on="turn" every="2" at="player">
      <if is="seen"/>
      <Sand seconds="-1"/>
    </rule>
  </entity>
  <entity name="Sunfall" inherits="Heavy">
    <Look label="sunfall" description="it lands where you stood."/>
    <Tactic word="invokes"/>
    <Area shape="burst" radius="1" side="enemy"/>
    <Windup turns="2"/>
    <Reload turns="2"/>
    <Damage min="8" max="10" harm="fire" verb="sear"/>
  </entity>
  <prefab name="PharaohArena">
    <legend char="K" entity="Pharaoh" crystal="true"/>
    <legend char="5" entity="RoyalJar"/>
    <legend char="8" entity="SealedCoffin"/>
    <legend char="|" entity="Brazier"/>
    <legend char="W" entrance="true"/>
    <map>
      ###..8.....####
      #..........5.##
      ...#...#......#
      ..............|
      W...........K..
      ..............|
      ...#...#......#
      #..........5.##
      ###..8.....####
    </map>
  </prefab>

  <!-- Apep. Keep to his flank; then give ground without running out of it; then light the lamps. -->
  <entity name="ApepBody" inherits="Boss" abstract="true">
    <Look glyph="Q" label="Apep" proper="true"/>
    <Health max="150"/>
    <Hunter/>
    <Tactic word="lashes"/>
    <Damage min="3" max="4" verb="lash"/>
    <Immune harm="poison"/>
  </entity>
  <entity name="Apep" inherits="ApepBody">
    <Look color="venom" description="The serpent of the night. His breath is widest far off, and cobras crawl from his wounds."/>
    <holds entity="Jaws"/>
    <holds entity="NightBreath"/>
    <rule on="hurt" every="4"><Spawn entity="Cobra" most="2"/></rule>
    <rule on="hurt">
      <if health_below="70"/>
      <Say text="Apep dives into the floor as if it were water!" tone="milestone"/>
      <Become entity="ApepBurrowing" wounded="true"/>
    </rule>
  </entity>
  <entity name="NightBreath" inherits="Heavy">
    <Look label="breath" description="a cone of venom."/>
    <Tactic word="breathes"/>
    <Aim range="4"/>
    <Area shape="cone"/>
    <Windup turns="3"/>
    <Reload turns="5"/>
    <Damage min="8" max="10" harm="poison" verb="breathe on"/>
  </entity>
  <entity name="ApepBurrowing" inherits="ApepBody">
    <Look color="clay" description="He comes up under you, and fouls that ground. Step, strike, and mind the way back."/>
    <holds entity="Eruption"/>
    <rule on="hurt">
      <if health_below="35"/>
      <Say text="Apep swallows the light. Four lamps glimmer." tone="milestone"/>
      <Signal name="night" scope="floor"/>
      <Become entity="ApepEclipsing" wounded="true"/>
    </rule>
  </entity>
  <entity name="Eruption" inherits="Heavy">
    <Look label="eruption" description="he surfaces on the marked cell."/>
    <Tactic word="dives"/>
    <Damage min="7" max="9" verb="erupt under"/>
    <Spawn entity="VenomPool"/>
    <Swap/>
  </entity>
  <entity name="VenomPool" inherits="Gas">
    <Look label="pool of venom" description="It burns whoever is in it at the end of a turn."/>
    <Lifetime turns="24"/>
    <Damage min="2" max="3" verb="burn"/>
  </entity>
  <entity name="ApepEclipsing" inherits="ApepBody">
    <Look color="magic" description="Weapons, flames and venom hardly find him in the dark. Reach the sun lamps, though he drags you back."/>
    <Bonus armour="6"/>
    <Immune status="Stunned, Dizzy, Dazed, Charmed, Swayed, Envenomed, Ablaze"/>
    <holds entity="Undercurrent"/>
    <holds entity="Jaws"/>
    <rule on="signal" signal="dawn"><Damage min="14" max="14" harm="fire"/></rule>
  </entity>
  <entity name="ColdLamp">
    <Look glyph="1" color="shadow" label="cold sun lamp" description="It wakes only in utter darkness."/>
    <Obstacle/>
    <rule on="signal" signal="night"><Become entity="SunLamp" quiet="true"/></rule>
  </entity>
  <entity name="SunLamp" inherits="Breakable">
    <Look glyph="7" color="gold" label="sun lamp" description="Break it, and the dawn inside sears Apep."/>
    <rule on="die">
      <Say text="Dawn breaks from the lamp!" tone="good"/>
      <Signal name="dawn" scope="floor"/>
    </rule>
  </entity>
  <prefab name="ApepArena">
    <legend char="Q" entity="Apep" crystal="true"/>
    <legend char="7" entity="ColdLamp"/>
    <legend char="~" terrain="Water"/>
    <legend char="W" entrance="true"/>
    <map>
      ###~~.....~~###
      #~.7.......7.~#
      ......#.#.....~
      ...............
      W.........Q....
      ...............
      ......#.#.....~
      #~.7.......7.~#
      ###~~.....~~###
    </map>
  </prefab>

  <!-- Anubis. Keep moving among his hounds; then lead him under the scales; then dance with a
       partner who mirrors you. -->
  <entity name="AnubisBody" inherits="Boss" abstract="true">
    <Look glyph="J" label="Anubis" proper="true"/>
    <Health max="150"/>
    <Tactic word="cuts"/>
    <Damage min="3" max="4" verb="cut"/>
  </entity>
  <entity name="Anubis" inherits="AnubisBody">
    <Look color="magic" description="He judges whoever stands still, and his jackals see that you do."/>
    <Hunter/>
    <holds entity="Verdict"/>
    <holds entity="Whistle"/>
    <rule on="hurt">
      <if health_below="70"/>
      <Say text="Anubis puts on his mask, and the scales begin to swing!" tone="milestone"/>
      <Signal name="weighing" scope="floor"/>
      <Become entity="AnubisMasked" wounded="true"/>
    </rule>
  </entity>
  <entity name="Verdict" inherits="Heavy">
    <Look label="verdict" description="it falls on one cell."/>
    <Tactic word="judges"/>
    <Reload turns="1"/>
    <Damage min="7" max="9" verb="condemn"/>
  </entity>
  <entity name="Whistle" inherits="Special">
    <Look label="whistle" description="a jackal answers it."/>
    <Tactic word="whistles"/>
    <Aim target="self"/>
    <Reload turns="6" uses="4"/>
    <Spawn entity="Jackal" most="2"/>
  </entity>
  <entity name="AnubisMasked" inherits="AnubisBody">
    <Look color="gold" description="His mask turns blades, flames and venom, but not the scales. Keep him under a pan as it falls."/>
    <Hunter/>
    <Bonus armour="5"/>
    <Immune status="Stunned, Dizzy, Dazed, Charmed, Swayed, Envenomed, Ablaze"/>
    <holds entity="Reaping"/>
    <rule on="hurt">
      <if health_below="35"/>
      <Say text="The scales break. Anubis takes your shape, and your steps." tone="milestone"/>
      <Signal name="weighed" scope="floor"/>
      <Become entity="AnubisMirrored" wounded="true"/>
    </rule>
  </entity>
  <entity name="Reaping" inherits="Jaws">
    <Look label="sickle" description="it sweeps three cells."/>
    <Tactic word="reaps"/>
    <Damage verb="reap"/>
  </entity>
  <harm name="weight"/>
  <entity name="StillPan">
    <Look glyph="1" color="stone" label="pan of the scales" description="It hangs still, for now."/>
    <Obstacle/>
    <rule on="signal" signal="weighing"><Become entity="SwingingPan" quiet="true"/></rule>
  </entity>
  <entity name="SwingingPan">
    <Look glyph="Q" color="gold" label="scale pan" description="Come near, and it falls on all around it, Anubis too."/>
    <Mind/>
    <Bonus steady="1"/>
    <Immune every_status="true"/>
    <Tactic word="falls"/>
    <Aim target="self"/>
    <Area shape="ring" radius="2"/>
    <Windup turns="3"/>
    <Reload turns="2"/>
    <Damage min="14" max="16" harm="weight" verb="crush"/>
    <rule on="signal" signal="weighed"><Become quiet="true"/></rule>
  </entity>
  <entity name="AnubisMirrored" inherits="AnubisBody">
    <Look color="water" description="He steps only when you do, and the opposite way. Come at him along a line."/>
    <Mirror/>
    <holds entity="Decree"/>
    <holds entity="Flail"/>
  </entity>
  <prefab name="AnubisArena">
    <legend char="J" entity="Anubis" crystal="true"/>
    <legend char="5" entity="StillPan"/>
    <legend char="W" entrance="true"/>
    <map>
      #.....###.....#
      ...............
      ...............
      ...5...J...5...
      ...............
      ...............
      #.....#.#.....#
      ###.........###
      #######W#######
    </map>
  </prefab>
</blueprints>
