// The modules that have a twin in Python. The tests in tests/browser load them by these names.

import * as scoringMatch from "../src/scoring/match.js";
import * as scoringResult from "../src/scoring/result.js";
import * as scoringEditing from "../src/scoring/editing.js";
import * as scoringText from "../src/scoring/text.js";
import * as scoringVersions from "../src/scoring/versions.js";
import * as formsUnnamed from "../src/forms/unnamed.js";
import * as cardsBots from "../src/cards/bots.js";
import * as cardsDeal from "../src/cards/deal.js";
import * as cardsWords from "../src/cards/words.js";
import * as eveningAccount from "../src/evening/account.js";
import * as eveningChanges from "../src/evening/changes.js";
import * as gridTally from "../src/grid/tally.js";

export default {
  "scoring/match": scoringMatch,
  "scoring/result": scoringResult,
  "scoring/editing": scoringEditing,
  "scoring/text": scoringText,
  "scoring/versions": scoringVersions,
  "forms/unnamed": formsUnnamed,
  "cards/bots": cardsBots,
  "cards/deal": cardsDeal,
  "cards/words": cardsWords,
  "evening/account": eveningAccount,
  "evening/changes": eveningChanges,
  "grid/tally": gridTally,
};
