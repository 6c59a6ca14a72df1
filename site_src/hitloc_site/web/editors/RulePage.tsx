import { useEffect, useRef, useState } from "preact/hooks";
import { createDialog } from "../search/dialog.ts";
import { closeDialog, rulePage } from "../state/dialogs.ts";
import { Dialog, useBack } from "../ui/Dialog.tsx";
import { BASE } from "../worker/base.ts";
import { isPlainClick } from "./RuleLink.tsx";

/** A reference page's main part and its stylesheets and search index, with every address made absolute. */
async function fetchPage(address: URL) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.status}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const name of ["href", "src"]) {
    for (const element of page.querySelectorAll(`a[${name}], link[${name}], img[${name}]`)) {
      element.setAttribute(name, new URL(element.getAttribute(name) ?? "", response.url).href);
    }
  }
  const main = page.querySelector("main");
  if (!main) throw new Error("No main part");
  const article = document.createElement("article");
  article.className = main.className;
  article.append(...main.childNodes);
  const index = page.querySelector<HTMLElement>("[data-index]")?.dataset.index ?? "";
  return {
    article,
    index: new URL(index, response.url),
    styles: [...page.querySelectorAll('link[rel="stylesheet"]')],
  };
}

/** Show a page inside `host`, in a shadow root so that its styles and ours stay apart. */
async function show(host: HTMLElement, { article, styles }: Awaited<ReturnType<typeof fetchPage>>) {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  const styled = styles.map(
    (link) => new Promise((onload) => Object.assign(link, { onload, onerror: onload })),
  );
  root.replaceChildren(...styles);
  await Promise.all(styled);
  if (styles.every((link) => link.isConnected)) root.append(article);
  return root;
}

/** A page that a link was followed from, and how far down it the reader was. */
interface Earlier {
  address: string;
  top: number;
}

function BackStep({ onBack }: { onBack: () => void }) {
  useBack(onBack);
  return null;
}

/** A reference page laid over the calculator, so that reading a rule never restarts Python. */
export function RulePage({ address }: { address: string }) {
  const host = useRef<HTMLDivElement>(null);
  const [state, setState] = useState("loading");
  const [trail, setTrail] = useState<Earlier[]>([]);
  const returned = useRef<Earlier | null>(null);
  const search = useRef<(() => void) | null>(null);

  useEffect(() => {
    const url = new URL(address);
    let wanted = true;
    setState("loading");
    fetchPage(url)
      .then(async (page) => {
        if (!wanted || !host.current) return;
        const root = await show(host.current, page);
        search.current = createDialog(page.index, root);
        setState("shown");
        (root.getElementById(url.hash.slice(1)) ?? host.current)?.scrollIntoView();
        if (returned.current) host.current?.parentElement?.scrollTo(0, returned.current.top);
      })
      .catch(() => wanted && setState("failed"));
    return () => {
      wanted = false;
    };
  }, [address]);

  function follow(event: MouseEvent) {
    const link = event
      .composedPath()
      .find((node) => node instanceof Element && node.matches("a[href]"));
    if (!(link instanceof Element) || !isPlainClick(event)) return;
    const url = new URL(link.getAttribute("href") ?? "");
    event.preventDefault();
    if (url.pathname === new URL("calculator/", BASE).pathname) {
      closeDialog();
      if (url.hash) location.hash = url.hash;
    } else if (url.href.startsWith(BASE.href) && url.pathname.endsWith("/")) {
      const top = host.current?.parentElement?.scrollTop ?? 0;
      if (url.href !== address) setTrail([...trail, { address, top }]);
      returned.current = null;
      rulePage.value = url.href;
    } else {
      open(url, "_blank", "noopener");
    }
  }

  function backTo(index: number) {
    returned.current = trail[index];
    setTrail(trail.slice(0, index));
    rulePage.value = trail[index].address;
  }

  function close() {
    rulePage.value = null;
  }

  const aside = (
    <>
      <button
        type="button"
        class="button"
        disabled={state !== "shown"}
        onClick={() => search.current?.()}
      >
        Search
      </button>
      <a class="button quiet" href={address} target="_blank" rel="noopener">
        In a new tab
      </a>
    </>
  );
  return (
    <Dialog title="Reference" wide onClose={close} aside={aside}>
      {trail.map((earlier, index) => (
        <BackStep key={`${index} ${earlier.address}`} onBack={() => backTo(index)} />
      ))}
      {state === "failed" && (
        <p class="notice" role="alert">
          That page could not be downloaded. Check the connection and try again.
        </p>
      )}
      {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: it only hears the links inside it */}
      <div
        ref={host}
        class="rule-page"
        aria-busy={state === "loading"}
        hidden={state === "failed"}
        onClick={follow}
      />
    </Dialog>
  );
}
