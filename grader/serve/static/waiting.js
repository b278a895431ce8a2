// Follows the upload's place in the queue, less often as time passes, and outlasts a lost connection.
const progress = document.querySelector("#progress");

async function follow(pause) {
  let message = "The server does not answer. Still trying.";
  try {
    const reply = await fetch(progress.dataset.source);
    const state = reply.status === 404 ? { ended: true } : await reply.json();
    if (state.ended) return location.reload();
    message = state.message;
  } catch {}
  if (progress.textContent !== message) progress.textContent = message;
  setTimeout(follow, pause, Math.min(pause * 1.2, 2000));
}

follow(300);
