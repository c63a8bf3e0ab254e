// Conveniences only: every page and form works without them.
"use strict";

const REFRESH_MILLISECONDS = 2000;
const TYPING_PAUSE_MILLISECONDS = 400;
const REPEAT_MILLISECONDS = 1500;
const each = (selector, action) => document.querySelectorAll(selector).forEach(action);

// As the server counts: a word has a letter or a digit.
const countWords = (text) => text.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;

each("[data-most-words]", (box) => {
  const output = document.querySelector(`output[for="${box.id}"]`);
  const show = () => {
    output.value = countWords(box.value);
    output.parentElement.classList.toggle("error", Number(output.value) > Number(box.dataset.mostWords));
  };
  box.addEventListener("input", show);
  show();
});

each("[data-ticks-all]", (all) => {
  all.parentElement.hidden = false;
  all.addEventListener("change", () => {
    each(`[name="${all.dataset.ticksAll}"]`, (box) => (box.checked = all.checked && !("singly" in box.dataset)));
  });
});

// The gateway would refuse a very large upload with no page of ours.
each("[data-most-bytes]", (input) => {
  input.form.addEventListener("submit", (event) => {
    const tooLarge = input.files[0]?.size > Number(input.dataset.mostBytes);
    input.setCustomValidity(tooLarge ? input.dataset.tooLarge : "");
    if (!input.reportValidity()) event.preventDefault();
  });
});

// The server acts once on a double click too, but the browser would show its second answer.
let lastSent = {};
document.addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  const isRepeat = event.submitter === lastSent.button && event.timeStamp - lastSent.at < REPEAT_MILLISECONDS;
  if (isRepeat) event.preventDefault();
  else lastSent = { button: event.submitter, at: event.timeStamp };
});

each("[data-copies]", (button) => {
  button.hidden = false;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(document.getElementById(button.dataset.copies).textContent);
    button.textContent = button.dataset.done;
  });
});

each("[data-back]", (button) => {
  button.hidden = history.length < 2;
  button.addEventListener("click", () => history.back());
});

function keepFresh(region) {
  setTimeout(async () => {
    const answer = await fetch(region.dataset.live).catch(() => null);
    if (!answer?.ok) return keepFresh(region);
    const fresh = new DOMParser().parseFromString(await answer.text(), "text/html").getElementById(region.id);
    if (!fresh) return location.reload();
    region.replaceWith(fresh);
    if (fresh.dataset.live) keepFresh(fresh);
  }, REFRESH_MILLISECONDS);
}

each("[data-live]", keepFresh);

each("[data-sample]", (aside) => {
  const [form, button] = [aside.closest("form"), aside.querySelector("button")];
  let latest = 0;
  let pause;
  const show = async (writer) => {
    const turn = ++latest;
    const body = new URLSearchParams([...new FormData(form), ["writer", writer]]);
    const answer = await fetch(aside.dataset.sample, writer ? { method: "POST", body } : {}).catch(() => null);
    const page = answer && new DOMParser().parseFromString(await answer.text(), "text/html");
    const fresh = page?.getElementById("sample");
    if (fresh && turn === latest) document.getElementById("sample").replaceWith(fresh);
  };
  form.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(show, TYPING_PAUSE_MILLISECONDS, "template");
  });
  if (button) button.hidden = false;
  button?.addEventListener("click", async () => {
    clearTimeout(pause);
    button.disabled = true;
    await show("model");
    button.disabled = false;
  });
  show(form.querySelector("fieldset").disabled ? "" : "template");
});
