// The rule file's editor: CodeMirror, with the engine's errors in place.
import { autocompletion } from "@codemirror/autocomplete";
import { historyField, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { basicSetup } from "codemirror";
import type { RuleError } from "../model/engine.ts";
import type { RuleFile } from "../model/files.ts";
import { ruleLanguage } from "./language.ts";

/** The engine counts characters, and CodeMirror UTF-16 units. */
function offsetOf(text: Text, line: number, column: number): number {
  const found = text.line(Math.min(Math.max(line, 1), text.lines));
  return found.from + [...found.text].slice(0, column - 1).join("").length;
}

/** In characters. A longer history lasts only as long as the page. */
const mostStored = 200_000;

const fields = { history: historyField };

type Edit = Pick<RuleFile, "text" | "editor">;

export class Editor {
  readonly #view = new EditorView();
  readonly #extensions: Extension;
  #text: string | null = null;

  constructor(onEdit: (edit: Edit) => void) {
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (!docChanged) return;
      const { doc, ...rest } = state.toJSON(fields);
      const editor = JSON.stringify(rest);
      this.#text = doc;
      onEdit({ text: doc, editor: editor.length <= mostStored ? editor : undefined });
    });
    this.#extensions = [
      basicSetup,
      // Or Enter at the end of a line would often take a suggestion.
      autocompletion({ activateOnTyping: false }),
      ruleLanguage,
      lintGutter(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Rule file", tabindex: "0" }),
      listener,
    ];
  }

  mount(parent: HTMLElement): void {
    parent.replaceChildren(this.#view.dom);
  }

  /** Any text but the one just typed comes with a cursor and an undo history of its own. */
  show({ text, editor }: Edit): void {
    if (text === this.#text) return;
    this.#text = text;
    const config = { doc: text, extensions: this.#extensions };
    try {
      this.#view.setState(
        EditorState.fromJSON({ ...JSON.parse(editor ?? ""), doc: text }, config, fields),
      );
    } catch {
      // It has none, or a damaged one.
      this.#view.setState(EditorState.create(config));
    }
    this.#showCursor();
  }

  /** After the editor was out of sight. With a mouse, typing goes on where it stopped. */
  reappear(): void {
    this.#showCursor();
    const { state } = this.#view;
    if (undoDepth(state) + redoDepth(state) > 0 && matchMedia("(hover)").matches)
      this.#view.focus();
  }

  undo(): void {
    undo(this.#view);
  }

  redo(): void {
    redo(this.#view);
  }

  mark(error: RuleError | null): void {
    const { state } = this.#view;
    const marks = (error ? [error] : []).map(({ line, column, length, message }) => ({
      from: offsetOf(state.doc, line, column),
      to: offsetOf(state.doc, line, column + length),
      severity: "error" as const,
      message,
    }));
    this.#view.dispatch(setDiagnostics(state, marks));
  }

  goTo(line: number, column: number): void {
    const anchor = offsetOf(this.#view.state.doc, line, column);
    this.#view.dispatch({ selection: { anchor } });
    this.#showCursor();
    this.#view.focus();
  }

  #showCursor(): void {
    const { head } = this.#view.state.selection.main;
    this.#view.dispatch({ effects: EditorView.scrollIntoView(head, { y: "center" }) });
  }
}
