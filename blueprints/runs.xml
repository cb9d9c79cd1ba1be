<blueprints>
  <entity name="Player">
    <Look glyph="@" label="you" proper="true" description="A thief, sealed in with the goods."/>
    <Player/>
    <Health max="22" cap="40" fresh_turns="8"/>
    <Energy max="8" recovery="8"/>
    <Immune status="Stunned, Stilled, Dizzy, Dazed, Charmed, Swayed"/>
    <Inventory slots="6" skills="4"/>
    <Damage min="1" max="2" verb="punch" scaling="might" percent="50"/>
  </entity>

  <preset name="brawler" order="1" entity="Player" might="4" agility="1" spirit="1"
          description="Stands and fights, with a khopesh and a strong arm.">
    <holds entity="Khopesh"/>
    <holds entity="HeavyBlow"/>
    <holds entity="Shove"/>
    <holds entity="Burly"/>
  </preset>
  <entity name="Burly" inherits="Innate">
    <Look label="burly" description="you can take a few more blows."/>
    <Bonus health="4"/>
  </entity>
  <preset name="scout" order="2" entity="Player" might="1" agility="4" spirit="1"
          description="Shoots first, rolls away, and stabs on the way back.">
    <holds entity="Dagger"/>
    <holds entity="Sling"/>
    <holds entity="PiercingShot"/>
  </preset>
  <preset name="priest" order="3" entity="Player" might="1" agility="1" spirit="4"
          description="Burns from afar, and mends what gets through.">
    <holds entity="Staff"/>
    <holds entity="Sunray"/>
    <holds entity="Mend"/>
  </preset>

  <mode name="escape" order="1" floors="Floor1, Floor2, Floor3, Floor4, Floor5, Floor6"
        description="Six floors. A death resets the floor, and costs its gains and a minute."
        clock="turns" start_seconds="180" floor_seconds="105" turn_ms="500" death_seconds="60"
        waking_seconds="20" stairs_healing="50" scored="true" one_life="false" hunter="Devourer"
        opening="The slab drops behind you, and somewhere an hourglass turns. Power crystals
                 unseal the stairs; a god or a king holds the last. Every step costs sand, gold buys
                 more, and when it is gone the Devourer comes."
        victory="The last crystal flares, and the capstone slides away. You climb out under the
                 stars, with sand still running in the glass."
        defeat="The sand settles. In a thousand years another thief will wonder whose bones
                these were."/>
  <mode name="ordeal" inherits="escape" order="2" one_life="true"
        description="Six floors and one life."/>
  <mode name="sprint" order="3" floors="SprintFloor"
        description="One labyrinth, every crystal, three minutes on the real clock."
        clock="wall" start_seconds="180" turn_ms="500" death_seconds="60" resume_seconds="5"
        scored="true"
        opening="This glass does not wait while you think. Find every crystal in the labyrinth
                 before three minutes are gone. Gold buys more."
        victory="The walls fall open with the last crystal, and you are still running."
        defeat="The labyrinth closes like a fist."/>
  <mode name="wander" order="4" floors="WanderFloor" clock="none" scored="false"
        description="One floor with no clock and no monsters, for looking around."
        opening="The glass lies on its side, and the dead are asleep. Walk where you like."
        victory="You have seen all that this tomb had to hide."
        defeat="Even an empty tomb has its ways."/>
</blueprints>
