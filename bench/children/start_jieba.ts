import { dict, Jieba } from "../../tools/jieba.ts";

Jieba.withDict(dict).cut("有意见分歧", true);
