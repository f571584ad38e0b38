// What the parts of the Study place share.
import { plural } from "../shared/words.js";

export const ROUTES = "/workbench/study";

/** `mostBytes` is the limit of a study's files. */
export const server = { mostBytes: Infinity };

/** A study's name, from its status. */
export const titleOf = ({ file, files }) =>
  files > 1 ? `${file} and ${plural(files - 1, "other file")}` : file;
