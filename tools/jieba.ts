// @node-rs/jieba: the source of the bundled dictionary, and a peer in the benchmarks.
export { Jieba } from "npm:@node-rs/jieba@2.0.3";
export { dict } from "npm:@node-rs/jieba@2.0.3/dict.js";
