import createModule from "@wasm/set.js";
import { render } from "preact";
import { keepOffline } from "../offline/register.ts";
import "../shared/base.css";
import "../shared/theme.ts";

const engine = await createModule();
render(
  <main>
    <h1>tercet</h1>
    <p>{engine.firstCodes(1n)}</p>
    <a href="table/">The card table</a>
  </main>,
  document.getElementById("app") as HTMLElement,
);
keepOffline("./");
