<blueprints>
  <entity name="Shrine">
    <Look glyph="_" color="magic" label="shrine"
          description="Stand on it, and the gods will trade their favour for your sand."/>
    <Shop/>
    <holds entity="Restoration"/>
    <holds table="Blessings" count="2"/>
  </entity>
  <entity name="Reliquary">
    <Look glyph="_" color="gold" label="reliquary" description="Stand on it, and choose one relic."/>
    <Shop/>
    <holds table="Relics" count="3"/>
  </entity>
  <table name="Relics">
    <entry table="Blessings"/>
  </table>
</blueprints>
