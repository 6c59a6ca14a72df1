import { useId, useState } from "preact/hooks";

/** An input's props for showing `text`, except that what is being typed is left as typed. */
export function useDraft(text: string, onText: (text: string) => void) {
  const [draft, setDraft] = useState<string | null>(null);
  return {
    value: draft ?? text,
    autocomplete: "off",
    onInput({ currentTarget }: { currentTarget: HTMLInputElement }) {
      setDraft(currentTarget.value);
      onText(currentTarget.value.trim());
    },
    onBlur: () => setDraft(null),
  };
}

interface Props {
  label: string;
  value: string;
  /** Given the text without outer spaces. */
  onChange: (text: string) => void;
  placeholder?: string;
  note?: string;
  /** Whether the note says why the text cannot be used. */
  faulty?: boolean;
  /** A narrow box beside its label. */
  short?: boolean;
}

export function TextField({ label, value, onChange, placeholder, note, faulty, short }: Props) {
  const id = useId();
  const draft = useDraft(value, onChange);
  return (
    <div class={short ? "row text-row" : "field"}>
      <label for={id} class={short ? undefined : "eyebrow"}>
        {label}
      </label>
      <input
        id={id}
        type="text"
        maxLength={80}
        spellcheck={false}
        autocapitalize="off"
        placeholder={placeholder}
        aria-describedby={note && `${id}-note`}
        aria-invalid={faulty}
        {...draft}
      />
      {note && (
        <p id={`${id}-note`} class={faulty ? "field-note fault" : "field-note"}>
          {note}
        </p>
      )}
    </div>
  );
}
