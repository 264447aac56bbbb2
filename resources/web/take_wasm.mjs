// Puts the built boxwright.wasm into this package. npm runs it before it packs the package.
import { copyFileSync, existsSync } from 'node:fs';

const places = [process.env.BOXWRIGHT_WASM, '../../build/share/boxwright/web/boxwright.wasm', '../../web/boxwright.wasm'];
const built = places.find((place) => place && existsSync(place));
if (!built) throw new Error('boxwright.wasm has not been built. Run ./dev build, or name the file in BOXWRIGHT_WASM.');
copyFileSync(built, 'boxwright.wasm');
