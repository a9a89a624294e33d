import { channelOf } from "../../client/live.ts";
import { Button } from "../../ui/index.ts";
import { useDesk } from "../context.ts";
import { useShortcut } from "../shortcut.ts";
import { review } from "./review.tsx";

export function UndoButton() {
  const { id, overview } = useDesk();
  function undo() {
    const revision = Math.max(overview.revision, channelOf(id).state.get().revision);
    review({ type: "undo", revision }, { title: "Undo the last change?", action: "Undo" });
  }
  useShortcut((event) => (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z", undo);
  return (
    <Button icon="undo" aria-keyshortcuts="Control+Z Meta+Z" onClick={undo}>
      Undo
    </Button>
  );
}
