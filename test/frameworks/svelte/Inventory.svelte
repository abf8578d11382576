<script lang="ts">
  import type {} from 'game-elements/svelte';
  import { ITEMS, LOG, rotated, type Item } from '../stock.ts';

  let items = $state.raw(ITEMS);
  let chosen = $state.raw<Item>();
  let owner = $state('Wren');
  let range = $state.raw({ start: 0, end: 0 });
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
<game-canvas width="480" height="360">
  <game-column gap={8} cross-axis-alignment="start">
    <game-text id="title" font-size={chosen ? 24 : 16}>{owner}'s bag</game-text>
    <game-text-box id="owner" label="Owner" value={owner} oninput={(event) => (owner = event.currentTarget.value)}
    ></game-text-box>
    <game-row id="items" gap={4} opacity={chosen ? 0.5 : undefined}>
      {#each items as item (item.name)}
        <game-button id={item.name} width={80} onclick={() => (chosen = item === chosen ? undefined : item)}>
          {item.name}
        </game-button>
      {/each}
    </game-row>
    {#if chosen}<game-text id="weight">{chosen.weight} kg</game-text>{/if}
    <game-button id="rotate" onclick={() => (items = rotated(items))}>Rotate</game-button>
    <game-list
      id="log"
      height={100}
      count={LOG.length}
      first-index={range.start}
      ongame-range={(event) => (range = event.detail)}
    >
      {#each LOG.slice(range.start, range.end) as entry (entry)}
        <game-text height={20}>{entry}</game-text>
      {/each}
    </game-list>
  </game-column>
</game-canvas>
