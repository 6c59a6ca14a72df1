/** Every refusal has a way out: the least that has to go, and that can be undone. */

import { patched, unlessEmpty } from "../ui/records.ts";
import { fieldName } from "../ui/refusal.ts";
import { fieldOf, menuFor } from "../worker/menus.ts";
import type { Refusal } from "../worker/messages.gen.ts";
import { update } from "./current.ts";
import { openDialog } from "./dialogs.ts";
import type { Target } from "./inputs.ts";
import { withLayers } from "./layers.ts";
import type { Offer } from "./notices.ts";
import { isRecord } from "./saved.ts";
import { defaultRules } from "./settings.ts";
import { store } from "./store.ts";
import { undoable } from "./undo.ts";

/** As many as fit one row of a phone. */
const MAX_OFFERS = 2;
/** Ways of attacking, which a player knows by their whole names. */
const TRICKS = ["deceptive", "telegraphic", "rapid_strike"];

function leaveOut(what: string, change: () => void): Offer {
  return { label: `Leave out ${what}`, run: () => undoable(`Left out ${what}.`, change) };
}

function booksNamed(message: string): Offer[] {
  const { rules } = store;
  const named = menuFor(rules).books.find(
    ({ id, name }) => !rules.books.includes(id) && (message.includes(id) || message.includes(name)),
  );
  if (!named) return [];
  const run = () => store.setRules({ books: [...rules.books, named.id] });
  return [{ label: `Use ${named.name}`, run }];
}

function fromAttack(path: string, field: string): Offer[] {
  const { rules, attack } = store.state;
  const { types } = menuFor(rules);
  if (field === "type") {
    return [{ label: "Change the type", run: () => store.setAttack({ type: types[0].id }) }];
  }
  const { damage, type, location, side, facing, ...settings } = attack;
  const unset = () => store.setAttack({ [field]: undefined });
  const plain = () => {
    const number = typeof damage === "number" ? damage : undefined;
    update({ attack: patched({ type, damage }, { damage: number }), weapon: undefined }, "attack");
  };
  const reset = { label: "Use a plain attack", run: () => undoable("Reset the attack.", plain) };
  if (!(field in attack)) return [reset];
  const trick = TRICKS.includes(field) && fieldOf("attack", field)?.label;
  if (trick) return [{ label: `No ${trick}`, run: () => undoable(`No ${trick}.`, unset) }];
  if (field !== "location") return [leaveOut(fieldName(path), unset)];
  // What bars a place may bar the torso too.
  const torso = { label: "Aim at the torso", run: () => store.aim() };
  return Object.keys(settings).length ? [torso, reset] : [torso];
}

/** The target without one entry of a field that has several, or else without the field. */
function withoutFault(target: Target, path: string): [what: string, rest: Target] {
  const [, field = "", entry = ""] = path.split(/[.[\]]/);
  const value: unknown = Reflect.get(target, field);
  const { armour = [] } = target;
  if (field === "armour" && armour.length > 1 && entry in armour) {
    const { name } = armour[Number(entry)];
    const what = typeof name === "string" ? name : `layer ${Number(entry) + 1}`;
    return [what, withLayers(target, armour.toSpliced(Number(entry), 1))];
  }
  const without = (rest?: object) => patched(target, { [field]: rest && unlessEmpty(rest) });
  if (Array.isArray(value) && value.length > 1 && entry in value) {
    return [`that one of the ${fieldName(path)}`, without(value.toSpliced(Number(entry), 1))];
  }
  if (isRecord(value) && field !== "body" && entry in value) {
    return [`${fieldName(path)}: ${entry}`, without(patched(value, { [entry]: undefined }))];
  }
  return [fieldName(path), without()];
}

function fromTarget(path: string, field: string): Offer[] {
  const edit = { label: "Edit the target", run: () => openDialog("target") };
  if (!(field in store.target)) return [edit];
  const [what, rest] = withoutFault(store.target, path);
  return [edit, leaveOut(what, () => store.setTarget(rest))];
}

export function waysOut({ field: path, message }: Refusal): Offer[] {
  const [section, field = ""] = path.split(/[.[]/);
  const usualRules = () => store.setRules(defaultRules(store.rules.edition));
  switch (section) {
    case "attack":
      return [...booksNamed(message), ...fromAttack(path, field)].slice(0, MAX_OFFERS);
    case "target":
      return fromTarget(path, field);
    case "attacker":
      // It is then the attack that asks for one.
      if (!store.state.attacker) return fromAttack("attack.damage", "damage");
      return [
        {
          label: "Leave out the attacker",
          run: () => update({ ownAttacker: undefined, linkAttacker: undefined }),
        },
      ];
    case "rules":
      return [
        ...booksNamed(message),
        { label: "Use the usual rules", run: () => undoable("Reset the rules.", usualRules) },
      ];
    default:
      return [{ label: section === "rolls" ? "Roll again" : "Try again", run: store.forgetDice }];
  }
}
