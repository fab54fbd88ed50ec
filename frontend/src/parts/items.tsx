// The rows of a menu, each with an icon and a label.

import type { IconName } from "./frame.tsx";
import { Icon, ServerLink } from "./frame.tsx";
import { href } from "./navigation.ts";

export type Item = { icon: IconName; label: string };

const Inside = ({ icon, label }: Item) => (
  <>
    <Icon name={icon} />
    <span>{label}</span>
  </>
);

/** A row that opens one of the app's own pages. */
export const Page = ({ to, ...item }: Item & { to: string }) => (
  <a class="button" href={href(to)}>
    <Inside {...item} />
  </a>
);

/**
 * A row that opens a page of the server's. While the server is out of reach, it opens `instead`, or
 * is dimmed if there is no such page.
 */
export const ServerPage = ({ to, instead, ...item }: Item & { to: string; instead?: string }) => (
  <ServerLink to={to} instead={instead}>
    <Inside {...item} />
  </ServerLink>
);

/** A row that calls `does`. `kind` is a class for its button, such as "danger". */
export const Action = ({ does, kind, ...item }: Item & { does: () => unknown; kind?: string }) => (
  <button class={kind} onClick={does}>
    <Inside {...item} />
  </button>
);
