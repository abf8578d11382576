/** What a quad shows. Any value from `Smooth` up also names a texture unit; see `kindFor`. */
export const enum QuadKind {
  Box,
  Smooth,
  Pixelated,
}

export const TEXTURE_UNITS = 8;
/** The unit after the pictures' holds the clips: three texels each, in rows of this many clips. */
export const CLIPS_PER_ROW = 256;

export function kindFor(kind: QuadKind, unit: number): number {
  return kind + 4 * unit;
}

export const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec4 axes;
layout(location = 1) in vec4 box; // corner and size
layout(location = 2) in vec4 detail; // a box's radius and border width, or a picture's texels
layout(location = 3) in vec3 state; // opacity, kind, clip
layout(location = 4) in vec4 bounds;
layout(location = 5) in vec4 color;
layout(location = 6) in vec4 accent;
uniform vec2 canvasSize;
out vec2 local, pixel;
flat out vec4 vSize, vDetail, vBounds, vColor, vAccent;
flat out vec3 vState;

void main() {
  vec2 scale = vec2(length(axes.xy), length(axes.zw));
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  // An edge that does not lie between pixels needs room to fade out.
  vec2 margin = axes == vec4(1, 0, 0, 1) ? vec2(0) : 1.0 / scale;
  local = corner * (box.zw + 2.0 * margin) - margin;
  pixel = mat2(axes) * local + box.xy;
  gl_Position = vec4((pixel / canvasSize * 2.0 - 1.0) * vec2(1, -1), 0, 1);
  vSize = vec4(box.zw, scale);
  vDetail = detail;
  vBounds = bounds;
  vState = state;
  vColor = vec4(color.rgb * color.a, color.a);
  vAccent = vec4(accent.rgb * accent.a, accent.a);
}`;

const SAMPLE_UNITS = Array.from(
  { length: TEXTURE_UNITS },
  (_, unit) =>
    `if (unit == ${unit}) return textureLod(pictures[${unit}], at / vec2(textureSize(pictures[${unit}], 0)), 0.0);`,
).join('\n');

export const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D pictures[${TEXTURE_UNITS}];
uniform highp sampler2D clips;
in vec2 local, pixel;
flat in vec4 vSize, vDetail, vBounds, vColor, vAccent;
flat in vec3 vState;
out vec4 result;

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
    ivec2 texel = ivec2(3 * (clip % ${CLIPS_PER_ROW}), clip / ${CLIPS_PER_ROW});
    vec4 axes = texelFetch(clips, texel, 0);
    vec4 box = texelFetch(clips, texel + ivec2(1, 0), 0);
    vec4 rest = texelFetch(clips, texel + ivec2(2, 0), 0);
    result *= coverage(inverse(mat2(axes)) * (pixel - box.xy), box.zw, rest.x, vec2(length(axes.xy), length(axes.zw)));
    clip = int(rest.y);
  }
}`;
