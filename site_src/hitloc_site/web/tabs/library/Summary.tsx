/** A character or an encounter, to read. */

import { Weapons } from "../../editors/Pickers.tsx";
import { armourName, bodyName, keyFigures, traitNames } from "../../editors/target/describe.ts";
import { figuresOfLayer, figuresText } from "../../editors/target/rating.ts";
import { foesName } from "../../state/library/cards.ts";
import type { Character, Foes } from "../../state/library/format.ts";
import type { Target } from "../../state/store.ts";
import { capitalised, plain } from "../../ui/format.ts";
import { bodyOf, DEFAULT_EDITION, isEdition, menuFor } from "../../worker/menus.ts";
import type { LayerJson } from "../../worker/messages.gen.ts";

const menuOf = (edition: string) =>
  menuFor({ edition: isEdition(edition) ? edition : DEFAULT_EDITION });

function scoresOf(target: Target, edition: string) {
  const { st, dx, sm, basic_speed, defenses = {} } = target;
  const given = { ST: st, DX: dx, SM: sm || undefined, Speed: basic_speed, ...defenses };
  return [
    ...keyFigures(target, menuOf(edition)),
    ...Object.entries(given).flatMap(([label, value]) =>
      typeof value === "number" ? [{ label: capitalised(label), text: plain(value) }] : [],
    ),
  ];
}

export function Scores({ character: { target, edition } }: { character: Character }) {
  return (
    <dl class="library-scores">
      {scoresOf(target, edition).map(({ label, text }) => (
        <div key={label}>
          <dt class="eyebrow">{label}</dt> <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A layer with no name of its own is told from the others by what it covers. */
function layerText(layer: LayerJson) {
  const { name, covers } = layer;
  const dr = figuresText(figuresOfLayer(layer));
  if (name && name !== "DR") return `${name}, DR ${dr}`;
  if (!covers?.length) return `DR ${dr}`;
  const bone = covers.join() === "skull" ? ", besides its bone" : "";
  return `DR ${dr} on the ${covers.join(", ").replaceAll("-", " ")}${bone}`;
}

export function Gear({ character, onTaken }: { character: Character; onTaken?: () => void }) {
  const { target, edition, origin } = character;
  const menu = menuOf(edition);
  const unread = origin?.reading.attacks.filter((attack) => attack.unread) ?? [];
  const facts = {
    Body: bodyOf(target, menu) !== bodyOf({}, menu) && bodyName(target, menu),
    Armour: target.armour?.map(layerText).join(" · ") || armourName(target, menu),
    Traits: traitNames(target, menu).join(" · "),
    "Allow for these yourself": origin?.reading.summary.not_applied.join(" · "),
    "Attacks not wholly read": unread
      .map(({ title, unread }) => `${title}: “${unread}”`)
      .join(" · "),
  };
  return (
    <>
      {Boolean(target.weapons?.length) && (
        <section>
          <h3>Weapons</h3>
          <Weapons owner={character} onTaken={onTaken} />
        </section>
      )}
      {Object.entries(facts).map(
        ([name, text]) =>
          text && (
            <p key={name} class="library-fact">
              <b>{name}:</b> {text}
            </p>
          ),
      )}
    </>
  );
}

export const foesOutline = ({ target }: Foes, edition: string) =>
  keyFigures(target, menuOf(edition))
    .map(({ label, text }) => `${label} ${text}`)
    .join(" · ");

export function FoeList({ foes, edition }: { foes: Foes[]; edition: string }) {
  return (
    <section>
      <h3>Foes</h3>
      {foes.map((each, index) => (
        <div key={index} class="library-line">
          <span>
            <b>{foesName(each)}</b> <small>{foesOutline(each, edition)}</small>
          </span>
        </div>
      ))}
      {!foes.length && <p class="muted">None yet.</p>}
    </section>
  );
}
