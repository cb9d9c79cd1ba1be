<snapshot format="1">
<run id="20261225-164926-0b5b4149" name="killed" release="1.0.0" started="1798217366" listing="scripted" blueprints="af12beb69629b104" seed="8" mode="escape" preset="scout" points="0,0,0" entry="368"/>
<game format="1" seed="8">
<run mode="escape" preset="scout" floor="" state="playing" cause="" killer="" depth="2" turn="348" deaths="0" score="0" crystals_needed="2" unscored="false" fog_lifted="false"/>
<legend number="1" terrain="Ash"/>
<legend number="2" terrain="Floor"/>
<legend number="3" terrain="Pit"/>
<legend number="4" terrain="Reeds"/>
<legend number="5" terrain="Wall"/>
<legend number="6" terrain="Water"/>
<live width="86" height="38" player="150" last_id="156" random="3001803118504028052">
0x4 5x9 0x23 5x8 0x16 5x11 0x15
0x4 5 2x7 5 0x23 5 2x6 5 0x16 5 2x9 5 0x3 5x8 0x4
0x4 5 2x7 5 0x23 5 2x6 5 0x16 5 2 6x7 2 5x5 2x6 5 0x4
0x4 5 2x7 5 0x23 5 2x6 5 0 5x9 0x6 5 2 6 5 6x3 5 6 2x12 5 0x4
0x4 5 2x7 5 0x23 5x3 2 5 2 5x4 2x7 5 0x6 5 2 6x7 2 5x5 2x6 5 0x4
0x4 5 2x7 5 0x25 5 2 5 2x6 5 2 5 2 5 2 5 0x6 5 2x9 5 0x3 5 2x6 5 0x4
0x4 5 2x7 5 0x5 5x11 0x5 5x5 2 5x6 2x7 5 0x6 5x5 2 5x5 0x3 5x5 2 5x2 0x4
0x4 5 2x7 5 0x5 5 2x9 5 0x5 5 2x6 5 0x3 5 2 5 2 5 2 5 2 5 0x10 5 2 5 0x11 5 2 5 0x5
0x4 5x3 2 5x5 0x5 5 2x9 5 0x5 5 2x6 5 0x3 5 2x7 5 0x10 5 2 5 0x11 5 2 5 0x5
0x6 5 2 5 0x9 5 2x9 5x7 2x6 5 0x3 5x5 2 5x3 0x10 5 2 5 0x11 5 2 5 0x5
0x2 5x5 2 5x3 0x7 5 2x22 5 0x7 5 2 5 0x12 5 2 5 0x11 5 2 5 0x5
0x2 5 2x7 5x9 2x9 5x12 2 5 0x7 5 2 5 0x12 5 2 5 0x11 5 2 5 0x5
0x2 5 2x25 5 0x10 5 2 5 0x7 5 2 5 0x7 5x6 2 5x6 0x5 5x2 2 5x6
0x2 5 2x7 5x9 2x9 5 0x10 5 2 5 0x3 5x5 2 5x7 0 5 2x11 5 0x5 5 2x7 5
0x2 5 2x7 5 0x7 5 2x9 5 0x10 5 2 5 0x3 5 2x11 5 0 5 2 3x9 2 5 0x5 5 2 5x2 2 5x2 2 5
0x2 5 2x2 5 2x2 5 2 5 0x7 5 2x9 5 0x10 5 2 5 0x3 5 2 3x4 2 3x4 2 5 0 5 2 3x9 2 5 0x5 5 2 5 2x3 5 2 5
0x2 5x4 2 5x4 0x7 5x4 2 5x6 0x10 5 2 5 0x3 5 2 3x4 2 3x4 2 5x3 2 3x9 2 5 0x5 5 2 5x2 2 5x2 2 5
0x5 5 2 5 0x13 5 2 5 0x15 5 2 5 0x3 5 2x25 5 0x5 5 2x7 5
0x5 5 2 5 0x13 5 2 5 0x3 5x13 2 5 0x3 5 2 3x4 2 3x4 2 5x3 2 3x9 2 5 0x5 5x9
0x5 5 2 5 0x13 5 2 5 0x3 5 2x11 5 2 5 0x3 5 2 3x4 2 3x4 2 5 0 5 2 3x9 2 5 0x14
0x2 5x4 2 5x3 0x9 5x3 2 5x3 0 5 2 5 2 5 2 5 2 5 2 5 2 5 2 5 0x3 5 2x11 5 0 5 2 3x9 2 5 0x14
0x2 5 2x6 5 0x9 5 2x5 5x3 2x11 5 2 5 0x3 5x13 0 5 2x11 5 0x14
0x2 5 2x6 5 0x9 5 2x9 5 2 5 2 5 2 5 2 5 2 5 2 5 0x17 5x6 2 5x6 0x14
0x2 5 2x6 5 0x7 5x3 2x5 5x3 2x11 5 2 5 0x22 5 2 5 0x19
0x2 5 2x6 5 0x7 5 2x7 5 0 5 2 5 2 5 2 5 2 5 2 5 2 5 2 5 0x22 5 2 5 0x19
0x2 5x3 2 5x4 0x7 5 2 5x7 0 5 2x11 5 2 5 0x22 5 2 5 0x7 5x7 0x5
0x4 5 2 5 0x10 5 2 5 0x7 5x5 2 5x7 2 5 0x11 5x7 0x4 5 2 5 0x7 5 2x5 5 0x5
0x4 5 2 5 0x4 5x7 2 5x5 0x7 5 2 5 0x5 5 2 5 0x11 5 2x5 5 0x4 5 2 5 0x7 5 2x5 5 0x5
0x4 5 2 5 0x4 5 2 5 2 5 2x3 5 2 5 2 5 0x7 5 2 5 0 5x5 2 5x2 0x2 5x9 2x5 5 0x4 5 2 5 0x7 5 2x5 5 0x5
0x4 5 2 5 0x4 5 2x11 5 0x4 5x4 2 5 0 5 2x6 5x4 2x13 5 0 5x4 2 5x6 0x2 5 2x5 5 0x5
0x4 5 2 5 0x4 5 2x11 5 0x4 5 2x4 5x3 2x15 5x5 2 5x3 0 5 2x9 5x5 2 5x4 0x5
0x2 5x3 2 5x6 2x11 5 0x4 5 2x13 5x4 2x5 5 0x3 5 2 5 0x3 5 2x15 5 0x8
0x2 5 2x10 5 2 5 2x3 5 2 5 2 5 0x4 5 2x4 5x3 2x6 5 0x2 5x7 0x3 5 2 5 0x3 5 2x9 5x7 0x8
0x2 5 2x4 5x17 0x4 5 2x4 5 0 5x8 0x10 5x3 2 5x5 2x9 5 0x14
0x2 5 2x4 5 0x20 5x6 0x19 5 2x17 5 0x14
0x2 5x6 0x45 5 2x5 5x13 0x14
0x53 5 2x5 5 0x26
0x53 5x7 0x26
<tally now="0" sand_ms="205750" might="1" agility="4" spirit="1" steps="0" pursuit="0" last_deed="other" last_step="0,0" mapped="false"/>
<room x="60" y="13" w="11" h="9"/>
<room x="19" y="7" w="9" h="9"/>
<room x="28" y="19" w="11" h="7"/>
<room x="46" y="14" w="11" h="7"/>
<room x="12" y="28" w="11" h="5"/>
<room x="5" y="1" w="7" h="7"/>
<room x="62" y="30" w="9" h="5"/>
<room x="61" y="1" w="9" h="5"/>
<room x="3" y="11" w="7" h="5"/>
<room x="78" y="13" w="7" h="5"/>
<room x="46" y="4" w="7" h="5"/>
<room x="3" y="21" w="6" h="4"/>
<room x="36" y="29" w="6" h="4"/>
<room x="75" y="2" w="6" h="4"/>
<room x="35" y="7" w="6" h="4"/>
<room x="75" y="26" w="5" h="4"/>
<room x="20" y="21" w="5" h="4"/>
<room x="37" y="1" w="6" h="3"/>
<room x="29" y="30" w="4" h="4"/>
<room x="54" y="34" w="5" h="3"/>
<room x="46" y="29" w="5" h="3"/>
<room x="54" y="27" w="5" h="3"/>
<room x="3" y="32" w="4" h="3"/>
<entity id="1" name="LockedDoor" at="79,12"></entity>
<entity id="2" name="Crate" at="19,7"><holds id="3"/></entity>
<entity id="3" name="SandFlask"></entity>
<entity id="4" name="Crate" at="20,7"></entity>
<entity id="5" name="Crate" at="26,7"></entity>
<entity id="6" name="Crate" at="27,7"></entity>
<entity id="7" name="Vase" at="21,9"></entity>
<entity id="8" name="Vase" at="22,9"></entity>
<entity id="9" name="Vase" at="23,9"></entity>
<entity id="10" name="Vase" at="24,9"></entity>
<entity id="11" name="Vase" at="25,9"></entity>
<entity id="12" name="Vase" at="21,11"></entity>
<entity id="13" name="Vase" at="22,11"></entity>
<entity id="14" name="Vase" at="23,11"></entity>
<entity id="15" name="Vase" at="24,11"></entity>
<entity id="16" name="Vase" at="25,11"></entity>
<entity id="17" name="Vase" at="21,13"></entity>
<entity id="18" name="Vase" at="22,13"></entity>
<entity id="19" name="Vase" at="23,13"></entity>
<entity id="20" name="Vase" at="24,13"></entity>
<entity id="21" name="Vase" at="25,13"></entity>
<entity id="22" name="Crate" at="19,15"></entity>
<entity id="23" name="Crate" at="20,15"></entity>
<entity id="24" name="Crate" at="26,15"></entity>
<entity id="25" name="Crate" at="27,15"></entity>
<entity id="26" name="Sarcophagus" at="14,28"></entity>
<entity id="27" name="Sarcophagus" at="20,28"></entity>
<entity id="28" name="Sarcophagus" at="14,32"></entity>
<entity id="29" name="Sarcophagus" at="20,32"><holds id="30"/></entity>
<entity id="30" name="PaddedLinen"></entity>
<entity id="31" name="Sarcophagus" at="17,30"><holds id="32"/></entity>
<entity id="32" name="Incense"></entity>
<entity id="33" name="Crate" at="5,1"></entity>
<entity id="34" name="Crate" at="6,1"></entity>
<entity id="35" name="Crate" at="10,1"></entity>
<entity id="36" name="Crate" at="11,1"></entity>
<entity id="37" name="Vase" at="7,3"></entity>
<entity id="38" name="Vase" at="8,3"></entity>
<entity id="39" name="Vase" at="9,3"></entity>
<entity id="40" name="Vase" at="7,5"></entity>
<entity id="41" name="Vase" at="8,5"></entity>
<entity id="42" name="Vase" at="9,5"><holds id="43"/></entity>
<entity id="43" name="BaFeather"></entity>
<entity id="44" name="Crate" at="5,7"><holds id="45"/></entity>
<entity id="45" name="Figs"></entity>
<entity id="46" name="Crate" at="6,7"></entity>
<entity id="47" name="Crate" at="10,7"></entity>
<entity id="48" name="Crate" at="11,7"><holds id="49"/></entity>
<entity id="49" name="Honey"></entity>
<entity id="50" name="Brazier" at="63,31"></entity>
<entity id="51" name="Brazier" at="69,31"></entity>
<entity id="52" name="Brazier" at="63,33"></entity>
<entity id="53" name="Brazier" at="69,33"></entity>
<entity id="54" name="Shrine" at="66,32"><holds id="55"/><holds id="56"/><holds id="57"/></entity>
<entity id="55" name="Restoration"></entity>
<entity id="56" name="GiftOfSpirit"></entity>
<entity id="57" name="GiftOfLife"></entity>
<entity id="58" name="DartPlate" at="5,12"></entity>
<entity id="59" name="DartPlate" at="8,12"></entity>
<entity id="60" name="DartPlate" at="5,13"></entity>
<entity id="61" name="DartPlate" at="8,13"></entity>
<entity id="62" name="DartPlate" at="5,14"></entity>
<entity id="63" name="DartPlate" at="8,14"></entity>
<entity id="64" name="Coin" at="80,15"></entity>
<entity id="65" name="Coin" at="82,15"></entity>
<entity id="66" name="Door" at="59,17"></entity>
<entity id="67" name="Door" at="50,13"></entity>
<entity id="68" name="Door" at="11,32"></entity>
<entity id="69" name="Door" at="65,29"></entity>
<entity id="70" name="Door" at="71,31"></entity>
<entity id="71" name="Door" at="61,34"></entity>
<entity id="72" name="Door" at="7,10"></entity>
<entity id="73" name="Door" at="10,12"></entity>
<entity id="74" name="Door" at="42,30"></entity>
<entity id="75" name="Door" at="35,31"></entity>
<entity id="76" name="Door" at="74,3"></entity>
<entity id="77" name="Door" at="79,6"></entity>
<entity id="78" name="Door" at="39,4"></entity>
<entity id="79" name="Door" at="32,29"></entity>
<entity id="80" name="Door" at="51,29"></entity>
<entity id="81" name="Door" at="5,31"></entity>
<entity id="82" name="Chest" at="77,28"><holds id="83"/></entity>
<entity id="83" name="Crystal"></entity>
<entity id="84" name="Chest" at="78,4"><holds id="85"/></entity>
<entity id="85" name="Crystal"></entity>
<entity id="86" name="Chest" at="49,6"><holds id="87"/></entity>
<entity id="87" name="Crystal"></entity>
<entity id="88" name="Stairs" at="31,32"><holds id="89"/><holds id="90"/><holds id="91"/><holds id="92"/></entity>
<entity id="89" name="PiercingShot"></entity>
<entity id="90" name="CharmSnake"></entity>
<entity id="91" name="Mend"></entity>
<entity id="92" name="Sunray"></entity>
<entity id="93" name="Key" at="10,5"></entity>
<entity id="94" name="VaultChest" at="81,14"><holds id="95"/><holds id="96"/><holds id="97"/></entity>
<entity id="95" name="CrocodileHide"></entity>
<entity id="96" name="VultureAmulet"></entity>
<entity id="97" name="Honey"></entity>
<entity id="98" name="GoldChest" at="5,4"><holds id="99"/></entity>
<entity id="99" name="Hoard"></entity>
<entity id="100" name="Coin" at="6,34"></entity>
<entity id="101" name="Coin" at="6,33"></entity>
<entity id="102" name="Coin" at="5,34"></entity>
<entity id="103" name="Coin" at="5,2"></entity>
<entity id="104" name="Coin" at="6,2"></entity>
<entity id="105" name="Coin" at="10,2"></entity>
<entity id="106" name="Coin" at="9,2"></entity>
<entity id="107" name="Coin" at="11,2"></entity>
<entity id="108" name="Coin" at="63,1"></entity>
<entity id="109" name="Coin" at="62,1"></entity>
<entity id="110" name="Coin" at="64,1"></entity>
<entity id="111" name="ItemChest" at="9,1"><holds id="112"/></entity>
<entity id="112" name="PoppyDust"></entity>
<entity id="113" name="ItemChest" at="6,24"><holds id="114"/></entity>
<entity id="114" name="Khopesh"></entity>
<entity id="115" name="AttackPowerup" at="61,2"></entity>
<entity id="116" name="MapPowerup" at="62,5"></entity>
<entity id="117" name="Figs" at="41,29"></entity>
<entity id="118" name="Bush" at="4,21"></entity>
<entity id="119" name="Crate" at="57,36"></entity>
<entity id="120" name="Vase" at="38,32"></entity>
<entity id="121" name="Vase" at="37,32"></entity>
<entity id="122" name="Vase" at="50,30"></entity>
<entity id="123" name="Vase" at="49,30"><holds id="124"/></entity>
<entity id="124" name="Coin"></entity>
<entity id="125" name="Vase" at="50,31"><holds id="126"/></entity>
<entity id="126" name="Coin"></entity>
<entity id="127" name="Vase" at="54,27"></entity>
<entity id="128" name="Crate" at="77,5"></entity>
<entity id="129" name="Crate" at="76,5"></entity>
<entity id="130" name="Asp" at="68,32"></entity>
<entity id="131" name="Sidewinder" at="38,2"><holds id="132"/></entity>
<entity id="132" name="Figs"></entity>
<entity id="133" name="Asp" at="4,11"><holds id="134"/><holds id="135"/></entity>
<entity id="134" name="Coin"></entity>
<entity id="135" name="Coin"></entity>
<entity id="136" name="Scorpion" at="39,8"><holds id="137" worn="true"/><holds id="138"/><holds id="139"/></entity>
<entity id="137" name="RaisedSting"></entity>
<entity id="138" name="Coin"></entity>
<entity id="139" name="Coin"></entity>
<entity id="140" name="Asp" at="46,15"></entity>
<entity id="141" name="Baboon" at="78,28"></entity>
<entity id="142" name="Asp" at="56,19"></entity>
<entity id="143" name="Asp" at="7,23"><holds id="144"/></entity>
<entity id="144" name="Coin"></entity>
<entity id="145" name="Baboon" at="57,34"></entity>
<entity id="146" name="Cobra" at="47,29"><holds id="147" worn="true"/><holds id="148"/><holds id="149"/></entity>
<entity id="147" name="Spit"></entity>
<entity id="148" name="Coin"></entity>
<entity id="149" name="Coin"></entity>
<entity id="150" name="Player" at="13,31"><Energy spent="100"/><holds id="151" worn="true"/><holds id="152" worn="true"/><holds id="153" worn="true"/><holds id="155"/></entity>
<entity id="151" name="Dagger"></entity>
<entity id="152" name="Sling"><Reload used="5"/></entity>
<entity id="153" name="PiercingShot"></entity>
<entity id="155" name="PoppyDust"></entity>
</live>
<entry width="86" height="38" player="150" last_id="156" random="3001803118504028052">
0x4 5x9 0x23 5x8 0x16 5x11 0x15
0x4 5 2x7 5 0x23 5 2x6 5 0x16 5 2x9 5 0x3 5x8 0x4
0x4 5 2x7 5 0x23 5 2x6 5 0x16 5 2 6x7 2 5x5 2x6 5 0x4
0x4 5 2x7 5 0x23 5 2x6 5 0 5x9 0x6 5 2 6 5 6x3 5 6 2x12 5 0x4
0x4 5 2x7 5 0x23 5x3 2 5 2 5x4 2x7 5 0x6 5 2 6x7 2 5x5 2x6 5 0x4
0x4 5 2x7 5 0x25 5 2 5 2x6 5 2 5 2 5 2 5 0x6 5 2x9 5 0x3 5 2x6 5 0x4
0x4 5 2x7 5 0x5 5x11 0x5 5x5 2 5x6 2x7 5 0x6 5x5 2 5x5 0x3 5x5 2 5x2 0x4
0x4 5 2x7 5 0x5 5 2x9 5 0x5 5 2x6 5 0x3 5 2 5 2 5 2 5 2 5 0x10 5 2 5 0x11 5 2 5 0x5
0x4 5x3 2 5x5 0x5 5 2x9 5 0x5 5 2x6 5 0x3 5 2x7 5 0x10 5 2 5 0x11 5 2 5 0x5
0x6 5 2 5 0x9 5 2x9 5x7 2x6 5 0x3 5x5 2 5x3 0x10 5 2 5 0x11 5 2 5 0x5
0x2 5x5 2 5x3 0x7 5 2x22 5 0x7 5 2 5 0x12 5 2 5 0x11 5 2 5 0x5
0x2 5 2x7 5x9 2x9 5x12 2 5 0x7 5 2 5 0x12 5 2 5 0x11 5 2 5 0x5
0x2 5 2x25 5 0x10 5 2 5 0x7 5 2 5 0x7 5x6 2 5x6 0x5 5x2 2 5x6
0x2 5 2x7 5x9 2x9 5 0x10 5 2 5 0x3 5x5 2 5x7 0 5 2x11 5 0x5 5 2x7 5
0x2 5 2x7 5 0x7 5 2x9 5 0x10 5 2 5 0x3 5 2x11 5 0 5 2 3x9 2 5 0x5 5 2 5x2 2 5x2 2 5
0x2 5 2x2 5 2x2 5 2 5 0x7 5 2x9 5 0x10 5 2 5 0x3 5 2 3x4 2 3x4 2 5 0 5 2 3x9 2 5 0x5 5 2 5 2x3 5 2 5
0x2 5x4 2 5x4 0x7 5x4 2 5x6 0x10 5 2 5 0x3 5 2 3x4 2 3x4 2 5x3 2 3x9 2 5 0x5 5 2 5x2 2 5x2 2 5
0x5 5 2 5 0x13 5 2 5 0x15 5 2 5 0x3 5 2x25 5 0x5 5 2x7 5
0x5 5 2 5 0x13 5 2 5 0x3 5x13 2 5 0x3 5 2 3x4 2 3x4 2 5x3 2 3x9 2 5 0x5 5x9
0x5 5 2 5 0x13 5 2 5 0x3 5 2x11 5 2 5 0x3 5 2 3x4 2 3x4 2 5 0 5 2 3x9 2 5 0x14
0x2 5x4 2 5x3 0x9 5x3 2 5x3 0 5 2 5 2 5 2 5 2 5 2 5 2 5 2 5 0x3 5 2x11 5 0 5 2 3x9 2 5 0x14
0x2 5 2x6 5 0x9 5 2x5 5x3 2x11 5 2 5 0x3 5x13 0 5 2x11 5 0x14
0x2 5 2x6 5 0x9 5 2x9 5 2 5 2 5 2 5 2 5 2 5 2 5 0x17 5x6 2 5x6 0x14
0x2 5 2x6 5 0x7 5x3 2x5 5x3 2x11 5 2 5 0x22 5 2 5 0x19
0x2 5 2x6 5 0x7 5 2x7 5 0 5 2 5 2 5 2 5 2 5 2 5 2 5 2 5 0x22 5 2 5 0x19
0x2 5x3 2 5x4 0x7 5 2 5x7 0 5 2x11 5 2 5 0x22 5 2 5 0x7 5x7 0x5
0x4 5 2 5 0x10 5 2 5 0x7 5x5 2 5x7 2 5 0x11 5x7 0x4 5 2 5 0x7 5 2x5 5 0x5
0x4 5 2 5 0x4 5x7 2 5x5 0x7 5 2 5 0x5 5 2 5 0x11 5 2x5 5 0x4 5 2 5 0x7 5 2x5 5 0x5
0x4 5 2 5 0x4 5 2 5 2 5 2x3 5 2 5 2 5 0x7 5 2 5 0 5x5 2 5x2 0x2 5x9 2x5 5 0x4 5 2 5 0x7 5 2x5 5 0x5
0x4 5 2 5 0x4 5 2x11 5 0x4 5x4 2 5 0 5 2x6 5x4 2x13 5 0 5x4 2 5x6 0x2 5 2x5 5 0x5
0x4 5 2 5 0x4 5 2x11 5 0x4 5 2x4 5x3 2x15 5x5 2 5x3 0 5 2x9 5x5 2 5x4 0x5
0x2 5x3 2 5x6 2x11 5 0x4 5 2x13 5x4 2x5 5 0x3 5 2 5 0x3 5 2x15 5 0x8
0x2 5 2x10 5 2 5 2x3 5 2 5 2 5 0x4 5 2x4 5x3 2x6 5 0x2 5x7 0x3 5 2 5 0x3 5 2x9 5x7 0x8
0x2 5 2x4 5x17 0x4 5 2x4 5 0 5x8 0x10 5x3 2 5x5 2x9 5 0x14
0x2 5 2x4 5 0x20 5x6 0x19 5 2x17 5 0x14
0x2 5x6 0x45 5 2x5 5x13 0x14
0x53 5 2x5 5 0x26
0x53 5x7 0x26
<tally now="0" sand_ms="205750" might="1" agility="4" spirit="1" steps="0" pursuit="0" last_deed="other" last_step="0,0" mapped="false"/>
<room x="60" y="13" w="11" h="9"/>
<room x="19" y="7" w="9" h="9"/>
<room x="28" y="19" w="11" h="7"/>
<room x="46" y="14" w="11" h="7"/>
<room x="12" y="28" w="11" h="5"/>
<room x="5" y="1" w="7" h="7"/>
<room x="62" y="30" w="9" h="5"/>
<room x="61" y="1" w="9" h="5"/>
<room x="3" y="11" w="7" h="5"/>
<room x="78" y="13" w="7" h="5"/>
<room x="46" y="4" w="7" h="5"/>
<room x="3" y="21" w="6" h="4"/>
<room x="36" y="29" w="6" h="4"/>
<room x="75" y="2" w="6" h="4"/>
<room x="35" y="7" w="6" h="4"/>
<room x="75" y="26" w="5" h="4"/>
<room x="20" y="21" w="5" h="4"/>
<room x="37" y="1" w="6" h="3"/>
<room x="29" y="30" w="4" h="4"/>
<room x="54" y="34" w="5" h="3"/>
<room x="46" y="29" w="5" h="3"/>
<room x="54" y="27" w="5" h="3"/>
<room x="3" y="32" w="4" h="3"/>
<entity id="1" name="LockedDoor" at="79,12"></entity>
<entity id="2" name="Crate" at="19,7"><holds id="3"/></entity>
<entity id="3" name="SandFlask"></entity>
<entity id="4" name="Crate" at="20,7"></entity>
<entity id="5" name="Crate" at="26,7"></entity>
<entity id="6" name="Crate" at="27,7"></entity>
<entity id="7" name="Vase" at="21,9"></entity>
<entity id="8" name="Vase" at="22,9"></entity>
<entity id="9" name="Vase" at="23,9"></entity>
<entity id="10" name="Vase" at="24,9"></entity>
<entity id="11" name="Vase" at="25,9"></entity>
<entity id="12" name="Vase" at="21,11"></entity>
<entity id="13" name="Vase" at="22,11"></entity>
<entity id="14" name="Vase" at="23,11"></entity>
<entity id="15" name="Vase" at="24,11"></entity>
<entity id="16" name="Vase" at="25,11"></entity>
<entity id="17" name="Vase" at="21,13"></entity>
<entity id="18" name="Vase" at="22,13"></entity>
<entity id="19" name="Vase" at="23,13"></entity>
<entity id="20" name="Vase" at="24,13"></entity>
<entity id="21" name="Vase" at="25,13"></entity>
<entity id="22" name="Crate" at="19,15"></entity>
<entity id="23" name="Crate" at="20,15"></entity>
<entity id="24" name="Crate" at="26,15"></entity>
<entity id="25" name="Crate" at="27,15"></entity>
<entity id="26" name="Sarcophagus" at="14,28"></entity>
<entity id="27" name="Sarcophagus" at="20,28"></entity>
<entity id="28" name="Sarcophagus" at="14,32"></entity>
<entity id="29" name="Sarcophagus" at="20,32"><holds id="30"/></entity>
<entity id="30" name="PaddedLinen"></entity>
<entity id="31" name="Sarcophagus" at="17,30"><holds id="32"/></entity>
<entity id="32" name="Incense"></entity>
<entity id="33" name="Crate" at="5,1"></entity>
<entity id="34" name="Crate" at="6,1"></entity>
<entity id="35" name="Crate" at="10,1"></entity>
<entity id="36" name="Crate" at="11,1"></entity>
<entity id="37" name="Vase" at="7,3"></entity>
<entity id="38" name="Vase" at="8,3"></entity>
<entity id="39" name="Vase" at="9,3"></entity>
<entity id="40" name="Vase" at="7,5"></entity>
<entity id="41" name="Vase" at="8,5"></entity>
<entity id="42" name="Vase" at="9,5"><holds id="43"/></entity>
<entity id="43" name="BaFeather"></entity>
<entity id="44" name="Crate" at="5,7"><holds id="45"/></entity>
<entity id="45" name="Figs"></entity>
<entity id="46" name="Crate" at="6,7"></entity>
<entity id="47" name="Crate" at="10,7"></entity>
<entity id="48" name="Crate" at="11,7"><holds id="49"/></entity>
<entity id="49" name="Honey"></entity>
<entity id="50" name="Brazier" at="63,31"></entity>
<entity id="51" name="Brazier" at="69,31"></entity>
<entity id="52" name="Brazier" at="63,33"></entity>
<entity id="53" name="Brazier" at="69,33"></entity>
<entity id="54" name="Shrine" at="66,32"><holds id="55"/><holds id="56"/><holds id="57"/></entity>
<entity id="55" name="Restoration"></entity>
<entity id="56" name="GiftOfSpirit"></entity>
<entity id="57" name="GiftOfLife"></entity>
<entity id="58" name="DartPlate" at="5,12"></entity>
<entity id="59" name="DartPlate" at="8,12"></entity>
<entity id="60" name="DartPlate" at="5,13"></entity>
<entity id="61" name="DartPlate" at="8,13"></entity>
<entity id="62" name="DartPlate" at="5,14"></entity>
<entity id="63" name="DartPlate" at="8,14"></entity>
<entity id="64" name="Coin" at="80,15"></entity>
<entity id="65" name="Coin" at="82,15"></entity>
<entity id="66" name="Door" at="59,17"></entity>
<entity id="67" name="Door" at="50,13"></entity>
<entity id="68" name="Door" at="11,32"></entity>
<entity id="69" name="Door" at="65,29"></entity>
<entity id="70" name="Door" at="71,31"></entity>
<entity id="71" name="Door" at="61,34"></entity>
<entity id="72" name="Door" at="7,10"></entity>
<entity id="73" name="Door" at="10,12"></entity>
<entity id="74" name="Door" at="42,30"></entity>
<entity id="75" name="Door" at="35,31"></entity>
<entity id="76" name="Door" at="74,3"></entity>
<entity id="77" name="Door" at="79,6"></entity>
<entity id="78" name="Door" at="39,4"></entity>
<entity id="79" name="Door" at="32,29"></entity>
<entity id="80" name="Door" at="51,29"></entity>
<entity id="81" name="Door" at="5,31"></entity>
<entity id="82" name="Chest" at="77,28"><holds id="83"/></entity>
<entity id="83" name="Crystal"></entity>
<entity id="84" name="Chest" at="78,4"><holds id="85"/></entity>
<entity id="85" name="Crystal"></entity>
<entity id="86" name="Chest" at="49,6"><holds id="87"/></entity>
<entity id="87" name="Crystal"></entity>
<entity id="88" name="Stairs" at="31,32"><holds id="89"/><holds id="90"/><holds id="91"/><holds id="92"/></entity>
<entity id="89" name="PiercingShot"></entity>
<entity id="90" name="CharmSnake"></entity>
<entity id="91" name="Mend"></entity>
<entity id="92" name="Sunray"></entity>
<entity id="93" name="Key" at="10,5"></entity>
<entity id="94" name="VaultChest" at="81,14"><holds id="95"/><holds id="96"/><holds id="97"/></entity>
<entity id="95" name="CrocodileHide"></entity>
<entity id="96" name="VultureAmulet"></entity>
<entity id="97" name="Honey"></entity>
<entity id="98" name="GoldChest" at="5,4"><holds id="99"/></entity>
<entity id="99" name="Hoard"></entity>
<entity id="100" name="Coin" at="6,34"></entity>
<entity id="101" name="Coin" at="6,33"></entity>
<entity id="102" name="Coin" at="5,34"></entity>
<entity id="103" name="Coin" at="5,2"></entity>
<entity id="104" name="Coin" at="6,2"></entity>
<entity id="105" name="Coin" at="10,2"></entity>
<entity id="106" name="Coin" at="9,2"></entity>
<entity id="107" name="Coin" at="11,2"></entity>
<entity id="108" name="Coin" at="63,1"></entity>
<entity id="109" name="Coin" at="62,1"></entity>
<entity id="110" name="Coin" at="64,1"></entity>
<entity id="111" name="ItemChest" at="9,1"><holds id="112"/></entity>
<entity id="112" name="PoppyDust"></entity>
<entity id="113" name="ItemChest" at="6,24"><holds id="114"/></entity>
<entity id="114" name="Khopesh"></entity>
<entity id="115" name="AttackPowerup" at="61,2"></entity>
<entity id="116" name="MapPowerup" at="62,5"></entity>
<entity id="117" name="Figs" at="41,29"></entity>
<entity id="118" name="Bush" at="4,21"></entity>
<entity id="119" name="Crate" at="57,36"></entity>
<entity id="120" name="Vase" at="38,32"></entity>
<entity id="121" name="Vase" at="37,32"></entity>
<entity id="122" name="Vase" at="50,30"></entity>
<entity id="123" name="Vase" at="49,30"><holds id="124"/></entity>
<entity id="124" name="Coin"></entity>
<entity id="125" name="Vase" at="50,31"><holds id="126"/></entity>
<entity id="126" name="Coin"></entity>
<entity id="127" name="Vase" at="54,27"></entity>
<entity id="128" name="Crate" at="77,5"></entity>
<entity id="129" name="Crate" at="76,5"></entity>
<entity id="130" name="Asp" at="68,32"></entity>
<entity id="131" name="Sidewinder" at="38,2"><holds id="132"/></entity>
<entity id="132" name="Figs"></entity>
<entity id="133" name="Asp" at="4,11"><holds id="134"/><holds id="135"/></entity>
<entity id="134" name="Coin"></entity>
<entity id="135" name="Coin"></entity>
<entity id="136" name="Scorpion" at="39,8"><holds id="137" worn="true"/><holds id="138"/><holds id="139"/></entity>
<entity id="137" name="RaisedSting"></entity>
<entity id="138" name="Coin"></entity>
<entity id="139" name="Coin"></entity>
<entity id="140" name="Asp" at="46,15"></entity>
<entity id="141" name="Baboon" at="78,28"></entity>
<entity id="142" name="Asp" at="56,19"></entity>
<entity id="143" name="Asp" at="7,23"><holds id="144"/></entity>
<entity id="144" name="Coin"></entity>
<entity id="145" name="Baboon" at="57,34"></entity>
<entity id="146" name="Cobra" at="47,29"><holds id="147" worn="true"/><holds id="148"/><holds id="149"/></entity>
<entity id="147" name="Spit"></entity>
<entity id="148" name="Coin"></entity>
<entity id="149" name="Coin"></entity>
<entity id="150" name="Player" at="13,31"><Energy spent="100"/><holds id="151" worn="true"/><holds id="152" worn="true"/><holds id="153" worn="true"/><holds id="155"/></entity>
<entity id="151" name="Dagger"></entity>
<entity id="152" name="Sling"><Reload used="5"/></entity>
<entity id="153" name="PiercingShot"></entity>
<entity id="155" name="PoppyDust"></entity>
</entry>
<memory>
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x86
0x11 5x6 0x69
0x11 5 2 5 2 5 2x2 0x68
0x11 5 2x6 0x68
0x11 5 2x6 0x68
0x11 5 2x7 0x67
0x11 2x2 5 2 5 0 2 0x68
0x11 5x7 0x68
0x86
0x86
0x86
0x86
<memo at="14,32" glyph="8" color="bone" label="sarcophagus" flags="32"/>
<memo at="11,32" glyph="+" color="clay" label="door" flags="64"/>
<memo at="14,28" glyph="8" color="bone" label="sarcophagus" flags="32"/>
<memo at="17,30" glyph="8" color="bone" label="sarcophagus" flags="32"/>
</memory>
</game>
</snapshot>
<!-- sum f546b2382b915d66 -->
