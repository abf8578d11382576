import type { SkinData } from './skin-data.ts';

/** The default look of the controls. A page rethemes it with these custom properties. */
const ACCENT = 'var(--game-accent, #4c66ee)';
const ON_ACCENT = 'var(--game-on-accent, #ffffff)';
const CONTROL = 'var(--game-control, #39436b)';
const FIELD = 'var(--game-field, #131830)';
const PANEL = 'var(--game-panel, #1f2647)';
const BORDER = 'var(--game-border, #66729f)';
const TEXT = 'var(--game-text, #f3f5ff)';
const MUTED = 'var(--game-muted, #a3accf)';
const FOCUS = 'var(--game-focus, #ffd35c)';
const BACKDROP = 'var(--game-backdrop, #070914b3)';
const RADIUS = 'var(--game-radius, 8px)';

const control = { focusColor: FOCUS, radius: RADIUS };
const tints = { highlightedTint: '#ffffff21', pressedTint: '#00000045' };
const filled = { ...control, color: TEXT, borderColor: BORDER, borderWidth: 1 };
const disabled = { opacity: 0.55 };
const panel = { ...filled, background: PANEL };

export const buttonSkin: SkinData = {
  base: { ...filled, ...tints, background: CONTROL, padding: '8 16', textAlign: 'center' },
  accepting: { borderColor: FOCUS },
  disabled,
};

export const tabSkin: SkinData = {
  ...buttonSkin,
  checked: { background: ACCENT, borderColor: ACCENT, color: ON_ACCENT },
};

export const toggleSkin: SkinData = {
  base: {
    ...control,
    padding: 4,
    trackColor: 'var(--game-field, #8089b030)',
    trackBorderColor: BORDER,
    trackSize: 22,
    trackRadius: 6,
    thumbColor: BORDER,
  },
  checked: { trackColor: ACCENT, trackBorderColor: ACCENT, thumbColor: ON_ACCENT },
  hover: { trackBorderColor: ACCENT },
  pressed: { trackBorderColor: FOCUS },
  disabled,
};

export const sliderSkin: SkinData = {
  base: {
    ...control,
    padding: 4,
    trackColor: CONTROL,
    trackSize: 6,
    fillColor: ACCENT,
    thumbColor: ON_ACCENT,
    thumbBorderColor: ACCENT,
    thumbSize: 20,
  },
  hover: { thumbBorderColor: BORDER },
  pressed: { thumbColor: ACCENT, thumbBorderColor: ON_ACCENT },
  disabled,
};

export const selectSkin: SkinData = {
  base: { ...filled, ...tints, background: CONTROL, padding: '8 12' },
  disabled,
};

export const menuSkin: SkinData = { base: { ...panel, padding: 4, thumbColor: MUTED, thumbSize: 6 } };

export const optionSkin: SkinData = {
  base: { ...tints, radius: 5, padding: '7 8', focusWidth: 0 },
  checked: { background: ACCENT, color: ON_ACCENT },
  focus: { borderWidth: 2, borderColor: FOCUS },
  disabled,
};

export const fieldSkin: SkinData = {
  base: { ...filled, background: FIELD, padding: '8 12', placeholderColor: MUTED, selectionColor: ACCENT },
  hover: { borderColor: MUTED },
  disabled,
};

export const barSkin: SkinData = {
  base: { radius: RADIUS, color: TEXT, trackColor: CONTROL, fillColor: ACCENT, textAlign: 'center' },
};

export const dialogSkin: SkinData = {
  base: { ...panel, padding: 20, gap: 12, pin: 'center', backdrop: BACKDROP },
};

export const tooltipSkin: SkinData = {
  base: { ...panel, padding: '6 10', maxWidth: 280, fontSize: 14, fontWeight: 400, pointerEvents: 'none' },
};

export const scrollSkin: SkinData = {
  base: { focusColor: FOCUS, thumbColor: 'var(--game-scrollbar, #8f9ac799)', thumbSize: 6 },
};
