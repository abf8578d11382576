export interface FrameClient {
  runFrame(milliseconds: number): void;
}

let waiting = new Set<FrameClient>();
let running = new Set<FrameClient>();
let handle: number | undefined;

function runFrames(milliseconds: number): void {
  handle = undefined;
  [running, waiting] = [waiting, running];
  for (const client of running) {
    running.delete(client);
    try {
      client.runFrame(milliseconds);
    } catch (error) {
      // One host's failure must not cost the others their frame.
      reportError(error);
    }
  }
}

/** Asks for one frame of the loop that all hosts share. */
export function requestFrame(client: FrameClient): void {
  if (running.has(client)) return;
  waiting.add(client);
  handle ??= requestAnimationFrame(runFrames);
}

export function cancelFrame(client: FrameClient): void {
  running.delete(client);
  waiting.delete(client);
  if (waiting.size > 0 || handle === undefined) return;
  cancelAnimationFrame(handle);
  handle = undefined;
}
