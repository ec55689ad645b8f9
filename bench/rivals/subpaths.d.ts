// Its documented subpaths are folders, which Node cannot import from a module.
declare module 'boardgame.io/dist/cjs/client.js' {
  export * from 'boardgame.io/client';
}
declare module 'boardgame.io/dist/cjs/multiplayer.js' {
  export * from 'boardgame.io/multiplayer';
}
declare module 'boardgame.io/dist/cjs/server.js' {
  export * from 'boardgame.io/server';
}
