import { cut } from "../../segment.ts";

cut("有意见分歧");
