import matplotlib.pyplot as plt
import numpy as np

from minitorch import BCEWithLogitsLoss, sigmoid


def fit(model, loader, optimizer, epochs):
    """Train in place; after each epoch, log the loss and accuracy on the whole set."""
    criterion = BCEWithLogitsLoss()
    logs = []
    for epoch in range(1, epochs + 1):
        for xb, yb in loader:
            optimizer.zero_grad()
            criterion(model(xb), yb)
            model.backward(criterion.backward())
            optimizer.step()
        logits = model(loader.x)
        logs.append({"epoch": epoch, "loss": criterion(logits, loader.y),
                     "accuracy": float(np.mean((sigmoid(logits) > 0.5) == loader.y))})
    return logs


def dashboard(runs):
    fig = plt.figure(figsize=(11, 4))
    for i, tag in enumerate(("loss", "accuracy"), 1):
        ax = fig.add_subplot(1, 2, i, xlabel="epoch", ylabel=tag)
        for name, logs in runs.items():
            ax.plot([row["epoch"] for row in logs], [row[tag] for row in logs], label=name)
        ax.legend()
    plt.show()


def binary_stats(probs, target, threshold=0.5):
    pred, true = probs >= threshold, target == 1
    tp, fp, fn, tn = (int(m.sum()) for m in (pred & true, pred & ~true, ~pred & true, ~pred & ~true))
    return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
            "accuracy": round((tp + tn) / true.size, 4),
            "precision": round(tp / max(tp + fp, 1), 4),
            "recall": round(tp / max(tp + fn, 1), 4),
            "f1": round(tp / (tp + (fp + fn) / 2), 4)}
