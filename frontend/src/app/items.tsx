// The rows of a menu.

/** @import {IconName} from "./frame.jsx" */
import { Icon, ServerLink } from "./frame.jsx";
import { href } from "./navigation.js";

/** @typedef {{icon: IconName, label: string}} Item */

/** @param {Item} props */
const Inside = ({ icon, label }) => (
  <>
    <Icon name={icon} />
    <span>{label}</span>
  </>
);

/** @param {Item & {to: string}} props */
export const Page = ({ to, ...item }) => (
  <a class="button" href={href(to)}>
    <Inside {...item} />
  </a>
);

/** @param {Item & {to: string, instead?: string}} props */
export const ServerPage = ({ to, instead, ...item }) => (
  <ServerLink to={to} instead={instead}>
    <Inside {...item} />
  </ServerLink>
);

/** @param {Item & {does: () => unknown, kind?: string}} props */
export const Action = ({ does, kind, ...item }) => (
  <button class={kind} onClick={does}>
    <Inside {...item} />
  </button>
);
