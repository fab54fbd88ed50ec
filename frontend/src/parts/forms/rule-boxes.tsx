// The part of a form that sets a match's rules: the stake, a choice of presets (named sets of
// rules), and a box for each house rule. `reference` has the server's description of all these.
//
// `form.box` gives the props that tie an input to one of the form's values, and `form.choice` those
// for a radio button, or with `true` for a checkbox. `FaultText` shows a value's error, if any.

import type { RuleKind } from "../../browser/reference.ts";
import { reference } from "../../browser/reference.ts";
import type { Rules } from "../../scoring/match.ts";
import { _ } from "../../wording/language.ts";
import type { Form } from "./form.tsx";
import { FaultText, Select } from "./form.tsx";
import {
  NO_MONEY,
  differing,
  houseRuleValues,
  houseRules,
  presetOf,
  ruleInWords,
  stakesIn,
} from "./rules.ts";

/** What the stake means, in its own amounts once one is typed. */
function stakeInWords({ values }: Form) {
  const [one, two, three] = [1, 2, 3].map((times) => stakesIn(values, times));
  if (!one)
    return _(
      "Only if you play for money. Second place pays one stake, third two and fourth three.",
    );
  const figures = { one, two, three };
  return _("Second place pays the winner %(one)s, third %(two)s and fourth %(three)s.", figures);
}

/** The boxes for the stake and its currency. */
export const Stake = ({ form }: { form: Form }) => (
  <div class="stake">
    <label for="stake">{_("Stake")}</label>
    <input {...form.box("stake")} inputmode="numeric" autocomplete="off" placeholder={_("none")} />
    <label for="currency">{_("Currency")}</label>
    <input {...form.box("currency")} list="currencies" autocomplete="off" placeholder={_("none")} />
    <datalist id="currencies">
      {reference.currencies.map((sign) => (
        <option value={sign} />
      ))}
    </datalist>
    <FaultText form={form} of={/^(stake|currency)$/} />
    <p class="hint">{stakeInWords(form)}</p>
  </div>
);

/**
 * One house rule. A rule that takes a number has a box, and one that takes words has a list. One
 * that takes either a number or a word has a box, and a checkbox for the word.
 */
function Rule({ form, kind }: { form: Form; kind: RuleKind }) {
  const { key, label, example, range, inTenths, words } = kind;
  const box = form.box(key);
  const [word, wordLabel] = words[0] ?? [];
  return (
    <div class="rule">
      <label for={key}>{label}</label>
      {range ? (
        <input
          {...box}
          value={box.value === word ? "" : box.value}
          inputmode={inTenths ? "decimal" : "numeric"}
          autocomplete="off"
        />
      ) : (
        <Select form={form} name={key}>
          {words.map(([value, text]) => (
            <option value={`${value}`}>{text}</option>
          ))}
        </Select>
      )}
      {range && word && (
        <label class="choice">
          <input {...form.choice(key, `${word}`, true)} /> {wordLabel}
        </label>
      )}
      <FaultText form={form} of={key} />
      <p class="hint">{example}</p>
    </div>
  );
}

type RuleBoxesProps = {
  form: Form;
  /**
   * The last rules used, or the match's. They are offered beside the presets, unless they are one.
   */
  own: Rules;
  ownLabel: string;
  /** Whether the section "House rules" starts unfolded. */
  isOpen?: boolean;
};

/** The presets, and under them every house rule. Choosing a preset fills in all the rules. */
export function RuleBoxes({ form, own, ownLabel, isOpen }: RuleBoxesProps) {
  // A gist is the small print beside a preset. For `own`, it lists what is not standard.
  const gist = differing(reference.presets.standard.rules, { ...own, ...NO_MONEY })
    .map((kind) => `${kind.label}: ${ruleInWords(kind, own)}`)
    .join(" · ");
  // `presetOf` gives "own" for rules that are no preset's.
  const offered = {
    ...(presetOf(own) === "own" && { own: { label: ownLabel, gist, rules: own } }),
    ...reference.presets,
  };
  // `qualify` is how many players go through from a tournament's table. Other matches have no use
  // for it, so its box is shown only if it has a value.
  const kinds = houseRules().filter(
    ({ key }) => key !== "qualify" || own.qualify || form.values[key],
  );
  const boxes = (some: RuleKind[]) => some.map((kind) => <Rule form={form} kind={kind} />);
  return (
    <>
      <fieldset>
        <legend>{_("Rules")}</legend>
        {Object.entries(offered).map(([name, { label, gist, rules }]) => (
          <label class="choice" key={name}>
            <input
              {...form.choice("preset", name)}
              onChange={() => form.set(houseRuleValues(rules))}
            />
            <span>
              <b>{label}</b> <small>{gist}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <details open={isOpen}>
        <summary>{_("House rules")}</summary>
        {boxes(reference.mostChanged.flatMap((key) => kinds.filter((kind) => kind.key === key)))}
        <details>
          <summary>{_("More rules")}</summary>
          {boxes(kinds.filter(({ key }) => !reference.mostChanged.includes(key)))}
        </details>
      </details>
    </>
  );
}
