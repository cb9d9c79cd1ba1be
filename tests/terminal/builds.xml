<blueprints>
  <mode name="escape" merge="true" floors="Bazaar"/>
  <floor name="Bazaar" layout="fixed">
    <legend char="_" entity="Stall"/>
    <legend char=")" entity="Club"/>
    <legend char="*" entity="Crystal"/>
    <map>
      ######
      #@_)*#
      ######
    </map>
  </floor>
  <preset name="buyer" entity="Player">
    <holds entity="Stick"/>
    <holds entity="Spark"/>
  </preset>
  <entity name="Stick" inherits="MeleeWeapon"><Look label="stick"/></entity>
  <entity name="Club" inherits="MeleeWeapon"><Look label="club"/></entity>
  <entity name="Spark" inherits="FireRelic"><Look label="spark" description="It glows."/></entity>
  <entity name="Tinder" inherits="FireRelic">
    <Look label="tinder" description="It catches."/>
    <Item price="20"/>
  </entity>
  <entity name="Pact" inherits="Bargain"><Look label="pact" description="It binds."/></entity>
  <entity name="Stall">
    <Shop relics="3"/>
    <holds entity="Pact"/>
    <holds entity="Tinder"/>
  </entity>
</blueprints>
