// An empty script, to show what starting Deno costs.
