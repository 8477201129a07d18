/** From pasted text or a dropped file to its summary beside its source. */

/** @import {Input} from "../lib/types.js" */

import { Backend } from "../lib/backend.js";
import { DEFAULTS } from "../lib/settings.js";
import { button, fill, find, h } from "../ui/dom.js";
import { Reader } from "../ui/reader.js";
import { loadingState, problemState } from "../ui/states.js";
import { toast } from "../ui/status.js";
import { t, translatePage, useMessages } from "../ui/strings.js";
import { SourcePane } from "./source.js";

const messages = await (await fetch("/_locales/en/messages.json")).json();
// The popup's advice here is about tabs, so the backend's own words stand in.
for (const code of ["no_article", "empty_input", "login_page"]) delete messages[`help_${code}`];
useMessages(messages);
translatePage();

const backend = new Backend(location.origin);
const settings = { ...DEFAULTS };
const [form, outcome, tools] = [find(".start"), find(".outcome"), find(".tools")];
/** @type {HTMLTextAreaElement} */
const pasted = find("#text");
/** @type {HTMLInputElement} */
const picker = find("#file");
/** @type {Reader | undefined} */
let current;

pasted.placeholder = t("webPlaceholder");
showForm();

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (pasted.value.trim()) summarize({ text: pasted.value }, t("webPasted"));
  else toast(t("webEmpty"));
});
find("#choose").onclick = () => picker.click();
picker.onchange = () => {
  summarizeFile([...(picker.files ?? [])]);
  picker.value = "";
};
document.ondragover = (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dragging");
};
document.ondragleave = () => document.body.classList.remove("dragging");
document.ondrop = (event) => {
  document.body.classList.remove("dragging");
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  summarizeFile([...event.dataTransfer.files]);
};

/** @param {HTMLElement} [content] in place of the form */
function show(content) {
  current?.close();
  current = undefined;
  form.hidden = !!content;
  fill(outcome, content);
  fill(tools);
}

function showForm() {
  show();
  pasted.select();
  pasted.focus();
}

/** @param {File[]} files */
function summarizeFile([file, ...others]) {
  if (others.length) toast(t("webOneFile"));
  if (file) summarize(file, file.name);
}

/**
 * @param {Input} input
 * @param {string} title
 */
async function summarize(input, title) {
  show(loadingState(t("webReading")));
  /** @type {SourcePane | undefined} */
  let source;
  /** @type {import("../lib/types.js").Passage[]} */
  let lit = [];
  const reader = (current = new Reader({
    backend,
    settings,
    title,
    input: async () => input,
    jump: (passages) => source?.jump(passages),
    onModel: (model) => (settings.model = model),
    onShow({ summary }, sentences) {
      lit = [...sentences, ...(summary.discussion?.sentences ?? [])];
      source?.light(lit);
    },
  }));
  try {
    const [extraction] = await Promise.all([backend.extract(input), reader.load()]);
    if (current !== reader) return;
    source = new SourcePane(extraction);
    source.light(lit);
    const summary = h(
      "section",
      { className: "summary", ariaLabel: t("webSummary") },
      reader.element,
    );
    fill(outcome, h("div", { className: "result" }, summary, source.element));
    fill(tools, ...reader.tools, button("plain new", showForm, t("webNew")));
  } catch (error) {
    if (current === reader) show(problemState(error, button("primary", showForm, t("webBack"))));
  }
}
