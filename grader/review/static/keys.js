// Marking from the keyboard. The points field has the focus and takes only numbers, so letters are free as commands.
// Letters that turn out to be words go into the comment instead.
const form = document.querySelector("#mark");
const { points, comment } = form.elements;
const work = document.querySelector("#work");
const WITHIN_A_WORD = 400; // milliseconds between two letters
let saving = false;
let typingPoints = false;
let lastCommand = null;

function focusPoints() {
  typingPoints = false;
  points.focus({ preventScroll: true });
  points.select();
}

function fill(given, text) {
  points.value = given;
  comment.value = text;
  form.dispatchEvent(new Event("input"));
}

const offered = [...form.querySelectorAll(".reuse button")];
for (const button of offered) {
  button.addEventListener("click", () => {
    // Another offered comment is replaced. One's own words stay.
    const own = offered.reduce((text, other) => (text === other.dataset.comment ? "" : text), comment.value.trim());
    const wanted = button.dataset.comment;
    fill(button.dataset.points, own.includes(wanted) ? own : `${own}\n${wanted}`.trim());
    focusPoints();
  });
}

function toggleWork() {
  work.open = !work.open;
  work.scrollIntoView({ block: "nearest" });
}

// A link to a file must show it, even while the frame is folded away.
document.querySelectorAll('[target="work"]').forEach((link) => link.addEventListener("click", () => (work.open = true)));

function write(start) {
  comment.focus();
  fill(points.value, comment.value + (comment.value && !/\s$/.test(comment.value) ? " " : "") + start);
  comment.setSelectionRange(comment.value.length, comment.value.length);
}

function takeLetter(event, previous) {
  const key = event.key.toLowerCase();
  const control = key === "w" ? work : document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (previous && event.timeStamp - previous.time < WITHIN_A_WORD && key !== "c" && key !== previous.letter) {
    previous.undo();
    write(previous.letter + event.key);
  } else if (event.key === "c") {
    write("");
  } else if (typingPoints || !control) {
    write(event.key);
  } else {
    const before = [points.value, comment.value];
    const undo = control === work ? toggleWork : () => fill(...before);
    control === work ? toggleWork() : control.click();
    lastCommand = { letter: event.key, time: event.timeStamp, undo };
  }
}

document.addEventListener("keydown", (event) => {
  if (event.isComposing || event.altKey) return;
  if (event.target === comment) {
    if (event.key === "Escape") focusPoints();
    if (event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      form.requestSubmit();
    }
    return;
  }
  if (event.ctrlKey || event.metaKey || [...event.key].length > 1) return;
  const previous = lastCommand;
  lastCommand = null;
  if (/\p{L}/u.test(event.key)) {
    event.preventDefault();
    takeLetter(event, previous);
  } else if (/[0-9.,]/.test(event.key)) {
    if (event.target !== points) focusPoints();
    typingPoints = true;
  } else if (event.key === " " && event.target === points) {
    event.preventDefault();
    const wasWord = previous && event.timeStamp - previous.time < WITHIN_A_WORD; // such as "a" or "I"
    if (wasWord) previous.undo();
    write(wasWord ? `${previous.letter} ` : "");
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
