// The offline site's page runs this first, so that Python starts while the other scripts load.

import { startFirst } from "../engine/workers.js";

startFirst();
