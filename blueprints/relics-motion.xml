<blueprints>
  <!-- Motion: never strike twice from one cell. -->
  <entity name="MotionRelic" inherits="Relic" abstract="true">
    <Look color="crystal"/>
    <Relic family="motion"/>
  </entity>

  <entity name="WingedSandals" inherits="MotionRelic">
    <Look label="winged sandals" description="Every sixth step is free."/>
    <Item price="95"/>
    <rule>
      <if stride="6"/>
      <Bonus step="-100"/>
    </rule>
    <rule on="step" times="1" renews="true">
      <if stride="6"/>
      <Say text="That step never touched the ground."/>
    </rule>
  </entity>
  <entity name="TumblersBelt" inherits="MotionRelic">
    <Look label="tumbler's belt" description="A roll costs 2 less energy, but at least 1."/>
    <Item price="30"/>
    <Bonus roll_energy="-2"/>
  </entity>
  <entity name="RazorAnklet" inherits="MotionRelic">
    <Look label="razor anklet" description="Rolling through a foe cuts it."/>
    <Item price="30"/>
    <rule on="pass" at="target">
      <if of="target" side="enemy"/>
      <Damage min="4" max="5" harm="force" verb="cut" per="motion"/>
    </rule>
  </entity>
  <entity name="SecondWind" inherits="MotionRelic">
    <Look label="second wind" description="A kill gives you energy, and quickens your steps."/>
    <rule on="kill">
      <Heal energy="1"/>
      <Afflict status="Fleet"/>
    </rule>
  </entity>
  <entity name="LeopardPelt" inherits="MotionRelic">
    <Look label="leopard pelt" description="Just after a roll, all that you deal is doubled."/>
    <Item price="20"/>
    <rule>
      <if after="roll"/>
      <Bonus damage="100"/>
    </rule>
  </entity>
  <entity name="ChariotPole" inherits="MotionRelic">
    <Look label="chariot pole"
          description="An attack just after a step deals more for each motion relic."/>
    <rule>
      <if after="step"/>
      <Bonus melee="1" ranged="1" per="motion" percent="75"/>
    </rule>
  </entity>
  <entity name="DustCloak" inherits="MotionRelic">
    <Look label="dust cloak" description="You take half for as long as you keep moving."/>
    <Item price="30"/>
    <rule>
      <if after="pause" not="true"/>
      <Bonus frailty="-50"/>
    </rule>
  </entity>
  <entity name="DancersVeil" inherits="MotionRelic">
    <Look label="dancer's veil" description="A roll strikes every foe beside where you land."/>
    <Item price="30"/>
    <rule on="roll">
      <Area shape="ring" radius="1" side="enemy"/>
      <Damage min="2" max="3" harm="force" verb="whirl into" per="motion"/>
    </rule>
  </entity>
  <entity name="RunnersCord" inherits="MotionRelic">
    <Look label="runner's cord" description="Every third step near a foe gives you energy."/>
    <Item price="30"/>
    <rule on="step" every="3">
      <if near="enemy" within="3"/>
      <Reload turns="1"/>
      <Heal energy="1"/>
    </rule>
  </entity>
  <entity name="GazelleHeart" inherits="MotionRelic">
    <Look label="gazelle heart"
          description="After a roll, your attacks take half the time for a while."/>
    <Item price="20"/>
    <rule on="roll"><Afflict status="Nimble"/></rule>
  </entity>
  <entity name="Tripcord" inherits="MotionRelic">
    <Look label="tripcord" description="A roll dazes the foes that you leave behind."/>
    <Item price="30"/>
    <Relic family="motion, force"/>
    <rule on="roll" at="target">
      <Area shape="ring" radius="1" side="enemy"/>
      <Afflict status="Dazed"/>
    </rule>
  </entity>

  <!-- All that shortens a step must add up to less than a whole one, or time would stop. -->
  <entity name="Fleet" inherits="Passing">
    <Look label="fleet" color="crystal" description="steps are quick."/>
    <Lifetime turns="4"/>
    <Bonus step="-20"/>
  </entity>
  <entity name="Nimble" inherits="Passing">
    <Look label="nimble" color="crystal" description="attacks are quick."/>
    <Lifetime turns="3"/>
    <Bonus attack="-50"/>
  </entity>

  <table name="MotionRelics">
    <entry entity="WingedSandals"/>
    <entry entity="TumblersBelt"/>
    <entry entity="RazorAnklet"/>
    <entry entity="SecondWind"/>
    <entry entity="LeopardPelt"/>
    <entry entity="ChariotPole"/>
    <entry entity="DustCloak"/>
    <entry entity="DancersVeil"/>
    <entry entity="RunnersCord"/>
    <entry entity="GazelleHeart"/>
    <entry entity="Tripcord"/>
  </table>
</blueprints>
