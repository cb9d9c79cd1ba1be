<blueprints>
  <!-- What makes the hourglass a choice: known goals, three powers, bounties and loans. -->

  <mode name="escape" merge="true" goals="true" powers="TurnBack, Halt, Crumble"
        bounty_seconds="3" par_percent="170">
    <gives entity="Loan" tag="shrine"/>
  </mode>

  <entity name="TurnBack">
    <Look label="Turn Back" proper="true" color="crystal"
          description="The floor, you and the dice go back. The sand does not, and you keep your map."/>
    <Power seconds="8" turns_back="3"/>
  </entity>
  <entity name="Halt">
    <Look label="Halt" proper="true" color="crystal" description="The grains hang in the air."/>
    <Power seconds="6" time="0"/>
    <Standstill turns="3"/>
    <Afflict status="Halting"/>
  </entity>
  <entity name="Halting" inherits="Passing">
    <Look label="outside time" color="crystal" description="only you can move."/>
    <Lifetime turns="3"/>
  </entity>
  <entity name="Crumble">
    <Look label="Crumble" proper="true" color="crystal" description="A thousand years pass for one wall."/>
    <Power seconds="6"/>
    <Dig cells="3"/>
  </entity>

  <entity name="Shrine" merge="true">
    <Rumour of="a shrine"/>
    <Tags are="shrine"/>
  </entity>
  <entity name="Loan">
    <Look glyph="_" color="sand" label="loan of sand"
          description="Thoth wants a third more back, on the next floor or off your score."/>
    <Item stowage="pocket" price="-30"/>
    <rule on="take">
      <Debt seconds="40"/>
      <Become quiet="true"/>
    </rule>
  </entity>

  <entity name="Devourer" merge="true">
    <Nemesis meal="2" offering="6"/>
    <rule on="appear">
      <Say tone="hint" always="true"
           text="She stops to eat a monster in her way, or an item that you drop."/>
    </rule>
  </entity>
</blueprints>
