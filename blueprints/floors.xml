<blueprints>
  <table name="Doors">
    <entry entity="Door" weight="4"/>
    <entry weight="6"/>
  </table>

  <table name="Clutter">
    <entry entity="Vase" weight="6" least="1" most="3"/>
    <entry entity="Crate" weight="4" least="1" most="3"/>
    <entry entity="Bush" weight="1" least="1" most="2"/>
  </table>

  <table name="LooseGold">
    <entry entity="Coin" least="2" most="3"/>
  </table>

  <floor name="Wing" title="A wing of the pyramid" layout="rooms" width="80" height="36"
         min_rooms="20" max_rooms="24" loops="3"
         min_room_width="4" max_room_width="14" min_room_height="3" max_room_height="9"
         wall="Wall" ground="Floor" door="Doors" stairs="Stairs"
         crystals="3" crystals_needed="2" crystal="Crystal" crystal_chest="Chest"
         vaults="1" vault_door="LockedDoor" key="Key" vault_theme="Treasury">
    <rooms theme="PillaredHall" weight="14"/>
    <rooms theme="UrnStore" weight="10" most="2"/>
    <rooms theme="Cistern" weight="10"/>
    <rooms theme="BurialChamber" weight="10"/>
    <rooms theme="Shrine" weight="20" most="1"/>
    <scatter entity="VaultChest" least="1" most="1" where="vault"/>
    <scatter entity="GoldChest" least="1" most="1" where="detour"/>
    <scatter table="LooseGold" least="4" most="5" where="detour"/>
    <scatter entity="ItemChest" least="1" most="2" where="detour"/>
    <scatter entity="LockedChest" least="0" most="1" where="detour"/>
    <scatter table="Powerups" least="2" most="3" where="detour"/>
    <scatter table="Consumables" least="1" most="2"/>
    <scatter table="Clutter" least="5" most="8" where="plain"/>
  </floor>

  <floor name="Maze" inherits="Wing" title="A maze of cells" layout="labyrinth" width="84" height="44"
         min_rooms="22" max_rooms="26" loops="0"
         max_room_width="13" max_room_height="9"/>

  <!-- What the floors of a run with known goals share. Knowing where a place is helps only if
       there is more than one way to it, hence the loops. -->
  <floor name="Tomb" inherits="Wing" abstract="true" width="76" height="34"
         min_rooms="20" max_rooms="22" loops="9">
    <rooms theme="Shrine" least="1" most="1"/>
  </floor>
  <floor name="TombMaze" inherits="Maze, Tomb" abstract="true" width="76" height="40"
         max_room_width="12" max_room_height="8" loops="7"/>

  <floor name="Floor1" inherits="Tomb" guards="Floor1Guards" title="The Gardens of the Dead" width="72">
    <rooms theme="Garden" weight="24"/>
    <rooms theme="SnakePit" weight="6"/>
    <scatter table="Floor1Monsters" least="5" most="6"/>
  </floor>

  <floor name="Floor2" inherits="Tomb" guards="Floor2Guards" title="The Storerooms">
    <rooms theme="Garden" weight="8"/>
    <rooms theme="SnakePit" weight="12"/>
    <rooms theme="DartGallery" weight="10"/>
    <scatter table="Floor2Monsters" least="5" most="6"/>
  </floor>

  <floor name="Floor3" inherits="TombMaze" guards="Floor3Guards" title="The Robbers' Maze">
    <rooms theme="SnakePit" weight="16"/>
    <rooms theme="DartGallery" weight="20"/>
    <rooms theme="EmbalmingRoom" weight="6"/>
    <scatter table="Floor3Monsters" least="5" most="6"/>
  </floor>

  <floor name="Floor4" inherits="Tomb" guards="Floor4Guards" title="The House of Embalming" width="80">
    <rooms theme="EmbalmingRoom" weight="28"/>
    <rooms theme="Garden" weight="8"/>
    <rooms theme="SnakePit" weight="8"/>
    <rooms theme="DartGallery" weight="8"/>
    <scatter table="Floor4Monsters" least="5" most="6"/>
  </floor>

  <floor name="Floor5" inherits="Tomb" guards="Floor5Guards" title="The Grand Gallery" width="80" height="36">
    <rooms theme="DartGallery" weight="20"/>
    <rooms theme="SnakePit" weight="14"/>
    <rooms theme="EmbalmingRoom" weight="10"/>
    <rooms theme="Garden" weight="4"/>
    <scatter table="Floor5Monsters" least="5" most="6"/>
  </floor>

  <floor name="Floor6" inherits="Tomb" guards="Floor6Guards" title="The King's Chambers" width="80" height="36"
         crystals_needed="3">
    <rooms prefab="PharaohArena" least="1"/>
    <rooms theme="EmbalmingRoom" weight="12"/>
    <rooms theme="SnakePit" weight="10"/>
    <rooms theme="DartGallery" weight="10"/>
    <rooms theme="Garden" weight="6"/>
    <scatter entity="MapPowerup" least="1" most="1"/>
    <scatter table="Floor6Monsters" least="5" most="6"/>
  </floor>

  <floor name="SprintFloor" inherits="Maze" title="The Running Maze" width="72" height="40"
         min_rooms="20" max_rooms="20" crystals_needed="3">
    <rooms theme="Garden" weight="10"/>
    <rooms theme="SnakePit" weight="10"/>
    <rooms theme="DartGallery" weight="10"/>
    <scatter table="Monsters" least="8" most="9"/>
  </floor>

  <floor name="WanderFloor" inherits="Wing" title="The Empty Halls" width="96" height="42"
         min_rooms="24" max_rooms="30" loops="0" crystals_needed="3">
    <rooms theme="Garden" weight="10"/>
    <rooms theme="SnakePit" weight="10"/>
    <rooms theme="EmbalmingRoom" weight="10"/>
    <rooms theme="DartGallery" weight="10"/>
  </floor>
</blueprints>
