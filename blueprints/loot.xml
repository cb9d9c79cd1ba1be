<blueprints>
  <table name="Consumables">
    <entry entity="Figs" weight="20"/>
    <entry entity="Honey" weight="14"/>
    <entry entity="Lotus"/>
    <entry entity="SandFlask"/>
    <entry entity="Natron" weight="6"/>
    <entry entity="Incense" weight="6"/>
    <entry entity="FirePot"/>
    <entry entity="GasJar" weight="6"/>
    <entry entity="PoppyDust" weight="6"/>
    <entry entity="BaFeather" weight="6"/>
  </table>
  <table name="Weapons">
    <entry entity="Khopesh"/>
    <entry entity="Spear"/>
    <entry entity="Mace"/>
    <entry entity="Dagger" weight="6"/>
    <entry entity="Torch" weight="6"/>
    <entry entity="Sling" weight="6" max_depth="3"/>
    <entry entity="Bow"/>
    <entry entity="Throwstick"/>
  </table>
  <table name="Armours">
    <entry entity="PaddedLinen" max_depth="4"/>
    <entry entity="CrocodileHide"/>
    <entry entity="BronzeScales" min_depth="3"/>
    <entry entity="StonePlate" weight="6" min_depth="4"/>
  </table>
  <table name="Amulets">
    <entry entity="Ankh"/>
    <entry entity="CobraAmulet"/>
    <entry entity="SunAmulet"/>
    <entry entity="GoldScarab"/>
    <entry entity="CatAmulet"/>
    <entry entity="ThornAmulet"/>
    <entry entity="VultureAmulet"/>
    <entry entity="LionAmulet"/>
  </table>
  <table name="Gear">
    <entry table="Weapons"/>
    <entry table="Armours" weight="7"/>
    <entry table="Amulets" weight="4"/>
  </table>
  <table name="Finds">
    <entry table="Consumables"/>
    <entry table="Gear"/>
    <entry table="Skills" weight="4"/>
  </table>
  <table name="Drops">
    <entry entity="Coin" weight="24" least="1" most="2"/>
    <entry table="Consumables"/>
    <entry table="Gear" weight="2"/>
  </table>
  <table name="Trinkets">
    <entry entity="Coin" weight="40"/>
    <entry table="Consumables"/>
  </table>
  <table name="Powerups">
    <entry entity="SpeedPowerup"/>
    <entry entity="AttackPowerup"/>
    <entry entity="MapPowerup"/>
  </table>
  <table name="Blessings">
    <entry entity="GiftOfMight"/>
    <entry entity="GiftOfAgility"/>
    <entry entity="GiftOfSpirit"/>
    <entry entity="GiftOfLife"/>
  </table>
  <table name="Skills">
    <entry entity="HeavyBlow"/>
    <entry entity="Shove"/>
    <entry entity="Mend"/>
    <entry entity="Sweep"/>
    <entry entity="Quake"/>
    <entry entity="PiercingShot"/>
    <entry entity="Hook"/>
    <entry entity="Swap"/>
    <entry entity="SandVeil"/>
    <entry entity="Sunray"/>
    <entry entity="CharmSnake"/>
    <entry entity="ShapeClay"/>
    <entry entity="Stillness"/>
  </table>
</blueprints>
