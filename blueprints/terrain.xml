<blueprints>
  <terrain name="Wall" label="wall" glyph="#" color="stone" solid="true" opaque="true"
           description="Limestone blocks, fitted too closely for a knife."/>
  <terrain name="Floor" label="floor" glyph="." color="sand"
           description="Flagstones under a skin of sand."/>
  <terrain name="Water" label="shallow water" glyph="~" color="water" wet="true" cost="150"
           description="Slow to wade through. It puts out fire."/>
  <terrain name="Reeds" label="reeds" glyph="&quot;" color="plant" opaque="true" burns_to="Ash"
           description="Dry, and taller than you. They hide what is behind them, and they burn."/>
  <terrain name="Pit" label="pit" glyph=":" color="shadow" pit="true"
           description="It swallows what is shoved in. You can roll across, or shoot over it."/>
  <terrain name="Ash" label="ash" glyph="`" color="stone"
           description="Reeds grew here."/>
  <terrain name="Straw" label="straw" glyph="," color="sand" burns_to="Ash"
           description="Ankle deep, and as dry as tinder."/>
  <terrain name="Drift" label="sand drift" glyph="&lt;" color="sand" cost="200"
           description="Every step in it takes two. A roll does not care."/>
  <terrain name="MoltenCopper" label="molten copper" glyph=":" color="fire" pit="true" tags="Pit"
           description="It swallows what is shoved in. You can roll across, or shoot over it."/>
  <terrain name="Void" label="abyss" glyph=":" color="shadow" pit="true"
           description="It swallows what is shoved in, and hides nothing."/>
  <terrain name="Carpet" label="carpet" glyph="," color="blood" burns_to="Ash"
           description="Laid for a procession. It burns."/>
  <terrain name="StarPath" label="star path" glyph="&lt;" color="crystal" cost="50"
           description="Every step on it takes half as long."/>

  <!-- The walls by which wings are told apart. -->
  <terrain name="MudBrick" inherits="Wall" label="mud-brick wall" color="clay"
           description="River mud and chaff."/>
  <terrain name="WetWall" inherits="Wall" label="dripping wall" color="crystal"
           description="The Nile has found its way in."/>
  <terrain name="RawRock" inherits="Wall" label="rock face" color="sand"
           description="The marks of copper chisels."/>
  <terrain name="Malachite" inherits="Wall" label="malachite wall" color="plant"
           description="Carved all over with scales."/>
  <terrain name="KilnBrick" inherits="Wall" label="kiln wall" color="blood"
           description="Too hot to lean on."/>
  <terrain name="BoneWall" inherits="Wall" label="wall of bones" color="bone"
           description="Sorted by size."/>
  <terrain name="PaintedWall" inherits="Wall" label="painted wall" color="magic"
           description="Every inch is written on."/>
  <terrain name="Basalt" inherits="Wall" label="basalt wall" color="shadow"
           description="Black, and cold."/>
  <terrain name="GildedWall" inherits="Wall" label="gilded wall" color="gold"
           description="Leaf, too thin to steal."/>
  <terrain name="Lapis" inherits="Wall" label="lapis wall" color="water"
           description="Night blue, with stars of pyrite."/>
</blueprints>
