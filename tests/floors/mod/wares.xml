<!-- These merges add to the same lists as those of town.xml, so their order shapes the floors. -->
<blueprints>
  <table name="Clutter" merge="true"><entry entity="Coin" weight="3"/></table>
  <table name="Clutter" merge="true"><entry entity="Brazier" weight="2"/></table>
  <floor name="Floor1" merge="true" vaults="2"><scatter entity="Vase" least="3"/></floor>
  <floor name="Floor1" merge="true"><scatter entity="Coin"/><rooms theme="Houses"/></floor>
</blueprints>
