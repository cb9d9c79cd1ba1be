<!-- What the terminal tests play on. It has its own numbers, so that tuning moves no test. -->
<blueprints>
  <entity name="Tester" inherits="Player">
    <Health max="20"/>
    <Energy max="8"/>
  </entity>
  <entity name="Peashooter" inherits="Sling">
    <Look label="peashooter"/>
    <Aim range="5"/>
    <Damage min="3" max="3" percent="0"/>
  </entity>
  <entity name="Jolt">
    <Skill cost="2" target="creature"/>
    <Heal amount="3"/>
    <Knockback distance="2"/>
  </entity>
  <preset name="tester" entity="Tester" might="2" agility="2" spirit="2">
    <holds entity="Peashooter"/>
    <holds entity="Jolt"/>
  </preset>

  <entity name="Dummy">
    <Look glyph="D" label="dummy" description="Stuffed with straw."/>
    <Mind/>
    <Health max="9"/>
  </entity>
  <entity name="Brute" inherits="Lurker">
    <Look glyph="B" label="brute"/>
    <Health max="99"/>
    <Damage min="7" max="7"/>
  </entity>
  <entity name="Spitter" inherits="Lurker">
    <Look glyph="S" label="spitter"/>
    <Health max="99"/>
    <holds entity="Spit"/>
  </entity>
  <entity name="Prize" inherits="Chest">
    <holds entity="Crystal"/>
  </entity>

  <mode name="blink" inherits="sprint" floors="Hall" start_seconds="1"/>

  <floor name="Hall" layout="fixed">
    <map>
      #######################
      #.....................#
      #.....................#
      #.....................#
      #.....................#
      #..........@..........#
      #.....................#
      #.....................#
      #.....................#
      #.....................#
      #######################
    </map>
  </floor>
  <floor name="Passage" layout="fixed">
    <legend char="D" entity="Dummy"/>
    <map>
      #############
      #@.........D#
      #############
    </map>
  </floor>
  <floor name="Range" layout="fixed">
    <legend char="D" entity="Dummy"/>
    <legend char="^" entity="DartPlate"/>
    <legend char="_" entity="Shrine"/>
    <legend char="=" entity="Prize"/>
    <map>
      ###########
      #=........#
      #.^.......#
      #_@..D....#
      #.........#
      #.........#
      #.........#
      ###########
    </map>
  </floor>
  <floor name="Ambush" layout="fixed">
    <legend char="B" entity="Brute"/>
    <map>
      ####
      #@B#
      ####
    </map>
  </floor>
  <floor name="Gallery" layout="fixed">
    <legend char="S" entity="Spitter"/>
    <legend char="D" entity="Dummy"/>
    <map>
      #######
      #DDDDD#
      #.....#
      #@...S#
      #.....#
      #DDDDD#
      #######
    </map>
  </floor>
</blueprints>
