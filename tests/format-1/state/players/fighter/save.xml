<snapshot format="1">
<run id="20261225-143550-1579a41a" name="fighter" release="1.0.0" started="1798209350" listing="scripted" blueprints="3678ffc656b80135" seed="7" floor="TrialPit" preset="tester" points="0,0,0" entry="2"/>
<game format="1" seed="7">
<run mode="escape" preset="tester" floor="TrialPit" state="playing" cause="" killer="" depth="1" turn="2" deaths="0" score="0" crystals_needed="0" unscored="true" fog_lifted="false"/>
<legend number="1" terrain="Ash"/>
<legend number="2" terrain="Floor"/>
<legend number="3" terrain="Pit"/>
<legend number="4" terrain="Reeds"/>
<legend number="5" terrain="Wall"/>
<legend number="6" terrain="Water"/>
<live width="8" height="5" player="3" last_id="7" random="8457413718949998114">
5x8
5 2x6 5
5 2 5x6
5 2x4 5x3
5x8
<tally now="200" sand_ms="179000" might="4" agility="1" spirit="1" steps="1" pursuit="0" last_deed="other" last_step="1,0" mapped="false"/>
<entity id="1" name="Asp" at="4,1" due="200"><Health wounds="2" recent="2" hurt_at="100"/><Mind engaged="true" intent="approach" goal="2,1" last_seen="2,1"/></entity>
<entity id="2" name="Chest" at="4,3"></entity>
<entity id="3" name="Player" at="2,1" due="200"><Energy spent="90"/><holds id="4" worn="true"/><holds id="5" worn="true"/><holds id="6" worn="true"/><holds id="7" worn="true"/></entity>
<entity id="4" name="Khopesh"></entity>
<entity id="5" name="HeavyBlow"></entity>
<entity id="6" name="Shove"></entity>
<entity id="7" name="TrialZap"></entity>
</live>
<entry width="8" height="5" player="3" last_id="7" random="15503442973336351245">
5x8
5 2x6 5
5 2 5x6
5 2x4 5x3
5x8
<tally now="0" sand_ms="180000" might="4" agility="1" spirit="1" steps="0" pursuit="0" last_deed="other" last_step="0,0" mapped="false"/>
<entity id="1" name="Asp" at="5,1"></entity>
<entity id="2" name="Chest" at="4,3"></entity>
<entity id="3" name="Player" at="1,1"><holds id="4" worn="true"/><holds id="5" worn="true"/><holds id="6" worn="true"/><holds id="7" worn="true"/></entity>
<entity id="4" name="Khopesh"></entity>
<entity id="5" name="HeavyBlow"></entity>
<entity id="6" name="Shove"></entity>
<entity id="7" name="TrialZap"></entity>
</entry>
<memory>
5x7 0
5 2x6 5
5 2 5x5 0
5 2x2 0x5
5x4 0x4
</memory>
</game>
</snapshot>
<!-- sum c1b2ecb131d0f62c -->
