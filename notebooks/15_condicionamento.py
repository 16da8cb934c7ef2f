# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # 15 · Condicionamento: quando o computador erra a conta
#
# > **Para ir além.** Os slides dão a fórmula dos pesos. Aqui vemos o que o computador faz com ela.
#
# Para $M = 9$, os slides trazem $w_1 = 4{,}5017$; na aula 09, obtivemos $4{,}5052$ e culpamos o
# arredondamento. Mas como um erro no 16º dígito consegue chegar ao quarto?
#
# Nesta aula, de cerca de 35 minutos, você vai:
#
# - ver por que colunas quase paralelas ampliam os erros de arredondamento;
# - contar os dígitos corretos de quatro maneiras de calcular os mesmos pesos;
# - aprender a ajustar polinômios quando $x$ é um ano.

# %% tags=["setup"]
import numpy as np

from polyfit_helpers import MatrizRegressao, demos, exact_weights, fit, lecture_data, practice

x, y = lecture_data()

# %% [markdown]
# ## Colunas que se parecem demais
#
# Ajustar é descobrir quanto de cada coluna de $\mathbf{X}$ entra na receita de $\mathbf{y}$. Cada
# coluna é um vetor, e o ângulo entre dois vetores diz quanto eles diferem: com 0°, um é só um
# múltiplo do outro.
#
# **Preveja.** Qual par de colunas é mais parecido: $1$ e $x$, ou $x^8$ e $x^9$? E se
# os dez valores de $x$ começassem em 2000, como anos, em vez de começar em 0?

# %% tags=["demo"]
demos.parallel_columns(x)

# %% [markdown]
# As potências altas têm quase o mesmo desenho: ficam perto de zero e sobem no fim. O ângulo cai de
# 32,55° com $M = 1$ para 2,72° com $M = 9$. Longe da origem é muito pior: de 2000 a 2006, todas as
# colunas são quase constantes, e o ângulo é de apenas 0,06°.
#
# Se duas colunas são quase iguais, tirar peso de uma e pôr na outra quase não muda a curva. Fica
# difícil saber quanto cabe a cada uma, e qualquer detalhe decide a divisão.

# %% [markdown]
# ## Um empurrão pequeno, um efeito enorme
#
# Veja isso em um sistema de duas equações, com colunas quase iguais. Vamos resolvê-lo duas vezes,
# mudando só a quarta casa decimal de um número.

# %%
A = np.array([[1, 1], [1, 1.0001]])

for b in ([2, 2.0001], [2, 2.0002]):
    w = np.linalg.solve(A, b)
    print(f"b = {b}  →  w = [{w[0]:z.2f}, {w[1]:z.2f}]")  # o z evita imprimir -0.00
print(f"número de condição: {np.linalg.cond(A):.0f}")

# %% [markdown]
# A resposta mudou por completo. O sistema é mal condicionado, como o do grau 9 na aula 09, e o seu
# número de condição, que vamos chamar de $\kappa$ (a letra grega capa), é cerca de 40 mil.
#
# O que pode crescer até $\kappa$ vezes, da entrada para a resposta, é o **erro relativo**, o erro
# dividido pelo valor certo: errar 1 em 1000 dá $10^{-3}$, ou uns três dígitos corretos.

# %% [markdown]
# ## Só 16 dígitos
#
# Sempre há um erro na entrada, porque o computador guarda só uns 16 dígitos de cada número e
# arredonda o resto:

# %%
print(1 + 1e-15 == 1)
print(1 + 1e-17 == 1)

# %% [markdown]
# Somar $10^{-17}$ a 1 não muda nada. Um erro desse tamanho costuma ser inofensivo, mas cada fator
# 10 de ampliação custa um dígito. O logaritmo de base 10 conta esses fatores
# ($\log_{10} 1000 = 3$). Daí a regra prática para o número $D$ de dígitos corretos:
#
# $$D \approx 16 - \log_{10}\kappa$$

# %% [markdown]
# ## O caso do grau 9
#
# A fórmula dos slides inverte $\mathbf{X}^T\mathbf{X}$, e formar esse produto **eleva o número de
# condição ao quadrado**: $\kappa(\mathbf{X}^T\mathbf{X}) = \kappa(\mathbf{X})^2$. Podemos conferir
# com $M = 3$, em que as contas ainda são confiáveis, e usar a igualdade para $M = 9$.

# %%
X3, X = MatrizRegressao(x, 3), MatrizRegressao(x, 9)
cond = np.linalg.cond

print(f"M = 3: κ(X)² = {cond(X3) ** 2:.0f} e κ(XᵀX) = {cond(X3.T @ X3):.0f}")
expoente = np.log10(cond(X))
print(f"M = 9: κ(X) ≈ 10^{expoente:.0f}, logo κ(XᵀX) ≈ 10^{2 * expoente:.0f}")

# %% [markdown]
# Perder 20 dígitos, tendo 16? A regra é pessimista aqui: parte desse $\kappa$ vem só de as colunas
# terem tamanhos muito diferentes, o que quase não atrapalha. Deixando todas com comprimento 1,
# medimos a parte que vem de serem quase paralelas:

# %%
perdidos = 2 * np.log10(cond(X / np.linalg.norm(X, axis=0)))
print(f"dígitos perdidos: uns {perdidos:.0f}; sobram uns {16 - perdidos:.0f}")

# %% [markdown]
# ## Conferindo com os pesos exatos
#
# Na aula 09, comparamos os pesos dos slides com os de `exact_weights`, que faz as contas com
# frações. Vamos medir o erro relativo dos cinco maiores.

# %%
slides = {1: 4.5017, 2: -13.2111, 3: 17.3965, 4: -11.2639, 5: 3.9183}
exatos = exact_weights(x, y, 9)

for j, peso in slides.items():
    print(f"w{j}: erro relativo {abs(peso - exatos[j]) / abs(exatos[j]):.4f}")

# %% [markdown]
# Cerca de 1 em 1000: sobraram uns três dígitos, perto do previsto. Está explicada a nota da aula 09
# sobre a coluna $M = 9$ dos slides: a fórmula está correta, mas 16 dígitos são pouco para ela.

# %% [markdown]
# ## Um caminho que evita o quadrado
#
# Trocar `inv` por `np.linalg.solve` é um bom hábito, mas os dois partem de
# $\mathbf{X}^T\mathbf{X}$. Para não formar esse produto, usamos a **fatoração QR**, que escreve
# $\mathbf{X} = \mathbf{Q}\mathbf{R}$:
#
# - as colunas de $\mathbf{Q}$ são perpendiculares e têm comprimento 1, ou seja,
#   $\mathbf{Q}^T\mathbf{Q} = \mathbf{I}$;
# - $\mathbf{R}$ é quadrada, com zeros abaixo da diagonal, e tem o mesmo $\kappa$ de $\mathbf{X}$.

# %%
Q, R = np.linalg.qr(X3)

print("QR = X:     ", np.allclose(Q @ R, X3))
print("QᵀQ = I:    ", np.allclose(Q.T @ Q, np.eye(4)))
print("κ(R) = κ(X):", np.allclose(cond(R), cond(X3)))

# %% [markdown]
# Nas equações normais, $\mathbf{X}^T\mathbf{X}\mathbf{w} = \mathbf{X}^T\mathbf{y}$, trocamos
# $\mathbf{X}$ por $\mathbf{Q}\mathbf{R}$ e $\mathbf{X}^T$ por $\mathbf{R}^T\mathbf{Q}^T$ (a
# transposta de um produto, como na aula 06):
#
# $$\mathbf{R}^T\underbrace{\mathbf{Q}^T\mathbf{Q}}_{\mathbf{I}}\mathbf{R}\,\mathbf{w}
# = \mathbf{R}^T\mathbf{Q}^T\mathbf{y}$$
#
# Se nenhuma coluna de $\mathbf{X}$ é combinação das outras, $\mathbf{R}^T$ tem inversa e pode ser
# cancelada dos dois lados. Sobra um sistema com a mesma solução, e sem o quadrado:
#
# $$\mathbf{R}\,\mathbf{w} = \mathbf{Q}^T\mathbf{y}$$

# %% [markdown] tags=["exercise"]
# ### Exercício 1: mínimos quadrados por QR
#
# Receba os fatores de `np.linalg.qr(X)` e devolva o vetor de pesos, sem formar
# $\mathbf{X}^T\mathbf{X}$.


# %% tags=["exercise"]
def pesos_por_qr(Q, R, y):
    """Devolve os pesos de mínimos quadrados para a matriz X = QR."""
    ...


practice.check("15", pesos_por_qr)

# %% [markdown]
# Os pesos exatos de grau 3 satisfazem mesmo o novo sistema:

# %%
print("Rw = Qᵀy:", np.allclose(R @ exact_weights(x, y, 3), Q.T @ y))

# %% [markdown]
# ## Quatro métodos à prova
#
# Vamos comparar `inv`, `solve`, QR e `fit`. A nota de cada um, de 0 a 16, é o número de dígitos
# corretos do seu pior peso, aquele com o maior erro relativo:
#
# $$D = -\log_{10}\,\max_j
# \frac{|w_j - w_j^\text{exato}|}{|w_j^\text{exato}|}$$
#
# **Preveja.** `solve` ganha de `inv` por muito? E, com $x$ começando em 2000, até que grau cada
# método aguenta? Mova $M$ e o **início de x**. A curva tracejada é a do método escolhido em
# **curva de**.

# %% tags=["demo", "nbval-ignore-output"]
demos.correct_digits(x, y)

# %% [markdown]
# As notas variam de um computador para outro, mas o desenho geral é este:
#
# - `inv` e `solve` caem praticamente juntos. Com $M = 9$ e início em 0, restam poucos dígitos,
#   embora a curva ainda pareça certa. Com anos, **já no grau 3** os pesos e a curva estão errados.
# - QR perde mais ou menos metade dos dígitos que eles perdem. Resiste mais, mas também cede: com
#   anos e grau alto, a curva vira um rabisco de erros de arredondamento.
# - `fit` conserva a maior parte dos dígitos em todos os casos.

# %% [markdown]
# O pior é que a resposta errada costuma vir **sem aviso**. Só às vezes o arredondamento deixa a
# matriz **singular**, isto é, sem inversa, e o NumPy reclama. Podemos provocar isso:

# %%
B = np.array([[1, 1], [1e-9, 0], [0, 1e-9]])  # colunas quase iguais
print(B.T @ B)

try:
    np.linalg.inv(B.T @ B)
except np.linalg.LinAlgError:
    print("Matriz singular: não há inversa.")

# %% [markdown]
# A diagonal deveria valer $1 + 10^{-18}$, mas foi arredondada para 1. O que distinguia as duas
# colunas se perdeu **ao formar o produto**, antes de qualquer tentativa de resolver o sistema.

# %% [markdown]
# ## O melhor remédio: trocar as colunas
#
# Se o problema são colunas quase paralelas, podemos descrever os mesmos polinômios com outras
# colunas, ou seja, em outra **base**. O jeito mais simples é **centrar** $x$ e mudar a sua escala.
# Aqui, o centro será a média de $x$, e a escala, o desvio padrão, que mede quanto os valores se
# espalham:
#
# $$z = \frac{x - \text{centro}}{\text{escala}}$$
#
# Um polinômio de grau $M$ em $z$ é também um polinômio de grau $M$ em $x$. Veja o efeito em
# $\kappa$, com $M = 3$:

# %%
anos = x + 2000
z = (anos - anos.mean()) / anos.std()

print("com os anos, κ(X) passa de 10^15:", cond(MatrizRegressao(anos, 3)) > 1e15)
print(f"com z, κ(X) = {cond(MatrizRegressao(z, 3)):.0f}")

# %% [markdown]
# De um número astronômico para menos de dez. Com essas colunas, até a fórmula dos slides funciona.
#
# `fit` leva a ideia adiante: constrói uma base sob medida para os dados, usa QR e, se percebe que
# 16 dígitos não bastam, refaz a conta com mais. Ele também **prevê** nessa base. Por isso, prefira
# `modelo(x)` a `X @ modelo.weights`, cujos termos enormes se cancelam, como na aula 09.
#
# Um cuidado: os pesos de $z$ não são os de $x$. Sem penalidade, a curva é a mesma; com penalidade,
# mudar a escala de $x$ muda o efeito de $\lambda$, como vimos na aula 11.

# %% [markdown] tags=["exercise"]
# ### Exercício 2: um ajuste que aguenta anos
#
# Sem usar `fit`, ajuste o grau `M` em $z$, pelas equações normais, e devolva as previsões em
# `x_novo`. Tanto `x` quanto `x_novo` chegam em anos. Pode usar `MatrizRegressao`.


# %% tags=["exercise"]
def prever_centrado(x, y, M, x_novo):
    """Devolve o vetor de previsões em x_novo, fazendo as contas em z."""
    ...


practice.check("15", prever_centrado)


# %% jupyter={"source_hidden": true} tags=["check"]
# Conferência automática do que o texto afirma, com folga para o arredondamento de cada máquina.
def angulo(x, M):
    u, v = MatrizRegressao(x, M).T[-2:]
    return round(np.degrees(np.arccos(u @ v / np.sqrt((u @ u) * (v @ v)))), 2)


assert (angulo(x, 1), angulo(x, 9), angulo(anos, 3)) == (32.55, 2.72, 0.06)
assert round(exatos[1], 4) == 4.5052 and cond(MatrizRegressao(z, 3)) < 10
assert all(5e-4 < abs(peso / exatos[j] - 1) < 2e-3 for j, peso in slides.items())
assert np.abs(np.linalg.inv(X.T @ X) @ X.T @ y / exatos - 1).max() > 1e-7
assert np.allclose(np.linalg.inv(X3.T @ X3) @ X3.T @ y, exact_weights(x, y, 3), atol=1e-7)
assert np.allclose(fit(anos, y, 9).weights, exact_weights(anos, y, 9), rtol=1e-8, atol=0)
Z = MatrizRegressao(z, 3)
assert np.allclose(Z @ np.linalg.inv(Z.T @ Z) @ Z.T @ y, fit(anos, y, 3)(anos))

# %% [markdown] tags=["quiz"]
# ## Teste rápido

# %% tags=["quiz"]
practice.quiz("15")

# %% [markdown]
# ## Resumo
#
# - Com grau alto ou $x$ longe de zero, as colunas ficam quase paralelas e ampliam o arredondamento.
# - Formar $\mathbf{X}^T\mathbf{X}$ dobra a perda de dígitos; daí a diferença na coluna dos slides.
# - QR evita essa perda extra, e uma base melhor, como a de $x$ centrado, ataca a causa.
#
# Agora podemos ajustar, com segurança, dados em que $x$ é um ano: os do censo, e depois os seus.
#
# [← 14 · Viés e variância](14_vies_e_variancia.ipynb) ·
# [16 · Seus dados →](16_seus_dados.ipynb)
