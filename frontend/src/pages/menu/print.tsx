// The page "Print options" of a match.
//
// `about.menu` is what the server has told of the match, if anything. Its `fontNotice` warns of
// letters that the server's PDF has no font for. Its `blankSheet` is the address of an empty score
// sheet with the match's names and rules.

import { Frame, WhyDimmed } from "../../parts/frame.tsx";
import { Page, ServerPage } from "../../parts/items.tsx";
import { PrintButton } from "../../parts/match-links.tsx";
import type { Opened } from "../../parts/opening.tsx";
import { _ } from "../../wording/language.ts";

export const Print = ({ match: { about }, address }: Opened) => (
  <Frame title={_("Print options")} back={address}>
    <div class="actions">
      <PrintButton address={address} kind="button primary" />
    </div>
    {about.menu?.fontNotice && (
      <p class="notice">
        {about.menu.fontNotice} {_("The browser’s own printing has more fonts.")}
      </p>
    )}
    <div class="menu">
      <ServerPage
        icon="print"
        label={_("Print on Letter paper")}
        to={`${address}/sheet.pdf?paper=letter`}
      />
      <Page icon="print" label={_("Print from the browser")} to={`${address}/sheet`} />
      <ServerPage icon="picture" label={_("The sheet as a picture")} to={`${address}/picture`} />
      <ServerPage icon="page" label={_("A blank sheet")} to={about.menu?.blankSheet ?? "/blank"} />
    </div>
    <WhyDimmed to={address} />
  </Frame>
);
