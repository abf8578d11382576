import { Bar } from './controls/bar.ts';
import { Button } from './controls/button.ts';
import { Dialog } from './controls/dialog.ts';
import { Scroll } from './controls/scroll.ts';
import { Select } from './controls/select.ts';
import { Slider } from './controls/slider.ts';
import { TextArea } from './controls/text-area.ts';
import { TextBox } from './controls/text-box.ts';
import { Toggle } from './controls/toggle.ts';
import { GameText } from './objects/game-text.ts';
import { InputAction, InputAxis } from './objects/input-bindings.ts';
import { layoutTypes } from './objects/layout-types.ts';
import { Sprite } from './objects/sprite.ts';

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
] as const;
