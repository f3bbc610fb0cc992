// What the page tells the game. engine/platform/browser/window.cpp reads each kind.

/**
 * @typedef {{kind: 'key', name: string, down: boolean, label?: string}
 *   | {kind: 'pointer' | 'look' | 'left_stick' | 'right_stick', x: number, y: number}
 *   | {kind: 'text' | 'news', text: string}
 *   | {kind: 'wheel', notches: number}
 *   | {kind: 'drop', path: string}
 *   | {kind: 'thumbs' | 'lost_focus'}} GameEvent
 */

/** The events since the game last asked, and the keys that are down. */
export class Events {
  /** @type {GameEvent[]} */
  #list = [];
  /** @type {Set<string>} */
  #down = new Set();

  /** @param {GameEvent} event */
  add(event) {
    this.#list.push(event);
  }

  /**
   * @param {string} name As in the config.
   * @param {boolean} down
   * @param {string} [label] What is printed on the key.
   */
  key(name, down, label) {
    if (down === this.#down.has(name)) return;
    this.#down[down ? 'add' : 'delete'](name);
    this.add({ kind: 'key', name, down, label });
  }

  /** The browser tells of no release that comes while it is elsewhere. */
  loseFocus() {
    for (const name of this.#down) this.key(name, false);
    this.add({ kind: 'lost_focus' });
  }

  take() {
    return this.#list.splice(0);
  }
}

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @returns {T}
 */
export function element(id) {
  return /** @type {T} */ (document.getElementById(id));
}
