/** @typedef {import('../web/structs.js').Button} Button */

/** A thumb near the middle holds nothing, and one near an axis holds only that direction. @param {PointerEvent} event @param {Element} pad */
function directionsAt({ clientX, clientY }, pad) {
  const { x, y, width, height } = pad.getBoundingClientRect();
  const [right, down] = [2 * (clientX - x) / width - 1, 2 * (clientY - y) / height - 1];
  /** @type {Button[]} */
  const held = [];
  if (Math.abs(right) > Math.max(0.2, Math.abs(down) / 2)) held.push(right > 0 ? 'right' : 'left');
  if (Math.abs(down) > Math.max(0.35, Math.abs(right) * 0.7)) held.push(down > 0 ? 'down' : 'up');
  return held;
}

/** The buttons show on a touch screen, or from the first touch on. @param {HTMLElement} holder @param {import('../web/controls.js').Controls} controls */
export function addTouchControls(holder, controls) {
  holder.hidden = !matchMedia('(pointer: coarse)').matches;
  addEventListener('touchstart', () => { holder.hidden = false; }, { passive: true });
  holder.addEventListener('contextmenu', (event) => event.preventDefault());
  for (const part of holder.querySelectorAll('div')) {
    part.onpointerdown = part.onpointermove = (event) => {
      if (event.type === 'pointerdown') part.setPointerCapture(event.pointerId);
      if (part.hasPointerCapture(event.pointerId))
        controls.hold(`finger ${event.pointerId}`, part.id === 'pad' ? directionsAt(event, part) : [/** @type {Button} */ (part.id)]);
    };
    part.onpointerup = part.onpointercancel = (event) => controls.hold(`finger ${event.pointerId}`, []);
  }
}
