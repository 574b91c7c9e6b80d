import { STOP_WORDS as FUNCTION_WORDS } from "../text/stop_words.ts";

// Search keeps these, since a query may turn on them. In a table of words they are only noise.
const ENGLISH = "one two get gets got go goes went say says said really thing things lot";

/** What is left of HTML in text that was scraped from pages. */
const MARKUP = "br nbsp quot hellip ldquo rdquo lsquo rsquo mdash ndash middot";

const CHINESE =
  `一 到 说 次 上 下 里 中 内 去 来 再 只 些 点 时 后 前 起 出 将 已 曾 却 便 则 即 因 如 若 跟 同 至 每 各 某 另
  挺 真 蛮 较 比 可 像 一个 一次 一点 一种 一直 一样 一定 一起 一切 两个 几个 每个 这次 这家 这本 这款 那次 这是 那是 也是 都是 总是
  比较 非常 特别 十分 相当 真的 真是 实在 确实 有点 有些 觉得 感觉 时候 现在 应该 可能 其他 其它 其中 其实 另外 此外 总之 之后 之前
  以后 以前 只有 只能 只要 就要 就会 不是 不会 不能 不要 不用 不太 不算 不怎么 并不 还要 居然 竟然 反正 而已 之类 等等 大家 任何
  元 块 年 月 日 号 天 位 件 种 条 张 份 家 间 本 款 算 连 均 使 仍 虽 第 来说 总的来说 总体来说 而言 而是 除了 似的 尽管 更加 无论 不管
  不然 不仅 不但 从来 之间 以上 以下 好像 方面 很多 许多 后来 最后 根本 简直 再也`;

/**
 * The words that mining leaves out: the function words that search knows, and light words such as 一, 到, 说 and 次. Bare
 * numbers are left out too. The option `stopWords` adds to this list.
 *
 * ```ts
 * import { STOP_WORDS } from "@wenmai/wenmai";
 *
 * STOP_WORDS.includes("的"); // true
 * ```
 */
export const STOP_WORDS: readonly string[] = Object.freeze([
  ...new Set([...FUNCTION_WORDS, ...`${ENGLISH} ${MARKUP} ${CHINESE}`.split(/\s+/)]),
]);
