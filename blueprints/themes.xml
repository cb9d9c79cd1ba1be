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

  <!-- Straw from wall to wall, and a lamp in the middle of it. -->
  <theme name="ThreshingFloor" n="3" symmetry="4" framed="true">
    <legend char="s" terrain="Straw"/>
    <legend char="b" entity="Brazier"/>
    <legend char="c" entity="Crate"/>
    <sample>
      .........#.......
      .csssssc.#.csssc.
      .sssssss.#.sssss.
      .sssssss.#.ssbss.
      .sssbsss.#.sssss.
      .sssssss.#.sssss.
      .sssssss.#.sssss.
      .csssssc.#.csssc.
      .........#.......
      #################
      .........#.......
      .csssssc.#.csssc.
      .sssssss.#.ssbss.
      .csssssc.#.csssc.
      .........#.......
    </sample>
  </theme>

  <!-- Dry ground in a flooded wing, which is where to meet a crocodile. -->
  <theme name="Islands" n="3" symmetry="4" framed="true">
    <legend char="d" terrain="Floor"/>
    <legend char="s" entity="Sarcophagus"/>
    <sample>
      .............#.......
      .ddddddddddd.#.ddddd.
      .dsdddddddsd.#.ddddd.
      .ddddddddddd.#.ddddd.
      .ddddddddddd.#.ddddd.
      .ddddddddddd.#.ddddd.
      .dsdddddddsd.#.ddddd.
      .ddddddddddd.#.ddddd.
      .............#.......
      #####################
      .............#.......
      .ddddddddddd.#.ddddd.
      .dsdddddddsd.#.dsdsd.
      .ddddddddddd.#.ddddd.
      .............#.......
    </sample>
  </theme>

  <!-- Blocks to push into the shafts, and shafts to push the rest into. -->
  <theme name="CuttingFloor" n="3" symmetry="4" framed="true">
    <legend char="B" entity="StoneBlock"/>
    <legend char=":" terrain="Pit" weight="400"/>
    <sample>
      ............#.......
      .B..::..B...#.::..B.
      ....::......#.::....
      ............#.......
      ............#.......
      .::..B..::..#.B..::.
      .::.....::..#....::.
      ............#.......
      ####################
      ............#.......
      .::..B..::..#.::..B.
      .::.....::..#.::....
      ............#.......
      ............#.......
    </sample>
  </theme>

  <!-- Strips of reeds, so that nothing is seen until it is close. -->
  <theme name="ReedBeds" n="3" symmetry="4" framed="true">
    <legend char="r" terrain="Reeds"/>
    <sample>
      ...........#.......
      .r.r.r..r..#.r.r.r.
      .r.r.r..r..#.r.r.r.
      .r.r.r..r..#.r.r.r.
      ...........#.......
      .r.r.r..r..#.r.r.r.
      .r.r.r..r..#.r.r.r.
      .r.r.r..r..#.r.r.r.
      .r.r.r..r..#.r.r.r.
      ...........#.......
    </sample>
  </theme>

  <!-- Runnels of metal, narrow enough to roll over. -->
  <theme name="Foundry" n="3" symmetry="4" framed="true">
    <legend char="v" terrain="MoltenCopper"/>
    <legend char="b" entity="Brazier"/>
    <sample>
      .............#.......
      .bvvvv.vvvvb.#.bvvvb.
      .............#.......
      .vvvvv.vvvvv.#.vvvvv.
      .............#.......
      .bvvvv.vvvvb.#.bvvvb.
      .............#.......
      #####################
      .............#.......
      .bvvvv.vvvvb.#.bvvvb.
      .............#.......
      .bvvvv.vvvvb.#.bvvvb.
      .............#.......
    </sample>
  </theme>

  <!-- Piers with a coffin at each end. -->
  <theme name="Catacomb" n="3" symmetry="4" framed="true">
    <legend char="s" entity="Sarcophagus"/>
    <sample>
      .............#.......
      .s##s..s###s.#.s###s.
      .............#.......
      .s##s..s###s.#.s###s.
      .............#.......
      .............#.......
      .s##s..s###s.#.s###s.
      .............#.......
    </sample>
  </theme>

  <!-- Shelves that block sight until they burn. -->
  <theme name="Stacks" n="3" symmetry="4" framed="true">
    <legend char="h" entity="Shelf"/>
    <sample>
      .............#.......
      .hhhh.hhhhhh.#.hhhhh.
      .............#.......
      .hhhh.hhhhhh.#.hhhhh.
      .............#.......
      .............#.......
      .hhhh.hhhhhh.#.hhhhh.
      .............#.......
    </sample>
  </theme>

  <!-- Racks that stop feet and not arrows. -->
  <theme name="DrillYard" n="3" symmetry="4" framed="true">
    <legend char="k" entity="Rack"/>
    <sample>
      .............#.......
      .kkk.kkk..kk.#.kk.kk.
      .............#.......
      .............#.......
      .kkk.kkk..kk.#.kk.kk.
      .............#.......
      .kkk.kkk..kk.#.kk.kk.
      .............#.......
    </sample>
  </theme>

  <!-- Sand has poured in, and buried all but the heads of the statues. -->
  <theme name="Drifts" n="3" symmetry="4" framed="true">
    <legend char="d" terrain="Drift"/>
    <legend char="s" entity="Statue"/>
    <sample>
      .............#.......
      .ddddddddddd.#.ddddd.
      .dsdddddddsd.#.ddddd.
      .ddddddddddd.#.ddddd.
      .ddddddddddd.#.ddddd.
      .ddddddddddd.#.ddddd.
      .dsdddddddsd.#.ddddd.
      .ddddddddddd.#.ddddd.
      .............#.......
      #####################
      .............#.......
      .ddddddddddd.#.ddddd.
      .dsdddddddsd.#.dsdsd.
      .ddddddddddd.#.ddddd.
      .............#.......
    </sample>
  </theme>

  <!-- A carpet between statues: a long clear shot, and a fuse. -->
  <theme name="Avenue" n="3" symmetry="4" framed="true">
    <legend char="c" terrain="Carpet"/>
    <legend char="s" entity="Statue"/>
    <sample>
      ...........#.......
      .s.s.s.s.s.#.s.s.s.
      ccccccccccc#ccccccc
      .s.s.s.s.s.#.s.s.s.
      ...........#.......
      ###################
      ...........#.......
      ...........#.......
      .s.s.s.s.s.#.s.s.s.
      ccccccccccc#ccccccc
      ccccccccccc#ccccccc
      ccccccccccc#ccccccc
      .s.s.s.s.s.#.s.s.s.
      ...........#.......
      ...........#.......
    </sample>
  </theme>

  <!-- A quick track round the room, for the player and for what gives chase. -->
  <theme name="Orrery" n="3" symmetry="4" framed="true">
    <legend char="o" terrain="StarPath"/>
    <sample>
      ...........#.......
      .ooooooooo.#.ooooo.
      .o.......o.#.o...o.
      .o.......o.#.o...o.
      .o.......o.#.o...o.
      .ooooooooo.#.ooooo.
      ...........#.......
      ###################
      ...........#.......
      .ooooooooo.#.ooooo.
      .o.#.#.#.o.#.o.#.o.
      .ooooooooo.#.ooooo.
      ...........#.......
    </sample>
  </theme>

  <!-- Crucibles, with a little spilt gold at their lips. -->
  <theme name="Mint" n="3" symmetry="4" framed="true">
    <legend char="v" terrain="MoltenCopper"/>
    <legend char="$" entity="Coin"/>
    <sample>
      ..............#.......
      .vv$..vv...vv.#.vv.vv.
      .vv...vv...vv.#.vv.vv.
      ..............#.......
      ..............#.......
      .vv...vv...vv.#.vv.vv.
      .vv...vv..$vv.#.vv.vv.
      ..............#.......
      ######################
      ..............#.......
      .vv...vv...vv.#.vv.vv.
      .vv...vv...vv.#.vv.vv.
      .vv...vv...vv.#.vv.vv.
      ..............#.......
    </sample>
  </theme>
</blueprints>
