# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # 07 · O exemplo do seno
#
# Como saber se um algoritmo descobre o padrão escondido nos dados? Um bom truque é nós mesmos
# escondermos o padrão. Vamos tirar dez pontos de um seno, borrá-los com ruído e ver se um
# polinômio, que nunca ouviu falar de trigonometria, reencontra a curva.
#
# Nesta aula, de cerca de 30 minutos, você vai:
#
# - gerar os dez pontos que usaremos nas próximas aulas;
# - ajustar um polinômio de grau 3 e chegar aos pesos dos slides;
# - criar a sua própria figura interativa.

# %% tags=["setup"]
import numpy as np

from polyfit_helpers import demos, practice

# %% [markdown]
# ## Sinal e ruído
#
# Cada observação é a soma de um padrão com um desvio sorteado, o **ruído** $\varepsilon$:
#
# $$y_i = \operatorname{sen} x_i + \varepsilon_i \qquad
# \varepsilon_i \sim \mathcal{N}(0, \sigma^2)$$
#
# A segunda expressão diz que o ruído é **gaussiano** (ou normal), com média zero e desvio padrão
# $\sigma$. Ele cai para cima ou para baixo com a mesma chance, e cerca de dois terços dos sorteios
# ficam entre $-\sigma$ e $\sigma$.
#
# **Preveja.** O que muda quando você pede uma **Nova amostra**: os $x$, os $y$ ou o seno? E
# aumentar $N$ aproxima os pontos da curva?

# %% tags=["demo"]
demos.noisy_sine()

# %% [markdown]
# Só os $y$ mudam, porque só o ruído é sorteado. E mais pontos **não** diminuem o ruído: quem
# controla o tamanho dos traços é $\sigma$. O que se ganha com mais pontos é enxergar melhor o
# padrão por trás deles.
#
# A figura começa no exemplo dos slides, inspirado no livro de Christopher Bishop (*Pattern
# Recognition and Machine Learning*): $N = 10$ pontos de 0 a $2\pi$, com $\sigma = 0{,}2$.
#
# > **Nota sobre os slides.** Lá, "uniformemente distribuídas" quer dizer que as entradas são
# > **igualmente espaçadas**. Elas não são sorteadas de uma distribuição uniforme.

# %% [markdown]
# ## Um sorteio que se pode repetir
#
# O computador sorteia seguindo uma receita que parte de um número, a **semente**. A mesma semente
# dá sempre a mesma sequência, e assim a turma inteira trabalha com os mesmos dados. O botão
# **Nova amostra** apenas troca a semente, como mostra o título da figura.
#
# > **Nota sobre os slides.** Eles usam `np.random.seed(42)`, que aciona o gerador antigo do NumPy.
# > `np.random.RandomState(42)` dá a mesma sequência, sem interferir em outros sorteios do programa.
# > O gerador mais novo, `np.random.default_rng(42)`, dá **outros números** com a mesma semente.

# %%
print("RandomState:", np.random.RandomState(42).normal(size=3).round(2))
print("de novo:    ", np.random.RandomState(42).normal(size=3).round(2))
print("default_rng:", np.random.default_rng(42).normal(size=3).round(2))

# %% [markdown]
# As duas primeiras linhas são iguais, e a terceira, não. Para repetir um sorteio, é preciso usar a
# mesma semente **e** o mesmo gerador.

# %% [markdown] tags=["exercise"]
# ### Exercício 1: fabrique os dados
#
# Devolva dois vetores: `x`, com `N` valores igualmente espaçados de 0 a $2\pi$ (incluindo as duas
# pontas), e `y`, o seno com ruído. No NumPy, o seno é `np.sin`. Comece com
# `gerador = np.random.RandomState(semente)` e sorteie com `gerador.normal`, que recebe a média, o
# desvio padrão e a quantidade de sorteios.


# %% tags=["exercise"]
def gerar_dados(N, sigma, semente):
    """Devolve x e y: N pontos do seno, com ruído gaussiano de desvio padrão sigma."""
    ...


practice.check("07", gerar_dados)

# %% [markdown]
# ## Os nossos dez pontos
#
# Com a semente 42, obtemos os dados dos slides. Nas próximas aulas, `lecture_data()` vai
# entregá-los prontos; vamos conferir que são os mesmos.

# %%
from polyfit_helpers import lecture_data

gerador = np.random.RandomState(42)
x = np.linspace(0, 2 * np.pi, 10)
y = np.sin(x) + gerador.normal(loc=0, scale=0.2, size=10)

print("iguais aos do curso?", np.allclose((x, y), lecture_data()))

# %% tags=["figure"]
demos.sine_picture(x, y)

# %% [markdown]
# A linha tracejada é só para os nossos olhos: **o algoritmo recebe apenas os pontos**.
#
# Que grau usar? O seno sobe, desce e torna a subir. Uma reta não faz nenhuma volta, e uma parábola
# faz uma só. O menor grau capaz de fazer duas é $M = 3$.

# %% [markdown]
# ## As duas funções
#
# Já construímos tudo de que precisamos: `MatrizRegressao`, na aula 05, e `MinimosQuadrados`, na 06.
# A partir de agora, vamos importá-las do pacote do curso. Essas versões resolvem o mesmo problema,
# mas avisam quando há algo errado com os dados e resistem melhor aos erros de arredondamento.

# %%
from polyfit_helpers import MatrizRegressao, MinimosQuadrados

# %% [markdown] tags=["exercise"]
# ### Exercício 2: do começo ao fim
#
# Use as duas funções para ajustar um polinômio de grau `M` aos pontos `x` e `y`. Depois, devolva as
# previsões dele para o vetor `x_novo`, que não participa do ajuste.


# %% tags=["exercise"]
def ajustar_e_prever(x, y, M, x_novo):
    """Devolve as previsões, em x_novo, do polinômio de grau M ajustado a (x, y)."""
    ...


practice.check("07", ajustar_e_prever)

# %% [markdown]
# ## O ajuste de grau 3
#
# Escolhido o grau, faltam duas linhas: montar a matriz e resolver os mínimos quadrados.

# %%
X = MatrizRegressao(x, 3)
w = MinimosQuadrados(X, y)

print("formato de X:", X.shape)
print("w* =", w.round(4))

# %% [markdown]
# São os pesos dos slides, até a última casa: 0,0062; 1,7315; −0,8074 e 0,0850. Veja a curva que
# eles descrevem.

# %% tags=["figure"]
demos.sine_picture(x, y, w)

# %% [markdown]
# Com quatro números, o polinômio reencontrou a forma do seno. Ele não passa por todos os pontos, e
# isso é bom: os pontos trazem ruído, que não queremos copiar.
#
# **Preveja.** Nesses dez pontos, quem tem o menor erro $E$: o polinômio ou o próprio seno?

# %%
print(f"E do polinômio: {np.sum((X @ w - y) ** 2) / 2:.3f}")
print(f"E do seno:      {np.sum((np.sin(x) - y) ** 2) / 2:.3f}")

# %% [markdown]
# O polinômio: 0,114 contra 0,134! Ele foi escolhido sob medida para estes pontos e acabou
# acompanhando um pouco do ruído. Então ter o menor erro nos dados **não** é o mesmo que estar mais
# perto da verdade. Guarde essa ideia para a aula 08.

# %% [markdown]
# ## E se os dados fossem outros?
#
# **Preveja** cada resposta e só então experimente:
#
# 1. Uma nova amostra dá os mesmos pesos?
# 2. Com $\sigma = 0{,}5$, a curva balança mais, de uma amostra para outra, com 10 pontos ou com
#    100?
# 3. Sem ruído, o ajuste coincide com o seno?

# %% tags=["demo"]
demos.cubic_fit()

# %% [markdown]
# 1. Não. Os pesos são calculados a partir dos dados e herdam um pouco do acaso deles.
# 2. Com 10. Quando há muitos pontos, os ruídos para cima e para baixo quase se compensam.
# 3. Não, nem com 100 pontos: o seno não é um polinômio de grau 3.
#
# Há, portanto, dois motivos para o ajuste se afastar do seno: o **ruído** dos dados, que mais
# pontos amenizam, e a **rigidez** do modelo, que eles não resolvem.

# %% [markdown]
# ## Longe dos dados
#
# Para prever em pontos novos, montamos a matriz **deles** e usamos os pesos que já temos.
#
# **Preveja.** O seno vale 1 em $\pi/2$, entre os dados, e 0 em $3\pi$, fora deles. O polinômio
# chega perto nos dois casos?

# %%
x_novo = np.array([np.pi / 2, 3 * np.pi])

print("polinômio:", (MatrizRegressao(x_novo, 3) @ w).round(2))
print("seno:     ", np.sin(x_novo).round(2))

# %% [markdown]
# Entre os dados, a previsão é boa: 1,06 em vez de 1. Fora deles, é um desastre: 15,8 em vez de 0.
# O polinômio imita o seno no trecho que viu, mas não aprendeu que ele se repete. Prever fora desse
# trecho chama-se **extrapolar**, e pede muita desconfiança.

# %% [markdown]
# ## Um peso pequeno
#
# **Preveja.** O peso $w_3 = 0{,}085$ é tão pequeno que parece nem importar. Se somarmos 0,01 a ele,
# dá para notar a diferença na curva?

# %% [markdown] tags=["exercise"]
# ### Faça a sua própria figura
#
# Desta vez, a figura não vem pronta. A receita tem três partes:
#
# 1. uma função `cena`, que desenha o gráfico uma vez, com o Matplotlib;
# 2. dentro dela, uma função `atualizar`, que recebe o valor do controle e muda só o que se move;
# 3. um `Demo`, que liga a cena a um `Slider` (rótulo, valores possíveis e valor inicial). O nome
#    dado ao controle, aqui `w3`, é o mesmo do parâmetro de `atualizar`.

# %% tags=["demo"]
from polyfit_helpers.display import Demo, Slider


def cena(figura):
    eixos = figura.subplots()
    eixos.set(xlabel="x", ylabel="y", ylim=(-4, 4))
    grade = np.linspace(0, 2 * np.pi, 100)
    curva = eixos.plot(grade, 0 * grade)[0]
    eixos.plot(x, y, "o")

    def atualizar(w3):
        curva.set_ydata(MatrizRegressao(grade, 3) @ [w[0], w[1], w[2], w3])
        return f"Os dez pontos e o polinômio com w₃ = {w3}."  # para leitores de tela

    return atualizar


Demo(cena, w3=Slider("peso w₃", np.linspace(0.07, 0.1, 31), 0.085))

# %% [markdown]
# Dá, e muito. Em $x = 2\pi$, esse peso multiplica $x^3 \approx 248$: somar apenas 0,01 a ele
# levanta a ponta da curva em quase 2,5. Um peso pequeno pode ter um efeito grande.

# %% [markdown] tags=["exercise"]
# Agora a figura é sua. Que tal acrescentar um segundo controle, para $w_0$?

# %% jupyter={"source_hidden": true} tags=["check"]
# Conferência automática do que o texto afirma.
from polyfit_helpers.datasets import sine_sample

assert np.array_equal(w.round(4), [0.0062, 1.7315, -0.8074, 0.0850])
assert np.allclose(w, np.linalg.solve(X.T @ X, X.T @ y))
assert abs(np.mean(np.abs(np.random.RandomState(0).normal(size=10_000)) < 1) - 2 / 3) < 0.03
assert round((2 * np.pi) ** 3) == 248 and 2.4 < 0.01 * (2 * np.pi) ** 3 < 2.5
balanco = [
    np.std([np.polyval(np.polyfit(*sine_sample(N, 0.5, s), 3), x) for s in range(42, 62)], axis=0)
    for N in (10, 100)
]
assert np.all(balanco[0] > balanco[1])
assert np.abs(np.polyval(np.polyfit(*sine_sample(100, 0), 3), x) - np.sin(x)).max() > 0.1

# %% [markdown] tags=["quiz"]
# ## Teste rápido

# %% tags=["quiz"]
practice.quiz("07")

# %% [markdown]
# ## Resumo
#
# - Os nossos dados são dez pontos de $\operatorname{sen} x$, com ruído gaussiano de $\sigma =
#   0{,}2$.
# - `MatrizRegressao` e `MinimosQuadrados` bastam para ajustar um polinômio de qualquer grau.
# - O grau 3 acompanha o seno entre os dados, mas não fora deles.
#
# Escolhemos o grau espiando a resposta. E quando ninguém conhece a curva verdadeira?
#
# [← 06 · Mínimos quadrados](06_minimos_quadrados.ipynb) ·
# [08 · Complexidade →](08_complexidade.ipynb)
