import { loadSettings, saveSettings } from "../lib/settings.js";
import { MOST_SENTENCES, methodOptions } from "../ui/controls.js";
import { find, h } from "../ui/dom.js";
import { toast } from "../ui/status.js";
import { t, translatePage } from "../ui/strings.js";

/** @type {HTMLSelectElement[]} */
const [method, sentences] = [find("#method"), find("#sentences")];
/** @type {HTMLInputElement[]} */
const [comments, port] = [find("#comments"), find("#port")];

/** @param {Parameters<typeof saveSettings>[0]} changes */
const save = (changes) => saveSettings(changes).then(() => toast(t("saved")));

translatePage();
method.append(...methodOptions());
for (let count = 1; count <= MOST_SENTENCES; count++) sentences.append(h("option", {}, `${count}`));

const settings = await loadSettings();
method.value = settings.method;
sentences.value = `${settings.sentences ?? ""}`;
comments.checked = settings.useComments;
port.valueAsNumber = settings.port;

method.onchange = () => save({ method: method.value });
sentences.onchange = () => save({ sentences: Number(sentences.value) || null });
comments.onchange = () => save({ useComments: comments.checked });
port.onchange = () =>
  port.checkValidity() ? save({ port: port.valueAsNumber }) : toast(t("optionPortInvalid"));

const [command] = await chrome.commands.getAll();
find("#shortcut").textContent = command?.shortcut || t("optionShortcutNone");
