// Each side opens at its longest shared stretch, which may be one exercise far down.
for (const texts of document.querySelectorAll(".texts")) {
  const marks = [...texts.querySelectorAll("mark")];
  const longest = marks.reduce((best, mark) => (mark.offsetHeight > best.offsetHeight ? mark : best), marks[0]);
  if (longest) texts.scrollTop = longest.offsetTop - 60;
}
