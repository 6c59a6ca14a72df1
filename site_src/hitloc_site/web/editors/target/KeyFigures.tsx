import { useState } from "preact/hooks";
import type { KeyField } from "../../state/dialogs.ts";
import type { Target } from "../../state/inputs.ts";
import { withLayers, withoutPlainDr } from "../../state/layers.ts";
import { NumberPad } from "../../ui/NumberPad.tsx";
import { patched } from "../../ui/records.ts";
import { keyFigures, layerName, soleRating } from "./describe.ts";
import type { CharacterForm } from "./form.ts";
import { figuresOf, figuresOfLayer, rerated } from "./rating.ts";

const MAX_DIGITS = 5;

/** The first figure of the target's one piece of armour changes, and all else about it stays. */
function withDr(target: Target, first: number) {
  const dr = rerated(soleRating(target)?.dr, { first });
  const [layer] = target.armour ?? [];
  if (layer) return patched(target, { armour: [{ ...layer, dr }] });
  return dr ? patched(target, { dr }) : withoutPlainDr(target);
}

/** HP, HT and DR, typed on a pad. */
export function KeyFigures({ form, focus }: { form: CharacterForm; focus?: KeyField }) {
  const { values: target, menu, change } = form;
  const [entry, setEntry] = useState({
    field: focus ?? (menu.target_defaults.hp === "ht" ? "ht" : "hp"),
    digits: "",
  });
  const figures = keyFigures(target, menu);
  const at = figures.findIndex(({ field }) => field === entry.field);
  const next = figures[(at + 1) % figures.length];
  const sole = soleRating(target);

  function type(digits: string) {
    setEntry({ field: entry.field, digits });
    if (entry.field === "dr") form.set(withDr(target, Number(digits)));
    else change({ [entry.field]: Number(digits) || undefined });
  }

  const [layer] = target.armour ?? [];
  const isSplit = sole && figuresOfLayer(sole).second !== undefined;
  function allOver() {
    const dr = figuresOf(sole?.dr).first || undefined;
    form.replace("Replaced the armour.", patched(withLayers(target, []), { dr }));
  }

  const typed = entry.field === "dr" ? figuresOf(sole?.dr).first : target[entry.field];
  return (
    <div class="key-figures">
      <div class="stats">
        {figures.map(({ field, label, text }) => (
          <button
            key={field}
            type="button"
            class="stat"
            aria-pressed={field === entry.field}
            onClick={() => setEntry({ field, digits: "" })}
          >
            <span class="eyebrow">{label}</span> <b aria-live="polite">{text}</b>
          </button>
        ))}
      </div>
      {entry.field === "dr" && !sole ? (
        <p class="field-note">No one number is its DR. Change each piece below.</p>
      ) : (
        <NumberPad
          label={`Number pad for ${figures[at].label}`}
          onDigit={(digit) =>
            type(`${entry.digits}${digit}`.replace(/^0+/, "").slice(0, MAX_DIGITS))
          }
          onErase={() => type(String(typed ?? "").slice(0, -1))}
          onClear={() => type("")}
        >
          <button
            type="button"
            class="pad-tool"
            onClick={() => setEntry({ field: next.field, digits: "" })}
          >
            Next: {next.label}
          </button>
        </NumberPad>
      )}
      {entry.field === "dr" && sole && !layer && (
        <p class="field-note">This DR is everywhere, the eyes too.</p>
      )}
      {entry.field === "dr" && sole && layer && (layer.covers || isSplit) && (
        <div class="row">
          <small>
            The pad changes only {layerName(layer)}
            {isSplit && "’s first figure"}.
          </small>
          <button type="button" class="button" onClick={allOver}>
            {figuresOf(sole.dr).first} all over
          </button>
        </div>
      )}
    </div>
  );
}
