# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # 13 · Validação cruzada: como escolher M e λ
#
# > **Para ir além.** Os slides terminam na regularização. Esta aula continua de onde eles param.
#
# Até aqui, achamos o melhor $M$ e o melhor $\lambda$ espiando 400 pontos de teste. Mas, se a prova
# é usada para estudar, a nota deixa de valer. Como escolher usando só os dados de treino?
#
# Nesta aula, de cerca de 35 minutos, você vai:
#
# - separar pontos de **validação** e ver o limite dessa ideia;
# - programar a **validação cruzada**;
# - escolher $M$ e $\lambda$ e só então consultar o teste, uma única vez.

# %% tags=["setup"]
import numpy as np

from polyfit_helpers import demos, fit, practice
from polyfit_helpers.datasets import sine_sample, sine_test_set
from polyfit_helpers.evaluation import cross_validation_map, fold_labels, rms

x, y = sine_sample(20)  # como na aula 07, mas com 20 pontos

# %% [markdown]
# ## Um simulado antes da prova
#
# Temos 20 pontos do seno com ruído, e o conjunto de teste fica na gaveta até o fim da aula.
# Sorteamos 5 dos 20 para servir de simulado: é o conjunto de **validação**. O ajuste usa os outros
# 15, e vence o grau que errar menos nos 5 separados. É a **validação simples** (*hold-out*).
#
# **Preveja.** Se sortearmos outros 5 pontos, o grau vencedor será o mesmo? Mova $M$ para entender a
# figura e depois clique várias vezes em **Novo sorteio**.

# %% tags=["demo"]
demos.hold_out(x, y)

# %% [markdown]
# O erro de validação faz o que o de treino não fazia: denuncia tanto o subajuste quanto o
# sobreajuste. No primeiro sorteio, ele escolhe $M = 5$.
#
# Só que o segundo sorteio escolhe $M = 8$, e o terceiro, $M = 3$, **com os mesmos dados**. Um
# simulado de cinco questões depende muito de quais questões caem. Separar mais pontos ajudaria,
# mas deixaria menos para o ajuste.

# %% [markdown]
# ## Separando pontos no NumPy
#
# Para separar os pontos, marcamos com `True` os que ficam de fora. Entre colchetes, esse vetor
# seleciona as posições marcadas; com `~` na frente, seleciona as outras:

# %%
valores = np.array([10, 20, 30, 40])
fora = np.array([False, True, False, False])

print("validação:", valores[fora])
print("treino:   ", valores[~fora])

# %% [markdown] tags=["exercise"]
# ### Exercício 1: a nota do simulado
#
# O vetor `fora` vale `True` nos pontos de validação. Ajuste um polinômio de grau `M`, sem
# penalidade, e devolva o erro RMS de validação. Pode usar `fit` e `rms`.


# %% tags=["exercise"]
def erro_de_validacao(x, y, fora, M):
    """Devolve o erro RMS nos pontos marcados em fora, que o ajuste não pode ver."""
    ...


practice.check("13", erro_de_validacao)

# %% [markdown]
# ## Um rodízio: cada ponto tem a sua vez
#
# Em vez de confiar em um simulado, façamos vários. A **validação cruzada** reparte os pontos, por
# sorteio, em $k$ **partes** (*folds*) e faz $k$ rodadas. Em cada uma:
#
# 1. uma parte fica de fora;
# 2. o modelo é ajustado, do zero, a todas as outras;
# 3. ele prevê os pontos da parte que ficou de fora.
#
# **Preveja.** Com $M = 9$, quais serão os pontos mais difíceis de prever, os do meio ou os das
# pontas? Clique em **Próxima rodada** até dar a volta, com $M = 3$ e com $M = 9$. Depois leve $k$
# até 20.

# %% tags=["demo"]
demos.folds(x, y)

# %% [markdown]
# No quadro das rodadas, cada coluna é um ponto e tem exatamente um quadrado: todos são avaliados
# uma vez e ajudam a treinar nas outras rodadas.
#
# Os mais difíceis são os das pontas. Sem eles, o polinômio precisa ir além dos pontos que viu, e o
# de grau 9 dispara. Com $M = 3$ isso pesa muito menos.
#
# Com $k = N$, cada parte é um único ponto: é o método **deixa um de fora** (*leave-one-out*). Ele
# não depende de sorteio e treina com quase tudo, mas custa $N$ ajustes. Com $k = 2$, são só dois
# ajustes, cada um com metade dos dados. Na prática, é comum usar $k = 5$ ou $k = 10$.

# %% [markdown]
# ## Uma nota para todas as rodadas
#
# Ao fim do rodízio, cada ponto $i$ tem uma previsão $\hat{y}_i^{\,\text{fora}}$, feita pelo modelo
# que não o viu. O **erro de validação cruzada** é o erro RMS dessas $N$ previsões:
#
# $$E_\text{VC} = \sqrt{\frac{1}{N}\sum_{i=1}^{N}\left(\hat{y}_i^{\,\text{fora}} - y_i\right)^2}$$
#
# Para dizer quem fica de fora em cada rodada, basta anotar o número da parte de cada ponto.
# `fold_labels` faz esse sorteio, numerando as cinco partes de 0 a 4:

# %%
parte = fold_labels(20, 5)

print("parte de cada ponto:", parte)
print("posições da parte 0:", np.arange(20)[parte == 0])

# %% [markdown] tags=["exercise"]
# ### Exercício 2: a sua validação cruzada
#
# Devolva $E_\text{VC}$ para o grau `M`, agora com penalidade. O vetor `parte` é como o de cima,
# mas nem sempre com cinco partes: `np.unique(parte)` lista os números delas. Atenção: a sua função
# recebe $\ln\lambda$, enquanto `fit(x, y, M, lam)` espera $\lambda$.


# %% tags=["exercise"]
def validacao_cruzada(x, y, parte, M, ln_lambda):
    """Devolve o erro RMS das previsões que cada ponto recebe quando a sua parte fica de fora."""
    ...


practice.check("13", validacao_cruzada)

# %% [markdown]
# ## Escolhendo o grau
#
# A função `cross_validation_map` faz o rodízio todo e devolve uma tabela de $E_\text{VC}$, com uma
# linha para cada grau e uma coluna para cada $\lambda$. Comecemos com $\lambda = 0$: há uma só
# coluna, que `[:, 0]` extrai. Para deixar um de fora, damos a cada ponto a sua própria parte.

# %%
graus = range(10)
cinco = cross_validation_map(x, y, graus, [0], parte)[:, 0]
um_de_fora = cross_validation_map(x, y, graus, [0], np.arange(20))[:, 0]

# %%
print("M   treino   5 partes   um de fora")
for M in graus:
    treino = rms(fit(x, y, M)(x), y)
    print(f"{M}   {treino:.3f}    {cinco[M]:.3f}      {um_de_fora[M]:.3f}")

# %% [markdown]
# O erro de treino, como sempre, só cai com o grau. As duas validações contam outra história:
# rejeitam os graus até 2 e o grau 9, e apontam $M = 5$ e $M = 6$ como bons candidatos.
#
# Com cinco partes, os dois praticamente empatam: 0,183 e 0,181. Uma diferença tão pequena pode
# mudar com o sorteio; deixando um de fora, quem vence é o grau 5. **No empate, fique com o modelo
# mais simples.**

# %% [markdown]
# ## Escolhendo M e λ juntos
#
# Os pesos saem do ajuste, mas $M$ e $\lambda$ precisam ser fixados antes dele. Números assim se
# chamam **hiperparâmetros**. Para escolher os dois, calculamos $E_\text{VC}$ para cada par. O mapa
# lembra o da aula 12, com uma diferença essencial: **só usa os nossos 20 pontos**.
#
# **Preveja.** A penalidade consegue salvar o grau 9? E a estrela, que marca o menor erro, muda
# muito de lugar quando $k$ muda?

# %% tags=["demo"]
demos.cross_validation(x, y)

# %% [markdown]
# A penalidade ajuda muito o grau 9: o erro cai de 1,342 para 0,264 em $\ln\lambda = 1$. Mas o
# melhor par é $M = 5$ com $\ln\lambda = -3$. Ao mudar $k$, a estrela fica quase sempre no grau 5,
# com $\ln\lambda$ entre $-5$ e $-3$: o mapa revela uma **região** de boas escolhas, mais do que um
# ponto exato.
#
# Sem penalidade, a curva de grau 9 nem parece tão ruim. É que ela usa os 20 pontos,
# enquanto cada rodada usa 16 e às vezes perde uma das pontas. Com poucos dados, a validação cruzada
# é severa com os modelos muito flexíveis.

# %% [markdown]
# ## Agora, sim, a prova
#
# Os ajustes das rodadas serviram só para comparar candidatos. Localizamos o menor erro do mapa e,
# com esse par, fazemos um último ajuste, agora com **todos** os 20 pontos.

# %%
ln_lambdas = np.arange(-30, 11)
mapa = cross_validation_map(x, y, graus, np.exp(ln_lambdas), parte)
linha, coluna = np.unravel_index(mapa.argmin(), mapa.shape)  # a estrela

M, ln_lambda = graus[linha], ln_lambdas[coluna]
modelo = fit(x, y, M, np.exp(ln_lambda))
print(f"M = {M}, ln λ = {ln_lambda}, erro de validação = {mapa.min():.3f}")

# %% [markdown]
# A escolha está feita, e podemos abrir a gaveta. **Preveja:** o erro de teste ficará acima ou
# abaixo desse erro de validação?

# %%
x_teste, y_teste = sine_test_set()
print(f"erro de teste = {rms(modelo(x_teste), y_teste):.3f}")

# %% [markdown]
# Acima: 0,237 contra 0,166. O modelo é bom, pois fica perto do piso de ruído, $\sigma = 0{,}2$. A
# estimativa é que era otimista, abaixo do próprio piso. Vinte pontos dão uma medida imprecisa, e
# nós ficamos com a menor entre centenas de medidas: a vencedora costuma ter tido sorte.
#
# Por isso são três papéis: o **treino** escolhe os pesos, a **validação** escolhe os
# hiperparâmetros e o **teste** dá o número que se divulga. Se voltássemos agora para mexer em $M$
# até esse número melhorar, o teste viraria mais um simulado.

# %% jupyter={"source_hidden": true} tags=["check"]
# Conferência automática do que o texto afirma.
from polyfit_helpers.evaluation import error_map

sorteios = [fold_labels(20, 4, semente) == 0 for semente in range(3)]
notas = [error_map(x[~f], y[~f], x[f], y[f], graus, [0]) for f in sorteios]
assert [nota.argmin() for nota in notas] == [5, 8, 3]
e = [fit(x[parte != p], y[parte != p], 9)(x[i]) - y[i] for i, p in enumerate(parte)]
assert set(np.argsort(np.abs(e))[-2:]) == {0, 19}
assert set(cinco.argsort()[:2]) == set(um_de_fora.argsort()[:2]) == {5, 6}
assert ln_lambdas[mapa[9].argmin()] == 1 and round(mapa[9].min(), 3) == 0.264
vencedores = []
for k in range(2, 11):
    outro = cross_validation_map(x, y, graus, np.exp(ln_lambdas), fold_labels(20, k))
    linha, coluna = np.unravel_index(outro.argmin(), outro.shape)
    vencedores.append(graus[linha])
    assert -5 <= ln_lambdas[coluna] <= -3
assert vencedores.count(5) >= 7

# %% [markdown] tags=["quiz"]
# ## Teste rápido

# %% tags=["quiz"]
practice.quiz("13")

# %% [markdown]
# ## Resumo
#
# - Na validação cruzada, cada ponto é previsto por um modelo que não o viu.
# - Ela escolhe $M$ e $\lambda$; depois, o modelo escolhido é ajustado a todos os pontos de treino.
# - O conjunto de teste não participa de nenhuma escolha e é consultado uma vez, no fim.
#
# Quando $M$ ou $\lambda$ cresce, o erro em dados novos costuma cair e depois subir. Já sabemos
# achar o ponto mais baixo; falta entender por que ele existe.
#
# [← 12 · Por que regularizar?](12_por_que_regularizar.ipynb) ·
# [14 · Viés e variância →](14_vies_e_variancia.ipynb)
