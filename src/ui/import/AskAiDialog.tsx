import { Dialog, type DialogProps } from '../kit/Dialog';

export default function AskAiDialog({ onClose }: DialogProps) {
  return (
    <Dialog title="Ask an AI" onClose={onClose}>
      {null}
    </Dialog>
  );
}
