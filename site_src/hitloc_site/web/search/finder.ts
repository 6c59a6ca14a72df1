import MiniSearch from "minisearch";

export interface Entry {
  address: string;
  title: string;
  kind: string;
  /** Other names that people have for it. */
  words: string[];
  /** What the page defines, such as a condition. */
  names: string[];
  summary: string;
  /** Its text: how far on each passage is from the one before, among the index's. */
  passages: number[];
}

const MOST_RESULTS = 8;
const BLOCK_TAG = /<\/?(?:p|li|dd|dt|h\d|th|td|div|small|br)\b[^>]*>/;
const HEADING = /<h[23] id="([^"]+)"/;
const FILLER = new Set(
  "a an and at do does for how i in is it of on the to what when with".split(" "),
);
/** Words that people put beside a location's name, and that say nothing of which is meant. */
const ORDINARY = new Set(
  `aim aimed aiming attack blow called damage gurp hit hitting injury location penalty rule shoot
  shooting shot stab strike target targeting wound`.split(/\s+/),
);

/** Lower case with no accents, and British spelling. */
function plain(text: string) {
  return text
    .normalize("NFD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase()
    .replace(/−/g, "-")
    .replace(/armor/g, "armour")
    .replace(/defense/g, "defence")
    .replace(/maneuver/g, "manoeuvre");
}

/** The words of a text, without plurals or filler. "pi-" and "pi++" keep their signs. */
function terms(text: string) {
  const words = plain(text).match(/\bpi(?:\+\+?|-)|[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !FILLER.has(word)).map((word) => word.replace(/(?<=...)s$/, ""));
}

/** "Head shot", "head-shot" and "headshots" are one name. */
function asName(text: string) {
  return terms(text).join("");
}

/** Terms as text in which a run of whole terms can be looked for. */
function run(words: string[]) {
  return ` ${words.join(" ")} `;
}

/** A run for each paragraph or cell in a line of HTML, unless it holds only numbers. */
function runsIn(html: string) {
  return html
    .split(BLOCK_TAG)
    .map((block) => block.replace(/<[^>]*>|&#39;/g, "").replace(/&#?\w+;/g, " "))
    .filter((text) => /\p{L}{2}/u.test(text))
    .map((text) => run(terms(text)))
    .join("");
}

/** A page's text from one heading to the next. The first has no heading. */
interface Section {
  id: string;
  heading: string;
  text: string;
}

/** The section that is headed by the words, or else the first that has them in their order. */
function sectionFor(words: string[], sections: Section[]) {
  const heads = ({ heading }: Section) => words.every((word) => heading.includes(` ${word}`));
  return sections.find(heads) ?? sections.find(({ text }) => text.includes(run(words)));
}

/**
 * Finds the best matches: whole names first, then the words in their order, then the rest.
 * Unless the query names the page, its address is of the section that answers it.
 * The index is a line of entries, then a line for each passage.
 */
export function createFinder(index: string): (query: string) => Entry[] {
  const [listed, ...passages] = index.split("\n");
  const entries: Entry[] = JSON.parse(listed);
  const runs = passages.map(runsIn);
  function contentsOf(entry: Entry) {
    let position = 0;
    const sections: Section[] = [{ id: "", heading: "", text: "" }];
    for (const step of entry.passages) {
      position += step;
      const id = HEADING.exec(passages[position])?.[1];
      if (id) sections.push({ id, heading: runs[position], text: "" });
      sections[sections.length - 1].text += runs[position];
    }
    return { sections, text: sections.map(({ text }) => text).join("") };
  }
  const pages = entries.map((entry, id) => ({
    id,
    entry,
    title: run(terms(entry.title)),
    words: run(entry.words.flatMap(terms)),
    summary: run(terms(entry.summary)),
    ...contentsOf(entry),
    name: asName(entry.title),
    otherNames: entry.words.map(asName),
    // "Lame (Missing Legs)" is known by either half.
    defines: entry.names.flatMap((name) => [name, ...name.split("(")]).map(asName),
  }));
  const engine = new MiniSearch({
    fields: ["title", "words", "summary", "text"],
    tokenize: (text) => [...new Set(text.split(" "))],
    searchOptions: {
      boost: { title: 8, words: 5, text: 0.5 },
      prefix: true,
      fuzzy: (term) => (term.length > 3 ? 0.25 : false),
      // The older edition's page follows the page of the same name.
      boostDocument: (id) => (/^\de\//.test(entries[id].address) ? 0.6 : 1),
    },
  });
  engine.addAll(pages);
  const locations = pages.filter((page) => page.entry.kind === "Location");
  locations.sort((a, b) => b.title.length - a.title.length);

  return (query) => {
    const words = terms(query);
    const [name, phrase] = [words.join("") || plain(query), run(words)];
    if (!name) return [];
    const subject = words.filter((word) => !ORDINARY.has(word)).join("");
    const all = engine.search(phrase, { combineWith: "AND" });
    const scored = (all.length ? all : engine.search(phrase)).map((match) => pages[match.id]);
    const named = pages.filter((page) => page.otherNames.includes(name));
    const ranked = [
      ...pages.filter((page) => page.name === name),
      ...named.filter((page) => locations.includes(page)),
      ...locations.filter((page) => page.name === subject),
      ...named,
      ...pages.filter((page) => page.name.startsWith(name)),
      ...scored.filter((page) => page.defines.includes(name)),
      ...pages.filter((page) => page.otherNames.includes(subject)),
      ...locations.filter((page) => phrase.includes(page.title)).slice(0, 1),
      ...scored.filter((page) => words.length > 1 && page.text.includes(phrase)),
      ...scored,
    ];
    return [...new Set(ranked)].slice(0, MOST_RESULTS).map((page) => {
      const { entry, sections } = page;
      const isCalled = locations.includes(page) && named.includes(page);
      const isWhole = isCalled || page.name.startsWith(subject);
      const id = !isWhole && sectionFor(words, sections)?.id;
      return id ? { ...entry, address: `${entry.address}#${id}` } : entry;
    });
  };
}
