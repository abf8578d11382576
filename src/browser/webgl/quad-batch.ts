import type { Page } from './atlas.ts';
import { FRAGMENT_SHADER, RECORDS_PER_ROW, TEXTURE_UNITS, VERTEX_SHADER, Word } from './shaders.ts';

/** The most whose corners can be numbered in 16 bits, in whole rows; the highest number is reserved. */
const MOST_QUADS = 16_384 - RECORDS_PER_ROW;
const ROW_WORDS = RECORDS_PER_ROW * Word.Count;
const QUAD_UNIT = TEXTURE_UNITS;
const CLIP_UNIT = QUAD_UNIT + 1;
/** Uploads use a unit that no shader reads, so they cannot disturb a batch. */
const UPLOAD_UNIT = CLIP_UNIT + 1;
const CORNERS_OF_TRIANGLES = [0, 1, 2, 2, 1, 3];

function linkProgram(gl: WebGL2RenderingContext): WebGLProgram {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ] as const) {
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return program;
}

/** Collects quads, and draws as many as it can with one call. */
export class QuadBatch {
  readonly floats = new Float32Array(MOST_QUADS * Word.Count);
  readonly words = new Int32Array(this.floats.buffer);
  readonly isLinked: boolean;
  private used = 0;
  private batch = 0;
  private units = 0;
  private clips: number[] = [];
  private uploadedClipWords = 0;
  private readonly canvasSize: WebGLUniformLocation | null;

  constructor(private readonly gl: WebGL2RenderingContext) {
    const program = linkProgram(gl);
    this.isLinked = gl.getProgramParameter(program, gl.LINK_STATUS) === true;
    this.canvasSize = null;
    if (!this.isLinked) return;
    gl.useProgram(program);
    this.canvasSize = gl.getUniformLocation(program, 'canvasSize');
    gl.uniform1iv(
      gl.getUniformLocation(program, 'pictures'),
      Array.from({ length: TEXTURE_UNITS }, (_, unit) => unit),
    );
    gl.uniform1i(gl.getUniformLocation(program, 'clips'), CLIP_UNIT);

    gl.uniform1i(gl.getUniformLocation(program, 'quads'), QUAD_UNIT);

    const indices = new Uint16Array(6 * MOST_QUADS).map(
      (_, index) => 4 * Math.floor(index / 6) + CORNERS_OF_TRIANGLES[index % 6],
    );
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);

    for (const unit of [QUAD_UNIT, CLIP_UNIT]) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
      this.uploadRecords(unit, this.floats, 1);
    }
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** Starts a frame in the top left corner of the drawing buffer. */
  begin(width: number, height: number): void {
    const { gl } = this;
    this.used = this.uploadedClipWords = this.clips.length = this.units = 0;
    this.batch++;
    gl.viewport(0, gl.drawingBufferHeight - height, width, height);
    gl.uniform2f(this.canvasSize, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  /** Returns the offset to write the next quad at. If it shows a page, that page's `unit` is then right. */
  add(page: Page | undefined): number {
    if (this.used === this.floats.length) this.flush();
    if (page !== undefined && page.batch !== this.batch) this.bind(page);
    return (this.used += Word.Count) - Word.Count;
  }

  /** Takes a clip's axes, corner, size, radius and outer clip. Returns its number. */
  addClip(...numbers: number[]): number {
    return (
      this.clips.push(...numbers, ...new Array<number>(Word.Count - numbers.length).fill(0)) / Word.Count - 1
    );
  }

  flush(): void {
    const { gl } = this;
    if (this.used > 0) {
      if (this.clips.length > this.uploadedClipWords) this.uploadClips();
      this.uploadRecords(QUAD_UNIT, this.floats, this.used);
      gl.drawElements(gl.TRIANGLES, (6 * this.used) / Word.Count, gl.UNSIGNED_SHORT, 0);
    }
    this.used = this.units = 0;
    this.batch++;
  }

  private bind(page: Page): void {
    const { gl } = this;
    if (this.units === TEXTURE_UNITS) this.flush();
    page.unit = this.units++;
    page.batch = this.batch;
    gl.activeTexture(gl.TEXTURE0 + page.unit);
    gl.bindTexture(gl.TEXTURE_2D, page.texture);
    gl.activeTexture(gl.TEXTURE0 + UPLOAD_UNIT);
  }

  private uploadClips(): void {
    const { clips } = this;
    const records = new Float32Array(Math.ceil(clips.length / ROW_WORDS) * ROW_WORDS);
    records.set(clips);
    this.uploadRecords(CLIP_UNIT, records, clips.length);
    this.uploadedClipWords = clips.length;
  }

  private uploadRecords(unit: number, records: Float32Array, words: number): void {
    const { gl } = this;
    const rows = Math.ceil(words / ROW_WORDS);
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.texImage2D(
      gl.TEXTURE_2D,
      0,
      gl.RGBA32UI,
      ROW_WORDS / 4,
      rows,
      0,
      gl.RGBA_INTEGER,
      gl.UNSIGNED_INT,
      new Uint32Array(records.buffer),
    );
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.activeTexture(gl.TEXTURE0 + UPLOAD_UNIT);
  }
}
