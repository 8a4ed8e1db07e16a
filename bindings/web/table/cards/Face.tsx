import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type CardInfo, engine } from "../model/engine.ts";
import { settings } from "../model/settings.ts";
import { fieldTexts, plainName } from "../model/words.ts";
import { type Design, type PlainDesign, printedFields } from "./design.ts";
import { PlayingCard, SmallPlayingCard, SmallRowCard } from "./PlayingCard.tsx";

const cuts = { large: PlayingCard, small: SmallPlayingCard, row: SmallRowCard };

export type Cut = keyof typeof cuts;

function pictureOf(design: Design, cut: Cut, colorBlind: boolean): VNode | null {
  if (design.kind === "plain") return null;
  if (design.kind === "playing") {
    const Picture = cuts[cut];
    return <Picture suit={design.suit} rank={design.rank} />;
  }
  const markup = engine.setCardSvg(design.code, colorBlind);
  // The library draws this markup from a number alone, so no text of a user is in it.
  return <span class="face set" aria-hidden="true" dangerouslySetInnerHTML={{ __html: markup }} />;
}

interface Props {
  design: Design;
  /** The fields that rules change, as they are now. */
  fields: CardInfo["fields"];
  cut: Cut;
}

function PlainFace({ design, fields }: Props & { design: PlainDesign }): VNode {
  const printed = printedFields(design, fields);
  const cost = printed.get("cost");
  printed.delete("cost");
  return (
    <span class="face plain" data-tint={design.tint} aria-hidden="true">
      {cost !== undefined && <span class="cost">{String(cost)}</span>}
      <strong>{plainName(design.name)}</strong>
      {design.text && <span class="card-text">{design.text}</span>}
      <span class="fields">
        {fieldTexts(printed).map((text) => (
          <small key={text}>{text}</small>
        ))}
      </span>
    </span>
  );
}

export function Face({ design, fields, cut }: Props): VNode {
  const { colorBlind } = settings.current.value;
  const picture = useMemo(() => pictureOf(design, cut, colorBlind), [design, cut, colorBlind]);
  if (design.kind === "plain") return <PlainFace design={design} fields={fields} cut={cut} />;
  const notes = fieldTexts(fields).join(", ");
  return (
    <>
      {picture}
      {notes && <small class="notes">{notes}</small>}
    </>
  );
}
