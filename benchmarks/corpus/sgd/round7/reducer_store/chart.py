"""Chart.js-like config objects on top of matplotlib."""
import matplotlib.pyplot as plt


def render(config):
    _, ax = plt.subplots(figsize=(7, 4.5))
    if "background" in config:
        config["background"](ax)
    for dataset in config["datasets"]:
        points = dataset["data"]
        ax.plot([p["x"] for p in points], [p["y"] for p in points], config.get("style", "-"), lw=1, label=dataset["label"])
    ax.set(**config["options"])
    ax.legend()
    plt.savefig(config["id"] + ".png")
    plt.close()
