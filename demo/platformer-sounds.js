{
  const RATE = 22_050;
  const pitchOf = (semitones) => 440 * 2 ** (semitones / 12);
  const square = (turns) => (turns % 1 < 0.5 ? 0.5 : -0.5);
  const triangle = (turns) => 4 * Math.abs((turns % 1) - 0.5) - 1;

  /** A run of plucked notes, in semitones from A. Null is a rest. `bend` slides each one by that many. */
  function notes(tune, seconds, wave, bend = 0) {
    const length = Math.round(seconds * RATE);
    let turns = 0;
    return Float32Array.from({ length: tune.length * length }, (_, index) => {
      const note = tune[Math.floor(index / length)];
      const through = (index % length) / length;
      turns += pitchOf(note + bend * through) / RATE;
      return note === null ? 0 : wave(turns) * Math.min(1, 40 * through) * (1 - through);
    });
  }

  function wavOf(...voices) {
    const samples = Int16Array.from(voices[0], (_, index) =>
      voices.reduce((sum, voice) => sum + 14_000 * (voice[index] ?? 0), 0),
    );
    const words = (...values) => new Uint32Array(values);
    const format = words(16, 0x10001, RATE, 2 * RATE, 0x100002);
    return URL.createObjectURL(
      new Blob([
        'RIFF',
        words(36 + samples.byteLength),
        'WAVEfmt ',
        format,
        'data',
        words(samples.byteLength),
        samples,
      ]),
    );
  }

  const CHORDS = [
    [0, 3, 7],
    [-4, 0, 3],
    [3, 7, 10],
    [-2, 2, 5],
  ];
  const FIGURES = [
    [0, 1, 2, 1, 0, null, 2, 1],
    [2, null, 1, 2, 0, 1, null, 0],
  ];
  const melody = FIGURES.flatMap((figure) =>
    CHORDS.flatMap((chord) => figure.map((step) => chord[step] ?? null)),
  );
  const bass = FIGURES.flatMap(() =>
    CHORDS.flatMap(([root]) => [root - 24, root - 17, root - 24, root - 12]),
  );

  const SOUNDS = {
    music: wavOf(notes(melody, 0.2, triangle), notes(bass, 0.4, triangle)),
    jump: wavOf(notes([-5], 0.14, square, 14)),
    coin: wavOf(notes([14, 19], 0.09, square)),
    bounce: wavOf(notes([-14], 0.28, triangle, 26)),
    hurt: wavOf(notes([-4, -9], 0.16, square, -9)),
    win: wavOf(notes([3, 7, 10, 15, null, 15], 0.14, square)),
  };
  for (const source of document.querySelectorAll('[data-sound]')) source.src = SOUNDS[source.dataset.sound];
}
