// Dates each press `sessionStorage.pause` milliseconds after the last, however soon a test makes it. The
// page then meets a person who takes their time, or who taps twice, on a machine of any speed.
(() => {
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  let lead = 0;
  const date = (event) => {
    const time = Number(sessionStorage.pressedAt ?? 0) + Number(sessionStorage.pause ?? 5000);
    sessionStorage.pressedAt = time;
    lead = time - performance.timeOrigin - real.call(event);
  };
  addEventListener("pointerdown", date, { capture: true });
  Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    get() {
      return real.call(this) + lead;
    },
  });
})();
