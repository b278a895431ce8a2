# %% [markdown]
# ## Exercise 1: The spread of six measurements

# %%
import numpy as np

x = np.array([4.1, 5.3, 4.8, 6.2, 5.9, 4.4])

# %% [markdown]
# ### Discussion
