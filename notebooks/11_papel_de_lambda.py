# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # 11 · O papel de λ
#
# Um colega conta que regularizou o modelo dele com $\lambda = 1$ e que ficou ótimo. Isso é muito ou
# pouco? Você pode usar o mesmo valor nos seus dados?
#
# Nesta aula, de cerca de 30 minutos, você vai:
#
# - ver $\lambda$ levar o mesmo polinômio do sobreajuste ao subajuste;
# - acompanhar o caminho de cada peso;
# - descobrir que o efeito de $\lambda$ depende da **escala de $x$**.

# %% tags=["setup"]
import numpy as np

from polyfit_helpers import demos, fit, lecture_data, practice
from polyfit_helpers.datasets import sine_test_set
from polyfit_helpers.evaluation import rms

x, y = lecture_data()

# %% [markdown]
# ## Nem de menos, nem de mais
#
# O grau fica fixo em 9 durante toda a aula. À direita estão os erros de treino e de teste, como na
# aula 08, mas agora em função de $\ln\lambda$. Eles medem só os resíduos: a penalidade serve para
# escolher os pesos e não entra na nota.
#
# **Preveja.** Como será a curva da esquerda no ponto em que o erro de teste é menor? Ela passará
# pelos dados? Procure esse ponto e depois siga até o fim.

# %% tags=["demo"]
demos.penalty_strength(x, y)

# %% [markdown]
# Há três regiões:
#
# - **$\lambda$ pequeno:** a penalidade quase não pesa, e a curva segue o ruído. É o sobreajuste.
# - **$\lambda$ moderado:** perto de $\ln\lambda = -1$, a curva passa entre os pontos e acompanha o
#   seno. O erro de teste é o menor.
# - **$\lambda$ grande:** encolher os pesos importa mais que os dados, e os dois erros sobem. É o
#   subajuste, mesmo com grau 9.
#
# Esse é o **compromisso** entre ajustar os dados e manter a curva suave. Note o sentido: aumentar
# $M$ dá liberdade ao modelo; aumentar $\lambda$ tira liberdade.

# %% [markdown]
# ## Os dois valores dos slides
#
# Os slides dão $\ln\lambda = -18$ como exemplo de penalidade fraca demais, e $\ln\lambda = 0$, de
# penalidade moderada. Para voltar do logaritmo a $\lambda$, usamos a exponencial, `np.exp`. Cada
# unidade a mais em $\ln\lambda$ multiplica $\lambda$ por cerca de 2,7.

# %%
for ln_lambda in (-18, 0, 1):
    print(f"ln λ = {ln_lambda:3}   λ = {np.exp(ln_lambda):.9f}")

# %% [markdown]
# O primeiro valor é quase zero; o segundo, 1, é dezenas de milhões de vezes maior. Eis as curvas.

# %% tags=["figure"]
demos.two_penalties(x, y)

# %% [markdown]
# A curva da esquerda passa por todos os pontos. A da direita ondula menos e parece mais próxima do
# seno.

# %% [markdown] tags=["exercise"]
# ### Exercício 1: quanto encolhem os pesos?
#
# Dado um vetor de valores de $\ln\lambda$, devolva a norma dos pesos do ajuste de grau `M` para
# cada um deles, na mesma ordem. Pode usar `fit`.


# %% tags=["exercise"]
def normas(x, y, M, ln_lambdas):
    """Devolve uma lista (ou vetor) com um ‖w‖ para cada valor de ln λ."""
    ...


practice.check("11", normas)

# %% [markdown]
# ### Os olhos têm razão?
#
# Além dos erros de treino e de teste, vamos medir a **distância ao seno**: o erro RMS entre a curva
# e $\operatorname{sen} x$, sem ruído, em 400 pontos. Só podemos calculá-la porque fomos nós que
# fabricamos os dados.

# %%
x_teste, y_teste = sine_test_set()

print("ln λ   treino   teste   distância     ‖w‖")
for ln_lambda in (-18, -1, 0, 5):
    modelo = fit(x, y, 9, np.exp(ln_lambda))
    treino, teste = rms(modelo(x), y), rms(modelo(x_teste), y_teste)
    distancia = rms(modelo(x_teste), np.sin(x_teste))
    norma = np.linalg.norm(modelo.weights)
    print(f"{ln_lambda:4}{treino:9.3f}{teste:8.3f}{distancia:12.3f}{norma:8.2f}")

# %% [markdown]
# Os números dão razão aos slides. Com $\ln\lambda = -18$, o erro de treino é praticamente zero,
# como se não houvesse penalidade. Com $\ln\lambda = 0$, ele **piora** para 0,104, mas o de teste
# **melhora** de 0,274 para 0,242, e a distância ao seno cai de 0,200 para 0,138.
#
# Com $\ln\lambda = -1$, o resultado é ainda um pouco melhor. Com $\ln\lambda = 5$, passamos do
# ponto: os pesos são os menores da tabela, e os erros, os maiores.

# %% [markdown]
# ## O caminho de cada peso
#
# Cada linha da próxima figura acompanha um dos dez pesos enquanto $\lambda$ cresce. A escala
# vertical é comprimida longe de zero, como na aula 09.
#
# **Preveja.** A norma sempre diminui. Será que **cada peso** também diminui sempre? Algum troca de
# sinal? Use o controle **peso j** para destacar um caminho de cada vez.

# %% tags=["demo"]
demos.weight_paths(x, y)

# %% [markdown]
# Os pesos grandes desabam primeiro, entre $\ln\lambda = -15$ e $-10$, e o erro de treino mal
# sai de zero. Eles gastavam quase toda a força cancelando-se uns aos outros.
#
# Mas a penalidade cobra pelo **conjunto**, e um peso pode crescer para que outros encolham. Entre
# $\ln\lambda = -18$ e $0$, o peso $w_0$ sobe de 0,10 para 0,18. Já $w_4$ começa negativo, fica
# positivo e volta a ser negativo. No fim, todos se aproximam de zero, sem que nenhum seja eliminado
# de vez: o polinômio continua tendo grau 9.

# %% [markdown]
# ## E se $x$ estivesse em outra unidade?
#
# Medimos $x$ em radianos, de 0 a $2\pi$. Poderíamos ter medido em voltas, de 0 a 1. Os
# pontos são os mesmos e, sem penalidade, as duas curvas também.
#
# **Preveja.** Com $\ln\lambda = 0$, elas continuam iguais? Depois de conferir, procure o melhor
# valor para cada lado.

# %% tags=["demo"]
demos.scale_of_x(x, y)

# %% [markdown]
# O mesmo $\lambda$ que ajuda à esquerda achata a curva à direita! Vamos medir a distância ao seno
# para todos os valores inteiros de $\ln\lambda$ entre −30 e 10.

# %%
print("x em      ln λ = −18   ln λ = 0   melhor ln λ")
for nome, c in [("[0, 2π]", 1), ("[0, 1] ", 2 * np.pi)]:
    distancias = {}  # uma para cada ln λ
    for ln_lambda in range(-30, 11):
        modelo = fit(x / c, y, 9, np.exp(ln_lambda))
        distancias[ln_lambda] = rms(modelo(x_teste / c), np.sin(x_teste))
    melhor = min(distancias, key=distancias.get)  # o ln λ de menor distância
    colunas = f"{distancias[-18]:13.3f}{distancias[0]:11.3f}"
    print(f"{nome}{colunas}   {melhor:3} ({distancias[melhor]:.3f})")

# %% [markdown]
# > **Nota sobre os slides.** A comparação que eles fazem vale para $x$ em $[0, 2\pi]$. Com $x$ em
# > $[0, 1]$, ela se inverte: $\ln\lambda = -18$ fica a 0,150 do seno, e $\ln\lambda = 0$, a 0,516.
# > O melhor valor inteiro passa de −1 (distância 0,133) para −10 (distância 0,109). Um $\lambda$ só
# > é pequeno ou moderado em relação a uma escala.

# %% [markdown]
# ### Por que isso acontece?
#
# Chame a nova medida de $u = x / c$; no nosso caso, $c = 2\pi$. Como $x = c\,u$, cada termo do
# polinômio pode ser reescrito:
#
# $$w_j\,x^j = w_j\,(c\,u)^j = \underbrace{w_j\,c^j}_{\text{novo peso}}\;u^j$$
#
# A mesma curva precisa de outros pesos. O erro $E$ só enxerga a curva e não nota a troca, mas a
# penalidade enxerga os pesos.

# %% [markdown] tags=["exercise"]
# ### Exercício 2: a mesma curva em outra unidade
#
# Dados os pesos `w` de um polinômio em $x$, devolva os pesos que desenham a mesma curva em função
# de $u = x / c$. Não é preciso ajustar nada.


# %% tags=["exercise"]
def mudar_escala(w, c):
    """Devolve o vetor de pesos do mesmo polinômio, escrito em u = x / c."""
    ...


practice.check("11", mudar_escala)

# %% [markdown]
# Vamos conferir a fórmula com os ajustes sem penalidade, que desenham a mesma curva.

# %%
c = 2 * np.pi
w_radianos, w_voltas = fit(x, y, 9).weights, fit(x / c, y, 9).weights

print("a fórmula confere:", np.allclose(w_voltas, w_radianos * c ** np.arange(10)))
print(f"‖w‖ com x em [0, 2π]: {np.linalg.norm(w_radianos):.0f}")
print(f"‖w‖ com x em [0, 1]:  {np.linalg.norm(w_voltas):.0f}")

# %% [markdown]
# A norma vai de 25 para cerca de 70 mil. Como a penalidade usa o quadrado dela, a mesma curva fica
# milhões de vezes mais cara. E o fator $c^j$ é diferente para cada peso: em geral, nenhum novo
# $\lambda$ reproduz exatamente o ajuste regularizado da outra escala.
#
# Portanto, não copie o $\lambda$ do colega: fixe a escala de $x$ e só então escolha o seu. Confira
# também a convenção do programa. Nós, como os slides, penalizamos $w_0$; o `Ridge` da biblioteca
# scikit-learn, por padrão, deixa o termo constante de fora e dá outros pesos.

# %% jupyter={"source_hidden": true} tags=["check"]
# Conferência automática do que o texto afirma.
modelos = {k: fit(x, y, 9, np.exp(k)) for k in range(-30, 11)}
caminhos = np.array([modelo.weights for modelo in modelos.values()])
tamanhos = dict(zip(modelos, np.linalg.norm(caminhos, axis=1), strict=True))
assert min(modelos, key=lambda k: rms(modelos[k](x_teste), y_teste)) == -1
assert np.all(np.diff(list(tamanhos.values())) < 0) and np.all(caminhos != 0)
assert tamanhos[-15] > 7 * tamanhos[-10] and tamanhos[10] < 0.01
assert rms(modelos[-10](x), y) < 0.02
assert [round(modelos[k].weights[0], 2) for k in (-18, 0)] == [0.10, 0.18]
assert [np.sign(modelos[k].weights[4]) for k in (-18, -8, 0)] == [-1, 1, -1]
assert 1e7 < np.exp(18) < 1e8 and 1e6 < (w_voltas @ w_voltas) / (w_radianos @ w_radianos) < 1e7

# %% [markdown] tags=["quiz"]
# ## Teste rápido

# %% tags=["quiz"]
practice.quiz("11")

# %% [markdown]
# ## Resumo
#
# - Com $\lambda$ pequeno demais, o modelo sobreajusta; com $\lambda$ grande demais, subajusta.
# - Quando $\lambda$ cresce, o erro de treino sobe e a norma cai, mas um peso isolado pode crescer.
# - O bom valor de $\lambda$ depende da escala de $x$ e não se copia de um problema para outro.
#
# Na próxima aula, vamos mexer em tudo ao mesmo tempo e medir o que se ganha ao regularizar.
#
# [← 10 · Regularização](10_regularizacao.ipynb) ·
# [12 · Por que regularizar? →](12_por_que_regularizar.ipynb)
