# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # 12 · Por que regularizar?
#
# Regularizar é aceitar, de propósito, um erro de treino maior. O que recebemos em troca? Os slides
# dão três motivos: **estabilidade**, **simplicidade** e **generalização**. Vamos pôr cada um à
# prova.
#
# Nesta aula, de cerca de 40 minutos, você vai:
#
# - transformar cada motivo em um número;
# - explorar, em uma só figura, o grau, a penalidade e os dados;
# - ver o que a regularização resolve e o que ela não resolve.

# %% tags=["setup"]
import numpy as np

from polyfit_helpers import MatrizRegressao, demos, fit, lecture_data, practice
from polyfit_helpers.datasets import sine_sample, sine_test_set
from polyfit_helpers.evaluation import rms

x, y = lecture_data()

# %% [markdown]
# ## Primeiro motivo: estabilidade
#
# Se você repetisse uma das medições, o ruído daria um valor um pouco diferente. Um modelo confiável
# não deveria mudar muito por isso. Abaixo estão dois ajustes de grau 9, sem e com penalidade.
#
# **Preveja.** Se o quinto ponto subir 0,3, quanto muda cada curva? E onde será a maior mudança:
# perto dele ou longe? Mova o controle **empurrão** e depois experimente outros pontos.

# %% tags=["demo"]
demos.nudged_point(x, y)

# %% [markdown]
# Sem penalidade, a curva se desloca até 1,21, **quatro vezes o empurrão**, e muda mais nas pontas,
# longe do ponto que subiu. Com $\ln\lambda = 0$ (isto é, $\lambda = 1$), ela se move no máximo
# 0,17.
#
# A proteção não é igual em toda parte. Ao subir o ponto 9, a curva regularizada muda até 0,41,
# contra 0,50 da outra. Onde $x$ é grande, as potências são enormes, e um peso minúsculo, que quase
# não paga penalidade, basta para mover a curva.

# %% [markdown] tags=["exercise"]
# ### Exercício 1: quanto mudam os pesos?
#
# Ajuste dois polinômios com o mesmo grau e o mesmo $\lambda$: um às respostas `y`, outro às
# respostas `y_novo`. Devolva a distância entre os dois vetores de pesos,
# $\|\mathbf{w}_\text{novo} - \mathbf{w}\|$. Pode usar `fit`.


# %% tags=["exercise"]
def mudanca_nos_pesos(x, y, y_novo, M, lam):
    """Devolve a norma da diferença entre os pesos dos dois ajustes."""
    ...


practice.check("12", mudanca_nos_pesos)

# %% [markdown]
# ### O efeito nos pesos
#
# Vamos subir de novo o quinto ponto e medir a distância entre os pesos de antes e os de depois.

# %%
y_novo = y.copy()
y_novo[4] += 0.3  # o quinto ponto

for lam in (0, 1):
    antes = fit(x, y, 9, lam).weights
    depois = fit(x, y_novo, 9, lam).weights
    print(f"λ = {lam}: os pesos se deslocam {np.linalg.norm(depois - antes):.2f}")

# %% [markdown]
# Sem penalidade, os pesos se deslocam 106,25 para acomodar um pouco de ruído em um único ponto. Com
# ela, 0,06: mais de mil vezes menos.

# %% [markdown]
# ### O efeito nas contas
#
# Os arredondamentos também incomodam menos. Na aula 09, medimos a ampliação deles pelo número de
# condição. Ele se calcula assim: uma matriz estica os vetores mais em umas direções que em outras,
# e dividimos o maior desses fatores pelo menor.
#
# `np.linalg.svd` dá os fatores de $\mathbf{X}$; os de $\mathbf{X}^T\mathbf{X}$ são os seus
# quadrados. Somar $\lambda\mathbf{I}$ acrescenta $\lambda$ a todos, e o menor deixa de ser quase
# zero.

# %%
fatores = np.linalg.svd(MatrizRegressao(x, 9), compute_uv=False) ** 2  # os de XᵀX
for lam in (0, 1):
    condicao = (fatores.max() + lam) / (fatores.min() + lam)
    print(f"λ = {lam}: número de condição ≈ {condicao:.0e}")

# %% [markdown]
# Ele fica centenas de milhares de vezes menor, mas continua enorme. A penalidade alivia os erros de
# arredondamento; não dispensa um bom método de cálculo, como veremos na aula 15.

# %% [markdown]
# ## Segundo motivo: simplicidade
#
# Para a penalidade, "simples" quer dizer "de norma pequena". Será que a curva também fica mais
# simples aos nossos olhos? Vamos contar as suas **viradas**, isto é, quantas vezes ela passa de
# subir a descer, ou o contrário. O seno tem duas.
#
# **Preveja.** Sem penalidade, o grau 9 faz cinco. Quantas sobram com $\ln\lambda = 0$? E com uma
# penalidade ainda maior, o número continua caindo?

# %%
grade = np.linspace(0, 2 * np.pi, 400)

print("                   ‖w‖   viradas   treino")
for nome, lam in [("sem penalidade", 0), ("ln λ = 0", 1), ("ln λ = 2", np.exp(2))]:
    modelo = fit(x, y, 9, lam)
    sobe = np.diff(modelo(grade)) > 0  # a curva sobe de um ponto para o seguinte?
    viradas = np.sum(sobe[1:] != sobe[:-1])  # quantas vezes a resposta muda
    norma = np.linalg.norm(modelo.weights)
    print(f"{nome:14}{norma:8.2f}{viradas:10}{rms(modelo(x), y):9.3f}")

# %% [markdown]
# De cinco viradas sobram duas, como no seno, e a norma fica mais de 50 vezes menor. O erro de
# treino, 0,104, ainda é menor que o ruído ($\sigma = 0{,}2$): o modelo ficou mais simples e
# continua explicando os dados.
#
# A última linha é um aviso. Com $\ln\lambda = 2$, a norma cai mais, mas o erro já supera o ruído, e
# a curva volta a ter quatro viradas. Pesos pequenos **favorecem** curvas suaves, sem garanti-las.

# %% [markdown]
# ## Terceiro motivo: generalização
#
# Este é o que mais importa: acertar em dados novos.

# %% [markdown] tags=["exercise"]
# ### Exercício 2: valeu a pena?
#
# Calcule o **ganho** da regularização: o erro RMS de teste sem penalidade menos o erro RMS de teste
# com ela, para o mesmo grau. Um ganho positivo quer dizer que ela ajudou. Pode usar `fit` e `rms`.


# %% tags=["exercise"]
def ganho(x, y, x_teste, y_teste, M, lam):
    """Devolve quanto o erro RMS de teste diminui ao usar a penalidade lam."""
    ...


practice.check("12", ganho)

# %% [markdown]
# Na aula 11, o erro de teste caiu com a penalidade, mas pode ter sido sorte daqueles dez pontos.
# Vamos repetir a experiência com 100 amostras, que `sine_sample` sorteia como na aula 07, uma para
# cada semente. O grau 3, sem penalidade, também entra na disputa. Resumimos os erros pela
# **mediana**, o valor do meio, que não se abala com uns poucos desastres.
#
# **Preveja.** Em quantas das 100 amostras $\lambda = 1$ melhora o grau 9? Ele passa a vencer o 3?

# %%
x_teste, y_teste = sine_test_set()


def erros_em_100_amostras(M, lam, ao_acaso):
    erros = []
    for semente in range(100):
        x, y = sine_sample(seed=semente, random_x=ao_acaso)
        erros.append(rms(fit(x, y, M, lam)(x_teste), y_teste))
    return np.array(erros)


# %%
for nome, ao_acaso in [("x regulares", False), ("x ao acaso", True)]:
    sem = erros_em_100_amostras(9, 0, ao_acaso)
    com = erros_em_100_amostras(9, 1, ao_acaso)
    grau_3 = erros_em_100_amostras(3, 0, ao_acaso)
    print(f"{nome}: a penalidade melhora o grau 9 em {np.sum(com < sem)} de 100")
    print(f"   mediana do grau 9: {np.median(sem):.2f} sem ela, {np.median(com):.2f} com ela")
    print(f"   mediana do grau 3: {np.median(grau_3):.2f}")

# %% [markdown]
# Não foi sorte. Com $x$ regulares (igualmente espaçados), a penalidade ajuda em 94 amostras, e o
# erro mediano cai de 0,45 para 0,27. Com $x$ ao acaso, ajuda em 98, e ele despenca de mais de 400
# para 1,00.
#
# Ainda assim, o modesto grau 3 tem a menor mediana nos dois casos: 0,24 e 0,27. Com este $\lambda$,
# a regularização socorre um modelo flexível demais, mas não supera um grau bem escolhido. E com
# outras combinações?

# %% [markdown]
# ## O explorador
#
# A próxima figura reúne tudo o que vimos, em três painéis:
#
# - À esquerda, a **curva** e o seu erro de treino.
# - No meio, os **pesos**, na escala comprimida da aula 09.
# - À direita, o **mapa do erro de teste**. Cada posição é um modelo, com $M$ na vertical e
#   $\ln\lambda$ na horizontal; a faixa separada é $\lambda = 0$. Quanto mais claro, menor o erro.
#   O losango é a sua escolha, e a estrela, o menor erro do mapa.
#
# Mudar $M$ ou $\ln\lambda$ move o losango. Mudar os dados redesenha o mapa inteiro.

# %% [markdown]
# **Preveja** cada resposta e só então experimente. Entre uma e outra, clique em **Reiniciar**.
#
# 1. Clique em **ln λ = −18**, **ln λ = 0** e **M = 3**. Qual fica mais perto do erro da estrela?
# 2. Clique em **Sobreajuste extremo** e em **Extremo, com penalidade**. O que muda em cada painel?
# 3. Leve $N$ a 100. A penalidade ainda ajuda o grau 9?
# 4. Leve $\sigma$ a 0 e depois a 0,6. Para onde vai a estrela?
# 5. Com $M = 15$, algum $\lambda$ salva o ajuste? E se antes você clicar em **Pesos enormes**?

# %% tags=["demo"]
demos.explorer()

# %% [markdown]
# 1. Os erros são 0,274, 0,242 e 0,233. O grau 3 chega mais perto da estrela, que está em $M = 5$ e
#    $\ln\lambda = -4$, com 0,215. Em volta dela há uma região clara: muitas escolhas são boas.
# 2. Com $x$ ao acaso e sem penalidade, o erro de treino é zero e o de teste passa de 600. Com
#    $\ln\lambda = -1$, a curva volta para a figura, as barras encolhem e o erro cai para 0,251.
# 3. Quase nada: sem penalidade o erro já é 0,212, e o melhor $\lambda$ tira menos de 0,002. A
#    regularização faz mais diferença quando há **poucos dados**.

# %% [markdown]
# 4. Sem ruído, não há o que decorar: a estrela vai para $M = 9$, sem penalidade. Com
#    $\sigma = 0{,}6$, ela volta a $M = 5$ e pede uma penalidade maior que a inicial,
#    $\ln\lambda = -2$.
# 5. Com $x$ em $[0, 2\pi]$, nenhuma posição do controle leva o erro abaixo de 0,6. Como $x^{15}$
#    é gigantesco, pesos minúsculos bastam para entortar a curva, e a penalidade mal os percebe.
#    O botão **Pesos enormes** põe $x$ em $[0, 1]$, e aí o mesmo grau chega a 0,23, em
#    $\ln\lambda = -8$. A **escala** importa.

# %% [markdown]
# ### Então basta escolher a estrela?
#
# Cuidado: a estrela foi encontrada **olhando o conjunto de teste**. Se escolhermos $M$ e $\lambda$
# por ele, esses pontos deixam de ser novidade, e o erro medido neles tende a ser otimista. É como
# estudar com a prova na mão. Além disso, quem tem dez medições raramente dispõe de outras 400.
#
# O mapa serve para entender o problema. Para escolher usando só os dados de treino, existe a
# **validação cruzada**, tema da aula 13.

# %% [markdown]
# ## A conclusão dos slides, com os nossos números
#
# Os slides terminam dizendo que, com regularização, podemos adotar um grau alto sem cair no
# sobreajuste. As nossas medidas apoiam essa ideia: o grau 9 ficou mais estável, mais simples e, em
# quase todas as amostras, errou menos no teste. Mas há três ressalvas:
#
# - é preciso **escolher $\lambda$**, pois uma penalidade exagerada causa subajuste;
# - é preciso cuidar da **escala de $x$**, ou a penalidade não segura as potências altas;
# - um **grau menor** ou **mais dados** podem dar um resultado igual ou melhor.

# %% jupyter={"source_hidden": true} tags=["check"]
# Conferência automática do que o texto afirma.
from polyfit_helpers.evaluation import error_map

LN = [-np.inf, *range(-30, 11)]


def mapa(N=10, sigma=0.2, ao_acaso=False, c=1):
    (a, b), (u, v) = sine_sample(N, sigma, random_x=ao_acaso), sine_test_set(sigma)
    tabela = error_map(a / c, b, u / c, v, range(16), np.exp(LN))
    return {(M, k): tabela[M, coluna] for M in range(16) for coluna, k in enumerate(LN)}


def deslocamento(i, lam):
    empurrado = y + 0.3 * (np.arange(1, 11) == i)
    return np.abs(fit(x, empurrado, 9, lam)(grade) - fit(x, y, 9, lam)(grade))


medidos = [deslocamento(i, lam).max().round(2) for i in (5, 9) for lam in (0, 1)]
assert medidos == [1.21, 0.17, 0.50, 0.41] and grade[deslocamento(5, 0).argmax()] < x[1]
assert 1e5 < fatores.max() / fatores.min() / condicao < 1e6
inicial, extremo, muitos = mapa(), mapa(ao_acaso=True), mapa(N=100)
pares = [(9, -18), (9, 0), (3, -np.inf), (5, -4)]
assert [round(inicial[par], 3) for par in pares] == [0.274, 0.242, 0.233, 0.215]
assert extremo[9, -np.inf] > 600 and round(extremo[9, -1], 3) == 0.251
assert round(muitos[9, -np.inf], 3) == 0.212
assert muitos[9, -np.inf] - min(muitos[9, k] for k in LN) < 0.002
estrelas = [min(m, key=m.get) for m in (inicial, mapa(sigma=0), mapa(sigma=0.6))]
assert estrelas == [(5, -4), (9, -np.inf), (5, -2)]
controle = np.exp([-np.inf, *np.arange(-30, 10.5, 0.5)])
assert error_map(x, y, x_teste, y_teste, [15], controle).min() > 0.6
assert round(mapa(c=2 * np.pi)[15, -8], 2) == 0.23

# %% [markdown] tags=["quiz"]
# ## Teste rápido

# %% tags=["quiz"]
practice.quiz("12")

# %% [markdown]
# ## Resumo
#
# - A penalidade troca um pouco de erro de treino por pesos menores e menos sensíveis ao ruído.
# - Ela ajuda mais quando o modelo é flexível e os dados são poucos e ruidosos.
# - Escolher $M$ e $\lambda$ pelo erro de teste tira dele o valor de prova.
#
# Aqui terminam os slides. As próximas aulas vão além deles, a começar por essa escolha.
#
# [← 11 · O papel de λ](11_papel_de_lambda.ipynb) ·
# [13 · Validação cruzada →](13_validacao_cruzada.ipynb)
