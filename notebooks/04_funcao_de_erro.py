# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # 04 · A função de erro
#
# Duas pessoas traçam, a olho, uma reta pelos mesmos pontos, e cada uma jura que a sua é a melhor.
# Como decidir a disputa com um único número?
#
# Nesta aula, de cerca de 25 minutos, você vai:
#
# - ajustar uma reta à mão;
# - resumir todos os resíduos na **função de erro** $E(\mathbf{w})$;
# - ver que aprender é procurar o ponto mais baixo de um vale.

# %% tags=["setup"]
import numpy as np

from polyfit_helpers import demos, practice

# %% [markdown]
# ## Ajuste você mesmo
#
# Cinco estudantes contaram quantas horas estudaram para uma prova e que nota tiraram. Os dados são
# inventados, com números pequenos para você poder refazer as contas no papel. Eles vão nos
# acompanhar até a aula 06.

# %%
x = np.array([0.0, 1.0, 2.0, 3.0, 4.0])  # horas de estudo
y = np.array([1.0, 5.0, 4.0, 7.0, 8.0])  # nota

# %% [markdown]
# O modelo é uma reta, $\hat{y} = w_0 + w_1 x$. Na figura, um traço liga cada ponto à previsão, e
# sobre o traço desenhamos um quadrado. O erro $E$ acompanha a área total dos quadrados.
#
# **Preveja.** É possível zerar o erro? A melhor reta passa por algum dos pontos? Depois, mova os
# pesos e anote o menor $E$ que conseguir.

# %% tags=["demo"]
demos.line_by_hand(x, y)

# %% [markdown]
# Os pontos não estão alinhados, então o erro nunca zera: encolher um quadrado acaba aumentando
# outro. Se você ficou abaixo de 3, foi muito bem. O recorde é 2,20, com uma reta que **não passa
# por nenhum** dos pontos. Vamos ver de onde sai esse número.

# %% [markdown]
# ## Um resíduo para cada ponto
#
# Cada traço da figura é um **resíduo**, a previsão menos o valor observado:
#
# $$e_i = \hat{y}(x_i, \mathbf{w}) - y_i$$
#
# Ele é medido na vertical, porque o que queremos acertar é a nota. A reta inicial, $\hat{y} = 2 +
# x$, prevê 3 para quem estudou uma hora. Essa pessoa tirou 5, e o resíduo é $3 - 5 = -2$.

# %% [markdown] tags=["exercise"]
# ### Exercício 1: os resíduos de uma reta
#
# Aqui `x` e `y` são vetores, e `w` tem dois pesos, `w[0]` e `w[1]`. Devolva um vetor com um resíduo
# por ponto.


# %% tags=["exercise"]
def residuos(x, y, w):
    """Devolve o vetor de resíduos da reta de pesos w nos pontos (x, y)."""
    ...


practice.check("04", residuos)

# %% [markdown]
# ## Por que não basta somar?
#
# Para comparar retas, queremos juntar os cinco resíduos em um número só. A primeira ideia é
# somá-los.
#
# **Preveja.** A reta horizontal $\hat{y} = 5$ dá a mesma nota a todos, tenham estudado ou não.
# Quanto vale a soma dos resíduos dela?

# %%
e = 5 - y
print("resíduos:", e)
print("soma:    ", e.sum())

# %% [markdown]
# Zero, como se a reta fosse perfeita! Os erros para cima cancelaram os erros para baixo.

# %% [markdown]
# ## A soma dos quadrados
#
# Nenhum quadrado é negativo. Se elevarmos cada resíduo ao quadrado antes de somar, nada se cancela.
# Assim chegamos à **função de erro quadrático**:
#
# $$E(\mathbf{w}) = \frac{1}{2}\sum_{i=1}^{N}\big(\hat{y}(x_i, \mathbf{w}) - y_i\big)^2$$
#
# Para a reta horizontal, $E = \frac{1}{2}(16 + 0 + 1 + 4 + 9) = 15$. A fórmula vale para qualquer
# grau, e só dá zero quando a curva passa por todos os pontos.

# %% [markdown]
# Três detalhes merecem atenção:
#
# - **O quadrado castiga os erros grandes.** Um resíduo de 4 custa o mesmo que dezesseis resíduos
#   de 1. O valor absoluto também evitaria o cancelamento, mas o quadrado é mais fácil de derivar.
# - **O $\frac{1}{2}$ é uma conveniência.** Ele não muda qual reta vence, e vai cancelar um 2 quando
#   derivarmos, na aula 06.
# - **$E$ é função dos pesos.** Os dados ficam parados; o que varia é $\mathbf{w}$.

# %% [markdown] tags=["exercise"]
# ### Exercício 2: o erro de qualquer polinômio
#
# Agora `w` pode ter qualquer tamanho: `w[j]` é o peso de $x^j$, como na aula 03. Calcule as
# previsões para o vetor `x` e devolva $E(\mathbf{w})$. As funções que você escreveu lá não existem
# neste caderno, mas a ideia serve.


# %% tags=["exercise"]
def erro(x, y, w):
    """Devolve E(w), um número, para o polinômio de pesos w nos pontos (x, y)."""
    ...


practice.check("04", erro)

# %% [markdown]
# ## Decidindo a disputa
#
# Com a fórmula, comparar duas retas leva poucas linhas:


# %%
def E(w0, w1):
    e = w0 + w1 * x - y
    return np.sum(e**2) / 2


print(f"reta horizontal: E = {E(5, 0):.2f}")
print(f"reta 2 + x:      E = {E(2, 1):.2f}")

# %% [markdown]
# Vence a inclinada, que erra menos: 6,50 contra 15. Mas como compará-la com **todas** as outras?

# %% [markdown]
# ## O mapa do erro
#
# Cada reta é um par $(w_0, w_1)$, isto é, um ponto de um plano. Imagine $E$ como a altitude do
# terreno nesse ponto. O gráfico da direita mostra o terreno visto de cima: cada **curva de nível**
# reúne as retas que têm o mesmo erro.
#
# **Preveja.** Se você partir da melhor reta e aumentar $w_0$, o erro cresce. Para recuperar parte
# do estrago, deve aumentar ou diminuir $w_1$? Confira a partir do botão **Mínimo**.

# %% tags=["demo"]
demos.error_surface(x, y)

# %% [markdown]
# Diminuir. Se a reta começa mais alto, precisa subir mais devagar para continuar perto dos pontos.
# Um peso compensa em parte o outro, e por isso o vale é comprido e inclinado.
#
# Compare os botões: nas duas pontas do vale, retas bem diferentes têm o mesmo erro, 5,55. Na
# **Encosta**, à mesma distância do mínimo, ele chega a 33,55.
#
# Repare também que o terreno tem **um único fundo**, como uma tigela.

# %% [markdown]
# ## Os melhores pesos
#
# Ajustar a curva é encontrar esse fundo. Os pesos que estão lá são a **solução ótima**,
# $\mathbf{w}^*$, a estrela do mapa:
#
# $$\mathbf{w}^* = \arg\min_{\mathbf{w}} E(\mathbf{w})$$
#
# Enquanto $\min$ pergunta **quanto** vale o menor erro, $\arg\min$ pergunta **onde** ele acontece.
# O jeito mais simples de procurar é a força bruta: experimentar muitos pares e ficar com o melhor.

# %%
valores = np.linspace(-5, 5, 101)  # 101 valores igualmente espaçados, de -5 a 5
candidatos = [(w0, w1) for w0 in valores for w1 in valores]
erros = [E(w0, w1) for w0, w1 in candidatos]
w0, w1 = candidatos[np.argmin(erros)]

print("retas testadas:", len(candidatos))
print(f"min:     E = {min(erros):.2f}")
print(f"arg min: w0 = {w0:.1f}, w1 = {w1:.1f}")

# %% [markdown]
# A vencedora é $\hat{y} = 1{,}8 + 1{,}6x$: ela prevê 1,8 para quem não estudou, e mais 1,6 ponto a
# cada hora de estudo.

# %% [markdown]
# ## O limite da força bruta
#
# Funcionou, mas testamos mais de dez mil retas, e tivemos a sorte de o fundo estar na nossa lista.
# Com dez pesos, seriam $101^{10}$ candidatos. Mesmo testando um bilhão por segundo, levaríamos mais
# de três mil anos. Precisamos de uma ideia melhor.

# %% jupyter={"source_hidden": true} tags=["check"]
# Conferência automática do que o texto afirma.
assert np.allclose(np.polyfit(x, y, 1), [w1, w0]) and np.abs(w0 + w1 * x - y).min() > 0.1
assert np.allclose([E(3.8, 0.9), E(-0.2, 2.3), E(-0.2, 0.9)], [5.55, 5.55, 33.55])
assert E(w0 + 1, w1 - 0.3) < E(w0 + 1, w1) < E(w0 + 1, w1 + 0.3)
assert len(valores) ** 10 / 1e9 / (365.25 * 24 * 3600) > 3000

# %% [markdown] tags=["quiz"]
# ## Teste rápido

# %% tags=["quiz"]
practice.quiz("04")

# %% [markdown]
# ## Resumo
#
# - $E(\mathbf{w})$ é a metade da soma dos quadrados dos resíduos: quanto menor, melhor o ajuste.
# - Cada escolha de pesos é um ponto de um terreno em forma de tigela.
# - Aprender é achar o fundo, $\mathbf{w}^* = \arg\min E(\mathbf{w})$, e a força bruta não vai
#   longe.
#
# Existe uma fórmula que leva direto ao fundo. Para chegar a ela, vamos arrumar os dados em uma
# matriz.
#
# [← 03 · O modelo polinomial](03_modelo_polinomial.ipynb) ·
# [05 · A matriz de regressão →](05_matriz_de_regressao.ipynb)
