<blueprints>
  <!-- A monster's own effect parts are its plain attack. Any other attack is an entity that it
       holds, with a Tactic that says when to use it. An attack that can do more than 4 marks its
       cells first. Each monster has a letter of its own, since an affix changes its colour. -->
  <entity name="Lurker" abstract="true">
    <Mind rouses="true"/>
    <Health/>
    <Damage verb="bite"/>
    <Tactic word="bites"/>
  </entity>
  <entity name="Monster" inherits="Lurker" abstract="true">
    <Hunter/>
    <Ambush/>
  </entity>
  <entity name="Looted" abstract="true">
    <Tags are="promotable"/>
    <holds table="Drops" chance="10"/>
  </entity>
  <entity name="Snake" inherits="Monster, Looted" abstract="true">
    <Look kin="snake"/>
  </entity>
  <entity name="Undead" inherits="Monster, Looted" abstract="true">
    <Damage verb="hit"/>
    <Tactic word="hits"/>
    <Immune harm="poison"/>
  </entity>
  <entity name="Innate" abstract="true">
    <Status hidden="true"/>
  </entity>
  <entity name="Special" inherits="Innate" abstract="true">
    <Tactic/>
    <Aim range="5"/>
  </entity>
  <entity name="Heavy" inherits="Special" abstract="true">
    <Aim target="cell"/>
    <Windup/>
  </entity>

  <entity name="Asp" inherits="Snake">
    <Look glyph="a" color="venom" label="asp" description="Its venom hurts as you walk. Stand still until it fades."/>
    <Health max="6"/>
    <Damage min="1" max="2"/>
    <Venom status="Poisoned"/>
  </entity>

  <entity name="Cobra" inherits="Snake">
    <Look glyph="c" color="venom" label="cobra" description="It marks a line, then spits along it. Step aside."/>
    <Health max="9"/>
    <Damage min="1" max="2"/>
    <holds entity="Spit"/>
  </entity>
  <entity name="Spit" inherits="Special">
    <Look label="spit" description="a line of venom."/>
    <Tactic word="spits"/>
    <Area shape="line"/>
    <Windup/>
    <Reload turns="2"/>
    <Damage min="4" max="6" harm="poison" verb="spit on"/>
  </entity>

  <entity name="Sidewinder" inherits="Snake">
    <Look glyph="z" color="sand" label="sidewinder" description="It moves and bites on diagonals only. Meet it square on."/>
    <Mind diagonal="true"/>
    <Health max="10"/>
    <Damage min="3" max="4"/>
  </entity>

  <entity name="Python" inherits="Snake">
    <Look glyph="P" color="plant" label="python" description="It holds you in its coils. Roll to get free."/>
    <Health max="16"/>
    <Damage min="2" max="4" verb="crush"/>
    <Tactic word="grabs"/>
    <Afflict status="Held"/>
  </entity>

  <entity name="UrnViper" inherits="Snake">
    <Look glyph="v" color="clay" label="urn viper" description="It waits in a vase for someone to come close."/>
    <Mind sight="1" deaf="true"/>
    <Disguise glyph="O" color="fire" label="rattling vase" description="Vases do not usually rattle."/>
    <Health max="8"/>
    <Damage min="2" max="4"/>
  </entity>

  <entity name="Jackal" inherits="Monster, Looted">
    <Look glyph="j" color="sand" label="jackal" description="It bites only when another monster is beside you too. Find a doorway."/>
    <Health max="7"/>
    <Damage min="2" max="3"/>
    <Tactic flanking="true"/>
  </entity>

  <entity name="Scarab" inherits="Monster">
    <Look glyph="s" color="gold" label="scarab" description="It races you to loose gold, and gives it up only when it dies."/>
    <Health max="4"/>
    <Damage min="1" max="1" verb="nip"/>
    <Greedy/>
    <Wary when="carrying" distance="4" pause="2"/>
  </entity>

  <entity name="Baboon" inherits="Monster">
    <Look glyph="b" color="clay" label="baboon" description="It snatches a key, or something from your pack, and runs. It tires."/>
    <Health max="7"/>
    <Damage min="1" max="2" verb="scratch"/>
    <Tactic word="steals"/>
    <Steal/>
    <Wary when="carrying" distance="5" pause="2"/>
  </entity>

  <entity name="Scorpion" inherits="Monster, Looted">
    <Look glyph="x" color="blood" label="scorpion" description="Hit it twice running, and it stings back. Vary your attack."/>
    <Health max="12"/>
    <Damage min="2" max="3" verb="pinch"/>
    <Tactic word="pinches"/>
    <holds entity="RaisedSting"/>
  </entity>
  <entity name="RaisedSting" inherits="Innate">
    <Look label="sting" description="a melee hit raises it."/>
    <Trigger on="melee"/>
    <Afflict status="Bristling"/>
  </entity>

  <entity name="Bat" inherits="Monster, Looted">
    <Look glyph="w" color="magic" label="bat" description="It bites and withdraws. Shoot it, or wait for its return."/>
    <Health max="5"/>
    <Damage min="2" max="3"/>
    <Reload turns="3"/>
    <Wary when="reloading"/>
  </entity>

  <entity name="Crocodile" inherits="Monster, Looted">
    <Look glyph="C" color="plant" label="crocodile" description="Slow on land, and terribly fast in water."/>
    <Health max="15"/>
    <Damage min="3" max="4"/>
    <Bonus step="60"/>
    <holds entity="Swimming"/>
  </entity>
  <entity name="Swimming" inherits="Innate">
    <Look label="swimming" description="at home in water."/>
    <Bonus step="-130" when="wet"/>
  </entity>

  <entity name="Bull" inherits="Monster, Looted">
    <Look glyph="B" color="blood" label="bull" description="It charges along a marked line, and stuns itself on walls."/>
    <Health max="20"/>
    <Damage min="3" max="4" verb="butt"/>
    <Tactic word="butts"/>
    <holds entity="Stampede"/>
  </entity>
  <entity name="Stampede" inherits="Special">
    <Look label="charge" description="it runs to the end of the line."/>
    <Tactic word="charges" min_range="2"/>
    <Area shape="bolt"/>
    <Windup/>
    <Reload turns="1"/>
    <Damage min="6" max="8" verb="gore"/>
    <Knockback distance="2"/>
    <Charge crash="Stunned"/>
  </entity>

  <entity name="Mummy" inherits="Undead">
    <Look glyph="M" color="bone" label="mummy" description="Slow, but it rises once more unless it is burned."/>
    <Health max="12"/>
    <Damage min="3" max="4"/>
    <Bonus step="100"/>
    <holds entity="Undying"/>
  </entity>
  <entity name="Undying" inherits="Innate">
    <Look label="undying" description="it leaves wrappings, unless fire kills it."/>
    <Trigger on="die" except="fire"/>
    <Spawn entity="Wrappings"/>
  </entity>
  <entity name="Wrappings">
    <Look glyph="m" color="shadow" label="twitching wrappings" description="Burn them, tread on them, or be elsewhere."/>
    <Flammable/>
    <Lifetime turns="8" becomes="RisenMummy"/>
    <rule on="enter" secret="true">
      <if of="target" is="player"/>
      <Say text="You trample the wrappings."/>
      <Become quiet="true"/>
    </rule>
  </entity>
  <entity name="RisenMummy" inherits="Mummy">
    <remove holds="Undying"/>
    <Look description="It has risen once, and will not again."/>
  </entity>

  <entity name="Archer" inherits="Undead">
    <Look glyph="A" color="bone" label="archer" description="It keeps its distance. Roll in, or break its line of sight."/>
    <Health max="7"/>
    <Damage min="1" max="2"/>
    <Wary when="reloading" pause="3"/>
    <holds entity="Arrow"/>
  </entity>
  <entity name="Arrow" inherits="Special">
    <Look label="arrow" description="it needs a clear line."/>
    <Tactic word="shoots" min_range="2"/>
    <Area shape="bolt"/>
    <Reload turns="2"/>
    <Damage min="3" max="4" harm="ranged" verb="shoot"/>
  </entity>

  <entity name="ShieldGuard" inherits="Undead">
    <Look glyph="G" color="gold" label="guard" description="Nothing gets past the front of its shield. Roll behind it, or make it miss."/>
    <Health max="8"/>
    <Damage min="2" max="3"/>
    <Bonus step="50"/>
    <Shield/>
    <holds entity="ShieldBash"/>
  </entity>
  <entity name="ShieldBash" inherits="Heavy">
    <Look label="bash" description="it throws its weight behind the shield."/>
    <Tactic word="bashes"/>
    <Aim range="1"/>
    <Reload turns="4"/>
    <Damage min="4" max="5" verb="bash"/>
    <Afflict status="OffBalance" user="true"/>
  </entity>
  <entity name="OffBalance" inherits="Stunned">
    <Look label="off balance" description="its guard is down."/>
  </entity>

  <entity name="Embalmer" inherits="Undead">
    <Look glyph="E" color="plant" label="embalmer" description="It heals its allies. Deal with it first."/>
    <Health max="12"/>
    <Damage min="2" max="4" verb="cut"/>
    <Tactic word="cuts"/>
    <holds entity="Stitching"/>
  </entity>
  <entity name="Stitching" inherits="Special">
    <Look label="stitching" description="for any wounded monster in sight."/>
    <Tactic word="heals"/>
    <Aim target="ally"/>
    <Reload turns="1"/>
    <Heal amount="4"/>
  </entity>

  <entity name="Lector" inherits="Undead">
    <Look glyph="L" color="magic" label="lector" description="It chants to raise the dead. Any wound breaks the chant."/>
    <Health max="13"/>
    <Damage min="3" max="4"/>
    <holds entity="Chant"/>
  </entity>
  <entity name="Chant" inherits="Special">
    <Look label="chant" description="it raises a mummy."/>
    <Tactic word="chants"/>
    <Aim target="self"/>
    <Windup turns="3" fragile="true"/>
    <Reload turns="4" uses="3"/>
    <Spawn entity="Mummy"/>
  </entity>

  <entity name="Sentinel" inherits="Lurker, Looted">
    <Look glyph="S" color="stone" label="sentinel" description="It never moves, but its cry wakes the rooms nearby. A wound cuts it short."/>
    <Health max="12"/>
    <Damage min="1" max="2" verb="peck"/>
    <Tactic word="pecks"/>
    <Bonus steady="1"/>
    <holds entity="Alarm"/>
  </entity>
  <entity name="Alarm" inherits="Special">
    <Look label="alarm" description="a long cry."/>
    <Tactic word="cries"/>
    <Aim target="self"/>
    <Windup turns="2" fragile="true"/>
    <Reload turns="15"/>
    <Noise steps="22" text="A shriek rings through the halls!"/>
  </entity>

  <entity name="Ushabti" inherits="Lurker, Looted">
    <Look glyph="u" color="water" label="ushabti" description="It steps only when you do, and the opposite way."/>
    <Health max="15"/>
    <Damage min="3" max="4" verb="hit"/>
    <Tactic word="hits"/>
    <Mirror/>
  </entity>

  <entity name="Locusts" inherits="Monster">
    <Look glyph="l" color="sand" label="swarm" description="Locusts. A blow that does not kill it splits it. Hit hard, or use fire."/>
    <Health max="12"/>
    <Damage min="2" max="3" verb="gnaw"/>
    <Tactic word="gnaws"/>
    <Split/>
  </entity>

  <entity name="Ooze" inherits="Monster, Looted">
    <Look glyph="o" color="magic" label="ooze" description="It trails oil, and fire is the end of it."/>
    <Health max="14"/>
    <Damage min="2" max="3" verb="smother"/>
    <Tactic word="smothers"/>
    <Flammable/>
    <holds entity="Seeping"/>
  </entity>
  <entity name="Seeping" inherits="Innate">
    <Look label="seeping" description="it leaves oil where it has been."/>
    <Trigger on="step" other="true"/>
    <Spawn entity="Oil"/>
  </entity>

  <entity name="CanopicHorror" inherits="Undead">
    <Look glyph="U" color="venom" label="jar horror" description="A canopic jar, walking. It bursts into gas when it dies. Kill it from afar."/>
    <Health max="13"/>
    <Damage min="3" max="4"/>
    <holds entity="Rot"/>
  </entity>
  <entity name="Rot" inherits="Innate, Spills">
    <Look label="rot" description="gas fills the cells around its corpse."/>
    <Spawn entity="Gas"/>
  </entity>

  <entity name="SandWraith" inherits="Undead">
    <Look glyph="W" color="sand" label="sand wraith" description="It drinks your seconds for as long as it sees you."/>
    <Health max="13"/>
    <Damage min="2" max="4"/>
    <holds entity="Thirst"/>
  </entity>
  <entity name="Thirst" inherits="Special">
    <Look label="thirst" description="at any distance."/>
    <Tactic word="drinks"/>
    <Reload turns="1"/>
    <Sand seconds="-3"/>
  </entity>

  <entity name="Antlion" inherits="Lurker, Looted">
    <Look glyph="Y" color="clay" label="antlion" description="It never leaves its pit, but drags you to it along a marked line."/>
    <Health max="14"/>
    <Damage min="3" max="4"/>
    <Bonus steady="1"/>
    <holds entity="Undertow"/>
  </entity>
  <entity name="Undertow" inherits="Special">
    <Look label="undertow" description="the sand slides towards its jaws."/>
    <Tactic word="drags" min_range="2"/>
    <Area shape="bolt"/>
    <Windup/>
    <Reload turns="1"/>
    <Knockback distance="-4"/>
  </entity>

  <entity name="Rat" inherits="Monster">
    <Look glyph="r" color="stone" label="rat" description="Bold in a crowd. Kill one, and the rest scatter for a while."/>
    <Health max="4"/>
    <Damage min="1" max="1"/>
    <rule on="death">
      <if of="target" side="ally"/>
      <Afflict status="Scared"/>
    </rule>
  </entity>
  <entity name="Scared" inherits="Passing">
    <Look label="scared" color="bone" description="it keeps away."/>
    <Lifetime turns="3"/>
    <Wary/>
  </entity>

  <entity name="Frog" inherits="Monster, Looted">
    <Look glyph="f" color="plant" label="bullfrog" description="It marks where you stand, and leaps there. Stay, and it takes your place; step aside, and it lands in reach."/>
    <Health max="10"/>
    <Tactic word="leaps"/>
    <Aim target="cell" range="3"/>
    <Windup/>
    <Reload turns="2"/>
    <Damage min="2" max="3" harm="ranged" verb="land on"/>
    <Swap/>
  </entity>

  <entity name="BlisterBeetle" inherits="Monster">
    <Look glyph="e" color="fire" label="beetle" description="Beside you it swells, and bursts over friend and foe. Step back, and let it."/>
    <Health max="14"/>
    <Tactic word="swells"/>
    <Aim target="self"/>
    <Area shape="ring" radius="1"/>
    <Windup/>
    <Damage min="4" max="5" harm="fire" verb="scald"/>
    <Become/>
  </entity>

  <entity name="Spider" inherits="Monster, Looted">
    <Look glyph="T" color="bone" label="spider" description="It casts a web on a marked cell. Once caught, you can only roll."/>
    <Health max="9"/>
    <Damage min="1" max="2"/>
    <holds entity="WebCast"/>
  </entity>
  <entity name="WebCast" inherits="Heavy">
    <Look label="web" description="it holds you for the others."/>
    <Tactic word="spins" min_range="2"/>
    <Reload turns="5"/>
    <Afflict status="Webbed"/>
  </entity>
  <entity name="Webbed" inherits="Passing">
    <Look label="webbed" color="bone" description="you can fight and roll, but not walk."/>
    <Lifetime turns="4"/>
    <Bonus rooted="1"/>
  </entity>

  <entity name="WaspNest" inherits="Lurker">
    <Look glyph="N" color="clay" label="wasp nest" description="Wasps come out of it until it is broken or burnt."/>
    <Health max="12"/>
    <remove part="Damage"/>
    <Flammable/>
    <Bonus steady="1"/>
    <Tactic word="hums"/>
    <Aim target="self"/>
    <Reload turns="2" uses="6"/>
    <Spawn entity="Wasp" most="2"/>
    <holds entity="Honey" chance="50"/>
  </entity>
  <entity name="Wasp" inherits="Monster">
    <Look glyph="y" color="gold" label="wasp" description="It has one sting, and dies of it. Let it come, and swat it first."/>
    <Health max="1"/>
    <Damage min="2" max="2" harm="poison" verb="sting"/>
    <Tactic word="stings"/>
    <Become/>
  </entity>

  <entity name="SandThief" inherits="Monster, Looted">
    <Look glyph="t" color="sand" label="sand thief" description="It scoops sand from your glass, and runs. Catch it, or cut your losses."/>
    <Health max="10"/>
    <Damage min="1" max="1" verb="jostle"/>
    <Tactic word="scoops"/>
    <rule on="strike" at="player" times="1">
      <if of="target" is="player"/>
      <Sand seconds="-10"/>
      <Afflict status="Laden" user="true"/>
    </rule>
  </entity>
  <entity name="Laden" inherits="Innate">
    <Look label="laden" color="gold" description="it runs with your sand, and tires."/>
    <Status hidden="false"/>
    <Wary distance="4" pause="2"/>
    <rule on="die" at="player" times="1"><Sand seconds="10"/></rule>
  </entity>

  <entity name="Ibis" inherits="Lurker, Looted">
    <Look glyph="i" color="bone" label="ibis scribe" description="It writes out a fine, which you pay in sand. Any wound blots the page."/>
    <Mind guard_sight="4"/>
    <Health max="10"/>
    <Damage min="1" max="2" verb="peck"/>
    <Tactic word="pecks"/>
    <holds entity="Writ"/>
    <rule on="turn" at="player">
      <if counter="writs"/>
      <if of="player" side="enemy"/>
      <Say text="The scribe's fine falls due." tone="bad" always="true"/>
      <Sand seconds="-6"/>
      <Count counter="writs" reset="true"/>
    </rule>
  </entity>
  <entity name="Writ" inherits="Special">
    <Look label="writ" description="once begun, it is finished even if you leave."/>
    <Tactic word="writes"/>
    <Aim target="self"/>
    <Windup turns="4" fragile="true"/>
    <Reload turns="3"/>
    <Count counter="writs"/>
  </entity>

  <entity name="Hyena" inherits="Monster, Looted">
    <Look glyph="h" color="clay" label="hyena" description="Every death that it sees makes it stronger. Kill it first."/>
    <Health max="13"/>
    <Damage min="1" max="2"/>
    <rule on="death">
      <Heal amount="3"/>
      <Afflict status="Gorged"/>
    </rule>
  </entity>
  <entity name="Gorged" inherits="Passing">
    <Look label="gorged" color="blood" description="it bites harder for each death."/>
    <Status stacks="3"/>
    <Lifetime turns="15"/>
    <Bonus melee="1" scaling="stacks"/>
  </entity>

  <entity name="Hippo" inherits="Monster, Looted">
    <Look glyph="q" color="magic" label="hippo" description="It gapes at three cells, and crushes whatever is in them. Keep to its side."/>
    <Health max="20"/>
    <Bonus step="50" steady="1"/>
    <Tactic word="gapes"/>
    <Area shape="arc"/>
    <Windup/>
    <Reload turns="1"/>
    <Damage min="6" max="8" verb="crush"/>
  </entity>

  <harm name="shock"/>
  <entity name="Catfish" inherits="Lurker, Looted">
    <Look glyph="n" color="crystal" label="thunderfish" description="It shocks all that shares its water. Keep your feet dry."/>
    <Health max="10"/>
    <Immune harm="shock"/>
    <Damage min="1" max="2"/>
    <holds entity="Discharge"/>
  </entity>
  <entity name="Discharge" inherits="Heavy">
    <Look label="discharge" description="it runs through the water."/>
    <Tactic word="crackles"/>
    <Aim target="self"/>
    <Area shape="spread" through="wet" radius="3"/>
    <Windup turns="3"/>
    <Reload turns="2"/>
    <Damage min="4" max="6" harm="shock" verb="shock"/>
  </entity>

  <entity name="Drummer" inherits="Undead">
    <Look glyph="d" color="blood" label="drummer" description="Its beat drives the others on. Stand beside it, and it stops."/>
    <Health max="9"/>
    <Damage min="2" max="3"/>
    <holds entity="Drum"/>
  </entity>
  <entity name="Drum" inherits="Special">
    <Look label="drum" description="for every monster that hears it."/>
    <Tactic word="drums" min_range="2"/>
    <Aim target="self"/>
    <Area shape="ring" radius="5" side="ally"/>
    <Afflict status="Driven"/>
  </entity>
  <entity name="Driven" inherits="Passing">
    <Look label="driven" color="blood" description="it keeps time with the drum."/>
    <Lifetime turns="2"/>
    <Bonus melee="1" step="-40"/>
  </entity>

  <entity name="Pikeman" inherits="Undead">
    <Look glyph="p" color="bone" label="pikeman" description="It thrusts two cells, past its friends. A doorway will not save you."/>
    <Health max="11"/>
    <Tactic word="thrusts"/>
    <Aim range="2"/>
    <Area shape="line" side="enemy"/>
    <Windup/>
    <Reload turns="1"/>
    <Damage min="4" max="5" verb="spear"/>
  </entity>

  <entity name="Mason" inherits="Undead">
    <Look glyph="k" color="clay" label="mason" description="It walls you in where you stand. Its bricks break at a blow."/>
    <Health max="12"/>
    <Damage min="2" max="3"/>
    <holds entity="Bricklaying"/>
  </entity>
  <entity name="Bricklaying" inherits="Heavy">
    <Look label="bricklaying" description="a ring of bricks."/>
    <Tactic word="builds" min_range="2"/>
    <Area shape="ring" radius="1"/>
    <Reload turns="9"/>
    <Spawn entity="Mudbrick"/>
  </entity>
  <entity name="Mudbrick" inherits="Breakable">
    <Look glyph="%" color="stone" label="wet brick" description="It breaks at a blow, and soon slumps."/>
    <Lifetime turns="5"/>
  </entity>

  <entity name="Lamplighter" inherits="Undead">
    <Look glyph="g" color="fire" label="lamplighter" description="It lobs burning oil, and does not care who else is there."/>
    <Health max="10"/>
    <Damage min="2" max="3"/>
    <holds entity="LobbedLamp"/>
  </entity>
  <entity name="LobbedLamp" inherits="Heavy">
    <Look label="lamp" description="it bursts where you stood."/>
    <Tactic word="lobs" min_range="2"/>
    <Area shape="burst" radius="1"/>
    <Windup turns="2"/>
    <Reload turns="4"/>
    <Damage min="2" max="3" harm="fire" verb="scorch"/>
    <Spawn entity="Fire"/>
  </entity>

  <entity name="Effigy" inherits="Undead">
    <Look glyph="F" color="stone" label="effigy" description="It is stone for as long as you keep moving. Strike, step, and strike again."/>
    <Health max="14"/>
    <Damage min="3" max="4"/>
    <Bonus step="-50"/>
    <rule>
      <if after="pause" not="true"/>
      <Bonus helpless="1"/>
    </rule>
  </entity>

  <entity name="BaBird" inherits="Undead">
    <Look glyph="V" color="water" label="ba bird" description="It trades places with you, and leaves you among its friends. Keep out of its sight."/>
    <Health max="9"/>
    <Damage min="2" max="4" verb="claw"/>
    <Tactic word="claws"/>
    <holds entity="Exchange"/>
  </entity>
  <entity name="Exchange" inherits="Special">
    <Look label="exchange" description="its place for yours."/>
    <Tactic word="trades" min_range="3"/>
    <Reload turns="10"/>
    <Swap/>
  </entity>

  <entity name="DustDevil" inherits="Monster, Looted">
    <Look glyph="Z" color="sand" label="dust devil" description="Its gust throws back friend and foe. Shots go through it."/>
    <Health max="11"/>
    <Immune harm="ranged"/>
    <Tactic word="gusts"/>
    <Aim range="2"/>
    <Area shape="cone"/>
    <Windup/>
    <Reload turns="3"/>
    <Damage min="3" max="4" verb="scour"/>
    <Knockback distance="3"/>
  </entity>

  <entity name="Devourer">
    <Look glyph="D" color="blood" label="Devourer" description="Ammit, who eats the hearts of the late. Only sand sends her away."/>
    <Nemesis slowest="220"/>
    <Bonus steady="1"/>
  </entity>
</blueprints>
