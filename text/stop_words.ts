// Function words: they hold a sentence together and say nothing of its subject.

const ENGLISH = `a about above across after again against all almost along already also although always am among an and
  another any anyone anything are aren't around as at be became because become becomes been before being below between
  both but by can can't cannot could couldn't did didn't do does doesn't doing don't done down during each either else
  enough etc even ever every few for from further had hadn't has hasn't have haven't having he he'd he'll he's hence her
  here hers herself him himself his how however i i'd i'll i'm i've if in indeed into is isn't it it's its itself just
  least less let's many may me might more moreover most much must my myself neither no nor not now of off often on once
  only onto or other others otherwise ought our ours ourselves out over own per perhaps quite rather same several shall
  she she'd she'll she's should shouldn't since so some someone something still such than that that's the their theirs
  them themselves then there there's thereby therefore these they they'd they'll they're they've this those though
  through throughout thus to too toward towards under until up upon us very via was wasn't we we'd we'll we're we've
  were weren't what what's whatever when where whereas whether which while who who's whom whose why will with within
  without won't would wouldn't yet you you'd you'll you're you've your yours yourself e.g i.e vs`;

const CHINESE =
  `的 地 得 了 着 过 之 所 吗 呢 吧 啊 呀 嘛 哦 啦 么 是 在 有 和 与 及 或 而 并 且 但 也 都 就 还 又 很 太 更 最 才
  把 被 让 给 对 从 向 于 以 为 由 等 个 这 那 哪 该 其 此 我 你 您 他 她 它 谁 啥 会 要 能 不 没 我们 你们 他们 她们 它们 咱们
  自己 这个 那个 哪个 这些 那些 哪些 这样 那样 这种 那种 这里 那里 哪里 这么 那么 什么 怎么 怎样 怎么样 怎么办 如何 为什么 为何
  多少 是否 能否 以及 或者 并且 而且 但是 可是 不过 然而 因为 所以 因此 如果 虽然 即使 然后 于是 还是 就是 只是 还有 对于 关于
  由于 为了 可以 已经 没有 一些 一下 的话 请问`;

export const STOP_WORDS: readonly string[] = `${ENGLISH} ${CHINESE}`.split(/\s+/);
