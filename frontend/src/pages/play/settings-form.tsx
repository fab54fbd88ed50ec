// The controls for the table's speed and its sounds, which hold for every game on this phone.

import { redraw } from "../../browser/page.ts";
import { store } from "../../browser/store.ts";
import { _ } from "../../wording/language.ts";
import { hasSound, sound, speed } from "./settings.ts";

export function Settings() {
  const speeds = { slow: _("Slow"), normal: _("Normal"), fast: _("Fast"), instant: _("At once") };
  function toggleSound() {
    store.set("sound", { isOn: !hasSound() });
    sound("card");
    redraw();
  }
  return (
    <>
      <div class="field">
        <label for="speed">{_("Speed")}</label>
        <select
          id="speed"
          value={speed()}
          onChange={({ currentTarget: { value } }) => store.set("speed", { name: value })}
        >
          {Object.entries(speeds).map(([name, label]) => (
            <option value={name}>{label}</option>
          ))}
        </select>
      </div>
      <label class="choice">
        <input type="checkbox" checked={hasSound()} onChange={toggleSound} /> {_("Sounds")}
      </label>
    </>
  );
}
