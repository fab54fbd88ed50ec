// What the app's pages have in common: the bars, the languages, icons, and links to the server.

import type { ComponentChildren } from "preact";
import { Component } from "preact";
import { useLayoutEffect } from "preact/hooks";
import ICONS from "../../../templates/common/icons.json";
import { LANGUAGES, chooseLanguage, sendLanguage } from "../browser/language.ts";
import { classes, hasServer } from "../browser/page.ts";
import { server } from "../browser/server.ts";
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

/** Draws again only when `of` has changed: a tap then costs the same in a long match. */
export class Unless extends Component<{ of: unknown; draw: () => any }> {
  drawnFrom: string;

  constructor(props: { of: unknown; draw: () => any }) {
    super(props);
    this.drawnFrom = JSON.stringify(props.of);
  }

  shouldComponentUpdate({ of }: { of: unknown }) {
    return this.drawnFrom !== (this.drawnFrom = JSON.stringify(of));
  }

  render() {
    return this.props.draw();
  }
}

/** @param kind The body's class. */
export function usePage(title: string, kind: string) {
  useLayoutEffect(() => {
    document.title = title ? `${title} · ${_("Callbreak")}` : _("Callbreak score calculator");
    document.body.className = kind;
  }, [title, kind]);
}

/** Whether a page of the server's can be opened now. */
export const isOutOfReach = (to: string) => server.isAway || to.startsWith("/phone/");

/**
 * A link to a page of the server's, dimmed while that is out of reach. With `instead`, the phone
 * has a page that will do.
 */
export function ServerLink({
  to,
  instead,
  class: kind = "button",
  children,
}: {
  to: string;
  instead?: string;
  class?: string;
  children: ComponentChildren;
}) {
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

/** Goes under a group of dimmed links. */
export function WhyDimmed({ to = "" }: { to?: string }) {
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

export async function speakInstead(code: string) {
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

/** `back` is the address of the match or the game that the page belongs to. With no `heading`, the page draws its own. */
export function Frame({
  title,
  heading = true,
  back,
  kind = "",
  width = "",
  children,
}: {
  title: string;
  heading?: boolean;
  back?: string;
  kind?: string;
  width?: string;
  children: ComponentChildren;
}) {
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
