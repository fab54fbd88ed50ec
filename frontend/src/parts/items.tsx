// The rows of a menu.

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

export const Page = ({ to, ...item }: Item & { to: string }) => (
  <a class="button" href={href(to)}>
    <Inside {...item} />
  </a>
);

export const ServerPage = ({ to, instead, ...item }: Item & { to: string; instead?: string }) => (
  <ServerLink to={to} instead={instead}>
    <Inside {...item} />
  </ServerLink>
);

export const Action = ({ does, kind, ...item }: Item & { does: () => unknown; kind?: string }) => (
  <button class={kind} onClick={does}>
    <Inside {...item} />
  </button>
);
