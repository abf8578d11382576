import { useState } from 'react';
import type {} from 'game-elements/react';
import { ITEMS, LOG, rotated, type Item } from '../stock.ts';

export default function Inventory() {
  const [items, setItems] = useState(ITEMS);
  const [chosen, setChosen] = useState<Item>();
  const [owner, setOwner] = useState('Wren');
  const [range, setRange] = useState({ start: 0, end: 0 });
  return (
    <game-canvas width="480" height="360">
      <game-column gap={8} cross-axis-alignment="start">
        <game-text id="title" font-size={chosen ? 24 : 16}>
          {owner}'s bag
        </game-text>
        <game-text-box
          id="owner"
          label="Owner"
          value={owner}
          onInput={(event) => setOwner(event.currentTarget.value)}
          suppressHydrationWarning
        />
        <game-row id="items" gap={4} opacity={chosen ? 0.5 : undefined}>
          {items.map((item) => (
            <game-button
              key={item.name}
              id={item.name}
              width={80}
              onClick={() => setChosen(item === chosen ? undefined : item)}
              suppressHydrationWarning
            >
              {item.name}
            </game-button>
          ))}
        </game-row>
        {chosen && <game-text id="weight">{chosen.weight} kg</game-text>}
        <game-button id="rotate" onClick={() => setItems(rotated(items))} suppressHydrationWarning>
          Rotate
        </game-button>
        <game-list
          id="log"
          height={100}
          count={LOG.length}
          first-index={range.start}
          ongame-range={(event) => setRange(event.detail)}
          suppressHydrationWarning
        >
          {LOG.slice(range.start, range.end).map((entry) => (
            <game-text key={entry} height={20}>
              {entry}
            </game-text>
          ))}
        </game-list>
      </game-column>
    </game-canvas>
  );
}
