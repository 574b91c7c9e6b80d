export const ENGINE: string = "";
export const ASSETS: string = "";
