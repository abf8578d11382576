import { AnimationClip } from './animation/animation-clip.ts';
import { AnimatorParameter, AnimatorState, AnimatorTransition } from './animation/animator-items.ts';
import { Animator } from './animation/animator.ts';
import { SpriteAnimation } from './animation/sprite-animation.ts';
import { AudioGroup } from './audio/audio-group.ts';
import { AudioSource } from './audio/audio-source.ts';
import { Bar } from './controls/bar.ts';
import { Button } from './controls/button.ts';
import { Dialog } from './controls/dialog.ts';
import { Draggable } from './controls/drag/draggable.ts';
import { DropTarget } from './controls/drag/drop-target.ts';
import { List } from './controls/list.ts';
import { Scroll } from './controls/scroll.ts';
import { Select } from './controls/select.ts';
import { Skin } from './controls/skin.ts';
import { Slider } from './controls/slider.ts';
import { TextArea } from './controls/text-area.ts';
import { TextBox } from './controls/text-box.ts';
import { Toggle } from './controls/toggle.ts';
import { Tooltip } from './controls/tooltip.ts';
import { Camera } from './objects/camera.ts';
import { GameText } from './objects/game-text.ts';
import { InputAction, InputAxis } from './objects/input-bindings.ts';
import { layoutTypes } from './objects/layout-types.ts';
import { Sprite } from './objects/sprite.ts';
import { Tilemap } from './objects/tilemap.ts';
import { World } from './objects/world.ts';

/** Every object and component of the kit. A class in this list has a tag, and can be saved. */
export const builtInTypes = [
  ...layoutTypes,
  GameText,
  Sprite,
  Scroll,
  Button,
  Toggle,
  Slider,
  Select,
  Bar,
  Dialog,
  TextBox,
  TextArea,
  InputAction,
  InputAxis,
  World,
  Camera,
  Tilemap,
  SpriteAnimation,
  Animator,
  AudioSource,
  AudioGroup,
  List,
  Tooltip,
  Skin,
  Draggable,
  DropTarget,
] as const;

/** What only describes an entry in a list of one of those. */
export const itemTypes = [AnimationClip, AnimatorParameter, AnimatorState, AnimatorTransition] as const;
