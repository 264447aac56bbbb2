import { bytesAt } from './library.js';

const vertexShader = `
  attribute vec2 place; attribute vec4 tint; attribute vec2 spot; uniform vec2 screen; varying vec2 uv; varying vec4 color;
  void main() {
    gl_Position = vec4((place / screen * 2.0 - 1.0) * vec2(1, -1), 0, 1);
    uv = spot; color = vec4(tint.rgb * tint.a, tint.a);
  }`;
const fragmentShader = `
  precision highp float; varying vec2 uv; varying vec4 color; uniform sampler2D picture;
  void main() { gl_FragColor = texture2D(picture, uv) * color; }`;
/** Colors are multiplied by their alpha, so that smooth edges get no dark rim. @type {ImageBitmapOptions} */
const asStored = { premultiplyAlpha: 'premultiply', colorSpaceConversion: 'none' };

/** Draws a DrawList on a canvas with WebGL. */
export class Painter {
  /** @type {Map<string, ImageBitmap>} */
  #pictures = new Map();
  /** @type {Map<string, WebGLTexture>} */
  #textures = new Map();
  /** @type {WebGLUniformLocation | null} */
  #screen = null;
  #gl;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const gl = canvas.getContext('webgl', { antialias: false, depth: false });
    if (!gl) throw new Error('This browser has no WebGL.');
    this.#gl = gl;
    this.#setUp();
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    canvas.addEventListener('webglcontextrestored', () => this.#setUp());
  }

  /**
   * Fetches the level's pictures, and tells the world their sizes. One that fails is drawn as a placeholder.
   * @param {import('./level.js').Level} level @param {import('./world.js').World} world
   * @param {(file: string) => Promise<BlobPart> | BlobPart} [read] In place of fetching.
   * @returns {Promise<string[]>} The files that failed.
   */
  async load(level, world, read = (file) => bytesAt(level.addressOf(file))) {
    const loadOne = async (/** @type {string} */ file) => {
      const picture = await createImageBitmap(new Blob([await read(file)]), asStored);
      world.setPictureSize(file, picture.width, picture.height);
      const scale = (this.#gl.getParameter(this.#gl.MAX_TEXTURE_SIZE) ?? Infinity) / Math.max(picture.width, picture.height);
      const smaller = { resizeWidth: Math.ceil(picture.width * scale), resizeHeight: Math.ceil(picture.height * scale) };
      this.#pictures.set(file, scale < 1 ? await createImageBitmap(picture, { ...asStored, ...smaller }) : picture);
      this.#gl.deleteTexture(this.#textures.get(file) ?? null);
      this.#textures.delete(file);
    };
    const files = level.pictures;
    const results = await Promise.allSettled(files.map(loadOne));
    const failed = files.filter((_, i) => results[i].status === 'rejected');
    for (const file of failed) world.setPictureSize(file, 0, 0);
    return failed;
  }

  /** The view fills the canvas. @param {import('./draw_list.js').DrawList} list */
  paint({ view, bytes, batches }) {
    const gl = this.#gl;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.uniform2f(this.#screen, view.pixels.x, view.pixels.y);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.bufferData(gl.ARRAY_BUFFER, bytes, gl.STREAM_DRAW);
    for (const { file, isSmooth, first, count } of batches) {
      this.#bind(file);
      for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
        gl.texParameteri(gl.TEXTURE_2D, filter, isSmooth ? gl.LINEAR : gl.NEAREST);
      gl.drawArrays(gl.TRIANGLES, first, count);
    }
  }

  #setUp() {
    const gl = this.#gl;
    const program = gl.createProgram();
    for (const [kind, source] of /** @type {const} */ ([[gl.VERTEX_SHADER, vertexShader], [gl.FRAGMENT_SHADER, fragmentShader]])) {
      const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    this.#screen = gl.getUniformLocation(program, 'screen');
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    for (const [name, count, offset] of /** @type {const} */ ([['place', 2, 0], ['tint', 4, 8], ['spot', 2, 12]])) {
      const index = gl.getAttribLocation(program, name);
      gl.enableVertexAttribArray(index);
      gl.vertexAttribPointer(index, count, name === 'tint' ? gl.UNSIGNED_BYTE : gl.FLOAT, name === 'tint', 20, offset);
    }
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    this.#textures.clear();
  }

  /** Plain colors get one white pixel, and so does a picture that has not been loaded. @param {string} file */
  #bind(file) {
    const gl = this.#gl;
    const known = this.#textures.get(file);
    const texture = known ?? gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    if (known) return;
    this.#textures.set(file, texture);
    const picture = this.#pictures.get(file) ?? new ImageData(new Uint8ClampedArray(4).fill(255), 1);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);
  }
}
