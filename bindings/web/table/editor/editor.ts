// The rule file's editor: CodeMirror, with the engine's errors in place.
import { autocompletion } from "@codemirror/autocomplete";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { basicSetup } from "codemirror";
import type { RuleError } from "../model/engine.ts";
import { ruleLanguage } from "./language.ts";

/** The engine counts characters, and CodeMirror UTF-16 units. */
function offsetOf(text: Text, line: number, column: number): number {
  const found = text.line(Math.min(Math.max(line, 1), text.lines));
  return found.from + [...found.text].slice(0, column - 1).join("").length;
}

export class Editor {
  readonly #view = new EditorView();
  readonly #onEdit: (text: string) => void;
  #text: string | null = null;

  constructor(onEdit: (text: string) => void) {
    this.#onEdit = onEdit;
  }

  mount(parent: HTMLElement): void {
    parent.replaceChildren(this.#view.dom);
  }

  /** Any text but the one just typed is another file, and gets an undo history of its own. */
  show(text: string): void {
    if (text === this.#text) return;
    this.#text = text;
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (!docChanged) return;
      this.#text = state.doc.toString();
      this.#onEdit(this.#text);
    });
    const extensions = [
      basicSetup,
      // Or Enter at the end of a line would often take a suggestion.
      autocompletion({ activateOnTyping: false }),
      ruleLanguage,
      lintGutter(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Rule file", tabindex: "0" }),
      listener,
    ];
    this.#view.setState(EditorState.create({ doc: text, extensions }));
    this.#view.scrollDOM.scrollTo(0, 0);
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
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }
}
