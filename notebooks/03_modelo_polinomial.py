# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # 03 · O modelo polinomial
#
# Você joga uma bola para cima e anota a altura dela a cada meio segundo. Onde ela estava **entre**
# duas anotações? Para responder, precisamos trocar os pontos soltos por uma curva.
#
# Nesta aula, de cerca de 20 minutos, você vai:
#
# - moldar um polinômio mexendo nos seus **pesos**;
# - escrever a previsão como um produto escalar, $\hat{y} = \mathbf{w}^T\boldsymbol{\phi}(x)$;
# - entender por que um modelo cheio de curvas é chamado de **linear**.

# %% tags=["setup"]
import numpy as np

from polyfit_helpers import demos, practice

# %% [markdown]
# ## Uma curva feita de peças
#
# Um polinômio é uma soma de peças simples: uma constante, uma rampa $x$, uma parábola $x^2$, e
# assim por diante. Cada peça é multiplicada por um número, o seu **peso**, que diz quanto dela
# entra na mistura.
#
# **Preveja** cada resposta e só então experimente:
#
# 1. Qual peso sobe a curva inteira sem mudar a forma dela?
# 2. Quais pesos mudam a altura da curva em $x = 0$?
# 3. O que acontece com uma peça quando o peso dela troca de sinal?

# %% tags=["demo"]
demos.polynomial_terms()

# %% [markdown]
# 1. É $w_0$, que soma o mesmo valor em todos os pontos.
# 2. Só $w_0$. Em $x = 0$, as outras peças valem zero, qualquer que seja o peso.
# 3. Ela vira de cabeça para baixo. Com peso zero, ela desaparece da soma.
#
# Agora volte à figura, clique em **Tudo zero**, escolha um **desafio** e tente cobrir a curva
# tracejada. Comece pela altura em $x = 0$, acerte a inclinação ali e deixe as pontas para o fim.
#
# Assim você faz à mão o que um algoritmo de aprendizagem faz sozinho: as peças são sempre
# as mesmas, e **aprender é escolher os pesos**.

# %% [markdown]
# ## O modelo
#
# Com peças até $x^M$, temos o polinômio de **grau** $M$:
#
# $$\hat{y}(x, \mathbf{w}) = w_0 + w_1 x + w_2 x^2 + \dots + w_M x^M = \sum_{j=0}^{M} w_j x^j$$
#
# Essa é a **função de predição**. O chapéu em $\hat{y}$ distingue a previsão do valor observado
# $y$, e $\mathbf{w}$ é a lista dos pesos. Como na aula 00, $\sum$ manda somar os termos $w_j x^j$
# com $j$ de 0 a $M$; o primeiro é apenas $w_0$, pois $x^0 = 1$.
#
# A contagem começa no zero, então o grau $M$ tem **$M + 1$ pesos**. Nós escolhemos o grau; os pesos
# virão dos dados.

# %% [markdown]
# ## De volta à bola
#
# Na regressão, os dados são $N$ pares $(x_1, y_1), \dots, (x_N, y_N)$ ou, abreviando,
# $\{(x_i, y_i)\}_{i=1}^{N}$. Na aula 02, o índice de $x$ numerava as características; daqui em
# diante, ele numera os pontos.
#
# Procuramos o polinômio que melhor acompanha os dados. Vamos comparar cinco medidas da bola,
# inventadas para o exemplo, com um palpite de grau 2:
#
# $$\hat{y} = 1 + 10x - 5x^2$$

# %%
x = np.array([0.0, 0.5, 1.0, 1.5, 2.0])  # tempo, em segundos
y = np.array([1.1, 4.6, 6.2, 4.7, 0.9])  # altura medida, em metros
w = np.array([1.0, 10.0, -5.0])

y_previsto = w[0] + w[1] * x + w[2] * x**2
print("previsto: ", y_previsto)
print("medido:   ", y)
print("diferença:", y_previsto - y)

# %% [markdown]
# O palpite chega perto, mas não acerta em cheio: toda medida tem alguma imprecisão, e todo modelo
# simplifica a realidade. A diferença em cada ponto é o erro $e_i$, também chamado de **resíduo**:
#
# $$\hat{y}(x_i, \mathbf{w}) = y_i + e_i$$
#
# Chamando essa previsão de $\hat{y}_i$, temos $e_i = \hat{y}_i - y_i$. Em $x = 1$, por exemplo, o
# modelo prevê 6 e a medida foi 6,2. O resíduo é $-0{,}2$: negativo, porque a previsão ficou abaixo
# do valor observado.

# %% [markdown]
# ## Separando o que é de $x$ e o que é do modelo
#
# Cada termo $w_j x^j$ é um peso vezes uma potência. Vamos guardar as potências em um vetor e os
# pesos em outro:
#
# $$\boldsymbol{\phi}(x) = [1,\ x,\ x^2,\ \dots,\ x^M]^T \qquad
# \mathbf{w} = [w_0,\ w_1,\ w_2,\ \dots,\ w_M]^T$$
#
# $\boldsymbol{\phi}(x)$, que se lê "fi de $x$", é o **vetor de características**: de um único
# número, fabricamos $M + 1$ características. O $T$, a transposta da aula 00, avisa que esses
# vetores são colunas, escritas deitadas para poupar espaço.

# %% [markdown] tags=["exercise"]
# ### Exercício 1: o vetor de características
#
# A função recebe **um número** `x` e o grau `M`. Para `x = 2` e `M = 3`, ela deve devolver um vetor
# (ou uma lista) com 1, 2, 4 e 8. Troque os `...` pelo seu código e execute a célula.


# %% tags=["exercise"]
def phi(x, M):
    """Devolve o vetor [1, x, x², ..., x^M] para um número x."""
    ...


practice.check("03", phi)

# %% [markdown]
# ## A previsão é um produto escalar
#
# Como vimos na aula 00, o **produto escalar** multiplica dois vetores aos pares e soma tudo. Com
# $\mathbf{w}$ e $\boldsymbol{\phi}(x)$, essa conta é exatamente o nosso polinômio:
#
# $$\hat{y}(x, \mathbf{w}) = \begin{bmatrix} w_0 & w_1 & \cdots & w_M \end{bmatrix}
# \begin{bmatrix} 1 \\ x \\ \vdots \\ x^M \end{bmatrix} = \mathbf{w}^T\boldsymbol{\phi}(x)$$
#
# **Preveja.** Enquanto a bola voa, qual dos dois vetores muda? E qual termo de
# $1 + 10x - 5x^2$ a faz descer?

# %% tags=["demo"]
demos.ball_flight(x, y, w)

# %% [markdown]
# Só $\boldsymbol{\phi}(x)$ muda. Os pesos descrevem o lançamento inteiro; as características dizem
# de que instante estamos falando.
#
# No começo, $x^2$ é pequeno, e o produto $10x$ leva a bola para cima. Depois de $x = 1$, o produto
# $-5x^2$ passa a cair mais depressa do que $10x$ sobe, e a bola desce.

# %% [markdown] tags=["exercise"]
# ### Exercício 2: a função de predição
#
# Calcule $\hat{y}$ para **um número** `x` e um vetor de pesos `w` de qualquer tamanho. O grau não é
# informado: descubra-o a partir de `w`. Você pode usar a sua função `phi`.


# %% tags=["exercise"]
def prever(x, w):
    """Devolve a previsão (um número) do polinômio de pesos w no ponto x."""
    ...


practice.check("03", prever)

# %% [markdown]
# ## Entre duas medidas
#
# Já podemos responder à pergunta do início. Onde estava a bola em $x = 0{,}8$, instante que ninguém
# mediu? Vamos fazer a conta das duas maneiras. Lembre que o produto escalar é `@`.

# %%
caracteristicas = np.array([1, 0.8, 0.8**2])

print(f"termo a termo:   {1 + 10 * 0.8 - 5 * 0.8**2:.2f}")
print(f"produto escalar: {w @ caracteristicas:.2f}")

# %% [markdown]
# A 5,80 metros do chão, pelas duas contas. A vantagem da segunda é que ela se escreve do mesmo
# jeito para qualquer grau.

# %% [markdown]
# ## Curvo em $x$, linear nos pesos
#
# **Preveja.** Em $x = 0{,}8$, a previsão foi 5,80. Se dobrarmos todos os pesos, ela dobra? E se,
# em vez disso, dobrarmos $x$?

# %%
print(f"pesos dobrados: {(2 * w) @ caracteristicas:.2f}")
print(f"x dobrado:      {w @ np.array([1, 1.6, 1.6**2]):.2f}")

# %% [markdown]
# Dobrar os pesos dobra a previsão, de 5,80 para 11,60. Dobrar $x$, não: ela até diminui, para 4,20.
#
# Os pesos só aparecem multiplicados por características e somados, nunca ao quadrado ou uns vezes
# os outros. Por isso dizemos que o modelo é **linear nos pesos**, mesmo quando o gráfico é uma
# curva. É essa propriedade que vai nos dar, na aula 06, uma fórmula para os melhores pesos.

# %% jupyter={"source_hidden": true} tags=["check"]
# Conferência automática do que o texto afirma.
assert np.isclose(y_previsto[2] - y[2], -0.2) and np.all(y_previsto != y)
assert np.isclose(w @ caracteristicas, np.polyval(w[::-1], 0.8))
instantes = np.linspace(0, 2, 21)
assert instantes[np.polyval(w[::-1], instantes).argmax()] == 1

# %% [markdown] tags=["quiz"]
# ## Teste rápido

# %% tags=["quiz"]
practice.quiz("03")

# %% [markdown]
# ## Resumo
#
# - Um polinômio de grau $M$ mistura as peças $1, x, \dots, x^M$ com $M + 1$ pesos.
# - A previsão é o produto escalar $\hat{y} = \mathbf{w}^T\boldsymbol{\phi}(x)$, linear nos pesos.
# - Em cada ponto sobra um resíduo, $e_i = \hat{y}_i - y_i$.
#
# Os pesos da bola foram um palpite. Para saber se há outro melhor, precisamos medir o erro.
#
# [← 02 · O que é aprender?](02_o_que_e_aprender.ipynb) ·
# [04 · A função de erro →](04_funcao_de_erro.ipynb)
