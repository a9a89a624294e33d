import { type DragEvent, useRef } from "react";
import { Button, type Look } from "../../ui/index.ts";
import { complain } from "../commands/action.ts";

export interface ChosenFile {
  name: string;
  bytes: Uint8Array;
}

type OnFile = (file: ChosenFile) => void;

function read(file: File | undefined, onFile: OnFile): void {
  file?.arrayBuffer().then((buffer) => onFile({ name: file.name, bytes: new Uint8Array(buffer) }), complain);
}

export function FileButton({ onFile, children, ...look }: Look & { onFile: OnFile; children: string }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" {...look} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          read(target.files?.[0], onFile);
          // So that the same file, put right, can be chosen again.
          target.value = "";
        }}
      />
    </>
  );
}

/** Spread over an element that takes a dropped file. */
export const dropTarget = (onFile: OnFile) => ({
  onDragOver: (event: DragEvent) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
  onDrop(event: DragEvent) {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    read(event.dataTransfer.files[0], onFile);
  },
});
