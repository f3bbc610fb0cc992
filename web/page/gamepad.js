/** @import {Events} from './events.js' */

// In the order of the Gamepad API's standard mapping.
const BUTTONS = 'a b x y lb rb lt rt back start ls rs up down left right guide'.split(' ').map((name) => `pad_${name}`);

export class Gamepads {
  /** @type {boolean[]} */
  #held = [];

  /** @param {Events} events */
  constructor(events) {
    this.events = events;
    addEventListener('gamepaddisconnected', () => events.loseFocus());
    addEventListener('gamepadconnected', ({ gamepad }) => {
      if (gamepad.mapping !== 'standard') events.add({ kind: 'news', text: `This browser has no mapping for the gamepad '${gamepad.id}'` });
    });
  }

  poll() {
    const pad = first();
    if (!pad) return;
    BUTTONS.forEach((name, index) => {
      const down = pad.buttons[index]?.pressed ?? false;
      if (down !== (this.#held[index] ?? false)) this.events.key(name, down);
      this.#held[index] = down;
    });
    this.events.add({ kind: 'left_stick', x: pad.axes[0], y: pad.axes[1] });
    this.events.add({ kind: 'right_stick', x: pad.axes[2], y: pad.axes[3] });
  }

  get isPresent() {
    return Boolean(first());
  }
}

function first() {
  try {
    return navigator.getGamepads().find((pad) => pad?.mapping === 'standard');
  } catch {
    return undefined; // A page in a frame may be denied them.
  }
}
