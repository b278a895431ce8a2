# %% [markdown]
# # Άσκηση 1

# %%
from dataclasses import dataclass, field
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.model_selection import KFold
from sklearn.preprocessing import MinMaxScaler

Ω = np.random.RandomState(1821)
ν = 200
χ = np.arange(1, ν + 1) / ν
ψ = 2 * χ + 1 + Ω.normal(0, 0.1, ν)
Φ = np.c_[np.ones(ν), χ]

Λ = lambda θ, Φ, ψ: np.sum((Φ @ θ - ψ) ** 2) / (2 * len(ψ))
δΛ = lambda θ, Φ, ψ: Φ.T @ (Φ @ θ - ψ) / len(ψ)


@dataclass
class Τροχιά:
    θ: list = field(default_factory=list)
    λ: list = field(default_factory=list)
    γ: list = field(default_factory=list)


def κομμάτια(n, β):
    # τα test folds του KFold είναι ακριβώς τυχαία mini-batches
    if β == n:
        return [np.arange(n)]
    if β == 1:
        return Ω.permutation(n)[:, None]
    return [fold for _, fold in KFold(round(n / β), shuffle=True, random_state=Ω).split(np.empty(n))]


def κάθοδος(Φ, ψ, β, η, εποχές):
    θ, τ = np.ones(Φ.shape[1]) / -2, Τροχιά()
    for _ in range(εποχές):
        τ.θ.append(θ); τ.λ.append(Λ(θ, Φ, ψ)); τ.γ.append(np.linalg.norm(δΛ(θ, Φ, ψ)))
        for ι in κομμάτια(len(ψ), β):
            θ = θ - η * δΛ(θ, Φ[ι], ψ[ι])
    τ.θ.append(θ); τ.λ.append(Λ(θ, Φ, ψ)); τ.γ.append(np.linalg.norm(δΛ(θ, Φ, ψ)))
    return τ


# %%
_, άξονες = plt.subplots(2, 2, figsize=(11, 8))
for (α1, α2), η in zip(άξονες, (0.05, 0.2)):
    for β in (1, 10, 50, ν):
        τ = κάθοδος(Φ, ψ, β, η, 25)
        α1.semilogy(τ.λ)
        α1.text(25.3, τ.λ[-1], f"β{β}", fontsize=8)
        α2.plot(*np.array(τ.θ).T, ".-")
    α1.set(title=f"η = {η}", xlabel="εποχή", ylabel="MSE")
    α2.plot(*np.linalg.lstsq(Φ, ψ, rcond=None)[0], "k*")
plt.show()

# %% [markdown]
# # Άσκηση 2

# %%
θ0 = np.array([0.0, 0.0])
σ = {}
for β in (1, 5, 20, ν):
    Γ = np.array([δΛ(θ0, Φ[ι], ψ[ι]) for ι in Ω.randint(0, ν, (100, β))])
    σ[β] = np.square(Γ - Γ.mean(0)).sum() / len(Γ)
plt.figure()
pd.Series(σ).plot(style="D-", loglog=True, title="διασπορά")
plt.show()
σ

# %% [markdown]
# # Άσκηση 3

# %%
φ = lambda α, β: (α**2 - 1)**2 + 10 * (β - α**2)**2
δφ = lambda α, β: np.array([4 * α * (α**2 - 1) - 40 * α * (β - α**2), 20 * (β - α**2)])
Α, Β = np.meshgrid(np.linspace(-1.5, 1.5, 80), np.linspace(-0.5, 1.7, 80))

_, α1 = plt.subplots(figsize=(8, 6))
φακός = α1.inset_axes([0.05, 0.05, 0.28, 0.28], xlim=(0.85, 1.15), ylim=(0.8, 1.2))
for ax in (α1, φακός):
    ax.contour(Α, Β, φ(Α, Β), np.logspace(-2, 1.5, 12), colors="lightsteelblue")
for η in (0.004, 0.012):
    for σ2 in (0.04, 0.49):
        π = [np.array([0.5, 1.5])]
        for ε in Ω.normal(0, np.sqrt(σ2), (500, 2)):
            π.append(π[-1] - η * (δφ(*π[-1]) + ε))
        α1.plot(*np.array(π).T, label=f"η={η}, σ²={σ2}")
        φακός.plot(*np.array(π)[-120:].T, lw=0.6)
α1.legend()
plt.show()

# %% [markdown]
# Ο θόρυβος βοηθά να φύγουμε από το σάγμα, αλλά δεν μας αφήνει να σταθούμε ακριβώς στο ελάχιστο.
# # Άσκηση 4

# %%
πίνακας = pd.read_csv("insurance.csv")
Ζ = MinMaxScaler().fit_transform(πίνακας[["age", "bmi", "children", "charges"]])
Φ4, ψ4 = np.c_[np.ones(len(Ζ)), Ζ[:, :3]], Ζ[:, 3]
όλα = {β: κάθοδος(Φ4, ψ4, β, 0.01, 12) for β in (1, 10, 50, len(Ζ))}
pd.DataFrame({β: τ.λ for β, τ in όλα.items()}).plot(logy=True, title="Λ")
pd.DataFrame({β: τ.γ for β, τ in όλα.items()}).plot(logy=True, title="‖∇Λ‖")
plt.show()
print(pd.DataFrame({β: τ.θ[-1] for β, τ in όλα.items()}, index=["σταθερά", "age", "bmi", "children"]))
