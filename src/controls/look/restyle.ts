import { BoundedCache } from '../../platform/bounded-cache.ts';
import { headlessPlatform } from '../../platform/headless-platform.ts';
import type { Platform } from '../../platform/platform.ts';
import type { TextStyle } from '../../platform/text-engine.ts';
import { wearLook } from '../../properties/look.ts';
import { WEAR, type Look } from '../../properties/property.ts';
import type { GameObject } from '../../scene/game-object.ts';
import { NODE, type SceneNode } from '../../scene/scene-node.ts';
import { isWidget } from '../hub/contracts.ts';
import { lookFrom, type SkinData } from './skin-data.ts';
import { inputStatesOf, State } from './states.ts';
import type { Wardrobe } from './wardrobe.ts';

const NO_SKIN: SkinData = {};
const UNDER_ART: SkinData = { base: { background: undefined, borderWidth: 0 } };

/** A user's skin, as far as choosing it goes. */
export interface NamedSkin {
  readonly data: SkinData;
  matches(object: GameObject, classes: readonly string[]): boolean;
}

/** The looks that some skins give under one style of a host's. Each is worked out once. */
export class LookBook {
  private readonly looks = new Map<unknown, Map<SkinData, BoundedCache<string, Look[]>>>();

  constructor(
    private readonly skins: readonly NamedSkin[],
    private readonly platform: Platform,
  ) {}

  lookFor(object: GameObject): Look {
    const widget = isWidget(object) ? object : undefined;
    const defaultSkin = widget?.defaultSkin ?? NO_SKIN;
    const states =
      inputStatesOf(object) |
      (widget ? widget.ownStates | (widget.backgroundImage === '' ? 0 : State.Art) : 0);
    const classText = object.class;
    let bySkin = this.looks.get(object.constructor);
    if (bySkin === undefined)
      this.looks.set(object.constructor, (bySkin = new Map<SkinData, BoundedCache<string, Look[]>>()));
    let byClass = bySkin.get(defaultSkin);
    if (byClass === undefined) bySkin.set(defaultSkin, (byClass = new BoundedCache(1024)));
    const looks = byClass.get(classText) ?? byClass.set<Look[]>(classText, []);
    if (looks[states] !== undefined) return looks[states];
    const classes = classText.split(/\s+/);
    const chosen = this.skins.filter((skin) => skin.matches(object, classes)).map(({ data }) => data);
    return (looks[states] = lookFrom(
      [defaultSkin, states & State.Art ? UNDER_ART : NO_SKIN, ...chosen],
      object,
      states,
      this.platform,
    ));
  }
}

/** For games with no skins of their own. */
const plainBooks = new WeakMap<TextStyle, LookBook>();

function bookFor({ stage }: SceneNode): LookBook {
  if (stage?.wardrobe) return (stage.wardrobe as Wardrobe).book;
  const platform = stage?.platform ?? headlessPlatform;
  if (!plainBooks.has(platform.textStyle)) plainBooks.set(platform.textStyle, new LookBook([], platform));
  return plainBooks.get(platform.textStyle)!;
}

let wearer: GameObject | undefined;

/** Gives an object the look for its classes and its present states. */
export function restyle(object: GameObject, isNew = false): void {
  if (object === wearer || (!isWidget(object) && object[NODE].stage?.wardrobe === undefined)) return;
  const book = bookFor(object[NODE]);
  const look = book.lookFor(object);
  if (look === (object[WEAR]?.look ?? (look.size === 0 ? look : undefined))) return;
  const outer = wearer;
  wearer = object;
  wearLook(object, look, isNew);
  // What it has just been lent may itself bear on the choice, as art does.
  if (isWidget(object)) wearLook(object, book.lookFor(object), isNew);
  wearer = outer;
}
