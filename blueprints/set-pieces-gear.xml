<!-- Rooms that give equipment. A floor that inherits GearPrize gets one of them. -->
<blueprints>
  <floor name="GearPrize" abstract="true">
    <rooms prefab="ThreeNiches" lot="prize"/>
    <rooms prefab="MirrorCell" lot="prize"/>
    <rooms prefab="BullPen" lot="prize"/>
    <rooms prefab="LightSleepers" lot="prize"/>
    <rooms prefab="BurningLibrary" lot="prize"/>
    <rooms prefab="Chapel" lot="prize"/>
    <rooms prefab="Sluice" lot="prize"/>
  </floor>

  <prefab name="ThreeNiches" inherits="SetPiece">
    <legend char="W" entrance="true" entity="ThreeNichesPlaque"/>
    <legend char="t" entity="NicheSill"/>
    <legend char="w" table="Weapons"/>
    <legend char="a" table="Armours"/>
    <legend char="u" table="Amulets"/>
    <map>
      ....##
      ....tw
      ....##
      W...ta
      ....##
      ....tu
      ....##
    </map>
  </prefab>
  <entity name="ThreeNichesPlaque" inherits="GearPlaque">
    <Inscription text="Choose one. When you cross a red sill, the other niches close."/>
  </entity>
  <entity name="NicheSill">
    <Look glyph="^" color="blood" label="red sill" description="It does no harm, but closes the other niches."/>
    <Hazard/>
    <rule on="enter" secret="true">
      <if of="target" is="player"/>
      <Signal name="chosen" scope="room"/>
      <Become quiet="true"/>
    </rule>
    <rule on="signal" signal="chosen" secret="true"><Become entity="NicheGrate"/></rule>
  </entity>
  <entity name="NicheGrate" inherits="LockedDoor">
    <Look label="niche grate" description="Second thoughts take a key, or a long struggle."/>
    <Lock seconds="25"/>
  </entity>

  <prefab name="MirrorCell" inherits="SetPiece">
    <legend char="W" entrance="true" entity="MirrorCellPlaque"/>
    <legend char="q" entity="UshabtiPlate"/>
    <legend char="u" entity="Ushabti"/>
    <map>
      ..Hq.
      ..HH.
      W.H..
      ..HuH
      ..H##
      ..G.=
    </map>
  </prefab>
  <entity name="MirrorCellPlaque" inherits="GearPlaque">
    <Inscription text="The ushabti steps opposite to you. Walk it onto its plate."/>
  </entity>
  <entity name="UshabtiPlate">
    <Look glyph="5" color="water" label="blue plate" description="It waits for the ushabti."/>
    <rule on="enter" secret="true"><Signal name="open" scope="room"/></rule>
  </entity>

  <prefab name="BullPen" inherits="SetPiece">
    <legend char="W" entrance="true" entity="BullPenPlaque"/>
    <legend char="b" entity="Bull"/>
    <legend char="T" entity="CrackedWall"/>
    <map>
      =.T.....
      ##T....b
      ###.....
      W.......
      ###.....
    </map>
  </prefab>
  <entity name="BullPenPlaque" inherits="GearPlaque">
    <Inscription text="No weapon will soon break that wall. A bull might, if you stood before it."/>
  </entity>
  <entity name="CrackedWall" inherits="Breakable">
    <Look glyph="%" color="gold" label="cracked wall" description="One charge would bring it down."/>
    <Health max="60"/>
    <rule on="hurt">
      <if of="target" entity="Bull"/>
      <Say text="The wall bursts!" tone="good"/>
      <Become quiet="true"/>
    </rule>
  </entity>

  <prefab name="LightSleepers" inherits="SetPiece">
    <legend char="W" entrance="true" entity="LightSleepersPlaque"/>
    <legend char="`" entity="Potsherds"/>
    <legend char="m" entity="BlindMummy"/>
    <map>
      .`m.``...m`
      .``..`.`.``
      W.`.`..``.=
      `.`.`.`m```
      `..`..`````
    </map>
  </prefab>
  <entity name="LightSleepersPlaque" inherits="GearPlaque">
    <Inscription text="They see nothing, and hear potsherds and blows. Keep to the bare floor."/>
  </entity>
  <entity name="BlindMummy" inherits="Mummy">
    <Mind sight="0"/>
  </entity>

  <prefab name="BurningLibrary" inherits="SetPiece">
    <legend char="W" entrance="true" entity="BurningLibraryPlaque"/>
    <legend char="d" entity="DraughtyDoor"/>
    <legend char="F" entity="TeeteringLamp"/>
    <legend char="%" entity="Shelf"/>
    <legend char="u" entity="ScrollBox"/>
    <legend char="w" entity="RichScrollBox"/>
    <map>
      ##.%%u%%%%%%%
      ##......%%%%%
      Wd.%%.%.w%%%F
      ##......%%%%%
      ##.%%u%%%%%%%
    </map>
  </prefab>
  <entity name="BurningLibraryPlaque" inherits="GearPlaque">
    <Inscription text="Open the door, and the draught topples a lamp. Save what you can."/>
  </entity>
  <entity name="ScrollBox" inherits="Chest">
    <Look color="clay" label="cedar box" description="It would burn, with all that is in it."/>
    <Flammable/>
    <holds table="Finds"/>
    <rule on="burn"><Become/></rule>
  </entity>
  <entity name="RichScrollBox" inherits="ScrollBox">
    <Look color="gold" label="inlaid box"/>
    <holds table="Amulets"/>
  </entity>
  <entity name="DraughtyDoor" inherits="Door">
    <rule on="open" secret="true"><Signal name="draught" scope="room"/></rule>
  </entity>
  <entity name="TeeteringLamp">
    <Look glyph="5" color="fire" label="teetering lamp"/>
    <rule on="signal" signal="draught" secret="true">
      <Say text="At the far end, a lamp starts to rock." tone="bad" always="true"/>
      <Become entity="RockingLamp" quiet="true"/>
    </rule>
  </entity>
  <entity name="RockingLamp" inherits="TeeteringLamp">
    <Lifetime turns="5" becomes="Fire"/>
  </entity>

  <prefab name="Chapel" inherits="SetPiece">
    <legend char="W" entrance="true" entity="ChapelPlaque"/>
    <legend char="C" entity="ChapelAltar"/>
    <legend char="8" entity="Statue"/>
    <map>
      ##|.|##
      #.....#
      W...C.8
      #.....#
      ##|.|##
    </map>
  </prefab>
  <entity name="ChapelPlaque" inherits="Plaque">
    <Rumour of="a chapel"/>
    <Inscription text="Here the gods sell strength for the rest of the run."/>
  </entity>
  <entity name="ChapelAltar">
    <Look glyph="_" color="bone" label="altar" description="Stand on it to see what is for sale."/>
    <Shop/>
    <holds table="Blessings" count="3"/>
  </entity>

  <prefab name="Sluice" inherits="SetPiece">
    <legend char="W" entrance="true" entity="SluicePlaque"/>
    <legend char="c" entity="Crocodile"/>
    <legend char="v" entity="SluiceLever"/>
    <map>
      ..~~~~~~~~
      ..~~~~~c~~
      W.~~v~~~.=
      ..~~~~~c~~
      ..~~~~~~~~
    </map>
  </prefab>
  <entity name="SluicePlaque" inherits="GearPlaque">
    <Inscription text="The lever, out in the water, drains the pool. Crocodiles are slow on land."/>
  </entity>
  <entity name="SluiceLever">
    <Look glyph="2" color="water" label="sluice lever" description="Walk into it to drain the pool."/>
    <Obstacle/>
    <rule on="bump" times="1">
      <Say text="The water gurgles away." tone="good"/>
      <Area shape="burst" radius="5"/>
      <Reshape terrain="Floor" only="Water"/>
    </rule>
  </entity>
</blueprints>
