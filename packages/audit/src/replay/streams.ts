import {
  type Evidence,
  type Format,
  geminiWorkerTranscripts,
  openTranscript,
  type Transcript,
  workerTranscripts,
} from "@askfirst/transcript";

export interface Stream {
  transcript: Transcript;
  worker?: string;
}

export function openStreams(path: string, format: Format, trustHookAnswers: boolean): [Stream, ...Stream[]] {
  const workers = [...workerTranscripts(path), ...(format.name === "gemini" ? geminiWorkerTranscripts(path) : [])].map(
    ([worker, file]) => ({
      worker,
      transcript: openTranscript(file, { format }),
    }),
  );
  return [{ transcript: openTranscript(path, { format, trustHookAnswers }) }, ...workers];
}

/** The evidence of a conversation and its sub-agents, by time. A stream is read on only when its turn has come. */
export function* interleave(streams: Stream[]): Generator<[Evidence, Stream]> {
  const pending = streams.map((stream) => {
    const reader = stream.transcript.read();
    return { stream, reader, next: reader.next() };
  });
  const timeOf = ({ next }: (typeof pending)[number]) => (next.done ? "~" : (next.value.at ?? ""));
  try {
    for (;;) {
      const first = pending.reduce((earliest, other) => (timeOf(other) < timeOf(earliest) ? other : earliest));
      if (first.next.done) return;
      yield [first.next.value, first.stream];
      first.next = first.reader.next();
    }
  } finally {
    for (const { reader } of pending) reader.return(undefined);
  }
}
