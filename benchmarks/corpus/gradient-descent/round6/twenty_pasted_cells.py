# %%
import numpy as np
import matplotlib.pyplot as plt
# %% [markdown]
# Q1
# %%
eta = 0.05
theta = -4
T = []
Loss = []
for epoch in range(25):
    T.append(theta)
    Loss.append((theta-3)**2+1)
    grad = 2*(theta-3)
    theta = theta - eta*grad
plt.plot(T, 'b.-', label='theta')
plt.plot(Loss, 'r.-', label='loss')
plt.xlabel('epoch')
plt.title('eta=0.05')
plt.legend()
plt.show()
print(theta)
# %%
eta = 0.2
theta = -4
T = []
Loss = []
for epoch in range(25):
    T.append(theta)
    Loss.append((theta-3)**2+1)
    grad = 2*(theta-3)
    theta = theta - eta*grad
plt.plot(T, 'b.-', label='theta')
plt.plot(Loss, 'r.-', label='loss')
plt.xlabel('epoch')
plt.title('eta=0.2')
plt.legend()
plt.show()
print(theta)
# %%
eta = 1
theta = -4
T = []
Loss = []
for epoch in range(25):
    T.append(theta)
    Loss.append((theta-3)**2+1)
    grad = 2*(theta-3)
    theta = theta - eta*grad
plt.plot(T, 'b.-', label='theta')
plt.plot(Loss, 'r.-', label='loss')
plt.xlabel('epoch')
plt.title('eta=1')
plt.legend()
plt.show()
print(theta)
# %% [markdown]
# first is slow, second converges, third goes back and forth. 0.5 would be the fastest
#
# Q2
# %%
def L(t):
    return t**4-3*t**2+2
xx = np.linspace(-3,3,100)
# %%
theta = -2
plt.plot(xx, L(xx))
plt.plot(theta, L(theta), 'go')
for epoch in range(12):
    grad = 4*theta**3-6*theta
    eta = 1
    ok = False
    while ok == False:
        if L(theta-eta*grad) <= L(theta)-0.0001*eta*grad**2:
            ok = True
        else:
            eta = eta/2
    theta = theta - eta*grad
    plt.plot(theta, L(theta), 'rx')
plt.title('theta0=-2')
plt.show()
print(theta)
# %%
theta = 0.5
plt.plot(xx, L(xx))
plt.plot(theta, L(theta), 'go')
for epoch in range(12):
    grad = 4*theta**3-6*theta
    eta = 1
    ok = False
    while ok == False:
        if L(theta-eta*grad) <= L(theta)-0.0001*eta*grad**2:
            ok = True
        else:
            eta = eta/2
    theta = theta - eta*grad
    plt.plot(theta, L(theta), 'rx')
plt.title('theta0=0.5')
plt.show()
print(theta)
# %%
theta = 2
plt.plot(xx, L(xx))
plt.plot(theta, L(theta), 'go')
for epoch in range(12):
    grad = 4*theta**3-6*theta
    eta = 1
    ok = False
    while ok == False:
        if L(theta-eta*grad) <= L(theta)-0.0001*eta*grad**2:
            ok = True
        else:
            eta = eta/2
    theta = theta - eta*grad
    plt.plot(theta, L(theta), 'rx')
plt.title('theta0=2')
plt.show()
print(theta)
# %% [markdown]
# not the nearest, the first step is long enough to change side
#
# Q3
# %%
X,Y = np.meshgrid(np.arange(-5,5,0.1), np.arange(-5,5,0.1))
# %%
eta = 0.02
t1 = 4
t2 = 0.8
plt.contour(X, Y, (X**2+25*Y**2)/2, 20)
T1 = [t1]
T2 = [t2]
for epoch in range(100):
    t1 = t1 - eta*t1
    t2 = t2 - eta*25*t2
    T1.append(t1)
    T2.append(t2)
plt.plot(T1, T2, 'r.-')
plt.title('eta=0.02')
plt.show()
# %%
eta = 0.05
t1 = 4
t2 = 0.8
plt.contour(X, Y, (X**2+25*Y**2)/2, 20)
T1 = [t1]
T2 = [t2]
for epoch in range(100):
    t1 = t1 - eta*t1
    t2 = t2 - eta*25*t2
    T1.append(t1)
    T2.append(t2)
plt.plot(T1, T2, 'r.-')
plt.title('eta=0.05')
plt.show()
# %%
eta = 0.1
t1 = 4
t2 = 0.8
plt.contour(X, Y, (X**2+25*Y**2)/2, 20)
T1 = [t1]
T2 = [t2]
for epoch in range(4):
    t1 = t1 - eta*t1
    t2 = t2 - eta*25*t2
    T1.append(t1)
    T2.append(t2)
plt.plot(T1, T2, 'r.-')
plt.title('eta=0.1')
plt.show()
# %% [markdown]
# ellipses. with 0.1 I only did 4 steps because it goes to infinity
#
# Q4
# %%
A = np.array([[5,0],[0,2]])
def L(t):
    return np.dot(t, np.dot(A,t))/2
# %%
theta = np.array([3,3])
T = theta
Loss = [L(theta)]
for epoch in range(8):
    grad = np.dot(A,theta)
    eta = np.dot(grad,grad)/np.dot(grad,np.dot(A,grad))
    theta = theta - eta*grad
    T = np.vstack([T,theta])
    Loss.append(L(theta))
    print('epoch', epoch+1, 'eta', eta, 'loss', L(theta))
plt.figure()
plt.subplot(1,2,1)
plt.contour(X, Y, (5*X**2+2*Y**2)/2, 20)
plt.plot(T[:,0], T[:,1], 'r.-')
plt.subplot(1,2,2)
plt.plot(Loss)
plt.title('loss exact')
plt.show()
# %%
theta = np.array([3,3])
T = theta
Loss = [L(theta)]
for epoch in range(8):
    grad = np.dot(A,theta)
    eta = 1
    while L(theta-eta*grad) > L(theta)-0.0001*eta*np.dot(grad,grad):
        eta = eta/2
    theta = theta - eta*grad
    T = np.vstack([T,theta])
    Loss.append(L(theta))
    print('epoch', epoch+1, 'eta', eta, 'loss', L(theta))
plt.figure()
plt.subplot(1,2,1)
plt.contour(X, Y, (5*X**2+2*Y**2)/2, 20)
plt.plot(T[:,0], T[:,1], 'r.-')
plt.subplot(1,2,2)
plt.plot(Loss)
plt.title('loss backtracking')
plt.show()
# %% [markdown]
# exact goes down faster at the beginning
#
# Q5
# %%
def L(t1,t2):
    return (1-t1)**2+100*(t2-t1**2)**2
X,Y = np.meshgrid(np.arange(-2,2.01,0.05), np.arange(-1,3.01,0.05))
Z = np.log(1+L(X,Y))
# %%
eta = 0.001
t1 = -1.5
t2 = 2
T1 = [t1]
T2 = [t2]
Loss = []
for epoch in range(5000):
    g1 = -2+2*t1-400*t1*t2+400*t1**3
    g2 = 200*t2-200*t1**2
    t1 = t1 - eta*g1
    t2 = t2 - eta*g2
    T1.append(t1)
    T2.append(t2)
    Loss.append(L(t1,t2))
plt.figure()
plt.subplot(1,2,1)
plt.contour(X, Y, Z)
plt.plot(T1, T2, 'r')
plt.title('(-1.5,2) eta=0.001')
plt.subplot(1,2,2)
plt.plot(Loss)
plt.title('loss')
plt.show()
print(t1, t2)
# %%
eta = 0.001
t1 = -1
t2 = 0
T1 = [t1]
T2 = [t2]
Loss = []
for epoch in range(5000):
    g1 = -2+2*t1-400*t1*t2+400*t1**3
    g2 = 200*t2-200*t1**2
    t1 = t1 - eta*g1
    t2 = t2 - eta*g2
    T1.append(t1)
    T2.append(t2)
    Loss.append(L(t1,t2))
plt.figure()
plt.subplot(1,2,1)
plt.contour(X, Y, Z)
plt.plot(T1, T2, 'r')
plt.title('(-1,0) eta=0.001')
plt.subplot(1,2,2)
plt.plot(Loss)
plt.title('loss')
plt.show()
print(t1, t2)
# %%
eta = 0.0001
t1 = 0
t2 = 2
T1 = [t1]
T2 = [t2]
Loss = []
for epoch in range(5000):
    g1 = -2+2*t1-400*t1*t2+400*t1**3
    g2 = 200*t2-200*t1**2
    t1 = t1 - eta*g1
    t2 = t2 - eta*g2
    T1.append(t1)
    T2.append(t2)
    Loss.append(L(t1,t2))
plt.figure()
plt.subplot(1,2,1)
plt.contour(X, Y, Z)
plt.plot(T1, T2, 'r')
plt.title('(0,2) eta=0.0001')
plt.subplot(1,2,2)
plt.plot(Loss)
plt.title('loss')
plt.show()
print(t1, t2)
# %%
eta = 0.0001
t1 = 1.5
t2 = 1.5
T1 = [t1]
T2 = [t2]
Loss = []
for epoch in range(5000):
    g1 = -2+2*t1-400*t1*t2+400*t1**3
    g2 = 200*t2-200*t1**2
    t1 = t1 - eta*g1
    t2 = t2 - eta*g2
    T1.append(t1)
    T2.append(t2)
    Loss.append(L(t1,t2))
plt.figure()
plt.subplot(1,2,1)
plt.contour(X, Y, Z)
plt.plot(T1, T2, 'r')
plt.title('(1.5,1.5) eta=0.0001')
plt.subplot(1,2,2)
plt.plot(Loss)
plt.title('loss')
plt.show()
print(t1, t2)
# %%
eta = 0.00001
t1 = 1.5
t2 = 1.5
T1 = [t1]
T2 = [t2]
Loss = []
for epoch in range(5000):
    g1 = -2+2*t1-400*t1*t2+400*t1**3
    g2 = 200*t2-200*t1**2
    t1 = t1 - eta*g1
    t2 = t2 - eta*g2
    T1.append(t1)
    T2.append(t2)
    Loss.append(L(t1,t2))
plt.figure()
plt.subplot(1,2,1)
plt.contour(X, Y, Z)
plt.plot(T1, T2, 'r')
plt.title('(1.5,1.5) eta=0.00001')
plt.subplot(1,2,2)
plt.plot(Loss)
plt.title('loss')
plt.show()
print(t1, t2)
# %%
t1 = -1.5
t2 = 2
T1 = [t1]
T2 = [t2]
Loss = []
for epoch in range(2000):
    g1 = -2+2*t1-400*t1*t2+400*t1**3
    g2 = 200*t2-200*t1**2
    eta = 1
    while L(t1-eta*g1,t2-eta*g2) > L(t1,t2)-0.0001*eta*(g1**2+g2**2):
        eta = eta/2
    t1 = t1 - eta*g1
    t2 = t2 - eta*g2
    T1.append(t1)
    T2.append(t2)
    Loss.append(L(t1,t2))
plt.figure()
plt.subplot(1,2,1)
plt.contour(X, Y, Z)
plt.plot(T1, T2, 'r')
plt.title('(-1.5,2) backtracking')
plt.subplot(1,2,2)
plt.plot(Loss)
plt.title('loss')
plt.show()
print(t1, t2)
# %%
t1 = -1
t2 = 0
T1 = [t1]
T2 = [t2]
Loss = []
for epoch in range(2000):
    g1 = -2+2*t1-400*t1*t2+400*t1**3
    g2 = 200*t2-200*t1**2
    eta = 1
    while L(t1-eta*g1,t2-eta*g2) > L(t1,t2)-0.0001*eta*(g1**2+g2**2):
        eta = eta/2
    t1 = t1 - eta*g1
    t2 = t2 - eta*g2
    T1.append(t1)
    T2.append(t2)
    Loss.append(L(t1,t2))
plt.figure()
plt.subplot(1,2,1)
plt.contour(X, Y, Z)
plt.plot(T1, T2, 'r')
plt.title('(-1,0) backtracking')
plt.subplot(1,2,2)
plt.plot(Loss)
plt.title('loss')
plt.show()
print(t1, t2)
# %%
t1 = 0
t2 = 2
T1 = [t1]
T2 = [t2]
Loss = []
for epoch in range(2000):
    g1 = -2+2*t1-400*t1*t2+400*t1**3
    g2 = 200*t2-200*t1**2
    eta = 1
    while L(t1-eta*g1,t2-eta*g2) > L(t1,t2)-0.0001*eta*(g1**2+g2**2):
        eta = eta/2
    t1 = t1 - eta*g1
    t2 = t2 - eta*g2
    T1.append(t1)
    T2.append(t2)
    Loss.append(L(t1,t2))
plt.figure()
plt.subplot(1,2,1)
plt.contour(X, Y, Z)
plt.plot(T1, T2, 'r')
plt.title('(0,2) backtracking')
plt.subplot(1,2,2)
plt.plot(Loss)
plt.title('loss')
plt.show()
print(t1, t2)
# %%
t1 = 1.5
t2 = 1.5
T1 = [t1]
T2 = [t2]
Loss = []
for epoch in range(2000):
    g1 = -2+2*t1-400*t1*t2+400*t1**3
    g2 = 200*t2-200*t1**2
    eta = 1
    while L(t1-eta*g1,t2-eta*g2) > L(t1,t2)-0.0001*eta*(g1**2+g2**2):
        eta = eta/2
    t1 = t1 - eta*g1
    t2 = t2 - eta*g2
    T1.append(t1)
    T2.append(t2)
    Loss.append(L(t1,t2))
plt.figure()
plt.subplot(1,2,1)
plt.contour(X, Y, Z)
plt.plot(T1, T2, 'r')
plt.title('(1.5,1.5) backtracking')
plt.subplot(1,2,2)
plt.plot(Loss)
plt.title('loss')
plt.show()
print(t1, t2)
# %% [markdown]
# all of them find the valley but then they are very slow, 0.00001 the most. backtracking does zig zag
