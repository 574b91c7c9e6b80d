// Stands in for the tables of text/ in the engine's script. `wenmai site` puts in the part that a site needs.
export const TRADITIONAL = "{{TRADITIONAL}}";
export const SIMPLIFIED = "{{SIMPLIFIED}}";
export const REGIONAL = "{{REGIONAL}}";
