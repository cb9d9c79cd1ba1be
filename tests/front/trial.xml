<!-- A short game for the tests of storage and of the command line. Both floors are walked east. -->
<blueprints>
  <entity name="TrialDummy">
    <Look glyph="d" label="straw dummy"/>
    <Obstacle/>
    <Health max="500"/>
  </entity>
  <entity name="TrialZap">
    <Look label="long spark"/>
    <Skill cost="1" target="creature"/>
    <Damage min="1" max="9"/>
  </entity>
  <preset name="tester" inherits="brawler">
    <holds entity="TrialZap"/>
  </preset>
  <floor name="TrialFirst" title="The first trial" layout="fixed" crystals="1" crystals_needed="1">
    <legend char="*" entity="Crystal"/>
    <legend char=">" entity="Stairs"/>
    <legend char="d" entity="TrialDummy"/>
    <map>
      #######
      #@.*.>#
      #d#####
      #######
    </map>
  </floor>
  <floor name="TrialLast" title="The last trial" layout="fixed" crystals="1" crystals_needed="1">
    <legend char="*" entity="Crystal"/>
    <legend char="d" entity="TrialDummy"/>
    <map>
      ######
      #@..*#
      #d####
      ######
    </map>
  </floor>
  <floor name="TrialPit" layout="fixed">
    <legend char="a" entity="Asp"/>
    <legend char="k" entity="Chest"/>
    <map>
      ########
      #@...a.#
      #.######
      #...k###
      ########
    </map>
  </floor>
  <mode name="trial" floors="TrialFirst, TrialLast" opening="The trial begins."
        victory="The trial is passed." defeat="The trial is failed."/>
  <mode name="dash" inherits="trial" clock="wall" start_seconds="1"/>
  <mode name="jog" inherits="trial" clock="wall"/>
</blueprints>
