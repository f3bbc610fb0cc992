/** @import {Events} from './events.js' */

/** @type {Record<string, string>} */
const NAMES = {
  Quote: 'apostrophe', Backquote: 'grave', BracketLeft: 'left_bracket', BracketRight: 'right_bracket',
  IntlBackslash: 'world_1', ContextMenu: 'menu', NumpadDecimal: 'num_point', NumpadSubtract: 'num_minus', NumpadAdd: 'num_plus',
};

/**
 * The config's name for the key at that place on the keyboard.
 * @param {string} code A KeyboardEvent's.
 */
function nameOf(code) {
  return NAMES[code] ?? code
    .replace(/^(Key|Digit|Arrow)/, '')
    .replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, '$2_$1').replace('Control', 'Ctrl').replace('Meta', 'Super')
    .replace(/^Numpad/, 'num_')
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase();
}

/**
 * @param {Events} events
 * @param {() => boolean} isPlaying While it is, Ctrl means nothing, so that nobody holds it with W and loses the tab.
 */
export function listenToKeyboard(events, isPlaying) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const down = event.type === 'keydown';
    const name = nameOf(event.code);
    const isChord = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    const isModifier = /_(ctrl|super|shift|alt)$/.test(name);
    const isTheBrowsers = ['f5', 'f12'].includes(name) || (isChord && !isModifier && !/^[acsyz]$/i.test(event.key));
    const isOnButton = event.target instanceof HTMLButtonElement || event.target instanceof HTMLAnchorElement;
    if (down && (isTheBrowsers || isOnButton || (isPlaying() && /_(ctrl|super)$/.test(name)))) return;
    if (!isOnButton) event.preventDefault();
    const isLetter = [...event.key].length === 1;
    events.key(name, down, isLetter && name !== 'space' && !event.shiftKey && !event.altKey ? event.key.toLowerCase() : undefined);
    if (down && event.metaKey && !isModifier) events.key(name, false); // A Mac tells of no release under Command.
    if (down && isLetter && !isChord) events.add({ kind: 'text', text: event.key });
  };
  addEventListener('keydown', onKey);
  addEventListener('keyup', onKey);
}
