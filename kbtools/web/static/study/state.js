// What the parts of the Study place share.
export const ROUTES = "/workbench/study";

/** `about` has the settings and `keeps_reviews`; `mostBytes` is the limit of a study's files. */
export const server = { about: {}, mostBytes: Infinity };

export const count = (number) => number.toLocaleString("en");
export const plural = (number, one, many = `${one}s`) => `${count(number)} ${number === 1 ? one : many}`;

/** A study's name, from its status. */
export const titleOf = ({ file, files }) => (files > 1 ? `${file} and ${plural(files - 1, "other file")}` : file);
