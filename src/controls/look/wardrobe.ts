import type { TextStyle } from '../../platform/text-engine.ts';
import type { Component } from '../../scene/component.ts';
import type { GameObject } from '../../scene/game-object.ts';
import type { SceneNode } from '../../scene/scene-node.ts';
import type { Dresser, Stage } from '../../scene/stage.ts';
import { withoutTransitions } from '../../scene/transitions.ts';
import { hubOf } from '../hub/hub.ts';
import { LookBook, restyle, type NamedSkin } from './restyle.ts';

/** One game's skins, in the order that they came. */
export class Wardrobe implements Dresser {
  private readonly skins = new Set<NamedSkin & Component>();
  private current: LookBook | undefined;
  private style: TextStyle | undefined;
  private isStale = false;

  constructor(private readonly stage: Stage) {
    // Hover and press are followed there.
    hubOf(stage);
    stage.beforeLayout.add(() => this.catchUp());
  }

  get book(): LookBook {
    const { platform } = this.stage;
    if (this.current !== undefined && this.style === platform.textStyle) return this.current;
    this.style = platform.textStyle;
    this.isStale = true;
    return (this.current = new LookBook(
      [...this.skins].filter(({ enabled }) => enabled),
      platform,
    ));
  }

  /** For a skin that has come, gone or changed. */
  update(skin: NamedSkin & Component, isPresent: boolean): void {
    if (isPresent) this.skins.add(skin);
    else this.skins.delete(skin);
    this.current = undefined;
    this.stage.lifecycle.defer(() => this.catchUp());
  }

  dress(object: GameObject): void {
    restyle(object);
  }

  dressAll(root: SceneNode): void {
    withoutTransitions(() => root.subtree().forEach(({ owner }) => restyle(owner)));
  }

  private catchUp(): void {
    if (!this.book || !this.isStale) return;
    this.isStale = false;
    this.dressAll(this.stage.root);
  }
}
