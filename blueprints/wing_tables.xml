<blueprints>
  <!-- For each wing, what roams it and what guards its crystals. -->
  <table name="Floor1Monsters" inherits="Strays">
    <entry table="RatPack"/>
    <entry table="FrogPair"/>
    <entry table="AspAndCobra"/>
    <entry table="JackalPack"/>
    <entry table="BeetleAndRats"/>
  </table>
  <table name="Floor1Guards">
    <entry table="CobraNest"/>
    <entry table="FrogPond"/>
    <entry table="Midden"/>
    <entry table="JackalDen"/>
    <entry table="Apiary"/>
    <entry table="BatRoost"/>
  </table>

  <table name="Floor2Monsters" inherits="Strays">
    <entry table="ThiefAndSpider"/>
    <entry table="RatPack"/>
    <entry table="BeetleAndRats"/>
    <entry table="AspAndCobra"/>
  </table>
  <table name="Floor2Guards">
    <entry table="Cutpurses"/>
    <entry table="UrnAmbush"/>
    <entry table="Midden"/>
    <entry table="LampRoom"/>
    <entry table="ScorpionCourt"/>
  </table>

  <table name="GranaryMonsters" inherits="Strays">
    <entry table="RatPack"/>
    <entry table="BeetleAndRats"/>
    <entry table="HyenaAndRats"/>
    <entry table="ThiefAndSpider"/>
  </table>
  <table name="GranaryGuards">
    <entry table="HyenaFeast"/>
    <entry table="Apiary"/>
    <entry table="Midden"/>
    <entry table="JackalDen"/>
    <entry table="Cutpurses"/>
  </table>

  <table name="FloodedCryptMonsters" inherits="Strays">
    <entry table="FrogPair"/>
    <entry table="HippoAndFrog"/>
    <entry table="CrocodileAndFish"/>
    <entry table="ThiefAndSpider"/>
  </table>
  <table name="FloodedCryptGuards">
    <entry table="CrocodilePool"/>
    <entry table="Wallow"/>
    <entry table="FrogPond"/>
    <entry table="BatRoost"/>
  </table>

  <table name="QuarryMonsters" inherits="Strays">
    <entry table="MasonAndBeetle"/>
    <entry table="JackalPack"/>
    <entry table="ThiefAndSpider"/>
    <entry table="HyenaAndRats"/>
  </table>
  <table name="QuarryGuards">
    <entry table="BullPen"/>
    <entry table="ScorpionCourt"/>
    <entry table="BatRoost"/>
    <entry table="JackalDen"/>
    <entry table="HyenaFeast"/>
  </table>

  <table name="Floor3Monsters" inherits="Strays">
    <entry table="ThiefAndSpider"/>
    <entry table="PikePair"/>
    <entry table="HyenaAndRats"/>
    <entry table="Coils"/>
  </table>
  <table name="Floor3Guards">
    <entry table="Cutpurses"/>
    <entry table="Audit"/>
    <entry table="UrnAmbush"/>
    <entry table="BullPen"/>
  </table>

  <table name="SerpentHouseMonsters" inherits="Strays">
    <entry table="Coils"/>
    <entry table="AspAndCobra"/>
    <entry table="HippoAndFrog"/>
    <entry table="ThiefAndSpider"/>
  </table>
  <table name="SerpentHouseGuards">
    <entry table="SnakeKnot"/>
    <entry table="CobraNest"/>
    <entry table="UrnAmbush"/>
    <entry table="CrocodilePool"/>
    <entry table="Wallow"/>
  </table>

  <table name="KilnsMonsters" inherits="Strays">
    <entry table="MasonAndBeetle"/>
    <entry table="LampAndOoze"/>
    <entry table="BeetleAndRats"/>
    <entry table="ThiefAndSpider"/>
  </table>
  <table name="KilnsGuards">
    <entry table="Brickyard"/>
    <entry table="LampRoom"/>
    <entry table="BullPen"/>
    <entry table="ScorpionCourt"/>
  </table>

  <table name="OssuaryMonsters" inherits="Strays">
    <entry table="PikePair"/>
    <entry table="HyenaAndRats"/>
    <entry table="EffigyAndCobra"/>
    <entry table="ThiefAndSpider"/>
  </table>
  <table name="OssuaryGuards">
    <entry table="CordedCrypt"/>
    <entry table="Audit"/>
    <entry table="BatRoost"/>
    <entry table="HyenaFeast"/>
  </table>

  <table name="Floor4Monsters" inherits="Strays">
    <entry table="Mortuary"/>
    <entry table="LampAndOoze"/>
    <entry table="PikePair"/>
    <entry table="ScribeAndThief"/>
  </table>
  <table name="Floor4Guards">
    <entry table="Surgery"/>
    <entry table="LampRoom"/>
    <entry table="CordedCrypt"/>
    <entry table="Plague"/>
    <entry table="JarRoom"/>
  </table>

  <table name="ArchiveMonsters" inherits="Strays">
    <entry table="ScribeAndThief"/>
    <entry table="Watch"/>
    <entry table="EffigyAndCobra"/>
    <entry table="Rite"/>
  </table>
  <table name="ArchiveGuards">
    <entry table="Audit"/>
    <entry table="NightWatch"/>
    <entry table="Vigil"/>
    <entry table="Brickyard"/>
    <entry table="TollHouse"/>
  </table>

  <table name="BarracksMonsters" inherits="Strays">
    <entry table="Phalanx"/>
    <entry table="PikePair"/>
    <entry table="DrumAndJackals"/>
    <entry table="ThiefAndSpider"/>
  </table>
  <table name="BarracksGuards">
    <entry table="ShieldWall"/>
    <entry table="WarBand"/>
    <entry table="BullPen"/>
    <entry table="Audit"/>
  </table>

  <table name="DunesMonsters" inherits="Strays">
    <entry table="DevilAndSidewinder"/>
    <entry table="ThiefAndSpider"/>
    <entry table="ScribeAndThief"/>
    <entry table="HyenaAndRats"/>
  </table>
  <table name="DunesGuards">
    <entry table="SandTrap"/>
    <entry table="Cutpurses"/>
    <entry table="ScorpionCourt"/>
    <entry table="Plague"/>
    <entry table="SnakeKnot"/>
  </table>

  <table name="Floor5Monsters" inherits="Strays">
    <entry table="Phalanx"/>
    <entry table="PikePair"/>
    <entry table="EffigyAndCobra"/>
    <entry table="BullAndBird"/>
    <entry table="ScribeAndThief"/>
  </table>
  <table name="Floor5Guards">
    <entry table="ShieldWall"/>
    <entry table="MirrorHall"/>
    <entry table="WarBand"/>
    <entry table="Vigil"/>
    <entry table="SandTrap"/>
  </table>

  <table name="AbyssMonsters" inherits="Strays">
    <entry table="BullAndBird"/>
    <entry table="DevilAndSidewinder"/>
    <entry table="Coils"/>
    <entry table="ThiefAndSpider"/>
  </table>
  <table name="AbyssGuards">
    <entry table="Eyrie"/>
    <entry table="SandTrap"/>
    <entry table="BullPen"/>
    <entry table="JarRoom"/>
  </table>

  <table name="GoldHouseMonsters" inherits="Strays">
    <entry table="ScribeAndThief"/>
    <entry table="EffigyAndCobra"/>
    <entry table="Phalanx"/>
    <entry table="MasonAndBeetle"/>
  </table>
  <table name="GoldHouseGuards">
    <entry table="MirrorHall"/>
    <entry table="TollHouse"/>
    <entry table="NightWatch"/>
    <entry table="ShieldWall"/>
  </table>

  <table name="ObservatoryMonsters" inherits="Strays">
    <entry table="Rite"/>
    <entry table="ScribeAndThief"/>
    <entry table="LampAndOoze"/>
    <entry table="BullAndBird"/>
  </table>
  <table name="ObservatoryGuards">
    <entry table="Vigil"/>
    <entry table="TollHouse"/>
    <entry table="NightWatch"/>
    <entry table="Brickyard"/>
    <entry table="Eyrie"/>
  </table>

  <table name="Floor6Monsters" inherits="Strays">
    <entry table="Rite"/>
    <entry table="Phalanx"/>
    <entry table="Mortuary"/>
    <entry table="PikePair"/>
    <entry table="ScribeAndThief"/>
  </table>
  <table name="Floor6Guards">
    <entry table="ShieldWall"/>
    <entry table="Vigil"/>
    <entry table="Surgery"/>
    <entry table="MirrorHall"/>
  </table>

  <table name="SunkenThroneMonsters" inherits="Strays">
    <entry table="Coils"/>
    <entry table="HippoAndFrog"/>
    <entry table="CrocodileAndFish"/>
    <entry table="ThiefAndSpider"/>
  </table>
  <table name="SunkenThroneGuards">
    <entry table="SnakeKnot"/>
    <entry table="CrocodilePool"/>
    <entry table="Eyrie"/>
    <entry table="JarRoom"/>
  </table>

  <table name="LastHourMonsters" inherits="Strays">
    <entry table="DrumAndJackals"/>
    <entry table="EffigyAndCobra"/>
    <entry table="ScribeAndThief"/>
    <entry table="BullAndBird"/>
  </table>
  <table name="LastHourGuards">
    <entry table="TollHouse"/>
    <entry table="NightWatch"/>
    <entry table="WarBand"/>
    <entry table="CordedCrypt"/>
  </table>
</blueprints>
