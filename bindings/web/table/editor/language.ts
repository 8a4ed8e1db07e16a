// Highlighting and indentation for rule files. Only the engine decides what a file means.
import { completeAnyWord } from "@codemirror/autocomplete";
import {
  HighlightStyle,
  StreamLanguage,
  type StringStream,
  syntaxHighlighting,
} from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

const declarations = setOf(
  `language game players option cards card zone var let phases move rule on win lose end score
  solver easier help procedure teams secret fingerprint show`,
);
const namers = setOf("option zone var let move rule procedure");
const keywords = setOf(`and or not in if then else where when choose of on to from otherwise require
  for repeat let by during written at face up down all starts ends with seen under as enters leaves
  used changes standard unlisted highest lowest seat before marking giving`);
const effects = setOf(
  `deal put shuffle sort reveal hide tag untag use send end start win lose do while pause tally
  prefer safe skip estimate free loose hopeless stage assume checked`,
);
const constants = setOf("true false none");
const layouts = setOf("pile stack fan row grid slots");

interface State {
  depth: number;
  /** The token before this one on its line. */
  previous: string;
}

function kindOfWord(word: string, { depth, previous }: State): string | null {
  if (previous === ".") return "propertyName";
  if (namers.has(previous) && !keywords.has(word)) return "variableName.definition";
  if (
    depth === 0 &&
    (previous === "" || previous === ":" || previous === "secret") &&
    declarations.has(word)
  )
    return "definitionKeyword";
  if (depth > 0 && ["", "{", ";"].includes(previous) && effects.has(word)) return "controlKeyword";
  if (constants.has(word) || (previous === ":" && layouts.has(word))) return "atom";
  return keywords.has(word) ? "keyword" : null;
}

function kindOfNext(stream: StringStream, state: State): string | null {
  if (stream.match(/#.*/)) return "comment";
  if (stream.match(/"(?:[^"\\]|\\.)*"?/)) return "string";
  if (stream.match(/\d+(?:\.\d+)?/)) return "number";
  if (stream.match(/\w+/)) return kindOfWord(stream.current(), state);
  if (stream.match("..")) return null;
  const sign = stream.next();
  if (sign === "{") ++state.depth;
  if (sign === "}") state.depth = Math.max(0, state.depth - 1);
  return null;
}

const language = StreamLanguage.define<State>({
  name: "rules",
  startState: () => ({ depth: 0, previous: "" }),
  token(stream, state) {
    if (stream.sol()) state.previous = "";
    if (stream.eatSpace()) return null;
    const kind = kindOfNext(stream, state);
    state.previous = stream.current();
    return kind;
  },
  indent: (state, text, { unit }) =>
    (state.depth - (text.trimStart().startsWith("}") ? 1 : 0)) * unit,
  languageData: {
    commentTokens: { line: "#" },
    indentOnInput: /^\s*\}$/,
    autocomplete: completeAnyWord,
  },
});

// workshop.css has the colors, for light and dark.
const highlighting = HighlightStyle.define([
  { tag: tags.definitionKeyword, class: "code-declaration" },
  { tag: tags.controlKeyword, class: "code-effect" },
  { tag: tags.keyword, class: "code-keyword" },
  { tag: tags.definition(tags.variableName), class: "code-name" },
  { tag: [tags.number, tags.atom], class: "code-constant" },
  { tag: tags.string, class: "code-text" },
  { tag: tags.comment, class: "code-comment" },
]);

export const ruleLanguage: Extension = [language, syntaxHighlighting(highlighting)];
