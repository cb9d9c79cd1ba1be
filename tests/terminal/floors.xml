<!-- What the terminal tests play on. It has its own numbers, so that tuning moves no test. -->
<blueprints>
  <rules name="Rules" merge="true" worn_gear_takes_no_slot="false" slots_kept_free="0"/>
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

  <entity name="Trinket">
    <Look glyph="!" label="trinket"/>
    <Item price="20"/>
  </entity>
  <entity name="Kiosk">
    <Look glyph="_" label="kiosk"/>
    <Shop/>
    <holds entity="Trinket"/>
  </entity>

  <entity name="TameSnake" inherits="Dummy">
    <Look glyph="s" label="snake" kin="snake"/>
  </entity>
  <entity name="Weakling" inherits="Dummy">
    <Look glyph="w" label="weakling"/>
    <Health max="2"/>
  </entity>
  <entity name="Prickles" inherits="Innate">
    <Trigger on="melee" other="true"/>
    <Damage min="2" max="4"/>
  </entity>
  <entity name="Hedgehog" inherits="Dummy">
    <Look glyph="h" label="hedgehog"/>
    <holds entity="Prickles"/>
  </entity>
  <entity name="Nipper" inherits="Brute">
    <Damage min="1" max="1"/>
  </entity>
  <entity name="Trunk" inherits="Chest">
    <holds entity="Bow"/>
    <holds entity="Mace"/>
  </entity>
  <entity name="SnakeCharm" inherits="Art">
    <Look label="Charm Snake"/>
    <Skill cost="4" target="creature"/>
    <rule>
      <if of="target" tag="snake"/>
      <Afflict status="Charmed"/>
    </rule>
  </entity>
  <preset name="charmer" inherits="tester">
    <holds entity="SnakeCharm"/>
  </preset>
  <entity name="WaterSkin">
    <Look glyph="!" label="water skin"/>
    <Item/>
  </entity>
  <preset name="bearer" inherits="tester">
    <holds entity="WaterSkin"/>
  </preset>
  <preset name="stuck" inherits="tester">
    <holds entity="Webbed"/>
  </preset>
  <preset name="potter" inherits="tester">
    <holds entity="FirePot"/>
  </preset>
  <preset name="hoarder" inherits="tester">
    <holds entity="Figs"/>
    <holds entity="Honey"/>
    <holds entity="Lotus"/>
    <holds entity="Natron"/>
    <holds entity="Staff"/>
  </preset>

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
  <floor name="Colonnade" layout="fixed">
    <legend char="L" entity="WallLever"/>
    <legend char="D" entity="Dummy"/>
    <legend char="f" entity="Fire"/>
    <map>
      #################
      #L..............#
      #.@..#..........#
      #.f.D...........#
      #################
    </map>
  </floor>
  <floor name="Ford" layout="fixed">
    <legend char="~" terrain="Water"/>
    <legend char=":" terrain="Pit"/>
    <legend char="!" entity="Trinket"/>
    <legend char="_" entity="Kiosk"/>
    <map>
      ########
      #_@.~~.#
      #:..!.!#
      ########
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
    <legend char="_" entity="Kiosk"/>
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
  <floor name="Snakery" layout="fixed">
    <legend char="D" entity="Dummy"/>
    <legend char="s" entity="TameSnake"/>
    <map>
      #######
      #.D...#
      #.@..s#
      #######
    </map>
  </floor>
  <floor name="Snakepit" layout="fixed">
    <legend char="s" entity="TameSnake"/>
    <map>
      #######
      #@..s.#
      #######
    </map>
  </floor>
  <floor name="Queue" layout="fixed">
    <legend char="D" entity="Dummy"/>
    <legend char="s" entity="TameSnake"/>
    <map>
      #######
      #@.s.D#
      #######
    </map>
  </floor>
  <floor name="Brink" layout="fixed">
    <legend char="w" entity="Weakling"/>
    <legend char=":" terrain="Pit"/>
    <legend char="D" entity="Dummy"/>
    <legend char="h" entity="Hedgehog"/>
    <map>
      #######
      #w....#
      #.....#
      #@.D:.#
      #h....#
      #######
    </map>
  </floor>
  <floor name="Corner" layout="fixed">
    <legend char="B" entity="Nipper"/>
    <map>
      ####
      #@B#
      ####
    </map>
  </floor>
  <floor name="Storeroom" layout="fixed">
    <legend char="=" entity="Trunk"/>
    <map>
      #####
      #@=.#
      #####
    </map>
  </floor>
</blueprints>
