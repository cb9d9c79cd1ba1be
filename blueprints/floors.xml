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

  <floor name="SprintFloor" inherits="Maze" title="The Running Maze" width="120" height="58"
         min_rooms="48" max_rooms="48" crystals_needed="3">
    <rooms theme="Garden" weight="10"/>
    <rooms theme="SnakePit" weight="10"/>
    <rooms theme="DartGallery" weight="10"/>
    <scatter table="Monsters" least="19" most="20"/>
  </floor>

  <floor name="WanderFloor" inherits="Wing" title="The Empty Halls" width="96" height="42"
         min_rooms="24" max_rooms="30" loops="0" crystals_needed="3">
    <rooms theme="Garden" weight="10"/>
    <rooms theme="SnakePit" weight="10"/>
    <rooms theme="EmbalmingRoom" weight="10"/>
    <rooms theme="DartGallery" weight="10"/>
  </floor>
</blueprints>
