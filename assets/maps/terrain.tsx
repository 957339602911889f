<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="terrain" tilewidth="32" tileheight="32" tilecount="8" columns="8">
 <image source="terrain.png" width="256" height="32"/>
 <tile id="0" type="grass"/>
 <tile id="1" type="woods"/>
 <tile id="2" type="dirt"/>
 <tile id="3" type="water"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="paving"/>
 <tile id="6" type="planks"/>
 <tile id="7" type="rock"/>
</tileset>
