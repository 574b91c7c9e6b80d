// The word list is named here alone, so that a report's script can be built without it.
import words from "./words.data.json" with { type: "json" };

export default words;
