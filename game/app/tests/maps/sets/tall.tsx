<?xml version="1.0" encoding="UTF-8"?>
<tileset name="tall" tilewidth="12" tileheight="20" objectalignment="bottom">
 <tileoffset x="2" y="-1"/>
 <tile id="0" type="tree">
  <image source="tall.png"/>
 </tile>
 <tile id="4">
  <image source="grey.png" width="5" height="3"/>
 </tile>
</tileset>
