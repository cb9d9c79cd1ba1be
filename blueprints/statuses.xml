<blueprints>
  <!-- A status is an entity that a creature wears. Its label follows "you are" or "the asp is". -->
  <entity name="Passing" abstract="true">
    <Status/>
    <Lifetime/>
  </entity>
  <entity name="Poisoned" inherits="Passing">
    <Look label="poisoned" color="venom" description="each step hurts; standing and rolling do not."/>
    <Lifetime turns="3"/>
    <Trigger on="step"/>
    <Damage min="1" max="1" harm="poison" verb="sting"/>
  </entity>
  <entity name="Held" inherits="Passing">
    <Look label="held" color="blood" description="a roll breaks the grip."/>
    <Lifetime turns="8" until="parted"/>
    <Bonus rooted="1"/>
  </entity>
  <entity name="Stunned" inherits="Passing">
    <Look label="stunned" color="gold" description="it reels."/>
    <Lifetime turns="3"/>
    <Bonus helpless="1"/>
  </entity>
  <entity name="Stilled" inherits="Stunned">
    <Look label="stilled" color="crystal" description="time has stopped for it, and it is brittle."/>
    <Lifetime turns="3" until="hurt" scaling="spirit"/>
    <Bonus frailty="50"/>
  </entity>
  <entity name="Charmed" inherits="Passing">
    <Look label="charmed" color="magic" description="it sways to your tune."/>
    <Lifetime turns="40" scaling="spirit" percent="1000"/>
    <Bonus charmed="1"/>
  </entity>
  <entity name="Swayed" inherits="Charmed">
    <Look label="swayed"/>
    <Lifetime turns="2" percent="67"/>
  </entity>
  <entity name="Poised" inherits="Passing">
    <Look label="poised" color="fire" description="the next blow is a heavy one."/>
    <Lifetime turns="12" until="melee"/>
    <rule>
      <if by="melee"/>
      <Bonus damage="100"/>
    </rule>
  </entity>
  <entity name="Veiled" inherits="Passing">
    <Look label="veiled" color="sand" description="no monster sees you, or your next attack coming."/>
    <Lifetime turns="4" until="strike" scaling="spirit" percent="200"/>
    <Bonus stealth="5" damage="100"/>
  </entity>
  <entity name="Swift" inherits="Passing">
    <Look label="swift" color="crystal" description="every third step is free."/>
    <Lifetime turns="60"/>
    <Bonus step="-100" when="striding"/>
  </entity>
  <entity name="Mighty" inherits="Passing">
    <Look label="mighty" color="fire" description="every attack bites deeper."/>
    <Lifetime turns="80"/>
    <Bonus melee="2" ranged="2"/>
  </entity>
  <entity name="Stony" inherits="Passing">
    <Look label="stony" color="stone" description="blows glance off."/>
    <Lifetime turns="15"/>
    <Bonus armour="3" steady="1"/>
  </entity>
  <entity name="Bristling" inherits="Passing">
    <Look label="bristling" color="blood" description="it will answer a blow with its sting."/>
    <Lifetime turns="2"/>
    <Trigger on="melee" other="true"/>
    <Damage min="3" max="4" harm="poison" verb="sting"/>
  </entity>

  <!-- Powerups act as they are picked up. -->
  <entity name="Instant" abstract="true">
    <Item stowage="pocket"/>
    <Trigger on="take"/>
    <Consumable/>
  </entity>
  <entity name="SpeedPowerup" inherits="Instant">
    <Look glyph="}" color="crystal" label="falcon feather" description="Speed."/>
    <Afflict status="Swift"/>
  </entity>
  <entity name="AttackPowerup" inherits="Instant">
    <Look glyph="}" color="fire" label="lion's claw" description="Attack."/>
    <Afflict status="Mighty"/>
  </entity>
  <entity name="MapPowerup" inherits="Instant">
    <Look glyph="}" color="bone" label="builder's plan"
          description="It outlines this floor's rooms, and marks those with gold or a crystal."/>
    <Reveal/>
  </entity>

  <!-- What shrines sell -->
  <entity name="Restoration" inherits="Instant">
    <Look glyph="_" color="plant" label="gift of healing" description="Sekhmet closes 14 of your wounds, and draws out poison."/>
    <Item price="20"/>
    <Heal amount="14" cures="Poisoned"/>
  </entity>
  <entity name="Blessing" abstract="true">
    <Look glyph="_" color="magic"/>
    <Item stowage="innate" price="40"/>
  </entity>
  <entity name="GiftOfMight" inherits="Blessing">
    <Look label="gift of Might" description="For the rest of the run."/>
    <Bonus might="1"/>
  </entity>
  <entity name="GiftOfAgility" inherits="Blessing">
    <Look label="gift of Agility" description="For the rest of the run."/>
    <Bonus agility="1"/>
  </entity>
  <entity name="GiftOfSpirit" inherits="Blessing">
    <Look label="gift of Spirit" description="For the rest of the run."/>
    <Bonus spirit="1"/>
  </entity>
  <entity name="GiftOfLife" inherits="Blessing">
    <Look label="gift of life" description="For the rest of the run."/>
    <Item price="30"/>
    <Bonus health="5"/>
  </entity>
</blueprints>
