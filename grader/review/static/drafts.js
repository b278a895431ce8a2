// What is typed stays in this browser until it is saved, so that a restart, a closed tab or a lost connection costs nothing.
(() => {
  const read = (key) => JSON.parse(localStorage.getItem(key));
  const saved = document.querySelector("footer[data-draft]")?.dataset;
  const sent = saved && read(saved.draft);
  if (sent?.sent && sent.since !== saved.time) localStorage.removeItem(saved.draft);

  const form = document.querySelector("#mark");
  if (!form) return;
  const { points, comment } = form.elements;
  const { draft: key, since } = form.dataset;
  const edited = () => "unsaved" in form.dataset || [points, comment].some((field) => field.value !== field.defaultValue);
  const keep = (sent) => localStorage.setItem(key, JSON.stringify({ points: points.value, comment: comment.value, since, sent }));
  const update = () => (edited() ? keep(false) : localStorage.removeItem(key));

  const draft = read(key);
  const wasSaved = draft?.sent && draft.since !== since && draft.comment.trim() === comment.value;
  if (draft && !wasSaved && !edited()) {
    points.value = draft.points;
    comment.value = draft.comment;
    document.querySelector("#restored")?.toggleAttribute("hidden", !edited());
  }
  update();
  form.addEventListener("input", update);
  form.addEventListener("submit", () => keep(true));
  form.addEventListener("reset", () => {
    localStorage.removeItem(key);
    document.querySelector("#restored").hidden = true;
  });
})();
