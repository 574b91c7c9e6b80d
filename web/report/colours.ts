// The colours of clusters and topics. Each is seen on both the light page and the dark one.

const COLOURS = `#3d7bd9 #e8833a #2fa37c #d9536f #8f6bd6 #c4a021 #29a5c2 #c765b5 #7fa63a #a9714b
  #7f9ff0 #f0a07a #66c2a0 #f08fa8 #b79cf0 #8c8a3c #4f8a96 #9c5a8a #5c7a3a #8a8f9c`.split(/\s+/);

export function colourOf(number: number): string {
  return COLOURS[number % COLOURS.length];
}
