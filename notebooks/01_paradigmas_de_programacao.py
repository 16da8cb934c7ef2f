# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # 01 · Paradigmas de programação: regras ou exemplos?
#
# Você reconhece um golpe por e-mail em dois segundos. Mas conseguiria explicar **como**, com tanta
# exatidão que um computador pudesse repetir? Nós julgamos pelo contexto e pela experiência; ele só
# segue instruções.
#
# Nesta aula, de cerca de 25 minutos, você vai:
#
# - escrever as regras de um filtro de spam e descobrir onde elas falham;
# - ver um filtro que aprende com exemplos;
# - comparar os dois em mensagens que nenhum deles viu.

# %% tags=["setup"]
import numpy as np

from polyfit_helpers import demos, practice, spam

# %% [markdown]
# ## Primeira tentativa: escrever as regras
#
# Temos 300 mensagens: 150 são **spam** (golpes e propaganda indesejada) e 150 são **legítimas**.
# Elas são sintéticas: foram escritas e rotuladas por um modelo de linguagem para este curso.
#
# A regra é simples: barrar a mensagem que tenha um número **mínimo** de palavras **suspeitas**.
#
# **Preveja.** Quantos dos 150 spams usam "grátis", "prêmio", "promoção", "urgente" ou "clique"?
# Depois edite a lista e tente passar de 70% de acertos. Separe as palavras com espaços; os acentos
# contam.

# %% tags=["demo"]
demos.spam_rules()

# %% [markdown]
# Só 10! E as mesmas cinco palavras barram 7 mensagens legítimas, porque um colega também escreve
# "urgente". São 51% de acertos, quase um cara ou coroa.
#
# A **Lista caprichada** tem vinte palavras, escolhidas entre as mais comuns nesses spams, e chega a
# 69%. Daí em diante, consertar um lado costuma estragar o outro: com mínimo 2, nenhuma legítima é
# barrada, mas quase todo spam passa; ao **Desconfiar de tudo**, você fica quase sem receber
# recados.

# %% [markdown] tags=["exercise"]
# ### Exercício 1: a regra em Python
#
# Escreva a regra da figura. A mensagem já chega como uma lista de `palavras`, e `suspeitas` é outra
# lista. Devolva `True` se houver pelo menos `minimo` palavras suspeitas na mensagem, contando as
# repetições, e `False` caso contrário. Troque os `...` pelo seu código e execute a célula.


# %% tags=["exercise"]
def deve_barrar(palavras, suspeitas, minimo):
    """Diz se a mensagem tem pelo menos `minimo` palavras suspeitas."""
    ...


practice.check("01", deve_barrar)

# %% [markdown]
# ## Uma tarefa complexa
#
# O que procuramos é uma função $f$ que receba a mensagem $x$ e devolva a resposta $y$, que
# anotaremos como $+1$ para spam e $-1$ para legítima:
#
# $$y = f(x)$$

# %% tags=["figure"]
demos.spam_task()

# %% [markdown]
# As duas mensagens começam quase iguais, e você não hesitou. É isso que torna uma tarefa
# **complexa**: sabemos dar a resposta, mas não sabemos escrever a receita. O mesmo acontece ao
# reconhecer uma fala, identificar o que há em uma foto ou traduzir um texto.
#
# ## Segunda tentativa: mostrar exemplos
#
# Se é fácil dar respostas e difícil dar regras, podemos inverter o problema: damos as respostas, e
# o computador procura as regras.

# %% tags=["figure"]
demos.two_paradigms()

# %% [markdown]
# São dois **paradigmas**, isto é, dois modos de programar:
#
# | | Programação tradicional | Aprendizagem de máquina |
# |---|---|---|
# | Você fornece | regras explícitas | exemplos com a resposta certa |
# | O programa nasce | da sua lógica | dos dados |
# | Para melhorar | reescreva as regras | traga mais e melhores exemplos |
# | Vai bem quando | a receita é conhecida | a tarefa é complexa e há exemplos |

# %% [markdown]
# Os exemplos usados para aprender formam o conjunto de **treino**: são as nossas 300 mensagens,
# cada uma com a sua resposta. Eis as primeiras:

# %%
mensagens, y = spam.messages("treino")

for i in range(4):
    print(f"{y[i]:+.0f}  {mensagens[i]}")

# %% [markdown]
# A função `spam.learn` dá um **peso** a cada palavra: positivo se ela puxa para spam, negativo se
# puxa para legítima. Os pesos saem dos **mínimos quadrados**, o método que você vai construir neste
# curso. Para julgar uma mensagem, o filtro soma os pesos das palavras dela e olha o sinal do total.
#
# Repare que não fornecemos nenhuma palavra suspeita, só os exemplos:

# %%
filtro = spam.learn(mensagens, y)

print(len(filtro.vocabulary), "palavras receberam um peso")
print(filtro(["Deposite a taxa e receba seu crédito.", "A prova ficou para quinta."]))

# %% [markdown]
# Spam e legítima: acertou as duas. Mas duas mensagens provam pouco; precisamos de um placar.

# %% [markdown] tags=["exercise"]
# ### Exercício 2: o placar
#
# `y_previsto` e `y` são vetores de $+1$ e $-1$, com as respostas do filtro e as verdadeiras.
# Devolva três números, nesta ordem: a **fração** de acertos (de 0 a 1), quantos spams **passaram**
# e quantas legítimas foram **barradas**. Para devolver vários valores, separe-os por vírgula:
# `return a, b, c`.


# %% tags=["exercise"]
def placar(y_previsto, y):
    """Devolve a fração de acertos, os spams que passaram e as legítimas barradas."""
    ...


practice.check("01", placar)

# %% [markdown]
# ## A disputa
#
# Acertar o que já se viu é fácil. Por isso deixamos de lado, por sorteio, outras 100 mensagens,
# metade de cada tipo: o conjunto de **teste**. A lista caprichada e o filtro aprendido foram
# definidos só com o treino, antes de qualquer placar no teste.
#
# **Preveja.** Quem acerta mais? E quem barra menos mensagens legítimas?

# %%
mensagens_teste, y_teste = spam.messages("teste")
suspeitas = spam.CAREFUL_LIST  # ou a sua lista, como "pague taxa senha"

pelas_regras = spam.apply_rules(mensagens_teste, suspeitas)
pelo_filtro = filtro(mensagens_teste)

print("            acertos   spams que passaram   legítimas barradas")
for nome, y_previsto in [("regras", pelas_regras), ("aprendido", pelo_filtro)]:
    passaram = np.sum(y_previsto < y_teste)  # previu −1, e era +1
    barradas = np.sum(y_previsto > y_teste)  # previu +1, e era −1
    print(f"{nome:10} {np.mean(y_previsto == y_teste):7.0%} {passaram:16} {barradas:20}")

# %% [markdown]
# O filtro aprendido acerta mais, 81% contra 64%, porque deixa passar bem menos spam. Mas não vence
# em tudo: barra 7 mensagens legítimas, e as regras, só 2. Se uma delas fosse o convite para uma
# entrevista de emprego, qual filtro você preferiria?
#
# No treino, ele acerta 98%. A queda para 81% mostra por que o teste é indispensável.
#
# ## Quantos exemplos são necessários?
#
# **Preveja.** Com apenas 10 exemplos, o filtro aprendido já ganha das regras? E, com 300, qual será
# a palavra mais suspeita? Aumente aos poucos o número de exemplos, $N$.

# %% tags=["demo"]
demos.spam_examples(suspeitas)

# %% [markdown]
# Com 10 exemplos, ele acerta 55% e **perde** para a lista caprichada. Os dois andam juntos entre 40
# e 70 exemplos, e depois o aprendido abre vantagem, sem que se mude uma linha do programa. A subida
# tem solavancos e, de 130 em diante, estaciona perto de 80%.
#
# A palavra mais suspeita é **"seu"**! Nestas mensagens, o golpista fala do "seu cartão" e do "seu
# prêmio", enquanto os conhecidos dizem "eu" e "aqui". O filtro não entende português: ele
# aproveita qualquer regularidade dos exemplos, faça ela sentido ou não.

# %% [markdown]
# ## Tente enganar os dois
#
# Digite uma mensagem ou use os botões: cada filtro mostra a sua resposta e os seus motivos. A soma
# do filtro aprendido inclui todas as palavras que ele conhece (a figura mostra até oito) e um
# pequeno valor inicial, que a aula 02 explica.
#
# **Preveja.** Se um golpista acrescentar ao golpe uma frase inocente sobre a aula de amanhã, qual
# dos filtros se deixa enganar?

# %% tags=["demo"]
demos.spam_message(suspeitas)

# %% [markdown]
# - No **Recado de família**, "pague" e "taxa" disparam as regras. O filtro aprendido pesa também as
#   outras palavras e, por pouco, acerta.
# - No **Golpe com disfarce**, a mesma qualidade vira defeito: as palavras inocentes puxam a soma
#   para baixo, e só as regras acertam.
# - Com **Letras trocadas**, os dois erram: nenhum conhece essas palavras. Um precisaria de regras
#   novas; o outro, de exemplos novos.

# %% [markdown]
# ### O que esta disputa não prova
#
# - As mensagens são sintéticas, e o mesmo modelo de linguagem escreveu o treino, o teste e as
#   listas de palavras. O filtro pode ter aprendido manias desse autor, como o "seu".
# - Aqui, metade é spam e os golpistas não mudam de tática. Uma caixa de entrada real é diferente, e
#   estes percentuais não valem para ela.
# - Cem mensagens são poucas: outro sorteio mudaria o placar em alguns pontos.
# - Há regras melhores que as nossas, e talvez você as tenha achado. Mas, se você retocar a lista
#   olhando o placar do teste, ele deixa de ser uma prova inédita.

# %% jupyter={"source_hidden": true} tags=["check"]
# Conferência automática do que o texto afirma.
palpite = spam.apply_rules(mensagens, spam.FIRST_GUESS)
assert np.sum(palpite[y > 0] > 0) == 10 and np.sum(palpite > y) == 7
assert np.mean(palpite == y) == 0.51 and len(spam.words(spam.CAREFUL_LIST)) == 20
assert round(np.mean(spam.apply_rules(mensagens, spam.CAREFUL_LIST) == y), 2) == 0.69
exigente = spam.apply_rules(mensagens, spam.CAREFUL_LIST, 2)
assert np.all(exigente <= y) and np.mean(exigente[y > 0] < 0) > 0.9
assert round(np.mean(filtro(mensagens) == y), 2) == 0.98
acertos = np.array(
    [
        np.sum(spam.learn(mensagens[:N], y[:N])(mensagens_teste) == y_teste)
        for N in range(10, 301, 10)
    ]
)
assert acertos[0] == 55 and np.all(abs(acertos[3:7] - 64) <= 2) and np.all(acertos[7:] > 66)
assert np.all(abs(acertos[12:] - 80) <= 2) and np.any(np.diff(acertos) < 0)
peso = dict(zip(filtro.vocabulary, filtro.weights[1:], strict=True))
assert max(peso, key=peso.get) == "seu"
assert {"eu", "aqui"} < set(sorted(peso, key=peso.get)[:5])

# %% [markdown] tags=["quiz"]
# ## Teste rápido

# %% tags=["quiz"]
practice.quiz("01")

# %% [markdown]
# ## Resumo
#
# - Na programação tradicional, escrevemos as regras; na aprendizagem de máquina, elas saem dos
#   exemplos.
# - Aprender compensa quando a tarefa é complexa e há exemplos suficientes.
# - Qualquer filtro deve ser julgado em dados que não viu, e os erros não custam todos o mesmo.
#
# Mas como se faz conta com um texto? Na próxima aula, vamos abrir o filtro e olhar por dentro.
#
# [← 00 · Comece aqui](00_comece_aqui.ipynb) ·
# [02 · O que é aprender? →](02_o_que_e_aprender.ipynb)
