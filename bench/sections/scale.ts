import { child, header, row, type Setup } from "../setup.ts";

export function run({ data, scratch }: Setup): void {
  header("Articles", "Build, s", "Peak MB", "Save, s", "Load and search, s", "File, MB");
  for (const copies of [1, 10]) {
    row(60_000 * copies, ...Object.values(child("scale", data, String(copies), `${scratch}/scale.wenmai`)));
  }
}
