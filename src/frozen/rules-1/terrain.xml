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
</blueprints>
