import { assertAlmostEquals, assertEquals } from "@std/assert";
import fc from "npm:fast-check@^4.0.0";
import { fileURLToPath } from "node:url";
import { createPipeline } from "../../mod.ts";
import { seededRandom } from "../../internal/random.ts";

export { fc };
export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** A seeded property test. */
export function holds(runs, ...parts) {
  fc.assert(fc.property(...parts), { seed: 20270102, numRuns: runs });
}

export const ids = (hits) => hits.map(({ id }) => id);

/** A pipeline whose documents are known as "1", "2", … */
export function pipelineOf(texts, options) {
  return createPipeline(options).add(texts.map((text, i) => ({ id: i + 1, text })));
}

export const VERBATIM = { segmenter: "whitespace", terms: "verbatim" };

export function assertClose(actual, expected, tolerance) {
  assertEquals(actual.length, expected.length);
  expected.forEach((value, i) => assertAlmostEquals(actual[i], value, tolerance, `at ${i}`));
}

/** Texts of words `w0`, `w1`, … whose frequencies fall off as real ones do. */
export function randomTexts(seed, count, vocabulary, longest) {
  const random = seededRandom(seed);
  const word = () => `w${Math.floor(vocabulary ** random()) - 1}`;
  return Array.from(
    { length: count },
    () => Array.from({ length: 1 + Math.floor(longest * random() ** 2) }, word).join(" "),
  );
}

export const SUBJECTS = {
  水果: "苹果 新鲜 个头 香甜 果肉 橙子 多汁 果皮",
  酒店: "房间 早餐 前台 入住 床铺 隔音 浴室 电梯",
  书籍: "作者 故事 翻译 印刷 情节 人物 纸张 小说",
  手机: "屏幕 电池 信号 拍照 充电 内存 系统 耳机",
  衣服: "面料 尺码 裤子 合身 颜色 款式 袖子 拉链",
  茶叶: "绿茶 茶汤 冲泡 清香 茶壶 红茶 茶杯 嫩芽",
  玩具: "积木 孩子 拼图 零件 遥控 娃娃 塑料 益智",
  家具: "沙发 安装 木头 抽屉 书桌 结实 螺丝 衣柜",
  运动: "跑步 球拍 鞋底 健身 护膝 瑜伽 哑铃 轻便",
  厨具: "炒锅 菜刀 锋利 锅盖 砧板 油烟 手柄 不锈钢",
};

/** Made-up reviews in ten categories. Most say 不错. */
export function reviews(count) {
  const random = seededRandom(7);
  const labels = Object.keys(SUBJECTS);
  const pick = (words) => words[Math.floor(random() * words.length)];
  return Array.from({ length: count }, (_, i) => {
    const label = labels[i % labels.length];
    const own = SUBJECTS[label].split(" ");
    const parts = [
      pick(own),
      pick(own),
      random() < 0.7 ? "不错" : "一般",
      pick(own),
      pick(own),
      pick(["价格", "快递", "客服", "包装"]),
    ];
    return { id: `r${i}`, label, text: `${parts.join("，")}。` };
  });
}

export async function run(program, args, { input, cwd = ROOT, env } = {}) {
  const piped = { stdin: "piped", stdout: "piped", stderr: "piped" };
  const child = new Deno.Command(program, { args, cwd, env: { NO_COLOR: "1", ...env }, ...piped }).spawn();
  const feeding = new Blob([input ?? ""]).stream().pipeTo(child.stdin).catch(() => {});
  const [{ code, stdout, stderr }] = await Promise.all([child.output(), feeding]);
  return { code, out: new TextDecoder().decode(stdout), err: new TextDecoder().decode(stderr) };
}

export const COMMAND = ["run", "-A", "--quiet", `${ROOT}cli/main.ts`];

/** A test that has a folder of its own, and the command to run in it. */
export function commandTest(name, body) {
  Deno.test(name, async (test) => {
    const folder = Deno.makeTempDirSync();
    const wenmai = (args, options) => run(Deno.execPath(), [...COMMAND, ...args], { cwd: folder, ...options });
    async function json(args, options) {
      const { code, out, err } = await wenmai([...args, "--json"], options);
      assertEquals(code, 0, err);
      return JSON.parse(out);
    }
    /** The one line that a failing command prints. */
    async function failure(args, options) {
      const { code, err } = await wenmai(args, options);
      assertEquals([code, err.trim().split("\n").length], [1, 1], err);
      return err;
    }
    function write(path, content) {
      Deno.mkdirSync(`${folder}/${path}`.replace(/[^/]+$/, ""), { recursive: true });
      Deno.writeFileSync(
        `${folder}/${path}`,
        typeof content === "string" ? new TextEncoder().encode(content) : content,
      );
      return `${folder}/${path}`;
    }
    try {
      await body({ folder, wenmai, json, failure, write, step: test.step });
    } finally {
      Deno.removeSync(folder, { recursive: true });
    }
  });
}

export const jsonLines = (items) => items.map((item) => `${JSON.stringify(item)}\n`).join("");
