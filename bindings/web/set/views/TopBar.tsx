import { ArrowLeft, ChartLine, CircleHelp, Settings2, Share2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { go, open } from "../model/app.ts";

const tools = {
  share: { label: "Share this deal", Icon: Share2 },
  help: { label: "How to play", Icon: CircleHelp },
  statistics: { label: "Statistics", Icon: ChartLine },
  settings: { label: "Settings", Icon: Settings2 },
};

interface Props {
  dialogs: (keyof typeof tools)[];
  isHome?: boolean;
  children: ComponentChildren;
}

export function TopBar({ dialogs, isHome, children }: Props): VNode {
  return (
    <header class="top-bar">
      {!isHome && (
        <button type="button" class="icon-button" aria-label="Home" onClick={() => go("")}>
          <ArrowLeft />
        </button>
      )}
      <h1 tabIndex={-1}>{children}</h1>
      {dialogs.map((name) => {
        const { label, Icon } = tools[name];
        return (
          <button
            key={name}
            type="button"
            class="icon-button"
            aria-label={label}
            title={label}
            onClick={() => open(name)}
          >
            <Icon />
          </button>
        );
      })}
    </header>
  );
}
