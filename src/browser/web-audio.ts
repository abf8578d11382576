import type { AudioOutput, Voice, VoiceSettings } from '../platform/audio-output.ts';
import { AssetCache } from './asset-cache.ts';

const GESTURES = ['pointerup', 'mousedown', 'touchend', 'keydown'];
/** In seconds. A gain that jumps is heard as a click. */
const GAIN_SMOOTHING = 0.005;

let context: BaseAudioContext | undefined;
const waiting = new Set<WebVoice>();

/** Plays all later sounds through a context of the page's own, or renders them with an offline one. */
export function useAudioContext(own: BaseAudioContext | undefined): void {
  context = own;
  own?.addEventListener('statechange', startWaiting);
  if (own === undefined || 'startRendering' in own) return;
  // A phone suspends it again for a call, so this goes on listening.
  const resume = (): unknown =>
    context?.state !== 'running' &&
    navigator.userActivation.isActive &&
    (context as Partial<AudioContext> | undefined)?.resume?.();
  for (const type of GESTURES) addEventListener(type, resume, { capture: true, passive: true });
}

function contextNow(): BaseAudioContext {
  if (context === undefined) useAudioContext(new AudioContext());
  return context!;
}

function isUnlocked(): boolean {
  return contextNow().state === 'running' || 'startRendering' in contextNow();
}

function startWaiting(): void {
  if (isUnlocked()) for (const voice of waiting) voice.start();
}

class WebVoice implements Voice {
  private nodes: { source: AudioBufferSourceNode; gain: GainNode } | undefined;
  /** The context's time at which it was at `position`. */
  private since = 0;

  constructor(
    private readonly buffer: AudioBuffer,
    private position: number,
    private settings: VoiceSettings,
    private readonly ended: () => void,
  ) {
    if (isUnlocked()) this.start();
    else waiting.add(this);
  }

  start(): void {
    const output = contextNow();
    const { loop, rate, gain: volume } = this.settings;
    const source = new AudioBufferSourceNode(output, { buffer: this.buffer, loop, playbackRate: rate });
    const gain = new GainNode(output, { gain: volume });
    waiting.delete(this);
    source.connect(gain).connect(output.destination);
    source.onended = () => {
      this.stop();
      this.ended();
    };
    source.start(0, this.position);
    this.nodes = { source, gain };
    this.since = output.currentTime;
  }

  update(settings: VoiceSettings): void {
    const { gain, loop, rate } = this.settings;
    if (settings.gain === gain && settings.loop === loop && settings.rate === rate) return;
    this.catchUp();
    this.settings = settings;
    if (this.nodes === undefined) return;
    this.nodes.gain.gain.setTargetAtTime(settings.gain, this.since, GAIN_SMOOTHING);
    this.nodes.source.loop = settings.loop;
    this.nodes.source.playbackRate.value = settings.rate;
  }

  stop(): number {
    const { nodes } = this;
    this.catchUp();
    waiting.delete(this);
    this.nodes = undefined;
    if (nodes === undefined) return this.position;
    nodes.source.onended = null;
    nodes.source.stop();
    nodes.gain.disconnect();
    return this.position;
  }

  private catchUp(): void {
    const now = this.nodes?.source.context.currentTime ?? this.since;
    const reached = this.position + (now - this.since) * this.settings.rate;
    this.position = this.settings.loop
      ? reached % this.buffer.duration
      : Math.min(reached, this.buffer.duration);
    this.since = now;
  }
}

async function fetchSound(address: string): Promise<AudioBuffer> {
  // Asking for it would only add the browser's own complaint.
  if (address.startsWith('file:'))
    throw new Error(
      'a data: address or a page on a server, as a browser does not let a page read a sound from file://',
    );
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Error('the address of a sound, but none could be loaded from there');
  return contextNow()
    .decodeAudioData(await response.arrayBuffer())
    .catch((cause: unknown) => {
      throw new Error('a sound, but the browser cannot decode this file', { cause });
    });
}

const sounds = new AssetCache(fetchSound, 32);

/** The page's one output. */
export const webAudio: AudioOutput = {
  get isUnlocked() {
    return isUnlocked();
  },
  load: (url) => sounds.load(url),
  play: (sound, from, settings, ended) => new WebVoice(sound as AudioBuffer, from, settings, ended),
};
