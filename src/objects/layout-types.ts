import { GameObject } from '../scene/game-object.ts';
import { Align } from './align.ts';
import { Box } from './box.ts';
import { Column } from './column.ts';
import { Expanded } from './expanded.ts';
import { Grid } from './grid.ts';
import { Padding } from './padding.ts';
import { Row } from './row.ts';
import { SafeArea } from './safe-area.ts';
import { Wrap } from './wrap.ts';

/** The objects that every entry point has. */
export const layoutTypes = [
  GameObject,
  Box,
  Padding,
  Row,
  Column,
  Expanded,
  Align,
  Grid,
  Wrap,
  SafeArea,
] as const;
