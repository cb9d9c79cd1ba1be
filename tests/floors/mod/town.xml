<!-- A mod as release 1 took it. golden.txt depends on every value here. -->
<blueprints>
  <!-- Its houses have no doors, so release 1 often gives up on a room. -->
  <theme name="Houses" wrap="true">
    <legend char="," terrain="Ash"/>
    <legend char="v" table="Clutter"/>
    <sample>
      ...........
      .#####.....
      .#,,,#.....
      .#,v,#####.
      .#,,,,,,,#.
      .#,,,,,,,#.
      .#########.
    </sample>
  </theme>
  <floor name="Town" width="70" height="30" min_rooms="8" max_rooms="10" max_room_width="20"
         max_room_height="12" loops="2" crystals="2" crystal="Crystal">
    <rooms theme="Houses"/>
  </floor>
  <floor name="Warren" inherits="Town" layout="labyrinth" min_rooms="4" turn_back="30"/>
  <floor name="Yard" layout="fixed">
    <legend char="m" table="Monsters"/>
    <legend char="c" entity="ItemChest"/>
    <map>
      ###########
      #@..#.m..c#
      #.......m.#
      ###########
    </map>
  </floor>
  <table name="Clutter" merge="true"><entry entity="OilJar" weight="5"/></table>
  <floor name="Floor1" merge="true" loops="5"><scatter entity="Asp"/></floor>
</blueprints>
