from tests.tui.user import playing

CHINA = """china | Chinese Beijing Chinese
china | Chinese Chinese Shanghai
china | Chinese Macao
other | Tokyo Japan Chinese
"""


async def working_of(user, text):
    await user.command("View: Working")
    await user.burst("ctrl+end", *text)


async def test_the_working_is_the_textbooks(write):
    async with playing(write("t.txt", CHINA), label="on") as user:
        await working_of(user, "Chinese Chinese Chinese Tokyo Japan zebra")
        user.sees("(prior) 3/4 = 0.75 1/4 = 0.25", "numbers")
        user.sees("chinese ×3 (5+1)/(8+6) = 0.429 (1+1)/(3+6) = 0.222", "numbers")
        user.sees("tokyo (0+1)/(8+6) = 0.0714 (1+1)/(3+6) = 0.222", "numbers")
        user.sees("product 0.00030121 0.00013548 chance 69.0%", "numbers")
        user.sees("left out: zebra", "numbers")


async def test_without_smoothing_one_unseen_word_rules_a_label_out(write):
    async with playing(write("t.txt", CHINA), label="on") as user:
        await working_of(user, "Chinese Tokyo")
        await user.press("f5")
        user.sees("(5+0.5)/(8+3)", "numbers")
        await user.press("f5", "f5")
        user.sees("tokyo 0/8 = 0 1/3 = 0.333", "numbers")
        user.sees("product 0 0.027778", "numbers")  # 1/4 × 1/3 × 1/3
        await user.type(" Macao")
        user.sees("there is no verdict", "numbers")


async def test_the_product_of_a_long_text_is_not_rounded_to_zero(write):
    async with playing(write("t.txt", CHINA + "Tokyo " * 1000 + "\n"), label="on") as user:
        await working_of(user, "")
        user.sees("product 5.585e-1147", "numbers")  # 3/4 / 14^1000


async def test_the_verdict_stays_in_sight_however_many_words_there_are(write):
    text = "a | " + " ".join(f"w{n}" for n in range(40))
    async with playing(write("t.txt", f"b | x\n{text}\n"), label="on") as user:
        await working_of(user, "")
        user.sees("chance", "numbers")
