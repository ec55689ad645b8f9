import { Decoder, Encoder } from 'socket.io-parser';

/** Adds an acknowledgement's number to its event's arguments, so that a `Line` can send the answer. */
class NumberingDecoder extends Decoder {
  constructor() {
    super();
    this.on('decoded', ({ id, data }) => {
      if (id !== undefined && Array.isArray(data)) data.push(id);
    });
  }
}

/** Socket.IO's usual wire format. */
export const parser = { Encoder, Decoder: NumberingDecoder };
