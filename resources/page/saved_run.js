/**
 * Plays a saved run, and yields after each step. It expects what the editor's Referee does.
 * @param {import('./attempt.js').Attempt} attempt @param {import('./archive.js').SavedRun} run
 * @returns {Generator<void, boolean>} Whether it has won.
 */
export function* playSavedRun(attempt, { body, sensor, seconds, input, finishes, counter, value = 0 }) {
  const waiting = [...input].sort((a, b) => a.step - b.step).reverse();
  let mustEnter = Boolean(sensor) || (!finishes && !counter);
  /** @type {import('../web/structs.js').Buttons} */
  let buttons = {};
  for (let step = 0; step < Math.round(seconds * attempt.level.stepRate); step++) {
    for (let next = waiting.at(-1); next && next.step <= step; waiting.pop(), next = waiting.at(-1))
      buttons = { ...Object.fromEntries(next.held.map((name) => [name, true])), axis: next.axis };
    const events = attempt.step(buttons);
    mustEnter &&= !events.some(({ type, bodyId, otherId }) => type === 'enter' && bodyId === sensor && otherId === body);
    if (!mustEnter && (!finishes || attempt.finish) && (!counter || (attempt.world.counters.get(counter) ?? 0) === value)) return true;
    yield;
  }
  return false;
}
