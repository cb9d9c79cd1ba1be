<blueprints>
  <!-- Melee weapons -->
  <entity name="MeleeWeapon" abstract="true">
    <Look glyph=")" color="bone"/>
    <Item/>
    <Gear slot="melee"/>
    <Damage scaling="might" percent="50"/>
  </entity>
  <entity name="Staff" inherits="MeleeWeapon">
    <Look label="staff" color="clay" description="A priest's. It strikes with Spirit."/>
    <Damage min="3" max="4" scaling="spirit" percent="34"/>
  </entity>
  <entity name="Khopesh" inherits="MeleeWeapon">
    <Look label="khopesh" description="It cleaves the cells on each side of your target too."/>
    <Area shape="arc" spares_allies="true"/>
    <Damage min="2" max="4" verb="cleave"/>
  </entity>
  <entity name="Spear" inherits="MeleeWeapon">
    <Look label="spear" description="Move towards a monster two cells off, and you strike it, unless you run or are veiled."/>
    <Aim range="2"/>
    <rule secret="true"> <!-- or a step past a monster would tear the veil -->
      <if has="Veiled"/>
      <Aim range="1"/>
    </rule>
    <Area shape="line"/>
    <Damage min="3" max="4" verb="spear"/>
  </entity>
  <entity name="Mace" inherits="MeleeWeapon, GivesPushes">
    <Look label="mace" description="Every other blow knocks back, and all are loud."/>
    <Damage min="3" max="5" verb="smash"/>
    <Knockback distance="1" every="2"/>
    <Noise steps="6"/>
  </entity>
  <entity name="Dagger" inherits="MeleeWeapon">
    <Look label="dagger" description="It bites deep just after a roll."/>
    <Damage min="1" max="3" verb="stab" scaling="agility"/>
    <Bonus melee="6" when="rolled"/>
  </entity>
  <entity name="Torch" inherits="MeleeWeapon">
    <Look label="torch" color="fire" description="Armour and shields do not stop it, and mummies stay down."/>
    <Damage min="2" max="4" harm="fire" verb="scorch"/>
    <Spawn entity="Fire" kindles="true"/>
  </entity>

  <!-- Ranged weapons need no ammunition. -->
  <entity name="RangedWeapon" inherits="GivesShots" abstract="true">
    <Look glyph="(" color="bone"/>
    <Item/>
    <Gear slot="ranged"/>
    <Aim range="5"/>
    <Area shape="bolt"/>
    <Reload still="true"/>
    <Damage harm="ranged" scaling="agility" percent="50"/>
  </entity>
  <entity name="Sling" inherits="RangedWeapon">
    <Look label="sling" description="Light, and quick to reload."/>
    <Aim range="4"/>
    <Reload turns="1"/>
    <Damage min="1" max="3"/>
  </entity>
  <entity name="Bow" inherits="RangedWeapon">
    <Look label="bow" description="It hits hard, and is slow to reload."/>
    <Reload turns="2"/>
    <Damage min="3" max="5" verb="shoot" percent="75"/>
  </entity>
  <entity name="Throwstick" inherits="RangedWeapon">
    <Look label="throwstick" description="A fowler's stick. It stuns."/>
    <Aim range="3"/>
    <Reload turns="4"/>
    <Damage min="2" max="3"/>
    <Afflict status="Stunned"/>
  </entity>

  <!-- Armour: each has its price. -->
  <entity name="Armour" abstract="true">
    <Look glyph="[" color="bone"/>
    <Item/>
    <Gear slot="armour"/>
  </entity>
  <entity name="PaddedLinen" inherits="Armour">
    <Look label="padded linen" description="It stops a little, and stifles."/>
    <Bonus armour="1" energy="-2"/>
  </entity>
  <entity name="CrocodileHide" inherits="Armour">
    <Look label="crocodile hide" color="plant" description="Tough, and too stiff to roll far in."/>
    <Bonus armour="1" health="4" roll_cells="-1"/>
  </entity>
  <entity name="BronzeScales" inherits="Armour">
    <Look label="bronze scales" color="gold" description="They stop much, and jingle."/>
    <Bonus armour="2" noise="6" roll_energy="1"/>
  </entity>
  <entity name="StonePlate" inherits="Armour">
    <Look label="stone plate" color="stone" description="Nothing moves you, and you hardly do."/>
    <Bonus armour="3" steady="1" step="15"/>
  </entity>

  <!-- Amulets: each changes a rule. -->
  <entity name="Amulet" abstract="true">
    <Look glyph="{" color="magic"/>
    <Item/>
    <Gear slot="amulet"/>
  </entity>
  <entity name="Ankh" inherits="Amulet">
    <Look label="ankh" description="It takes one death for you, and crumbles."/>
    <Trigger on="die"/>
    <Say text="The ankh takes your death, and crumbles." tone="milestone"/>
    <Heal amount="12"/>
    <Consumable/>
  </entity>
  <entity name="CobraAmulet" inherits="Amulet">
    <Look label="cobra amulet" description="Venom and gas cannot touch you."/>
    <Immune harm="poison" status="Poisoned"/>
  </entity>
  <entity name="SunAmulet" inherits="Amulet">
    <Look label="sun amulet" description="Fire cannot touch you, and a roll leaves it where you stood."/>
    <Immune harm="fire"/>
    <Trigger on="roll" other="true"/>
    <Spawn entity="Fire"/>
  </entity>
  <entity name="GoldScarab" inherits="Amulet">
    <Look label="gold scarab" description="Gold buys half as much time again."/>
    <Bonus gold="50"/>
  </entity>
  <entity name="CatAmulet" inherits="Amulet">
    <Look label="cat amulet" description="Monsters see you only from close by."/>
    <Bonus stealth="2"/>
  </entity>
  <entity name="ThornAmulet" inherits="Amulet">
    <Look label="thorn amulet" description="Whatever hits you in melee is hurt."/>
    <Trigger on="melee" other="true"/>
    <Damage min="2" max="2" harm="ranged" verb="prick"/>
  </entity>
  <entity name="VultureAmulet" inherits="Amulet">
    <Look label="vulture amulet" description="Each kill gives you energy."/>
    <Trigger on="kill"/>
    <Heal energy="2"/>
  </entity>
  <entity name="LionAmulet" inherits="Amulet">
    <Look label="lion amulet" description="The worse you are hurt, the harder you are to face."/>
    <Bonus melee="3" ranged="3" armour="1" when="wounded"/>
  </entity>

  <!-- Consumables -->
  <entity name="Potion" abstract="true">
    <Look glyph="!"/>
    <Item/>
    <Consumable/>
  </entity>
  <entity name="Thrown" inherits="Potion" abstract="true">
    <Aim target="cell" range="5"/>
    <Area shape="burst" radius="1"/>
  </entity>
  <entity name="Figs" inherits="Potion">
    <Look label="handful of figs" color="plant" description="A small comfort."/>
    <Heal amount="4"/>
  </entity>
  <entity name="Honey" inherits="Potion">
    <Look label="honey salve" color="gold" description="It closes wounds and draws out venom."/>
    <Heal amount="12" cures="Poisoned"/>
  </entity>
  <entity name="Lotus" inherits="Potion">
    <Look label="blue lotus" color="water" description="It clears the mind, and quickens the hand."/>
    <Heal energy="12"/>
    <Afflict status="Nimble"/>
  </entity>
  <entity name="SandFlask" inherits="Potion">
    <Look label="flask of sand" color="sand" description="For the hourglass."/>
    <Sand seconds="15"/>
  </entity>
  <entity name="Natron" inherits="Potion">
    <Look label="natron paste" color="stone" description="It sets hard on the skin."/>
    <Afflict status="Stony"/>
  </entity>
  <entity name="Incense" inherits="Potion">
    <Look label="cone of incense" color="bone" description="Its smoke hides you."/>
    <Afflict status="Veiled"/>
  </entity>
  <entity name="FirePot" inherits="Thrown">
    <Look label="fire pot" color="fire" description="Thrown, it sets the ground alight."/>
    <Damage min="2" max="3" harm="fire" verb="scorch"/>
    <Afflict status="Ablaze"/>
    <Spawn entity="Fire"/>
  </entity>
  <entity name="GasJar" inherits="Thrown">
    <Look label="sealed jar" color="venom" description="Thrown, it envenoms, and leaves a cloud of foul gas."/>
    <Afflict status="Envenomed"/>
    <Spawn entity="Gas"/>
  </entity>
  <entity name="PoppyDust" inherits="Thrown">
    <Look label="poppy dust" color="blood" description="Thrown, it stills the monsters in its cloud."/>
    <Afflict status="Stilled"/>
  </entity>
  <entity name="BaFeather" inherits="Potion">
    <Look label="ba feather" color="crystal" description="It carries you to any place in sight, and stuns whom it displaces."/>
    <Aim target="cell" range="5"/>
    <Afflict status="Stunned"/>
    <Swap/>
  </entity>
</blueprints>
