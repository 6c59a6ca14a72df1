import { useSignal } from "../signal.js";
import { slots } from "../slots.js";
import { requestOf, useStore } from "../store.js";
import { TargetLine } from "../TargetLine.jsx";
import { AimPanel } from "./AimPanel.jsx";
import { AnswerPanel } from "./AnswerPanel.jsx";
import { DamagePanel } from "./DamagePanel.jsx";
import { useForesight } from "./foresight.js";
import { useAims, useHit } from "./useHit.js";

/** One hit: who, where, how hard, and what comes of it. */
export function HitView() {
  const state = useStore();
  const { strip: Strip } = useSignal(slots);
  const request = requestOf(state);
  // The hit is asked for first, so that it is answered first.
  const outcome = useHit(request);
  const aims = useAims(request);
  useForesight(state, aims.aims, !outcome.pending && Boolean(outcome.hit));
  return (
    <div class="hit-screen">
      <div class="hit-who">
        {Strip && <Strip />}
        <TargetLine />
      </div>
      <AnswerPanel request={request} outcome={outcome} />
      <AimPanel state={state} aims={aims} hit={outcome.hit} />
      <DamagePanel state={state} />
    </div>
  );
}
