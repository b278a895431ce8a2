# Lista 1 (Eng. Elétrica)
# Um ponto do plano é o fasor z = theta1 + j*theta2, e o gradiente é dL/dtheta1 + j*dL/dtheta2.
# Em uma dimensão z é real e o mesmo código serve. As perdas dos ex. 4 e 5 estão em dB: 10 log10(L).
import numpy as np
from matplotlib import pyplot as plt
from matplotlib.collections import LineCollection


class Malha:
    """O GD como malha realimentada: cada tique do relógio é uma iteração."""

    def __init__(self, L, grad, z0):
        self.L, self.grad, self.amostras, self.ganhos = L, grad, [z0], []
        self.memoria = 0.5

    def armijo(self, z, g):
        # recomeça do dobro do último ganho aceito
        mu = 2 * self.memoria
        while self.L(z - mu * g) - self.L(z) > -1e-4 * mu * abs(g) ** 2:
            mu /= 2
        self.memoria = mu
        return mu

    def rodar(self, tiques, ganho=None):
        ganho = ganho or self.armijo
        for n in range(tiques):
            z = self.amostras[-1]
            g = self.grad(z)
            if abs(g) < 1e-6:
                break
            mu = ganho(z, g) if callable(ganho) else ganho
            self.ganhos.append(mu)
            self.amostras.append(z - mu * g)
        return self

    @property
    def z(self):
        return np.array(self.amostras)

    @property
    def dB(self):
        return 10 * np.log10(self.L(self.z))


def plano(ax, L, canto0, canto1, niveis):
    Z = np.linspace(canto0.real, canto1.real, 160) + 1j * np.linspace(canto0.imag, canto1.imag, 160)[:, None]
    ax.contour(Z.real, Z.imag, L(Z), niveis, colors="lightsteelblue", linewidths=0.8)
    ax.set(xlim=(canto0.real, canto1.real), ylim=(canto0.imag, canto1.imag), xlabel="Re z = θ1", ylabel="Im z = θ2")


def trilha(ax, z, cor, nome):
    p = np.column_stack([z.real, z.imag])
    ax.add_collection(LineCollection(np.stack([p[:-1], p[1:]], axis=1), colors=cor, label=nome), autolim=False)
    ax.legend(loc="lower right", fontsize=7)


print("===== Exercício 1 =====")
P = np.poly1d([1, -6, 10])  # (θ-3)² + 1
dP = np.poly1d([2, -6])
fig, eixos = plt.subplots(3, 2, figsize=(10, 8), layout="tight")
for (esq, dir_), eta in zip(eixos, (0.05, 0.2, 1.0)):
    m = Malha(P, dP, -2.0).rodar(32, eta)
    print(f"η = {eta}: polo {1 - 2 * eta:+.1f}, θ final {m.z[-1]:.5f}")
    esq.stem(m.z, bottom=3)
    esq.set(xlabel="iteração n", ylabel="θ[n]", title=f"η = {eta}")
    dir_.step(np.arange(m.z.size), P(m.z), where="post")
    dir_.set(xlabel="iteração n", ylabel="L[n]", title=f"η = {eta}")
print("""O erro é um sistema de 1ª ordem com polo 1-2η: 0.05 e 0.2 convergem, 1 oscila sem divergir (polo -1).
Ganho baixo é lento, acima de 1 é instável, 0.5 é deadbeat. A convexidade dá um só mínimo; a estabilidade é com o ganho.""")

print("===== Exercício 2 =====")
Q = np.poly1d([1, 0, -3, 0, 2])
dQ = np.poly1d([4, 0, -6, 0])
fig, eixos = plt.subplots(1, 3, figsize=(13, 4))
eixo = np.r_[-3:3:241j]
for ax, t0 in zip(eixos, (-2.0, 0.5, 2.0)):
    m = Malha(Q, dQ, t0).rodar(50)
    print(f"θ0 = {t0}: θ final {m.z[-1]:.5f}, ganhos {m.ganhos[:5]}")
    ax.plot(eixo, Q(eixo), "k", label="L")
    for n, t in enumerate(m.z):
        ax.plot(t, Q(t), "o", color=plt.cm.autumn(n / m.z.size), label="iterados" if n == 0 else None)
    ax.set(xlabel="θ", ylabel="L(θ)", title=f"θ0 = {t0}")
    ax.legend()
print("""São dois equilíbrios estáveis, cada um com sua bacia. De ±2 o primeiro passo pula o morro e acaba no mínimo mais
distante. Armijo é um controle automático de ganho: reduz até a perda cair. Ganho fixo falha acima de 1/6 ou longe da origem.""")

print("===== Exercício 3 =====")
# com A = diag(a, b) vale Aθ = (a+b)/2 z + (a-b)/2 conj(z)
A3 = lambda z: 13 * z - 12 * z.conjugate()
L3 = lambda z: 0.5 * (z.conjugate() * A3(z)).real
fig, eixos = plt.subplots(1, 3, figsize=(14, 4))
for ax, eta in zip(eixos, (0.02, 0.05, 0.1)):
    m = Malha(L3, A3, 4 * np.exp(1j * np.pi / 9)).rodar(12 if eta > 0.08 else 120, eta)
    print(f"η = {eta}: z final {m.z[-1]:.4f}")
    plano(ax, L3, -5 - 4j, 5 + 4j, [0.5, 2, 6, 15, 30, 60, 120])
    trilha(ax, m.z, "crimson", f"η = {eta}")
print("""Elipses de razão 5 = raiz do condicionamento. O gradiente é normal a elas e não aponta para a origem. Os polos são
1-η e 1-25η: o segundo fica negativo (zigue-zague) e instável enquanto o primeiro ainda está colado em 1, daí a lentidão.""")

print("===== Exercício 4 =====")
A4 = lambda z: 3.5 * z + 1.5 * z.conjugate()
L4 = lambda z: 0.5 * (z.conjugate() * A4(z)).real
otimo = lambda z, g: abs(g) ** 2 / (g.conjugate() * A4(g)).real
painel = plt.figure(figsize=(11, 6)).subplot_mosaic("PL;PG")
plano(painel["P"], L4, -4 - 4j, 4 + 4j, 14)
for nome, ganho, cor in (("busca exata", otimo, "C0"), ("backtracking", None, "C1")):
    m = Malha(L4, A4, 3 + 3j).rodar(40, ganho)
    print(nome, len(m.ganhos), "iterações,", round(m.dB[-1], 1), "dB")
    trilha(painel["P"], m.z, cor, nome)
    painel["L"].plot(m.dB, ".-", color=cor, label=nome)
    painel["G"].plot(m.ganhos, ".-", color=cor, label=nome)
painel["L"].set(xlabel="iteração", ylabel="perda (dB)")
painel["G"].set(xlabel="iteração", ylabel="η")
painel["L"].legend()
print("""A busca exata cai em linha reta em dB, por um produto com A. O backtracking começa atrás, gasta umas duas avaliações
por passo e a alcança ao zerar θ2 com η = 0.5. O ganho exato alterna dois valores; o outro fica quase sempre em 0.25.""")

print("===== Exercício 5 =====")
R = lambda z: (1 - z.real) ** 2 + 100 * (z.imag - z.real**2) ** 2
dR = lambda z: 2 * (z.real - 1) + 200 * (z.imag - z.real**2) * (1j - 2 * z.real)
fig, eixos = plt.subplots(2, 4, figsize=(18, 8))
for (cima, baixo), z0 in zip(eixos.T, (-1.5 + 2j, -1 + 0j, 2j, 1.5 + 1.5j)):
    plano(cima, R, -2 - 1j, 2 + 3j, 10 ** np.arange(-1, 3.5, 0.5))
    cima.set_title(f"início ({z0.real:g}, {z0.imag:g})")
    for i, eta in enumerate((1e-3, 1e-4, 1e-5, None)):
        m = Malha(R, dR, z0).rodar(5000, eta)
        nome = f"η = {eta:g}" if eta else "backtracking"
        print(z0, nome, f"z final {m.z[-1]:.4f}, {m.dB[-1]:.1f} dB")
        trilha(cima, m.z, f"C{i}", nome)
        baixo.plot(np.arange(1, m.z.size + 1), m.dB, color=f"C{i}", label=nome)
    baixo.set(xscale="log", xlabel="iteração + 1", ylabel="perda (dB)")
    baixo.legend()
print("""Duas constantes de tempo: todos caem no vale, e depois levam milhares de passos na curva. O backtracking faz
zigue-zague por operar no limite de estabilidade. 1e-4 e 1e-5 são lentos demais; acima de uns 2e-3 a malha oscila ou diverge.""")
plt.show()
