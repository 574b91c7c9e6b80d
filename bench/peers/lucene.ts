import { execute, ROOT, type Setup } from "../setup.ts";

/** Runs one of the Java programs beside this file, which prints a list of numbers. */
export function lucene({ opensearch, scratch }: Setup, program: string, ...args: string[]): number[] {
  const classes = `${opensearch}/libexec/opensearch/lib/*`;
  const java = [
    "-Xmx4g",
    "--add-modules",
    "jdk.incubator.vector",
    "-cp",
    classes,
    `${ROOT}bench/peers/${program}.java`,
  ];
  return JSON.parse(execute(`${opensearch}/lib/jvm/bin/java`, [...java, ...args], { cwd: scratch }));
}
