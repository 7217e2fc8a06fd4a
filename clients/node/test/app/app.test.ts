// One process for all, so that they share a browser and its first visits, which are slow.

import "./dice.js";
import "./review.js";
import "./words.js";
import "./keeping.js";
