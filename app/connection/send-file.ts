const NO_ANSWER = 'The upload did not get through. Check your connection and try again.';

interface Sending<Answer> {
  headers?: Readonly<Record<string, string>>;
  /** From 0 to 1. */
  onProgress: (sent: number) => void;
  onRefusal: (reason: string, status: number) => void;
  onAnswer: (answer: Answer) => void;
}

/** Posts a file. Unlike fetch, this tells of its progress, and does so over plain http. */
export function sendFile<Answer extends { id: string }>(
  url: string,
  file: File,
  { headers = {}, onProgress, onRefusal, onAnswer }: Sending<Answer>,
): XMLHttpRequest {
  const request = new XMLHttpRequest();
  request.open('POST', url);
  request.responseType = 'json';
  for (const [header, value] of Object.entries(headers)) request.setRequestHeader(header, value);
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  request.onerror = () => onRefusal(NO_ANSWER, 0);
  request.onload = () => {
    const answer: Answer | { error: string } | null = request.response;
    if (answer && 'id' in answer) onAnswer(answer);
    else onRefusal(answer?.error ?? NO_ANSWER, request.status);
  };
  onProgress(0);
  request.send(file);
  return request;
}
