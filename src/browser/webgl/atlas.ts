const PAGE = 2048;
/** Anything longer gets a texture of its own. */
const LONGEST_PACKED = 512;
/** Heights are rounded up to this, so that similar pictures share a shelf. */
const SHELF_STEP = 8;

export interface Page {
  readonly texture: WebGLTexture;
  /** The unit that it is bound to, which counts only during the batch of that number. */
  unit: number;
  batch: number;
}

/** Where a picture is on the GPU. */
export class Slot {
  /** For an image: the frame in which it was last drawn, and how. */
  frame = -1;
  drawnWidth = 0;
  drawnHeight = 0;
  pixelated = false;
  /** For a shape: the scale that it was drawn at, and how far its pixels start from its ink's corner. */
  scaleX = 1;
  scaleY = 1;
  offsetX = 0;
  offsetY = 0;

  constructor(
    readonly page: Page,
    readonly x: number,
    readonly y: number,
    readonly width: number,
    readonly height: number,
    /** It is gone once this is not the atlas's. */
    readonly generation: number,
  ) {}
}

let generations = 0;

/**
 * Packs pictures and text into textures, on shelves. Nothing is freed singly: when it holds much more than a frame
 * needs it is emptied, and what is still in use comes back in the next frame.
 */
export class Atlas {
  generation = ++generations;
  /** The size of all its textures. */
  pixels = 0;
  private pages: Page[] = [];
  private packing: { page: Page; usedHeight: number } | undefined;
  private readonly shelves = new Map<number, { page: Page; x: number; y: number }>();

  constructor(private readonly gl: WebGL2RenderingContext) {}

  allocate(width: number, height: number): Slot {
    const { generation } = this;
    if (Math.max(width, height) > LONGEST_PACKED)
      return new Slot(this.addPage(width, height), 0, 0, width, height, generation);
    const shelfHeight = Math.ceil(height / SHELF_STEP) * SHELF_STEP;
    let shelf = this.shelves.get(shelfHeight);
    if (shelf === undefined || shelf.x + width > PAGE) {
      if (this.packing === undefined || this.packing.usedHeight + shelfHeight > PAGE) {
        this.packing = { page: this.addPage(PAGE, PAGE), usedHeight: 0 };
      }
      this.shelves.set(shelfHeight, (shelf = { page: this.packing.page, x: 0, y: this.packing.usedHeight }));
      this.packing.usedHeight += shelfHeight;
    }
    shelf.x += width;
    return new Slot(shelf.page, shelf.x - width, shelf.y, width, height, generation);
  }

  /** Takes the top left corner of `source`. Throws a `SecurityError` for an image that WebGL may not read. */
  upload({ page, x, y, width, height }: Slot, source: TexImageSource): void {
    const { gl } = this;
    gl.bindTexture(gl.TEXTURE_2D, page.texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, source);
  }

  clear(): void {
    for (const { texture } of this.pages) this.gl.deleteTexture(texture);
    this.pages = [];
    this.packing = undefined;
    this.shelves.clear();
    this.pixels = 0;
    this.generation = ++generations;
  }

  private addPage(width: number, height: number): Page {
    const { gl } = this;
    const page = { texture: gl.createTexture(), unit: 0, batch: -1 };
    gl.bindTexture(gl.TEXTURE_2D, page.texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    this.pages.push(page);
    this.pixels += width * height;
    return page;
  }
}
