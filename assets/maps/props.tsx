<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="32" tileheight="32" tilecount="1126" columns="0">
 <tile id="0" type="alpine_house">
  <properties><property name="foot_x" type="int" value="77"/><property name="foot_y" type="int" value="134"/></properties>
  <image source="props/alpine_house.png" width="152" height="142"/>
 </tile>
 <tile id="1" type="altar">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="81"/></properties>
  <image source="props/altar.png" width="69" height="84"/>
 </tile>
 <tile id="2" type="ash">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="12"/></properties>
  <image source="props/ash.png" width="49" height="22"/>
 </tile>
 <tile id="3" type="atlantis_automaton">
  <properties><property name="foot_x" type="int" value="42"/><property name="foot_y" type="int" value="57"/></properties>
  <image source="props/atlantis_automaton.png" width="79" height="63"/>
 </tile>
 <tile id="4" type="atlantis_bits">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="8"/></properties>
  <image source="props/atlantis_bits.png" width="15" height="11"/>
 </tile>
 <tile id="5" type="atlantis_column">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="90"/></properties>
  <image source="props/atlantis_column.png" width="41" height="93"/>
 </tile>
 <tile id="6" type="atlantis_crystal">
  <properties><property name="foot_x" type="int" value="16"/><property name="foot_y" type="int" value="38"/></properties>
  <image source="props/atlantis_crystal.png" width="34" height="43"/>
 </tile>
 <tile id="7" type="atlantis_dome">
  <properties><property name="foot_x" type="int" value="48"/><property name="foot_y" type="int" value="88"/></properties>
  <image source="props/atlantis_dome.png" width="97" height="93"/>
 </tile>
 <tile id="8" type="atlantis_engine">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="61"/></properties>
  <image source="props/atlantis_engine.png" width="55" height="67"/>
 </tile>
 <tile id="9" type="atlantis_fringe">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="17"/></properties>
  <image source="props/atlantis_fringe.png" width="13" height="18"/>
 </tile>
 <tile id="10" type="atlantis_frond">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="17"/></properties>
  <image source="props/atlantis_frond.png" width="13" height="18"/>
 </tile>
 <tile id="11" type="atlantis_lamp">
  <properties><property name="foot_x" type="int" value="12"/><property name="foot_y" type="int" value="56"/></properties>
  <image source="props/atlantis_lamp.png" width="33" height="59"/>
 </tile>
 <tile id="12" type="atlantis_mask">
  <properties><property name="foot_x" type="int" value="14"/><property name="foot_y" type="int" value="43"/></properties>
  <image source="props/atlantis_mask.png" width="28" height="46"/>
 </tile>
 <tile id="13" type="atlantis_obelisk">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="111"/></properties>
  <image source="props/atlantis_obelisk.png" width="39" height="114"/>
 </tile>
 <tile id="14" type="atlantis_oracle">
  <properties><property name="foot_x" type="int" value="33"/><property name="foot_y" type="int" value="76"/></properties>
  <image source="props/atlantis_oracle.png" width="66" height="80"/>
 </tile>
 <tile id="15" type="atlantis_orichalcum">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="27"/></properties>
  <image source="props/atlantis_orichalcum.png" width="36" height="32"/>
 </tile>
 <tile id="16" type="atlantis_ring">
  <properties><property name="foot_x" type="int" value="44"/><property name="foot_y" type="int" value="94"/></properties>
  <image source="props/atlantis_ring.png" width="90" height="97"/>
 </tile>
 <tile id="17" type="atlantis_seal">
  <properties><property name="foot_x" type="int" value="31"/><property name="foot_y" type="int" value="20"/></properties>
  <image source="props/atlantis_seal.png" width="61" height="40"/>
 </tile>
 <tile id="18" type="atlantis_spire">
  <properties><property name="foot_x" type="int" value="31"/><property name="foot_y" type="int" value="116"/></properties>
  <image source="props/atlantis_spire.png" width="60" height="122"/>
 </tile>
 <tile id="19" type="atlantis_statue">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="101"/></properties>
  <image source="props/atlantis_statue.png" width="50" height="104"/>
 </tile>
 <tile id="20" type="atlantis_tiles">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="3"/></properties>
  <image source="props/atlantis_tiles.png" width="11" height="7"/>
 </tile>
 <tile id="21" type="atlantis_trace">
  <properties><property name="foot_x" type="int" value="16"/><property name="foot_y" type="int" value="4"/></properties>
  <image source="props/atlantis_trace.png" width="29" height="7"/>
 </tile>
 <tile id="22" type="atlantis_vault">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="45"/></properties>
  <image source="props/atlantis_vault.png" width="41" height="49"/>
 </tile>
 <tile id="23" type="atlantis_wall">
  <properties><property name="foot_x" type="int" value="55"/><property name="foot_y" type="int" value="75"/></properties>
  <image source="props/atlantis_wall.png" width="105" height="80"/>
 </tile>
 <tile id="24" type="barrel">
  <properties><property name="foot_x" type="int" value="16"/><property name="foot_y" type="int" value="25"/></properties>
  <image source="props/barrel.png" width="28" height="31"/>
 </tile>
 <tile id="25" type="barricade">
  <properties><property name="foot_x" type="int" value="37"/><property name="foot_y" type="int" value="40"/></properties>
  <image source="props/barricade.png" width="74" height="46"/>
 </tile>
 <tile id="26" type="bed">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="64"/></properties>
  <image source="props/bed.png" width="46" height="68"/>
 </tile>
 <tile id="27" type="beech">
  <properties><property name="foot_x" type="int" value="55"/><property name="foot_y" type="int" value="105"/></properties>
  <image source="props/beech.png" width="112" height="111"/>
 </tile>
 <tile id="28" type="beehive">
  <properties><property name="foot_x" type="int" value="38"/><property name="foot_y" type="int" value="70"/></properties>
  <image source="props/beehive.png" width="73" height="76"/>
 </tile>
 <tile id="29" type="bench">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="22"/></properties>
  <image source="props/bench.png" width="58" height="24"/>
 </tile>
 <tile id="30" type="birch">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="108"/></properties>
  <image source="props/birch.png" width="65" height="113"/>
 </tile>
 <tile id="31" type="bled_cafe">
  <properties><property name="foot_x" type="int" value="71"/><property name="foot_y" type="int" value="133"/></properties>
  <image source="props/bled_cafe.png" width="142" height="138"/>
 </tile>
 <tile id="32" type="bled_cafe_table">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="70"/></properties>
  <image source="props/bled_cafe_table.png" width="65" height="73"/>
 </tile>
 <tile id="33" type="bled_cake">
  <properties><property name="foot_x" type="int" value="41"/><property name="foot_y" type="int" value="79"/></properties>
  <image source="props/bled_cake.png" width="85" height="85"/>
 </tile>
 <tile id="34" type="bled_castle">
  <properties><property name="foot_x" type="int" value="89"/><property name="foot_y" type="int" value="159"/></properties>
  <image source="props/bled_castle.png" width="177" height="166"/>
 </tile>
 <tile id="35" type="bled_landmark">
  <properties><property name="foot_x" type="int" value="110"/><property name="foot_y" type="int" value="157"/></properties>
  <image source="props/bled_landmark.png" width="217" height="164"/>
 </tile>
 <tile id="36" type="bled_rucksack">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="27"/></properties>
  <image source="props/bled_rucksack.png" width="49" height="34"/>
 </tile>
 <tile id="37" type="bled_stall">
  <properties><property name="foot_x" type="int" value="43"/><property name="foot_y" type="int" value="93"/></properties>
  <image source="props/bled_stall.png" width="98" height="98"/>
 </tile>
 <tile id="38" type="bled_swan">
  <properties><property name="foot_x" type="int" value="37"/><property name="foot_y" type="int" value="47"/></properties>
  <image source="props/bled_swan.png" width="76" height="53"/>
 </tile>
 <tile id="39" type="bohinj_cauldron">
  <properties><property name="foot_x" type="int" value="47"/><property name="foot_y" type="int" value="83"/></properties>
  <image source="props/bohinj_cauldron.png" width="103" height="91"/>
 </tile>
 <tile id="40" type="bohinj_churns">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="28"/></properties>
  <image source="props/bohinj_churns.png" width="70" height="34"/>
 </tile>
 <tile id="41" type="bohinj_cowbells">
  <properties><property name="foot_x" type="int" value="35"/><property name="foot_y" type="int" value="60"/></properties>
  <image source="props/bohinj_cowbells.png" width="67" height="64"/>
 </tile>
 <tile id="42" type="bohinj_dairy">
  <properties><property name="foot_x" type="int" value="78"/><property name="foot_y" type="int" value="127"/></properties>
  <image source="props/bohinj_dairy.png" width="153" height="132"/>
 </tile>
 <tile id="43" type="bohinj_landmark">
  <properties><property name="foot_x" type="int" value="109"/><property name="foot_y" type="int" value="159"/></properties>
  <image source="props/bohinj_landmark.png" width="232" height="165"/>
 </tile>
 <tile id="44" type="bohinj_rack">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="64"/></properties>
  <image source="props/bohinj_rack.png" width="67" height="69"/>
 </tile>
 <tile id="45" type="bohinj_rucksack">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="27"/></properties>
  <image source="props/bohinj_rucksack.png" width="49" height="34"/>
 </tile>
 <tile id="46" type="bohinj_stall">
  <properties><property name="foot_x" type="int" value="49"/><property name="foot_y" type="int" value="89"/></properties>
  <image source="props/bohinj_stall.png" width="103" height="97"/>
 </tile>
 <tile id="47" type="bones">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="10"/></properties>
  <image source="props/bones.png" width="24" height="14"/>
 </tile>
 <tile id="48" type="boulder">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="29"/></properties>
  <image source="props/boulder.png" width="47" height="35"/>
 </tile>
 <tile id="49" type="bovec_fish_rack">
  <properties><property name="foot_x" type="int" value="38"/><property name="foot_y" type="int" value="57"/></properties>
  <image source="props/bovec_fish_rack.png" width="76" height="61"/>
 </tile>
 <tile id="50" type="bovec_kayaks">
  <properties><property name="foot_x" type="int" value="31"/><property name="foot_y" type="int" value="64"/></properties>
  <image source="props/bovec_kayaks.png" width="64" height="68"/>
 </tile>
 <tile id="51" type="bovec_landmark">
  <properties><property name="foot_x" type="int" value="120"/><property name="foot_y" type="int" value="158"/></properties>
  <image source="props/bovec_landmark.png" width="244" height="165"/>
 </tile>
 <tile id="52" type="bovec_rucksack">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="27"/></properties>
  <image source="props/bovec_rucksack.png" width="49" height="34"/>
 </tile>
 <tile id="53" type="bovec_smokehouse">
  <properties><property name="foot_x" type="int" value="54"/><property name="foot_y" type="int" value="133"/></properties>
  <image source="props/bovec_smokehouse.png" width="127" height="139"/>
 </tile>
 <tile id="54" type="bovec_stall">
  <properties><property name="foot_x" type="int" value="56"/><property name="foot_y" type="int" value="85"/></properties>
  <image source="props/bovec_stall.png" width="116" height="90"/>
 </tile>
 <tile id="55" type="bovec_trout">
  <properties><property name="foot_x" type="int" value="58"/><property name="foot_y" type="int" value="81"/></properties>
  <image source="props/bovec_trout.png" width="117" height="89"/>
 </tile>
 <tile id="56" type="bridge_gap">
  <properties><property name="foot_x" type="int" value="59"/><property name="foot_y" type="int" value="47"/></properties>
  <image source="props/bridge_gap.png" width="118" height="164"/>
 </tile>
 <tile id="57" type="bridge_post">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="24"/></properties>
  <image source="props/bridge_post.png" width="18" height="29"/>
 </tile>
 <tile id="58" type="bunker_alarm">
  <properties><property name="foot_x" type="int" value="8"/><property name="foot_y" type="int" value="53"/></properties>
  <image source="props/bunker_alarm.png" width="24" height="56"/>
 </tile>
 <tile id="59" type="bunker_arrow">
  <properties><property name="foot_x" type="int" value="13"/><property name="foot_y" type="int" value="5"/></properties>
  <image source="props/bunker_arrow.png" width="26" height="10"/>
 </tile>
 <tile id="60" type="bunker_bunk">
  <properties><property name="foot_x" type="int" value="30"/><property name="foot_y" type="int" value="55"/></properties>
  <image source="props/bunker_bunk.png" width="56" height="58"/>
 </tile>
 <tile id="61" type="bunker_drain">
  <properties><property name="foot_x" type="int" value="10"/><property name="foot_y" type="int" value="6"/></properties>
  <image source="props/bunker_drain.png" width="20" height="12"/>
 </tile>
 <tile id="62" type="bunker_generator">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="52"/></properties>
  <image source="props/bunker_generator.png" width="49" height="57"/>
 </tile>
 <tile id="63" type="bunker_hatch">
  <properties><property name="foot_x" type="int" value="51"/><property name="foot_y" type="int" value="75"/></properties>
  <image source="props/bunker_hatch.png" width="103" height="80"/>
 </tile>
 <tile id="64" type="bunker_litter">
  <properties><property name="foot_x" type="int" value="8"/><property name="foot_y" type="int" value="7"/></properties>
  <image source="props/bunker_litter.png" width="16" height="10"/>
 </tile>
 <tile id="65" type="bunker_lockers">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="59"/></properties>
  <image source="props/bunker_lockers.png" width="41" height="66"/>
 </tile>
 <tile id="66" type="bunker_papers">
  <properties><property name="foot_x" type="int" value="10"/><property name="foot_y" type="int" value="4"/></properties>
  <image source="props/bunker_papers.png" width="20" height="9"/>
 </tile>
 <tile id="67" type="bunker_portrait">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="63"/></properties>
  <image source="props/bunker_portrait.png" width="37" height="66"/>
 </tile>
 <tile id="68" type="bunker_radio">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="64"/></properties>
  <image source="props/bunker_radio.png" width="49" height="67"/>
 </tile>
 <tile id="69" type="bunker_rations">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="35"/></properties>
  <image source="props/bunker_rations.png" width="42" height="41"/>
 </tile>
 <tile id="70" type="bunker_safe">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="49"/></properties>
  <image source="props/bunker_safe.png" width="37" height="52"/>
 </tile>
 <tile id="71" type="bunker_sandbags">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="31"/></properties>
  <image source="props/bunker_sandbags.png" width="49" height="35"/>
 </tile>
 <tile id="72" type="bunker_scrap">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="30"/></properties>
  <image source="props/bunker_scrap.png" width="40" height="35"/>
 </tile>
 <tile id="73" type="bunker_spool">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="26"/></properties>
  <image source="props/bunker_spool.png" width="32" height="31"/>
 </tile>
 <tile id="74" type="bunker_stain">
  <properties><property name="foot_x" type="int" value="10"/><property name="foot_y" type="int" value="4"/></properties>
  <image source="props/bunker_stain.png" width="24" height="8"/>
 </tile>
 <tile id="75" type="bunker_stove">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="66"/></properties>
  <image source="props/bunker_stove.png" width="42" height="69"/>
 </tile>
 <tile id="76" type="bunker_tank">
  <properties><property name="foot_x" type="int" value="16"/><property name="foot_y" type="int" value="60"/></properties>
  <image source="props/bunker_tank.png" width="37" height="65"/>
 </tile>
 <tile id="77" type="bunker_tank_burst">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="59"/></properties>
  <image source="props/bunker_tank_burst.png" width="40" height="66"/>
 </tile>
 <tile id="78" type="bunker_worklamp">
  <properties><property name="foot_x" type="int" value="13"/><property name="foot_y" type="int" value="48"/></properties>
  <image source="props/bunker_worklamp.png" width="25" height="51"/>
 </tile>
 <tile id="79" type="burnt_house">
  <properties><property name="foot_x" type="int" value="71"/><property name="foot_y" type="int" value="140"/></properties>
  <image source="props/burnt_house.png" width="141" height="147"/>
 </tile>
 <tile id="80" type="bush">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="18"/></properties>
  <image source="props/bush.png" width="39" height="22"/>
 </tile>
 <tile id="81" type="campfire">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="14"/></properties>
  <image source="props/campfire.png" width="44" height="24"/>
 </tile>
 <tile id="82" type="candelabrum">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="55"/></properties>
  <image source="props/candelabrum.png" width="30" height="58"/>
 </tile>
 <tile id="83" type="car_wreck">
  <properties><property name="foot_x" type="int" value="45"/><property name="foot_y" type="int" value="49"/></properties>
  <image source="props/car_wreck.png" width="91" height="54"/>
 </tile>
 <tile id="84" type="cart">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="29"/></properties>
  <image source="props/cart.png" width="57" height="33"/>
 </tile>
 <tile id="85" type="cask">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="47"/></properties>
  <image source="props/cask.png" width="37" height="51"/>
 </tile>
 <tile id="86" type="catacomb_angel">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="71"/></properties>
  <image source="props/catacomb_angel.png" width="47" height="74"/>
 </tile>
 <tile id="87" type="catacomb_bits">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="5"/></properties>
  <image source="props/catacomb_bits.png" width="15" height="8"/>
 </tile>
 <tile id="88" type="catacomb_bones">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="23"/></properties>
  <image source="props/catacomb_bones.png" width="38" height="29"/>
 </tile>
 <tile id="89" type="catacomb_brazier">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="50"/></properties>
  <image source="props/catacomb_brazier.png" width="30" height="53"/>
 </tile>
 <tile id="90" type="catacomb_candles">
  <properties><property name="foot_x" type="int" value="16"/><property name="foot_y" type="int" value="29"/></properties>
  <image source="props/catacomb_candles.png" width="33" height="35"/>
 </tile>
 <tile id="91" type="catacomb_casket">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="41"/></properties>
  <image source="props/catacomb_casket.png" width="47" height="46"/>
 </tile>
 <tile id="92" type="catacomb_dust">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="4"/></properties>
  <image source="props/catacomb_dust.png" width="9" height="6"/>
 </tile>
 <tile id="93" type="catacomb_monk">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="64"/></properties>
  <image source="props/catacomb_monk.png" width="40" height="70"/>
 </tile>
 <tile id="94" type="catacomb_pillar">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="77"/></properties>
  <image source="props/catacomb_pillar.png" width="36" height="81"/>
 </tile>
 <tile id="95" type="catacomb_reliquary">
  <properties><property name="foot_x" type="int" value="14"/><property name="foot_y" type="int" value="49"/></properties>
  <image source="props/catacomb_reliquary.png" width="27" height="52"/>
 </tile>
 <tile id="96" type="catacomb_roots">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="101"/></properties>
  <image source="props/catacomb_roots.png" width="41" height="105"/>
 </tile>
 <tile id="97" type="catacomb_shelf">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="65"/></properties>
  <image source="props/catacomb_shelf.png" width="47" height="68"/>
 </tile>
 <tile id="98" type="catacomb_silver">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="29"/></properties>
  <image source="props/catacomb_silver.png" width="34" height="34"/>
 </tile>
 <tile id="99" type="catacomb_slab">
  <properties><property name="foot_x" type="int" value="10"/><property name="foot_y" type="int" value="12"/></properties>
  <image source="props/catacomb_slab.png" width="20" height="23"/>
 </tile>
 <tile id="100" type="catacomb_stairs">
  <properties><property name="foot_x" type="int" value="51"/><property name="foot_y" type="int" value="88"/></properties>
  <image source="props/catacomb_stairs.png" width="101" height="93"/>
 </tile>
 <tile id="101" type="catacomb_tomb">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="37"/></properties>
  <image source="props/catacomb_tomb.png" width="49" height="40"/>
 </tile>
 <tile id="102" type="catacomb_urns">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="38"/></properties>
  <image source="props/catacomb_urns.png" width="34" height="41"/>
 </tile>
 <tile id="103" type="catacomb_wax">
  <properties><property name="foot_x" type="int" value="8"/><property name="foot_y" type="int" value="2"/></properties>
  <image source="props/catacomb_wax.png" width="15" height="5"/>
 </tile>
 <tile id="104" type="celje_assay_bench">
  <properties><property name="foot_x" type="int" value="26"/><property name="foot_y" type="int" value="45"/></properties>
  <image source="props/celje_assay_bench.png" width="55" height="48"/>
 </tile>
 <tile id="105" type="celje_column">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="78"/></properties>
  <image source="props/celje_column.png" width="45" height="82"/>
 </tile>
 <tile id="106" type="celje_column_fallen">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="36"/></properties>
  <image source="props/celje_column_fallen.png" width="57" height="42"/>
 </tile>
 <tile id="107" type="celje_furnace">
  <properties><property name="foot_x" type="int" value="48"/><property name="foot_y" type="int" value="64"/></properties>
  <image source="props/celje_furnace.png" width="90" height="69"/>
 </tile>
 <tile id="108" type="celje_landmark">
  <properties><property name="foot_x" type="int" value="114"/><property name="foot_y" type="int" value="161"/></properties>
  <image source="props/celje_landmark.png" width="229" height="169"/>
 </tile>
 <tile id="109" type="celje_secret">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="24"/></properties>
  <image source="props/celje_secret.png" width="39" height="27"/>
 </tile>
 <tile id="110" type="celje_stall">
  <properties><property name="foot_x" type="int" value="49"/><property name="foot_y" type="int" value="95"/></properties>
  <image source="props/celje_stall.png" width="104" height="99"/>
 </tile>
 <tile id="111" type="celje_temple">
  <properties><property name="foot_x" type="int" value="57"/><property name="foot_y" type="int" value="124"/></properties>
  <image source="props/celje_temple.png" width="124" height="132"/>
 </tile>
 <tile id="112" type="celje_tomb">
  <properties><property name="foot_x" type="int" value="55"/><property name="foot_y" type="int" value="61"/></properties>
  <image source="props/celje_tomb.png" width="110" height="66"/>
 </tile>
 <tile id="113" type="cemetery_alms">
  <properties><property name="foot_x" type="int" value="16"/><property name="foot_y" type="int" value="47"/></properties>
  <image source="props/cemetery_alms.png" width="36" height="51"/>
 </tile>
 <tile id="114" type="cemetery_bier">
  <properties><property name="foot_x" type="int" value="40"/><property name="foot_y" type="int" value="45"/></properties>
  <image source="props/cemetery_bier.png" width="83" height="49"/>
 </tile>
 <tile id="115" type="cemetery_candle_drift">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="31"/></properties>
  <image source="props/cemetery_candle_drift.png" width="57" height="35"/>
 </tile>
 <tile id="116" type="cemetery_candle_knot">
  <properties><property name="foot_x" type="int" value="16"/><property name="foot_y" type="int" value="20"/></properties>
  <image source="props/cemetery_candle_knot.png" width="32" height="22"/>
 </tile>
 <tile id="117" type="cemetery_candles">
  <properties><property name="foot_x" type="int" value="39"/><property name="foot_y" type="int" value="37"/></properties>
  <image source="props/cemetery_candles.png" width="75" height="42"/>
 </tile>
 <tile id="118" type="cemetery_catafalque">
  <properties><property name="foot_x" type="int" value="44"/><property name="foot_y" type="int" value="105"/></properties>
  <image source="props/cemetery_catafalque.png" width="88" height="108"/>
 </tile>
 <tile id="119" type="cemetery_chapel_arched">
  <properties><property name="foot_x" type="int" value="39"/><property name="foot_y" type="int" value="103"/></properties>
  <image source="props/cemetery_chapel_arched.png" width="79" height="106"/>
 </tile>
 <tile id="120" type="cemetery_chapel_domed">
  <properties><property name="foot_x" type="int" value="42"/><property name="foot_y" type="int" value="109"/></properties>
  <image source="props/cemetery_chapel_domed.png" width="84" height="113"/>
 </tile>
 <tile id="121" type="cemetery_cypress">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="148"/></properties>
  <image source="props/cemetery_cypress.png" width="39" height="155"/>
 </tile>
 <tile id="122" type="cemetery_grave">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="44"/></properties>
  <image source="props/cemetery_grave.png" width="31" height="47"/>
 </tile>
 <tile id="123" type="cemetery_grave_open">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="42"/></properties>
  <image source="props/cemetery_grave_open.png" width="48" height="49"/>
 </tile>
 <tile id="124" type="cemetery_lamp">
  <properties><property name="foot_x" type="int" value="12"/><property name="foot_y" type="int" value="78"/></properties>
  <image source="props/cemetery_lamp.png" width="24" height="81"/>
 </tile>
 <tile id="125" type="cemetery_ledger">
  <properties><property name="foot_x" type="int" value="16"/><property name="foot_y" type="int" value="12"/></properties>
  <image source="props/cemetery_ledger.png" width="32" height="23"/>
 </tile>
 <tile id="126" type="cemetery_mosaic">
  <properties><property name="foot_x" type="int" value="125"/><property name="foot_y" type="int" value="74"/></properties>
  <image source="props/cemetery_mosaic.png" width="248" height="149"/>
 </tile>
 <tile id="127" type="cemetery_parents">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="51"/></properties>
  <image source="props/cemetery_parents.png" width="59" height="55"/>
 </tile>
 <tile id="128" type="cemetery_propylaea">
  <properties><property name="foot_x" type="int" value="128"/><property name="foot_y" type="int" value="170"/></properties>
  <image source="props/cemetery_propylaea.png" width="257" height="174"/>
 </tile>
 <tile id="129" type="cemetery_tumulus">
  <properties><property name="foot_x" type="int" value="51"/><property name="foot_y" type="int" value="104"/></properties>
  <image source="props/cemetery_tumulus.png" width="104" height="110"/>
 </tile>
 <tile id="130" type="cemetery_wall">
  <properties><property name="foot_x" type="int" value="35"/><property name="foot_y" type="int" value="39"/></properties>
  <image source="props/cemetery_wall.png" width="71" height="42"/>
 </tile>
 <tile id="131" type="cemetery_wax">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="11"/></properties>
  <image source="props/cemetery_wax.png" width="48" height="22"/>
 </tile>
 <tile id="132" type="cerknica_cauldron">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="48"/></properties>
  <image source="props/cerknica_cauldron.png" width="47" height="52"/>
 </tile>
 <tile id="133" type="cerknica_drevak">
  <properties><property name="foot_x" type="int" value="46"/><property name="foot_y" type="int" value="32"/></properties>
  <image source="props/cerknica_drevak.png" width="96" height="37"/>
 </tile>
 <tile id="134" type="cerknica_grimoire">
  <properties><property name="foot_x" type="int" value="37"/><property name="foot_y" type="int" value="67"/></properties>
  <image source="props/cerknica_grimoire.png" width="70" height="71"/>
 </tile>
 <tile id="135" type="cerknica_herb_rack">
  <properties><property name="foot_x" type="int" value="33"/><property name="foot_y" type="int" value="53"/></properties>
  <image source="props/cerknica_herb_rack.png" width="70" height="57"/>
 </tile>
 <tile id="136" type="cerknica_hut">
  <properties><property name="foot_x" type="int" value="63"/><property name="foot_y" type="int" value="119"/></properties>
  <image source="props/cerknica_hut.png" width="125" height="124"/>
 </tile>
 <tile id="137" type="cerknica_landmark">
  <properties><property name="foot_x" type="int" value="75"/><property name="foot_y" type="int" value="173"/></properties>
  <image source="props/cerknica_landmark.png" width="159" height="179"/>
 </tile>
 <tile id="138" type="cerknica_secret">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="30"/></properties>
  <image source="props/cerknica_secret.png" width="38" height="33"/>
 </tile>
 <tile id="139" type="cerknica_sinkhole">
  <properties><property name="foot_x" type="int" value="40"/><property name="foot_y" type="int" value="38"/></properties>
  <image source="props/cerknica_sinkhole.png" width="80" height="48"/>
 </tile>
 <tile id="140" type="cerknica_stall">
  <properties><property name="foot_x" type="int" value="49"/><property name="foot_y" type="int" value="92"/></properties>
  <image source="props/cerknica_stall.png" width="102" height="98"/>
 </tile>
 <tile id="141" type="chest">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="28"/></properties>
  <image source="props/chest.png" width="39" height="31"/>
 </tile>
 <tile id="142" type="church">
  <properties><property name="foot_x" type="int" value="83"/><property name="foot_y" type="int" value="143"/></properties>
  <image source="props/church.png" width="164" height="150"/>
 </tile>
 <tile id="143" type="city_barrier">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="24"/></properties>
  <image source="props/city_barrier.png" width="44" height="29"/>
 </tile>
 <tile id="144" type="city_belongings">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="22"/></properties>
  <image source="props/city_belongings.png" width="40" height="25"/>
 </tile>
 <tile id="145" type="city_billboard">
  <properties><property name="foot_x" type="int" value="50"/><property name="foot_y" type="int" value="95"/></properties>
  <image source="props/city_billboard.png" width="94" height="99"/>
 </tile>
 <tile id="146" type="city_block">
  <properties><property name="foot_x" type="int" value="64"/><property name="foot_y" type="int" value="172"/></properties>
  <image source="props/city_block.png" width="129" height="180"/>
 </tile>
 <tile id="147" type="city_bus">
  <properties><property name="foot_x" type="int" value="77"/><property name="foot_y" type="int" value="70"/></properties>
  <image source="props/city_bus.png" width="160" height="75"/>
 </tile>
 <tile id="148" type="city_bus_stop">
  <properties><property name="foot_x" type="int" value="48"/><property name="foot_y" type="int" value="82"/></properties>
  <image source="props/city_bus_stop.png" width="102" height="86"/>
 </tile>
 <tile id="149" type="city_cable_box">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="34"/></properties>
  <image source="props/city_cable_box.png" width="42" height="38"/>
 </tile>
 <tile id="150" type="city_collapse">
  <properties><property name="foot_x" type="int" value="76"/><property name="foot_y" type="int" value="105"/></properties>
  <image source="props/city_collapse.png" width="149" height="112"/>
 </tile>
 <tile id="151" type="city_cone">
  <properties><property name="foot_x" type="int" value="10"/><property name="foot_y" type="int" value="17"/></properties>
  <image source="props/city_cone.png" width="20" height="20"/>
 </tile>
 <tile id="152" type="city_crack">
  <properties><property name="foot_x" type="int" value="9"/><property name="foot_y" type="int" value="4"/></properties>
  <image source="props/city_crack.png" width="19" height="9"/>
 </tile>
 <tile id="153" type="city_fringe">
  <properties><property name="foot_x" type="int" value="10"/><property name="foot_y" type="int" value="11"/></properties>
  <image source="props/city_fringe.png" width="20" height="13"/>
 </tile>
 <tile id="154" type="city_glass">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="21"/></properties>
  <image source="props/city_glass.png" width="31" height="27"/>
 </tile>
 <tile id="155" type="city_kiosk">
  <properties><property name="foot_x" type="int" value="38"/><property name="foot_y" type="int" value="77"/></properties>
  <image source="props/city_kiosk.png" width="74" height="80"/>
 </tile>
 <tile id="156" type="city_litter">
  <properties><property name="foot_x" type="int" value="8"/><property name="foot_y" type="int" value="8"/></properties>
  <image source="props/city_litter.png" width="17" height="13"/>
 </tile>
 <tile id="157" type="city_markings">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="10"/></properties>
  <image source="props/city_markings.png" width="44" height="20"/>
 </tile>
 <tile id="158" type="city_moss">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="7"/></properties>
  <image source="props/city_moss.png" width="36" height="16"/>
 </tile>
 <tile id="159" type="city_skip">
  <properties><property name="foot_x" type="int" value="31"/><property name="foot_y" type="int" value="43"/></properties>
  <image source="props/city_skip.png" width="61" height="46"/>
 </tile>
 <tile id="160" type="city_slab">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="20"/></properties>
  <image source="props/city_slab.png" width="39" height="25"/>
 </tile>
 <tile id="161" type="city_street_light">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="102"/></properties>
  <image source="props/city_street_light.png" width="44" height="105"/>
 </tile>
 <tile id="162" type="city_sumac">
  <properties><property name="foot_x" type="int" value="31"/><property name="foot_y" type="int" value="82"/></properties>
  <image source="props/city_sumac.png" width="61" height="87"/>
 </tile>
 <tile id="163" type="city_thicket">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="33"/></properties>
  <image source="props/city_thicket.png" width="40" height="38"/>
 </tile>
 <tile id="164" type="city_tower">
  <properties><property name="foot_x" type="int" value="44"/><property name="foot_y" type="int" value="195"/></properties>
  <image source="props/city_tower.png" width="96" height="205"/>
 </tile>
 <tile id="165" type="city_traffic_light">
  <properties><property name="foot_x" type="int" value="10"/><property name="foot_y" type="int" value="93"/></properties>
  <image source="props/city_traffic_light.png" width="45" height="99"/>
 </tile>
 <tile id="166" type="city_tree">
  <properties><property name="foot_x" type="int" value="38"/><property name="foot_y" type="int" value="100"/></properties>
  <image source="props/city_tree.png" width="77" height="107"/>
 </tile>
 <tile id="167" type="city_trolley">
  <properties><property name="foot_x" type="int" value="26"/><property name="foot_y" type="int" value="32"/></properties>
  <image source="props/city_trolley.png" width="41" height="35"/>
 </tile>
 <tile id="168" type="city_weeds">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="14"/></properties>
  <image source="props/city_weeds.png" width="15" height="15"/>
 </tile>
 <tile id="169" type="coast_agave">
  <properties><property name="foot_x" type="int" value="26"/><property name="foot_y" type="int" value="27"/></properties>
  <image source="props/coast_agave.png" width="53" height="30"/>
 </tile>
 <tile id="170" type="coast_agave_bloom">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="96"/></properties>
  <image source="props/coast_agave_bloom.png" width="51" height="99"/>
 </tile>
 <tile id="171" type="coast_anchor">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="60"/></properties>
  <image source="props/coast_anchor.png" width="57" height="66"/>
 </tile>
 <tile id="172" type="coast_buoy">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="64"/></properties>
  <image source="props/coast_buoy.png" width="41" height="70"/>
 </tile>
 <tile id="173" type="coast_crab">
  <properties><property name="foot_x" type="int" value="11"/><property name="foot_y" type="int" value="13"/></properties>
  <image source="props/coast_crab.png" width="20" height="15"/>
 </tile>
 <tile id="174" type="coast_cypress">
  <properties><property name="foot_x" type="int" value="16"/><property name="foot_y" type="int" value="122"/></properties>
  <image source="props/coast_cypress.png" width="33" height="128"/>
 </tile>
 <tile id="175" type="coast_dune">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="25"/></properties>
  <image source="props/coast_dune.png" width="58" height="30"/>
 </tile>
 <tile id="176" type="coast_float">
  <properties><property name="foot_x" type="int" value="12"/><property name="foot_y" type="int" value="29"/></properties>
  <image source="props/coast_float.png" width="24" height="35"/>
 </tile>
 <tile id="177" type="coast_grit">
  <properties><property name="foot_x" type="int" value="5"/><property name="foot_y" type="int" value="4"/></properties>
  <image source="props/coast_grit.png" width="11" height="7"/>
 </tile>
 <tile id="178" type="coast_hull">
  <properties><property name="foot_x" type="int" value="64"/><property name="foot_y" type="int" value="103"/></properties>
  <image source="props/coast_hull.png" width="124" height="109"/>
 </tile>
 <tile id="179" type="coast_kazun">
  <properties><property name="foot_x" type="int" value="44"/><property name="foot_y" type="int" value="97"/></properties>
  <image source="props/coast_kazun.png" width="89" height="107"/>
 </tile>
 <tile id="180" type="coast_lavender">
  <properties><property name="foot_x" type="int" value="14"/><property name="foot_y" type="int" value="21"/></properties>
  <image source="props/coast_lavender.png" width="28" height="23"/>
 </tile>
 <tile id="181" type="coast_marram">
  <properties><property name="foot_x" type="int" value="8"/><property name="foot_y" type="int" value="14"/></properties>
  <image source="props/coast_marram.png" width="16" height="14"/>
 </tile>
 <tile id="182" type="coast_nets">
  <properties><property name="foot_x" type="int" value="41"/><property name="foot_y" type="int" value="72"/></properties>
  <image source="props/coast_nets.png" width="84" height="78"/>
 </tile>
 <tile id="183" type="coast_olive">
  <properties><property name="foot_x" type="int" value="45"/><property name="foot_y" type="int" value="84"/></properties>
  <image source="props/coast_olive.png" width="90" height="90"/>
 </tile>
 <tile id="184" type="coast_pine">
  <properties><property name="foot_x" type="int" value="56"/><property name="foot_y" type="int" value="128"/></properties>
  <image source="props/coast_pine.png" width="119" height="134"/>
 </tile>
 <tile id="185" type="coast_ripple">
  <properties><property name="foot_x" type="int" value="9"/><property name="foot_y" type="int" value="3"/></properties>
  <image source="props/coast_ripple.png" width="17" height="6"/>
 </tile>
 <tile id="186" type="coast_salt">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="37"/></properties>
  <image source="props/coast_salt.png" width="59" height="43"/>
 </tile>
 <tile id="187" type="coast_shells">
  <properties><property name="foot_x" type="int" value="14"/><property name="foot_y" type="int" value="14"/></properties>
  <image source="props/coast_shells.png" width="31" height="20"/>
 </tile>
 <tile id="188" type="coast_starfish">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="5"/></properties>
  <image source="props/coast_starfish.png" width="12" height="9"/>
 </tile>
 <tile id="189" type="coast_stash">
  <properties><property name="foot_x" type="int" value="44"/><property name="foot_y" type="int" value="75"/></properties>
  <image source="props/coast_stash.png" width="89" height="83"/>
 </tile>
 <tile id="190" type="coast_whale">
  <properties><property name="foot_x" type="int" value="87"/><property name="foot_y" type="int" value="79"/></properties>
  <image source="props/coast_whale.png" width="170" height="84"/>
 </tile>
 <tile id="191" type="coast_wrack">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="3"/></properties>
  <image source="props/coast_wrack.png" width="14" height="7"/>
 </tile>
 <tile id="192" type="cobbles">
  <properties><property name="foot_x" type="int" value="14"/><property name="foot_y" type="int" value="11"/></properties>
  <image source="props/cobbles.png" width="30" height="22"/>
 </tile>
 <tile id="193" type="cobweb">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="35"/></properties>
  <image source="props/cobweb.png" width="34" height="35"/>
 </tile>
 <tile id="194" type="compost_heap">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="34"/></properties>
  <image source="props/compost_heap.png" width="38" height="47"/>
 </tile>
 <tile id="195" type="counter">
  <properties><property name="foot_x" type="int" value="42"/><property name="foot_y" type="int" value="50"/></properties>
  <image source="props/counter.png" width="84" height="55"/>
 </tile>
 <tile id="196" type="crack">
  <properties><property name="foot_x" type="int" value="9"/><property name="foot_y" type="int" value="3"/></properties>
  <image source="props/crack.png" width="15" height="6"/>
 </tile>
 <tile id="197" type="crater_brazier">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="72"/></properties>
  <image source="props/crater_brazier.png" width="40" height="76"/>
 </tile>
 <tile id="198" type="crater_calf">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="49"/></properties>
  <image source="props/crater_calf.png" width="64" height="53"/>
 </tile>
 <tile id="199" type="crater_chest">
  <properties><property name="foot_x" type="int" value="33"/><property name="foot_y" type="int" value="38"/></properties>
  <image source="props/crater_chest.png" width="68" height="44"/>
 </tile>
 <tile id="200" type="crater_claws">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="18"/></properties>
  <image source="props/crater_claws.png" width="46" height="32"/>
 </tile>
 <tile id="201" type="crater_cone">
  <properties><property name="foot_x" type="int" value="131"/><property name="foot_y" type="int" value="173"/></properties>
  <image source="props/crater_cone.png" width="263" height="181"/>
 </tile>
 <tile id="202" type="crater_engine">
  <properties><property name="foot_x" type="int" value="74"/><property name="foot_y" type="int" value="83"/></properties>
  <image source="props/crater_engine.png" width="148" height="94"/>
 </tile>
 <tile id="203" type="crater_falls">
  <properties><property name="foot_x" type="int" value="79"/><property name="foot_y" type="int" value="119"/></properties>
  <image source="props/crater_falls.png" width="160" height="124"/>
 </tile>
 <tile id="204" type="crater_fissure">
  <properties><property name="foot_x" type="int" value="44"/><property name="foot_y" type="int" value="23"/></properties>
  <image source="props/crater_fissure.png" width="113" height="48"/>
 </tile>
 <tile id="205" type="crater_gold">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="35"/></properties>
  <image source="props/crater_gold.png" width="56" height="40"/>
 </tile>
 <tile id="206" type="crater_nest">
  <properties><property name="foot_x" type="int" value="94"/><property name="foot_y" type="int" value="112"/></properties>
  <image source="props/crater_nest.png" width="192" height="121"/>
 </tile>
 <tile id="207" type="crater_probe">
  <properties><property name="foot_x" type="int" value="35"/><property name="foot_y" type="int" value="69"/></properties>
  <image source="props/crater_probe.png" width="60" height="73"/>
 </tile>
 <tile id="208" type="crater_raft">
  <properties><property name="foot_x" type="int" value="33"/><property name="foot_y" type="int" value="10"/></properties>
  <image source="props/crater_raft.png" width="66" height="23"/>
 </tile>
 <tile id="209" type="crater_rib">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="89"/></properties>
  <image source="props/crater_rib.png" width="48" height="97"/>
 </tile>
 <tile id="210" type="crater_seal">
  <properties><property name="foot_x" type="int" value="125"/><property name="foot_y" type="int" value="73"/></properties>
  <image source="props/crater_seal.png" width="250" height="147"/>
 </tile>
 <tile id="211" type="crater_skull">
  <properties><property name="foot_x" type="int" value="105"/><property name="foot_y" type="int" value="142"/></properties>
  <image source="props/crater_skull.png" width="196" height="150"/>
 </tile>
 <tile id="212" type="crater_spill">
  <properties><property name="foot_x" type="int" value="30"/><property name="foot_y" type="int" value="13"/></properties>
  <image source="props/crater_spill.png" width="59" height="25"/>
 </tile>
 <tile id="213" type="crater_wall">
  <properties><property name="foot_x" type="int" value="128"/><property name="foot_y" type="int" value="167"/></properties>
  <image source="props/crater_wall.png" width="257" height="173"/>
 </tile>
 <tile id="214" type="crates">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="38"/></properties>
  <image source="props/crates.png" width="55" height="43"/>
 </tile>
 <tile id="215" type="crow">
  <properties><property name="foot_x" type="int" value="11"/><property name="foot_y" type="int" value="15"/></properties>
  <image source="props/crow.png" width="24" height="16"/>
 </tile>
 <tile id="216" type="daisies">
  <properties><property name="foot_x" type="int" value="9"/><property name="foot_y" type="int" value="14"/></properties>
  <image source="props/daisies.png" width="18" height="16"/>
 </tile>
 <tile id="217" type="dead_tree">
  <properties><property name="foot_x" type="int" value="40"/><property name="foot_y" type="int" value="101"/></properties>
  <image source="props/dead_tree.png" width="84" height="107"/>
 </tile>
 <tile id="218" type="desert_acacia">
  <properties><property name="foot_x" type="int" value="33"/><property name="foot_y" type="int" value="86"/></properties>
  <image source="props/desert_acacia.png" width="79" height="92"/>
 </tile>
 <tile id="219" type="desert_bell">
  <properties><property name="foot_x" type="int" value="39"/><property name="foot_y" type="int" value="114"/></properties>
  <image source="props/desert_bell.png" width="85" height="121"/>
 </tile>
 <tile id="220" type="desert_cart">
  <properties><property name="foot_x" type="int" value="51"/><property name="foot_y" type="int" value="61"/></properties>
  <image source="props/desert_cart.png" width="101" height="71"/>
 </tile>
 <tile id="221" type="desert_den">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="76"/></properties>
  <image source="props/desert_den.png" width="66" height="82"/>
 </tile>
 <tile id="222" type="desert_fringe">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="11"/></properties>
  <image source="props/desert_fringe.png" width="15" height="13"/>
 </tile>
 <tile id="223" type="desert_grass">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="11"/></properties>
  <image source="props/desert_grass.png" width="15" height="13"/>
 </tile>
 <tile id="224" type="desert_hoodoo">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="105"/></properties>
  <image source="props/desert_hoodoo.png" width="65" height="113"/>
 </tile>
 <tile id="225" type="desert_pan">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="9"/></properties>
  <image source="props/desert_pan.png" width="39" height="18"/>
 </tile>
 <tile id="226" type="desert_pear">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="41"/></properties>
  <image source="props/desert_pear.png" width="46" height="44"/>
 </tile>
 <tile id="227" type="desert_poplar">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="111"/></properties>
  <image source="props/desert_poplar.png" width="48" height="117"/>
 </tile>
 <tile id="228" type="desert_pump">
  <properties><property name="foot_x" type="int" value="55"/><property name="foot_y" type="int" value="66"/></properties>
  <image source="props/desert_pump.png" width="103" height="74"/>
 </tile>
 <tile id="229" type="desert_ribs">
  <properties><property name="foot_x" type="int" value="31"/><property name="foot_y" type="int" value="28"/></properties>
  <image source="props/desert_ribs.png" width="68" height="35"/>
 </tile>
 <tile id="230" type="desert_ripple">
  <properties><property name="foot_x" type="int" value="11"/><property name="foot_y" type="int" value="3"/></properties>
  <image source="props/desert_ripple.png" width="22" height="8"/>
 </tile>
 <tile id="231" type="desert_roof">
  <properties><property name="foot_x" type="int" value="75"/><property name="foot_y" type="int" value="90"/></properties>
  <image source="props/desert_roof.png" width="155" height="96"/>
 </tile>
 <tile id="232" type="desert_salt">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="20"/></properties>
  <image source="props/desert_salt.png" width="39" height="25"/>
 </tile>
 <tile id="233" type="desert_sand_heap">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="35"/></properties>
  <image source="props/desert_sand_heap.png" width="44" height="40"/>
 </tile>
 <tile id="234" type="desert_stones">
  <properties><property name="foot_x" type="int" value="5"/><property name="foot_y" type="int" value="4"/></properties>
  <image source="props/desert_stones.png" width="14" height="7"/>
 </tile>
 <tile id="235" type="desert_stork_pole">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="124"/></properties>
  <image source="props/desert_stork_pole.png" width="42" height="130"/>
 </tile>
 <tile id="236" type="desert_sunflowers">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="49"/></properties>
  <image source="props/desert_sunflowers.png" width="44" height="51"/>
 </tile>
 <tile id="237" type="desert_sweep">
  <properties><property name="foot_x" type="int" value="48"/><property name="foot_y" type="int" value="110"/></properties>
  <image source="props/desert_sweep.png" width="98" height="117"/>
 </tile>
 <tile id="238" type="desert_tumbleweed">
  <properties><property name="foot_x" type="int" value="12"/><property name="foot_y" type="int" value="18"/></properties>
  <image source="props/desert_tumbleweed.png" width="26" height="20"/>
 </tile>
 <tile id="239" type="desk">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="45"/></properties>
  <image source="props/desk.png" width="57" height="48"/>
 </tile>
 <tile id="240" type="doorway">
  <properties><property name="foot_x" type="int" value="26"/><property name="foot_y" type="int" value="48"/></properties>
  <image source="props/doorway.png" width="50" height="65"/>
 </tile>
 <tile id="241" type="dresser">
  <properties><property name="foot_x" type="int" value="26"/><property name="foot_y" type="int" value="70"/></properties>
  <image source="props/dresser.png" width="53" height="72"/>
 </tile>
 <tile id="242" type="fence">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="23"/></properties>
  <image source="props/fence.png" width="39" height="26"/>
 </tile>
 <tile id="243" type="fern">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="21"/></properties>
  <image source="props/fern.png" width="38" height="24"/>
 </tile>
 <tile id="244" type="find_airdrop">
  <properties><property name="foot_x" type="int" value="44"/><property name="foot_y" type="int" value="101"/></properties>
  <image source="props/find_airdrop.png" width="71" height="106"/>
 </tile>
 <tile id="245" type="find_amphorae">
  <properties><property name="foot_x" type="int" value="47"/><property name="foot_y" type="int" value="74"/></properties>
  <image source="props/find_amphorae.png" width="97" height="83"/>
 </tile>
 <tile id="246" type="find_bathyscaphe">
  <properties><property name="foot_x" type="int" value="45"/><property name="foot_y" type="int" value="97"/></properties>
  <image source="props/find_bathyscaphe.png" width="96" height="103"/>
 </tile>
 <tile id="247" type="find_boots">
  <properties><property name="foot_x" type="int" value="11"/><property name="foot_y" type="int" value="15"/></properties>
  <image source="props/find_boots.png" width="24" height="19"/>
 </tile>
 <tile id="248" type="find_bottles">
  <properties><property name="foot_x" type="int" value="8"/><property name="foot_y" type="int" value="15"/></properties>
  <image source="props/find_bottles.png" width="24" height="21"/>
 </tile>
 <tile id="249" type="find_candles">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="13"/></properties>
  <image source="props/find_candles.png" width="14" height="16"/>
 </tile>
 <tile id="250" type="find_carriage">
  <properties><property name="foot_x" type="int" value="76"/><property name="foot_y" type="int" value="81"/></properties>
  <image source="props/find_carriage.png" width="151" height="92"/>
 </tile>
 <tile id="251" type="find_cask">
  <properties><property name="foot_x" type="int" value="30"/><property name="foot_y" type="int" value="72"/></properties>
  <image source="props/find_cask.png" width="81" height="79"/>
 </tile>
 <tile id="252" type="find_chapel">
  <properties><property name="foot_x" type="int" value="41"/><property name="foot_y" type="int" value="141"/></properties>
  <image source="props/find_chapel.png" width="105" height="152"/>
 </tile>
 <tile id="253" type="find_dormouser">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="74"/></properties>
  <image source="props/find_dormouser.png" width="78" height="79"/>
 </tile>
 <tile id="254" type="find_farmhouse">
  <properties><property name="foot_x" type="int" value="65"/><property name="foot_y" type="int" value="118"/></properties>
  <image source="props/find_farmhouse.png" width="134" height="127"/>
 </tile>
 <tile id="255" type="find_fico">
  <properties><property name="foot_x" type="int" value="58"/><property name="foot_y" type="int" value="80"/></properties>
  <image source="props/find_fico.png" width="119" height="90"/>
 </tile>
 <tile id="256" type="find_goldhorn">
  <properties><property name="foot_x" type="int" value="43"/><property name="foot_y" type="int" value="90"/></properties>
  <image source="props/find_goldhorn.png" width="74" height="99"/>
 </tile>
 <tile id="257" type="find_hospital">
  <properties><property name="foot_x" type="int" value="66"/><property name="foot_y" type="int" value="102"/></properties>
  <image source="props/find_hospital.png" width="120" height="109"/>
 </tile>
 <tile id="258" type="find_kennel">
  <properties><property name="foot_x" type="int" value="44"/><property name="foot_y" type="int" value="52"/></properties>
  <image source="props/find_kennel.png" width="80" height="61"/>
 </tile>
 <tile id="259" type="find_kurent">
  <properties><property name="foot_x" type="int" value="62"/><property name="foot_y" type="int" value="94"/></properties>
  <image source="props/find_kurent.png" width="126" height="104"/>
 </tile>
 <tile id="260" type="find_lift">
  <properties><property name="foot_x" type="int" value="49"/><property name="foot_y" type="int" value="88"/></properties>
  <image source="props/find_lift.png" width="88" height="95"/>
 </tile>
 <tile id="261" type="find_marker">
  <properties><property name="foot_x" type="int" value="10"/><property name="foot_y" type="int" value="32"/></properties>
  <image source="props/find_marker.png" width="24" height="36"/>
 </tile>
 <tile id="262" type="find_mlekomat">
  <properties><property name="foot_x" type="int" value="35"/><property name="foot_y" type="int" value="97"/></properties>
  <image source="props/find_mlekomat.png" width="83" height="105"/>
 </tile>
 <tile id="263" type="find_peddler">
  <properties><property name="foot_x" type="int" value="57"/><property name="foot_y" type="int" value="89"/></properties>
  <image source="props/find_peddler.png" width="118" height="100"/>
 </tile>
 <tile id="264" type="find_pensive">
  <properties><property name="foot_x" type="int" value="26"/><property name="foot_y" type="int" value="99"/></properties>
  <image source="props/find_pensive.png" width="52" height="106"/>
 </tile>
 <tile id="265" type="find_perkmandeljc">
  <properties><property name="foot_x" type="int" value="36"/><property name="foot_y" type="int" value="64"/></properties>
  <image source="props/find_perkmandeljc.png" width="71" height="70"/>
 </tile>
 <tile id="266" type="find_plane">
  <properties><property name="foot_x" type="int" value="57"/><property name="foot_y" type="int" value="97"/></properties>
  <image source="props/find_plane.png" width="116" height="105"/>
 </tile>
 <tile id="267" type="find_planks">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="10"/></properties>
  <image source="props/find_planks.png" width="35" height="16"/>
 </tile>
 <tile id="268" type="find_post_bike">
  <properties><property name="foot_x" type="int" value="43"/><property name="foot_y" type="int" value="76"/></properties>
  <image source="props/find_post_bike.png" width="87" height="86"/>
 </tile>
 <tile id="269" type="find_safe">
  <properties><property name="foot_x" type="int" value="45"/><property name="foot_y" type="int" value="70"/></properties>
  <image source="props/find_safe.png" width="97" height="78"/>
 </tile>
 <tile id="270" type="find_sandbags">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="29"/></properties>
  <image source="props/find_sandbags.png" width="58" height="34"/>
 </tile>
 <tile id="271" type="find_still">
  <properties><property name="foot_x" type="int" value="49"/><property name="foot_y" type="int" value="73"/></properties>
  <image source="props/find_still.png" width="107" height="83"/>
 </tile>
 <tile id="272" type="find_stones">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="21"/></properties>
  <image source="props/find_stones.png" width="40" height="26"/>
 </tile>
 <tile id="273" type="find_suitcase">
  <properties><property name="foot_x" type="int" value="12"/><property name="foot_y" type="int" value="17"/></properties>
  <image source="props/find_suitcase.png" width="29" height="20"/>
 </tile>
 <tile id="274" type="find_tarok">
  <properties><property name="foot_x" type="int" value="54"/><property name="foot_y" type="int" value="68"/></properties>
  <image source="props/find_tarok.png" width="111" height="77"/>
 </tile>
 <tile id="275" type="find_watchtower">
  <properties><property name="foot_x" type="int" value="43"/><property name="foot_y" type="int" value="156"/></properties>
  <image source="props/find_watchtower.png" width="83" height="162"/>
 </tile>
 <tile id="276" type="forest_anthill">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="33"/></properties>
  <image source="props/forest_anthill.png" width="43" height="40"/>
 </tile>
 <tile id="277" type="forest_bear_shrine">
  <properties><property name="foot_x" type="int" value="31"/><property name="foot_y" type="int" value="87"/></properties>
  <image source="props/forest_bear_shrine.png" width="63" height="94"/>
 </tile>
 <tile id="278" type="forest_bilberry">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="17"/></properties>
  <image source="props/forest_bilberry.png" width="35" height="20"/>
 </tile>
 <tile id="279" type="forest_bracket">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="44"/></properties>
  <image source="props/forest_bracket.png" width="38" height="49"/>
 </tile>
 <tile id="280" type="forest_charcoal_fire">
  <properties><property name="foot_x" type="int" value="49"/><property name="foot_y" type="int" value="68"/></properties>
  <image source="props/forest_charcoal_fire.png" width="81" height="77"/>
 </tile>
 <tile id="281" type="forest_clawed">
  <properties><property name="foot_x" type="int" value="51"/><property name="foot_y" type="int" value="130"/></properties>
  <image source="props/forest_clawed.png" width="102" height="137"/>
 </tile>
 <tile id="282" type="forest_cone">
  <properties><property name="foot_x" type="int" value="4"/><property name="foot_y" type="int" value="3"/></properties>
  <image source="props/forest_cone.png" width="9" height="6"/>
 </tile>
 <tile id="283" type="forest_cushion">
  <properties><property name="foot_x" type="int" value="8"/><property name="foot_y" type="int" value="10"/></properties>
  <image source="props/forest_cushion.png" width="16" height="13"/>
 </tile>
 <tile id="284" type="forest_fallen">
  <properties><property name="foot_x" type="int" value="49"/><property name="foot_y" type="int" value="35"/></properties>
  <image source="props/forest_fallen.png" width="95" height="40"/>
 </tile>
 <tile id="285" type="forest_fir">
  <properties><property name="foot_x" type="int" value="55"/><property name="foot_y" type="int" value="177"/></properties>
  <image source="props/forest_fir.png" width="103" height="184"/>
 </tile>
 <tile id="286" type="forest_foxfire">
  <properties><property name="foot_x" type="int" value="16"/><property name="foot_y" type="int" value="25"/></properties>
  <image source="props/forest_foxfire.png" width="34" height="31"/>
 </tile>
 <tile id="287" type="forest_high_seat">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="117"/></properties>
  <image source="props/forest_high_seat.png" width="59" height="127"/>
 </tile>
 <tile id="288" type="forest_hollow">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="81"/></properties>
  <image source="props/forest_hollow.png" width="70" height="88"/>
 </tile>
 <tile id="289" type="forest_karst">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="36"/></properties>
  <image source="props/forest_karst.png" width="51" height="42"/>
 </tile>
 <tile id="290" type="forest_needles">
  <properties><property name="foot_x" type="int" value="4"/><property name="foot_y" type="int" value="4"/></properties>
  <image source="props/forest_needles.png" width="10" height="9"/>
 </tile>
 <tile id="291" type="forest_ramsons">
  <properties><property name="foot_x" type="int" value="10"/><property name="foot_y" type="int" value="18"/></properties>
  <image source="props/forest_ramsons.png" width="21" height="19"/>
 </tile>
 <tile id="292" type="forest_resin">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="64"/></properties>
  <image source="props/forest_resin.png" width="41" height="70"/>
 </tile>
 <tile id="293" type="forest_root">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="7"/></properties>
  <image source="props/forest_root.png" width="31" height="10"/>
 </tile>
 <tile id="294" type="forest_tuft">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="6"/></properties>
  <image source="props/forest_tuft.png" width="15" height="6"/>
 </tile>
 <tile id="295" type="forest_young_fir">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="103"/></properties>
  <image source="props/forest_young_fir.png" width="71" height="111"/>
 </tile>
 <tile id="296" type="fountain">
  <properties><property name="foot_x" type="int" value="38"/><property name="foot_y" type="int" value="77"/></properties>
  <image source="props/fountain.png" width="79" height="83"/>
 </tile>
 <tile id="297" type="fringe">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="10"/></properties>
  <image source="props/fringe.png" width="14" height="11"/>
 </tile>
 <tile id="298" type="frozen_aurora">
  <properties><property name="foot_x" type="int" value="125"/><property name="foot_y" type="int" value="161"/></properties>
  <image source="props/frozen_aurora.png" width="250" height="162"/>
 </tile>
 <tile id="299" type="frozen_crag">
  <properties><property name="foot_x" type="int" value="100"/><property name="foot_y" type="int" value="120"/></properties>
  <image source="props/frozen_crag.png" width="197" height="129"/>
 </tile>
 <tile id="300" type="frozen_fang">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="88"/></properties>
  <image source="props/frozen_fang.png" width="47" height="94"/>
 </tile>
 <tile id="301" type="frozen_lantern">
  <properties><property name="foot_x" type="int" value="16"/><property name="foot_y" type="int" value="59"/></properties>
  <image source="props/frozen_lantern.png" width="42" height="65"/>
 </tile>
 <tile id="302" type="frozen_logbook">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="53"/></properties>
  <image source="props/frozen_logbook.png" width="48" height="59"/>
 </tile>
 <tile id="303" type="frozen_piton">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="99"/></properties>
  <image source="props/frozen_piton.png" width="60" height="103"/>
 </tile>
 <tile id="304" type="frozen_print">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="24"/></properties>
  <image source="props/frozen_print.png" width="69" height="43"/>
 </tile>
 <tile id="305" type="frozen_ridge">
  <properties><property name="foot_x" type="int" value="123"/><property name="foot_y" type="int" value="138"/></properties>
  <image source="props/frozen_ridge.png" width="246" height="146"/>
 </tile>
 <tile id="306" type="frozen_rink">
  <properties><property name="foot_x" type="int" value="125"/><property name="foot_y" type="int" value="73"/></properties>
  <image source="props/frozen_rink.png" width="250" height="146"/>
 </tile>
 <tile id="307" type="frozen_sheet">
  <properties><property name="foot_x" type="int" value="50"/><property name="foot_y" type="int" value="24"/></properties>
  <image source="props/frozen_sheet.png" width="100" height="53"/>
 </tile>
 <tile id="308" type="frozen_sledge">
  <properties><property name="foot_x" type="int" value="42"/><property name="foot_y" type="int" value="31"/></properties>
  <image source="props/frozen_sledge.png" width="83" height="37"/>
 </tile>
 <tile id="309" type="frozen_station">
  <properties><property name="foot_x" type="int" value="54"/><property name="foot_y" type="int" value="104"/></properties>
  <image source="props/frozen_station.png" width="110" height="110"/>
 </tile>
 <tile id="310" type="frozen_throne">
  <properties><property name="foot_x" type="int" value="74"/><property name="foot_y" type="int" value="163"/></properties>
  <image source="props/frozen_throne.png" width="148" height="168"/>
 </tile>
 <tile id="311" type="frozen_triglav">
  <properties><property name="foot_x" type="int" value="131"/><property name="foot_y" type="int" value="160"/></properties>
  <image source="props/frozen_triglav.png" width="262" height="168"/>
 </tile>
 <tile id="312" type="frozen_waterfall">
  <properties><property name="foot_x" type="int" value="102"/><property name="foot_y" type="int" value="160"/></properties>
  <image source="props/frozen_waterfall.png" width="204" height="167"/>
 </tile>
 <tile id="313" type="gentians">
  <properties><property name="foot_x" type="int" value="8"/><property name="foot_y" type="int" value="12"/></properties>
  <image source="props/gentians.png" width="16" height="14"/>
 </tile>
 <tile id="314" type="gorenjska_arcade">
  <properties><property name="foot_x" type="int" value="64"/><property name="foot_y" type="int" value="129"/></properties>
  <image source="props/gorenjska_arcade.png" width="126" height="133"/>
 </tile>
 <tile id="315" type="gorenjska_barrow">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="24"/></properties>
  <image source="props/gorenjska_barrow.png" width="53" height="28"/>
 </tile>
 <tile id="316" type="gorenjska_block">
  <properties><property name="foot_x" type="int" value="80"/><property name="foot_y" type="int" value="129"/></properties>
  <image source="props/gorenjska_block.png" width="160" height="135"/>
 </tile>
 <tile id="317" type="gorenjska_burgher">
  <properties><property name="foot_x" type="int" value="56"/><property name="foot_y" type="int" value="140"/></properties>
  <image source="props/gorenjska_burgher.png" width="127" height="146"/>
 </tile>
 <tile id="318" type="gorenjska_burgher_empty">
  <properties><property name="foot_x" type="int" value="56"/><property name="foot_y" type="int" value="140"/></properties>
  <image source="props/gorenjska_burgher_empty.png" width="127" height="146"/>
 </tile>
 <tile id="319" type="gorenjska_chalet">
  <properties><property name="foot_x" type="int" value="73"/><property name="foot_y" type="int" value="124"/></properties>
  <image source="props/gorenjska_chalet.png" width="146" height="130"/>
 </tile>
 <tile id="320" type="gorenjska_chalet_empty">
  <properties><property name="foot_x" type="int" value="73"/><property name="foot_y" type="int" value="124"/></properties>
  <image source="props/gorenjska_chalet_empty.png" width="146" height="130"/>
 </tile>
 <tile id="321" type="gorenjska_cottage">
  <properties><property name="foot_x" type="int" value="66"/><property name="foot_y" type="int" value="101"/></properties>
  <image source="props/gorenjska_cottage.png" width="130" height="106"/>
 </tile>
 <tile id="322" type="gorenjska_crag">
  <properties><property name="foot_x" type="int" value="44"/><property name="foot_y" type="int" value="92"/></properties>
  <image source="props/gorenjska_crag.png" width="88" height="99"/>
 </tile>
 <tile id="323" type="gorenjska_fence">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="26"/></properties>
  <image source="props/gorenjska_fence.png" width="38" height="29"/>
 </tile>
 <tile id="324" type="gorenjska_fountain">
  <properties><property name="foot_x" type="int" value="39"/><property name="foot_y" type="int" value="97"/></properties>
  <image source="props/gorenjska_fountain.png" width="76" height="101"/>
 </tile>
 <tile id="325" type="gorenjska_haystack">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="68"/></properties>
  <image source="props/gorenjska_haystack.png" width="52" height="73"/>
 </tile>
 <tile id="326" type="gorenjska_hut">
  <properties><property name="foot_x" type="int" value="63"/><property name="foot_y" type="int" value="103"/></properties>
  <image source="props/gorenjska_hut.png" width="122" height="109"/>
 </tile>
 <tile id="327" type="gorenjska_lamp">
  <properties><property name="foot_x" type="int" value="11"/><property name="foot_y" type="int" value="72"/></properties>
  <image source="props/gorenjska_lamp.png" width="35" height="76"/>
 </tile>
 <tile id="328" type="gorenjska_larch">
  <properties><property name="foot_x" type="int" value="37"/><property name="foot_y" type="int" value="119"/></properties>
  <image source="props/gorenjska_larch.png" width="70" height="123"/>
 </tile>
 <tile id="329" type="gorenjska_lodge">
  <properties><property name="foot_x" type="int" value="72"/><property name="foot_y" type="int" value="135"/></properties>
  <image source="props/gorenjska_lodge.png" width="145" height="141"/>
 </tile>
 <tile id="330" type="gorenjska_merchant">
  <properties><property name="foot_x" type="int" value="56"/><property name="foot_y" type="int" value="138"/></properties>
  <image source="props/gorenjska_merchant.png" width="115" height="143"/>
 </tile>
 <tile id="331" type="gorenjska_miner">
  <properties><property name="foot_x" type="int" value="60"/><property name="foot_y" type="int" value="148"/></properties>
  <image source="props/gorenjska_miner.png" width="127" height="154"/>
 </tile>
 <tile id="332" type="gorenjska_miner_empty">
  <properties><property name="foot_x" type="int" value="60"/><property name="foot_y" type="int" value="148"/></properties>
  <image source="props/gorenjska_miner_empty.png" width="127" height="154"/>
 </tile>
 <tile id="333" type="gorenjska_planter">
  <properties><property name="foot_x" type="int" value="14"/><property name="foot_y" type="int" value="26"/></properties>
  <image source="props/gorenjska_planter.png" width="26" height="29"/>
 </tile>
 <tile id="334" type="gorenjska_rowboat">
  <properties><property name="foot_x" type="int" value="39"/><property name="foot_y" type="int" value="21"/></properties>
  <image source="props/gorenjska_rowboat.png" width="77" height="29"/>
 </tile>
 <tile id="335" type="gorenjska_seat">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="28"/></properties>
  <image source="props/gorenjska_seat.png" width="50" height="32"/>
 </tile>
 <tile id="336" type="gorenjska_shell">
  <properties><property name="foot_x" type="int" value="59"/><property name="foot_y" type="int" value="103"/></properties>
  <image source="props/gorenjska_shell.png" width="117" height="109"/>
 </tile>
 <tile id="337" type="gorenjska_stairhouse">
  <properties><property name="foot_x" type="int" value="78"/><property name="foot_y" type="int" value="123"/></properties>
  <image source="props/gorenjska_stairhouse.png" width="149" height="129"/>
 </tile>
 <tile id="338" type="gorenjska_trough">
  <properties><property name="foot_x" type="int" value="39"/><property name="foot_y" type="int" value="44"/></properties>
  <image source="props/gorenjska_trough.png" width="73" height="50"/>
 </tile>
 <tile id="339" type="gorenjska_villa">
  <properties><property name="foot_x" type="int" value="68"/><property name="foot_y" type="int" value="148"/></properties>
  <image source="props/gorenjska_villa.png" width="136" height="153"/>
 </tile>
 <tile id="340" type="gorenjska_wall">
  <properties><property name="foot_x" type="int" value="36"/><property name="foot_y" type="int" value="30"/></properties>
  <image source="props/gorenjska_wall.png" width="73" height="33"/>
 </tile>
 <tile id="341" type="gorenjska_washing">
  <properties><property name="foot_x" type="int" value="44"/><property name="foot_y" type="int" value="58"/></properties>
  <image source="props/gorenjska_washing.png" width="84" height="62"/>
 </tile>
 <tile id="342" type="gostilna">
  <properties><property name="foot_x" type="int" value="84"/><property name="foot_y" type="int" value="129"/></properties>
  <image source="props/gostilna.png" width="166" height="138"/>
 </tile>
 <tile id="343" type="grasslands_apiary">
  <properties><property name="foot_x" type="int" value="42"/><property name="foot_y" type="int" value="73"/></properties>
  <image source="props/grasslands_apiary.png" width="84" height="78"/>
 </tile>
 <tile id="344" type="grasslands_apple">
  <properties><property name="foot_x" type="int" value="50"/><property name="foot_y" type="int" value="101"/></properties>
  <image source="props/grasslands_apple.png" width="105" height="110"/>
 </tile>
 <tile id="345" type="grasslands_buttercups">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="4"/></properties>
  <image source="props/grasslands_buttercups.png" width="12" height="9"/>
 </tile>
 <tile id="346" type="grasslands_clover">
  <properties><property name="foot_x" type="int" value="5"/><property name="foot_y" type="int" value="4"/></properties>
  <image source="props/grasslands_clover.png" width="12" height="7"/>
 </tile>
 <tile id="347" type="grasslands_flax">
  <properties><property name="foot_x" type="int" value="13"/><property name="foot_y" type="int" value="30"/></properties>
  <image source="props/grasslands_flax.png" width="26" height="32"/>
 </tile>
 <tile id="348" type="grasslands_hay">
  <properties><property name="foot_x" type="int" value="14"/><property name="foot_y" type="int" value="21"/></properties>
  <image source="props/grasslands_hay.png" width="28" height="21"/>
 </tile>
 <tile id="349" type="grasslands_hayrack">
  <properties><property name="foot_x" type="int" value="50"/><property name="foot_y" type="int" value="77"/></properties>
  <image source="props/grasslands_hayrack.png" width="99" height="84"/>
 </tile>
 <tile id="350" type="grasslands_haystack">
  <properties><property name="foot_x" type="int" value="36"/><property name="foot_y" type="int" value="96"/></properties>
  <image source="props/grasslands_haystack.png" width="66" height="102"/>
 </tile>
 <tile id="351" type="grasslands_molehill">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="10"/></properties>
  <image source="props/grasslands_molehill.png" width="31" height="15"/>
 </tile>
 <tile id="352" type="grasslands_mowers_fire">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="71"/></properties>
  <image source="props/grasslands_mowers_fire.png" width="60" height="81"/>
 </tile>
 <tile id="353" type="grasslands_mullein">
  <properties><property name="foot_x" type="int" value="11"/><property name="foot_y" type="int" value="43"/></properties>
  <image source="props/grasslands_mullein.png" width="23" height="45"/>
 </tile>
 <tile id="354" type="grasslands_ribcage">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="26"/></properties>
  <image source="props/grasslands_ribcage.png" width="64" height="33"/>
 </tile>
 <tile id="355" type="grasslands_sage">
  <properties><property name="foot_x" type="int" value="10"/><property name="foot_y" type="int" value="26"/></properties>
  <image source="props/grasslands_sage.png" width="19" height="28"/>
 </tile>
 <tile id="356" type="grasslands_skep">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="43"/></properties>
  <image source="props/grasslands_skep.png" width="34" height="47"/>
 </tile>
 <tile id="357" type="grasslands_straw">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="3"/></properties>
  <image source="props/grasslands_straw.png" width="13" height="5"/>
 </tile>
 <tile id="358" type="grasslands_thistle">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="39"/></properties>
  <image source="props/grasslands_thistle.png" width="32" height="42"/>
 </tile>
 <tile id="359" type="grasslands_tractor">
  <properties><property name="foot_x" type="int" value="45"/><property name="foot_y" type="int" value="70"/></properties>
  <image source="props/grasslands_tractor.png" width="95" height="75"/>
 </tile>
 <tile id="360" type="grasslands_yarrow">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="29"/></properties>
  <image source="props/grasslands_yarrow.png" width="29" height="31"/>
 </tile>
 <tile id="361" type="grave">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="49"/></properties>
  <image source="props/grave.png" width="41" height="66"/>
 </tile>
 <tile id="362" type="headstone">
  <properties><property name="foot_x" type="int" value="12"/><property name="foot_y" type="int" value="28"/></properties>
  <image source="props/headstone.png" width="24" height="31"/>
 </tile>
 <tile id="363" type="healer_stall">
  <properties><property name="foot_x" type="int" value="48"/><property name="foot_y" type="int" value="91"/></properties>
  <image source="props/healer_stall.png" width="96" height="97"/>
 </tile>
 <tile id="364" type="hearth">
  <properties><property name="foot_x" type="int" value="31"/><property name="foot_y" type="int" value="75"/></properties>
  <image source="props/hearth.png" width="63" height="78"/>
 </tile>
 <tile id="365" type="holy_corner">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="35"/></properties>
  <image source="props/holy_corner.png" width="34" height="31"/>
 </tile>
 <tile id="366" type="idrija_bolster">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="43"/></properties>
  <image source="props/idrija_bolster.png" width="40" height="47"/>
 </tile>
 <tile id="367" type="idrija_lace_line">
  <properties><property name="foot_x" type="int" value="37"/><property name="foot_y" type="int" value="46"/></properties>
  <image source="props/idrija_lace_line.png" width="72" height="50"/>
 </tile>
 <tile id="368" type="idrija_landmark">
  <properties><property name="foot_x" type="int" value="129"/><property name="foot_y" type="int" value="154"/></properties>
  <image source="props/idrija_landmark.png" width="250" height="160"/>
 </tile>
 <tile id="369" type="idrija_ore_cart">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="35"/></properties>
  <image source="props/idrija_ore_cart.png" width="73" height="42"/>
 </tile>
 <tile id="370" type="idrija_rucksack">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="27"/></properties>
  <image source="props/idrija_rucksack.png" width="49" height="34"/>
 </tile>
 <tile id="371" type="idrija_school">
  <properties><property name="foot_x" type="int" value="63"/><property name="foot_y" type="int" value="130"/></properties>
  <image source="props/idrija_school.png" width="134" height="135"/>
 </tile>
 <tile id="372" type="idrija_shroud">
  <properties><property name="foot_x" type="int" value="50"/><property name="foot_y" type="int" value="95"/></properties>
  <image source="props/idrija_shroud.png" width="93" height="100"/>
 </tile>
 <tile id="373" type="idrija_stall">
  <properties><property name="foot_x" type="int" value="48"/><property name="foot_y" type="int" value="86"/></properties>
  <image source="props/idrija_stall.png" width="96" height="90"/>
 </tile>
 <tile id="374" type="ig_dugout">
  <properties><property name="foot_x" type="int" value="51"/><property name="foot_y" type="int" value="37"/></properties>
  <image source="props/ig_dugout.png" width="95" height="40"/>
 </tile>
 <tile id="375" type="ig_idol">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="82"/></properties>
  <image source="props/ig_idol.png" width="38" height="89"/>
 </tile>
 <tile id="376" type="ig_landmark">
  <properties><property name="foot_x" type="int" value="110"/><property name="foot_y" type="int" value="166"/></properties>
  <image source="props/ig_landmark.png" width="221" height="172"/>
 </tile>
 <tile id="377" type="ig_peat">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="41"/></properties>
  <image source="props/ig_peat.png" width="46" height="44"/>
 </tile>
 <tile id="378" type="ig_pottery">
  <properties><property name="foot_x" type="int" value="58"/><property name="foot_y" type="int" value="109"/></properties>
  <image source="props/ig_pottery.png" width="116" height="114"/>
 </tile>
 <tile id="379" type="ig_secret">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="25"/></properties>
  <image source="props/ig_secret.png" width="30" height="29"/>
 </tile>
 <tile id="380" type="ig_stall">
  <properties><property name="foot_x" type="int" value="49"/><property name="foot_y" type="int" value="86"/></properties>
  <image source="props/ig_stall.png" width="95" height="92"/>
 </tile>
 <tile id="381" type="ig_urns">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="23"/></properties>
  <image source="props/ig_urns.png" width="44" height="28"/>
 </tile>
 <tile id="382" type="ig_wheel">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="54"/></properties>
  <image source="props/ig_wheel.png" width="61" height="58"/>
 </tile>
 <tile id="383" type="inn_chest">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="28"/></properties>
  <image source="props/inn_chest.png" width="39" height="31"/>
 </tile>
 <tile id="384" type="jesenice_anvil">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="33"/></properties>
  <image source="props/jesenice_anvil.png" width="50" height="37"/>
 </tile>
 <tile id="385" type="jesenice_brazier">
  <properties><property name="foot_x" type="int" value="11"/><property name="foot_y" type="int" value="43"/></properties>
  <image source="props/jesenice_brazier.png" width="32" height="46"/>
 </tile>
 <tile id="386" type="jesenice_coils">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="47"/></properties>
  <image source="props/jesenice_coils.png" width="66" height="49"/>
 </tile>
 <tile id="387" type="jesenice_hall">
  <properties><property name="foot_x" type="int" value="76"/><property name="foot_y" type="int" value="134"/></properties>
  <image source="props/jesenice_hall.png" width="150" height="140"/>
 </tile>
 <tile id="388" type="jesenice_hammer">
  <properties><property name="foot_x" type="int" value="42"/><property name="foot_y" type="int" value="93"/></properties>
  <image source="props/jesenice_hammer.png" width="94" height="98"/>
 </tile>
 <tile id="389" type="jesenice_ingots">
  <properties><property name="foot_x" type="int" value="30"/><property name="foot_y" type="int" value="37"/></properties>
  <image source="props/jesenice_ingots.png" width="60" height="41"/>
 </tile>
 <tile id="390" type="jesenice_ladle">
  <properties><property name="foot_x" type="int" value="33"/><property name="foot_y" type="int" value="52"/></properties>
  <image source="props/jesenice_ladle.png" width="73" height="57"/>
 </tile>
 <tile id="391" type="jesenice_landmark">
  <properties><property name="foot_x" type="int" value="110"/><property name="foot_y" type="int" value="153"/></properties>
  <image source="props/jesenice_landmark.png" width="222" height="162"/>
 </tile>
 <tile id="392" type="jesenice_pipes">
  <properties><property name="foot_x" type="int" value="65"/><property name="foot_y" type="int" value="77"/></properties>
  <image source="props/jesenice_pipes.png" width="130" height="85"/>
 </tile>
 <tile id="393" type="jesenice_plates">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="11"/></properties>
  <image source="props/jesenice_plates.png" width="57" height="23"/>
 </tile>
 <tile id="394" type="jesenice_rucksack">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="27"/></properties>
  <image source="props/jesenice_rucksack.png" width="49" height="34"/>
 </tile>
 <tile id="395" type="jesenice_stall">
  <properties><property name="foot_x" type="int" value="55"/><property name="foot_y" type="int" value="84"/></properties>
  <image source="props/jesenice_stall.png" width="105" height="88"/>
 </tile>
 <tile id="396" type="jesenice_wagon">
  <properties><property name="foot_x" type="int" value="59"/><property name="foot_y" type="int" value="49"/></properties>
  <image source="props/jesenice_wagon.png" width="118" height="53"/>
 </tile>
 <tile id="397" type="klopotec">
  <properties><property name="foot_x" type="int" value="36"/><property name="foot_y" type="int" value="78"/></properties>
  <image source="props/klopotec.png" width="64" height="83"/>
 </tile>
 <tile id="398" type="kocevje_carved_bear">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="69"/></properties>
  <image source="props/kocevje_carved_bear.png" width="38" height="72"/>
 </tile>
 <tile id="399" type="kocevje_engine">
  <properties><property name="foot_x" type="int" value="47"/><property name="foot_y" type="int" value="62"/></properties>
  <image source="props/kocevje_engine.png" width="87" height="67"/>
 </tile>
 <tile id="400" type="kocevje_fir">
  <properties><property name="foot_x" type="int" value="37"/><property name="foot_y" type="int" value="150"/></properties>
  <image source="props/kocevje_fir.png" width="77" height="154"/>
 </tile>
 <tile id="401" type="kocevje_landmark">
  <properties><property name="foot_x" type="int" value="107"/><property name="foot_y" type="int" value="154"/></properties>
  <image source="props/kocevje_landmark.png" width="218" height="160"/>
 </tile>
 <tile id="402" type="kocevje_lodge">
  <properties><property name="foot_x" type="int" value="65"/><property name="foot_y" type="int" value="116"/></properties>
  <image source="props/kocevje_lodge.png" width="134" height="122"/>
 </tile>
 <tile id="403" type="kocevje_logpile">
  <properties><property name="foot_x" type="int" value="36"/><property name="foot_y" type="int" value="47"/></properties>
  <image source="props/kocevje_logpile.png" width="73" height="50"/>
 </tile>
 <tile id="404" type="kocevje_planks">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="31"/></properties>
  <image source="props/kocevje_planks.png" width="64" height="35"/>
 </tile>
 <tile id="405" type="kocevje_secret">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="30"/></properties>
  <image source="props/kocevje_secret.png" width="38" height="33"/>
 </tile>
 <tile id="406" type="kocevje_stall">
  <properties><property name="foot_x" type="int" value="50"/><property name="foot_y" type="int" value="86"/></properties>
  <image source="props/kocevje_stall.png" width="104" height="91"/>
 </tile>
 <tile id="407" type="kocevje_track">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="10"/></properties>
  <image source="props/kocevje_track.png" width="68" height="20"/>
 </tile>
 <tile id="408" type="kocevje_trophy">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="82"/></properties>
  <image source="props/kocevje_trophy.png" width="59" height="85"/>
 </tile>
 <tile id="409" type="koper_anchor">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="46"/></properties>
  <image source="props/koper_anchor.png" width="52" height="49"/>
 </tile>
 <tile id="410" type="koper_containers">
  <properties><property name="foot_x" type="int" value="48"/><property name="foot_y" type="int" value="92"/></properties>
  <image source="props/koper_containers.png" width="97" height="95"/>
 </tile>
 <tile id="411" type="koper_crane">
  <properties><property name="foot_x" type="int" value="63"/><property name="foot_y" type="int" value="175"/></properties>
  <image source="props/koper_crane.png" width="183" height="179"/>
 </tile>
 <tile id="412" type="koper_customs">
  <properties><property name="foot_x" type="int" value="65"/><property name="foot_y" type="int" value="107"/></properties>
  <image source="props/koper_customs.png" width="136" height="113"/>
 </tile>
 <tile id="413" type="koper_diver">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="73"/></properties>
  <image source="props/koper_diver.png" width="50" height="77"/>
 </tile>
 <tile id="414" type="koper_landmark">
  <properties><property name="foot_x" type="int" value="102"/><property name="foot_y" type="int" value="149"/></properties>
  <image source="props/koper_landmark.png" width="209" height="152"/>
 </tile>
 <tile id="415" type="koper_secret">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="25"/></properties>
  <image source="props/koper_secret.png" width="30" height="29"/>
 </tile>
 <tile id="416" type="koper_stall">
  <properties><property name="foot_x" type="int" value="43"/><property name="foot_y" type="int" value="75"/></properties>
  <image source="props/koper_stall.png" width="99" height="79"/>
 </tile>
 <tile id="417" type="koper_sun">
  <properties><property name="foot_x" type="int" value="63"/><property name="foot_y" type="int" value="32"/></properties>
  <image source="props/koper_sun.png" width="127" height="64"/>
 </tile>
 <tile id="418" type="kozolec">
  <properties><property name="foot_x" type="int" value="75"/><property name="foot_y" type="int" value="95"/></properties>
  <image source="props/kozolec.png" width="141" height="104"/>
 </tile>
 <tile id="419" type="kranj_column">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="77"/></properties>
  <image source="props/kranj_column.png" width="37" height="80"/>
 </tile>
 <tile id="420" type="kranj_desk">
  <properties><property name="foot_x" type="int" value="47"/><property name="foot_y" type="int" value="63"/></properties>
  <image source="props/kranj_desk.png" width="94" height="74"/>
 </tile>
 <tile id="421" type="kranj_landmark">
  <properties><property name="foot_x" type="int" value="111"/><property name="foot_y" type="int" value="158"/></properties>
  <image source="props/kranj_landmark.png" width="224" height="164"/>
 </tile>
 <tile id="422" type="kranj_poets_house">
  <properties><property name="foot_x" type="int" value="66"/><property name="foot_y" type="int" value="129"/></properties>
  <image source="props/kranj_poets_house.png" width="140" height="135"/>
 </tile>
 <tile id="423" type="kranj_rucksack">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="27"/></properties>
  <image source="props/kranj_rucksack.png" width="49" height="34"/>
 </tile>
 <tile id="424" type="kranj_stall">
  <properties><property name="foot_x" type="int" value="50"/><property name="foot_y" type="int" value="94"/></properties>
  <image source="props/kranj_stall.png" width="100" height="100"/>
 </tile>
 <tile id="425" type="kranj_swing">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="52"/></properties>
  <image source="props/kranj_swing.png" width="52" height="55"/>
 </tile>
 <tile id="426" type="kranj_tyres">
  <properties><property name="foot_x" type="int" value="26"/><property name="foot_y" type="int" value="41"/></properties>
  <image source="props/kranj_tyres.png" width="60" height="45"/>
 </tile>
 <tile id="427" type="kranj_water_tower">
  <properties><property name="foot_x" type="int" value="42"/><property name="foot_y" type="int" value="150"/></properties>
  <image source="props/kranj_water_tower.png" width="88" height="155"/>
 </tile>
 <tile id="428" type="kranjska_gora_bear">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="82"/></properties>
  <image source="props/kranjska_gora_bear.png" width="71" height="85"/>
 </tile>
 <tile id="429" type="kranjska_gora_chapel">
  <properties><property name="foot_x" type="int" value="53"/><property name="foot_y" type="int" value="111"/></properties>
  <image source="props/kranjska_gora_chapel.png" width="105" height="117"/>
 </tile>
 <tile id="430" type="kranjska_gora_ice">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="37"/></properties>
  <image source="props/kranjska_gora_ice.png" width="56" height="40"/>
 </tile>
 <tile id="431" type="kranjska_gora_inn">
  <properties><property name="foot_x" type="int" value="80"/><property name="foot_y" type="int" value="125"/></properties>
  <image source="props/kranjska_gora_inn.png" width="156" height="132"/>
 </tile>
 <tile id="432" type="kranjska_gora_landmark">
  <properties><property name="foot_x" type="int" value="126"/><property name="foot_y" type="int" value="154"/></properties>
  <image source="props/kranjska_gora_landmark.png" width="251" height="161"/>
 </tile>
 <tile id="433" type="kranjska_gora_lift">
  <properties><property name="foot_x" type="int" value="39"/><property name="foot_y" type="int" value="102"/></properties>
  <image source="props/kranjska_gora_lift.png" width="82" height="106"/>
 </tile>
 <tile id="434" type="kranjska_gora_pelt_frame">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="58"/></properties>
  <image source="props/kranjska_gora_pelt_frame.png" width="54" height="63"/>
 </tile>
 <tile id="435" type="kranjska_gora_rucksack">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="27"/></properties>
  <image source="props/kranjska_gora_rucksack.png" width="49" height="34"/>
 </tile>
 <tile id="436" type="kranjska_gora_sledge">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="50"/></properties>
  <image source="props/kranjska_gora_sledge.png" width="60" height="53"/>
 </tile>
 <tile id="437" type="kranjska_gora_snowman">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="57"/></properties>
  <image source="props/kranjska_gora_snowman.png" width="50" height="62"/>
 </tile>
 <tile id="438" type="kranjska_gora_stall">
  <properties><property name="foot_x" type="int" value="47"/><property name="foot_y" type="int" value="80"/></properties>
  <image source="props/kranjska_gora_stall.png" width="101" height="85"/>
 </tile>
 <tile id="439" type="krsko_apple">
  <properties><property name="foot_x" type="int" value="35"/><property name="foot_y" type="int" value="75"/></properties>
  <image source="props/krsko_apple.png" width="69" height="79"/>
 </tile>
 <tile id="440" type="krsko_casks">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="44"/></properties>
  <image source="props/krsko_casks.png" width="64" height="52"/>
 </tile>
 <tile id="441" type="krsko_console">
  <properties><property name="foot_x" type="int" value="61"/><property name="foot_y" type="int" value="81"/></properties>
  <image source="props/krsko_console.png" width="122" height="84"/>
 </tile>
 <tile id="442" type="krsko_landmark">
  <properties><property name="foot_x" type="int" value="99"/><property name="foot_y" type="int" value="151"/></properties>
  <image source="props/krsko_landmark.png" width="209" height="159"/>
 </tile>
 <tile id="443" type="krsko_pylon">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="126"/></properties>
  <image source="props/krsko_pylon.png" width="73" height="130"/>
 </tile>
 <tile id="444" type="krsko_secret">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="24"/></properties>
  <image source="props/krsko_secret.png" width="39" height="27"/>
 </tile>
 <tile id="445" type="krsko_shower">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="63"/></properties>
  <image source="props/krsko_shower.png" width="56" height="66"/>
 </tile>
 <tile id="446" type="krsko_stall">
  <properties><property name="foot_x" type="int" value="48"/><property name="foot_y" type="int" value="89"/></properties>
  <image source="props/krsko_stall.png" width="102" height="94"/>
 </tile>
 <tile id="447" type="ladder_down">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="33"/></properties>
  <image source="props/ladder_down.png" width="50" height="38"/>
 </tile>
 <tile id="448" type="ladder_up">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="105"/></properties>
  <image source="props/ladder_up.png" width="48" height="110"/>
 </tile>
 <tile id="449" type="lakes_angler_fire">
  <properties><property name="foot_x" type="int" value="39"/><property name="foot_y" type="int" value="74"/></properties>
  <image source="props/lakes_angler_fire.png" width="90" height="84"/>
 </tile>
 <tile id="450" type="lakes_bell">
  <properties><property name="foot_x" type="int" value="38"/><property name="foot_y" type="int" value="102"/></properties>
  <image source="props/lakes_bell.png" width="76" height="107"/>
 </tile>
 <tile id="451" type="lakes_boat">
  <properties><property name="foot_x" type="int" value="42"/><property name="foot_y" type="int" value="55"/></properties>
  <image source="props/lakes_boat.png" width="79" height="59"/>
 </tile>
 <tile id="452" type="lakes_candle">
  <properties><property name="foot_x" type="int" value="14"/><property name="foot_y" type="int" value="15"/></properties>
  <image source="props/lakes_candle.png" width="28" height="24"/>
 </tile>
 <tile id="453" type="lakes_chalk">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="20"/></properties>
  <image source="props/lakes_chalk.png" width="46" height="25"/>
 </tile>
 <tile id="454" type="lakes_dew">
  <properties><property name="foot_x" type="int" value="5"/><property name="foot_y" type="int" value="5"/></properties>
  <image source="props/lakes_dew.png" width="9" height="6"/>
 </tile>
 <tile id="455" type="lakes_forget_me_not">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="3"/></properties>
  <image source="props/lakes_forget_me_not.png" width="13" height="7"/>
 </tile>
 <tile id="456" type="lakes_fringe">
  <properties><property name="foot_x" type="int" value="9"/><property name="foot_y" type="int" value="12"/></properties>
  <image source="props/lakes_fringe.png" width="16" height="13"/>
 </tile>
 <tile id="457" type="lakes_grass">
  <properties><property name="foot_x" type="int" value="9"/><property name="foot_y" type="int" value="12"/></properties>
  <image source="props/lakes_grass.png" width="16" height="13"/>
 </tile>
 <tile id="458" type="lakes_hut">
  <properties><property name="foot_x" type="int" value="30"/><property name="foot_y" type="int" value="86"/></properties>
  <image source="props/lakes_hut.png" width="61" height="90"/>
 </tile>
 <tile id="459" type="lakes_iris">
  <properties><property name="foot_x" type="int" value="11"/><property name="foot_y" type="int" value="32"/></properties>
  <image source="props/lakes_iris.png" width="22" height="34"/>
 </tile>
 <tile id="460" type="lakes_larch">
  <properties><property name="foot_x" type="int" value="42"/><property name="foot_y" type="int" value="133"/></properties>
  <image source="props/lakes_larch.png" width="79" height="139"/>
 </tile>
 <tile id="461" type="lakes_lily">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="11"/></properties>
  <image source="props/lakes_lily.png" width="39" height="19"/>
 </tile>
 <tile id="462" type="lakes_mint">
  <properties><property name="foot_x" type="int" value="11"/><property name="foot_y" type="int" value="23"/></properties>
  <image source="props/lakes_mint.png" width="21" height="24"/>
 </tile>
 <tile id="463" type="lakes_nest">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="37"/></properties>
  <image source="props/lakes_nest.png" width="49" height="42"/>
 </tile>
 <tile id="464" type="lakes_rushes">
  <properties><property name="foot_x" type="int" value="10"/><property name="foot_y" type="int" value="41"/></properties>
  <image source="props/lakes_rushes.png" width="26" height="43"/>
 </tile>
 <tile id="465" type="lakes_shingle">
  <properties><property name="foot_x" type="int" value="8"/><property name="foot_y" type="int" value="4"/></properties>
  <image source="props/lakes_shingle.png" width="15" height="7"/>
 </tile>
 <tile id="466" type="lakes_stones">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="25"/></properties>
  <image source="props/lakes_stones.png" width="47" height="31"/>
 </tile>
 <tile id="467" type="lakes_sunken">
  <properties><property name="foot_x" type="int" value="30"/><property name="foot_y" type="int" value="36"/></properties>
  <image source="props/lakes_sunken.png" width="68" height="50"/>
 </tile>
 <tile id="468" type="lantern">
  <properties><property name="foot_x" type="int" value="4"/><property name="foot_y" type="int" value="50"/></properties>
  <image source="props/lantern.png" width="24" height="54"/>
 </tile>
 <tile id="469" type="leaves">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="6"/></properties>
  <image source="props/leaves.png" width="13" height="12"/>
 </tile>
 <tile id="470" type="lily">
  <properties><property name="foot_x" type="int" value="8"/><property name="foot_y" type="int" value="7"/></properties>
  <image source="props/lily.png" width="16" height="12"/>
 </tile>
 <tile id="471" type="linden">
  <properties><property name="foot_x" type="int" value="48"/><property name="foot_y" type="int" value="102"/></properties>
  <image source="props/linden.png" width="96" height="108"/>
 </tile>
 <tile id="472" type="lipica_bales">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="31"/></properties>
  <image source="props/lipica_bales.png" width="49" height="34"/>
 </tile>
 <tile id="473" type="lipica_fence">
  <properties><property name="foot_x" type="int" value="36"/><property name="foot_y" type="int" value="30"/></properties>
  <image source="props/lipica_fence.png" width="74" height="34"/>
 </tile>
 <tile id="474" type="lipica_hurdle">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="37"/></properties>
  <image source="props/lipica_hurdle.png" width="70" height="41"/>
 </tile>
 <tile id="475" type="lipica_landmark">
  <properties><property name="foot_x" type="int" value="119"/><property name="foot_y" type="int" value="172"/></properties>
  <image source="props/lipica_landmark.png" width="239" height="177"/>
 </tile>
 <tile id="476" type="lipica_linden">
  <properties><property name="foot_x" type="int" value="43"/><property name="foot_y" type="int" value="114"/></properties>
  <image source="props/lipica_linden.png" width="89" height="118"/>
 </tile>
 <tile id="477" type="lipica_saddle">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="53"/></properties>
  <image source="props/lipica_saddle.png" width="61" height="56"/>
 </tile>
 <tile id="478" type="lipica_secret">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="30"/></properties>
  <image source="props/lipica_secret.png" width="38" height="33"/>
 </tile>
 <tile id="479" type="lipica_side_fence">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="61"/></properties>
  <image source="props/lipica_side_fence.png" width="14" height="66"/>
 </tile>
 <tile id="480" type="lipica_stall">
  <properties><property name="foot_x" type="int" value="52"/><property name="foot_y" type="int" value="84"/></properties>
  <image source="props/lipica_stall.png" width="109" height="89"/>
 </tile>
 <tile id="481" type="lipica_statue">
  <properties><property name="foot_x" type="int" value="39"/><property name="foot_y" type="int" value="102"/></properties>
  <image source="props/lipica_statue.png" width="69" height="105"/>
 </tile>
 <tile id="482" type="lipica_tack_house">
  <properties><property name="foot_x" type="int" value="61"/><property name="foot_y" type="int" value="112"/></properties>
  <image source="props/lipica_tack_house.png" width="126" height="115"/>
 </tile>
 <tile id="483" type="lipica_trough">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="40"/></properties>
  <image source="props/lipica_trough.png" width="56" height="43"/>
 </tile>
 <tile id="484" type="ljubljana_balustrade">
  <properties><property name="foot_x" type="int" value="36"/><property name="foot_y" type="int" value="32"/></properties>
  <image source="props/ljubljana_balustrade.png" width="70" height="35"/>
 </tile>
 <tile id="485" type="ljubljana_bikes">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="33"/></properties>
  <image source="props/ljubljana_bikes.png" width="65" height="38"/>
 </tile>
 <tile id="486" type="ljubljana_bus">
  <properties><property name="foot_x" type="int" value="65"/><property name="foot_y" type="int" value="56"/></properties>
  <image source="props/ljubljana_bus.png" width="131" height="60"/>
 </tile>
 <tile id="487" type="ljubljana_church">
  <properties><property name="foot_x" type="int" value="67"/><property name="foot_y" type="int" value="170"/></properties>
  <image source="props/ljubljana_church.png" width="135" height="177"/>
 </tile>
 <tile id="488" type="ljubljana_dragon">
  <properties><property name="foot_x" type="int" value="45"/><property name="foot_y" type="int" value="104"/></properties>
  <image source="props/ljubljana_dragon.png" width="83" height="108"/>
 </tile>
 <tile id="489" type="ljubljana_greengrocer">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="52"/></properties>
  <image source="props/ljubljana_greengrocer.png" width="64" height="56"/>
 </tile>
 <tile id="490" type="ljubljana_landmark">
  <properties><property name="foot_x" type="int" value="123"/><property name="foot_y" type="int" value="177"/></properties>
  <image source="props/ljubljana_landmark.png" width="248" height="186"/>
 </tile>
 <tile id="491" type="ljubljana_market">
  <properties><property name="foot_x" type="int" value="106"/><property name="foot_y" type="int" value="93"/></properties>
  <image source="props/ljubljana_market.png" width="212" height="101"/>
 </tile>
 <tile id="492" type="ljubljana_model">
  <properties><property name="foot_x" type="int" value="49"/><property name="foot_y" type="int" value="62"/></properties>
  <image source="props/ljubljana_model.png" width="98" height="67"/>
 </tile>
 <tile id="493" type="ljubljana_overgrowth">
  <properties><property name="foot_x" type="int" value="37"/><property name="foot_y" type="int" value="17"/></properties>
  <image source="props/ljubljana_overgrowth.png" width="77" height="27"/>
 </tile>
 <tile id="494" type="ljubljana_poet">
  <properties><property name="foot_x" type="int" value="30"/><property name="foot_y" type="int" value="104"/></properties>
  <image source="props/ljubljana_poet.png" width="58" height="108"/>
 </tile>
 <tile id="495" type="ljubljana_pothole">
  <properties><property name="foot_x" type="int" value="43"/><property name="foot_y" type="int" value="15"/></properties>
  <image source="props/ljubljana_pothole.png" width="91" height="31"/>
 </tile>
 <tile id="496" type="ljubljana_secret">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="24"/></properties>
  <image source="props/ljubljana_secret.png" width="39" height="27"/>
 </tile>
 <tile id="497" type="ljubljana_skyscraper">
  <properties><property name="foot_x" type="int" value="45"/><property name="foot_y" type="int" value="193"/></properties>
  <image source="props/ljubljana_skyscraper.png" width="93" height="201"/>
 </tile>
 <tile id="498" type="ljubljana_stall">
  <properties><property name="foot_x" type="int" value="53"/><property name="foot_y" type="int" value="77"/></properties>
  <image source="props/ljubljana_stall.png" width="111" height="82"/>
 </tile>
 <tile id="499" type="ljubljana_town_hall">
  <properties><property name="foot_x" type="int" value="77"/><property name="foot_y" type="int" value="179"/></properties>
  <image source="props/ljubljana_town_hall.png" width="153" height="186"/>
 </tile>
 <tile id="500" type="log">
  <properties><property name="foot_x" type="int" value="26"/><property name="foot_y" type="int" value="18"/></properties>
  <image source="props/log.png" width="49" height="20"/>
 </tile>
 <tile id="501" type="log_pile">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="26"/></properties>
  <image source="props/log_pile.png" width="51" height="35"/>
 </tile>
 <tile id="502" type="maribor_landmark">
  <properties><property name="foot_x" type="int" value="126"/><property name="foot_y" type="int" value="153"/></properties>
  <image source="props/maribor_landmark.png" width="243" height="161"/>
 </tile>
 <tile id="503" type="maribor_leaf_drift">
  <properties><property name="foot_x" type="int" value="41"/><property name="foot_y" type="int" value="14"/></properties>
  <image source="props/maribor_leaf_drift.png" width="81" height="26"/>
 </tile>
 <tile id="504" type="maribor_press">
  <properties><property name="foot_x" type="int" value="41"/><property name="foot_y" type="int" value="64"/></properties>
  <image source="props/maribor_press.png" width="86" height="70"/>
 </tile>
 <tile id="505" type="maribor_raft">
  <properties><property name="foot_x" type="int" value="59"/><property name="foot_y" type="int" value="33"/></properties>
  <image source="props/maribor_raft.png" width="108" height="40"/>
 </tile>
 <tile id="506" type="maribor_secret">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="24"/></properties>
  <image source="props/maribor_secret.png" width="39" height="27"/>
 </tile>
 <tile id="507" type="maribor_stall">
  <properties><property name="foot_x" type="int" value="52"/><property name="foot_y" type="int" value="81"/></properties>
  <image source="props/maribor_stall.png" width="106" height="86"/>
 </tile>
 <tile id="508" type="maribor_tun">
  <properties><property name="foot_x" type="int" value="59"/><property name="foot_y" type="int" value="67"/></properties>
  <image source="props/maribor_tun.png" width="118" height="73"/>
 </tile>
 <tile id="509" type="maribor_vat">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="46"/></properties>
  <image source="props/maribor_vat.png" width="48" height="52"/>
 </tile>
 <tile id="510" type="maribor_vines">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="37"/></properties>
  <image source="props/maribor_vines.png" width="65" height="42"/>
 </tile>
 <tile id="511" type="mine_boulder">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="27"/></properties>
  <image source="props/mine_boulder.png" width="39" height="33"/>
 </tile>
 <tile id="512" type="mine_caps">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="9"/></properties>
  <image source="props/mine_caps.png" width="13" height="10"/>
 </tile>
 <tile id="513" type="mine_cart">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="38"/></properties>
  <image source="props/mine_cart.png" width="50" height="41"/>
 </tile>
 <tile id="514" type="mine_chips">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="5"/></properties>
  <image source="props/mine_chips.png" width="15" height="8"/>
 </tile>
 <tile id="515" type="mine_coal">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="26"/></properties>
  <image source="props/mine_coal.png" width="39" height="32"/>
 </tile>
 <tile id="516" type="mine_crystal">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="45"/></properties>
  <image source="props/mine_crystal.png" width="43" height="50"/>
 </tile>
 <tile id="517" type="mine_fungi">
  <properties><property name="foot_x" type="int" value="16"/><property name="foot_y" type="int" value="34"/></properties>
  <image source="props/mine_fungi.png" width="32" height="39"/>
 </tile>
 <tile id="518" type="mine_gold">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="29"/></properties>
  <image source="props/mine_gold.png" width="37" height="35"/>
 </tile>
 <tile id="519" type="mine_grit">
  <properties><property name="foot_x" type="int" value="5"/><property name="foot_y" type="int" value="1"/></properties>
  <image source="props/mine_grit.png" width="10" height="3"/>
 </tile>
 <tile id="520" type="mine_iron">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="27"/></properties>
  <image source="props/mine_iron.png" width="38" height="33"/>
 </tile>
 <tile id="521" type="mine_lantern">
  <properties><property name="foot_x" type="int" value="10"/><property name="foot_y" type="int" value="52"/></properties>
  <image source="props/mine_lantern.png" width="29" height="56"/>
 </tile>
 <tile id="522" type="mine_mouth">
  <properties><property name="foot_x" type="int" value="52"/><property name="foot_y" type="int" value="80"/></properties>
  <image source="props/mine_mouth.png" width="104" height="87"/>
 </tile>
 <tile id="523" type="mine_prop">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="69"/></properties>
  <image source="props/mine_prop.png" width="53" height="73"/>
 </tile>
 <tile id="524" type="mine_puddle">
  <properties><property name="foot_x" type="int" value="11"/><property name="foot_y" type="int" value="5"/></properties>
  <image source="props/mine_puddle.png" width="24" height="10"/>
 </tile>
 <tile id="525" type="mine_rails">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="8"/></properties>
  <image source="props/mine_rails.png" width="42" height="17"/>
 </tile>
 <tile id="526" type="mine_silver">
  <properties><property name="foot_x" type="int" value="16"/><property name="foot_y" type="int" value="40"/></properties>
  <image source="props/mine_silver.png" width="34" height="45"/>
 </tile>
 <tile id="527" type="mine_stalagmite">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="61"/></properties>
  <image source="props/mine_stalagmite.png" width="36" height="66"/>
 </tile>
 <tile id="528" type="mine_stash">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="32"/></properties>
  <image source="props/mine_stash.png" width="53" height="35"/>
 </tile>
 <tile id="529" type="mountain_boulder">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="28"/></properties>
  <image source="props/mountain_boulder.png" width="46" height="34"/>
 </tile>
 <tile id="530" type="mountain_cairn">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="51"/></properties>
  <image source="props/mountain_cairn.png" width="40" height="55"/>
 </tile>
 <tile id="531" type="mountain_cannon">
  <properties><property name="foot_x" type="int" value="46"/><property name="foot_y" type="int" value="55"/></properties>
  <image source="props/mountain_cannon.png" width="93" height="59"/>
 </tile>
 <tile id="532" type="mountain_cavern">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="48"/></properties>
  <image source="props/mountain_cavern.png" width="65" height="53"/>
 </tile>
 <tile id="533" type="mountain_chips">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="4"/></properties>
  <image source="props/mountain_chips.png" width="12" height="7"/>
 </tile>
 <tile id="534" type="mountain_crystal">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="37"/></properties>
  <image source="props/mountain_crystal.png" width="35" height="41"/>
 </tile>
 <tile id="535" type="mountain_edelweiss">
  <properties><property name="foot_x" type="int" value="9"/><property name="foot_y" type="int" value="16"/></properties>
  <image source="props/mountain_edelweiss.png" width="20" height="18"/>
 </tile>
 <tile id="536" type="mountain_fringe">
  <properties><property name="foot_x" type="int" value="5"/><property name="foot_y" type="int" value="9"/></properties>
  <image source="props/mountain_fringe.png" width="12" height="11"/>
 </tile>
 <tile id="537" type="mountain_hut">
  <properties><property name="foot_x" type="int" value="59"/><property name="foot_y" type="int" value="90"/></properties>
  <image source="props/mountain_hut.png" width="119" height="97"/>
 </tile>
 <tile id="538" type="mountain_iron">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="34"/></properties>
  <image source="props/mountain_iron.png" width="41" height="40"/>
 </tile>
 <tile id="539" type="mountain_kettle">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="42"/></properties>
  <image source="props/mountain_kettle.png" width="37" height="49"/>
 </tile>
 <tile id="540" type="mountain_larch">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="110"/></properties>
  <image source="props/mountain_larch.png" width="66" height="116"/>
 </tile>
 <tile id="541" type="mountain_lichen">
  <properties><property name="foot_x" type="int" value="10"/><property name="foot_y" type="int" value="4"/></properties>
  <image source="props/mountain_lichen.png" width="19" height="8"/>
 </tile>
 <tile id="542" type="mountain_needle">
  <properties><property name="foot_x" type="int" value="33"/><property name="foot_y" type="int" value="120"/></properties>
  <image source="props/mountain_needle.png" width="68" height="127"/>
 </tile>
 <tile id="543" type="mountain_pine">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="38"/></properties>
  <image source="props/mountain_pine.png" width="71" height="41"/>
 </tile>
 <tile id="544" type="mountain_rhododendron">
  <properties><property name="foot_x" type="int" value="13"/><property name="foot_y" type="int" value="14"/></properties>
  <image source="props/mountain_rhododendron.png" width="26" height="17"/>
 </tile>
 <tile id="545" type="mountain_sedge">
  <properties><property name="foot_x" type="int" value="5"/><property name="foot_y" type="int" value="9"/></properties>
  <image source="props/mountain_sedge.png" width="12" height="11"/>
 </tile>
 <tile id="546" type="mountain_stones">
  <properties><property name="foot_x" type="int" value="11"/><property name="foot_y" type="int" value="9"/></properties>
  <image source="props/mountain_stones.png" width="21" height="13"/>
 </tile>
 <tile id="547" type="mountain_tower">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="80"/></properties>
  <image source="props/mountain_tower.png" width="55" height="84"/>
 </tile>
 <tile id="548" type="murska_sobota_kiln">
  <properties><property name="foot_x" type="int" value="40"/><property name="foot_y" type="int" value="53"/></properties>
  <image source="props/murska_sobota_kiln.png" width="84" height="59"/>
 </tile>
 <tile id="549" type="murska_sobota_landmark">
  <properties><property name="foot_x" type="int" value="130"/><property name="foot_y" type="int" value="158"/></properties>
  <image source="props/murska_sobota_landmark.png" width="251" height="166"/>
 </tile>
 <tile id="550" type="murska_sobota_nest">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="110"/></properties>
  <image source="props/murska_sobota_nest.png" width="39" height="116"/>
 </tile>
 <tile id="551" type="murska_sobota_pot_rack">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="47"/></properties>
  <image source="props/murska_sobota_pot_rack.png" width="59" height="51"/>
 </tile>
 <tile id="552" type="murska_sobota_pumpkins">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="22"/></properties>
  <image source="props/murska_sobota_pumpkins.png" width="57" height="28"/>
 </tile>
 <tile id="553" type="murska_sobota_rotunda">
  <properties><property name="foot_x" type="int" value="49"/><property name="foot_y" type="int" value="143"/></properties>
  <image source="props/murska_sobota_rotunda.png" width="108" height="149"/>
 </tile>
 <tile id="554" type="murska_sobota_secret">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="24"/></properties>
  <image source="props/murska_sobota_secret.png" width="39" height="27"/>
 </tile>
 <tile id="555" type="murska_sobota_stall">
  <properties><property name="foot_x" type="int" value="52"/><property name="foot_y" type="int" value="89"/></properties>
  <image source="props/murska_sobota_stall.png" width="105" height="96"/>
 </tile>
 <tile id="556" type="murska_sobota_sweep">
  <properties><property name="foot_x" type="int" value="38"/><property name="foot_y" type="int" value="96"/></properties>
  <image source="props/murska_sobota_sweep.png" width="94" height="102"/>
 </tile>
 <tile id="557" type="murska_sobota_wheel">
  <properties><property name="foot_x" type="int" value="57"/><property name="foot_y" type="int" value="82"/></properties>
  <image source="props/murska_sobota_wheel.png" width="111" height="87"/>
 </tile>
 <tile id="558" type="mushrooms">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="13"/></properties>
  <image source="props/mushrooms.png" width="19" height="17"/>
 </tile>
 <tile id="559" type="notice_board">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="67"/></properties>
  <image source="props/notice_board.png" width="58" height="71"/>
 </tile>
 <tile id="560" type="nova_lab_alfa_tank">
  <properties><property name="foot_x" type="int" value="70"/><property name="foot_y" type="int" value="103"/></properties>
  <image source="props/nova_lab_alfa_tank.png" width="140" height="113"/>
 </tile>
 <tile id="561" type="nova_lab_bench">
  <properties><property name="foot_x" type="int" value="33"/><property name="foot_y" type="int" value="47"/></properties>
  <image source="props/nova_lab_bench.png" width="66" height="53"/>
 </tile>
 <tile id="562" type="nova_lab_blast">
  <properties><property name="foot_x" type="int" value="60"/><property name="foot_y" type="int" value="29"/></properties>
  <image source="props/nova_lab_blast.png" width="122" height="62"/>
 </tile>
 <tile id="563" type="nova_lab_board">
  <properties><property name="foot_x" type="int" value="36"/><property name="foot_y" type="int" value="59"/></properties>
  <image source="props/nova_lab_board.png" width="71" height="62"/>
 </tile>
 <tile id="564" type="nova_lab_cage_truck">
  <properties><property name="foot_x" type="int" value="57"/><property name="foot_y" type="int" value="61"/></properties>
  <image source="props/nova_lab_cage_truck.png" width="118" height="64"/>
 </tile>
 <tile id="565" type="nova_lab_case">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="28"/></properties>
  <image source="props/nova_lab_case.png" width="38" height="31"/>
 </tile>
 <tile id="566" type="nova_lab_club">
  <properties><property name="foot_x" type="int" value="69"/><property name="foot_y" type="int" value="111"/></properties>
  <image source="props/nova_lab_club.png" width="134" height="120"/>
 </tile>
 <tile id="567" type="nova_lab_cold_store">
  <properties><property name="foot_x" type="int" value="84"/><property name="foot_y" type="int" value="150"/></properties>
  <image source="props/nova_lab_cold_store.png" width="159" height="158"/>
 </tile>
 <tile id="568" type="nova_lab_collar">
  <properties><property name="foot_x" type="int" value="37"/><property name="foot_y" type="int" value="46"/></properties>
  <image source="props/nova_lab_collar.png" width="92" height="52"/>
 </tile>
 <tile id="569" type="nova_lab_desk">
  <properties><property name="foot_x" type="int" value="40"/><property name="foot_y" type="int" value="50"/></properties>
  <image source="props/nova_lab_desk.png" width="80" height="54"/>
 </tile>
 <tile id="570" type="nova_lab_drums">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="29"/></properties>
  <image source="props/nova_lab_drums.png" width="53" height="35"/>
 </tile>
 <tile id="571" type="nova_lab_fence">
  <properties><property name="foot_x" type="int" value="35"/><property name="foot_y" type="int" value="52"/></properties>
  <image source="props/nova_lab_fence.png" width="73" height="55"/>
 </tile>
 <tile id="572" type="nova_lab_floodlight">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="84"/></properties>
  <image source="props/nova_lab_floodlight.png" width="43" height="88"/>
 </tile>
 <tile id="573" type="nova_lab_footprint">
  <properties><property name="foot_x" type="int" value="31"/><property name="foot_y" type="int" value="43"/></properties>
  <image source="props/nova_lab_footprint.png" width="63" height="85"/>
 </tile>
 <tile id="574" type="nova_lab_gatehouse">
  <properties><property name="foot_x" type="int" value="37"/><property name="foot_y" type="int" value="64"/></properties>
  <image source="props/nova_lab_gatehouse.png" width="97" height="67"/>
 </tile>
 <tile id="575" type="nova_lab_helix">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="99"/></properties>
  <image source="props/nova_lab_helix.png" width="44" height="102"/>
 </tile>
 <tile id="576" type="nova_lab_institute">
  <properties><property name="foot_x" type="int" value="126"/><property name="foot_y" type="int" value="165"/></properties>
  <image source="props/nova_lab_institute.png" width="256" height="173"/>
 </tile>
 <tile id="577" type="nova_lab_papers">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="12"/></properties>
  <image source="props/nova_lab_papers.png" width="55" height="27"/>
 </tile>
 <tile id="578" type="nova_lab_seal">
  <properties><property name="foot_x" type="int" value="123"/><property name="foot_y" type="int" value="73"/></properties>
  <image source="props/nova_lab_seal.png" width="257" height="146"/>
 </tile>
 <tile id="579" type="nova_lab_servers">
  <properties><property name="foot_x" type="int" value="26"/><property name="foot_y" type="int" value="61"/></properties>
  <image source="props/nova_lab_servers.png" width="60" height="66"/>
 </tile>
 <tile id="580" type="nova_lab_slab">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="40"/></properties>
  <image source="props/nova_lab_slab.png" width="59" height="46"/>
 </tile>
 <tile id="581" type="nova_lab_spill">
  <properties><property name="foot_x" type="int" value="33"/><property name="foot_y" type="int" value="17"/></properties>
  <image source="props/nova_lab_spill.png" width="76" height="31"/>
 </tile>
 <tile id="582" type="nova_lab_tank_brain">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="73"/></properties>
  <image source="props/nova_lab_tank_brain.png" width="41" height="77"/>
 </tile>
 <tile id="583" type="nova_lab_tank_hand">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="74"/></properties>
  <image source="props/nova_lab_tank_hand.png" width="41" height="78"/>
 </tile>
 <tile id="584" type="nova_lab_tank_wolf">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="73"/></properties>
  <image source="props/nova_lab_tank_wolf.png" width="41" height="76"/>
 </tile>
 <tile id="585" type="nova_lab_tent">
  <properties><property name="foot_x" type="int" value="51"/><property name="foot_y" type="int" value="55"/></properties>
  <image source="props/nova_lab_tent.png" width="111" height="60"/>
 </tile>
 <tile id="586" type="nova_lab_tiles">
  <properties><property name="foot_x" type="int" value="65"/><property name="foot_y" type="int" value="37"/></properties>
  <image source="props/nova_lab_tiles.png" width="130" height="74"/>
 </tile>
 <tile id="587" type="nova_lab_wing">
  <properties><property name="foot_x" type="int" value="86"/><property name="foot_y" type="int" value="142"/></properties>
  <image source="props/nova_lab_wing.png" width="164" height="147"/>
 </tile>
 <tile id="588" type="novo_mesto_landmark">
  <properties><property name="foot_x" type="int" value="109"/><property name="foot_y" type="int" value="175"/></properties>
  <image source="props/novo_mesto_landmark.png" width="221" height="178"/>
 </tile>
 <tile id="589" type="novo_mesto_pallet">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="34"/></properties>
  <image source="props/novo_mesto_pallet.png" width="56" height="39"/>
 </tile>
 <tile id="590" type="novo_mesto_pharmacy">
  <properties><property name="foot_x" type="int" value="56"/><property name="foot_y" type="int" value="129"/></properties>
  <image source="props/novo_mesto_pharmacy.png" width="114" height="132"/>
 </tile>
 <tile id="591" type="novo_mesto_secret">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="25"/></properties>
  <image source="props/novo_mesto_secret.png" width="30" height="29"/>
 </tile>
 <tile id="592" type="novo_mesto_situla">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="78"/></properties>
  <image source="props/novo_mesto_situla.png" width="49" height="81"/>
 </tile>
 <tile id="593" type="novo_mesto_stall">
  <properties><property name="foot_x" type="int" value="44"/><property name="foot_y" type="int" value="86"/></properties>
  <image source="props/novo_mesto_stall.png" width="86" height="89"/>
 </tile>
 <tile id="594" type="novo_mesto_still">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="63"/></properties>
  <image source="props/novo_mesto_still.png" width="65" height="66"/>
 </tile>
 <tile id="595" type="ocean_anchor">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="50"/></properties>
  <image source="props/ocean_anchor.png" width="48" height="56"/>
 </tile>
 <tile id="596" type="ocean_anemone">
  <properties><property name="foot_x" type="int" value="12"/><property name="foot_y" type="int" value="22"/></properties>
  <image source="props/ocean_anemone.png" width="24" height="25"/>
 </tile>
 <tile id="597" type="ocean_brain">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="21"/></properties>
  <image source="props/ocean_brain.png" width="35" height="26"/>
 </tile>
 <tile id="598" type="ocean_clam">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="34"/></properties>
  <image source="props/ocean_clam.png" width="43" height="38"/>
 </tile>
 <tile id="599" type="ocean_coral">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="60"/></properties>
  <image source="props/ocean_coral.png" width="69" height="64"/>
 </tile>
 <tile id="600" type="ocean_fringe">
  <properties><property name="foot_x" type="int" value="5"/><property name="foot_y" type="int" value="14"/></properties>
  <image source="props/ocean_fringe.png" width="10" height="15"/>
 </tile>
 <tile id="601" type="ocean_grass">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="18"/></properties>
  <image source="props/ocean_grass.png" width="15" height="19"/>
 </tile>
 <tile id="602" type="ocean_jelly">
  <properties><property name="foot_x" type="int" value="8"/><property name="foot_y" type="int" value="18"/></properties>
  <image source="props/ocean_jelly.png" width="16" height="28"/>
 </tile>
 <tile id="603" type="ocean_kelp">
  <properties><property name="foot_x" type="int" value="30"/><property name="foot_y" type="int" value="120"/></properties>
  <image source="props/ocean_kelp.png" width="56" height="124"/>
 </tile>
 <tile id="604" type="ocean_light">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="12"/></properties>
  <image source="props/ocean_light.png" width="38" height="24"/>
 </tile>
 <tile id="605" type="ocean_madonna">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="69"/></properties>
  <image source="props/ocean_madonna.png" width="48" height="73"/>
 </tile>
 <tile id="606" type="ocean_mine">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="70"/></properties>
  <image source="props/ocean_mine.png" width="43" height="72"/>
 </tile>
 <tile id="607" type="ocean_pen_shell">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="36"/></properties>
  <image source="props/ocean_pen_shell.png" width="33" height="39"/>
 </tile>
 <tile id="608" type="ocean_reef">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="36"/></properties>
  <image source="props/ocean_reef.png" width="46" height="44"/>
 </tile>
 <tile id="609" type="ocean_ripple">
  <properties><property name="foot_x" type="int" value="11"/><property name="foot_y" type="int" value="3"/></properties>
  <image source="props/ocean_ripple.png" width="22" height="6"/>
 </tile>
 <tile id="610" type="ocean_sea_pen">
  <properties><property name="foot_x" type="int" value="16"/><property name="foot_y" type="int" value="45"/></properties>
  <image source="props/ocean_sea_pen.png" width="34" height="47"/>
 </tile>
 <tile id="611" type="ocean_shells">
  <properties><property name="foot_x" type="int" value="5"/><property name="foot_y" type="int" value="7"/></properties>
  <image source="props/ocean_shells.png" width="11" height="9"/>
 </tile>
 <tile id="612" type="ocean_sponge">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="61"/></properties>
  <image source="props/ocean_sponge.png" width="45" height="66"/>
 </tile>
 <tile id="613" type="ocean_trunk">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="50"/></properties>
  <image source="props/ocean_trunk.png" width="49" height="56"/>
 </tile>
 <tile id="614" type="ocean_wreck">
  <properties><property name="foot_x" type="int" value="68"/><property name="foot_y" type="int" value="110"/></properties>
  <image source="props/ocean_wreck.png" width="133" height="117"/>
 </tile>
 <tile id="615" type="ore">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="29"/></properties>
  <image source="props/ore.png" width="38" height="36"/>
 </tile>
 <tile id="616" type="pebbles">
  <properties><property name="foot_x" type="int" value="5"/><property name="foot_y" type="int" value="5"/></properties>
  <image source="props/pebbles.png" width="14" height="9"/>
 </tile>
 <tile id="617" type="pepelngrad_accordion">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="36"/></properties>
  <image source="props/pepelngrad_accordion.png" width="46" height="39"/>
 </tile>
 <tile id="618" type="pepelngrad_bar">
  <properties><property name="foot_x" type="int" value="65"/><property name="foot_y" type="int" value="91"/></properties>
  <image source="props/pepelngrad_bar.png" width="131" height="94"/>
 </tile>
 <tile id="619" type="pepelngrad_beam">
  <properties><property name="foot_x" type="int" value="37"/><property name="foot_y" type="int" value="53"/></properties>
  <image source="props/pepelngrad_beam.png" width="74" height="58"/>
 </tile>
 <tile id="620" type="pepelngrad_card_table">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="48"/></properties>
  <image source="props/pepelngrad_card_table.png" width="57" height="51"/>
 </tile>
 <tile id="621" type="pepelngrad_scorch">
  <properties><property name="foot_x" type="int" value="62"/><property name="foot_y" type="int" value="30"/></properties>
  <image source="props/pepelngrad_scorch.png" width="128" height="58"/>
 </tile>
 <tile id="622" type="pepelngrad_slate">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="48"/></properties>
  <image source="props/pepelngrad_slate.png" width="36" height="52"/>
 </tile>
 <tile id="623" type="pew">
  <properties><property name="foot_x" type="int" value="39"/><property name="foot_y" type="int" value="39"/></properties>
  <image source="props/pew.png" width="78" height="42"/>
 </tile>
 <tile id="624" type="piran_landmark">
  <properties><property name="foot_x" type="int" value="92"/><property name="foot_y" type="int" value="182"/></properties>
  <image source="props/piran_landmark.png" width="178" height="186"/>
 </tile>
 <tile id="625" type="piran_lighthouse">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="130"/></properties>
  <image source="props/piran_lighthouse.png" width="58" height="133"/>
 </tile>
 <tile id="626" type="piran_oval">
  <properties><property name="foot_x" type="int" value="123"/><property name="foot_y" type="int" value="59"/></properties>
  <image source="props/piran_oval.png" width="246" height="119"/>
 </tile>
 <tile id="627" type="piran_salt_heap">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="43"/></properties>
  <image source="props/piran_salt_heap.png" width="60" height="47"/>
 </tile>
 <tile id="628" type="piran_salt_pan">
  <properties><property name="foot_x" type="int" value="46"/><property name="foot_y" type="int" value="27"/></properties>
  <image source="props/piran_salt_pan.png" width="93" height="53"/>
 </tile>
 <tile id="629" type="piran_secret">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="25"/></properties>
  <image source="props/piran_secret.png" width="30" height="29"/>
 </tile>
 <tile id="630" type="piran_stall">
  <properties><property name="foot_x" type="int" value="49"/><property name="foot_y" type="int" value="90"/></properties>
  <image source="props/piran_stall.png" width="102" height="97"/>
 </tile>
 <tile id="631" type="piran_tartini">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="95"/></properties>
  <image source="props/piran_tartini.png" width="54" height="99"/>
 </tile>
 <tile id="632" type="piran_tartini_house">
  <properties><property name="foot_x" type="int" value="60"/><property name="foot_y" type="int" value="124"/></properties>
  <image source="props/piran_tartini_house.png" width="115" height="127"/>
 </tile>
 <tile id="633" type="piran_violin_case">
  <properties><property name="foot_x" type="int" value="26"/><property name="foot_y" type="int" value="80"/></properties>
  <image source="props/piran_violin_case.png" width="56" height="83"/>
 </tile>
 <tile id="634" type="poppies">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="16"/></properties>
  <image source="props/poppies.png" width="16" height="16"/>
 </tile>
 <tile id="635" type="portal">
  <properties><property name="foot_x" type="int" value="52"/><property name="foot_y" type="int" value="103"/></properties>
  <image source="props/portal.png" width="104" height="109"/>
 </tile>
 <tile id="636" type="poseidia_bell">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="85"/></properties>
  <image source="props/poseidia_bell.png" width="62" height="91"/>
 </tile>
 <tile id="637" type="poseidia_conduit">
  <properties><property name="foot_x" type="int" value="50"/><property name="foot_y" type="int" value="8"/></properties>
  <image source="props/poseidia_conduit.png" width="100" height="16"/>
 </tile>
 <tile id="638" type="poseidia_galley">
  <properties><property name="foot_x" type="int" value="67"/><property name="foot_y" type="int" value="87"/></properties>
  <image source="props/poseidia_galley.png" width="136" height="94"/>
 </tile>
 <tile id="639" type="poseidia_gate">
  <properties><property name="foot_x" type="int" value="92"/><property name="foot_y" type="int" value="165"/></properties>
  <image source="props/poseidia_gate.png" width="185" height="171"/>
 </tile>
 <tile id="640" type="poseidia_gate_foot">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="14"/></properties>
  <image source="props/poseidia_gate_foot.png" width="37" height="18"/>
 </tile>
 <tile id="641" type="poseidia_hall">
  <properties><property name="foot_x" type="int" value="61"/><property name="foot_y" type="int" value="106"/></properties>
  <image source="props/poseidia_hall.png" width="120" height="112"/>
 </tile>
 <tile id="642" type="poseidia_hand">
  <properties><property name="foot_x" type="int" value="53"/><property name="foot_y" type="int" value="108"/></properties>
  <image source="props/poseidia_hand.png" width="106" height="117"/>
 </tile>
 <tile id="643" type="poseidia_mosaic">
  <properties><property name="foot_x" type="int" value="125"/><property name="foot_y" type="int" value="73"/></properties>
  <image source="props/poseidia_mosaic.png" width="250" height="146"/>
 </tile>
 <tile id="644" type="poseidia_olm">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="110"/></properties>
  <image source="props/poseidia_olm.png" width="55" height="114"/>
 </tile>
 <tile id="645" type="poseidia_orrery">
  <properties><property name="foot_x" type="int" value="59"/><property name="foot_y" type="int" value="160"/></properties>
  <image source="props/poseidia_orrery.png" width="114" height="165"/>
 </tile>
 <tile id="646" type="poseidia_reactor">
  <properties><property name="foot_x" type="int" value="79"/><property name="foot_y" type="int" value="159"/></properties>
  <image source="props/poseidia_reactor.png" width="158" height="165"/>
 </tile>
 <tile id="647" type="poseidia_scallop">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="17"/></properties>
  <image source="props/poseidia_scallop.png" width="56" height="34"/>
 </tile>
 <tile id="648" type="poseidia_seahorse">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="114"/></properties>
  <image source="props/poseidia_seahorse.png" width="58" height="118"/>
 </tile>
 <tile id="649" type="poseidia_shoal">
  <properties><property name="foot_x" type="int" value="37"/><property name="foot_y" type="int" value="82"/></properties>
  <image source="props/poseidia_shoal.png" width="74" height="41"/>
 </tile>
 <tile id="650" type="poseidia_temple">
  <properties><property name="foot_x" type="int" value="129"/><property name="foot_y" type="int" value="161"/></properties>
  <image source="props/poseidia_temple.png" width="259" height="166"/>
 </tile>
 <tile id="651" type="poseidia_tower">
  <properties><property name="foot_x" type="int" value="35"/><property name="foot_y" type="int" value="157"/></properties>
  <image source="props/poseidia_tower.png" width="71" height="163"/>
 </tile>
 <tile id="652" type="poseidia_twins">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="96"/></properties>
  <image source="props/poseidia_twins.png" width="56" height="101"/>
 </tile>
 <tile id="653" type="postojna_cave_train">
  <properties><property name="foot_x" type="int" value="48"/><property name="foot_y" type="int" value="36"/></properties>
  <image source="props/postojna_cave_train.png" width="96" height="39"/>
 </tile>
 <tile id="654" type="postojna_dripstone">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="71"/></properties>
  <image source="props/postojna_dripstone.png" width="51" height="76"/>
 </tile>
 <tile id="655" type="postojna_landmark">
  <properties><property name="foot_x" type="int" value="124"/><property name="foot_y" type="int" value="165"/></properties>
  <image source="props/postojna_landmark.png" width="250" height="171"/>
 </tile>
 <tile id="656" type="postojna_mushroom_bed">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="34"/></properties>
  <image source="props/postojna_mushroom_bed.png" width="62" height="38"/>
 </tile>
 <tile id="657" type="postojna_rucksack">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="27"/></properties>
  <image source="props/postojna_rucksack.png" width="49" height="34"/>
 </tile>
 <tile id="658" type="postojna_stall">
  <properties><property name="foot_x" type="int" value="53"/><property name="foot_y" type="int" value="84"/></properties>
  <image source="props/postojna_stall.png" width="107" height="89"/>
 </tile>
 <tile id="659" type="postojna_tank">
  <properties><property name="foot_x" type="int" value="51"/><property name="foot_y" type="int" value="80"/></properties>
  <image source="props/postojna_tank.png" width="103" height="83"/>
 </tile>
 <tile id="660" type="postojna_vivarium">
  <properties><property name="foot_x" type="int" value="70"/><property name="foot_y" type="int" value="118"/></properties>
  <image source="props/postojna_vivarium.png" width="138" height="123"/>
 </tile>
 <tile id="661" type="primorska_arcade_house">
  <properties><property name="foot_x" type="int" value="62"/><property name="foot_y" type="int" value="129"/></properties>
  <image source="props/primorska_arcade_house.png" width="132" height="134"/>
 </tile>
 <tile id="662" type="primorska_barn">
  <properties><property name="foot_x" type="int" value="67"/><property name="foot_y" type="int" value="117"/></properties>
  <image source="props/primorska_barn.png" width="139" height="124"/>
 </tile>
 <tile id="663" type="primorska_bench">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="27"/></properties>
  <image source="props/primorska_bench.png" width="54" height="30"/>
 </tile>
 <tile id="664" type="primorska_boat">
  <properties><property name="foot_x" type="int" value="40"/><property name="foot_y" type="int" value="33"/></properties>
  <image source="props/primorska_boat.png" width="82" height="35"/>
 </tile>
 <tile id="665" type="primorska_bollard">
  <properties><property name="foot_x" type="int" value="9"/><property name="foot_y" type="int" value="17"/></properties>
  <image source="props/primorska_bollard.png" width="28" height="21"/>
 </tile>
 <tile id="666" type="primorska_cafe">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="73"/></properties>
  <image source="props/primorska_cafe.png" width="61" height="76"/>
 </tile>
 <tile id="667" type="primorska_casks">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="30"/></properties>
  <image source="props/primorska_casks.png" width="41" height="34"/>
 </tile>
 <tile id="668" type="primorska_chapel">
  <properties><property name="foot_x" type="int" value="54"/><property name="foot_y" type="int" value="138"/></properties>
  <image source="props/primorska_chapel.png" width="105" height="141"/>
 </tile>
 <tile id="669" type="primorska_cypress">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="127"/></properties>
  <image source="props/primorska_cypress.png" width="38" height="133"/>
 </tile>
 <tile id="670" type="primorska_drywall">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="27"/></properties>
  <image source="props/primorska_drywall.png" width="71" height="30"/>
 </tile>
 <tile id="671" type="primorska_fisher_house">
  <properties><property name="foot_x" type="int" value="70"/><property name="foot_y" type="int" value="114"/></properties>
  <image source="props/primorska_fisher_house.png" width="137" height="120"/>
 </tile>
 <tile id="672" type="primorska_gallery_house">
  <properties><property name="foot_x" type="int" value="56"/><property name="foot_y" type="int" value="127"/></properties>
  <image source="props/primorska_gallery_house.png" width="105" height="130"/>
 </tile>
 <tile id="673" type="primorska_garden">
  <properties><property name="foot_x" type="int" value="41"/><property name="foot_y" type="int" value="38"/></properties>
  <image source="props/primorska_garden.png" width="82" height="43"/>
 </tile>
 <tile id="674" type="primorska_granary">
  <properties><property name="foot_x" type="int" value="56"/><property name="foot_y" type="int" value="120"/></properties>
  <image source="props/primorska_granary.png" width="106" height="128"/>
 </tile>
 <tile id="675" type="primorska_handcart">
  <properties><property name="foot_x" type="int" value="26"/><property name="foot_y" type="int" value="47"/></properties>
  <image source="props/primorska_handcart.png" width="67" height="51"/>
 </tile>
 <tile id="676" type="primorska_haystack">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="85"/></properties>
  <image source="props/primorska_haystack.png" width="47" height="89"/>
 </tile>
 <tile id="677" type="primorska_karst_cottage">
  <properties><property name="foot_x" type="int" value="59"/><property name="foot_y" type="int" value="107"/></properties>
  <image source="props/primorska_karst_cottage.png" width="120" height="112"/>
 </tile>
 <tile id="678" type="primorska_karst_house">
  <properties><property name="foot_x" type="int" value="76"/><property name="foot_y" type="int" value="120"/></properties>
  <image source="props/primorska_karst_house.png" width="145" height="124"/>
 </tile>
 <tile id="679" type="primorska_karst_house_derelict">
  <properties><property name="foot_x" type="int" value="76"/><property name="foot_y" type="int" value="120"/></properties>
  <image source="props/primorska_karst_house_derelict.png" width="145" height="124"/>
 </tile>
 <tile id="680" type="primorska_karst_keep">
  <properties><property name="foot_x" type="int" value="49"/><property name="foot_y" type="int" value="116"/></properties>
  <image source="props/primorska_karst_keep.png" width="95" height="120"/>
 </tile>
 <tile id="681" type="primorska_lamp">
  <properties><property name="foot_x" type="int" value="11"/><property name="foot_y" type="int" value="59"/></properties>
  <image source="props/primorska_lamp.png" width="32" height="62"/>
 </tile>
 <tile id="682" type="primorska_litter">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="10"/></properties>
  <image source="props/primorska_litter.png" width="39" height="18"/>
 </tile>
 <tile id="683" type="primorska_nets">
  <properties><property name="foot_x" type="int" value="31"/><property name="foot_y" type="int" value="64"/></properties>
  <image source="props/primorska_nets.png" width="70" height="68"/>
 </tile>
 <tile id="684" type="primorska_olive">
  <properties><property name="foot_x" type="int" value="49"/><property name="foot_y" type="int" value="83"/></properties>
  <image source="props/primorska_olive.png" width="93" height="90"/>
 </tile>
 <tile id="685" type="primorska_pile_house">
  <properties><property name="foot_x" type="int" value="63"/><property name="foot_y" type="int" value="123"/></properties>
  <image source="props/primorska_pile_house.png" width="124" height="129"/>
 </tile>
 <tile id="686" type="primorska_pile_hut">
  <properties><property name="foot_x" type="int" value="54"/><property name="foot_y" type="int" value="123"/></properties>
  <image source="props/primorska_pile_hut.png" width="98" height="130"/>
 </tile>
 <tile id="687" type="primorska_planter">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="34"/></properties>
  <image source="props/primorska_planter.png" width="35" height="37"/>
 </tile>
 <tile id="688" type="primorska_thatched_cottage">
  <properties><property name="foot_x" type="int" value="74"/><property name="foot_y" type="int" value="115"/></properties>
  <image source="props/primorska_thatched_cottage.png" width="145" height="118"/>
 </tile>
 <tile id="689" type="primorska_thatched_cottage_derelict">
  <properties><property name="foot_x" type="int" value="74"/><property name="foot_y" type="int" value="115"/></properties>
  <image source="props/primorska_thatched_cottage_derelict.png" width="145" height="118"/>
 </tile>
 <tile id="690" type="primorska_timber_house">
  <properties><property name="foot_x" type="int" value="67"/><property name="foot_y" type="int" value="132"/></properties>
  <image source="props/primorska_timber_house.png" width="145" height="137"/>
 </tile>
 <tile id="691" type="primorska_timber_house_derelict">
  <properties><property name="foot_x" type="int" value="67"/><property name="foot_y" type="int" value="132"/></properties>
  <image source="props/primorska_timber_house_derelict.png" width="145" height="137"/>
 </tile>
 <tile id="692" type="primorska_torch">
  <properties><property name="foot_x" type="int" value="9"/><property name="foot_y" type="int" value="55"/></properties>
  <image source="props/primorska_torch.png" width="19" height="59"/>
 </tile>
 <tile id="693" type="primorska_venetian_house">
  <properties><property name="foot_x" type="int" value="58"/><property name="foot_y" type="int" value="143"/></properties>
  <image source="props/primorska_venetian_house.png" width="114" height="147"/>
 </tile>
 <tile id="694" type="primorska_venetian_house_derelict">
  <properties><property name="foot_x" type="int" value="58"/><property name="foot_y" type="int" value="143"/></properties>
  <image source="props/primorska_venetian_house_derelict.png" width="114" height="147"/>
 </tile>
 <tile id="695" type="primorska_venetian_narrow">
  <properties><property name="foot_x" type="int" value="48"/><property name="foot_y" type="int" value="132"/></properties>
  <image source="props/primorska_venetian_narrow.png" width="99" height="136"/>
 </tile>
 <tile id="696" type="primorska_vines">
  <properties><property name="foot_x" type="int" value="35"/><property name="foot_y" type="int" value="38"/></properties>
  <image source="props/primorska_vines.png" width="70" height="42"/>
 </tile>
 <tile id="697" type="primorska_washing">
  <properties><property name="foot_x" type="int" value="41"/><property name="foot_y" type="int" value="50"/></properties>
  <image source="props/primorska_washing.png" width="81" height="53"/>
 </tile>
 <tile id="698" type="primorska_wattle_fence">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="28"/></properties>
  <image source="props/primorska_wattle_fence.png" width="68" height="32"/>
 </tile>
 <tile id="699" type="primorska_weeds">
  <properties><property name="foot_x" type="int" value="13"/><property name="foot_y" type="int" value="8"/></properties>
  <image source="props/primorska_weeds.png" width="38" height="15"/>
 </tile>
 <tile id="700" type="primorska_willow">
  <properties><property name="foot_x" type="int" value="38"/><property name="foot_y" type="int" value="95"/></properties>
  <image source="props/primorska_willow.png" width="75" height="100"/>
 </tile>
 <tile id="701" type="ptuj_bunting">
  <properties><property name="foot_x" type="int" value="59"/><property name="foot_y" type="int" value="75"/></properties>
  <image source="props/ptuj_bunting.png" width="118" height="78"/>
 </tile>
 <tile id="702" type="ptuj_cactus">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="57"/></properties>
  <image source="props/ptuj_cactus.png" width="53" height="63"/>
 </tile>
 <tile id="703" type="ptuj_kurent">
  <properties><property name="foot_x" type="int" value="26"/><property name="foot_y" type="int" value="87"/></properties>
  <image source="props/ptuj_kurent.png" width="60" height="93"/>
 </tile>
 <tile id="704" type="ptuj_kurent_horned">
  <properties><property name="foot_x" type="int" value="26"/><property name="foot_y" type="int" value="83"/></properties>
  <image source="props/ptuj_kurent_horned.png" width="58" height="88"/>
 </tile>
 <tile id="705" type="ptuj_landmark">
  <properties><property name="foot_x" type="int" value="86"/><property name="foot_y" type="int" value="190"/></properties>
  <image source="props/ptuj_landmark.png" width="187" height="199"/>
 </tile>
 <tile id="706" type="ptuj_mithras">
  <properties><property name="foot_x" type="int" value="57"/><property name="foot_y" type="int" value="85"/></properties>
  <image source="props/ptuj_mithras.png" width="114" height="89"/>
 </tile>
 <tile id="707" type="ptuj_onion_cart">
  <properties><property name="foot_x" type="int" value="35"/><property name="foot_y" type="int" value="50"/></properties>
  <image source="props/ptuj_onion_cart.png" width="74" height="54"/>
 </tile>
 <tile id="708" type="ptuj_rack">
  <properties><property name="foot_x" type="int" value="35"/><property name="foot_y" type="int" value="53"/></properties>
  <image source="props/ptuj_rack.png" width="73" height="59"/>
 </tile>
 <tile id="709" type="ptuj_sand_drift">
  <properties><property name="foot_x" type="int" value="40"/><property name="foot_y" type="int" value="11"/></properties>
  <image source="props/ptuj_sand_drift.png" width="75" height="27"/>
 </tile>
 <tile id="710" type="ptuj_secret">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="24"/></properties>
  <image source="props/ptuj_secret.png" width="39" height="27"/>
 </tile>
 <tile id="711" type="ptuj_stall">
  <properties><property name="foot_x" type="int" value="56"/><property name="foot_y" type="int" value="83"/></properties>
  <image source="props/ptuj_stall.png" width="108" height="90"/>
 </tile>
 <tile id="712" type="quarry_crane">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="88"/></properties>
  <image source="props/quarry_crane.png" width="77" height="100"/>
 </tile>
 <tile id="713" type="reeds">
  <properties><property name="foot_x" type="int" value="13"/><property name="foot_y" type="int" value="33"/></properties>
  <image source="props/reeds.png" width="26" height="35"/>
 </tile>
 <tile id="714" type="ribnica_carver">
  <properties><property name="foot_x" type="int" value="33"/><property name="foot_y" type="int" value="58"/></properties>
  <image source="props/ribnica_carver.png" width="65" height="62"/>
 </tile>
 <tile id="715" type="ribnica_landmark">
  <properties><property name="foot_x" type="int" value="103"/><property name="foot_y" type="int" value="161"/></properties>
  <image source="props/ribnica_landmark.png" width="225" height="167"/>
 </tile>
 <tile id="716" type="ribnica_secret">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="30"/></properties>
  <image source="props/ribnica_secret.png" width="38" height="33"/>
 </tile>
 <tile id="717" type="ribnica_sieves">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="56"/></properties>
  <image source="props/ribnica_sieves.png" width="66" height="60"/>
 </tile>
 <tile id="718" type="ribnica_spoon_post">
  <properties><property name="foot_x" type="int" value="16"/><property name="foot_y" type="int" value="68"/></properties>
  <image source="props/ribnica_spoon_post.png" width="26" height="71"/>
 </tile>
 <tile id="719" type="ribnica_stall">
  <properties><property name="foot_x" type="int" value="49"/><property name="foot_y" type="int" value="92"/></properties>
  <image source="props/ribnica_stall.png" width="99" height="97"/>
 </tile>
 <tile id="720" type="ribnica_tubs">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="37"/></properties>
  <image source="props/ribnica_tubs.png" width="42" height="41"/>
 </tile>
 <tile id="721" type="ribnica_workshop">
  <properties><property name="foot_x" type="int" value="70"/><property name="foot_y" type="int" value="112"/></properties>
  <image source="props/ribnica_workshop.png" width="132" height="117"/>
 </tile>
 <tile id="722" type="rivers_bar">
  <properties><property name="foot_x" type="int" value="35"/><property name="foot_y" type="int" value="15"/></properties>
  <image source="props/rivers_bar.png" width="72" height="28"/>
 </tile>
 <tile id="723" type="rivers_boulder">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="42"/></properties>
  <image source="props/rivers_boulder.png" width="70" height="51"/>
 </tile>
 <tile id="724" type="rivers_butterbur">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="26"/></properties>
  <image source="props/rivers_butterbur.png" width="38" height="28"/>
 </tile>
 <tile id="725" type="rivers_cairn">
  <properties><property name="foot_x" type="int" value="14"/><property name="foot_y" type="int" value="35"/></properties>
  <image source="props/rivers_cairn.png" width="29" height="39"/>
 </tile>
 <tile id="726" type="rivers_clay">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="29"/></properties>
  <image source="props/rivers_clay.png" width="53" height="37"/>
 </tile>
 <tile id="727" type="rivers_cobbles">
  <properties><property name="foot_x" type="int" value="10"/><property name="foot_y" type="int" value="6"/></properties>
  <image source="props/rivers_cobbles.png" width="18" height="8"/>
 </tile>
 <tile id="728" type="rivers_driftwood">
  <properties><property name="foot_x" type="int" value="48"/><property name="foot_y" type="int" value="39"/></properties>
  <image source="props/rivers_driftwood.png" width="93" height="45"/>
 </tile>
 <tile id="729" type="rivers_fireweed">
  <properties><property name="foot_x" type="int" value="9"/><property name="foot_y" type="int" value="28"/></properties>
  <image source="props/rivers_fireweed.png" width="18" height="29"/>
 </tile>
 <tile id="730" type="rivers_gold">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="20"/></properties>
  <image source="props/rivers_gold.png" width="41" height="25"/>
 </tile>
 <tile id="731" type="rivers_grass">
  <properties><property name="foot_x" type="int" value="8"/><property name="foot_y" type="int" value="11"/></properties>
  <image source="props/rivers_grass.png" width="15" height="11"/>
 </tile>
 <tile id="732" type="rivers_gravel">
  <properties><property name="foot_x" type="int" value="5"/><property name="foot_y" type="int" value="4"/></properties>
  <image source="props/rivers_gravel.png" width="10" height="8"/>
 </tile>
 <tile id="733" type="rivers_mill_wheel">
  <properties><property name="foot_x" type="int" value="43"/><property name="foot_y" type="int" value="85"/></properties>
  <image source="props/rivers_mill_wheel.png" width="86" height="91"/>
 </tile>
 <tile id="734" type="rivers_osier">
  <properties><property name="foot_x" type="int" value="41"/><property name="foot_y" type="int" value="91"/></properties>
  <image source="props/rivers_osier.png" width="86" height="97"/>
 </tile>
 <tile id="735" type="rivers_poplar">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="159"/></properties>
  <image source="props/rivers_poplar.png" width="48" height="166"/>
 </tile>
 <tile id="736" type="rivers_raft_fire">
  <properties><property name="foot_x" type="int" value="35"/><property name="foot_y" type="int" value="92"/></properties>
  <image source="props/rivers_raft_fire.png" width="81" height="102"/>
 </tile>
 <tile id="737" type="rivers_riffle">
  <properties><property name="foot_x" type="int" value="13"/><property name="foot_y" type="int" value="4"/></properties>
  <image source="props/rivers_riffle.png" width="23" height="9"/>
 </tile>
 <tile id="738" type="rivers_sand">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="29"/></properties>
  <image source="props/rivers_sand.png" width="49" height="35"/>
 </tile>
 <tile id="739" type="rivers_sluice">
  <properties><property name="foot_x" type="int" value="48"/><property name="foot_y" type="int" value="68"/></properties>
  <image source="props/rivers_sluice.png" width="98" height="75"/>
 </tile>
 <tile id="740" type="rivers_wet_rock">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="13"/></properties>
  <image source="props/rivers_wet_rock.png" width="33" height="20"/>
 </tile>
 <tile id="741" type="road_sign">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="38"/></properties>
  <image source="props/road_sign.png" width="46" height="37"/>
 </tile>
 <tile id="742" type="rock">
  <properties><property name="foot_x" type="int" value="12"/><property name="foot_y" type="int" value="14"/></properties>
  <image source="props/rock.png" width="31" height="20"/>
 </tile>
 <tile id="743" type="roman_amphorae">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="38"/></properties>
  <image source="props/roman_amphorae.png" width="43" height="42"/>
 </tile>
 <tile id="744" type="roman_arch">
  <properties><property name="foot_x" type="int" value="53"/><property name="foot_y" type="int" value="109"/></properties>
  <image source="props/roman_arch.png" width="103" height="113"/>
 </tile>
 <tile id="745" type="roman_broken_column">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="57"/></properties>
  <image source="props/roman_broken_column.png" width="43" height="61"/>
 </tile>
 <tile id="746" type="roman_chips">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="2"/></properties>
  <image source="props/roman_chips.png" width="14" height="7"/>
 </tile>
 <tile id="747" type="roman_colonnade">
  <properties><property name="foot_x" type="int" value="55"/><property name="foot_y" type="int" value="124"/></properties>
  <image source="props/roman_colonnade.png" width="105" height="128"/>
 </tile>
 <tile id="748" type="roman_column">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="105"/></properties>
  <image source="props/roman_column.png" width="28" height="109"/>
 </tile>
 <tile id="749" type="roman_cypress">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="122"/></properties>
  <image source="props/roman_cypress.png" width="40" height="127"/>
 </tile>
 <tile id="750" type="roman_emonec">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="84"/></properties>
  <image source="props/roman_emonec.png" width="47" height="88"/>
 </tile>
 <tile id="751" type="roman_fragment">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="13"/></properties>
  <image source="props/roman_fragment.png" width="30" height="16"/>
 </tile>
 <tile id="752" type="roman_fringe">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="9"/></properties>
  <image source="props/roman_fringe.png" width="15" height="11"/>
 </tile>
 <tile id="753" type="roman_head">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="68"/></properties>
  <image source="props/roman_head.png" width="72" height="73"/>
 </tile>
 <tile id="754" type="roman_herbs">
  <properties><property name="foot_x" type="int" value="12"/><property name="foot_y" type="int" value="21"/></properties>
  <image source="props/roman_herbs.png" width="26" height="23"/>
 </tile>
 <tile id="755" type="roman_marble">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="31"/></properties>
  <image source="props/roman_marble.png" width="42" height="37"/>
 </tile>
 <tile id="756" type="roman_mosaic">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="19"/></properties>
  <image source="props/roman_mosaic.png" width="68" height="38"/>
 </tile>
 <tile id="757" type="roman_olive">
  <properties><property name="foot_x" type="int" value="41"/><property name="foot_y" type="int" value="80"/></properties>
  <image source="props/roman_olive.png" width="77" height="86"/>
 </tile>
 <tile id="758" type="roman_relic">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="26"/></properties>
  <image source="props/roman_relic.png" width="33" height="31"/>
 </tile>
 <tile id="759" type="roman_shards">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="5"/></properties>
  <image source="props/roman_shards.png" width="14" height="7"/>
 </tile>
 <tile id="760" type="roman_smoke_bush">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="38"/></properties>
  <image source="props/roman_smoke_bush.png" width="49" height="41"/>
 </tile>
 <tile id="761" type="roman_stele">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="59"/></properties>
  <image source="props/roman_stele.png" width="36" height="63"/>
 </tile>
 <tile id="762" type="roman_thyme">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="6"/></properties>
  <image source="props/roman_thyme.png" width="36" height="14"/>
 </tile>
 <tile id="763" type="roman_tomb">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="46"/></properties>
  <image source="props/roman_tomb.png" width="66" height="50"/>
 </tile>
 <tile id="764" type="roman_tuft">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="9"/></properties>
  <image source="props/roman_tuft.png" width="15" height="11"/>
 </tile>
 <tile id="765" type="roman_wall">
  <properties><property name="foot_x" type="int" value="36"/><property name="foot_y" type="int" value="40"/></properties>
  <image source="props/roman_wall.png" width="72" height="45"/>
 </tile>
 <tile id="766" type="rubble">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="30"/></properties>
  <image source="props/rubble.png" width="55" height="36"/>
 </tile>
 <tile id="767" type="rug">
  <properties><property name="foot_x" type="int" value="44"/><property name="foot_y" type="int" value="45"/></properties>
  <image source="props/rug.png" width="87" height="48"/>
 </tile>
 <tile id="768" type="sacks">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="30"/></properties>
  <image source="props/sacks.png" width="48" height="40"/>
 </tile>
 <tile id="769" type="sacred_grove_altar">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="31"/></properties>
  <image source="props/sacred_grove_altar.png" width="55" height="34"/>
 </tile>
 <tile id="770" type="sacred_grove_dolmen">
  <properties><property name="foot_x" type="int" value="57"/><property name="foot_y" type="int" value="96"/></properties>
  <image source="props/sacred_grove_dolmen.png" width="115" height="100"/>
 </tile>
 <tile id="771" type="sacred_grove_fern_flower">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="31"/></properties>
  <image source="props/sacred_grove_fern_flower.png" width="38" height="32"/>
 </tile>
 <tile id="772" type="sacred_grove_glowcaps">
  <properties><property name="foot_x" type="int" value="12"/><property name="foot_y" type="int" value="10"/></properties>
  <image source="props/sacred_grove_glowcaps.png" width="22" height="13"/>
 </tile>
 <tile id="773" type="sacred_grove_leaves">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="15"/></properties>
  <image source="props/sacred_grove_leaves.png" width="57" height="30"/>
 </tile>
 <tile id="774" type="sacred_grove_linden">
  <properties><property name="foot_x" type="int" value="82"/><property name="foot_y" type="int" value="173"/></properties>
  <image source="props/sacred_grove_linden.png" width="164" height="178"/>
 </tile>
 <tile id="775" type="sacred_grove_linden_gold">
  <properties><property name="foot_x" type="int" value="82"/><property name="foot_y" type="int" value="171"/></properties>
  <image source="props/sacred_grove_linden_gold.png" width="165" height="177"/>
 </tile>
 <tile id="776" type="sacred_grove_mokos">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="83"/></properties>
  <image source="props/sacred_grove_mokos.png" width="54" height="88"/>
 </tile>
 <tile id="777" type="sacred_grove_morana">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="91"/></properties>
  <image source="props/sacred_grove_morana.png" width="60" height="96"/>
 </tile>
 <tile id="778" type="sacred_grove_moss">
  <properties><property name="foot_x" type="int" value="45"/><property name="foot_y" type="int" value="21"/></properties>
  <image source="props/sacred_grove_moss.png" width="86" height="39"/>
 </tile>
 <tile id="779" type="sacred_grove_mother">
  <properties><property name="foot_x" type="int" value="126"/><property name="foot_y" type="int" value="168"/></properties>
  <image source="props/sacred_grove_mother.png" width="252" height="176"/>
 </tile>
 <tile id="780" type="sacred_grove_perun">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="95"/></properties>
  <image source="props/sacred_grove_perun.png" width="52" height="99"/>
 </tile>
 <tile id="781" type="sacred_grove_ring">
  <properties><property name="foot_x" type="int" value="125"/><property name="foot_y" type="int" value="78"/></properties>
  <image source="props/sacred_grove_ring.png" width="250" height="155"/>
 </tile>
 <tile id="782" type="sacred_grove_root">
  <properties><property name="foot_x" type="int" value="52"/><property name="foot_y" type="int" value="14"/></properties>
  <image source="props/sacred_grove_root.png" width="102" height="30"/>
 </tile>
 <tile id="783" type="sacred_grove_saw">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="56"/></properties>
  <image source="props/sacred_grove_saw.png" width="57" height="60"/>
 </tile>
 <tile id="784" type="sacred_grove_spring">
  <properties><property name="foot_x" type="int" value="49"/><property name="foot_y" type="int" value="29"/></properties>
  <image source="props/sacred_grove_spring.png" width="99" height="59"/>
 </tile>
 <tile id="785" type="sacred_grove_stone">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="65"/></properties>
  <image source="props/sacred_grove_stone.png" width="38" height="68"/>
 </tile>
 <tile id="786" type="sacred_grove_urn">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="30"/></properties>
  <image source="props/sacred_grove_urn.png" width="48" height="34"/>
 </tile>
 <tile id="787" type="sacred_grove_veles">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="93"/></properties>
  <image source="props/sacred_grove_veles.png" width="54" height="97"/>
 </tile>
 <tile id="788" type="sacred_grove_wishes">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="54"/></properties>
  <image source="props/sacred_grove_wishes.png" width="45" height="59"/>
 </tile>
 <tile id="789" type="sawhorse">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="38"/></properties>
  <image source="props/sawhorse.png" width="47" height="45"/>
 </tile>
 <tile id="790" type="scarecrow">
  <properties><property name="foot_x" type="int" value="26"/><property name="foot_y" type="int" value="55"/></properties>
  <image source="props/scarecrow.png" width="53" height="59"/>
 </tile>
 <tile id="791" type="scratch">
  <properties><property name="foot_x" type="int" value="4"/><property name="foot_y" type="int" value="5"/></properties>
  <image source="props/scratch.png" width="7" height="6"/>
 </tile>
 <tile id="792" type="sheaf">
  <properties><property name="foot_x" type="int" value="14"/><property name="foot_y" type="int" value="29"/></properties>
  <image source="props/sheaf.png" width="28" height="33"/>
 </tile>
 <tile id="793" type="shelves">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="66"/></properties>
  <image source="props/shelves.png" width="56" height="69"/>
 </tile>
 <tile id="794" type="shrine">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="73"/></properties>
  <image source="props/shrine.png" width="42" height="77"/>
 </tile>
 <tile id="795" type="signpost">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="65"/></properties>
  <image source="props/signpost.png" width="47" height="69"/>
 </tile>
 <tile id="796" type="skofja_loka_bakery">
  <properties><property name="foot_x" type="int" value="68"/><property name="foot_y" type="int" value="131"/></properties>
  <image source="props/skofja_loka_bakery.png" width="149" height="136"/>
 </tile>
 <tile id="797" type="skofja_loka_landmark">
  <properties><property name="foot_x" type="int" value="116"/><property name="foot_y" type="int" value="162"/></properties>
  <image source="props/skofja_loka_landmark.png" width="244" height="169"/>
 </tile>
 <tile id="798" type="skofja_loka_moulds">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="55"/></properties>
  <image source="props/skofja_loka_moulds.png" width="46" height="59"/>
 </tile>
 <tile id="799" type="skofja_loka_oven">
  <properties><property name="foot_x" type="int" value="48"/><property name="foot_y" type="int" value="89"/></properties>
  <image source="props/skofja_loka_oven.png" width="103" height="94"/>
 </tile>
 <tile id="800" type="skofja_loka_passion">
  <properties><property name="foot_x" type="int" value="30"/><property name="foot_y" type="int" value="75"/></properties>
  <image source="props/skofja_loka_passion.png" width="79" height="79"/>
 </tile>
 <tile id="801" type="skofja_loka_rucksack">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="27"/></properties>
  <image source="props/skofja_loka_rucksack.png" width="49" height="34"/>
 </tile>
 <tile id="802" type="skofja_loka_skeps">
  <properties><property name="foot_x" type="int" value="31"/><property name="foot_y" type="int" value="40"/></properties>
  <image source="props/skofja_loka_skeps.png" width="62" height="44"/>
 </tile>
 <tile id="803" type="skofja_loka_stall">
  <properties><property name="foot_x" type="int" value="54"/><property name="foot_y" type="int" value="89"/></properties>
  <image source="props/skofja_loka_stall.png" width="106" height="94"/>
 </tile>
 <tile id="804" type="smith_stall">
  <properties><property name="foot_x" type="int" value="50"/><property name="foot_y" type="int" value="95"/></properties>
  <image source="props/smith_stall.png" width="97" height="103"/>
 </tile>
 <tile id="805" type="splat">
  <properties><property name="foot_x" type="int" value="13"/><property name="foot_y" type="int" value="5"/></properties>
  <image source="props/splat.png" width="31" height="10"/>
 </tile>
 <tile id="806" type="spruce">
  <properties><property name="foot_x" type="int" value="35"/><property name="foot_y" type="int" value="103"/></properties>
  <image source="props/spruce.png" width="69" height="108"/>
 </tile>
 <tile id="807" type="stajerska_arcade">
  <properties><property name="foot_x" type="int" value="76"/><property name="foot_y" type="int" value="121"/></properties>
  <image source="props/stajerska_arcade.png" width="145" height="125"/>
 </tile>
 <tile id="808" type="stajerska_barn">
  <properties><property name="foot_x" type="int" value="63"/><property name="foot_y" type="int" value="109"/></properties>
  <image source="props/stajerska_barn.png" width="128" height="115"/>
 </tile>
 <tile id="809" type="stajerska_baroque">
  <properties><property name="foot_x" type="int" value="75"/><property name="foot_y" type="int" value="130"/></properties>
  <image source="props/stajerska_baroque.png" width="153" height="137"/>
 </tile>
 <tile id="810" type="stajerska_baroque_ruin">
  <properties><property name="foot_x" type="int" value="75"/><property name="foot_y" type="int" value="130"/></properties>
  <image source="props/stajerska_baroque_ruin.png" width="153" height="137"/>
 </tile>
 <tile id="811" type="stajerska_bench">
  <properties><property name="foot_x" type="int" value="26"/><property name="foot_y" type="int" value="27"/></properties>
  <image source="props/stajerska_bench.png" width="52" height="30"/>
 </tile>
 <tile id="812" type="stajerska_block">
  <properties><property name="foot_x" type="int" value="57"/><property name="foot_y" type="int" value="157"/></properties>
  <image source="props/stajerska_block.png" width="121" height="165"/>
 </tile>
 <tile id="813" type="stajerska_cart">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="43"/></properties>
  <image source="props/stajerska_cart.png" width="68" height="47"/>
 </tile>
 <tile id="814" type="stajerska_chestnut">
  <properties><property name="foot_x" type="int" value="42"/><property name="foot_y" type="int" value="97"/></properties>
  <image source="props/stajerska_chestnut.png" width="84" height="101"/>
 </tile>
 <tile id="815" type="stajerska_cimpraca">
  <properties><property name="foot_x" type="int" value="77"/><property name="foot_y" type="int" value="107"/></properties>
  <image source="props/stajerska_cimpraca.png" width="156" height="113"/>
 </tile>
 <tile id="816" type="stajerska_cimpraca_ruin">
  <properties><property name="foot_x" type="int" value="77"/><property name="foot_y" type="int" value="107"/></properties>
  <image source="props/stajerska_cimpraca_ruin.png" width="156" height="113"/>
 </tile>
 <tile id="817" type="stajerska_colony">
  <properties><property name="foot_x" type="int" value="73"/><property name="foot_y" type="int" value="125"/></properties>
  <image source="props/stajerska_colony.png" width="147" height="132"/>
 </tile>
 <tile id="818" type="stajerska_colony_ruin">
  <properties><property name="foot_x" type="int" value="73"/><property name="foot_y" type="int" value="125"/></properties>
  <image source="props/stajerska_colony_ruin.png" width="147" height="132"/>
 </tile>
 <tile id="819" type="stajerska_column">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="68"/></properties>
  <image source="props/stajerska_column.png" width="34" height="71"/>
 </tile>
 <tile id="820" type="stajerska_drain">
  <properties><property name="foot_x" type="int" value="13"/><property name="foot_y" type="int" value="8"/></properties>
  <image source="props/stajerska_drain.png" width="30" height="16"/>
 </tile>
 <tile id="821" type="stajerska_gable">
  <properties><property name="foot_x" type="int" value="49"/><property name="foot_y" type="int" value="136"/></properties>
  <image source="props/stajerska_gable.png" width="109" height="140"/>
 </tile>
 <tile id="822" type="stajerska_hall">
  <properties><property name="foot_x" type="int" value="87"/><property name="foot_y" type="int" value="94"/></properties>
  <image source="props/stajerska_hall.png" width="174" height="101"/>
 </tile>
 <tile id="823" type="stajerska_kiosk">
  <properties><property name="foot_x" type="int" value="35"/><property name="foot_y" type="int" value="70"/></properties>
  <image source="props/stajerska_kiosk.png" width="70" height="73"/>
 </tile>
 <tile id="824" type="stajerska_lamp">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="69"/></properties>
  <image source="props/stajerska_lamp.png" width="38" height="73"/>
 </tile>
 <tile id="825" type="stajerska_litter">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="10"/></properties>
  <image source="props/stajerska_litter.png" width="40" height="19"/>
 </tile>
 <tile id="826" type="stajerska_mosaic">
  <properties><property name="foot_x" type="int" value="57"/><property name="foot_y" type="int" value="30"/></properties>
  <image source="props/stajerska_mosaic.png" width="110" height="61"/>
 </tile>
 <tile id="827" type="stajerska_oriel">
  <properties><property name="foot_x" type="int" value="60"/><property name="foot_y" type="int" value="136"/></properties>
  <image source="props/stajerska_oriel.png" width="124" height="139"/>
 </tile>
 <tile id="828" type="stajerska_plague_column">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="114"/></properties>
  <image source="props/stajerska_plague_column.png" width="54" height="118"/>
 </tile>
 <tile id="829" type="stajerska_plane">
  <properties><property name="foot_x" type="int" value="36"/><property name="foot_y" type="int" value="101"/></properties>
  <image source="props/stajerska_plane.png" width="76" height="106"/>
 </tile>
 <tile id="830" type="stajerska_pole">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="82"/></properties>
  <image source="props/stajerska_pole.png" width="42" height="87"/>
 </tile>
 <tile id="831" type="stajerska_poplar">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="124"/></properties>
  <image source="props/stajerska_poplar.png" width="35" height="127"/>
 </tile>
 <tile id="832" type="stajerska_porch">
  <properties><property name="foot_x" type="int" value="81"/><property name="foot_y" type="int" value="99"/></properties>
  <image source="props/stajerska_porch.png" width="151" height="105"/>
 </tile>
 <tile id="833" type="stajerska_puddle">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="8"/></properties>
  <image source="props/stajerska_puddle.png" width="43" height="16"/>
 </tile>
 <tile id="834" type="stajerska_railing">
  <properties><property name="foot_x" type="int" value="35"/><property name="foot_y" type="int" value="36"/></properties>
  <image source="props/stajerska_railing.png" width="69" height="39"/>
 </tile>
 <tile id="835" type="stajerska_rails">
  <properties><property name="foot_x" type="int" value="33"/><property name="foot_y" type="int" value="10"/></properties>
  <image source="props/stajerska_rails.png" width="67" height="18"/>
 </tile>
 <tile id="836" type="stajerska_secession">
  <properties><property name="foot_x" type="int" value="68"/><property name="foot_y" type="int" value="148"/></properties>
  <image source="props/stajerska_secession.png" width="124" height="155"/>
 </tile>
 <tile id="837" type="stajerska_secession_ruin">
  <properties><property name="foot_x" type="int" value="68"/><property name="foot_y" type="int" value="148"/></properties>
  <image source="props/stajerska_secession_ruin.png" width="124" height="155"/>
 </tile>
 <tile id="838" type="stajerska_semi">
  <properties><property name="foot_x" type="int" value="68"/><property name="foot_y" type="int" value="100"/></properties>
  <image source="props/stajerska_semi.png" width="132" height="106"/>
 </tile>
 <tile id="839" type="stajerska_shed">
  <properties><property name="foot_x" type="int" value="69"/><property name="foot_y" type="int" value="120"/></properties>
  <image source="props/stajerska_shed.png" width="137" height="126"/>
 </tile>
 <tile id="840" type="stajerska_shell">
  <properties><property name="foot_x" type="int" value="61"/><property name="foot_y" type="int" value="120"/></properties>
  <image source="props/stajerska_shell.png" width="125" height="128"/>
 </tile>
 <tile id="841" type="stajerska_tower_block">
  <properties><property name="foot_x" type="int" value="48"/><property name="foot_y" type="int" value="160"/></properties>
  <image source="props/stajerska_tower_block.png" width="103" height="167"/>
 </tile>
 <tile id="842" type="stajerska_washing">
  <properties><property name="foot_x" type="int" value="38"/><property name="foot_y" type="int" value="57"/></properties>
  <image source="props/stajerska_washing.png" width="84" height="61"/>
 </tile>
 <tile id="843" type="stajerska_wattle">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="35"/></properties>
  <image source="props/stajerska_wattle.png" width="70" height="41"/>
 </tile>
 <tile id="844" type="stake">
  <properties><property name="foot_x" type="int" value="5"/><property name="foot_y" type="int" value="15"/></properties>
  <image source="props/stake.png" width="14" height="19"/>
 </tile>
 <tile id="845" type="stanjel_carving">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="46"/></properties>
  <image source="props/stanjel_carving.png" width="59" height="49"/>
 </tile>
 <tile id="846" type="stanjel_cellar">
  <properties><property name="foot_x" type="int" value="65"/><property name="foot_y" type="int" value="106"/></properties>
  <image source="props/stanjel_cellar.png" width="123" height="111"/>
 </tile>
 <tile id="847" type="stanjel_cistern">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="59"/></properties>
  <image source="props/stanjel_cistern.png" width="54" height="63"/>
 </tile>
 <tile id="848" type="stanjel_ham_rack">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="58"/></properties>
  <image source="props/stanjel_ham_rack.png" width="70" height="61"/>
 </tile>
 <tile id="849" type="stanjel_landmark">
  <properties><property name="foot_x" type="int" value="98"/><property name="foot_y" type="int" value="175"/></properties>
  <image source="props/stanjel_landmark.png" width="199" height="179"/>
 </tile>
 <tile id="850" type="stanjel_marble">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="47"/></properties>
  <image source="props/stanjel_marble.png" width="57" height="51"/>
 </tile>
 <tile id="851" type="stanjel_secret">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="25"/></properties>
  <image source="props/stanjel_secret.png" width="30" height="29"/>
 </tile>
 <tile id="852" type="stanjel_stall">
  <properties><property name="foot_x" type="int" value="49"/><property name="foot_y" type="int" value="83"/></properties>
  <image source="props/stanjel_stall.png" width="104" height="88"/>
 </tile>
 <tile id="853" type="station">
  <properties><property name="foot_x" type="int" value="113"/><property name="foot_y" type="int" value="109"/></properties>
  <image source="props/station.png" width="228" height="112"/>
 </tile>
 <tile id="854" type="stool">
  <properties><property name="foot_x" type="int" value="11"/><property name="foot_y" type="int" value="31"/></properties>
  <image source="props/stool.png" width="22" height="34"/>
 </tile>
 <tile id="855" type="street_lamp">
  <properties><property name="foot_x" type="int" value="10"/><property name="foot_y" type="int" value="70"/></properties>
  <image source="props/street_lamp.png" width="43" height="73"/>
 </tile>
 <tile id="856" type="strongbox">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="30"/></properties>
  <image source="props/strongbox.png" width="37" height="33"/>
 </tile>
 <tile id="857" type="stump">
  <properties><property name="foot_x" type="int" value="14"/><property name="foot_y" type="int" value="22"/></properties>
  <image source="props/stump.png" width="29" height="27"/>
 </tile>
 <tile id="858" type="swamp_alder">
  <properties><property name="foot_x" type="int" value="40"/><property name="foot_y" type="int" value="99"/></properties>
  <image source="props/swamp_alder.png" width="78" height="106"/>
 </tile>
 <tile id="859" type="swamp_bell_cap">
  <properties><property name="foot_x" type="int" value="44"/><property name="foot_y" type="int" value="128"/></properties>
  <image source="props/swamp_bell_cap.png" width="84" height="141"/>
 </tile>
 <tile id="860" type="swamp_clay">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="21"/></properties>
  <image source="props/swamp_clay.png" width="48" height="29"/>
 </tile>
 <tile id="861" type="swamp_duckweed">
  <properties><property name="foot_x" type="int" value="13"/><property name="foot_y" type="int" value="5"/></properties>
  <image source="props/swamp_duckweed.png" width="26" height="11"/>
 </tile>
 <tile id="862" type="swamp_dugout">
  <properties><property name="foot_x" type="int" value="51"/><property name="foot_y" type="int" value="64"/></properties>
  <image source="props/swamp_dugout.png" width="102" height="70"/>
 </tile>
 <tile id="863" type="swamp_eel_fire">
  <properties><property name="foot_x" type="int" value="37"/><property name="foot_y" type="int" value="61"/></properties>
  <image source="props/swamp_eel_fire.png" width="74" height="71"/>
 </tile>
 <tile id="864" type="swamp_eel_trap">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="17"/></properties>
  <image source="props/swamp_eel_trap.png" width="43" height="21"/>
 </tile>
 <tile id="865" type="swamp_fritillary">
  <properties><property name="foot_x" type="int" value="13"/><property name="foot_y" type="int" value="27"/></properties>
  <image source="props/swamp_fritillary.png" width="26" height="28"/>
 </tile>
 <tile id="866" type="swamp_glowcaps">
  <properties><property name="foot_x" type="int" value="13"/><property name="foot_y" type="int" value="17"/></properties>
  <image source="props/swamp_glowcaps.png" width="25" height="21"/>
 </tile>
 <tile id="867" type="swamp_hand">
  <properties><property name="foot_x" type="int" value="10"/><property name="foot_y" type="int" value="25"/></properties>
  <image source="props/swamp_hand.png" width="20" height="29"/>
 </tile>
 <tile id="868" type="swamp_lantern_cap">
  <properties><property name="foot_x" type="int" value="52"/><property name="foot_y" type="int" value="111"/></properties>
  <image source="props/swamp_lantern_cap.png" width="104" height="117"/>
 </tile>
 <tile id="869" type="swamp_peat">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="38"/></properties>
  <image source="props/swamp_peat.png" width="53" height="42"/>
 </tile>
 <tile id="870" type="swamp_piles">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="46"/></properties>
  <image source="props/swamp_piles.png" width="61" height="52"/>
 </tile>
 <tile id="871" type="swamp_puddle">
  <properties><property name="foot_x" type="int" value="11"/><property name="foot_y" type="int" value="5"/></properties>
  <image source="props/swamp_puddle.png" width="24" height="9"/>
 </tile>
 <tile id="872" type="swamp_rush">
  <properties><property name="foot_x" type="int" value="5"/><property name="foot_y" type="int" value="6"/></properties>
  <image source="props/swamp_rush.png" width="10" height="6"/>
 </tile>
 <tile id="873" type="swamp_sedge">
  <properties><property name="foot_x" type="int" value="11"/><property name="foot_y" type="int" value="18"/></properties>
  <image source="props/swamp_sedge.png" width="22" height="18"/>
 </tile>
 <tile id="874" type="swamp_sphagnum">
  <properties><property name="foot_x" type="int" value="8"/><property name="foot_y" type="int" value="4"/></properties>
  <image source="props/swamp_sphagnum.png" width="16" height="8"/>
 </tile>
 <tile id="875" type="swamp_tuft">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="10"/></properties>
  <image source="props/swamp_tuft.png" width="13" height="10"/>
 </tile>
 <tile id="876" type="swamp_willow">
  <properties><property name="foot_x" type="int" value="54"/><property name="foot_y" type="int" value="112"/></properties>
  <image source="props/swamp_willow.png" width="109" height="119"/>
 </tile>
 <tile id="877" type="swamp_wisp">
  <properties><property name="foot_x" type="int" value="11"/><property name="foot_y" type="int" value="47"/></properties>
  <image source="props/swamp_wisp.png" width="22" height="49"/>
 </tile>
 <tile id="878" type="table">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="40"/></properties>
  <image source="props/table.png" width="65" height="43"/>
 </tile>
 <tile id="879" type="tent">
  <properties><property name="foot_x" type="int" value="53"/><property name="foot_y" type="int" value="68"/></properties>
  <image source="props/tent.png" width="126" height="75"/>
 </tile>
 <tile id="880" type="tiled_stove">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="79"/></properties>
  <image source="props/tiled_stove.png" width="58" height="82"/>
 </tile>
 <tile id="881" type="town_house">
  <properties><property name="foot_x" type="int" value="73"/><property name="foot_y" type="int" value="136"/></properties>
  <image source="props/town_house.png" width="138" height="144"/>
 </tile>
 <tile id="882" type="town_sign">
  <properties><property name="foot_x" type="int" value="33"/><property name="foot_y" type="int" value="56"/></properties>
  <image source="props/town_sign.png" width="66" height="60"/>
 </tile>
 <tile id="883" type="trader_stall">
  <properties><property name="foot_x" type="int" value="47"/><property name="foot_y" type="int" value="83"/></properties>
  <image source="props/trader_stall.png" width="95" height="91"/>
 </tile>
 <tile id="884" type="trbovlje_coal_spill">
  <properties><property name="foot_x" type="int" value="36"/><property name="foot_y" type="int" value="12"/></properties>
  <image source="props/trbovlje_coal_spill.png" width="67" height="26"/>
 </tile>
 <tile id="885" type="trbovlje_heap">
  <properties><property name="foot_x" type="int" value="40"/><property name="foot_y" type="int" value="48"/></properties>
  <image source="props/trbovlje_heap.png" width="80" height="53"/>
 </tile>
 <tile id="886" type="trbovlje_hooks">
  <properties><property name="foot_x" type="int" value="54"/><property name="foot_y" type="int" value="87"/></properties>
  <image source="props/trbovlje_hooks.png" width="109" height="92"/>
 </tile>
 <tile id="887" type="trbovlje_lamp_rack">
  <properties><property name="foot_x" type="int" value="30"/><property name="foot_y" type="int" value="51"/></properties>
  <image source="props/trbovlje_lamp_rack.png" width="61" height="55"/>
 </tile>
 <tile id="888" type="trbovlje_landmark">
  <properties><property name="foot_x" type="int" value="97"/><property name="foot_y" type="int" value="198"/></properties>
  <image source="props/trbovlje_landmark.png" width="212" height="205"/>
 </tile>
 <tile id="889" type="trbovlje_secret">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="24"/></properties>
  <image source="props/trbovlje_secret.png" width="39" height="27"/>
 </tile>
 <tile id="890" type="trbovlje_stall">
  <properties><property name="foot_x" type="int" value="52"/><property name="foot_y" type="int" value="91"/></properties>
  <image source="props/trbovlje_stall.png" width="101" height="98"/>
 </tile>
 <tile id="891" type="trbovlje_tub">
  <properties><property name="foot_x" type="int" value="30"/><property name="foot_y" type="int" value="49"/></properties>
  <image source="props/trbovlje_tub.png" width="63" height="55"/>
 </tile>
 <tile id="892" type="tuft">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="10"/></properties>
  <image source="props/tuft.png" width="14" height="11"/>
 </tile>
 <tile id="893" type="tundra_berries">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="22"/></properties>
  <image source="props/tundra_berries.png" width="38" height="26"/>
 </tile>
 <tile id="894" type="tundra_bivouac">
  <properties><property name="foot_x" type="int" value="47"/><property name="foot_y" type="int" value="67"/></properties>
  <image source="props/tundra_bivouac.png" width="98" height="72"/>
 </tile>
 <tile id="895" type="tundra_drift">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="14"/></properties>
  <image source="props/tundra_drift.png" width="57" height="19"/>
 </tile>
 <tile id="896" type="tundra_fir">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="108"/></properties>
  <image source="props/tundra_fir.png" width="68" height="112"/>
 </tile>
 <tile id="897" type="tundra_floe">
  <properties><property name="foot_x" type="int" value="14"/><property name="foot_y" type="int" value="7"/></properties>
  <image source="props/tundra_floe.png" width="29" height="15"/>
 </tile>
 <tile id="898" type="tundra_frozen">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="64"/></properties>
  <image source="props/tundra_frozen.png" width="55" height="70"/>
 </tile>
 <tile id="899" type="tundra_gondola">
  <properties><property name="foot_x" type="int" value="64"/><property name="foot_y" type="int" value="81"/></properties>
  <image source="props/tundra_gondola.png" width="128" height="89"/>
 </tile>
 <tile id="900" type="tundra_hellebore">
  <properties><property name="foot_x" type="int" value="8"/><property name="foot_y" type="int" value="10"/></properties>
  <image source="props/tundra_hellebore.png" width="16" height="11"/>
 </tile>
 <tile id="901" type="tundra_lip">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="3"/></properties>
  <image source="props/tundra_lip.png" width="13" height="6"/>
 </tile>
 <tile id="902" type="tundra_pole">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="58"/></properties>
  <image source="props/tundra_pole.png" width="24" height="62"/>
 </tile>
 <tile id="903" type="tundra_ripple">
  <properties><property name="foot_x" type="int" value="10"/><property name="foot_y" type="int" value="3"/></properties>
  <image source="props/tundra_ripple.png" width="21" height="6"/>
 </tile>
 <tile id="904" type="tundra_rowan">
  <properties><property name="foot_x" type="int" value="38"/><property name="foot_y" type="int" value="92"/></properties>
  <image source="props/tundra_rowan.png" width="77" height="96"/>
 </tile>
 <tile id="905" type="tundra_sedge">
  <properties><property name="foot_x" type="int" value="5"/><property name="foot_y" type="int" value="11"/></properties>
  <image source="props/tundra_sedge.png" width="10" height="13"/>
 </tile>
 <tile id="906" type="tundra_snowman">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="60"/></properties>
  <image source="props/tundra_snowman.png" width="60" height="65"/>
 </tile>
 <tile id="907" type="tundra_spire">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="84"/></properties>
  <image source="props/tundra_spire.png" width="57" height="89"/>
 </tile>
 <tile id="908" type="tundra_tracks">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="6"/></properties>
  <image source="props/tundra_tracks.png" width="39" height="12"/>
 </tile>
 <tile id="909" type="unit4_apron">
  <properties><property name="foot_x" type="int" value="125"/><property name="foot_y" type="int" value="72"/></properties>
  <image source="props/unit4_apron.png" width="250" height="144"/>
 </tile>
 <tile id="910" type="unit4_banner">
  <properties><property name="foot_x" type="int" value="16"/><property name="foot_y" type="int" value="96"/></properties>
  <image source="props/unit4_banner.png" width="32" height="100"/>
 </tile>
 <tile id="911" type="unit4_booth">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="81"/></properties>
  <image source="props/unit4_booth.png" width="98" height="85"/>
 </tile>
 <tile id="912" type="unit4_cable">
  <properties><property name="foot_x" type="int" value="55"/><property name="foot_y" type="int" value="8"/></properties>
  <image source="props/unit4_cable.png" width="111" height="16"/>
 </tile>
 <tile id="913" type="unit4_cage">
  <properties><property name="foot_x" type="int" value="54"/><property name="foot_y" type="int" value="101"/></properties>
  <image source="props/unit4_cage.png" width="109" height="116"/>
 </tile>
 <tile id="914" type="unit4_carrier">
  <properties><property name="foot_x" type="int" value="64"/><property name="foot_y" type="int" value="75"/></properties>
  <image source="props/unit4_carrier.png" width="128" height="78"/>
 </tile>
 <tile id="915" type="unit4_cell">
  <properties><property name="foot_x" type="int" value="54"/><property name="foot_y" type="int" value="111"/></properties>
  <image source="props/unit4_cell.png" width="97" height="117"/>
 </tile>
 <tile id="916" type="unit4_coldbox">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="33"/></properties>
  <image source="props/unit4_coldbox.png" width="43" height="36"/>
 </tile>
 <tile id="917" type="unit4_console">
  <properties><property name="foot_x" type="int" value="56"/><property name="foot_y" type="int" value="53"/></properties>
  <image source="props/unit4_console.png" width="112" height="55"/>
 </tile>
 <tile id="918" type="unit4_cooler">
  <properties><property name="foot_x" type="int" value="71"/><property name="foot_y" type="int" value="144"/></properties>
  <image source="props/unit4_cooler.png" width="143" height="150"/>
 </tile>
 <tile id="919" type="unit4_core">
  <properties><property name="foot_x" type="int" value="100"/><property name="foot_y" type="int" value="139"/></properties>
  <image source="props/unit4_core.png" width="205" height="148"/>
 </tile>
 <tile id="920" type="unit4_desk">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="53"/></properties>
  <image source="props/unit4_desk.png" width="68" height="56"/>
 </tile>
 <tile id="921" type="unit4_fence">
  <properties><property name="foot_x" type="int" value="36"/><property name="foot_y" type="int" value="49"/></properties>
  <image source="props/unit4_fence.png" width="72" height="54"/>
 </tile>
 <tile id="922" type="unit4_flood">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="85"/></properties>
  <image source="props/unit4_flood.png" width="45" height="88"/>
 </tile>
 <tile id="923" type="unit4_grate">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="16"/></properties>
  <image source="props/unit4_grate.png" width="64" height="32"/>
 </tile>
 <tile id="924" type="unit4_hall">
  <properties><property name="foot_x" type="int" value="97"/><property name="foot_y" type="int" value="136"/></properties>
  <image source="props/unit4_hall.png" width="194" height="140"/>
 </tile>
 <tile id="925" type="unit4_hedgehog">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="35"/></properties>
  <image source="props/unit4_hedgehog.png" width="36" height="42"/>
 </tile>
 <tile id="926" type="unit4_leak">
  <properties><property name="foot_x" type="int" value="33"/><property name="foot_y" type="int" value="13"/></properties>
  <image source="props/unit4_leak.png" width="65" height="24"/>
 </tile>
 <tile id="927" type="unit4_panel">
  <properties><property name="foot_x" type="int" value="65"/><property name="foot_y" type="int" value="75"/></properties>
  <image source="props/unit4_panel.png" width="130" height="78"/>
 </tile>
 <tile id="928" type="unit4_pipes">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="86"/></properties>
  <image source="props/unit4_pipes.png" width="53" height="93"/>
 </tile>
 <tile id="929" type="unit4_pylon">
  <properties><property name="foot_x" type="int" value="36"/><property name="foot_y" type="int" value="124"/></properties>
  <image source="props/unit4_pylon.png" width="78" height="127"/>
 </tile>
 <tile id="930" type="unit4_sarcophagus">
  <properties><property name="foot_x" type="int" value="129"/><property name="foot_y" type="int" value="169"/></properties>
  <image source="props/unit4_sarcophagus.png" width="257" height="175"/>
 </tile>
 <tile id="931" type="unit4_sill">
  <properties><property name="foot_x" type="int" value="36"/><property name="foot_y" type="int" value="33"/></properties>
  <image source="props/unit4_sill.png" width="72" height="49"/>
 </tile>
 <tile id="932" type="unit4_slabs">
  <properties><property name="foot_x" type="int" value="48"/><property name="foot_y" type="int" value="28"/></properties>
  <image source="props/unit4_slabs.png" width="96" height="55"/>
 </tile>
 <tile id="933" type="unit4_tent">
  <properties><property name="foot_x" type="int" value="63"/><property name="foot_y" type="int" value="70"/></properties>
  <image source="props/unit4_tent.png" width="127" height="76"/>
 </tile>
 <tile id="934" type="unit4_treads">
  <properties><property name="foot_x" type="int" value="56"/><property name="foot_y" type="int" value="14"/></properties>
  <image source="props/unit4_treads.png" width="114" height="37"/>
 </tile>
 <tile id="935" type="unit4_watchtower">
  <properties><property name="foot_x" type="int" value="31"/><property name="foot_y" type="int" value="129"/></properties>
  <image source="props/unit4_watchtower.png" width="121" height="134"/>
 </tile>
 <tile id="936" type="velenje_drill">
  <properties><property name="foot_x" type="int" value="52"/><property name="foot_y" type="int" value="69"/></properties>
  <image source="props/velenje_drill.png" width="117" height="74"/>
 </tile>
 <tile id="937" type="velenje_landmark">
  <properties><property name="foot_x" type="int" value="98"/><property name="foot_y" type="int" value="184"/></properties>
  <image source="props/velenje_landmark.png" width="197" height="192"/>
 </tile>
 <tile id="938" type="velenje_obsidian">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="44"/></properties>
  <image source="props/velenje_obsidian.png" width="42" height="51"/>
 </tile>
 <tile id="939" type="velenje_secret">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="24"/></properties>
  <image source="props/velenje_secret.png" width="39" height="27"/>
 </tile>
 <tile id="940" type="velenje_stall">
  <properties><property name="foot_x" type="int" value="58"/><property name="foot_y" type="int" value="84"/></properties>
  <image source="props/velenje_stall.png" width="113" height="90"/>
 </tile>
 <tile id="941" type="velenje_vent">
  <properties><property name="foot_x" type="int" value="29"/><property name="foot_y" type="int" value="31"/></properties>
  <image source="props/velenje_vent.png" width="61" height="37"/>
 </tile>
 <tile id="942" type="velenje_washers">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="49"/></properties>
  <image source="props/velenje_washers.png" width="51" height="52"/>
 </tile>
 <tile id="943" type="volcano_ash">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="10"/></properties>
  <image source="props/volcano_ash.png" width="37" height="18"/>
 </tile>
 <tile id="944" type="volcano_cinder">
  <properties><property name="foot_x" type="int" value="8"/><property name="foot_y" type="int" value="8"/></properties>
  <image source="props/volcano_cinder.png" width="18" height="11"/>
 </tile>
 <tile id="945" type="volcano_columns">
  <properties><property name="foot_x" type="int" value="37"/><property name="foot_y" type="int" value="110"/></properties>
  <image source="props/volcano_columns.png" width="74" height="116"/>
 </tile>
 <tile id="946" type="volcano_crust">
  <properties><property name="foot_x" type="int" value="8"/><property name="foot_y" type="int" value="3"/></properties>
  <image source="props/volcano_crust.png" width="17" height="7"/>
 </tile>
 <tile id="947" type="volcano_figure">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="59"/></properties>
  <image source="props/volcano_figure.png" width="47" height="65"/>
 </tile>
 <tile id="948" type="volcano_florian">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="79"/></properties>
  <image source="props/volcano_florian.png" width="71" height="84"/>
 </tile>
 <tile id="949" type="volcano_fringe">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="8"/></properties>
  <image source="props/volcano_fringe.png" width="13" height="9"/>
 </tile>
 <tile id="950" type="volcano_fumarole">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="67"/></properties>
  <image source="props/volcano_fumarole.png" width="52" height="74"/>
 </tile>
 <tile id="951" type="volcano_gold">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="30"/></properties>
  <image source="props/volcano_gold.png" width="42" height="35"/>
 </tile>
 <tile id="952" type="volcano_hayrack">
  <properties><property name="foot_x" type="int" value="42"/><property name="foot_y" type="int" value="70"/></properties>
  <image source="props/volcano_hayrack.png" width="84" height="75"/>
 </tile>
 <tile id="953" type="volcano_lava_rope">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="9"/></properties>
  <image source="props/volcano_lava_rope.png" width="43" height="15"/>
 </tile>
 <tile id="954" type="volcano_lily">
  <properties><property name="foot_x" type="int" value="12"/><property name="foot_y" type="int" value="24"/></properties>
  <image source="props/volcano_lily.png" width="23" height="26"/>
 </tile>
 <tile id="955" type="volcano_obsidian">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="48"/></properties>
  <image source="props/volcano_obsidian.png" width="46" height="53"/>
 </tile>
 <tile id="956" type="volcano_safe">
  <properties><property name="foot_x" type="int" value="39"/><property name="foot_y" type="int" value="45"/></properties>
  <image source="props/volcano_safe.png" width="72" height="51"/>
 </tile>
 <tile id="957" type="volcano_scrub">
  <properties><property name="foot_x" type="int" value="14"/><property name="foot_y" type="int" value="26"/></properties>
  <image source="props/volcano_scrub.png" width="33" height="31"/>
 </tile>
 <tile id="958" type="volcano_snag">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="82"/></properties>
  <image source="props/volcano_snag.png" width="47" height="88"/>
 </tile>
 <tile id="959" type="volcano_spruce">
  <properties><property name="foot_x" type="int" value="35"/><property name="foot_y" type="int" value="111"/></properties>
  <image source="props/volcano_spruce.png" width="67" height="117"/>
 </tile>
 <tile id="960" type="volcano_steps">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="37"/></properties>
  <image source="props/volcano_steps.png" width="44" height="44"/>
 </tile>
 <tile id="961" type="volcano_sulphur">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="27"/></properties>
  <image source="props/volcano_sulphur.png" width="39" height="33"/>
 </tile>
 <tile id="962" type="volcano_tuft">
  <properties><property name="foot_x" type="int" value="6"/><property name="foot_y" type="int" value="8"/></properties>
  <image source="props/volcano_tuft.png" width="13" height="9"/>
 </tile>
 <tile id="963" type="volcano_vein">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="3"/></properties>
  <image source="props/volcano_vein.png" width="29" height="12"/>
 </tile>
 <tile id="964" type="wall">
  <properties><property name="foot_x" type="int" value="36"/><property name="foot_y" type="int" value="39"/></properties>
  <image source="props/wall.png" width="70" height="45"/>
 </tile>
 <tile id="965" type="wall_clock">
  <properties><property name="foot_x" type="int" value="11"/><property name="foot_y" type="int" value="34"/></properties>
  <image source="props/wall_clock.png" width="23" height="32"/>
 </tile>
 <tile id="966" type="wardrobe">
  <properties><property name="foot_x" type="int" value="26"/><property name="foot_y" type="int" value="72"/></properties>
  <image source="props/wardrobe.png" width="53" height="75"/>
 </tile>
 <tile id="967" type="well">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="66"/></properties>
  <image source="props/well.png" width="52" height="72"/>
 </tile>
 <tile id="968" type="window">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="35"/></properties>
  <image source="props/window.png" width="40" height="34"/>
 </tile>
 <tile id="969" type="woodpile">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="34"/></properties>
  <image source="props/woodpile.png" width="55" height="41"/>
 </tile>
 <tile id="970" type="workbench">
  <properties><property name="foot_x" type="int" value="27"/><property name="foot_y" type="int" value="44"/></properties>
  <image source="props/workbench.png" width="56" height="48"/>
 </tile>
 <tile id="971" type="works_chimney">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="176"/></properties>
  <image source="props/works_chimney.png" width="58" height="183"/>
 </tile>
 <tile id="972" type="works_clutter">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="21"/></properties>
  <image source="props/works_clutter.png" width="39" height="26"/>
 </tile>
 <tile id="973" type="works_coal">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="35"/></properties>
  <image source="props/works_coal.png" width="40" height="40"/>
 </tile>
 <tile id="974" type="works_drum">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="35"/></properties>
  <image source="props/works_drum.png" width="44" height="37"/>
 </tile>
 <tile id="975" type="works_flare">
  <properties><property name="foot_x" type="int" value="12"/><property name="foot_y" type="int" value="94"/></properties>
  <image source="props/works_flare.png" width="24" height="99"/>
 </tile>
 <tile id="976" type="works_fringe">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="9"/></properties>
  <image source="props/works_fringe.png" width="15" height="11"/>
 </tile>
 <tile id="977" type="works_furnace">
  <properties><property name="foot_x" type="int" value="33"/><property name="foot_y" type="int" value="112"/></properties>
  <image source="props/works_furnace.png" width="78" height="118"/>
 </tile>
 <tile id="978" type="works_gas_tank">
  <properties><property name="foot_x" type="int" value="45"/><property name="foot_y" type="int" value="109"/></properties>
  <image source="props/works_gas_tank.png" width="87" height="116"/>
 </tile>
 <tile id="979" type="works_gears">
  <properties><property name="foot_x" type="int" value="30"/><property name="foot_y" type="int" value="42"/></properties>
  <image source="props/works_gears.png" width="63" height="48"/>
 </tile>
 <tile id="980" type="works_grit">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="4"/></properties>
  <image source="props/works_grit.png" width="14" height="9"/>
 </tile>
 <tile id="981" type="works_hall">
  <properties><property name="foot_x" type="int" value="72"/><property name="foot_y" type="int" value="104"/></properties>
  <image source="props/works_hall.png" width="137" height="108"/>
 </tile>
 <tile id="982" type="works_junk">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="6"/></properties>
  <image source="props/works_junk.png" width="17" height="9"/>
 </tile>
 <tile id="983" type="works_lockers">
  <properties><property name="foot_x" type="int" value="26"/><property name="foot_y" type="int" value="62"/></properties>
  <image source="props/works_lockers.png" width="56" height="66"/>
 </tile>
 <tile id="984" type="works_mullein">
  <properties><property name="foot_x" type="int" value="13"/><property name="foot_y" type="int" value="38"/></properties>
  <image source="props/works_mullein.png" width="26" height="42"/>
 </tile>
 <tile id="985" type="works_pipes">
  <properties><property name="foot_x" type="int" value="49"/><property name="foot_y" type="int" value="67"/></properties>
  <image source="props/works_pipes.png" width="98" height="72"/>
 </tile>
 <tile id="986" type="works_pylon">
  <properties><property name="foot_x" type="int" value="49"/><property name="foot_y" type="int" value="157"/></properties>
  <image source="props/works_pylon.png" width="88" height="161"/>
 </tile>
 <tile id="987" type="works_rails">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="9"/></properties>
  <image source="props/works_rails.png" width="62" height="18"/>
 </tile>
 <tile id="988" type="works_scrap">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="26"/></properties>
  <image source="props/works_scrap.png" width="40" height="31"/>
 </tile>
 <tile id="989" type="works_silo">
  <properties><property name="foot_x" type="int" value="36"/><property name="foot_y" type="int" value="144"/></properties>
  <image source="props/works_silo.png" width="90" height="150"/>
 </tile>
 <tile id="990" type="works_slag_heap">
  <properties><property name="foot_x" type="int" value="48"/><property name="foot_y" type="int" value="75"/></properties>
  <image source="props/works_slag_heap.png" width="99" height="82"/>
 </tile>
 <tile id="991" type="works_spill">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="5"/></properties>
  <image source="props/works_spill.png" width="34" height="11"/>
 </tile>
 <tile id="992" type="works_wagon">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="42"/></properties>
  <image source="props/works_wagon.png" width="67" height="47"/>
 </tile>
 <tile id="993" type="works_weeds">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="24"/></properties>
  <image source="props/works_weeds.png" width="15" height="26"/>
 </tile>
 <tile id="994" type="zone_antenna">
  <properties><property name="foot_x" type="int" value="50"/><property name="foot_y" type="int" value="163"/></properties>
  <image source="props/zone_antenna.png" width="98" height="168"/>
 </tile>
 <tile id="995" type="zone_bumper_car">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="56"/></properties>
  <image source="props/zone_bumper_car.png" width="52" height="59"/>
 </tile>
 <tile id="996" type="zone_drums">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="31"/></properties>
  <image source="props/zone_drums.png" width="55" height="37"/>
 </tile>
 <tile id="997" type="zone_duff">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="8"/></properties>
  <image source="props/zone_duff.png" width="40" height="16"/>
 </tile>
 <tile id="998" type="zone_fern">
  <properties><property name="foot_x" type="int" value="16"/><property name="foot_y" type="int" value="17"/></properties>
  <image source="props/zone_fern.png" width="31" height="20"/>
 </tile>
 <tile id="999" type="zone_fringe">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="11"/></properties>
  <image source="props/zone_fringe.png" width="17" height="13"/>
 </tile>
 <tile id="1000" type="zone_graphite">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="26"/></properties>
  <image source="props/zone_graphite.png" width="39" height="31"/>
 </tile>
 <tile id="1001" type="zone_growth">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="70"/></properties>
  <image source="props/zone_growth.png" width="53" height="76"/>
 </tile>
 <tile id="1002" type="zone_helicopter">
  <properties><property name="foot_x" type="int" value="91"/><property name="foot_y" type="int" value="74"/></properties>
  <image source="props/zone_helicopter.png" width="171" height="79"/>
 </tile>
 <tile id="1003" type="zone_lost_mask">
  <properties><property name="foot_x" type="int" value="8"/><property name="foot_y" type="int" value="12"/></properties>
  <image source="props/zone_lost_mask.png" width="20" height="15"/>
 </tile>
 <tile id="1004" type="zone_masks">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="26"/></properties>
  <image source="props/zone_masks.png" width="46" height="31"/>
 </tile>
 <tile id="1005" type="zone_needles">
  <properties><property name="foot_x" type="int" value="5"/><property name="foot_y" type="int" value="3"/></properties>
  <image source="props/zone_needles.png" width="12" height="7"/>
 </tile>
 <tile id="1006" type="zone_pine">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="107"/></properties>
  <image source="props/zone_pine.png" width="70" height="113"/>
 </tile>
 <tile id="1007" type="zone_sapling">
  <properties><property name="foot_x" type="int" value="12"/><property name="foot_y" type="int" value="31"/></properties>
  <image source="props/zone_sapling.png" width="24" height="33"/>
 </tile>
 <tile id="1008" type="zone_scum">
  <properties><property name="foot_x" type="int" value="5"/><property name="foot_y" type="int" value="4"/></properties>
  <image source="props/zone_scum.png" width="16" height="9"/>
 </tile>
 <tile id="1009" type="zone_seep">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="6"/></properties>
  <image source="props/zone_seep.png" width="31" height="11"/>
 </tile>
 <tile id="1010" type="zone_sign">
  <properties><property name="foot_x" type="int" value="16"/><property name="foot_y" type="int" value="52"/></properties>
  <image source="props/zone_sign.png" width="31" height="56"/>
 </tile>
 <tile id="1011" type="zone_sprout">
  <properties><property name="foot_x" type="int" value="8"/><property name="foot_y" type="int" value="13"/></properties>
  <image source="props/zone_sprout.png" width="15" height="15"/>
 </tile>
 <tile id="1012" type="zone_stash">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="58"/></properties>
  <image source="props/zone_stash.png" width="54" height="61"/>
 </tile>
 <tile id="1013" type="zone_toadstool">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="59"/></properties>
  <image source="props/zone_toadstool.png" width="47" height="64"/>
 </tile>
 <tile id="1014" type="zone_tuft">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="11"/></properties>
  <image source="props/zone_tuft.png" width="17" height="13"/>
 </tile>
 <tile id="1015" type="zone_uranium">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="34"/></properties>
  <image source="props/zone_uranium.png" width="39" height="39"/>
 </tile>
 <tile id="1016" type="zone_wheel">
  <properties><property name="foot_x" type="int" value="67"/><property name="foot_y" type="int" value="136"/></properties>
  <image source="props/zone_wheel.png" width="130" height="140"/>
 </tile>
 <tile id="1017" type="zone_wire">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="36"/></properties>
  <image source="props/zone_wire.png" width="44" height="40"/>
 </tile>
 <tile id="1018" type="home_ana_bed">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="62"/></properties>
  <image source="props/home_ana_bed.png" width="43" height="69"/>
 </tile>
 <tile id="1019" type="home_banner">
  <properties><property name="foot_x" type="int" value="12"/><property name="foot_y" type="int" value="37"/></properties>
  <image source="props/home_banner.png" width="24" height="38"/>
 </tile>
 <tile id="1020" type="home_basket">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="21"/></properties>
  <image source="props/home_basket.png" width="47" height="25"/>
 </tile>
 <tile id="1021" type="home_bedroll">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="48"/></properties>
  <image source="props/home_bedroll.png" width="40" height="51"/>
 </tile>
 <tile id="1022" type="home_boards">
  <properties><property name="foot_x" type="int" value="52"/><property name="foot_y" type="int" value="42"/></properties>
  <image source="props/home_boards.png" width="104" height="45"/>
 </tile>
 <tile id="1023" type="home_bookcase">
  <properties><property name="foot_x" type="int" value="30"/><property name="foot_y" type="int" value="76"/></properties>
  <image source="props/home_bookcase.png" width="61" height="79"/>
 </tile>
 <tile id="1024" type="home_canvas_back">
  <properties><property name="foot_x" type="int" value="126"/><property name="foot_y" type="int" value="80"/></properties>
  <image source="props/home_canvas_back.png" width="252" height="85"/>
 </tile>
 <tile id="1025" type="home_canvas_front">
  <properties><property name="foot_x" type="int" value="59"/><property name="foot_y" type="int" value="20"/></properties>
  <image source="props/home_canvas_front.png" width="110" height="29"/>
 </tile>
 <tile id="1026" type="home_canvas_side">
  <properties><property name="foot_x" type="int" value="33"/><property name="foot_y" type="int" value="138"/></properties>
  <image source="props/home_canvas_side.png" width="40" height="242"/>
 </tile>
 <tile id="1027" type="home_crate_lamp">
  <properties><property name="foot_x" type="int" value="12"/><property name="foot_y" type="int" value="39"/></properties>
  <image source="props/home_crate_lamp.png" width="25" height="41"/>
 </tile>
 <tile id="1028" type="home_door">
  <properties><property name="foot_x" type="int" value="26"/><property name="foot_y" type="int" value="48"/></properties>
  <image source="props/home_door.png" width="50" height="65"/>
 </tile>
 <tile id="1029" type="home_family_portrait">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="41"/></properties>
  <image source="props/home_family_portrait.png" width="42" height="39"/>
 </tile>
 <tile id="1030" type="home_four_poster">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="94"/></properties>
  <image source="props/home_four_poster.png" width="64" height="98"/>
 </tile>
 <tile id="1031" type="home_giant_pumpkin">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="42"/></properties>
  <image source="props/home_giant_pumpkin.png" width="48" height="45"/>
 </tile>
 <tile id="1032" type="home_gold_scythe">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="66"/></properties>
  <image source="props/home_gold_scythe.png" width="40" height="68"/>
 </tile>
 <tile id="1033" type="home_gramophone">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="58"/></properties>
  <image source="props/home_gramophone.png" width="37" height="61"/>
 </tile>
 <tile id="1034" type="home_iron_stove">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="68"/></properties>
  <image source="props/home_iron_stove.png" width="39" height="72"/>
 </tile>
 <tile id="1035" type="home_lab_coats">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="63"/></properties>
  <image source="props/home_lab_coats.png" width="43" height="66"/>
 </tile>
 <tile id="1036" type="home_map_table">
  <properties><property name="foot_x" type="int" value="37"/><property name="foot_y" type="int" value="48"/></properties>
  <image source="props/home_map_table.png" width="74" height="52"/>
 </tile>
 <tile id="1037" type="home_photo_wall">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="39"/></properties>
  <image source="props/home_photo_wall.png" width="68" height="40"/>
 </tile>
 <tile id="1038" type="home_range">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="65"/></properties>
  <image source="props/home_range.png" width="67" height="69"/>
 </tile>
 <tile id="1039" type="home_runner">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="112"/></properties>
  <image source="props/home_runner.png" width="45" height="114"/>
 </tile>
 <tile id="1040" type="home_sewing_corner">
  <properties><property name="foot_x" type="int" value="37"/><property name="foot_y" type="int" value="55"/></properties>
  <image source="props/home_sewing_corner.png" width="72" height="58"/>
 </tile>
 <tile id="1041" type="home_skate_rack">
  <properties><property name="foot_x" type="int" value="25"/><property name="foot_y" type="int" value="41"/></properties>
  <image source="props/home_skate_rack.png" width="51" height="44"/>
 </tile>
 <tile id="1042" type="home_sofa">
  <properties><property name="foot_x" type="int" value="33"/><property name="foot_y" type="int" value="39"/></properties>
  <image source="props/home_sofa.png" width="66" height="42"/>
 </tile>
 <tile id="1043" type="home_trophy_case">
  <properties><property name="foot_x" type="int" value="30"/><property name="foot_y" type="int" value="64"/></properties>
  <image source="props/home_trophy_case.png" width="60" height="67"/>
 </tile>
 <tile id="1044" type="home_wolf_head">
  <properties><property name="foot_x" type="int" value="14"/><property name="foot_y" type="int" value="40"/></properties>
  <image source="props/home_wolf_head.png" width="28" height="37"/>
 </tile>
 <tile id="1045" type="home_workbench">
  <properties><property name="foot_x" type="int" value="35"/><property name="foot_y" type="int" value="57"/></properties>
  <image source="props/home_workbench.png" width="67" height="61"/>
 </tile>
 <tile id="1046" type="unit4_seal">
  <properties><property name="foot_x" type="int" value="35"/><property name="foot_y" type="int" value="59"/></properties>
  <image source="props/unit4_seal.png" width="69" height="63"/>
 </tile>
 <tile id="1047" type="arena_bone_floor">
  <properties><property name="foot_x" type="int" value="182"/><property name="foot_y" type="int" value="140"/></properties>
  <image source="props/arena_bone_floor.png" width="355" height="285"/>
 </tile>
 <tile id="1048" type="arena_coffins">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="51"/></properties>
  <image source="props/arena_coffins.png" width="71" height="55"/>
 </tile>
 <tile id="1049" type="arena_council_elder">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="48"/></properties>
  <image source="props/arena_council_elder.png" width="33" height="53"/>
 </tile>
 <tile id="1050" type="arena_council_seat">
  <properties><property name="foot_x" type="int" value="14"/><property name="foot_y" type="int" value="17"/></properties>
  <image source="props/arena_council_seat.png" width="31" height="22"/>
 </tile>
 <tile id="1051" type="arena_death_bell">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="101"/></properties>
  <image source="props/arena_death_bell.png" width="69" height="107"/>
 </tile>
 <tile id="1052" type="arena_helicopter">
  <properties><property name="foot_x" type="int" value="74"/><property name="foot_y" type="int" value="90"/></properties>
  <image source="props/arena_helicopter.png" width="149" height="96"/>
 </tile>
 <tile id="1053" type="arena_ice_crack">
  <properties><property name="foot_x" type="int" value="43"/><property name="foot_y" type="int" value="13"/></properties>
  <image source="props/arena_ice_crack.png" width="86" height="22"/>
 </tile>
 <tile id="1054" type="arena_ice_floor">
  <properties><property name="foot_x" type="int" value="196"/><property name="foot_y" type="int" value="150"/></properties>
  <image source="props/arena_ice_floor.png" width="391" height="302"/>
 </tile>
 <tile id="1055" type="arena_lost_ribbons">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="14"/></properties>
  <image source="props/arena_lost_ribbons.png" width="42" height="28"/>
 </tile>
 <tile id="1056" type="arena_maypole">
  <properties><property name="foot_x" type="int" value="12"/><property name="foot_y" type="int" value="153"/></properties>
  <image source="props/arena_maypole.png" width="37" height="158"/>
 </tile>
 <tile id="1057" type="arena_ossuary">
  <properties><property name="foot_x" type="int" value="75"/><property name="foot_y" type="int" value="136"/></properties>
  <image source="props/arena_ossuary.png" width="151" height="142"/>
 </tile>
 <tile id="1058" type="arena_quicklime">
  <properties><property name="foot_x" type="int" value="34"/><property name="foot_y" type="int" value="15"/></properties>
  <image source="props/arena_quicklime.png" width="74" height="26"/>
 </tile>
 <tile id="1059" type="arena_root_floor">
  <properties><property name="foot_x" type="int" value="177"/><property name="foot_y" type="int" value="144"/></properties>
  <image source="props/arena_root_floor.png" width="356" height="284"/>
 </tile>
 <tile id="1060" type="arena_rooted_house">
  <properties><property name="foot_x" type="int" value="80"/><property name="foot_y" type="int" value="138"/></properties>
  <image source="props/arena_rooted_house.png" width="156" height="149"/>
 </tile>
 <tile id="1061" type="arena_rope_team">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="60"/></properties>
  <image source="props/arena_rope_team.png" width="60" height="64"/>
 </tile>
 <tile id="1062" type="arena_serac">
  <properties><property name="foot_x" type="int" value="41"/><property name="foot_y" type="int" value="102"/></properties>
  <image source="props/arena_serac.png" width="87" height="109"/>
 </tile>
 <tile id="1063" type="arena_soul_lamp">
  <properties><property name="foot_x" type="int" value="13"/><property name="foot_y" type="int" value="77"/></properties>
  <image source="props/arena_soul_lamp.png" width="27" height="80"/>
 </tile>
 <tile id="1064" type="arena_sunk_coffin">
  <properties><property name="foot_x" type="int" value="31"/><property name="foot_y" type="int" value="16"/></properties>
  <image source="props/arena_sunk_coffin.png" width="62" height="31"/>
 </tile>
 <tile id="1065" type="arena_wish_lantern">
  <properties><property name="foot_x" type="int" value="7"/><property name="foot_y" type="int" value="64"/></properties>
  <image source="props/arena_wish_lantern.png" width="27" height="69"/>
 </tile>
 <tile id="1066" type="cistern_arch">
  <properties><property name="foot_x" type="int" value="67"/><property name="foot_y" type="int" value="105"/></properties>
  <image source="props/cistern_arch.png" width="134" height="107"/>
 </tile>
 <tile id="1067" type="cistern_drain">
  <properties><property name="foot_x" type="int" value="136"/><property name="foot_y" type="int" value="106"/></properties>
  <image source="props/cistern_drain.png" width="277" height="212"/>
 </tile>
 <tile id="1068" type="cistern_ooze">
  <properties><property name="foot_x" type="int" value="32"/><property name="foot_y" type="int" value="17"/></properties>
  <image source="props/cistern_ooze.png" width="71" height="34"/>
 </tile>
 <tile id="1069" type="cistern_outfall">
  <properties><property name="foot_x" type="int" value="28"/><property name="foot_y" type="int" value="54"/></properties>
  <image source="props/cistern_outfall.png" width="58" height="66"/>
 </tile>
 <tile id="1070" type="cistern_pillar">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="88"/></properties>
  <image source="props/cistern_pillar.png" width="41" height="94"/>
 </tile>
 <tile id="1071" type="cracked_wall">
  <properties><property name="foot_x" type="int" value="30"/><property name="foot_y" type="int" value="61"/></properties>
  <image source="props/cracked_wall.png" width="60" height="65"/>
 </tile>
 <tile id="1072" type="dragon_lamp">
  <properties><property name="foot_x" type="int" value="15"/><property name="foot_y" type="int" value="82"/></properties>
  <image source="props/dragon_lamp.png" width="42" height="87"/>
 </tile>
 <tile id="1073" type="dragon_plinth">
  <properties><property name="foot_x" type="int" value="30"/><property name="foot_y" type="int" value="74"/></properties>
  <image source="props/dragon_plinth.png" width="94" height="78"/>
 </tile>
 <tile id="1074" type="dragon_scorch">
  <properties><property name="foot_x" type="int" value="53"/><property name="foot_y" type="int" value="30"/></properties>
  <image source="props/dragon_scorch.png" width="98" height="61"/>
 </tile>
 <tile id="1075" type="forecourt_crown">
  <properties><property name="foot_x" type="int" value="125"/><property name="foot_y" type="int" value="101"/></properties>
  <image source="props/forecourt_crown.png" width="251" height="201"/>
 </tile>
 <tile id="1076" type="forecourt_oil">
  <properties><property name="foot_x" type="int" value="46"/><property name="foot_y" type="int" value="17"/></properties>
  <image source="props/forecourt_oil.png" width="97" height="37"/>
 </tile>
 <tile id="1077" type="forecourt_pump">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="56"/></properties>
  <image source="props/forecourt_pump.png" width="58" height="61"/>
 </tile>
 <tile id="1078" type="forecourt_pylon">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="127"/></properties>
  <image source="props/forecourt_pylon.png" width="50" height="132"/>
 </tile>
 <tile id="1079" type="forecourt_shop">
  <properties><property name="foot_x" type="int" value="106"/><property name="foot_y" type="int" value="122"/></properties>
  <image source="props/forecourt_shop.png" width="221" height="133"/>
 </tile>
 <tile id="1080" type="forecourt_skid">
  <properties><property name="foot_x" type="int" value="96"/><property name="foot_y" type="int" value="17"/></properties>
  <image source="props/forecourt_skid.png" width="189" height="47"/>
 </tile>
 <tile id="1081" type="forecourt_tanker">
  <properties><property name="foot_x" type="int" value="79"/><property name="foot_y" type="int" value="60"/></properties>
  <image source="props/forecourt_tanker.png" width="157" height="63"/>
 </tile>
 <tile id="1082" type="gronk_lair">
  <properties><property name="foot_x" type="int" value="50"/><property name="foot_y" type="int" value="74"/></properties>
  <image source="props/gronk_lair.png" width="100" height="80"/>
 </tile>
 <tile id="1083" type="theatre_floor">
  <properties><property name="foot_x" type="int" value="148"/><property name="foot_y" type="int" value="118"/></properties>
  <image source="props/theatre_floor.png" width="296" height="236"/>
 </tile>
 <tile id="1084" type="theatre_hose">
  <properties><property name="foot_x" type="int" value="70"/><property name="foot_y" type="int" value="13"/></properties>
  <image source="props/theatre_hose.png" width="141" height="23"/>
 </tile>
 <tile id="1085" type="theatre_table">
  <properties><property name="foot_x" type="int" value="37"/><property name="foot_y" type="int" value="68"/></properties>
  <image source="props/theatre_table.png" width="89" height="71"/>
 </tile>
 <tile id="1086" type="theatre_vat">
  <properties><property name="foot_x" type="int" value="26"/><property name="foot_y" type="int" value="87"/></properties>
  <image source="props/theatre_vat.png" width="65" height="91"/>
 </tile>
 <tile id="1087" type="troll_blocks">
  <properties><property name="foot_x" type="int" value="40"/><property name="foot_y" type="int" value="79"/></properties>
  <image source="props/troll_blocks.png" width="83" height="83"/>
 </tile>
 <tile id="1088" type="troll_boulder">
  <properties><property name="foot_x" type="int" value="30"/><property name="foot_y" type="int" value="56"/></properties>
  <image source="props/troll_boulder.png" width="61" height="59"/>
 </tile>
 <tile id="1089" type="troll_crater">
  <properties><property name="foot_x" type="int" value="108"/><property name="foot_y" type="int" value="77"/></properties>
  <image source="props/troll_crater.png" width="235" height="162"/>
 </tile>
 <tile id="1090" type="troll_footprint">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="12"/></properties>
  <image source="props/troll_footprint.png" width="49" height="26"/>
 </tile>
 <tile id="1091" type="troll_throne">
  <properties><property name="foot_x" type="int" value="74"/><property name="foot_y" type="int" value="157"/></properties>
  <image source="props/troll_throne.png" width="150" height="166"/>
 </tile>
 <tile id="1092" type="troll_viaduct">
  <properties><property name="foot_x" type="int" value="119"/><property name="foot_y" type="int" value="190"/></properties>
  <image source="props/troll_viaduct.png" width="229" height="194"/>
 </tile>
 <tile id="1093" type="antlers">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="42"/></properties>
  <image source="props/antlers.png" width="45" height="34"/>
 </tile>
 <tile id="1094" type="armchair">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="39"/></properties>
  <image source="props/armchair.png" width="37" height="43"/>
 </tile>
 <tile id="1095" type="baskets">
  <properties><property name="foot_x" type="int" value="19"/><property name="foot_y" type="int" value="22"/></properties>
  <image source="props/baskets.png" width="37" height="28"/>
 </tile>
 <tile id="1096" type="bearskin">
  <properties><property name="foot_x" type="int" value="39"/><property name="foot_y" type="int" value="38"/></properties>
  <image source="props/bearskin.png" width="74" height="42"/>
 </tile>
 <tile id="1097" type="books">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="34"/></properties>
  <image source="props/books.png" width="35" height="40"/>
 </tile>
 <tile id="1098" type="broom">
  <properties><property name="foot_x" type="int" value="14"/><property name="foot_y" type="int" value="45"/></properties>
  <image source="props/broom.png" width="30" height="49"/>
 </tile>
 <tile id="1099" type="harness">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="38"/></properties>
  <image source="props/harness.png" width="46" height="30"/>
 </tile>
 <tile id="1100" type="herb_string">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="36"/></properties>
  <image source="props/herb_string.png" width="46" height="28"/>
 </tile>
 <tile id="1101" type="music_stand">
  <properties><property name="foot_x" type="int" value="13"/><property name="foot_y" type="int" value="41"/></properties>
  <image source="props/music_stand.png" width="27" height="45"/>
 </tile>
 <tile id="1102" type="oil_lamp">
  <properties><property name="foot_x" type="int" value="11"/><property name="foot_y" type="int" value="41"/></properties>
  <image source="props/oil_lamp.png" width="23" height="46"/>
 </tile>
 <tile id="1103" type="pan_rack">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="37"/></properties>
  <image source="props/pan_rack.png" width="45" height="27"/>
 </tile>
 <tile id="1104" type="pepelngrad_burnt_cart">
  <properties><property name="foot_x" type="int" value="37"/><property name="foot_y" type="int" value="43"/></properties>
  <image source="props/pepelngrad_burnt_cart.png" width="84" height="47"/>
 </tile>
 <tile id="1105" type="pepelngrad_memorial">
  <properties><property name="foot_x" type="int" value="31"/><property name="foot_y" type="int" value="52"/></properties>
  <image source="props/pepelngrad_memorial.png" width="62" height="61"/>
 </tile>
 <tile id="1106" type="pepelngrad_new_bar">
  <properties><property name="foot_x" type="int" value="62"/><property name="foot_y" type="int" value="87"/></properties>
  <image source="props/pepelngrad_new_bar.png" width="124" height="91"/>
 </tile>
 <tile id="1107" type="pepelngrad_notices">
  <properties><property name="foot_x" type="int" value="18"/><property name="foot_y" type="int" value="69"/></properties>
  <image source="props/pepelngrad_notices.png" width="39" height="75"/>
 </tile>
 <tile id="1108" type="pepelngrad_shop">
  <properties><property name="foot_x" type="int" value="73"/><property name="foot_y" type="int" value="136"/></properties>
  <image source="props/pepelngrad_shop.png" width="138" height="144"/>
 </tile>
 <tile id="1109" type="pepelngrad_smithy">
  <properties><property name="foot_x" type="int" value="67"/><property name="foot_y" type="int" value="119"/></properties>
  <image source="props/pepelngrad_smithy.png" width="147" height="126"/>
 </tile>
 <tile id="1110" type="preserves">
  <properties><property name="foot_x" type="int" value="20"/><property name="foot_y" type="int" value="40"/></properties>
  <image source="props/preserves.png" width="41" height="44"/>
 </tile>
 <tile id="1111" type="rag_rug">
  <properties><property name="foot_x" type="int" value="42"/><property name="foot_y" type="int" value="31"/></properties>
  <image source="props/rag_rug.png" width="84" height="32"/>
 </tile>
 <tile id="1112" type="round_rug">
  <properties><property name="foot_x" type="int" value="35"/><property name="foot_y" type="int" value="36"/></properties>
  <image source="props/round_rug.png" width="70" height="37"/>
 </tile>
 <tile id="1113" type="shavings">
  <properties><property name="foot_x" type="int" value="16"/><property name="foot_y" type="int" value="11"/></properties>
  <image source="props/shavings.png" width="37" height="13"/>
 </tile>
 <tile id="1114" type="sleeping_cat">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="17"/></properties>
  <image source="props/sleeping_cat.png" width="35" height="22"/>
 </tile>
 <tile id="1115" type="slippers">
  <properties><property name="foot_x" type="int" value="9"/><property name="foot_y" type="int" value="11"/></properties>
  <image source="props/slippers.png" width="30" height="15"/>
 </tile>
 <tile id="1116" type="straw">
  <properties><property name="foot_x" type="int" value="23"/><property name="foot_y" type="int" value="12"/></properties>
  <image source="props/straw.png" width="48" height="15"/>
 </tile>
 <tile id="1117" type="tool_board">
  <properties><property name="foot_x" type="int" value="22"/><property name="foot_y" type="int" value="38"/></properties>
  <image source="props/tool_board.png" width="44" height="30"/>
 </tile>
 <tile id="1118" type="washtub">
  <properties><property name="foot_x" type="int" value="17"/><property name="foot_y" type="int" value="32"/></properties>
  <image source="props/washtub.png" width="34" height="35"/>
 </tile>
 <tile id="1119" type="endless_beech">
  <properties><property name="foot_x" type="int" value="97"/><property name="foot_y" type="int" value="213"/></properties>
  <image source="props/endless_beech.png" width="195" height="226"/>
 </tile>
 <tile id="1120" type="endless_den">
  <properties><property name="foot_x" type="int" value="76"/><property name="foot_y" type="int" value="99"/></properties>
  <image source="props/endless_den.png" width="148" height="111"/>
 </tile>
 <tile id="1121" type="endless_fir">
  <properties><property name="foot_x" type="int" value="78"/><property name="foot_y" type="int" value="215"/></properties>
  <image source="props/endless_fir.png" width="155" height="228"/>
 </tile>
 <tile id="1122" type="endless_hoard">
  <properties><property name="foot_x" type="int" value="31"/><property name="foot_y" type="int" value="40"/></properties>
  <image source="props/endless_hoard.png" width="63" height="47"/>
 </tile>
 <tile id="1123" type="endless_print">
  <properties><property name="foot_x" type="int" value="24"/><property name="foot_y" type="int" value="13"/></properties>
  <image source="props/endless_print.png" width="53" height="26"/>
 </tile>
 <tile id="1124" type="endless_tripod">
  <properties><property name="foot_x" type="int" value="21"/><property name="foot_y" type="int" value="46"/></properties>
  <image source="props/endless_tripod.png" width="42" height="51"/>
 </tile>
 <tile id="1125" type="enchanting_lot">
  <properties><property name="foot_x" type="int" value="41"/><property name="foot_y" type="int" value="37"/></properties>
  <image source="props/enchanting_lot.png" width="83" height="60"/>
 </tile>
</tileset>
