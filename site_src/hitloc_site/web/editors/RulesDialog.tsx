import { useState } from "preact/hooks";
import { currentLink } from "../state/address.ts";
import { closeDialog } from "../state/dialogs.ts";
import { offline } from "../state/offline.ts";
import { store } from "../state/store.ts";
import { Chips } from "../ui/Chips.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Fold } from "../ui/Fold.tsx";
import { toggled } from "../ui/records.ts";
import { Switch } from "../ui/Switch.tsx";
import { MENUS, menuFor, nameOf } from "../worker/menus.ts";
import type { OptionChoice } from "../worker/messages.gen.ts";
import { RuleLink } from "./RuleLink.tsx";

/** Edition, books and options, and the site's own notices. */
export function RulesDialog() {
  const { rules } = store;
  const menu = menuFor(rules);
  const editions = Object.entries(MENUS.editions).map(([id, { name }]) => ({ id, name }));
  const requiredBy = (id: string) =>
    menu.books.find((book) => rules.books.includes(book.id) && book.requires.includes(id));
  const inUse = (id: string) =>
    !menu.books.some((book) => book.id === id) ||
    rules.books.includes(id) ||
    Boolean(requiredBy(id));

  function toggleBook(id: string) {
    const needs = requiredBy(id);
    const books = needs
      ? rules.books.filter((each) => each !== id && each !== needs.id)
      : toggled(rules.books, id);
    const off = inUse(id) ? menu.options.filter((option) => option.book === id) : [];
    store.setRules({
      books,
      options: rules.options.filter((each) => !off.some((option) => option.id === each)),
    });
  }

  function toggleOption({ id, book }: OptionChoice) {
    const books = book && !inUse(book) ? [...rules.books, book] : rules.books;
    store.setRules({ books, options: toggled(rules.options, id) });
  }

  return (
    <Dialog title="Rules" onClose={closeDialog} aside={<CopyLink />}>
      <Chips
        label="Edition"
        options={editions}
        value={rules.edition}
        onChange={(edition) => store.setRules({ edition })}
      />
      <RuleLink page={menu.address ? `${menu.address}locations/` : "topics/"} class="button">
        Look up a rule
      </RuleLink>
      {MENUS.house.length > 0 && (
        <p class="notice">
          This site has house rules: {MENUS.house.join(", ")}. Answers that use them are marked.
        </p>
      )}
      {menu.books.length > 0 && <h3 class="eyebrow">Books beyond the Basic Set</h3>}
      {menu.books.map(({ id, name, summary }) => (
        <Switch
          key={id}
          label={name}
          note={summary}
          checked={inUse(id)}
          onChange={() => toggleBook(id)}
        />
      ))}
      {menu.options.length > 0 && (
        <Fold
          title="Optional rules"
          note={rules.options.map((id) => nameOf(menu.options, id)).join(", ") || "None is on"}
        >
          {menu.options.map((option) => (
            <Switch
              key={option.id}
              label={option.name}
              note={option.summary}
              tag={menu.books.find((book) => book.id === option.book)?.name}
              checked={rules.options.includes(option.id)}
              onChange={() => toggleOption(option)}
            />
          ))}
        </Fold>
      )}
      <About />
    </Dialog>
  );
}

function About() {
  const kept = offline.value;
  // The page's footer has no room on a phone, so it is repeated here.
  const paragraphs = [...document.querySelectorAll("body > footer p")].map((p) => p.textContent);
  return (
    <div class="about">
      <h3 class="eyebrow">About this site</h3>
      {kept && <p>{kept.message}</p>}
      {paragraphs.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}

function CopyLink() {
  const [outcome, setOutcome] = useState("");
  async function copy() {
    try {
      await navigator.clipboard.writeText(currentLink());
      setOutcome("copied");
    } catch {
      setOutcome("refused");
    }
  }
  if (outcome === "refused") {
    return (
      <input
        readOnly
        aria-label="Link to this hit: select and copy it"
        value={currentLink()}
        onFocus={(event) => event.currentTarget.select()}
      />
    );
  }
  return (
    <button
      type="button"
      class="button quiet"
      aria-live="polite"
      onClick={copy}
      onBlur={() => setOutcome((now) => (now === "copied" ? "" : now))}
    >
      {outcome ? "Link copied" : "Copy a link to this hit"}
    </button>
  );
}
