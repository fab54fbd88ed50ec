// The parts of a match's pages that few visits need. `extras.ts` fetches them on demand.

export { AllExplained, Explanation } from "../../parts/explanation.tsx";
export { Gone } from "./gone.tsx";
export { Clash } from "./clash.tsx";
export { Early, Rival } from "./other-phones.tsx";
export { Closed } from "./closed.tsx";
