import { cut } from "../../mod.ts";

cut("有意见分歧");
