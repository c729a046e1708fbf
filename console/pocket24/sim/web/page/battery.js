// The control for the modelled battery. It shows only if the console has a gauge.

const control = document.getElementById("battery");
const [percent, charging] = control.querySelectorAll("input");
const reading = control.querySelector("output");

/** `set` takes the words of the headless line `battery`. */
export function listenToBattery(set) {
  percent.addEventListener("input", showReading);
  control.addEventListener("change", () => {
    set(charging.checked ? `${percent.value} charging` : percent.value);
  });
  // After a click, the arrows must move in the console's menus again, and not along the slider.
  control.addEventListener("click", ({ detail }) => {
    if (detail) setTimeout(() => document.activeElement?.blur());
  });
}

export function showBattery(battery) {
  control.hidden = !battery;
  if (!battery) return;
  percent.value = battery.percent;
  charging.checked = battery.charging;
  showReading();
}

function showReading() {
  reading.value = `${percent.value} %`;
}
