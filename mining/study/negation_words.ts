// The words that turn what follows into its opposite, and those that may stand between.

/** Each way to deny, and the forms that it is written in. 不太干净 and "wasn't clean" count as 不干净 and "not clean". */
const DENIALS: Record<string, string> = {
  不:
    "不 不太 不很 不怎么 不那么 并不 毫不 绝不 决不 从不 也不 都不 还不 很不 太不 极不 一点也不 一点都不 从来不 永不 不再 不甚 不咋",
  不是: "不是 并不是 并非 绝非 算不上 谈不上 称不上 说不上",
  不够: "不够",
  不算: "不算",
  不会: "不会 绝不会 决不会 不太会 不可能",
  不该: "不该 不应 不应该",
  不一定: "不一定 未必 不见得",
  不能: "不能 无法 没法 不可以 不太能",
  不要: "不要",
  不用: "不用 无需 不必",
  没有: "没有 没 没什么 没啥 并没有 并未 从没 从未 尚未 还没 都还没 未 毫无 并无",
  // The dictionary has these as single words.
  没有洗: "没洗 未洗",
  无: "无",
  not:
    `not neither nor cannot isn't aren't wasn't weren't don't doesn't didn't can't couldn't won't wouldn't shouldn't hasn't haven't
    hadn't ain't isnt wasnt werent dont doesnt didnt couldnt wouldnt`,
  never: "never",
  no: "no",
  without: "without",
};

/** What is denied by these is a thing, and is still what the text is about: 没有早餐 speaks of 早餐. */
export const DENIALS_OF_THINGS: readonly string[] = ["没有", "无", "不是", "no", "without"];

/** After one of these, any denial is plain 不: 不是很干净 and 没那么干净 are 不干净. */
export const DEGREES: readonly string[] = "很 太 那么 这么 怎么 特别 十分 非常 够".split(" ");
export const PLAIN_DENIAL = "不";
/** A degree only before an adjective: 不大方便 is 不方便, and 房间不大 is about size. */
export const DEGREE_OR_SIZE = "大";

/** These change nothing in a denial. */
export const FILLERS: readonly string[] =
  `是 有 再 什么 啥 任何 一点 觉得 感觉 感到 令人 a an the very so too that as at all any
  be been even really quite particularly especially exactly terribly overly entirely always much seem feel`.split(
    /\s+/,
  );

/** These have the stems of fillers, and are none: "not terribly good" denies "good", and "not a terrible film" does not. */
export const LOOKALIKES: ReadonlySet<string> = new Set("terrible particular entire exact evening evenings".split(" "));

/** Each form, with its denial. */
export const DENIAL_FORMS: readonly (readonly [form: string, denial: string])[] = Object.entries(DENIALS)
  .flatMap(([denial, forms]) => forms.split(/\s+/).map((form) => [form, denial] as const));
