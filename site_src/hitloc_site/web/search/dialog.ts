import type { Entry } from "./finder.ts";

const HINT = "Try a part, a wound or a rule: kneecap, femoral, head shot, stun.";

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

async function loadFinder(index: URL) {
  const [{ createFinder }, response] = await Promise.all([import("./finder.ts"), fetch(index)]);
  if (!response.ok) throw new Error(`The index answered ${response.status}.`);
  return createFinder(await response.text());
}

function result({ address, title, kind, summary }: Entry, position: number, root: URL) {
  const href = new URL(address, root).href;
  return element(
    "a",
    { class: "search-result", role: "option", id: `result-${position}`, tabindex: "-1", href },
    element("span", { class: "search-title" }, title),
    element("span", { class: "eyebrow" }, kind),
    element("span", { class: "search-summary" }, summary),
  );
}

/**
 * Build the search dialog, and give what shows it. It takes typing at once, and answers when the
 * index, which lies one folder below the site's root, has arrived.
 */
export function createDialog(index: URL, parent: ParentNode = document.body) {
  const input = element("input", {
    type: "text",
    role: "combobox",
    placeholder: "Search",
    maxlength: "100",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    "aria-label": "Search",
    "aria-autocomplete": "list",
    "aria-controls": "search-results",
  });
  const close = element("button", { class: "button quiet", type: "button" }, "Close");
  const form = element("form", {}, input, close);
  const list = element("div", { id: "search-results", role: "listbox", "aria-label": "Results" });
  const status = element("p", { class: "search-status", role: "status" });
  const dialog = element("dialog", { class: "search", "aria-label": "Search" }, form, list, status);
  parent.append(dialog);

  let finder: ReturnType<typeof loadFinder> | undefined;
  let results: HTMLAnchorElement[] = [];
  let chosen = 0;

  function show(entries: Entry[], message: string) {
    results = entries.map((entry, position) => result(entry, position, new URL("../", index)));
    list.replaceChildren(...results);
    list.hidden = !results.length;
    input.setAttribute("aria-expanded", String(!list.hidden));
    status.textContent = message;
    status.classList.toggle("visually-hidden", !list.hidden);
    choose(0);
  }

  function choose(position: number) {
    chosen = (position + results.length) % (results.length || 1);
    for (const each of results)
      each.setAttribute("aria-selected", String(each === results[chosen]));
    if (results.length) input.setAttribute("aria-activedescendant", results[chosen].id);
    else input.removeAttribute("aria-activedescendant");
    results[chosen]?.scrollIntoView({ block: "nearest" });
  }

  async function update() {
    try {
      finder ??= loadFinder(index);
      const find = await finder;
      const query = input.value.trim();
      const entries = find(query);
      const count = entries.length === 1 ? "1 result" : `${entries.length} results`;
      show(entries, entries.length ? count : query ? `Nothing matches “${query}”.` : HINT);
    } catch {
      finder = undefined;
      show([], "Search could not be loaded. Check the connection and reload the page.");
    }
  }

  let updated = Promise.resolve();
  input.addEventListener("input", () => {
    updated = update();
  });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    choose(chosen + (event.key === "ArrowDown" ? 1 : -1));
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await updated;
    results[chosen]?.click();
  });
  close.addEventListener("click", () => dialog.close());
  // A click on the backdrop, or on a result: Back should not return to an open dialog.
  dialog.addEventListener("click", (event) => {
    if (!event.composedPath().includes(form)) dialog.close();
  });
  show([], HINT);

  return () => {
    dialog.showModal();
    input.select();
    updated = update();
  };
}
