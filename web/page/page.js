import { element, Events } from './events.js';
import { Gamepads } from './gamepad.js';
import { listenToKeyboard } from './keyboard.js';
import { Thumbs } from './thumbs.js';

const MOUSE_BUTTONS = ['mouse_left', 'mouse_right', 'mouse_middle', 'mouse_4', 'mouse_5']; // By the bits of `buttons`.
const PIXELS_PER_NOTCH = 100;

/** The game's window. engine/platform/browser/window.cpp calls the methods that have no # before them. */
export class Page {
  events = new Events();
  /** @type {HTMLCanvasElement} */
  #canvas = element('game');
  #gamepads = new Gamepads(this.events);
  #thumbs = new Thumbs(this.events);
  #isCaptured = false;
  #wantsLock = false;
  #wasLocked = false;
  #isTouched = matchMedia('(pointer: coarse)').matches;
  #buttons = 0;

  /** @param {number} mostPixels Past this many, the picture is drawn smaller and stretched. */
  constructor(mostPixels) {
    this.mostPixels = mostPixels;
  }

  begin() {
    const canvas = this.#canvas;
    listenToKeyboard(this.events, () => this.#wantsLock);
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel']) {
      canvas.addEventListener(type, (event) => this.#onPointer(/** @type {PointerEvent} */ (event)));
    }
    canvas.addEventListener('wheel', (event) => {
      event.preventDefault();
      const notches = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / PIXELS_PER_NOTCH : event.deltaY;
      this.events.add({ kind: 'wheel', notches: -Math.max(-1, Math.min(notches, 1)) });
    }, { passive: false });
    element('stage').addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('webglcontextlost', () => this.end('The browser has taken the graphics away.'));
    addEventListener('blur', () => this.events.loseFocus());
    document.addEventListener('visibilitychange', () => this.events.loseFocus());
    document.addEventListener('pointerlockchange', () => this.#onLockChange());
    element('curtain').hidden = true;
    for (const id of ['open', 'download', 'link']) element(id).removeAttribute('disabled');
    canvas.focus();
  }

  /** @param {string} message Empty if the user has quit. */
  end(message) {
    document.exitPointerLock?.();
    this.#wantsLock = false;
    element('status').textContent = message || 'Thank you for playing.';
    element('progress').hidden = true;
    element('again').hidden = element('curtain').hidden = false;
    element('again').focus();
  }

  poll() {
    const { clientWidth, clientHeight } = this.#canvas;
    const scale = Math.min(devicePixelRatio, Math.sqrt(this.mostPixels / Math.max(clientWidth * clientHeight, 1)));
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.round(side * scale));
    if (width !== this.#canvas.width || height !== this.#canvas.height) Object.assign(this.#canvas, { width, height });
    this.#gamepads.poll();
    this.#thumbs.show(this.#isCaptured && this.#isTouched);
    this.#thumbs.poll();
    element('hint').hidden = !this.#wantsLock || this.#isLocked || this.#isTouched || this.#gamepads.isPresent;
    return this.events.take();
  }

  pixels() {
    return { x: this.#canvas.width, y: this.#canvas.height };
  }

  /** @param {string} title */
  setTitle(title) {
    document.title = title;
  }

  isFullscreen() {
    return Boolean(document.fullscreenElement);
  }

  /** @param {boolean} on A browser allows it only just after a click or a key. */
  setFullscreen(on) {
    if (on !== this.isFullscreen()) (on ? element('stage').requestFullscreen?.() : document.exitFullscreen())?.catch(() => {});
  }

  /** @param {boolean} on A drag with the right button, as in the editor, needs no lock. */
  capture(on) {
    this.#isCaptured = on;
    this.#wantsLock = on && (this.#buttons & 6) === 0;
    if (on) this.#lock();
    else if (this.#isLocked) document.exitPointerLock();
  }

  get #isLocked() {
    return document.pointerLockElement === this.#canvas;
  }

  /** It is refused with no recent click or key, and then the hint asks for one. */
  #lock() {
    if (this.#wantsLock && !this.#isLocked && !this.#isTouched) this.#canvas.requestPointerLock?.()?.catch(() => {});
  }

  /** Escape ends the lock, and the page is not told of the key. */
  #onLockChange() {
    if (this.#wasLocked && !this.#isLocked && this.#wantsLock && !this.#isTouched) this.events.loseFocus();
    if (this.#isLocked && !this.#wantsLock) document.exitPointerLock();
    this.#wasLocked = this.#isLocked;
  }

  /** @param {PointerEvent} event */
  #onPointer(event) {
    const isDown = event.type === 'pointerdown';
    if (isDown) this.#isTouched = event.pointerType === 'touch';
    if (this.#isCaptured && event.pointerType === 'touch') {
      this.events.key('mouse_left', false);
      if (this.#isLocked) document.exitPointerLock(); // A lock hides where a finger is.
      else this.#thumbs.touch(event);
      return;
    }
    if (this.#wantsLock && !this.#isLocked && isDown) {
      this.#lock();
      return;
    }
    if (isDown && !this.#isLocked) this.#canvas.setPointerCapture(event.pointerId);
    const scale = this.#canvas.width / this.#canvas.clientWidth;
    if (!this.#isCaptured) this.events.add({ kind: 'pointer', x: event.offsetX * scale, y: event.offsetY * scale });
    else if (this.#isLocked || event.buttons !== 0) this.events.add({ kind: 'look', x: event.movementX, y: event.movementY });
    const changed = event.button < 0 && event.type === 'pointermove' ? 0 : this.#buttons ^ event.buttons;
    this.#buttons = event.buttons;
    MOUSE_BUTTONS.forEach((name, bit) => {
      if (changed & (1 << bit)) this.events.key(name, (event.buttons & (1 << bit)) !== 0);
    });
  }
}
