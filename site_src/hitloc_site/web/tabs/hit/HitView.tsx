import { TargetLine } from "../../editors/TargetLine.tsx";
import { applied } from "../../state/fight/turn.ts";
import { fightControls } from "../../state/fightControls.ts";
import { requestOf, store } from "../../state/store.ts";
import { AimPanel } from "./AimPanel.tsx";
import { AnswerPanel } from "./AnswerPanel.tsx";
import { DamagePanel } from "./DamagePanel.tsx";
import { inDoubt, SameWeapon } from "./SameWeapon.tsx";
import { useAims, useHit } from "./useHit.ts";

/** One hit: who, where, how hard, and what comes of it. */
export function HitView() {
  const Strip = fightControls.value?.Strip;
  const request = requestOf(store.state);
  // The hit is asked for first, so that it is answered first.
  const outcome = useHit(request);
  const aims = useAims(request);
  const aim = aims.aims.find(({ id }) => id === (request.attack.location ?? aims.trunk));
  return (
    <div class="hit-screen" data-roster={Strip && ""}>
      <div class="hit-who" data-combatant-chosen={store.state.combatant ? "" : undefined}>
        {Strip && <Strip />}
        <TargetLine />
      </div>
      {inDoubt().length ? (
        <SameWeapon />
      ) : (
        <AnswerPanel request={request} outcome={outcome} aim={aims.known ? aim : undefined} />
      )}
      <AimPanel aims={aims} blow={outcome.blow} hit={applied.value?.hit ?? outcome.hit} />
      <DamagePanel outcome={outcome} />
    </div>
  );
}
