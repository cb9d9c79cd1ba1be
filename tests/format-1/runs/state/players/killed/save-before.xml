<snapshot format="1">
<run id="20261225-164926-0b5b4149" name="killed" release="1.0.0" started="1798217366" listing="scripted" blueprints="af12beb69629b104" seed="8" mode="escape" preset="scout" points="0,0,0" entry="0"/>
<game format="1" seed="8">
<run mode="escape" preset="scout" floor="" state="playing" cause="" killer="" depth="1" turn="0" deaths="0" score="0" crystals_needed="2" unscored="false" fog_lifted="false"/>
<legend number="1" terrain="Ash"/>
<legend number="2" terrain="Floor"/>
<legend number="3" terrain="Pit"/>
<legend number="4" terrain="Reeds"/>
<legend number="5" terrain="Wall"/>
<legend number="6" terrain="Water"/>
<live width="80" height="36" player="168" last_id="171" random="10047832359681776053">
0x24 5x13 0x10 5x8 0 5x7 0x17
0x8 5x15 0 5 2x11 5 0x6 5x5 2x6 5x3 2x5 5 0x17
0x8 5 2x13 5x3 2 5 2 5 2 5 2 5 2 5 2 5 0x6 5 2x18 5 0x17
0x8 5 2x27 5 0x3 5x4 2 5x3 2x6 5x3 2x5 5 0x4 5x9 0x4
0x8 5 2x13 5x3 2 5 2 5 2 5 2 5 2 5 2 5 0x3 5 2x4 5 0 5x8 0 5x2 2 5x4 0x4 5 2x7 5 0x4
0x8 5 2x13 5 0 5 2x11 5 0x3 5 2x4 5 0x11 5 2 5 0x7 5 2 5x2 2 5x2 2 5 0x4
0x8 5 2x13 5 0 5x7 2 5x5 0x3 5 2x4 5 0x5 5x7 2 5x5 0x3 5 2 5 2x3 5 2 5 0x4
0x8 5x6 2 5x8 0x7 5 2 5 0x7 5x3 2 5x2 0x5 5 2x11 5 0x3 5 2 5 2x3 5 2 5 0x4
0x10 5x4 2 5x10 0x5 5 2 5 0x9 5 2 5 0x6 5 2 5 2 5 2 5 2 5 2 5 2 5 0x3 5 2 5 2x3 5 2 5 0x4
0x2 5x9 2x4 5x2 2x7 5 0x5 5 2 5 0x9 5 2 5 0x6 5 2x11 5 0x3 5 2 5x2 2 5x2 2 5 0x4
0x2 5 2x6 5x2 2x4 5x2 2x2 4x3 2x2 5 0x5 5 2 5 0x7 5x3 2 5x5 0x2 5 2x11 5 0x3 5 2x7 5 0x4
0x2 5 2x15 4 6x3 4 2 5 0 5x5 2 5x9 2x7 5 0x2 5 2x11 5 0x3 5x5 2 5x3 0x4
0x2 5 2x6 5x2 2x4 5x2 2x2 4x3 2x2 5 0 5 2x13 5 2 5 2 5 2 5 2 5 0x2 5 2 5 2 5 2 5 2 5 2 5 2 5 0x7 5 2 5 0x6
0x2 5x10 2 5x4 2x7 5 0 5 2 6x11 2 5 2x7 5 0x2 5 2x11 5 0x7 5 2 5x4 0x3
0x11 5 2 5 0x2 5x4 2 5x4 0 5 2 6x11 2x3 5 2 5 2 5 2 5 0x2 5x5 2 5x7 0x7 5 2x4 5 0x3
0x4 5x8 2 5x7 2 5 0x2 5x3 2 6x3 5 6x3 5 6x3 2 5 2x7 5x8 2 5x5 0x9 5 2x4 5 0x3
0x4 5 2x13 5x2 2 5 0x2 5 2x3 6x11 2 5 2 5 2 5 2 5 2x14 5 0x9 5 2x4 5 0x3
0x4 5 2x2 4 2x3 4 2x3 4 2x2 5x2 2 5 0x2 5 2 5 2 6x11 2 5 2x7 5x4 2 3x7 2 5 0x9 5 2x4 5 0x3
0x4 5 2 4x3 2 4x3 2 4x3 2 5x2 2 5 0x2 5 2 5 2x13 5x9 0x2 5 2 3x7 2 5 0x9 5x2 2 5x3 0x3
0x4 5 2x13 5x2 2 5 0x2 5 2 5x15 0x10 5 2 3x7 2 5 0x10 5 2 5 0x5
0x4 5 2 4x3 2 4x3 2 4x3 2 5x2 2 5x4 2 5 0x24 5 2x9 5 0x10 5 2 5 0x5
0x4 5 2x2 4 2x3 4 2x3 4 2x2 5 2x4 5x2 2 5x4 0x21 5x6 2 5x4 0x5 5x6 2 5x6
0x4 5 2x13 5 2x4 5 2x5 5 0x25 5x2 2 5x6 0x3 5 2x11 5
0x4 5x7 2 5x7 2x10 5 0x7 5x11 0x7 5 2x2 5 2 5 2 5x2 0x3 5 2x2 4x2 2x3 4x2 2x2 5
0x10 5 2 5 0x5 5 2x4 5 2x5 5 0x7 5x3 2x5 5x3 0x7 5 2x7 5 0x3 5 2 4x4 2 4x4 2 5
0x10 5 2 5 0x5 5x9 2 5x7 0x2 5x2 2x7 5x2 0x7 5 2x7 5x5 2x11 5
5x6 0x4 5 2 5 0x9 5 2x11 5 0x2 5 2x9 5x9 2x13 4x4 2 4x4 2 5
5 2x4 5x6 2 5x7 0x3 5 2x11 5x4 2x25 5x5 2x2 4x2 2x3 4x2 2x2 5
5 2x4 5x2 2x11 5 0x3 5 2x24 5x9 2x7 5 0x3 5 2x11 5
5 2x4 5x2 2 6x9 2 5 0x3 5 2x11 5x4 2x9 5 0x7 5 2x7 5 0x3 5x13
5 2x7 6x9 2 5 0x3 5 2x11 5 0x2 5 2x9 5 0x7 5 2x7 5 0x16
5x7 2 6x2 5 6x3 5 6x2 2 5 0x3 5x13 0x2 5x2 2x7 5x2 0x7 5x2 2 5 2x4 5 0x16
0x6 5 2 6x9 2 5 0x18 5x3 2x5 5x3 0x7 5x9 0x16
0x6 5 2 6x9 2 5 0x18 5x11 0x32
0x6 5 2x11 5 0x61
0x6 5x13 0x61
<tally now="0" sand_ms="180000" might="1" agility="4" spirit="1" steps="0" pursuit="0" last_deed="other" last_step="0,0" mapped="false"/>
<room x="27" y="12" w="13" h="7"/>
<room x="5" y="16" w="13" h="7"/>
<room x="38" y="24" w="9" h="9"/>
<room x="52" y="7" w="11" h="7"/>
<room x="7" y="28" w="11" h="7"/>
<room x="68" y="22" w="11" h="7"/>
<room x="9" y="2" w="13" h="5"/>
<room x="56" y="23" w="7" h="9"/>
<room x="25" y="1" w="11" h="5"/>
<room x="23" y="26" w="11" h="5"/>
<room x="68" y="4" w="7" h="7"/>
<room x="41" y="11" w="7" h="7"/>
<room x="52" y="16" w="9" h="5"/>
<room x="17" y="9" w="7" h="5"/>
<room x="48" y="1" w="6" h="3"/>
<room x="3" y="10" w="6" h="3"/>
<room x="19" y="21" w="4" h="4"/>
<room x="72" y="14" w="4" h="4"/>
<room x="1" y="27" w="4" h="4"/>
<room x="11" y="9" w="4" h="4"/>
<room x="57" y="1" w="5" h="3"/>
<room x="24" y="22" w="5" h="3"/>
<room x="41" y="4" w="4" h="3"/>
<entity id="1" name="LockedDoor" at="72,11"></entity>
<entity id="2" name="Bush" at="6,17"></entity>
<entity id="3" name="Bush" at="8,17"></entity>
<entity id="4" name="Bush" at="10,17"><holds id="5"/></entity>
<entity id="5" name="Figs"></entity>
<entity id="6" name="Bush" at="12,17"></entity>
<entity id="7" name="Bush" at="14,17"></entity>
<entity id="8" name="Bush" at="16,17"></entity>
<entity id="9" name="Bush" at="6,21"></entity>
<entity id="10" name="Bush" at="8,21"></entity>
<entity id="11" name="Bush" at="10,21"></entity>
<entity id="12" name="Bush" at="12,21"></entity>
<entity id="13" name="Bush" at="14,21"></entity>
<entity id="14" name="Bush" at="16,21"></entity>
<entity id="15" name="Brazier" at="39,25"></entity>
<entity id="16" name="Brazier" at="45,25"></entity>
<entity id="17" name="Brazier" at="39,31"></entity>
<entity id="18" name="Brazier" at="45,31"></entity>
<entity id="19" name="Shrine" at="42,28"><holds id="20"/><holds id="21"/><holds id="22"/></entity>
<entity id="20" name="Restoration"></entity>
<entity id="21" name="GiftOfAgility"></entity>
<entity id="22" name="GiftOfMight"></entity>
<entity id="23" name="Bush" at="69,23"></entity>
<entity id="24" name="Bush" at="72,23"></entity>
<entity id="25" name="Bush" at="74,23"><holds id="26"/></entity>
<entity id="26" name="Figs"></entity>
<entity id="27" name="Bush" at="77,23"></entity>
<entity id="28" name="Bush" at="69,27"></entity>
<entity id="29" name="Bush" at="72,27"><holds id="30"/></entity>
<entity id="30" name="Figs"></entity>
<entity id="31" name="Bush" at="74,27"><holds id="32"/></entity>
<entity id="32" name="Figs"></entity>
<entity id="33" name="Bush" at="77,27"></entity>
<entity id="34" name="Crate" at="9,2"></entity>
<entity id="35" name="Crate" at="10,2"></entity>
<entity id="36" name="Crate" at="20,2"></entity>
<entity id="37" name="Crate" at="21,2"></entity>
<entity id="38" name="Vase" at="11,4"></entity>
<entity id="39" name="Vase" at="12,4"></entity>
<entity id="40" name="Vase" at="13,4"></entity>
<entity id="41" name="Vase" at="17,4"></entity>
<entity id="42" name="Vase" at="18,4"><holds id="43"/></entity>
<entity id="43" name="Coin"></entity>
<entity id="44" name="Vase" at="19,4"></entity>
<entity id="45" name="Crate" at="9,6"></entity>
<entity id="46" name="Crate" at="10,6"></entity>
<entity id="47" name="Crate" at="20,6"></entity>
<entity id="48" name="Crate" at="21,6"></entity>
<entity id="49" name="Sarcophagus" at="59,23"></entity>
<entity id="50" name="Sarcophagus" at="61,23"></entity>
<entity id="51" name="Sarcophagus" at="57,31"></entity>
<entity id="52" name="Sarcophagus" at="59,27"></entity>
<entity id="53" name="Crate" at="23,26"></entity>
<entity id="54" name="Crate" at="24,26"></entity>
<entity id="55" name="Crate" at="32,26"></entity>
<entity id="56" name="Crate" at="33,26"></entity>
<entity id="57" name="Vase" at="25,28"></entity>
<entity id="58" name="Vase" at="26,28"></entity>
<entity id="59" name="Vase" at="27,28"></entity>
<entity id="60" name="Vase" at="29,28"></entity>
<entity id="61" name="Vase" at="30,28"></entity>
<entity id="62" name="Vase" at="31,28"></entity>
<entity id="63" name="Crate" at="23,30"></entity>
<entity id="64" name="Crate" at="24,30"></entity>
<entity id="65" name="Crate" at="32,30"></entity>
<entity id="66" name="Crate" at="33,30"></entity>
<entity id="67" name="Coin" at="70,6"></entity>
<entity id="68" name="Coin" at="72,6"></entity>
<entity id="69" name="Coin" at="70,8"></entity>
<entity id="70" name="Coin" at="72,8"></entity>
<entity id="71" name="Bush" at="18,10"><holds id="72"/></entity>
<entity id="72" name="Figs"></entity>
<entity id="73" name="Bush" at="22,10"></entity>
<entity id="74" name="Bush" at="18,12"></entity>
<entity id="75" name="Bush" at="22,12"></entity>
<entity id="76" name="Door" at="31,11"></entity>
<entity id="77" name="Door" at="26,16"></entity>
<entity id="78" name="Door" at="12,15"></entity>
<entity id="79" name="Door" at="11,23"></entity>
<entity id="80" name="Door" at="47,27"></entity>
<entity id="81" name="Door" at="56,14"></entity>
<entity id="82" name="Door" at="11,27"></entity>
<entity id="83" name="Door" at="6,30"></entity>
<entity id="84" name="Door" at="22,3"></entity>
<entity id="85" name="Door" at="63,26"></entity>
<entity id="86" name="Door" at="55,27"></entity>
<entity id="87" name="Door" at="31,6"></entity>
<entity id="88" name="Door" at="27,25"></entity>
<entity id="89" name="Door" at="51,16"></entity>
<entity id="90" name="Door" at="20,14"></entity>
<entity id="91" name="Door" at="9,11"></entity>
<entity id="92" name="Door" at="23,23"></entity>
<entity id="93" name="Door" at="15,11"></entity>
<entity id="94" name="Door" at="56,2"></entity>
<entity id="95" name="Chest" at="59,2"><holds id="96"/></entity>
<entity id="96" name="Crystal"></entity>
<entity id="97" name="Chest" at="3,29"><holds id="98"/></entity>
<entity id="98" name="Crystal"></entity>
<entity id="99" name="Chest" at="74,16"><holds id="100"/></entity>
<entity id="100" name="Crystal"></entity>
<entity id="101" name="Stairs" at="44,13"><holds id="102"/><holds id="103"/><holds id="104"/><holds id="105"/></entity>
<entity id="102" name="Shove"></entity>
<entity id="103" name="Sunray"></entity>
<entity id="104" name="Sweep"></entity>
<entity id="105" name="HeavyBlow"></entity>
<entity id="106" name="Key" at="4,10"></entity>
<entity id="107" name="VaultChest" at="71,7"><holds id="108"/><holds id="109"/></entity>
<entity id="108" name="CobraAmulet"></entity>
<entity id="109" name="Honey"></entity>
<entity id="110" name="GoldChest" at="6,12"><holds id="111"/></entity>
<entity id="111" name="Hoard"></entity>
<entity id="112" name="Coin" at="6,10"></entity>
<entity id="113" name="Coin" at="5,10"></entity>
<entity id="114" name="Coin" at="29,4"></entity>
<entity id="115" name="Coin" at="29,3"></entity>
<entity id="116" name="Coin" at="29,5"></entity>
<entity id="117" name="Coin" at="7,12"></entity>
<entity id="118" name="Coin" at="7,11"></entity>
<entity id="119" name="Coin" at="78,25"></entity>
<entity id="120" name="Coin" at="78,24"></entity>
<entity id="121" name="Coin" at="77,25"></entity>
<entity id="122" name="Coin" at="7,10"></entity>
<entity id="123" name="Coin" at="8,10"></entity>
<entity id="124" name="Coin" at="5,11"></entity>
<entity id="125" name="ItemChest" at="3,12"><holds id="126"/></entity>
<entity id="126" name="PaddedLinen"></entity>
<entity id="127" name="LockedChest" at="13,6"><holds id="128"/><holds id="129"/></entity>
<entity id="128" name="CrocodileHide"></entity>
<entity id="129" name="Honey"></entity>
<entity id="130" name="SpeedPowerup" at="14,4"></entity>
<entity id="131" name="MapPowerup" at="59,20"></entity>
<entity id="132" name="SpeedPowerup" at="18,2"></entity>
<entity id="133" name="PoppyDust" at="43,17"></entity>
<entity id="134" name="Vase" at="13,9"></entity>
<entity id="135" name="Crate" at="73,16"><holds id="136"/></entity>
<entity id="136" name="Honey"></entity>
<entity id="137" name="Crate" at="72,17"></entity>
<entity id="138" name="Vase" at="20,24"></entity>
<entity id="139" name="Vase" at="19,24"></entity>
<entity id="140" name="Crate" at="4,27"></entity>
<entity id="141" name="Crate" at="3,27"></entity>
<entity id="142" name="Crate" at="2,27"></entity>
<entity id="143" name="Vase" at="42,6"></entity>
<entity id="144" name="Vase" at="22,22"></entity>
<entity id="145" name="Vase" at="21,22"></entity>
<entity id="146" name="Asp" at="23,10"></entity>
<entity id="147" name="Jackal" at="41,32"></entity>
<entity id="148" name="Jackal" at="41,31"></entity>
<entity id="149" name="Jackal" at="29,18"></entity>
<entity id="150" name="Jackal" at="29,17"><holds id="151"/></entity>
<entity id="151" name="Coin"></entity>
<entity id="152" name="Jackal" at="11,5"></entity>
<entity id="153" name="Jackal" at="10,5"></entity>
<entity id="154" name="Scarab" at="30,17"></entity>
<entity id="155" name="Bat" at="60,8"><holds id="156"/></entity>
<entity id="156" name="Coin"></entity>
<entity id="157" name="Jackal" at="34,1"></entity>
<entity id="158" name="Jackal" at="33,1"></entity>
<entity id="159" name="Jackal" at="35,1"><holds id="160"/><holds id="161"/></entity>
<entity id="160" name="Coin"></entity>
<entity id="161" name="Coin"></entity>
<entity id="162" name="Bat" at="68,24"></entity>
<entity id="163" name="Cobra" at="73,28"><holds id="164" worn="true"/></entity>
<entity id="164" name="Spit"></entity>
<entity id="165" name="Asp" at="2,29"><holds id="166"/><holds id="167"/></entity>
<entity id="166" name="Coin"></entity>
<entity id="167" name="Coin"></entity>
<entity id="168" name="Player" at="23,27"><holds id="169" worn="true"/><holds id="170" worn="true"/><holds id="171" worn="true"/></entity>
<entity id="169" name="Dagger"></entity>
<entity id="170" name="Sling"></entity>
<entity id="171" name="PiercingShot"></entity>
</live>
<entry width="80" height="36" player="168" last_id="171" random="10047832359681776053">
0x24 5x13 0x10 5x8 0 5x7 0x17
0x8 5x15 0 5 2x11 5 0x6 5x5 2x6 5x3 2x5 5 0x17
0x8 5 2x13 5x3 2 5 2 5 2 5 2 5 2 5 2 5 0x6 5 2x18 5 0x17
0x8 5 2x27 5 0x3 5x4 2 5x3 2x6 5x3 2x5 5 0x4 5x9 0x4
0x8 5 2x13 5x3 2 5 2 5 2 5 2 5 2 5 2 5 0x3 5 2x4 5 0 5x8 0 5x2 2 5x4 0x4 5 2x7 5 0x4
0x8 5 2x13 5 0 5 2x11 5 0x3 5 2x4 5 0x11 5 2 5 0x7 5 2 5x2 2 5x2 2 5 0x4
0x8 5 2x13 5 0 5x7 2 5x5 0x3 5 2x4 5 0x5 5x7 2 5x5 0x3 5 2 5 2x3 5 2 5 0x4
0x8 5x6 2 5x8 0x7 5 2 5 0x7 5x3 2 5x2 0x5 5 2x11 5 0x3 5 2 5 2x3 5 2 5 0x4
0x10 5x4 2 5x10 0x5 5 2 5 0x9 5 2 5 0x6 5 2 5 2 5 2 5 2 5 2 5 2 5 0x3 5 2 5 2x3 5 2 5 0x4
0x2 5x9 2x4 5x2 2x7 5 0x5 5 2 5 0x9 5 2 5 0x6 5 2x11 5 0x3 5 2 5x2 2 5x2 2 5 0x4
0x2 5 2x6 5x2 2x4 5x2 2x2 4x3 2x2 5 0x5 5 2 5 0x7 5x3 2 5x5 0x2 5 2x11 5 0x3 5 2x7 5 0x4
0x2 5 2x15 4 6x3 4 2 5 0 5x5 2 5x9 2x7 5 0x2 5 2x11 5 0x3 5x5 2 5x3 0x4
0x2 5 2x6 5x2 2x4 5x2 2x2 4x3 2x2 5 0 5 2x13 5 2 5 2 5 2 5 2 5 0x2 5 2 5 2 5 2 5 2 5 2 5 2 5 0x7 5 2 5 0x6
0x2 5x10 2 5x4 2x7 5 0 5 2 6x11 2 5 2x7 5 0x2 5 2x11 5 0x7 5 2 5x4 0x3
0x11 5 2 5 0x2 5x4 2 5x4 0 5 2 6x11 2x3 5 2 5 2 5 2 5 0x2 5x5 2 5x7 0x7 5 2x4 5 0x3
0x4 5x8 2 5x7 2 5 0x2 5x3 2 6x3 5 6x3 5 6x3 2 5 2x7 5x8 2 5x5 0x9 5 2x4 5 0x3
0x4 5 2x13 5x2 2 5 0x2 5 2x3 6x11 2 5 2 5 2 5 2 5 2x14 5 0x9 5 2x4 5 0x3
0x4 5 2x2 4 2x3 4 2x3 4 2x2 5x2 2 5 0x2 5 2 5 2 6x11 2 5 2x7 5x4 2 3x7 2 5 0x9 5 2x4 5 0x3
0x4 5 2 4x3 2 4x3 2 4x3 2 5x2 2 5 0x2 5 2 5 2x13 5x9 0x2 5 2 3x7 2 5 0x9 5x2 2 5x3 0x3
0x4 5 2x13 5x2 2 5 0x2 5 2 5x15 0x10 5 2 3x7 2 5 0x10 5 2 5 0x5
0x4 5 2 4x3 2 4x3 2 4x3 2 5x2 2 5x4 2 5 0x24 5 2x9 5 0x10 5 2 5 0x5
0x4 5 2x2 4 2x3 4 2x3 4 2x2 5 2x4 5x2 2 5x4 0x21 5x6 2 5x4 0x5 5x6 2 5x6
0x4 5 2x13 5 2x4 5 2x5 5 0x25 5x2 2 5x6 0x3 5 2x11 5
0x4 5x7 2 5x7 2x10 5 0x7 5x11 0x7 5 2x2 5 2 5 2 5x2 0x3 5 2x2 4x2 2x3 4x2 2x2 5
0x10 5 2 5 0x5 5 2x4 5 2x5 5 0x7 5x3 2x5 5x3 0x7 5 2x7 5 0x3 5 2 4x4 2 4x4 2 5
0x10 5 2 5 0x5 5x9 2 5x7 0x2 5x2 2x7 5x2 0x7 5 2x7 5x5 2x11 5
5x6 0x4 5 2 5 0x9 5 2x11 5 0x2 5 2x9 5x9 2x13 4x4 2 4x4 2 5
5 2x4 5x6 2 5x7 0x3 5 2x11 5x4 2x25 5x5 2x2 4x2 2x3 4x2 2x2 5
5 2x4 5x2 2x11 5 0x3 5 2x24 5x9 2x7 5 0x3 5 2x11 5
5 2x4 5x2 2 6x9 2 5 0x3 5 2x11 5x4 2x9 5 0x7 5 2x7 5 0x3 5x13
5 2x7 6x9 2 5 0x3 5 2x11 5 0x2 5 2x9 5 0x7 5 2x7 5 0x16
5x7 2 6x2 5 6x3 5 6x2 2 5 0x3 5x13 0x2 5x2 2x7 5x2 0x7 5x2 2 5 2x4 5 0x16
0x6 5 2 6x9 2 5 0x18 5x3 2x5 5x3 0x7 5x9 0x16
0x6 5 2 6x9 2 5 0x18 5x11 0x32
0x6 5 2x11 5 0x61
0x6 5x13 0x61
<tally now="0" sand_ms="180000" might="1" agility="4" spirit="1" steps="0" pursuit="0" last_deed="other" last_step="0,0" mapped="false"/>
<room x="27" y="12" w="13" h="7"/>
<room x="5" y="16" w="13" h="7"/>
<room x="38" y="24" w="9" h="9"/>
<room x="52" y="7" w="11" h="7"/>
<room x="7" y="28" w="11" h="7"/>
<room x="68" y="22" w="11" h="7"/>
<room x="9" y="2" w="13" h="5"/>
<room x="56" y="23" w="7" h="9"/>
<room x="25" y="1" w="11" h="5"/>
<room x="23" y="26" w="11" h="5"/>
<room x="68" y="4" w="7" h="7"/>
<room x="41" y="11" w="7" h="7"/>
<room x="52" y="16" w="9" h="5"/>
<room x="17" y="9" w="7" h="5"/>
<room x="48" y="1" w="6" h="3"/>
<room x="3" y="10" w="6" h="3"/>
<room x="19" y="21" w="4" h="4"/>
<room x="72" y="14" w="4" h="4"/>
<room x="1" y="27" w="4" h="4"/>
<room x="11" y="9" w="4" h="4"/>
<room x="57" y="1" w="5" h="3"/>
<room x="24" y="22" w="5" h="3"/>
<room x="41" y="4" w="4" h="3"/>
<entity id="1" name="LockedDoor" at="72,11"></entity>
<entity id="2" name="Bush" at="6,17"></entity>
<entity id="3" name="Bush" at="8,17"></entity>
<entity id="4" name="Bush" at="10,17"><holds id="5"/></entity>
<entity id="5" name="Figs"></entity>
<entity id="6" name="Bush" at="12,17"></entity>
<entity id="7" name="Bush" at="14,17"></entity>
<entity id="8" name="Bush" at="16,17"></entity>
<entity id="9" name="Bush" at="6,21"></entity>
<entity id="10" name="Bush" at="8,21"></entity>
<entity id="11" name="Bush" at="10,21"></entity>
<entity id="12" name="Bush" at="12,21"></entity>
<entity id="13" name="Bush" at="14,21"></entity>
<entity id="14" name="Bush" at="16,21"></entity>
<entity id="15" name="Brazier" at="39,25"></entity>
<entity id="16" name="Brazier" at="45,25"></entity>
<entity id="17" name="Brazier" at="39,31"></entity>
<entity id="18" name="Brazier" at="45,31"></entity>
<entity id="19" name="Shrine" at="42,28"><holds id="20"/><holds id="21"/><holds id="22"/></entity>
<entity id="20" name="Restoration"></entity>
<entity id="21" name="GiftOfAgility"></entity>
<entity id="22" name="GiftOfMight"></entity>
<entity id="23" name="Bush" at="69,23"></entity>
<entity id="24" name="Bush" at="72,23"></entity>
<entity id="25" name="Bush" at="74,23"><holds id="26"/></entity>
<entity id="26" name="Figs"></entity>
<entity id="27" name="Bush" at="77,23"></entity>
<entity id="28" name="Bush" at="69,27"></entity>
<entity id="29" name="Bush" at="72,27"><holds id="30"/></entity>
<entity id="30" name="Figs"></entity>
<entity id="31" name="Bush" at="74,27"><holds id="32"/></entity>
<entity id="32" name="Figs"></entity>
<entity id="33" name="Bush" at="77,27"></entity>
<entity id="34" name="Crate" at="9,2"></entity>
<entity id="35" name="Crate" at="10,2"></entity>
<entity id="36" name="Crate" at="20,2"></entity>
<entity id="37" name="Crate" at="21,2"></entity>
<entity id="38" name="Vase" at="11,4"></entity>
<entity id="39" name="Vase" at="12,4"></entity>
<entity id="40" name="Vase" at="13,4"></entity>
<entity id="41" name="Vase" at="17,4"></entity>
<entity id="42" name="Vase" at="18,4"><holds id="43"/></entity>
<entity id="43" name="Coin"></entity>
<entity id="44" name="Vase" at="19,4"></entity>
<entity id="45" name="Crate" at="9,6"></entity>
<entity id="46" name="Crate" at="10,6"></entity>
<entity id="47" name="Crate" at="20,6"></entity>
<entity id="48" name="Crate" at="21,6"></entity>
<entity id="49" name="Sarcophagus" at="59,23"></entity>
<entity id="50" name="Sarcophagus" at="61,23"></entity>
<entity id="51" name="Sarcophagus" at="57,31"></entity>
<entity id="52" name="Sarcophagus" at="59,27"></entity>
<entity id="53" name="Crate" at="23,26"></entity>
<entity id="54" name="Crate" at="24,26"></entity>
<entity id="55" name="Crate" at="32,26"></entity>
<entity id="56" name="Crate" at="33,26"></entity>
<entity id="57" name="Vase" at="25,28"></entity>
<entity id="58" name="Vase" at="26,28"></entity>
<entity id="59" name="Vase" at="27,28"></entity>
<entity id="60" name="Vase" at="29,28"></entity>
<entity id="61" name="Vase" at="30,28"></entity>
<entity id="62" name="Vase" at="31,28"></entity>
<entity id="63" name="Crate" at="23,30"></entity>
<entity id="64" name="Crate" at="24,30"></entity>
<entity id="65" name="Crate" at="32,30"></entity>
<entity id="66" name="Crate" at="33,30"></entity>
<entity id="67" name="Coin" at="70,6"></entity>
<entity id="68" name="Coin" at="72,6"></entity>
<entity id="69" name="Coin" at="70,8"></entity>
<entity id="70" name="Coin" at="72,8"></entity>
<entity id="71" name="Bush" at="18,10"><holds id="72"/></entity>
<entity id="72" name="Figs"></entity>
<entity id="73" name="Bush" at="22,10"></entity>
<entity id="74" name="Bush" at="18,12"></entity>
<entity id="75" name="Bush" at="22,12"></entity>
<entity id="76" name="Door" at="31,11"></entity>
<entity id="77" name="Door" at="26,16"></entity>
<entity id="78" name="Door" at="12,15"></entity>
<entity id="79" name="Door" at="11,23"></entity>
<entity id="80" name="Door" at="47,27"></entity>
<entity id="81" name="Door" at="56,14"></entity>
<entity id="82" name="Door" at="11,27"></entity>
<entity id="83" name="Door" at="6,30"></entity>
<entity id="84" name="Door" at="22,3"></entity>
<entity id="85" name="Door" at="63,26"></entity>
<entity id="86" name="Door" at="55,27"></entity>
<entity id="87" name="Door" at="31,6"></entity>
<entity id="88" name="Door" at="27,25"></entity>
<entity id="89" name="Door" at="51,16"></entity>
<entity id="90" name="Door" at="20,14"></entity>
<entity id="91" name="Door" at="9,11"></entity>
<entity id="92" name="Door" at="23,23"></entity>
<entity id="93" name="Door" at="15,11"></entity>
<entity id="94" name="Door" at="56,2"></entity>
<entity id="95" name="Chest" at="59,2"><holds id="96"/></entity>
<entity id="96" name="Crystal"></entity>
<entity id="97" name="Chest" at="3,29"><holds id="98"/></entity>
<entity id="98" name="Crystal"></entity>
<entity id="99" name="Chest" at="74,16"><holds id="100"/></entity>
<entity id="100" name="Crystal"></entity>
<entity id="101" name="Stairs" at="44,13"><holds id="102"/><holds id="103"/><holds id="104"/><holds id="105"/></entity>
<entity id="102" name="Shove"></entity>
<entity id="103" name="Sunray"></entity>
<entity id="104" name="Sweep"></entity>
<entity id="105" name="HeavyBlow"></entity>
<entity id="106" name="Key" at="4,10"></entity>
<entity id="107" name="VaultChest" at="71,7"><holds id="108"/><holds id="109"/></entity>
<entity id="108" name="CobraAmulet"></entity>
<entity id="109" name="Honey"></entity>
<entity id="110" name="GoldChest" at="6,12"><holds id="111"/></entity>
<entity id="111" name="Hoard"></entity>
<entity id="112" name="Coin" at="6,10"></entity>
<entity id="113" name="Coin" at="5,10"></entity>
<entity id="114" name="Coin" at="29,4"></entity>
<entity id="115" name="Coin" at="29,3"></entity>
<entity id="116" name="Coin" at="29,5"></entity>
<entity id="117" name="Coin" at="7,12"></entity>
<entity id="118" name="Coin" at="7,11"></entity>
<entity id="119" name="Coin" at="78,25"></entity>
<entity id="120" name="Coin" at="78,24"></entity>
<entity id="121" name="Coin" at="77,25"></entity>
<entity id="122" name="Coin" at="7,10"></entity>
<entity id="123" name="Coin" at="8,10"></entity>
<entity id="124" name="Coin" at="5,11"></entity>
<entity id="125" name="ItemChest" at="3,12"><holds id="126"/></entity>
<entity id="126" name="PaddedLinen"></entity>
<entity id="127" name="LockedChest" at="13,6"><holds id="128"/><holds id="129"/></entity>
<entity id="128" name="CrocodileHide"></entity>
<entity id="129" name="Honey"></entity>
<entity id="130" name="SpeedPowerup" at="14,4"></entity>
<entity id="131" name="MapPowerup" at="59,20"></entity>
<entity id="132" name="SpeedPowerup" at="18,2"></entity>
<entity id="133" name="PoppyDust" at="43,17"></entity>
<entity id="134" name="Vase" at="13,9"></entity>
<entity id="135" name="Crate" at="73,16"><holds id="136"/></entity>
<entity id="136" name="Honey"></entity>
<entity id="137" name="Crate" at="72,17"></entity>
<entity id="138" name="Vase" at="20,24"></entity>
<entity id="139" name="Vase" at="19,24"></entity>
<entity id="140" name="Crate" at="4,27"></entity>
<entity id="141" name="Crate" at="3,27"></entity>
<entity id="142" name="Crate" at="2,27"></entity>
<entity id="143" name="Vase" at="42,6"></entity>
<entity id="144" name="Vase" at="22,22"></entity>
<entity id="145" name="Vase" at="21,22"></entity>
<entity id="146" name="Asp" at="23,10"></entity>
<entity id="147" name="Jackal" at="41,32"></entity>
<entity id="148" name="Jackal" at="41,31"></entity>
<entity id="149" name="Jackal" at="29,18"></entity>
<entity id="150" name="Jackal" at="29,17"><holds id="151"/></entity>
<entity id="151" name="Coin"></entity>
<entity id="152" name="Jackal" at="11,5"></entity>
<entity id="153" name="Jackal" at="10,5"></entity>
<entity id="154" name="Scarab" at="30,17"></entity>
<entity id="155" name="Bat" at="60,8"><holds id="156"/></entity>
<entity id="156" name="Coin"></entity>
<entity id="157" name="Jackal" at="34,1"></entity>
<entity id="158" name="Jackal" at="33,1"></entity>
<entity id="159" name="Jackal" at="35,1"><holds id="160"/><holds id="161"/></entity>
<entity id="160" name="Coin"></entity>
<entity id="161" name="Coin"></entity>
<entity id="162" name="Bat" at="68,24"></entity>
<entity id="163" name="Cobra" at="73,28"><holds id="164" worn="true"/></entity>
<entity id="164" name="Spit"></entity>
<entity id="165" name="Asp" at="2,29"><holds id="166"/><holds id="167"/></entity>
<entity id="166" name="Coin"></entity>
<entity id="167" name="Coin"></entity>
<entity id="168" name="Player" at="23,27"><holds id="169" worn="true"/><holds id="170" worn="true"/><holds id="171" worn="true"/></entity>
<entity id="169" name="Dagger"></entity>
<entity id="170" name="Sling"></entity>
<entity id="171" name="PiercingShot"></entity>
</entry>
<memory>
0x80
0x80
0x80
0x80
0x80
0x80
0x80
0x80
0x80
0x80
0x80
0x80
0x80
0x80
0x80
0x80
0x80
0x80
0x80
0x80
0x80
0x80
0x80
0x80
0x80
0x22 5x5 2 0x52
0x22 5 2x5 0x52
0x22 5 2x6 0x51
0x22 5 2x5 0x52
0x22 5 2x5 0x52
0x22 5 2x5 0x52
0x22 5x5 0x53
0x80
0x80
0x80
0x80
<memo at="23,26" glyph="%" color="clay" label="crate" flags="32"/>
<memo at="24,26" glyph="%" color="clay" label="crate" flags="32"/>
<memo at="25,28" glyph="0" color="clay" label="vase" flags="32"/>
<memo at="23,30" glyph="%" color="clay" label="crate" flags="32"/>
<memo at="26,28" glyph="0" color="clay" label="vase" flags="32"/>
<memo at="24,30" glyph="%" color="clay" label="crate" flags="32"/>
<memo at="27,28" glyph="0" color="clay" label="vase" flags="32"/>
<memo at="27,25" glyph="+" color="clay" label="door" flags="64"/>
</memory>
</game>
</snapshot>
<!-- sum ef262aec9d29e88d -->
