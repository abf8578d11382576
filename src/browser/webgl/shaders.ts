/** What a quad shows. Any value from `Smooth` up also names a texture unit; see `kindFor`. */
export const enum QuadKind {
  Box,
  Smooth,
  Pixelated,
}

export const TEXTURE_UNITS = 8;
/** Quads and clips are data in textures, as a run of texels each. A row holds this many of them. */
export const RECORDS_PER_ROW = 256;

/** Where each part of a quad is, in words of four bytes. A clip has the first three parts. */
export const enum Word {
  Axes = 0,
  /** The corner and the size. */
  Box = 4,
  /** A box's radius and border width, a clip's radius and outer clip, or a picture's texels as four of 16 bits. */
  Detail = 8,
  /** Four numbers of 16 bits. */
  Bounds = 10,
  Alpha = 12,
  /** The kind, and above its 8 bits the clip's number plus one. */
  Kind,
  Color,
  Accent,
  Count,
}

const READ_RECORD = `
uvec4 wordsOf(highp usampler2D records, int index, int texel) {
  return texelFetch(records, ivec2(${Word.Count / 4} * (index % ${RECORDS_PER_ROW}) + texel, index / ${RECORDS_PER_ROW}), 0);
}

vec4 floatsOf(highp usampler2D records, int index, int texel) {
  return uintBitsToFloat(wordsOf(records, index, texel));
}`;

/** Two whole numbers of 16 bits as one word. */
export function pair(low: number, high: number): number {
  return low | (high << 16);
}

export function kindFor(kind: QuadKind, unit: number): number {
  return kind + 4 * unit;
}

export const VERTEX_SHADER = `#version 300 es
uniform highp usampler2D quads;
uniform vec2 canvasSize;
out vec2 local, pixel;
flat out vec4 vSize, vDetail, vBounds, vColor, vAccent;
flat out vec3 vState;
${READ_RECORD}

vec4 premultiplied(uint bytes) {
  vec4 color = vec4(uvec4(bytes, bytes >> 8, bytes >> 16, bytes >> 24) & 255u) / 255.0;
  return vec4(color.rgb * color.a, color.a);
}

vec4 halves(uvec2 words) {
  return vec4(uvec4(words.x, words.x >> 16, words.y, words.y >> 16) & 65535u);
}

// A quad's four corners read one record, so each quad is written once and not four times.
void main() {
  int quad = gl_VertexID >> 2;
  vec4 axes = floatsOf(quads, quad, 0);
  vec4 box = floatsOf(quads, quad, 1);
  uvec4 places = wordsOf(quads, quad, 2);
  uvec4 state = wordsOf(quads, quad, 3);
  uint kind = state.y & 255u;
  vec2 scale = vec2(length(axes.xy), length(axes.zw));
  vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
  // An edge that does not lie between pixels needs room to fade out.
  vec2 margin = abs(axes) == vec4(1, 0, 0, 1) ? vec2(0) : 1.0 / scale;
  local = corner * (box.zw + 2.0 * margin) - margin;
  pixel = mat2(axes) * local + box.xy;
  gl_Position = vec4((pixel / canvasSize * 2.0 - 1.0) * vec2(1, -1), 0, 1);
  vSize = vec4(box.zw, scale);
  vDetail = kind == ${QuadKind.Box}u ? vec4(uintBitsToFloat(places.xy), 0, 0) : halves(places.xy);
  vBounds = halves(places.zw);
  vState = vec3(uintBitsToFloat(state.x), kind, int(state.y >> 8) - 1);
  vColor = premultiplied(state.z);
  vAccent = premultiplied(state.w);
}`;

const SAMPLE_UNITS = Array.from(
  { length: TEXTURE_UNITS },
  (_, unit) =>
    `if (unit == ${unit}) return textureLod(pictures[${unit}], at / vec2(textureSize(pictures[${unit}], 0)), 0.0);`,
).join('\n');

export const FRAGMENT_SHADER = `#version 300 es
precision highp float;
precision highp int;
uniform sampler2D pictures[${TEXTURE_UNITS}];
uniform highp usampler2D clips;
in vec2 local, pixel;
flat in vec4 vSize, vDetail, vBounds, vColor, vAccent;
flat in vec3 vState;
out vec4 result;
${READ_RECORD}

// How much of a pixel a rounded box covers.
float coverage(vec2 at, vec2 size, float radius, vec2 scale) {
  vec2 inside = min(at, size - at);
  vec2 corner = radius - inside;
  if (radius > 0.0 && corner.x > 0.0 && corner.y > 0.0) {
    float steepness = length(normalize(corner) / scale);
    return clamp((radius - length(corner)) / steepness + 0.5, 0.0, 1.0);
  }
  vec2 covered = clamp(min(inside * scale + 0.5, size * scale), 0.0, 1.0);
  return covered.x * covered.y;
}

vec4 pictureAt(int unit, vec2 at) {
${SAMPLE_UNITS}
  return vec4(0);
}

void main() {
  if (any(lessThan(pixel, vBounds.xy)) || any(greaterThan(pixel, vBounds.zw))) discard;
  int kind = int(vState.y);
  if (kind == ${QuadKind.Box}) {
    float border = vDetail.y;
    float outer = coverage(local, vSize.xy, vDetail.x, vSize.zw);
    float inner = coverage(local - border, vSize.xy - 2.0 * border, max(0.0, vDetail.x - border), vSize.zw);
    vec4 edge = vAccent * max(0.0, outer - inner);
    result = edge + vColor * outer * (1.0 - edge.a);
  } else {
    vec2 at = local / vSize.xy * vDetail.zw;
    if ((kind & 3) == ${QuadKind.Pixelated}) at = floor(at - 0.001) + 0.5;
    at = clamp(at, vec2(0.5), vDetail.zw - 0.5);
    result = pictureAt(kind >> 2, vDetail.xy + at) * vColor * coverage(local, vSize.xy, 0.0, vSize.zw);
  }
  result *= vState.x;

  for (int clip = int(vState.z); clip >= 0;) {
    vec4 axes = floatsOf(clips, clip, 0);
    vec4 box = floatsOf(clips, clip, 1);
    vec4 rest = floatsOf(clips, clip, 2);
    result *= coverage(inverse(mat2(axes)) * (pixel - box.xy), box.zw, rest.x, vec2(length(axes.xy), length(axes.zw)));
    clip = int(rest.y);
  }
}`;
