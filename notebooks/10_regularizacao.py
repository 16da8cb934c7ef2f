# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # 10 · Regularização
#
# Para passar por todos os pontos, o polinômio de grau 9 recorreu a pesos grandes. Nada o impedia:
# para $E(\mathbf{w})$, os pesos são de graça. O que acontece se eles passarem a ter um preço?
#
# Nesta aula, de cerca de 35 minutos, você vai:
#
# - acrescentar ao erro uma **penalidade** pelo tamanho dos pesos;
# - deduzir, passo a passo, os pesos que minimizam o novo erro;
# - programar essa solução e vê-la mover uma figura.

# %% tags=["setup"]
import numpy as np

from polyfit_helpers import MatrizRegressao, MinimosQuadrados, demos, fit, lecture_data, practice

x, y = lecture_data()

# %% [markdown]
# ## Um preço para os pesos
#
# O modelo agora paga duas contas: uma por errar os pontos e outra por usar pesos grandes. Ele
# escolhe os pesos que dão o menor total. O preço dos pesos é um número que nós definimos,
# $\lambda$ (lê-se "lambda").
#
# Como ele pode ser minúsculo ou enorme, o controle mostra o seu **logaritmo natural**,
# $\ln\lambda$: o expoente a que se eleva o número de Euler, cerca de 2,7, para obter $\lambda$.
# Assim, $\ln\lambda = 0$ quer dizer $\lambda = 1$, e valores bem negativos, $\lambda$ quase zero.
#
# **Preveja.** O grau fica fixo em 9. Ao aumentar o preço, a curva continua passando pelos pontos?
# E a barra da penalidade, cresce sem parar? Arraste $\ln\lambda$ devagar até o fim.

# %% tags=["demo"]
demos.two_terms(x, y)

# %% [markdown]
# Por um bom trecho, o preço é baixo demais para fazer diferença. Depois, a curva **solta os
# pontos** e perde as ondulações: fica mais barato errar um pouco do que pagar por pesos grandes.
# Com $\ln\lambda = 0$, a norma dos pesos já caiu de 25,33 para 0,47, e o grau ainda é 9.
#
# O erro só cresce. Já a penalidade cresce e depois **cai**: com um preço altíssimo, o modelo quase
# deixa de "comprar" pesos, e a curva se achata em direção a zero. A parte direita resiste mais:
# ali, as potências de $x$ são tão grandes que pesos minúsculos ainda fazem efeito.
#
# Conter um modelo dessa maneira chama-se **regularizar**.

# %% [markdown]
# ## O erro regularizado
#
# O total das duas contas é o **erro regularizado**, $\tilde{E}$ (lê-se "E til"):
#
# $$\tilde{E}(\mathbf{w}) = \underbrace{\frac{1}{2}\sum_{i=1}^{N}
# \big(\hat{y}(x_i, \mathbf{w}) - y_i\big)^2}_{\text{erro } E(\mathbf{w})}
# + \underbrace{\frac{\lambda}{2}\|\mathbf{w}\|^2}_{\text{penalidade}}$$
#
# $$\|\mathbf{w}\|^2 = w_0^2 + w_1^2 + \dots + w_M^2 = \mathbf{w}^T\mathbf{w}$$
#
# Temos sempre $\lambda \ge 0$, e $\lambda = 0$ devolve o erro de antes. Todos os pesos pagam,
# **inclusive $w_0$**. Essa norma é chamada de $L_2$, e o método, de regressão *ridge*.

# %% [markdown]
# > **Nota sobre os slides.** Na parte de regularização, eles adotam a notação do livro de Bishop.
# > A fórmula é a mesma; só mudam as letras. Cuidado com o $y$, que troca de papel.
#
# | | Neste curso | Nesses slides |
# |---|---|---|
# | Valor observado | $y_i$ | $t_n$ |
# | Previsão | $\hat{y}(x_i, \mathbf{w})$ | $y(x_n, \mathbf{w})$ |
# | Índice do ponto | $i$, de 1 a $N$ | $n$, de 1 a $N$ |

# %% [markdown] tags=["exercise"]
# ### Exercício 1: as duas contas
#
# Calcule $\tilde{E}(\mathbf{w})$ a partir da matriz de regressão `X`, das respostas `y` e dos pesos
# `w`. Como `lambda` é uma palavra reservada do Python, escrevemos `lam` para $\lambda$.


# %% tags=["exercise"]
def erro_regularizado(X, y, w, lam):
    """Devolve o erro regularizado Ẽ(w), um número."""
    ...


practice.check("10", erro_regularizado)

# %% [markdown]
# ## Em busca do mínimo
#
# > **Nota sobre os slides.** Eles apresentam $\tilde{E}$, mas não chegam a minimizá-lo. Faremos
# > isso aqui; na aula 11, vamos comparar as curvas e medir o erro de teste.
#
# O caminho é o da aula 06: escrever com matrizes, expandir, derivar e igualar a zero. Vamos
# conferir cada passo com números, usando $M = 3$, $\lambda = 2$ e pesos quaisquer. Primeiro, o
# valor de $\tilde{E}$ pela definição, somando parcela por parcela.

# %%
X = MatrizRegressao(x, 3)
lam = 2.0
w = np.array([0.5, 1.0, -0.6, 0.07])

erro = sum((X[i] @ w - y[i]) ** 2 for i in range(len(y))) / 2
penalidade = lam / 2 * sum(peso**2 for peso in w)
print(f"pela definição: {erro + penalidade:.4f}")

# %% [markdown]
# ### Passo 1: escrever com matrizes
#
# Uma soma de quadrados é o produto escalar de um vetor por ele mesmo. Isso vale para os resíduos,
# $\mathbf{e} = \mathbf{X}\mathbf{w} - \mathbf{y}$, e para os pesos:
#
# $$\tilde{E}(\mathbf{w}) = \frac{1}{2}(\mathbf{X}\mathbf{w} - \mathbf{y})^T
# (\mathbf{X}\mathbf{w} - \mathbf{y}) + \frac{\lambda}{2}\mathbf{w}^T\mathbf{w}$$


# %%
def E_til(w):
    e = X @ w - y
    return e @ e / 2 + lam / 2 * (w @ w)


print(f"com matrizes: {E_til(w):.4f}")

# %% [markdown]
# ### Passo 2: expandir
#
# Já expandimos a primeira parcela na aula 06. A penalidade só acrescenta um termo no fim:
#
# $$\tilde{E}(\mathbf{w}) = \frac{1}{2}\left(\mathbf{w}^T\mathbf{X}^T\mathbf{X}\mathbf{w}
# - 2\,\mathbf{w}^T\mathbf{X}^T\mathbf{y} + \mathbf{y}^T\mathbf{y}
# + \lambda\,\mathbf{w}^T\mathbf{w}\right)$$

# %%
expandido = (w @ X.T @ X @ w - 2 * w @ X.T @ y + y @ y + lam * w @ w) / 2
print(f"expandido: {expandido:.4f}")

# %% [markdown]
# As três formas dão o mesmo número.

# %% [markdown]
# ### Passo 3: derivar
#
# Na penalidade, o peso $w_j$ só aparece na parcela
# $\frac{\lambda}{2}w_j^2$, cuja derivada é $\lambda w_j$: o ½ está ali para cancelar o 2. Reunindo
# todos os pesos, o gradiente da penalidade é $\lambda\mathbf{w}$, que se soma ao gradiente de $E$:
#
# $$\nabla\tilde{E}(\mathbf{w}) = \mathbf{X}^T\mathbf{X}\mathbf{w} - \mathbf{X}^T\mathbf{y}
# + \lambda\mathbf{w}$$
#
# Para conferir, medimos as inclinações de $\tilde{E}$ por diferenças finitas, como na aula 06.

# %%
formula = X.T @ X @ w - X.T @ y + lam * w

for j in range(4):
    passo = np.zeros(4)
    passo[j] = 0.001
    medida = (E_til(w + passo) - E_til(w - passo)) / 0.002
    print(f"w{j}: fórmula {formula[j]:8.3f}   inclinação medida {medida:8.3f}")

# %% [markdown]
# A fórmula acerta as quatro inclinações.

# %% [markdown]
# ### Passo 4: igualar a zero
#
# No ponto de mínimo, o gradiente se anula. Passando $\mathbf{X}^T\mathbf{y}$ para o outro lado:
#
# $$\mathbf{X}^T\mathbf{X}\mathbf{w} + \lambda\mathbf{w} = \mathbf{X}^T\mathbf{y}$$
#
# Queremos pôr $\mathbf{w}$ em evidência, mas $\mathbf{X}^T\mathbf{X}$ é uma matriz e $\lambda$ é um
# número. A saída é a **matriz identidade** $\mathbf{I}$, com 1 na diagonal e 0 no resto. Como
# $\mathbf{I}\mathbf{w} = \mathbf{w}$, podemos trocar $\lambda\mathbf{w}$ por
# $\lambda\mathbf{I}\mathbf{w}$:
#
# $$(\mathbf{X}^T\mathbf{X} + \lambda\mathbf{I})\,\mathbf{w} = \mathbf{X}^T\mathbf{y}$$

# %% [markdown]
# ### Passo 5: resolver
#
# É um sistema linear, como as equações normais. A sua solução é
#
# $$\boxed{\mathbf{w}^* = (\mathbf{X}^T\mathbf{X} + \lambda\mathbf{I})^{-1}\,
# \mathbf{X}^T\mathbf{y}}$$
#
# Compare com a fórmula da aula 06. Toda a regularização se resume a **somar $\lambda$ à diagonal**
# de $\mathbf{X}^T\mathbf{X}$.

# %% [markdown] tags=["exercise"]
# ### Exercício 2: a regressão *ridge*
#
# Programe a fórmula em destaque, só com o NumPy. A função deve servir para uma matriz `X` com
# qualquer número de colunas; `np.eye(k)` cria a identidade com `k` linhas. Quando passar, é a sua
# função que vai mover a próxima figura.


# %% tags=["exercise"]
def ridge(X, y, lam):
    """Devolve o vetor de pesos que minimiza Ẽ(w)."""
    ...


practice.check("10", ridge)

# %% [markdown]
# ## O mínimo muda de lugar
#
# Com uma reta, só há dois pesos, e cada modelo é um ponto do plano $(w_0, w_1)$. O erro puxa esse
# ponto para a solução de mínimos quadrados; a penalidade o puxa para a origem. Na figura, a
# **elipse** reúne os pesos com o mesmo erro que o ponto atual, e o **círculo**, os de mesma norma.
#
# **Preveja.** Quando $\lambda$ aumenta, quem cresce: a elipse ou o círculo? Um chega a invadir o
# outro? E o que acontece com a reta?

# %% tags=["demo"]
resolver = practice.solver_or_default("10", "ridge")
demos.weight_space(x, y, resolver)

# %% [markdown]
# O ponto segue a trilha pontilhada, do mínimo de $E$ até a origem, e a reta se deita sobre
# $\hat{y} = 0$. A elipse cresce e o círculo encolhe: aceitamos mais erro por uma norma menor.
#
# As duas curvas **se tocam sem se cruzar**. Se a elipse invadisse o círculo, os pontos dentro de
# ambos teriam erro menor e norma menor. Teriam, portanto, um $\tilde{E}$ menor, e o ponto atual não
# seria o mínimo.

# %% [markdown]
# ## Conferindo a solução
#
# Voltemos a $M = 3$ e $\lambda = 2$. A matriz do passo 4 deve reproduzir o gradiente do passo 3, e
# a solução do passo 5 deve zerá-lo.

# %%
A = X.T @ X + lam * np.eye(4)
w_otimo = np.linalg.solve(A, X.T @ y)
gradiente = X.T @ X @ w_otimo - X.T @ y + lam * w_otimo

print("passo 4 confere:", np.allclose(A @ w - X.T @ y, formula))
print("gradiente nulo: ", np.allclose(gradiente, 0))
print("w* =", w_otimo.round(4))

# %% [markdown]
# Gradiente nulo também poderia indicar um máximo. Para tirar a dúvida, saímos de $\mathbf{w}^*$ com
# um deslocamento $\mathbf{d}$, como na aula 06. Substituindo $\mathbf{w}^* + \mathbf{d}$ na
# expressão do passo 2 e agrupando as parcelas, só restam quadrados:
#
# $$\tilde{E}(\mathbf{w}^* + \mathbf{d}) - \tilde{E}(\mathbf{w}^*) =
# \underbrace{\mathbf{d}^T\nabla\tilde{E}(\mathbf{w}^*)}_{=\,0}
# + \frac{1}{2}\|\mathbf{X}\mathbf{d}\|^2 + \frac{\lambda}{2}\|\mathbf{d}\|^2$$

# %%
d = w - w_otimo
print(f"aumento medido: {E_til(w_otimo + d) - E_til(w_otimo):.4f}")
print(f"pela fórmula:   {np.sum((X @ d) ** 2) / 2 + lam / 2 * (d @ d):.4f}")

# %% [markdown]
# Com $\lambda > 0$, qualquer deslocamento aumenta $\tilde{E}$. Logo, o mínimo é **único**, e a
# inversa do passo 5 sempre existe, mesmo quando há mais pesos do que pontos.
#
# Daqui em diante, `fit` e a `MinimosQuadrados` do pacote fazem essa conta: basta passar $\lambda$
# como último argumento.

# %%
print("MinimosQuadrados:", MinimosQuadrados(X, y, lam).round(4))
print("fit:             ", fit(x, y, 3, lam).weights.round(4))

# %% jupyter={"source_hidden": true} tags=["check"]
# Conferência automática do que o texto afirma.
assert np.allclose([erro + penalidade, expandido], E_til(w)) and round(np.e, 1) == 2.7
assert np.allclose(fit(x, y, 3, lam).weights, w_otimo)
modelos = [fit(x, y, 9, np.exp(ln_lambda)) for ln_lambda in range(-20, 11)]
erros = [np.sum((modelo(x) - y) ** 2) / 2 for modelo in modelos]
penalidades = [modelo.lam / 2 * np.sum(modelo.weights**2) for modelo in modelos]
assert np.all(np.diff(erros) > 0) and max(penalidades) > 5 * max(penalidades[0], penalidades[-1])
assert round(np.linalg.norm(fit(x, y, 9).weights), 2) == 25.33
assert round(np.linalg.norm(fit(x, y, 9, 1).weights), 2) == 0.47
assert np.abs(modelos[-1](x[:5])).max() < 0.1 < np.abs(modelos[-1](x[6:9])).min()
assert np.abs(fit(x, y, 1, np.exp(10))(x)).max() < 0.01

# %% [markdown] tags=["exercise"]
# ### Exercício 3: do controle à curva
#
# Faça o que a primeira figura faz a cada movimento. A partir dos dados, do grau `M` e do valor do
# controle, `ln_lambda`, devolva as previsões do ajuste regularizado nos pontos `x_novo`. Use
# `MatrizRegressao` e a sua `ridge` (ou `MinimosQuadrados`).


# %% tags=["exercise"]
def curva_regularizada(x, y, M, ln_lambda, x_novo):
    """Devolve um vetor com uma previsão para cada valor de x_novo."""
    ...


practice.check("10", curva_regularizada)

# %% [markdown] tags=["quiz"]
# ## Teste rápido

# %% tags=["quiz"]
practice.quiz("10")

# %% [markdown]
# ## Resumo
#
# - Regularizar é minimizar $\tilde{E} = E + \frac{\lambda}{2}\|\mathbf{w}\|^2$: pesos têm um preço.
# - O mínimo resolve
#   $(\mathbf{X}^T\mathbf{X} + \lambda\mathbf{I})\,\mathbf{w} = \mathbf{X}^T\mathbf{y}$ e, com
#   $\lambda > 0$, é único.
# - Aumentar $\lambda$ troca erro de treino por pesos menores, sem mudar o grau.
#
# Falta saber quanto cobrar.
#
# [← 09 · Comparação dos pesos](09_comparacao_dos_pesos.ipynb) ·
# [11 · O papel de λ →](11_papel_de_lambda.ipynb)
