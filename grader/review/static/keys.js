// Marking from the keyboard. The points field has the focus and takes only numbers, so letters are free as commands.
const form = document.querySelector("#mark");
const { points, comment } = form.elements;
const work = document.querySelector("#work");
let saving = false;

function focusPoints() {
  points.focus({ preventScroll: true });
  points.select();
}

for (const button of form.querySelectorAll(".reuse button")) {
  button.addEventListener("click", () => {
    points.value = button.dataset.points;
    comment.value = button.dataset.comment;
    focusPoints();
  });
}

function commandFor(key) {
  if (key === "c") return () => comment.focus();
  if (key === "w" && work) return toggleWork;
  const control = document.querySelector(`[data-key="${key}"]`);
  return () => control?.click();
}

function toggleWork() {
  work.open = !work.open;
  (work.open ? work : document.body).scrollIntoView();
}

document.addEventListener("keydown", (event) => {
  if (event.isComposing || event.altKey) return;
  if (event.target === comment) {
    if (event.key === "Escape") focusPoints();
    if (event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      form.requestSubmit();
    }
  } else if (event.ctrlKey || event.metaKey) {
    return;
  } else if (/^[a-z]$/i.test(event.key)) {
    event.preventDefault();
    commandFor(event.key.toLowerCase())();
  } else if (/^[0-9]$/.test(event.key) && event.target !== points) {
    focusPoints();
  }
});

// A held Enter key must not confirm marks that nobody has looked at.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat && !event.shiftKey) {
    event.preventDefault();
    event.stopPropagation();
  }
});

form.addEventListener("submit", (event) => {
  if (saving) event.preventDefault();
  saving = true;
});

window.addEventListener("pageshow", () => {
  saving = false;
});

window.addEventListener("beforeunload", (event) => {
  const edited = [points, comment].some((field) => field.value !== field.defaultValue);
  if (!saving && (edited || "unsaved" in form.dataset)) event.preventDefault();
});

// On a touch screen the focus would raise a keyboard over the answer.
if (!matchMedia("(pointer: coarse)").matches) focusPoints();
