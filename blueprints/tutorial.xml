<blueprints>
  <mode name="tutorial" order="5" floors="Threshold, Antechamber"
        description="A few rooms that teach by doing."
        clock="turns" start_seconds="180" floor_seconds="180" death_seconds="10" scored="false"
        stairs_healing="100" hunter="Devourer" goals="true" powers="TurnBack, Halt, Crumble"
        opening="A small tomb, for practice. Walk east along the passage: {move} move you."
        victory="The real pyramid has six floors. There a death resets the floor and costs a
                 minute, shrines sell relics and lend sand, and when the sand is gone the Devourer
                 comes. Inspect what is new to you, and mind the glass."
        defeat="Even a small tomb keeps what it catches. Try it again."/>

  <!-- Each lesson lies in a passage one cell wide, where it cannot be missed. -->
  <entity name="Lesson" abstract="true">
    <Look glyph="?" color="crystal" label="inscription" description="Step on it to read it."/>
  </entity>
  <entity name="LessonSand" inherits="Lesson">
    <Sign text="Each step spills half a second of sand, and thinking is free. Gold ($) buys
                more. Walk into a vase (0) to break it, and into a door (+) to open it."/>
  </entity>
  <entity name="LessonInspect" inherits="Lesson">
    <Sign text="The sidebar says what each monster will do next. Press {inspect} to inspect the
                asp and {cancel} to stop. Then walk into it to strike."/>
  </entity>
  <entity name="LessonChest" inherits="Lesson">
    <Sign text="Walk into a chest (=) to open it. Crystals (*) are kept in chests."/>
  </entity>
  <entity name="LessonRoll" inherits="Lesson">
    <Sign text="A pit (:)! From its edge, press {roll} and then a direction to roll across. A
                roll goes through monsters too."/>
  </entity>
  <entity name="LessonStairs" inherits="Lesson">
    <Sign text="Your crystal unseals the stairs (>). Press {stairs} to see the way there and again
                to go, and once more to take them."/>
  </entity>
  <entity name="LessonTurnBack">
    <Look glyph="^" color="stone" label="loose slab" description="It looks as if it might tip."/>
    <Sign text="The slab tips! Take that back: {power1} shows where Turn Back leads before you
                pay for it. Then come up to the slab and roll over it."/>
    <rule on="enter" at="target">
      <Damage min="4" max="4" verb="bruise"/>
    </rule>
  </entity>
  <entity name="LessonPack" inherits="Lesson">
    <Sign text="Walk over things to take them. {pack} opens your pack, where you use them or put
                them on. See that the bow is in hand."/>
  </entity>
  <entity name="LessonShoot" inherits="Lesson">
    <Sign text="Press {fire} to aim and {fire} again to shoot. Wait with {wait} to reload. When the
                cobra marks cells with X, step off them."/>
  </entity>
  <entity name="LessonSkills" inherits="Lesson">
    <Sign text="Skills cost energy, which comes back as you go. Press {skills} to read yours, and
                try one on the next asp."/>
  </entity>
  <entity name="LessonExplore" inherits="Lesson">
    <Sign text="Two crystals (*) are left. {goal} shows what each costs and what guards it: choose
                one, and {explore} explores towards it. {help} lists every key."/>
  </entity>

  <floor name="Threshold" title="The Threshold" layout="fixed" crystals="1" crystals_needed="1">
    <legend char="1" entity="LessonSand"/>
    <legend char="2" entity="LessonInspect"/>
    <legend char="3" entity="LessonChest"/>
    <legend char="4" entity="LessonRoll"/>
    <legend char="5" entity="LessonStairs"/>
    <legend char="$" entity="Coin"/>
    <legend char="0" entity="Vase"/>
    <legend char="+" entity="Door"/>
    <legend char="a" entity="Asp"/>
    <legend char="=" entity="LessonCoffer"/>
    <legend char=":" terrain="Pit"/>
    <legend char=">" entity="Stairs"/>
    <map>
      ###################################################
      #######0...0#######.......#########################
      #...###..$..#######.#...#.####...##################
      #.@..1..$.$.0.+..2....a....3...=..4.::......#######
      #...###..$..#######.#...#.####...##########5#######
      #######0...0#######.......###############.....#####
      #########################################..>..#####
      #########################################.....#####
      ###################################################
    </map>
  </floor>

  <floor name="Antechamber" title="The Antechamber" layout="fixed" crystals="2">
    <legend char="^" entity="LessonTurnBack"/>
    <legend char="1" entity="LessonPack"/>
    <legend char="2" entity="LessonShoot"/>
    <legend char="3" entity="LessonSkills"/>
    <legend char="4" entity="LessonExplore"/>
    <legend char="(" entity="Bow"/>
    <legend char="c" entity="Cobra"/>
    <legend char="a" entity="Asp"/>
    <legend char="$" entity="Coin"/>
    <legend char="+" entity="Door"/>
    <legend char="=" entity="LessonCoffer"/>
    <legend char="~" terrain="Water"/>
    <legend char=":" terrain="Pit"/>
    <map>
      #############################################################
      ###############################################.........#.=.#
      #################.........#######.....:########.#.~~~.#...a.#
      #...#############.........#######.....:########...~~~...#...#
      #.@....^..1(...2.....c......3.+.....a....4.+....#.~~~.#.#####
      #...#############.........#######.....:########....$....#####
      #################.........#######.....:############.#########
      ###################################################.#########
      #################################################.....#######
      #################################################.$.=.#######
      #############################################################
    </map>
  </floor>

  <entity name="LessonCoffer" inherits="Chest">
    <holds entity="Crystal"/>
  </entity>
</blueprints>
