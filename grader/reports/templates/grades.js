const table = document.getElementById("grades");
const body = table.tBodies[0];
const headers = [...table.tHead.rows[0].cells];
const collator = new Intl.Collator(undefined, { numeric: true });

function sortBy(header) {
  const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  headers.forEach((other) => other.removeAttribute("aria-sort"));
  header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  // An empty grade is not a low one: it goes last in both directions.
  const byNumber = (a, b) => isNaN(a) - isNaN(b) || sign * (a - b);
  const byText = (a, b) => sign * collator.compare(a, b);
  const compare = header.classList.contains("number") ? byNumber : byText;
  const text = (row) => row.cells[header.cellIndex].textContent.trim();
  body.append(...[...body.rows].sort((a, b) => compare(text(a), text(b))));
}

for (const header of headers) {
  header.querySelector("button")?.addEventListener("click", () => sortBy(header));
}

const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
document.getElementById("find").addEventListener("input", (event) => {
  const wanted = fold(event.target.value);
  for (const row of body.rows) row.hidden = !fold(row.cells[0].textContent).includes(wanted);
});
