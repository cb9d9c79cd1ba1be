<blueprints>
  <!-- Chests that start something when their crystal is lifted. Each says so beforehand, and
       whatever it puts in the way can be broken, and passes by itself. -->
  <entity name="RiggedChest" inherits="Chest" abstract="true">
    <Tags are="rigged"/>
  </entity>

  <entity name="FloodChest" inherits="RiggedChest">
    <Look color="water" label="dripping chest" description="It plugs a spring. Lift the crystal, and the room floods."/>
    <rule on="open">
      <Say text="Water bursts from under the chest, and something comes with it!" tone="bad"/>
      <Area shape="burst" radius="4"/>
      <Reshape terrain="Water"/>
    </rule>
    <rule on="open"><Spawn entity="Catfish"/></rule>
  </entity>

  <entity name="CollapseChest" inherits="RiggedChest">
    <Look color="stone" label="wedged chest" description="It props up the roof. Lift the crystal, and get three steps away."/>
    <rule on="open">
      <Say text="The roof groans!" tone="bad"/>
      <Noise steps="4"/>
      <Become entity="Keystone" quiet="true"/>
    </rule>
  </entity>
  <entity name="Keystone">
    <Look glyph="R" color="stone" label="sagging roof"
          description="It bars this cell, and the rest is coming down on you and the guards alike."/>
    <Mind/>
    <Bonus steady="1"/>
    <rule secret="true"><Bonus stealth="5"/></rule> <!-- or allies would stay to attack it -->
    <Immune every_status="true"/>
    <Tactic word="falls"/>
    <Aim target="self"/>
    <Area shape="ring" radius="2"/>
    <Windup turns="2"/>
    <Damage min="7" max="9" harm="ranged" verb="fall on"/>
    <Lifetime turns="8"/>
    <Become quiet="true"/>
  </entity>

  <entity name="CoffinChest" inherits="RiggedChest">
    <Look color="bone" label="funeral chest" description="Cords run from it to the coffins. Lift the crystal, and they open."/>
    <rule on="open">
      <Say text="Cords snap, and lids grind." tone="bad"/>
      <Signal name="lids" scope="room"/>
    </rule>
  </entity>
  <entity name="SealedCoffin" inherits="Breakable">
    <Look glyph="8" color="blood" label="corded coffin" description="Something waits in it. Break it or burn it while it is shut."/>
    <Health max="4"/>
    <Flammable/>
    <rule on="signal" signal="lids"><Become entity="Mummy"/></rule>
  </entity>

  <entity name="GateChest" inherits="RiggedChest">
    <Look color="clay" label="chained chest" description="Its chain holds up the gates. Lift the crystal, and they drop for a while."/>
    <rule on="open" secret="true">
      <Say text="The chain runs out, and the gates drop!" tone="bad"/>
      <Signal name="gates" scope="room"/>
      <Noise steps="6"/>
    </rule>
    <rule on="open"><Spawn entity="Locusts"/></rule>
  </entity>
  <entity name="GateSlot">
    <Look glyph="'" color="blood" label="raised gate" description="It hangs by a chain from the crystal's chest."/>
    <rule on="signal" signal="gates"><Become entity="TrapGate" quiet="true"/></rule>
  </entity>
  <entity name="TrapGate" inherits="Breakable">
    <Look glyph="%" color="blood" label="dropped gate" description="Break it, or hold out until its counterweight lifts it."/>
    <Health max="12"/>
    <Lifetime turns="12"/>
  </entity>

  <entity name="GongChest" inherits="RiggedChest">
    <Look color="magic" label="belled chest" description="It is hung with bells. Lift the crystal, and the rooms nearby will hear."/>
    <rule on="open"><Noise steps="24" text="Bells jangle through the halls!"/></rule>
  </entity>

  <entity name="FireChest" inherits="RiggedChest">
    <Look color="fire" label="oily chest" description="A lamp stands on its lid. Lift the crystal, and get clear of the oil."/>
    <rule on="open">
      <Say text="Oil gushes out, and the lamp totters!" tone="bad"/>
      <Area shape="burst" radius="2"/>
      <Spawn entity="Oil"/>
    </rule>
    <rule on="open"><Become entity="TotteringLamp" quiet="true"/></rule>
  </entity>
  <entity name="TotteringLamp">
    <Look glyph="7" color="fire" label="tottering lamp" description="It is about to fall in the oil."/>
    <Hazard/>
    <Lifetime turns="3" becomes="Fire"/>
  </entity>

  <entity name="TollChest" inherits="RiggedChest">
    <Look color="sand" label="watched chest" description="Lift the crystal, and a sand thief drops from the rafters."/>
    <rule on="open"><Spawn entity="SandThief"/></rule>
  </entity>
</blueprints>
