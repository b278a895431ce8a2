# %% [markdown]
# # Stochastic gradient descent
#
# An optional outline: change or ignore any of it. The handout has the details.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

# %% [markdown]
# ## Exercise 1: GD and SGD on a straight line

# %%
# TODO: make the data set

# %%
# TODO: write the loss and its gradient

# %%
# TODO: train at each of the four batch sizes

# %%
# TODO: plot the loss curves and the parameter paths

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.

# %% [markdown]
# ## Exercise 2: The variance of a batch gradient

# %%
# TODO: at one fixed point, collect 100 batch gradients for each batch size

# %%
# TODO: compute their variance and plot it against the batch size

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.

# %% [markdown]
# ## Exercise 3: Noisy descent on a non-convex function

# %%
# TODO: write the function and its gradient

# %%
# TODO: run noisy descent at two or more noise levels and two or more step sizes

# %%
# TODO: plot the level sets with the paths

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.

# %% [markdown]
# ## Exercise 4: Predicting insurance charges

# %%
# TODO: read insurance.csv, standardise the four columns and add the bias column

# %%
# TODO: train with GD and with SGD at the three batch sizes

# %%
# TODO: plot the loss and the norm of the full gradient for each epoch

# %%
# TODO: show the final parameters

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.
