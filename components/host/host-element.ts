import { classOf, VIEW, type Model, type ModelClass } from '../../src/properties/model.ts';
import type { Property } from '../../src/properties/property.ts';
import { linkComponent, unlinkComponent } from '../../src/scene/component-lifecycle.ts';
import { GameObject } from '../../src/scene/game-object.ts';
import { Game, hostedRows } from '../../src/scene/game.ts';
import { NODE } from '../../src/scene/scene-node.ts';
import { MODEL } from '../element-keys.ts';
import { adoptChildren, connectedHosts, LINK, watchSlots } from '../linking.ts';
import { MODEL_OF, type MirrorClass } from '../mirror-element.ts';
import { CATCH_UP, ObjectElement } from '../object-element.ts';
import { HostSession } from './host-session.ts';
import { HostSettings } from './host-settings.ts';
import { HostView } from './host-view.ts';

const SETTINGS = Symbol('settings');

function isSetting(property: Property): boolean {
  return HostSettings.table.byName.get(property.name) === property;
}

/** Runs a game, and draws it. */
export class HostElement<Type extends Game = Game> extends ObjectElement<Type> {
  static override readonly takesStyle = true;

  static override propertiesToMirror(type: ModelClass): readonly Property[] {
    const isHosted = ({ name }: Property): boolean =>
      name in hostedRows || !GameObject.table.byName.has(name);
    return [...type.table.all.filter(isHosted), ...HostSettings.table.all];
  }

  // None of these has an initial value: properties that were set before the upgrade arrive ahead of it.
  declare private [SETTINGS]: HostSettings | undefined;
  declare private view: HostView | undefined;
  declare private session: HostSession | undefined;
  declare private readiness: { promise: Promise<void>; isSettled: boolean; begin?: () => void } | undefined;
  declare private hasUsersGame: boolean | undefined;

  /** A user may assign an instance of their own subclass. The markup moves into it. */
  get game(): Type {
    return this.object;
  }

  set game(next: Type | null | undefined) {
    const old = this.object;
    const game = next ?? (new (this.constructor as MirrorClass).modelClass() as Type);
    if (game === old) return;
    if (!(game instanceof Game)) throw new TypeError('<game-canvas> game: expected an instance of Game.');
    if (game[NODE].isDestroyed) throw new TypeError('<game-canvas> game: this game has been disposed of.');
    const otherHost = game[VIEW] as HostElement | undefined;
    if (otherHost) otherHost.game = null;

    this.endSession();
    this.carryOver(old, game);
    old[VIEW] = undefined;
    game[VIEW] = this;
    this[MODEL] = game;
    this.hasUsersGame = game === next;
    if (this.view === undefined || !this.isConnected) return;
    adoptChildren(this);
    this.beginSession();
  }

  /** Resolves when its markup is loaded, mounted and drawn. Ask again after adding more. It never rejects. */
  get ready(): Promise<void> {
    const { readiness, session } = this;
    if (readiness !== undefined && !(readiness.isSettled && session?.isOutOfDate)) return readiness.promise;
    const fresh = (this.readiness = { isSettled: false } as NonNullable<typeof readiness>);
    const begun = new Promise<void>((resolve) => (session ? resolve() : (fresh.begin = resolve)));
    fresh.promise = begun.then(() => this.prepareSessions()).finally(() => (fresh.isSettled = true));
    return fresh.promise;
  }

  /** The part of the images it has asked for that has arrived or failed, from 0 to 1. */
  get progress(): number {
    return this.session?.platform.images.progress ?? 0;
  }

  /** What drew the latest frame. */
  get activeRenderer(): 'canvas' | 'webgl' {
    return this.session?.renderer.active ?? 'canvas';
  }

  /** Runs one whole frame now, painting included, as if not paused. */
  step(dt = 1 / 60): void {
    this.session?.step(dt);
  }

  /** Sends the keys to this host. */
  override focus(options?: FocusOptions): void {
    if (this.hasAttribute('tabindex')) super.focus(options);
    else this.view?.stage.focus(options);
  }

  override connectedCallback(): void {
    if (this.view === undefined) {
      this.view = new HostView(this);
      watchSlots(this);
    }
    this.view.style(this.settings);
    connectedHosts.add(this);
    super.connectedCallback();
    if (this.session) this.session.moved();
    else this.beginSession();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A host that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      connectedHosts.delete(this);
      this.endSession();
    });
  }

  override modelChanged(property: Property): void {
    if (!isSetting(property)) return;
    this.view?.style(this.settings);
    this.session?.settingsChanged();
  }

  override modelDestroyed(): void {
    this.endSession();
    super.modelDestroyed();
  }

  override [MODEL_OF](property: Property): Model {
    return isSetting(property) ? this.settings : this.object;
  }

  /** A game is always a root. */
  override [LINK](): boolean {
    return false;
  }

  override [CATCH_UP](): void {
    this.session?.catchUp();
  }

  private get settings(): HostSettings {
    return (this[SETTINGS] ??= Object.assign(new HostSettings(), { [VIEW]: this }));
  }

  private beginSession(): void {
    if (this.object[NODE].isDestroyed) return;
    this.session = new HostSession(this, this.view!, this.settings, this.object);
    this.readiness?.begin?.();
    void this.ready;
  }

  private endSession(): void {
    const { session } = this;
    this.session = undefined;
    session?.end();
  }

  /** The game may be replaced while it loads. */
  private async prepareSessions(): Promise<void> {
    let prepared: HostSession | undefined;
    while (this.session !== undefined && this.session !== prepared) {
      prepared = this.session;
      await prepared.prepare();
    }
  }

  /** Moves what the page has said, as opposed to what the old game's own code has. */
  private carryOver(old: Game, game: Game): void {
    for (const property of (this.constructor as MirrorClass).mirrored.values()) {
      const isPages = !this.hasUsersGame || this.hasAttribute(property.attribute);
      if (isSetting(property) || !isPages || property.holds(old, property.defaultValue)) continue;
      classOf(game).table.byName.get(property.name)?.set(game, property.read(old));
    }
    const first = game.children[0];
    for (const child of old.children) if (child[VIEW]) game.add(child, first);
    for (const component of old.components) {
      if (component[VIEW] === undefined) continue;
      unlinkComponent(component);
      linkComponent(game[NODE], component);
    }
  }
}
