// Dropping files anywhere on the page, and refusing what is too large before it is sent.
const form = document.querySelector("#upload");
const [zone, button, refusal] = [".drop", ".primary", "#refusal"].map((part) => form.querySelector(part));
const label = button.textContent;

function refuse(message) {
  refusal.textContent = message;
  refusal.hidden = !message;
}

function fits() {
  const files = [...form.work.files];
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  refuse(bytes > Number(form.dataset.bytes) || files.length > Number(form.dataset.files) ? form.dataset.tooLarge : "");
  return refusal.hidden;
}

addEventListener("dragover", (event) => {
  event.preventDefault();
  zone.classList.add("over");
});
addEventListener("dragleave", () => zone.classList.remove("over"));
addEventListener("drop", (event) => {
  event.preventDefault();
  zone.classList.remove("over");
  if ([...event.dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory)) {
    refuse("That is a folder: zip it, and drop the zip.");
  } else if (event.dataTransfer.files.length) {
    form.work.files = event.dataTransfer.files;
    fits();
  }
});
form.work.addEventListener("change", fits);
form.addEventListener("submit", (event) => {
  if (!fits()) return event.preventDefault();
  button.disabled = true;
  button.textContent = "Uploading…";
});
addEventListener("pageshow", () => {
  button.disabled = false;
  button.textContent = label;
});
