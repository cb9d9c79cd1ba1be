<blueprints>
  <!-- What roams between the crystals: mostly small packs, and now and then a stray. Nothing
       roams alone, since one monster is only ever a trade of blows. -->
  <table name="Strays" abstract="true">
    <entry table="StrayAndEscort" weight="4"/>
  </table>
  <table name="StrayAndEscort" all="true">
    <entry table="Monsters"/>
    <entry table="Escorts"/>
    <entry table="Escorts" min_depth="2"/>
  </table>
  <table name="Escorts"> <!-- each marks cells from behind the others -->
    <entry entity="Cobra"/>
    <entry entity="Spider"/>
    <entry entity="Pikeman" min_depth="2"/>
    <entry entity="Lamplighter" min_depth="3"/>
  </table>

  <table name="RatPack" all="true"> <!-- rats crowd you onto the others' marks -->
    <entry entity="Rat" least="3"/>
    <entry entity="Frog"/>
    <entry entity="Lamplighter" min_depth="2"/>
  </table>
  <table name="FrogPair" all="true"> <!-- one lands where the other drove you -->
    <entry entity="Frog" least="2"/>
    <entry entity="Asp" min_depth="2"/>
  </table>
  <table name="AspAndCobra" all="true"> <!-- one says stand, and the other move -->
    <entry entity="Asp"/>
    <entry entity="Cobra"/>
    <entry entity="Sidewinder" min_depth="2"/>
  </table>
  <table name="JackalPack" all="true"> <!-- a passage stops the jackals, and suits the cobra -->
    <entry entity="Jackal" least="2"/>
    <entry entity="Cobra"/>
    <entry entity="Jackal" min_depth="2"/>
  </table>
  <table name="BeetleAndRats" all="true"> <!-- it does your work, if you can step back -->
    <entry entity="BlisterBeetle"/>
    <entry entity="Rat" least="3"/>
    <entry entity="Spider" min_depth="2"/>
  </table>
  <table name="ThiefAndSpider" all="true"> <!-- the web holds you on the line, and the thief runs -->
    <entry entity="SandThief"/>
    <entry entity="Spider"/>
    <entry entity="Cobra"/>
    <entry entity="Sidewinder" min_depth="4"/>
  </table>
  <table name="HyenaAndRats" all="true"> <!-- the easy kills feed the hard one -->
    <entry entity="Hyena"/>
    <entry entity="Rat" least="3"/>
    <entry table="Escorts"/>
  </table>
  <table name="HippoAndFrog" all="true"> <!-- two marks, and few cells between -->
    <entry entity="Hippo"/>
    <entry entity="Frog"/>
    <entry table="Escorts"/>
    <entry entity="Crocodile" min_depth="5"/>
  </table>
  <table name="CrocodileAndFish" all="true"> <!-- all three want you in the water -->
    <entry entity="Crocodile"/>
    <entry entity="Catfish"/>
    <entry entity="Spider"/>
  </table>
  <table name="MasonAndBeetle" all="true"> <!-- bricks leave no room to step back -->
    <entry entity="Mason"/>
    <entry entity="BlisterBeetle" least="2"/>
    <entry entity="Archer" min_depth="5"/>
  </table>
  <table name="LampAndOoze" all="true"> <!-- one lays the oil for the other -->
    <entry entity="Lamplighter"/>
    <entry entity="Ooze"/>
    <entry entity="Rat" least="2"/>
    <entry entity="Effigy" min_depth="5"/>
  </table>
  <table name="PikePair" all="true"> <!-- crossed lines -->
    <entry entity="Pikeman" least="2"/>
    <entry entity="Spider"/>
    <entry entity="Archer" min_depth="5"/>
  </table>
  <table name="EffigyAndCobra" all="true"> <!-- dodging the one stills the other -->
    <entry entity="Effigy"/>
    <entry entity="Cobra" least="2"/>
    <entry entity="Effigy" min_depth="5"/>
  </table>
  <table name="ScribeAndThief" all="true"> <!-- whichever you chase, the other is paid -->
    <entry entity="Ibis"/>
    <entry entity="SandThief"/>
    <entry entity="Pikeman"/>
    <entry entity="Scorpion" min_depth="5"/>
  </table>
  <table name="DrumAndJackals" all="true"> <!-- too quick to reach a doorway -->
    <entry entity="Drummer"/>
    <entry entity="Jackal" least="2"/>
    <entry entity="Pikeman"/>
  </table>
  <table name="DevilAndSidewinder" all="true"> <!-- the gust spoils your footing -->
    <entry entity="DustDevil"/>
    <entry entity="Sidewinder"/>
    <entry entity="Cobra"/>
    <entry entity="Sidewinder" min_depth="5"/>
  </table>
  <table name="BullAndBird" all="true"> <!-- the bird puts you in the open -->
    <entry entity="Bull"/>
    <entry entity="BaBird"/>
    <entry entity="Bat"/>
    <entry entity="Archer" min_depth="5"/>
  </table>
</blueprints>
