<?xml version="1.0" encoding="UTF-8"?>
<tileset name="letters" tilewidth="8" tileheight="8" margin="1" spacing="2">
 <image source="letters.png" trans="ff00ff"/>
</tileset>
