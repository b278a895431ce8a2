# %% [markdown]
# # Gradient descent
#
# An optional outline: change or ignore any of it. The handout has the details.

# %%
import matplotlib.pyplot as plt
import numpy as np

# %% [markdown]
# ## Exercise 1: Three step sizes on a parabola

# %%
# TODO: write the function and its derivative

# %%
# TODO: run GD at each of the three rates

# %%
# TODO: plot the iterates and the loss of each run

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.

# %% [markdown]
# ## Exercise 2: Backtracking on a function with two minima

# %%
# TODO: write the function, its derivative and the backtracking search

# %%
# TODO: run GD with backtracking from each of the three starts

# %%
# TODO: plot the curve with the iterates on it

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.

# %% [markdown]
# ## Exercise 3: An ill-conditioned quadratic

# %%
# TODO: write the function and its gradient, and run GD at each of the three rates

# %%
# TODO: plot the level sets with the iterates

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.

# %% [markdown]
# ## Exercise 4: Exact line search against backtracking

# %%
# TODO: with the new matrix, run GD with exact line search and with backtracking

# %%
# TODO: plot both paths over the level sets, and both loss curves

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.

# %% [markdown]
# ## Exercise 5: The Rosenbrock function

# %%
# TODO: write the function and its gradient

# %%
# TODO: from each of the four starts, run GD at constant rates and with backtracking

# %%
# TODO: plot the paths over the level sets, and the loss curves

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.
