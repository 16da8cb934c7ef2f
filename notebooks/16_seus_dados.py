# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # 16 · Seus dados: do censo à sua planilha
#
# > **Para ir além.** Os slides ficam no exemplo do seno. Esta aula leva o método a dados reais.
#
# Em 2010, o censo contou quase 191 milhões de pessoas no Brasil. Com os censos feitos até ali,
# você teria acertado o de 2022?
#
# Nesta última aula, de cerca de 40 minutos, você vai:
#
# - ver o que um polinômio faz **fora** do intervalo dos dados;
# - ajustar uma curva a um arquivo seu e ler os **resíduos**;
# - guardar a figura, os valores e o código que refaz tudo.

# %% tags=["setup"]
import numpy as np

from polyfit_helpers import demos, fit, practice
from polyfit_helpers.datasets import census
from polyfit_helpers.evaluation import cross_validation_map, rms

ano, populacao = census()  # totais do IBGE, em milhões de pessoas

# %% [markdown]
# ## Quantos seríamos em 2022?
#
# Vamos treinar com os doze censos de 1872 a 2010 e guardar o de 2022 como teste. Prever entre os
# dados é **interpolar**; prever fora deles, na faixa cinza, é **extrapolar**, como na aula 07.
#
# **Preveja.** Com $M = 11$, a curva passa pelos doze pontos. Que população ela prevê para 2022?
# Anote um palpite e aumente $M$ aos poucos.

# %% tags=["demo"]
demos.census_forecast()

# %% [markdown]
# Do grau 2 ao 8, as curvas são parecidas entre os dados, mas cada uma toma um rumo depois de 2010.
# Os números mostram o tamanho do desacordo:

# %%
x, y = ano[:-1], populacao[:-1]  # todos os censos, menos o último

print(" M   erro de treino      2022        2050")
for M in (1, 2, 4, 7, 11):
    modelo = fit(x, y, M)
    print(f"{M:2}   {rms(modelo(x), y):14.1f}   {modelo(2022):7.1f}   {modelo(2050):9.1f}")
print(f"censo de 2022: {populacao[-1]:.1f}")

# %% [markdown]
# O grau 11, perfeito no treino, prevê uma população **negativa**: −922,6 milhões. O grau 7 tem
# erro de treino de só 0,9, mas põe mais de um bilhão de pessoas no Brasil de 2050.
#
# Longe dos dados, o termo $w_M x^M$ domina os outros, e todo polinômio que não seja constante
# dispara para cima ou para baixo. Não há pontos ali para segurá-lo.
#
# O grau 4 chegou mais perto, com 212,5. Mas só sabemos disso porque olhamos a resposta.

# %% [markdown]
# ## A validação cruzada teria avisado?
#
# Em 2010, teríamos de escolher o grau só com os doze pontos. Vamos deixar um de fora por vez, como
# na aula 13.
#
# **Preveja.** O erro em 2022 será parecido com o erro de validação do grau escolhido?

# %%
partes = np.arange(12)  # cada censo é uma parte
erros = cross_validation_map(x, y, range(11), [0], partes)[:, 0]  # M de 0 a 10, λ = 0
M = erros.argmin()

print(f"grau escolhido: {M}, com erro de validação {erros[M]:.1f}")
print(f"erro em 2022: {fit(x, y, M)(2022) - populacao[-1]:.1f}")

# %% [markdown]
# A validação cruzada evita os graus absurdos, mas promete um erro de 6,7 milhões, e o de 2022 é de
# 30,0. Em dez das doze rodadas, o ponto deixado de fora tinha vizinhos dos dois lados: ela mediu
# sobretudo a **interpolação**.

# %% [markdown]
# ### O futuro pode ser diferente
#
# O país também mudou: as famílias ficaram menores, e o crescimento perdeu força. A parábola
# não sabe disso. Quem projeta populações usa nascimentos, mortes e migrações, e não apenas o ano.
#
# Se o objetivo é prever o futuro, avalie o modelo do mesmo jeito: treine até uma data e meça o erro
# no que veio depois.

# %% [markdown] tags=["exercise"]
# ### Exercício 1: uma prova no futuro
#
# Ajuste um polinômio de grau `M` aos pontos com `x <= corte` e devolva o erro RMS nos demais. Pode
# usar `fit` e `rms`. Os pontos nem sempre vêm em ordem.


# %% tags=["exercise"]
def erro_no_futuro(x, y, M, corte):
    """Devolve o erro RMS, depois do corte, do polinômio ajustado até o corte."""
    ...


practice.check("16", erro_no_futuro)

# %% [markdown]
# ## Em que unidade a penalidade age?
#
# Na aula 11, o efeito de $\lambda$ mudou com a escala de $x$. Com anos, as potências são enormes:
# um peso minúsculo já move muito a curva, e quase não paga penalidade.
#
# Para que $\lambda$ tenha o mesmo sentido em qualquer unidade, vamos ajustar em $z$, como na
# aula 15. Só que, no lugar da média e do desvio padrão, usaremos um centro e uma escala que fazem
# $z$ ir exatamente de $-1$ a $1$:
#
# $$z = \frac{x - \text{centro}}{\text{escala}}, \qquad
# \text{centro} = \frac{x_{\max} + x_{\min}}{2}, \qquad
# \text{escala} = \frac{x_{\max} - x_{\min}}{2}$$

# %% [markdown]
# No treino do censo, o centro é 1941 e a escala é 69. Compare o efeito da mesma penalidade, bem
# forte, nas duas variáveis:

# %%
z = (x - 1941) / 69
lam = np.exp(10)

print(f"censo de 2010:  {y[-1]:5.1f}")
print(f"ajuste em anos: {fit(x, y, 4, lam)(x[-1]):5.1f}")
print(f"ajuste em z:    {fit(z, y, 4, lam)(z[-1]):5.1f}")

# %% [markdown]
# Em anos, a curva continua acompanhando os dados. Em $z$, ela desaba para perto de **zero**, porque
# todos os pesos encolhem, inclusive $w_0$.
#
# ### Puxar para a média, e não para zero
#
# Zero é um palpite ruim para uma população. Por isso daremos mais um passo: ajustar $y - \bar{y}$,
# em que $\bar{y}$ é a média de $y$, e somar $\bar{y}$ de volta às previsões. Assim, uma penalidade
# forte puxa a curva para a **média**. Sem penalidade, nenhuma das duas trocas altera a curva.

# %% [markdown] tags=["exercise"]
# ### Exercício 2: um ajuste para qualquer unidade
#
# Junte os dois passos: ajuste $y - \bar{y}$ em função de $z$, com grau `M` e a penalidade dada por
# `ln_lambda`. Calcule o centro e a escala a partir de `x`, que nem sempre será o do censo. Devolva
# as previsões em `x_novo`, na unidade original de $y$.


# %% tags=["exercise"]
def prever_reescalado(x, y, M, ln_lambda, x_novo):
    """Devolve o vetor de previsões em x_novo, com a penalidade agindo nos pesos de z."""
    ...


practice.check("16", prever_reescalado)

# %% jupyter={"source_hidden": true} tags=["check"]
# Conferência automática do que o texto afirma.
curvas = np.array([fit(x, y, M)(np.arange(1872, 2011)) for M in range(2, 9)])
previsoes = np.array([fit(x, y, M)(2022) for M in range(12)])
assert np.ptp(curvas, axis=0).max() < np.ptp(previsoes[2:9]) / 4
assert np.abs(previsoes - populacao[-1]).argmin() == 4 and erros.argmin() == 2
assert (z.min(), z.max()) == (-1, 1) and round(y[-1]) == 191
assert rms(fit(x, y, 4, lam)(x), y) < 6 and np.abs(fit(z, y, 4, lam)(z)).max() < 0.2
assert np.allclose(fit(z, y - y.mean(), 4)(z) + y.mean(), fit(x, y, 4)(x))
e = fit(ano, populacao, 1)(ano) - populacao
assert e[0] < 0 < e[6] and e[-1] < 0 and round(populacao.mean()) == 89
z_13, desvios = (ano - 1947) / 75, populacao - populacao.mean()
assert np.abs(fit(z_13, desvios, 6, np.exp(-8))(z_13) - desvios).max() < 3
assert np.abs(fit(z_13, desvios, 12, np.exp(7))(z_13)).max() < 3

# %% [markdown]
# ## Agora, os seus dados
#
# O painel a seguir ajusta $y - \bar{y}$ em função de $z$, em qualquer tabela. Ele começa com os
# treze censos. À direita ficam os **resíduos** $\hat{y}_i - y_i$, em uma escala que se adapta a
# eles: repare nos números das linhas pontilhadas.
#
# **Preveja** e experimente:
#
# 1. Com $M = 1$, os resíduos parecem sorteados ou formam um desenho?
# 2. Com o grau máximo, para onde vai a curva quando $\ln\lambda$ cresce?
# 3. Clique em **Sugerir M e λ**. O que acontece com os resíduos?

# %% tags=["demo"]
demos.own_data()

# %% [markdown]
# 1. Os resíduos formam um arco: a reta fica abaixo dos dados nas pontas e acima no meio. Um
#    **desenho nos resíduos** é algo que o modelo deixou de aprender.
# 2. A curva se acalma e, por fim, vira quase uma reta horizontal na média, perto de 89 milhões.
# 3. A sugestão é $M = 6$ com $\ln\lambda = -8$. O arco some, e nenhum resíduo chega a 3 milhões.
#
# A sugestão é o menor grau cujo erro de validação fica a até 1% do melhor. Tome-a como ponto de
# partida: com poucos dados, outro sorteio das partes pode dar outra resposta.

# %% [markdown] tags=["setup"]
# ### Abra um arquivo
#
# Serve um CSV, um TXT ou uma planilha do Excel: medidas de laboratório, a conta de luz, uma tabela
# do IBGE, do INMET ou do Banco Central. Nada sai do computador em que o Jupyter está rodando.
#
# 1. No painel, clique em **Enviar arquivo…** (até 7 MB) ou escreva o caminho do arquivo (até
#    100 MB) e clique em **Abrir**.
# 2. **Confira a prévia e as notas**, que dizem o que ficou de fora e por quê. Se `1.203` ou
#    `01/02/2024` tiver duas leituras, o painel pergunta qual é a certa.
# 3. Escolha a **coluna x** e a **coluna y**. Se os anos forem os nomes das colunas, escolha a
#    **linha**.
# 4. Mova $M$ e $\ln\lambda$, peça a sugestão e olhe os resíduos.

# %% [markdown]
# ### O que os resíduos contam
#
# | Se você vê | Desconfie de |
# |---|---|
# | Um arco ou uma onda | Grau baixo, penalidade forte ou um ciclo nos dados |
# | Um ponto muito longe dos outros | Erro de digitação ou um caso especial |
# | Um salto | Uma mudança brusca, que nenhum polinômio acompanha bem |
# | Zero em todos os pontos | Sobreajuste |
# | Uma nuvem sem forma | Nada: é o que se espera do ruído |

# %% [markdown] tags=["setup"]
# ### Leve o resultado com você
#
# **Salvar figura** e **Salvar valores** criam arquivos na pasta `meus_dados`, ao lado desta aula.
# Nada é sobrescrito: se o nome já existe, o novo arquivo ganha um número.
#
# No fim do painel, abra **Código que reproduz este ajuste** e copie-o para uma célula nova.
# Executar de novo a célula do painel o leva de volta ao censo, mas o código refaz o seu ajuste
# quando você quiser. Para isso, cada arquivo enviado também ganha uma cópia em `meus_dados`.

# %% [markdown] tags=["quiz"]
# ## Teste rápido

# %% tags=["quiz"]
practice.quiz("16")

# %% [markdown]
# ## Resumo
#
# - Um polinômio pode interpolar bem e extrapolar muito mal; avalie-o do jeito que ele será usado.
# - Com $x$ levado a $[-1, 1]$ e $y$ centrado, o efeito de $\lambda$ não depende das unidades.
# - Confira a leitura do arquivo antes de ajustar, e os resíduos depois.

# %% [markdown]
# ## O fim do curso
#
# Começamos trocando regras escritas à mão por exemplos. Desde então, você percorreu o caminho
# inteiro da aprendizagem de máquina:
#
# 1. escolheu um **modelo**, $\hat{y} = \mathbf{w}^T\boldsymbol{\phi}(x)$;
# 2. definiu um **erro**, $E(\mathbf{w})$, e encontrou os pesos que o minimizam;
# 3. conteve o sobreajuste com a **regularização**;
# 4. mediu a **generalização** em dados que o modelo não viu.

# %% [markdown]
# Troque $\boldsymbol{\phi}(x)$ por senos e cossenos, e os mesmos mínimos quadrados ajustam ciclos.
# Troque o erro, e você chega à regressão logística. Deixe o próprio $\boldsymbol{\phi}$ ser
# aprendido, e terá uma rede neural. Os quatro passos continuam os mesmos.
#
# Para seguir adiante, leia os capítulos 1 e 3 de *Pattern Recognition and Machine Learning*, de
# Christopher Bishop, de onde vem o exemplo dos slides de Raphael Teixeira e Cleison Silva. E,
# diante da próxima curva perfeita, pergunte: **como ela se sai em dados novos?**
#
# [← 15 · Condicionamento](15_condicionamento.ipynb) ·
# [00 · Voltar ao mapa do curso](00_comece_aqui.ipynb)
