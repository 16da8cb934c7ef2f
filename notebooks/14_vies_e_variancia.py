# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # 14 · Viés e variância: de onde vem o erro
#
# > **Para ir além.** Este assunto não está nos slides. Ele explica o que vimos nas aulas 08 a 13.
#
# Uma balança marca sempre dois quilos a mais. Outra acerta na média, mas dá um valor diferente a
# cada pesagem. As duas erram, e cada uma pede um conserto. Com qual delas o seu modelo se parece?
#
# Nesta aula, de cerca de 35 minutos, você vai:
#
# - ver o que um mesmo modelo faz com muitas amostras;
# - separar o erro de teste em **viés**, **variância** e **ruído**;
# - descobrir quando vale a pena coletar mais dados.

# %% tags=["setup"]
import numpy as np

from polyfit_helpers import demos, fit, practice

# %% [markdown]
# ## E se os dados tivessem sido outros?
#
# Imagine 200 estudantes medindo o mesmo seno, nos mesmos dez valores de $x$. Cada um obtém a sua
# amostra, com o seu ruído, e ajusta um polinômio de grau $M$. A figura mostra as curvas de dez
# deles e a **curva média** da turma inteira.
#
# **Preveja.** Com que grau as curvas serão mais parecidas entre si: 1 ou 9? E com qual deles a
# curva média ficará mais perto do seno?

# %% tags=["demo"]
demos.many_samples()

# %% [markdown]
# - Com $M = 1$, todos acham quase a mesma reta, e todos erram do mesmo jeito. A distância entre a
#   curva média e a verdade é o **viés**: é a primeira balança.
# - Com $M = 9$, a curva média é praticamente o seno! Mas cada curva foge para um lado, sobretudo
#   nas pontas. Esse espalhamento é a **variância**: é a segunda balança.
#
# Acertar na média é pouco consolo, porque na vida real você tem **uma** amostra e fica com uma só
# dessas curvas. Com $M = 3$ ou $M = 5$, os dois defeitos são pequenos.

# %% [markdown]
# ## Medindo os dois defeitos
#
# Fixe um valor de $x$. O valor verdadeiro ali é $\operatorname{sen} x$, e a previsão de um
# estudante é $\hat{y}$. Escrevendo $\langle\,\cdot\,\rangle$ para a média entre os estudantes, a
# curva média é $\langle\hat{y}\rangle$. Então:
#
# - o **viés²** é $(\langle\hat{y}\rangle - \operatorname{sen} x)^2$, o erro quadrático da curva
#   média;
# - a **variância** é $\left\langle(\hat{y} - \langle\hat{y}\rangle)^2\right\rangle$, o espalhamento
#   em torno dela.
#
# Para resumir a curva toda em um número, tiramos a média de cada medida ao longo de $x$.

# %% [markdown] tags=["exercise"]
# ### Exercício 1: o viés
#
# A matriz `curvas` guarda as previsões, com uma linha por estudante e uma coluna por valor de $x$;
# o vetor `verdade` tem o valor verdadeiro de cada coluna. Devolva o viés², em média ao longo de
# $x$. Em uma matriz `A`, `A.mean(axis=0)` dá a média de cada coluna.


# %% tags=["exercise"]
def vies_quadrado(curvas, verdade):
    """Devolve o viés ao quadrado (um número), em média ao longo de x."""
    ...


practice.check("14", vies_quadrado)

# %% [markdown] tags=["exercise"]
# ### Exercício 2: a variância, do começo ao fim
#
# Agora o experimento é seu. Cada linha de `amostras` é um vetor $\mathbf{y}$ medido nos pontos `x`.
# Ajuste a cada uma o grau `M` e devolva a variância das curvas, em média sobre `x_teste`. Se
# guardar as curvas em uma lista, `np.array(lista)` a transforma em matriz.


# %% tags=["exercise"]
def variancia_do_modelo(x, amostras, x_teste, M):
    """Devolve a variância (um número) dos ajustes de grau M, em média sobre x_teste."""
    ...


practice.check("14", variancia_do_modelo)

# %% [markdown]
# ## As três parcelas do erro
#
# Vamos repetir o experimento em NumPy, com $M = 3$. Cada linha de `amostras` são os dados de um
# estudante; cada linha de `curvas` é o ajuste dele, calculado em 60 valores de $x$.

# %%
sigma = 0.2
x, x_teste = np.linspace(0, 2 * np.pi, 10), np.linspace(0, 2 * np.pi, 60)
gerador = np.random.RandomState(0)

amostras = np.sin(x) + gerador.normal(0, sigma, (200, 10))
curvas = np.array([fit(x, y, 3)(x_teste) for y in amostras])
print("amostras:", amostras.shape, " curvas:", curvas.shape)

# %% [markdown]
# Um ponto de teste vale $y = \operatorname{sen} x + \varepsilon$, em que $\varepsilon$ é um ruído
# novo. Somando e subtraindo $\langle\hat{y}\rangle$, dividimos o erro da previsão em três pedaços:
#
# $$\hat{y} - y
# = \underbrace{(\langle\hat{y}\rangle - \operatorname{sen} x)}_{a} +
# \underbrace{(\hat{y} - \langle\hat{y}\rangle)}_{b} - \varepsilon$$
#
# Ao elevar ao quadrado, aparecem o quadrado de cada pedaço e o dobro de cada produto:
#
# $$(\hat{y} - y)^2 = a^2 + b^2 + \varepsilon^2 + 2ab - 2a\varepsilon - 2b\varepsilon$$

# %% [markdown]
# Agora tiramos a média. O pedaço $a$ é igual para todos os estudantes, e por isso fica fora dela:
#
# $$\left\langle(\hat{y} - y)^2\right\rangle
# = a^2 + \langle b^2\rangle + \langle\varepsilon^2\rangle + 2a\langle b\rangle -
# 2a\langle\varepsilon\rangle - 2\langle b\,\varepsilon\rangle$$
#
# Os três últimos termos desaparecem quando há muitas amostras:
#
# - $\langle b\rangle = 0$, pois os desvios em torno de uma média se cancelam;
# - $\langle\varepsilon\rangle = 0$, pois o ruído não prefere nenhum lado;
# - $\langle b\,\varepsilon\rangle = 0$, pois o ruído do teste não tem relação com o do treino.

# %% [markdown]
# Vamos conferir, sorteando um ruído de teste para cada estudante:

# %%
media = curvas.mean(axis=0)
a, b = media - np.sin(x_teste), curvas - media
epsilon = gerador.normal(0, sigma, curvas.shape)

print(f"média de a·b: {np.mean(a * b):z.3f}")  # o z evita imprimir -0.000
print(f"média de a·ε: {np.mean(a * epsilon):z.3f}")
print(f"média de b·ε: {np.mean(b * epsilon):z.3f}")

# %% [markdown]
# Sobram os três quadrados. O do ruído vale, em média, $\sigma^2$: é isso que o desvio padrão
# $\sigma$ mede. Chegamos à **decomposição do erro**:
#
# $$\left\langle(\hat{y} - y)^2\right\rangle
# = (\langle\hat{y}\rangle - \operatorname{sen} x)^2 +
# \left\langle(\hat{y} - \langle\hat{y}\rangle)^2\right\rangle + \sigma^2$$
#
# Em palavras: **erro quadrático médio de teste = viés² + variância + ruído**.
#
# O lado esquerdo é o quadrado do erro RMS: são os quadrados que se somam.

# %% [markdown]
# ## A fórmula à prova
#
# Primeiro, somamos as três parcelas da nossa turma:

# %%
vies2, variancia = np.mean(a**2), np.mean(b**2)
soma = vies2 + variancia + sigma**2
print(f"viés² {vies2:.3f} + variância {variancia:.3f} + ruído {sigma**2:.3f}")
print(f"soma: {soma:.3f}")

# %% [markdown]
# Depois, medimos o erro de teste de **outros** mil estudantes, cada um com treino e teste novos:

# %%
erros = []
for _ in range(1000):
    modelo = fit(x, gerador.normal(np.sin(x), sigma), 3)
    y_teste = gerador.normal(np.sin(x_teste), sigma)
    erros.append(np.mean((modelo(x_teste) - y_teste) ** 2))
print(f"erro de teste medido: {np.mean(erros):.3f}")

# %% [markdown]
# Dois caminhos independentes levam ao mesmo valor, a menos de uma pequena flutuação do sorteio.
# Repare que, no grau 3, a maior parcela é o ruído, e essa nenhum modelo consegue reduzir.

# %% [markdown]
# ## Trocando um defeito pelo outro
#
# Na figura, as três primeiras barras são as parcelas, uma emendada na outra. A última é o erro
# medido em pontos de teste. Os valores são arredondados, e por isso a soma pode diferir no último
# dígito. Começando com $M = 9$, **preveja** e experimente:
#
# 1. Quando $\ln\lambda$ cresce, qual parcela diminui? Qual aumenta?
# 2. Sem penalidade, o que acontece quando $N$ vai de 10 a 100?
# 3. E com $M = 1$, mais pontos resolvem?

# %% tags=["demo"]
demos.decomposition()

# %% [markdown]
# 1. A penalidade **troca variância por viés**. Em $\ln\lambda = -1$, a variância cai de 0,258 para
#    0,031, e o viés² sobe só até 0,004: ótimo negócio. Em $\ln\lambda = 6$, o viés já domina.
# 2. Com 100 pontos, a variância cai para 0,004 sem que o viés aumente.
# 3. Com $M = 1$, mais pontos não resolvem: o viés² continua perto de 0,2. Nenhuma quantidade de
#    dados faz uma reta virar um seno.
#
# A figura seguinte, com $N = 10$, mostra as parcelas em função do grau e em função da penalidade.

# %% tags=["figure"]
demos.tradeoff()

# %% [markdown]
# A soma desce e torna a subir, como o erro de teste nas aulas 08 e 11. De um lado, domina o viés: é
# o **subajuste**, com $M$ pequeno ou $\lambda$ grande. Do outro, domina a variância: é o
# **sobreajuste**, com $M$ grande e $\lambda$ pequeno. O melhor modelo fica no meio, onde
# nenhum dos dois defeitos é grande.

# %% [markdown]
# ## Vale a pena coletar mais dados?
#
# Com dados reais não conhecemos a função verdadeira, nem temos 200 amostras. Mas podemos ajustar
# com cada vez mais pontos e acompanhar dois erros: o de treino e o de teste (ou o de validação
# cruzada). Esse gráfico é a **curva de aprendizado**; o nosso reúne os 200 estudantes e volta a
# usar o erro RMS.
#
# **Preveja.** Com $M = 9$, para que valor os dois erros caminham? E com $M = 1$? Depois mude
# $\sigma$.

# %% tags=["demo"]
demos.learning_curves()

# %% [markdown]
# Com $M = 9$, o erro de treino sobe, o de teste desce, e os dois se aproximam do **piso de ruído**,
# $\sigma$. Com $M = 1$, eles andam juntos desde o começo, mas param perto de 0,5, bem acima do
# piso. Isso dá um diagnóstico:
#
# | O que você vê | O que domina | O que tentar |
# |---|---|---|
# | Erro de teste muito acima do de treino | Variância | Mais dados, $M$ menor ou $\lambda$ maior |
# | Os dois juntos, longe do piso | Viés | $M$ maior ou $\lambda$ menor |
# | Os dois juntos, perto do piso | Ruído | Medições mais precisas |

# %% jupyter={"source_hidden": true} tags=["check"]
# Conferência automática do que o texto afirma.
from polyfit_helpers.evaluation import bias_variance


def parcelas(M, lam=0, N=10):
    x = np.linspace(0, 2 * np.pi, N)
    amostras = np.sin(x) + np.random.RandomState(0).normal(0, sigma, (200, N))
    return np.array(bias_variance(x, amostras, x_teste, np.sin(x_teste), M, lam)[1:])


assert abs(np.mean(erros) / soma - 1) < 0.03 and sigma**2 > max(vies2, variancia)
assert parcelas(1)[0] > 0.2 > 0.01 > parcelas(1)[1]
assert max(*parcelas(3), *parcelas(5)) < 0.02
assert list(parcelas(9).round(3)) == [0, 0.258]
assert list(parcelas(9, np.exp(-1)).round(3)) == [0.004, 0.031]
assert parcelas(9, np.exp(6))[0] > 3 * max(parcelas(9, np.exp(6))[1], sigma**2)
assert list(parcelas(9, N=100).round(3)) == [0, 0.004]
assert round(parcelas(1, N=100)[0], 1) == 0.2
assert round(np.sqrt(parcelas(1, N=100).sum() + sigma**2), 1) == 0.5

# %% [markdown] tags=["quiz"]
# ## Teste rápido

# %% tags=["quiz"]
practice.quiz("14")

# %% [markdown]
# ## Resumo
#
# - Viés é o erro da curva média; variância é o quanto a curva muda de uma amostra para outra.
# - Em média, o erro quadrático de teste é a soma de viés², variância e ruído.
# - $M$ e $\lambda$ trocam um defeito pelo outro; mais dados reduzem a variância; o ruído fica.
#
# Há ainda um erro que não está nessa soma, porque não vem dos dados nem do modelo: o do computador.
#
# [← 13 · Validação cruzada](13_validacao_cruzada.ipynb) ·
# [15 · Condicionamento →](15_condicionamento.ipynb)
