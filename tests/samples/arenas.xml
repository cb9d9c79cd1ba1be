<!-- Each arena on a floor of its own, and the fighters who might come to it. -->
<blueprints>
  <floor name="Lists" abstract="true" width="44" height="26" min_rooms="3" max_rooms="3"
         max_room_width="6" max_room_height="5" crystals="1" crystals_needed="1" crystal="Crystal"/>
  <floor name="ApisLists" inherits="Lists"><rooms prefab="ApisArena"/></floor>
  <floor name="SobekLists" inherits="Lists"><rooms prefab="SobekArena"/></floor>
  <floor name="SerketLists" inherits="Lists"><rooms prefab="SerketArena"/></floor>
  <floor name="PharaohLists" inherits="Lists"><rooms prefab="PharaohArena"/></floor>
  <floor name="ApepLists" inherits="Lists"><rooms prefab="ApepArena"/></floor>
  <floor name="AnubisLists" inherits="Lists"><rooms prefab="AnubisArena"/></floor>
  <mode name="duel" floors="ApisLists" one_life="true" goals="true" start_seconds="600"/>

  <entity name="Seasoning" inherits="Innate"><Bonus melee="1" ranged="1" armour="1"/></entity>
  <entity name="Hardening" inherits="Innate"><Bonus melee="2" ranged="2" armour="1" health="10"/></entity>
  <entity name="Immortality" inherits="Innate"><Bonus health="900"/></entity>
  <preset name="seasoned" inherits="brawler"><holds entity="Seasoning"/></preset>
  <preset name="veteran" inherits="seasoned"><holds entity="Hardening"/></preset>
  <preset name="immortal" inherits="veteran"><holds entity="Immortality"/></preset>
</blueprints>
