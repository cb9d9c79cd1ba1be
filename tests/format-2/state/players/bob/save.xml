<snapshot format="1">
<run id="20261231-220059-0c743524" name="bob" release="2.0.0" started="1798754459" listing="scripted" blueprints="eaa8ac541c9b8db3" rules="2" mods="1c2c755bec202ccd" preset="tamer" curse="2" points="0,0,0" seed="7" entry="30"/>
<game format="1" seed="7" rules="2" blueprints="6185297657827029744">
<run mode="escape" preset="tamer" depth="1" turn="30" crystals_needed="2" curse="2" pursued_goal="3"/>
<ledger/>
<split floor="The Gardens of the Dead" par_ms="92000"/>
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
<live width="72" height="34" player="163" last_id="171" random="8457413718949998114">
0x37 20x13 0x10 20x8 0x4
0x21 20x13 0x3 20 6x11 20 0x10 20 6x6 20 0x4
0x21 20 6x4 21 6x6 20x5 6 20 6 20 6 20 6 20 6 20 6 20 0x10 20 6x6 20 0x4
0x21 20 6 20 6 21 20 21 20 6x2 20 6x17 20 0x10 20 6x6 20 0x4
0x21 20 6x2 21x3 6 21 6x4 20x5 6 20 6 20 6 20 6 20 6 20 6 20 0x10 20 6x6 20 0x4
0x3 20x13 0x5 20 6 20 6 21 20 21 20 6x2 20 6 20 0x3 20 6x11 20 0x2 20x6 0x2 20x3 6 20x4 0x4
0x3 20x3 6x7 20x3 0x5 20 6x11 20 0x3 20x6 6 20x6 0x2 20 6x4 20 0x4 20 6 20 0x7
0x3 20x2 6x9 20x2 0x5 20x6 6 20x6 0x8 20 6 20x7 0 20 6x4 20x6 6 20x5 0x3
0x3 20 6x11 20 0x10 20 6 20 0x13 20 6 20 6x5 20x3 6x4 20x2 6x9 20 0x3
0x3 20 6x11 20 0x10 20 6 20 0x13 20 6x18 16 6x3 16 6x2 20 0x3
0x3 20 6x11 20 0x10 20 6 20 0x13 20x3 6x5 20x9 6 16x3 6 16x3 6 20 0x3
0x3 20 6x11 20x12 6 20x5 0x11 20 6x5 20 0x7 20 6x9 20 0x3
0x3 20 6x28 20 0 20x11 6 20x5 0x7 20 6 16x3 6 16x3 6 20 0x3
0x3 20x2 6x9 20x9 6x2 16x5 6x2 20x3 6x4 20 6 20 6x2 20 6 20 0x2 20x7 0x2 20 6x2 16 6x3 16 6x2 20 0x3
0x3 20x3 6x7 20x3 0x6 20 6 16 21x5 16 6x6 20 6x8 20 0x2 20 6x5 20 0x2 20 6x9 20 0x3
0 20x7 6 20x7 0x6 20 6x2 16x5 6x2 20x3 6x2 20 6 20 6 20 6x2 20 6 20 0x2 20 6x5 20 0x2 20x6 6 20x4 0x3
0 20 6x4 20x2 6 20 0x12 20 6x9 20 0 20 6 20x4 6 20x2 6 20 6 20 0x2 20 6x5 20 0x7 20 6 20 0x6
0 20 6x7 20 0x4 20x14 6 20x4 0 20 6x9 20 6 20 0x2 20 6x5 20 0x7 20 6 20 0x6
0 20 6x4 20x9 6x6 20 0x5 20 6 20 0x4 20x11 6 20 0x2 20 6x5 20 0x7 20 6 20x5 0x2
0 20 6x19 20 0x5 20 6 20 0x14 20 6 20 0x2 20 6x5 20 0x7 20 6x5 20 0x2
0 20x3 6 20x10 6x6 20 0x5 20 6 20 0x14 20 6 20 0x2 20x3 6 20x3 0x7 20 6x5 20 0x2
0x3 20 6 20 0x6 20 6x8 20x7 6 20x8 0x2 20x6 6 20x6 6 20x11 6x5 20 0x2
0x2 20x2 6 20x2 0x5 20 6 20x5 6 20x3 6x13 20 0x2 20 6x29 20 0x2
0x2 20 6x3 20 0x5 20 6 20 0x3 20 6 20 0 20 6 21x11 6 20x4 6x2 16x5 6x2 20x3 6 20x13 6 20x3 0x2
0x2 20 16 6 16 20 0x2 20x4 6 20x5 6 20 0 20 6 21x11 6x6 16 21x5 16 6 20x3 6 20x7 0x5 20 6 20 0x4
0x2 20 6x2 16 20 0x2 20 6x7 20x2 6 20x3 6 21x11 6 20x4 6x2 16x5 6x2 20 6x9 20 0 20x5 6 20x5
0x2 20 6x3 20 0x2 20 6x2 16x3 6x2 20x2 6 20 6x3 21x11 6 20 0x2 20 6x9 20 6 20 6 20 6 20 6 20 6 20 0 20 6x9 20
0x2 20 6x3 20 0x2 20 6 16x5 6 20x2 6 20 6 20 6 21x11 6 20x6 6 20 6 20x5 6x9 20x3 6 14x7 6 20
0x2 20 16 6x2 20 0x2 20 6x33 20 6 20 0x3 20 6 20 6 20 6 20 6 20 6x5 14x7 6 20
0x2 20 16 6 16 20 0x2 20 6 16x5 6 20x2 6 20 6 20x22 6 20x5 6x9 20x3 6 14x7 6 20
0x2 20x5 0x2 20 6x2 16x3 6x36 20 6 20 6 20 6 20 6 20 0 20 6x9 20
0x9 20 6x7 20x2 6x5 20x19 6x4 20x3 6x9 20 0 20x11
0x9 20x10 6x5 20 0x17 20 6x4 20 0 20x11 0x12
0x18 20x7 0x17 20x6 0x24
<tally now="3000" sand_ms="150000" might="1" agility="2" spirit="3" steps="27" last_deed="step" last_step="1,0"/>
<ledger start="180000" walking="-13500" fighting="-500" lingering="-1000" drained="-15000"/>
<room x="4" y="6" w="11" h="9"/>
<room x="23" y="22" w="13" h="7"/>
<room x="50" y="25" w="9" h="7"/>
<room x="59" y="8" w="9" h="7"/>
<room x="38" y="1" w="11" h="5"/>
<room x="22" y="2" w="11" h="5"/>
<room x="10" y="25" w="7" h="7"/>
<room x="62" y="26" w="9" h="5"/>
<room x="23" y="12" w="9" h="5"/>
<room x="40" y="22" w="9" h="5"/>
<room x="61" y="1" w="6" h="4"/>
<room x="15" y="18" w="6" h="4"/>
<room x="64" y="19" w="5" h="4"/>
<room x="45" y="8" w="5" h="4"/>
<room x="2" y="16" w="4" h="4"/>
<room x="53" y="6" w="4" h="4"/>
<room x="43" y="30" w="4" h="3"/>
<room x="19" y="30" w="5" h="3"/>
<room x="35" y="13" w="9" h="5"/>
<room x="50" y="14" w="5" h="7"/>
<room x="3" y="23" w="3" h="7"/>
<warded x="61" y="1" w="6" h="4"/>
<warded x="35" y="13" w="9" h="5"/>
<warded x="50" y="14" w="5" h="7"/>
<warded x="3" y="23" w="3" h="7"/>
<counter owner="163" name="servants" value="1"/>
<counter owner="163" name="relics" value="1"/>
<counter owner="163" name="followers" value="2"/>
<entity id="1" name="LockedDoor" at="63,5"></entity>
<entity id="2" name="Rubble" at="40,13"></entity>
<entity id="3" name="Rubble" at="39,14"></entity>
<entity id="4" name="Rubble" at="40,14"></entity>
<entity id="5" name="Rubble" at="41,14"></entity>
<entity id="6" name="Rubble" at="40,15"></entity>
<entity id="7" name="Purse" at="40,16"></entity>
<entity id="8" name="FourthWatcher" at="52,14"></entity>
<entity id="9" name="SmallIdol" at="50,15"></entity>
<entity id="10" name="SmallIdol" at="54,15"></entity>
<entity id="11" name="SmallIdol" at="50,17"></entity>
<entity id="12" name="SmallIdol" at="54,17"></entity>
<entity id="13" name="SecondWatcher" at="50,19"></entity>
<entity id="14" name="ThirdWatcher" at="54,19"></entity>
<entity id="15" name="TithePlaque" at="52,20"></entity>
<entity id="16" name="ApiaryPlaque" at="4,23"></entity>
<entity id="17" name="Hive" at="3,26"><holds id="18"/></entity>
<entity id="18" name="Honey"></entity>
<entity id="19" name="Hive" at="5,27"><holds id="20"/></entity>
<entity id="20" name="Honey"></entity>
<entity id="21" name="Brazier" at="5,7"></entity>
<entity id="22" name="Brazier" at="13,7"></entity>
<entity id="23" name="Brazier" at="5,13"></entity>
<entity id="24" name="Brazier" at="13,13"></entity>
<entity id="25" name="Shrine" at="9,10"><holds id="26"/><holds id="27"/><holds id="28"/><holds id="29"/><holds id="30"/><holds id="31"/><holds id="32"/><holds id="33"/><holds id="34"/><holds id="35"/><holds id="36"/><holds id="37"/><holds id="38"/><holds id="162"/></entity>
<entity id="26" name="Restoration"></entity>
<entity id="27" name="ShabtiBox"></entity>
<entity id="28" name="WaterClock"></entity>
<entity id="29" name="MasonsWage"></entity>
<entity id="30" name="LeopardPelt"></entity>
<entity id="31" name="RunnersCord"></entity>
<entity id="32" name="KaMirror"></entity>
<entity id="33" name="WingedSandals"></entity>
<entity id="34" name="NarrowNeck"></entity>
<entity id="35" name="Fever"></entity>
<entity id="36" name="ThunderSandal"></entity>
<entity id="37" name="TumblersBelt"></entity>
<entity id="38" name="NarrowNeck"></entity>
<entity id="39" name="Bush" at="60,9"></entity>
<entity id="40" name="Bush" at="62,9"></entity>
<entity id="41" name="Bush" at="64,9"></entity>
<entity id="42" name="Bush" at="66,9"></entity>
<entity id="43" name="Bush" at="60,13"></entity>
<entity id="44" name="Bush" at="62,13"></entity>
<entity id="45" name="Bush" at="64,13"></entity>
<entity id="46" name="Bush" at="66,13"></entity>
<entity id="47" name="Bush" at="11,26"></entity>
<entity id="48" name="Bush" at="15,26"></entity>
<entity id="49" name="Bush" at="11,30"></entity>
<entity id="50" name="Bush" at="15,30"></entity>
<entity id="51" name="Bush" at="24,13"></entity>
<entity id="52" name="Bush" at="30,13"></entity>
<entity id="53" name="Bush" at="24,15"></entity>
<entity id="54" name="Bush" at="30,15"></entity>
<entity id="55" name="Bush" at="41,23"></entity>
<entity id="56" name="Bush" at="47,23"></entity>
<entity id="57" name="Bush" at="41,25"></entity>
<entity id="58" name="Bush" at="47,25"></entity>
<entity id="59" name="Door" at="15,12"><Openable opened="true"/></entity>
<entity id="60" name="Door" at="36,24"></entity>
<entity id="61" name="Door" at="36,28"></entity>
<entity id="62" name="Door" at="49,30"></entity>
<entity id="63" name="Door" at="58,9"></entity>
<entity id="64" name="Door" at="64,15"></entity>
<entity id="65" name="Door" at="37,3"></entity>
<entity id="66" name="Door" at="43,6"></entity>
<entity id="67" name="Door" at="27,7"></entity>
<entity id="68" name="Door" at="13,24"></entity>
<entity id="69" name="Door" at="17,30"></entity>
<entity id="70" name="Door" at="22,12"><Openable opened="true"/></entity>
<entity id="71" name="Door" at="49,22"></entity>
<entity id="72" name="Door" at="39,24"></entity>
<entity id="73" name="Door" at="44,27"></entity>
<entity id="74" name="Door" at="19,22"></entity>
<entity id="75" name="Door" at="66,23"></entity>
<entity id="76" name="Door" at="50,9"></entity>
<entity id="77" name="Door" at="42,30"></entity>
<entity id="78" name="Door" at="24,30"></entity>
<entity id="79" name="CollapseChest" at="54,28" guards="BatRoost"><holds id="80"/></entity>
<entity id="80" name="Crystal"></entity>
<entity id="81" name="Bat" at="54,26" due="3000" guards="BatRoost"></entity>
<entity id="82" name="Bat" at="53,27" due="3000" guards="BatRoost"></entity>
<entity id="83" name="Cobra" at="56,30" due="3000" guards="BatRoost"><holds id="84" worn="true"/></entity>
<entity id="84" name="Spit"></entity>
<entity id="85" name="Chest" at="27,4" guards="FrogPond"><holds id="86"/></entity>
<entity id="86" name="Crystal"></entity>
<entity id="87" name="Frog" at="29,6" due="3000" guards="FrogPond"></entity>
<entity id="88" name="Frog" at="26,2" due="3000" guards="FrogPond"></entity>
<entity id="89" name="Catfish" at="26,4" due="3000" guards="FrogPond"><holds id="90" worn="true"/></entity>
<entity id="90" name="Discharge"></entity>
<entity id="91" name="Rat" at="25,6" due="3000" guards="FrogPond"></entity>
<entity id="92" name="Rat" at="25,2" due="3000" guards="FrogPond"></entity>
<entity id="93" name="GongChest" at="63,11" guards="Midden"><holds id="94"/></entity>
<entity id="94" name="Crystal"></entity>
<entity id="95" name="BlisterBeetle" at="62,10" due="3000" guards="Midden"></entity>
<entity id="96" name="Spider" at="65,13" due="3000" guards="Midden"><holds id="97" worn="true"/></entity>
<entity id="97" name="WebCast"></entity>
<entity id="98" name="Rat" at="61,9" due="3000" guards="Midden"></entity>
<entity id="99" name="Rat" at="61,13" due="3000" guards="Midden"></entity>
<entity id="100" name="Rat" at="61,12" due="3000" guards="Midden"></entity>
<entity id="101" name="Rat" at="63,9" due="3000" guards="Midden"></entity>
<entity id="102" name="Stairs" at="21,31"><holds id="103"/><holds id="104"/><holds id="105"/><holds id="106"/></entity>
<entity id="103" name="CharmSnake"></entity>
<entity id="104" name="Quake"></entity>
<entity id="105" name="Shove"></entity>
<entity id="106" name="HeavyBlow"></entity>
<entity id="107" name="Key" at="67,21"></entity>
<entity id="108" name="VaultChest" at="64,3"><holds id="109"/><holds id="110"/><holds id="111"/></entity>
<entity id="109" name="SunAmulet"></entity>
<entity id="110" name="CatAmulet"></entity>
<entity id="111" name="FirePot"></entity>
<entity id="112" name="GoldChest" at="67,19"><holds id="113"/></entity>
<entity id="113" name="Hoard"></entity>
<entity id="114" name="Coin" at="42,1"></entity>
<entity id="115" name="Coin" at="41,1"></entity>
<entity id="116" name="Coin" at="48,5"></entity>
<entity id="117" name="Coin" at="48,4"></entity>
<entity id="118" name="Coin" at="12,31"></entity>
<entity id="119" name="Coin" at="11,31"></entity>
<entity id="120" name="Coin" at="13,31"></entity>
<entity id="121" name="Coin" at="13,28"></entity>
<entity id="122" name="ItemChest" at="66,19"><holds id="123"/></entity>
<entity id="123" name="Natron"></entity>
<entity id="124" name="ItemChest" at="10,26"><holds id="125"/></entity>
<entity id="125" name="Incense"></entity>
<entity id="126" name="LockedChest" at="14,31"><holds id="127"/><holds id="128"/></entity>
<entity id="127" name="Mace"></entity>
<entity id="128" name="Figs"></entity>
<entity id="129" name="AttackPowerup" at="67,30"></entity>
<entity id="130" name="MapPowerup" at="67,22"></entity>
<entity id="131" name="Figs" at="22,31"></entity>
<entity id="132" name="Crate" at="3,19"></entity>
<entity id="133" name="Crate" at="2,19"></entity>
<entity id="134" name="Crate" at="3,17"></entity>
<entity id="135" name="Crate" at="43,32"></entity>
<entity id="136" name="Crate" at="44,32"></entity>
<entity id="137" name="Crate" at="45,32"></entity>
<entity id="138" name="Crate" at="18,21"></entity>
<entity id="139" name="Crate" at="17,21"></entity>
<entity id="140" name="Vase" at="65,22"></entity>
<entity id="141" name="Vase" at="65,20"></entity>
<entity id="142" name="Crate" at="23,31"></entity>
<entity id="143" name="Crate" at="23,32"></entity>
<entity id="144" name="Vase" at="16,18"></entity>
<entity id="145" name="Vase" at="15,18"></entity>
<entity id="147" name="Bush" at="4,17"></entity>
<entity id="148" name="Frog" at="44,2" due="3000"></entity>
<entity id="149" name="Frog" at="44,1" due="3000"></entity>
<entity id="150" name="Frog" at="24,22" due="3000"></entity>
<entity id="151" name="Frog" at="23,22" due="3000"></entity>
<entity id="152" name="BlisterBeetle" at="48,10" due="3000"></entity>
<entity id="153" name="Rat" at="48,9" due="3000"></entity>
<entity id="154" name="Rat" at="47,10" due="3000"></entity>
<entity id="155" name="Rat" at="49,10" due="3000"></entity>
<entity id="156" name="Rat" at="42,24" due="3000"></entity>
<entity id="157" name="Rat" at="42,23" due="3000"></entity>
<entity id="158" name="Rat" at="41,24" due="3000"></entity>
<entity id="159" name="Frog" at="43,24" due="3000"></entity>
<entity id="160" name="Frog" at="19,32" due="3000"></entity>
<entity id="161" name="Frog" at="19,31" due="3000"></entity>
<entity id="162" name="Loan"></entity>
<entity id="163" name="Player" at="24,12" due="3000"><holds id="164" worn="true"/><holds id="165" worn="true"/><holds id="166" worn="true"/><holds id="167" worn="true"/><holds id="169" worn="true"/><holds id="170" worn="true"/><holds id="171" worn="true"/></entity>
<entity id="164" name="Staff"></entity>
<entity id="165" name="ShapeClay"></entity>
<entity id="166" name="CharmSnake"></entity>
<entity id="167" name="JackalWhistle"></entity>
<entity id="168" name="ServantJackal" at="23,12" due="3000" maker="163"><Mind intent="approach" goal="24,12" last_seen="24,12"/></entity>
<entity id="169" name="Feats"></entity>
<entity id="170" name="CurseOfHaste"></entity>
<entity id="171" name="CurseOfAlarm"></entity>
</live>
<entry width="72" height="34" player="163" last_id="171" random="15503442973336351245">
0x37 20x13 0x10 20x8 0x4
0x21 20x13 0x3 20 6x11 20 0x10 20 6x6 20 0x4
0x21 20 6x4 21 6x6 20x5 6 20 6 20 6 20 6 20 6 20 6 20 0x10 20 6x6 20 0x4
0x21 20 6 20 6 21 20 21 20 6x2 20 6x17 20 0x10 20 6x6 20 0x4
0x21 20 6x2 21x3 6 21 6x4 20x5 6 20 6 20 6 20 6 20 6 20 6 20 0x10 20 6x6 20 0x4
0x3 20x13 0x5 20 6 20 6 21 20 21 20 6x2 20 6 20 0x3 20 6x11 20 0x2 20x6 0x2 20x3 6 20x4 0x4
0x3 20x3 6x7 20x3 0x5 20 6x11 20 0x3 20x6 6 20x6 0x2 20 6x4 20 0x4 20 6 20 0x7
0x3 20x2 6x9 20x2 0x5 20x6 6 20x6 0x8 20 6 20x7 0 20 6x4 20x6 6 20x5 0x3
0x3 20 6x11 20 0x10 20 6 20 0x13 20 6 20 6x5 20x3 6x4 20x2 6x9 20 0x3
0x3 20 6x11 20 0x10 20 6 20 0x13 20 6x18 16 6x3 16 6x2 20 0x3
0x3 20 6x11 20 0x10 20 6 20 0x13 20x3 6x5 20x9 6 16x3 6 16x3 6 20 0x3
0x3 20 6x11 20x12 6 20x5 0x11 20 6x5 20 0x7 20 6x9 20 0x3
0x3 20 6x28 20 0 20x11 6 20x5 0x7 20 6 16x3 6 16x3 6 20 0x3
0x3 20x2 6x9 20x9 6x2 16x5 6x2 20x3 6x4 20 6 20 6x2 20 6 20 0x2 20x7 0x2 20 6x2 16 6x3 16 6x2 20 0x3
0x3 20x3 6x7 20x3 0x6 20 6 16 21x5 16 6x6 20 6x8 20 0x2 20 6x5 20 0x2 20 6x9 20 0x3
0 20x7 6 20x7 0x6 20 6x2 16x5 6x2 20x3 6x2 20 6 20 6 20 6x2 20 6 20 0x2 20 6x5 20 0x2 20x6 6 20x4 0x3
0 20 6x4 20x2 6 20 0x12 20 6x9 20 0 20 6 20x4 6 20x2 6 20 6 20 0x2 20 6x5 20 0x7 20 6 20 0x6
0 20 6x7 20 0x4 20x14 6 20x4 0 20 6x9 20 6 20 0x2 20 6x5 20 0x7 20 6 20 0x6
0 20 6x4 20x9 6x6 20 0x5 20 6 20 0x4 20x11 6 20 0x2 20 6x5 20 0x7 20 6 20x5 0x2
0 20 6x19 20 0x5 20 6 20 0x14 20 6 20 0x2 20 6x5 20 0x7 20 6x5 20 0x2
0 20x3 6 20x10 6x6 20 0x5 20 6 20 0x14 20 6 20 0x2 20x3 6 20x3 0x7 20 6x5 20 0x2
0x3 20 6 20 0x6 20 6x8 20x7 6 20x8 0x2 20x6 6 20x6 6 20x11 6x5 20 0x2
0x2 20x2 6 20x2 0x5 20 6 20x5 6 20x3 6x13 20 0x2 20 6x29 20 0x2
0x2 20 6x3 20 0x5 20 6 20 0x3 20 6 20 0 20 6 21x11 6 20x4 6x2 16x5 6x2 20x3 6 20x13 6 20x3 0x2
0x2 20 16 6 16 20 0x2 20x4 6 20x5 6 20 0 20 6 21x11 6x6 16 21x5 16 6 20x3 6 20x7 0x5 20 6 20 0x4
0x2 20 6x2 16 20 0x2 20 6x7 20x2 6 20x3 6 21x11 6 20x4 6x2 16x5 6x2 20 6x9 20 0 20x5 6 20x5
0x2 20 6x3 20 0x2 20 6x2 16x3 6x2 20x2 6 20 6x3 21x11 6 20 0x2 20 6x9 20 6 20 6 20 6 20 6 20 6 20 0 20 6x9 20
0x2 20 6x3 20 0x2 20 6 16x5 6 20x2 6 20 6 20 6 21x11 6 20x6 6 20 6 20x5 6x9 20x3 6 14x7 6 20
0x2 20 16 6x2 20 0x2 20 6x33 20 6 20 0x3 20 6 20 6 20 6 20 6 20 6x5 14x7 6 20
0x2 20 16 6 16 20 0x2 20 6 16x5 6 20x2 6 20 6 20x22 6 20x5 6x9 20x3 6 14x7 6 20
0x2 20x5 0x2 20 6x2 16x3 6x36 20 6 20 6 20 6 20 6 20 0 20 6x9 20
0x9 20 6x7 20x2 6x5 20x19 6x4 20x3 6x9 20 0 20x11
0x9 20x10 6x5 20 0x17 20 6x4 20 0 20x11 0x12
0x18 20x7 0x17 20x6 0x24
<tally sand_ms="165000" might="1" agility="2" spirit="3"/>
<ledger start="180000" drained="-15000"/>
<room x="4" y="6" w="11" h="9"/>
<room x="23" y="22" w="13" h="7"/>
<room x="50" y="25" w="9" h="7"/>
<room x="59" y="8" w="9" h="7"/>
<room x="38" y="1" w="11" h="5"/>
<room x="22" y="2" w="11" h="5"/>
<room x="10" y="25" w="7" h="7"/>
<room x="62" y="26" w="9" h="5"/>
<room x="23" y="12" w="9" h="5"/>
<room x="40" y="22" w="9" h="5"/>
<room x="61" y="1" w="6" h="4"/>
<room x="15" y="18" w="6" h="4"/>
<room x="64" y="19" w="5" h="4"/>
<room x="45" y="8" w="5" h="4"/>
<room x="2" y="16" w="4" h="4"/>
<room x="53" y="6" w="4" h="4"/>
<room x="43" y="30" w="4" h="3"/>
<room x="19" y="30" w="5" h="3"/>
<room x="35" y="13" w="9" h="5"/>
<room x="50" y="14" w="5" h="7"/>
<room x="3" y="23" w="3" h="7"/>
<warded x="61" y="1" w="6" h="4"/>
<warded x="35" y="13" w="9" h="5"/>
<warded x="50" y="14" w="5" h="7"/>
<warded x="3" y="23" w="3" h="7"/>
<counter owner="163" name="servants" value="1"/>
<counter owner="163" name="relics" value="1"/>
<counter owner="163" name="followers" value="2"/>
<entity id="1" name="LockedDoor" at="63,5"></entity>
<entity id="2" name="Rubble" at="40,13"></entity>
<entity id="3" name="Rubble" at="39,14"></entity>
<entity id="4" name="Rubble" at="40,14"></entity>
<entity id="5" name="Rubble" at="41,14"></entity>
<entity id="6" name="Rubble" at="40,15"></entity>
<entity id="7" name="Purse" at="40,16"></entity>
<entity id="8" name="FourthWatcher" at="52,14"></entity>
<entity id="9" name="SmallIdol" at="50,15"></entity>
<entity id="10" name="SmallIdol" at="54,15"></entity>
<entity id="11" name="SmallIdol" at="50,17"></entity>
<entity id="12" name="SmallIdol" at="54,17"></entity>
<entity id="13" name="SecondWatcher" at="50,19"></entity>
<entity id="14" name="ThirdWatcher" at="54,19"></entity>
<entity id="15" name="TithePlaque" at="52,20"></entity>
<entity id="16" name="ApiaryPlaque" at="4,23"></entity>
<entity id="17" name="Hive" at="3,26"><holds id="18"/></entity>
<entity id="18" name="Honey"></entity>
<entity id="19" name="Hive" at="5,27"><holds id="20"/></entity>
<entity id="20" name="Honey"></entity>
<entity id="21" name="Brazier" at="5,7"></entity>
<entity id="22" name="Brazier" at="13,7"></entity>
<entity id="23" name="Brazier" at="5,13"></entity>
<entity id="24" name="Brazier" at="13,13"></entity>
<entity id="25" name="Shrine" at="9,10"><holds id="26"/><holds id="27"/><holds id="28"/><holds id="29"/><holds id="30"/><holds id="31"/><holds id="32"/><holds id="33"/><holds id="34"/><holds id="35"/><holds id="36"/><holds id="37"/><holds id="38"/><holds id="162"/></entity>
<entity id="26" name="Restoration"></entity>
<entity id="27" name="ShabtiBox"></entity>
<entity id="28" name="WaterClock"></entity>
<entity id="29" name="MasonsWage"></entity>
<entity id="30" name="LeopardPelt"></entity>
<entity id="31" name="RunnersCord"></entity>
<entity id="32" name="KaMirror"></entity>
<entity id="33" name="WingedSandals"></entity>
<entity id="34" name="NarrowNeck"></entity>
<entity id="35" name="Fever"></entity>
<entity id="36" name="ThunderSandal"></entity>
<entity id="37" name="TumblersBelt"></entity>
<entity id="38" name="NarrowNeck"></entity>
<entity id="39" name="Bush" at="60,9"></entity>
<entity id="40" name="Bush" at="62,9"></entity>
<entity id="41" name="Bush" at="64,9"></entity>
<entity id="42" name="Bush" at="66,9"></entity>
<entity id="43" name="Bush" at="60,13"></entity>
<entity id="44" name="Bush" at="62,13"></entity>
<entity id="45" name="Bush" at="64,13"></entity>
<entity id="46" name="Bush" at="66,13"></entity>
<entity id="47" name="Bush" at="11,26"></entity>
<entity id="48" name="Bush" at="15,26"></entity>
<entity id="49" name="Bush" at="11,30"></entity>
<entity id="50" name="Bush" at="15,30"></entity>
<entity id="51" name="Bush" at="24,13"></entity>
<entity id="52" name="Bush" at="30,13"></entity>
<entity id="53" name="Bush" at="24,15"></entity>
<entity id="54" name="Bush" at="30,15"></entity>
<entity id="55" name="Bush" at="41,23"></entity>
<entity id="56" name="Bush" at="47,23"></entity>
<entity id="57" name="Bush" at="41,25"></entity>
<entity id="58" name="Bush" at="47,25"></entity>
<entity id="59" name="Door" at="15,12"></entity>
<entity id="60" name="Door" at="36,24"></entity>
<entity id="61" name="Door" at="36,28"></entity>
<entity id="62" name="Door" at="49,30"></entity>
<entity id="63" name="Door" at="58,9"></entity>
<entity id="64" name="Door" at="64,15"></entity>
<entity id="65" name="Door" at="37,3"></entity>
<entity id="66" name="Door" at="43,6"></entity>
<entity id="67" name="Door" at="27,7"></entity>
<entity id="68" name="Door" at="13,24"></entity>
<entity id="69" name="Door" at="17,30"></entity>
<entity id="70" name="Door" at="22,12"></entity>
<entity id="71" name="Door" at="49,22"></entity>
<entity id="72" name="Door" at="39,24"></entity>
<entity id="73" name="Door" at="44,27"></entity>
<entity id="74" name="Door" at="19,22"></entity>
<entity id="75" name="Door" at="66,23"></entity>
<entity id="76" name="Door" at="50,9"></entity>
<entity id="77" name="Door" at="42,30"></entity>
<entity id="78" name="Door" at="24,30"></entity>
<entity id="79" name="CollapseChest" at="54,28" guards="BatRoost"><holds id="80"/></entity>
<entity id="80" name="Crystal"></entity>
<entity id="81" name="Bat" at="54,26" guards="BatRoost"></entity>
<entity id="82" name="Bat" at="53,27" guards="BatRoost"></entity>
<entity id="83" name="Cobra" at="56,30" guards="BatRoost"><holds id="84" worn="true"/></entity>
<entity id="84" name="Spit"></entity>
<entity id="85" name="Chest" at="27,4" guards="FrogPond"><holds id="86"/></entity>
<entity id="86" name="Crystal"></entity>
<entity id="87" name="Frog" at="29,6" guards="FrogPond"></entity>
<entity id="88" name="Frog" at="26,2" guards="FrogPond"></entity>
<entity id="89" name="Catfish" at="26,4" guards="FrogPond"><holds id="90" worn="true"/></entity>
<entity id="90" name="Discharge"></entity>
<entity id="91" name="Rat" at="25,6" guards="FrogPond"></entity>
<entity id="92" name="Rat" at="25,2" guards="FrogPond"></entity>
<entity id="93" name="GongChest" at="63,11" guards="Midden"><holds id="94"/></entity>
<entity id="94" name="Crystal"></entity>
<entity id="95" name="BlisterBeetle" at="62,10" guards="Midden"></entity>
<entity id="96" name="Spider" at="65,13" guards="Midden"><holds id="97" worn="true"/></entity>
<entity id="97" name="WebCast"></entity>
<entity id="98" name="Rat" at="61,9" guards="Midden"></entity>
<entity id="99" name="Rat" at="61,13" guards="Midden"></entity>
<entity id="100" name="Rat" at="61,12" guards="Midden"></entity>
<entity id="101" name="Rat" at="63,9" guards="Midden"></entity>
<entity id="102" name="Stairs" at="21,31"><holds id="103"/><holds id="104"/><holds id="105"/><holds id="106"/></entity>
<entity id="103" name="CharmSnake"></entity>
<entity id="104" name="Quake"></entity>
<entity id="105" name="Shove"></entity>
<entity id="106" name="HeavyBlow"></entity>
<entity id="107" name="Key" at="67,21"></entity>
<entity id="108" name="VaultChest" at="64,3"><holds id="109"/><holds id="110"/><holds id="111"/></entity>
<entity id="109" name="SunAmulet"></entity>
<entity id="110" name="CatAmulet"></entity>
<entity id="111" name="FirePot"></entity>
<entity id="112" name="GoldChest" at="67,19"><holds id="113"/></entity>
<entity id="113" name="Hoard"></entity>
<entity id="114" name="Coin" at="42,1"></entity>
<entity id="115" name="Coin" at="41,1"></entity>
<entity id="116" name="Coin" at="48,5"></entity>
<entity id="117" name="Coin" at="48,4"></entity>
<entity id="118" name="Coin" at="12,31"></entity>
<entity id="119" name="Coin" at="11,31"></entity>
<entity id="120" name="Coin" at="13,31"></entity>
<entity id="121" name="Coin" at="13,28"></entity>
<entity id="122" name="ItemChest" at="66,19"><holds id="123"/></entity>
<entity id="123" name="Natron"></entity>
<entity id="124" name="ItemChest" at="10,26"><holds id="125"/></entity>
<entity id="125" name="Incense"></entity>
<entity id="126" name="LockedChest" at="14,31"><holds id="127"/><holds id="128"/></entity>
<entity id="127" name="Mace"></entity>
<entity id="128" name="Figs"></entity>
<entity id="129" name="AttackPowerup" at="67,30"></entity>
<entity id="130" name="MapPowerup" at="67,22"></entity>
<entity id="131" name="Figs" at="22,31"></entity>
<entity id="132" name="Crate" at="3,19"></entity>
<entity id="133" name="Crate" at="2,19"></entity>
<entity id="134" name="Crate" at="3,17"></entity>
<entity id="135" name="Crate" at="43,32"></entity>
<entity id="136" name="Crate" at="44,32"></entity>
<entity id="137" name="Crate" at="45,32"></entity>
<entity id="138" name="Crate" at="18,21"></entity>
<entity id="139" name="Crate" at="17,21"></entity>
<entity id="140" name="Vase" at="65,22"></entity>
<entity id="141" name="Vase" at="65,20"></entity>
<entity id="142" name="Crate" at="23,31"></entity>
<entity id="143" name="Crate" at="23,32"></entity>
<entity id="144" name="Vase" at="16,18"></entity>
<entity id="145" name="Vase" at="15,18"></entity>
<entity id="146" name="Bush" at="4,16"></entity>
<entity id="147" name="Bush" at="4,17"></entity>
<entity id="148" name="Frog" at="44,2"></entity>
<entity id="149" name="Frog" at="44,1"></entity>
<entity id="150" name="Frog" at="24,22"></entity>
<entity id="151" name="Frog" at="23,22"></entity>
<entity id="152" name="BlisterBeetle" at="48,10"></entity>
<entity id="153" name="Rat" at="48,9"></entity>
<entity id="154" name="Rat" at="47,10"></entity>
<entity id="155" name="Rat" at="49,10"></entity>
<entity id="156" name="Rat" at="42,24"></entity>
<entity id="157" name="Rat" at="42,23"></entity>
<entity id="158" name="Rat" at="41,24"></entity>
<entity id="159" name="Frog" at="43,24"></entity>
<entity id="160" name="Frog" at="19,32"></entity>
<entity id="161" name="Frog" at="19,31"></entity>
<entity id="162" name="Loan"></entity>
<entity id="163" name="Player" at="2,16"><holds id="164" worn="true"/><holds id="165" worn="true"/><holds id="166" worn="true"/><holds id="167" worn="true"/><holds id="169" worn="true"/><holds id="170" worn="true"/><holds id="171" worn="true"/></entity>
<entity id="164" name="Staff"></entity>
<entity id="165" name="ShapeClay"></entity>
<entity id="166" name="CharmSnake"></entity>
<entity id="167" name="JackalWhistle"></entity>
<entity id="168" name="ServantJackal" at="3,16" due="100" maker="163"><Mind intent="wait" last_seen="2,16"/></entity>
<entity id="169" name="Feats"></entity>
<entity id="170" name="CurseOfHaste"></entity>
<entity id="171" name="CurseOfAlarm"></entity>
</entry>
<memory>
0x72
0x72
0x72
0x72
0x72
0x7 20x7 0x58
0x6 6x7 20x2 0x57
0x5 6x9 20x2 0x56
0x5 6x10 20 0x56
0x5 6x10 20 0x56
0x4 6x11 20 0x56
0x4 6x11 20x12 0 20 0x43
0x4 6x26 0x42
0x4 20 6x9 20x9 6x2 16x4 0x43
0x4 20x2 6x7 20x2 0x7 20 6 16 0x47
0 20x7 6 20x5 0x8 20 6x2 0x47
0 20 6x4 20x2 6 20 0x12 20 6 0x48
0 20 6x7 20 0x13 20 0x48
0 20 6x4 20x4 0x62
0 20 6x5 0x65
0 20x3 6 20x3 0x64
0x3 20 6 20 0x66
0x72
0x72
0x72
0x72
0x72
0x72
0x72
0x72
0x72
0x72
0x72
0x72
<memo at="3,17" glyph="%" color="clay" label="crate" flags="32" name="Crate"/>
<memo at="3,19" glyph="%" color="clay" label="crate" flags="32" name="Crate"/>
<memo at="4,17" glyph="&#38;" color="plant" label="bush" flags="32" name="Bush"/>
<memo at="2,19" glyph="%" color="clay" label="crate" flags="32" name="Crate"/>
<memo at="5,13" glyph="|" color="fire" label="brazier" flags="288" name="Brazier"/>
<memo at="9,10" glyph="_" color="magic" label="shrine" flags="4096" name="Shrine"/>
<memo at="13,13" glyph="|" color="fire" label="brazier" flags="288" name="Brazier"/>
<memo at="5,7" glyph="|" color="fire" label="brazier" flags="288" name="Brazier"/>
<memo at="13,7" glyph="|" color="fire" label="brazier" flags="288" name="Brazier"/>
<memo at="15,12" glyph="'" color="clay" label="open door" name="Door"/>
<memo at="22,12" glyph="'" color="clay" label="open door" name="Door"/>
<memo at="24,13" glyph="&#38;" color="plant" label="bush" flags="32" name="Bush"/>
<memo at="24,15" glyph="&#38;" color="plant" label="bush" flags="32" name="Bush"/>
<goal kind="stairs" entity="102" at="21,31" glyph="&#62;" color="crystal"/>
<goal entity="80" at="54,28" glyph="*" color="crystal" guard="cobra" guards="3"/>
<goal entity="86" at="27,4" glyph="*" color="crystal" guard="bullfrog" guards="5"/>
<goal entity="94" at="63,11" glyph="*" color="crystal" guard="beetle" guards="6"/>
<goal kind="mark" entity="15" at="52,20" glyph="?" color="magic" rumour="gold"/>
<goal kind="mark" entity="25" at="9,10" done="true" glyph="?" color="magic" rumour="a shrine"/>
<trodden>
0x72
0x72
0x72
0x72
0x72
0x72
0x72
0x72
0x11 1 0x60
0x10 1 0 1 0x59
0x9 1 0x3 1 0x58
0x9 1 0x4 1 0x57
0x9 1 0x5 1x10 0x47
0x9 1 0x62
0x9 1 0x62
0x8 1 0x63
0x2 1x4 0x2 1 0x63
0x6 1x2 0x64
0x72
0x72
0x72
0x72
0x72
0x72
0x72
0x72
0x72
0x72
0x72
0x72
0x72
0x72
0x72
0x72
</trodden>
</memory>
<stretch closed="0">
<start width="72" height="34" player="163" last_id="171" random="15503442973336351245">
0x37 20x13 0x10 20x8 0x4
0x21 20x13 0x3 20 6x11 20 0x10 20 6x6 20 0x4
0x21 20 6x4 21 6x6 20x5 6 20 6 20 6 20 6 20 6 20 6 20 0x10 20 6x6 20 0x4
0x21 20 6 20 6 21 20 21 20 6x2 20 6x17 20 0x10 20 6x6 20 0x4
0x21 20 6x2 21x3 6 21 6x4 20x5 6 20 6 20 6 20 6 20 6 20 6 20 0x10 20 6x6 20 0x4
0x3 20x13 0x5 20 6 20 6 21 20 21 20 6x2 20 6 20 0x3 20 6x11 20 0x2 20x6 0x2 20x3 6 20x4 0x4
0x3 20x3 6x7 20x3 0x5 20 6x11 20 0x3 20x6 6 20x6 0x2 20 6x4 20 0x4 20 6 20 0x7
0x3 20x2 6x9 20x2 0x5 20x6 6 20x6 0x8 20 6 20x7 0 20 6x4 20x6 6 20x5 0x3
0x3 20 6x11 20 0x10 20 6 20 0x13 20 6 20 6x5 20x3 6x4 20x2 6x9 20 0x3
0x3 20 6x11 20 0x10 20 6 20 0x13 20 6x18 16 6x3 16 6x2 20 0x3
0x3 20 6x11 20 0x10 20 6 20 0x13 20x3 6x5 20x9 6 16x3 6 16x3 6 20 0x3
0x3 20 6x11 20x12 6 20x5 0x11 20 6x5 20 0x7 20 6x9 20 0x3
0x3 20 6x28 20 0 20x11 6 20x5 0x7 20 6 16x3 6 16x3 6 20 0x3
0x3 20x2 6x9 20x9 6x2 16x5 6x2 20x3 6x4 20 6 20 6x2 20 6 20 0x2 20x7 0x2 20 6x2 16 6x3 16 6x2 20 0x3
0x3 20x3 6x7 20x3 0x6 20 6 16 21x5 16 6x6 20 6x8 20 0x2 20 6x5 20 0x2 20 6x9 20 0x3
0 20x7 6 20x7 0x6 20 6x2 16x5 6x2 20x3 6x2 20 6 20 6 20 6x2 20 6 20 0x2 20 6x5 20 0x2 20x6 6 20x4 0x3
0 20 6x4 20x2 6 20 0x12 20 6x9 20 0 20 6 20x4 6 20x2 6 20 6 20 0x2 20 6x5 20 0x7 20 6 20 0x6
0 20 6x7 20 0x4 20x14 6 20x4 0 20 6x9 20 6 20 0x2 20 6x5 20 0x7 20 6 20 0x6
0 20 6x4 20x9 6x6 20 0x5 20 6 20 0x4 20x11 6 20 0x2 20 6x5 20 0x7 20 6 20x5 0x2
0 20 6x19 20 0x5 20 6 20 0x14 20 6 20 0x2 20 6x5 20 0x7 20 6x5 20 0x2
0 20x3 6 20x10 6x6 20 0x5 20 6 20 0x14 20 6 20 0x2 20x3 6 20x3 0x7 20 6x5 20 0x2
0x3 20 6 20 0x6 20 6x8 20x7 6 20x8 0x2 20x6 6 20x6 6 20x11 6x5 20 0x2
0x2 20x2 6 20x2 0x5 20 6 20x5 6 20x3 6x13 20 0x2 20 6x29 20 0x2
0x2 20 6x3 20 0x5 20 6 20 0x3 20 6 20 0 20 6 21x11 6 20x4 6x2 16x5 6x2 20x3 6 20x13 6 20x3 0x2
0x2 20 16 6 16 20 0x2 20x4 6 20x5 6 20 0 20 6 21x11 6x6 16 21x5 16 6 20x3 6 20x7 0x5 20 6 20 0x4
0x2 20 6x2 16 20 0x2 20 6x7 20x2 6 20x3 6 21x11 6 20x4 6x2 16x5 6x2 20 6x9 20 0 20x5 6 20x5
0x2 20 6x3 20 0x2 20 6x2 16x3 6x2 20x2 6 20 6x3 21x11 6 20 0x2 20 6x9 20 6 20 6 20 6 20 6 20 6 20 0 20 6x9 20
0x2 20 6x3 20 0x2 20 6 16x5 6 20x2 6 20 6 20 6 21x11 6 20x6 6 20 6 20x5 6x9 20x3 6 14x7 6 20
0x2 20 16 6x2 20 0x2 20 6x33 20 6 20 0x3 20 6 20 6 20 6 20 6 20 6x5 14x7 6 20
0x2 20 16 6 16 20 0x2 20 6 16x5 6 20x2 6 20 6 20x22 6 20x5 6x9 20x3 6 14x7 6 20
0x2 20x5 0x2 20 6x2 16x3 6x36 20 6 20 6 20 6 20 6 20 0 20 6x9 20
0x9 20 6x7 20x2 6x5 20x19 6x4 20x3 6x9 20 0 20x11
0x9 20x10 6x5 20 0x17 20 6x4 20 0 20x11 0x12
0x18 20x7 0x17 20x6 0x24
<tally sand_ms="165000" might="1" agility="2" spirit="3"/>
<ledger start="180000" drained="-15000"/>
<room x="4" y="6" w="11" h="9"/>
<room x="23" y="22" w="13" h="7"/>
<room x="50" y="25" w="9" h="7"/>
<room x="59" y="8" w="9" h="7"/>
<room x="38" y="1" w="11" h="5"/>
<room x="22" y="2" w="11" h="5"/>
<room x="10" y="25" w="7" h="7"/>
<room x="62" y="26" w="9" h="5"/>
<room x="23" y="12" w="9" h="5"/>
<room x="40" y="22" w="9" h="5"/>
<room x="61" y="1" w="6" h="4"/>
<room x="15" y="18" w="6" h="4"/>
<room x="64" y="19" w="5" h="4"/>
<room x="45" y="8" w="5" h="4"/>
<room x="2" y="16" w="4" h="4"/>
<room x="53" y="6" w="4" h="4"/>
<room x="43" y="30" w="4" h="3"/>
<room x="19" y="30" w="5" h="3"/>
<room x="35" y="13" w="9" h="5"/>
<room x="50" y="14" w="5" h="7"/>
<room x="3" y="23" w="3" h="7"/>
<warded x="61" y="1" w="6" h="4"/>
<warded x="35" y="13" w="9" h="5"/>
<warded x="50" y="14" w="5" h="7"/>
<warded x="3" y="23" w="3" h="7"/>
<counter owner="163" name="servants" value="1"/>
<counter owner="163" name="relics" value="1"/>
<counter owner="163" name="followers" value="2"/>
<entity id="1" name="LockedDoor" at="63,5"></entity>
<entity id="2" name="Rubble" at="40,13"></entity>
<entity id="3" name="Rubble" at="39,14"></entity>
<entity id="4" name="Rubble" at="40,14"></entity>
<entity id="5" name="Rubble" at="41,14"></entity>
<entity id="6" name="Rubble" at="40,15"></entity>
<entity id="7" name="Purse" at="40,16"></entity>
<entity id="8" name="FourthWatcher" at="52,14"></entity>
<entity id="9" name="SmallIdol" at="50,15"></entity>
<entity id="10" name="SmallIdol" at="54,15"></entity>
<entity id="11" name="SmallIdol" at="50,17"></entity>
<entity id="12" name="SmallIdol" at="54,17"></entity>
<entity id="13" name="SecondWatcher" at="50,19"></entity>
<entity id="14" name="ThirdWatcher" at="54,19"></entity>
<entity id="15" name="TithePlaque" at="52,20"></entity>
<entity id="16" name="ApiaryPlaque" at="4,23"></entity>
<entity id="17" name="Hive" at="3,26"><holds id="18"/></entity>
<entity id="18" name="Honey"></entity>
<entity id="19" name="Hive" at="5,27"><holds id="20"/></entity>
<entity id="20" name="Honey"></entity>
<entity id="21" name="Brazier" at="5,7"></entity>
<entity id="22" name="Brazier" at="13,7"></entity>
<entity id="23" name="Brazier" at="5,13"></entity>
<entity id="24" name="Brazier" at="13,13"></entity>
<entity id="25" name="Shrine" at="9,10"><holds id="26"/><holds id="27"/><holds id="28"/><holds id="29"/><holds id="30"/><holds id="31"/><holds id="32"/><holds id="33"/><holds id="34"/><holds id="35"/><holds id="36"/><holds id="37"/><holds id="38"/><holds id="162"/></entity>
<entity id="26" name="Restoration"></entity>
<entity id="27" name="ShabtiBox"></entity>
<entity id="28" name="WaterClock"></entity>
<entity id="29" name="MasonsWage"></entity>
<entity id="30" name="LeopardPelt"></entity>
<entity id="31" name="RunnersCord"></entity>
<entity id="32" name="KaMirror"></entity>
<entity id="33" name="WingedSandals"></entity>
<entity id="34" name="NarrowNeck"></entity>
<entity id="35" name="Fever"></entity>
<entity id="36" name="ThunderSandal"></entity>
<entity id="37" name="TumblersBelt"></entity>
<entity id="38" name="NarrowNeck"></entity>
<entity id="39" name="Bush" at="60,9"></entity>
<entity id="40" name="Bush" at="62,9"></entity>
<entity id="41" name="Bush" at="64,9"></entity>
<entity id="42" name="Bush" at="66,9"></entity>
<entity id="43" name="Bush" at="60,13"></entity>
<entity id="44" name="Bush" at="62,13"></entity>
<entity id="45" name="Bush" at="64,13"></entity>
<entity id="46" name="Bush" at="66,13"></entity>
<entity id="47" name="Bush" at="11,26"></entity>
<entity id="48" name="Bush" at="15,26"></entity>
<entity id="49" name="Bush" at="11,30"></entity>
<entity id="50" name="Bush" at="15,30"></entity>
<entity id="51" name="Bush" at="24,13"></entity>
<entity id="52" name="Bush" at="30,13"></entity>
<entity id="53" name="Bush" at="24,15"></entity>
<entity id="54" name="Bush" at="30,15"></entity>
<entity id="55" name="Bush" at="41,23"></entity>
<entity id="56" name="Bush" at="47,23"></entity>
<entity id="57" name="Bush" at="41,25"></entity>
<entity id="58" name="Bush" at="47,25"></entity>
<entity id="59" name="Door" at="15,12"></entity>
<entity id="60" name="Door" at="36,24"></entity>
<entity id="61" name="Door" at="36,28"></entity>
<entity id="62" name="Door" at="49,30"></entity>
<entity id="63" name="Door" at="58,9"></entity>
<entity id="64" name="Door" at="64,15"></entity>
<entity id="65" name="Door" at="37,3"></entity>
<entity id="66" name="Door" at="43,6"></entity>
<entity id="67" name="Door" at="27,7"></entity>
<entity id="68" name="Door" at="13,24"></entity>
<entity id="69" name="Door" at="17,30"></entity>
<entity id="70" name="Door" at="22,12"></entity>
<entity id="71" name="Door" at="49,22"></entity>
<entity id="72" name="Door" at="39,24"></entity>
<entity id="73" name="Door" at="44,27"></entity>
<entity id="74" name="Door" at="19,22"></entity>
<entity id="75" name="Door" at="66,23"></entity>
<entity id="76" name="Door" at="50,9"></entity>
<entity id="77" name="Door" at="42,30"></entity>
<entity id="78" name="Door" at="24,30"></entity>
<entity id="79" name="CollapseChest" at="54,28" guards="BatRoost"><holds id="80"/></entity>
<entity id="80" name="Crystal"></entity>
<entity id="81" name="Bat" at="54,26" guards="BatRoost"></entity>
<entity id="82" name="Bat" at="53,27" guards="BatRoost"></entity>
<entity id="83" name="Cobra" at="56,30" guards="BatRoost"><holds id="84" worn="true"/></entity>
<entity id="84" name="Spit"></entity>
<entity id="85" name="Chest" at="27,4" guards="FrogPond"><holds id="86"/></entity>
<entity id="86" name="Crystal"></entity>
<entity id="87" name="Frog" at="29,6" guards="FrogPond"></entity>
<entity id="88" name="Frog" at="26,2" guards="FrogPond"></entity>
<entity id="89" name="Catfish" at="26,4" guards="FrogPond"><holds id="90" worn="true"/></entity>
<entity id="90" name="Discharge"></entity>
<entity id="91" name="Rat" at="25,6" guards="FrogPond"></entity>
<entity id="92" name="Rat" at="25,2" guards="FrogPond"></entity>
<entity id="93" name="GongChest" at="63,11" guards="Midden"><holds id="94"/></entity>
<entity id="94" name="Crystal"></entity>
<entity id="95" name="BlisterBeetle" at="62,10" guards="Midden"></entity>
<entity id="96" name="Spider" at="65,13" guards="Midden"><holds id="97" worn="true"/></entity>
<entity id="97" name="WebCast"></entity>
<entity id="98" name="Rat" at="61,9" guards="Midden"></entity>
<entity id="99" name="Rat" at="61,13" guards="Midden"></entity>
<entity id="100" name="Rat" at="61,12" guards="Midden"></entity>
<entity id="101" name="Rat" at="63,9" guards="Midden"></entity>
<entity id="102" name="Stairs" at="21,31"><holds id="103"/><holds id="104"/><holds id="105"/><holds id="106"/></entity>
<entity id="103" name="CharmSnake"></entity>
<entity id="104" name="Quake"></entity>
<entity id="105" name="Shove"></entity>
<entity id="106" name="HeavyBlow"></entity>
<entity id="107" name="Key" at="67,21"></entity>
<entity id="108" name="VaultChest" at="64,3"><holds id="109"/><holds id="110"/><holds id="111"/></entity>
<entity id="109" name="SunAmulet"></entity>
<entity id="110" name="CatAmulet"></entity>
<entity id="111" name="FirePot"></entity>
<entity id="112" name="GoldChest" at="67,19"><holds id="113"/></entity>
<entity id="113" name="Hoard"></entity>
<entity id="114" name="Coin" at="42,1"></entity>
<entity id="115" name="Coin" at="41,1"></entity>
<entity id="116" name="Coin" at="48,5"></entity>
<entity id="117" name="Coin" at="48,4"></entity>
<entity id="118" name="Coin" at="12,31"></entity>
<entity id="119" name="Coin" at="11,31"></entity>
<entity id="120" name="Coin" at="13,31"></entity>
<entity id="121" name="Coin" at="13,28"></entity>
<entity id="122" name="ItemChest" at="66,19"><holds id="123"/></entity>
<entity id="123" name="Natron"></entity>
<entity id="124" name="ItemChest" at="10,26"><holds id="125"/></entity>
<entity id="125" name="Incense"></entity>
<entity id="126" name="LockedChest" at="14,31"><holds id="127"/><holds id="128"/></entity>
<entity id="127" name="Mace"></entity>
<entity id="128" name="Figs"></entity>
<entity id="129" name="AttackPowerup" at="67,30"></entity>
<entity id="130" name="MapPowerup" at="67,22"></entity>
<entity id="131" name="Figs" at="22,31"></entity>
<entity id="132" name="Crate" at="3,19"></entity>
<entity id="133" name="Crate" at="2,19"></entity>
<entity id="134" name="Crate" at="3,17"></entity>
<entity id="135" name="Crate" at="43,32"></entity>
<entity id="136" name="Crate" at="44,32"></entity>
<entity id="137" name="Crate" at="45,32"></entity>
<entity id="138" name="Crate" at="18,21"></entity>
<entity id="139" name="Crate" at="17,21"></entity>
<entity id="140" name="Vase" at="65,22"></entity>
<entity id="141" name="Vase" at="65,20"></entity>
<entity id="142" name="Crate" at="23,31"></entity>
<entity id="143" name="Crate" at="23,32"></entity>
<entity id="144" name="Vase" at="16,18"></entity>
<entity id="145" name="Vase" at="15,18"></entity>
<entity id="146" name="Bush" at="4,16"></entity>
<entity id="147" name="Bush" at="4,17"></entity>
<entity id="148" name="Frog" at="44,2"></entity>
<entity id="149" name="Frog" at="44,1"></entity>
<entity id="150" name="Frog" at="24,22"></entity>
<entity id="151" name="Frog" at="23,22"></entity>
<entity id="152" name="BlisterBeetle" at="48,10"></entity>
<entity id="153" name="Rat" at="48,9"></entity>
<entity id="154" name="Rat" at="47,10"></entity>
<entity id="155" name="Rat" at="49,10"></entity>
<entity id="156" name="Rat" at="42,24"></entity>
<entity id="157" name="Rat" at="42,23"></entity>
<entity id="158" name="Rat" at="41,24"></entity>
<entity id="159" name="Frog" at="43,24"></entity>
<entity id="160" name="Frog" at="19,32"></entity>
<entity id="161" name="Frog" at="19,31"></entity>
<entity id="162" name="Loan"></entity>
<entity id="163" name="Player" at="2,16"><holds id="164" worn="true"/><holds id="165" worn="true"/><holds id="166" worn="true"/><holds id="167" worn="true"/><holds id="169" worn="true"/><holds id="170" worn="true"/><holds id="171" worn="true"/></entity>
<entity id="164" name="Staff"></entity>
<entity id="165" name="ShapeClay"></entity>
<entity id="166" name="CharmSnake"></entity>
<entity id="167" name="JackalWhistle"></entity>
<entity id="168" name="ServantJackal" at="3,16" due="100" maker="163"><Mind intent="wait" last_seen="2,16"/></entity>
<entity id="169" name="Feats"></entity>
<entity id="170" name="CurseOfHaste"></entity>
<entity id="171" name="CurseOfAlarm"></entity>
</start>
<action verb="11" direction="e"/>
<action verb="11" direction="e"/>
<action verb="11" direction="e"/>
<action verb="11" direction="e"/>
<action verb="11" direction="se"/>
<action verb="11" direction="e"/>
<action verb="11" direction="ne"/>
<action verb="11"/>
<action verb="11" direction="ne"/>
<action verb="11"/>
<action verb="11"/>
<action verb="11"/>
<action verb="11"/>
<action verb="11" direction="ne"/>
<action verb="11" direction="ne"/>
<action verb="11" direction="se"/>
<action verb="11" direction="se"/>
<action verb="11" direction="se"/>
<action verb="11" direction="se"/>
<action verb="11" direction="se"/>
<action verb="11" direction="e"/>
<action verb="11" direction="e"/>
<action verb="11" direction="e"/>
<action verb="11" direction="e"/>
<action verb="11" direction="e"/>
<action verb="11" direction="e"/>
<action verb="11" direction="e"/>
<action verb="11" direction="e"/>
<action verb="11" direction="e"/>
<action verb="11" direction="e"/>
</stretch>
</game>
</snapshot>
<!-- sum 9ff2715ecfc96192 -->
