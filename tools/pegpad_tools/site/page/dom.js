// The page's elements, and the facts that the build has written into it.

export const byId = (id) => document.getElementById(id);

export const FACTS = JSON.parse(byId('facts').textContent);

/** Strings among the children become text, never markup. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const isDialogOpen = () => Boolean(document.querySelector('dialog[open]'));

/** So that Enter and Space go to the game, and not to the button that was last clicked. */
export const focusHandheld = () => byId('handheld').focus({ preventScroll: true });

export function showDialog(id) {
  for (const other of document.querySelectorAll('dialog[open]')) if (other.id !== id) other.close();
  const dialog = byId(id);
  dialog.onclose = focusHandheld;
  // A press on the backdrop lands on the dialog itself.
  dialog.onpointerdown = ({ target }) => target === dialog && dialog.close();
  if (!dialog.open) dialog.showModal();
}

/** A row of a list of games, with its buttons or links. */
export function gameRow({ title, details }, ...actions) {
  const words = element('div', {}, element('b', {}, title), element('span', {}, details));
  return element('li', {}, words, element('p', {}, ...actions));
}

export function setStatus(id, text, isError = false) {
  byId(id).textContent = text;
  byId(id).classList.toggle('error', isError);
}
