// In the worked example, a tapped score is explained. Changing it is one tap further.

/** @import {Result} from "../scoring/result.js" */
import { fill, h } from "../common/dom.js";
import { $ } from "../morph.js";
import { _, showPoints } from "../wording/language.js";
import { explain } from "../wording/scores.js";

export class Explanation {
  constructor() {
    /** It opens on a score with overtricks, which is the one that needs explaining. */
    this.cell = { round: 2, seat: 1 };
  }

  /** @param {Result} result */
  score(result) {
    return result.rounds[this.cell.round - 1]?.scores?.[this.cell.seat];
  }

  /** @param {Element} target @param {Result} result @returns {boolean} Whether it is a score. */
  choose(target, result) {
    const cell = target.closest("tbody .cell")?.closest("td");
    const [round, seat] = [Number(cell?.parentElement?.dataset.round), Number(cell?.cellIndex) - 1];
    const isScore = Boolean(result.rounds[round - 1]?.scores);
    if (isScore) this.cell = { round, seat };
    return isScore;
  }

  /** @param {Result} result @param {boolean} isShown @param {boolean} mayEdit */
  draw(result, isShown, mayEdit) {
    const [{ round, seat }, score] = [this.cell, isShown && this.score(result)];
    $("explanation").hidden = !score;
    for (const cell of document.querySelectorAll(".explains")) cell.classList.remove("explains");
    if (!score) return;
    document.querySelectorAll(`[data-round="${round}"] td`)[seat].classList.add("explains");
    const name = h("b", {}, h("bdi", {}, result.match.players[seat]));
    const reckoning = ` ${explain(result.match.rules, score)} = `;
    const words = h(
      "p",
      {},
      name,
      reckoning,
      h("b", {}, showPoints(score.points)),
      h("small", {}, _("Tap any score to see why.")),
    );
    fill(
      "explanation",
      words,
      mayEdit && h("button", { type: "button", id: "change-explained" }, _("Change it")),
    );
  }
}
