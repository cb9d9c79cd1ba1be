<!-- Rooms with more than one way in, which may be short cuts. -->
<blueprints>
  <floor name="Passage" abstract="true">
    <rooms prefab="DartRun" lot="passage"/>
    <rooms prefab="Chasm" lot="passage"/>
    <rooms prefab="ReedBlind" lot="passage"/>
    <rooms prefab="Rockfall" lot="passage"/>
    <rooms prefab="FalconWalk" lot="passage"/>
    <rooms prefab="Crossroads" lot="passage"/>
    <rooms prefab="Ford" lot="passage"/>
    <rooms prefab="Boulders" lot="passage"/>
  </floor>

  <!-- Wind round the plates or roll over them; what follows you will not be so careful. -->
  <prefab name="DartRun" inherits="SetPiece">
    <legend char="W" entrance="true"/>
    <legend char="E" entrance="true"/>
    <map>
      .^...^^..
      W^.#.^^.E
      ...#....$
    </map>
  </prefab>

  <!-- A roll, or the long way by the ledge. -->
  <prefab name="Chasm" inherits="SetPiece">
    <legend char="W" entrance="true"/>
    <legend char="E" entrance="true"/>
    <map>
      ...::...
      W..::..E
      ...::...
      .#.::.#.
      ...$....
    </map>
  </prefab>

  <!-- Something is in the reeds. Either brazier would show what. -->
  <prefab name="ReedBlind" inherits="SetPiece">
    <legend char="W" entrance="true"/>
    <legend char="E" entrance="true"/>
    <map>
      .rrrr.rrr|.
      Wr..rrr.rrE
      .rrmr.rrmr.
      .|rrrr$rrr.
    </map>
  </prefab>

  <!-- Three heaps to break, or the long way round. -->
  <prefab name="Rockfall" inherits="SetPiece">
    <legend char="W" entrance="true"/>
    <legend char="E" entrance="true"/>
    <legend char="%" entity="Rubble"/>
    <map>
      ..#%#....
      W.%%%.#.E
      ..#%#.#..
      .##$####.
      .........
    </map>
  </prefab>

  <prefab name="FalconWalk" inherits="SetPiece">
    <legend char="W" entrance="true"/>
    <legend char="E" entrance="true"/>
    <legend char="1" entity="FalconIdol"/>
    <map>
      #.#.1.#.#
      W.......E
      #.#.#.#.#
    </map>
  </prefab>
  <entity name="FalconIdol" inherits="Idol">
    <Inscription text="Whoever touches the falcon is swift for 30 s, and is heard from afar."/>
    <Look color="crystal" label="stone falcon" description="Walk into it."/>
    <rule on="bump" at="player" times="1">
      <Afflict status="Swift"/>
      <Noise steps="16" text="The falcon screams."/>
    </rule>
  </entity>

  <!-- Three ways meet, and something has noticed. -->
  <prefab name="Crossroads" inherits="SetPiece">
    <legend char="W" entrance="true"/>
    <legend char="E" entrance="true"/>
    <legend char="N" entrance="true"/>
    <legend char="8" entity="Statue"/>
    <map>
      ###N###
      #8...8#
      #..m..#
      W..$..E
      #..e..#
      #8...8#
      #######
    </map>
  </prefab>

  <!-- Wade past it, or keep to the bank. -->
  <prefab name="Ford" inherits="SetPiece">
    <legend char="W" entrance="true"/>
    <legend char="E" entrance="true"/>
    <legend char="c" table="Waders"/>
    <map>
      ..~~~~~..
      W.~~~~~.E
      ..~~c~~..
      ..~~~~~..
      .r..$e.r.
    </map>
  </prefab>
  <table name="Waders">
    <entry entity="Asp" max_depth="1"/>
    <entry entity="Crocodile" min_depth="2"/>
  </table>

  <!-- A bridge to fight on, with a block to hide behind or to tip off it. -->
  <prefab name="Boulders" inherits="SetPiece">
    <legend char="W" entrance="true"/>
    <legend char="E" entrance="true"/>
    <map>
      .:::::::.
      W.B..me.E
      .:::.:::.
      ....$....
    </map>
  </prefab>
</blueprints>
