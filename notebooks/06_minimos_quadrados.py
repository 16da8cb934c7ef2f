# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # 06 · Mínimos quadrados
#
# Na aula 04, testamos mais de dez mil retas para achar a melhor. Será possível ir direto a ela,
# sem testar nenhuma?
#
# Nesta aula, de cerca de 40 minutos, você vai:
#
# - reconhecer o fundo do vale pelo **gradiente**;
# - deduzir as **equações normais**, conferindo cada passo com números;
# - escrever a função que encontra os melhores pesos e vê-la comandar uma figura.

# %% tags=["setup"]
import numpy as np

from polyfit_helpers import demos, practice

# %% [markdown]
# ## No fundo do vale, o chão é plano
#
# Voltamos aos cinco estudantes e à reta $\hat{y} = w_0 + w_1 x$. O nosso palpite ainda é $2 + x$.

# %%
x = np.array([0.0, 1.0, 2.0, 3.0, 4.0])  # horas de estudo
y = np.array([1.0, 5.0, 4.0, 7.0, 8.0])  # nota

X = np.column_stack([x**0, x**1])  # a matriz de regressão de grau 1
w = np.array([2.0, 1.0])

# %% [markdown]
# De olhos vendados em um vale, você saberia que chegou ao fundo quando o chão não descesse para
# lado nenhum. A figura mostra dois cortes do vale do erro: à esquerda, só $w_0$ varia; à
# direita, só $w_1$. A reta tangente indica a inclinação do chão onde você está.
#
# **Preveja.** Se você zerar a inclinação em $w_0$ e depois a inclinação em $w_1$, terá chegado ao
# fundo? Experimente.

# %% tags=["demo"]
demos.error_slopes(x, y)

# %% [markdown]
# Ainda não: acertar um peso desacerta o outro. O erro diminui a cada tentativa, mas você desce em
# zigue-zague. No fundo, as duas inclinações são zero **ao mesmo tempo**, e duas condições
# simultâneas formam um sistema de equações. Vamos descobrir qual.
#
# Cada inclinação é uma **derivada parcial**, $\partial E / \partial w_j$, e o vetor que reúne todas
# é o **gradiente**, $\nabla E$. No palpite inicial, ele vale $[-5, -16]^T$: os sinais negativos
# dizem que aumentar um pouco qualquer dos pesos diminui o erro.
#
# O plano é abrir a expressão de $E$, derivá-la e igualar o gradiente a zero.

# %% [markdown]
# ## Passo 1: o ponto de partida
#
# Da aula 05, trazemos
#
# $$E(\mathbf{w}) = \frac{1}{2}\mathbf{e}^T\mathbf{e}
# = \frac{1}{2}(\mathbf{X}\mathbf{w} - \mathbf{y})^T(\mathbf{X}\mathbf{w} - \mathbf{y})$$


# %%
def E(w):
    e = X @ w - y
    return e @ e / 2


print("E =", E(w))

# %% [markdown]
# Guarde esse 6,5. Vamos reescrever $E$ duas vezes e, se a álgebra estiver certa, o valor não muda.

# %% [markdown]
# ## Passo 2: abrir os parênteses
#
# Como vimos na aula 00, transpor um produto inverte a ordem dos fatores:
# $(\mathbf{X}\mathbf{w})^T = \mathbf{w}^T\mathbf{X}^T$. O primeiro parêntese vira
# $\mathbf{w}^T\mathbf{X}^T - \mathbf{y}^T$. Multiplicando cada termo dele por cada termo do
# segundo, sem trocar a ordem:
#
# $$E(\mathbf{w}) = \frac{1}{2}\left(\mathbf{w}^T\mathbf{X}^T\mathbf{X}\mathbf{w} -
# \mathbf{w}^T\mathbf{X}^T\mathbf{y} - \mathbf{y}^T\mathbf{X}\mathbf{w} +
# \mathbf{y}^T\mathbf{y}\right)$$

# %%
termo_1 = w @ X.T @ X @ w  # no NumPy, um vetor dispensa o .T
termo_2 = w @ X.T @ y
termo_3 = y @ X @ w
termo_4 = y @ y

print("termos:", termo_1, termo_2, termo_3, termo_4)
print("E =", (termo_1 - termo_2 - termo_3 + termo_4) / 2)

# %% [markdown]
# O mesmo 6,5. E os dois termos do meio deram 116. Coincidência?

# %% [markdown]
# ## Passo 3: juntar os termos iguais
#
# Não é coincidência. O termo $\mathbf{w}^T\mathbf{X}^T\mathbf{y}$ é um **escalar**, um único
# número, e transpor um número não o altera. Então $\mathbf{w}^T\mathbf{X}^T\mathbf{y} =
# (\mathbf{w}^T\mathbf{X}^T\mathbf{y})^T = \mathbf{y}^T\mathbf{X}\mathbf{w}$, e ficamos com
#
# $$E(\mathbf{w}) = \frac{1}{2}\left(\mathbf{w}^T\mathbf{X}^T\mathbf{X}\mathbf{w} -
# 2\,\mathbf{w}^T\mathbf{X}^T\mathbf{y} + \mathbf{y}^T\mathbf{y}\right)$$
#
# É o velho $(a - b)^2 = a^2 - 2ab + b^2$, agora com vetores.

# %%
print("E =", (termo_1 - 2 * termo_2 + termo_4) / 2)

# %% [markdown]
# ## Passo 4: derivar
#
# Na expressão nova, os pesos só se encontram com os dados por meio de dois blocos,
# $\mathbf{X}^T\mathbf{X}$ e $\mathbf{X}^T\mathbf{y}$; o último termo nem tem pesos. Vejamos quanto
# valem.

# %%
print("XᵀX =", X.T @ X, sep="\n")
print("Xᵀy =", X.T @ y)
print("yᵀy =", y @ y)

# %% [markdown]
# No primeiro termo, cada elemento de $\mathbf{X}^T\mathbf{X}$ multiplica o peso da sua linha e o da
# sua coluna; os dois 10 dão $20w_0w_1$. O erro vira um polinômio comum em $w_0$ e $w_1$:
#
# $$E = \frac{1}{2}\left(5w_0^2 + 20w_0w_1 + 30w_1^2 - 2\,(25w_0 + 66w_1) + 155\right)$$
#
# Derivamos em relação a um peso de cada vez, tratando o outro como constante. Lembre que a derivada
# de $w^2$ é $2w$, a de $w$ é 1 e a de uma constante é zero:
#
# $$\frac{\partial E}{\partial w_0} = 5w_0 + 10w_1 - 25 \qquad
# \frac{\partial E}{\partial w_1} = 10w_0 + 30w_1 - 66$$
#
# Reconhece os coeficientes? São as linhas de $\mathbf{X}^T\mathbf{X}$ e os elementos de
# $\mathbf{X}^T\mathbf{y}$.

# %% [markdown]
# Isso vale para qualquer grau. Cada termo segue uma regra parecida com a de uma só variável:
#
# | Termo | Gradiente | Lembra |
# |:-:|:-:|:-:|
# | $\mathbf{w}^T\mathbf{X}^T\mathbf{Xw}$ | $2\,\mathbf{X}^T\mathbf{Xw}$ | $(aw^2)' = 2aw$ |
# | $\mathbf{w}^T\mathbf{X}^T\mathbf{y}$ | $\mathbf{X}^T\mathbf{y}$ | $(bw)' = b$ |
# | $\mathbf{y}^T\mathbf{y}$ | $\mathbf{0}$ | $c' = 0$ |
#
# A primeira regra vale porque $\mathbf{X}^T\mathbf{X}$ é **simétrica**, igual à sua transposta.
# Juntando os termos, o $\frac{1}{2}$ cancela os dois fatores 2, como prometemos na aula 04:
#
# $$\nabla E(\mathbf{w}) = \mathbf{X}^T\mathbf{X}\mathbf{w} - \mathbf{X}^T\mathbf{y}$$

# %% [markdown] tags=["exercise"]
# ### Exercício 1: o gradiente
#
# Traduza a fórmula para NumPy. O resultado é um vetor, com uma derivada por peso.


# %% tags=["exercise"]
def gradiente(X, y, w):
    """Devolve o gradiente de E no ponto w."""
    ...


practice.check("06", gradiente)

# %% [markdown]
# ### Conferindo sem derivar
#
# Uma inclinação pode ser **medida**: dê um passinho $h$ para cada lado em um dos pesos e divida a
# variação da função pela distância percorrida. É o método das **diferenças finitas**. Com ele,
# testamos as duas primeiras regras da tabela e a fórmula final. (Em Python, `lambda w: ...` é só
# um jeito curto de escrever uma função de `w`.)


# %%
def medir(f, w, h=0.001):
    passos = np.array([[h, 0], [0, h]])  # um em w0, outro em w1
    inclinacoes = [(f(w + p) - f(w - p)) / (2 * h) for p in passos]
    return np.round(inclinacoes, 6)


print("regra 1:  ", medir(lambda w: w @ X.T @ X @ w, w), "e", 2 * X.T @ X @ w)
print("regra 2:  ", medir(lambda w: w @ X.T @ y, w), "e", X.T @ y)
print("gradiente:", medir(E, w), "e", X.T @ X @ w - X.T @ y)

# %% [markdown]
# Nas três linhas, a medida e a fórmula coincidem. A última traz as inclinações com que
# a primeira figura começa.

# %% [markdown]
# ## Passo 5: igualar a zero
#
# Um ponto em que o gradiente se anula é um **ponto crítico**. De
# $\mathbf{X}^T\mathbf{X}\mathbf{w} - \mathbf{X}^T\mathbf{y} = \mathbf{0}$ saem as **equações
# normais**:
#
# $$\mathbf{X}^T\mathbf{X}\,\mathbf{w} = \mathbf{X}^T\mathbf{y}$$
#
# É o sistema que procurávamos, com uma equação por peso. No exemplo, $5w_0 + 10w_1 = 25$ e $10w_0 +
# 30w_1 = 66$. Subtraia da segunda o dobro da primeira: sobra $10w_1 = 16$. Logo, $w_1 = 1{,}6$ e
# $w_0 = 1{,}8$, a reta que a força bruta encontrou!

# %% [markdown]
# ## Passo 6: isolar os pesos
#
# Para isolar $w$ em $aw = b$, dividimos por $a$. Com matrizes, multiplicamos os dois lados, pela
# esquerda, pela **inversa** de $\mathbf{X}^T\mathbf{X}$: a matriz que desfaz a multiplicação por
# ela, como $a^{-1}$ desfaz a multiplicação por $a$. Supondo que a inversa exista:
#
# $$\mathbf{w}^* = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{y}$$
#
# Essa é a solução de **mínimos quadrados ordinários** (MQO, ou OLS na sigla em inglês). Ela é
# **analítica**: sai de uma fórmula, sem tentativas.

# %% [markdown] tags=["exercise"]
# ### Exercício 2: o seu algoritmo de aprendizagem
#
# Devolva $\mathbf{w}^*$. O NumPy tem duas ferramentas que servem: `np.linalg.inv(A)` calcula a
# inversa de uma matriz, e `np.linalg.solve(A, b)` resolve o sistema $\mathbf{A}\mathbf{w} =
# \mathbf{b}$. A sua função vai comandar a última figura da aula.


# %% tags=["exercise"]
def MinimosQuadrados(X, y):
    """Devolve o vetor de pesos que minimiza E(w)."""
    ...


practice.check("06", MinimosQuadrados)

# %% [markdown]
# ## Da fórmula ao código
#
# A dedução inteira cabe em três linhas. Preferimos resolver o sistema a calcular a inversa: são
# menos contas e, em geral, menos erro de arredondamento. Aqui, os dois caminhos dão no mesmo.


# %%
def MinimosQuadrados(X, y):
    A = X.T @ X
    b = X.T @ y
    return np.linalg.solve(A, b)


w_otimo = MinimosQuadrados(X, y)
print("pelo sistema:", w_otimo)
print("pela inversa:", np.linalg.inv(X.T @ X) @ (X.T @ y))
print(f"E(w*) = {E(w_otimo):.2f}")

# %% [markdown]
# Sem testar reta nenhuma, chegamos a $E = 2{,}20$, o recorde da aula 04.

# %% [markdown]
# ## Por que "normais"?
#
# Pondo $\mathbf{X}^T$ em evidência, o gradiente é $\mathbf{X}^T(\mathbf{X}\mathbf{w} -
# \mathbf{y}) = \mathbf{X}^T\mathbf{e}$. Na solução, portanto, o produto escalar de $\mathbf{e}$ com
# cada coluna de $\mathbf{X}$ é zero. Em geometria, vetores assim são perpendiculares, ou
# **normais**.

# %%
e = X @ w_otimo - y

print("resíduos:", e)
print("Xᵀe é zero?", np.allclose(X.T @ e, 0))

# %% [markdown]
# Os resíduos não desaparecem, mas se equilibram. Como a primeira coluna é feita de uns, a soma
# deles é zero: confira de cabeça.

# %% [markdown]
# ## É mesmo um mínimo?
#
# O chão também é plano no topo de um morro. Para tirar a dúvida, saia de $\mathbf{w}^*$ com um
# deslocamento $\mathbf{d}$ qualquer. Os resíduos passam de $\mathbf{e}$ a $\mathbf{e} +
# \mathbf{X}\mathbf{d}$. Abrindo os parênteses como antes:
#
# $$E(\mathbf{w}^* + \mathbf{d}) = E(\mathbf{w}^*) +
# \mathbf{d}^T\underbrace{\mathbf{X}^T\mathbf{e}}_{\mathbf{0}} +
# \frac{1}{2}(\mathbf{X}\mathbf{d})^T(\mathbf{X}\mathbf{d})$$
#
# A última parcela é meia soma de quadrados, e **nunca é negativa**. Troque `d` à vontade:

# %%
d = np.array([2.0, -0.7])

print(f"aumento do erro: {E(w_otimo + d) - E(w_otimo):.2f}")
print(f"última parcela:  {(X @ d) @ (X @ d) / 2:.2f}")

# %% [markdown]
# Nenhum deslocamento, pequeno ou grande, diminui o erro: $\mathbf{w}^*$ é um **mínimo global**.

# %% [markdown]
# ## Quando a inversa existe?
#
# No passo 6, supusemos que $\mathbf{X}^T\mathbf{X}$ tem inversa. Entre os números, só o zero não
# tem inverso; entre as matrizes quadradas, ficam sem inversa as de **determinante** zero.
#
# **Preveja.** Se os cinco estudantes tivessem estudado exatamente duas horas, qual seria a melhor
# reta?

# %%
X_iguais = np.column_stack([np.ones(5), np.full(5, 2.0)])

for pesos in ([5, 0], [3, 1], [1, 2]):
    print(f"w = {pesos}: E = {np.sum((X_iguais @ pesos - y) ** 2) / 2}")
print(f"determinante: {abs(np.linalg.det(X_iguais.T @ X_iguais)):.0f}")

# %% [markdown]
# Há um empate entre todas as retas que preveem a nota média, 5, em $x = 2$. Sem variar as horas, os
# dados nada dizem sobre a inclinação da reta: há infinitas soluções, e nenhuma inversa.

# %% [markdown]
# ### A regra geral
#
# **A inversa existe quando há pelo menos $M + 1$ valores distintos de $x$.**
#
# Um empate exige mudar os pesos sem mudar nenhuma previsão, isto é, um deslocamento com
# $\mathbf{X}\mathbf{d} = \mathbf{0}$. O polinômio de pesos $\mathbf{d}$ teria de valer zero em
# todos os pontos. Mas um polinômio não nulo de grau até $M$ tem no máximo $M$ raízes.

# %% [markdown]
# ## O algoritmo em ação
#
# A cada movimento seu, a figura resolve as equações normais de novo. O ponto com um anel é o do
# último estudante. **Preveja** cada resposta e só então experimente:
#
# 1. Se ele tirar zero, a reta muda pouco ou muito?
# 2. Esse zero muda mais a inclinação da reta quando está no meio dos outros pontos ou longe deles?
# 3. Com $M = 0$, o modelo é uma constante. Qual?

# %% [markdown] tags=["exercise"]
# Se o seu exercício 2 passou na conferência, quem faz a conta é **a sua função**.

# %% tags=["demo"]
resolver = practice.solver_or_default("06", "MinimosQuadrados")
demos.normal_equations(x, y, resolver)

# %% [markdown]
# 1. Muito: a inclinação, $w_1$, cai de 1,6 para zero. Como o quadrado castiga os erros grandes, um
#    único ponto fora do padrão arrasta o ajuste inteiro.
# 2. Longe, onde ele age como na ponta de uma alavanca. Em $x = 7$, a inclinação chega a ficar
#    negativa, $-0{,}35$. No meio, ele só abaixa a reta, que mantém a inclinação dos outros quatro
#    pontos, 1,7.
# 3. A **média** das notas. O sistema se reduz a $5w_0 = 25$: o número de pontos de um lado, a soma
#    das notas do outro. Tirar a média é o caso mais simples de mínimos quadrados.

# %% jupyter={"source_hidden": true} tags=["check"]
# Conferência automática do que o texto afirma.
assert termo_2 == termo_3 == 116 and termo_4 == 155 and np.allclose(medir(E, w), [-5, -16])
for a, b in [(2, 1), (-3, 4), (0, 7)]:
    aberto = (5 * a**2 + 20 * a * b + 30 * b**2 - 2 * (25 * a + 66 * b) + 155) / 2
    assert E(np.array([a, b])) == aberto
    assert np.allclose(medir(E, np.array([a, b])), [5 * a + 10 * b - 25, 10 * a + 30 * b - 66])
assert np.allclose(w_otimo, [1.8, 1.6]) and np.isclose(e.sum(), 0)
inclinacoes = [np.polyfit([*x[:4], horas], [*y[:4], 0], 1)[0] for horas in (4, 7, 1.5)]
assert np.allclose(inclinacoes, [0, -0.35, 1.7], atol=0.005)
assert np.isclose(np.polyfit(x[:4], y[:4], 1)[0], 1.7)
assert np.allclose(MinimosQuadrados(X[:, :1], y), y.mean()) and y.mean() == 5

# %% [markdown] tags=["quiz"]
# ## Teste rápido

# %% tags=["quiz"]
practice.quiz("06")

# %% [markdown]
# ## Resumo
#
# - O gradiente do erro é $\nabla E = \mathbf{X}^T\mathbf{X}\mathbf{w} - \mathbf{X}^T\mathbf{y}$.
# - Igualá-lo a zero dá as equações normais, $\mathbf{X}^T\mathbf{X}\mathbf{w} =
#   \mathbf{X}^T\mathbf{y}$, cuja solução é um mínimo global.
# - A solução é única quando há pelo menos $M + 1$ valores distintos de $x$.
#
# Temos um algoritmo de aprendizagem completo. Vamos pô-lo à prova com uma curva de verdade.
#
# [← 05 · A matriz de regressão](05_matriz_de_regressao.ipynb) ·
# [07 · O exemplo do seno →](07_exemplo_do_seno.ipynb)
