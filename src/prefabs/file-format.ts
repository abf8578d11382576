export const FORMAT = 'game-elements';
/** A change to what a file means needs a new version, and a migration from each earlier one. */
export const VERSION = 1;
export const MOST_OBJECTS = 1_000_000;

export interface ComponentData {
  type: string;
  uuid?: string;
  part?: string;
  properties?: Record<string, unknown>;
}

export interface ObjectData extends ComponentData {
  removedParts?: string[];
  components?: ComponentData[];
  children?: ObjectData[];
}

/** A saved scene or prefab. */
export interface SceneData {
  format: typeof FORMAT;
  version: number;
  root: ObjectData;
}

export function tooManyObjects(): RangeError {
  return new RangeError('The file has more objects than the limit of 1,000,000.');
}
