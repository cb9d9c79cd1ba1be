<blueprints>
  <!-- The groups that stand round crystals. Guards doze until you are three steps off, so a group
       can be read from the door, and they cannot be drawn out of their room. Each comment gives the
       problem, and then some answers. -->

  <!-- Venom says stand still, and spit says move. Draw the asps into the cobra's line, or come
       through the reeds. -->
  <table name="CobraNest" all="true">
    <entry terrain="Reeds" ring="3" least="5"/>
    <entry entity="Cobra" ring="1"/>
    <entry entity="Cobra" ring="2" min_depth="2"/>
    <entry entity="Asp"/>
    <entry entity="Rat" least="2" max_depth="1"/>
    <entry entity="Asp" min_depth="2"/>
  </table>
  <!-- A frog trades the bank for its water, where the fish shocks you. Dodge the leaps, or let the
       fish shock the frogs. -->
  <table name="FrogPond" all="true">
    <entry terrain="Water" ring="1" least="9"/>
    <entry entity="Frog" least="2"/>
    <entry entity="Catfish" ring="1"/>
    <entry entity="Rat" least="2"/>
    <entry entity="Frog" min_depth="2"/>
  </table>
  <!-- Rats and webs keep you beside the beetle. Scatter them with a kill, or roll, and let it
       burst among them. -->
  <table name="Midden" all="true">
    <entry entity="BlisterBeetle" ring="1"/>
    <entry entity="Spider"/>
    <entry entity="BlisterBeetle" min_depth="2"/>
    <entry entity="Rat" least="4"/>
    <entry entity="GongChest" post="crystal"/>
  </table>
  <!-- The web keeps you in the open, where jackals dare to bite. Back into the door, or kill the
       spider first. -->
  <table name="JackalDen" all="true">
    <entry entity="Spider" ring="1"/>
    <entry entity="Jackal" least="2"/>
    <entry entity="Jackal" min_depth="2"/>
  </table>
  <!-- Frogs keep you from the nest while it fills the room. Rush it, burn it, or grab and run. -->
  <table name="Apiary" all="true">
    <entry entity="WaspNest" ring="1"/>
    <entry entity="WaspNest" min_depth="3"/>
    <entry entity="Frog"/>
    <entry entity="Spider"/>
    <entry entity="Bush" ring="3" least="3"/>
  </table>
  <!-- Chasing bats leads you across the cobra's line. Wait for them, or bring the roof down. -->
  <table name="BatRoost" all="true">
    <entry entity="CollapseChest" post="crystal"/>
    <entry entity="Bat" least="2" ring="1"/>
    <entry entity="Cobra"/>
    <entry entity="Bat" min_depth="2"/>
  </table>

  <!-- The web holds you while the thieves get away. Shoot them asleep, or meet them in the door. -->
  <table name="Cutpurses" all="true">
    <entry entity="SandThief" least="2"/>
    <entry entity="Spider" ring="1"/>
    <entry entity="Baboon"/>
    <entry entity="Archer" min_depth="3" ring="1"/>
    <entry entity="GongChest" post="crystal"/>
  </table>
  <!-- The drum hurries you into striking the scorpion twice. Silence it, or fight where it cannot
       see. -->
  <table name="ScorpionCourt" all="true">
    <entry entity="Drummer" ring="1"/>
    <entry entity="Scorpion"/>
    <entry entity="Frog" least="2"/>
    <entry entity="Scorpion" min_depth="4"/>
  </table>
  <!-- The crocodile is quick only in the water that the fish makes deadly. Lure it ashore, or let
       the fish shock it. -->
  <table name="CrocodilePool" all="true">
    <entry entity="FloodChest" post="crystal"/>
    <entry terrain="Water" ring="0" least="14"/>
    <entry entity="Catfish" ring="1"/>
    <entry entity="Crocodile" ring="1"/>
    <entry entity="Frog"/>
    <entry entity="Crocodile" min_depth="4"/>
  </table>
  <!-- Every rat that you kill feeds the hyena. Kill it first, or shove it into the pit. -->
  <table name="HyenaFeast" all="true">
    <entry terrain="Pit" ring="3" least="3"/>
    <entry entity="Hyena" ring="1"/>
    <entry entity="Hyena" ring="1" min_depth="4"/>
    <entry entity="Rat" least="4"/>
    <entry entity="BlisterBeetle"/>
  </table>
  <!-- Webbed, you cannot leave the hippo's jaws. Keep a roll in hand, or feed it the spiders. -->
  <table name="Wallow" all="true">
    <entry entity="FloodChest" post="crystal"/>
    <entry terrain="Water" least="6"/>
    <entry entity="Hippo" ring="1"/>
    <entry entity="Spider" least="2"/>
    <entry entity="Frog" min_depth="3"/>
  </table>
  <!-- Bricks keep you on the bull's line. Stand before the pit, or bring the roof down. -->
  <table name="BullPen" all="true">
    <entry entity="CollapseChest" post="crystal"/>
    <entry terrain="Pit" ring="3" least="4"/>
    <entry entity="Bull" ring="1"/>
    <entry entity="Mason"/>
    <entry entity="Rat" least="2"/>
    <entry entity="Bull" min_depth="5"/>
  </table>
  <!-- One lays the oil, and the other lights it. Let the lamp land by the ooze, or close in. -->
  <table name="LampRoom" all="true">
    <entry entity="FireChest" post="crystal"/>
    <entry entity="Lamplighter" ring="1"/>
    <entry entity="Ooze"/>
    <entry entity="BlisterBeetle"/>
    <entry entity="Ooze" min_depth="4"/>
    <entry entity="Oil" least="4"/>
  </table>
  <!-- Squaring up to the sidewinder walks you past the urns. Break them from afar, or let it come
       to you. -->
  <table name="UrnAmbush" all="true">
    <entry entity="TollChest" post="crystal"/>
    <entry entity="UrnViper" least="2" ring="1"/>
    <entry entity="Sidewinder"/>
    <entry entity="Cobra"/>
    <entry entity="Vase" least="4"/>
  </table>

  <!-- The python holds you on the cobras' lines. Roll out and let them spit on it, or charm one. -->
  <table name="SnakeKnot" all="true">
    <entry terrain="Reeds" ring="3" least="4"/>
    <entry entity="Python"/>
    <entry entity="Cobra" least="2" ring="1"/>
    <entry entity="Asp" min_depth="4"/>
  </table>
  <!-- Standing to break the coffins wakes the effigy. Break them between steps, or outrun what
       comes out. -->
  <table name="CordedCrypt" all="true">
    <entry entity="CoffinChest" post="crystal"/>
    <entry entity="SealedCoffin" least="3"/>
    <entry entity="Effigy" ring="1"/>
    <entry entity="Pikeman"/>
    <entry entity="Archer" min_depth="4"/>
  </table>
  <!-- The guard wastes your time, and the scribe charges for it. Roll past, or blot from afar. -->
  <table name="Audit" all="true">
    <entry entity="Ibis" ring="1"/>
    <entry entity="ShieldGuard"/>
    <entry entity="Pikeman"/>
    <entry entity="SandThief"/>
  </table>
  <!-- One walls you in, and the other drops fire inside. Leave the ring early, or stand by the
       mason. -->
  <table name="Brickyard" all="true">
    <entry entity="Mason" ring="1"/>
    <entry entity="Lamplighter" ring="1"/>
    <entry entity="BlisterBeetle" least="2"/>
    <entry entity="Pikeman" min_depth="4"/>
    <entry entity="Archer" min_depth="5"/>
  </table>

  <!-- Pikes reach past shields. Make a guard miss, or roll into the back rank. -->
  <table name="ShieldWall" all="true">
    <entry entity="GateChest" post="crystal"/>
    <entry entity="GateSlot" post="doorways"/>
    <entry entity="ShieldGuard" least="2"/>
    <entry entity="Pikeman" ring="1"/>
    <entry entity="Archer" ring="1" min_depth="5"/>
  </table>
  <!-- Mummies outlast you while the embalmer lives. Tip a brazier on them, or outwalk them. -->
  <table name="Surgery" all="true">
    <entry entity="CoffinChest" post="crystal"/>
    <entry entity="Embalmer" ring="1"/>
    <entry entity="Mummy"/>
    <entry entity="Lamplighter"/>
    <entry entity="Brazier"/>
    <entry entity="SealedCoffin" least="2" ring="3"/>
  </table>
  <!-- One pulls and one pushes, across dart plates and towards the hippo. Draw the walkers to the
       door, or bring the roof down. -->
  <table name="SandTrap" all="true">
    <entry entity="CollapseChest" post="crystal"/>
    <entry entity="Antlion" ring="1"/>
    <entry entity="DustDevil"/>
    <entry entity="Hippo"/>
    <entry entity="DartPlate" least="3" ring="3"/>
    <entry entity="Sidewinder" min_depth="5"/>
  </table>
  <!-- Stop to silence the sentinel, and the effigies wake. Walk straight through, or shoot first. -->
  <table name="NightWatch" all="true">
    <entry entity="GongChest" post="crystal"/>
    <entry entity="Sentinel" ring="1"/>
    <entry entity="Effigy" least="2"/>
    <entry entity="Cobra"/>
  </table>
  <!-- Jackals punish the open, and pikes the doorway. Roll to the drummer, or fight round a
       corner. -->
  <table name="WarBand" all="true">
    <entry entity="Drummer" ring="1"/>
    <entry entity="Pikeman" least="2"/>
    <entry entity="Jackal" least="2"/>
    <entry entity="Hyena" min_depth="5"/>
  </table>
  <!-- Each half of the swarm is another meal for the hyena. Use fire, or the beetle. -->
  <table name="Plague" all="true">
    <entry entity="GateChest" post="crystal"/>
    <entry entity="GateSlot" post="doorways"/>
    <entry entity="Locusts"/>
    <entry entity="Hyena" ring="1"/>
    <entry entity="BlisterBeetle"/>
    <entry entity="Brazier" ring="3"/>
  </table>

  <!-- The bird takes you from the lector as he chants. Use its trade to get in, or shoot him. -->
  <table name="Vigil" all="true">
    <entry entity="Lector" ring="1"/>
    <entry entity="ShieldGuard"/>
    <entry entity="BaBird"/>
    <entry entity="Pikeman"/>
    <entry entity="Archer" min_depth="5"/>
  </table>
  <!-- The gust throws you back into the gas. Burst the jars from afar, or grab and run. -->
  <table name="JarRoom" all="true">
    <entry entity="CanopicHorror" least="2"/>
    <entry entity="DustDevil" ring="1"/>
    <entry entity="Cobra" ring="1"/>
  </table>
  <!-- Every dodge moves the ushabti too. Steer them onto the plates, or into the line of spit. -->
  <table name="MirrorHall" all="true">
    <entry entity="Ushabti" least="2"/>
    <entry entity="Cobra" ring="1"/>
    <entry entity="Lamplighter" ring="1"/>
    <entry entity="DartPlate" least="2" ring="3"/>
  </table>
  <!-- Two drink your sand while two detain you. Pay in health and rush them, or stay out of
       sight. -->
  <table name="TollHouse" all="true">
    <entry entity="TollChest" post="crystal"/>
    <entry entity="SandWraith" ring="1"/>
    <entry entity="Ibis" ring="1"/>
    <entry entity="Python"/>
    <entry entity="Pikeman"/>
  </table>
  <!-- The bird sets you down between the hippos. Come under cover, or have them bite each other. -->
  <table name="Eyrie" all="true">
    <entry terrain="Pit" ring="3" least="3"/>
    <entry entity="BaBird" ring="1"/>
    <entry entity="Hippo" least="2" ring="1"/>
    <entry entity="Bat"/>
    <entry entity="Archer" min_depth="5"/>
  </table>
</blueprints>
