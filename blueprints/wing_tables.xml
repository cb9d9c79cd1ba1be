<blueprints>
  <!-- Who wanders in each wing. -->
  <table name="Floor1Monsters"><entry table="Monsters"/></table>
  <table name="Floor2Monsters"><entry table="Monsters"/></table>
  <table name="GranaryMonsters"><entry table="Monsters"/></table>
  <table name="FloodedCryptMonsters"><entry table="Monsters"/></table>
  <table name="QuarryMonsters"><entry table="Monsters"/></table>
  <table name="Floor3Monsters"><entry table="Monsters"/></table>
  <table name="SerpentHouseMonsters"><entry table="Monsters"/></table>
  <table name="KilnsMonsters"><entry table="Monsters"/></table>
  <table name="OssuaryMonsters"><entry table="Monsters"/></table>
  <table name="Floor4Monsters"><entry table="Monsters"/></table>
  <table name="ArchiveMonsters"><entry table="Monsters"/></table>
  <table name="BarracksMonsters"><entry table="Monsters"/></table>
  <table name="DunesMonsters"><entry table="Monsters"/></table>
  <table name="Floor5Monsters"><entry table="Monsters"/></table>
  <table name="AbyssMonsters"><entry table="Monsters"/></table>
  <table name="GoldHouseMonsters"><entry table="Monsters"/></table>
  <table name="ObservatoryMonsters"><entry table="Monsters"/></table>
  <table name="Floor6Monsters"><entry table="Monsters"/></table>
  <table name="SunkenThroneMonsters"><entry table="Monsters"/></table>
  <table name="LastHourMonsters"><entry table="Monsters"/></table>
</blueprints>
