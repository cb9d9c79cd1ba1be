<blueprints>
  <!-- A monster's own effect parts are its plain attack. Any other attack is an entity that it
       holds, with a Tactic that says when to use it. -->
  <entity name="Lurker" abstract="true">
    <Mind/>
    <Health/>
    <Damage verb="bite"/>
    <Tactic word="bites"/>
  </entity>
  <entity name="Monster" inherits="Lurker" abstract="true">
    <Hunter/>
  </entity>
  <entity name="Looted" abstract="true">
    <holds table="Drops" chance="35"/>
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
    <Damage min="2" max="3" verb="crush"/>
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
    <Damage min="3" max="5"/>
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
    <Look glyph="M" color="bone" label="mummy" description="Slow, but it rises again unless it is burned."/>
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
    <Look glyph="m" color="shadow" label="twitching wrappings" description="Burn them, or be elsewhere."/>
    <Flammable/>
    <Lifetime turns="8" becomes="Mummy"/>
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
    <Damage min="2" max="3" harm="ranged" verb="shoot"/>
  </entity>

  <entity name="ShieldGuard" inherits="Undead">
    <Look glyph="G" color="gold" label="guard" description="Nothing gets past the front of its shield. Roll behind it."/>
    <Health max="8"/>
    <Damage min="2" max="3"/>
    <Bonus step="50"/>
    <Shield/>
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
    <Damage min="2" max="3"/>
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
    <Damage min="4" max="6" verb="hit"/>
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
    <Look glyph="H" color="venom" label="jar horror" description="A canopic jar, walking. It bursts into gas when it dies. Kill it from afar."/>
    <Health max="13"/>
    <Damage min="3" max="5"/>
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
    <Damage min="4" max="6"/>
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

  <entity name="Pharaoh" inherits="Undead">
    <Look glyph="K" color="gold" label="Pharaoh" description="He carries the last crystal, and each other one that you take gives him a new power."/>
    <Health max="60"/>
    <Damage min="5" max="7" verb="smite"/>
    <Tactic word="smites"/>
    <Bonus steady="1"/>
    <Immune status="Dizzy, Charmed"/>
    <holds entity="Flail"/>
    <holds entity="Wrath"/>
  </entity>
  <entity name="Flail" inherits="Special">
    <Look label="flail" description="a swing at all around him."/>
    <Tactic word="swings"/>
    <Aim target="self"/>
    <Area shape="ring" radius="1"/>
    <Windup/>
    <Reload turns="3"/>
    <Damage min="7" max="9" verb="flail"/>
    <Knockback distance="2"/>
  </entity>
  <entity name="Wrath" inherits="Innate">
    <Look label="wrath" description="he gains a power with each crystal taken."/>
    <Trigger on="crystal"/>
    <Afflict status="Spit, Chant"/>
  </entity>

  <entity name="Devourer">
    <Look glyph="D" color="blood" label="Devourer" description="Ammit, who eats the hearts of the late. Only sand sends her away."/>
    <Nemesis slowest="220"/>
    <Bonus steady="1"/>
  </entity>
</blueprints>
