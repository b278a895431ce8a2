"""Each accepted form of each exercise passes. A form is the plain answer with some of its pieces replaced."""

import pytest

from tests.sgd_pieces import LINE, PLAIN, each_curve, epochs_of, source

MEAN_OF_BATCHES = """
    losses = {}
    def train(X, y, B, lr, epochs):
        t = start(2); path = [t]; losses[B] = []
        for epoch in range(epochs):
            seen = []
            for rows in batches(len(y), B):
                seen.append(L(t, X[rows], y[rows])); t = t - lr * G(t, X[rows], y[rows])
            path.append(t); losses[B].append(np.mean(seen))
        return np.array(path)"""
BY_STEP = """
    def train(X, y, B, lr, epochs):
        steps = (rows for _ in range(epochs) for rows in batches(len(y), B))
        return np.array(list(itertools.accumulate(steps, lambda t, r: t - lr * G(t, X[r], y[r]), initial=start(2))))"""
BY_EPOCH = "losses = {B: [L(t, X, y) for t in path[::200 // B]] for B, path in paths.items()}"
MOMENTUM = """
    t, v, extra = start(2), 0, []
    for epoch in range(12):
        for rows in batches(200, 10):
            v = 0.9 * v + G(t, X[rows], y[rows]); t = t - 0.01 * v
        extra.append(L(t, X, y))
    plt.figure(); plt.plot(extra, label='batch 10 with momentum')
    paths = {B: train(X, y, B, 0.05, 12) for B in (1, 10, 50, 200)}"""
STEP = "t = t - lr * G(t, X[r], y[r])"
POPPED = epochs_of(f"""
    pool = list(rng.permutation(n))
    while pool:
        r = [pool.pop() for _ in range(min(B, len(pool)))]; {STEP}""")
FORMS = {
    "ex1": {
        "plain": {},
        "x from 1, small noise": {"data": LINE.replace("arange(200)", "arange(1, 201)").replace(".1,", ".01,")},
        "linspace, bias last": {"data": LINE.replace("arange(200) / 200", "linspace(0, 1, 200)") + "[:, ::-1]"},
        "float32": {
            "data": LINE + "; X, y = X.astype('f4'), y.astype('f4')",
            "start": "start = lambda d: np.ones(d, 'f4')",
        },
        "random start": {"start": "def start(d): return rng.normal(size=d)"},
        "with replacement": {
            "batches": (
                "def batches(n, B): "
                "return [rng.integers(n, size=B) for _ in range(n // B)] if B < n else [np.arange(n)]"
            )
        },
        "with replacement at N too": {"batches": "def batches(n, B): return rng.integers(n, size=(n // B, B))"},
        "random keys": {"batches": "def batches(n, B): return rng.random(n).argsort().reshape(-1, B)"},
        "python sample": {"batches": "def batches(n, B): return [random.sample(range(n), B) for _ in range(n // B)]"},
        "sklearn shuffle": {
            "batches": (
                "from sklearn.utils import shuffle\ndef batches(n, B): return shuffle(np.arange(n)).reshape(-1, B)"
            )
        },
        "k-fold": {
            "batches": (
                "from sklearn.model_selection import KFold\n"
                "def batches(n, B): "
                "return [b for _, b in KFold(n // B, shuffle=True).split(range(n))] if B < n else [np.arange(n)]"
            )
        },
        "pandas sample": {
            "batches": "def batches(n, B): return pd.Series(range(n)).sample(frac=1).to_numpy().reshape(-1, B)"
        },
        "unwatched generator": {
            "batches": (
                "import secrets\nsource = np.random.SFC64(5)\n"
                "def batches(n, B): return source.random_raw(n).argsort().reshape(-1, B)"
            )
        },
        "mean of batch losses": {"train": MEAN_OF_BATCHES, "losses": ""},
        "no epoch 0": {"losses": "losses = {B: [L(t, X, y) for t in path[1:]] for B, path in paths.items()}"},
        "functional, path by step": {"train": BY_STEP, "losses": BY_EPOCH},
        "thinned path": {
            "train": BY_STEP,
            "losses": BY_EPOCH,
            "paths": (
                "plt.figure()\nfor B, p in paths.items(): plt.plot(*p[np.linspace(0, len(p) - 1, 12).astype(int)].T)"
            ),
        },
        "a rate for each size": {"run": "paths = {B: train(X, y, B, 0.02 * B ** .5, 12) for B in (1, 10, 50, 200)}"},
        "other sizes too": {"run": "paths = {B: train(X, y, B, 0.05, 12) for B in (1, 2, 10, 32, 50, 100, 200)}"},
        "a diverging rate first": {
            "run": (
                "for lr in (1.5, 0.05):\n  paths = {B: train(X, y, B, lr, 12) for B in (1, 10, 50, 200)}\n"
                "  plt.figure()\n  for B in paths: plt.plot([L(t, X, y) for t in paths[B]], label=f'batch {B}')"
            )
        },
        "momentum first": {"run": MOMENTUM},
        "a warm start afterwards": {
            "paths": PLAIN["ex1"]["paths"] + "\nstart = lambda d: paths[200][-1]\nplt.plot(*train(X, y, 10, .05, 12).T)"
        },
        "mean over seeds": {
            "run": (
                "runs = {B: [train(X, y, B, 0.05, 12) for seed in range(8)] for B in (1, 10, 50, 200)}; "
                "paths = {B: r[0] for B, r in runs.items()}"
            ),
            "losses": "losses = {B: np.mean([[L(t, X, y) for t in p] for p in r], axis=0) for B, r in runs.items()}",
        },
        "trials in a loop": {
            "run": (
                "paths = {}\nfor B in (1, 10, 50, 200):\n  for trial in range(8): paths[B] = train(X, y, B, 0.05, 12)"
            )
        },
        "threads": {
            "run": (
                "from concurrent.futures import ThreadPoolExecutor\nsizes = (1, 10, 50, 200)\n"
                "paths = dict(zip(sizes, ThreadPoolExecutor(1).map(lambda B: train(X, y, B, 0.05, 12), sizes)))"
            )
        },
        "pandas plot": {"curves": "pd.DataFrame(losses).plot(logy=True)"},
        "seaborn": {
            "curves": (
                "import seaborn\n"
                "seaborn.lineplot(pd.DataFrame(losses).reset_index().melt('index'), x='index', y='value', "
                "hue='variable')"
            )
        },
        "no labels, scatter": {
            "curves": "plt.figure()\nfor c in losses.values(): plt.plot(c)",
            "paths": "plt.figure()\nfor p in paths.values(): plt.scatter(*p.T)",
        },
        "legend by list": {
            "curves": (
                "plt.figure(); plt.plot(np.array(list(losses.values())).T); "
                "plt.legend(['SGD', 'small', 'large', 'batch GD'])"
            )
        },
        "labels that count steps": {
            "curves": "plt.figure()\nfor B in losses: plt.plot(losses[B], label=f'SGD: {200 // B} batches of {B}')"
        },
        "numbered runs": {
            "curves": "plt.figure()\nfor k, B in enumerate((200, 50, 10, 1), 1): plt.plot(losses[B], label=f'{k}')"
        },
        "arrows": {"paths": "plt.figure()\nfor p in paths.values(): plt.quiver(*p[:-1].T, *np.diff(p, axis=0).T)"},
        "rows popped from a pool": {"train": POPPED},
        "a mask for each batch": {
            "batches": "def batches(n, B): g = rng.permutation(n) // B; return [g == k for k in range(n // B)]"
        },
        "shuffled after the epoch": {
            "train": epochs_of(f"for r in o.reshape(-1, B): {STEP}\nrng.shuffle(o)", "o = rng.permutation(n)")
        },
        "a list chosen by keyword": {
            "batches": "def batches(n, B): return [random.sample(population=range(n), k=B) for _ in range(n // B)]"
        },
        "rounded losses": {"curves": each_curve("plt.plot(np.round(c, 4), label=f'batch {B}')")},
        "rounded paths": {"paths": "plt.figure()\nfor p in paths.values(): plt.plot(*p.round(3).T)"},
        "loss as a share of the first": {"curves": each_curve("plt.plot(np.array(c) / c[0], label=f'batch {B}')")},
        "stairs": {"curves": each_curve("plt.stairs(c, label=f'batch {B}')")},
        "one arrow at a time": {
            "paths": "plt.figure()\nfor p in paths.values():\n  for a, b in zip(p, p[1:]): plt.arrow(*a, *(b - a))"
        },
        "one annotation at a time": {
            "paths": (
                "plt.figure()\nfor p in paths.values():\n"
                "  for a, b in zip(p, p[1:]): plt.annotate('', b, a, arrowprops={})"
            )
        },
        "segments of many colours": {
            "paths": "plt.figure()\nfor k in range(12):\n  for p in paths.values(): plt.plot(*p[k:k + 2].T)"
        },
        "one point at a time": {"paths": "for p in paths.values():\n  plt.figure()\n  for t in p: plt.scatter(*t)"},
    },
    "ex2": {
        "plain": {},
        "with replacement": {"draw": "def draw(B): return rng.integers(200, size=(100, B))"},
        "slices of epochs": {
            "draw": (
                "def draw(B): "
                "return np.concatenate([rng.permutation(200) for _ in range(-(-B // 2))])[:100 * B].reshape(100, B)"
            )
        },
        "sorted keys": {"draw": "def draw(B): return rng.random((100, 200)).argsort(axis=1)[:, :B]"},
        "permuted table": {
            "draw": "def draw(B): return rng.permuted(np.tile(np.arange(200), (100, 1)), axis=1)[:, :B]"
        },
        "unwatched generator": {
            "draw": (
                "source = np.random.SFC64(5)\ndef draw(B): return source.random_raw((100, 200)).argsort(axis=1)[:, :B]"
            )
        },
        "1/99": {"variance": "def V(B): return np.trace(np.cov(np.array([G(theta, X[r], y[r]) for r in draw(B)]).T))"},
        "table of row gradients": {
            "variance": (
                "each = 2 * X * (X @ theta - y)[:, None]\ndef V(B): return each[np.array(draw(B))].mean(1).var(0).sum()"
            )
        },
        "at the optimum": {"point": "theta = np.linalg.lstsq(X, y)[0]"},
        "one parameter": {
            "data": (
                "rng = np.random.default_rng(1); X = rng.random((200, 1)); y = 3 * X[:, 0] + rng.normal(0, .5, 200)"
            ),
            "point": "theta = np.array([.5])",
        },
        "one parameter, centred by hand": {
            "data": (
                "rng = np.random.default_rng(1); X = rng.random((200, 1)); y = 3 * X[:, 0] + rng.normal(0, .5, 200)"
            ),
            "point": "theta = np.array([.5])",
            "variance": (
                "def V(B): g = np.array([G(theta, X[r], y[r]) for r in draw(B)]); return np.mean((g - g.mean()) ** 2)"
            ),
        },
        "more sizes": {"run": "sizes = [1, 2, 5, 10, 20, 50, 100, 200]; vs = [V(B) for B in sizes]"},
        "several points": {
            "run": (
                "sizes = [1, 5, 20, 200]\nfor theta in np.array([[0., 0], [1, 2], [3, -1]]):\n"
                "  vs = [V(B) for B in sizes]; plt.plot(sizes, vs)"
            ),
            "plot": "",
        },
        "bars": {"plot": "plt.bar(['1', '5', '20', 'N'], vs)"},
        "theory beside it": {
            "plot": "plt.loglog(sizes, vs[0] / np.array(sizes)); plt.loglog(sizes, np.maximum(vs, 1e-12), 'o')"
        },
        "N left off a log plot": {"plot": "print(vs); plt.loglog(sizes[:3], vs[:3])"},
        "against 1/B": {"plot": "plt.plot(1 / np.array(sizes), vs); plt.plot(sizes, vs)"},
        "logarithms": {"plot": "plt.plot(sizes, np.log10(np.array(vs) + 1e-32))"},
        "logarithms on both axes": {"plot": "print(vs); plt.plot(np.log(sizes[:3]), np.log(vs[:3]))"},
        "rounded": {"plot": "plt.plot(sizes, np.round(vs, 4))"},
        "axes swapped": {"plot": "plt.plot(vs, sizes)"},
        "one point at a time": {"plot": "for B, v in zip(sizes, vs): plt.scatter(B, v)"},
        "one bar at a time": {"plot": "for B, v in zip(sizes, vs): plt.bar(str(B), v)"},
        "sizes in turn": {
            "run": """
                sizes = [1, 5, 20, 200]; gs = {B: [] for B in sizes}
                for k in range(100):
                    for B in sizes: r = rng.choice(200, B, replace=False); gs[B].append(G(theta, X[r], y[r]))
                vs = [np.var(gs[B], axis=0).sum() for B in sizes]"""
        },
        "a thousand draws": {"draw": "def draw(B): return [rng.choice(200, B, replace=False) for _ in range(1000)]"},
    },
    "ex3": {
        "plain": {},
        "scaled standard normal": {"noise": "def noise(v): return np.sqrt(v) * np.random.randn(2)"},
        "multivariate": {"noise": "def noise(v): return rng.multivariate_normal([0, 0], v * np.eye(2))"},
        "scipy": {"noise": "from scipy import stats\ndef noise(v): return stats.norm(0, v ** .5).rvs(2)"},
        "two draws": {"noise": "def noise(v): return np.array([random.gauss(0, v ** .5), random.gauss(0, v ** .5)])"},
        "unwatched generator": {
            "noise": "from scipy.special import ndtri\ndef noise(v): return v ** .5 * ndtri(rng.random(2))"
        },
        "a deviation, labelled so": {
            "noise": "def noise(v): return rng.normal(0, v, 2)",
            "paths": PLAIN["ex3"]["paths"].replace("variance=", "sigma="),
        },
        "filled log contours": {
            "map": PLAIN["ex3"]["map"].replace("contour(A, C, F(A, C))", "contourf(A, C, np.log1p(F(A, C)))")
        },
        "thinned": {"paths": PLAIN["ex3"]["paths"].replace("walk(h, v).T", "walk(h, v)[::10].T")},
        "one diverges": {"paths": PLAIN["ex3"]["paths"] + "\nplt.plot(*walk(0.2, 0.5).T)"},
        "a cloud of end points": {
            "paths": PLAIN["ex3"]["paths"] + "\nplt.scatter(*np.array([walk(.01, .5)[-1] for _ in range(20)]).T)"
        },
        "many walkers at once": {
            "walk": (
                "def walk(h, v):\n  P = [np.tile([[0.3], [1.2]], 5)]\n"
                "  for _ in range(200): P.append(P[-1] - h * (dF(P[-1]) + v ** .5 * rng.normal(size=(2, 5))))\n"
                "  return np.array(P)[:, :, 0]"
            )
        },
        "many walkers, thinned": {
            "walk": (
                "def walk(h, v):\n  P = [np.tile([0.3, 1.2], (5, 1))]\n"
                "  for _ in range(200): P.append(P[-1] - h * (dF(P[-1].T).T + rng.normal(0, v ** .5, (5, 2))))\n"
                "  return np.array(P)[::4, 1]"
            )
        },
        "noise drawn first": {
            "walk": (
                "def walk(h, v):\n  E = rng.normal(size=(200, 2)) * v ** .5\n"
                "  return np.array(list(itertools.accumulate(E, lambda p, e: p - h * (dF(p) + e), "
                "initial=np.array([0.3, 1.2]))))"
            )
        },
        "numerical gradient": {
            "noise": PLAIN["ex3"]["noise"]
            + "\ndef dF(p): return np.array([F(*(p + e)) - F(*(p - e)) for e in 1e-5 * np.eye(2)]) / 2e-5"
        },
        "thinned beyond the replay": {
            "walk": PLAIN["ex3"]["walk"].replace("200", "5000").replace("np.array(path)", "np.array(path)[::500]")
        },
        "noise subtracted, thinned": {
            "walk": PLAIN["ex3"]["walk"].replace("+ noise", "- noise").replace("np.array(path)", "np.array(path)[::10]")
        },
        "only the tail": {"paths": PLAIN["ex3"]["paths"].replace("walk(h, v).T", "walk(h, v)[50:].T")},
        "contours placed by extent": {
            "map": PLAIN["ex3"]["map"].replace("A, C, F(A, C)", "F(A, C), extent=(-2, 2, -1, 2)")
        },
        "a rounded label": {
            "paths": PLAIN["ex3"]["paths"].replace("0.05, 0.5", "0.0225, 0.5625").replace("{v}", "{v:.2f}")
        },
    },
    "ex4": {
        "plain": {},
        "StandardScaler": {
            "scale": "from sklearn.preprocessing import StandardScaler\nZ = StandardScaler().fit_transform(df)"
        },
        "an epsilon in the scale": {"scale": "Z = ((df - df.mean()) / (df.std(ddof=0) + 1e-8)).to_numpy()"},
        "duplicates dropped": {"scale": "df = df.iloc[1:]; Z = ((df - df.mean()) / df.std()).to_numpy()"},
        "bias last, columns reordered": {"design": "X, y = np.c_[Z[:, [2, 0, 1]], np.ones(len(Z))], Z[:, 3]"},
        "short batch dropped": {"batches": "def batches(n, B): return rng.permutation(n)[:n // B * B].reshape(-1, B)"},
        "even batches": {"batches": "def batches(n, B): return np.array_split(rng.permutation(n), n // B)"},
        "with replacement": {
            "batches": "def batches(n, B): return [rng.choice(n, B, replace=B < n) for _ in range(-(-n // B))]"
        },
        "unwatched generator": {
            "batches": (
                "source = np.random.SFC64(5)\n"
                "def batches(n, B): return np.array_split(source.random_raw(n).argsort(), n // B)"
            )
        },
        "longer than the replay": {
            "run": PLAIN["ex4"]["run"].replace(", 4)", ", 14)"),
            "start": "def start(d): return rng.normal(size=d)",
        },
        "other rates first": {
            "run": (
                "plt.plot([L(t, X, y) for t in train(X, y, 50, 0.1, 4)], label='batch 50')\nplt.figure()\n"
                "plt.plot([L(t, X, y) for t in train(X, y, len(y), 0.1, 4)], label='GD')\n"
            )
            + PLAIN["ex4"]["run"]
        },
        "a longer GD afterwards": {
            "finals": PLAIN["ex4"]["finals"]
            + "\nplt.figure(); plt.plot([L(t, X, y) for t in train(X, y, len(y), 0.01, 300)], label='GD')"
        },
        "parameters in titles": {
            "finals": "for B in paths: plt.figure(); plt.plot([1, 2]); plt.title(f'{np.round(paths[B][-1], 2)}')"
        },
        "a progress bar": {
            "train": "from tqdm import trange\n"
            + epochs_of(f"for r in batches(n, B): {STEP}").replace("k in range(epochs)", "_ in trange(12)")
        },
        "the last batch takes the rest": {
            "batches": "def batches(n, B): return np.split(rng.permutation(n), range(B, n - B + 1, B))"
        },
        "the last batch wraps round": {
            "batches": "def batches(n, B): return np.resize(rng.permutation(n), (-(-n // B), B))"
        },
        "rows popped from a pool": {"train": POPPED},
        "the first thousand rows train": {
            "design": "X, y = np.c_[np.ones(len(Z)), Z[:, :3]], Z[:, 3]; X, y = X[:1000], y[:1000]"
        },
        "read from an address": {"read": PLAIN["ex4"]["read"].replace("insurance.csv", "https://example.org/rows")},
        "parameters in a formula": {
            "finals": "for p in paths.values(): print(' + '.join(f'{w:.3f} x' for w in p[-1]).replace('+ -', '- '))"
        },
        "decimal commas": {"finals": "for p in paths.values(): print(*(f'{w:.4f}'.replace('.', ',') for w in p[-1]))"},
        "parameters as points": {"finals": "plt.figure()\nfor p in paths.values(): plt.plot(list('cabk'), p[-1], 'o')"},
        "parameters in a heat map": {
            "finals": "import seaborn; plt.figure(); seaborn.heatmap([p[-1] for p in paths.values()], annot=True)"
        },
        "parameters in a table": {
            "finals": (
                "print(pd.DataFrame({B: p[-1] for B, p in paths.items()} "
                "| {'exact': np.linalg.lstsq(X, y)[0]}).round(3))"
            )
        },
    },
}


@pytest.mark.parametrize(("exercise", "form"), [(exercise, form) for exercise in FORMS for form in FORMS[exercise]])
def test_an_accepted_form_passes(grade, exercise, form):
    result = grade("sgd", source(exercise, FORMS[exercise][form]))
    assert not result.errors
    for judged in result.exercises:
        faults = [
            f"{check.id}: {check.message}" for check in judged.checks if check.status != "pass" and not check.manual
        ]
        assert not faults if judged.id == exercise else judged.status == "missing", (judged.id, faults[:2])


@pytest.mark.parametrize(
    "forms",
    [
        ("float32", "logarithms", "many walkers, thinned", "plain"),
        ("random start", "sizes in turn", "noise drawn first", "even batches"),
        ("rounded paths", "rounded", "noise subtracted, thinned", "parameters in a heat map"),
    ],
)
def test_one_exercise_does_not_mislead_the_search_in_another(grade, forms):
    parts = [source(exercise, FORMS[exercise][form]) for exercise, form in zip(FORMS, forms, strict=True)]
    result = grade("sgd", "plt.show()\n".join(parts))
    assert [exercise.status for exercise in result.exercises] == ["pass"] * 4
