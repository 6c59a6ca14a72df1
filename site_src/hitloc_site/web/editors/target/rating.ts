/** A DR as armour tables write it, such as 4, "4/2*" or "12/5* ballistic", and its parts. */

import type { LayerJson, Rating } from "../../worker/messages.gen.ts";

export interface Figures {
  first: number;
  second?: number;
  flexible: boolean;
  /** Which damage types each figure is for. Without it, the edition's first way of splitting. */
  split?: string;
}

export function figuresOf(rating: Rating | undefined): Figures {
  const text = String(rating ?? 0);
  const [, first = 0, second, split] =
    /^\s*(\d+)[\s*]*(?:\/\s*(\d+))?[\s*]*([a-z-]+)?/.exec(text.toLowerCase()) ?? [];
  return {
    first: Number(first),
    second: second === undefined ? undefined : Number(second),
    flexible: text.includes("*"),
    split,
  };
}

export function figuresText({ first, second, flexible }: Figures) {
  return `${first}${second === undefined ? "" : `/${second}`}${flexible ? "*" : ""}`;
}

/** A layer's figures. An importer gives the second as a DR for each damage type that meets it. */
export function figuresOfLayer({
  dr,
  flexible,
  split = {},
}: Pick<LayerJson, "dr" | "flexible" | "split">) {
  const figures = figuresOf(dr);
  const others = [...new Set(Object.values(split))].filter((each) => each !== figures.first);
  const second = figures.second ?? others.at(0);
  return { ...figures, second, flexible: figures.flexible || Boolean(dr && flexible) };
}

/** The rating with some of its parts changed, and the others kept. */
export function rerated(rating: Rating | undefined, changes: Partial<Figures>): Rating {
  const figures = { ...figuresOf(rating), ...changes };
  if (figures.second === undefined) return figures.flexible ? figuresText(figures) : figures.first;
  return [figuresText(figures), figures.split].filter(Boolean).join(" ");
}
