// Undo and Hint, in the bar above a table of bots. A game with friends has neither.

import { Icon } from "../../parts/frame.tsx";
import { _ } from "../../wording/language.ts";
import type { Practising } from "./practising.ts";

export const Helps = ({ sitting }: { sitting: Practising }) => (
  <>
    <button
      class="tool"
      id="undo"
      disabled={sitting.lastOwnMove === undefined}
      onClick={() => sitting.undo()}
    >
      <Icon name="undo" />
      {_("Undo")}
    </button>
    <button class="tool" id="hint" disabled={!sitting.isAtTheTable} onClick={() => sitting.hint()}>
      <Icon name="question" />
      {_("Hint")}
    </button>
  </>
);
