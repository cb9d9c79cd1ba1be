<blueprints>
  <!-- Most bargains cost little at the shrine, and something ever after. -->
  <entity name="Bargain" inherits="Relic" abstract="true">
    <Look color="blood"/>
    <Item price="10"/>
    <Relic counts="relics, bargains"/>
  </entity>

  <entity name="BloodPrice" inherits="Bargain">
    <Look label="blood price" description="Kills give 2 s, twenty times a floor; gold gives none."/>
    <Item price="35"/>
    <Relic family="sand"/>
    <rule secret="true"><Bonus gold="-1000"/></rule> <!-- more than other bonuses can make up -->
    <rule on="death" times="20" renews="true"> <!-- so that burns and venom pay too -->
      <if of="target" side="enemy"/>
      <if of="target" is="summoned" not="true"/>
      <Sand seconds="2"/>
    </rule>
  </entity>
  <entity name="UsurersScale" inherits="Bargain">
    <Look label="usurer's scale" description="60 s now; you owe 55 s, at 11 s a floor."/>
    <Item price="-60"/>
    <Relic family="sand"/>
    <rule on="take"><Debt seconds="55" each_floor="11"/></rule>
  </entity>
  <entity name="BorrowedBreath" inherits="Bargain">
    <Look label="borrowed breath" description="Once a floor you shrug off a death, for 30 s."/>
    <Relic family="sand"/>
    <rule on="die" times="1" renews="true">
      <Heal amount="8"/>
      <Sand seconds="-30"/>
    </rule>
  </entity>
  <entity name="GlassDagger" inherits="Bargain">
    <Look label="glass dagger" description="You deal 40% more, and take 90% more."/>
    <Item price="20"/>
    <Bonus damage="40" frailty="90"/>
  </entity>
  <entity name="StoneHeart" inherits="Bargain">
    <Look label="stone heart" description="You have 2 more armour; steps take 6% longer."/>
    <Item price="5"/>
    <Bonus armour="2" step="6"/>
  </entity>
  <entity name="GildedHand" inherits="Bargain">
    <Look label="gilded hand" description="Gold gives half as much again; you have 6 less health."/>
    <Bonus gold="50" health="-6"/>
  </entity>
  <entity name="HungryBlade" inherits="Bargain">
    <Look label="hungry blade" description="Each kill heals 2; you have 8 less health."/>
    <Bonus health="-8"/>
    <rule on="kill"><Heal amount="2"/></rule>
  </entity>
  <entity name="ZealotsCord" inherits="Bargain">
    <Look label="zealot's cord"
          description="Each skill or item gives back 2 energy, and costs 1 s."/>
    <Item price="5"/>
    <rule on="use">
      <Heal energy="2"/>
      <Sand seconds="-1"/>
    </rule>
  </entity>
  <entity name="RobbersLamp" inherits="Bargain">
    <Look label="robber's lamp" description="Every floor is mapped; your steps are loud."/>
    <Bonus noise="6"/>
    <rule on="take"><Reveal/></rule>
    <rule on="arrive"><Reveal/></rule>
  </entity>
  <entity name="Fever" inherits="Bargain">
    <Look label="fever" description="Foes beside you are set ablaze; you take 75% more."/>
    <Relic family="fire" counts="relics, bargains, blazes"/>
    <Bonus frailty="75"/>
    <rule on="turn" quiet="true">
      <if of="target" within="1"/>
      <if of="target" has="Ablaze" not="true"/>
      <Area shape="ring" side="enemy"/>
      <Afflict status="Ablaze"/>
    </rule>
  </entity>
  <entity name="PlagueMask" inherits="Bargain">
    <Look label="plague mask" description="Every hit envenoms; you deal a quarter less."/>
    <Relic family="venom" counts="relics, bargains, doses"/>
    <Bonus damage="-25"/>
    <rule on="strike" at="target" quiet="true">
      <if of="target" side="enemy"/>
      <Afflict status="Envenomed"/>
    </rule>
  </entity>
  <entity name="HaresFoot" inherits="Bargain">
    <Look label="hare's foot" description="Steps take 7% less; you have 8 less health."/>
    <Relic family="motion"/>
    <Bonus step="-7" health="-8"/>
  </entity>
  <entity name="GiantsGirdle" inherits="Bargain">
    <Look label="giant's girdle"
          description="Every blow pushes; attacks are 80% slower."/>
    <Relic family="force" counts="relics, bargains, pushes"/>
    <Bonus attack="80"/>
    <rule on="strike" at="target">
      <if of="target" side="enemy" by="melee"/>
      <Knockback/>
    </rule>
  </entity>
  <entity name="Levy" inherits="Bargain">
    <Look label="levy" description="Two clay guards rise now and on each floor, for 18 s each time."/>
    <Relic family="servants" counts="relics, bargains, followers"/>
    <rule on="take">
      <Area shape="ring"/>
      <Spawn entity="ServantGuard" most="2" alike="true"/>
    </rule>
    <rule on="arrive">
      <Area shape="ring"/>
      <Spawn entity="ServantGuard" most="2" alike="true"/>
    </rule>
    <rule on="take"><Sand seconds="-18"/></rule>
    <rule on="arrive"><Sand seconds="-18"/></rule>
  </entity>

  <entity name="ServantGuard" inherits="ServantShabti">
    <remove part="Lifetime"/>
    <Look label="clay guard" description="It serves until it breaks."/>
  </entity>

  <table name="Bargains">
    <entry entity="BloodPrice"/>
    <entry entity="UsurersScale"/>
    <entry entity="BorrowedBreath"/>
    <entry entity="GlassDagger"/>
    <entry entity="StoneHeart"/>
    <entry entity="GildedHand"/>
    <entry entity="HungryBlade"/>
    <entry entity="ZealotsCord"/>
    <entry entity="RobbersLamp"/>
    <entry entity="Fever"/>
    <entry entity="PlagueMask"/>
    <entry entity="HaresFoot"/>
    <entry entity="GiantsGirdle"/>
    <entry entity="Levy"/>
  </table>
</blueprints>
