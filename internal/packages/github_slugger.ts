export { default as GithubSlugger, slug } from "npm:github-slugger@^2.0.0";
