import { useLayoutEffect, useState } from "preact/hooks";
import { closeDialog } from "../../state/dialogs.ts";
import type { Attack } from "../../state/inputs.ts";
import { requestOf, store, typedBlow } from "../../state/store.ts";
import { Chips } from "../../ui/Chips.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { worded } from "../../ui/format.ts";
import { differences, patched } from "../../ui/records.ts";
import { refusalText } from "../../ui/refusal.ts";
import { Stepper } from "../../ui/Stepper.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { menuFor } from "../../worker/menus.ts";
import type { CollisionJson, FallJson, SlamJson } from "../../worker/messages.gen.ts";
import { useAnswer } from "../../worker/useAnswer.ts";
import { RANDOM } from "./aims.ts";
import { dropWeapon } from "./weapons.ts";

const KINDS = ["fall", "collision", "slam"] as const;
type Kind = (typeof KINDS)[number];

const SURFACES = [
  { id: "hard", name: "Hard", note: "stone, soil, sand" },
  { id: "soft", name: "Soft", note: "hay, swamp, water" },
] as const;

const ANGLES = [
  { id: "side", name: "From the side" },
  { id: "head-on", name: "Head-on" },
  { id: "rear-end", name: "From behind" },
] as const;

const FIRST_FALL: FallJson = { yards: 5 };

/** Start a blow that has no weapon. Its figures are only somewhere to step from. */
function begin(kind: Kind) {
  const { attacker, rules } = store.state;
  const firsts: Record<Kind, Attack> = {
    fall: { fall: FIRST_FALL },
    collision: { collision: { velocity: 10 } },
    slam: { slam: { velocity: 5, hp: attacker ? undefined : 10 } },
  };
  store.beginImpact(firsts[kind], () => {
    dropWeapon(menuFor(rules).types[0].id);
    store.aim(kind === "fall" ? RANDOM : undefined);
  });
}

/** A fall, a collision or a slam: its figures, and the dice that they come to. */
export function FallDialog() {
  const request = requestOf(store.state);
  const { fall, collision, slam } = request.attack;
  const kind = KINDS.find((name) => request.attack[name]);
  useLayoutEffect(() => {
    if (!kind) begin("fall");
  }, []);
  const [opened] = useState(kind);
  const [before] = useState(typedBlow);
  /** Backing out leaves no fall behind that was never asked for, and has the last blow back. */
  function leave() {
    if (!opened && fall && !differences(fall, FIRST_FALL).length) store.resume(before);
    closeDialog();
  }
  const question = { ...request, attack: { ...request.attack, damage: 0 } };
  const { answer, refusal } = useAnswer("hit", kind ? question : null);
  const dice = answer?.result.damage_dice;
  return (
    <Dialog title="Fall, collision or slam" onClose={leave} onDone={closeDialog}>
      <form onSubmit={(event) => event.preventDefault()}>
        <Chips label="What happened" options={worded(...KINDS)} value={kind} onChange={begin} />
        <div role="status">
          <p class="working-sum">{refusal ? refusalText(refusal) : dice && `Roll ${dice}`}</p>
          {dice && <p class="field-note">Tap Done, then type the total on the pad.</p>}
        </div>
        {fall && <Fall fall={fall} />}
        {collision && <Collision collision={collision} />}
        {slam && <Slam slam={slam} />}
      </form>
    </Dialog>
  );
}

function Fall({ fall }: { fall: FallJson }) {
  const set = (changes: Partial<FallJson>) => store.setAttack({ fall: patched(fall, changes) });
  return (
    <>
      <Stepper
        label="Yards fallen"
        value={fall.yards}
        min={1}
        onChange={(yards) => set({ yards })}
      />
      <Chips
        label="Onto ground that is"
        options={SURFACES}
        value={fall.surface ?? "hard"}
        onChange={(surface) => set({ surface })}
      />
      <Switch
        label="Made an Acrobatics roll"
        checked={fall.controlled}
        onChange={(on) => set({ controlled: on || undefined })}
      />
      <Switch
        label="Diving"
        note="It matters only in a very long fall."
        checked={fall.diving}
        onChange={(on) => set({ diving: on || undefined })}
      />
    </>
  );
}

function Collision({ collision }: { collision: CollisionJson }) {
  const set = (changes: Partial<CollisionJson>) =>
    store.setAttack({ collision: patched(collision, changes) });
  const { velocity, hp } = collision;
  return (
    <>
      <Chips
        label="The target"
        options={[
          { id: false, name: "Runs into something" },
          { id: true, name: "Is struck" },
        ]}
        value={hp !== undefined}
        onChange={(struck) =>
          store.setAttack({ collision: struck ? { velocity, hp: hp ?? 10 } : { velocity } })
        }
      />
      <Stepper
        label="Speed"
        note="Yards a second"
        value={velocity}
        min={0}
        onChange={(value) => set({ velocity: value })}
      />
      {hp === undefined ? (
        <Chips
          label="What it runs into is"
          options={SURFACES}
          value={collision.surface ?? "hard"}
          onChange={(surface) => set({ surface })}
        />
      ) : (
        <>
          <Stepper
            label="HP of what strikes"
            value={hp}
            min={1}
            onChange={(value) => set({ hp: value })}
          />
          <Stepper
            label="Its Size Modifier"
            value={collision.sm}
            optional
            onChange={(sm) => set({ sm })}
          />
          <Chips
            label="Struck"
            options={ANGLES}
            value={collision.angle ?? "side"}
            onChange={(angle) => set({ angle })}
          />
          <Stepper
            label="Target’s own speed"
            value={collision.own_velocity ?? 0}
            min={0}
            onChange={(own_velocity) => set({ own_velocity })}
          />
        </>
      )}
    </>
  );
}

function Slam({ slam }: { slam: SlamJson }) {
  const set = (changes: Partial<SlamJson>) => store.setAttack({ slam: patched(slam, changes) });
  return (
    <>
      <Stepper
        label="Yards that the attacker moved"
        value={slam.velocity}
        min={0}
        onChange={(velocity) => set({ velocity })}
      />
      <Stepper
        label="Attacker’s HP"
        value={slam.hp}
        placeholder={store.state.attacker?.hp}
        min={1}
        optional
        onChange={(hp) => set({ hp })}
      />
      <Stepper
        label="Yards that the target moved"
        note="If they meet head-on"
        value={slam.own_velocity ?? 0}
        min={0}
        onChange={(own_velocity) => set({ own_velocity })}
      />
    </>
  );
}
