/** Names pages or slides by their rising numbers: "page 2", or "pages 2-4, 7". */
export function numbered(noun: string, numbers: readonly number[]): string {
  const firsts = numbers.filter((number, i) => numbers[i - 1] !== number - 1);
  const lasts = numbers.filter((number, i) => numbers[i + 1] !== number + 1);
  const ranges = firsts.map((first, i) => first === lasts[i] ? first : `${first}-${lasts[i]}`);
  return `${noun}${numbers.length === 1 ? "" : "s"} ${ranges.join(", ")}`;
}
