// The modules that have a twin in Python. The tests in tests/browser load them by these names.

import * as scoringMatch from "../src/scoring/match.ts";
import * as scoringResult from "../src/scoring/result.ts";
import * as scoringEditing from "../src/scoring/editing.ts";
import * as scoringNotation from "../src/scoring/notation.ts";
import * as scoringText from "../src/scoring/text.ts";
import * as scoringVersions from "../src/scoring/versions.ts";
import * as formsUnnamed from "../src/parts/forms/unnamed.ts";
import * as cardsBots from "../src/cards/bots.ts";
import * as cardsDeal from "../src/cards/deal.ts";
import * as cardsWords from "../src/cards/words.ts";
import * as eveningAccount from "../src/events/account.ts";
import * as eveningChanges from "../src/events/changes.ts";

export default {
  "scoring/match": scoringMatch,
  "scoring/result": scoringResult,
  "scoring/editing": scoringEditing,
  "scoring/notation": scoringNotation,
  "scoring/text": scoringText,
  "scoring/versions": scoringVersions,
  "forms/unnamed": formsUnnamed,
  "cards/bots": cardsBots,
  "cards/deal": cardsDeal,
  "cards/words": cardsWords,
  "evening/account": eveningAccount,
  "evening/changes": eveningChanges,
};
