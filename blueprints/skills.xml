<blueprints>
  <entity name="Art" abstract="true">
    <Look glyph="}" color="magic"/>
    <Skill/>
  </entity>
  <entity name="HeavyBlow" inherits="Art">
    <Look label="Heavy Blow" description="Your next melee hit deals double."/>
    <Skill cost="3"/>
    <Afflict status="Poised"/>
  </entity>
  <entity name="Shove" inherits="Art, GivesPushes">
    <Look label="Shove" description="Throws a neighbour back: off its aim, onto a plate, into a pit."/>
    <Skill cost="2" target="creature" range="1"/>
    <Damage min="1" max="2" verb="shove" scaling="might" percent="50"/>
    <Knockback distance="2" scaling="might" percent="34"/>
  </entity>
  <entity name="Mend" inherits="Art">
    <Look label="Mend" description="Closes wounds of the last few turns. Old ones stay."/>
    <Skill cost="4"/>
    <Heal amount="3" recent="true" scaling="spirit"/>
  </entity>
  <entity name="Sweep" inherits="Art">
    <Look label="Sweep" description="Strikes every neighbour."/>
    <Skill cost="3"/>
    <Area shape="ring" radius="1" side="enemy"/>
    <Damage min="3" max="5" verb="sweep" scaling="might"/>
  </entity>
  <entity name="Quake" inherits="Art">
    <Look label="Quake" description="Shakes the ground: stuns all near you, and wakes all far."/>
    <Skill cost="5"/>
    <Area shape="ring" radius="2" side="enemy"/>
    <Damage min="1" max="2" verb="shake" scaling="might" percent="50"/>
    <Afflict status="Stunned"/>
    <Noise steps="10"/>
  </entity>
  <entity name="PiercingShot" inherits="Art, GivesShots">
    <Look label="Piercing Shot" description="A shot through everything in a line."/>
    <Skill cost="4" target="cell"/>
    <Area shape="line"/>
    <Damage min="2" max="4" harm="ranged" verb="pierce" scaling="agility"/>
  </entity>
  <entity name="Hook" inherits="Art, GivesPushes">
    <Look label="Hook" description="Drags a monster to you, dazed, over whatever lies between."/>
    <Skill cost="2" target="creature"/>
    <Area shape="bolt"/>
    <Damage min="1" max="2" harm="ranged" verb="hook" scaling="agility" percent="50"/>
    <Afflict status="Dazed"/>
    <Knockback distance="-4"/>
  </entity>
  <entity name="Swap" inherits="Art">
    <Look label="Swap" description="Changes places with a monster, and leaves it reeling."/>
    <Skill cost="2" target="creature"/>
    <Afflict status="Dizzy"/>
    <Swap/>
  </entity>
  <entity name="Dizzy" inherits="Stunned">
    <Look label="dizzy"/>
    <Lifetime turns="1" scaling="agility" percent="50"/>
  </entity>
  <entity name="SandVeil" inherits="Art">
    <Look label="Sand Veil" description="Hides you until you attack, and that attack deals double."/>
    <Skill cost="4"/>
    <Afflict status="Veiled"/>
  </entity>
  <entity name="Sunray" inherits="Art, GivesShots">
    <Look label="Sunray" description="A line of light that armour and shields do not stop. It burns the dead for good."/>
    <Skill cost="4" target="cell"/>
    <Area shape="line"/>
    <Damage min="3" max="5" harm="fire" verb="sear" scaling="spirit"/>
    <Spawn entity="Fire" kindles="true"/>
  </entity>
  <entity name="CharmSnake" inherits="Art">
    <Look label="Charm Snake" description="A snake fights for you for long, and any other foe briefly."/>
    <Skill cost="4" target="creature"/>
    <rule>
      <if of="target" tag="snake"/>
      <Afflict status="Charmed"/>
    </rule>
    <rule>
      <if of="target" tag="snake" not="true"/>
      <Afflict status="Swayed"/>
    </rule>
  </entity>
  <entity name="ShapeClay" inherits="Art, GivesFollowers">
    <Look label="Shape Clay" description="A clay servant rises where you point, and draws the blows."/>
    <Skill cost="4" target="cell" range="3"/>
    <Spawn entity="ServantShabti" most="2" alike="true" replaces="true"/>
  </entity>
  <entity name="Stillness" inherits="Art">
    <Look label="Stillness" description="Stops the foes near you until they are hurt, and that hurts more."/>
    <Skill cost="4"/>
    <Area shape="ring" radius="3" side="enemy"/>
    <Afflict status="Stilled"/>
  </entity>
</blueprints>
