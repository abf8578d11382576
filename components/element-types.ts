import type { Drag } from '../src/controls/drag/draggable.ts';
import type { ListRange } from '../src/controls/list.ts';
import type {
  Align,
  Box,
  Column,
  Expanded,
  GameObject,
  Grid,
  Padding,
  Row,
  Wrap,
} from '../src/engine-core.ts';
import type { SafeArea } from '../src/objects/safe-area.ts';
import type { FieldsOf } from '../src/properties/declaration.ts';
import type { Game, hostedRows } from '../src/scene/game.ts';
import type { ElementOf, FieldsOfModel } from './define.ts';
import type { GamePointerInfo } from './host/event-copies.ts';
import type { HostElement } from './host/host-element.ts';
import type { HostSettings } from './host/host-settings.ts';
import type { GameProgressDetail } from './host/image-progress.ts';
import type { GameErrorDetail } from './problems.ts';

export type GameCanvasElement<Type extends Game = Game> = HostElement<Type> &
  FieldsOf<typeof hostedRows> &
  FieldsOfModel<HostSettings>;

declare global {
  interface HTMLElementTagNameMap {
    'game-canvas': GameCanvasElement;
    'game-object': ElementOf<GameObject>;
    'game-box': ElementOf<Box>;
    'game-padding': ElementOf<Padding>;
    'game-row': ElementOf<Row>;
    'game-column': ElementOf<Column>;
    'game-expanded': ElementOf<Expanded>;
    'game-align': ElementOf<Align>;
    'game-grid': ElementOf<Grid>;
    'game-wrap': ElementOf<Wrap>;
    'game-safe-area': ElementOf<SafeArea>;
  }

  interface GlobalEventHandlersEventMap {
    'game-error': CustomEvent<GameErrorDetail>;
    'game-action': CustomEvent<{ name: string }>;
    'game-progress': CustomEvent<GameProgressDetail>;
    'game-destroy': CustomEvent<null>;
    'game-animation-end': CustomEvent<{ name: string }>;
    'game-animator-change': CustomEvent<{ from: string; to: string }>;
    'game-audio-end': CustomEvent<null>;
    'game-range': CustomEvent<ListRange>;
    'game-show': CustomEvent<null>;
    'game-drag-start': CustomEvent<Drag>;
    'game-drag-over': CustomEvent<Drag>;
    'game-drop': CustomEvent<Drag>;
    'game-drag-end': CustomEvent<Drag>;
    'game-back': CustomEvent<null>;
    'game-submit': CustomEvent<{ value: string }>;
  }

  /** There on the events that come through a host. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- extends a global interface
  interface MouseEvent extends Partial<GamePointerInfo> {}
}
