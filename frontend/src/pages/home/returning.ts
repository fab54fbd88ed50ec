// The parts of Home that a first visit to a server does without, so that it starts sooner. They are
// about what the phone has already, or are for the static site, which has no server.

export { saveAll } from "../../parts/files/all-matches.ts";
export { dropOldEvenings } from "../../phone/evenings/stored.ts";
export { listedEvents } from "./events.ts";
export { OpenAFile } from "./open-a-file.tsx";
export { Reminders } from "./safety.tsx";
