<!-- Rooms that give a relic. A floor that inherits RelicPrize gets one of them. -->
<blueprints>
  <floor name="RelicPrize" abstract="true">
    <rooms prefab="SealingVault" lot="prize"/>
    <rooms prefab="TwoWeights" lot="prize"/>
    <rooms prefab="BlockBridge" lot="prize"/>
    <rooms prefab="BloodDoor" lot="prize"/>
    <rooms prefab="RaceGate" lot="prize"/>
    <rooms prefab="HonourGuard" lot="prize"/>
    <rooms prefab="Fuse" lot="prize"/>
    <rooms prefab="Vigil" lot="prize"/>
    <rooms prefab="SpikeWalk" lot="prize"/>
  </floor>

  <prefab name="SealingVault" inherits="SetPiece">
    <legend char="W" entrance="true" entity="SealingVaultPlaque"/>
    <legend char="s" entity="SinkingSlab"/>
    <map>
      ..#...L
      ..#....
      W.s..R.
      ..#....
      ..#.$.$
    </map>
  </prefab>
  <entity name="SealingVaultPlaque" inherits="RelicPlaque">
    <Inscription text="This vault seals 45 s after a thief sets foot on the floor."/>
  </entity>
  <entity name="SinkingSlab">
    <Look glyph="'" color="gold" label="sinking slab" description="There is still room to pass under it."/>
    <Lifetime turns="90" becomes="SunkSlab"/>
    <rule on="arrive">
      <Say text="A vault with a relic has begun to close: 45 s. Try the ? marks." tone="hint" always="true"/>
    </rule>
    <rule on="turn" every="60" times="1"><Say text="The vault seals in 15 s." always="true"/></rule>
    <rule on="end"><Say text="The vault booms shut." always="true"/></rule>
  </entity>
  <entity name="SunkSlab" inherits="LockedDoor, Lifts">
    <Look label="sealed slab" description="You are late. It takes a key, or a long struggle."/>
    <Lock seconds="20"/>
  </entity>

  <prefab name="TwoWeights" inherits="SetPiece">
    <legend char="W" entrance="true" entity="TwoWeightsPlaque"/>
    <legend char="T" entity="WeightedGate"/>
    <map>
      p.......#..
      ...#.#..#..
      W..B.B..T.R
      ...#.#..#..
      p.......#..
    </map>
  </prefab>
  <entity name="TwoWeightsPlaque" inherits="RelicPlaque">
    <Inscription text="The gate lifts when a block rests on each plate. Blocks slide aslant too."/>
  </entity>
  <entity name="WeightedGate" inherits="BronzeGate">
    <Look description="It lifts under two weights."/>
    <rule on="signal" signal="weight" secret="true">
      <if of="floor" counter="weights" at_least="2"/>
      <Signal name="open" scope="room"/>
    </rule>
  </entity>

  <prefab name="BlockBridge" inherits="SetPiece">
    <legend char="W" entrance="true" entity="BlockBridgePlaque"/>
    <legend char="w" entity="BridgeWinch"/>
    <map>
      .....:::...
      ..B..:::..w
      W....:::.R.
      ...B.:::...
      m....:::...
    </map>
  </prefab>
  <entity name="BlockBridgePlaque" inherits="RelicPlaque">
    <Inscription text="A roll clears two cells of pit, and this is three. A block would fill one."/>
  </entity>
  <entity name="BridgeWinch">
    <Look glyph="2" color="gold" label="winch" description="Walk into it to floor the pit over."/>
    <Obstacle/>
    <rule on="bump">
      <Area shape="burst" radius="5"/>
      <Reshape terrain="Floor" only="Pit"/>
    </rule>
  </entity>

  <prefab name="BloodDoor" inherits="SetPiece">
    <legend char="W" entrance="true" entity="BloodDoorPlaque"/>
    <legend char="1" entity="ThirstyLioness"/>
    <map>
      |...H..#
      ....H...
      W...1.R.
      ....H...
      |...H..#
    </map>
  </prefab>
  <entity name="BloodDoorPlaque" inherits="RelicPlaque">
    <Inscription text="The lioness lets by whoever feeds her twice, 4 health each time."/>
  </entity>
  <harm name="sacrifice"/>
  <entity name="ThirstyLioness" inherits="Idol">
    <Look color="blood" label="stone lioness" description="Walk into her to put your hand in her mouth."/>
    <rule on="bump" at="target"><Damage min="4" max="4" harm="sacrifice" verb="bite"/></rule>
    <rule on="bump" every="2">
      <Say text="Sated, she sinks into the floor." tone="good"/>
      <Become quiet="true"/>
    </rule>
  </entity>

  <prefab name="RaceGate" inherits="SetPiece">
    <legend char="W" entrance="true" entity="RaceGatePlaque"/>
    <legend char="T" entity="SprungGate"/>
    <map>
      ###......##..L
      L.........T.R.
      #W#......##...
    </map>
  </prefab>
  <entity name="RaceGatePlaque" inherits="RelicPlaque">
    <Inscription text="The lever lifts the gate for six turns. It is nine steps away: roll."/>
  </entity>
  <entity name="SprungGate">
    <Look glyph="H" color="gold" label="sprung gate" description="Either lever lifts it, for a moment."/>
    <Obstacle/>
    <rule on="signal" signal="open" secret="true">
      <Say text="The gate flies up, and starts to sink." always="true"/>
      <Become entity="LiftedGate" quiet="true"/>
    </rule>
  </entity>
  <entity name="LiftedGate">
    <Look glyph="'" color="gold" label="sinking gate" description="It drops seven turns after it is lifted."/>
    <rule on="turn" every="7">
      <Say text="The gate drops." always="true"/>
      <Become entity="SprungGate" quiet="true"/>
    </rule>
  </entity>

  <prefab name="HonourGuard" inherits="SetPiece">
    <legend char="W" entrance="true" entity="HonourGuardPlaque"/>
    <legend char="K" entity="GuardedReliquary"/>
    <map>
      #..S...##
      #.......#
      W......KA
      #.......#
      #..S...##
    </map>
  </prefab>
  <entity name="HonourGuardPlaque" inherits="RelicPlaque">
    <Inscription text="Take a relic, and the statues wake. Their shields face you; they are slow."/>
  </entity>
  <entity name="GuardedReliquary" inherits="Reliquary">
    <rule on="buy" secret="true"><Signal name="alarm" scope="room"/></rule>
  </entity>

  <prefab name="Fuse" inherits="SetPiece">
    <legend char="W" entrance="true" entity="FusePlaque"/>
    <legend char="T" entity="Barricade"/>
    <legend char="j" entity="OilJar"/>
    <map>
      #|,,,,,j.#..
      #.....,m,#..
      W.......,T.R
      #.....,m,#..
      #.....,j.#..
    </map>
  </prefab>
  <entity name="FusePlaque" inherits="RelicPlaque">
    <Inscription text="The barricade is cedar. Oil runs to it from the brazier, under the sleepers."/>
  </entity>
  <entity name="Barricade" inherits="Breakable">
    <Look glyph="%" color="clay" label="cedar barricade" description="Slow to hack through, and quick to burn."/>
    <Health max="40"/>
    <Flammable/>
  </entity>

  <prefab name="Vigil" inherits="SetPiece">
    <legend char="W" entrance="true" entity="VigilPlaque"/>
    <legend char="1" entity="Gong"/>
    <map>
      ######.####
      ######.####
      ##.....##..
      Wg..1..G..R
      ##.....##..
      ##.....####
    </map>
  </prefab>
  <entity name="VigilPlaque" inherits="RelicPlaque">
    <Inscription text="Strike the gong, and outlast its jackals for 15 turns. Mind your flanks."/>
  </entity>
  <entity name="Gong" inherits="Idol">
    <Look label="gong" description="Walk into it to drop the grate and begin."/>
    <rule on="bump" secret="true">
      <Signal name="alarm" scope="room"/>
      <Become entity="RingingGong"/>
    </rule>
  </entity>
  <entity name="RingingGong" inherits="Idol">
    <Look color="fire" label="ringing gong" description="The gates lift when it falls silent."/>
    <Lifetime turns="15"/>
    <rule on="turn" every="3" times="4"><Spawn entity="Jackal"/></rule>
    <rule on="end" secret="true"><Signal name="open" scope="room"/></rule>
  </entity>

  <prefab name="SpikeWalk" inherits="SetPiece">
    <legend char="W" entrance="true" entity="SpikeWalkPlaque"/>
    <legend char="a" entity="SunkSpikes"/>
    <legend char="b" entity="StirringSpikes"/>
    <legend char="c" entity="SetSpikes"/>
    <legend char="1" entity="SpikeDrum"/>
    <map>
      ..acb1bca..
      ..acbabca..
      W.acbabca.R
      ..acbabca..
    </map>
  </prefab>
  <entity name="SpikeWalkPlaque" inherits="RelicPlaque">
    <Inscription text="Spikes lie low, stir gold, then show red and strike. Walk to the drum."/>
  </entity>

  <prefab name="LongLeap" inherits="SetPiece">
    <legend char="W" entrance="true" entity="LongLeapPlaque"/>
    <legend char="a" entity="Archer"/>
    <legend char="l" entity="Lotus"/>
    <map>
      ..::::::a:
      ..::::::::
      W.::.::.R:
      ..:::::.l:
      ..::::::::
    </map>
  </prefab>
  <entity name="LongLeapPlaque" inherits="RelicPlaque">
    <Inscription text="Two rolls there and two back, under fire. The lotus pays for the return."/>
  </entity>
</blueprints>
