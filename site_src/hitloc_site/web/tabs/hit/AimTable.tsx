import { headToFoot, penalty, usualSide } from "../../editors/attack/aims.ts";
import { RuleLink } from "../../editors/RuleLink.tsx";
import { store } from "../../state/store.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Loading } from "../../ui/Loading.tsx";
import { core } from "../../worker/client.ts";
import { countedType, menuFor, nameOf } from "../../worker/menus.ts";
import type { AimEntry } from "../../worker/messages.gen.ts";

/** A multiplier as players write it: halves as decimals, other fractions as they are. */
function times(fraction: string) {
  const [top, bottom] = fraction.split("/");
  return `×${bottom === "2" ? Number(top) / 2 : fraction}`;
}

function penalties(aim: AimEntry) {
  const bySide = Object.keys(aim.to_hit_by_side ?? {}).map((side) => penalty(aim, side));
  return new Set(bySide).size > 1 ? bySide.join(" / ") : penalty(aim);
}

/** Penalty and DR side by side for every location, against this attack. */
export function AimTable({ aims, onClose }: { aims: AimEntry[]; onClose: () => void }) {
  const status = core.status.value;
  const { rules, attack } = store.state;
  function choose(aim: AimEntry) {
    store.aim(aim.id, usualSide(aim));
    onClose();
  }
  return (
    <Dialog title="Every location" onClose={onClose}>
      {status.state !== "ready" && <Loading status={status} />}
      <table class="aim-table">
        <caption>
          Against {nameOf(menuFor(rules).types, countedType(attack, menuFor(rules))).toLowerCase()}{" "}
          damage from the {attack.facing ?? "front"}
          {attack.divisor !== undefined && `, after the armour divisor (${attack.divisor})`}
        </caption>
        <thead>
          <tr>
            <th scope="col">Location</th>
            <th scope="col" class="num">
              To hit
            </th>
            <th scope="col" class="num">
              DR
            </th>
            <th scope="col" class="num">
              Injury
            </th>
            <th scope="col" class="num">
              Cripples at
            </th>
            <th scope="col">
              <span class="visually-hidden">Rules</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {headToFoot(aims).map((aim) => (
            <tr key={aim.id} class={aim.allowed ? undefined : "is-barred"}>
              <th scope="row">
                <button type="button" disabled={!aim.allowed} onClick={() => choose(aim)}>
                  {aim.name} {aim.house && <span class="tag accent">house rule</span>}
                </button>
              </th>
              {aim.allowed ? (
                <>
                  <td class="num">{penalties(aim)}</td>
                  <td class="num">
                    <b>{aim.dr ?? "–"}</b>
                  </td>
                  <td class="num">{aim.multiplier ? times(aim.multiplier) : "–"}</td>
                  <td class="num">{aim.cripples_at ?? "–"}</td>
                </>
              ) : (
                <td colSpan={4} class="why">
                  {aim.why}
                </td>
              )}
              <td>
                {aim.page && (
                  <RuleLink page={aim.page} class="icon-button" label={`Rules: ${aim.name}`}>
                    <Icon name="book" />
                  </RuleLink>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
