# %% [markdown]
# # Generating data for logistic regression
#
# An optional outline: change or ignore any of it. The handout has the details.

# %%
import matplotlib.pyplot as plt
import numpy as np

# %% [markdown]
# ## Exercise 1: Sample a data set

# %%
# TODO: draw the points

# %%
# TODO: compute their probabilities and draw their labels

# %% [markdown]
# ## Exercise 2: Recover the parameters

# %%
# TODO: fit the model with no intercept and no penalty, and print the parameters

# %%
# TODO: plot the points by label, with the fitted boundary

# %% [markdown]
# ## Exercise 3: Labels without randomness

# %%
# TODO: label the same points by the threshold

# %%
# TODO: plot the points by these labels

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.
