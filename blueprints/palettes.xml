<blueprints>
  <!-- The colours of each wing in the rich look. A step takes fewer bytes where mortar and specks
       are the same. -->

  <floor name="Wing" merge="true"> <!-- sandstone -->
    <palette wall_near="179" wall_middle="137" wall_far="94" mortar="180" specks="180"
             ground_near="237" ground_far="234" memory="60"/>
  </floor>
  <floor name="Floor2" merge="true"> <!-- terracotta -->
    <palette wall_near="216" wall_middle="173" wall_far="130" mortar="223" specks="223"/>
  </floor>
  <floor name="Granary" merge="true"> <!-- ripe wheat -->
    <palette wall_near="221" wall_middle="178" wall_far="100" mortar="229" specks="229"/>
  </floor>
  <floor name="FloodedCrypt" merge="true"> <!-- wet slate -->
    <palette wall_near="109" wall_middle="66" wall_far="23" mortar="152" specks="152"/>
  </floor>
  <floor name="Quarry" merge="true"> <!-- raw limestone -->
    <palette wall_near="187" wall_middle="144" wall_far="101" mortar="230" specks="230"
             ground_near="238" ground_far="235"/>
  </floor>
  <floor name="Floor3" merge="true"> <!-- dusty granite -->
    <palette wall_near="181" wall_middle="138" wall_far="240" mortar="224" specks="224"/>
  </floor>
  <floor name="SerpentHouse" merge="true"> <!-- malachite -->
    <palette wall_near="78" wall_middle="35" wall_far="29" mortar="157" specks="157"
             ground_near="236"/>
  </floor>
  <floor name="Kilns" merge="true"> <!-- hot brick -->
    <palette wall_near="209" wall_middle="166" wall_far="130" mortar="216" specks="216"/>
  </floor>
  <floor name="Ossuary" merge="true"> <!-- bone -->
    <palette wall_near="251" wall_middle="246" wall_far="240" mortar="255" specks="255"
             ground_near="236"/>
  </floor>
  <floor name="Floor4" merge="true"> <!-- natron and mould -->
    <palette wall_near="149" wall_middle="107" wall_far="64" mortar="193" specks="193"/>
  </floor>
  <floor name="Archive" merge="true"> <!-- painted plaster -->
    <palette wall_near="183" wall_middle="140" wall_far="97" mortar="225" specks="225"/>
  </floor>
  <floor name="Barracks" merge="true"> <!-- red ochre -->
    <palette wall_near="174" wall_middle="131" wall_far="95" mortar="217" specks="217"/>
  </floor>
  <floor name="Dunes" merge="true"> <!-- pale sand -->
    <palette wall_near="223" wall_middle="180" wall_far="137" mortar="229" specks="229"
             ground_near="239" ground_far="236"/>
  </floor>
  <floor name="Floor5" merge="true"> <!-- alabaster -->
    <palette wall_near="153" wall_middle="110" wall_far="67" mortar="195" specks="195"/>
  </floor>
  <floor name="Abyss" merge="true"> <!-- a ledge in the dark -->
    <palette wall_near="147" wall_middle="104" wall_far="61" mortar="189" specks="189"
             ground_near="239" ground_far="237"/>
  </floor>
  <floor name="GoldHouse" merge="true"> <!-- gold leaf -->
    <palette wall_near="227" wall_middle="220" wall_far="172" mortar="230" specks="230"/>
  </floor>
  <floor name="Observatory" merge="true"> <!-- lapis and stars -->
    <palette wall_near="69" wall_middle="26" wall_far="19" mortar="228" specks="228"
             ground_near="236"/>
  </floor>
  <floor name="Floor6" merge="true"> <!-- gold inlaid with lapis -->
    <palette wall_near="220" wall_middle="172" wall_far="130" mortar="26" specks="222"/>
  </floor>
  <floor name="SunkenThrone" merge="true"> <!-- turquoise -->
    <palette wall_near="80" wall_middle="37" wall_far="30" mortar="159" specks="159"
             ground_near="236"/>
  </floor>
  <floor name="LastHour" merge="true"> <!-- porphyry -->
    <palette wall_near="168" wall_middle="125" wall_far="53" mortar="218" specks="218"
             ground_near="236" ground_far="233"/>
  </floor>
</blueprints>
