// The choice of handheld and of sound. Where the browser refuses, they are simply not kept.

export function recall(name) {
  try {
    return localStorage.getItem(`pegpad-${name}`);
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`pegpad-${name}`, value);
  } catch {
    // The disk has a notice of its own, and nothing else is worth one.
  }
}
