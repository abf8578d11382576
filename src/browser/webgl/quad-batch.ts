import type { Page } from './atlas.ts';
import { CLIPS_PER_ROW, FRAGMENT_SHADER, TEXTURE_UNITS, VERTEX_SHADER } from './shaders.ts';

/** Where each part of a quad is, in words of four bytes. */
export const enum Word {
  Axes = 0,
  Box = 4,
  Detail = 8,
  Alpha = 12,
  Kind,
  Clip,
  /** Four numbers of 16 bits. */
  Bounds,
  Color = 17,
  Accent,
  Count,
}

const MOST_QUADS = 16_384;
const CLIP_WORDS = 12;
const CLIP_UNIT = TEXTURE_UNITS;
/** Uploads use a unit that no shader reads, so they cannot disturb a batch. */
const UPLOAD_UNIT = CLIP_UNIT + 1;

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

    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    const attributes = [
      [4, gl.FLOAT, Word.Axes],
      [4, gl.FLOAT, Word.Box],
      [4, gl.FLOAT, Word.Detail],
      [3, gl.FLOAT, Word.Alpha],
      [4, gl.UNSIGNED_SHORT, Word.Bounds],
      [4, gl.UNSIGNED_BYTE, Word.Color],
      [4, gl.UNSIGNED_BYTE, Word.Accent],
    ];
    attributes.forEach(([size, type, word], location) => {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, type, type === gl.UNSIGNED_BYTE, 4 * Word.Count, 4 * word);
      gl.vertexAttribDivisor(location, 1);
    });

    gl.activeTexture(gl.TEXTURE0 + CLIP_UNIT);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    gl.activeTexture(gl.TEXTURE0 + UPLOAD_UNIT);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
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
    return this.clips.push(...numbers, 0, 0) / CLIP_WORDS - 1;
  }

  flush(): void {
    const { gl } = this;
    if (this.used > 0) {
      if (this.clips.length > this.uploadedClipWords) this.uploadClips();
      gl.bufferData(gl.ARRAY_BUFFER, this.floats, gl.STREAM_DRAW, 0, this.used);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, this.used / Word.Count);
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
    const { gl, clips } = this;
    const rows = Math.ceil(clips.length / CLIP_WORDS / CLIPS_PER_ROW);
    const texels = new Float32Array(rows * CLIPS_PER_ROW * CLIP_WORDS);
    texels.set(clips);
    gl.activeTexture(gl.TEXTURE0 + CLIP_UNIT);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, 3 * CLIPS_PER_ROW, rows, 0, gl.RGBA, gl.FLOAT, texels);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.activeTexture(gl.TEXTURE0 + UPLOAD_UNIT);
    this.uploadedClipWords = clips.length;
  }
}
