<!-- Small bargains, and rooms that belong to one wing, which adds its own to the lot. -->
<blueprints>
  <floor name="Curio" abstract="true">
    <rooms prefab="Scales" lot="curio"/>
    <rooms prefab="Spring" lot="curio"/>
    <rooms prefab="Oracle" lot="curio"/>
    <rooms prefab="Kennel" lot="curio"/>
  </floor>

  <prefab name="Scales" inherits="SetPiece">
    <legend char="W" entrance="true" entity="ScalesPlaque"/>
    <legend char="1" entity="MaatScales"/>
    <legend char="8" entity="Statue"/>
    <map>
      8...8
      W..1.
      8...8
    </map>
  </prefab>
  <entity name="ScalesPlaque" inherits="Plaque">
    <Rumour of="a trade"/>
    <Inscription text="Maat buys blood: 4 health for 12 s, three times."/>
  </entity>
  <entity name="MaatScales" inherits="Idol">
    <Look color="bone" label="pair of scales" description="Walk into it to bleed on the pan."/>
    <rule on="bump" at="target" times="3">
      <Damage min="4" max="4" harm="sacrifice" verb="bleed"/>
      <Sand seconds="12"/>
    </rule>
  </entity>

  <prefab name="Spring" inherits="SetPiece">
    <legend char="W" entrance="true" entity="SpringPlaque"/>
    <legend char="1" entity="HealingSpring"/>
    <map>
      r.~~~r
      ..~~~~
      W..1~~
      ..~~~~
      r.~~~r
    </map>
  </prefab>
  <entity name="SpringPlaque" inherits="Plaque">
    <Rumour of="a spring"/>
    <Inscription text="Each draught heals 4 and costs 3 s. There are five."/>
  </entity>
  <entity name="HealingSpring" inherits="Idol">
    <Look color="water" label="spring" description="Walk into it to drink."/>
    <rule on="bump" at="target" times="5">
      <if of="target" health_below="100"/>
      <Heal amount="4" cures="Poisoned"/>
      <Sand seconds="-3"/>
    </rule>
  </entity>

  <prefab name="Oracle" inherits="SetPiece">
    <legend char="W" entrance="true" entity="OraclePlaque"/>
    <legend char="1" entity="OracleSphinx"/>
    <legend char="8" entity="Statue"/>
    <map>
      #.8.8#
      W....1
      #.8.8#
    </map>
  </prefab>
  <entity name="OraclePlaque" inherits="Plaque">
    <Inscription text="Ask, and the sphinx tells the plan of this floor. She tells it loudly."/>
  </entity>
  <entity name="OracleSphinx" inherits="Idol">
    <Look color="magic" label="sphinx" description="Walk into her to ask."/>
    <rule on="bump" at="player" times="1">
      <Reveal/>
      <Noise steps="24" text="Her voice fills the halls."/>
    </rule>
  </entity>

  <prefab name="Kennel" inherits="SetPiece">
    <legend char="W" entrance="true" entity="KennelPlaque"/>
    <legend char="k" entity="CageDoor"/>
    <legend char="h" entity="TombHound"/>
    <map>
      ....H..
      W...kh.
      ....H..
    </map>
  </prefab>
  <entity name="KennelPlaque" inherits="Plaque">
    <Rumour of="a hound"/>
    <Inscription text="Force the cage, and the hound is yours for as long as it lives."/>
  </entity>
  <entity name="CageDoor" inherits="LockedDoor">
    <Look label="cage door" description="Something whines behind it."/>
    <Lock seconds="10"/>
    <rule on="open" secret="true"><Signal name="freed" scope="room"/></rule>
  </entity>
  <entity name="TombHound">
    <Look glyph="H" color="bone" label="caged hound"/>
    <Obstacle/>
    <rule on="signal" signal="freed" secret="true"><Become entity="FreedHound"/></rule>
  </entity>
  <entity name="FreedHound" inherits="Jackal">
    <Look color="bone" label="hound" description="It owes you its freedom."/>
    <Health max="12"/>
    <Tactic flanking="false"/>
    <Bonus charmed="1" follows="1"/>
  </entity>

  <prefab name="ShellGame" inherits="SetPiece">
    <legend char="W" entrance="true" entity="ShellGamePlaque"/>
    <legend char="O" table="Rattlers"/>
    <map>
      ..O.O.O
      W......
      ..O.O.O
    </map>
  </prefab>
  <entity name="ShellGamePlaque" inherits="Plaque">
    <Inscription text="Every vase rattles. Half rattle with gold, and a close look tells."/>
  </entity>
  <table name="Rattlers">
    <entry entity="UrnViper"/>
    <entry entity="RattlingVase"/>
  </table>
  <entity name="RattlingVase" inherits="Breakable">
    <Look glyph="O" color="fire" label="rattling vase" description="Vases do not usually rattle."/>
    <holds entity="Purse"/>
  </entity>

  <prefab name="Apiary" inherits="SetPiece">
    <legend char="W" entrance="true" entity="ApiaryPlaque"/>
    <legend char="h" entity="Hive"/>
    <map>
      .rr.h.r
      W......
      .r.h.rr
    </map>
  </prefab>
  <entity name="ApiaryPlaque" inherits="Plaque">
    <Inscription text="Each hive holds honey, and a swarm that will not like to lose it."/>
  </entity>
  <entity name="Hive" inherits="Breakable">
    <Look glyph="7" color="gold" label="hive" description="It hums. Fire would take bees and all but the honey."/>
    <Hazard/>
    <Flammable/>
    <holds entity="Honey"/>
    <rule on="die">
      <if harm="fire" not="true"/>
      <Spawn entity="Bees"/>
    </rule>
  </entity>
  <entity name="Bees" inherits="Locusts">
    <Look color="gold" description="Bees. A blow that does not kill the swarm splits it."/>
    <Health max="7"/>
    <Damage min="1" max="2" verb="sting"/>
  </entity>

  <!-- One spark clears the swarms, for whoever waits for the straw to burn out. -->
  <prefab name="Silo" inherits="SetPiece">
    <legend char="W" entrance="true"/>
    <legend char="s" terrain="Straw"/>
    <legend char="l" entity="Locusts"/>
    <map>
      #..sssss#
      |.sssls$s
      W.ss$ssls
      ..sssss!s
      #..sssss#
    </map>
  </prefab>

  <prefab name="Furnace" inherits="SetPiece">
    <legend char="W" entrance="true" entity="FurnacePlaque"/>
    <legend char="v" terrain="MoltenCopper"/>
    <legend char="1" entity="Forge"/>
    <map>
      #vvvvv#
      W...1vv
      #vvvvv#
    </map>
  </prefab>
  <entity name="FurnacePlaque" inherits="Plaque">
    <Inscription text="Temper your weapon in the forge: 3 health, for +2 damage on this floor."/>
  </entity>
  <entity name="Forge" inherits="Idol">
    <Look color="fire" label="forge" description="Walk into it."/>
    <rule on="bump" at="target" times="1">
      <Damage min="3" max="3" harm="fire" verb="scorch"/>
      <Afflict status="Tempered"/>
    </rule>
  </entity>
  <entity name="Tempered" inherits="Mighty">
    <Look label="tempered"/>
    <Lifetime turns="400"/>
  </entity>

  <prefab name="Charnel" inherits="SetPiece">
    <legend char="W" entrance="true" entity="CharnelPlaque"/>
    <legend char="c" entity="UneasyCoffin"/>
    <legend char="K" entity="CharnelChest"/>
    <map>
      #c#c#c#
      W.....K
      #c#.#.#
    </map>
  </prefab>
  <entity name="CharnelPlaque" inherits="Plaque">
    <Inscription text="Open the casket, and the coffins open too."/>
  </entity>
  <entity name="UneasyCoffin" inherits="Sarcophagus">
    <Look color="blood" label="uneasy coffin" description="Break it first, and nothing gets out."/>
    <rule on="signal" signal="alarm" secret="true"><Become entity="Mummy"/></rule>
  </entity>
  <entity name="CharnelChest" inherits="Idol">
    <Look label="casket" description="Walk into it to open it."/>
    <holds table="Gear"/>
    <holds entity="Ingot"/>
    <rule on="bump" secret="true">
      <Signal name="alarm" scope="room"/>
      <Become entity="Chest" quiet="true"/>
    </rule>
  </entity>

  <!-- The gold lies where its last owners were dragged. -->
  <prefab name="Funnel" inherits="SetPiece">
    <legend char="W" entrance="true"/>
    <legend char="d" terrain="Drift"/>
    <legend char="Y" entity="Antlion"/>
    <map>
      ..ddddd..
      .dd:d:dd.
      Wdd$YIdd.
      .dd:$:dd.
      ..ddddd..
    </map>
  </prefab>

  <!-- Archers behind a ditch, and one lane to them. -->
  <prefab name="Butts" inherits="SetPiece">
    <legend char="W" entrance="true"/>
    <legend char="k" entity="Rack"/>
    <legend char="a" entity="Archer"/>
    <map>
      ...k::.a
      W..k::$.
      .......I
      ...k::.a
    </map>
  </prefab>

  <prefab name="CharmersBasket" inherits="SetPiece">
    <legend char="W" entrance="true" entity="CharmersBasketPlaque"/>
    <legend char="1" entity="SnakePipe"/>
    <legend char="c" entity="Cobra"/>
    <legend char="a" entity="Asp"/>
    <map>
      .rr.:.c.
      W.1.:..I
      .r..:a..
      ......rr
    </map>
  </prefab>
  <entity name="CharmersBasketPlaque" inherits="Plaque">
    <Inscription text="Play the pipe, once, and every snake near it will fight for you a while."/>
  </entity>
  <entity name="SnakePipe" inherits="Idol">
    <Look color="venom" label="charmer's pipe" description="Walk into it to play."/>
    <rule on="bump" times="1">
      <Area shape="burst" radius="5"/>
      <Afflict status="Charmed" kin="snake"/>
    </rule>
  </entity>
</blueprints>
