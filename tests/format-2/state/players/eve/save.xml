<snapshot format="1">
<run id="20261231-220059-f1e6f4b3" name="eve" release="2.0.0" started="1798754459" listing="open" blueprints="eaa8ac541c9b8db3" rules="2" mods="1c2c755bec202ccd" mode="race" preset="runner" points="0,0,0" seed="76434377872" entry="0"/>
<game format="1" seed="76434377872" rules="2" blueprints="6185297657827029744">
<run mode="race" preset="runner" depth="1" crystals_needed="1"/>
<ledger/>
<split floor="The Porch" par_ms="15000"/>
<legend number="1" terrain="Ash"/>
<legend number="2" terrain="Basalt"/>
<legend number="3" terrain="BoneWall"/>
<legend number="4" terrain="Carpet"/>
<legend number="5" terrain="Drift"/>
<legend number="6" terrain="Floor"/>
<legend number="7" terrain="GildedWall"/>
<legend number="8" terrain="KilnBrick"/>
<legend number="9" terrain="Lapis"/>
<legend number="10" terrain="Malachite"/>
<legend number="11" terrain="MoltenCopper"/>
<legend number="12" terrain="MudBrick"/>
<legend number="13" terrain="PaintedWall"/>
<legend number="14" terrain="Pit"/>
<legend number="15" terrain="RawRock"/>
<legend number="16" terrain="Reeds"/>
<legend number="17" terrain="StarPath"/>
<legend number="18" terrain="Straw"/>
<legend number="19" terrain="Void"/>
<legend number="20" terrain="Wall"/>
<legend number="21" terrain="Water"/>
<legend number="22" terrain="WetWall"/>
<live width="22" height="5" player="7" last_id="8" random="9957642703200618388">
20x22
20 6x20 20
20 6 20x18 6 20
20 6x20 20
20x22
<tally sand_ms="100000" might="2" agility="2" spirit="2"/>
<ledger start="100000"/>
<entity id="1" name="Crystal" at="8,1"></entity>
<entity id="2" name="Steps" at="16,1"></entity>
<entity id="3" name="Post" at="1,2"></entity>
<entity id="4" name="Crystal" at="9,3"></entity>
<entity id="5" name="Bank" at="15,3"><holds id="6"/></entity>
<entity id="6" name="Advance"></entity>
<entity id="7" name="Runner" at="1,1"><holds id="8"/></entity>
<entity id="8" name="Pebble"></entity>
</live>
<entry width="22" height="5" player="7" last_id="8" random="9957642703200618388">
20x22
20 6x20 20
20 6 20x18 6 20
20 6x20 20
20x22
<tally sand_ms="100000" might="2" agility="2" spirit="2"/>
<ledger start="100000"/>
<entity id="1" name="Crystal" at="8,1"></entity>
<entity id="2" name="Steps" at="16,1"></entity>
<entity id="3" name="Post" at="1,2"></entity>
<entity id="4" name="Crystal" at="9,3"></entity>
<entity id="5" name="Bank" at="15,3"><holds id="6"/></entity>
<entity id="6" name="Advance"></entity>
<entity id="7" name="Runner" at="1,1"><holds id="8"/></entity>
<entity id="8" name="Pebble"></entity>
</entry>
<memory>
20x6 0x16
20 6x6 0x15
20 6 20x4 0x16
20 6x2 0x19
20x4 0x18
<memo at="1,2" glyph="p" label="post" flags="32" name="Post"/>
<goal kind="stairs" entity="2" at="16,1" glyph="&#62;"/>
<goal entity="1" at="8,1" glyph="*" color="crystal"/>
<goal entity="4" at="9,3" glyph="*" color="crystal"/>
<goal kind="mark" entity="5" at="15,3" glyph="?" color="magic" rumour="a secret"/>
<trodden>
0x22
0 1 0x20
0x22
0x22
0x22
</trodden>
</memory>
</game>
</snapshot>
<!-- sum adc2ddd4ed1ac0fd -->
