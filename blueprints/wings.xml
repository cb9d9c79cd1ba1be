<!-- The floors of escape and ordeal. The stairs offer two of the floors of the next depth, each with
     its grant, its danger and its reward. The reward is the kind of prize that it inherits. -->
<blueprints>
  <!-- Knowing where a place is helps only if there is more than one way to it, hence the loops.
       A wing names all its own themes, so that it looks like no other. -->
  <floor name="Tomb" inherits="Wing, Passage, Curio" abstract="true" width="76" height="36"
         min_rooms="20" max_rooms="22" max_room_width="13" loops="6">
    <remove rooms="PillaredHall"/>
    <remove rooms="UrnStore"/>
    <remove rooms="Cistern"/>
    <remove rooms="BurialChamber"/>
    <rooms theme="Shrine" least="1" most="1"/>
  </floor>
  <floor name="TombMaze" inherits="Tomb" abstract="true" layout="labyrinth" width="80" height="44"
         max_room_width="11" max_room_height="7"/>

  <!-- Depth 1 has no rule of its own: it teaches the common ones. -->
  <floor name="Floor1" inherits="Tomb, GoldPrize" title="The Gardens of the Dead"
         guards="Floor1Guards" width="72" height="34">
    <rooms theme="Garden" weight="30"/>
    <rooms theme="Cistern" weight="10"/>
    <rooms theme="PillaredHall" weight="10"/>
    <rooms theme="SnakePit" weight="6"/>
    <rooms prefab="Apiary" lot="curio" weight="40"/>
    <scatter table="Floor1Monsters" least="4" most="5"/>
  </floor>

  <!-- Depth 2. From here on two packs share a room: a few fights that need thought beat many that
       do not. -->
  <floor name="Floor2" inherits="Tomb, GearPrize" title="The Storerooms"
         guards="Floor2Guards" seconds="90" danger="thieves" reward="gear">
    <rooms theme="UrnStore" weight="30"/>
    <rooms theme="PillaredHall" weight="10"/>
    <rooms theme="DartGallery" weight="10"/>
    <rooms prefab="ShellGame" lot="curio" weight="40"/>
    <gives entity="Foraging" to="player"/>
    <gives table="Consumables" chance="33"/>
    <scatter table="Floor2Monsters" least="4" extra_rolls="1" where="route"/>
  </floor>

  <floor name="Granary" inherits="Tomb, GoldPrize" title="The Granary"
         guards="GranaryGuards" seconds="105" danger="swarms" reward="gold" wall="MudBrick">
    <rooms theme="ThreshingFloor" weight="40"/>
    <rooms theme="UrnStore" weight="10"/>
    <rooms theme="PillaredHall" weight="6"/>
    <rooms prefab="Silo" lot="curio" weight="40"/>
    <gives entity="Parched" to="player"/>
    <gives entity="Tinder"/>
    <scatter table="GranaryMonsters" least="4" extra_rolls="1" where="route"/>
  </floor>

  <floor name="FloodedCrypt" inherits="Tomb, RelicPrize" title="The Flooded Crypt"
         guards="FloodedCryptGuards" seconds="120" danger="crocodiles" reward="a relic" wall="WetWall" ground="Water">
    <rooms theme="Islands" weight="40"/>
    <rooms theme="BurialChamber" weight="10"/>
    <rooms theme="PillaredHall" weight="6"/>
    <gives entity="Wading" to="player"/>
    <scatter table="FloodedCryptMonsters" least="4" extra_rolls="1" where="route"/>
  </floor>

  <floor name="Quarry" inherits="Tomb, RelicPrize" title="The Quarry"
         guards="QuarryGuards" seconds="90" danger="pits" reward="a relic" wall="RawRock">
    <rooms theme="CuttingFloor" weight="40"/>
    <rooms theme="SnakePit" weight="16"/>
    <gives entity="Footloose" to="player"/>
    <gives entity="Scree"/>
    <scatter table="QuarryMonsters" least="4" extra_rolls="1" where="route"/>
  </floor>

  <!-- Depth 3: a guardian carries one of the two crystals, and both are needed. -->
  <floor name="Floor3" inherits="TombMaze, GoldPrize" title="The Robbers' Maze"
         guards="Floor3Guards" seconds="105" danger="Apis the bull" reward="gold"
         crystals="2" crystals_needed="2">
    <rooms prefab="ApisArena" lot="arena"/>
    <rooms theme="DartGallery" weight="24"/>
    <rooms theme="SnakePit" weight="14"/>
    <rooms theme="UrnStore" weight="6"/>
    <gives entity="Plundering" to="player"/>
    <gives entity="Purse" chance="50"/>
    <scatter table="Floor3Monsters" least="3" most="4" extra_rolls="1" where="route"/>
  </floor>

  <floor name="SerpentHouse" inherits="Tomb, RelicPrize" title="The Serpent House"
         guards="SerpentHouseGuards" seconds="120" danger="Sobek, venom" reward="a relic" wall="Malachite"
         crystals="2" crystals_needed="2">
    <rooms prefab="SobekArena" lot="arena"/>
    <rooms theme="ReedBeds" weight="30"/>
    <rooms theme="SnakePit" weight="14"/>
    <rooms theme="Cistern" weight="10"/>
    <rooms prefab="CharmersBasket" lot="curio" weight="40"/>
    <gives entity="Fanged" to="player"/>
    <gives entity="Dripping"/>
    <scatter table="SerpentHouseMonsters" least="2" extra_rolls="1" where="route"/>
  </floor>

  <floor name="Kilns" inherits="Tomb, GearPrize" title="The Kilns"
         guards="KilnsGuards" seconds="165" danger="Apis, fire" reward="gear" wall="KilnBrick"
         crystals="2" crystals_needed="2">
    <rooms prefab="ApisArena" lot="arena"/>
    <rooms theme="Foundry" weight="40"/>
    <rooms theme="EmbalmingRoom" weight="10"/>
    <rooms prefab="Furnace" lot="curio" weight="40"/>
    <gives entity="Sweltering" to="player"/>
    <gives entity="Smouldering"/>
    <scatter table="KilnsMonsters" least="2" extra_rolls="1" where="route"/>
  </floor>

  <floor name="Ossuary" inherits="TombMaze, RelicPrize" title="The Ossuary"
         guards="OssuaryGuards" seconds="135" danger="Serket, the risen" reward="a relic" wall="BoneWall"
         crystals="2" crystals_needed="2">
    <rooms prefab="SerketArena" lot="arena"/>
    <rooms theme="Catacomb" weight="30"/>
    <rooms theme="BurialChamber" weight="20"/>
    <rooms prefab="Charnel" lot="curio" weight="40"/>
    <gives entity="Haunted" to="player"/>
    <gives entity="Unquiet"/>
    <scatter table="OssuaryMonsters" least="2" extra_rolls="1" where="route"/>
  </floor>

  <!-- Depth 4 -->
  <floor name="Floor4" inherits="Tomb, GearPrize" title="The House of Embalming"
         guards="Floor4Guards" seconds="135" danger="mummies" reward="gear">
    <rooms theme="EmbalmingRoom" weight="30"/>
    <rooms theme="BurialChamber" weight="12"/>
    <rooms theme="Cistern" weight="6"/>
    <rooms prefab="Charnel" lot="curio" weight="40"/>
    <gives entity="Embalmed" to="player"/>
    <gives entity="Preserved"/>
    <scatter table="Floor4Monsters" least="3" extra_rolls="1" where="route"/>
  </floor>

  <floor name="Archive" inherits="Tomb, RelicPrize" title="The Archive"
         guards="ArchiveGuards" seconds="105" danger="alarms" reward="a relic" wall="PaintedWall">
    <rooms theme="Stacks" weight="40"/>
    <rooms theme="PillaredHall" weight="8"/>
    <gives entity="Hushed" to="player"/>
    <scatter table="ArchiveMonsters" least="3" most="4" extra_rolls="1" where="route"/>
  </floor>

  <floor name="Barracks" inherits="Tomb, GearPrize" title="The Barracks"
         guards="BarracksGuards" seconds="120" danger="shield walls" reward="gear" wall="MudBrick">
    <rooms theme="DrillYard" weight="40"/>
    <rooms theme="PillaredHall" weight="10"/>
    <rooms prefab="Butts" lot="curio" weight="40"/>
    <gives entity="Outnumbered" to="player"/>
    <gives entity="Drilled"/>
    <scatter table="BarracksMonsters" least="3" most="4" extra_rolls="1" where="route"/>
  </floor>

  <floor name="Dunes" inherits="Tomb, GoldPrize" title="The Buried Halls"
         guards="DunesGuards" seconds="75" danger="sand thieves" reward="gold" wall="RawRock">
    <rooms theme="Drifts" weight="40"/>
    <rooms theme="SnakePit" weight="8"/>
    <rooms prefab="Funnel" lot="curio" weight="40"/>
    <gives entity="Sifting" to="player"/>
    <scatter table="DunesMonsters" least="4" extra_rolls="1" where="route"/>
  </floor>

  <!-- Depth 5 -->
  <floor name="Floor5" inherits="Tomb, GearPrize" title="The Grand Gallery"
         guards="Floor5Guards" seconds="105" danger="archers" reward="gear">
    <rooms theme="Avenue" weight="30"/>
    <rooms theme="DartGallery" weight="16"/>
    <rooms theme="PillaredHall" weight="8"/>
    <rooms prefab="Butts" lot="curio" weight="40"/>
    <gives entity="Exposed" to="player"/>
    <gives entity="ClearShot"/>
    <scatter table="Floor5Monsters" least="4" extra_rolls="1" where="route"/>
  </floor>

  <floor name="Abyss" inherits="Tomb" title="The Abyss"
         guards="AbyssGuards" seconds="75" danger="no walls" reward="a relic" wall="Void" door="NoDoors" vaults="0">
    <!-- Only prizes that need no walls. -->
    <rooms prefab="LongLeap" lot="prize" weight="30"/>
    <rooms prefab="HonourGuard" lot="prize"/>
    <rooms prefab="BlockBridge" lot="prize"/>
    <remove rooms="Kennel"/>
    <rooms theme="SnakePit" weight="20"/>
    <rooms theme="Avenue" weight="10"/>
    <gives entity="Giddy" to="player"/>
    <scatter table="AbyssMonsters" least="4" extra_rolls="1" where="route"/>
  </floor>

  <table name="NoDoors"><entry/></table>

  <floor name="GoldHouse" inherits="Tomb, GoldPrize" title="The House of Gold"
         guards="GoldHouseGuards" seconds="120" danger="costly wounds" reward="gold" wall="GildedWall">
    <rooms theme="Mint" weight="30"/>
    <rooms theme="PillaredHall" weight="10"/>
    <rooms theme="DartGallery" weight="8"/>
    <rooms prefab="ShellGame" lot="curio" weight="40"/>
    <gives entity="Taxed" to="player"/>
    <scatter table="GoldHouseMonsters" least="4" extra_rolls="1" where="route"/>
  </floor>

  <floor name="Observatory" inherits="Tomb, RelicPrize" title="The Observatory"
         guards="ObservatoryGuards" seconds="75" danger="swift foes" reward="a relic" wall="Lapis">
    <rooms theme="Orrery" weight="40"/>
    <rooms theme="PillaredHall" weight="8"/>
    <gives entity="Hurried" to="player"/>
    <gives entity="Starlit"/>
    <scatter table="ObservatoryMonsters" least="4" extra_rolls="1" where="route"/>
  </floor>

  <!-- Depth 6: the seed picks the finale, and the run begins by naming it. -->
  <floor name="Floor6" inherits="Tomb, GearPrize" title="The King's Chambers"
         guards="Floor6Guards" seconds="135" danger="the Pharaoh" reward="gear" wall="GildedWall"
         crystals_needed="3">
    <rooms prefab="PharaohArena" lot="arena"/>
    <rooms theme="Avenue" weight="24"/>
    <rooms theme="BurialChamber" weight="14"/>
    <rooms theme="EmbalmingRoom" weight="10"/>
    <rooms theme="DartGallery" weight="8"/>
    <gives entity="Trespassing" to="player"/>
    <scatter table="Floor6Monsters" least="4" extra_rolls="1" where="route"/>
  </floor>

  <floor name="SunkenThrone" inherits="Tomb, GearPrize" title="The Sunken Throne"
         guards="SunkenThroneGuards" seconds="135" danger="Apep the serpent" reward="gear" wall="WetWall"
         crystals_needed="3">
    <rooms prefab="ApepArena" lot="arena"/>
    <rooms theme="Cistern" weight="30"/>
    <rooms theme="ReedBeds" weight="12"/>
    <rooms theme="Garden" weight="8"/>
    <gives entity="Anointed" to="player"/>
    <scatter table="SunkenThroneMonsters" least="4" extra_rolls="1" where="route"/>
  </floor>

  <floor name="LastHour" inherits="Tomb, GearPrize" title="The Last Hour"
         guards="LastHourGuards" seconds="90" danger="Anubis the judge" reward="gear" wall="Basalt"
         crystals_needed="3">
    <rooms prefab="AnubisArena" lot="arena"/>
    <rooms theme="Drifts" weight="20"/>
    <rooms theme="Catacomb" weight="14"/>
    <rooms theme="Orrery" weight="10"/>
    <gives entity="Awaited" to="player"/>
    <scatter table="LastHourMonsters" least="4" extra_rolls="1" where="route"/>
  </floor>

  <mode name="escape" merge="true" foretold="true">
    <wing floor="Granary" depth="2"/>
    <wing floor="FloodedCrypt" depth="2"/>
    <wing floor="Quarry" depth="2"/>
    <wing floor="SerpentHouse" depth="3"/>
    <wing floor="Kilns" depth="3"/>
    <wing floor="Ossuary" depth="3"/>
    <wing floor="Archive" depth="4"/>
    <wing floor="Barracks" depth="4"/>
    <wing floor="Dunes" depth="4"/>
    <wing floor="Abyss" depth="5"/>
    <wing floor="GoldHouse" depth="5"/>
    <wing floor="Observatory" depth="5"/>
    <wing floor="SunkenThrone" depth="6"/>
    <wing floor="LastHour" depth="6"/>
  </mode>
</blueprints>
