# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # 09 · Comparação dos pesos
#
# Na aula 08, reconhecemos o sobreajuste olhando a curva e o erro de teste. E se você recebesse só
# a lista dos pesos? Haveria nela algum sinal de que o modelo decorou os dados?
#
# Nesta aula, de cerca de 25 minutos, você vai:
#
# - comparar os pesos de ajustes de graus diferentes;
# - ver termos enormes se **cancelarem** para formar uma curva pequena;
# - descobrir por que o grau 9 não tolera arredondamentos.

# %% tags=["setup"]
import numpy as np

from polyfit_helpers import MatrizRegressao, demos, exact_weights, fit, lecture_data, practice

x, y = lecture_data()

# %% [markdown]
# ## O que há por trás da curva
#
# Na figura, cada barra é um peso. A escala é comprimida, para caberem valores muito diferentes:
# as marcas saltam de 1 para mil ($10^3$) e daí para um milhão ($10^6$). No alto, $\|\mathbf{w}\|$
# resume o tamanho de todos os pesos.
#
# **Preveja.** Todos os valores de $y$ ficam entre −2 e 2. Os pesos também ficam? Leve $M$ de 0 a 9
# e observe o tamanho e o sinal das barras. Depois, experimente os botões **M = 9, x ao acaso** e
# **M = 9, x em [0, 1]**. Em qual deles a curva muda?

# %% tags=["demo"]
demos.weights_by_degree()

# %% [markdown]
# Nos graus baixos, os pesos são modestos. Nos graus 8 e 9 eles dão um salto. Repare nos sinais
# **alternados**: um peso empurra a curva para cima, o seguinte a puxa para baixo.
#
# - Com **x ao acaso**, as posições deixam de ser **regulares** (igualmente espaçadas): alguns
#   pontos ficam quase colados e sobram trechos sem dados. Para acertar todos, a curva dispara para
#   fora da figura, e o maior peso passa de 50 mil.
# - Com **x em [0, 1]**, só trocamos a unidade de $x$. A curva é a mesma, mas o maior peso passa de
#   46 mil. Portanto, só faz sentido comparar pesos **na mesma escala de $x$**. Voltaremos a isso na
#   aula 11.

# %% [markdown]
# ## A tabela dos pesos
#
# Vamos pôr os números lado a lado, para os dez pontos de sempre. A função `exact_weights` resolve
# os mínimos quadrados com frações exatas e só arredonda no fim.

# %%
pesos = {M: exact_weights(x, y, M) for M in (0, 1, 3, 9)}

print("       M = 0     M = 1     M = 3     M = 9")
for j in range(10):
    linha = [f"{w[j]:10.4f}" if j <= M else " " * 10 for M, w in pesos.items()]
    print(f"w{j}" + "".join(linha))

# %% [markdown]
# Leia a linha de $w_1$: −0,2166, depois 1,7315, depois 4,5052. Ao aumentar o grau, não apenas
# acrescentamos pesos: **todos são recalculados**. O maior deles, em valor absoluto, vai de 1,7315
# no grau 3 para 17,4151 no grau 9, dez vezes mais, para descrever os mesmos pontos.
#
# > **Nota sobre os slides.** Eles alertam para pesos astronômicos, mas nestes dados o sobreajuste
# > é brando, e nenhum peso chega a 18. O alerta vale: os valores gigantes aparecem com $x$ ao acaso
# > ou em $[0, 1]$, como você viu na figura.

# %% [markdown]
# ## Um número para o tamanho dos pesos
#
# Somar os pesos não serviria, pois os positivos anulariam os negativos. Usamos a **norma** da aula
# 00: o teorema de Pitágoras, agora com $M + 1$ catetos:
#
# $$\|\mathbf{w}\| = \sqrt{w_0^2 + w_1^2 + \dots + w_M^2}$$

# %% [markdown] tags=["exercise"]
# ### Exercício 1: a norma
#
# Escreva a função que recebe o vetor de pesos e devolve a sua norma.


# %% tags=["exercise"]
def norma(w):
    """Devolve ‖w‖, um número."""
    ...


practice.check("09", norma)

# %% [markdown]
# No NumPy, essa conta é `np.linalg.norm`. Vamos aplicá-la aos pesos de cada grau, que o
# modelo guarda em `.weights`.

# %%
for M in range(10):
    w = fit(x, y, M).weights
    print(f"M = {M}   ‖w‖ = {np.linalg.norm(w):5.2f}")

# %% [markdown]
# A norma nem sempre cresce com o grau: a do grau 5 (1,06) é menor que a do grau 3 (1,91).
# Mas ela dispara nos graus 8 e 9, justamente os que decoram os pontos.

# %% [markdown]
# ## Um cabo de guerra
#
# Na previsão, cada peso aparece multiplicado por uma potência de $x$:
#
# $$\hat{y}(x, \mathbf{w}) = w_0 + w_1 x + w_2 x^2 + \dots + w_9 x^9$$
#
# Agora as barras mostram esses dez **termos**, $w_j x^j$, e a escala não é mais comprimida.
#
# **Preveja.** Em $x = 2\pi$, a curva vale cerca de 0,1. Qual será o maior termo ali: o do maior
# peso, $w_3$, o da maior potência, $x^9$, ou outro? De que tamanho? Leve o **ponto x** até o fim.

# %% tags=["demo"]
demos.cancelling_terms(x, y)

# %% [markdown]
# O maior termo é o de $w_6$, que passa de 46 mil em valor absoluto! Os positivos somam mais de 73
# mil, os negativos quase o mesmo, e a previsão é a migalha que sobra. É um cabo de guerra entre
# duas equipes fortíssimas: a corda mal se mexe, até que alguém escorregue.

# %% [markdown]
# ### O peso que parece zero
#
# A tabela mostra $w_9$ como 0,0000. Vamos olhar de perto.

# %%
w = pesos[9]
print(f"w9 = {w[9]:.7f}")
print(f"termo de w9 em x = 2π: {w[9] * (2 * np.pi) ** 9:.2f}")

# %% [markdown]
# > **Nota sobre os slides.** Na tabela deles, como na nossa, $w_9$ aparece como 0,0000 só porque
# > há quatro casas decimais. Ele vale 0,0000344 e multiplica $x^9$, que passa de 15 milhões em
# > $x = 2\pi$. Ali, o seu termo vale cerca de 524: está longe de ser desprezível.

# %% [markdown] tags=["exercise"]
# ### Exercício 2: quanto se cancela?
#
# O **fator de cancelamento** em um ponto $x_0$ compara o tamanho dos termos com o do resultado:
#
# $$\frac{|w_0| + |w_1 x_0| + \dots + |w_M x_0^M|}{|w_0 + w_1 x_0 + \dots + w_M x_0^M|}$$
#
# Ele vale 1 quando todos os termos têm o mesmo sinal e cresce quando eles se anulam. Calcule-o a
# partir do vetor `w` e do número `x0`. Quando passar, experimente `cancelamento(pesos[3], 6)` e
# `cancelamento(pesos[9], 6)`: qual grau depende mais do equilíbrio?


# %% tags=["exercise"]
def cancelamento(w, x0):
    """Devolve o fator de cancelamento do polinômio de pesos w no ponto x0."""
    ...


practice.check("09", cancelamento)

# %% [markdown]
# ## E se alguém escorregar?
#
# Imagine que você copia os pesos da tabela, com quatro casas decimais, e desenha a curva em casa.
# Com $M = 3$, como mostra a figura, dá certo.
#
# **Preveja.** Dará certo com $M = 9$? Se não der, de quantas casas você vai precisar?

# %% tags=["demo"]
demos.rounded_weights(x, y)

# %% [markdown]
# Com quatro casas, a curva de grau 9 despenca e erra o último ponto por mais de 500, quase tudo
# por ter perdido o termo de $w_9$. Só com oito casas ela fica a menos de 0,1 da original. Para o
# grau 3, bastam três.

# %% [markdown]
# ## O computador também arredonda
#
# A cada conta, ele guarda só uns 16 dígitos. Será que isso chega a aparecer? Compare os pesos
# exatos do grau 9 com os que estão impressos nos slides.

# %%
slides = [0.0993, 4.5017, -13.2111, 17.3965, -11.2639, 3.9183, -0.7567, 0.0779, -0.0036, 0.0]

print("       exato    slides   distância")
for j in range(10):
    print(f"w{j}{w[j]:10.4f}{slides[j]:10.4f}{abs(w[j] - slides[j]):12.4f}")

# %% [markdown]
# Há diferenças já na segunda casa decimal. Os slides usam a fórmula certa,
# $\mathbf{w}^* = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{y}$, mas
# $\mathbf{X}^T\mathbf{X}$ mistura números de tamanhos muito diferentes, e as suas colunas são quase
# proporcionais. Uma matriz assim é **mal condicionada**: ela amplia os arredondamentos.
#
# O **número de condição** diz até quantas vezes eles podem ser ampliados. Quem o calcula é
# `np.linalg.cond`.

# %%
for M in (3, 9):
    X = MatrizRegressao(x, M)
    condicao = np.linalg.cond(X) ** 2  # cond(XᵀX) = cond(X)²
    print(f"M = {M}: número de condição de XᵀX ≈ {condicao:.0e}")

# %% [markdown]
# No grau 9, ele é cerca de $10^{20}$ (é assim que se lê `1e+20`). Ampliado tantas vezes, um erro no
# 16º dígito pode alcançar os primeiros. Veja o que o **seu** computador obtém para $w_1$.

# %% tags=["nbval-ignore-output"]
X = MatrizRegressao(x, 9)
print(f"exato:     {w[1]:.6f}")
print(f"com inv:   {(np.linalg.inv(X.T @ X) @ X.T @ y)[1]:.6f}")
print(f"com solve: {np.linalg.solve(X.T @ X, X.T @ y)[1]:.6f}")

# %% [markdown]
# A primeira linha é igual em qualquer máquina. As outras dependem do processador e da versão do
# NumPy, e podem não coincidir com as de um colega.
#
# > **Nota sobre os slides.** As colunas dos graus 0, 1 e 3 conferem com as nossas. A do grau 9
# > traz esse erro de arredondamento: o valor exato de $w_1$ é 4,5052, e não 4,5017. As conclusões
# > não mudam. A função `fit` usa um método que evita o problema, assunto da aula 15.

# %% jupyter={"source_hidden": true} tags=["check"]
# Conferência automática do que o texto afirma.
from polyfit_helpers.datasets import sine_sample

assert np.all(np.abs(y) < 2) and np.abs(w).max() < 18 and np.all(w[1:-1] * w[2:] < 0)
assert np.allclose(fit(x, y, 9).weights, w, rtol=1e-7, atol=0)
assert np.abs(fit(*sine_sample(random_x=True), 9).weights).max() > 50_000
assert np.abs(fit(x / (2 * np.pi), y, 9).weights).max() > 46_000
assert [M for M in range(10) if np.abs(fit(x, y, M)(x) - y).max() < 0.01] == [8, 9]
termos = X[-1] * w
assert np.abs(termos).argmax() == 6 and -termos[6] > 46_000 and termos[termos > 0].sum() > 73_000
assert np.abs(w).argmax() == 3 and X[-1, 9] > 15e6 and round(termos.sum(), 1) == 0.1
desvios = [np.abs(X @ (w.round(casas) - w)).max() for casas in range(9)]
assert desvios[4] > 500 and desvios[8] < 0.1 < min(desvios[:8])
assert np.abs(X[:, :4] @ (pesos[3].round(3) - pesos[3])).max() < 0.1
assert [pesos[M].round(4).tolist() for M in (0, 1, 3)] == [
    [0.0896],
    [0.7702, -0.2166],
    [0.0062, 1.7315, -0.8074, 0.0850],
]

# %% [markdown] tags=["quiz"]
# ## Teste rápido

# %% tags=["quiz"]
practice.quiz("09")

# %% [markdown]
# ## Resumo
#
# - Na mesma escala de $x$, o sobreajuste costuma vir com pesos grandes, de sinais alternados.
# - Os termos quase se cancelam, e um pequeno arredondamento desfaz esse equilíbrio.
# - Um peso pequeno pode importar muito: o que entra na previsão é o termo $w_j x^j$.
#
# Se decorar o ruído exige pesos grandes, que tal **cobrar** por eles?
#
# [← 08 · Complexidade](08_complexidade.ipynb) ·
# [10 · Regularização →](10_regularizacao.ipynb)
