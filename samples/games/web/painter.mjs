// Draws the loader's batches with WebGL 2.
const vertexShader = `#version 300 es
  layout(location = 0) in vec4 placeAndUv; layout(location = 1) in vec4 tint;
  uniform vec2 screen; out vec2 uv; out vec4 color;
  void main() {
    gl_Position = vec4((placeAndUv.xy / screen * 2.0 - 1.0) * vec2(1, -1), 0, 1);
    uv = placeAndUv.zw; color = tint;
  }`;
const fragmentShader = `#version 300 es
  precision highp float; in vec2 uv; in vec4 color; uniform sampler2D picture; out vec4 result;
  void main() { result = texture(picture, uv) * color; }`;

export class Painter {
  /** @type {Map<string, {texture: WebGLTexture, image: HTMLImageElement}>} */
  #pictures = new Map();
  #gl; #folder;

  /** @param {HTMLCanvasElement} canvas @param {URL} folder What the files are relative to. */
  constructor(canvas, folder) {
    const gl = canvas.getContext('webgl2', { alpha: false, antialias: false });
    if (!gl) throw new Error('This browser has no WebGL 2.');
    this.#gl = gl;
    this.#folder = folder;
    const program = gl.createProgram();
    for (const [kind, source] of /** @type {const} */ ([[gl.VERTEX_SHADER, vertexShader], [gl.FRAGMENT_SHADER, fragmentShader]])) {
      const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    gl.uniform2f(gl.getUniformLocation(program, 'screen'), canvas.width, canvas.height);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    for (const index of [0, 1]) {
      gl.enableVertexAttribArray(index);
      gl.vertexAttribPointer(index, 4, gl.FLOAT, false, 32, 16 * index);
    }
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** Nothing until it has loaded. @param {string} file @returns {[number, number] | undefined} */
  sizeOf(file) {
    const { naturalWidth, naturalHeight } = this.#pictureOf(file).image;
    return naturalWidth ? [naturalWidth, naturalHeight] : undefined;
  }

  /** @param {import('../../../resources/loaders/boxwright.mjs').Batch[]} batches */
  paint(batches) {
    const gl = this.#gl;
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (const { file, smooth, vertices } of batches) {
      gl.bindTexture(gl.TEXTURE_2D, this.#pictureOf(file).texture);
      for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
        gl.texParameteri(gl.TEXTURE_2D, filter, smooth ? gl.LINEAR : gl.NEAREST);
      gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(vertices), gl.STREAM_DRAW);
      gl.drawArrays(gl.TRIANGLES, 0, vertices.length / 8);
    }
  }

  /** It is one white pixel until it has loaded, and for plain colors. @param {string} file */
  #pictureOf(file) {
    const gl = this.#gl;
    const known = this.#pictures.get(file);
    if (known) return known;
    const picture = { texture: gl.createTexture(), image: new Image() };
    const upload = (/** @type {TexImageSource} */ source) => {
      gl.bindTexture(gl.TEXTURE_2D, picture.texture);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
    };
    upload(new ImageData(new Uint8ClampedArray(4).fill(255), 1));
    picture.image.onload = () => upload(picture.image);
    if (file) picture.image.src = new URL(file, this.#folder).href;
    this.#pictures.set(file, picture);
    return picture;
  }
}
