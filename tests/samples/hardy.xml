<!-- A player who outlasts random play. -->
<blueprints>
  <entity name="Player" merge="true">
    <Health max="900"/>
    <Energy recovery="50"/>
  </entity>
  <mode name="escape" merge="true" floor_seconds="900" start_seconds="900"/>
</blueprints>
