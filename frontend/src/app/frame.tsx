// What the app's pages have in common: the bars, the languages, icons, and links to the server.

/** @import {ComponentChildren} from "preact" */
import { Component } from "preact";
import { useLayoutEffect } from "preact/hooks";
import ICONS from "../../../templates/common/icons.json";
import { _ } from "../wording/language.js";
import { LANGUAGES, chooseLanguage, sendLanguage } from "./language.js";
import { href, leaveAnyway, navigation, warn, whyNoServer } from "./navigation.js";
import { classes, hasServer } from "./page.js";
import { server } from "./server.js";

/** @typedef {keyof typeof ICONS} IconName */

/** @param {{name: IconName}} props */
export const Icon = ({ name }) => (
  <svg
    class={classes({ icon: true, spade: name === "spade" })}
    viewBox="0 0 24 24"
    aria-hidden="true"
  >
    <path d={ICONS[name]} />
  </svg>
);

/** Draws again only when `of` has changed: a tap then costs the same in a long match. @extends {Component<{of: unknown, draw: () => any}>} */
export class Unless extends Component {
  /** @param {{of: unknown, draw: () => any}} props */
  constructor(props) {
    super(props);
    this.drawnFrom = JSON.stringify(props.of);
  }

  /** @param {{of: unknown}} next */
  shouldComponentUpdate({ of }) {
    return this.drawnFrom !== (this.drawnFrom = JSON.stringify(of));
  }

  render() {
    return this.props.draw();
  }
}

/** @param {string} title @param {string} kind The body's class. */
export function usePage(title, kind) {
  useLayoutEffect(() => {
    document.title = title ? `${title} · ${_("Callbreak")}` : _("Callbreak score calculator");
    document.body.className = kind;
  }, [title, kind]);
}

/** Whether a page of the server's can be opened now. @param {string} to */
export const isOutOfReach = (to) => server.isAway || to.startsWith("/phone/");

/**
 * A link to a page of the server's, dimmed while that is out of reach. With `instead`, the phone
 * has a page that will do.
 * @param {{to: string, instead?: string, class?: string, children: ComponentChildren}} props
 */
export function ServerLink({ to, instead, class: kind = "button", children }) {
  const isAway = isOutOfReach(to);
  return (
    <a
      class={classes({ [kind]: true, dimmed: isAway && !instead })}
      href={href((isAway && instead) || to)}
      data-instead={instead}
    >
      {children}
    </a>
  );
}

/** Goes under a group of dimmed links. @param {{to?: string}} props */
export function WhyDimmed({ to = "" }) {
  const why = hasServer
    ? _("What is dimmed needs the server, which is out of reach.")
    : _("What is dimmed needs a server.");
  return isOutOfReach(to) ? <p class="hint">{why}</p> : null;
}

export const Alert = () =>
  navigation.alert ? (
    <div id="alert" class="notice said" role="alert">
      <p>{navigation.alert}</p>
      {navigation.leaveFor && <button onClick={leaveAnyway}>{_("Leave")}</button>}
    </div>
  ) : null;

/** @param {string} code */
export async function speakInstead(code) {
  try {
    await chooseLanguage(code);
    await navigation.reload();
  } catch {
    return warn(whyNoServer());
  }
  sendLanguage();
}

const Languages = () => (
  <nav class="languages" aria-label={_("Language")}>
    {Object.entries(LANGUAGES).map(([code, name]) => (
      <button
        lang={code}
        aria-current={code === document.documentElement.lang || undefined}
        onClick={() => speakInstead(code)}
      >
        {name}
      </button>
    ))}
  </nav>
);

/**
 * `back` is the address of the match or the game that the page belongs to. With no `heading`, the page draws its own.
 * @param {{title: string, heading?: boolean, back?: string, kind?: string, width?: string, children: ComponentChildren}} props
 */
export function Frame({ title, heading = true, back, kind = "", width = "", children }) {
  usePage(title, kind);
  const isOfAGame = back?.endsWith("/play");
  const backTo = isOfAGame ? _("Back to the game") : _("Back to the match");
  return (
    <>
      <header class="bar">
        <a class="brand" href={href(back ?? "/")}>
          <Icon name={back ? "back" : "spade"} /> {back ? backTo : _("Callbreak")}
        </a>
        {!back && <Languages />}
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
        {back && <Languages />}
        <a href={href(isOfAGame ? `${back}/rules` : "/rules")}>{_("Rules")}</a>
      </footer>
    </>
  );
}
