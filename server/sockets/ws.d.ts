import 'ws';

// ws exports its framer, which Socket.IO also uses, but its types leave it out.
declare module 'ws' {
  export const Sender: {
    frame(text: string, options: { fin: boolean; opcode: number; mask: boolean }): Buffer[];
  };
}
