<blueprints>
  <!-- A run has the curses up to its level. The first gift of a level names it. -->
  <mode name="escape" merge="true">
    <gives curse="1" entity="CurseOfHaste" to="player"/>
    <gives curse="2" entity="CurseOfAlarm" to="player"/>
    <gives curse="3" entity="CurseOfVigour" chance="50"/>
    <gives curse="4" entity="CurseOfGreed" to="player"/>
    <gives curse="5" entity="CurseOfShades" to="player"/>
    <gives curse="6" entity="CurseOfTarnish" to="player"/>
    <gives curse="7" entity="CurseOfFury"/>
    <gives curse="8" entity="CurseOfThoth" to="player"/>
    <gives curse="9" entity="CurseOfLeaking" to="player"/>
    <gives curse="10" entity="CurseOfOsiris" to="player"/>
  </mode>

  <entity name="CurseOfHaste" inherits="Innate">
    <Look label="curse of haste" description="Each floor begins with 15 s less."/>
    <rule on="arrive"><Sand seconds="-15"/></rule>
  </entity>
  <entity name="CurseOfAlarm" inherits="Innate">
    <Look label="curse of alarm" description="A crystal screams as you lift it."/>
    <rule on="crystal"><Noise steps="16" text="The crystal screams."/></rule>
  </entity>
  <entity name="CurseOfVigour" inherits="Innate">
    <Look label="curse of vigour" description="Half of the monsters have 4 more health."/>
    <Bonus health="4"/>
  </entity>
  <entity name="CurseOfGreed" inherits="Innate">
    <Look label="curse of greed" description="Shrines ask half as much again."/>
    <Bonus shop_price="50"/>
  </entity>
  <entity name="CurseOfShades" inherits="Innate">
    <Look label="curse of shades" description="Every fifth foe that dies rises as a shade."/>
    <rule on="death" at="target" every="5">
      <if of="target" side="enemy"/>
      <if of="target" is="summoned" not="true"/>
      <Spawn entity="VengefulShade"/>
    </rule>
  </entity>
  <entity name="VengefulShade" inherits="Monster">
    <Look glyph="z" color="shadow" label="vengeful shade" description="It fades, if you can outlast it."/>
    <Health max="6"/>
    <Damage min="2" max="3" verb="chill"/>
    <Tactic word="chills"/>
    <Lifetime turns="12"/>
  </entity>
  <entity name="CurseOfTarnish" inherits="Innate">
    <Look label="curse of tarnish" description="Gold gives a third less."/>
    <Bonus gold="-33"/>
  </entity>
  <entity name="CurseOfFury" inherits="Innate">
    <Look label="curse of fury" description="Monsters at half health hit harder."/>
    <Bonus melee="2" ranged="2" when="wounded"/>
  </entity>
  <entity name="CurseOfThoth" inherits="Innate">
    <Look label="curse of Thoth" description="Powers cost double."/>
    <Bonus power_price="100"/>
  </entity>
  <entity name="CurseOfLeaking" inherits="Innate">
    <Look label="curse of leaking" description="Every wound costs 1 s."/>
    <rule on="hurt"><Sand seconds="-1"/></rule>
  </entity>
  <entity name="CurseOfOsiris" inherits="Innate">
    <Look label="curse of Osiris" description="Under 2:00, you take half as much again."/>
    <rule>
      <if sand_below="120"/>
      <Bonus frailty="50"/>
    </rule>
  </entity>
</blueprints>
