<blueprints>
  <!-- Doors and chests. Either becomes locked by adding a Lock, which knows nothing of them. -->
  <entity name="Door">
    <Look glyph="+" color="clay" label="door" description="Cedar, brought a long way."/>
    <Openable open_label="open door"/>
    <Door/>
  </entity>
  <entity name="LockedDoor" inherits="Door">
    <Look glyph="]" color="gold" label="locked door" description="Someone thought this room worth a lock."/>
    <Lock/>
  </entity>
  <entity name="Chest">
    <Look glyph="=" color="gold" label="chest" description="Walk into it to open it."/>
    <Openable open_glyph="-" open_label="empty chest"/>
    <Chest/>
    <Inventory/>
  </entity>
  <entity name="GoldChest" inherits="Chest">
    <holds entity="Hoard"/>
  </entity>
  <entity name="ItemChest" inherits="Chest">
    <holds table="Finds"/>
  </entity>
  <entity name="LockedChest" inherits="Chest">
    <Look glyph="9" label="locked chest"/>
    <Lock/>
    <holds table="Gear"/>
    <holds table="Consumables"/>
  </entity>
  <entity name="VaultChest" inherits="Chest">
    <Look label="gilded chest"/>
    <holds table="Gear"/>
    <holds table="Amulets" chance="50"/>
    <holds table="Consumables"/>
  </entity>

  <entity name="Crystal">
    <Look glyph="*" color="crystal" label="power crystal"
          description="It hums. Crystals unseal the stairs, and a spare one buys a skill there."/>
    <Item/>
    <Crystal/>
  </entity>
  <entity name="Key">
    <Look glyph=";" color="gold" label="key" description="It fits any one lock."/>
    <Item/>
    <Key/>
  </entity>
  <entity name="Coin">
    <Look glyph="$" color="gold" label="coin" description="Gold is time."/>
    <Item/>
    <Gold seconds="2"/>
  </entity>
  <entity name="Hoard" inherits="Coin">
    <Look label="hoard of gold"/>
    <Gold seconds="20"/>
  </entity>
  <entity name="Stairs">
    <Look glyph=">" color="crystal" label="stairs"
          description="Crystals unseal them, and there is no way back. A spare one buys a skill."/>
    <Stairs/>
    <Shop/>
    <holds table="Skills" count="4"/>
  </entity>

  <!-- Things that break -->
  <entity name="Breakable" abstract="true">
    <Obstacle/>
    <Health max="1"/>
    <Immune harm="poison"/>
  </entity>
  <entity name="Vase" inherits="Breakable">
    <Look glyph="0" color="clay" label="vase" description="It breaks at a blow, and may hold something."/>
    <holds table="Trinkets" chance="8"/>
  </entity>
  <entity name="Crate" inherits="Breakable">
    <Look glyph="%" color="clay" label="crate" description="Supplies for the afterlife."/>
    <Health max="3"/>
    <Flammable/>
    <holds table="Consumables" chance="6"/>
  </entity>
  <entity name="Bush" inherits="Breakable">
    <Look glyph="&amp;" color="plant" label="bush" description="Thorn, too thick to see through."/>
    <Obstacle opaque="true"/>
    <Flammable/>
    <holds entity="Figs" chance="8"/>
  </entity>
  <entity name="Sarcophagus" inherits="Breakable">
    <Look glyph="8" color="bone" label="sarcophagus" description="Heavy, and buried with goods."/>
    <Health max="10"/>
    <holds table="Finds" chance="15"/>
  </entity>
  <entity name="Spills" abstract="true">
    <Trigger on="die"/>
    <Area shape="burst" radius="1"/>
  </entity>
  <entity name="Brazier" inherits="Breakable, Spills">
    <Look glyph="|" color="fire" label="brazier"
          description="Broken, it spills fire on every side. Best done from afar."/>
    <Health max="3"/>
    <Immune harm="fire"/>
    <Hazard/>
    <Spawn entity="Fire"/>
  </entity>
  <entity name="OilJar" inherits="Breakable, Spills">
    <Look glyph="6" color="magic" label="oil jar" description="Broken, it spills oil on every side."/>
    <Flammable/>
    <Spawn entity="Oil"/>
  </entity>

  <!-- Things underfoot -->
  <entity name="Oil">
    <Look glyph="," color="magic" label="oil" description="Fire races along it."/>
    <Flammable/>
  </entity>
  <entity name="Fire">
    <Look glyph="/" color="fire" label="fire"
          description="It burns whoever is in it at the end of a turn, and spreads. Water puts it out."/>
    <Hazard/>
    <Flame/>
    <Lifetime turns="4"/>
    <Trigger on="turn"/>
    <Damage min="2" max="3" harm="fire" verb="burn"/>
  </entity>
  <entity name="Gas">
    <Look glyph="\" color="venom" label="foul gas" description="It chokes whoever is in it at the end of a turn."/>
    <Hazard/>
    <Lifetime turns="6"/>
    <Trigger on="turn"/>
    <Damage min="1" max="2" harm="poison" verb="choke"/>
  </entity>
  <entity name="DartPlate">
    <Look glyph="^" color="blood" label="dart plate"
          description="It fires at anyone who steps on it, or is pushed onto it."/>
    <Hazard/>
    <Trigger on="enter"/>
    <Damage min="3" max="4" harm="ranged" verb="shoot"/>
  </entity>
</blueprints>
