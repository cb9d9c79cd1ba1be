<blueprints>
  <!-- An elite is any monster that wears an affix. Each affix comes with its reward. -->
  <mode name="escape" merge="true">
    <gives table="Elites" tag="promotable" chance="16"/>
  </mode>
  <table name="Elites">
    <entry table="GildedElite" min_depth="2"/>
    <entry table="FleetElite" min_depth="2"/>
    <entry table="BurningElite" min_depth="2"/>
    <entry table="VenomousElite" min_depth="2"/>
    <entry table="ThirstyElite" min_depth="2"/>
    <entry table="GiantElite" weight="4" min_depth="2"/>
    <entry table="CrownedElite" weight="4" min_depth="2"/>
    <entry table="DeathlessElite" weight="4" min_depth="2"/>
  </table>

  <entity name="GildedAffix" inherits="Innate">
    <Affix word="gilded" color="gold"/>
    <Look label="gilded" description="gold turns light blows. It leaves a hoard."/>
    <Bonus armour="2"/>
  </entity>
  <table name="GildedElite" all="true">
    <entry entity="GildedAffix"/>
    <entry entity="Hoard"/>
  </table>

  <entity name="FleetAffix" inherits="Innate">
    <Affix word="fleet" color="crystal"/>
    <Look label="fleet" description="there is no outrunning it. It leaves a falcon feather."/>
    <Bonus step="-50" health="4"/>
  </entity>
  <table name="FleetElite" all="true">
    <entry entity="FleetAffix"/>
    <entry entity="SpeedPowerup"/>
  </table>

  <entity name="BurningAffix" inherits="Innate">
    <Affix word="burning" color="fire"/>
    <Look label="burning" description="it trails fire. It leaves two fire pots."/>
    <Bonus health="4"/>
    <Immune harm="fire"/>
    <rule on="step" at="target"><Spawn entity="Fire"/></rule>
  </entity>
  <table name="BurningElite" all="true">
    <entry entity="BurningAffix"/>
    <entry entity="FirePot" least="2"/>
  </table>

  <entity name="VenomousAffix" inherits="Innate">
    <Affix word="venomous" color="magic"/>
    <Look label="venomous" description="all its wounds fester. It leaves a honey salve."/>
    <Bonus health="4"/>
    <rule on="strike" at="target"><Afflict status="Poisoned"/></rule>
  </entity>
  <table name="VenomousElite" all="true">
    <entry entity="VenomousAffix"/>
    <entry entity="Honey"/>
  </table>

  <entity name="ThirstyAffix" inherits="Innate">
    <Affix word="thirsty" color="sand"/>
    <Look label="thirsty" description="the sight of it costs sand. It leaves a flask of it."/>
    <Bonus health="4"/>
    <rule on="turn" every="2" at="player">
      <if is="seen"/>
      <if is="asleep" not="true"/>
      <if of="player" side="enemy"/>
      <Sand seconds="-1"/>
    </rule>
  </entity>
  <table name="ThirstyElite" all="true">
    <entry entity="ThirstyAffix"/>
    <entry entity="SandFlask"/>
  </table>

  <entity name="GiantAffix" inherits="Heavy">
    <Affix word="giant" color="stone"/>
    <Look label="giant" description="it stamps on all around it. It leaves a relic."/>
    <Bonus health="10" steady="1"/>
    <Tactic word="stamps"/>
    <Aim target="self"/>
    <Area shape="ring" radius="1"/>
    <Reload turns="3"/>
    <Damage min="5" max="7" verb="trample"/>
  </entity>
  <table name="GiantElite" all="true">
    <entry entity="GiantAffix"/>
    <entry entity="Casket"/>
  </table>

  <entity name="CrownedAffix" inherits="Innate">
    <Affix word="crowned" color="blood"/>
    <Look label="crowned" description="it is hard to hurt while it has subjects near. It leaves a relic."/>
    <Bonus health="6"/>
    <rule>
      <if near="ally" within="3"/>
      <Bonus armour="3" melee="1"/>
    </rule>
  </entity>
  <table name="CrownedElite" all="true">
    <entry entity="CrownedAffix"/>
    <entry entity="Casket"/>
  </table>

  <entity name="DeathlessAffix" inherits="Innate">
    <Affix word="deathless" color="bone"/>
    <Look label="deathless" description="it must be killed twice, or burnt. It leaves a relic."/>
    <rule on="die" times="1">
      <if harm="fire" not="true"/>
      <if has="Ablaze" not="true"/>
      <Say text="It will not stay down!" tone="bad"/>
      <Heal amount="20"/>
    </rule>
  </entity>
  <table name="DeathlessElite" all="true">
    <entry entity="DeathlessAffix"/>
    <entry entity="Casket"/>
  </table>
</blueprints>
