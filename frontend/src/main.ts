// The one script that every page loads.

import { startIfSupported } from "./app/start.ts";

startIfSupported();
