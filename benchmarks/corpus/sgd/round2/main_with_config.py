#!/usr/bin/env python3
"""SGD homework. Writes its figures to ./figures."""
import argparse
from dataclasses import dataclass
from pathlib import Path

import matplotlib

matplotlib.use("Agg")
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd


@dataclass(frozen=True)
class Config:
    csv: Path
    out: Path = Path("figures")
    seed: int = 314
    n: int = 200
    slope: float = 2.0
    intercept: float = 1.0
    noise_variance: float = 0.01
    toy_lr: float = 0.04
    toy_epochs: int = 40
    batch_sizes: tuple = (1, 10, 50)
    draws: int = 100
    step_sizes: tuple = (0.003, 0.01)
    noise_levels: tuple = (0.01, 0.25, 0.81)
    real_lr: float = 0.01
    real_epochs: int = 15


def loss_and_grad(params: np.ndarray, inputs: np.ndarray, labels: np.ndarray):
    residual = inputs @ params - labels
    value = float(residual @ residual) / len(labels)
    grad = 2.0 * (inputs.T @ residual) / len(labels)
    return value, grad


def optimise(inputs, labels, *, lr, epochs, batch_size, rng):
    params = rng.uniform(-1.0, 0.0, inputs.shape[1])
    log = []
    for epoch in range(1, epochs + 1):
        shuffled = rng.permutation(len(labels))
        for chunk in np.split(shuffled, range(batch_size, len(labels), batch_size)):
            _, grad = loss_and_grad(params, inputs[chunk], labels[chunk])
            params = params - lr * grad
        value, grad = loss_and_grad(params, inputs, labels)
        log.append({"epoch": epoch, "loss": value, "grad_norm": np.linalg.norm(grad), "params": params})
    return log


def column(log, key):
    return np.array([entry[key] for entry in log])


def finish(cfg, name, xlabel, ylabel):
    plt.xlabel(xlabel)
    plt.ylabel(ylabel)
    plt.legend()
    plt.savefig(cfg.out / f"{name}.png", dpi=60)
    plt.close()


def make_line(cfg, rng):
    x = np.arange(cfg.n) / cfg.n
    y = cfg.slope * x + cfg.intercept + rng.normal(0.0, np.sqrt(cfg.noise_variance), cfg.n)
    return np.column_stack((np.ones(cfg.n), x)), y


def exercise_1(cfg, inputs, labels, rng):
    logs = {
        b: optimise(inputs, labels, lr=cfg.toy_lr, epochs=cfg.toy_epochs, batch_size=b, rng=rng)
        for b in (*cfg.batch_sizes, cfg.n)
    }
    for b, log in logs.items():
        plt.plot(column(log, "epoch"), column(log, "loss"), label=f"batch {b}")
    finish(cfg, "line_loss", "epoch", "MSE")
    for b, log in logs.items():
        plt.plot(*column(log, "params").T, ".-", label=f"batch {b}")
    finish(cfg, "line_paths", "theta0", "theta1")


def exercise_2(cfg, inputs, labels, rng):
    params = np.zeros(2)
    sizes, values = (1, 5, 20, cfg.n), []
    for b in sizes:
        batches = [rng.choice(cfg.n, b, replace=False) for _ in range(cfg.draws)]
        grads = np.array([loss_and_grad(params, inputs[i], labels[i])[1] for i in batches])
        values.append(np.sum((grads - grads.mean(axis=0)) ** 2) / cfg.draws)
    plt.plot(sizes, values, "o-", label="at theta = (0, 0)")
    finish(cfg, "variance", "batch size", "gradient variance")


def landscape(p):
    ridge, valley = p[0] ** 2 - 1, p[1] - p[0] ** 2
    return ridge**2 + 10 * valley**2, np.array([4 * p[0] * ridge - 40 * p[0] * valley, 20 * valley])


def exercise_3(cfg, rng):
    mesh = np.meshgrid(np.linspace(-1.5, 1.5, 70), np.linspace(-1.0, 1.8, 70))
    for lr in cfg.step_sizes:
        plt.contour(*mesh, landscape(mesh)[0], levels=20, cmap="bone")
        for level in cfg.noise_levels:
            trail = [np.array([0.1, -0.8])]
            for _ in range(300):
                noisy = landscape(trail[-1])[1] + rng.normal(scale=np.sqrt(level), size=2)
                trail.append(trail[-1] - lr * noisy)
            plt.plot(*np.array(trail).T, label=f"lr {lr}, variance {level}")
        finish(cfg, f"landscape_{lr}", "theta1", "theta2")


def exercise_4(cfg, rng):
    frame = pd.read_csv(cfg.csv, usecols=["age", "bmi", "children", "charges"])
    frame = (frame - frame.mean()) / frame.std(ddof=0)
    labels = frame.pop("charges").to_numpy()
    frame.insert(0, "bias", 1.0)
    inputs = frame.to_numpy()
    logs = {
        b: optimise(inputs, labels, lr=cfg.real_lr, epochs=cfg.real_epochs, batch_size=b, rng=rng)
        for b in (*cfg.batch_sizes, len(labels))
    }
    for key in ("loss", "grad_norm"):
        for b, log in logs.items():
            plt.semilogy(column(log, "epoch"), column(log, key), label=f"batch {b}")
        finish(cfg, f"insurance_{key}", "epoch", key)
    for b, log in logs.items():
        print(f"batch {b:>4}: " + ", ".join(f"{c}={p:.4f}" for c, p in zip(frame.columns, log[-1]["params"])))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--csv", type=Path, default="input/insurance.csv")
    cfg = Config(csv=parser.parse_args().csv)
    cfg.out.mkdir(exist_ok=True)
    rng = np.random.default_rng(cfg.seed)
    inputs, labels = make_line(cfg, rng)
    exercise_1(cfg, inputs, labels, rng)
    exercise_2(cfg, inputs, labels, rng)
    exercise_3(cfg, rng)
    exercise_4(cfg, rng)


if __name__ == "__main__":
    main()
