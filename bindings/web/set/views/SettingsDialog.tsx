import type { VNode } from "preact";
import { Dialog } from "../../shared/Dialog.tsx";
import { Segments } from "../../shared/Segments.tsx";
import { appearance, themes } from "../../shared/theme.ts";
import { capitalized } from "../../shared/words.ts";
import { closeDialog, currentVariant } from "../model/app.ts";
import { settings } from "../model/settings.ts";
import { variants } from "../model/variants.ts";
import { CardRow } from "./Cards.tsx";

interface SwitchProps {
  label: string;
  detail?: string;
  on: boolean;
  onChange(on: boolean): void;
}

function Switch({ label, detail, on, onChange }: SwitchProps): VNode {
  return (
    <label class="switch">
      <span>
        {label} {detail && <small class="soft">{detail}</small>}
      </span>
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
    </label>
  );
}

type Flag = "colorBlind" | "showScore" | "showTime" | "showSetCount" | "shortcuts";

export function SettingsDialog(): VNode {
  const current = settings.current.value;
  const flag = (name: Flag): Pick<SwitchProps, "on" | "onChange"> => ({
    on: current[name],
    onChange: (on) => settings.update({ [name]: on }),
  });
  return (
    <Dialog title="Settings" onClose={closeDialog}>
      <Segments
        label="Theme"
        options={themes}
        value={appearance.current.value.theme}
        nameOf={capitalized}
        onChange={(theme) => appearance.update({ theme })}
      />
      <CardRow cards={[1131, 2222, 3313]} />
      <div>
        <Switch
          label="Color-blind cards"
          detail="Other inks, with a border or a number for each"
          {...flag("colorBlind")}
        />
        <Switch label="Show the score" {...flag("showScore")} />
        <Switch label="Show the time" {...flag("showTime")} />
        <Switch
          label={`Show how many ${variants[currentVariant()].claim}s are here`}
          {...flag("showSetCount")}
        />
        <Switch
          label="Deal three more at any time"
          detail="From the next game on"
          on={current.dealing === "any-time"}
          onChange={(on) => settings.update({ dealing: on ? "any-time" : "when-stuck" })}
        />
        <Switch label="A key for each card" {...flag("shortcuts")} />
      </div>
    </Dialog>
  );
}
