// What the app's pages have in common: the bars at the top and the bottom, the choice of language,
// icons, and links to the pages that only the server can draw.

import type { ComponentChildren } from "preact";
import { Component } from "preact";
import { useLayoutEffect } from "preact/hooks";
import ICONS from "../../../templates/common/icons.json";
import { LANGUAGES, chooseLanguage } from "../browser/language.ts";
import { classes, hasServer } from "../browser/page.ts";
import { server } from "../browser/server.ts";
import { sendLanguage } from "../phone/outbox.ts";
import { _ } from "../wording/language.ts";
import { href, leaveAnyway, navigation, warn, whyNoServer } from "./navigation.ts";

export type IconName = keyof typeof ICONS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg
    class={classes({ icon: true, spade: name === "spade" })}
    viewBox="0 0 24 24"
    aria-hidden="true"
  >
    <path d={ICONS[name]} />
  </svg>
);

type UnlessProps = { of: unknown; draw: () => any };

/**
 * Shows what `draw` returns, and does not call it again unless the JSON of `of` has changed. A tap
 * then costs no more in a long match than in a short one.
 */
export class Unless extends Component<UnlessProps> {
  drawnFrom: string;

  constructor(props: UnlessProps) {
    super(props);
    this.drawnFrom = JSON.stringify(props.of);
  }

  shouldComponentUpdate({ of }: UnlessProps) {
    const before = this.drawnFrom;
    this.drawnFrom = JSON.stringify(of);
    return this.drawnFrom !== before;
  }

  render() {
    return this.props.draw();
  }
}

/** Set the document's title, and give its body the class `kind`. */
export function usePage(title: string, kind: string) {
  useLayoutEffect(() => {
    document.title = title ? `${title} · ${_("Callbreak")}` : _("Callbreak score calculator");
    document.body.className = kind;
  }, [title, kind, document.documentElement.lang]);
}

/**
 * Whether a page of the server's cannot be opened now: the server does not answer, or the address
 * is under /phone/, and so belongs to something that only this phone has.
 */
export const isOutOfReach = (to: string) => server.isAway || to.startsWith("/phone/");

type ServerLinkProps = {
  to: string;
  /** A page of the phone's own that will do while the server is out of reach. */
  instead?: string;
  class?: string;
  children: ComponentChildren;
};

/** A link to a page of the server's. It is dimmed while it can lead nowhere. */
export function ServerLink({ to, instead, class: kind = "button", children }: ServerLinkProps) {
  const isAway = isOutOfReach(to);
  return (
    <a
      class={classes({ [kind]: true, dimmed: isAway && !instead })}
      href={href(isAway && instead ? instead : to)}
      data-instead={instead}
    >
      {children}
    </a>
  );
}

/** The hint that goes under a group of links while they are dimmed. */
export function WhyDimmed({ to = "" }: { to?: string }) {
  const why = hasServer
    ? _("What is dimmed needs the server, which is out of reach.")
    : _("What is dimmed needs a server.");
  return isOutOfReach(to) ? <p class="hint">{why}</p> : null;
}

/**
 * The notice that says why the last tap led nowhere, if it did. If it warned against leaving the
 * app, `leaveFor` has the path, and a button goes there all the same.
 */
export const Alert = () =>
  navigation.alert ? (
    <div id="alert" class="notice said" role="alert">
      <p>{navigation.alert}</p>
      {navigation.leaveFor && <button onClick={leaveAnyway}>{_("Leave")}</button>}
    </div>
  ) : null;

/**
 * Switch the app to another language, and tell the server. If the language's texts cannot be
 * fetched, an alert says so.
 */
export async function speakInstead(code: string) {
  try {
    await chooseLanguage(code);
    // This draws the same page in the new language. The browser does not reload.
    await navigation.reload();
  } catch {
    return warn(whyNoServer());
  }
  sendLanguage();
}

/** The one control for the language. It names the present one, and unfolds to list them all. */
function Languages() {
  const present = document.documentElement.lang as keyof typeof LANGUAGES;
  function choose(tap: Event, code: string) {
    (tap.target as Element).closest("details")?.removeAttribute("open");
    speakInstead(code);
  }
  return (
    <details class="languages">
      <summary>
        <Icon name="globe" />
        <span class="unseen">{_("Language")}: </span>
        {LANGUAGES[present]}
      </summary>
      <div class="menu">
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <button
            lang={code}
            aria-current={code === present || undefined}
            onClick={(tap) => choose(tap, code)}
          >
            {name}
          </button>
        ))}
      </div>
    </details>
  );
}

type FrameProps = {
  title: string;
  /** Whether the title is also drawn as the heading. If not, the page draws its own. */
  heading?: boolean;
  /**
   * The address of the match, or of the game of cards, that the page belongs to, if any.
   */
  back?: string;
  /** A class for the document's body. */
  kind?: string;
  /** A class that sets the page's width, such as "wide". */
  width?: string;
  children: ComponentChildren;
};

/** An ordinary page, between its two bars. */
export function Frame({
  title,
  heading = true,
  back,
  kind = "",
  width = "",
  children,
}: FrameProps) {
  usePage(title, kind);
  const isOfAGame = back?.endsWith("/play");
  const backTo =
    isOfAGame || back?.startsWith("/seat/") ? _("Back to the game") : _("Back to the match");
  return (
    <>
      <header class="bar">
        <a class="brand" href={href(back ?? "/")}>
          <Icon name={back ? "back" : "spade"} /> {back ? backTo : _("Callbreak")}
        </a>
        <Languages />
      </header>
      <main class={`page ${width}`}>
        <Alert />
        {heading && (
          <h1 dir="auto" tabindex={-1}>
            {title}
          </h1>
        )}
        {children}
      </main>
      <footer class="bar">
        <a href={href(isOfAGame ? `${back}/rules` : "/rules")}>{_("Rules")}</a>
      </footer>
    </>
  );
}
