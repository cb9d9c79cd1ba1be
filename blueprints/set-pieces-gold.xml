<!-- Rooms that give sand. A floor that inherits GoldPrize gets one of them. -->
<blueprints>
  <floor name="GoldPrize" abstract="true">
    <rooms prefab="Counterweight" lot="prize"/>
    <rooms prefab="ScarabRace" lot="prize"/>
    <rooms prefab="Quicksand" lot="prize"/>
    <rooms prefab="LeakingJar" lot="prize"/>
    <rooms prefab="SteppingStones" lot="prize"/>
    <rooms prefab="BadAir" lot="prize"/>
    <rooms prefab="Tithe" lot="prize"/>
  </floor>

  <prefab name="Counterweight" inherits="SetPiece">
    <legend char="W" entrance="true" entity="CounterweightPlaque"/>
    <legend char="1" entity="GoldenIdol"/>
    <map>
      ##A.....A
      ##..B....
      Wg.....1.
      ##.......
      ##A..p..S
    </map>
  </prefab>
  <entity name="CounterweightPlaque" inherits="GoldPlaque">
    <Inscription text="The idol is worth 30 s. Lift it with the plate bare, and the room wakes."/>
  </entity>
  <entity name="GoldenIdol" inherits="Idol">
    <Look label="golden idol" description="Walk into it to take it."/>
    <rule on="bump" secret="true">
      <if of="floor" counter="weights" below="1"/>
      <Signal name="alarm" scope="room"/>
    </rule>
    <rule on="bump" at="player">
      <Sand seconds="30"/>
      <Become quiet="true"/>
    </rule>
  </entity>

  <prefab name="ScarabRace" inherits="SetPiece">
    <legend char="W" entrance="true" entity="ScarabRacePlaque"/>
    <legend char="s" entity="Scarab"/>
    <map>
      ##.$...s
      ##...$..
      W+.$...$
      ##...$..
      ##.$...s
    </map>
  </prefab>
  <entity name="ScarabRacePlaque" inherits="GoldPlaque">
    <Inscription text="Behind this door, scarabs sleep beside gold. They are quicker to it than you."/>
  </entity>

  <prefab name="Quicksand" inherits="SetPiece">
    <legend char="W" entrance="true" entity="QuicksandPlaque"/>
    <legend char="d" entity="QuicksandDoor"/>
    <legend char="a" entity="ShallowGold"/>
    <legend char="b" entity="SinkingGold"/>
    <legend char="c" entity="FloatingGold"/>
    <map>
      ##..a...c.
      ##.....b..
      Wd.a.....c
      ##...b....
      ##.a....c.
    </map>
  </prefab>
  <entity name="QuicksandPlaque" inherits="GoldPlaque">
    <Inscription text="Open the door and the gold starts to sink, the nearest first. Pick a path."/>
  </entity>
  <entity name="QuicksandDoor" inherits="Door">
    <rule on="open" secret="true"><Count counter="quicksand" of="floor"/></rule>
  </entity>
  <entity name="ShallowGold" inherits="Purse">
    <Look color="blood" label="half-sunk purse"/>
    <rule on="turn" every="6"><if of="floor" counter="quicksand"/><Become/></rule>
  </entity>
  <entity name="SinkingGold" inherits="Purse">
    <Look color="clay" label="sinking purse"/>
    <rule on="turn" every="9"><if of="floor" counter="quicksand"/><Become/></rule>
  </entity>
  <entity name="FloatingGold" inherits="Purse">
    <Look label="settling purse"/>
    <rule on="turn" every="13"><if of="floor" counter="quicksand"/><Become/></rule>
  </entity>

  <prefab name="LeakingJar" inherits="SetPiece">
    <legend char="W" entrance="true" entity="LeakingJarPlaque"/>
    <legend char="J" entity="FullJar"/>
    <legend char="d" terrain="Drift"/>
    <map>
      #.dd.#
      ..ddd.
      W.dJd.
      ..ddd.
      #.dd.#
    </map>
  </prefab>
  <entity name="LeakingJarPlaque" inherits="GoldPlaque">
    <Inscription text="This jar held 45 s when you arrived, and loses 10 s in every 20."/>
  </entity>
  <entity name="LowJar" inherits="Coin">
    <Look label="leaking jar of sand" color="sand" description="Come sooner."/>
    <Gold seconds="15"/>
  </entity>
  <entity name="HalfJar" inherits="LowJar">
    <Gold seconds="25"/>
    <rule name="leaks" on="turn" every="40"><Become entity="LowJar" quiet="true"/></rule>
  </entity>
  <entity name="HighJar" inherits="LowJar">
    <Gold seconds="35"/>
    <rule on="turn" every="40"><Become entity="HalfJar" quiet="true"/></rule>
  </entity>
  <entity name="FullJar" inherits="LowJar">
    <Gold seconds="45"/>
    <rule on="arrive">
      <Say text="Sand hisses from a cracked jar: 45 s, and falling. Try the ? marks." tone="hint" always="true"/>
    </rule>
    <rule on="turn" every="40"><Become entity="HighJar" quiet="true"/></rule>
  </entity>

  <prefab name="SteppingStones" inherits="SetPiece">
    <legend char="W" entrance="true" entity="SteppingStonesPlaque"/>
    <legend char="D" entity="Hoard"/>
    <legend char="l" entity="Lotus"/>
    <map>
      ..::I::D:
      ..:::::::
      W.:::::::
      ..::$::l:
      ..:::::::
    </map>
  </prefab>
  <entity name="SteppingStonesPlaque" inherits="GoldPlaque">
    <Inscription text="Each stone is a roll from the last. Count your energy for the way back."/>
  </entity>

  <prefab name="BadAir" inherits="SetPiece">
    <legend char="W" entrance="true" entity="BadAirPlaque"/>
    <legend char="f" entity="Fumes"/>
    <legend char="D" entity="Hoard"/>
    <map>
      ..ff#$ff#L
      ..f.ff#f..
      W.ffffIffD
      ..f$#ff.f#
    </map>
  </prefab>
  <entity name="BadAirPlaque" inherits="GoldPlaque">
    <Inscription text="Each step in the fumes costs 2 health. The far lever airs the room."/>
  </entity>
  <entity name="Fumes">
    <Look glyph="\" color="venom" label="bank of fumes" description="It has hung here for centuries."/>
    <Hazard/>
    <rule on="enter" at="target"><Damage min="2" max="2" harm="poison" verb="choke"/></rule>
    <rule on="signal" signal="open" secret="true"><Become quiet="true"/></rule>
  </entity>

  <prefab name="Tithe" inherits="SetPiece">
    <legend char="W" entrance="true" entity="TithePlaque"/>
    <legend char="1" entity="SmallIdol"/>
    <legend char="a" entity="SecondWatcher"/>
    <legend char="b" entity="ThirdWatcher"/>
    <legend char="c" entity="FourthWatcher"/>
    <map>
      #a.1.1.
      #......
      W.....c
      #......
      #b.1.1.
    </map>
  </prefab>
  <entity name="TithePlaque" inherits="GoldPlaque">
    <Inscription text="Each idol is worth 10 s. The first is a gift; each one after wakes a statue."/>
  </entity>
  <entity name="SmallIdol" inherits="Idol">
    <Look label="small idol" description="Walk into it to take it."/>
    <rule on="bump" at="player">
      <Sand seconds="10"/>
      <Count counter="idols" of="floor"/>
      <Signal name="theft" scope="room"/>
      <Become quiet="true"/>
    </rule>
  </entity>
  <entity name="SecondWatcher" inherits="Statue">
    <Look color="blood" label="statue of a scorpion" description="It counts the idols."/>
    <rule on="signal" signal="theft" secret="true">
      <if of="floor" counter="idols" at_least="2"/>
      <Become entity="Scorpion"/>
    </rule>
  </entity>
  <entity name="ThirdWatcher" inherits="Statue">
    <Look color="blood" label="statue of an archer" description="It counts the idols."/>
    <rule on="signal" signal="theft" secret="true">
      <if of="floor" counter="idols" at_least="3"/>
      <Become entity="Archer"/>
    </rule>
  </entity>
  <entity name="FourthWatcher" inherits="Statue">
    <Look color="blood" label="statue of a bull" description="It counts the idols."/>
    <rule on="signal" signal="theft" secret="true">
      <if of="floor" counter="idols" at_least="4"/>
      <Become entity="Bull"/>
    </rule>
  </entity>
</blueprints>
