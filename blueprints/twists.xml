<blueprints>
  <!-- A daily run has one of these, in turn. -->
  <mode name="escape" merge="true">
    <gives twist="true" entity="TwistOfPowder"/>
    <gives twist="true" entity="TwistOfGlass" to="player"/>
    <gives twist="true" entity="TwistOfGold" to="player"/>
    <gives twist="true" entity="TwistOfBones" to="player"/>
    <gives twist="true" entity="TwistOfWind" to="player"/>
    <gives twist="true" entity="TwistOfPlague"/>
    <gives twist="true" entity="TwistOfThoth" to="player"/>
    <gives twist="true" entity="TwistOfBlood" to="player"/>
    <gives twist="true" entity="TwistOfSales" to="player"/>
  </mode>

  <entity name="TwistOfPowder" inherits="Innate">
    <Look label="day of cinders" description="Every monster leaves fire where it dies."/>
    <rule on="die"><Spawn entity="Fire"/></rule>
  </entity>
  <entity name="TwistOfGlass" inherits="Innate">
    <Look label="day of glass" description="You deal double, and take half as much again."/>
    <Bonus damage="100" frailty="50"/>
  </entity>
  <entity name="TwistOfGold" inherits="Innate">
    <Look label="day of gold" description="Gold gives double, and each floor 25 s less."/>
    <Bonus gold="100"/>
    <rule on="arrive"><Sand seconds="-25"/></rule>
  </entity>
  <entity name="TwistOfBones" inherits="Innate">
    <Look label="day of the dead" description="Every foe that dies rises to serve you; you deal less."/>
    <Bonus damage="-30"/>
    <rule on="death" at="target">
      <if of="target" side="enemy"/>
      <if of="target" is="summoned" not="true"/>
      <Spawn entity="ServantBones" most="4" alike="true"/>
    </rule>
  </entity>
  <entity name="TwistOfWind" inherits="Innate">
    <Look label="day of wind" description="Every hit of yours pushes."/>
    <rule on="strike" at="target"><Knockback/></rule>
  </entity>
  <entity name="TwistOfPlague" inherits="Innate">
    <Look label="day of plague" description="A monster that dies envenoms all beside it, you too."/>
    <rule on="die">
      <Area shape="ring"/>
      <Afflict status="Envenomed"/>
    </rule>
  </entity>
  <entity name="TwistOfThoth" inherits="Innate">
    <Look label="day of Thoth" description="Powers cost half, and energy hardly returns."/>
    <Bonus power_price="-50" recovery="-6"/>
  </entity>
  <entity name="TwistOfBlood" inherits="Innate">
    <Look label="day of Sekhmet" description="Each kill gives 2 s, and each wound costs 1 s."/>
    <rule on="kill" times="30" renews="true"><Sand seconds="2"/></rule>
    <rule on="hurt"><Sand seconds="-1"/></rule>
  </entity>
  <entity name="TwistOfSales" inherits="Innate">
    <Look label="day of feasts" description="Shrines ask a quarter, and your steps are loud."/>
    <Bonus shop_price="-75" noise="5"/>
  </entity>
</blueprints>
