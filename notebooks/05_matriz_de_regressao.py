# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # 05 · A matriz de regressão
#
# Com cinco pontos, escrevemos cinco previsões. Com um milhão, precisaríamos de um milhão de
# equações quase iguais. Dá para escrever todas de uma vez, em uma linha só?
#
# Nesta aula, de cerca de 25 minutos, você vai:
#
# - montar a **matriz de regressão** $\mathbf{X}$;
# - obter todas as previsões com um único produto, $\mathbf{X}\mathbf{w}$;
# - reescrever o erro como $E = \frac{1}{2}\mathbf{e}^T\mathbf{e}$.

# %% tags=["setup"]
import numpy as np

from polyfit_helpers import demos, practice

# %% [markdown]
# ## Uma tabela de potências
#
# Para prever em um ponto, usamos as características $1, x, x^2, \dots, x^M$. Escreva as do primeiro
# ponto em uma linha, as do segundo logo abaixo, e assim por diante. A tabela que aparece é a matriz
# $\mathbf{X}$. Na figura, ela é feita com $x = 0, 1, 2, \dots$ e vem ao lado dos pesos e das
# previsões.
#
# **Preveja** cada resposta e só então experimente:
#
# 1. Com mais um ponto, a matriz ganha uma linha ou uma coluna? E com mais um grau?
# 2. Os números que já estavam nela mudam?
# 3. Com cinco pontos, que grau deixa a matriz quadrada?

# %% tags=["demo"]
demos.regression_matrix()

# %% [markdown]
# 1. **Uma linha por ponto, uma coluna por peso.** Mais um ponto traz uma linha e uma previsão; mais
#    um grau traz uma coluna e um peso.
# 2. Não. Cada número depende apenas do $x$ da sua linha e do expoente da sua coluna.
# 3. O grau 4, que tem cinco pesos. Não esqueça a coluna de uns, que acompanha $w_0$.

# %% [markdown]
# ## O caso geral
#
# Com $N$ pontos e grau $M$, a **matriz de regressão** tem formato $N \times (M + 1)$, e a sua
# linha $i$ é o vetor $\boldsymbol{\phi}(x_i)$ deitado:
#
# $$\mathbf{X} = \begin{bmatrix} 1 & x_1 & x_1^2 & \cdots & x_1^M \\
# 1 & x_2 & x_2^2 & \cdots & x_2^M \\ \vdots & \vdots & \vdots & \ddots & \vdots \\
# 1 & x_N & x_N^2 & \cdots & x_N^M \end{bmatrix}$$

# %% [markdown] tags=["exercise"]
# ### Exercício 1: monte a matriz
#
# A função recebe um vetor `x` e o grau `M`. Para os pontos 2 e 3 e `M = 2`, ela deve devolver
# `np.array([[1, 2, 4], [1, 3, 9]])`: cada lista de dentro é uma linha. Você pode montar a matriz
# linha por linha ou coluna por coluna.


# %% tags=["exercise"]
def MatrizRegressao(x, M):
    """Devolve a matriz X, com uma linha por ponto e as colunas 1, x, ..., x^M."""
    ...


practice.check("05", MatrizRegressao)

# %% [markdown]
# ## Da fórmula ao código
#
# A coluna $j$ traz cada valor de $x$ elevado a $j$. Basta, então, calcular as $M + 1$ colunas e
# colocá-las lado a lado.


# %%
def MatrizRegressao(x, M):
    x = np.asarray(x, dtype=float)  # inteiros estouram em potências altas
    colunas = [x**j for j in range(M + 1)]
    return np.column_stack(colunas)


# %% [markdown]
# Vamos aplicá-la aos cinco estudantes da aula 04, desta vez com grau 2.

# %%
x = np.array([0.0, 1.0, 2.0, 3.0, 4.0])  # horas de estudo
y = np.array([1.0, 5.0, 4.0, 7.0, 8.0])  # nota

X = MatrizRegressao(x, 2)
print(X)
print("formato:", X.shape)

# %% [markdown]
# São cinco linhas e três colunas. As notas ficaram de fora: $\mathbf{X}$ é feita **só das
# entradas**. As notas formam o **vetor de respostas** $\mathbf{y}$.

# %% [markdown]
# ## Todas as previsões de uma vez
#
# Como na aula 00, multiplicar uma matriz por um vetor é fazer o produto escalar de **cada linha**
# com o vetor. A linha $i$ vezes $\mathbf{w}$ dá $\mathbf{w}^T\boldsymbol{\phi}(x_i)$, a previsão no
# ponto $i$. Logo, $\hat{\mathbf{y}} = \mathbf{X}\mathbf{w}$:
#
# $$\begin{bmatrix} \hat{y}_1 \\ \hat{y}_2 \\ \vdots \\ \hat{y}_N \end{bmatrix} =
# \begin{bmatrix} 1 & x_1 & x_1^2 & \cdots & x_1^M \\ 1 & x_2 & x_2^2 & \cdots & x_2^M \\
# \vdots & \vdots & \vdots & \ddots & \vdots \\ 1 & x_N & x_N^2 & \cdots & x_N^M \end{bmatrix}
# \begin{bmatrix} w_0 \\ w_1 \\ \vdots \\ w_M \end{bmatrix}$$

# %% [markdown]
# > **Nota sobre os slides.** Nessa equação, os slides trazem $y_1, y_2, \dots$ do lado esquerdo.
# > Leia $\hat{y}_1, \hat{y}_2, \dots$: o produto dá as **previsões**, que em geral diferem dos
# > valores observados. Os slides também chamam de $n$ o número de pontos, o nosso $N$.
#
# Vamos conferir com a reta $\hat{y} = 2 + x$, isto é, com $w_2 = 0$.

# %%
w = np.array([2.0, 1.0, 0.0])

print("ponto a ponto:", np.array([w[0] + w[1] * xi + w[2] * xi**2 for xi in x]))
print("X @ w:        ", X @ w)
print("observado:    ", y)

# %% [markdown]
# As duas contas dão as mesmas previsões, e elas não são as notas observadas.
#
# Cuidado com o operador: `X * w` não acusa erro, mas só multiplica cada coluna pelo seu peso, sem
# somar. O resultado é outra matriz. O produto que queremos é `X @ w`.

# %% [markdown]
# ## O vetor de erros
#
# Empilhando os resíduos $e_i = \mathbf{w}^T\boldsymbol{\phi}(x_i) - y_i$, obtemos o vetor
# $\mathbf{e} = [e_1, e_2, \dots, e_N]^T$:
#
# $$\mathbf{e} = \hat{\mathbf{y}} - \mathbf{y} = \mathbf{X}\mathbf{w} - \mathbf{y}$$
#
# **Preveja.** Se você somar 1 a $w_0$, quanto muda cada resíduo? E se somar 1 a $w_1$? E a $w_2$?
# Na figura, cada botão **Somar 1** parte da reta $2 + x$.

# %% tags=["demo"]
demos.residual_vector(x, y)

# %% [markdown]
# A resposta estava escrita em $\mathbf{X}$. Os resíduos aumentam conforme **a coluna desse peso**:
#
# - com $w_0$, todos aumentam 1;
# - com $w_1$, aumentam 0, 1, 2, 3 e 4;
# - com $w_2$, aumentam 0, 1, 4, 9 e 16, e a curva dispara à direita.
#
# Essa é uma segunda maneira de ler $\mathbf{X}\mathbf{w}$: uma mistura das colunas, cada uma com o
# seu peso. As colunas são as peças da aula 03, calculadas nos nossos pontos.

# %% [markdown]
# ## O erro sem somatório
#
# O produto escalar de um vetor por ele mesmo é a soma dos quadrados dos seus elementos:
# $\mathbf{e}^T\mathbf{e} = e_1^2 + e_2^2 + \dots + e_N^2$. É justamente a soma que aparece na
# função de erro. Portanto,
#
# $$E(\mathbf{w}) = \frac{1}{2}\mathbf{e}^T\mathbf{e}
# = \frac{1}{2}(\mathbf{X}\mathbf{w} - \mathbf{y})^T(\mathbf{X}\mathbf{w} - \mathbf{y})$$

# %% [markdown] tags=["exercise"]
# ### Exercício 2: o erro em forma vetorial
#
# Calcule $E(\mathbf{w})$ a partir da matriz `X` já pronta. Tente fazer isso sem nenhum `for`.


# %% tags=["exercise"]
def erro_vetorial(X, y, w):
    """Devolve E(w), um número, a partir da matriz X e dos vetores y e w."""
    ...


practice.check("05", erro_vetorial)

# %% [markdown]
# ### Conferindo com números
#
# Na aula 04, o somatório deu 6,50 para a reta $2 + x$. A forma vetorial tem de concordar:

# %%
e = X @ w - y

print("e =", e)
print(f"somando quadrados: {sum(ei**2 for ei in e) / 2:.2f}")
print(f"forma vetorial:    {e @ e / 2:.2f}")

# %% [markdown]
# Concorda. No código não foi preciso transpor: entre dois vetores, `@` já faz o produto escalar.
#
# O erro é o mesmo, mas a fórmula ficou curta o bastante para fazermos álgebra com ela.

# %% jupyter={"source_hidden": true} tags=["check"]
# Conferência automática do que o texto afirma.
assert np.array_equal(X, np.vander(x, 3, increasing=True))
assert MatrizRegressao(x, 4).shape == (5, 5) and (X * w).shape == X.shape
for j, passo in enumerate(np.eye(3)):
    assert np.array_equal(X @ (w + passo) - y - e, x**j)
assert e @ e / 2 == np.sum((2 + x - y) ** 2) / 2 == 6.5

# %% [markdown] tags=["quiz"]
# ## Teste rápido

# %% tags=["quiz"]
practice.quiz("05")

# %% [markdown]
# ## Resumo
#
# - $\mathbf{X}$ tem uma linha por ponto e uma coluna por peso: é $N \times (M + 1)$.
# - As previsões são $\mathbf{X}\mathbf{w}$, e os resíduos, $\mathbf{e} = \mathbf{X}\mathbf{w} -
#   \mathbf{y}$.
# - O erro é $E(\mathbf{w}) = \frac{1}{2}\mathbf{e}^T\mathbf{e}$.
#
# Está tudo pronto para encontrarmos o fundo do vale sem tentativa e erro.
#
# [← 04 · A função de erro](04_funcao_de_erro.ipynb) ·
# [06 · Mínimos quadrados →](06_minimos_quadrados.ipynb)
