<snapshot format="1">
<run id="20261225-143550-1d6a9d0f" name="explorer" release="1.0.0" started="1798209350" listing="scripted" blueprints="3678ffc656b80135" seed="7" preset="tester" points="0,0,0" entry="40"/>
<game format="1" seed="7">
<run mode="escape" preset="tester" floor="" state="playing" cause="" killer="" depth="1" turn="40" deaths="0" score="0" crystals_needed="2" unscored="false" fog_lifted="false"/>
<legend number="1" terrain="Ash"/>
<legend number="2" terrain="Floor"/>
<legend number="3" terrain="Pit"/>
<legend number="4" terrain="Reeds"/>
<legend number="5" terrain="Wall"/>
<legend number="6" terrain="Water"/>
<live width="80" height="36" player="150" last_id="154" random="15503442973336351245">
0x41 5x8 0x6 5x24 0
0x3 5x13 0x9 5x13 0x3 5 2x6 5 0x6 5 2x4 5 2x7 5 2x9 5 0
0x3 5 2x11 5 0x9 5 2x11 5 0x3 5 2x6 5 0x6 5 2x4 5 2 3x5 2 5 2 6x7 2 5 0
0x3 5 2 5x3 2 5 2 5x3 2 5x5 0x5 5 2 6x9 2 5x5 2x6 5x3 0x4 5 2x6 3x5 2x3 6x3 5 6x3 2 5 0
0x3 5 2 5 2x7 5 2x5 5 0x5 5 2 6x9 2x14 5 0x4 5 2x4 5 2x7 5 2 6x7 2 5 0
0x3 5 2 5x3 2 5 2 5x3 2 5x3 2 5x3 0x3 5 2 6x2 5 6x3 5 6x2 2 5x12 2 5 0x4 5x6 2 3x5 2 5 2x9 5 0
0x3 5 2x11 5x2 2x4 5 0x3 5 2 6x9 2 5 0x10 5 2 5 0x9 5 2 3x5 2 5x5 2 5x5 0
0x3 5x14 2x4 5 0x3 5 2 6x9 2 5 0x4 5x7 2 5x7 0x3 5 2x7 5 2x9 5 0
0x16 5 2x4 5 0x3 5 2x11 5 0x4 5 2x13 5 0x3 5x2 2 5x6 2 5 2 5 2 5 2 5 2 5 0
0x16 5 2x4 5 0x2 5x6 2 5x7 0x4 5 2 5 2 5 2 5 2 5 2 5 2 5 2 5 0x4 5 2 5 0x4 5 2x9 5 0
5x7 0x9 5 2 5x4 0x2 5 2x11 5 0x5 5 2x13 5x6 2 5x4 0 5 2x9 5 0
5 2x5 5 0x2 5x8 2 5x7 2x2 4x7 2x2 5 0x5 5 2x13 5 2x9 5 0 5 2x9 5 0
5 2x5 5 0x2 5 2x13 5x2 2 4 6x7 4 2 5 0x5 5 2 5 2 5 2x2 5 2x2 5 2 5 2x11 5 0 5 2 5 2 5 2 5 2 5 2 5 0
5 2x5 5x4 2 5 2 5 2 5 2 5 2 5 2 5 2 5x2 2x2 4x7 2x2 5 0x5 5 2x13 5 2x9 5 0 5 2x9 5 0
5 2x22 5x2 2x11 5 0x5 5 2x13 5 2x9 5 0 5x4 2 5x6 0
5x3 2 5x6 2x13 5x6 2 5x7 0x5 5 2 5 2 5 2 5 2 5 2 5 2 5 2 5 2x9 5 0 5 2x5 5 0x5
5x3 2 5x2 0x3 5 2x21 5 0x10 5 2x13 5x3 2 5x7 0 5 2x5 5 0x5
5 2x4 5 0x3 5 2 5 2 5 2 5 2 5 2 5 2 5 2 5x3 2x5 5x28 2 5 0x7 5 2x5 5 0x5
5 2x4 5 0x3 5 2x13 5 0 5 2x31 5x2 2 5 0x7 5 2x5 5 0x5
5 2x4 5 0x3 5x5 2 5x9 0 5 2x5 5x25 2 5x2 2 5x4 0x4 5x2 2 5x4 0x5
5 2x4 5 0x7 5 2 5 0x9 5x3 2 5x3 0x2 5 2x13 5 0x2 5 2x11 5 0 5x5 2 5x5 0x4
5x6 0x7 5 2 5 0x11 5 2 5 0x4 5 2x2 4 2x3 4 2x3 4 2x2 5 0x2 5 2 3x9 2 5 0 5x3 2x5 5x3 0x4
0x7 5x7 2 5x5 0x7 5 2 5 0x4 5 2 4x3 2 4x3 2 4x3 2 5 0x2 5 2 3x9 2 5 0 5x2 2x7 5x2 0x4
0x7 5 2x11 5 0x7 5 2 5 0x4 5 2x13 5 0x2 5 2x11 5x3 2x9 5 0x4
0x7 5 2x11 5 0x7 5 2 5 0x4 5 2 4x3 2 4x3 2 4x3 2 5 0x2 5 2 3x9 2x13 5 0x4
0x7 5 2x11 5 0x7 5 2 5 0x4 5 2x2 4 2x3 4 2x3 4 2x2 5 0x2 5 2x11 5x3 2x9 5 0x4
0x7 5 2x11 5 0x7 5 2 5 0x4 5 2x13 5 0x2 5 2 3x9 2 5 0 5x2 2x7 5x2 0x4
0x7 5 2x11 5 0x3 5x5 2 5x12 2 5x7 0x2 5 2 3x9 2 5 0 5x3 2x5 5x3 0x4
0x7 5 2x11 5 0x3 5 2x11 5 0x4 5 2 5 0x8 5 2x11 5 0 5x7 2 5x3 0x4
0x7 5 2x11 5 0x3 5 2 6x9 2 5x6 2 5x7 0x2 5x13 0x7 5 2 5 0x6
0x7 5x13 0x3 5 2 6x2 5 6x3 5 6x2 2 5x2 2 5 2 5 2x3 5 2 5 2 5 0x13 5x6 0x2 5x2 2 5x5 0x2
0x23 5 2 6x9 2x14 5x15 2x4 5x4 2x6 5 0x2
0x23 5 2x11 5x2 2x40 5 0x2
0x23 5x14 2x11 5x15 2x4 5x4 2x6 5 0x2
0x36 5 2 5 2 5 2x3 5 2 5 2 5 0x13 5x6 0x2 5 2x6 5 0x2
0x36 5x13 0x21 5x8 0x2
<tally now="4000" sand_ms="166000" might="4" agility="1" spirit="1" steps="37" pursuit="0" last_deed="step" last_step="1,0" mapped="false"/>
<room x="43" y="8" w="13" h="9"/>
<room x="52" y="20" w="11" h="9"/>
<room x="35" y="20" w="13" h="7"/>
<room x="10" y="12" w="13" h="7"/>
<room x="26" y="2" w="11" h="7"/>
<room x="8" y="23" w="11" h="7"/>
<room x="66" y="21" w="9" h="7"/>
<room x="69" y="7" w="9" h="7"/>
<room x="4" y="2" w="11" h="5"/>
<room x="37" y="30" w="11" h="5"/>
<room x="25" y="10" w="11" h="5"/>
<room x="24" y="28" w="11" h="5"/>
<room x="61" y="1" w="7" h="7"/>
<room x="69" y="1" w="9" h="5"/>
<room x="57" y="11" w="9" h="5"/>
<room x="42" y="1" w="6" h="4"/>
<room x="71" y="31" w="6" h="4"/>
<room x="69" y="15" w="5" h="4"/>
<room x="1" y="11" w="5" h="4"/>
<room x="26" y="16" w="5" h="4"/>
<room x="56" y="1" w="4" h="4"/>
<room x="17" y="6" w="4" h="4"/>
<room x="1" y="17" w="4" h="4"/>
<room x="63" y="31" w="4" h="3"/>
<cashed id="107"/>
<cashed id="106"/>
<cashed id="105"/>
<entity id="1" name="LockedDoor" at="15,4"></entity>
<entity id="2" name="Bush" at="36,21"></entity>
<entity id="3" name="Bush" at="38,21"></entity>
<entity id="4" name="Bush" at="40,21"></entity>
<entity id="5" name="Bush" at="42,21"></entity>
<entity id="6" name="Bush" at="44,21"></entity>
<entity id="7" name="Bush" at="46,21"></entity>
<entity id="8" name="Bush" at="36,25"></entity>
<entity id="9" name="Bush" at="38,25"><holds id="10"/></entity>
<entity id="10" name="Figs"></entity>
<entity id="11" name="Bush" at="40,25"></entity>
<entity id="12" name="Bush" at="42,25"></entity>
<entity id="13" name="Bush" at="44,25"></entity>
<entity id="14" name="Bush" at="46,25"></entity>
<entity id="15" name="Crate" at="8,23"></entity>
<entity id="16" name="Crate" at="9,23"></entity>
<entity id="17" name="Crate" at="17,23"></entity>
<entity id="18" name="Crate" at="18,23"></entity>
<entity id="19" name="Vase" at="10,25"></entity>
<entity id="20" name="Vase" at="11,25"></entity>
<entity id="21" name="Vase" at="15,25"></entity>
<entity id="22" name="Vase" at="16,25"></entity>
<entity id="23" name="Vase" at="10,27"><holds id="24"/></entity>
<entity id="24" name="Coin"></entity>
<entity id="25" name="Vase" at="11,27"></entity>
<entity id="26" name="Vase" at="15,27"></entity>
<entity id="27" name="Vase" at="16,27"></entity>
<entity id="28" name="Crate" at="8,29"></entity>
<entity id="29" name="Crate" at="9,29"></entity>
<entity id="30" name="Crate" at="17,29"></entity>
<entity id="31" name="Crate" at="18,29"></entity>
<entity id="32" name="Brazier" at="67,22"></entity>
<entity id="33" name="Brazier" at="73,22"></entity>
<entity id="34" name="Brazier" at="67,26"></entity>
<entity id="35" name="Brazier" at="73,26"></entity>
<entity id="36" name="Shrine" at="70,24"><holds id="37"/><holds id="38"/><holds id="39"/></entity>
<entity id="37" name="Restoration"></entity>
<entity id="38" name="GiftOfMight"></entity>
<entity id="39" name="GiftOfLife"></entity>
<entity id="40" name="Coin" at="6,4"></entity>
<entity id="41" name="Coin" at="12,4"></entity>
<entity id="42" name="Sarcophagus" at="39,30"><holds id="43"/></entity>
<entity id="43" name="PaddedLinen"></entity>
<entity id="44" name="Sarcophagus" at="45,30"></entity>
<entity id="45" name="Sarcophagus" at="39,34"><holds id="46"/></entity>
<entity id="46" name="Figs"></entity>
<entity id="47" name="Sarcophagus" at="45,34"></entity>
<entity id="48" name="Sarcophagus" at="42,32"></entity>
<entity id="49" name="Bush" at="26,11"></entity>
<entity id="50" name="Bush" at="34,11"></entity>
<entity id="51" name="Bush" at="26,13"></entity>
<entity id="52" name="Bush" at="34,13"></entity>
<entity id="53" name="Crate" at="57,11"></entity>
<entity id="54" name="Crate" at="58,11"></entity>
<entity id="55" name="Crate" at="64,11"></entity>
<entity id="56" name="Crate" at="65,11"></entity>
<entity id="57" name="Vase" at="59,13"></entity>
<entity id="58" name="Vase" at="60,13"></entity>
<entity id="59" name="Vase" at="62,13"></entity>
<entity id="60" name="Vase" at="63,13"></entity>
<entity id="61" name="Crate" at="57,15"></entity>
<entity id="62" name="Crate" at="58,15"></entity>
<entity id="63" name="Crate" at="64,15"></entity>
<entity id="64" name="Crate" at="65,15"></entity>
<entity id="65" name="Door" at="56,19"></entity>
<entity id="66" name="Door" at="63,24"></entity>
<entity id="67" name="Door" at="23,16"></entity>
<entity id="68" name="Door" at="30,9"></entity>
<entity id="69" name="Door" at="73,6"></entity>
<entity id="70" name="Door" at="41,29"></entity>
<entity id="71" name="Door" at="68,3"></entity>
<entity id="72" name="Door" at="56,12"></entity>
<entity id="73" name="Door" at="48,4"></entity>
<entity id="74" name="Door" at="72,30"></entity>
<entity id="75" name="Door" at="72,14"></entity>
<entity id="76" name="Door" at="70,19"></entity>
<entity id="77" name="Door" at="6,14"><Openable opened="true"/></entity>
<entity id="78" name="Door" at="31,18"></entity>
<entity id="79" name="Door" at="18,5"><Openable opened="true"/></entity>
<entity id="80" name="Door" at="3,16"><Openable opened="true"/></entity>
<entity id="81" name="Door" at="67,32"></entity>
<entity id="82" name="Chest" at="73,10"><holds id="83"/></entity>
<entity id="83" name="Crystal"></entity>
<entity id="84" name="Chest" at="41,23"><holds id="85"/></entity>
<entity id="85" name="Crystal"></entity>
<entity id="86" name="Chest" at="31,2"><holds id="87"/></entity>
<entity id="87" name="Crystal"></entity>
<entity id="88" name="Stairs" at="65,32"><holds id="89"/><holds id="90"/><holds id="91"/><holds id="92"/></entity>
<entity id="89" name="HeavyBlow"></entity>
<entity id="90" name="Sunray"></entity>
<entity id="91" name="Swap"></entity>
<entity id="92" name="HeavyBlow"></entity>
<entity id="93" name="Key" at="57,2"></entity>
<entity id="94" name="VaultChest" at="9,4"><holds id="95"/><holds id="96"/></entity>
<entity id="95" name="PaddedLinen"></entity>
<entity id="96" name="PoppyDust"></entity>
<entity id="97" name="GoldChest" at="47,22"><holds id="98"/></entity>
<entity id="98" name="Hoard"></entity>
<entity id="99" name="Coin" at="35,26"></entity>
<entity id="100" name="Coin" at="35,25"></entity>
<entity id="101" name="Coin" at="59,1"></entity>
<entity id="102" name="Coin" at="58,1"></entity>
<entity id="103" name="Coin" at="35,20"></entity>
<entity id="104" name="Coin" at="36,20"></entity>
<entity id="108" name="Coin" at="71,27"></entity>
<entity id="109" name="Coin" at="71,26"></entity>
<entity id="110" name="ItemChest" at="35,21"><holds id="111"/></entity>
<entity id="111" name="CrocodileHide"></entity>
<entity id="112" name="ItemChest" at="57,1"><holds id="113"/></entity>
<entity id="113" name="PaddedLinen"></entity>
<entity id="114" name="LockedChest" at="14,29"><holds id="115"/><holds id="116"/></entity>
<entity id="115" name="CrocodileHide"></entity>
<entity id="116" name="Lotus"></entity>
<entity id="117" name="AttackPowerup" at="58,2"></entity>
<entity id="118" name="SpeedPowerup" at="65,1"></entity>
<entity id="119" name="SpeedPowerup" at="73,23"></entity>
<entity id="120" name="FirePot" at="69,10"></entity>
<entity id="121" name="Figs" at="72,7"></entity>
<entity id="122" name="Crate" at="64,33"></entity>
<entity id="123" name="Vase" at="28,16"></entity>
<entity id="124" name="Vase" at="27,16"></entity>
<entity id="125" name="Vase" at="71,15"></entity>
<entity id="126" name="Bush" at="59,4"></entity>
<entity id="127" name="Bush" at="58,4"></entity>
<entity id="128" name="Bush" at="2,14"></entity>
<entity id="129" name="Crate" at="56,4"></entity>
<entity id="130" name="Crate" at="57,4"></entity>
<entity id="131" name="Vase" at="44,4"></entity>
<entity id="132" name="Vase" at="43,4"></entity>
<entity id="133" name="Scarab" at="62,25" due="4000"></entity>
<entity id="134" name="Scarab" at="47,2" due="4000"></entity>
<entity id="135" name="Asp" at="53,13" due="4000"><holds id="136"/></entity>
<entity id="136" name="Coin"></entity>
<entity id="137" name="Asp" at="21,15" due="4000"><Mind engaged="true" intent="approach" goal="19,12" last_seen="19,12"/></entity>
<entity id="138" name="Cobra" at="52,20" due="4000"><holds id="139" worn="true"/></entity>
<entity id="139" name="Spit"></entity>
<entity id="140" name="Jackal" at="75,33" due="4000"><holds id="141"/></entity>
<entity id="141" name="Lotus"></entity>
<entity id="142" name="Jackal" at="75,32" due="4000"></entity>
<entity id="143" name="Scarab" at="30,19" due="4000"></entity>
<entity id="144" name="Asp" at="31,5" due="4000"><holds id="145"/><holds id="146"/></entity>
<entity id="145" name="Coin"></entity>
<entity id="146" name="Coin"></entity>
<entity id="147" name="Cobra" at="39,31" due="4000"><holds id="148" worn="true"/></entity>
<entity id="148" name="Spit"></entity>
<entity id="149" name="Asp" at="11,23" due="4000"></entity>
<entity id="150" name="Player" at="19,12" due="4000"><holds id="151" worn="true"/><holds id="152" worn="true"/><holds id="153" worn="true"/><holds id="154" worn="true"/></entity>
<entity id="151" name="Khopesh"></entity>
<entity id="152" name="HeavyBlow"></entity>
<entity id="153" name="Shove"></entity>
<entity id="154" name="TrialZap"></entity>
</live>
<entry width="80" height="36" player="150" last_id="154" random="15503442973336351245">
0x41 5x8 0x6 5x24 0
0x3 5x13 0x9 5x13 0x3 5 2x6 5 0x6 5 2x4 5 2x7 5 2x9 5 0
0x3 5 2x11 5 0x9 5 2x11 5 0x3 5 2x6 5 0x6 5 2x4 5 2 3x5 2 5 2 6x7 2 5 0
0x3 5 2 5x3 2 5 2 5x3 2 5x5 0x5 5 2 6x9 2 5x5 2x6 5x3 0x4 5 2x6 3x5 2x3 6x3 5 6x3 2 5 0
0x3 5 2 5 2x7 5 2x5 5 0x5 5 2 6x9 2x14 5 0x4 5 2x4 5 2x7 5 2 6x7 2 5 0
0x3 5 2 5x3 2 5 2 5x3 2 5x3 2 5x3 0x3 5 2 6x2 5 6x3 5 6x2 2 5x12 2 5 0x4 5x6 2 3x5 2 5 2x9 5 0
0x3 5 2x11 5x2 2x4 5 0x3 5 2 6x9 2 5 0x10 5 2 5 0x9 5 2 3x5 2 5x5 2 5x5 0
0x3 5x14 2x4 5 0x3 5 2 6x9 2 5 0x4 5x7 2 5x7 0x3 5 2x7 5 2x9 5 0
0x16 5 2x4 5 0x3 5 2x11 5 0x4 5 2x13 5 0x3 5x2 2 5x6 2 5 2 5 2 5 2 5 2 5 0
0x16 5 2x4 5 0x2 5x6 2 5x7 0x4 5 2 5 2 5 2 5 2 5 2 5 2 5 2 5 0x4 5 2 5 0x4 5 2x9 5 0
5x7 0x9 5 2 5x4 0x2 5 2x11 5 0x5 5 2x13 5x6 2 5x4 0 5 2x9 5 0
5 2x5 5 0x2 5x8 2 5x7 2x2 4x7 2x2 5 0x5 5 2x13 5 2x9 5 0 5 2x9 5 0
5 2x5 5 0x2 5 2x13 5x2 2 4 6x7 4 2 5 0x5 5 2 5 2 5 2x2 5 2x2 5 2 5 2x11 5 0 5 2 5 2 5 2 5 2 5 2 5 0
5 2x5 5x4 2 5 2 5 2 5 2 5 2 5 2 5 2 5x2 2x2 4x7 2x2 5 0x5 5 2x13 5 2x9 5 0 5 2x9 5 0
5 2x22 5x2 2x11 5 0x5 5 2x13 5 2x9 5 0 5x4 2 5x6 0
5x3 2 5x6 2x13 5x6 2 5x7 0x5 5 2 5 2 5 2 5 2 5 2 5 2 5 2 5 2x9 5 0 5 2x5 5 0x5
5x3 2 5x2 0x3 5 2x21 5 0x10 5 2x13 5x3 2 5x7 0 5 2x5 5 0x5
5 2x4 5 0x3 5 2 5 2 5 2 5 2 5 2 5 2 5 2 5x3 2x5 5x28 2 5 0x7 5 2x5 5 0x5
5 2x4 5 0x3 5 2x13 5 0 5 2x31 5x2 2 5 0x7 5 2x5 5 0x5
5 2x4 5 0x3 5x5 2 5x9 0 5 2x5 5x25 2 5x2 2 5x4 0x4 5x2 2 5x4 0x5
5 2x4 5 0x7 5 2 5 0x9 5x3 2 5x3 0x2 5 2x13 5 0x2 5 2x11 5 0 5x5 2 5x5 0x4
5x6 0x7 5 2 5 0x11 5 2 5 0x4 5 2x2 4 2x3 4 2x3 4 2x2 5 0x2 5 2 3x9 2 5 0 5x3 2x5 5x3 0x4
0x7 5x7 2 5x5 0x7 5 2 5 0x4 5 2 4x3 2 4x3 2 4x3 2 5 0x2 5 2 3x9 2 5 0 5x2 2x7 5x2 0x4
0x7 5 2x11 5 0x7 5 2 5 0x4 5 2x13 5 0x2 5 2x11 5x3 2x9 5 0x4
0x7 5 2x11 5 0x7 5 2 5 0x4 5 2 4x3 2 4x3 2 4x3 2 5 0x2 5 2 3x9 2x13 5 0x4
0x7 5 2x11 5 0x7 5 2 5 0x4 5 2x2 4 2x3 4 2x3 4 2x2 5 0x2 5 2x11 5x3 2x9 5 0x4
0x7 5 2x11 5 0x7 5 2 5 0x4 5 2x13 5 0x2 5 2 3x9 2 5 0 5x2 2x7 5x2 0x4
0x7 5 2x11 5 0x3 5x5 2 5x12 2 5x7 0x2 5 2 3x9 2 5 0 5x3 2x5 5x3 0x4
0x7 5 2x11 5 0x3 5 2x11 5 0x4 5 2 5 0x8 5 2x11 5 0 5x7 2 5x3 0x4
0x7 5 2x11 5 0x3 5 2 6x9 2 5x6 2 5x7 0x2 5x13 0x7 5 2 5 0x6
0x7 5x13 0x3 5 2 6x2 5 6x3 5 6x2 2 5x2 2 5 2 5 2x3 5 2 5 2 5 0x13 5x6 0x2 5x2 2 5x5 0x2
0x23 5 2 6x9 2x14 5x15 2x4 5x4 2x6 5 0x2
0x23 5 2x11 5x2 2x40 5 0x2
0x23 5x14 2x11 5x15 2x4 5x4 2x6 5 0x2
0x36 5 2 5 2 5 2x3 5 2 5 2 5 0x13 5x6 0x2 5 2x6 5 0x2
0x36 5x13 0x21 5x8 0x2
<tally now="0" sand_ms="180000" might="4" agility="1" spirit="1" steps="0" pursuit="0" last_deed="other" last_step="0,0" mapped="false"/>
<room x="43" y="8" w="13" h="9"/>
<room x="52" y="20" w="11" h="9"/>
<room x="35" y="20" w="13" h="7"/>
<room x="10" y="12" w="13" h="7"/>
<room x="26" y="2" w="11" h="7"/>
<room x="8" y="23" w="11" h="7"/>
<room x="66" y="21" w="9" h="7"/>
<room x="69" y="7" w="9" h="7"/>
<room x="4" y="2" w="11" h="5"/>
<room x="37" y="30" w="11" h="5"/>
<room x="25" y="10" w="11" h="5"/>
<room x="24" y="28" w="11" h="5"/>
<room x="61" y="1" w="7" h="7"/>
<room x="69" y="1" w="9" h="5"/>
<room x="57" y="11" w="9" h="5"/>
<room x="42" y="1" w="6" h="4"/>
<room x="71" y="31" w="6" h="4"/>
<room x="69" y="15" w="5" h="4"/>
<room x="1" y="11" w="5" h="4"/>
<room x="26" y="16" w="5" h="4"/>
<room x="56" y="1" w="4" h="4"/>
<room x="17" y="6" w="4" h="4"/>
<room x="1" y="17" w="4" h="4"/>
<room x="63" y="31" w="4" h="3"/>
<entity id="1" name="LockedDoor" at="15,4"></entity>
<entity id="2" name="Bush" at="36,21"></entity>
<entity id="3" name="Bush" at="38,21"></entity>
<entity id="4" name="Bush" at="40,21"></entity>
<entity id="5" name="Bush" at="42,21"></entity>
<entity id="6" name="Bush" at="44,21"></entity>
<entity id="7" name="Bush" at="46,21"></entity>
<entity id="8" name="Bush" at="36,25"></entity>
<entity id="9" name="Bush" at="38,25"><holds id="10"/></entity>
<entity id="10" name="Figs"></entity>
<entity id="11" name="Bush" at="40,25"></entity>
<entity id="12" name="Bush" at="42,25"></entity>
<entity id="13" name="Bush" at="44,25"></entity>
<entity id="14" name="Bush" at="46,25"></entity>
<entity id="15" name="Crate" at="8,23"></entity>
<entity id="16" name="Crate" at="9,23"></entity>
<entity id="17" name="Crate" at="17,23"></entity>
<entity id="18" name="Crate" at="18,23"></entity>
<entity id="19" name="Vase" at="10,25"></entity>
<entity id="20" name="Vase" at="11,25"></entity>
<entity id="21" name="Vase" at="15,25"></entity>
<entity id="22" name="Vase" at="16,25"></entity>
<entity id="23" name="Vase" at="10,27"><holds id="24"/></entity>
<entity id="24" name="Coin"></entity>
<entity id="25" name="Vase" at="11,27"></entity>
<entity id="26" name="Vase" at="15,27"></entity>
<entity id="27" name="Vase" at="16,27"></entity>
<entity id="28" name="Crate" at="8,29"></entity>
<entity id="29" name="Crate" at="9,29"></entity>
<entity id="30" name="Crate" at="17,29"></entity>
<entity id="31" name="Crate" at="18,29"></entity>
<entity id="32" name="Brazier" at="67,22"></entity>
<entity id="33" name="Brazier" at="73,22"></entity>
<entity id="34" name="Brazier" at="67,26"></entity>
<entity id="35" name="Brazier" at="73,26"></entity>
<entity id="36" name="Shrine" at="70,24"><holds id="37"/><holds id="38"/><holds id="39"/></entity>
<entity id="37" name="Restoration"></entity>
<entity id="38" name="GiftOfMight"></entity>
<entity id="39" name="GiftOfLife"></entity>
<entity id="40" name="Coin" at="6,4"></entity>
<entity id="41" name="Coin" at="12,4"></entity>
<entity id="42" name="Sarcophagus" at="39,30"><holds id="43"/></entity>
<entity id="43" name="PaddedLinen"></entity>
<entity id="44" name="Sarcophagus" at="45,30"></entity>
<entity id="45" name="Sarcophagus" at="39,34"><holds id="46"/></entity>
<entity id="46" name="Figs"></entity>
<entity id="47" name="Sarcophagus" at="45,34"></entity>
<entity id="48" name="Sarcophagus" at="42,32"></entity>
<entity id="49" name="Bush" at="26,11"></entity>
<entity id="50" name="Bush" at="34,11"></entity>
<entity id="51" name="Bush" at="26,13"></entity>
<entity id="52" name="Bush" at="34,13"></entity>
<entity id="53" name="Crate" at="57,11"></entity>
<entity id="54" name="Crate" at="58,11"></entity>
<entity id="55" name="Crate" at="64,11"></entity>
<entity id="56" name="Crate" at="65,11"></entity>
<entity id="57" name="Vase" at="59,13"></entity>
<entity id="58" name="Vase" at="60,13"></entity>
<entity id="59" name="Vase" at="62,13"></entity>
<entity id="60" name="Vase" at="63,13"></entity>
<entity id="61" name="Crate" at="57,15"></entity>
<entity id="62" name="Crate" at="58,15"></entity>
<entity id="63" name="Crate" at="64,15"></entity>
<entity id="64" name="Crate" at="65,15"></entity>
<entity id="65" name="Door" at="56,19"></entity>
<entity id="66" name="Door" at="63,24"></entity>
<entity id="67" name="Door" at="23,16"></entity>
<entity id="68" name="Door" at="30,9"></entity>
<entity id="69" name="Door" at="73,6"></entity>
<entity id="70" name="Door" at="41,29"></entity>
<entity id="71" name="Door" at="68,3"></entity>
<entity id="72" name="Door" at="56,12"></entity>
<entity id="73" name="Door" at="48,4"></entity>
<entity id="74" name="Door" at="72,30"></entity>
<entity id="75" name="Door" at="72,14"></entity>
<entity id="76" name="Door" at="70,19"></entity>
<entity id="77" name="Door" at="6,14"></entity>
<entity id="78" name="Door" at="31,18"></entity>
<entity id="79" name="Door" at="18,5"></entity>
<entity id="80" name="Door" at="3,16"></entity>
<entity id="81" name="Door" at="67,32"></entity>
<entity id="82" name="Chest" at="73,10"><holds id="83"/></entity>
<entity id="83" name="Crystal"></entity>
<entity id="84" name="Chest" at="41,23"><holds id="85"/></entity>
<entity id="85" name="Crystal"></entity>
<entity id="86" name="Chest" at="31,2"><holds id="87"/></entity>
<entity id="87" name="Crystal"></entity>
<entity id="88" name="Stairs" at="65,32"><holds id="89"/><holds id="90"/><holds id="91"/><holds id="92"/></entity>
<entity id="89" name="HeavyBlow"></entity>
<entity id="90" name="Sunray"></entity>
<entity id="91" name="Swap"></entity>
<entity id="92" name="HeavyBlow"></entity>
<entity id="93" name="Key" at="57,2"></entity>
<entity id="94" name="VaultChest" at="9,4"><holds id="95"/><holds id="96"/></entity>
<entity id="95" name="PaddedLinen"></entity>
<entity id="96" name="PoppyDust"></entity>
<entity id="97" name="GoldChest" at="47,22"><holds id="98"/></entity>
<entity id="98" name="Hoard"></entity>
<entity id="99" name="Coin" at="35,26"></entity>
<entity id="100" name="Coin" at="35,25"></entity>
<entity id="101" name="Coin" at="59,1"></entity>
<entity id="102" name="Coin" at="58,1"></entity>
<entity id="103" name="Coin" at="35,20"></entity>
<entity id="104" name="Coin" at="36,20"></entity>
<entity id="105" name="Coin" at="19,7"></entity>
<entity id="106" name="Coin" at="19,6"></entity>
<entity id="107" name="Coin" at="18,7"></entity>
<entity id="108" name="Coin" at="71,27"></entity>
<entity id="109" name="Coin" at="71,26"></entity>
<entity id="110" name="ItemChest" at="35,21"><holds id="111"/></entity>
<entity id="111" name="CrocodileHide"></entity>
<entity id="112" name="ItemChest" at="57,1"><holds id="113"/></entity>
<entity id="113" name="PaddedLinen"></entity>
<entity id="114" name="LockedChest" at="14,29"><holds id="115"/><holds id="116"/></entity>
<entity id="115" name="CrocodileHide"></entity>
<entity id="116" name="Lotus"></entity>
<entity id="117" name="AttackPowerup" at="58,2"></entity>
<entity id="118" name="SpeedPowerup" at="65,1"></entity>
<entity id="119" name="SpeedPowerup" at="73,23"></entity>
<entity id="120" name="FirePot" at="69,10"></entity>
<entity id="121" name="Figs" at="72,7"></entity>
<entity id="122" name="Crate" at="64,33"></entity>
<entity id="123" name="Vase" at="28,16"></entity>
<entity id="124" name="Vase" at="27,16"></entity>
<entity id="125" name="Vase" at="71,15"></entity>
<entity id="126" name="Bush" at="59,4"></entity>
<entity id="127" name="Bush" at="58,4"></entity>
<entity id="128" name="Bush" at="2,14"></entity>
<entity id="129" name="Crate" at="56,4"></entity>
<entity id="130" name="Crate" at="57,4"></entity>
<entity id="131" name="Vase" at="44,4"></entity>
<entity id="132" name="Vase" at="43,4"></entity>
<entity id="133" name="Scarab" at="62,25"></entity>
<entity id="134" name="Scarab" at="47,2"></entity>
<entity id="135" name="Asp" at="53,13"><holds id="136"/></entity>
<entity id="136" name="Coin"></entity>
<entity id="137" name="Asp" at="21,15"></entity>
<entity id="138" name="Cobra" at="52,20"><holds id="139" worn="true"/></entity>
<entity id="139" name="Spit"></entity>
<entity id="140" name="Jackal" at="75,33"><holds id="141"/></entity>
<entity id="141" name="Lotus"></entity>
<entity id="142" name="Jackal" at="75,32"></entity>
<entity id="143" name="Scarab" at="30,19"></entity>
<entity id="144" name="Asp" at="31,5"><holds id="145"/><holds id="146"/></entity>
<entity id="145" name="Coin"></entity>
<entity id="146" name="Coin"></entity>
<entity id="147" name="Cobra" at="39,31"><holds id="148" worn="true"/></entity>
<entity id="148" name="Spit"></entity>
<entity id="149" name="Asp" at="11,23"></entity>
<entity id="150" name="Player" at="2,19"><holds id="151" worn="true"/><holds id="152" worn="true"/><holds id="153" worn="true"/><holds id="154" worn="true"/></entity>
<entity id="151" name="Khopesh"></entity>
<entity id="152" name="HeavyBlow"></entity>
<entity id="153" name="Shove"></entity>
<entity id="154" name="TrialZap"></entity>
</entry>
<memory>
0x80
0x80
0x80
0x15 5x5 0x60
0x15 2x4 5 0x60
0x15 5x3 2 5x3 0x58
0x16 5 2x4 5 0x58
0x16 5 2x4 5 0x58
0x16 5 2x4 5 0x58
0x16 5 2x4 5 0x58
5x7 0x9 5 2 5x4 0x58
5 2x5 5 0x2 5x8 2 5x6 0x56
5 2x5 5 0x2 5 2x13 5 0x56
5 2x5 5x4 2 5 2 5 2 5 2 5 2 5 2 5 0 5 0x56
5 2x21 0 5 0x56
5x3 2 5x6 2x13 5 0x56
5x3 2 5x2 0x3 5 2x13 0x57
5 2x4 5 0x3 5 2 5 2 5 2 5 2 5 2 0x61
5 2x4 5 0x4 2 0 2 0 2 0x65
5 2x4 5 0x74
5 2x4 5 0x74
5x6 0x74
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
<memo at="3,16" glyph="'" color="clay" label="open door"/>
<memo at="2,14" glyph="&#38;" color="plant" label="bush" flags="32"/>
<memo at="6,14" glyph="'" color="clay" label="open door"/>
<memo at="18,5" glyph="'" color="clay" label="open door"/>
<memo at="15,4" glyph="+" color="gold" label="locked door" flags="192"/>
</memory>
</game>
</snapshot>
<!-- sum 56925c9de65cbc08 -->
