<blueprints>
  <!-- Each floor brings new monsters, alone at first and then in company. -->
  <table name="Monsters">
    <entry entity="Asp" weight="14" max_depth="2"/>
    <entry entity="Cobra" max_depth="3"/>
    <entry entity="Scarab" weight="6" max_depth="3"/>
    <entry entity="Bat" weight="8" max_depth="2"/>
    <entry entity="Jackal" weight="8" least="2" most="3" max_depth="3"/>

    <entry entity="Sidewinder" min_depth="2" max_depth="4"/>
    <entry entity="Scorpion" min_depth="2" max_depth="4"/>
    <entry entity="Baboon" weight="6" min_depth="2" max_depth="4"/>
    <entry entity="UrnViper" weight="6" min_depth="2" max_depth="5"/>

    <entry entity="Python" weight="8" min_depth="3" max_depth="4"/>
    <entry entity="Mummy" min_depth="3"/>
    <entry entity="Archer" min_depth="3" max_depth="5"/>
    <entry entity="Ooze" weight="6" min_depth="3" max_depth="5"/>
    <entry entity="Crocodile" weight="4" min_depth="3" max_depth="5"/>
    <entry table="Coils" weight="5" min_depth="3" max_depth="5"/>

    <entry entity="Bull" min_depth="4"/>
    <entry entity="Locusts" weight="8" min_depth="4"/>
    <entry table="Phalanx" weight="8" min_depth="4"/>
    <entry table="Watch" weight="6" min_depth="4"/>
    <entry entity="Antlion" weight="6" min_depth="4"/>

    <entry entity="CanopicHorror" min_depth="5"/>
    <entry entity="Ushabti" weight="8" least="1" most="2" min_depth="5"/>
    <entry table="Mortuary" weight="8" min_depth="5"/>

    <entry entity="SandWraith" min_depth="6"/>
    <entry table="Rite" weight="8" min_depth="6"/>

    <entry entity="Asp" weight="30" theme="SnakePit"/>
    <entry entity="UrnViper" weight="30" theme="UrnStore"/>
    <entry entity="Scarab" weight="30" theme="Treasury"/>
    <entry entity="Crocodile" weight="60" min_depth="2" theme="Cistern"/>
    <entry entity="Mummy" weight="40" min_depth="3" theme="BurialChamber"/>
    <entry entity="Ooze" weight="40" min_depth="3" theme="EmbalmingRoom"/>
    <entry entity="Archer" weight="30" min_depth="3" theme="DartGallery"/>
  </table>
  <table name="Coils" all="true"> <!-- one holds you on the line that the other marks -->
    <entry entity="Python"/>
    <entry entity="Cobra"/>
    <entry entity="Sidewinder" min_depth="5"/>
  </table>
  <table name="Phalanx" all="true"> <!-- one to get past, one that shoots meanwhile -->
    <entry entity="ShieldGuard"/>
    <entry entity="Archer"/>
    <entry entity="Pikeman" min_depth="5"/>
  </table>
  <table name="Watch" all="true">
    <entry entity="Sentinel"/>
    <entry entity="Jackal" least="2"/>
  </table>
  <table name="Mortuary" all="true">
    <entry entity="Embalmer"/>
    <entry entity="Mummy"/>
  </table>
  <table name="Rite" all="true">
    <entry entity="Lector"/>
    <entry entity="ShieldGuard"/>
    <entry entity="Effigy" min_depth="5"/>
  </table>
</blueprints>
