import RuleSetPicker from '../rules/RuleSetPicker';

export default function FindingsPanel() {
  return <RuleSetPicker />;
}
