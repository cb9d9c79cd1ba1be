<blueprints>
  <!-- The colours of each wing. sandglass-blueprints(5) says how to choose them. -->

  <floor name="Floor1" merge="true">
    <palette wall_near="179" wall_middle="137" wall_far="94" mortar="180"
             ground_near="237" ground_far="234" specks="180" memory="60"/>
  </floor>
</blueprints>
