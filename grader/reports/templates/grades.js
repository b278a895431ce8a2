const table = document.getElementById("grades");
const body = table.tBodies[0];
const headers = [...table.tHead.rows[0].cells];
const find = document.getElementById("find");
const collator = new Intl.Collator(undefined, { numeric: true });
// Kept with the page's entry in the history, which Back and Reload return to.
const view = { wanted: "", column: null, sign: 1, opened: [], ...history.state };
const remember = () => history.replaceState(view, "");

function sort() {
  const { column, sign } = view;
  headers.forEach((header) => header.removeAttribute("aria-sort"));
  headers[column].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  // An empty grade is not a low one: it goes last in both directions.
  const byNumber = (a, b) => isNaN(a) - isNaN(b) || sign * (a - b);
  const byText = (a, b) => sign * collator.compare(a, b);
  const compare = headers[column].classList.contains("number") ? byNumber : byText;
  const text = (row) => row.cells[column].textContent.trim();
  body.append(...[...body.rows].sort((a, b) => compare(text(a), text(b))));
}

// Letters such as ł and ø have no accent to strip, but Unicode's collation knows their base.
const bases = new Intl.Collator("en", { sensitivity: "base" });
const PLAIN = [..."abcdefghijklmnopqrstuvwxyz", "ss", "ae", "oe"];
const base = (letter) => PLAIN.find((plain) => !bases.compare(plain, letter)) ?? { ı: "i", þ: "th" }[letter] ?? letter;
const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/[\p{M}'’]/gu, "").replace(/[^\0-\x7f]/gu, base);
const names = new Map([...body.rows].map((row) => [row, fold(`${row.cells[0].textContent} ${row.dataset.ids}`)]));

function filter() {
  const words = fold(view.wanted).match(/[\p{L}\p{N}]+/gu) ?? [];
  for (const [row, name] of names) row.hidden = !words.every((word) => name.includes(word));
  document.getElementById("nobody").hidden = !words.length || [...names.keys()].some((row) => !row.hidden);
}

headers.forEach((header, column) =>
  header.querySelector("button")?.addEventListener("click", () => {
    Object.assign(view, { column, sign: view.column === column ? -view.sign : 1 });
    sort();
    remember();
  }),
);

find.addEventListener("input", () => {
  view.wanted = find.value;
  filter();
  remember();
});

document.querySelectorAll("details").forEach((details, index) => {
  details.open = Boolean(view.opened[index]);
  details.addEventListener("toggle", () => {
    view.opened[index] = details.open;
    remember();
  });
});

window.addEventListener("hashchange", remember); // a link within the page starts a new entry
find.value = view.wanted;
if (headers[view.column]) sort();
filter();
