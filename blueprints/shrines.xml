<blueprints>
  <!-- Each holds more relics than it shows, so that it has three that the player lacks and
       could use. A relic that starts something counts it, and one that pays it off needs that count. -->
  <entity name="Shrine">
    <Look glyph="_" color="magic" label="shrine"
          description="Stand on it, and the gods will trade one relic for your sand."/>
    <Shop relics="3"/>
    <holds table="OfferedRelics" count="12"/>
    <holds entity="Restoration"/>
  </entity>
  <entity name="Reliquary">
    <Look glyph="_" color="gold" label="reliquary" description="Stand on it, and choose one relic."/>
    <Shop relics="3" free="true"/>
    <holds table="OfferedRelics" count="12"/>
  </entity>
  <entity name="Casket"> <!-- what elites and guardians leave -->
    <Look glyph="{" color="gold" label="casket" description="Stand on it, and choose one relic."/>
    <Shop relics="2" free="true"/>
    <holds table="Relics" count="12"/>
    <rule on="buy" secret="true"><Become quiet="true"/></rule>
  </entity>

  <table name="OfferedRelics">
    <entry table="Relics" weight="60"/>
    <entry table="Bargains" weight="11"/>
  </table>
  <!-- Each seed leans to two families, so that builds come together and runs differ. -->
  <table name="Relics" favours="2">
    <entry table="FireRelics"/>
    <entry table="VenomRelics"/>
    <entry table="MotionRelics"/>
    <entry table="ForceRelics"/>
    <entry table="ServantRelics"/>
    <entry table="SandRelics"/>
  </table>

  <entity name="Relic" abstract="true">
    <Look glyph="{" color="magic"/>
    <Item price="35"/>
    <Relic counts="relics"/>
  </entity>

  <!-- Gear and skills can start what a relic needs too. Those that a character begins with are
       never taken, hence the second rule. -->
  <entity name="GivesShots" abstract="true">
    <rule on="take" secret="true"><Count counter="shots"/></rule>
    <rule on="arrive" secret="true"><Count counter="shots"/></rule>
  </entity>
  <entity name="GivesPushes" abstract="true">
    <rule on="take" secret="true"><Count counter="pushes"/></rule>
    <rule on="arrive" secret="true"><Count counter="pushes"/></rule>
  </entity>
  <entity name="GivesFollowers" abstract="true">
    <rule on="take" secret="true"><Count counter="followers"/></rule>
    <rule on="arrive" secret="true"><Count counter="followers"/></rule>
  </entity>
</blueprints>
