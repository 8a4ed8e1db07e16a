// The jacks, queens and kings: Adrian Kennard's public-domain drawings, cut out of their cards and
// given this deck's inks. As images they cost the page one element each, not fifty.
import { Cj, Ck, Cq, Dj, Dk, Dq, Hj, Hk, Hq, Sj, Sk, Sq } from "@letele/playing-cards";
import { toChildArray, type VNode } from "preact";
import type { Suit } from "./design.ts";

const drawings = {
  clubs: [Cj, Cq, Ck],
  diamonds: [Dj, Dq, Dk],
  hearts: [Hj, Hq, Hk],
  spades: [Sj, Sq, Sk],
};

const inks = new Map([
  ["#44F", "#2b4a94"],
  ["red", "#c5212f"],
  ["#FC4", "#efbb4b"],
  ["#fff", "none"],
]);

const figure = "-83.4 -131.4 166.8 262.8";

function attribute([name, value]: [string, unknown]): string {
  const svgName =
    name === "xlinkHref" ? "href" : name.replace(/^stroke(?=[A-Z])|^fill(?=[A-Z])/, "$&-");
  return ` ${svgName.includes("-") ? svgName.toLowerCase() : svgName}="${inks.get(String(value)) ?? value}"`;
}

function contentOf(element: VNode): string {
  const markup = (child: VNode): string => {
    const attributes = Object.entries(child.props).filter(([name]) => name !== "children");
    return `<${child.type}${attributes.map(attribute).join("")}>${contentOf(child)}</${child.type}>`;
  };
  return (toChildArray(element.props.children) as VNode[]).map(markup).join("");
}

const addresses = new Map<string, string>();

/** For a rank from 11 to 13. */
export function courtPicture(suit: Suit, rank: number): string {
  const key = suit + rank;
  const drawing = drawings[suit][rank - 11];
  if (drawing && !addresses.has(key)) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${figure}" preserveAspectRatio="none">${contentOf(drawing({}))}</svg>`;
    addresses.set(key, `data:image/svg+xml,${svg.replaceAll("#", "%23")}`);
  }
  return addresses.get(key) ?? "";
}
