export interface Item {
  name: string;
  weight: number;
}

export const ITEMS: Item[] = [
  { name: 'Axe', weight: 3 },
  { name: 'Bow', weight: 2 },
  { name: 'Cape', weight: 1 },
];

export const LOG = Array.from({ length: 1000 }, (_, index) => `Entry ${index}`);

/** ABC becomes CAB. */
export const rotated = (items: Item[]): Item[] => [items.at(-1)!, ...items.slice(0, -1)];
