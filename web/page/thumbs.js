// Playing on a touch screen: the left thumb is a stick that begins wherever it lands, and the right one drags the view.
/** @import {Events} from './events.js' */
import { element } from './events.js';

const REACH = 50; // CSS pixels that tilt the stick fully.
const LOOK_SPEED = 2.5; // Of a mouse's.

export class Thumbs {
  /** @type {{id: number, from: number[], tilt: number[]} | undefined} */
  #stick;
  /** @type {{id: number, at: number[]} | undefined} */
  #look;

  /** @param {Events} events */
  constructor(events) {
    this.events = events;
    for (const button of element('thumbs').querySelectorAll('button')) {
      for (const type of ['pointerdown', 'pointerup', 'pointercancel']) {
        button.addEventListener(type, (event) => {
          event.preventDefault();
          events.key(button.dataset.key ?? '', type === 'pointerdown');
        });
      }
    }
  }

  /** @param {boolean} shown */
  show(shown) {
    if (element('thumbs').hidden !== shown) return;
    element('thumbs').hidden = !shown;
    if (shown) return;
    element('stick').hidden = true;
    for (const button of element('thumbs').querySelectorAll('button')) this.events.key(button.dataset.key ?? '', false);
    this.#stick = this.#look = undefined;
  }

  /** @param {PointerEvent} event */
  touch({ type, pointerId: id, clientX, clientY }) {
    const at = [clientX, clientY];
    if (type === 'pointerdown' && clientX < innerWidth / 2) this.#stick ??= { id, from: at, tilt: [0, 0] };
    else if (type === 'pointerdown') this.#look ??= { id, at };
    const lifts = type === 'pointerup' || type === 'pointercancel';
    if (this.#look?.id === id) {
      const [x, y] = at.map((part, axis) => (part - (this.#look?.at[axis] ?? part)) * LOOK_SPEED);
      this.events.add({ kind: 'look', x, y });
      this.#look = lifts ? undefined : { id, at };
    }
    const stick = this.#stick;
    if (stick?.id !== id) return;
    const way = at.map((part, axis) => part - stick.from[axis]);
    stick.tilt = way.map((part) => part / Math.max(Math.hypot(...way), REACH));
    Object.assign(element('stick').style, { left: `${stick.from[0]}px`, top: `${stick.from[1]}px` });
    Object.assign(element('knob').style, { left: `${50 + 50 * stick.tilt[0]}%`, top: `${50 + 50 * stick.tilt[1]}%` });
    element('stick').hidden = lifts;
    if (lifts) this.#stick = undefined;
  }

  poll() {
    if (!element('thumbs').hidden) this.events.add({ kind: 'thumbs' });
    if (this.#stick) this.events.add({ kind: 'left_stick', x: this.#stick.tilt[0], y: this.#stick.tilt[1] });
  }
}
