// Beside the table: the rule file's editor, the log of rules that fired, and the legal moves.
import { CircleAlert, Download, Redo2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../shared/errors.ts";
import { Segments } from "../../shared/Segments.tsx";
import type { Editor } from "../editor/editor.ts";
import { file, play, problem } from "../model/app.ts";
import { saveRules } from "../model/disk.ts";
import { edit } from "../model/editing.ts";
import { isDraft } from "../model/files.ts";
import { notice, placeToShow, showsRules } from "../model/screen.ts";
import { Log } from "./Log.tsx";
import { MoveList } from "./MoveList.tsx";
import { OpenButton } from "./OpenButton.tsx";

const lists = ["Log", "Moves"] as const;

function FileName(): VNode {
  const { id, fileName } = file.value;
  if (!isDraft(id)) return <h2 class="file-name">{fileName}</h2>;
  return (
    <input
      key={id}
      class="file-name"
      aria-label="File name"
      title="Rename this draft"
      maxLength={100}
      spellcheck={false}
      defaultValue={fileName}
      onChange={({ currentTarget }) => edit({ fileName: currentTarget.value.trim() || fileName })}
    />
  );
}

/** Closing it only hides it, so that the editor keeps its cursor and its undo history. */
export function Workshop(): VNode {
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor | null>(null);
  const [list, setList] = useState<(typeof lists)[number]>("Log");
  const [isShown, error, place] = [showsRules.value, problem.value, placeToShow.value];
  const current = isShown && play.value;

  useLayoutEffect(() => {
    if (!isShown) return;
    if (editor) return editor.reappear();
    // CodeMirror is loaded only by those who look at the rules.
    import("../editor/editor.ts").then(
      ({ Editor }) => setEditor((loaded) => loaded ?? new Editor(edit)),
      (failure: unknown) => {
        notice.value = `The editor could not be loaded, so reload the page: ${messageOf(failure)}.`;
      },
    );
  }, [isShown]);
  useLayoutEffect(() => editor?.mount(host.current as HTMLElement), [editor]);
  useLayoutEffect(() => editor?.show(file.value), [editor, file.value.text]);
  useLayoutEffect(() => editor?.mark(error), [editor, error]);
  useLayoutEffect(
    () => (place ? editor?.goTo(place.line, place.column) : undefined),
    [editor, place],
  );

  return (
    <section class="workshop" aria-label="Rules" hidden={!isShown}>
      <div class="file-bar">
        <FileName />
        <div class="row" data-repeats>
          <button
            type="button"
            class="icon-button"
            aria-label="Undo edit"
            title="Undo edit"
            onClick={() => editor?.undo()}
          >
            <Undo2 />
          </button>
          <button
            type="button"
            class="icon-button"
            aria-label="Redo edit"
            title="Redo edit"
            onClick={() => editor?.redo()}
          >
            <Redo2 />
          </button>
        </div>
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
      {current && list === "Log" && <Log play={current} onRule={(line) => editor?.goTo(line, 1)} />}
      {current && list === "Moves" && <MoveList play={current} />}
    </section>
  );
}
