# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # 08 · Complexidade: qual grau escolher?
#
# Quem decora o gabarito da lista tira dez na lista, mas pode ir mal na prova. Será que um
# polinômio também consegue "decorar"? E como perceberíamos?
#
# Nesta aula, de cerca de 25 minutos, você vai:
#
# - comparar ajustes de graus diferentes aos mesmos dez pontos;
# - medir o erro de **treino** e o erro de **teste**;
# - reconhecer o **subajuste** e o **sobreajuste**.

# %% tags=["setup"]
import numpy as np

from polyfit_helpers import demos, fit, lecture_data, practice
from polyfit_helpers.datasets import sine_test_set
from polyfit_helpers.evaluation import rms

x, y = lecture_data()

# %% [markdown]
# ## Quanto maior o grau, melhor?
#
# Abaixo estão os dez pontos da aula 07. Desta vez escondemos o seno: com dados reais, ninguém
# mostra a você a curva verdadeira.
#
# **Preveja.** Ao aumentar $M$, o erro $E(\mathbf{w}^*)$ pode subir? Ele chega a zero? Depois do
# palpite, leve $M$ de 0 a 9 e escolha a curva em que você mais confiaria.

# %% tags=["demo"]
demos.degree_by_eye(x, y)

# %% [markdown]
# O erro **nunca sobe**. Todo polinômio de grau $M$ é também um candidato de grau $M+1$, com o
# último peso igual a zero; ganhar mais um peso não pode piorar o melhor ajuste.
#
# Com $M = 9$ há dez pesos para dez pontos, e a curva passa por todos eles: o erro é zero. (Por
# acaso, nestes dados o grau 8 já chega muito perto.) Se o critério fosse só $E(\mathbf{w}^*)$,
# escolheríamos sempre o grau 9. Vamos trazer o seno de volta e ver se seria uma boa escolha.

# %% tags=["figure"]
demos.four_degrees(x, y)

# %% [markdown]
# - Com $M = 0$ e $M = 1$, o modelo é rígido demais para subir, descer e subir de novo. Ele erra
#   até nos pontos que viu: é o **subajuste** (*underfitting*).
# - Com $M = 3$, a curva não passa pelos pontos, mas acompanha o seno.
# - Com $M = 9$, ela se contorce para acertar cada ponto, **ruído incluído**, e se afasta do seno
#   entre eles: é o **sobreajuste** (*overfitting*).

# %% [markdown]
# ## Uma régua para comparar erros
#
# $E(\mathbf{w})$ é uma soma, então cresce com o número de pontos. Para comparar conjuntos de
# tamanhos diferentes, usamos a raiz do erro quadrático médio, ou **erro RMS**:
#
# $$E_\text{RMS} = \sqrt{\frac{1}{N}\sum_{i=1}^{N}(\hat{y}_i - y_i)^2}
# = \sqrt{\frac{2E(\mathbf{w})}{N}}$$
#
# Ele tem a mesma unidade de $y$ e pode ser lido como o tamanho típico de um erro.

# %% [markdown] tags=["exercise"]
# ### Exercício 1: o erro RMS
#
# Traduza a fórmula para NumPy: troque os `...` pelo seu código e execute a célula.


# %% tags=["exercise"]
def erro_rms(y_previsto, y):
    """Devolve o erro RMS entre dois vetores do mesmo tamanho."""
    ...


practice.check("08", erro_rms)

# %% [markdown]
# ## Treino e teste
#
# Como na aula 01, os exemplos usados para aprender formam o conjunto de **treino**: são a lista de
# exercícios. A prova é o conjunto de **teste**, com pontos da mesma origem que o modelo nunca viu.
# O nosso, que `sine_test_set()` entrega pronto, tem 400 pontos do mesmo seno, com ruído novo.
#
# Daqui em diante, usaremos dois atalhos do curso:
#
# - `modelo = fit(x, y, M)` monta a matriz e resolve os mínimos quadrados. O resultado funciona como
#   uma função: `modelo(x_novo)` dá as previsões em `x_novo`.
# - `rms(y_previsto, y)` calcula o erro RMS.

# %% [markdown] tags=["exercise"]
# ### Exercício 2: a nota da prova
#
# Escreva uma função que recebe o treino (`x`, `y`), o teste (`x_teste`, `y_teste`) e um grau, e
# devolve o erro RMS de teste. Use os dois atalhos, com atenção a qual conjunto entra em cada etapa.


# %% tags=["exercise"]
def erro_de_teste(x, y, x_teste, y_teste, M):
    """Devolve o erro RMS de teste do polinômio de grau M."""
    ...


practice.check("08", erro_de_teste)

# %% [markdown]
# ## A hora da prova
#
# Vamos medir os dois erros dos quatro ajustes da figura.
#
# **Preveja.** Entre os graus 0, 1, 3 e 9, qual terá o menor erro de teste? Algum chegará a zero?

# %%
x_teste, y_teste = sine_test_set()

print("M   treino   teste")
for M in (0, 1, 3, 9):
    modelo = fit(x, y, M)  # o ajuste só vê os pontos de treino
    treino = rms(modelo(x), y)
    teste = rms(modelo(x_teste), y_teste)
    print(f"{M}   {treino:.3f}    {teste:.3f}")

# %% [markdown]
# O grau 9 é perfeito no treino, mas perde do grau 3 no teste: 0,274 contra 0,233. Ir bem em dados
# novos é o que chamamos de **generalizar**, e é isso que queremos de um modelo.
#
# A diferença parece pequena, mas ninguém chegaria a zero: os pontos de teste também têm ruído. Nem
# o próprio seno acerta todos:

# %%
print(f"erro de teste do próprio seno: {rms(np.sin(x_teste), y_teste):.3f}")

# %% [markdown]
# Esse **piso de ruído**, próximo de $\sigma = 0{,}2$, é o melhor que se pode esperar. O grau 9 fica
# mais de duas vezes mais longe dele que o grau 3.

# %% [markdown]
# ## Todos os graus de uma vez
#
# O gráfico da direita mostra os dois erros para cada grau. **Preveja** cada resposta e só então
# experimente:
#
# 1. Qual grau tem o menor erro de teste?
# 2. Com $M = 9$, clique algumas vezes em **Nova amostra**. A curva muda muito? E com $M = 3$?
# 3. O que acontece com os dois erros do grau 9 se houver mais dados? Compare os botões **M = 9** e
#    **M = 9 com 100 pontos**.

# %% tags=["demo"]
demos.degree()

# %% [markdown]
# 1. O erro de teste desce, atinge o mínimo em $M = 5$ (0,216) e volta a subir. O de treino só
#    desce, e por isso **não serve para escolher o grau**.
# 2. A curva de grau 9 muda muito a cada amostra, porque segue o ruído; a de grau 3 muda pouco. Os
#    nossos dez pontos até que foram gentis: com outro ruído, o sobreajuste costuma ser bem pior.
# 3. Com $N = 100$, dez pesos já não bastam para decorar os dados. O erro de treino sobe para 0,171
#    e o de teste cai para 0,212. Um modelo só é complexo demais **em relação aos dados que temos**.
#
# Se $M + 1$ passa de $N$, infinitos polinômios acertam todos os pontos. Nesse caso a figura avisa e
# mostra aquele que tem os menores pesos.

# %% jupyter={"source_hidden": true} tags=["check"]
# Conferência automática do que o texto afirma.
from polyfit_helpers.datasets import sine_sample

treino = np.array([rms(fit(x, y, M)(x), y) for M in range(10)])
teste = np.array([rms(fit(x, y, M, warn=False)(x_teste), y_teste) for M in range(13)])
piso = rms(np.sin(x_teste), y_teste)
assert np.all(np.diff(treino) <= 0) and treino[9] < 1e-10 < treino[8] < 1e-3
assert teste[9] - piso > 2 * (teste[3] - piso)
assert teste.argmin() == 5 and round(teste[5], 3) == 0.216
outras = [rms(fit(*sine_sample(seed=s), 9)(x_teste), y_teste) for s in range(43, 63)]
assert np.median(outras) > 1.5 * teste[9]
x_100, y_100 = sine_sample(100)
assert round(rms(fit(x_100, y_100, 9)(x_100), y_100), 3) == 0.171
assert round(rms(fit(x_100, y_100, 9)(x_teste), y_teste), 3) == 0.212

# %% [markdown] tags=["quiz"]
# ## Teste rápido

# %% tags=["quiz"]
practice.quiz("08")

# %% [markdown]
# ## Resumo
#
# - O erro de treino nunca sobe com o grau; é o erro de teste que diz se o modelo generaliza.
# - No subajuste, os dois erros são altos. No sobreajuste, o de treino é baixo e o de teste, não.
# - Com mais dados, o mesmo grau sobreajusta menos.
#
# O sobreajuste também deixa uma marca nos pesos, e é ela que vai nos indicar o remédio.
#
# [← 07 · O exemplo do seno](07_exemplo_do_seno.ipynb) ·
# [09 · Comparação dos pesos →](09_comparacao_dos_pesos.ipynb)
