<!-- Each sample shows a few rooms of one kind, parted by walls. A room of any size is pieced
     together from their 3x3 patterns, so a sample needs a low room and a narrow one as well. -->
<blueprints>
  <!-- Pillars break lines of fire, and stun what charges into them. -->
  <theme name="PillaredHall" n="3" symmetry="4" framed="true">
    <sample>
      .............#..........
      .#.#.#.#.#.#.#.#.#..#.#.
      .............#..........
      .#.#.#.#.#.#.#.#.#..#.#.
      .............#..........
      .............#..........
      .............#..........
      .#.#.#.#.#.#.#.#.#..#.#.
      .............#..........
    </sample>
  </theme>

  <!-- Aisles one cell wide, until someone breaks through. Not every urn is empty. -->
  <theme name="UrnStore" n="3" symmetry="4" framed="true">
    <legend char="u" entity="Vase"/>
    <legend char="c" entity="Crate"/>
    <sample>
      cc.........cc#.........
      .............#.........
      ..uuu...uuu..#..uu.uu..
      .............#.........
      ..uuu...uuu..#..uu.uu..
      .............#.........
      cc.........cc#.........
    </sample>
  </theme>

  <!-- Ledges and bridges, where one shove ends a fight. -->
  <theme name="SnakePit" n="3" symmetry="4" framed="true">
    <legend char=":" terrain="Pit"/>
    <sample>
      .............#.........
      .:::::.:::::.#.:::::::.
      .:::::.:::::.#.:::::::.
      .............#.:::::::.
      .:::::.:::::.#.:::::::.
      .:::::.:::::.#.:::::::.
      .............#.........
      #######################
      .............#.........
      .:::::.:::::.#.:::::::.
      .............#.:::::::.
      .:::::.:::::.#.:::::::.
      .............#.........
    </sample>
  </theme>

  <!-- Keep to the dry ledge, or wade: slowly, but safe from fire. -->
  <theme name="Cistern" n="3" symmetry="4" framed="true">
    <legend char="~" terrain="Water"/>
    <sample>
      .............#.......
      .~~~~~~~~~~~.#.~~~~~.
      .~#~~~~~~~#~.#.~~~~~.
      .~~~~~~~~~~~.#.~~~~~.
      .~~~~~~~~~~~.#.~~~~~.
      .~~~~~~~~~~~.#.~~~~~.
      .~#~~~~~~~#~.#.~~~~~.
      .~~~~~~~~~~~.#.~~~~~.
      .............#.......
      #####################
      .............#.......
      .~~~~~~~~~~~.#.~~~~~.
      .~#~~~~~~~#~.#.~#~#~.
      .~~~~~~~~~~~.#.~~~~~.
      .............#.......
    </sample>
  </theme>

  <!-- Troughs of oil, each between a jar and a flame. -->
  <theme name="EmbalmingRoom" n="3" symmetry="4" framed="true">
    <legend char="o" entity="Oil"/>
    <legend char="j" entity="OilJar"/>
    <legend char="b" entity="Brazier"/>
    <sample>
      ...........#.......
      .joooboooj.#.joboj.
      ...........#.......
      ...........#.......
      ...........#.......
      .joooboooj.#.joboj.
      ...........#.......
      ###################
      ...........#.......
      .joooboooj.#.joboj.
      ...........#.......
      .joooboooj.#.joboj.
      ...........#.......
    </sample>
  </theme>

  <!-- A strongroom: each coin lies in a nook that is a poor place to be caught in. -->
  <theme name="Treasury" n="3" symmetry="4" framed="true">
    <legend char="$" entity="Coin"/>
    <sample>
      .......#............
      .##.##.#.###.#..###.
      .#$.$#.#.#$......$#.
      .##.##.#.###.#..###.
      .......#............
      ####################
      .......#............
      .##.##.#.#####.####.
      .#$.$#.#.#$......$#.
      .#...#.#............
      .#$.$#.#.#$......$#.
      .##.##.#.#####.####.
      .......#............
      ####################
      .......#............
      .##.##.#.#####.####.
      .#$.$#.#.#$......$#.
      .#...#.#.#........#.
      .#...#.#............
      .#...#.#.#........#.
      .#$.$#.#.#$......$#.
      .##.##.#.#####.####.
      .......#............
    </sample>
  </theme>

  <!-- Wind between the lines of plates, or roll across. They fire at whatever chases you, too. -->
  <theme name="DartGallery" n="3" symmetry="2" framed="true">
    <legend char="^" entity="DartPlate"/>
    <sample>
      ..#.....#....#....#.....
      ..^..^..^..^.#.^..^..^..
      ..^..^..^..^.#.^..^..^..
      ..^..^..^..^.#.^..^..^..
      ..^..^..^..^.#.^..^..^..
      .....#.....#.#.#.....#..
    </sample>
  </theme>

  <!-- Beds of reeds to hide behind or to set alight, around ponds. -->
  <theme name="Garden" n="3" symmetry="4" framed="true">
    <legend char="r" terrain="Reeds"/>
    <legend char="~" terrain="Water"/>
    <legend char="b" entity="Bush"/>
    <sample>
      .............#.........
      .brrrb.brrrb.#.brb.brb.
      .r~~~r.r~~~r.#.rrr.rrr.
      .brrrb.brrrb.#.brb.brb.
      .............#.........
      .brrrb.brrrb.#.brb.brb.
      .rrrrr.rrrrr.#.rrr.rrr.
      .............#.........
      .rrrrr.rrrrr.#.rrr.rrr.
      .brrrb.brrrb.#.brb.brb.
      .............#.........
      #######################
      .............#.........
      .brrb.brrrrb.#.brb.brb.
      .r~~r.r~~~~r.#.rrr.rrr.
      .r~~r.r~~~~r.#.rrr.rrr.
      .brrb.brrrrb.#.brb.brb.
      .............#.........
    </sample>
  </theme>

  <!-- Coffins in niches around an open floor, with nothing to hide behind. -->
  <theme name="BurialChamber" n="3" symmetry="4" framed="true" centerpiece="Sarcophagus">
    <legend char="s" entity="Sarcophagus"/>
    <sample>
      #s#s#.#s#s#s#.....#s#s#...#s#
      .............................
      .............................
      .............................
      .#s#s#.#s#s#...#s#s#s#...#s#.
      #############################
      ..#s#s#.#s#s#s#...#s#s#.#s#..
      .............................
      .............................
      .............................
      #s#s#.#s#s#s#...#s#s#s#s#.#s#
    </sample>
  </theme>

  <!-- A round room lit by braziers, which spill fire on whoever is thrown at them. -->
  <theme name="Shrine" n="3" symmetry="4" framed="true" centerpiece="Shrine">
    <legend char="b" entity="Brazier"/>
    <sample>
      ##.......###.......
      #b.......b##.b...b.
      ...........#.......
      ...........#.......
      ...........#.......
      #b.......b##.b...b.
      ##.......###.......
      ###################
      ##.......###.......
      #b.......b##.b...b.
      ...........#.......
      #b.......b##.b...b.
      ##.......###.......
    </sample>
  </theme>
</blueprints>
