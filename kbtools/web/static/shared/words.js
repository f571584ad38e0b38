// Words and numbers as people read them.

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A message that starts with a file's name or a key keeps its letter case. */
export const sentence = (text) => (/^[a-z]+ /.test(text) ? capital(text) : text);

export const count = (number) => number.toLocaleString("en");

export const plural = (number, one, many = `${one}s`) =>
  `${count(number)} ${number === 1 ? one : many}`;

/** A probability for people. It never rounds to certainty. */
export function percent(probability) {
  if (probability < 0.001) return "<0.1%";
  if (probability > 0.99) return ">99%";
  return `${(100 * probability).toFixed(probability < 0.0995 ? 1 : 0)}%`;
}
