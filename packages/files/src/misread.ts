/** A text as it reads from a file that was saved as Latin-1, for comparing with what such a file holds. */
export const asMisread = (text: string) => text.replace(/[\x80-\xff]/g, "\uFFFD");
