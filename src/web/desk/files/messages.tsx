import type { ReactNode } from "react";
import { counted, Notice, type Tone } from "../../ui/index.ts";

const MOST_SHOWN = 8;

/** What a reader or writer had to say about a file. */
export function Messages(props: { tone: Tone; messages: readonly string[]; children?: ReactNode }) {
  const messages = [...new Set(props.messages)];
  if (messages.length === 0) return null;
  return (
    <Notice tone={props.tone}>
      <div className="stack tight small">
        {messages.slice(0, MOST_SHOWN).map((message) => (
          <p key={message}>{message}</p>
        ))}
        {messages.length > MOST_SHOWN && <p>…and {counted(messages.length - MOST_SHOWN, "other")}.</p>}
        {props.children}
      </div>
    </Notice>
  );
}
