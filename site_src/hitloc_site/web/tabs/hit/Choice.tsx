interface ChoiceProps {
  name: string;
  note?: string;
  /** The link key of the field that it shows. */
  field?: string;
  /** For one that is on or off. */
  on?: boolean;
  /** For one that opens a dialog: whether that has set something. */
  changed?: boolean;
  /** Whether the number to roll is likely to be wrong until it has. */
  wanted?: boolean;
  opens?: boolean;
  disabled?: boolean;
  onTap: () => void;
}

/** A chip in one of the answer's rows. */
export function Choice(props: ChoiceProps) {
  const { name, note, field, on, changed, wanted, opens, disabled, onTap } = props;
  return (
    <button
      type="button"
      class={changed ? "chip is-changed" : "chip"}
      data-field={field}
      data-wanted={wanted || undefined}
      aria-pressed={on}
      aria-haspopup={opens ? "dialog" : undefined}
      disabled={disabled}
      onClick={onTap}
    >
      <span>{name}</span> {note && <small>{note}</small>}
    </button>
  );
}
