/** A year-first date in the form that filters and sorting need. Other text stays as it is. */
export function normalizeDate(text: string): string {
  return text.replace(
    /^(\d{4})\/(\d\d?)\/(\d\d?)(?= |$)/,
    (_, year, month, day) => `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`,
  );
}
