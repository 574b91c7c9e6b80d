import { Jieba } from "npm:@node-rs/jieba@2.0.3";
import { dict } from "npm:@node-rs/jieba@2.0.3/dict.js";

Jieba.withDict(dict).cut("有意见分歧", true);
