// Beside the table: the rule file's editor, the log of rules that fired, and the legal moves.
import { CircleAlert, Download } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../shared/errors.ts";
import { Segments } from "../../shared/Segments.tsx";
import type { Editor } from "../editor/editor.ts";
import { edit, file, notice, play, problem } from "../model/app.ts";
import { saveRules } from "../model/disk.ts";
import { Log } from "./Log.tsx";
import { MoveList } from "./MoveList.tsx";
import { OpenButton } from "./OpenButton.tsx";

const lists = ["Log", "Moves"] as const;

export function Workshop(): VNode {
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor | null>(null);
  const [list, setList] = useState<(typeof lists)[number]>("Log");
  const { text, fileName } = file.value;
  const error = problem.value;

  useLayoutEffect(() => {
    // CodeMirror is loaded only by those who look at the rules.
    const made = import("../editor/editor.ts").then(({ Editor }) => new Editor(edit));
    made.then(setEditor, (failure: unknown) => {
      notice.value = `The editor could not be loaded: ${messageOf(failure)}.`;
    });
    return () => void made.then((loaded) => loaded.destroy(), String);
  }, []);
  useLayoutEffect(() => editor?.mount(host.current as HTMLElement), [editor]);
  useLayoutEffect(() => editor?.show(text), [editor, text]);
  useLayoutEffect(() => editor?.mark(error), [editor, error]);

  return (
    <section class="workshop" aria-label="Rules">
      <div class="file-bar">
        <h2>{fileName}</h2>
        <OpenButton label="Open" />
        <button type="button" class="button" onClick={saveRules}>
          <Download /> Save
        </button>
      </div>
      <div ref={host} class="editor" />
      <div class="problem" role="status">
        {error && (
          <button type="button" onClick={() => editor?.goTo(error.line, error.column)}>
            <CircleAlert />
            <span>{`Line ${error.line}, column ${error.column}: ${error.message}`}</span>
          </button>
        )}
      </div>
      <Segments label="List" options={lists} value={list} nameOf={String} onChange={setList} />
      {play.value && list === "Log" && (
        <Log play={play.value} onRule={(line) => editor?.goTo(line, 1)} />
      )}
      {play.value && list === "Moves" && <MoveList play={play.value} />}
    </section>
  );
}
